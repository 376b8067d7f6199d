//! Photos, layouts, answers and play are kept through imports, second windows and failing disks.

use super::*;
use crate::formats::{layouts, photos};
use crate::inscription::Sheet;
use crate::inscription::game_box::{Edition, Key as BoxKey, Value};
use crate::store::{UserData, read};
use crate::vision::samples::{Arrangement, Sample, photograph};
use std::fs;

use std::sync::Arc;

fn picture(seed: u64) -> Vec<u8> {
    photos::jpeg(&Sample::new(seed, Arrangement::Web, 460).picture).unwrap()
}

/// A data folder in which Navigation B is traced, with its dice at `dice`.
fn traced(dice: f32, photo: Option<&[u8]>) -> TempDir {
    let dir = TempDir::new().unwrap();
    let mut draft = layouts::parse(layouts::HOUSE[0]).unwrap().draft;
    draft.house = false;
    draft.dice[0] = dice;
    let mut user_data = user_data(dir.path());
    user_data.sheet_files.keep_draft(&draft).unwrap();
    if let Some(photo) = photo {
        user_data.sheet_files.keep_draft_photo(draft.slot(), photo).unwrap();
    }
    let layout = crate::inscription::Layout::check(draft).unwrap();
    user_data.sheet_files.publish(layout.into()).unwrap();
    dir
}

fn user_data(folder: &Path) -> UserData {
    UserData::open(Folder::at(folder), Arc::new(|| {})).0
}

/// Where the dice of Navigation B lie, and the photo under it, as the disk has them.
fn stored_sheet(window: &Window) -> (f32, Option<Vec<u8>>) {
    let user_data = user_data(window.dir.path());
    let layout = user_data.sheet_files.layout((Sheet::Navigation, Edition::B)).unwrap();
    (layout.draft.dice[0], fs::read(window.file("sheets/navigation-b.jpg")).ok())
}

impl Window {
    /// Another window on the same data folder.
    fn second(&self) -> Window {
        Window { harness: app_on(self.dir.path(), LAPTOP), dir: TempDir::new().unwrap() }
    }

    /// From a game that has not begun, up to the question or the menu that follows Straighten.
    fn photograph_navigation(&mut self, seed: u64) -> &mut Self {
        let file = self.file("camera.png");
        let sheet = Sample::new(seed, Arrangement::Web, 460).picture;
        photograph(&sheet, seed, 0, 640).0.save(&file).unwrap();
        self.press("Photos").with_file("Photograph Navigation", &file);
        self.wait_for(|window| window.has_button("Straighten"));
        self.press("Straighten");
        self.wait_for(|window| {
            window.has_button("Photograph Navigation") || window.has_button("Replace it")
        });
        self.harness.run();
        self
    }
}

#[test]
fn taking_a_layout_without_a_photo_keeps_the_photo_and_a_copy_of_the_layout() {
    let mut theirs = Window::on(traced(30.0, None), LAPTOP);
    let shared = theirs.file("shared.ron");
    theirs.press("My box").with_file("Export", &shared);

    let mut window = Window::on(traced(20.0, Some(&picture(1))), LAPTOP);
    window.press("My box").with_file("Import", &shared);
    window.press_all(&["Navigation B: Take theirs", "Import them"]);
    assert!(stored_sheet(&window) == (30.0, Some(picture(1))));

    window.sees("imported: 1").press_all(&["Sheet studio", "Navigation: Earlier versions"]);
    window.sees("spaces: ").press("Bring back: 1");
    assert!(stored_sheet(&window) == (20.0, Some(picture(1))));
}

#[test]
fn a_photo_that_an_import_replaces_can_be_brought_back_and_so_can_theirs() {
    let mut theirs = Window::on(traced(20.0, Some(&picture(2))), LAPTOP);
    let shared = theirs.file("shared.ron");
    theirs.press("My box").with_file("Export with photos", &shared);

    let mut window = Window::on(traced(20.0, Some(&picture(1))), LAPTOP);
    window.press("My box").with_file("Import", &shared);
    window.press_all(&["Navigation B: Take theirs", "Import them", "Sheet studio"]);
    for seed in [1, 2] {
        window.press_all(&["Navigation: Earlier versions", "Bring back: 1"]);
        assert!(stored_sheet(&window) == (20.0, Some(picture(seed))));
    }
}

