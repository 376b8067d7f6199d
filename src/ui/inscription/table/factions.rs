//! Choosing factions: from three that the app deals, or by naming the card that a player holds.

use super::{Desk, Overlay, notes};
use crate::inscription::game_box::CardKind;
use crate::inscription::{Dealer, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::player_name;
use crate::text::t;
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, Ui, vec2};

const LABEL_WIDTH: f32 = 160.0;

pub(super) fn list(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    let dealt = view.options().cards == Dealer::App;
    Text::new(t!("factions"), Type::Heading).show(ui);
    if !view.options().guided {
        Text::new(
            if dealt { t!("factions-dealt-help") } else { t!("factions-held-help") },
            Type::Small,
        )
        .show(ui);
    } else if dealt {
        return view.seats().for_each(|seat| given(ui, &view, seat));
    }
    for seat in view.seats() {
        // A larger table has no room for every hand, so its players open theirs in turn.
        if dealt && view.difficulty().is_some() {
            if view.seat_count() > 1 {
                Text::new(player_name(&view, seat), Type::Strong).show(ui);
            }
            hand(ui, desk, seat);
            continue;
        }
        layout::row(ui, |ui| {
            seat_label(ui, &view, seat, 260.0);
            let label = if view.faction(seat).is_some() {
                t!("faction-change")
            } else if dealt {
                t!("faction-choose")
            } else {
                t!("faction-name")
            };
            if Button::new(label)
                .name(t!("faction-of", name = player_name(&view, seat)))
                .icon(Icon::Faction)
                .width(ui.available_width() - TARGET - GAP)
                .show(ui)
            {
                desk.open(Overlay::Faction(seat));
            }
            if let Some(card) = view.faction(seat) {
                notes::pencil(ui, desk, CardKind::Faction, card);
            }
        });
    }
}

/// The factions that a seat was dealt, as cards with their words. Returns whether one was picked.
fn hand(ui: &mut Ui, desk: &mut Desk, seat: Seat) -> bool {
    const HEIGHT: f32 = 68.0;
    let (violet, requests) = (palette(ui).violet, desk.out.len());
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    for offer in desk.offers.factions(seat) {
        let size = vec2(ui.available_width(), HEIGHT);
        let rect = desk.tile(ui, &offer, size, |tile| tile.accent(violet));
        let inner = rect.shrink2(vec2(1.25 * GAP, GAP / 2.0));
        let (head, rest) = inner.split_left_right_at_x(inner.left() + 6.0 * ICON);
        Text::new(&offer.label, Type::Strong).colour(violet).at(ui, head);
        let words = Text::new(offer.detail.clone().unwrap_or_default(), Type::Small);
        words.colour(palette(ui).text).at(ui, rest);
    }
    desk.out.len() > requests
}

/// A button, if the seat has gone on without a faction.
pub(super) fn late_choice(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    if desk.view.faction(seat).is_some() || desk.offers.factions(seat).is_empty() {
        return;
    }
    let button = Button::new(t!("faction-choose")).icon(Icon::Faction).text(Type::Caption);
    if button.width(ui.available_width()).show(ui) {
        desk.open(Overlay::Faction(seat));
    }
}

/// The faction that the guided game gave a seat, with all its text.
fn given(ui: &mut Ui, view: &View, seat: Seat) {
    layout::columns(ui, LABEL_WIDTH, |ui, first| {
        if first {
            seat_label(ui, view, seat, LABEL_WIDTH);
        } else if let Some(card) = view.faction(seat).and_then(|name| view.game_box().faction(name))
        {
            Text::new(card_text(&card.abilities, &card.note), Type::Small)
                .colour(palette(ui).text)
                .show(ui);
        }
    });
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, seat: Seat) -> bool {
    layout::dialog(ctx, &t!("faction-of", name = player_name(&desk.view, seat)), 860.0, |ui| {
        let options = desk.view.options();
        if options.cards == Dealer::App && !options.score_only {
            return hand(ui, desk, seat);
        }
        let offers = desk.offers.factions(seat);
        let picked = desk.grid(ui, &offers, 4, Type::Body);
        for offer in &offers {
            if let Some(words) = &offer.detail {
                Text::new(format!("{}. {words}", offer.label), Type::Small).show(ui);
            }
        }
        picked
    })
}
