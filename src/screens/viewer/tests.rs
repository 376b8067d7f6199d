//! Every page that a phone can turn to, in both games: no secret is on them, and nothing on them
//! breaks the host.

use super::{Lobby, Roster, Viewer};
use crate::formats::phone_keys::PhoneKeys;
use crate::imperium::Imperium;
use crate::imperium::table::holdings::Change;
use crate::inscription::tests::random::Monkey;
use crate::inscription::{Command, Game, SeatCommand};
use crate::journal::{Actor, Seat};
use crate::screens::Offers;
use crate::screens::Screens;
use crate::screens::tests::{Scripted, imperium_table, inscription_table};
use crate::session::memory::Memory;
use crate::session::{Session, Shared};
use serde_json::{Value, json};
use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

/// A seated phone without a socket.
struct Seated<G: Screens>(Viewer<G>);

impl<G: Screens> Seated<G> {
    fn new(host: &Arc<Lobby>, game: &Shared<G>, seat: Seat) -> Self {
        let mut phone = Seated(Viewer::new(host.clone(), game.clone(), Arc::new(|_| {})));
        phone.send(json!({"is": "hello", "token": format!("{:032x}", seat.0)}));
        phone.send(json!({"is": "sit", "seat": seat}));
        phone
    }

    fn send(&mut self, message: Value) {
        assert!(self.0.hear(serde_json::from_value(message.clone()).unwrap()).is_ok(), "{message}");
    }

    fn page(&mut self) -> Value {
        while self.0.redraw().is_none() {
            std::thread::yield_now();
        }
        serde_json::from_str(&self.0.shown).unwrap()
    }

    /// Turns to every page that its buttons lead to.
    fn browse(&mut self, mut see: impl FnMut(&Value)) {
        self.page();
        let start = self.0.state.clone();
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([start.clone()]));
        while let Some(state) = queue.pop_front() {
            self.0.state = state;
            let page = self.page();
            see(&page);
            let here = self.0.state.clone();
            let open = nodes(&page).into_iter().filter(|node| node["blocked"].is_null());
            for change in open.filter_map(|node| node["press"].get("change")) {
                self.0.state = here.clone();
                self.send(json!({"is": "change", "change": change}));
                if seen.insert(place(&json!(self.0.state)).to_string()) {
                    queue.push_back(self.0.state.clone());
                }
            }
        }
        self.0.state = start;
    }
}

/// What tells one page from another. A dialog is the same on every tab.
fn place(state: &Value) -> Value {
    let top = state["dialogs"].as_array().and_then(|dialogs| dialogs.last());
    match top.unwrap_or(&Value::Null) {
        Value::Null => json!([state["tab"], state["mending"]]),
        dialog if let Some(kinds) = dialog[0]["Pay"][1].as_object() => json!(kinds.keys().next()),
        dialog if let Some(kinds) = dialog[0]["InBattle"].as_object() => json!(kinds.keys().next()),
        dialog => dialog.clone(),
    }
}

/// Every object in a page, but for its presses and its state.
fn nodes(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(nodes).collect(),
        Value::Object(fields) => {
            let is_shown = |key: &str| !["press", "state", "back"].contains(&key);
            let inner = fields.iter().filter(|(key, _)| is_shown(key));
            [value].into_iter().chain(inner.flat_map(|(_, inner)| nodes(inner))).collect()
        }
        _ => Vec::new(),
    }
}

fn hosted<G: Screens>(session: Session<G>) -> (Shared<G>, Arc<Lobby>, Vec<Seat>) {
    let seats = Seat::all(session.journal().state().seat_labels().len()).collect();
    let lobby = Lobby {
        key: String::new(),
        album: Memory::default().album(),
        photos: Default::default(),
        roster: Roster::new(PhoneKeys::new(0), Box::new(|_| Ok(()))).into(),
        redraw: Arc::new(|| {}),
        wake_window: Arc::new(|| {}),
    };
    (Shared::new(session), lobby.into(), seats)
}

#[test]
fn the_speakers_phone_shows_the_relics_of_a_player_only_while_they_have_no_phone() {
    let (game, host, _) = hosted(inscription_table(0, &Memory::default()));
    game.lock().submit(Actor::Table, Command::Advance).unwrap();
    game.lock().submit(Actor::Table, Command::Seat(Seat(1), SeatCommand::DrawRelic)).unwrap();
    let view = |game: &Game| game.view(Actor::Seat(Seat(1))).relics(Seat(1))[0].name.cloned();
    let relic = view(game.lock().journal().state()).unwrap().to_string();
    let shows = |seat: u8| {
        let mut phone = Seated::new(&host, &game, Seat(seat));
        phone.send(json!({"is": "change", "change": {"dialog": {"Relics": 1}}}));
        phone.page().to_string().contains(&relic)
    };
    assert!(shows(0) && !shows(2));
    let mut own = Seated::new(&host, &game, Seat(1));
    assert!(!own.page().to_string().contains(&relic));
    host.answer(super::Request::Seat(Seat(1)), true, &game);

    assert!(!shows(0));
}

