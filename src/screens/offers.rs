//! One viewer's offers: who looks at which game, and what both games let any viewer do.

use super::{Form, Offer, Press, Screens, Tap};
use crate::journal::{Action, Actor, Hindrance, Journal, Seat, Undoer};
use crate::scene::Icon;
use crate::session::Intent;
use crate::text::{self, t};

/// Whether a seat has a phone, and whether that is awake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    NoPhone,
    Away,
    Here,
}

/// What is known of the players beyond the game itself.
#[derive(Clone, Debug, Default)]
pub struct Attendance {
    /// By seat. It is empty while phones are off.
    pub phones: Vec<Presence>,
    /// The seats that have typed into a form which the table waits for, and not sent it.
    pub typing: Vec<Seat>,
    /// The seat whose phone runs the table. Until that is settled, it is the Speaker's.
    pub runner: Option<Seat>,
    /// The seats whose phones hold entries that arrived after the end of the game.
    pub holding: Vec<Seat>,
    /// What a phone opens to join. Only the window is told, and only while phones are on.
    pub link: Option<String>,
}

impl Attendance {
    /// A phone counts whether it is awake or not.
    pub fn has_phone(&self, seat: Seat) -> bool {
        self.phone(seat) != Presence::NoPhone
    }

    pub fn phone(&self, seat: Seat) -> Presence {
        self.phones.get(seat.index()).copied().unwrap_or_default()
    }
}

/// The offers to one viewer. Each game adds its own to those here.
pub struct Offers<'a, G: Screens> {
    pub journal: &'a Journal<G>,
    pub attendance: &'a Attendance,
    pub viewer: Actor,
    /// This screen may move the table on: it is the window, or the phone that runs the table.
    pub runs_the_table: bool,
    /// This is the window, which everyone shares, and not one seat's phone.
    pub is_window: bool,
    /// The Speaker has turned the rules off. Only Twilight Imperium has that switch.
    pub overriding: bool,
    /// A seat's offers lie on the shared screen, so they are the table's to send and to undo.
    pub on_the_table: bool,
}

impl<G: Screens> Clone for Offers<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Screens> Copy for Offers<'_, G> {}

impl<'a, G: Screens> Offers<'a, G> {
    /// In the window, where every screen may speak for the table.
    pub fn in_window(journal: &'a Journal<G>, attendance: &'a Attendance, viewer: Actor) -> Self {
        Offers {
            journal,
            attendance,
            viewer,
            runs_the_table: true,
            is_window: true,
            overriding: false,
            on_the_table: false,
        }
    }

    pub fn on_phone(journal: &'a Journal<G>, attendance: &'a Attendance, seat: Seat) -> Self {
        let runs_the_table = attendance.runner.unwrap_or(journal.state().speaker()) == seat;
        let offers = Offers::in_window(journal, attendance, Actor::Seat(seat));
        Offers { runs_the_table, is_window: false, ..offers }
    }

    /// The shared screen's offers, if this screen may make them.
    pub fn for_table(self) -> Option<Self> {
        self.runs_the_table.then_some(Offers { viewer: Actor::Table, ..self })
    }

    /// These offers if they may act for that seat, and else the shared screen's.
    pub fn acting_for(self, seat: Seat) -> Self {
        self.for_table().filter(|_| !self.acts_for(seat)).unwrap_or(self)
    }

    pub(super) fn sender(self) -> Actor {
        if self.on_the_table { Actor::Table } else { self.viewer }
    }

    pub fn game(self) -> &'a G {
        self.journal.state()
    }

    /// Whether the viewer may act for that seat.
    pub fn acts_for(self, seat: Seat) -> bool {
        self.viewer == Actor::Table || self.viewer == Actor::Seat(seat)
    }

    pub fn form(self, id: &G::FormId) -> Option<Form<'a, G>> {
        G::form(self, id)
    }

    pub(super) fn name(self, seat: Seat) -> String {
        let label = self.game().seat_labels().into_iter().nth(seat.index());
        label.map(|(name, _)| name).unwrap_or_default()
    }

    /// Why the rules would refuse these commands, from a dry run.
    pub(super) fn refusal(self, by: Actor, commands: &[G::Command]) -> Option<G::Refusal> {
        self.journal.plan(by, commands.to_vec(), 0).err()
    }

    pub(super) fn offer_by(self, by: Actor, label: String, commands: Vec<G::Command>) -> Offer<G> {
        let refusal = self.refusal(by, &commands);
        let blocked = refusal.map(|refusal| self.game().explain(self.viewer, &refusal).why);
        Offer::playing(label, Intent::Commands(by, commands)).unless(blocked)
    }

    pub(super) fn undoer(self) -> Undoer {
        match self.viewer {
            Actor::Seat(seat) if self.runs_the_table => Undoer::Speaker(seat),
            viewer => viewer.into(),
        }
    }

    /// Names what an undo or a redo touches: the first action, and whose entries go with it.
    pub(super) fn reach(self, actions: &[&Action<G::Fact>]) -> Option<String> {
        let (first, rest) = actions.split_first()?;
        let headline = self.game().describe(self.viewer, first);
        let names = self.game().seat_labels().into_iter().map(|(name, _)| name);
        Some(text::with_entries(headline, rest, (0..).map(Seat).zip(names)))
    }

    pub(super) fn undo_by(self, label: String, undoer: Undoer) -> Offer<G> {
        let offer = Offer::playing(label, Intent::Undo(undoer)).icon(Icon::Undo);
        match self.reach(&self.journal.undoable(undoer)) {
            Some(what) => offer.detail(t!("undo-what", what = what)),
            None => {
                offer.unless(self.in_place_of_undo(undoer).or_else(|| Some(t!("nothing-to-undo"))))
            }
        }
    }

    /// If a seat's last action can no longer be undone, says so and names another way to mend it.
    pub(super) fn in_place_of_undo(self, undoer: Undoer) -> Option<String> {
        let Undoer::Seat(seat) = undoer else { return None };
        let (action, hindrance) = self.journal.hindrance(seat)?;
        let way = G::way_to_mend(self, action).unwrap_or_else(|| match hindrance {
            Hindrance::Steps(count) => t!("undo-needs-steps", count = count),
            Hindrance::Later(later) => {
                t!("undo-needs-other", what = self.game().describe(self.viewer, later))
            }
        });
        Some(t!("undo-too-late", what = self.game().describe(self.viewer, action), way = way))
    }

    /// Takes back the last thing that was done on this screen.
    pub fn undo(self) -> Offer<G> {
        let undoer = self.undoer();
        let mut offer = self.undo_by(t!("undo"), undoer).repeating();
        if !self.is_window {
            offer.press = Press::Tap(Tap::Undo { undoer, names: self.journal.undo_target(undoer) });
        }
        offer
    }

    /// Takes back the table's last step, also one that a player took on their phone.
    pub fn undo_step(self) -> Offer<G> {
        self.undo_by(t!("undo-step"), Undoer::LastStep)
    }

    pub fn redo(self) -> Offer<G> {
        let offer =
            Offer::playing(t!("redo"), Intent::Redo(self.undoer())).icon(Icon::Redo).repeating();
        match self.reach(&self.journal.redoable(self.undoer())) {
            Some(what) => offer.detail(t!("redo-what", what = what)),
            None => offer.unless(Some(t!("nothing-to-redo"))),
        }
    }
}
