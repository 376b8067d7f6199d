mod breaking;
mod open_save;
mod two_windows;

use crate::formats::save::{self, Damage};
use crate::formats::tests::save::small_save;
use crate::formats::{Problem, boxes};
use crate::inscription::game_box::{BoxEdit, Card, Key, Value};
use crate::inscription::{Command, Game, SeatCommand, Setup};
use crate::journal::{Actor, Journal, Seat, TapId};
use crate::session::memory::TestDisk;
use crate::session::{Intent, Session};
use crate::store::{Detour, Folder, Opened, UserData, read};
use std::path::Path;
use std::sync::Arc;
use tempfile::TempDir;

fn user_data(dir: &TempDir) -> UserData {
    let (user_data, errors) = UserData::open(Folder::at(dir.path()), Arc::new(|| {}));
    assert!(errors.is_empty(), "{errors:?}");
    user_data
}

fn start(user_data: &mut UserData, setup: Setup) -> Session<Game> {
    user_data.start(Journal::new(setup).unwrap(), false).unwrap()
}

fn advance(session: &mut Session<Game>) {
    session.submit(Actor::Table, Command::Advance).unwrap();
}

fn play(user_data: &mut UserData, steps: usize) -> Session<Game> {
    let mut session = start(user_data, Setup::for_players(3, 7));
    for _ in 0..steps {
        advance(&mut session);
    }
    session
}

/// Whether the session's file holds the game as it stands.
fn is_on_disk(session: &Session<Game>) -> bool {
    read::save::<Game>(&session.path()).unwrap().journal.state() == session.journal().state()
}

#[test]
fn a_game_reopens_where_it_was_with_its_redo() {
    let dir = TempDir::new().unwrap();
    let mut session = play(&mut user_data(&dir), 7);
    let (ahead, path) = (session.journal().state().clone(), session.path());
    for _ in 0..3 {
        session.undo(Actor::Table);
    }
    let behind = session.journal().state().clone();
    drop(session);
    let (mut session, detour) = user_data(&dir).resume(&path).unwrap();
    assert_eq!((session.journal().state(), detour), (&behind, None));
    for _ in 0..3 {
        session.redo(Actor::Table);
    }
    assert_eq!(*session.journal().state(), ahead);
}

#[test]
fn a_damaged_foreign_or_newer_file_is_left_untouched() {
    let (dir, (text, _)) = (TempDir::new().unwrap(), small_save());
    let path = dir.path().join("game.twilight");
    let open = |content: &str| {
        std::fs::write(&path, content).unwrap();
        let opened = user_data(&dir).resume(&path).map(|(mut session, detour)| {
            advance(&mut session);
            assert!(session.is_saved() && session.path() != path);
            detour
        });
        assert_eq!(std::fs::read_to_string(&path).unwrap(), content);
        opened.map_err(|error| error.problem)
    };
    let cut = open(&text[..text.len() - 9]);
    assert!(matches!(cut, Ok(Some(Detour::Damaged(Damage::Cut { line: 5 })))));
    assert!(matches!(open(&text.replace('\n', "\r\n")), Ok(Some(Detour::NotAppendable))));
    assert!(matches!(open(""), Err(Problem::Empty)));
    assert!(matches!(open("name,score\n"), Err(Problem::NotASave)));
    let newer = open(&text.replace("version:1", "version:2"));
    assert!(matches!(newer, Err(Problem::Newer { version: 2 })));
}

#[test]
fn a_second_window_cannot_open_the_same_game_and_no_game_overwrites_another() {
    let dir = TempDir::new().unwrap();
    let (first, mut second) = (play(&mut user_data(&dir), 2), play(&mut user_data(&dir), 4));
    assert!(first.is_saved() && second.is_saved() && first.path() != second.path());
    assert!(matches!(user_data(&dir).resume(&first.path()).err().unwrap().problem, Problem::InUse));
    assert!(matches!(second.save_as(&first.path()).unwrap_err().problem, Problem::Exists));
    assert!(is_on_disk(&first));
}

#[test]
fn a_failed_write_is_shown_and_saving_resumes_with_nothing_lost() {
    let dir = TempDir::new().unwrap();
    let blocker = Folder::at(dir.path()).games();
    std::fs::write(&blocker, "a file where the folder should be").unwrap();
    let mut session = play(&mut user_data(&dir), 2);
    assert!(!session.is_saved() && session.save_failure().is_some());
    advance(&mut session);
    std::fs::remove_file(blocker).unwrap();
    assert!(session.is_saved() && is_on_disk(&session));
}

