//! Where each of a seat's points comes from.

use super::super::{Desk, Overlay, rail};
use super::dialogs::PadDialog;
use crate::inscription::Sheet;
use crate::inscription::ledger::LedgerView;
use crate::journal::Seat;
use crate::text::{self, Words, number, t};
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, Tile, layout};
use egui::{Align2, Context, Ui, vec2};

fn points(desk: &Desk, seat: Seat, sheet: Sheet) -> String {
    text::inscription::table::points(&desk.view, desk.view.subtotal(seat, sheet))
}

/// Each sheet's points, which open their sources.
pub(super) fn sheets(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let width = layout::share(ui, Sheet::ALL.len());
    for sheet in Sheet::ALL {
        let tile = Tile::new(format!("{}: {}", sheet.words(), points(desk, ledger.seat, sheet)));
        if rail::sheet_tile(ui, desk, tile.hint(t!("score-sources-hint")), (ledger, sheet), width) {
            desk.open(Overlay::Pad(PadDialog::Sources(sheet)));
        }
    }
}

pub(super) fn sources(ctx: &Context, desk: &mut Desk, ledger: LedgerView, sheet: Sheet) -> bool {
    let sources = &ledger.sources()[sheet as usize];
    layout::dialog(
        ctx,
        &format!("{}: {}", sheet.words(), points(desk, ledger.seat, sheet)),
        560.0,
        |ui| {
            if sources.is_empty() {
                Text::new(t!("score-no-sources"), Type::Body).faint().show(ui);
            }
            for (source, vp) in sources {
                ui.horizontal(|ui| {
                    Text::new(number(*vp), Type::Heading)
                        .colour(palette(ui).gold)
                        .align(Align2::RIGHT_CENTER)
                        .cell(ui, vec2(2.5 * PAD, ICON + GAP));
                    Text::new(text::inscription::ledger::source(&desk.view, source), Type::Body)
                        .cell(ui, vec2(ui.available_width(), ICON + GAP));
                });
            }
            false
        },
    )
}
