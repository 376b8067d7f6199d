//! Importing, correcting and renaming in History, and what counts there.

use super::*;
use crate::store::history;
use crate::text::t;

const EXPORT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bg-stats.json");

impl Window {
    fn folder(&self) -> Folder {
        Folder::at(self.file("games").parent().unwrap())
    }

    fn open_history(&mut self) -> &mut Self {
        self.press("History").wait_for(|window| !window.shows("Reading"));
        self
    }

    fn preview(&mut self, file: &Path) -> &mut Self {
        self.with_file("Import", file).wait_for(|window| window.shows("New plays"));
        self.harness.run();
        self
    }

    fn finish_the_import(&mut self) -> &mut Self {
        self.press(&t!("import-apply")).wait_for(|window| window.shows("Imported"));
        self.press("Done").wait_for(|window| !window.shows("Reading"));
        self
    }

    fn score_a_game(&mut self, name: &str, total: &str) -> &mut Self {
        self.press("Just score a game")
            .fill("Name of seat 1", &[name])
            .fill(&format!("{name}: Total"), &[total]);
        self.score_the_rest("0").press_all(&["Crown the winner", "Skip to the result"])
    }
}

fn with_imported_plays() -> Window {
    let mut window = Window::new();
    window.open_history().preview(Path::new(EXPORT)).finish_the_import().press("Box: Inscription");
    window
}

#[test]
fn an_import_shows_what_comes_in_and_gives_its_names_to_known_players() {
    let mut window = Window::new();
    window.score_a_game("Benjamin", "70").press("Home").open_history().preview(Path::new(EXPORT));
    window
        .sees("New plays: 4")
        .sees("other games, which are skipped: 1")
        .sees("Ana: 50 · Ben: 40")
        .assert_nothing_is_clipped();
    assert!(!window.folder().imported_plays().exists());
    window.press_all(&["Who is Ben?", "Benjamin"]).finish_the_import();
    window.sees("Games (4)").press("Page of Benjamin");
    window.sees("Games: 3").sees("Wins: 2").sees("Best: 70").sees("Average: 56.7");
}

#[test]
fn a_play_is_corrected_without_being_reopened_and_that_is_undone() {
    let mut window = with_imported_plays();
    window
        .press("Edit the game of 2023-04-01")
        .fill("Played on", &["2023-02-30"])
        .sees(&t!("date-bad"));
    window.fill("Played on", &["2022-12-24", "Cellar"]).fill("Faction of seat 1", &["hacan"]);
    window
        .press_all(&["Statistics: Counted", "Save"])
        .press("Page of Ana")
        .sees("Games: 3")
        .sees("Emirates of Hacan");
    window.press_all(&["Period", "2022"]).sees("Games (1)");
    assert_eq!(history::whole(&window.folder()).unwrap().oldest_first()[0].location, "Cellar");
    window.press("Undo").sees("Games (0)");
}

#[test]
fn a_typo_is_merged_across_plays_no_longer_offered_and_can_be_taken_out_again() {
    let mut window = with_imported_plays();
    window.press("Back").seat(&["Anna", "Bo"]).press_all(&["Start the game", "Home"]);
    window
        .score_a_game("Anna", "80")
        .press("Home")
        .open_history()
        .press_all(&["Page of Anna", "Rename or merge"]);
    window.press_all(&["Ana", "Merge into Ana"]).sees("Games: 3").sees("Best: 80");
    let prefs = crate::store::prefs::Prefs::read(&window.folder().prefs()).unwrap();
    assert_eq!(
        (&*prefs.table.unwrap().players[0].name, prefs.names),
        ("Ana", vec!["Ana".to_owned(), "Bo".into()])
    );
    window.press("Undo");
    let prefs = crate::store::prefs::Prefs::read(&window.folder().prefs()).unwrap();
    assert_eq!(prefs.table.unwrap().players[0].name, "Anna");
    window.press_all(&["Rename or merge", "Ana", "Merge into Ana"]);
    window
        .press("Rename or merge")
        .fill("Type the new name", &["ben"])
        .sees("have played each other");
    window
        .press("Give the games recorded as Anna that name again")
        .sees("Games: 1")
        .press("Undo")
        .sees("Games: 3");
}

