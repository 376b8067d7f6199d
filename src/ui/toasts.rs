//! Short messages over the screen. News fades by itself; a warning stays until it is dismissed.

use crate::scene::Icon;
use crate::text::t;
use crate::text::topics::Topic;
use crate::ui::request::Request;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Align2, Area, Context, Id, Order, Rect, vec2};

const NEWS_SECONDS: f64 = 5.0;
const WIDTH: f32 = 560.0;
/// The height of the bottom bar. News stands above it, and so hides none of its buttons.
const BOTTOM_BAR: f32 = super::frame::PRIMARY_HEIGHT + 2.0 * GAP;

#[derive(Default)]
pub struct Toasts {
    /// The message, and when it was first shown.
    news: Option<(String, Option<f64>)>,
    /// The rule that the news is about.
    topic: Option<Topic>,
    warnings: Vec<String>,
    /// The one among the warnings that says that an edit of My box is not written yet.
    edit_waits: Option<String>,
}

fn place_id() -> Id {
    Id::unique("place for news")
}

/// Makes this pass's news as narrow as that column at the left, so that it covers no sheet.
pub fn show_within(ctx: &Context, column: Rect) {
    ctx.data_mut(|data| data.insert_temp(place_id(), column));
}

fn floor_id() -> Id {
    Id::unique("floor of news")
}

/// Keeps this pass's news above that height, where a question begins.
pub fn show_above(ctx: &Context, top: f32) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(floor_id(), (pass, top)));
}

impl Toasts {
    pub fn tell(&mut self, message: String) {
        self.refuse(message, None);
    }

    pub fn refuse(&mut self, message: String, topic: Option<Topic>) {
        self.news = Some((message, None));
        self.topic = topic;
    }

    pub fn topic(&self) -> Option<Topic> {
        self.topic.filter(|_| self.news.is_some())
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

    /// Replaces the warning that an edit of My box is not written yet, or takes it away.
    pub fn set_edit_waits(&mut self, message: Option<String>) {
        if let Some(old) = std::mem::replace(&mut self.edit_waits, message.clone()) {
            self.warnings.retain(|warning| *warning != old);
        }
        if let Some(message) = message {
            self.warn(message);
        }
    }

    pub fn show(&mut self, ctx: &Context, out: &mut Vec<Request>) {
        let width = WIDTH.min(ctx.content_rect().width() - 2.0 * GAP);
        let column = ctx.data(|data| data.get_temp(place_id()));
        ctx.data_mut(|data| data.remove::<Rect>(place_id()));
        self.show_news(ctx, width, column, out);
        if !self.warnings.is_empty() {
            self.show_warnings(ctx, width);
        }
    }

    fn show_news(
        &mut self,
        ctx: &Context,
        width: f32,
        column: Option<Rect>,
        out: &mut Vec<Request>,
    ) {
        let Some((message, since)) = &mut self.news else { return };
        let now = ctx.input(|input| input.time);
        let age = now - *since.get_or_insert(now);
        if age >= NEWS_SECONDS {
            return self.clear_news();
        }
        ctx.request_repaint_after_secs((NEWS_SECONDS - age) as f32);
        let text = Text::new(message.as_str(), Type::Body);
        let area = Area::new(Id::unique("news")).order(Order::Tooltip);
        let floor = ctx
            .data(|data| data.get_temp::<(u64, f32)>(floor_id()))
            .filter(|(pass, _)| *pass == ctx.cumulative_pass_nr());
        let lift = floor.map_or(BOTTOM_BAR, |(_, top)| ctx.content_rect().bottom() - top);
        let area = area.anchor(Align2::LEFT_BOTTOM, vec2(2.0 * GAP, -lift));
        area.interactable(self.topic.is_some()).show(ctx, |ui| {
            ui.set_width(column.map_or(width, |column| column.width()));
            layout::panel(ui, Some(palette(ui).blue), |ui| {
                let Some(topic) = self.topic else { return drop(text.show(ui)) };
                let button = Button::new(t!("rules-show")).text(Type::Caption);
                let is_pressed = if column.is_some() {
                    text.show(ui);
                    button.show_wide(ui)
                } else {
                    layout::row_from_right(ui, |ui| {
                        let is_pressed = button.show(ui);
                        text.cell(ui, vec2(ui.available_width() - GAP, TARGET + 2.0 * GAP));
                        is_pressed
                    })
                };
                if is_pressed {
                    out.push(Request::Rules(Some(topic)));
                }
            });
        });
    }

    fn show_warnings(&mut self, ctx: &Context, width: f32) {
        let area = Area::new(Id::unique("warnings")).order(Order::Foreground);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, TARGET + 2.0 * GAP)).show(ctx, |ui| {
            ui.set_width(width);
            self.warnings.retain(|message| {
                let dismiss = Button::new(t!("dismiss")).icon(Icon::Check);
                let dismissed = layout::panel(ui, Some(palette(ui).red), |ui| {
                    Text::new(message, Type::Body).show(ui);
                    layout::row_from_right(ui, |ui| dismiss.show(ui))
                });
                !dismissed
            });
        });
    }
}
