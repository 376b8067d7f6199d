//! The slips that people make: a double click, a click beside a dialog, going on too early.

use super::pad::mixed_table;
use super::{SHEETS, Window, mouse_button};
use crate::inscription::game_box::{Edition, Key as BoxKey, Spot};
use crate::inscription::ledger::{Asset, Track};
use crate::inscription::table::flow::Next;
use crate::journal::{Actor, Seat};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

impl Window {
    pub(super) fn double_click(&mut self, label: &str) -> &mut Self {
        let pos = self.button(label).rect().center();
        self.harness.remove_cursor();
        self.harness.run_steps(3);
        self.harness.hover_at(pos);
        self.harness.run();
        for _ in 0..2 {
            let click = [true, false].map(|pressed| mouse_button(pos, pressed));
            self.harness.input_mut().events.extend(click);
            self.harness.step();
        }
        self.harness.run_steps(3);
        self
    }

    fn typed(&self, field: &str) -> String {
        self.harness.get_by_role_and_label(Role::TextInput, field).value().unwrap_or_default()
    }
}

#[test]
fn a_double_click_claims_two_assets_but_gives_one_answer() {
    let mut window = mixed_table();
    window.press("Active sheet: Expansion").double_click("Claim population");
    window.press_all(&["Active sheet: Industry", "Claim disc commodity"]);
    window.double_click("VP: put 2").double_click("Keep");
    let view = window.game().view(Actor::Seat(Seat(0)));
    assert_eq!(view.ledger().unwrap().tally().claimed(Asset::Population), 2);
    assert_eq!(view.questions().len(), 1);
    assert_eq!(view.total(Seat(0)).known, 4);
}

#[test]
fn a_double_click_scores_once() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Start the game", "Start round 1", "Seat 1: 0 VP"]);
    window.double_click("Gain a point: Imperial").double_click("Gain a point: Custodians");
    assert_eq!(window.table().total(Seat(0)), 2);
}

#[test]
fn undo_on_a_pad_takes_back_a_step_and_an_answer_which_also_leaves_my_box() {
    let mut window = mixed_table();
    let key = BoxKey::Printed(Edition::B, Spot::Vp(Track::Population, 1));
    let kept = |window: &Window| window.stored_box().number(&key);
    window.press("Active sheet: Expansion");
    window.press_all(&["Claim population", "VP: put 6", "Keep"]).key(Key::Space);
    assert_eq!((kept(&window), window.view().next()), (Some(6), Next::Flip));
    assert_eq!(window.press("Undo").view().next(), Next::Roll);
    window.press("Undo").sees("Population track (Expansion B)");
    assert_eq!(kept(&window), None);
    assert!(window.restart().press("Ana's pad").has_button("VP: put 6"));
}

#[test]
fn space_shows_what_a_sheet_would_lose_and_only_another_button_goes_on() {
    let mut window = Window::playing(&["Ana"], &SHEETS);
    window.press("Flip the first event");
    window.key(Key::Space).sees("not spent").key(Key::Space).press("Go back");
    assert_eq!(window.view().next(), Next::Roll);
    assert_eq!(window.key(Key::Space).press("Go on anyway").view().next(), Next::Flip);
}

#[test]
fn what_is_typed_outlasts_its_dialog() {
    let mut window = Window::playing(&["Ana"], &[]);
    window.press("Enter its tracks, once").fill("Strength: Stage II", &["1 2 3"]);
    window.press_all(&["Close", "Enter its tracks, once"]);
    assert_eq!(window.typed("Strength: Stage II"), "1 2 3");
    let note = "Your own note, for what the form cannot say";
    window.press_all(&["Close", "Menu", "My box", "Card effects", "Winnu"]);
    window.fill(note, &["Starts with a relic"]).press_all(&["Close", "Winnu"]);
    assert_eq!(window.typed(note), "Starts with a relic");
}