#[test]
fn a_game_that_was_ended_early_is_marked_and_left_out_and_a_scored_one_has_no_length() {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &[]);
    window
        .go_on()
        .press("Menu")
        .press(&t!("end-early"))
        .accept_losses()
        .go_on()
        .score_the_rest("5");
    window.press_all(&["Crown the winner", "Skip to the result", "Home"]);
    window.score_a_game("Ana", "91").press("Home").open_history();
    window.label_where(Role::Button, |label| label.ends_with("Ended in round 1 · Not counted"));
    window.press("Page of Ana").sees("Average: 91.0");
    let history = history::whole(&window.folder()).unwrap();
    assert!(history.plays.iter().all(|play| play.minutes.is_none()));
}

#[test]
fn a_game_from_a_stick_stays_in_history_without_it_and_comes_back_from_bg_stats_as_known() {
    let (mut window, stick) = (Window::new(), TempDir::new().unwrap());
    let save = stick.path().join("game.twilight");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/mixed-1.twilight"), &save)
        .unwrap();
    window.with_file(&t!("open-game"), &save).press("Home");
    assert_eq!(window.folder().saves().len(), 1);
    drop(stick);
    let export = window.file("export.json");
    window
        .open_history()
        .sees("Games (1)")
        .press("Export")
        .with_file("Export for BG Stats", &export);
    window.preview(&export).sees("New plays: 0. Here already: 1.");
}

#[test]
fn a_game_whose_score_is_mended_is_still_the_same_play() {
    let mut window = Window::new();
    let play = |window: &Window| history::whole(&window.folder()).unwrap().plays.pop();
    window.score_a_game("Ben", "59").wait_for(|window| play(window).is_some());
    let before = play(&window).unwrap();
    window.press("Undo").fill("Ben: Total", &["95"]);
    window.score_the_rest("0").press("Crown the winner");
    window.wait_for(|window| play(window).is_some_and(|play| play.players[0].total != Some(59)));
    assert_eq!(play(&window).unwrap().id, before.id);
}

#[test]
fn a_save_that_comes_after_its_exported_play_changes_neither_its_scores_nor_its_place() {
    use crate::store::import::{Incoming, Mode};
    let mut window = Window::new();
    let plays = |folder: &Folder| history::whole(folder).unwrap().plays;
    window.score_a_game("Ben", "58").wait_for(|window| !plays(&window.folder()).is_empty());
    let save = std::fs::read(&window.folder().saves()[0].0).unwrap();
    for total in [58, 85] {
        let (dir, mut play) = (TempDir::new().unwrap(), plays(&window.folder()).remove(0));
        let folder = Folder::at(dir.path());
        (play.key, play.location, play.players[0].total) =
            (play.id.clone(), "Pub".into(), Some(total));
        crate::store::play_files::update(
            &folder,
            &folder.imported_plays(),
            |stored: &mut Vec<crate::plays::Play>| stored.push(play),
        )
        .unwrap();
        let (zip, names) = (dir.path().join("backup.zip"), Default::default());
        std::fs::write(&zip, crate::store::backup::make(&window.folder()).unwrap()).unwrap();
        let shown = |incoming: Incoming| {
            incoming.import(&folder, Mode::Import(&names)).unwrap();
            let [play] = &plays(&folder)[..] else { panic!("it is not one play") };
            (play.players[0].total, play.location.clone())
        };
        assert_eq!(shown(Incoming::read(&zip).unwrap()), (Some(total), "Pub".into()));
        assert_eq!(
            shown(Incoming::Save(save.clone())),
            (Some(58), "Pub".into()),
            "a save that is chosen by itself counts"
        );
    }
}

