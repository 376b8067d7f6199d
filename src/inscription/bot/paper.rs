//! A Paper seat's bot. It has no sheets, so it makes up the numbers that a player would announce.

use super::{Bots, Policy};
use crate::inscription::score::Field;
use crate::inscription::score_pad::Part;
use crate::inscription::table::council::{Ballot, VoteResult};
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Refusal, SeatCommand, Sheet, Side, Stage};
use crate::journal::{Actor, Seat};

// A made-up number is below its bound. The bounds of strength and votes grow with the stage.
const STRENGTH_BOUND: usize = 3;
const STRENGTH_PER_STAGE: usize = 2;
const VOTES_BOUND: usize = 2;
const NAVIGATION_OR_WARFARE_VP_BOUND: usize = 20;
const OTHER_SHEET_VP_BOUND: usize = 24;
const UNSPENT_BOUND: usize = 7;
/// The VP that lost wars take off the Warfare sheet.
const WAR_PENALTIES: i16 = 6;
/// The bot draws a relic in one of this many strategy steps.
const RELIC_ODDS: usize = 30;
/// In each stage, the bot reaches a goal in one of this many strategy steps.
const GOAL_ODDS: [usize; 5] = [400, 80, 30, 14, 8];

impl Bots {
    pub(super) fn play_on_paper(&mut self, seat: Seat) -> Result<(), Refusal> {
        let view = self.view(Actor::Seat(seat));
        let stage = view.stage();
        match view.next() {
            Next::Fight => {
                for side in Side::ALL {
                    let strength = self.made_up_strength(stage);
                    self.act(seat, SeatCommand::Strength(side, Some(strength)))?;
                }
                Ok(())
            }
            Next::Count => {
                let votes = self.made_up(VOTES_BOUND + usize::from(stage.number()));
                let side = self.pick(&[VoteResult::Pass, VoteResult::Fail]);
                self.act(seat, SeatCommand::Ballot(Ballot { votes, side, ..Ballot::default() }))
            }
            Next::Finish => self.score_on_paper(seat),
            _ if view.is_strategy_round() => {
                if self.one_in(RELIC_ODDS) && self.view(Actor::Table).relics_left() > 0 {
                    self.act(seat, SeatCommand::DrawRelic)?;
                }
                self.declare_random_goals(seat)
            }
            _ => Ok(()),
        }
    }

    /// Draws a number below `bound`. The greedy bot keeps the greater of two.
    pub(super) fn made_up(&mut self, bound: usize) -> u8 {
        let (first, second) = (self.chance.below(bound), self.chance.below(bound));
        (if self.policy == Policy::Greedy { first.max(second) } else { first }) as u8
    }

    pub(super) fn made_up_strength(&mut self, stage: Stage) -> u8 {
        self.made_up(STRENGTH_BOUND + STRENGTH_PER_STAGE * usize::from(stage.number()))
    }

    /// Reaches goals by chance, more often as the game goes on.
    pub(super) fn declare_random_goals(&mut self, seat: Seat) -> Result<(), Refusal> {
        for goal in Goal::ALL {
            let view = self.view(Actor::Seat(seat));
            let odds = GOAL_ODDS[view.stage() as usize];
            if view.award(Some(seat), goal).is_none() && self.one_in(odds) {
                let declare = Command::Declare { seat: Some(seat), goal, backdated: None };
                self.send(Actor::Seat(seat), declare)?;
            }
        }
        Ok(())
    }

    fn score_on_paper(&mut self, seat: Seat) -> Result<(), Refusal> {
        let award = self.view(Actor::Seat(seat)).award(Some(seat), Goal::Mecatol);
        let mecatol = award.and_then(|award| award.vp).unwrap_or(0);
        for field in Field::ALL {
            let value = match field {
                Field::Objective(_) => continue,
                Field::Sheet(Sheet::Navigation) => {
                    i16::from(self.made_up(NAVIGATION_OR_WARFARE_VP_BOUND)) + mecatol
                }
                Field::Sheet(Sheet::Warfare) => {
                    i16::from(self.made_up(NAVIGATION_OR_WARFARE_VP_BOUND)) - WAR_PENALTIES
                }
                Field::Sheet(_) => self.made_up(OTHER_SHEET_VP_BOUND).into(),
                Field::TradeGoods | Field::Votes => self.made_up(UNSPENT_BOUND).into(),
            };
            self.act(seat, SeatCommand::Enter(field.into(), value.to_string()))?;
        }
        // A made-up list has what is written on its sheet, and neither the objective nor the trade goods.
        for sheet in Sheet::ALL {
            while let Some(pad) = self.view(Actor::Table).score_pad(seat)
                && let parts @ [first, ..] = &pad.doubted(sheet)[..]
            {
                let is_written = !matches!(first, Part::Objective(_) | Part::TradeGoods);
                self.act(seat, SeatCommand::Includes(parts.to_vec(), Some(is_written)))?;
            }
        }
        self.act(seat, SeatCommand::Complete(true))
    }
}
