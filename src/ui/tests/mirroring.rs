//! A table with pads: setting the box up, the strips, the questions, and what they all cost in inputs.

use super::*;
use crate::inscription::game_box::{Edition, Key as BoxKey, Spot};
use crate::inscription::ledger::Track;
use crate::inscription::table::flow::Next;
use crate::inscription::{Depth, Phase};
use crate::journal::Seat;
use crate::store::read;

/// Made-up values: how each component's question starts, and the rows that are typed for it.
const BOX: &[(&str, &[&str])] = &[
    ("Population track", &["1 2 3 4"]),
    ("Triangle row", &["0 1 0 2"]),
    ("Diamond row", &["0102"]),
    ("Disc row", &["1, 0, 3"]),
    ("Trade good icons", &["2 0 1 2", "20"]),
    ("Councilor row", &["0 2", "15"]),
    ("War boxes", &["1 1 2 2 3 3"]),
    ("Mecatol Rex slots", &["7 5 3 2", "5 4 3 2"]),
    ("Collector", &["6 3"]),
    ("Technocrat", &["6 3"]),
    ("Sourcing Expert", &["6 3"]),
    ("Armada", &["6 3"]),
];

impl Window {
    fn asked(&self) -> Option<String> {
        let is_question = |label: &String| {
            label.ends_with(": what is printed there?") || label.starts_with("Which ")
        };
        self.labels(Role::Label).into_iter().rfind(is_question)
    }

    /// Answers the question on screen from `BOX`. Returns how many taps and typed rows that took.
    fn answer(&mut self, question: &str, has_keyboard: bool) -> usize {
        if question.starts_with("Which ") {
            let card = BOX.iter().find(|(card, _)| self.has_button(card)).unwrap().0;
            self.press(card);
            return 1 + self.answer(&self.asked().unwrap(), false);
        }
        if self.has_button("Answer") {
            return 1 + self.press("Answer").answer(question, true);
        }
        let rows = BOX.iter().find(|(start, _)| question.starts_with(start)).expect(question).1;
        let rewards = if question.starts_with("War boxes") { 8 } else { 0 };
        for _ in 0..rewards {
            self.press("Rewards: put 2 VP");
        }
        if has_keyboard && rewards == 0 {
            self.enter(rows);
        } else {
            let fields = self.labels(Role::TextInput);
            let first =
                fields.iter().find(|name| ["VP", "VP lost", "Icons"].contains(&name.as_str()));
            self.fill(first.unwrap(), rows);
        }
        assert_ne!(self.asked().as_deref(), Some(question));
        rewards + rows.len()
    }

    /// Returns what was asked.
    fn answer_all(&mut self) -> Vec<String> {
        let mut asked = Vec::new();
        while let Some(question) = self.asked() {
            self.answer(&question, false);
            asked.push(question);
        }
        asked
    }

    /// Returns how many taps and typed rows it took.
    fn set_the_box_up(&mut self) -> usize {
        let mut inputs = 2;
        self.press_all(&["Set it up", "Skip"]);
        while let Some(question) = self.asked() {
            self.assert_nothing_is_clipped();
            inputs += self.answer(&question, true);
        }
        inputs
    }

    fn actions(&self) -> usize {
        self.harness.state().session().unwrap().journal().actions().len()
    }
}

fn two_pads() -> Window {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy", "Di"]).fill("Seed", &["3"]);
    window.press_all(&["Seat 1: Pad", "Seat 3: Pad", "Stage V: Short", "Start the game"]);
    window
}

/// Both pads claim every kind of asset that has a printed value, and Ana reaches every goal.
/// Returns the questions that interrupted them.
fn play(window: &mut Window) -> Vec<String> {
    let mut assets = [
        "population",
        "triangle commodity",
        "double diamond commodity",
        "disc commodity",
        "councilor",
        "trade good",
        "vote",
        "3 VP",
        "population",
        "double triangle commodity",
        "double disc commodity",
        "diamond commodity",
        "Mecatol Rex",
    ]
    .into_iter();
    let mut asked = Vec::new();
    while window.view().phase() != Phase::Scoring {
        match window.view().next() {
            Next::Roll if let Some(asset) = assets.next() => {
                for name in ["Ana", "Cy"] {
                    window.press(&format!("{name}: Active sheet: Industry"));
                    window.press(&format!("{name}: Claim {asset}"));
                    asked.extend(window.answer_all());
                }
            }
            Next::Fight => {
                _ = window.fill("Ana's left nodes", &["3", "0", "1", "1", "2", "2", "1", "1"])
            }
            Next::Count => _ = window.press_all(&["Ana: Abstain", "Cy: Abstain"]),
            Next::Score => {
                for sheet in ["Navigation", "Expansion", "Industry", "Warfare"] {
                    window.press(&format!("Ana: {sheet} objective"));
                    asked.extend(window.answer_all());
                }
            }
            _ => {}
        }
        window.go_on();
        asked.extend(window.answer_all());
    }
    assert_eq!(assets.next(), None);
    asked
}

