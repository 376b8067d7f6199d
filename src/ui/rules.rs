//! The rules reference: a list of topics to search, beside the one that is open.

use crate::scene::inscription::sheet::{topic_diagram, topic_icon};
use crate::text::search::{Found, LONGEST_QUESTION, Query};
use crate::text::t;
use crate::text::topics::Topic;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Text, TextField, Tile, choice, figures, focus_next_field, layout, marked, marked_paragraph,
    paint,
};
use egui::emath::TSTransform;
use egui::{Align2, Context, Ui, vec2};

const LIST_WIDTH: f32 = 300.0;
const HEIGHT: f32 = 580.0;

pub struct Reference {
    open: Topic,
    /// The rule of that topic which was found.
    answer: Option<String>,
    /// The list and the search are about Twilight Imperium, and not about Twilight Inscription.
    is_imperium: bool,
    question: String,
    query: Query,
    found: Vec<Found>,
    fresh: bool,
}

impl Reference {
    /// Opens at the topic `open`. The list and the search start on the game that `game` is about.
    pub fn at(open: Topic, game: Topic) -> Reference {
        Reference {
            open,
            answer: None,
            is_imperium: game.is_about_imperium(),
            question: String::new(),
            query: Query::new(""),
            found: Vec::new(),
            fresh: true,
        }
    }

    fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        let is_imperium = self.is_imperium;
        Topic::ALL.iter().copied().filter(move |topic| {
            topic.is_about_the_app() || topic.is_about_imperium() == is_imperium
        })
    }

    fn search(&mut self) {
        self.query = Query::new(&self.question);
        self.found = self.query.search(self.topics());
        self.open = self.found.first().map_or(self.open, |found| found.topic);
        self.answer = self.found.first().map(|found| found.paragraph.clone());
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
            let side = side.with_min_y(side.top() + TARGET + GAP);
            let games = [(false, t!("rules-inscription")), (true, t!("rules-imperium"))];
            let picked = layout::within(ui, side, |ui| {
                choice(ui, &t!("rules"), Some(self.is_imperium), &games, LIST_WIDTH)
            });
            if let Some(is_imperium) = picked {
                self.is_imperium = is_imperium;
                self.open = if is_imperium { Topic::ImperiumRound } else { Topic::Overview };
            }
            if typed || picked.is_some() {
                self.search();
            }
            layout::column(ui, "topics", side.with_min_y(side.top() + TARGET + GAP), |ui| {
                if self.query.is_empty() { self.list(ui, fresh) } else { self.results(ui) }
            });
            let page = page.with_min_x(page.left() + 1.5 * PAD);
            let salt = format!("{:?}", self.open);
            layout::column(ui, &salt, page, |ui| {
                article(ui, self.open, self.answer.as_deref(), &self.query)
            });
            false
        })
    }

    /// Each rule's start, under its topic's title.
    fn results(&mut self, ui: &mut Ui) {
        const HEIGHT: f32 = 84.0;
        if self.found.is_empty() {
            Text::new(t!("rules-none"), Type::Body).faint().show(ui);
        }
        for Found { topic, paragraph } in &self.found {
            let title = topic.article().title;
            let tile = Tile::new(&title).flat().selected(self.answer.as_ref() == Some(paragraph));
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
                self.answer = Some(paragraph.clone());
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, fresh: bool) {
        let mut chapter = String::new();
        for topic in self.topics() {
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

/// The rule that is the `answer` stands out.
fn article(ui: &mut Ui, topic: Topic, answer: Option<&str>, query: &Query) {
    let (article, diagram) = (topic.article(), topic_diagram(topic));
    ui.spacing_mut().item_spacing.y = 1.25 * GAP;
    ui.set_width(ui.available_width() - PAD);
    Text::new(&article.title, Type::Title).show(ui);
    if !diagram.is_empty() {
        figures::diagram(ui, &diagram, 2.0);
    }
    for paragraph in article.paragraphs {
        let runs = query.marked(&paragraph);
        if answer == Some(&paragraph) {
            layout::panel(ui, Some(palette(ui).gold), |ui| marked_paragraph(ui, &runs));
        } else {
            marked_paragraph(ui, &runs);
        }
    }
}
