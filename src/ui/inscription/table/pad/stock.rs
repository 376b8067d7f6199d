//! The assets that a seat holds. A tap spends one.

use super::super::Desk;
use crate::inscription::ledger::{Asset, LedgerView};
use crate::text::t;
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, Tile, figures, layout, paint, press};
use egui::{Align2, Modifiers, Ui, vec2};

const HEIGHT: f32 = 54.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    Text::new(t!("pad-stock"), Type::Caption).cell(ui, vec2(ui.available_width(), ICON));
    ui.horizontal_top(|ui| {
        let width = layout::share(ui, Asset::STOCK.len());
        for asset in Asset::STOCK {
            let Some(offer) = desk.offers.spend(asset) else { continue };
            let tile = Tile::offered(&offer).hint(&offer.name);
            let pressed = counter(ui, tile, asset, ledger.tally().held(asset), width)
                || key_of(asset).is_some_and(|key| press::chord(ui, Modifiers::SHIFT, key));
            desk.take_if(ui, &offer, pressed);
        }
    });
}

/// An asset above how many of it are held.
pub(in crate::ui::inscription::table) fn counter(
    ui: &mut Ui,
    tile: Tile,
    asset: Asset,
    held: u8,
    width: f32,
) -> bool {
    let (rect, pressed) = tile.show(ui, vec2(width, HEIGHT));
    let mut painter = ui.painter().clone();
    painter.set_opacity(if held > 0 { 1.0 } else { 0.3 });
    figures::asset_icon(&painter, asset, rect.center_top() + vec2(0.0, PAD + 1.0), ICON + 2.0);
    paint::text(
        &painter,
        rect.shrink2(vec2(0.0, GAP / 4.0)),
        Align2::CENTER_BOTTOM,
        &held.to_string(),
        Type::Strong.font(),
        palette(ui).text,
    );
    pressed
}