/// By hand from `BOX`: Mecatol Rex, 3 VP, population, the three rows, four objectives, four wars won
/// and four lost, and half of the trade goods.
fn expected_total(window: &Window) -> i32 {
    let goods = window.game().view(Actor::Seat(Seat(0))).score(Seat(0));
    7 + 3 + (1 + 2) + (1 + 1 + 4) + 4 * 6 + 4 * 2 - (1 + 1 + 2 + 3) + goods.trade_bonus().unwrap()
}

#[test]
fn after_the_set_up_only_cards_interrupt_a_game() {
    let mut window = two_pads();
    assert_eq!(window.set_the_box_up(), 21);
    assert!(!window.has_button("Set it up"));
    let asked = play(&mut window);
    assert!(
        asked.len() == 4 && asked.iter().all(|question| question.contains("objective")),
        "{asked:#?}"
    );
    assert_eq!(window.total(0), Some(expected_total(&window)));
    window.score_the_rest("0").press_all(&[
        "Crown the winner",
        "Skip to the result",
        "Rematch",
        "Start the game",
    ]);
    assert!(!window.has_button("Set it up"));
}

#[test]
fn without_the_set_up_a_first_game_has_twelve_interruptions() {
    let mut window = two_pads();
    let asked = play(&mut window);
    assert_eq!(asked.len(), 12, "{asked:#?}");
    assert_eq!(window.total(0), Some(expected_total(&window)));
}

#[test]
fn a_strategy_round_costs_two_presses_and_one_for_each_sheet_asset_and_change_of_player() {
    let mut window = two_pads();
    window.set_the_box_up();
    let before = window.actions();
    let inputs = [
        "Flip the first event",
        "Ana: Active sheet: Expansion",
        "Ana: Claim planet",
        "Cy: Active sheet: Industry",
        "Cy: Claim disc commodity",
        "Roll the dice",
        "Cy: Claim 2 VP",
        "Ana: 0 VP",
        "Ana: Spend planet",
        "Ana: Claim population",
    ];
    window.press_all(&inputs).assert_nothing_is_clipped();
    assert_eq!(
        (window.actions() - before, window.total(0), window.total(2)),
        (inputs.len() - 1, Some(1), Some(3))
    );
    let dice = window.labels(Role::Label).into_iter().filter(|label| label.contains(" die: "));
    assert_eq!(dice.count(), 6);
    assert!(window.has_button("Mecatol Rex") && window.has_button("Warfare objective"));
    assert_eq!(window.press("Undo").total(0), Some(0));
}

#[test]
fn a_netbook_shows_the_laptop_layout_smaller() {
    let window = Window::on(TempDir::new().unwrap(), vec2(1024.0, 600.0));
    assert_eq!(window.harness.ctx.zoom_factor(), 1024.0 / LAPTOP.x);
}

#[test]
fn many_pads_share_the_assets_and_the_last_one_touched_has_them() {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy", "Di"]).press_all(&[
        "Seat 1: Pad",
        "Seat 2: Pad",
        "Seat 3: Pad",
        "Seat 4: Pad",
    ]);
    window.press_all(&[
        "Start the game",
        "Flip the first event",
        "Di: Active sheet: Warfare",
        "Di: Claim 4 VP",
    ]);
    window.press_all(&[
        "Bo: Active sheet: Industry",
        "Bo: Claim 1 VP",
        "Di: 4 VP",
        "Di: Claim 2 VP",
    ]);
    window.assert_nothing_is_clipped();
    assert_eq!([1, 3].map(|seat| window.total(seat)), [Some(1), Some(6)]);
}

#[test]
fn a_question_moves_and_covers_nothing_and_can_be_put_off() {
    let mut window = two_pads();
    window.press_all(&[
        "Flip the first event",
        "Ana: Active sheet: Industry",
        "Cy: Active sheet: Industry",
    ]);
    let place = window.button("Cy: Claim councilor").rect();
    window.press_all(&[
        "Ana: 0 VP",
        "Ana: Claim disc commodity",
        "Cy: 0 VP",
        "Cy: Claim councilor",
        "Cy: Claim 3 VP",
    ]);
    assert_eq!(window.button("Cy: Claim councilor").rect(), place);
    assert!(place.bottom() < window.button("Later").rect().top());
    window.sees("Disc row").press("Later").sees("Councilor row").press("Later");
    assert_eq!(window.asked(), None);
    // One total: on the strip, and on the pad.
    assert!(window.has_button("Cy: 3+? VP"));
    window.press("Cy's pad").sees("3+?").press("2 questions").sees("Councilor row");
    window
        .press_all(&["The table", "Ana: Active sheet: Industry", "Ana: Claim Mecatol Rex", "Later"])
        .sees("Mecatol Rex slots");
    assert!(place.bottom() < window.button("Answer").rect().top());
}

