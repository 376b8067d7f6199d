//! Drawing offers: as buttons, as tiles with a picture, and with their details in view.

use super::{Place, colour};
use crate::screens::tree::{Node, Shape, Stepper};
use crate::screens::{Draft, Offer, Press, Shortcut, Tap};
use crate::text::t;
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Button, NumberField, SPACE_HEIGHT, Text, Tile, field_error, figures, layout, paint, press,
};
use egui::{Align2, Key, Ui, Vec2, vec2};

/// For a name, a phrase and a sentence, so that the offers of like rows line up.
const WORDS_WIDTHS: [f32; 3] = [140.0, 290.0, 480.0];
const LETTERS_IN_A_NAME: usize = 24;
/// A switch with a label up to this long has a fixed width, so that it stays put when it gets a tick.
const SHORT_LABEL: usize = 8;
const SHORT_WIDTH: f32 = 2.2 * TARGET;
const DETAILED_HEIGHT: f32 = 70.0;
const TILE_WIDTH: f32 = 72.0;
const SPACE_WIDTH: f32 = 52.0;
const STEPPER_FIELD: f32 = NumberField::STEPPED_WIDTH - 2.0 * (TARGET + SEAM);
const SEAM: f32 = 2.0;

/// The offer as a plain button. Its detail shows on hover.
pub fn button<G: Played>(ui: &Ui, offer: &Offer<G>, place: Place<G>) -> Button {
    let mut button = Button::offered(offer);
    if offer.label.is_empty() && offer.picture.is_some() {
        button = button.without_label();
    }
    if let Some(colour) = colour(ui, offer.ink) {
        button = button.accent(colour);
    }
    match offer.shortcut {
        Some(Shortcut::Digit(digit)) => button = button.hint(t!("key-hint", key = digit)),
        Some(Shortcut::Letter(letter)) => {
            button = button.hint(t!("key-hint", key = letter.to_string()))
        }
        Some(Shortcut::Space) | None => {}
    }
    if offer.primary {
        button = button.primary();
    } else if place.is_compact {
        button = button.text(Type::Caption);
    }
    match place.width {
        Some(width) => button.width(width),
        None => button,
    }
}

/// Whether it has words under its label, where a list gives them room.
pub(super) fn shows_detail<G: Played>(offer: &Offer<G>) -> bool {
    offer.detail.is_some() && !offer.label.is_empty() && !offer.primary
}

fn is_keyed(ui: &Ui, shortcut: Option<Shortcut>) -> bool {
    let is_in_a_dialog = ui.layer_id().order == egui::Order::Foreground;
    match shortcut {
        None => false,
        Some(Shortcut::Space) if is_in_a_dialog => press::space_in_dialog(ui),
        Some(Shortcut::Space) => press::key(ui, Key::Space),
        Some(Shortcut::Digit(digit)) if is_in_a_dialog => press::digit_in_dialog(ui, digit),
        Some(Shortcut::Digit(digit)) => press::digit(ui, digit),
        Some(Shortcut::Letter(letter)) => {
            Key::from_name(&letter.to_string()).is_some_and(|key| press::key(ui, key))
        }
    }
}

