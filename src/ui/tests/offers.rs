//! Every offer, to the table and to each seat, can be reached in the window.

use super::{LAPTOP, OFFER_NAMES, OPENERS, SHOWN, Window};
use crate::inscription::tests::random::Monkey;
use crate::journal::{Actor, Seat};
use crate::screens::tests::{
    Reached, Scripted, gist, imperium_table, inscription_table, play_on, shape, wanted,
};
use crate::screens::{Attendance, Offers};
use crate::session::{Session, Shared};
use crate::store::{Folder, prefs};
use egui::Key;
use egui::accesskit::Role;
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use tempfile::TempDir;

/// No offer lies behind more doors than this.
const MOST_DOORS: usize = 4;

/// Parts of the names of the buttons that bring more into view without opening one of the tree's dialogs.
const OTHER_DOORS: &[&str] = &[
    "Menu",
    "More",
    "Mecatol Rex",
    " objective",
    "Answer",
    "your ballot",
    "Cast it again",
    "Show it again",
    "View ",
];

impl Window {
    /// A door is still the same when the number at its end has changed, and an entry's is the
    /// newest entry's.
    fn knock(&mut self, door: &str) {
        let stem = |label: &str| match label.split_once(": ") {
            _ if is_entry(label) => String::new(),
            Some((head, tail)) => format!("{head}: {}", tail.replace(char::is_numeric, "")),
            None if label.ends_with(')') => label.replace(char::is_numeric, ""),
            None => label.to_owned(),
        };
        let mut labels = self.labels(Role::Button);
        // "Bo abstains" is an offer in Bo's turn, and the door to his ballot after it.
        OFFER_NAMES.with_borrow(|offered| labels.retain(|label| !offered.contains(label)));
        let same = labels.iter().find(|label| *label == door && !is_entry(door));
        if let Some(label) = same.or_else(|| labels.iter().find(|label| stem(label) == stem(door)))
        {
            self.button(label).click_accesskit();
            self.settle();
        }
    }

    /// Takes in the last input, and leaves only the offers of the new screen noted.
    fn settle(&mut self) {
        self.harness.run_steps(1);
        OFFER_NAMES.take();
        self.harness.run_steps(1);
    }

    /// Closes all dialogs, and presses a screen's tab and then each door.
    fn walk(&mut self, route: &[String]) {
        while self.has_button("Close") {
            self.harness.key_press(Key::Escape);
            self.settle();
        }
        for label in route {
            self.knock(label);
        }
    }
}

/// Drawing a relic is a touch, since it also opens that player's hand.
fn as_an_order(gist: String) -> String {
    match gist.strip_prefix("Relic { drawn_for: ").and_then(|rest| rest.strip_suffix(" }")) {
        Some(seat) => format!("Seat({seat}, DrawRelic)])"),
        None => gist,
    }
}

/// Such as "R3 Planet on Expansion".
fn is_entry(label: &str) -> bool {
    label.strip_prefix('R').is_some_and(|rest| rest.starts_with(char::is_numeric))
}

/// Looks through the window for the offers that are `missing`.
struct Search<G: Scripted> {
    window: Window,
    game: Shared<G>,
    missing: BTreeSet<String>,
    /// Where each offer, and each shape of offer, was last found, which is where it is looked for first.
    routes: HashMap<String, Vec<String>>,
}

impl<G: Scripted> Search<G> {
    /// Strikes off what is on screen. Returns the names of the buttons that take an offer.
    fn look(&mut self, route: &[String]) -> HashSet<String> {
        SHOWN.take();
        OPENERS.take();
        OFFER_NAMES.take();
        self.window.harness.run_steps(1);
        for found in SHOWN.take().iter().map(|found| as_an_order(gist(found))) {
            if self.missing.remove(&found) {
                self.routes.extend([shape(&found), found].map(|key| (key, route.to_vec())));
            }
        }
        OFFER_NAMES.with_borrow(Clone::clone)
    }

