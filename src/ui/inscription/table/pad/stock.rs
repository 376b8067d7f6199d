//! The assets that a seat holds. A tap spends one.

use super::super::Desk;
use crate::inscription::SeatCommand;
use crate::inscription::ledger::{Asset, Item, LedgerView};
use crate::text::{Words, t};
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
            let (held, name) = (ledger.tally().held(asset), t!("pad-spend", asset = asset.words()));
            let obstacle = if held == 0 {
                Some(t!("refusal-not-held", asset = asset.words()))
            } else {
                ledger.active().is_none().then(|| t!("pad-pick-sheet"))
            };
            let pressed =
                counter(ui, Tile::new(&name).hint(name).unless(obstacle), asset, held, width);
            if let Some(sheet) = ledger.active().filter(|_| {
                pressed || key_of(asset).is_some_and(|key| press::chord(ui, Modifiers::SHIFT, key))
            }) {
                desk.send_for(ledger.seat, SeatCommand::Book(sheet, Item::Spend(asset)));
            }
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
