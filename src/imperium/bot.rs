//! Bots that play whole games with made-up picks, votes and scoring, through the same commands as people.

use super::factions::Faction;
use super::table::agenda::Ballot;
use super::table::points::Source;
use super::table::{Action, IMPERIAL, Next, POLITICS};
use super::{Command, Imperium, Refusal, Setup, Stream, Table};
use crate::journal::{Actor, Chance, Journal, Played, Seat};

struct Bots {
    played: Played<Imperium>,
    chance: Chance,
    at: i64,
}

/// Plays a whole game, and deals its factions and its Speaker. Every entry is stamped `at`.
pub fn play(
    players: usize,
    prophecy: bool,
    seed: u64,
    at: i64,
) -> Result<Played<Imperium>, Refusal> {
    let mut chance = Chance::new(seed, Stream::Bots);
    let speaker = Seat(chance.below(players) as u8);
    let mut setup =
        Setup { prophecy, app_deals: true, speaker, ..Setup::for_players(players, seed) };
    let factions = chance.shuffled(Faction::boxed(prophecy));
    for (player, faction) in setup.players.iter_mut().zip(factions) {
        player.faction = Some(faction.name.clone());
    }
    let mut bots =
        Bots { played: Played { journal: Journal::new(setup)?, entries: Vec::new() }, chance, at };
    while bots.table().next() != Next::Nothing {
        match bots.step() {
            Ok(()) | Err(Refusal::GameOver) => {}
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(bots.played)
}

impl Bots {
    fn table(&self) -> &Table {
        self.played.journal.state().table()
    }

    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        if let Some(entry) = self.played.journal.submit(Actor::Table, command, self.at)? {
            self.played.entries.push(entry);
        }
        Ok(())
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.chance.below(odds) == 0
    }

    fn pick<T>(&mut self, mut choices: Vec<T>) -> Option<T> {
        (!choices.is_empty()).then(|| choices.swap_remove(self.chance.below(choices.len())))
    }

    /// Now and then scores one of these, if the rules allow any.
    fn perhaps_score(
        &mut self,
        seat: Seat,
        odds: usize,
        mut sources: Vec<Source>,
    ) -> Result<(), Refusal> {
        if !self.one_in(odds) {
            return Ok(());
        }
        sources.retain(|source| self.table().may_score(seat, source).is_ok());
        let Some(source) = self.pick(sources) else { return Ok(()) };
        let points = self.table().worth(&source);
        self.send(Command::Score(seat, source, points))
    }

    fn secrets(&self) -> Vec<Source> {
        let secrets = self.table().open_secrets();
        secrets.iter().map(|card| Source::Secret(card.name.clone())).collect()
    }

    fn step(&mut self) -> Result<(), Refusal> {
        let table = self.table().clone();
        let command = match (table.next(), &table.vote) {
            (Next::Pick(seat), _) => {
                self.pick(table.free_cards()).map(|card| Command::Pick(seat, card))
            }
            (Next::Tactical(seat), _) => return self.take_turn(&table, seat),
            (Next::Reveal | Next::End, _) => {
                for seat in table.initiative() {
                    let public = (0..table.objectives.len() as u8).map(Source::Public);
                    self.perhaps_score(seat, 2, public.collect())?;
                    self.perhaps_score(seat, 5, self.secrets())?;
                }
                None
            }
            (Next::SkipAgenda, _) => {
                let mut votable = table.agenda_deck();
                votable.retain(|card| !table.choices(card.vote).is_empty());
                self.pick(votable).map(|card| Command::Agenda(card.name.clone()))
            }
            (Next::Abstain(seat), Some(vote)) if !self.one_in(4) => {
                let choice = self.pick(table.choices(vote.motion.election));
                let votes = 1 + self.chance.below(12) as u8;
                let votes = if table.has_one_vote_each() { 1 } else { votes };
                Some(Command::Vote(seat, Ballot { choice, votes }, Vec::new()))
            }
            (Next::Resolve, _) => self.pick(table.leading_choices()).map(Command::Decide),
            (Next::SecondAgenda, _) => {
                let seat = Seat(self.chance.below(table.players.len()) as u8);
                self.perhaps_score(seat, 5, vec![Source::Agenda])?;
                None
            }
            _ => None,
        };
        self.send(command.unwrap_or(Command::Advance))
    }

    fn take_turn(&mut self, table: &Table, seat: Seat) -> Result<(), Refusal> {
        let action = match (self.chance.below(10), self.pick(table.unused_cards(seat))) {
            (0..4, _) => Action::Tactical,
            (4, _) => Action::Component,
            (_, Some(card)) => Action::Strategic(card),
            (_, None) => Action::Pass,
        };
        let other =
            table.clockwise_from(seat.index() + 1)[self.chance.below(table.players.len() - 1)];
        if action == Action::Tactical {
            let odds = if table.round() > 1 { 6 } else { 60 };
            self.perhaps_score(seat, odds, vec![Source::Custodians])?;
            self.perhaps_score(seat, 25, self.secrets())?;
            self.perhaps_score(seat, 30, vec![Source::Promissory, Source::Relic])?;
            if table.has(other, &Source::Promissory) && self.one_in(3) {
                self.send(Command::Score(other, Source::Promissory, -1))?;
            }
        }
        self.send(Command::Act(seat, action))?;
        match action {
            Action::Strategic(POLITICS) => {
                self.send(Command::Speaker(if table.speaker == seat { other } else { seat }))
            }
            Action::Strategic(IMPERIAL) if table.custodians_are_gone() => {
                self.perhaps_score(seat, 2, vec![Source::Imperial])
            }
            Action::Strategic(card) => self.send(Command::Follow(other, card, true)),
            _ => Ok(()),
        }
    }
}