    /// Tries the known routes, and then every door, the nearest first.
    fn run(&mut self, screens: &[String]) {
        let actions = self.game.lock().journal().actions().len();
        let known = self.missing.iter().filter_map(|gist| {
            self.routes.get(gist).or_else(|| self.routes.get(&shape(gist))).cloned()
        });
        for route in known.collect::<BTreeSet<_>>() {
            self.window.walk(&route);
            self.look(&route);
        }
        let mut opened = HashSet::new();
        let mut queue: VecDeque<_> =
            screens.iter().map(|screen| (vec![screen.clone()], Vec::new())).collect();
        while let Some((route, behind)) = queue.pop_front().filter(|_| !self.missing.is_empty()) {
            self.window.walk(&route);
            assert_eq!(self.game.lock().journal().actions().len(), actions, "{route:?} acts");
            let (offered, labels) = (self.look(&route), self.window.labels(Role::Button));
            let openers = OPENERS.take();
            let new = labels.iter().filter(|label| !offered.contains(*label));
            let newest_entry = new.clone().find(|label| is_entry(label));
            for label in new.filter(|_| route.len() <= MOST_DOORS) {
                let is_door = match openers.get(label) {
                    _ if is_entry(label) => Some(label) == newest_entry,
                    Some(dialog) => opened.insert((route[0].clone(), dialog.clone())),
                    None => {
                        !behind.contains(label)
                            && OTHER_DOORS.iter().any(|door| label.contains(door))
                    }
                };
                if is_door {
                    let further = route.iter().chain([label]).cloned().collect();
                    queue.push_back((further, [&behind[..], &labels].concat()));
                }
            }
        }
        self.window.walk(&[]);
        assert_eq!(self.game.lock().journal().actions().len(), actions, "a known route acts");
    }
}

/// `elsewhere` has parts of the offers that the shared screen has in another shape, or must not have.
fn every_offer_is_reached<G: Scripted>(
    start: impl FnOnce(&Folder) -> Session<G>,
    shared: impl Fn(&Window) -> Shared<G>,
    elsewhere: impl Fn(&G, Seat) -> &'static [&'static str],
) {
    let dir = TempDir::new().unwrap();
    let folder = Folder::at(dir.path());
    let session = start(&folder);
    assert!(session.is_saved());
    prefs::note_open(&folder, None, Some(&session.path()));
    drop(session);
    let (mut monkey, mut reached) = (Monkey::new(3), Reached::default());
    let (window, nobody) = (Window::on(dir, LAPTOP), Attendance::default());
    let game = shared(&window);
    let mut search =
        Search { window, game: game.clone(), missing: BTreeSet::new(), routes: HashMap::new() };
    let mut lacking = Vec::new();
    loop {
        let session = game.lock();
        let table = Offers::in_window(session.journal(), &nobody, Actor::Table);
        let (mut missing, kind) = (wanted(table), table.game().kind_of_step());
        let mut screens = vec!["The table".to_owned()];
        for (seat, (name, _)) in (0..).map(Seat).zip(table.game().seat_labels()) {
            let own = wanted(Offers { viewer: Actor::Seat(seat), ..table }).into_iter();
            missing.extend(own.filter(|gist| {
                !elsewhere(table.game(), seat).iter().any(|part| gist.contains(part))
            }));
            screens.insert(0, format!("{name}'s pad"));
        }
        drop(session);
        reached.leave_out(kind.clone(), &mut missing);
        search.missing = missing;
        if !search.missing.is_empty() {
            search.window.settle();
            screens.retain(|screen| screen == "The table" || search.window.has_button(screen));
            search.run(&screens);
        }
        lacking.extend(search.missing.iter().map(|gist| format!("{kind}: {gist}")));
        if !play_on(&mut game.lock(), &mut monkey) {
            break;
        }
    }
    assert!(lacking.is_empty(), "the window lacks {lacking:#?}");
}

fn inscription(which: u8) {
    every_offer_is_reached(
        |folder| inscription_table(which, folder),
        |window| window.harness.state().shared_inscription().unwrap(),
        // A Paper seat announces its numbers, and has no screen of its own to undo on.
        |game, seat| {
            if game.view(Actor::Table).mirrors(seat) {
                &[]
            } else {
                &["Muster", "SecretBallot", "Faction(", "do(Speaker"]
            }
        },
    );
}

#[test]
fn every_offer_at_a_table_of_all_depths_is_in_the_window() {
    inscription(0);
}

#[test]
fn every_offer_at_a_table_with_its_own_cards_and_dice_is_in_the_window() {
    inscription(1);
}

#[test]
fn every_offer_of_imperium_is_in_the_window() {
    // Secrets in hand stay on their phones. The primary button takes a tactical action, or abstains.
    let elsewhere = &["DrawSecret", "ReturnSecret", "Tactical", "choice: None", "do(Speaker"];
    every_offer_is_reached(
        imperium_table,
        |window| window.harness.state().shared_imperium().unwrap(),
        |_, _| elsewhere,
    );
}
