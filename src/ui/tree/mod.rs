//! The window's renderer of the screens' tree. It chooses sizes and places, and no words or actions.

mod asked;
mod fields;
mod groups;
mod offers;
mod parts;
mod photos;
mod search;

pub use offers::button;
pub use photos::zoom_buttons;

use super::request::Played;
use super::sender::Sender;
use super::theme::{GAP, PAD, TARGET, Type, palette};
use super::widgets::{Text, figures, layout, marked_paragraph, name_area, paint, press};
use crate::scene::Ink;
use crate::screens::tree::{Dialog, DialogSize, Node, Picture, Style};
use crate::screens::{Draft, Form, Shortcut};
use egui::{Color32, Context, Stroke, Ui, Vec2, vec2};

/// The side of an icon or a badge that stands by itself.
const PICTURE: f32 = 30.0;
/// A wider picture, such as a diagram, is at most this many times its own size.
const MOST_ENLARGED: f32 = 4.0;
/// In a tight space, such a picture is at most this many times its own size.
const COMPACT_SCALE: f32 = 0.6;
/// The least height of a dialog's page, above its last row.
const PAGE_HEIGHT: f32 = 450.0;

/// What a node's surroundings decide about it.
pub struct Place<'a, G: Played> {
    /// The width that it has to fill. Without one it takes what it needs.
    pub width: Option<f32>,
    /// It is one of many in a tight space, and has smaller words.
    pub is_compact: bool,
    /// Digit keys press offers around it, so no field takes the keyboard by itself.
    has_digit_keys: bool,
    /// The form that it lies in.
    form: Option<&'a Form<'a, G>>,
}

impl<G: Played> Clone for Place<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Played> Copy for Place<'_, G> {}

impl<G: Played> Default for Place<'_, G> {
    fn default() -> Self {
        Place { width: None, is_compact: false, has_digit_keys: false, form: None }
    }
}

impl<G: Played> Place<'_, G> {
    pub fn wide(self, width: f32) -> Self {
        Place { width: Some(width), ..self }
    }

    /// Its width, or else all the room that is left.
    fn width_in(self, ui: &Ui) -> f32 {
        self.width.unwrap_or(ui.available_width())
    }

    fn natural(self) -> Self {
        Place { width: None, ..self }
    }

    pub fn compact(self) -> Self {
        Place { is_compact: true, ..self }
    }
}

fn colour(ui: &Ui, ink: Option<Ink>) -> Option<Color32> {
    ink.map(|ink| palette(ui).ink(ink))
}

fn type_of(style: Style) -> Type {
    match style {
        Style::Hero => Type::Hero,
        Style::Title => Type::Title,
        Style::Count => Type::Heading,
        Style::Strong => Type::Strong,
        Style::Lead => Type::Lead,
        Style::Body => Type::Body,
        Style::Small => Type::Small,
    }
}

pub fn words(ui: &Ui, text: &str, style: Style, ink: Option<Ink>) -> Text {
    let mut words = Text::new(text, type_of(style));
    if let Some(colour) = colour(ui, ink) {
        words = words.colour(colour);
    }
    if style == Style::Count { words.centred() } else { words }
}

fn picture_size<G: Played>(ui: &Ui, picture: &Picture, place: Place<G>) -> Vec2 {
    let size = Vec2::from(picture.size());
    match place.width {
        width if size.x > size.y => {
            let width = width.unwrap_or(ui.available_width());
            let most = if place.is_compact { COMPACT_SCALE } else { MOST_ENLARGED };
            vec2(width, size.y * (width / size.x).min(most))
        }
        Some(width) => vec2(width, width.min(TARGET + 2.0 * PAD)),
        None => Vec2::splat(PICTURE),
    }
}

