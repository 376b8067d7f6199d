//! A seat's score pad: tap what is circled or spent on paper, and read what follows from it.

mod chart;
mod claims;
pub(super) mod dialogs;
mod entries;
mod history;
mod photo;
mod score;
pub(super) mod step;
pub(super) mod stock;

use super::{Desk, Overlay, rail};
use crate::inscription::Dealer;
use crate::inscription::ledger::{Booked, LedgerView};
use crate::screens::inscription::photos;
use crate::text::{self, t};
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use dialogs::PadDialog;
use egui::{Ui, vec2};

pub(super) const WIDTH: f32 = 1248.0;
const ENTRY_WIDTH: f32 = 486.0;
const LEAST_HEIGHT: f32 = 400.0;
const PROMPT_HEIGHT: f32 = 58.0;
const SEAM: f32 = GAP / 2.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let entries = ledger.entries();
    let (_, area) = ui.allocate_space(vec2(WIDTH, ui.available_height().max(LEAST_HEIGHT)));
    let (left, rest) = area.split_left_right_at_x(area.left() + rail::WIDTH);
    let rest = rest.with_min_x(rest.left() + 1.5 * GAP);
    let (middle, right) = rest.split_left_right_at_x(rest.left() + ENTRY_WIDTH);
    rail::show(
        ui,
        desk,
        (ledger, left),
        &mut (),
        |ui, desk, ()| score::sheets(ui, desk, ledger),
        |ui, desk, ()| tools(ui, desk, ledger),
    );
    if let Some(pad) = photos::pad::show(desk.viewpoint) {
        return photo::show(ui, desk, ledger, &pad, rest);
    }
    layout::column(ui, "pad assets", middle, |ui| {
        claims::show(ui, desk, ledger);
        stock::show(ui, desk, ledger, 1);
        desk.hand(ui, ledger.active());
        history::recent(ui, desk, &entries, middle.bottom() - ui.cursor().top());
    });
    layout::column(ui, "pad step", right.with_min_x(right.left() + 1.5 * GAP), |ui| {
        step::show(ui, desk, ledger);
        unentered_dice(ui, desk);
        prompts(ui, desk, ledger, &entries);
        chart::show(ui, desk, ledger);
    });
}

/// The table's own dice, while the next step waits for them.
pub(super) fn unentered_dice(ui: &mut Ui, desk: &mut Desk) {
    if let Some(form) = desk.offers.dice().filter(|_| desk.offers.step_needs_dice()) {
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(&form.title, Type::Strong).show(ui);
            super::dice::show(ui, desk, &form);
        });
    }
}

/// The buttons for a seat's entries, its relics and its adjustments, which share a row.
pub(super) fn tools(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let has_relics =
        desk.view.options().cards == Dealer::App || !desk.view.relics(ledger.seat).is_empty();
    let width = layout::share(ui, 2 + usize::from(has_relics));
    let button = |label: String| Button::new(label).text(Type::Caption).width(width);
    if button(t!("sheet-entries")).show(ui) {
        desk.open(Overlay::Pad(PadDialog::History));
    }
    if has_relics && button(t!("relics")).show(ui) {
        desk.open_dialog(crate::screens::inscription::Dialog::Relics(ledger.seat));
    }
    if button(t!("adjust")).show(ui) {
        desk.open(Overlay::Pad(PadDialog::Adjust));
    }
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
                let has_sheet = ledger.active().is_some();
                let words = match (has_sheet, photos::pad::is_shown(desk.viewpoint)) {
                    (true, _) => t!("prompt-none-yet"),
                    (false, false) => t!("prompt-no-sheet"),
                    (false, true) => t!("photos-first-tap"),
                };
                Text::new(words, Type::Small).show(ui);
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
