use super::*;
use crate::inscription::game_box::{Edition, Key as BoxKey, Spot};
use crate::inscription::ledger::Track;
use crate::inscription::table::flow::Next;
use crate::journal::Seat;
use crate::store::read;

impl Window {
    #[track_caller]
    pub(super) fn press_starting_and_ending(&mut self, start: &str, end: &str) -> &mut Self {
        let fits = |label: &str| label.starts_with(start) && label.ends_with(end);
        self.press(&self.label_where(Role::Button, fits))
    }

    pub(super) fn total(&self, seat: u8) -> Option<i32> {
        self.view().score(Seat(seat)).total()
    }
}

pub(super) fn mixed_table() -> Window {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &["Seat 1: Pad"]);
    window.press_all(&["Flip the first event", "Ana's pad"]);
    window
}

#[test]
fn keys_switch_seats_and_enter_assets() {
    let mut window = mixed_table();
    window.key(Key::Num0).key(Key::Num1).key(Key::P).sees("Pick the active sheet first.");
    window.key(Key::R).key(Key::V).key(Key::Num7).key(Key::P);
    window.harness.key_press_modifiers(egui::Modifiers::SHIFT, Key::P);
    window.harness.run();
    window.sees("Spent planet on Warfare").press("Warfare: 7").sees("Round 1: 7 VP on Warfare");
}

#[test]
fn an_entry_is_undone_corrected_or_adjusted() {
    let mut window = mixed_table();
    window.press_all(&["Active sheet: Navigation", "Claim planet", "Claim 5 VP"]);
    window.press_all(&["Undo", "Spend planet", "Roll the dice", "Next event"]);
    window.press_all(&["Entries", "R1 Planet on Navigation", "Asset: VP"]);
    window.fill("VP", &["2"]).sees("That planet was spent since.").press("Correct it");
    assert_eq!(window.total(0), Some(2));
    window.press("Adjust").fill("Amount", &["-3", "an agenda"]);
    assert_eq!(window.total(0), Some(-1));
}

#[test]
fn an_asset_that_cannot_be_spent_is_not_claimed_instead() {
    let mut window = mixed_table();
    window.press_all(&["Active sheet: Navigation", "Claim planet", "Entries"]);
    window.press_all(&["R1 Planet on Navigation", "Asset: population", "It was: Spent"]);
    window.sees("cannot be spent");
}

#[test]
fn a_paper_seat_takes_up_a_pad_and_totals_can_be_hidden() {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &["Seat 1: Pad", "Totals: At the end"]);
    window.press("Flip the first event");
    window.press_all(&["Menu", "Players and their pads", "Bo: Switch to a pad"]);
    window.fill("VP on Expansion", &["4+2"]).assert_nothing_is_clipped();
    window.press_all(&["Switch to a pad", "Bo's pad"]);
    assert!(window.total(1) == Some(6) && window.has_button("Expansion: ···"));
}

#[test]
fn a_mistyped_answer_is_mended_and_the_running_game_follows() {
    let mut window = mixed_table();
    window.press_all(&["Active sheet: Expansion", "Claim population", "VP: put 6", "Keep"]);
    window.press("VP of space 1 in the population track (B)").enter(&["5"]);
    assert_eq!(window.total(0), Some(5));
    window
        .press_all(&["Menu", "My box", "Population track (Expansion B)"])
        .enter(&["2 3 3 4"])
        .press("Back");
    assert_eq!(window.total(0), Some(2));
    let mine = read::game_box(&Folder::at(window.dir.path()).my_box()).unwrap();
    assert_eq!(mine.number(&BoxKey::Printed(Edition::B, Spot::Length(Track::Population))), Some(4));
    assert_eq!(window.view().next(), Next::Roll);
}

#[test]
fn an_import_shows_conflicts_before_it_replaces_a_value() {
    let (mut friend, mut window) = (Window::new(), Window::new());
    let file = friend.file("shared.ron");
    friend.press_all(&["My box", "Mecatol Rex slots"]).enter(&["7 5 3 2 1", "? 4 3 3"]);
    friend.with_file("Export", &file).sees("Written to");
    window
        .press_all(&["My box", "Mecatol Rex slots"])
        .enter(&["7 5 3 9", "? 4 3 8"])
        .with_file("Import", &file);
    window.sees("1 value, card or sheet is new to My box. 2 differ from yours");
    window.press_all(&["VP of Mecatol Rex slot 4: Take 2", "Import them"]);
    let mine = read::game_box(&Folder::at(window.dir.path()).my_box()).unwrap();
    let keys = [BoxKey::MecatolVp(4), BoxKey::MecatolVotes(4), BoxKey::MecatolVp(5)];
    assert_eq!(keys.map(|key| mine.number(&key)), [2, 8, 1].map(Some));
    for tab in
        ["Card VP", "Sheets", "War boxes (Warfare B)", "The AI's tracks", "The AI: Goal tracks"]
    {
        window.press(tab).assert_nothing_is_clipped();
    }
}
