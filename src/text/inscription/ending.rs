//! The order in which a result is revealed, and what there is to say about it.

use super::player_name;
use crate::inscription::score::{Field, ScoreToBeat};
use crate::inscription::{Sheet, View};
use crate::journal::Seat;
use crate::text::{list, number, t};

/// How long one beat of the reveal lasts. `assets/phone/page.css` has the same length.
pub const BEAT_SECONDS: f64 = 1.2;

/// At which beat each part of a result shows: the sheets in turn, and then the places from the last.
pub struct Beats {
    /// How many beats the sheets take. It is 0 if every score is a bare total.
    sheets: u8,
    /// The places that somebody has, the last first.
    places: Vec<u8>,
}

impl Beats {
    pub fn of(view: &View) -> Beats {
        let mut places = Vec::from_iter(view.result().iter().map(|standing| standing.place));
        places.sort_by(|a, b| b.cmp(a));
        places.dedup();
        let has_sheets = view.result().iter().any(|standing| standing.bare_total.is_none());
        Beats { sheets: if has_sheets { Sheet::ALL.len() as u8 } else { 0 }, places }
    }

    pub fn of_sheet(&self, sheet: Sheet) -> u8 {
        (sheet as u8 + 1).min(self.sheets)
    }

    pub fn of_place(&self, place: u8) -> u8 {
        self.sheets + self.places.iter().filter(|&&other| other >= place).count() as u8
    }

    /// The last beat, which shows the first place and the verdict.
    pub fn last(&self) -> u8 {
        self.sheets + self.places.len() as u8
    }
}

/// How each tie was decided, who has beaten their best, and how near par the best score came.
pub fn remarks(view: &View) -> Vec<String> {
    let standing = |seat: Seat| view.result()[seat.index()];
    let mut seats = Vec::from_iter(
        view.seats().take(view.result().len()).filter(|&seat| !standing(seat).is_unscored),
    );
    seats.sort_by_key(|&seat| standing(seat).place);
    let mut lines = Vec::new();
    for tied in seats
        .chunk_by(|&a, &b| standing(a).total() == standing(b).total())
        .filter(|tied| tied.len() > 1)
    {
        let votes = |&seat: &Seat| {
            format!(
                "{} {}",
                player_name(view, seat),
                number(standing(seat).score.get(Field::Votes))
            )
        };
        lines.push(t!(
            "result-tie",
            names = list(tied.iter().map(|&seat| player_name(view, seat))),
            total = number(Some(standing(tied[0]).total())),
            votes = Vec::from_iter(tied.iter().map(votes)).join(", ")
        ));
    }
    for seat in seats {
        if let Some(best) = view.player(seat).best
            && best.total < standing(seat).total()
        {
            lines.push(t!(
                "result-best",
                name = player_name(view, seat),
                before = number(Some(best.total))
            ));
        }
    }
    if let Some((par, best)) =
        view.par().zip(view.result().iter().map(|standing| standing.total()).max())
    {
        let (way, gap) = ((best - par.total).signum() + 1, best.abs_diff(par.total));
        lines.push(t!("result-par", way = way, gap = gap, par = par.total));
    }
    lines
}

/// Par, and a solo player's best before this game, each with its name.
pub fn scores_to_beat(view: &View) -> Vec<(String, ScoreToBeat)> {
    let best = view.player(Seat(0)).best.filter(|_| view.seat_count() == 1);
    let par = view.par().map(|par| (t!("par"), par));
    par.into_iter().chain(best.map(|best| (t!("result-your-best"), best))).collect()
}
