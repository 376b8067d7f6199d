//! What the table display shows of a game of Twilight Imperium.

use crate::imperium::Imperium;
use crate::imperium::table::timing;
use crate::journal::Journal;
use crate::scene::imperium::display::display;
use egui::{Rect, Ui};

/// `link` is what a phone opens to join, while phones are on.
pub fn paint(ui: &mut Ui, rect: Rect, journal: &Journal<Imperium>, link: Option<&str>, now: i64) {
    let (table, times) = (journal.state().table(), timing::times(journal, now));
    crate::ui::display::fill(ui, rect, link, |width| display(table, &times, width, link.is_some()));
}
