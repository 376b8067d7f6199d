//! A seat's cards with their words. One that can be played or used is a button.

use super::{Desk, Overlay, factions, notes};
use crate::inscription::Sheet;
use crate::inscription::game_box::CardKind;
use crate::scene::Icon;
use crate::screens::inscription::offers::HeldCard;
use crate::text::{Words, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout, paint};
use egui::{Align, Align2, Ui, vec2};

/// With the technologies of `sheet`.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, sheet: Option<Sheet>) {
    let Some(seat) = desk.offers.seat() else { return };
    let mut cards = desk.offers.cards(sheet);
    let in_hand = desk.offers.relics_in_hand();
    // The other players can see this screen too.
    if desk.view.seat_count() > 1 && in_hand > 0 {
        let is_secret = |card: &HeldCard| {
            desk.view.relics(seat).iter().any(|it| !it.played && it.name == Some(&card.name))
        };
        cards.retain(|card| !is_secret(card));
        let button = Button::new(t!("sheet-relics-in-hand", count = in_hand)).icon(Icon::Relic);
        if button.text(Type::Caption).width(ui.available_width()).show(ui) {
            desk.open(Overlay::Relics(Some(seat)));
        }
    }
    for card in &cards {
        held(ui, desk, card);
    }
    factions::late_choice(ui, desk, seat);
}

fn held(ui: &mut Ui, desk: &mut Desk, card: &HeldCard) {
    let (colours, width) = (palette(ui), ui.available_width());
    let has_pencil = desk.offers.note(card.kind, &card.name).is_some();
    let width_of_card = width - if has_pencil { TARGET } else { 0.0 };
    let font = Type::Small.font();
    let room = width_of_card - PAD;
    let lines = paint::fit(ui.painter(), &card.text, font, colours.text, room, 9, Align::LEFT);
    let below = if card.text.is_empty() { 0.0 } else { lines.size().y + 2.0 };
    let least = if has_pencil || card.offer.is_some() { TARGET } else { 0.0 };
    let size = vec2(width_of_card, (ICON + GAP + below).max(least));
    let accent = match card.kind {
        CardKind::Relic => colours.teal,
        CardKind::Faction => colours.violet,
        _ => colours.green,
    };
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let rect = match &card.offer {
            Some(offer) => {
                desk.tile(ui, offer, size, |tile| tile.selected(offer.is_open()).accent(accent))
            }
            None => {
                let (_, rect) = ui.allocate_space(size);
                paint::plate(ui.painter(), rect, colours.panel, colours.outline());
                rect
            }
        };
        let inner = rect.shrink2(vec2(GAP, GAP / 2.0));
        let (mut head, rest) = inner.split_top_bottom_at_y(inner.bottom() - below);
        paint::icon(
            ui.painter(),
            card.icon,
            head.left_center() + vec2(GAP, 0.0),
            0.9 * PAD,
            accent,
        );
        if let Some(offer) = card.offer.as_ref().filter(|offer| offer.is_open()) {
            let verb =
                if card.kind == CardKind::Relic { offer.label.clone() } else { t!("sheet-take") };
            let verb = Text::new(verb, Type::Caption).colour(colours.gold);
            head.max.x = verb.align(Align2::RIGHT_CENTER).at(ui, head).left() - GAP;
        }
        let name = Text::new(card.name.words(), Type::Caption).colour(accent);
        name.at(ui, head.with_min_x(head.left() + PAD + GAP / 2.0));
        if !card.text.is_empty() {
            layout::within(ui, rest, |ui| Text::new(&card.text, Type::Small).show(ui));
        }
        notes::pencil(ui, desk, card.kind, &card.name);
    });
}
