//! Changing depth in the middle of a game: back to paper, or taking up a pad.

use super::{Desk, Overlay};
use crate::inscription::game_box::Spot;
use crate::inscription::ledger::{Asset, Holdings, Track};
use crate::inscription::{Depth, Resource, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};
use crate::text::inscription::ledger::caption;
use crate::text::inscription::player_name;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::assets::asset_button;
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::{Button, NumberField, Text, choice, field_error, figures, layout};
use egui::{Context, Ui, vec2};

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let view = desk.view;
    layout::dialog(ctx, &t!("depths"), 560.0, |ui| {
        Text::new(t!("depths-help"), Type::Small).show(ui);
        for seat in view.seats() {
            layout::row(ui, |ui| {
                seat_label(ui, &view, seat, 200.0);
                let current = view.player(seat).depth;
                let depths: Vec<(Depth, String)> = Depth::ALL
                    .into_iter()
                    .filter(|&depth| depth <= current.max(Depth::Pad))
                    .map(|depth| (depth, depth.words()))
                    .collect();
                match choice(
                    ui,
                    &player_name(&view, seat),
                    Some(current),
                    &depths,
                    ui.available_width(),
                ) {
                    Some(depth) if depth < current => {
                        desk.send_for(seat, SeatCommand::Depth(depth))
                    }
                    Some(depth) if depth > current => {
                        let held = desk
                            .journal
                            .state()
                            .view(Actor::Seat(seat))
                            .ledger()
                            .map(|ledger| ledger.holdings());
                        desk.open(Overlay::Holdings(seat, Box::new(held.unwrap_or_default())));
                    }
                    _ => {}
                }
            });
        }
        false
    })
}

/// A count under its asset.
fn count(ui: &mut Ui, asset: Asset, name: String, value: i16, max: u8) -> i16 {
    const WIDTH: f32 = 70.0;
    let column = ui.allocate_ui_with_layout(
        vec2(WIDTH, 2.0 * TARGET),
        egui::Layout::top_down(egui::Align::Min),
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, rect) = ui.allocate_space(vec2(WIDTH, ICON + 2.0));
            figures::asset_icon(ui.painter(), asset, rect.center(), ICON);
            Text::new(caption(asset), Type::Tiny).centred().cell(ui, vec2(WIDTH, PAD));
            NumberField::new(&name, &name, (value != 0).then_some(value), 0..=max.into())
                .placeholder("0")
                .width(WIDTH)
                .show(ui)
        },
    );
    column.inner.map_or(value, |typed| typed.unwrap_or(0))
}

/// The form on which a player copies what their paper sheets hold.
pub(super) fn holdings(ctx: &Context, desk: &mut Desk, seat: Seat, held: &mut Holdings) -> bool {
    const MOST: u8 = 99;
    let view = desk.view;
    layout::dialog(ctx, &t!("holdings-title", name = player_name(&view, seat)), 780.0, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        Text::new(t!("holdings-stock"), Type::Caption).show(ui);
        ui.horizontal_top(|ui| {
            for (asset, value) in Asset::STOCK.into_iter().zip(&mut held.stock) {
                *value = count(
                    ui,
                    asset,
                    t!("holdings-unspent", asset = asset.words()),
                    (*value).into(),
                    MOST,
                ) as u8;
            }
        });
        Text::new(t!("holdings-tracks"), Type::Caption).show(ui);
        ui.horizontal_top(|ui| {
            for (track, value) in Track::ALL.into_iter().zip(&mut held.tracks) {
                *value = count(
                    ui,
                    track.asset(),
                    t!("holdings-filled", track = track.words()),
                    (*value).into(),
                    Spot::MAX_SPACES,
                ) as u8;
            }
            for (side, value) in Side::ALL.into_iter().zip(&mut held.strength) {
                *value = count(
                    ui,
                    Asset::Neighbor(side),
                    t!("adjusted-strength", side = side.words()),
                    *value,
                    MOST,
                );
            }
            for (asset, value) in Holdings::SPENT.into_iter().zip(&mut held.spent) {
                *value = count(
                    ui,
                    asset,
                    t!("holdings-spent", asset = asset.words()),
                    (*value).into(),
                    MOST,
                ) as u8;
            }
        });
        Text::new(t!("holdings-sheets"), Type::Caption).show(ui);
        for sheet in Sheet::ALL {
            layout::row(ui, |ui| {
                let index = sheet as usize;
                Text::new(sheet.words(), Type::Strong).cell(ui, vec2(6.0 * PAD, TARGET));
                let name = t!("holdings-vp", sheet = sheet.words());
                let field = NumberField::new(
                    &name,
                    &name,
                    (held.vp[index] != 0).then_some(held.vp[index]),
                    -999..=999,
                )
                .placeholder("0")
                .width(6.0 * PAD);
                held.vp[index] = field.show(ui).map_or(held.vp[index], |typed| typed.unwrap_or(0));
                for (resource, unlocked) in Resource::ALL.into_iter().zip(&mut held.dice[index]) {
                    *unlocked ^= asset_button(
                        ui,
                        Asset::Focus(resource),
                        t!("entry-die", resource = resource.words(), sheet = sheet.words()),
                        *unlocked,
                    );
                }
                let width = layout::share(ui, 2);
                for (technology, unlocked) in
                    view.game_box().technologies_on(sheet).zip(&mut held.technologies[index])
                {
                    *unlocked ^= Button::new(technology.name.words())
                        .text(Type::Caption)
                        .selected(*unlocked)
                        .width(width)
                        .show(ui);
                }
            });
        }
        let taken = layout::row(ui, |ui| {
            layout::from_right(ui, |ui| {
                Button::new(t!("holdings-take")).primary().unless(field_error(ui)).show(ui)
            })
        });
        if taken {
            desk.send_for(seat, SeatCommand::TakeUpPad(Box::new(held.clone())));
        }
        taken
    })
}
