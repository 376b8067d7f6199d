use super::*;
use crate::inscription::game_box::{Edition, Key as BoxKey, Spot};
use crate::inscription::ledger::Track;
use crate::inscription::table::flow::Next;
use crate::journal::Seat;
use crate::store::boxes;

impl Window {
    /// Answers whatever is asked on screen, and returns how often it was.
    fn answer_all(&mut self) -> usize {
        let mut answers = 0;
        loop {
            let circles = ["Trade good circles (B)", "Vote circles (B)"]
                .into_iter()
                .find(|name| self.labels(Role::TextInput).iter().any(|field| field == name));
            match (
                ["Answer 1", "Answer 2 VP"].into_iter().find(|label| self.has_button(label)),
                circles,
            ) {
                (Some(label), _) => self.press(label),
                (None, Some(field)) => self.fill(field, &["20"]),
                (None, None) => return answers,
            };
            answers += 1;
        }
    }

    pub(super) fn press_starting_and_ending(&mut self, start: &str, end: &str) -> &mut Self {
        let labels = self.labels(Role::Button);
        self.press(
            labels.iter().find(|label| label.starts_with(start) && label.ends_with(end)).unwrap(),
        )
    }

    fn total(&self, seat: u8) -> Option<i32> {
        self.view().score(Seat(seat)).total()
    }
}

pub(super) fn mixed_table() -> Window {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy"]).press_all(&[
        "Seat 1: Pad",
        "Start the game",
        "Flip the first event",
        "Ana's pad",
    ]);
    window
}

/// Ana mirrors a game, and wins every war on her left. Returns how many questions she was asked.
fn play_mixed(window: &mut Window) -> usize {
    window
        .press_all(&["Ana's pad", "Active sheet: Industry", "Claim triangle commodity"])
        .sees("Cross out the next triangle commodity.");
    window.press_all(&[
        "Claim diamond commodity",
        "Claim disc commodity",
        "Claim councilor",
        "Claim population",
        "Claim 3 VP",
        "Claim left neighbor",
    ]);
    let asked = std::cell::Cell::new(window.answer_all());
    window.press("The table").play_to_scoring(
        |window| {
            window.sees("Announces once the others have sent theirs.").press("Open Ana's pad");
            window.fill("Marked nodes on the left", &["2", "1"]).sees("+1 = 3");
            asked.set(asked.get() + window.answer_all());
            window.press_all(&["Done: pass it on", "Ana's pad"]);
            assert!(!window.shows("+1 = 3"), "counted, and so hidden");
            window.press("The table").fill("Bo's left strength", &["2", "2", "2", "2"]);
        },
        |window| {
            window
                .press("Open Ana's pad")
                .press_starting_and_ending("Your votes", "one more")
                .press_all(&["For: Fail", "Send the ballot"]);
            assert!(
                !window.shows("Fail 1")
                    && window.button("Open Ana's pad").accesskit_node().toggled().is_some()
            );
        },
    );
    if window.has_button("2 questions") {
        asked.set(asked.get() + window.press("2 questions").answer_all());
    }
    window.press_all(&["Crown the winner", "Go on anyway"]).sees("Ana takes the throne");
    asked.get()
}

#[test]
fn paper_and_pad_seats_play_to_the_end_and_a_second_game_asks_nothing() {
    let mut window = mixed_table();
    assert_eq!(play_mixed(&mut window), 15);
    // 3 VP, four chart VP, one population, four wars won at 2 and four lost at 1, and three trade goods.
    assert_eq!(window.total(0), Some(3 + 4 + 1 + 8 - 4 + 1));
    window.press_all(&["Rematch", "Start the game", "Flip the first event"]);
    assert_eq!(play_mixed(&mut window), 0);
}

#[test]
fn keys_switch_seats_and_enter_assets() {
    let mut window = mixed_table();
    window.key(Key::Num0).key(Key::Num1).key(Key::P).sees("Pick the active sheet first.");
    window
        .key(Key::R)
        .key(Key::V)
        .key(Key::Num7)
        .key(Key::P)
        .harness
        .key_press_modifiers(egui::Modifiers::SHIFT, Key::P);
    window.harness.run();
    window.sees("Spent planet on Warfare").press("Warfare: 7").sees("Round 1: 7 VP on Warfare");
}

#[test]
fn an_entry_is_undone_corrected_or_adjusted() {
    let mut window = mixed_table();
    window.press_all(&[
        "Active sheet: Navigation",
        "Claim planet",
        "Claim 5 VP",
        "Undo",
        "Spend planet",
        "Roll the dice",
        "Next event",
    ]);
    window
        .press_all(&["R1 Planet on Navigation", "Asset: VP"])
        .fill("VP", &["2"])
        .sees("That planet was spent since.")
        .press("Correct it");
    assert_eq!(window.total(0), Some(2));
    window.press("Adjust").fill("Amount", &["-3", "an agenda"]);
    assert_eq!(window.total(0), Some(-1));
}

#[test]
fn a_paper_seat_takes_up_a_pad_and_totals_can_be_hidden() {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy"]).press_all(&[
        "Seat 1: Pad",
        "Totals: At the end",
        "Start the game",
        "Flip the first event",
    ]);
    window
        .press_all(&["Menu", "Players and their pads", "Bo: Take up the pad"])
        .fill("VP on Expansion", &["4+2"])
        .assert_nothing_is_clipped();
    window.press_all(&["Take up the pad", "Bo's pad"]);
    assert!(window.total(1) == Some(6) && window.has_button("Expansion: ···"));
}

#[test]
fn a_mistyped_answer_is_mended_and_the_running_game_follows() {
    let mut window = mixed_table();
    window.press_all(&["Active sheet: Expansion", "Claim population", "Answer 6"]);
    assert_eq!(
        window.press_all(&["VP of space 1 in the population track (B)", "Answer 5"]).total(0),
        Some(5)
    );
    window
        .press_all(&["Menu", "My box", "Expansion"])
        .fill("Spaces in the population track (B)", &["44"]);
    window.fill("Spaces in the population track (B)", &["4", "2"]).press("Back");
    assert_eq!(window.total(0), Some(2));
    let mine = boxes::read(&Folder::at(window.dir.path()).my_box()).unwrap();
    assert_eq!(mine.number(&BoxKey::Printed(Edition::B, Spot::Length(Track::Population))), Some(4));
    assert_eq!(window.view().next(), Next::Roll);
}

#[test]
fn an_import_shows_conflicts_before_it_replaces_a_value() {
    let (mut friend, mut window) = (Window::new(), Window::new());
    let file = friend.dir.path().join("shared.ron").display().to_string();
    friend
        .press("My box")
        .fill("VP of Mecatol Rex slot 4", &["2", "3", "1"])
        .press("Export")
        .fill("Path of the file", &[&file])
        .sees("Written to");
    window
        .press("My box")
        .fill("VP of Mecatol Rex slot 4", &["9", "8"])
        .press("Import")
        .fill("Path of the file", &[&file]);
    window
        .sees("1 value, card or sheet is new to My box. 2 differ from yours")
        .press_all(&["VP of Mecatol Rex slot 4: Take 2", "Import them"]);
    let mine = boxes::read(&Folder::at(window.dir.path()).my_box()).unwrap();
    assert_eq!(
        [BoxKey::MecatolVp(4), BoxKey::MecatolVotes(4), BoxKey::MecatolVp(5)]
            .map(|key| mine.number(&key)),
        [2, 8, 1].map(Some)
    );
    for tab in ["Card VP", "Expansion", "Industry", "Warfare"] {
        window.press(tab).assert_nothing_is_clipped();
    }
}
