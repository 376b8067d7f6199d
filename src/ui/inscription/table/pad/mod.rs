//! A seat's score pad: tap what is circled or spent on paper, and read what follows from it.

mod chart;
mod claims;
pub(super) mod dialogs;
mod entries;
mod history;
pub(super) mod score;
pub(super) mod step;
pub(super) mod stock;

use super::Desk;
use crate::inscription::ledger::{Booked, LedgerView};
use crate::text::{self, t};
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Text, layout};
use egui::{ScrollArea, Ui, Vec2};

pub(super) const WIDTH: f32 = 1248.0;
const ENTRY_WIDTH: f32 = 486.0;
const SCORE_WIDTH: f32 = 264.0;
const PROMPT_HEIGHT: f32 = 58.0;
const SEAM: f32 = GAP / 2.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let (entries, height) = (ledger.entries(), ui.available_height());
    layout::columns(ui, ENTRY_WIDTH, |ui, first| {
        if first {
            ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
            claims::show(ui, desk, ledger);
            return stock::show(ui, desk, ledger);
        }
        layout::columns(ui, ui.available_width() - SCORE_WIDTH - 2.0 * GAP, |ui, first| {
            if first {
                ScrollArea::vertical().id_salt("pad middle").max_height(height).show(ui, |ui| {
                    step::show(ui, desk, ledger);
                    prompts(ui, desk, ledger, &entries);
                    chart::show(ui, desk, ledger);
                });
            } else {
                ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
                let top = ui.cursor().top();
                score::show(ui, desk, ledger);
                history::recent(ui, desk, &entries, height - (ui.cursor().top() - top));
            }
        });
    });
}

/// What to mark on paper: for the player's last entry, or for both of the wars just fought.
fn prompts(ui: &mut Ui, desk: &Desk, ledger: LedgerView, entries: &[Booked]) {
    let shown = text::inscription::table::prompts(&desk.view, ledger, entries);

    layout::panel(
        ui,
        shown.iter().any(|(_, prompt)| !prompt.is_empty()).then_some(palette(ui).gold),
        |ui| {
            // The chart under it stays where it is.
            ui.set_min_height(PROMPT_HEIGHT);
            ui.spacing_mut().item_spacing.y = 2.0;
            if shown.is_empty() {
                Text::new(t!("prompt-none-yet"), Type::Small).show(ui);
            }
            let alone = shown.len() == 1;
            for (entry, prompt) in shown {
                Text::new(entry, Type::Caption).show(ui);
                match prompt.is_empty() {
                    true => Text::new(t!("prompt-nothing"), Type::Small).show(ui),
                    false => Text::new(prompt, if alone { Type::Strong } else { Type::Small })
                        .colour(palette(ui).text)
                        .show(ui),
                };
            }
        },
    );
}
