//! The rules reference: a list of topics to search, beside the one that is open.

use crate::scene::inscription::sheet::{topic_diagram, topic_icon};
use crate::text::search::{Found, LONGEST_QUESTION, Query};
use crate::text::t;
use crate::text::topics::Topic;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Text, TextField, Tile, figures, focus_next_field, layout, marked, marked_paragraph, paint,
};
use egui::emath::TSTransform;
use egui::{Align2, Context, Ui, vec2};

const LIST_WIDTH: f32 = 300.0;
const HEIGHT: f32 = 580.0;

pub struct Reference {
    open: Topic,
    /// A search stays in the game of this topic.
    game: Option<Topic>,
    question: String,
    query: Query,
    found: Vec<Found>,
    fresh: bool,
}

impl Reference {
    pub fn at(open: Topic, game: Option<Topic>) -> Reference {
        Reference {
            open,
            game,
            question: String::new(),
            query: Query::new(""),
            found: Vec::new(),
            fresh: true,
        }
    }

    fn search(&mut self) {
        let in_scope = |topic: &Topic| {
            topic.is_about_the_app()
                || self.game.is_none_or(|game| game.of_the_same_game().any(|other| other == *topic))
        };
        self.query = Query::new(&self.question);
        self.found = self.query.search(Topic::ALL.iter().copied().filter(in_scope));
        self.open = self.found.first().map_or(self.open, |found| found.topic);
    }

    pub fn show(&mut self, ctx: &Context) -> bool {
        layout::dialog(ctx, &t!("rules"), 1040.0, |ui| {
            let area = layout::band(ui, HEIGHT.min(ctx.content_rect().height() - 7.0 * PAD));
            let (side, page) = area.split_left_right_at_x(area.left() + LIST_WIDTH);
            let fresh = !ui.is_sizing_pass() && std::mem::take(&mut self.fresh);
            let typed = layout::within(ui, side, |ui| {
                if fresh {
                    focus_next_field(ui);
                }
                let field = TextField::new(t!("rules-search"), LIST_WIDTH, LONGEST_QUESTION);
                field.placeholder(t!("rules-search")).show(ui, &mut self.question).changed()
            });
            if typed {
                self.search();
            }
            layout::column(ui, "topics", side.with_min_y(side.top() + TARGET + GAP), |ui| {
                if self.query.is_empty() { self.list(ui, fresh) } else { self.results(ui) }
            });
            let page = page.with_min_x(page.left() + 1.5 * PAD);
            let salt = format!("{:?}", self.open);
            layout::column(ui, &salt, page, |ui| article(ui, self.open, &self.query));
            false
        })
    }

    /// Each with the start of the paragraph that answers best.
    fn results(&mut self, ui: &mut Ui) {
        const HEIGHT: f32 = 84.0;
        if self.found.is_empty() {
            Text::new(t!("rules-none"), Type::Body).faint().show(ui);
        }
        for Found { topic, paragraph } in &self.found {
            let title = topic.article().title;
            let tile = Tile::new(&title).flat().selected(self.open == *topic);
            let (rect, pressed) = tile.show(ui, vec2(ui.available_width() - GAP, HEIGHT));
            let inner = rect.shrink2(vec2(1.5 * GAP, 0.75 * GAP));
            if ui.is_rect_visible(rect) {
                let title = marked(ui, &self.query.marked(&title), Type::Strong, inner.width(), 1);
                let title = paint::place(ui.painter(), title, inner, Align2::LEFT_TOP);
                let text = marked(ui, &self.query.marked(paragraph), Type::Small, inner.width(), 3);
                let below = inner.with_min_y(title.bottom() + 2.0);
                paint::place(ui.painter(), text, below, Align2::LEFT_TOP);
            }
            if pressed {
                self.open = *topic;
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, fresh: bool) {
        let mut chapter = String::new();
        for &topic in Topic::ALL {
            if std::mem::replace(&mut chapter, topic.chapter()) != chapter {
                Text::new(&chapter, Type::Caption).across(ui, ICON + GAP);
            }
            let title = topic.article().title;
            let tile = Tile::new(&title).flat().selected(self.open == topic);
            let (rect, pressed) = tile.show(ui, vec2(ui.available_width() - GAP, TARGET));
            let icon = topic_icon(topic, (rect.right_center() - vec2(ICON, 0.0)).into(), ICON);
            figures::draw(ui.painter(), &icon, TSTransform::IDENTITY);
            let inner = rect.shrink2(vec2(1.5 * GAP, 0.0));
            paint::left(ui.painter(), inner, &title, Type::Body, palette(ui).text);
            if fresh && self.open == topic {
                let at_once = egui::style::ScrollAnimation::none();
                ui.scroll_to_rect_animation(rect, Some(egui::Align::Center), at_once);
            }
            if pressed {
                self.open = topic;
            }
        }
    }
}

fn article(ui: &mut Ui, topic: Topic, query: &Query) {
    let (article, diagram) = (topic.article(), topic_diagram(topic));
    ui.spacing_mut().item_spacing.y = 1.25 * GAP;
    ui.set_width(ui.available_width() - PAD);
    Text::new(&article.title, Type::Title).show(ui);
    if !diagram.is_empty() {
        figures::diagram(ui, &diagram, 2.0);
    }
    for paragraph in article.paragraphs {
        marked_paragraph(ui, &query.marked(&paragraph));
    }
}
