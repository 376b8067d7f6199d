//! Short messages over the screen. News fades by itself; a warning stays until it is dismissed.

use super::theme::{GAP, TARGET, Type, palette};
use super::widgets::{Button, Text, layout};
use crate::scene::Icon;
use crate::text::t;
use egui::{Align2, Area, Context, Id, Order, vec2};

const NEWS_SECONDS: f64 = 5.0;
const WIDTH: f32 = 560.0;

#[derive(Default)]
pub struct Toasts {
    /// The message, and when it was first shown.
    news: Option<(String, Option<f64>)>,
    warnings: Vec<String>,
}

impl Toasts {
    pub fn tell(&mut self, message: String) {
        self.news = Some((message, None));
    }

    /// All that has gone wrong so far, for when there is no window to show it in.
    pub fn warnings(&self) -> String {
        self.warnings.join("\n")
    }

    pub fn clear_news(&mut self) {
        self.news = None;
    }

    pub fn warn(&mut self, message: String) {
        if !self.warnings.contains(&message) {
            self.warnings.push(message);
        }
    }

    pub fn show(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.news.take_if(|(_, since)| now - *since.get_or_insert(now) >= NEWS_SECONDS);
        let (colours, width) = (palette(ctx), WIDTH.min(ctx.content_rect().width() - 2.0 * GAP));
        if let Some((message, Some(since))) = &self.news {
            ctx.request_repaint_after_secs((since + NEWS_SECONDS - now) as f32);
            Area::new(Id::unique("news"))
                .order(Order::Tooltip)
                .interactable(false)
                .anchor(Align2::LEFT_BOTTOM, vec2(2.0 * GAP, -2.0 * GAP))
                .show(ctx, |ui| {
                    ui.set_width(width);
                    layout::panel(ui, Some(colours.blue), |ui| Text::new(message, Type::Body).show(ui));
                });
        }
        if self.warnings.is_empty() {
            return;
        }
        Area::new(Id::unique("warnings"))
            .order(Order::Foreground)
            .anchor(Align2::CENTER_TOP, vec2(0.0, TARGET + 2.0 * GAP))
            .show(ctx, |ui| {
                ui.set_width(width);
                self.warnings.retain(|message| {
                    let dismissed = layout::panel(ui, Some(colours.red), |ui| {
                        Text::new(message, Type::Body).show(ui);
                        layout::row(ui, |ui| {
                            layout::from_right(ui, |ui| Button::new(t!("dismiss")).icon(Icon::Check).show(ui))
                        })
                    });
                    !dismissed
                });
            });
    }
}
