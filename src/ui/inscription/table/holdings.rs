//! The form on which a player copies their paper sheets, to take up a pad.

use super::Desk;
use crate::inscription::ledger::{Asset, Holdings, Track};
use crate::inscription::{Resource, Sheet, Side};
use crate::journal::Seat;
use crate::screens::Field;
use crate::text::inscription::ledger::caption;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::assets::asset_button;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::{Filling, Text, figures, layout};
use egui::{Align, Context, Layout, Ui, vec2};

/// A count under its asset.
fn count(ui: &mut Ui, filling: &mut Filling, asset: Asset, field: Option<&Field>) {
    const WIDTH: f32 = 70.0;
    ui.allocate_ui_with_layout(vec2(WIDTH, 2.0 * TARGET), Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, rect) = ui.allocate_space(vec2(WIDTH, ICON + 2.0));
        figures::asset_icon(ui.painter(), asset, rect.center(), ICON);
        Text::new(caption(asset), Type::Tiny).centred().cell(ui, vec2(WIDTH, PAD));
        filling.number(ui, field, |field| field.width(WIDTH));
    });
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, seat: Seat) -> bool {
    let Some(form) = desk.offers.acting_for(seat).holdings(seat) else { return false };
    layout::dialog(ctx, &form.title, 780.0, |ui| {
        let (mut filling, fields) = (desk.filling(&form), &form.fields);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        Text::new(t!("holdings-stock"), Type::Caption).show(ui);
        ui.horizontal_top(|ui| {
            for asset in Asset::STOCK {
                count(ui, &mut filling, asset, fields.get(asset));
            }
        });
        Text::new(t!("holdings-tracks"), Type::Caption).show(ui);
        ui.horizontal_top(|ui| {
            for track in Track::ALL {
                count(ui, &mut filling, track.asset(), fields.get(("filled", track)));
            }
            for side in Side::ALL {
                count(ui, &mut filling, Asset::Neighbor(side), fields.get(side));
            }
            for asset in Holdings::SPENT {
                count(ui, &mut filling, asset, fields.get(("spent", asset)));
            }
        });
        Text::new(t!("holdings-sheets"), Type::Caption).show(ui);
        for sheet in Sheet::ALL {
            layout::row(ui, |ui| {
                Text::new(sheet.words(), Type::Strong).cell(ui, vec2(6.0 * PAD, TARGET));
                filling.number(ui, fields.get(sheet), |field| field.width(6.0 * PAD));
                for resource in Resource::ALL {
                    let Some(die) = fields.get((sheet, resource)) else { continue };
                    if asset_button(
                        ui,
                        Asset::Focus(resource),
                        die.name.clone(),
                        die.is_on(&filling.draft),
                    ) {
                        filling.draft.toggle(die);
                    }
                }
                let width = layout::share(ui, 2);
                for slot in 0..2 {
                    filling.switch(ui, fields.get((sheet, slot)), |button| button.width(width));
                }
            });
        }
        desk.send_row(ui, &form, filling, false)
    })
}