#[test]
fn an_unknown_income_is_asked_for_and_never_stated() {
    let mut window = two_pads();
    window.press_all(&["Flip the first event", "Ana: Active sheet: Industry"]);
    for shape in ["triangle", "diamond", "disc"] {
        window.press(&format!("Ana: Claim {shape} commodity"));
        window.answer(&window.asked().unwrap(), false);
    }
    window.sees("Trade good icons").press("Later");
    while window.view().round().unwrap().event.kind()
        != crate::inscription::table::events::Kind::Production
    {
        match window.view().next() {
            Next::Fight => _ = window.fill("Ana's left nodes", &["1"; 8]),
            Next::Count => _ = window.press_all(&["Ana: Abstain", "Cy: Abstain"]),
            _ => {}
        }
        window.go_on();
    }
    window.sees("Ana: The chart's pay is not known yet").sees("Trade good icons");
    window.answer_all();
    window.sees("Ana: Circle 2 trade goods.");
}

#[test]
fn a_side_a_sheet_starts_from_side_b_and_commodities_go_by_their_colours() {
    let mut window = two_pads();
    window.set_the_box_up();
    window.press_all(&[
        "Home",
        "Game night",
        "More options",
        "Sheets: Side A",
        "Seat 3: Paper",
        "Start the game",
        "Set it up",
    ]);
    window.press_all(&["Colours: put yellow", "Colours: put yellow"]).sees("a colour of its own");
    window.press_all(&["Colours: remove the last", "Colours: put blue", "Keep", "Answer 3A"]);
    window.sees("only likely").press_all(&["VP, space 2: 2", "VP: put 9", "Keep"]);
    window.press_all(&["Answer 5A", "All of Industry is as on side B", "Answer 1A", "Keep"]);
    assert_eq!((window.asked(), window.has_button("Set it up")), (None, false));
    let mine = read::my_box(&Folder::at(window.dir.path()).my_box()).unwrap();
    let population =
        |edition| mine.number(&BoxKey::Printed(edition, Spot::Vp(Track::Population, 2)));
    assert_eq!([Edition::B, Edition::A(3)].map(population), [Some(2), Some(9)]);
    window.press_all(&[
        "Flip the first event",
        "Ana: Active sheet: Industry",
        "Ana: Claim yellow commodity",
    ]);
    window.sees("Cross out the next yellow commodity.").press("Ana: Claim disc commodity");
    assert_eq!((window.asked(), window.total(0)), (None, Some(1)));
}

#[test]
fn a_line_on_a_relic_shows_from_then_on_and_its_holder_is_reminded() {
    let mut window = two_pads();
    let draw = [
        "Flip the first event",
        "Ana: Active sheet: Navigation",
        "Ana: Claim relic",
        "2 VP",
        "Name a relic that you drew",
        "Name the relic: The Codex",
    ];
    window.press_all(&draw).press_all(&["Add a line to The Codex", "Play at once"]);
    window.fill("What it does", &["Two votes"]).press("Ana's relics").sees("Two votes");
    window.press_all(&["Play The Codex", "Hide them"]);
    assert!(!window.has_button("Ana's relics"));
    window.press_all(&["Home", "Game night", "Start the game"]).press_all(&draw).sees("Two votes");
    assert!(window.view().relics(Seat(0))[0].played && window.total(0) == Some(2));
}

#[test]
fn a_game_that_is_only_scored_takes_a_keypad_a_faction_and_a_date() {
    let mut window = two_pads();
    window.set_the_box_up();
    window.press_all(&[
        "Home",
        "Just score a game",
        "Remove the last player",
        "Remove the last player",
    ]);
    assert_eq!(window.view().player(Seat(0)).depth, Depth::Paper);
    window.press_all(&[
        "Ana: Navigation: add 3",
        "Ana: Navigation: add 5",
        "Ana: Navigation: remove the last number",
        "Ana: Warfare: add −2",
    ]);
    window.press("Ana: Navigation: add 3").score_the_rest("1").assert_nothing_is_clipped();
    assert_eq!([0, 1].map(|seat| window.total(seat)), [Some(3 + 3 + 1 + 1 - 2), Some(4)]);
    window
        .press_all(&["Ana's faction", "Ana plays Winnu."])
        .press_starting_and_ending("Played on", "");
    window.enter(&["2024-02-30"]).sees("as year, month and day").fill("Played on", &["2024-02-29"]);
    window.crown();
    let record =
        crate::formats::record::Record::of(window.harness.state().session().unwrap().journal())
            .unwrap();
    assert_eq!(crate::text::sharing::day(record.started), "2024-02-29");
    assert_eq!(record.outcome.players[0].faction.as_deref(), Some("Winnu"));
}

#[test]
fn the_table_display_opens_from_the_menu() {
    let mut window = two_pads();
    assert!(!window.shows("Table display"));
    window.press_all(&["Menu", "Table display, for a TV"]).sees("Table display");
}

#[test]
fn digits_answer_a_docked_question_without_a_click_in_its_field() {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy"]).press_all(&["Seat 1: Pad", "Start the game"]);
    window.press_all(&["Flip the first event", "Ana's pad", "Active sheet: Expansion"]);
    window.press("Claim population");
    for digit in ["2", " ", "3"] {
        window.harness.event(egui::Event::Text(digit.into()));
        window.harness.run();
    }
    window.key(Key::Enter);
    assert_eq!(window.view().total(Seat(0)).known, 2);
    assert!(window.has_button("Claim population") && !window.has_button("Later"));
}