#[test]
fn a_game_that_was_played_on_elsewhere_is_listed_once_and_its_shorter_save_stays() {
    use crate::store::import::{Incoming, Mode};
    let dir = TempDir::new().unwrap();
    let (folder, names) = (Folder::at(dir.path()), Default::default());
    let whole = include_str!("../../../tests/fixtures/mixed-1.twilight");
    let begun = String::from_iter(whole.split_inclusive('\n').take(20));
    let import =
        |save: &str| Incoming::Save(save.into()).import(&folder, Mode::Import(&names)).unwrap();
    import(&begun);
    let shorter = folder.saves()[0].0.clone();
    assert_eq!(import(whole).continued, 1);
    let [(listed, _)] = &folder.saves()[..] else { panic!("it is not one game") };
    assert_eq!(
        [listed, &shorter].map(|path| std::fs::read_to_string(path).unwrap()),
        [whole, &begun]
    );
    crate::store::trash::delete(&folder, listed).unwrap();
    assert!(folder.saves().is_empty());
}

#[test]
fn a_deleted_game_is_back_once_a_backup_has_restored_it() {
    let mut window = Window::new();
    let plays = |window: &Window| history::whole(&window.folder()).unwrap().plays.len();
    window.score_a_game("Ben", "58").press("Home").wait_for(|window| plays(window) == 1);
    let zip = window.file("backup.zip");
    std::fs::write(&zip, crate::store::backup::make(&window.folder()).unwrap()).unwrap();
    let bin = window.label_where(Role::Button, |label| label.starts_with("Delete: "));
    window.press(&bin).open_history().preview(&zip).finish_the_import().sees("Games (1)");
}

#[test]
fn names_are_typed_with_tab_and_two_seats_with_one_name_are_two_people() {
    let mut window = Window::new();
    window.press("Just score a game");
    for name in ["ana", "Dee", "Ana"] {
        window.type_text(name).key(Key::Tab);
    }
    window.fill("ana: Total", &["50"]).score_the_rest("0").crown();
    window.wait_for(|window| !history::whole(&window.folder()).unwrap().plays.is_empty());
    let play = history::whole(&window.folder()).unwrap().plays.remove(0);
    assert_eq!(
        Vec::from_iter(play.players.iter().map(|player| &*player.name)),
        ["ana", "Dee", "Ana (2)", ""]
    );
}

#[test]
fn a_game_that_was_reopened_elsewhere_keeps_its_result_in_history() {
    use crate::store::import::{Incoming, Mode};
    let (mut window, dir) = (Window::new(), TempDir::new().unwrap());
    let (folder, names) = (Folder::at(dir.path()), Default::default());
    window.score_a_game("Ben", "58");
    for plays in [1, 0] {
        window.wait_for(|window| history::whole(&window.folder()).unwrap().plays.len() == plays);
        let save = std::fs::read(&window.folder().saves()[0].0).unwrap();
        Incoming::Save(save).import(&folder, Mode::Import(&names)).unwrap();
        assert_eq!(history::whole(&folder).unwrap().plays.len(), 1);
        window.press("Undo");
    }
}

#[test]
fn an_imported_play_of_a_saved_game_lends_it_its_details_and_goes_with_it() {
    use crate::plays::{Change, Play};
    use crate::store::play_files;
    let mut window = Window::new();
    let folder = window.folder();
    let plays =
        || Vec::from_iter(history::whole(&folder).unwrap().oldest_first().into_iter().cloned());
    window.score_a_game("Ben", "58").wait_for(|_| !plays().is_empty());
    let mut twin = plays().remove(0);
    (twin.id, twin.key, twin.location) = ("other".into(), "other".into(), "Club".into());
    twin.players[0].sheets = Some([10, 20, 20, 8]);
    let renaming = Change::of_names([&twin], |_, seat| (seat == 0).then(|| "Benjamin".into()));
    play_files::correct(&folder, renaming).unwrap();
    play_files::update(&folder, &folder.imported_plays(), |stored: &mut Vec<Play>| {
        stored.push(twin)
    })
    .unwrap();
    let [play] = &plays()[..] else { panic!("{:?}", plays()) };
    assert_eq!(
        (&*play.location, &*play.players[0].name, play.players[0].sheets),
        ("Club", "Benjamin", Some([10, 20, 20, 8]))
    );
    let delete = window
        .press("Home")
        .open_history()
        .label_where(Role::Button, |label| label.starts_with("Delete"));
    window.press(&delete);
    assert!(plays().is_empty());
}

