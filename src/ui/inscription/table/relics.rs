//! Relics that the app deals, or that their holders have named. A hand shows only while its player looks at it.

use super::{Desk, notes, questions};
use crate::inscription::Question;
use crate::inscription::game_box::{CardKind, Key};
use crate::journal::Seat;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, list, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, Ui, vec2};

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, looking: &mut Option<Seat>) -> bool {
    let title = looking
        .map_or_else(|| t!("relics"), |seat| t!("relics-of", name = player_name(&desk.view, seat)));
    layout::dialog(ctx, &title, 700.0, |ui| match *looking {
        Some(seat) => {
            let played = hand(ui, desk, seat);
            // A relic that is played from a sheet is resolved there at once.
            (played && desk.view.sheets().is_some())
                || layout::row(ui, |ui| {
                    layout::from_right(ui, |ui| Button::new(t!("relics-hide")).primary().show(ui))
                })
        }
        None => {
            *looking = seats(ui, desk);
            false
        }
    })
}

/// Returns the seat whose hand is to be shown.
fn seats(ui: &mut Ui, desk: &mut Desk) -> Option<Seat> {
    let view = desk.view;
    let empty = (view.relics_left() == 0).then(|| t!("refusal-relic-deck-empty"));
    Text::new(empty.unwrap_or_else(|| t!("relics-help")), Type::Small).show(ui);
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let mut looking = None;
    for seat in view.seats() {
        let (name, relics) = (player_name(&view, seat), view.relics(seat));
        let secret = relics.iter().filter(|relic| !relic.played).count();
        layout::row(ui, |ui| {
            seat_label(ui, &view, seat, 180.0);
            layout::from_right(ui, |ui| {
                if desk
                    .offers
                    .draw_relic(seat)
                    .is_some_and(|offer| desk.button(ui, &offer, |button| button))
                {
                    looking = Some(seat);
                }
                if !relics.is_empty()
                    && Button::new(t!("relics-look", count = secret))
                        .name(t!("relics-of", name = name))
                        .show(ui)
                {
                    looking = Some(seat);
                }
                let played = relics
                    .iter()
                    .filter(|relic| relic.played)
                    .filter_map(|relic| relic.name)
                    .map(Words::words);
                Text::new(list(played), Type::Small).cell(ui, vec2(ui.available_width(), TARGET));
            });
        });
    }
    looking
}

/// Returns whether a relic was played.
fn hand(ui: &mut Ui, desk: &mut Desk, seat: Seat) -> bool {
    let mut played = false;
    let view = desk.view_of(seat);
    if view.relics(seat).is_empty() {
        Text::new(t!("relics-none"), Type::Body).faint().show(ui);
    }
    for relic in view.relics(seat) {
        let Some(name) = relic.name else { continue };
        let key = Key::RelicVp(name.clone());
        let vp = view.game_box().number(&key);
        layout::panel(ui, (!relic.played).then_some(palette(ui).teal), |ui| {
            layout::row(ui, |ui| {
                Text::new(name.words(), Type::Heading).show(ui);
                notes::pencil(ui, desk, CardKind::Relic, name);
                layout::from_right(ui, |ui| {
                    let play = desk.offers.play_relic(seat, name);
                    played |= desk.button(ui, &play, |button| button);
                    Text::new(table::relic_worth(&view, seat, vp), Type::Body).show(ui);
                });
            });
            let text =
                view.game_box().relic(name).map(|card| card_text(&card.abilities, &card.note));
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                Text::new(text, Type::Body).faint().show(ui);
            }
        });
        if vp.is_none() {
            questions::ask(ui, desk, desk.offers, &Question::Value(key));
        }
    }
    played
}
