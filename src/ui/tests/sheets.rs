use super::*;
use crate::inscription::Sheet;
use crate::inscription::sheets::{Act, Pay};
use crate::inscription::table::flow::Next;
use crate::journal::Seat;
use crate::text::inscription::sheets::{cell_name, way};

impl Window {
    pub(super) fn own(&self, seat: u8) -> View<'_> {
        self.game().view(Actor::Seat(Seat(seat)))
    }

    /// Clicks cells that glow until the seat has nothing more to mark.
    pub(super) fn mark_away(&mut self, seat: u8) {
        for _ in 0..40 {
            let view = self.own(seat);
            let sheets = view.sheets().unwrap();
            if !view.has_more_to_mark(Seat(seat)) {
                return;
            }
            let due = match sheets.grant() {
                Some(grant) => grant.sheet(),
                None => view.ledger().unwrap().active(),
            };
            let in_turn = Sheet::ALL.into_iter().cycle().skip(view.now().round.into()).take(4);
            let offers = match due {
                Some(sheet) => sheets.offers(sheet),
                None => in_turn.flat_map(|sheet| sheets.offers(sheet)).collect(),
            };
            let Some(offer) = offers.into_iter().rfind(|offer| {
                offer.pay != Pay::TradeGood && due.is_some()
                    || matches!(offer.pay, Pay::Resource(_) | Pay::Grant)
            }) else {
                self.press("Leave it");
                continue;
            };
            let board = sheets.board(offer.sheet).unwrap();
            let (cell, way) =
                (cell_name(&board, offer.act.cells()[0], view.colours()), way(&offer));
            let shaped = matches!(&offer.act, Act::Deploy(_, nodes) if nodes.len() > 1);
            self.press_all(&[&format!("View {:?}", offer.sheet), &cell]);
            let mut choices = self.labels(Role::Button);
            choices.retain(|label| {
                label.contains(" with ") && !label.contains(':') && !label.starts_with("Pay")
            });
            if let Some(choice) = choices.iter().find(|choice| **choice == way).or(choices.first())
            {
                self.press(choice);
            }
            if shaped {
                self.key(Key::T);
            }
        }
        panic!("stuck in {:?}", self.view().now());
    }
}

fn solo() -> Window {
    let mut window = Window::new();
    window.seat(&["Ana"]).press("Seat 1: Sheets").sees("this box has none for Navigation");
    window.press("Box: House box").fill("Seed", &["3"]);
    window.press_all(&["Start the game", "Flip the first event"]);
    window
}

#[test]
fn all_three_depths_play_at_one_table() {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy"]).press("Box: House box");
    window.press_all(&["Seat 1: Sheets", "Seat 2: Pad", "Stage V: Short"]);
    window.fill("Seed", &["5"]).press("Start the game");
    while window.view().next() != Next::Finish {
        if window.view().round().is_some() {
            window.press("Ana's pad").mark_away(0);
            window.assert_nothing_is_clipped();
            window.press("The table");
        }
        match window.view().next() {
            Next::Fight => _ = window.fill("Bo's left nodes", &["1", "1", "2", "2"]),
            Next::Count => {
                window.press("Open Ana's pad").press_starting_and_ending("Your votes", "one more");
                window.press_all(&["Your vote: Pass", "Send the ballot"]);
                window.press_all(&["Your vote: Abstain", "Send the ballot"]);
            }
            _ => {}
        }
        let step = window.view().next();
        window.go_on();
        match step {
            Next::Fight => _ = window.sees("Marked for you").sees("Circle the"),
            Next::Count => {
                assert!(!window.sees("crossed out for you").shows("Cross out the votes"))
            }
            _ => {}
        }
    }
    let filled_in = window.view().score(Seat(0)).total().unwrap();
    window.score_the_rest("0").crown().sees("Ana takes the throne");
    window.sees(&format!("With {filled_in} victory points"));
}

#[test]
fn one_click_marks_and_pays_and_an_illegal_one_names_its_rule() {
    let mut window = solo();
    window.press("Open Navigation");
    window.press("System Mecatol: Mecatol Rex, large").sees("Exploring follows a hyperlane");
    let before: u8 = window.own(0).sheets().unwrap().resources_left().iter().sum();
    window.key(Key::N).key(Key::Enter);
    assert_eq!(window.own(0).sheets().unwrap().resources_left().iter().sum::<u8>(), before - 1);
    window.press("View Industry");
    window.press("Row 4, column 7: disc commodity").sees("Only the active sheet is marked");
    window.press("Undo");
    assert_eq!(window.own(0).ledger().unwrap().active(), None);
}

#[test]
fn a_unit_is_turned_before_it_is_placed_and_zoom_enlarges_the_cells() {
    let mut window = solo();
    window.press_all(&["View Warfare", "By hand", "Deploy by hand: Bastion"]);
    window.press_all(&["Turn the unit", "Row 16, column 1: empty"]);
    assert!(window.has_button("Row 15, column 1: empty, covered"));
    assert!(window.has_button("Row 16, column 2: empty"));
    window.press("Zoom in (or scroll)");
    assert!(window.button("Row 8, column 2: empty").rect().width() >= 44.0);
}

#[test]
fn a_solo_game_is_played_to_its_end_without_leaving_the_sheets() {
    let mut window = solo();
    window.press_all(&["Choose a faction"]);
    let faction = window.own(0).faction_choices(Seat(0)).remove(0);
    window.press(&crate::text::t!("log-faction", name = "Ana", faction = faction.as_str()));
    window.sees("40 VP win on Easy").sees("0 on the left, 0 on the right. The AI has 0.");
    let mut said = Vec::new();
    while window.view().next() != Next::Nothing {
        let now = window.view().now();
        assert!(window.has_button("View Navigation"), "left the sheets in {now:?}");
        window.mark_away(0);
        if window.view().next() == Next::Count {
            window.sees("If you outvote the AI").press("No votes");
        }
        window.go_on();
        said.extend(window.labels(Role::Label));
    }
    for news in ["The AI takes Mecatol Rex", "The AI wins the council", "Black die: ", " of "] {
        assert!(said.iter().any(|label| label.contains(news)), "{news}");
    }
    let for_paper = ["Write ", "Circle ", "Cross out the votes"];
    assert_eq!(said.iter().find(|label| for_paper.iter().any(|word| label.contains(word))), None);
    assert!(window.press("Ana's pad").has_button("View Navigation"));
}
