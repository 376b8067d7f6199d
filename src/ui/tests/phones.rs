use super::*;
use crate::inscription::game_box::Key as BoxKey;
use crate::inscription::table::flow::Next;
use crate::phones::test_phone::{TestPhone, as_seat};
use serde_json::json;

impl Window {
    fn link(&self) -> String {
        self.label_where(Role::Label, |label| label.starts_with("http://127.0.0.1:"))
    }
}

#[test]
fn the_speaker_hosts_phones_and_can_act_for_any_of_them() {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &[]);
    window.press_all(&["Flip the first event", "Phones", "Turn phones on"]).sees("QR code to join");
    let link = window.link();
    let mut phone = TestPhone::seated(&link, 1);
    window.wait_for(|window| window.shows("Here"));
    window.assert_nothing_is_clipped();
    let answer = as_seat(json!({"Answer": [{"MecatolVp": 5}, {"Number": 3}]}));
    phone.send(&phone.tap(1, answer, json!({})));
    phone.until(|heard| heard.contains("saved"));
    window.press("Close");
    assert_eq!(window.stored_box().number(&BoxKey::MecatolVp(5)), Some(3));

    while window.view().next() != Next::Fight {
        window.go_on();
    }

    window.sees("the pads and phones send their numbers first");
    window.press("Enter Bo's numbers here").enter(&["1", "2", "3", "4", "5", "6"]);
    window.press("Fight the wars").sees("Win 4:1");

    let mut window = window.restart();
    window.press("Phones").sees("Away");
    let table_key = |link: &str| link.rsplit('/').nth(1).map(str::to_owned);
    assert_eq!(table_key(&window.link()), table_key(&link));
    window.press("Hand Bo's seat to another phone");
    assert!(!window.shows("Away"));
    window.press("Turn phones off");
    assert!(window.restart().press("Phones").has_button("Turn phones on"));
}

#[test]
fn the_window_gives_an_away_seat_to_the_phone_that_asks_with_one_press() {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &[]);
    window.press_all(&["Phones", "Turn phones on"]);
    let link = window.link();
    drop(TestPhone::seated(&link, 1));
    window.wait_for(|window| window.shows("Away"));
    let mut new = TestPhone::connect(&link, 9);
    new.send(&json!({"is": "sit", "seat": 1}));
    window.wait_for(|window| window.shows("A new phone asks for Bo's seat"));
    window.harness.run_steps(2);
    window.press("Allow it");
    new.until(|heard| heard.contains(r#""seat":1,"step""#));
}

#[test]
fn a_banner_says_that_the_game_has_moved_to_a_copy() {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &[]);
    let path =
        window.harness.state().session().filter(|session| session.is_saved()).unwrap().path();
    std::fs::write(&path, "something else").unwrap();
    window.press("Flip the first event");
    window.wait_for(|window| window.shows("the game goes on in a copy"));
    assert_eq!(window.restart().view().now().round, 1);
}