#[test]
fn a_refusal_changes_neither_the_game_nor_its_file() {
    use crate::inscription::tests::random::Monkey;
    let mut refusals = 0;
    for seed in 0..4 {
        let (dir, mut monkey) = (TempDir::new().unwrap(), Monkey::new(seed));
        let (setup, game_box) = monkey.setup(4, seed);
        let mut session =
            user_data(&dir).start(Journal::new(setup).unwrap(), game_box.house).unwrap();
        let seen = |session: &Session<Game>| {
            assert!(session.is_saved());
            let journal = session.journal();
            let file = std::fs::read(session.path()).unwrap();
            (journal.state().clone(), journal.redoable(Actor::Table).len(), file)
        };
        for tap in (0..120).map(TapId) {
            if monkey.below(12) == 0 {
                session.undo(Actor::Table);
            }
            let view = session.journal().state().view(Actor::Table);
            // With two commands, the second may be refused after the first was taken.
            let ((by, first), (_, second)) = (monkey.command(&view), monkey.command(&view));
            let before = seen(&session);
            if session.act(Intent::Commands(by, vec![first, second]), Some(tap)).is_err() {
                assert!(seen(&session) == before, "seed {seed}, {tap:?}");
                assert!(!session.journal().has_tap(tap), "seed {seed}, {tap:?}");
                refusals += 1;
            }
        }
    }
    assert!((100..460).contains(&refusals), "{refusals}");
}

#[test]
fn nothing_is_written_that_would_be_too_large_to_open() {
    let dir = TempDir::new().unwrap();
    let mut user_data = user_data(&dir);
    let mut game_box = crate::inscription::GameBox::clone(&boxes::published());
    let note = |megabytes: u64| "x".repeat((megabytes as usize) << 20);
    game_box.relics[0].note = note(4);
    assert!(user_data.edit_box([BoxEdit::Card(Card::Relic(game_box.relics[0].clone()))]).is_err());
    assert!(!user_data.folder.my_box().exists());

    game_box.relics[0].note = note(save::MAX_MEGABYTES);
    let mut session =
        user_data.folder.start(Journal::<Game>::new(Setup::for_players(3, 7)).unwrap());
    assert!(session.submit(Actor::Table, Command::Stock(game_box.into())).is_err());
    session.submit(Actor::Table, Command::Stock(boxes::house())).unwrap();
    assert!(session.is_saved() && is_on_disk(&session));
}

#[test]
fn awkward_names_are_kept_whole() {
    let dir = TempDir::new().unwrap();
    let mut setup = Setup::for_players(8, 0);
    let names = ["O'Brien", "Zoë \"Łukasz\"", "<b>x</b>", "=1+1", "a\\b //c", "a\nb\r", "🚀", "🚀"];
    for (player, name) in setup.players.iter_mut().zip(names) {
        player.name = name.into();
    }
    let session = start(&mut user_data(&dir), setup.clone());
    assert!(session.is_saved());
    let journal = read::save::<Game>(&session.path()).unwrap().journal;
    assert_eq!(*journal.setup(), setup);
    let view = journal.state().view(Actor::Table);
    let shown = [5, 6, 7].map(|seat| crate::text::inscription::player_name(&view, Seat(seat)));
    assert_eq!(shown, ["a b", "🚀 (7)", "🚀 (8)"]);
}

#[test]
fn an_answer_reaches_later_games_and_running_ones() {
    let dir = TempDir::new().unwrap();
    let path = play(&mut user_data(&dir), 1).path();
    user_data(&dir).learn(&[(Key::MecatolVotes(1), Value::Number(6))]).unwrap();
    for session in [play(&mut user_data(&dir), 0), user_data(&dir).resume(&path).unwrap().0] {
        let game_box = session.journal().state().view(Actor::Table).game_box();
        assert_eq!(game_box.number(&Key::MecatolVotes(1)), Some(6));
    }
}

#[test]
fn an_unreadable_box_is_reported_and_never_written_over() {
    let dir = TempDir::new().unwrap();
    let (folder, broken) = (Folder::at(dir.path()), "(\n  version: 1,\n  valeus: [],\n)");
    std::fs::write(folder.my_box(), broken).unwrap();
    let (mut user_data, errors) = UserData::open(folder.clone(), Arc::new(|| {}));
    let Problem::Syntax { line: 3, column: 3, cause } = &errors[0].problem else {
        panic!("{errors:?}")
    };
    assert!(cause.to_string().contains("valeus"), "{errors:?}");
    assert!(user_data.learn(&[(Key::MecatolVp(4), Value::Number(2))]).is_err());
    assert_eq!(user_data.my_box().number(&Key::MecatolVp(4)), Some(2));
    assert_eq!(std::fs::read_to_string(folder.my_box()).unwrap(), broken);
}
