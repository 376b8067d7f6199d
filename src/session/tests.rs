//! A session on a made-up computer. `store/tests/sessions` has those on real files.

use super::Session;
use super::memory::{Memory, TestDisk};
use super::odds_worker::OddsWorker;
use crate::imperium::battle::Battle;
use crate::inscription::{Command, Game, Setup};
use crate::journal::{Actor, Journal};
use std::sync::{Arc, mpsc};
use std::time::Duration;

fn begun(memory: &Memory) -> Session<Game> {
    let mut session = memory.start(Journal::new(Setup::for_players(3, 7)).unwrap());
    advance(&mut session);
    session
}

fn advance(session: &mut Session<Game>) {
    session.submit(Actor::Table, Command::Advance).unwrap();
}

#[test]
fn entries_are_dated_by_the_clock_that_was_handed_in() {
    let play = || {
        let memory = Memory::default();
        let mut session = begun(&memory);
        memory.pass_time(Duration::from_secs(90));
        advance(&mut session);
        let actions = session.journal().actions();
        assert_eq!(actions[1].at - actions[0].at, 90);
        memory.read(&session.path()).unwrap()
    };
    assert_eq!(play(), play());
}

#[test]
fn an_action_is_confirmed_only_once_a_restart_would_find_it() {
    let memory = Memory::default();
    let mut session = begun(&memory);
    let reopened = |session: &Session<Game>| {
        memory.reopen::<Game>(&session.path()).unwrap().journal().state().clone()
    };
    let before = session.journal().state().clone();
    memory.set_full(true);
    advance(&mut session);
    let (confirm, confirmed) = mpsc::channel();
    session.when_saved(move || confirm.send(()).unwrap());
    assert!(!session.is_saved() && confirmed.try_recv().is_err());
    assert_eq!(reopened(&session), before);

    memory.set_full(false);
    assert!(session.is_saved() && confirmed.try_recv().is_ok());
    assert_eq!(reopened(&session), *session.journal().state());
}

#[test]
fn odds_are_worked_out_by_the_platform_of_the_session() {
    let session = begun(&Memory::default());
    let mut worker = OddsWorker::new(session.services().clone(), Arc::new(|| {}));
    assert!(worker.outlook(&Battle::default()).is_some() && !worker.is_nearly_done());
}
