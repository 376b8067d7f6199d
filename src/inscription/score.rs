//! Final scoring: subtotals, tie-breaks and the rank table.

use super::score_pad::Part;
use super::{Difficulty, Fact, Game, Refusal, Sheet};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

/// One number of a player's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Field {
    Sheet(Sheet),
    Objective(Sheet),
    /// Unspent trade goods.
    TradeGoods,
    /// Unspent votes.
    Votes,
}

impl Field {
    /// In the order in which a player reads them off their sheets.
    pub const ALL: [Field; 10] = [
        Field::Sheet(Sheet::Navigation),
        Field::Objective(Sheet::Navigation),
        Field::Sheet(Sheet::Expansion),
        Field::Objective(Sheet::Expansion),
        Field::Sheet(Sheet::Industry),
        Field::Objective(Sheet::Industry),
        Field::TradeGoods,
        Field::Votes,
        Field::Sheet(Sheet::Warfare),
        Field::Objective(Sheet::Warfare),
    ];

    fn position(self) -> usize {
        Field::ALL.iter().position(|&field| field == self).unwrap_or(0)
    }
}

impl From<Field> for Part {
    fn from(field: Field) -> Part {
        match field {
            Field::Sheet(sheet) => Part::List(sheet),
            Field::Objective(sheet) => Part::Objective(sheet),
            Field::TradeGoods => Part::TradeGoods,
            Field::Votes => Part::Votes,
        }
    }
}

/// One player's column of the score pad. `None` is a value that is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Score([Option<i16>; 10]);

impl Score {
    pub fn get(&self, field: Field) -> Option<i16> {
        self.0[field.position()]
    }

    /// One point for every two unspent trade goods.
    pub fn trade_bonus(&self) -> Option<i32> {
        self.get(Field::TradeGoods).map(|goods| i32::from(goods) / 2)
    }

    pub fn subtotal(&self, sheet: Sheet) -> Option<i32> {
        let bonus = if sheet == Sheet::Industry { self.trade_bonus()? } else { 0 };
        Some(
            i32::from(self.get(Field::Sheet(sheet))?)
                + i32::from(self.get(Field::Objective(sheet))?)
                + bonus,
        )
    }

    pub fn total(&self) -> Option<i32> {
        Sheet::ALL.into_iter().map(|sheet| self.subtotal(sheet)).sum()
    }
}

/// The titles of the solo and two-player rank table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    LostInTheDarkYears,
    FootnoteInGalacticHistory,
    FledglingDomain,
    GalacticPower,
    AscendantAuthority,
    SurpassedTheLazax,
}

impl Rank {
    /// Each title with the points at which it starts.
    pub const TABLE: [(Rank, i32); 6] = [
        (Rank::LostInTheDarkYears, 0),
        (Rank::FootnoteInGalacticHistory, 40),
        (Rank::FledglingDomain, 60),
        (Rank::GalacticPower, 80),
        (Rank::AscendantAuthority, 100),
        (Rank::SurpassedTheLazax, 120),
    ];

    pub fn of(total: i32, difficulty: Difficulty) -> Rank {
        let earned = Rank::TABLE
            .iter()
            .rev()
            .find(|(_, from)| total >= *from)
            .map_or(Rank::LostInTheDarkYears, |&(rank, _)| rank);
        earned.min(difficulty.best_rank())
    }

    /// The next title that can be earned from that total, with the points at which it starts.
    pub fn after(total: i32, difficulty: Difficulty) -> Option<(Rank, i32)> {
        Rank::TABLE.into_iter().find(|&(rank, from)| from > total && rank <= difficulty.best_rank())
    }

    /// The title in the English rulebook.
    pub fn title(self) -> &'static str {
        [
            "Lost in the Dark Years",
            "Footnote in Galactic History",
            "Fledgling Domain",
            "Galactic Power",
            "Ascendant Authority",
            "Surpassed the Lazax",
        ][self as usize]
    }
}

impl Difficulty {
    pub fn points_to_win(self) -> i32 {
        [40, 60, 80][self as usize]
    }

    pub fn best_rank(self) -> Rank {
        [Rank::GalacticPower, Rank::AscendantAuthority, Rank::SurpassedTheLazax][self as usize]
    }
}

/// A player's final result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub score: Score,
    /// The total of a player who entered that alone, and not their sheets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bare_total: Option<i32>,
    /// Shared places run 1, 1, 3.
    pub place: u8,
    pub winner: bool,
    pub rank: Option<Rank>,
    /// The player left early, and nobody completed their score. They come after all the others.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unscored: bool,
}

/// A score that a player measures theirs against: par, or their own best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreToBeat {
    pub total: i32,
    /// Each sheet's points, unless only the total is known.
    pub sheets: Option<[i32; 4]>,
}

impl Standing {
    /// Each sheet's points, unless only the total is known.
    pub fn subtotals(&self) -> Option<[i32; 4]> {
        self.score.total().map(|_| Sheet::ALL.map(|sheet| self.score.subtotal(sheet).unwrap_or(0)))
    }

    pub fn total(&self) -> i32 {
        self.score.total().or(self.bare_total).unwrap_or(0)
    }
}

impl Game {
    pub(super) fn score(&self, seat: Seat) -> Score {
        if let Some(standing) = self.result.get(seat.index()) {
            return standing.score;
        }
        let value = |field: Field| match field {
            Field::Sheet(sheet) => self.sheet_vp(seat, sheet),
            _ => self.part(seat, field.into()),
        };
        Score(Field::ALL.map(|field| value(field).ok()))
    }

    pub(super) fn finish(&self) -> Result<Vec<Fact>, Refusal> {
        let mut open = Vec::from_iter(self.seat_ids().filter(|&seat| !self.is_complete(seat)));
        let unscored = Vec::from_iter(open.extract_if(.., |seat| self.is_absent(*seat)));
        if !open.is_empty() {
            return Err(Refusal::ScoresOpen(open));
        }
        let merit = |seat: Seat| {
            let total = self
                .final_total(seat)
                .unwrap_or_else(|_| self.view(Actor::Table).total(seat).known);
            (!unscored.contains(&seat), total, self.part(seat, Part::Votes).ok())
        };
        let merits = Vec::from_iter(self.seat_ids().map(merit));
        let difficulty = self.has_ai().then_some(self.setup.difficulty);
        let standing = |seat: Seat| {
            let merit @ (is_scored, total, _) = merits[seat.index()];
            let score = self.score(seat);
            let place = 1 + merits.iter().filter(|&&other| other > merit).count() as u8;
            let is_enough = difficulty.is_none_or(|difficulty| total >= difficulty.points_to_win());
            Standing {
                score,
                bare_total: score.total().is_none().then_some(total),
                place,
                winner: place == 1 && is_enough,
                rank: difficulty.map(|difficulty| Rank::of(total, difficulty)),
                is_unscored: !is_scored,
            }
        };
        Ok(vec![Fact::Finished(self.seat_ids().map(standing).collect())])
    }
}
