mod battles;
mod reconnecting;
mod uploads;

use crate::journal::{Actor, Journal};
use crate::session::memory::TestDisk;
use crate::store::{Folder, read};

use super::test_phone::{self, TestPhone, as_seat, as_speaker};
use super::*;
use crate::formats::boxes;
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::table::flow::Next;
use crate::inscription::{
    Command, Dealer, Depth, Fact, Game, SeatCommand, Setup, Sheet, Side, View,
};
use crate::screens::Offered;
use crate::session::Session;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use tempfile::TempDir;

const SEED: u64 = 7_654_321_987;
const UNHURRIED: Limits = Limits {
    photo_megabytes: 1,
    photo_megapixels: 1,
    photos_a_minute: 3,
    message_bytes: 4096,
    messages_a_second: 1e6,
    burst: 1e6,
    phones: 24,
    connections: 160,
};

struct Evening {
    host: Host,
    game: Shared<Game>,
    dir: TempDir,
}

impl Evening {
    fn new(depths: &[Depth]) -> Evening {
        Evening::with_limits(depths, UNHURRIED)
    }

    fn with_limits(depths: &[Depth], limits: Limits) -> Evening {
        let dir = TempDir::new().unwrap();
        let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(depths.len(), SEED) };
        for (player, &depth) in setup.players.iter_mut().zip(depths) {
            player.depth = depth;
        }
        let mut session = Folder::at(dir.path()).start(Journal::new(setup).unwrap());
        for command in [Command::Stock(boxes::house()), Command::Advance] {
            session.submit(Actor::Table, command).unwrap();
        }
        let game = Shared::new(session);
        Evening { host: test_phone::host(&game, 0, limits), game, dir }
    }

    fn restart(self) -> Evening {
        let port = self.host.address().port();
        self.restart_on(port)
    }

    fn restart_on(self, port: u16) -> Evening {
        let (path, folder) = (self.game.lock().path(), Folder::at(self.dir.path()));
        drop((self.host, self.game));
        let game = Shared::new(Session::open(&path, &folder, Arc::new(|| {})).unwrap().0);
        Evening { host: test_phone::host(&game, port, UNHURRIED), game, dir: self.dir }
    }

    fn phone(&self, seat: u8) -> TestPhone {
        TestPhone::seated(&self.host.url(), seat)
    }

    fn see<T>(&self, viewer: Actor, read: impl FnOnce(View) -> T) -> T {
        read(self.game.lock().journal().state().view(viewer))
    }

    /// The round and the item of each line on a seat's pad.
    fn entries(&self, seat: u8) -> Vec<(u8, Item)> {
        self.see(Actor::Seat(Seat(seat)), |view| {
            let lines = view.ledger().unwrap().entries().into_iter();
            lines.map(|booked| (booked.entry.at.round, booked.entry.item.clone())).collect()
        })
    }

    /// How many of the facts that stand are of the wanted kind.
    fn count_facts(&self, is_wanted: fn(&Fact) -> bool) -> usize {
        let session = self.game.lock();
        let facts = session.journal().standing().flat_map(|action| &action.facts);
        facts.filter(|fact| is_wanted(fact)).count()
    }

    fn speak(&self, command: Command) {
        self.game.lock().submit(Actor::Table, command).unwrap();
    }

    /// The whole response to a request with these header lines.
    fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(self.host.address()).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nconnection: close\r\n\r\n").unwrap();
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        String::from_utf8_lossy(&response).into()
    }
}

#[track_caller]
fn assert_answer(response: &str, status: u16, words: &str) {
    assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{response}");
    assert!(response.contains(words), "{response}");
}

/// The tap that sends one of the seat's own commands.
fn own(command: Value) -> Value {
    as_seat(json!({"Seat": ["$seat", command]}))
}

fn claim(asset: &Value) -> Value {
    own(json!({"Book": ["Expansion", {"Claim": asset}]}))
}

fn undo() -> Value {
    json!({"Order": {"Undo": {"Seat": "$seat"}}})
}

fn own_form(id: Value) -> Value {
    json!({"Form": {"name": {"viewer": {"Seat": "$seat"}, "by": {"Seat": "$seat"}, "id": id}, "key": ""}})
}

