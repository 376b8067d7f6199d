//! The workloads of `cargo bench`. They exist only with the `bench` feature, which the benchmarks
//! turn on, and are no part of the supported interface.

use crate::inscription::bot::{self, Played, Policy};
use crate::inscription::table::events::Event;
use crate::inscription::{Dealer, Depth, Fact, Game, Setup};
use crate::journal::{Actor, Entry, Seat};
use crate::store::save::{self, SaveText};
use crate::store::{Folder, boxes};

fn play(players: usize, seed: u64) -> Played {
    let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(players, seed) };
    setup.players.iter_mut().for_each(|player| player.depth = Depth::Sheets);
    bot::play(setup, boxes::house(), Policy::Greedy, 0).expect("bots play only legal moves")
}

/// The save of an eight-seat Sheets game, up to its last dice before the last war.
fn late_save() -> SaveText {
    let Played { journal, entries } = play(8, 1);
    let has = |entry: &Entry<Fact>, wanted: fn(&Fact) -> bool| matches!(entry, Entry::Do { facts, .. } if facts.iter().any(wanted));
    let end = entries
        .iter()
        .position(|entry| has(entry, |fact| *fact == Fact::Flipped(Event::AThroneForTheTaking)))
        .expect("the game ends");
    let rolled = entries[..end]
        .iter()
        .rposition(|entry| has(entry, |fact| matches!(fact, Fact::Rolled(_))))
        .expect("dice are rolled");
    // The first seat has made one mark with those dice.
    SaveText::of(&journal, &entries[..rolled + 2]).expect("a game can be written")
}

/// Plays one four-seat game at Sheets depth on each call.
pub fn bot_games() -> impl FnMut() {
    let mut seeds = 0..;
    move || drop(play(4, seeds.next().unwrap_or(0)))
}

pub fn open_late_save() -> impl FnMut() {
    let text = late_save();
    move || assert!(save::parse::<Game>(text.as_str().as_bytes()).is_ok())
}

/// Undoes the first seat's last mark, or redoes it, in turn.
pub fn undo_late() -> impl FnMut() {
    let (mut journal, by) = (
        save::parse::<Game>(late_save().as_str().as_bytes()).expect("the save is whole").journal,
        Actor::Seat(Seat(0)),
    );
    move || assert!(journal.redo(by, 0).or_else(|| journal.undo(by, 0)).is_some())
}

/// One pass and tessellation of the late game at 1280x720, after these keys were pressed.
pub fn frames(keys: &[&str]) -> impl FnMut() + use<> {
    let (dir, path) = late_save_on_disk();
    let mut window = crate::ui::Headless::new(Folder::at(dir.path()), path);
    keys.iter().for_each(|key| window.press(key));
    move || {
        let _keep = &dir;
        window.frame(Vec::new());
    }
}

/// On each call the Speaker's phone flips the next event of the late game, which changes all eight
/// pages. The time runs from that tap until the last phone has its page.
pub fn phone_taps() -> impl FnMut() -> std::time::Duration {
    use crate::lan::{
        Limits,
        test_phone::{self, TestPhone},
    };
    use crate::session::{Session, Shared};
    use serde_json::json;

    let (dir, path) = late_save_on_disk();
    let folder = Folder::at(dir.path());
    let game =
        Shared::<Game>::new(Session::open(&path, &folder, std::sync::Arc::new(|| {})).expect("the save is whole").0);
    let host = test_phone::host(&game, &folder, Limits { burst: 1e6, ..Limits::default() });
    let mut phones: Vec<TestPhone> = (0..8).map(|seat| TestPhone::seated(&host.url(), seat)).collect();
    let mut ids = 0..;
    move || {
        let _keep = (&dir, &host);
        let step = |phone: &TestPhone| phone.stamp()["step"].clone();
        let (before, started) = (step(&phones[0]), std::time::Instant::now());
        let tap = phones[0].tap(ids.next().unwrap_or(0), json!({"Game": "Advance"}), json!({}));
        phones[0].send(&tap);
        let marker = format!(r#""step":{before}}}"#);
        phones.iter_mut().for_each(|phone| {
            drop(phone.until(|heard| heard.starts_with(r#"{"is":"page""#) && !heard.contains(&marker)))
        });
        let taken = started.elapsed();
        game.lock().undo(Actor::Table);
        for phone in &mut phones {
            phone.until(|heard| heard.contains(&marker));
            phone.send(&json!({"is": "ping"}));
        }
        taken
    }
}

fn late_save_on_disk() -> (tempfile::TempDir, std::path::PathBuf) {
    let dir = tempfile::tempdir().expect("there is a temporary folder");
    let path = dir.path().join("late.twilight");
    std::fs::write(&path, late_save().as_str()).expect("the temporary folder can be written to");
    (dir, path)
}

/// Opens the history of 1,000 four-seat games, whose index is up to date.
pub fn open_history() -> impl FnMut() {
    let dir = tempfile::tempdir().expect("there is a temporary folder");
    let folder = Folder::at(dir.path());
    std::fs::create_dir(folder.games()).expect("the temporary folder can be written to");
    for seed in 0..1000 {
        let played =
            bot::play(Setup { cards: Dealer::App, ..Setup::for_players(4, seed) }, boxes::house(), Policy::Greedy, 0)
                .expect("bots play only legal moves");
        let text = SaveText::of(&played.journal, &played.entries).expect("a game can be written");
        std::fs::write(folder.new_save(), text.as_str()).expect("the temporary folder can be written to");
    }
    let read = move || {
        let _keep = &dir;
        crate::store::history::read(&folder, &[], |history| assert!(history.partial || history.games.len() == 1000));
    };
    read();
    read
}
