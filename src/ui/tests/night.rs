//! A game night: the ways in, a pad that is quick, and the ending.

use super::*;
use crate::inscription::table::flow::Next;
use crate::inscription::{Depth, Phase};
use crate::journal::Seat;

const NAMES: [&str; 4] = ["Ana", "Bo", "Cy", "Di"];

fn with_two_pads() -> Window {
    let mut window = Window::playing(&NAMES, &["Seat 1: Pad", "Seat 2: Pad"]);
    window.press("Flip the first event");
    window
}

impl Window {
    fn play_to(&mut self, next: Next) -> &mut Self {
        for _ in 0..200 {
            if self.view().next() == next {
                return self;
            }
            if self.view().next() == Next::Fight {
                self.enter(&["1"; 8]);
            }
            self.go_on();
        }
        panic!("the game is stuck at {:?}", self.view().next())
    }

    /// Ends a game on paper in which each player has only these points, on Navigation.
    fn end_with(&mut self, points: [&str; 4]) -> &mut Self {
        self.press("Flip the first event").play_to(Next::Finish);
        for (name, points) in NAMES.into_iter().zip(points) {
            self.press(&format!("{name}'s score"))
                .fill(&format!("{name}: Navigation sheet"), &[points]);
        }
        self.score_the_rest("0").press("Crown the winner")
    }
}

#[test]
fn a_game_night_starts_within_three_presses_beyond_the_names() {
    let mut window = Window::new();
    window.press("Game night").enter(&NAMES).press("Start the game");
    assert!(window.has_button("Join by phone"));
    window.press("Flip the first event");
    assert_eq!(
        (window.view().phase(), window.view().player(Seat(3)).name.as_str()),
        (Phase::Playing, "Di")
    );
}

#[test]
fn one_press_puts_the_code_to_join_in_view() {
    let mut window = Window::playing(&NAMES, &[]);
    window.press("Join by phone").sees(&crate::text::t!("phones-code")).assert_nothing_is_clipped();
}

#[test]
fn each_way_in_remembers_its_own_setup() {
    let mut window = Window::playing(&NAMES, &["Seat 2: Pad"]);
    window.press_all(&["Home", "Play solo", "Difficulty: Hard", "Start the game", "Home"]);
    let mut window = window.restart();
    window.press_all(&["Game night", "Start the game"]);
    assert_eq!(
        (
            window.view().seat_count(),
            window.view().player(Seat(1)).depth,
            window.view().game_box().house
        ),
        (4, Depth::Pad, false)
    );
    window.press_all(&["Home", "Play solo", "Start the game"]);
    assert_eq!(
        (window.view().difficulty(), window.view().game_box().house),
        (Some(crate::inscription::Difficulty::Hard), true)
    );
}

#[test]
fn one_tap_on_a_strip_removes_a_slip() {
    let mut window = with_two_pads();
    window.press_all(&[
        "Ana: Active sheet: Warfare",
        "Ana: Claim 3 VP",
        "Ana: Claim 2 VP",
        "Bo: Active sheet: Industry",
        "Bo: Claim 4 VP",
    ]);
    window.press("Ana: Remove: 3 VP on Warfare");
    assert_eq!([0, 1].map(|seat| window.total(seat)), [Some(2), Some(4)]);
}

#[test]
fn a_strip_does_not_give_away_a_claim_of_mecatol_rex_from_its_own_tab() {
    let mut window = with_two_pads();
    window.press_all(&["Bo's pad", "Active sheet: Navigation", "Claim Mecatol Rex", "The table"]);
    let has_the_entry = |label: &String| label.starts_with("Bo: Remove");
    assert!(!window.labels(Role::Button).iter().any(has_the_entry));
    window.press("Roll the dice");
    assert!(window.labels(Role::Button).iter().any(has_the_entry));
}

#[test]
fn going_on_names_a_pad_that_chose_no_sheet() {
    let mut window = with_two_pads();
    window
        .press_all(&["Ana: Active sheet: Warfare", "Roll the dice", "Next event"])
        .sees("Bo: their pad chose no sheet");
    assert!(!window.shows("Ana: their pad") && window.view().now().round == 1);
}

#[test]
fn a_second_game_has_the_first_ones_assets_in_places_that_stay_and_no_offer_of_photos() {
    let mut window = with_two_pads();
    window
        .press_all(&["Ana: Active sheet: Expansion", "Ana: Claim planet", "Ana: Claim 2 VP"])
        .go_on()
        .go_on();
    window.press_all(&["Home", "Game night", "Start the game"]);
    assert!(!window.shows("Photograph the sheets"));
    window.press_all(&["Flip the first event", "Bo: Active sheet: Expansion"]);
    let claims = |window: &Window| {
        Vec::from_iter(
            window.labels(Role::Button).into_iter().filter(|name| name.contains(": Claim ")),
        )
    };
    assert_eq!(claims(&window), ["Bo: Claim 2 VP", "Bo: Claim planet"]);
    window
        .press_all(&["More", "Bo: Claim vote"])
        .go_on()
        .go_on()
        .press("Bo: Active sheet: Expansion");
    assert_eq!(claims(&window), ["Bo: Claim 2 VP", "Bo: Claim planet"]);
}

