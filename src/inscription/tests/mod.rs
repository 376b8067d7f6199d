//! Rule tests. They read like the rulebook's examples, and share one table to play them on.

mod ai;
mod challenge;
mod council;
mod deck;
mod goals;
mod guide;
mod house;
mod pad;
mod properties;
pub mod random;
mod scoring;
mod sheets;
mod undo;
mod war;

use super::ledger::Item;
use super::table::council::{Ballot, VoteResult};
use super::table::dice::Dice;
use super::table::events::Event;
use super::table::flow::Next;
use super::table::goals::Goal;
use super::*;
use crate::formats::boxes;
use crate::journal::{Actor, Journal, Seat};
use std::sync::Arc;

fn declaration(seat: u8, goal: Goal) -> Command {
    Command::Declare { seat: Some(Seat(seat)), goal, backdated: None }
}

/// A ballot for Pass, of which `free` votes are not taken from stock.
fn pass(votes: u8, free: u8, secret: bool) -> SeatCommand {
    SeatCommand::Ballot(Ballot { side: Some(VoteResult::Pass), votes, free, secret })
}

pub struct Table {
    pub journal: Journal<Game>,
}

impl Table {
    pub fn with(setup: Setup, game_box: Arc<GameBox>) -> Table {
        let mut table = Table { journal: Journal::new(setup).unwrap() };
        table.speaker(Command::Stock(game_box));
        table
    }

    /// A table with the printed game, whose cards and dice the test chooses.
    pub fn physical(players: usize) -> Table {
        Table::physical_with(players, boxes::published(), |_| {})
    }

    pub fn physical_with(
        players: usize,
        game_box: Arc<GameBox>,
        adjust: impl FnOnce(&mut Setup),
    ) -> Table {
        let mut setup =
            Setup { events: Dealer::Table, dice: Dealer::Table, ..Setup::for_players(players, 1) };
        adjust(&mut setup);
        let mut table = Table::with(setup, game_box);
        if players == 2 {
            table.speaker(Command::Die(Resource::Material));
        }
        table
    }

    /// A table at which the app deals and rolls everything, from the house box.
    pub fn dealt(players: usize, seed: u64) -> Table {
        let setup = Setup { cards: Dealer::App, ..Setup::for_players(players, seed) };
        Table::with(setup, boxes::house())
    }

    pub fn view(&self) -> View<'_> {
        self.journal.state().view(Actor::Table)
    }

    pub fn view_of(&self, seat: u8) -> View<'_> {
        self.journal.state().view(Actor::Seat(Seat(seat)))
    }

    pub fn attempt(&mut self, by: Actor, command: Command) -> Result<(), Refusal> {
        self.journal.submit(by, command, 0).map(drop)
    }

    #[track_caller]
    pub fn speaker(&mut self, command: Command) -> &mut Self {
        self.attempt(Actor::Table, command).unwrap();
        self
    }

    #[track_caller]
    pub fn refused(&mut self, command: Command) -> Refusal {
        self.attempt(Actor::Table, command).unwrap_err()
    }

    /// The Speaker enters something for a seat.
    #[track_caller]
    pub fn enter(&mut self, seat: u8, command: SeatCommand) -> &mut Self {
        self.speaker(Command::Seat(Seat(seat), command))
    }

    pub fn try_as(&mut self, seat: u8, command: SeatCommand) -> Result<(), Refusal> {
        self.attempt(Actor::Seat(Seat(seat)), Command::Seat(Seat(seat), command))
    }

    /// A player acts for themselves.
    #[track_caller]
    pub fn act(&mut self, seat: u8, command: SeatCommand) -> &mut Self {
        self.try_as(seat, command).unwrap();
        self
    }

    #[track_caller]
    pub fn advance(&mut self) -> &mut Self {
        self.speaker(Command::Advance)
    }

    /// Flips a card, after rolling for a strategy round that is still in its first step.
    #[track_caller]
    pub fn flip(&mut self, event: Event) -> &mut Self {
        if self.view().next() == Next::Roll {
            self.advance();
        }
        self.speaker(Command::Flip(event))
    }

    #[track_caller]
    pub fn declare(&mut self, seat: u8, goal: Goal) -> &mut Self {
        self.speaker(declaration(seat, goal))
    }

    /// The first seat books something in its ledger.
    #[track_caller]
    fn book(&mut self, sheet: Sheet, item: Item) -> &mut Self {
        self.act(0, SeatCommand::Book(sheet, item))
    }

    #[track_caller]
    fn dice(&mut self, black: Option<[Resource; 3]>, focus: [u8; 3]) -> &mut Self {
        self.speaker(Command::Dice(Dice { black, focus: Some(focus) }))
    }

    /// Why the first seat may not do that.
    #[track_caller]
    fn denied(&mut self, command: SeatCommand) -> Refusal {
        self.try_as(0, command).unwrap_err()
    }

    /// Enters each seat's left and right strength, and fights.
    #[track_caller]
    pub fn fight(&mut self, strengths: &[[u8; 2]]) -> &mut Self {
        for (seat, pair) in (0..).zip(strengths) {
            for (side, &strength) in Side::ALL.into_iter().zip(pair) {
                self.enter(seat, SeatCommand::Strength(side, Some(strength)));
            }
        }
        self.advance()
    }

    pub fn report(&self) -> serde_json::Value {
        report::report(&self.view())
    }
}
