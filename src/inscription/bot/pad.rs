//! A Pad seat's bot. It has no layout, so it makes up the assets that a player would circle.

use super::Bots;
use crate::inscription::ledger::{Asset, Item, Muster};
use crate::inscription::table::council::{Ballot, VoteResult};
use crate::inscription::table::flow::Next;
use crate::inscription::{Refusal, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};

impl Bots {
    pub(super) fn play_on_pad(&mut self, seat: Seat) -> Result<(), Refusal> {
        let view = self.view(Actor::Seat(seat));
        let Some(ledger) = view.ledger() else { return Ok(()) };
        let (stage, has_technology) = (view.stage(), ledger.war_technology_bonus() > 0);
        match view.next() {
            Next::Fight => Side::ALL.into_iter().try_for_each(|side| {
                let muster = Muster {
                    aloud: false,
                    nodes: Some(self.made_up(3 + 2 * usize::from(stage.number()))),
                    technology: has_technology && self.one_in(2),
                };
                self.act(seat, SeatCommand::Muster(side, muster))
            }),
            Next::Count => self.vote_from_stock(seat, 0),
            _ if !ledger.resources().is_empty() => self.mark_paper(seat),
            _ => Ok(()),
        }
    }

    pub(super) fn vote_from_stock(&mut self, seat: Seat, free: u8) -> Result<(), Refusal> {
        let held = self
            .view(Actor::Seat(seat))
            .ledger()
            .map_or(0, |ledger| ledger.tally().held(Asset::Vote));
        let ballot = Ballot {
            votes: self.made_up(usize::from(held) + 1) + free,
            free,
            side: self.pick(&[VoteResult::Pass, VoteResult::Fail]),
            secret: true,
        };
        self.act(seat, SeatCommand::Ballot(ballot))
    }

    fn mark_paper(&mut self, seat: Seat) -> Result<(), Refusal> {
        let active = self.view(Actor::Seat(seat)).ledger().and_then(|ledger| ledger.active());
        let sheet = active.or_else(|| self.pick(&Sheet::ALL)).unwrap_or(Sheet::Navigation);
        self.act(seat, SeatCommand::Activate(sheet))?;
        for _ in 0..self.made_up(4) {
            let item = match self.chance.below(16) {
                0..=2 => Some(Item::Claim(Asset::Vp(1 + self.made_up(3) as i8))),
                3..=6 => self.pick(&Asset::STOCK).map(Item::Claim),
                7..=11 => self.pick(&Asset::IMMEDIATE).map(Item::Claim),
                12..=14 => {
                    self.pick(&Asset::STOCK).filter(|&asset| asset != Asset::Vote).map(Item::Spend)
                }
                _ => self.pick(&[
                    Item::Technology(0),
                    Item::Technology(1),
                    Item::Claim(Asset::Relic),
                ]),
            };
            match item.map_or(Ok(()), |item| self.act(seat, SeatCommand::Book(sheet, item))) {
                // The bot reached for something that it does not have, or has already.
                Ok(())
                | Err(Refusal::NotHeld(_) | Refusal::AlreadyUnlocked | Refusal::RelicDeckEmpty) => {
                }
                Err(refusal) => return Err(refusal),
            }
        }
        self.stumble_on_goals(seat)
    }
}
