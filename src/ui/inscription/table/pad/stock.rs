//! The assets that a seat holds. A tap spends one.

use super::super::Desk;
use crate::inscription::ledger::{Asset, LedgerView};
use crate::text::inscription::ledger::held;
use crate::text::t;
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, ICON, Type, palette};
use crate::ui::widgets::{Text, Tile, figures, layout, paint, press};
use egui::{Align2, Modifiers, Painter, Rect, Ui, vec2};

const HEIGHT: f32 = 46.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, rows: usize) {
    Text::new(t!("pad-stock"), Type::Caption).cell(ui, vec2(ui.available_width(), ICON));
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, Asset::STOCK.len() / rows);
        for asset in Asset::STOCK {
            let Some(offer) = desk.offers.spend(asset) else { continue };
            let tile = Tile::offered(&offer).hint(&offer.name);
            let pressed = counter(ui, tile, asset, ledger, width)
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
    ledger: LedgerView,
    width: f32,
) -> bool {
    let (rect, pressed) = tile.show(ui, vec2(width, HEIGHT));
    let mut painter = ui.painter().clone();
    painter.set_opacity(if ledger.tally().held(asset) > 0 {
        1.0
    } else {
        palette(painter.ctx()).dim
    });
    paint_held(&painter, rect, asset, &held(ledger.tally(), asset));
    pressed
}

pub(in crate::ui::inscription::table) fn paint_held(
    painter: &Painter,
    rect: Rect,
    asset: Asset,
    held: &str,
) {
    let (above, below) = rect.shrink(GAP / 4.0).split_top_bottom_at_y(rect.bottom() - ICON);
    figures::asset_icon(
        painter,
        asset,
        above.center() + vec2(0.0, 1.0),
        (above.height() - 4.0).min(ICON + 2.0),
    );
    let ink = palette(painter.ctx()).text;
    paint::text(painter, below, Align2::CENTER_BOTTOM, held, Type::Strong.font(), ink);
}
