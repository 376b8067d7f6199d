//! Failing disks, killed processes and damaged files. `THOROUGH=1 cargo test` runs the long versions.

use super::*;
use crate::formats::layouts;
use crate::formats::save::SaveText;
use crate::inscription::tests::random::{Monkey, thorough};
use crate::store::disk::faults;
use crate::store::prefs::Prefs;
use crate::store::read;
use std::io::BufRead;
use std::process::Stdio;

#[test]
fn whichever_step_fails_nothing_acknowledged_is_lost_and_saving_resumes() {
    let failures = (0..).take_while(|&steps| {
        let (dir, acknowledged) = (TempDir::new().unwrap(), Arc::new(std::sync::Mutex::new(0)));
        let (mut user_data, key) = (user_data(&dir), Key::MecatolVp(4));
        user_data.learn(&[(key.clone(), Value::Number(1))]).unwrap();
        faults::fail_after(dir.path(), steps);

        let mut session = play(&mut user_data, 0);
        for nth in 1..=3 {
            advance(&mut session);
            let noted = acknowledged.clone();
            session.when_saved(move || *noted.lock().unwrap() = nth);
            let saved = session.is_saved();
            let promised = *acknowledged.lock().unwrap();
            let on_disk = read::save::<Game>(&session.path())
                .map_or(0, |loaded| loaded.journal.actions().len().saturating_sub(1));
            assert!(on_disk >= promised && (!saved || on_disk == nth), "step {steps}");
        }
        let learned = user_data.learn(&[(key.clone(), Value::Number(2))]).is_ok();
        let number = read::my_box(&user_data.folder.my_box()).unwrap().number(&key);
        assert_eq!(number, Some(if learned { 2 } else { 1 }), "step {steps}");
        user_data.prefs.light = true;
        let stored = user_data.store_prefs().is_ok();
        assert_eq!(Prefs::read(&user_data.folder.prefs()).unwrap().light, stored, "step {steps}");
        let _ = session.save_as(&dir.path().join("copy.twilight"));

        let struck = !faults::call_off(dir.path());
        assert!(session.is_saved() && is_on_disk(&session), "step {steps}");
        assert_eq!(read::save::<Game>(&session.path()).unwrap().damage, None, "step {steps}");
        struck
    });
    assert!(failures.count() >= 20);
}

/// The same random play in the killed process and in the test that kills it.
fn random_play(seed: u64, mut act: impl FnMut(Actor, Command) -> Option<Game>) {
    let mut monkey = Monkey::new(seed);
    let mut game = act(Actor::Table, Command::Stock(boxes::house()));
    while let Some(state) = game {
        let (by, command) = monkey.command(&state.view(Actor::Table));
        game = act(by, command);
    }
}

#[test]
fn a_process_that_is_killed_loses_no_acknowledged_action() {
    const CHILD: &str = "TWILIGHT_COMPANION_PLAY_UNTIL_KILLED";
    let journal = |seed: u64| Journal::<Game>::new(Setup::for_players(4, seed)).unwrap();
    if let Ok(task) = std::env::var(CHILD) {
        let (seed, folder) = task.split_once(' ').unwrap();
        let seed = seed.parse().unwrap();
        let mut session = Folder::at(Path::new(folder)).start(journal(seed));
        return random_play(seed, |by, command| {
            let _ = session.submit(by, command);
            let actions = session.journal().actions().len();
            session.when_saved(move || println!("saved {actions}"));
            std::thread::sleep(std::time::Duration::from_micros(200));
            Some(session.journal().state().clone())
        });
    }
    for seed in 0..thorough(8, 200) {
        let (dir, mut monkey) = (TempDir::new().unwrap(), Monkey::new(seed));
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        child.args(["a_process_that_is_killed", "--nocapture"]);
        child.env(CHILD, format!("{seed} {}", dir.path().display()));
        let mut child = child.stdout(Stdio::piped()).spawn().unwrap();
        let lines =
            std::io::BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut acknowledgements =
            lines.filter_map(|line| line.split_once("saved ")?.1.parse::<usize>().ok());
        let early = acknowledgements.nth(monkey.below(200).into()).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(u64::from(monkey.below(250)) * 8));
        child.kill().and_then(|()| child.wait()).unwrap();
        let acknowledged = acknowledgements.fold(early, usize::max);

        let (session, _) = user_data(&dir).resume(&Folder::at(dir.path()).saves()[0].0).unwrap();
        let (stored, mut replayed) = (session.journal(), journal(seed));
        assert!(stored.actions().len() >= acknowledged, "seed {seed}");
        random_play(seed, |by, command| {
            let _ = replayed.submit(by, command, 0);
            let [done, all] = [&replayed, stored].map(|journal| journal.actions().len());
            assert!(done <= all, "seed {seed} was read as another game");
            (done < all || replayed.state() != stored.state()).then(|| replayed.state().clone())
        });
    }
}

#[test]
fn flipped_bytes_in_a_whole_save_a_box_or_a_sheet_break_nothing() {
    use crate::inscription::bot::{self, Policy};
    use crate::inscription::{Dealer, Depth, GameBox};
    let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(1, 3) };
    setup.players[0].depth = Depth::Sheets;
    let whole = bot::play(setup.clone(), boxes::house(), Policy::Random, 0).unwrap();
    let save = SaveText::of(&whole.journal, &whole.entries).unwrap();
    let (mut monkey, mut accepted) = (Monkey::new(1), 0);
    let mut flipped = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        let position = (0..3).fold(0, |position, _| position << 8 | usize::from(monkey.below(256)))
            % bytes.len();
        // Most flips only break the syntax, so every fourth turns a digit into its neighbour.
        match (position..bytes.len()).find(|&at| bytes[at].is_ascii_digit()) {
            Some(digit) if monkey.below(4) == 0 => bytes[digit] ^= 1,
            _ => bytes[position] ^= 1 << monkey.below(8),
        }
        bytes
    };
    for round in 0..thorough(40, 2000) {
        if let Ok(loaded) = save::parse::<Game>(&flipped(save.as_str())) {
            assert!(save.as_str().starts_with(loaded.text.as_str()));
            assert!(loaded.damage.is_some() || loaded.journal.state() == whole.journal.state());
        }
        // A changed digit is a valid edit. What is accepted must then be fit to play with.
        let mut game_box = GameBox::clone(&boxes::house());
        let box_text = flipped(include_str!("../../../../assets/boxes/house.ron"));
        let sheet = flipped(layouts::HOUSE[round as usize % 4]);
        let edited = boxes::parse(&String::from_utf8_lossy(&box_text))
            .map(|edited| game_box.sheets = std::mem::replace(&mut game_box, edited).sheets);
        let redrawn = layouts::parse(&String::from_utf8_lossy(&sheet)).map(|layout| {
            game_box.sheets.retain(|old| old.sheet() != layout.sheet());
            game_box.add_layout(layout.into());
        });
        if edited.is_ok() || redrawn.is_ok() {
            // A bot cannot read a missing value off the cardboard, as a table would be asked to.
            game_box.fill_from(&boxes::house());
            let played = bot::play(setup.clone(), game_box.into(), Policy::Random, 0)
                .expect("an accepted file is playable");
            let saved = SaveText::of(&played.journal, &played.entries).unwrap();
            let loaded = save::parse::<Game>(saved.as_str().as_bytes()).unwrap();
            assert!(loaded.journal.state() == played.journal.state());
            accepted += 1;
        }
    }
    assert!(accepted >= 5, "too few files were accepted to show anything");
}
