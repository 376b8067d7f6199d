//! The rules reference: a list of topics to search, beside the one that is open.

use crate::scene::inscription::sheet::{topic_diagram, topic_icon};
use crate::text::t;
use crate::text::topics::Topic;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, TextField, Tile, figures, focus_next_field, layout, paint};
use egui::emath::TSTransform;
use egui::{Align2, Context, Ui, vec2};

const LIST_WIDTH: f32 = 300.0;
const HEIGHT: f32 = 580.0;
const LONGEST_QUERY: usize = 80;

pub struct Reference {
    open: Topic,
    query: String,
    fresh: bool,
}

impl Reference {
    pub fn at(open: Topic) -> Reference {
        Reference { open, query: String::new(), fresh: true }
    }

    pub fn show(&mut self, ctx: &Context) -> bool {
        layout::dialog(ctx, &t!("rules"), 1040.0, |ui| {
            let (_, area) = ui.allocate_space(vec2(
                ui.available_width(),
                HEIGHT.min(ctx.content_rect().height() - 7.0 * PAD),
            ));
            let (side, page) = area.split_left_right_at_x(area.left() + LIST_WIDTH);
            let fresh = !ui.is_sizing_pass() && std::mem::take(&mut self.fresh);
            let typed = layout::within(ui, side, |ui| {
                fresh.then(|| focus_next_field(ui));
                TextField::new(t!("rules-search"), LIST_WIDTH, LONGEST_QUERY)
                    .placeholder(t!("rules-search"))
                    .show(ui, &mut self.query)
                    .changed()
            });
            let found = Topic::search(&self.query);
            self.open = found.first().copied().filter(|_| typed).unwrap_or(self.open);
            layout::column(ui, "topics", side.with_min_y(side.top() + TARGET + GAP), |ui| {
                self.list(ui, &found, fresh)
            });
            layout::column(
                ui,
                &format!("{:?}", self.open),
                page.with_min_x(page.left() + 1.5 * PAD),
                |ui| article(ui, self.open),
            );
            false
        })
    }

    fn list(&mut self, ui: &mut Ui, found: &[Topic], fresh: bool) {
        if found.is_empty() {
            Text::new(t!("rules-none"), Type::Body).faint().show(ui);
        }
        let mut chapter = String::new();
        for &topic in found {
            if std::mem::replace(&mut chapter, topic.chapter()) != chapter {
                Text::new(&chapter, Type::Caption).cell(ui, vec2(ui.available_width(), ICON + GAP));
            }
            let title = topic.article().title;
            let (rect, pressed) = Tile::new(&title)
                .flat()
                .selected(self.open == topic)
                .show(ui, vec2(ui.available_width() - GAP, TARGET));
            let icon = topic_icon(topic, (rect.right_center() - vec2(ICON, 0.0)).into(), ICON);
            figures::draw(ui.painter(), &icon, TSTransform::IDENTITY);
            paint::text(
                ui.painter(),
                rect.shrink2(vec2(1.5 * GAP, 0.0)),
                Align2::LEFT_CENTER,
                &title,
                Type::Body.font(),
                palette(ui).text,
            );
            if fresh && self.open == topic {
                ui.scroll_to_rect_animation(
                    rect,
                    Some(egui::Align::Center),
                    egui::style::ScrollAnimation::none(),
                );
            }
            self.open = if pressed { topic } else { self.open };
        }
    }
}

fn article(ui: &mut Ui, topic: Topic) {
    let (article, diagram) = (topic.article(), topic_diagram(topic));
    ui.spacing_mut().item_spacing.y = 1.25 * GAP;
    ui.set_width(ui.available_width() - PAD);
    Text::new(&article.title, Type::Title).show(ui);
    if !diagram.is_empty() {
        figures::diagram(ui, &diagram, 2.0);
    }
    for paragraph in article.paragraphs {
        Text::new(paragraph, Type::Body).show(ui);
    }
}