#[test]
fn a_second_window_asks_before_it_replaces_the_photo_of_the_first() {
    let mut first = Window::new();
    let mut second = first.second();
    let stored = first.file("photos/navigation-b.jpg");
    for window in [&mut first, &mut second] {
        window.seat(&["Ana", "Bo", "Cy"]).press("Start the game");
    }
    first.photograph_navigation(2);
    let photo = fs::read(&stored).unwrap();
    second.photograph_navigation(4);
    assert!(fs::read(&stored).unwrap() == photo);

    second.press("Replace it").wait_for(|_| fs::read(&stored).unwrap() != photo);
    first.press_all(&["Close", "Menu", "My box", "Sheet studio"]);
    first.press_all(&["Navigation: Earlier versions", "Bring back: 1"]);
    assert!(fs::read(&stored).unwrap() == photo);
}

#[test]
fn an_import_asks_about_a_value_that_another_window_has_just_entered() {
    let key = BoxKey::MecatolVp(8);
    let theirs = TempDir::new().unwrap();
    user_data(theirs.path()).learn(&[(key.clone(), Value::Number(1))]).unwrap();
    let mut window = Window::new();
    window.press("My box");
    user_data(window.dir.path()).learn(&[(key.clone(), Value::Number(2))]).unwrap();
    window.with_file("Import", &theirs.path().join("my-box.ron")).press("Import them");
    assert_eq!(user_data(window.dir.path()).my_box().number(&key), Some(2));
}

#[test]
fn an_export_names_a_photo_that_is_cut_short_and_has_the_rest() {
    let dir = traced(20.0, Some(&picture(1)[..2000]));
    fs::create_dir(dir.path().join("photos")).unwrap();
    fs::write(dir.path().join("photos/industry-b.jpg"), picture(2)).unwrap();
    fs::write(dir.path().join("photos/warfare-b.jpg"), &picture(3)[..2000]).unwrap();
    let shared = dir.path().join("shared.ron");
    let mut window = Window::on(dir, LAPTOP);
    window.press("My box").with_file("Export with photos", &shared);
    let exported = read::bundle(&shared).unwrap();
    assert!(exported.sheets.len() == 1 && exported.sheets[0].photo.is_none());
    assert!(exported.photos.len() == 1 && exported.photos[0].photo == Some(picture(2)));
    window.sees("navigation-b.jpg").sees("warfare-b.jpg").sees("Earlier versions");
}

#[test]
fn a_scan_names_a_clean_photo_that_is_cut_short() {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("photos")).unwrap();
    for (sheet, seed) in [("navigation", 1), ("expansion", 2), ("warfare", 3)] {
        fs::write(dir.path().join(format!("photos/{sheet}-b.jpg")), picture(seed)).unwrap();
    }
    fs::write(dir.path().join("photos/industry-b.jpg"), &picture(4)[..2000]).unwrap();
    let marked = dir.path().join("marked.png");
    photograph(&Sample::new(4, Arrangement::Web, 460).picture, 2, 0, 900).0.save(&marked).unwrap();
    let mut window = Window::on(dir, LAPTOP);
    window.press("Just score a game").with_file("Score from a photo", &marked);
    window.wait_for(|window| window.has_button("Straighten") || window.has_button("Dismiss"));
    assert!(!window.sees("industry-b.jpg").shows("edition"));
}

#[test]
fn files_that_a_killed_app_left_half_written_are_cleared() {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("photos")).unwrap();
    let [left, own] = [".tmpAb12Cd", ".tmp notes"].map(|name| dir.path().join("photos").join(name));
    for path in [&left, &own] {
        fs::write(path, "(version").unwrap();
    }
    let _window = Window::on(dir, LAPTOP);
    assert!(!left.exists() && own.exists());
}

#[test]
fn an_edit_of_my_box_that_could_not_be_written_is_written_with_the_next() {
    let dir = TempDir::new().unwrap();
    let [mended, next] = [BoxKey::MecatolVp(7), BoxKey::MecatolVp(8)];
    let mut user_data = user_data(dir.path());
    user_data.learn(&[(mended.clone(), Value::Number(1))]).unwrap();
    crate::store::disk::faults::fail_after(dir.path(), 0);
    assert!(user_data.learn(&[(mended.clone(), Value::Number(2))]).is_err());
    user_data.learn(&[(next, Value::Number(1))]).unwrap();
    assert_eq!(read::my_box(&user_data.folder.my_box()).unwrap().number(&mended), Some(2));
}

