//! The workloads of `cargo bench`. They exist only with the `bench` feature, which the benchmarks
//! turn on, and are no part of the supported interface.

use crate::formats::boxes;
use crate::formats::save::{self, SaveText};
use crate::imperium::battle::{Battle, Fleet, Outlook, Rank, odds, samples};
use crate::imperium::{self, Imperium};
use crate::inscription::bot::{self, Played, Policy};
use crate::inscription::table::events::Event;
use crate::inscription::{Command, Dealer, Depth, Fact, Game, SeatCommand, Setup, Sheet};
use crate::journal::{Actor, Entry, Journal, Seat};
use crate::phones::test_phone::{self, TestPhone};
use crate::phones::{Host, Limits};
use crate::plays::{Play, bg_stats, statistics};
use crate::screens::Screens;
use crate::session::{Session, Shared};
use crate::store::Folder;
use crate::vision;
use serde_json::json;
use std::sync::Arc;
use std::time::{Duration, Instant};

fn play(players: usize, seed: u64) -> Played {
    let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(players, seed) };
    for player in &mut setup.players {
        player.depth = Depth::Sheets;
    }
    bot::play(setup, boxes::house(), Policy::Greedy, 0).expect("bots play only legal moves")
}

/// The save of an eight-seat Sheets game, up to its last dice before the last war.
fn late_save() -> SaveText {
    let Played { journal, entries } = play(8, 1);
    let has = |entry: &Entry<Fact>, wanted: fn(&Fact) -> bool| matches!(entry, Entry::Do { facts, .. } if facts.iter().any(wanted));
    let is_last_war: fn(&Fact) -> bool = |fact| *fact == Fact::Flipped(Event::AThroneForTheTaking);
    let is_roll: fn(&Fact) -> bool = |fact| matches!(fact, Fact::Rolled(_));
    let end = entries.iter().position(|entry| has(entry, is_last_war)).expect("the game ends");
    let rolled = entries[..end].iter().rposition(|entry| has(entry, is_roll));
    let rolled = rolled.expect("dice are rolled");
    // The first seat has made one mark with those dice.
    SaveText::of(&journal, &entries[..rolled + 2]).expect("a game can be written")
}

/// With `times` above 1 the journal is that many times as long: as much is marked, undone and redone
/// on top of the late game.
pub fn open_late_save(times: usize) -> impl FnMut() {
    let save::Loaded::<Game> { mut journal, mut text, .. } =
        save::parse(late_save().as_str().as_bytes()).expect("the save is whole");
    let lines = text.as_str().lines().count();
    for (_, seat) in (0..(times - 1) * lines / 4).zip(Seat::all(8).cycle()) {
        let by = Actor::Seat(seat);
        let marked =
            journal.submit(by, a_mark(journal.state(), seat), 0).expect("the mark is on offer");
        let entries = [marked, journal.undo(by, 0), journal.redo(by, 0), journal.undo(by, 0)];
        for entry in entries.iter().flatten() {
            text.push(entry).expect("the save is within its limit");
        }
    }
    move || {
        let loaded = save::parse::<Game>(text.as_str().as_bytes());
        assert!(loaded.is_ok_and(|loaded| loaded.damage.is_none()));
    }
}

fn a_mark(game: &Game, seat: Seat) -> Command {
    let sheets = game.view(Actor::Seat(seat)).sheets().into_iter();
    let offers = sheets.flat_map(|sheets| Sheet::ALL.map(|sheet| sheets.offers(sheet)));
    let command = offers.flatten().next().map_or(SeatCommand::MarkerDown(true), SeatCommand::Mark);
    Command::Seat(seat, command)
}

