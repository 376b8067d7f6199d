//! History, statistics, sharing and challenge codes.

use super::*;
use crate::formats::boxes;
use crate::formats::pictures::drawn_width;
use crate::formats::record::Record;
use crate::formats::save::SaveText;
use crate::inscription::bot::{self, Policy};
use crate::inscription::{Dealer, Depth, Setup};
use crate::store::fonts::FONTS;
use crate::text::sharing;

const LONG_AGO: i64 = 1_700_000_000;

fn played(names: &[&str], seed: u64) -> bot::Played {
    let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(names.len(), seed) };
    let depths = Depth::ALL.into_iter().rev().cycle();
    for ((player, name), depth) in setup.players.iter_mut().zip(names).zip(depths) {
        player.name = (*name).into();
        player.depth = depth;
    }
    bot::play(setup, boxes::house(), Policy::Greedy, LONG_AGO + seed as i64).unwrap()
}

fn save_text(game: &bot::Played) -> String {
    SaveText::of(&game.journal, &game.entries).unwrap().as_str().to_owned()
}

#[test]
fn a_game_is_deleted_with_its_copies_and_brought_back() {
    let (dir, game) = (TempDir::new().unwrap(), played(&["Ana"], 1));
    let folder = Folder::at(dir.path());
    std::fs::create_dir(folder.games()).unwrap();
    for name in ["game.twilight", "copy.twilight"] {
        std::fs::write(folder.games().join(name), save_text(&game)).unwrap();
    }
    let mut window = Window::on(dir, LAPTOP);
    window.seat(&["Bo", "Cy"]).press_all(&["Start the game", "Home"]);
    window.press("Delete: Bo and Cy").sees("Deleted: Bo and Cy");
    assert_eq!(folder.saves().len(), 2);
    window.press_all(&["Bring back: Bo and Cy", "History"]);
    window.wait_for(|window| window.shows("Games (1)"));
    window.wait_for(|window| !window.shows("Reading"));
    let delete = window.label_where(Role::Button, |label| label.starts_with("Delete: "));
    window.press(&delete).sees("Games (0)");
    assert_eq!(folder.saves().len(), 1);
    window.press(&delete.replace("Delete", "Bring back")).sees("Games (1)");
    assert_eq!(folder.saves().len(), 3);
}

#[test]
fn history_has_every_finished_game_once_and_a_damaged_one_hides_no_other() {
    let dir = TempDir::new().unwrap();
    let folder = Folder::at(dir.path());
    let games = [played(&["Ana", "=1+1", "Zoë"], 2), played(&["ana"], 1)];
    let texts = games.each_ref().map(save_text);
    std::fs::create_dir(folder.games()).unwrap();
    let [three, solo] = [texts[0].as_str(), texts[1].as_str()];
    let saves = [("three", three), ("copy", three), ("solo", solo), ("broken", &solo[..9000])];
    for (name, text) in saves {
        std::fs::write(folder.games().join(format!("{name}.twilight")), text).unwrap();
    }
    std::fs::write(folder.history(), "00000000[damaged").unwrap();
    let mut window = Window::on(dir, LAPTOP);
    window.press("Just score a game").fill("Name of seat 1", &["Bo"]).fill("Bo: Total", &["41"]);
    window.score_the_rest("0").press_all(&[
        "Crown the winner",
        "Skip to the result",
        "Home",
        "History",
    ]);
    window.wait_for(|window| window.shows("Games (1)") && !window.shows("Reading"));
    window.sees("broken.twilight").sees("41.0").press("Box: House box").sees("Games (2)");
    let totals =
        games.each_ref().map(|game| Record::of(&game.journal).unwrap().outcome.players[0].total);
    window.sees(&format!("{:.1}", f64::from(totals[0] + totals[1]) / 2.0));
    window.press("History: Solo bests").sees("Easy · Ana");

    window.press("History: Players");
    let top =
        |window: &Window| window.label_where(Role::Label, |name| ["Zoë", "=1+1"].contains(&name));
    assert_eq!(top(window.press("Sort by: Name")), "=1+1");
    assert_eq!(top(window.press("Sort by: Name")), "Zoë");

    let newest = window.label_where(Role::Button, |label| label.contains("Zoë"));
    window.press(&newest).sees("Points after each round").sees("Ana: 0, ");
    window.press("Statistics: Wars").sees("Border Conflict");
    window.press("Statistics: Dice").sees("expected").press("Statistics: Replay");
    window.press("Later round").sees("Round 2 of").sees("Echoes of the Past");

    let files = ["card.png", "scores.csv", "report.json"].map(|name| window.file(name));
    for (button, file) in
        ["Save the result card", "Save as CSV", "Save as JSON"].into_iter().zip(&files)
    {
        window.press("Share").sees("Log it in BG Stats").assert_nothing_is_clipped();
        window.with_file(button, file);
    }
    let [csv, json] = [1, 2].map(|file| std::fs::read_to_string(&files[file]).unwrap());
    assert!(image::image_dimensions(&files[0]).unwrap().0 > 1000);
    assert!(csv.starts_with("\u{feff}seat,name"));
    assert!(csv.contains("1,'=1+1,") && csv.contains("Zoë"));
    let report = crate::inscription::report::report(&games[0].journal.state().view(Actor::Table));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap(), report);
    std::fs::write(&files[1], &texts[1]).unwrap();
    window.press("Share").with_file("Save as CSV", &files[1]);
    window.sees("exists already").press("Replace it");
    let kept = std::fs::read_to_string(folder.deleted_games().join("scores.csv")).unwrap();
    assert_eq!((std::fs::read_to_string(&files[1]).unwrap(), &kept), (csv, &texts[1]));
    window.press_all(&["Rematch", "Start the game"]).sees("Zoë").sees("House box");
}

