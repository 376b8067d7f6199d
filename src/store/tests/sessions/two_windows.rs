//! Two windows, or a window and an editor, on one data folder. No change may erase another.

use super::*;
use crate::formats::FileError;
use crate::store::prefs::Prefs;
use std::fs;

#[test]
fn each_window_stores_only_the_settings_that_it_changed() {
    let dir = TempDir::new().unwrap();
    let (mut first, mut second) = (user_data(&dir), user_data(&dir));
    first.prefs.scale = 150;
    first.prefs.remember_names(["Ana".to_owned()].iter());
    first.store_prefs().unwrap();
    second.prefs.full_screen = true;
    second.prefs.remember_names(["Bo".to_owned()].iter());
    second.store_prefs().unwrap();
    let stored = user_data(&dir).prefs;
    assert_eq!((stored.scale, stored.full_screen), (150, true));
    assert_eq!(stored.names, ["Bo", "Ana"]);
}

#[test]
fn a_second_window_does_not_forget_the_game_of_the_first() {
    let dir = TempDir::new().unwrap();
    let game = play(&mut user_data(&dir), 1);
    assert!(game.is_saved());
    let mut second = user_data(&dir);
    assert!(second.resume_last().is_none());
    let other = play(&mut second, 1);
    second.note_closed(&other.path());
    second.store_prefs().unwrap();
    let path = game.path();
    drop(game);
    assert_eq!(user_data(&dir).resume_last().unwrap().0, path);
}

#[test]
fn preferences_that_an_editor_has_broken_are_not_written_over() {
    let dir = TempDir::new().unwrap();
    let mut window = user_data(&dir);
    fs::write(window.folder.prefs(), "(scale: 150, lihgt: true)").unwrap();
    drop(play(&mut window, 1));
    window.prefs.motion = false;
    assert!(window.store_prefs().is_err());
    assert_eq!(fs::read_to_string(window.folder.prefs()).unwrap(), "(scale: 150, lihgt: true)");

    fs::write(window.folder.prefs(), "(scale: 150)").unwrap();
    window.prefs.step_timer = true;
    window.store_prefs().unwrap();
    let stored = Prefs::read(&window.folder.prefs()).unwrap();
    assert!(stored.scale == 150 && stored.step_timer);
}

#[test]
fn answers_that_are_given_at_once_are_all_kept() {
    let dir = TempDir::new().unwrap();
    let keys =
        Vec::from_iter((1..=8).flat_map(|slot| [Key::MecatolVp(slot), Key::MecatolVotes(slot)]));
    let start = std::sync::Barrier::new(keys.len());
    std::thread::scope(|scope| {
        for key in &keys {
            scope.spawn(|| {
                let mut window = user_data(&dir);
                start.wait();
                window.learn(&[(key.clone(), Value::Number(17))]).unwrap();
            });
        }
    });
    let stored = user_data(&dir);
    assert!(keys.iter().all(|key| stored.my_box().number(key) == Some(17)));
}

#[test]
fn a_value_that_one_window_forgets_is_not_brought_back_by_another() {
    let (dir, key) = (TempDir::new().unwrap(), Key::MecatolVp(8));
    let mut first = user_data(&dir);
    first.learn(&[(key.clone(), Value::Number(1))]).unwrap();
    user_data(&dir).edit_box([BoxEdit::Forget(key.clone())]).unwrap();
    first.learn(&[(Key::MecatolVp(7), Value::Number(1))]).unwrap();
    assert_eq!(user_data(&dir).my_box().number(&key), None);
}

#[test]
fn a_draft_that_another_window_has_changed_is_set_aside() {
    let dir = TempDir::new().unwrap();
    let (mut first, mut second) = (user_data(&dir), user_data(&dir));
    let mut draft = boxes::house().sheets[0].draft.clone();
    first.sheet_files.keep_draft(&draft).unwrap();
    second.sheet_files.read_draft(draft.slot()).unwrap();
    draft.dice = [12.5, 12.5];
    second.sheet_files.keep_draft(&draft).unwrap();
    draft.dice = [50.0, 50.0];
    for _ in 0..2 {
        first.sheet_files.keep_draft(&draft).unwrap();
    }
    let conflicts = &first.sheet_files.conflicts[..];
    let [FileError { problem: Problem::SetAside(kept), .. }] = conflicts else { panic!() };
    assert!(second.sheet_files.conflicts.is_empty());
    assert!(fs::read_to_string(kept).unwrap().contains("12.5"));
}