/// Two games differ only in the secret objective that one seat holds.
#[test]
fn no_page_of_an_imperium_seat_depends_on_anothers_secret() {
    let pages_of_the_others = |secret: &str| {
        let ((game, host, _), mut monkey) =
            (hosted(imperium_table(&Memory::default())), Monkey::new(3));
        let draw = crate::imperium::Command::Track(Seat(1), Change::DrawSecret(secret.into()));
        game.lock().submit(Actor::Seat(Seat(1)), draw).unwrap();
        let (mut pages, mut kinds, nobody) = (Vec::new(), HashSet::new(), Default::default());
        loop {
            let is_new = kinds.insert(game.lock().journal().state().kind_of_step());
            for seat in [Seat(0), Seat(2)].into_iter().filter(|_| is_new) {
                Seated::new(&host, &game, seat).browse(|page| {
                    let parts = ["header", "main", "footer", "dialog"].map(|part| &page[part]);
                    pages.push(json!(parts).to_string());
                });
            }
            let session = &mut game.lock();
            let offers = Offers::in_window(session.journal(), &nobody, Actor::Table);
            let Some(order) = Imperium::way_on(offers, &mut monkey) else { return pages };
            order.carry_out(session, Actor::Table, 0, None).unwrap();
        }
    };
    let [first, second] =
        ["Destroy Their Greatest Ship", "Form a Spy Network"].map(pages_of_the_others);
    assert!(first.len() > 100 && first == second);
}

/// Taps what the pages offer, a quarter of it mangled. Returns how many steps were played.
fn tap_at_random<G: Screens + PartialEq>(session: Session<G>, disk: &Memory, taps: u64) -> usize {
    let ((game, host, seats), mut monkey) = (hosted(session), Monkey::new(5));
    let mut phones = Vec::from_iter(seats.iter().map(|&seat| Seated::new(&host, &game, seat)));
    let mut steps = HashSet::new();
    for id in 0..taps {
        let seat = monkey.pick(&seats);
        let (phone, before) = (&mut phones[seat.index()], game.lock().journal().actions().len());
        let (runs_the_table, page) = (phone.0.runs_the_table(), phone.page());
        let all = nodes(&page);
        let mut controls = Vec::from_iter(all.iter().filter(|node| node.get("press").is_some()));
        let left_alone = ["Undo", "Take back the last step", "End the game now"];
        controls.retain(|node| !left_alone.contains(&node["name"].as_str().unwrap()));
        if monkey.below(2) == 0 && controls.iter().any(|node| node["primary"] == true) {
            controls.retain(|node| node["primary"] == true || node["name"] == "Go on anyway");
        }
        let mut press = monkey.pick(&controls)["press"].to_string();
        if monkey.below(4) == 0 {
            press = press
                .replace(&monkey.below(10).to_string(), monkey.pick(&["7", "99", "255", "65535"]));
        }
        let press: Value = serde_json::from_str(&press).unwrap_or_default();
        let mut fields = json!({"cell": monkey.below(255).to_string(), "active": "Industry"});
        for field in all.iter().filter(|node| node["field"].is_string()) {
            let option = field["options"].as_array().map(|options| monkey.pick(options)[0].clone());
            fields[field["field"].as_str().unwrap()] =
                option.unwrap_or(json!(monkey.below(3).to_string()));
        }
        if let Some(change) = press.get("change") {
            phone.send(json!({"is": "change", "change": change}));
        } else if let Some(tap) = press.get("tap") {
            phone.send(json!({"is": "tap", "id": id, "stamp": page["stamp"], "tap": tap, "fields": fields}));
        }
        let session = game.lock();
        for action in &session.journal().actions()[before..] {
            assert!(
                action.by == Actor::Seat(seat) || (runs_the_table && action.by == Actor::Table)
            );
        }
        steps.insert(session.journal().state().step());
    }
    let session = game.lock();
    assert!(session.is_saved());
    let stored = disk.read_save::<G>(&session.path()).unwrap();
    assert!(stored.journal.state() == session.journal().state());
    steps.len()
}

#[test]
fn no_tap_that_a_page_offers_or_a_mangled_one_breaks_the_host() {
    let disk = Memory::default();
    let taps = crate::inscription::tests::random::thorough(900, 20_000);
    let steps = [
        tap_at_random(inscription_table(0, &disk), &disk, taps),
        tap_at_random(inscription_table(1, &disk), &disk, taps),
        tap_at_random(imperium_table(&disk), &disk, taps),
    ];
    assert!(steps.iter().all(|&steps| steps > 5), "{steps:?}");
}
