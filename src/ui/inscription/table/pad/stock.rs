//! The assets that a seat holds. A tap spends one.

use super::super::Desk;
use crate::inscription::ledger::{Asset, LedgerView};
use crate::screens::inscription::pad::Pad;
use crate::text::inscription::ledger::held;
use crate::text::t;
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, ICON, Type, palette};
use crate::ui::widgets::{Text, Tile, figures, layout, paint, press};
use egui::{Align2, Modifiers, Painter, Rect, Ui, Vec2, vec2};

const HEIGHT: f32 = 46.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, pad: &Pad, rows: usize) {
    Text::new(t!("pad-stock"), Type::Caption).across(ui, ICON);
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, pad.stock.len() / rows);
        for &(asset, ref offer) in &pad.stock {
            let tile = Tile::offered(offer).hint(&offer.name);
            let pressed = counter(ui, tile, asset, pad.ledger, width)
                || key_of(asset).is_some_and(|key| press::chord(ui, Modifiers::SHIFT, key));
            desk.take_if(ui, offer, pressed);
        }
    });
}

/// An asset above how many of it are held. Returns whether it was pressed.
pub fn counter(ui: &mut Ui, tile: Tile, asset: Asset, ledger: LedgerView, width: f32) -> bool {
    let (rect, pressed) = tile.show(ui, vec2(width, HEIGHT));
    let mut painter = ui.painter().clone();
    if ledger.tally().held(asset) == 0 {
        painter.set_opacity(palette(ui).dim);
    }
    paint_held(&painter, rect, asset, &held(ledger.tally(), asset));
    pressed
}

pub fn paint_held(painter: &Painter, rect: Rect, asset: Asset, held: &str) {
    let (above, below) = rect.shrink(GAP / 4.0).split_top_bottom_at_y(rect.bottom() - ICON);
    let size = (above.height() - GAP / 2.0).min(ICON + 2.0);
    figures::asset_icon(painter, asset, above.center() + Vec2::Y, size);
    let ink = palette(painter.ctx()).text;
    paint::text(painter, below, Align2::CENTER_BOTTOM, held, Type::Strong, ink);
}