#[test]
fn a_game_that_is_open_is_not_deleted_and_a_file_elsewhere_is_only_unlisted() {
    let (dir, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (mut window, path) = (user_data(&dir), elsewhere.path().join("mine.twilight"));
    let mut game = play(&mut window, 1);
    game.save_as(&path).unwrap();
    assert!(matches!(window.delete_game(&path).unwrap_err().problem, Problem::InUse));
    drop(game);
    window.delete_game(&path).unwrap();
    assert!(path.exists() && window.folder.saves().len() == 1);
    window.restore_game(&path).unwrap();
    assert_eq!(window.folder.saves().len(), 2);
}

#[test]
fn a_card_that_another_window_has_entered_is_not_replaced_unasked() {
    let dir = TempDir::new().unwrap();
    let (mut first, mut second) = (user_data(&dir), user_data(&dir));
    let noted = |text: &str| {
        let mut card = boxes::published().cards().remove(0);
        *card.note_mut() = text.into();
        BoxEdit::Card(card)
    };
    first.edit_box([noted("first")]).unwrap();
    second.edit_box([noted("second")]).unwrap();
    assert_eq!(user_data(&dir).my_box().entry_under(&noted("")), Some(noted("first")));
    assert_eq!(second.take_clashes()[0].ours, noted("second"));
}

#[test]
fn a_spare_copy_that_outlasts_a_start_never_leaves_a_stale_game_to_open() {
    let dir = TempDir::new().unwrap();
    let mut running = user_data(&dir);
    let path = play(&mut running, 3).path();
    let whole = fs::read_to_string(&path).unwrap();
    let earlier: String = whole.split_inclusive('\n').take(3).collect();
    let spare = dir.path().join("unsaved/spare.twilight");
    fs::create_dir(dir.path().join("unsaved")).unwrap();
    for opened in [None, Some(&path), Some(&spare)] {
        fs::write(&path, &earlier).unwrap();
        fs::write(&spare, &whole).unwrap();
        match opened {
            Some(opened) => assert!(running.resume_any(opened).is_ok()),
            None => assert_eq!(running.saves().len(), 1),
        }
        assert!(!spare.exists() && fs::read_to_string(&path).unwrap().starts_with(&whole));
    }
}

#[test]
fn a_spare_copy_goes_into_its_own_save_and_only_a_fork_gets_a_new_one() {
    let dir = TempDir::new().unwrap();
    let path = play(&mut user_data(&dir), 3).path();
    let whole = fs::read_to_string(&path).unwrap();
    let earlier: String = whole.split_inclusive('\n').take(3).collect();
    assert!(earlier.len() < whole.len());
    let fork = format!("{earlier}another line\n");
    let spare = dir.path().join("unsaved/spare.twilight");
    fs::create_dir(dir.path().join("unsaved")).unwrap();
    for (own, copy, then, saves) in
        [(&earlier, &whole, &whole, 1), (&whole, &earlier, &whole, 1), (&fork, &whole, &fork, 2)]
    {
        fs::write(&path, own).unwrap();
        fs::write(&spare, copy).unwrap();
        let restarted = user_data(&dir);
        assert_eq!(restarted.folder.saves().len(), saves);
        assert!(!spare.exists() && fs::read_to_string(&path).unwrap() == *then);
        assert!(fs::read_to_string(&restarted.recovered[0]).unwrap() == whole);
    }
}

#[test]
#[cfg(unix)]
fn a_game_is_listed_once_through_a_link_to_the_data_folder() {
    let (dir, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let link = elsewhere.path().join("link");
    std::os::unix::fs::symlink(dir.path(), &link).unwrap();
    drop(play(&mut user_data(&dir), 1));
    let mut linked = UserData::open(Folder::at(&link), Arc::new(|| {})).0;
    assert!(linked.resume_last().unwrap().1.is_ok());
    let saves = linked.folder.saves();
    assert!(saves.len() == 1 && user_data(&dir).folder.saves().len() == 1);
    linked.note_closed(&saves[0].0);
    assert!(user_data(&dir).resume_last().is_none());
}

#[test]
fn a_draft_takes_a_value_that_is_mended_in_my_box() {
    use crate::inscription::game_box::{Edition, Key, Spot, Value};
    use crate::inscription::ledger::Track;
    let dir = TempDir::new().unwrap();
    let mut window = user_data(&dir);
    let mut draft = boxes::house().sheets[1].draft.clone();
    draft.house = false;
    window.sheet_files.keep_draft(&draft).unwrap();
    let spots = [
        (Spot::Length(Track::Population), 2),
        (Spot::Vp(Track::Population, 1), 4),
        (Spot::Vp(Track::Population, 2), 8),
    ];
    let values =
        spots.map(|(spot, number)| (Key::Printed(Edition::B, spot), Value::Number(number)));
    window.learn(&values).unwrap();
    let finished =
        crate::inscription::Layout::check(window.sheet_files.read_draft(draft.slot()).unwrap())
            .unwrap();
    assert_eq!(Vec::from_iter(finished.values()), values);
}

#[test]
fn a_folder_of_sheets_that_cannot_be_listed_is_named_and_stops_an_import() {
    let dir = TempDir::new().unwrap();
    let mut window = user_data(&dir);
    fs::write(window.folder.sheets(), "").unwrap();
    let (bundle, left_out) = window.shared_box(true).unwrap();
    assert_eq!(left_out[0].path, window.folder.sheets());
    let file = dir.path().join("box.ron");
    fs::write(&file, crate::formats::bundle::encode(bundle).unwrap()).unwrap();
    assert_eq!(window.read_to_import(&file).err().unwrap().path, window.folder.sheets());
}
