//! What objectives and commanders need, in words.

use crate::imperium::Table;
use crate::imperium::catalog::catalog;
use crate::imperium::needs::{Measure, Need};
use crate::imperium::table::payment::Price;
use crate::imperium::table::points::Source;
use crate::journal::Seat;
use crate::text::{Words, list, t};

impl Words for Need {
    fn words(&self) -> String {
        match *self {
            Need::Spend { resources, influence, goods, tokens } => {
                let price = Price {
                    resources: resources.into(),
                    influence: influence.into(),
                    goods,
                    tokens,
                };
                t!("ti-need-spend", what = super::payment::price(price))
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

/// Who has scored a public objective, and how far those are who have any of what it needs.
pub fn standing(table: &Table, index: u8) -> String {
    let source = Source::Public(index);
    let (scorers, others): (Vec<Seat>, Vec<Seat>) =
        table.seats().partition(|&seat| table.has(seat, &source));
    let scored = (!scorers.is_empty()).then(|| {
        t!("ti-scored-by", names = list(scorers.iter().map(|&seat| super::name(table, seat))))
    });
    let part = |seat: Seat| {
        let (had, wanted) = table.progress(seat, table.need(&source)?)?;
        (had > 0).then(|| format!("{} {had}/{wanted}", super::name(table, seat)))
    };
    Vec::from_iter(scored.into_iter().chain(others.into_iter().filter_map(part))).join(" · ")
}
