//! Playing alone on the house box: the day's challenge, par, and what must not get in the way.

use super::*;
use crate::inscription::sheets::{Act, Aim, Move, Pay};
use crate::inscription::table::flow::Next;
use crate::inscription::{Sheet, SheetSide};
use crate::journal::Seat;
use crate::text::inscription::sheets::cell_name;
use std::collections::BTreeSet;

fn on_side_b() -> Window {
    let mut window = Window::new();
    window.press_all(&["Play solo", "Sheets: B: always the same"]).fill("Seed", &["3"]);
    window.press_all(&["Start the game", "Flip the first event"]);
    window
}

impl Window {
    /// A game that is ended early is nobody's best.
    fn end_without_marks(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self.view().next() == Next::Finish {
                break;
            }
            if self.view().next() == Next::Count {
                let abstain = crate::inscription::SeatCommand::Ballot(Default::default());
                self.harness
                    .state()
                    .session()
                    .unwrap()
                    .submit(Actor::Table, crate::inscription::Command::Seat(Seat(0), abstain))
                    .unwrap();
                self.harness.run();
            }
            self.go_on();
        }
        self.score_the_rest("0").crown()
    }

    fn end_early(&mut self) -> &mut Self {
        self.press_all(&["Menu", "End the game now"]).accept_losses().go_on();
        self.score_the_rest("0").crown()
    }
}

#[test]
fn the_days_challenge_gets_a_par_and_can_be_played_again_against_ones_best() {
    let mut window = Window::new();
    window.harness.state_mut().par_scores = 3;
    window.press_all(&["Play solo", "Today's challenge", "Flip the first event"]);
    let sheets = window.view().game_box().sheets.clone();
    assert_eq!(window.view().options().side, SheetSide::A);
    window.wait_for(|window| window.view().par().is_some());
    let par = window.view().par().unwrap().total;
    window.press("Undo").accept_losses().press("Redo");
    window.sees(&format!("60 VP win on Medium · Par {par}")).mark_away(0);
    let total = window.end_without_marks().view().result()[0].total();
    window.sees(&format!("{} VP short of par", par - total)).assert_nothing_is_clipped();

    window.press("Same deal again").wait_for(|window| window.file("history.index").exists());
    window.press_all(&["Start the game", "Flip the first event"]);
    assert_eq!(window.view().game_box().sheets, sheets);
    assert_eq!(window.view().player(Seat(0)).best.unwrap().total, total);
    window.end_early().sees("Your earlier best");
}

#[test]
fn the_next_title_takes_the_place_of_a_winning_score_that_is_passed() {
    let mut window = on_side_b();
    while window.view().total(Seat(0)).known < 40 {
        assert!(window.shows("40 VP win on Easy") && window.view().next() != Next::Finish);
        window.harness.state().session().unwrap().submit(Actor::Table, ten_points()).unwrap();
        window.harness.run();
    }
    assert!(!window.sees("60 VP for Fledgling Domain").shows("win on Easy"));
}

fn ten_points() -> crate::inscription::Command {
    use crate::inscription::ledger::{Adjusted, Item};
    let item = Item::Adjust { what: Adjusted::Vp, by: 10, reason: "test".into() };
    crate::inscription::Command::Seat(
        Seat(0),
        crate::inscription::SeatCommand::Book(Sheet::Industry, item),
    )
}

#[test]
fn every_node_that_glows_takes_the_unit_and_turning_goes_through_the_ways_that_fit() {
    let window = on_side_b();
    let view = window.own(0);
    let sheets = view.sheets().unwrap();
    let board = sheets.board(Sheet::Warfare).unwrap();
    for (index, unit) in (0..).zip(&board.layout.units).skip(1) {
        let is_low =
            |nodes: &Vec<_>| nodes.iter().any(|&node| board.layout.position(node).unwrap()[1] == 0);
        let acts =
            board.layout.placements(unit).filter(is_low).map(|nodes| Act::Deploy(index, nodes));
        let offers =
            Vec::from_iter(acts.map(|act| Move { sheet: Sheet::Warfare, act, pay: Pay::Grant }));
        let mut aim = Aim::default();
        (aim.by_hand, aim.hand_unit) = (true, index);
        for &node in offers.iter().flat_map(|offer| offer.act.cells()) {
            let mut ways = BTreeSet::new();
            for _ in &unit.orientations {
                let landing = aim.landing(&sheets, &board, &offers, node).unwrap();
                assert!(landing.is_legal && landing.act.cells().contains(&node));
                ways.insert(landing.orientation);
                aim = aim.turned_from(landing.orientation);
            }
            let is_corner = board.layout.position(node) == Some([0, 0]);
            assert!(!is_corner || unit.name.as_str() != "Corvette" || ways.len() == 3, "{ways:?}");
        }
    }
}

#[test]
fn a_double_click_makes_one_mark_which_undo_names() {
    let mut window = on_side_b();
    while !matches!(window.own(0).sheets().unwrap().resources_left(), [(1..), (1..), _]) {
        window.go_on();
    }
    window.press("View Navigation");
    let view = window.own(0);
    let sheets = view.sheets().unwrap();
    let explore = sheets
        .offers(Sheet::Navigation)
        .into_iter()
        .find(|offer| matches!(offer.act, Act::Explore(_)))
        .unwrap();
    let name = cell_name(
        &sheets.board(Sheet::Navigation).unwrap(),
        explore.act.cells()[0],
        view.colours(),
    );
    let (place, left) = (window.button(&name).rect().center(), sheets.resources_left());
    for pressed in [true, false, true, false] {
        window
            .harness
            .input_mut()
            .events
            .extend([egui::Event::PointerMoved(place), mouse_button(place, pressed)]);
        window.harness.input_mut().predicted_dt = 0.05;
        window.harness.input_mut().time = Some(window.harness.ctx.input(|input| input.time) + 0.05);
        window.harness.step();
    }
    window.harness.input_mut().time = None;
    window.harness.run();

    assert_eq!(
        window.own(0).sheets().unwrap().resources_left().iter().sum::<u8>() + 1,
        left.iter().sum::<u8>()
    );
    window.press("Undo").sees("marks Navigation (Explore · System");
}

#[test]
fn a_refusal_covers_no_cell() {
    let mut window = on_side_b();
    window.press_all(&["View Navigation", "System Pike: triangle commodity"]);
    let refusal = window.button("Show the rule").rect();
    assert!(refusal.right() < window.button("System Hearth: home, claimed").rect().left());
}

#[test]
fn a_novice_answers_one_question_is_spoken_to_alone_and_has_each_asset_explained() {
    let mut window = Window::new();
    window.press("Learn").sees("Is the printed game on the table?");
    assert_eq!(window.labels(Role::Button), ["Home", "Yes", "No", "Learn together with others"]);
    window.press("No").sees("You mark four sheets").press_all(&["Next", "Next", "Got it"]).go_on();
    window
        .press("System Aster: planet, explored")
        .sees("Planet. Spend it while Expansion is active");
    while window.view().now().round < 5 {
        let words = window.labels(Role::Label).concat().to_lowercase();
        assert!(!words.contains("everyone") && !words.contains("each of you"), "{words}");
        window.go_on();
    }
}

#[test]
fn the_two_games_answers_are_kept_apart() {
    let mut window = Window::new();
    window.press("Rules").type_text("tie vote").sees("one black die decides");
    assert!(!window.has_button("Imperium: agenda phase"));
    window.press("Rules: Imperium").sees("The Speaker breaks ties");
    assert!(!window.has_button("Council events"));
}
