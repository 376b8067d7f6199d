//! Choosing factions: from three that the app deals, or by naming the card that a player holds.

use super::{Desk, Overlay, notes};
use crate::inscription::game_box::CardKind;
use crate::inscription::{Dealer, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::player_name;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout, player_label};
use egui::{Context, Ui};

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
        layout::row(ui, |ui| {
            if dealt {
                // The chosen button names the faction.
                player_label(
                    ui,
                    (seat, view.player(seat).colour),
                    player_name(&view, seat),
                    None,
                    140.0,
                );
                ui.spacing_mut().item_spacing.x = GAP / 2.0;
                let (offers, width) = (desk.offers.factions(seat), layout::share(ui, 3));
                for offer in offers {
                    desk.button(ui, &offer, |button| button.text(Type::Caption).width(width));
                }
                return;
            }
            seat_label(ui, &view, seat, 260.0);
            let label = if view.faction(seat).is_some() {
                t!("faction-change")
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

/// A seat's faction with its text, or a button if it has gone on without one.
pub(super) fn own(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let view = desk.view;
    if let Some(card) = view.faction(seat).and_then(|name| view.game_box().faction(name)) {
        let lines = [
            Text::new(card.name.words(), Type::Caption).colour(palette(ui).violet),
            Text::new(card_text(&card.abilities, &card.note), Type::Small),
        ];
        return layout::panel(ui, None, |ui| {
            notes::beside(ui, desk, (CardKind::Faction, &card.name), lines)
        });
    }
    if desk.offers.factions(seat).is_empty() {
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
        let offers = desk.offers.factions(seat);
        let options = desk.view.options();
        for offer in offers.iter().filter(|_| options.cards == Dealer::App && !options.score_only) {
            Text::new(&offer.label, Type::Strong).show(ui);
            Text::new(offer.detail.clone().unwrap_or_default(), Type::Small).show(ui);
        }
        desk.grid(ui, &offers, 4, Type::Body)
    })
}
