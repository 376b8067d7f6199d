//! One viewer's offers: who looks at which game, and what both games let any viewer do.

use super::{Form, Offer, Screens};
use crate::journal::{Action, Actor, Journal, Seat, Undoer};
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
}

impl Attendance {
    pub fn phone(&self, seat: Seat) -> Presence {
        self.phones.get(seat.index()).copied().unwrap_or_default()
    }
}

/// The offers to one viewer. Each game adds its own to those here.
pub struct Offers<'a, G: Screens> {
    pub journal: &'a Journal<G>,
    pub attendance: &'a Attendance,
    pub viewer: Actor,
    /// This screen may move the table on: it is the window, or the Speaker's phone.
    pub speaks: bool,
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
            speaks: true,
            is_window: true,
            overriding: false,
            on_the_table: false,
        }
    }

    pub fn on_phone(journal: &'a Journal<G>, attendance: &'a Attendance, seat: Seat) -> Self {
        let speaks = journal.state().speaker() == seat;
        let offers = Offers::in_window(journal, attendance, Actor::Seat(seat));
        Offers { speaks, is_window: false, ..offers }
    }

    /// The shared screen's offers, if this screen may make them.
    pub fn for_table(self) -> Option<Self> {
        self.speaks.then_some(Offers { viewer: Actor::Table, ..self })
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
            Actor::Seat(seat) if self.speaks => Undoer::Speaker(seat),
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
        let has_acted = || self.journal.standing().any(|action| action.by == self.viewer);
        match self.reach(&self.journal.undoable(undoer)) {
            Some(what) => offer.detail(t!("undo-what", what = what)),
            None if !undoer.runs_the_table() && has_acted() => {
                offer.unless(Some(t!("undo-too-late")))
            }
            None => offer.unless(Some(t!("nothing-to-undo"))),
        }
    }

    /// Takes back the last thing that was done on this screen.
    pub fn undo(self) -> Offer<G> {
        self.undo_by(t!("undo"), self.undoer()).repeating()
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

    /// What the table's undo has lately taken from this viewer, after the loss numbered `seen`.
    /// Returns the newest one's number too.
    pub fn lost(self, seen: usize) -> Option<(usize, Vec<String>)> {
        let Actor::Seat(seat) = self.viewer else { return None };
        let mut lost = self.journal.lost(seat);
        lost.retain(|(number, _)| *number > seen);
        let lines = lost.iter().map(|(_, action)| self.game().describe(self.viewer, action));
        Some((lost.last()?.0, lines.collect()))
    }
}
