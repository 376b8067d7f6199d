//! Final scoring: subtotals, tie-breaks and the rank table.

use super::ledger::Asset;
use super::table::goals::Goal;
use super::{Difficulty, Fact, Game, Phase, Refusal, Sheet};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A box on the final score pad.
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

    pub fn range(self) -> RangeInclusive<i16> {
        match self {
            Field::Sheet(_) => -999..=999,
            _ => 0..=99,
        }
    }

    fn position(self) -> usize {
        Field::ALL.iter().position(|&field| field == self).unwrap_or(0)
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
    /// Shared places run 1, 1, 3.
    pub place: u8,
    pub winner: bool,
    pub rank: Option<Rank>,
}

impl Game {
    /// What the game itself knows of a field, whatever was typed over it.
    pub(super) fn worked_out(&self, seat: Seat, field: Field) -> Option<i16> {
        let goal = |goal: Goal| self.award(seat, goal).map_or(Some(0), |award| award.vp);
        let tally = self.ledger(seat).tally();
        match field {
            Field::Objective(sheet) => goal(Goal::Objective(sheet)),
            // Paper sheets are unknown until the final pad, where they start from what is counted.
            _ if !self.mirrors(seat) && self.phase != Phase::Scoring => None,
            Field::Sheet(sheet) if tally.is_pending(sheet) => None,
            Field::Sheet(Sheet::Navigation) => {
                Some(tally.vp(Sheet::Navigation).saturating_add(goal(Goal::Mecatol)?))
            }
            Field::Sheet(sheet) => Some(tally.vp(sheet)),
            Field::TradeGoods => tally.surely_held(Asset::TradeGood).map(i16::from),
            Field::Votes => tally.surely_held(Asset::Vote).map(i16::from),
        }
    }

    pub(super) fn score(&self, seat: Seat) -> Score {
        if let Some(standing) = self.result.get(seat.index()) {
            return standing.score;
        }
        let typed = &self.seats[seat.index()].typed;
        Score(
            Field::ALL
                .map(|field| typed.get(&field).copied().or_else(|| self.worked_out(seat, field))),
        )
    }

    pub(super) fn finish(&self) -> Result<Vec<Fact>, Refusal> {
        let mut scores = Vec::new();
        for seat in self.seat_ids() {
            let score = self.score(seat);
            if let Some(field) = Field::ALL.into_iter().find(|&field| score.get(field).is_none()) {
                return Err(Refusal::ScorePending(seat, field));
            }
            scores.push(score);
        }
        let merit = |score: &Score| (score.total(), score.get(Field::Votes));
        let difficulty = self.has_ai().then_some(self.setup.difficulty);
        let standing = |&score: &Score| {
            let total = score.total().unwrap_or(0);
            let place =
                1 + scores.iter().filter(|other| merit(other) > merit(&score)).count() as u8;
            let winner = place == 1
                && difficulty.is_none_or(|difficulty| total >= difficulty.points_to_win());
            Standing {
                score,
                place,
                winner,
                rank: difficulty.map(|difficulty| Rank::of(total, difficulty)),
            }
        };
        Ok(vec![Fact::Finished(scores.iter().map(standing).collect())])
    }
}