/// On each call a seat marks its sheet and undoes that. Returns the time of each, up to the line
/// that would be written.
pub fn mark_and_undo() -> impl FnMut() -> [Duration; 2] {
    let loaded = save::parse::<Game>(late_save().as_str().as_bytes()).expect("the save is whole");
    let (seat, mark) = Seat::all(8)
        .map(|seat| (seat, a_mark(loaded.journal.state(), seat)))
        .find(|(_, mark)| matches!(mark, Command::Seat(_, SeatCommand::Mark(_))))
        .expect("a seat has a mark to make");
    move || {
        let (mut journal, mut text, by) =
            (loaded.journal.clone(), SaveText::default(), Actor::Seat(seat));
        [true, false].map(|marking| {
            let started = Instant::now();
            let entry = if marking {
                journal.submit(by, mark.clone(), 0).ok().flatten()
            } else {
                journal.undo(by, 0)
            };
            assert!(text.push(&entry.expect("it changes the game")).is_ok());
            started.elapsed()
        })
    }
}

/// One pass and tessellation of the late game at 1280x720, after these keys were pressed.
pub fn frames(keys: &[&str]) -> impl FnMut() + use<> {
    let (dir, path) = late_save_on_disk();
    let mut window = crate::ui::Headless::new(Folder::at(dir.path()), path);
    for key in keys.iter() {
        window.press(key);
    }
    move || {
        let _keep = &dir;
        window.frame(Vec::new());
    }
}

/// On each call the Speaker's phone flips the next event of the late game, which changes all eight
/// pages. The time runs from that tap until the last phone has its page.
pub fn phone_taps() -> impl FnMut() -> Duration {
    let (dir, path) = late_save_on_disk();
    let opened = Session::<Game>::open(&path, &Folder::at(dir.path()), Arc::new(|| {}));
    let mut table = PhoneTable::new(opened.expect("the save is whole").0, dir);
    move || table.advance_and_undo()
}

/// The same at a table of Twilight Imperium, where one phone shows the heaviest battle. Its
/// modifier changes before each fiftieth tap, so that its odds are always being worked out.
pub fn phone_taps_beside_a_battle() -> impl FnMut() -> Duration {
    let dir = tempfile::tempdir().expect("there is a temporary folder");
    let setup = imperium::Setup { prophecy: true, ..imperium::Setup::for_players(8, 1) };
    let journal = Journal::<Imperium>::new(setup).expect("eight can play with the expansion");
    let session = Session::create(journal, &Folder::at(dir.path()), Arc::new(|| {}));
    let mut table = PhoneTable::new(session.expect("a game can be written"), dir);
    let mut battle = samples::heaviest();
    move || {
        if table.taps.is_multiple_of(50) {
            battle.fleets[0].modifier ^= 1;
            for command in samples::entering(&battle) {
                table.game.lock().submit(Actor::Table, command).expect("the battle is legal");
            }
            table.phones[7] = TestPhone::in_battle(&table.host.url(), 7);
            table.phones[7].until(|page| page.contains("Working out the odds"));
        }
        table.advance_and_undo()
    }
}

