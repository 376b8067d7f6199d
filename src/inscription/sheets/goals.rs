//! The goals that a seat's sheets meet, which the app declares for it.

use super::Mark;
use crate::inscription::effects::Count;
use crate::inscription::ledger::Asset;
use crate::inscription::table::goals::{Claim, Goal};
use crate::inscription::{Fact, Game, Phase, Sheet, View};
use crate::journal::{Actor, Seat};

impl Game {
    /// Whether a seat's sheets meet a goal. It is `None` if the app cannot tell: the sheets are on
    /// paper, or the box lacks the condition.
    pub(in crate::inscription) fn meets(&self, seat: Seat, goal: Goal) -> Option<bool> {
        let turn = self.marks_sheets(seat).then(|| self.turn(seat))?;
        let Goal::Objective(sheet) = goal else {
            let board = turn.board(Sheet::Navigation)?;
            let mut cells = board.layout.iter();
            let (mecatol, _) = cells.find(|(_, cell)| cell.asset == Some(Asset::Mecatol))?;
            return Some(board.mark(mecatol) == Mark::Circled);
        };
        let card = self.game_box.objective(self.objectives[sheet as usize].as_ref()?)?;
        Some(turn.holds(card.condition.as_ref()?, None))
    }

    /// Declares the objectives that seats at Sheets depth have met. It is called as a step closes.
    pub(in crate::inscription) fn met_objectives(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        if !matches!(self.phase, Phase::Playing | Phase::LastCall) {
            return facts;
        }
        for seat in self.seat_ids() {
            for goal in Sheet::ALL.map(Goal::Objective) {
                if !self.has_claimed(Some(seat), goal) && self.meets(seat, goal) == Some(true) {
                    let claim = Claim { seat: Some(seat), goal, at: self.now(), private: false };
                    facts.push(Fact::Declared(claim));
                }
            }
        }
        facts
    }
}

impl View<'_> {
    /// Whether that seat's sheets meet a goal, if the app can tell and the viewer may know.
    pub fn meets(&self, seat: Seat, goal: Goal) -> Option<bool> {
        self.ledger_of(seat).and_then(|_| self.game.meets(seat, goal))
    }

    /// How many of these the viewer has. A pad knows only what is in its ledger.
    pub fn count(&self, count: Count) -> Option<usize> {
        let Actor::Seat(seat) = self.viewer else { return None };
        let is_booked = matches!(
            count,
            Count::Claimed(_)
                | Count::Held(_)
                | Count::Filled(_)
                | Count::Technologies
                | Count::WarsWon
        );
        let is_known = self.game.marks_sheets(seat) || (is_booked && self.mirrors(seat));
        is_known.then(|| self.game.turn(seat).count(count, None))
    }
}