#[test]
fn a_rename_of_an_imported_play_holds_on_a_computer_that_imported_it_under_another_name() {
    let mut window = with_imported_plays();
    window.press_all(&["Page of Ana", "Rename or merge"]).fill("Type the new name", &["Anita"]);
    let history::History { mut recorded, corrections, .. } =
        history::whole(&window.folder()).unwrap();
    let is_hers = |player: &crate::plays::Player| player.name == "Ana";
    let play = recorded.iter_mut().find(|play| play.players.iter().any(is_hers)).unwrap();
    let seat = play.players.iter().position(is_hers).unwrap();
    play.players[seat].name = "Player A".into();
    assert_eq!(corrections.applied_to(play).players[seat].name, "Anita");
}

#[test]
fn a_game_that_comes_back_by_its_id_takes_a_place_that_it_lacks_and_keeps_its_own() {
    use crate::store::import::{Incoming, Mode};
    let mut window = Window::new();
    let folder = window.folder();
    let play = || history::whole(&folder).unwrap().plays.pop();
    window.score_a_game("Ben", "58").wait_for(|_| play().is_some());
    for place in ["Club", "Pub"] {
        let plays = vec![crate::plays::Play { location: place.into(), ..play().unwrap() }];
        let export =
            Incoming::BgStats(crate::plays::bg_stats::Export { plays, ..Default::default() });
        export.import(&folder, Mode::Import(&Default::default())).unwrap();
        assert_eq!(play().unwrap().location, "Club");
    }
}

#[test]
fn two_seats_that_were_corrected_to_one_name_stay_two_players() {
    let window = with_imported_plays();
    let plays = || history::whole(&window.folder()).unwrap().plays;
    let oldest = plays().pop().unwrap();
    let renaming = crate::plays::Change::of_names([&oldest], |_, _| Some("Eve".into()));
    crate::store::play_files::correct(&window.folder(), renaming).unwrap();
    let names =
        Vec::from_iter(plays().pop().unwrap().players.into_iter().map(|player| player.name));
    assert_eq!(names, ["Eve", "Eve (2)"]);
}

#[test]
fn a_renamed_player_is_not_seated_under_the_old_name_after_a_restore_in_either_direction() {
    use crate::store::import::{Incoming, Mode};
    use crate::store::prefs::Prefs;
    let mut window = Window::new();
    let (here, dir) = (window.folder(), TempDir::new().unwrap());
    let there = Folder::at(dir.path());
    window.score_a_game("Bo", "58").wait_for(|_| !history::whole(&here).unwrap().plays.is_empty());
    let mut remembered = Prefs::default();
    remembered.table.insert(crate::inscription::Setup::for_players(3, 0)).players[0].name =
        "Bo".into();
    remembered.names.push("Bo".into());
    remembered.store_changes(&Prefs::default(), &there).unwrap();
    let zip = window.file("backup.zip");
    let carry = |from: &Folder, to: &Folder| {
        std::fs::write(&zip, crate::store::backup::make(from).unwrap()).unwrap();
        Incoming::read(&zip).unwrap().import(to, Mode::Import(&Default::default())).unwrap();
        let mut prefs = Prefs::read(&to.prefs()).unwrap();
        let seated = prefs.seated_names().next().unwrap().clone();
        (seated, prefs.names)
    };
    assert_eq!(carry(&here, &there), ("Bo".into(), vec!["Bo".into()]));
    window.press("Home").open_history().wait_for(|window| window.shows("Games (1)"));
    window.press_all(&["Page of Bo", "Rename or merge"]).fill("Type the new name", &["Bob"]);
    let renamed = ("Bob".into(), vec!["Bob".into()]);
    assert_eq!(carry(&there, &here), renamed);
    assert_eq!(carry(&here, &there), renamed);
}