#[test]
fn an_edit_of_my_box_that_could_not_be_written_outlasts_the_app() {
    let (dir, key) = (TempDir::new().unwrap(), BoxKey::MecatolVp(7));
    crate::store::disk::faults::fail_after(dir.path(), 0);
    assert!(user_data(dir.path()).learn(&[(key.clone(), Value::Number(2))]).is_err());
    let restarted = user_data(dir.path());
    assert_eq!(read::my_box(&restarted.folder.my_box()).unwrap().number(&key), Some(2));
}

#[test]
fn a_draft_that_could_not_be_written_holds_and_outlasts_the_app() {
    let (dir, slot) = (traced(20.0, None), (Sheet::Navigation, Edition::B));
    let [drafts, aside] = ["drafts", "aside"].map(|name| dir.path().join(name));
    let mut first = user_data(dir.path());
    first.sheet_files.reopen(slot).unwrap();
    let mut draft = first.sheet_files.read_draft(slot).unwrap();
    for (dice, restarts) in [(21.0, false), (22.0, true)] {
        fs::rename(&drafts, &aside).unwrap();
        fs::write(&drafts, "").unwrap();
        draft.dice[0] = dice;
        assert!(first.sheet_files.keep_draft(&draft).is_err() && first.write_the_rest());
        assert!(first.sheet_files.read_draft(slot).unwrap() == draft);
        fs::remove_file(&drafts).unwrap();
        fs::rename(&aside, &drafts).unwrap();
        assert!(restarts || !first.write_the_rest());
        let mut next = user_data(dir.path());
        assert!(next.sheet_files.read_draft(slot).unwrap() == draft);
        assert!(next.sheet_files.conflicts.is_empty());
        assert_eq!(fs::read_dir(dir.path().join("unsaved")).unwrap().count(), 0);
    }
}

#[test]
fn an_import_adds_the_photos_that_are_missing_or_damaged_without_asking() {
    let theirs = traced(20.0, Some(&picture(1)));
    let ours = traced(20.0, None);
    for (dir, photo) in [(&theirs, &picture(2)[..]), (&ours, &picture(3)[..2000])] {
        fs::create_dir(dir.path().join("photos")).unwrap();
        fs::write(dir.path().join("photos/warfare-b.jpg"), photo).unwrap();
    }
    let shared = ours.path().join("shared.ron");
    Window::on(theirs, LAPTOP).press("My box").with_file("Export with photos", &shared);
    let mut window = Window::on(ours, LAPTOP);
    assert!(!window.press("My box").with_file("Import", &shared).shows("Keep mine"));
    window.press("Import them");
    assert!(stored_sheet(&window).1 == Some(picture(1)));
    assert!(fs::read(window.file("photos/warfare-b.jpg")).unwrap() == picture(2));
}

#[test]
fn a_setting_that_could_not_be_written_is_written_with_the_next() {
    let dir = TempDir::new().unwrap();
    let mut window = user_data(dir.path());
    crate::store::disk::faults::fail_after(dir.path(), 0);
    window.prefs.light = true;
    assert!(window.store_prefs().is_err());
    window.prefs.scale = 150;
    window.store_prefs().unwrap();
    assert!(user_data(dir.path()).prefs.light);
}

#[test]
fn play_that_could_not_be_saved_is_there_after_quitting_without_a_question() {
    let dir = TempDir::new().unwrap();
    let games = dir.path().join("games");
    fs::write(&games, "a file where the folder should be").unwrap();
    let mut window = Window::on(dir, LAPTOP);
    window.seat(&["Ana", "Bo", "Cy"]).press_all(&["Start the game", "Flip the first event"]);
    let played = window.game();
    drop(window.harness);
    fs::remove_file(&games).unwrap();

    let mut window = Window::on(window.dir, LAPTOP);
    assert_eq!(window.sees("could not be saved").game(), played);
    assert!(window.harness.state().session().unwrap().path().starts_with(&games));
}

const SLOT_6: &str = "VP of Mecatol Rex slot 6";
const BROKEN_BOX: &str = "(\n  version: 1,\n  house: flase,\n)";

