//! What objectives and commanders need, in words.

use crate::imperium::Table;
use crate::imperium::catalog::catalog;
use crate::imperium::needs::{Measure, Need};
use crate::imperium::table::points::Source;
use crate::journal::Seat;
use crate::text::{Words, list, t};

impl Words for Need {
    fn words(&self) -> String {
        match *self {
            Need::Spend { resources, influence, goods, tokens } => {
                let counts = (0..).zip([resources, influence, goods, tokens]);
                let spent = counts.filter(|(_, count)| *count > 0);
                let parts = spent.map(|(kind, count)| t!("ti-spent", kind = kind, n = count));
                t!("ti-need-spend", what = list(parts))
            }
            Need::Counted(Measure::PlanetsWith(kind), count) => {
                t!("ti-need-trait", n = count, kind = kind.words())
            }
            Need::Counted(measure, count) => {
                t!("ti-need-counted", what = format!("{measure:?}"), n = count)
            }
            Need::Told(ref key, count) => t!("ti-need-told", what = key.as_str(), n = count),
        }
    }
}

/// "3/4", where the table tracks it.
pub fn progress(table: &Table, seat: Seat, need: &Need) -> Option<String> {
    table.progress(seat, need).map(|(had, wanted)| format!("{had}/{wanted}"))
}

pub fn of(table: &Table, seat: Seat, need: &Need) -> String {
    match progress(table, seat, need) {
        Some(progress) => format!("{} ({progress})", need.words()),
        None => need.words(),
    }
}

/// What an objective needs, and how far a seat is. A secret one's words start with its phase.
pub fn with_progress(table: &Table, seat: Seat, source: &Source) -> Option<String> {
    let words = of(table, seat, table.need(source)?);
    Some(match source {
        Source::Secret(name) => format!("{}: {words}", catalog().objective(name)?.phase.words()),
        _ => words,
    })
}

/// Who has scored a public objective, and how far the others are.
pub fn standing(table: &Table, index: u8) -> String {
    let source = Source::Public(index);
    let part = |seat: Seat| {
        let state = if table.has(seat, &source) {
            t!("ti-scored")
        } else {
            progress(table, seat, table.need(&source)?)?
        };
        Some(format!("{} {state}", super::name(table, seat)))
    };
    Vec::from_iter(table.seats().filter_map(part)).join(" · ")
}
