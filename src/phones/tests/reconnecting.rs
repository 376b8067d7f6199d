//! Phones that lose the host and find it again: their seats, and the taps that they send twice.

use super::*;

#[test]
fn a_phone_has_its_seat_after_a_restart_and_its_last_tap_counts_once() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    let (mut phone, key) = (evening.phone(1), evening.host.lobby.key.clone());
    let taps = [
        phone.tap(1, claim(&json!("Planet")), json!({})),
        phone.tap(2, claim(&json!("Vote")), json!({})),
        phone.tap(3, undo(), json!({})),
    ];
    phone.send_accepted(&taps);
    assert_eq!(evening.host.presence(Seat(1)), Presence::Here);

    let evening = evening.restart();
    assert_eq!(evening.host.lobby.key, key);
    assert_eq!(evening.host.presence(Seat(0)), Presence::NoPhone);
    assert_eq!(evening.host.presence(Seat(1)), Presence::Away);
    let mut phone = TestPhone::connect(&evening.host.url(), 1);
    phone.until(|heard| heard.contains(r#""stamp":{"#));
    phone.send_accepted(&taps);
    assert_eq!(phone.stamp()["seat"], 1);
    assert_eq!(evening.entries(1), [(1, Item::Claim(Asset::Planet))]);
}

impl Evening {
    /// The phone of that number, on a new connection.
    fn reconnect(&self, number: u8) -> TestPhone {
        let mut phone = TestPhone::connect(&self.host.url(), number);
        phone.until(|heard| heard.starts_with(r#"{"is":"page""#));
        phone
    }
}

#[test]
fn a_tap_that_changed_nothing_changes_nothing_when_it_is_sent_again() {
    let mut evening = Evening::new(&[Depth::Pad; 3]);
    let mut phone = evening.phone(1);
    let taps = [claim(&json!({"Vp": 1})), undo(), undo(), claim(&json!({"Vp": 4}))];
    let taps: Vec<Value> = (1..).zip(taps).map(|(id, tap)| phone.tap(id, tap, json!({}))).collect();
    for first in [0, 1, 1] {
        phone.send_accepted(&taps[first..]);
        assert_eq!(evening.entries(1), [(1, Item::Claim(Asset::Vp(4)))]);
        if first == 1 {
            evening = evening.restart();
        }
        phone = evening.reconnect(1);
    }
}

#[test]
fn a_refused_tap_stays_refused_on_the_next_connection() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    let mut phone = evening.phone(1);
    let spend = phone.tap(1, own(json!({"Book": ["Expansion", {"Spend": "Planet"}]})), json!({}));
    assert!(phone.answer_to(&spend).is_some());
    assert_eq!(phone.refusal_of(2, claim(&json!("Planet")), json!({})), None);
    assert!(evening.reconnect(1).answer_to(&spend).is_some());
    assert_eq!(evening.entries(1), [(1, Item::Claim(Asset::Planet))]);
}

#[test]
fn a_preview_tap_that_is_sent_again_deploys_nothing() {
    let evening = Evening::new(&[Depth::Sheets; 3]);
    let (unit, node) = evening.see(Actor::Table, |view| {
        let layout = view.game_box().sheets.iter().find(|layout| !layout.units.is_empty()).unwrap();
        (layout.units.iter().position(|unit| !unit.infantry).unwrap(), layout.node([2, 2]).unwrap())
    });
    let press = json!({"Touch": {"sheet": "Warfare", "aim": {"by_hand": true, "hand_unit": unit, "orientation": 0}}});
    let mut phone = evening.phone(1);
    let [preview, deploy] =
        [1, 2].map(|id| phone.tap(id, press.clone(), json!({"cell": node.0.to_string()})));
    phone.send_accepted(&[preview.clone(), preview]);
    let marks = || evening.count_facts(|fact| matches!(fact, Fact::Marked(..)));
    assert_eq!(marks(), 0);
    assert_eq!(phone.answer_to(&deploy), None);
    assert!(marks() > 0);
}

#[test]
fn phones_are_told_when_the_host_leaves_the_game() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    let mut phone = evening.phone(1);
    drop(evening.host);
    phone.until(|heard| heard.contains("has left this game"));
}

#[test]
fn a_pad_tap_lands_on_the_sheet_that_its_phone_had_picked() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    let (mut phone, planet) = (evening.phone(1), own(json!({"BookOnActive": {"Claim": "Planet"}})));
    assert!(phone.refusal_of(1, planet.clone(), json!({})).unwrap().contains("active sheet"));
    let taps = [(2, "Industry"), (3, "Warfare")]
        .map(|(id, sheet)| phone.tap(id, planet.clone(), json!({"active": sheet})));
    evening.speak(Command::Advance);
    evening.speak(Command::Advance);
    phone.send_accepted(&taps);
    let booked = evening.see(Actor::Seat(Seat(1)), |view| {
        let lines = view.ledger().unwrap().entries().into_iter();
        Vec::from_iter(lines.map(|line| (line.entry.at.round, line.entry.sheet)))
    });
    assert_eq!(booked, [(1, Sheet::Industry), (1, Sheet::Warfare)]);
}

#[test]
fn at_another_address_the_seats_are_free() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    drop(evening.phone(1));
    let other_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let evening = evening.restart_on(other_port);
    assert_eq!(evening.host.presence(Seat(1)), Presence::NoPhone);
    let mut rescanned = evening.reconnect(9);
    rescanned.send(&json!({"is": "sit", "seat": 1}));
    rescanned.until(|heard| heard.contains(r#""seat":1,"step""#));
}

#[test]
fn a_new_phone_asks_for_an_away_seat_and_only_the_phone_that_runs_the_table_grants_it() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    drop(evening.phone(1));
    let (mut speaker, mut other, mut new) =
        (evening.phone(0), evening.phone(2), evening.reconnect(9));
    if !new.page.contains("Tap to ask") {
        new.until(|heard| heard.contains("Tap to ask"));
    }
    for grant in [false, true] {
        new.send(&json!({"is": "sit", "seat": 1}));
        new.until(|heard| heard.contains("Waiting for a yes"));
        speaker.until(|heard| heard.contains("asks for Seat 2's seat"));
        other.send(&json!({"is": "answer", "request": {"seat": 1}, "grant": true}));
        assert_eq!(evening.host.presence(Seat(1)), Presence::Away);
        assert!(!other.page.contains("asks for"));
        speaker.send(&json!({"is": "answer", "request": {"seat": 1}, "grant": grant}));
        speaker.until(|heard| heard.starts_with(r#"{"is":"page""#) && !heard.contains("asks for"));
        new.until(|heard| heard.contains(if grant { r#""seat":1,"step""# } else { "Tap to ask" }));
    }
    let old = evening.reconnect(1);
    assert!(old.page.contains("Take your seat"), "the old phone has lost the seat");
}