impl<G: Played> Sender<'_, G> {
    /// Takes the offer if its control was `clicked`, or its key pressed.
    pub fn take_if_pressed(&mut self, ui: &Ui, offer: &Offer<G>, clicked: bool) {
        self.take_if(ui, offer, clicked || is_keyed(ui, offer.shortcut));
    }

    /// The same offer, blocked if it sends a form that cannot be sent as it is filled in.
    pub fn checked(&self, ui: &Ui, offer: &Offer<G>) -> Offer<G> {
        let Press::Tap(Tap::Form { name, choosing, .. }) = &offer.press else {
            return offer.clone();
        };
        let Some(form) = self.offers.named_form(name) else { return offer.clone() };
        let filled = form.offer(&self.filling(&form).draft.with(choosing));
        let detail = filled.detail.or(offer.detail.clone());
        offer.clone().detail(detail).unless(field_error(ui).or(filled.blocked))
    }

    pub(super) fn offer(&mut self, ui: &mut Ui, offer: &Offer<G>, place: Place<G>) {
        let offer = &self.checked(ui, offer);
        let is_in_a_column = !ui.layout().is_horizontal();
        if matches!(offer.press, Press::Tap(Tap::Form { .. })) && is_in_a_column {
            return self.send_line(ui, offer);
        }
        if let Some(width) = place.width
            && shows_detail(offer)
            && is_in_a_column
        {
            return self.detailed(ui, offer, width);
        }
        let clicked = button(ui, offer, place).show(ui);
        self.take_if_pressed(ui, offer, clicked);
    }

    /// The last line of a form: why it cannot be sent yet or what that would do, and its button.
    fn send_line(&mut self, ui: &mut Ui, offer: &Offer<G>) {
        layout::row_from_right(ui, |ui| {
            self.offer(ui, offer, Place::default());
            let remark = offer.blocked.clone().or(offer.detail.clone()).unwrap_or_default();
            Text::new(remark, Type::Small).gold().across(ui, TARGET);
        });
    }

    /// With its picture in front of its label, and its detail under both.
    pub(super) fn detailed(&mut self, ui: &mut Ui, offer: &Offer<G>, width: f32) {
        let colours = palette(ui);
        let detail = offer.detail.as_deref().unwrap_or_default();
        let room = width - 2.0 * GAP;
        let lines = paint::lines(ui.painter(), detail, Type::Tiny, colours.faint, room, 3);
        // Those that share a row have one height.
        let own_height = (ICON + GAP + lines.size().y).max(TARGET);
        let height = if ui.layout().is_horizontal() { DETAILED_HEIGHT } else { own_height };
        let tile = Tile::offered(offer).accent(colour(ui, offer.ink).unwrap_or(colours.gold));
        let (rect, clicked) = tile.show(ui, vec2(width, height));
        let inner = rect.shrink2(vec2(GAP, GAP / 2.0));
        let (mut name, below) = inner.split_top_bottom_at_y(inner.top() + ICON);
        if let Some(picture) = &offer.picture {
            figures::picture(ui.painter(), picture, name.with_max_x(name.left() + ICON));
            name.min.x += ICON + GAP / 2.0;
        }
        let ink = if offer.is_open() { colours.text } else { colours.faint };
        paint::left(ui.painter(), name, &offer.label, Type::Caption, ink);
        paint::place(ui.painter(), lines, below, Align2::LEFT_TOP);
        self.take_if_pressed(ui, offer, clicked);
    }

    /// Each offer's picture over its caption. Whatever else is among them keeps its own width.
    pub(super) fn tiles(&mut self, ui: &mut Ui, shape: Shape, children: &[Node<G>]) {
        layout::wrapped(ui, |ui| {
            for child in children {
                match child {
                    Node::Offer(offer) if offer.picture.is_some() => {
                        self.picture_tile(ui, offer, shape)
                    }
                    Node::Offer(_) => {
                        self.node(ui, child, Place::default().wide(TILE_WIDTH).compact())
                    }
                    _ => self.node(ui, child, Place::default()),
                }
            }
        });
    }

    fn picture_tile(&mut self, ui: &mut Ui, offer: &Offer<G>, shape: Shape) {
        let caption =
            Some(&offer.label).filter(|label| !label.is_empty()).or(offer.detail.as_ref());
        let size = match shape {
            Shape::Tiles => vec2(TILE_WIDTH, SPACE_HEIGHT + GAP),
            _ => vec2(SPACE_WIDTH, SPACE_HEIGHT),
        };
        let accent = colour(ui, offer.ink).unwrap_or(palette(ui).gold);
        let (rect, clicked) = Tile::offered(offer).accent(accent).hint(&offer.name).show(ui, size);
        let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - PAD - SEAM);
        let mut painter = ui.painter().clone();
        if !offer.is_open() {
            painter.multiply_opacity(0.4);
        }
        if let Some(picture) = &offer.picture {
            let room = if caption.is_some() { above } else { rect };
            figures::picture(&painter, picture, room.shrink(2.0 * SEAM));
        }
        if let Some(caption) = caption {
            paint::centred(&painter, below, caption, Type::Tiny, palette(ui).faint);
        }
        self.take_if_pressed(ui, offer, clicked);
    }

    pub(super) fn options(&mut self, ui: &mut Ui, words: &str, offers: &[Offer<G>]) {
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            if !words.is_empty() {
                let length = words.chars().count().div_ceil(LETTERS_IN_A_NAME);
                let width = WORDS_WIDTHS[length.clamp(1, WORDS_WIDTHS.len()) - 1];
                let words = Text::new(words, Type::Caption).colour(palette(ui).text);
                words.cell(ui, vec2(width, TARGET));
            }
            for offer in offers {
                let is_short = offer.chosen.is_some() && offer.label.chars().count() <= SHORT_LABEL;
                let place = Place::default().compact();
                self.offer(ui, offer, if is_short { place.wide(SHORT_WIDTH) } else { place });
            }
        });
    }

    pub(super) fn stepper(&mut self, ui: &mut Ui, stepper: &Stepper<G>, place: Place<G>) {
        let width = place.width.unwrap_or(NumberField::STEPPED_WIDTH);
        layout::sized_row(ui, vec2(width, TARGET), |ui| {
            ui.spacing_mut().item_spacing.x = SEAM;
            if !stepper.label.is_empty() {
                let room = width - NumberField::STEPPED_WIDTH - SEAM;
                Text::new(&stepper.label, Type::Strong).cell(ui, vec2(room, TARGET));
            }
            self.button(ui, &stepper.less, |button| button.without_label().skipped_by_tab());
            match &stepper.typed {
                Some((range, press)) => {
                    let shown = stepper.value.filter(|&value| value != 0);
                    let blank = if stepper.value.is_some() { "0" } else { "?" };
                    let field =
                        NumberField::new(&stepper.name, &stepper.name, shown, range.clone());
                    if let Some(typed) = field.placeholder(blank).width(STEPPER_FIELD).show(ui) {
                        self.press(press(typed.unwrap_or(0)), Draft::default());
                    }
                }
                None => {
                    let value = Text::new(crate::text::number(stepper.value), Type::Heading);
                    value.centred().cell(ui, vec2(STEPPER_FIELD, TARGET));
                }
            }
            self.button(ui, &stepper.more, |button| button.without_label().skipped_by_tab());
        });
    }
}
