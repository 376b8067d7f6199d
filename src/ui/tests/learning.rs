//! The guided game, the rules reference and the languages.

use super::*;
use crate::inscription::table::flow::Next;
use crate::inscription::{Lesson, Stage};
use crate::text::inscription::effects::card_text;
use crate::text::{Language, t};

fn assert_factions_are_drawn_whole(window: &Window) {
    let view = window.view();
    for seat in view.seats() {
        let card = view.game_box().faction(view.faction(seat).unwrap()).unwrap();
        let text = card_text(&card.abilities, &card.note, view.colours());
        let whole = window.harness.output().shapes.iter().any(|clipped| {
            matches!(&clipped.shape, egui::Shape::Text(drawn) if drawn.galley.text() == text && !drawn.galley.elided)
        });
        assert!(whole, "cut short: {text}");
    }
}

/// Returns the lessons that came up.
fn play_the_guide(language: Language, house_box: bool) -> Vec<Lesson> {
    let mut window = Window::new();
    window.press_all(&["Settings", &format!("Language: {}", language.name())]);
    window.press_all(&[&t!("close"), &t!("home-learn")]);
    window
        .press_all(&[&t!("learn-together"), &t!("add-player")])
        .key(Key::Escape)
        .assert_nothing_is_clipped();
    window.press(&if house_box { t!("learn-screen") } else { t!("learn-printed") });
    let mut seen = Vec::new();
    while window.view().next() != Next::Nothing {
        for lesson in window.view().lessons() {
            if lesson == Lesson::Stop {
                window.press(&t!("next-event"));
            }
            window.sees(&crate::text::inscription::topics::lesson(lesson, 3).title);
            window.assert_nothing_is_clipped();
            seen.push(lesson);
            if lesson == Lesson::Stop {
                window.press(&t!("guide-stop")).accept_losses()
            } else if window.view().lessons_for_marking().is_empty() {
                window.key(Key::Space)
            } else {
                assert!(!window.has_button(&t!("close")), "a lesson covers the round");
                &mut window
            };
        }
        if house_box && window.view().is_settling() {
            assert_factions_are_drawn_whole(&window);
        }
        match window.view().next() {
            Next::Fight if !house_box => {
                let name = t!("seat-number", number = 1);
                window.fill(&t!("strength-of", name = name, side = t!("left")), &["1"; 6]);
            }
            Next::Finish => _ = window.score_the_rest("0"),
            Next::Count if house_box => {
                for seat in 1..=3 {
                    let name = t!("seat-number", number = seat);
                    window.press(&format!("{name}: {}", t!("abstain")));
                }
            }
            _ => {}
        }
        window.assert_nothing_is_clipped();
        let step = (window.view().now(), window.view().next());
        window.press(&crate::text::inscription::table::next(&window.view())).accept_losses();
        assert_ne!((window.view().now(), window.view().next()), step);
    }
    assert_eq!((window.view().stage(), window.view().rounds().len()), (Stage::III, 15));
    window.press(&t!("result-skip"));
    window.sees(&crate::text::inscription::table::verdict(&window.view()));
    assert!(window.restart().has_button(&t!("rematch")) && Language::spoken() == language);
    seen
}

#[test]
fn the_guided_game_is_finished_in_english_on_the_house_box() {
    let seen = play_the_guide(Language::English, true);
    assert_eq!(seen.len(), 26, "each lesson but the two about the AI comes once: {seen:?}");
}

#[test]
fn the_guided_game_is_finished_in_french() {
    assert_eq!(play_the_guide(Language::French, false).len(), 25);
}

#[test]
fn the_guided_game_is_finished_in_polish() {
    assert_eq!(play_the_guide(Language::Polish, false).len(), 25);
}

#[test]
fn the_rules_open_at_what_is_on_screen_and_a_refusal_links_to_its_rule() {
    let mut window = Window::playing(&["Ana"], &SHEETS);
    window.press_all(&["Flip the first event", "View Industry"]);
    window.key(Key::F1).sees("One material scraps a space");
    window.type_text("wormhole gravity").sees("Each wormhole is used once");
    assert!(window.has_button("Navigation: exploring") && !window.has_button("Scoring"));
    window.press_all(&["Close", "View Expansion"]);
    window.press("Arden, row 1, column 1: material").sees("That planet is locked");
    window.press("Show the rule").sees("A planet is locked until");
}

#[test]
fn the_log_is_worded_when_it_is_shown() {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &["Event cards: The table's"]);
    window.press("Flipped: Fledgling Empire");
    window.press_all(&["Menu", "Settings", "Language: Français"]);
    window.press(&t!("close"));
    window.press(&t!("log")).sees(&t!("log-flipped", event = "Empire naissant"));
}
