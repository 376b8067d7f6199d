//! A seat's score pad: tap what is circled or spent on paper, and read what follows from it.

mod chart;
mod claims;
mod photo;
pub(super) mod step;
pub(super) mod stock;
pub(super) mod tiles;

use super::{Desk, rail};
use crate::inscription::Sheet;
use crate::inscription::ledger::LedgerView;
use crate::journal::Seat;
use crate::screens::inscription::pad::{Pad, ToMark, to_mark};
use crate::screens::inscription::{Dialog, Own, cards, entries, photos};

use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Text, layout};
use egui::{Ui, vec2};

pub(super) const WIDTH: f32 = 1248.0;
const ENTRY_WIDTH: f32 = 486.0;
const LEAST_HEIGHT: f32 = 400.0;
/// An entry in the list of the latest, with the gap under it.
const ENTRY_HEIGHT: f32 = 51.0;
const PROMPT_HEIGHT: f32 = 58.0;
const SEAM: f32 = GAP / 2.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, own: Own) {
    let Some(pad) = Pad::of(own.viewpoint, own.seat) else { return };
    let (_, area) = ui.allocate_space(vec2(WIDTH, ui.available_height().max(LEAST_HEIGHT)));
    let (left, rest) = area.split_left_right_at_x(area.left() + rail::WIDTH);
    let rest = rest.with_min_x(rest.left() + 1.5 * GAP);
    let (middle, right) = rest.split_left_right_at_x(rest.left() + ENTRY_WIDTH);
    let sheets = |ui: &mut Ui, desk: &mut Desk| {
        let width = layout::share(ui, Sheet::ALL.len());
        for sheet in Sheet::ALL {
            rail::sheet_tile(ui, desk, &entries::subtotal(own, sheet), sheet, width);
        }
    };
    let photo = photos::pad::show(desk.viewpoint);
    // The AI's tracks change with every roll and the chart seldom does, so they get the wider place.
    let has_wide_tracks = photo.is_none() && desk.view.ai_tracks().is_some();
    let tracks_or_chart = |ui: &mut Ui, desk: &mut Desk, is_tracks: bool| {
        if is_tracks { super::ai_tracks::show(ui, desk) } else { chart::show(ui, desk, own.ledger) }
    };
    let last = |ui: &mut Ui, desk: &mut Desk| tracks_or_chart(ui, desk, !has_wide_tracks);
    rail::show(ui, desk, own, left, sheets, last, |ui, desk| _ = tools(ui, desk, own));
    if let Some(shown) = photo {
        return photo::show(ui, desk, &pad, &shown, rest);
    }
    layout::column(ui, "pad assets", middle, |ui| {
        claims::show(ui, desk, &pad);
        stock::show(ui, desk, &pad, 1);
        desk.hand(ui, own.ledger.active());
        let rows = ((middle.bottom() - ui.cursor().top()) / ENTRY_HEIGHT) as usize;
        desk.nodes(ui, &Vec::from_iter(entries::newest_first(own).take(rows)));
    });
    layout::column(ui, "pad step", right.with_min_x(right.left() + 1.5 * GAP), |ui| {
        step::show(ui, desk, &pad);
        unentered_dice(ui, desk);
        prompts(ui, desk, own.ledger);
        tracks_or_chart(ui, desk, has_wide_tracks);
    });
}

/// The seat whose pad was in use in the last pass, and how many relics it had.
#[derive(Default)]
pub(super) struct RelicCount(Option<(Seat, usize)>);

impl RelicCount {
    /// Opens a seat's hand when it has drawn a relic, unless it has that on screen or on its phone.
    pub(super) fn follow(&mut self, desk: &mut Desk) {
        let count = |seat: Seat| (seat, desk.view_of(seat).relics(seat).len());
        let in_use = match desk.viewpoint.state.dialog {
            Some(Dialog::RelicNames(seat)) => Some(seat),
            _ => desk.offers.seat(),
        };
        let before = std::mem::replace(&mut self.0, in_use.map(count));
        let Some((seat, relics)) = before else { return };
        let is_on_screen = desk.view.seat_count() == 1 && desk.view.sheets().is_some();
        let has_phone = desk.offers.attendance.has_phone(seat);
        if count(seat) == (seat, relics + 1) && !is_on_screen && !has_phone {
            desk.open_dialog(cards::hand_dialog(desk.viewpoint, seat));
        }
    }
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

/// The buttons for a seat's entries, its relics and its adjustments, which share a row. Returns
/// whether one was pressed.
pub(super) fn tools(ui: &mut Ui, desk: &mut Desk, own: Own) -> bool {
    let tools = entries::tools(own);
    desk.grid(ui, &tools, tools.len(), Type::Caption)
}

fn prompts(ui: &mut Ui, desk: &Desk, ledger: LedgerView) {
    let colours = palette(ui);
    let lines = to_mark(desk.viewpoint, ledger);
    let has_work = lines.iter().any(|line| matches!(line, ToMark::Mark(_)));
    let entries = lines.iter().filter(|line| matches!(line, ToMark::Entry(_))).count();
    let style = if entries == 1 { Type::Strong } else { Type::Small };
    layout::panel(ui, has_work.then_some(colours.gold), |ui| {
        // The chart under it stays where it is.
        ui.set_min_height(PROMPT_HEIGHT);
        ui.spacing_mut().item_spacing.y = SEAM / 2.0;
        for line in lines {
            let text = match line {
                ToMark::Entry(words) => Text::new(words, Type::Caption),
                ToMark::Mark(words) => Text::new(words, style).colour(colours.text),
                ToMark::Nothing(words) => Text::new(words, Type::Small),
            };
            text.show(ui);
        }
    });
}
