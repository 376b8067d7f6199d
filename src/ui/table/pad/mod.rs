//! A seat's score pad: tap what is circled or spent on paper, and read what follows from it.

mod chart;
mod claims;
pub(super) mod dialogs;
pub(super) mod entries;
mod history;
pub(super) mod score;
pub(super) mod step;
pub(super) mod stock;

use super::{Desk, questions};
use crate::inscription::ledger::{Booked, LedgerView};
use crate::text::{self, t};
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Text, layout};
use egui::{Ui, Vec2};

pub(super) const WIDTH: f32 = 1248.0;
const ENTRY_WIDTH: f32 = 486.0;
const SCORE_WIDTH: f32 = 264.0;
const SEAM: f32 = GAP / 2.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let (entries, height) = (ledger.entries(), ui.available_height());
    layout::columns(ui, ENTRY_WIDTH, |ui, first| {
        if first {
            ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
            claims::show(ui, desk, ledger);
            stock::show(ui, desk, ledger);
            return prompts(ui, desk, &entries);
        }
        layout::columns(ui, ui.available_width() - SCORE_WIDTH - 2.0 * GAP, |ui, first| {
            if first {
                step::show(ui, desk, ledger);
                if let Some(question) = desk.view.questions().first() {
                    questions::ask(ui, desk, question);
                }
                chart::show(ui, desk, ledger);
            } else {
                ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
                let top = ui.cursor().top();
                score::show(ui, desk, ledger);
                history::recent(ui, desk, &entries, height - (ui.cursor().top() - top));
            }
        });
    });
}

/// What to mark on paper: for the player's last entry, or for all that the table just settled.
fn prompts(ui: &mut Ui, desk: &Desk, entries: &[Booked]) {
    let newest =
        entries.iter().filter(|booked| booked.entry.at == desk.view.now()).max_by_key(|booked| booked.entry.id);
    let Some(newest) = newest else { return };
    let together = |booked: &&Booked| {
        booked.entry.id == newest.entry.id
            || (booked.entry.at == newest.entry.at && booked.entry.item.is_spoils() && newest.entry.item.is_spoils())
    };
    let prompts: Vec<String> = entries.iter().filter(together).flat_map(text::ledger::prompts).collect();
    ui.add_space(SEAM);
    layout::panel(ui, (!prompts.is_empty()).then_some(palette(ui).gold), |ui| {
        Text::new(text::ledger::entry(&desk.view, newest.entry), Type::Caption).show(ui);
        Text::new(
            if prompts.is_empty() { t!("prompt-nothing") } else { prompts.join(" ") },
            if prompts.is_empty() { Type::Small } else { Type::Strong },
        )
        .show(ui);
    });
}