/// On each call a phone of the late game sleeps through a step. The time runs from its waking until
/// it has the page of the new step.
pub fn waking_phone() -> impl FnMut() -> Duration {
    let (dir, path) = late_save_on_disk();
    let opened = Session::<Game>::open(&path, &Folder::at(dir.path()), Arc::new(|| {}));
    let mut table = PhoneTable::new(opened.expect("the save is whole").0, dir);
    move || {
        table.phones.pop();
        table.advance_and_undo();
        let started = Instant::now();
        let mut woken = TestPhone::connect(&table.host.url(), 7);
        woken.until(|heard| heard.contains(r#""stamp":{"#));
        table.phones.push(woken);
        started.elapsed()
    }
}

/// A game with eight phones on loopback.
struct PhoneTable<R: Screens> {
    phones: Vec<TestPhone>,
    game: Shared<R>,
    taps: u64,
    host: Host,
    _dir: tempfile::TempDir,
}

impl<R: Screens> PhoneTable<R> {
    fn new(session: Session<R>, dir: tempfile::TempDir) -> Self {
        let game = Shared::new(session);
        let host = test_phone::host(&game, 0, Limits { burst: 1e6, ..Limits::default() });
        let phones = (0..8).map(|seat| TestPhone::granted(&host, seat)).collect();
        PhoneTable { phones, game, taps: 0, host, _dir: dir }
    }

    /// Returns how long the Speaker's tap took to reach every phone.
    fn advance_and_undo(&mut self) -> Duration {
        let old_step = format!(r#""step":{}}}"#, self.phones[0].stamp()["step"]);
        let advance = json!({"Anyway": test_phone::as_speaker(json!("Advance"))["Order"]});
        let tap = self.phones[0].tap(self.taps, advance, json!({}));
        self.taps += 1;
        let started = Instant::now();
        self.phones[0].send(&tap);
        for phone in &mut self.phones {
            phone.until(|heard| heard.starts_with(r#"{"is":"page""#) && !heard.contains(&old_step));
        }
        let taken = started.elapsed();
        self.game.lock().undo(Actor::Table);
        for phone in &mut self.phones {
            phone.until(|heard| heard.contains(&old_step));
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

/// Opens the history of 10,000 four-seat saves. Unless it is told to keep the index, it reads each.
pub fn open_history() -> impl FnMut(bool) {
    const PLAYS: usize = 10_000;
    let dir = tempfile::tempdir().expect("there is a temporary folder");
    let folder = Folder::at(dir.path());
    std::fs::create_dir(folder.games()).expect("the temporary folder can be written to");
    for seed in 0..PLAYS as u64 {
        let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(4, seed) };
        for (seat, player) in (0..).zip(&mut setup.players) {
            player.name = format!("Player {}", (seed + seat) % 30);
        }
        let played =
            bot::play(setup, boxes::house(), Policy::Greedy, 1_600_000_000 + 20_000 * seed as i64)
                .expect("bots play only legal moves");
        let text = SaveText::of(&played.journal, &played.entries).expect("a game can be written");
        std::fs::write(folder.new_save(), text.as_str())
            .expect("the temporary folder can be written to");
    }
    let read = move |keeps_the_index: bool| {
        let _keep = &dir;
        if !keeps_the_index {
            std::fs::remove_file(folder.history()).expect("there is an index");
        }
        crate::store::history::read(&folder, |history| {
            if history.progress.is_none() {
                let careers =
                    statistics::careers(&history.oldest_first(), statistics::name_of_player);
                assert!(history.plays.len() == PLAYS && careers.len() == 30);
            }
        });
    };
    read(true);
    read
}

/// On each call a BG Stats export of 30 MB, all of our games, is imported into an empty folder.
pub fn import() -> impl FnMut() {
    use crate::store::import::{Incoming, Mode};
    let record =
        crate::formats::record::Record::of(&play(4, 1).journal).expect("the game has ended");
    let first = Play::of(&record, &jiff::tz::TimeZone::UTC);
    let count = 30_000_000 / (bg_stats::encode([&first; 100].into_iter()).len() / 100) + 100;
    let plays =
        Vec::from_iter((0..count).map(|nth| Play { id: format!("{nth:036}"), ..first.clone() }));
    let file = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    std::fs::write(&file, bg_stats::encode(plays.iter()))
        .expect("the temporary folder can be written to");
    move || {
        let dir = tempfile::tempdir().expect("there is a temporary folder");
        let incoming = Incoming::read(file.path()).expect("the export is whole");
        let report = incoming.import(&Folder::at(dir.path()), Mode::Import(&Default::default()));
        assert!(report.is_ok_and(|report| report.added.len() == count));
    }
}

fn odds_of(fleets: [Fleet; 2]) -> impl FnMut() -> f64 {
    let battle = Battle { fleets, ..Battle::default() };
    move || odds(&battle).expect("a valid battle").draw
}

fn large_fleets() -> [Fleet; 2] {
    let fleet = "2 warsun, 5 dreadnought, 4 cruiser, 4 destroyer, 15 fighter";
    [fleet.to_owned(), format!("{fleet}, 3 pds")].map(|text| text.parse().expect("a valid fleet"))
}

/// The exact odds of a battle between two large fleets.
pub fn large_battle() -> impl FnMut() -> f64 {
    odds_of(large_fleets())
}

/// The same, where each side has Duranium Armor, Assault Cannon and a faction.
pub fn battle_with_abilities() -> impl FnMut() -> f64 {
    let mut fleets = large_fleets();
    for (fleet, faction) in fleets.iter_mut().zip(["Mentak Coalition", "Sardakk N'orr"]) {
        fleet.faction = Some(faction.into());
        fleet.has = ["duranium-armor", "assault-cannon"].map(|id| (id.into(), 1)).into();
    }
    odds_of(fleets)
}

/// Two fleets of the largest size that lose their fighters last. Barrage then multiplies their states.
pub fn slow_battle() -> impl FnMut() -> f64 {
    let mut fleet: Fleet = "16 warsun, 8 destroyer2, 36 fighter".parse().expect("a valid fleet");
    fleet.order.sort_by_key(|&rank| rank == Rank::Unit(crate::imperium::Unit::Fighter));
    odds_of([fleet.clone(), fleet])
}

/// Works out all that a screen shows of the heaviest battle, or of the large one with that seed.
/// Returns the margin of its odds, which is 0 for exact ones.
pub fn outlook(seed: Option<u64>) -> f64 {
    let battle = seed.map_or_else(samples::heaviest, samples::large);
    Outlook::of(&battle, &false.into()).expect("the battle is legal").odds.margin()
}

/// A balanced galaxy for eight.
pub fn galaxy() -> impl FnMut() -> usize {
    let layout = imperium::galaxy::layouts().iter().find(|layout| layout.players == 8);
    let layout = layout.expect("a board for eight");
    let mut seeds = 0..;
    let wishes = crate::imperium::galaxy::Wishes { prophecy: true, ..Default::default() };
    move || layout.generate(&wishes, seeds.next().unwrap_or(0)).tiles().count()
}

/// Works out the par of another solo deal on side A on each call.
pub fn par() -> impl FnMut() -> Option<i32> {
    use crate::inscription::bot::par::{Deal, PAR_SCORES};
    let mut days = (1..=28).cycle();
    move || {
        let mut setup = Setup::for_players(1, 0);
        crate::inscription::Challenge::of_day(2027, 1, days.next()?).apply(&mut setup);
        setup.deal_house_sheets();
        let game_box = boxes::house_for(&setup);
        Deal::new(setup, game_box).par(PAR_SCORES, || false).map(|par| par.total)
    }
}

/// Reads a 12-megapixel JPEG of one of four sheets on each call, as the album does once it knows the blanks.
pub fn scan() -> impl FnMut() {
    use crate::formats::photos;
    use crate::vision::samples::{Arrangement, Hand, Sample, photograph};
    let samples = [
        (1, Arrangement::Grid),
        (2, Arrangement::Web),
        (3, Arrangement::Grid),
        (4, Arrangement::Web),
    ]
    .map(|(seed, arrangement)| Sample::new(seed, arrangement, 1610));
    let photo = photograph(&Hand::new(1).play(&samples[0]).0, 1, 1, 4000).0;
    let jpeg = photos::jpeg(&photo).expect("a photo can be encoded");
    let studies = samples
        .map(|sample| (vision::Blank::new(&sample.picture), vision::find_tokens(&sample.picture)));
    move || {
        let photo = photos::decode(&jpeg, |_| {}).expect("the photo is whole");
        let blanks = studies.each_ref().map(|(blank, tokens)| (blank, &tokens[..]));
        assert!(vision::read_marks(&blanks, &photo).is_ok_and(|sheet| sheet.blank == 0));
    }
}
