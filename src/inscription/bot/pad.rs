//! A Pad seat's bot. It has no layout, so it makes up the assets that a player would circle.

use super::Bots;
use crate::inscription::ledger::{Asset, Item, Muster};
use crate::inscription::table::council::{Ballot, VoteResult};
use crate::inscription::table::flow::Next;
use crate::inscription::{Refusal, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};

/// The bot books fewer entries than this in one step.
const ENTRY_BOUND: usize = 4;
/// The most VP that it claims at once.
const MAX_VP: usize = 3;

/// How many of `ALL_SHARES` entries are of each kind. The rest are technologies and relics.
const VP_SHARE: usize = 3;
const STOCK_SHARE: usize = 4;
const IMMEDIATE_SHARE: usize = 5;
const SPEND_SHARE: usize = 3;
const ALL_SHARES: usize = 16;

impl Bots {
    pub(super) fn play_on_pad(&mut self, seat: Seat) -> Result<(), Refusal> {
        let view = self.view(Actor::Seat(seat));
        let Some(ledger) = view.ledger() else { return Ok(()) };
        let stage = view.stage();
        let has_technology = ledger.war_technology_bonus() > 0;
        match view.next() {
            Next::Fight => {
                for side in Side::ALL {
                    let nodes = Some(self.made_up_strength(stage));
                    let technology = has_technology && self.one_in(2);
                    let muster = Muster { aloud: false, nodes, technology };
                    self.act(seat, SeatCommand::Muster(side, muster))?;
                }
                Ok(())
            }
            Next::Count => self.vote_from_stock(seat, 0),
            Next::Finish => self.act(seat, SeatCommand::Complete(true)),
            _ if !ledger.resources().is_empty() => self.book_random_entries(seat),
            _ => Ok(()),
        }
    }

    pub(super) fn vote_from_stock(&mut self, seat: Seat, free: u8) -> Result<(), Refusal> {
        let ledger = self.view(Actor::Seat(seat)).ledger();
        let held = ledger.map_or(0, |ledger| ledger.tally().held(Asset::Vote));
        let ballot = Ballot {
            votes: self.made_up(usize::from(held) + 1) + free,
            free,
            side: self.pick(&[VoteResult::Pass, VoteResult::Fail]),
            secret: true,
        };
        self.act(seat, SeatCommand::Ballot(ballot))
    }

    fn book_random_entries(&mut self, seat: Seat) -> Result<(), Refusal> {
        let active = self.view(Actor::Seat(seat)).ledger().and_then(|ledger| ledger.active());
        let sheet = active.or_else(|| self.pick(&Sheet::ALL)).unwrap_or(Sheet::Navigation);
        self.act(seat, SeatCommand::Activate(sheet))?;
        for _ in 0..self.made_up(ENTRY_BOUND) {
            let Some(item) = self.made_up_item() else { continue };
            match self.act(seat, SeatCommand::Book(sheet, item)) {
                // The bot reached for something that it does not have, or has already.
                Err(Refusal::NotHeld(_) | Refusal::AlreadyUnlocked | Refusal::RelicDeckEmpty) => {}
                booked => booked?,
            }
        }
        self.declare_random_goals(seat)
    }

    fn made_up_item(&mut self) -> Option<Item> {
        let roll = self.chance.below(ALL_SHARES);
        if roll < VP_SHARE {
            Some(Item::Claim(Asset::Vp(1 + self.made_up(MAX_VP) as i8)))
        } else if roll < VP_SHARE + STOCK_SHARE {
            self.pick(&Asset::STOCK).map(Item::Claim)
        } else if roll < VP_SHARE + STOCK_SHARE + IMMEDIATE_SHARE {
            self.pick(&Asset::IMMEDIATE).map(Item::Claim)
        } else if roll < VP_SHARE + STOCK_SHARE + IMMEDIATE_SHARE + SPEND_SHARE {
            self.pick(&Asset::STOCK).filter(|&asset| asset != Asset::Vote).map(Item::Spend)
        } else {
            self.pick(&[Item::Technology(0), Item::Technology(1), Item::Claim(Asset::Relic)])
        }
    }
}
