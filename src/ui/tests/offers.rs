//! Every offer, to the table and to each seat, can be reached in the window.

use super::{LAPTOP, SHOWN, Window};
use crate::inscription::tests::random::Monkey;
use crate::journal::{Actor, Seat};
use crate::offers::tests::{
    Reached, Scripted, gist, imperium_table, inscription_table, play_on, wanted,
};
use crate::offers::{Attendance, Offers};
use crate::session::{Session, Shared};
use crate::store::{Folder, prefs};
use egui::Key;
use egui::accesskit::Role;
use std::collections::BTreeSet;
use tempfile::TempDir;

/// Parts of the names of the buttons that open something, and change nothing.
const DOORS: &[&str] = &[
    "Menu",
    "Players and their pads",
    "Take up the pad",
    "Mend a printed value",
    "slot 1:",
    "Goals",
    "Mecatol Rex and",
    " objective",
    "Another card",
    " question",
    "Relics",
    "'s relics",
    "'s faction",
    "Choose a faction",
    "Enter its tracks",
    "Other VP",
    "Claim relic",
    "Adjust",
    "Entries",
    "All entries",
    "forgotten entry",
    "your ballot",
    "Cast it again",
    "Show it again",
    "View ",
    " VP",
    ": Planets",
    ": Counters",
    ": Leaders",
    "Add a planet",
    "More about",
    "Gain a relic",
    "Purge 3",
    "Capture a unit",
    "Move: ",
    "Laws in play",
    "Stage I",
    "Name the ",
    "Another agenda",
    "new Speaker",
    "Choose",
    " abstains",
];

impl Window {
    fn knock(&mut self, label: &str) {
        if self.has_button(label) {
            self.button(label).click_accesskit();
            self.harness.run_steps(3);
        }
    }

    /// Goes through the doors that `path` leads to, and strikes off what it finds.
    fn search(
        &mut self,
        path: &mut Vec<String>,
        behind: &[String],
        missing: &mut BTreeSet<String>,
    ) {
        for found in SHOWN.take() {
            missing.remove(&gist(&found));
        }
        let offered = super::OFFER_NAMES.take();
        let labels = self.labels(Role::Button);
        let mut doors: Vec<&String> = labels
            .iter()
            .filter(|label| !behind.contains(label) && !offered.contains(*label))
            .collect();
        let newest_entry = doors
            .iter()
            .copied()
            .find(|label| label.starts_with('R') && label[1..].starts_with(char::is_numeric))
            .cloned();
        let goal_names: Vec<String> = self
            .harness
            .state()
            .imperium()
            .iter()
            .flat_map(|game| game.table().objectives.iter().flat_map(|card| card.name.clone()))
            .collect();
        doors.retain(|label| {
            DOORS.iter().any(|door| label.contains(door))
                || *label == "Mecatol Rex"
                // A ballot that was cast: "Bo: For (3)".
                || (label.contains(": ") && label.ends_with(')'))
                || newest_entry.as_ref() == Some(label)
                || goal_names.contains(label)
        });
        let mut at_home = true;
        for door in doors.into_iter().filter(|_| path.len() < 4).collect::<Vec<_>>() {
            if missing.is_empty() {
                break;
            }
            if !std::mem::take(&mut at_home) {
                self.close_dialogs();
                path.iter().for_each(|label| self.knock(label));
            }
            self.knock(door);
            path.push(door.clone());
            self.search(path, &[behind, &labels].concat(), missing);
            path.pop();
        }
    }

    fn close_dialogs(&mut self) {
        while self.has_button("Close") {
            self.harness.key_press(Key::Escape);
            self.harness.run_steps(2);
        }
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
    let (mut window, mut monkey, mut reached) =
        (Window::on(dir, LAPTOP), Monkey::new(3), Reached::default());
    let (game, nobody) = (shared(&window), Attendance::default());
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
            screens.push(format!("{name}'s pad"));
        }
        drop(session);
        reached.leave_out(kind.clone(), &mut missing);
        for (nth, screen) in screens.iter().enumerate().rev() {
            if missing.is_empty() || (nth > 0 && !window.has_button(screen)) {
                continue;
            }
            window.harness.run_steps(2);
            window.knock(screen);
            // Only what is drawn from here on counts.
            SHOWN.take();
            window.harness.run_steps(1);
            window.search(&mut Vec::new(), &[], &mut missing);
            window.close_dialogs();
        }
        assert!(missing.is_empty(), "in {kind} the window lacks {missing:#?}");
        if !play_on(&mut game.lock(), &mut monkey) {
            return;
        }
    }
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