impl TestPhone {
    /// Sends a message, and returns why it was refused, if it was.
    fn answer_to(&mut self, message: &Value) -> Option<String> {
        self.send(message);
        let answer = self.until(|heard| {
            heard.starts_with(r#"{"is":"saved""#) || heard.starts_with(r#"{"is":"refused""#)
        });
        serde_json::from_str::<Value>(&answer).unwrap()["why"].as_str().map(String::from)
    }

    /// Sends each message in turn. None may be refused.
    #[track_caller]
    fn send_accepted(&mut self, messages: &[Value]) {
        for message in messages {
            assert_eq!(self.answer_to(message), None);
        }
    }

    fn refusal_of(&mut self, id: u64, tap: Value, fields: Value) -> Option<String> {
        self.answer_to(&self.tap(id, tap, fields))
    }
}

#[test]
fn eight_phones_send_a_thousand_taps_each_and_none_is_lost_or_repeated() {
    let evening = Evening::new(&[Depth::Pad; 8]);
    let points = |nth: u64| (nth % 7) as i8;
    std::thread::scope(|scope| {
        for seat in 0..8 {
            let mut phone = evening.phone(seat);
            let id = move |nth: u64| u64::from(seat) * 1000 + nth;
            scope.spawn(move || {
                for batch in (0..1000).step_by(50) {
                    for nth in batch..batch + 50 {
                        let tap = phone.tap(id(nth), claim(&json!({"Vp": points(nth)})), json!({}));
                        for _ in 0..if nth % 10 == 0 { 2 } else { 1 } {
                            phone.send(&tap);
                        }
                    }
                    let saved = format!(
                        r#"{{"is":"saved","id":{},"news":null,"keep":false,"asks":false}}"#,
                        id(batch + 49)
                    );
                    phone.until(|heard| heard == saved);
                }
            });
        }
    });
    // What was confirmed is in the file already, with the game still open.
    let stored = read::save::<Game>(&evening.game.lock().path()).unwrap().journal;
    for seat in Seat::all(8) {
        let entries = stored.state().view(Actor::Seat(seat)).ledger().unwrap().entries();
        let items = entries.iter().map(|booked| booked.entry.item.clone());
        assert!(items.eq((0..1000).map(|nth| Item::Claim(Asset::Vp(points(nth))))));
    }
}

#[test]
fn a_late_tap_is_refused_only_if_it_conflicts() {
    let evening = Evening::new(&[Depth::Pad; 3]);
    let mut speaker = evening.phone(0);
    let tap = |id, tap| speaker.tap(id, tap, json!({"active": "Industry"}));
    let [advance, again] = [1, 2].map(|id| tap(id, as_speaker(json!("Advance"))));
    let planet = tap(3, own(json!({"BookOnActive": {"Claim": "Planet"}})));
    let marker = tap(4, own(json!({"MarkerDown": true})));
    assert_eq!(speaker.answer_to(&advance), None);
    assert!(speaker.answer_to(&again).unwrap().contains("moved on"));
    evening.speak(Command::Advance);
    assert_eq!(speaker.answer_to(&marker), None);
    assert!(!evening.see(Actor::Table, |view| view.marker_down(Seat(0))));
    assert_eq!(speaker.answer_to(&planet), None);
    assert_eq!(evening.see(Actor::Table, |view| view.now().round), 2);
    assert_eq!(evening.entries(0), [(1, Item::Claim(Asset::Planet))]);
}

#[test]
fn a_phone_acts_for_its_own_seat_of_its_own_game_only() {
    let (evening, other) = (Evening::new(&[Depth::Pad; 3]), Evening::new(&[Depth::Pad; 3]));
    let _speaker = evening.phone(0);
    let (mut phone, mut rival) = (evening.phone(1), TestPhone::connect(&evening.host.url(), 9));
    let tap = phone.tap(1, claim(&json!("Planet")), json!({}));
    let mut for_another = phone.tap(2, claim(&json!("Planet")), json!({}));
    for_another["stamp"]["seat"] = json!(2);
    let refusal = phone.refusal_of(3, as_speaker(json!("Advance")), json!({}));
    assert!(refusal.unwrap().contains("runs the table"));
    assert!(phone.answer_to(&json!({"is": "sit", "seat": 2})).is_some());
    assert!(rival.answer_to(&json!({"is": "sit", "seat": 1})).is_some());
    for refused in
        [phone.answer_to(&for_another), rival.answer_to(&tap), other.phone(1).answer_to(&tap)]
    {
        assert!(refused.unwrap().contains("no longer has the seat"));
    }

    evening.host.release(Seat(1));
    phone.until(|heard| heard.contains("Take your seat"));
    rival.send(&json!({"is": "sit", "seat": 1}));
    rival.until(|heard| heard.contains(r#""seat":1,"step""#));
    assert!(phone.answer_to(&tap).is_some());
    assert!((0..3).all(|seat| evening.entries(seat).is_empty() && other.entries(seat).is_empty()));
}

#[test]
fn a_phone_that_stalls_delays_no_other() {
    let evening = Evening::new(&[Depth::Pad, Depth::Sheets, Depth::Pad]);
    let (mut phone, mut stalled) = (evening.phone(0), evening.phone(1));
    // It asks for pages and reads none.
    for id in 0..150 {
        let step = stalled.stamp()["step"].clone();
        stalled.send(&json!({"is": "change", "change": {"sheet": "Warfare", "older": id, "followed": [step, null]}}));
        assert_eq!(phone.refusal_of(id, claim(&json!("Vote")), json!({})), None);
    }
    assert_eq!(evening.entries(0).len(), 150);
}

/// Two games differ only in one seat's secrets. Then all that the others are sent must be the same.
#[test]
fn no_message_to_a_seat_depends_on_anothers_secrets() {
    let pages_of_the_others = |depth: Depth, variant: u8| {
        let evening = Evening::new(&[Depth::Paper, depth, Depth::Pad, Depth::Sheets]);
        // These take their seats before anybody has a secret.
        let _seated = [0, 2, 3].map(|seat| evening.phone(seat));
        let (mut pages, mut id, mut keeper) = (Vec::new(), 0, evening.phone(1));
        let relics =
            boxes::house().relics.iter().map(|relic| relic.name.to_string()).collect::<Vec<_>>();
        while evening.see(Actor::Table, |view| view.stage() < crate::inscription::Stage::III) {
            let next = evening.see(Actor::Table, |view| view.next());
            let amount = (1 + variant).to_string();
            let goal =
                if variant == 0 { json!("Mecatol") } else { json!({"Objective": "Warfare"}) };
            let side = if variant == 0 { "Some(Pass)" } else { "Some(Fail)" };
            // A sheet has no free votes, and its council has given it one to pay.
            let (votes, cast) = match depth {
                Depth::Paper => ("paid", amount.as_str()),
                Depth::Pad => ("free", amount.as_str()),
                Depth::Sheets => ("paid", "1"),
            };
            let aim = json!({"by_hand": true, "hand_unit": 0, "orientation": 0});
            let secrets = match next {
                Next::Fight => {
                    vec![(own_form(json!("Muster")), json!({"Left": amount, "Right": amount}))]
                }
                Next::Count => {
                    vec![(own_form(json!("SecretBallot")), json!({votes: cast, "side": side}))]
                }
                _ if id > 0 => Vec::new(),
                _ => vec![
                    (own(json!("DrawRelic")), json!({})),
                    (as_seat(json!({"Declare": {"seat": "$seat", "goal": goal}})), json!({})),
                    (claim(&json!({"Vp": 1 + variant})), json!({})),
                    (json!({"Touch": {"sheet": "Navigation", "aim": aim}}), json!({"cell": "0"})),
                ],
            };
            let (step, undone) = (evening.game.lock().journal().state().step(), secrets.len());
            if keeper.stamp()["step"] != step {
                keeper.until(|heard| heard.contains(&format!(r#""step":{step}}}"#)));
            }
            let mut accepted = false;
            for (tap, fields) in secrets {
                id += 1;
                accepted |= keeper.refusal_of(id, tap, fields).is_none();
            }
            assert!(accepted || undone == 0 || (depth, next) == (Depth::Sheets, Next::Fight));

            let tabs = |seat| ["Play", "Cards", "Score", "Table"].map(|tab| (seat, tab));
            for (seat, tab) in [0, 2, 3].into_iter().flat_map(tabs).filter(|_| undone > 0) {
                let mut phone = evening.phone(seat);
                phone.send(&json!({"is": "change", "change": {"tab": tab, "older": 1, "followed": [step, null]}}));
                let page = phone.until(|heard| heard.contains(r#""older":1,"#));
                assert!(!page.contains(&SEED.to_string()), "{page}");
                assert!(relics.iter().all(|relic| !page.contains(relic)), "{page}");
                pages.push(page.replace(&evening.host.lobby.key, ""));
            }
            // What becomes public when the step closes is made the same in both games first.
            let mut session = evening.game.lock();
            for _ in 0..undone {
                session.undo(Actor::Seat(Seat(1)));
            }
            for seat in Seat::all(4) {
                let strengths = Side::ALL.map(|side| SeatCommand::Strength(side, Some(1)));
                for command in
                    strengths.into_iter().chain([SeatCommand::Ballot(Default::default())])
                {
                    let _ = session.submit(Actor::Table, Command::Seat(seat, command));
                }
            }
            session.submit(Actor::Table, Command::Advance).unwrap();
        }
        assert!(evening.count_facts(|fact| matches!(fact, Fact::RelicDrawn(..))) > 0);
        pages
    };
    for depth in Depth::ALL {
        let [first, second] = [0, 1].map(|variant| pages_of_the_others(depth, variant));
        assert!(first.len() >= 27);
        for (first, second) in first.iter().zip(&second) {
            assert_eq!(first, second, "{depth:?}");
        }
    }
}

#[test]
fn strengths_from_a_phone_stay_off_the_shared_screen() {
    let evening = Evening::new(&[Depth::Paper; 3]);
    while evening.see(Actor::Table, |view| view.next() != Next::Fight) {
        if evening.see(Actor::Table, |view| view.obstacle().is_none()) {
            evening.speak(Command::Advance);
        }
    }
    let mut phone = evening.phone(1);
    let mut muster = |id, fields| phone.refusal_of(id, own_form(json!("Muster")), fields);
    assert!(muster(1, json!({"Left": "2y"})).unwrap().contains("whole number"));
    assert_eq!(muster(2, json!({"Left": "2+3", "Right": "0"})), None);
    evening.see(Actor::Table, |view| {
        assert!(view.is_ready(Seat(1)));
        assert_eq!(Side::ALL.map(|side| view.strength(Seat(1), side)), [None; 2]);
    });
    evening.see(Actor::Seat(Seat(1)), |view| {
        assert_eq!(Side::ALL.map(|side| view.ledger().unwrap().strength(side)), [Some(5), Some(0)]);
    });
}

#[test]
fn only_the_tables_own_link_is_let_in() {
    let evening = Evening::with_limits(&[Depth::Paper; 3], Limits::default());
    let (path, address) = (format!("/{}/", evening.host.lobby.key), evening.host.address());
    let host = format!("host: {address}");
    let live = format!("{path}line/{}/wait/0", "0".repeat(32));
    let page = evening.get(&path, &host);
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>Twilight"));
    assert!(
        evening
            .get(&path, &format!("{host}\r\naccept-language: fr"))
            .contains("Connexion à la table")
    );
    assert!(page.contains("content-security-policy: default-src 'self'"));
    let refusals = [
        ("/", host.clone(), "Scan the code"),
        (&format!("/{}/page.js", "0".repeat(32)), host.clone(), "Scan the code"),
        (&path, format!("host: table.example:{}", address.port()), "own page"),
        (&live, format!("{host}\r\norigin: http://table.example"), "own page"),
    ];
    for (path, headers, why) in refusals {
        assert_answer(&evening.get(path, &headers), 403, why);
    }
    assert!(evening.get(&format!("{path}..%2Fpreferences.ron"), &host).starts_with("HTTP/1.1 404"));
    drop(evening.host);
    assert!(TcpStream::connect(address).is_err(), "with phones off nothing listens");
}

#[test]
fn size_rate_and_connections_are_limited_in_words() {
    let limits = Limits { messages_a_second: 0.0, burst: 10.0, phones: 3, ..Limits::default() };
    let evening = Evening::with_limits(&[Depth::Paper; 3], limits);
    let mut phones = [0, 1, 2].map(|seat| evening.phone(seat));
    TestPhone::connect(&evening.host.url(), 3).until(|heard| heard.contains("all the connections"));
    let too_long = json!({"is": "change", "change": "x".repeat(17_000)});
    assert!(phones[0].answer_to(&too_long).unwrap().contains("16384 bytes"));
    let unknown = json!({"is": "dance"});
    assert!(phones[1].answer_to(&unknown).unwrap().contains("not one of the page's"));
    for _ in 0..10 {
        phones[2].send(&json!({"is": "typing"}));
    }
    phones[2].until(|heard| heard.contains("too many taps"));

    let evening =
        Evening::with_limits(&[Depth::Paper; 3], Limits { connections: 2, ..Limits::default() });

    let [_first, _second, mut third] =
        [(); 3].map(|()| TcpStream::connect(evening.host.address()).unwrap());
    let mut response = String::new();
    third.read_to_string(&mut response).unwrap();
    assert_answer(&response, 503, "all the connections");
}

#[test]
fn wifi_is_offered_before_docker_and_a_vpn() {
    let adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("vEthernet (WSL)", "172.20.0.1"),
        ("eth0", "169.254.3.4"),
        ("enp3s0", "192.168.2.7"),
        ("wlp2s0", "fe80::1"),
        ("wlp2s0", "192.168.1.20"),
    ];
    let address =
        |(name, ip): (&str, &str)| Address { adapter: name.into(), ip: ip.parse().unwrap() };
    let ranked = addresses::ranked(adapters.map(address).to_vec());
    let names = Vec::from_iter(ranked.iter().map(|address| address.adapter.as_str()));
    assert_eq!(names, ["wlp2s0", "enp3s0", "docker0", "tun0", "vEthernet (WSL)", "eth0", "lo"]);
}

/// Run with `--nocapture` to see the size that `docs/performance.md` gives.
#[test]
fn the_page_is_small_and_loads_nothing_from_outside() {
    let bytes = server::index().len()
        + server::FILES.iter().map(|(.., content)| content.len()).sum::<usize>();
    println!("the page is {bytes} bytes");
    assert!(bytes < 150_000);
    for (name, _, content) in server::FILES {
        let text = String::from_utf8_lossy(content).replace("http://www.w3.org/2000/svg", "");
        assert!(!text.contains("http://") && !text.contains("https://"), "{name}");
    }
}