#[test]
fn a_ballot_that_is_opened_again_is_as_it_was_cast() {
    let mut window = mixed_table();
    window.press("The table");
    for _ in 0..40 {
        if window.view().next() == Next::Count {
            break;
        }
        if window.view().next() == Next::Fight {
            window.enter(&["1"; 6]);
        }
        window.go_on();
    }
    window.press("Open Ana's pad").fill("Free votes", &["3"]);
    window.press_all(&[
        "Your vote: Fail",
        "Send the ballot",
        "Ana's pad",
        "Ballot cast. Cast it again",
    ]);
    assert_eq!(window.typed("Free votes"), "3");
}

#[test]
fn a_second_question_opens_in_front_of_the_dialog_that_asks_it() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Start the game", "Start round 1"]);
    window.press_all(&["Seat 1: 0 VP", "Seat 1: Faction", "Eliminated", "Go back", "Close"]);
    window.press_all(&["Seat 2: 0 VP", "Seat 2: Faction"]);
    // A quick click presses and releases within one pass.
    let pos = window.button("Eliminated").rect().center();
    window.harness.hover_at(pos);
    window.harness.run_steps(3);
    let click = [true, false].map(|pressed| mouse_button(pos, pressed));
    window.harness.input_mut().events.extend(click);
    window.harness.run();
    window.press("Go on anyway");
    assert_eq!(window.table().eliminated, [Seat(1)]);
}

#[test]
fn digit_keys_work_on_a_french_keyboard_with_and_without_shift() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Start the game", "Start round 1"]);
    for (key, physical, modifiers) in [
        (Key::Quote, Key::Num4, Modifiers::NONE),
        (Key::Minus, Key::Num6, Modifiers::NONE),
        (Key::Num2, Key::Num2, Modifiers::SHIFT),
        // The number pad's 8 is an arrow while Num Lock is off.
        (Key::ArrowUp, Key::Num8, Modifiers::NONE),
    ] {
        for pressed in [true, false] {
            let physical_key = Some(physical);
            let event = Event::Key { key, physical_key, pressed, repeat: false, modifiers };
            window.harness.event(event);
        }
        window.harness.run();
    }
    let table = window.table();
    let picked = Vec::from_iter((1..=8).filter(|&card| table.holder_of(card).is_some()));
    assert_eq!(picked, [2, 4, 6]);
}

#[test]
fn a_typed_digit_fills_the_lit_space_of_a_row_and_leaves_the_others() {
    let mut window = mixed_table();
    window.press_all(&["Active sheet: Expansion", "Claim population", "VP: put 1", "VP: put 2"]);
    window.type_text("0").type_text("3").key(Key::Enter);
    let printed = |space| BoxKey::Printed(Edition::B, Spot::Vp(Track::Population, space));
    let kept = [1, 2, 3, 4].map(|space| window.stored_box().number(&printed(space)));
    assert_eq!(kept, [1, 2, 0, 3].map(Some));
}

#[test]
fn a_row_with_known_values_is_typed_from_its_first_gap_or_from_its_start() {
    for typed in ["2 1", "7 5 3 2 1"] {
        let mut window = Window::new();
        window.press_all(&["My box", "Mecatol Rex slots"]);
        for key in typed.chars() {
            window.type_text(&key.to_string());
        }
        window.key(Key::Enter).key(Key::Enter);
        let kept = [1, 2, 3, 4, 5].map(|slot| window.stored_box().number(&BoxKey::MecatolVp(slot)));
        assert_eq!(kept, [7, 5, 3, 2, 1].map(Some), "{typed}");
    }
}

#[test]
fn an_answer_asks_before_it_changes_a_value_of_the_rulebook() {
    let mut window = mixed_table();
    window.press_all(&["Active sheet: Navigation", "Claim Mecatol Rex", "Answer"]);
    window.press_all(&["Votes: put 5", "Votes: put 2", "Keep"]).sees("is known to be 4");
    assert_eq!(window.view().game_box().number(&BoxKey::MecatolVotes(2)), Some(4));
}