#[test]
fn a_challenge_code_gives_another_player_the_same_game() {
    let game = played(&["Ana"], 77);
    let (theirs, mut window) = (game.journal.state().view(Actor::Table), Window::new());
    let code = theirs.challenge().unwrap().code();
    window.seat(&["Bo"]).fill("Seed", &[&code[..code.len() - 1]]).sees("typing slip");
    window.fill("Seed", &[&code]).press("Start the game");
    for _ in 0..6 {
        window.key(Key::Space);
    }
    assert!(window.view().game_box().house && window.view().rounds() == &theirs.rounds()[..3]);
}

#[test]
fn bg_stats_and_the_summary_hold_every_winner_and_keep_names_as_text() {
    let mut record =
        Record::of(&played(&["O'Brien & Co", "[b]<b>x</b>", "Łukasz"], 0).journal).unwrap();
    for player in record.outcome.players.iter_mut() {
        player.total = 50;
        player.place = 1;
        player.winner = true;
    }
    record.ended = record.started + 3600;
    record.outcome.players[1].faction = None;
    let link = sharing::bg_stats(&record);
    let data = link.strip_prefix("https://app.bgstatsapp.com/createPlay.html?data=").unwrap();
    assert!(!data.contains(['&', '"', ' ', '#']));
    let data = percent_encoding::percent_decode_str(data).decode_utf8().unwrap();
    let play: serde_json::Value = serde_json::from_str(&data).unwrap();
    assert_eq!(play["playDate"], "2023-11-14 23:13:20");
    assert_eq!(play["game"]["bggId"], 361_545);
    assert_eq!(play["players"][0]["name"], "O'Brien & Co");
    let empty = [&play["location"], &play["board"], &play["comments"], &play["players"][1]["role"]];
    assert_eq!(empty, ["", "House box", "", ""]);
    let flags = |key: &str| [0, 1, 2].map(|seat| play["players"][seat][key].as_bool().unwrap());
    assert_eq!((flags("winner"), flags("startPlayer")), ([true; 3], [true, false, false]));
    let summary = sharing::summary(&record, None);
    assert!(summary.contains("share the throne") && summary.contains("1. Łukasz ("), "{summary}");
    assert!(!summary.contains(['[', '<']), "{summary}");
    assert!(!crate::scene::result_card(&record, None, &FONTS).svg().contains("<b>"));
}

#[test]
fn a_shared_result_invents_neither_a_win_of_the_ai_nor_a_score() {
    let mut record = Record::of(&played(&["Ana", "Bo"], 0).journal).unwrap();
    record.outcome.ended_early = Some(3);
    for player in &mut record.outcome.players {
        (player.winner, player.total) = (false, 77);
    }
    record.outcome.players[1].is_unscored = true;
    let summary = sharing::summary(&record, None);
    assert!(summary.contains("ended early") && summary.matches("77").count() == 1, "{summary}");
}

#[test]
fn no_name_runs_under_the_result_cards_bars() {
    let wide = "W".repeat(40);
    let record = Record::of(&played(&[&wide, "Ana 🎲"], 0).journal).unwrap();
    let card = crate::scene::result_card(&record, None, &FONTS).svg();
    let (head, _) = card.split_once('\n').unwrap();
    let names = Vec::from_iter(card.lines().filter(|line| line.starts_with(r#"<text x="25""#)));
    assert!(names.iter().any(|name| name.contains("WW…")));
    assert!(names.iter().any(|name| name.contains("Ana 🎲")));
    for name in names {
        let share = drawn_width(&format!("{head}{name}</svg>"), &FONTS);
        assert!(share > 0.0 && 25.0 + 230.0 * share < 104.0, "{name}");
    }
}

#[test]
fn a_game_with_a_typed_date_still_says_when_it_was_crowned() {
    use crate::inscription::score_pad::Part;
    use crate::inscription::{Command, Game, SeatCommand};
    use crate::journal::{Actor, Journal, Seat};
    let decided = |at| {
        let setup = Setup { score_only: true, ..Setup::for_players(1, 0) };
        let mut journal = Journal::<Game>::new(setup).unwrap();
        for command in [
            Command::Stock(boxes::published()),
            Command::Date(LONG_AGO),
            Command::Seat(Seat(0), SeatCommand::Enter(Part::Total, "30".into())),
            Command::Seat(Seat(0), SeatCommand::Complete(true)),
            Command::Advance,
        ] {
            journal.submit(Actor::Table, command, at).unwrap();
        }
        let record = Record::of(&journal).unwrap();
        (record.ended, record.decided)
    };
    assert_eq!(decided(LONG_AGO + 9), (LONG_AGO, LONG_AGO + 9));
}
