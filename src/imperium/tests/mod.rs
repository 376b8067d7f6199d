//! The table's rules, tried through its commands.

mod agendas;
mod factions_at_the_table;
mod holdings;
mod points;
mod spending;
mod turns;

use super::table::agenda::{Ballot, Choice};
use super::table::holdings::{Change, Counter};
use super::table::points::Source;
use super::table::{Action, Next};
use super::*;
use crate::journal::{Actor, Journal, Seat};

/// A seat's ready and total resources, and then its ready and total influence.
fn planet_totals(table: &Table, seat: u8) -> [[u32; 2]; 2] {
    let totals = table.planet_totals(Seat(seat));
    [[totals.ready_resources, totals.resources], [totals.ready_influence, totals.influence]]
}

struct Evening {
    journal: Journal<Imperium>,
    now: i64,
}

impl std::ops::Deref for Evening {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.journal.state().table()
    }
}

fn seats<const N: usize>(numbers: [u8; N]) -> Vec<Seat> {
    numbers.map(Seat).into()
}

impl Evening {
    /// At the first pick.
    fn of(setup: Setup) -> Evening {
        let mut evening = Evening { journal: Journal::new(setup).unwrap(), now: 0 };
        evening.send(Command::Advance);
        evening
    }

    fn new(players: usize) -> Evening {
        Evening::of(Setup::for_players(players, 1))
    }

    fn with_prophecy() -> Evening {
        Evening::of(Setup { prophecy: true, ..Setup::for_players(5, 1) })
    }

    #[track_caller]
    fn send(&mut self, command: Command) -> &mut Self {
        self.journal.submit(Actor::Table, command, self.now).unwrap();
        self
    }

    #[track_caller]
    fn refuses(&mut self, command: Command, refusal: Refusal) -> &mut Self {
        assert_eq!(self.journal.submit(Actor::Table, command, self.now).err(), Some(refusal));
        self
    }

    #[track_caller]
    fn pick(&mut self, cards: &[u8]) -> &mut Self {
        for &card in cards.iter() {
            self.send(Command::Pick(self.turn.unwrap(), card));
        }
        self
    }

    #[track_caller]
    fn advance(&mut self, times: usize) -> &mut Self {
        for _ in 0..times {
            self.send(Command::Advance);
        }
        self
    }

    fn totals(&self) -> Vec<i32> {
        self.seats().map(|seat| self.total(seat)).collect()
    }

    /// Plays on plainly: the lowest free card, then strategic actions and passes.
    fn until(&mut self, phase: Phase) -> &mut Self {
        while self.phase != phase {
            let command = match self.next() {
                Next::Pick(seat) => Command::Pick(seat, self.free_cards()[0]),
                Next::Tactical(seat) => {
                    let card = self.unused_cards(seat).first().copied();
                    Command::Act(seat, card.map_or(Action::Pass, Action::Strategic))
                }
                _ => Command::Advance,
            };
            self.send(command);
        }
        self
    }
}

fn act(seat: u8, action: Action) -> Command {
    Command::Act(Seat(seat), action)
}

fn track(seat: u8, change: Change) -> Command {
    Command::Track(Seat(seat), change)
}

fn overriding(command: Command) -> Command {
    Command::Override(command.into())
}

fn vote(seat: u8, choice: Choice, votes: u8) -> Command {
    Command::Vote(Seat(seat), Ballot { choice: Some(choice), votes }, Vec::new())
}

fn score(seat: u8, source: Source) -> Command {
    Command::Score(Seat(seat), source, 1)
}

fn secrets(timing: catalog::Timing) -> Vec<String> {
    let secrets = catalog().objectives(catalog::Deck::Secret, false);
    secrets.filter(|card| card.phase == timing).map(|card| card.name.clone()).collect()
}

#[test]
fn the_catalog_has_every_card() {
    let decks = [catalog::Deck::StageOne, catalog::Deck::StageTwo, catalog::Deck::Secret];
    let counts = |prophecy| {
        let objectives = decks.map(|deck| catalog().objectives(deck, prophecy).count());
        let factions = factions::Faction::boxed(prophecy).count();
        (factions, objectives, catalog().agendas(prophecy).count())
    };
    assert_eq!((counts(false), counts(true)), ((17, [10, 10, 20], 50), (24, [20, 20, 40], 50)));
    assert_eq!((catalog().removed_agendas().count(), catalog().tiles.len()), (13, 82));
}

#[test]
fn a_table_seats_three_to_six_or_eight_with_the_expansion() {
    let seated = |prophecy| {
        let setup = |count| Setup { prophecy, ..Setup::for_players(count, 0) };
        Vec::from_iter((1..10).filter(|&count| setup(count).check().is_ok()))
    };
    assert_eq!((seated(false), seated(true)), (vec![3, 4, 5, 6], vec![3, 4, 5, 6, 7, 8]));
}

#[test]
fn bots_finish_every_table_and_undo_leads_back_to_the_start() {
    for (players, seed) in (3..=8).flat_map(|players| (0..4).map(move |seed| (players, seed))) {
        let mut journal =
            bot::play(players, players > 6 || seed % 2 == 0, seed, 0).unwrap().journal;
        let end = journal.state().clone();
        let table = end.table();
        let winning = table.total(table.ranking[0]);
        assert!(winning >= 10 || table.seats().all(|seat| table.total(seat) <= winning));
        while journal.undo(Actor::Table, 0).is_some() {}
        let start = Journal::<Imperium>::new(journal.setup().clone()).unwrap();
        assert_eq!(journal.state(), start.state());
        while journal.redo(Actor::Table, 0).is_some() {}
        assert_eq!(journal.state(), &end);
    }
}

#[test]
fn random_commands_overridden_or_not_never_wedge_the_table() {
    for seed in 0..20 {
        let (mut chance, mut game) =
            (crate::journal::Chance::new(seed, 0u64), Evening::with_prophecy());
        for _ in 0..400 {
            let (seat, card) = (Seat(chance.below(6) as u8), chance.below(10) as u8);
            let command = match chance.below(20) {
                14 => Command::Eliminate(seat, card % 3 == 0),
                15 => Command::Withdraw(card),
                16 => Command::Predict(seat, "Sanction".into(), (card > 2).then_some(Choice::For)),
                17 => Command::Follow(seat, card, true),
                0..3 => Command::Pick(seat, card),
                3 => Command::Act(seat, Action::Strategic(card)),
                4 | 5 => Command::Act(game.turn.unwrap_or(seat), Action::Pass),
                6 => Command::Speaker(seat),
                7 => Command::Zero(Some(seat)),
                8 => Command::GiveTurn(seat),
                9 if card % 2 == 0 => Command::Score(seat, Source::Custodians, card as i8 % 3 - 1),
                9 => Command::Score(seat, Source::Public(card), card as i8 % 3 - 1),
                10 => Command::Agenda(game.agenda_deck()[usize::from(card)].name.clone()),
                11 => vote(seat.0, Choice::Player(Seat(card)), card),
                12 => Command::Decide(Choice::For),
                13 => Command::Track(seat, Change::Count(Counter::Tactic, card)),
                _ => Command::Advance,
            };
            let command = if chance.below(2) == 0 { overriding(command) } else { command };
            _ = game.journal.submit(Actor::Table, command, 0);
        }
        let is_open = game.vote.as_ref().is_some_and(|vote| vote.outcome.is_none());
        if is_open && let Some(choice) = game.leading_choices().pop() {
            _ = game.journal.submit(Actor::Table, overriding(Command::Decide(choice)), 0);
        }
        assert_eq!(game.until(Phase::Finished).ranking.len(), 5);
    }
}
