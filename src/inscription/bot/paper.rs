//! A Paper seat's bot. It has no sheets, so it makes up the numbers that a player would announce.

use super::{Bots, Policy};
use crate::inscription::score::Field;
use crate::inscription::table::council::{Ballot, VoteResult};
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Refusal, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};

impl Bots {
    pub(super) fn play_on_paper(&mut self, seat: Seat) -> Result<(), Refusal> {
        let view = self.view(Actor::Seat(seat));
        let (next, stage, strategy) = (
            view.next(),
            view.stage(),
            view.round().is_some_and(|round| !round.event.resources().is_empty()),
        );
        match next {
            Next::Fight => Side::ALL.into_iter().try_for_each(|side| {
                let strength = self.made_up(3 + 2 * usize::from(stage.number()));
                self.act(seat, SeatCommand::Strength(side, Some(strength)))
            }),
            Next::Count => {
                let ballot = Ballot {
                    votes: self.made_up(2 + usize::from(stage.number())),
                    side: self.pick(&[VoteResult::Pass, VoteResult::Fail]),
                    ..Ballot::default()
                };
                self.act(seat, SeatCommand::Ballot(ballot))
            }
            Next::Finish => self.score_on_paper(seat),
            _ if strategy => {
                if self.one_in(30) && self.view(Actor::Table).relics_left() > 0 {
                    self.act(seat, SeatCommand::DrawRelic)?;
                }
                self.stumble_on_goals(seat)
            }
            _ => Ok(()),
        }
    }

    /// A number below `bound`. The greedy bot keeps the better of two.
    pub(super) fn made_up(&mut self, bound: usize) -> u8 {
        let (first, second) = (self.chance.below(bound), self.chance.below(bound));
        (if self.policy == Policy::Greedy { first.max(second) } else { first }) as u8
    }

    /// Reaches goals by chance, more often as the game goes on.
    pub(super) fn stumble_on_goals(&mut self, seat: Seat) -> Result<(), Refusal> {
        for goal in Goal::ALL {
            let view = self.view(Actor::Seat(seat));
            let odds = [400, 80, 30, 14, 8][view.stage() as usize];
            if view.award(Some(seat), goal).is_none() && self.one_in(odds) {
                self.send(
                    Actor::Seat(seat),
                    Command::Declare { seat: Some(seat), goal, backdated: None },
                )?;
            }
        }
        Ok(())
    }

    fn score_on_paper(&mut self, seat: Seat) -> Result<(), Refusal> {
        let mecatol = self
            .view(Actor::Seat(seat))
            .award(Some(seat), Goal::Mecatol)
            .and_then(|award| award.vp)
            .unwrap_or(0);
        for field in Field::ALL {
            let value = match field {
                Field::Objective(_) => continue,
                Field::Sheet(Sheet::Navigation) => i16::from(self.made_up(20)) + mecatol,
                Field::Sheet(Sheet::Warfare) => i16::from(self.made_up(20)) - 6,
                Field::Sheet(_) => self.made_up(24).into(),
                Field::TradeGoods | Field::Votes => self.made_up(7).into(),
            };
            self.act(seat, SeatCommand::Score(field, Some(value)))?;
        }
        Ok(())
    }
}