impl<G: Played> Sender<'_, G> {
    /// One under the other.
    pub fn nodes(&mut self, ui: &mut Ui, nodes: &[Node<G>]) {
        self.column(ui, nodes, Place::default());
    }

    pub fn node(&mut self, ui: &mut Ui, node: &Node<G>, place: Place<G>) {
        match node {
            _ if node.is_empty() => {}
            Node::Text { text, style, ink } => {
                let words = words(ui, text, *style, *ink);
                match place.width.filter(|_| ui.layout().is_horizontal()) {
                    Some(width) => words.growing_cell(ui, vec2(width, TARGET)),
                    None => drop(words.show(ui)),
                }
            }
            Node::Picture { name, picture } => {
                let (_, rect) = ui.allocate_space(picture_size(ui, picture, place));
                figures::picture(ui.painter(), picture, rect);
                if !name.is_empty() {
                    name_area(ui, rect, name).on_hover_text(name);
                }
            }
            Node::Group { shape, ink, children, .. } => {
                self.group(ui, *shape, *ink, children, place)
            }
            Node::Offer(offer) => self.offer(ui, offer, place),
            Node::Options { words, offers } => self.options(ui, words, offers),
            Node::Search { prompt, offers, .. } => self.search(ui, prompt, offers),
            Node::Form(form) => self.form(ui, form, place),
            Node::Field(field) => self.field(ui, field, place),
            Node::FieldTable(table) => self.field_table(ui, table, place),
            Node::LiveField(field) => self.live_field(ui, field, place),
            Node::Asked(asked) => self.asked(ui, asked),
            Node::Contest { sides } => parts::contest(ui, sides),
            Node::Stepper(stepper) => self.stepper(ui, stepper, place),
            Node::Banner(banner) => parts::banner(ui, banner),
            Node::SeatRow(row) => self.seat_row(ui, row, place),
            Node::Card(card) => self.card(ui, card, place),
            Node::SmallCard(card) => self.small_card(ui, card, place),
            Node::Grid(grid) => self.matrix(ui, grid, place),
            Node::Dice(dice) => parts::dice(ui, dice),
            Node::Tally { counts } => parts::tally(ui, counts),
            Node::Shares { shares } => parts::shares(ui, shares),
            Node::Map(map) => self.map(ui, map),
            Node::Progress { share } => progress(ui, *share),
            Node::Marked { runs } => marked_paragraph(ui, runs),
            Node::Sheet(_) | Node::Framing(_) => self.photo_beside(ui, node, &[]),
            Node::Photo(photo) => self.photo(ui, photo, place),
            // The window has a search of the rules of its own.
            Node::Question { .. } => {}
        }
    }

    pub fn dialog(&mut self, ctx: &Context, dialog: &Dialog<G>) {
        let has_photo = matches!(dialog.children.first(), Some(Node::Sheet(_) | Node::Framing(_)));
        let width = match dialog.size {
            _ if has_photo => photos::DIALOG_WIDTH,
            DialogSize::Small => 460.0,
            DialogSize::Medium | DialogSize::Page => 760.0,
            DialogSize::Large => 940.0,
            DialogSize::Wide | DialogSize::Steps => 1000.0,
        };
        let stays = layout::dialog(ctx, &dialog.title, width, |ui| {
            if dialog.size == DialogSize::Steps {
                ui.set_min_height(470.0);
            }
            match &dialog.children[..] {
                [photo, rest @ ..] if has_photo => self.photo_beside(ui, photo, rest),
                [page @ .., last] if dialog.size == DialogSize::Page => {
                    ui.vertical(|ui| {
                        ui.set_min_height(PAGE_HEIGHT);
                        self.nodes(ui, page);
                    });
                    self.nodes(ui, std::slice::from_ref(last));
                }
                children => {
                    let mut offers = children.iter().flat_map(Node::offers);
                    let has_digit_keys =
                        offers.any(|offer| matches!(offer.shortcut, Some(Shortcut::Digit(_))));
                    self.column(ui, children, Place { has_digit_keys, ..Place::default() })
                }
            }
            false
        });
        if !stays {
            press::screen_changed(ctx);
            self.press(dialog.close.clone(), Draft::default());
        }
    }
}

fn progress(ui: &mut Ui, share: f32) {
    let rect = layout::band(ui, GAP);
    paint::plate(ui.painter(), rect, palette(ui).well, Stroke::NONE);
    let done = rect.with_max_x(rect.left() + share * rect.width());
    paint::plate(ui.painter(), done, palette(ui).gold, Stroke::NONE);
}