impl Window {
    /// Copies the VP of Mecatol Rex into My box, with this text for the sixth slot.
    fn copy_slot_6(&mut self, vp: &str) -> &mut Self {
        self.press("Mecatol Rex slots").fill("VP", &[&format!("7 5 3 ? ? {vp}")]).key(Key::Enter)
    }
}

fn stored_slot_6(window: &Window) -> Option<i16> {
    window.stored_box().number(&BoxKey::MecatolVp(6))
}

#[test]
fn a_second_window_asks_before_it_replaces_a_value_that_it_did_not_show() {
    let mut first = Window::new();
    let mut second = first.second();
    second.press("My box");
    first.press("My box").copy_slot_6("4");
    second.copy_slot_6("1").sees("changed elsewhere");
    assert_eq!(stored_slot_6(&first), Some(4));
    second.press_all(&[&format!("{SLOT_6}: Take 1"), "Confirm"]);
    assert_eq!(stored_slot_6(&first), Some(1));

    first.harness.event(egui::Event::WindowFocused(true));
    first.press("Mecatol Rex slots");
    let field = first.harness.get_by_role_and_label(Role::TextInput, "VP");
    assert_eq!(field.accesskit_node().value().as_deref(), Some("7 5 3 ? ? 1"));
}

#[test]
fn a_box_that_cannot_be_read_is_neither_exported_nor_imported_into() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/shared-box.ron");
    let mut window = Window::new();
    let exported = window.file("exported.ron");
    fs::write(window.file("my-box.ron"), BROKEN_BOX).unwrap();
    window.press("My box");
    for (button, path) in
        [("Export", &exported), ("Export with photos", &exported), ("Import", &shared)]
    {
        window.with_file(button, path).sees("My box cannot be read").sees("my-box.ron, line 3");
        let field = window.harness.get_by_role_and_label(Role::TextInput, "Path of the file");
        assert!(field.is_focused());
        window.press("Close");
    }
    assert!(!exported.exists());
}

#[test]
fn an_edit_says_that_it_waits_until_the_file_is_mended() {
    let mut window = Window::new();
    let file = window.file("my-box.ron");
    fs::write(&file, BROKEN_BOX).unwrap();
    window.press("My box").copy_slot_6("4").sees("is kept, and will be written");
    fs::write(&file, "(version: 1)").unwrap();
    window.wait_for(|window| !window.shows("will be written"));
    assert_eq!(stored_slot_6(&window), Some(4));
}

#[test]
fn ones_own_export_has_nothing_to_import() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/data");
    let dir = TempDir::new().unwrap();
    fs::copy(data.join("my-box.ron"), dir.path().join("my-box.ron")).unwrap();
    for folder in ["sheets", "photos"] {
        fs::create_dir(dir.path().join(folder)).unwrap();
        for file in fs::read_dir(data.join(folder)).unwrap().flatten() {
            fs::copy(file.path(), dir.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    let shared = dir.path().join("shared.ron");
    let mut window = Window::on(dir, LAPTOP);
    window.press("My box").with_file("Export with photos", &shared).with_file("Import", &shared);
    assert!(!window.sees("has everything in this file").has_button("Import them"));

    let sheet = read::bundle(&shared).unwrap().sheets.remove(0);
    user_data(window.dir.path()).sheet_files.put(sheet).unwrap();
    assert!(!window.file("earlier").exists());
}

#[test]
fn opening_a_game_names_a_value_that_my_box_has_changed() {
    let dir = TempDir::new().unwrap();
    let enter = |folder: &Path, vp| {
        user_data(folder).learn(&[(BoxKey::MecatolVp(6), Value::Number(vp))]).unwrap();
    };
    enter(dir.path(), 4);
    let mut window = Window::on(dir, LAPTOP);
    window.seat(&["Ana", "Bo", "Cy"]).press("Start the game");
    enter(window.dir.path(), 7);
    let mut window = window.restart();
    window.sees(&format!("{SLOT_6}: was 4, is now 7"));
    assert!(!window.restart().shows("follows My box"));
}

#[test]
fn a_refused_half_typed_or_cancelled_number_leaves_the_stored_one() {
    let mut window = Window::new();
    window.press("My box").copy_slot_6("2").copy_slot_6("x");
    assert_eq!(stored_slot_6(&window), Some(2));
    window.fill("VP", &[]).type_text("1");
    assert_eq!(stored_slot_6(&window), Some(2));
    window.key(Key::Escape);
    assert_eq!(stored_slot_6(&window), Some(2));
}