#[test]
fn space_goes_on_from_a_filled_strength_field() {
    let mut window = Window::playing(&NAMES, &[]);
    window.play_to(Next::Fight);
    for strength in ["1", "2", "3", "4", "5", "6", "7", "2+6"] {
        window.type_text(strength);
        // A Space too many skips no field.
        for _ in 0..1 + u8::from(strength == "3") {
            window.harness.event(egui::Event::Text(" ".into()));
            window.key(Key::Space);
        }
    }
    let war = window.view().round().unwrap().war.as_ref().unwrap();
    assert_eq!(
        Vec::from_iter(war.clashes.iter().map(|clash| clash.strength)),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
    window.sees("Victory for");
}

#[test]
fn a_ballot_on_the_shared_screen_shows_no_choice() {
    let mut window = with_two_pads();
    window
        .play_to(Next::Count)
        .press_all(&["Open Ana's pad", "Your vote: Fail"])
        .sees("Point at a field");
    assert_eq!(window.button("Your vote: Fail").accesskit_node().toggled(), None);
}

#[test]
fn the_ending_comes_a_sheet_at_a_time_and_names_a_personal_best() {
    let mut window = Window::playing(&NAMES, &[]);
    window.end_with(["61", "52", "43", "34"]);
    assert!(!window.shows("takes the throne") && !window.shows("34"));
    window.wait_for(|window| {
        window.labels(Role::Label).iter().filter(|label| *label == "34").count() == 2
    });
    assert_eq!(
        window.labels(Role::Label).iter().filter(|label| *label == "61").count(),
        1,
        "the last place comes first"
    );
    window.wait_for(|window| window.shows("Ana takes the throne"));

    window.press("Rematch");
    window.wait_for(|window| window.file("history.index").exists());
    window.press("Start the game").end_with(["60", "53", "20", "10"]).press("Skip to the result");
    assert!(!window.sees("A personal best for Bo, whose record was 52.").shows("best for Ana"));
}

#[test]
fn my_box_goes_from_one_part_to_the_next_by_keyboard() {
    let mut window = Window::new();
    window
        .press("My box")
        .sees("Look for the lit part")
        .fill("VP", &["1 2 3 4 5 6 7 8 9"])
        .enter(&["0 1 0 2 0 3 0 4"]);
    let game_box = window.stored_box();
    let parts = crate::inscription::Sheet::ALL
        .map(|sheet| crate::inscription::game_box::Component::of_sheet(Default::default(), sheet));
    assert_eq!(parts.concat().iter().filter(|part| game_box.knows(part)).count(), 2);
    window.sees("Diamond row");
}

#[test]
fn after_a_dialog_typing_goes_on_at_the_first_missing_strength() {
    let mut window = Window::playing(&NAMES, &[]);
    window.play_to(Next::Fight).enter(&["1", "2", "3"]).press_all(&["Log", "Close"]);
    window.enter(&["4", "5", "6", "7", "8"]).go_on();
    let war = window.view().round().unwrap().war.as_ref().unwrap();
    assert_eq!(
        Vec::from_iter(war.clashes.iter().map(|clash| clash.strength)),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
}

#[test]
fn an_undone_strength_is_typed_again_and_a_second_space_leaves_the_result_on_screen() {
    let mut window = Window::playing(&NAMES, &[]);
    window.play_to(Next::Fight).enter(&["1", "2", "9"]);
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::Z);
    window.harness.run();
    window.enter(&["3", "4", "5", "6", "7", "8"]);
    for _ in 0..2 {
        window.harness.key_press(Key::Space);
        window.harness.step();
    }
    let war = window.view().round().unwrap().war.as_ref().unwrap();
    assert_eq!(
        Vec::from_iter(war.clashes.iter().map(|clash| clash.strength)),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
}

#[test]
fn a_digit_that_misses_its_field_stays_on_the_score_forms() {
    let mut window = with_two_pads();
    window.press_all(&["Menu", "End the game now"]).accept_losses().go_on();
    assert_eq!(window.view().phase(), Phase::Scoring);
    window.harness.ctx.memory_mut(|memory| memory.stop_text_input());
    assert!(window.key(Key::Num1).has_button("Cy's score"));
}
