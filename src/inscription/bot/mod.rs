//! Bots that play whole games through the same commands as people.

mod pad;
mod paper;
pub mod par;
mod sheets;
mod worth;

use super::chance::{Chance, Stream};
use super::{Command, Depth, Game, GameBox, Phase, Refusal, SeatCommand, Setup, View};
use crate::journal::{Actor, Journal, Seat};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Takes what looks best now.
    Greedy,
    Random,
}

pub type Played = crate::journal::Played<Game>;

struct Bots {
    played: Played,
    chance: Chance,
    policy: Policy,
    /// The time that every entry is stamped with.
    at: i64,
}

/// Plays a game to its end. The app must deal and roll, and the box must lack no value.
pub fn play(
    setup: Setup,
    game_box: Arc<GameBox>,
    policy: Policy,
    at: i64,
) -> Result<Played, Refusal> {
    play_with(Chance::new(setup.seed, Stream::Bots), setup, game_box, policy, at)
}

/// `chance` makes the bots' choices, and changes nothing of the deal.
fn play_with(
    chance: Chance,
    setup: Setup,
    game_box: Arc<GameBox>,
    policy: Policy,
    at: i64,
) -> Result<Played, Refusal> {
    let played = Played { journal: Journal::new(setup)?, entries: Vec::new() };
    let mut bots = Bots { played, chance, policy, at };
    bots.send(Actor::Table, Command::Stock(game_box))?;
    while bots.view(Actor::Table).phase() != Phase::Finished {
        for seat in bots.view(Actor::Table).seats() {
            bots.take_turn(seat)?;
        }
        bots.send(Actor::Table, Command::Advance)?;
    }
    Ok(bots.played)
}

impl Bots {
    fn view(&self, viewer: Actor) -> View<'_> {
        self.played.journal.state().view(viewer)
    }

    fn send(&mut self, by: Actor, command: Command) -> Result<(), Refusal> {
        let entry = self.played.journal.submit(by, command, self.at)?;
        self.played.entries.extend(entry);
        Ok(())
    }

    fn act(&mut self, seat: Seat, command: SeatCommand) -> Result<(), Refusal> {
        self.send(Actor::Seat(seat), Command::Seat(seat, command))
    }

    /// Comes out true once in `odds` times.
    fn one_in(&mut self, odds: usize) -> bool {
        self.chance.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.chance.below(choices.len())).cloned()
    }

    fn take_turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        let view = self.view(Actor::Seat(seat));
        if view.phase() == Phase::Preparing {
            let choices = view.faction_choices(seat);
            if let Some(name) = self.pick(&choices) {
                self.act(seat, SeatCommand::Faction(name))?;
            }
        }
        match self.view(Actor::Table).player(seat).depth {
            Depth::Paper => self.play_on_paper(seat),
            Depth::Pad => self.play_on_pad(seat),
            Depth::Sheets => self.play_on_sheets(seat),
        }
    }
}
