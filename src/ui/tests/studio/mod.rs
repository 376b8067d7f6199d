//! The studio's files: drafts, the sheets that seats choose, cards and sharing.

mod photo_files;
mod tracing;

use super::*;
use crate::formats::photos;
use crate::inscription::Sheet;
use crate::inscription::game_box::{Edition, Key as BoxKey, Spot};
use crate::inscription::ledger::Track;
use crate::store::sheet_files::SheetFiles;
use crate::vision;
use egui::{Event, Pos2};
use image::RgbImage;

const SKEW: vision::Corners = [[0.14, 0.09], [0.9, 0.16], [0.95, 0.93], [0.07, 0.86]];

impl Window {
    fn drag(&mut self, path: &[Pos2]) {
        let mut events = Vec::from_iter(path.iter().map(|&pos| Event::PointerMoved(pos)));
        events.insert(1, mouse_button(path[0], true));
        events.push(mouse_button(path[path.len() - 1], false));
        for event in events {
            self.harness.input_mut().events.push(event);
            self.harness.step();
        }
        self.harness.step();
    }

    fn sheet_files(&self) -> SheetFiles {
        let (sheet_files, errors) = SheetFiles::open(&Folder::at(self.dir.path()));
        assert!(errors.is_empty(), "{errors:?}");
        sheet_files
    }

    /// Puts the house sheet's layout into the owner's own slot, through a hand-edited file.
    fn with_traced(sheets: &[(Sheet, &str)]) -> Window {
        let dir = TempDir::new().unwrap();
        std::fs::create_dir(dir.path().join("sheets")).unwrap();
        for (index, (sheet, edition)) in sheets.iter().enumerate() {
            let text = crate::formats::layouts::HOUSE[*sheet as usize]
                .replace("house: true,", "")
                .replace("edition: B", &format!("edition: {edition}"));
            let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            let notepad: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            std::fs::write(dir.path().join(format!("sheets/{index}.ron")), notepad).unwrap();
        }
        Window::on(dir, LAPTOP)
    }
}

#[test]
fn a_draft_survives_a_restart_takes_my_boxs_values_and_can_be_tried() {
    let mut window = Window::new();
    window.press("My box").fill("VP", &["3 4"]);
    window.press_all(&["Sheet studio", "Expansion: Begin from the house sheet"]);
    window.press("Space docks").assert_nothing_is_clipped();
    let sheet = window.harness.get_by_label("The sheet being traced").rect();
    window.drag(&[sheet.center()]);
    let mut window = window.restart();
    window.press_all(&["My box", "Sheet studio", "Expansion: Delete the draft"]);
    window.press("Expansion: Bring the deleted draft back");
    window.press("Expansion: Go on with the draft");
    assert!(window.button("Try it").accesskit_node().is_disabled());
    window.press("Space dock 4: There is nothing to mark in it.");
    window.press_all(&["Delete", "Undo", "Redo", "Try it"]);
    window.press_all(&["Arden: unlock with a planet", "Arden, row 1, column 1: material"]);
    window.press_all(&["Arden, row 1, column 2: influence", "Arden, row 1, column 3: material"]);
    assert!(window.has_button("Arden, row 1: population, claimed") && window.shows("3"));
    window.press_all(&["Back to the studio", "Finish the sheet"]);
    let sheet_files = window.sheet_files();
    let layout = sheet_files.layout((Sheet::Expansion, Edition::B)).unwrap();
    assert_eq!(layout.values().count(), 3, "no house value came along");
}

#[test]
fn seats_choose_their_sheets_and_a_game_keeps_them() {
    let mut window = Window::with_traced(&[
        (Sheet::Navigation, "B"),
        (Sheet::Expansion, "B"),
        (Sheet::Industry, "A(3)"),
        (Sheet::Warfare, "B"),
    ]);
    window.seat(&["Ana"]).press("Seat 1: Sheets").sees("none for Industry");
    window.press_all(&["Sheets of seat 1", "Industry: 3A", "Done"]);
    window.press_all(&["Start the game", "Flip the first event"]);
    window.press_all(&["Menu", "My box", "Sheet studio", "Warfare: Take out of play", "Back"]);
    assert!(window.sheet_files().layout((Sheet::Warfare, Edition::B)).is_none());
    let mut window = window.restart();
    let councilors = BoxKey::Printed(Edition::A(3), Spot::Length(Track::Councilors));
    assert_eq!(window.view().game_box().number(&councilors), Some(5));
    let files = ["marked.svg", "marked.png"].map(|name| window.file(name));
    window.press_all(&["View Warfare", "By hand", "Row 16, column 1: empty"]);
    for file in &files {
        window.press("More").with_file("Export this sheet", file);
    }
    assert!(std::fs::read_to_string(&files[0]).unwrap().contains(r#"width="230mm""#));
    assert_eq!(image::image_dimensions(&files[1]).unwrap(), (2300, 1800));
}

#[test]
fn a_card_is_entered_on_the_form_and_a_box_is_shared_with_its_sheets() {
    let mut friend = Window::with_traced(&[(Sheet::Navigation, "B"), (Sheet::Warfare, "B")]);
    let photo = photos::straighten(&RgbImage::new(4, 4), &SKEW).unwrap();
    std::fs::write(friend.file("sheets/0.jpg"), &photo).unwrap();
    friend.press_all(&["My box", "Card effects", "Winnu", "Ability: Add: Ability"]);
    friend.press_all(&["Ability 1: when", "For each asset claimed"]);
    friend.press_all(&["Ability 1, effect 1: what", "faction asset"]).sees("Its effects loop");
    friend.press_all(&["Ability 1, effect 1", "Free trade goods"]);
    friend.fill("Ability 1, effect 1: how many", &["2"]);
    let words =
        "For each faction asset that you claim: spend 2 free trade goods on your active sheet.";
    friend.sees(words).press("Keep the card");
    let file = friend.file("shared.ron");
    friend.with_file("Export with photos", &file);

    let mut window = Window::with_traced(&[(Sheet::Navigation, "B")]);
    window.press("My box").with_file("Import", &file);
    window.sees("3 values, cards and sheets are new to My box.").press("Import them");
    let photo_of = |window: &Window| {
        let shared = window.sheet_files().shared(true, &mut Vec::new());
        shared.into_iter().find(|sheet| sheet.layout.sheet() == Sheet::Navigation).unwrap().photo
    };
    assert!(window.sheet_files().layout((Sheet::Warfare, Edition::B)).is_some());

    assert_eq!(photo_of(&window), Some(photo));
    assert_eq!(window.stored_box().faction(&"Winnu".into()).unwrap().abilities.len(), 1);
}
