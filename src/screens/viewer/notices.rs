//! What a phone is told beside its page: requests, reversed entries, and entries that came too late.

use super::{Request, Viewer};
use crate::journal::Seat;
use crate::scene::Ink;
use crate::screens::tree::{Node, Shape, Style, group, text};
use crate::screens::{Offer, Offers, PhonePress, Press, Screens};
use crate::text::t;

impl<G: Screens> Viewer<G> {
    /// For the phone that runs the table: what another asks for. One that asks to run it is told to wait.
    pub(super) fn request(&self) -> Option<Node<G>> {
        let request = self.lobby.roster().request()?;
        if self.seat().map(Request::Run) == Some(request) {
            return Some(text(t!("phone-run-asked"), Style::Body));
        }
        if !self.runs_the_table() {
            return None;
        }
        let (name, _) = self
            .game
            .lock()
            .journal()
            .state()
            .seat_labels()
            .into_iter()
            .nth(request.seat().index())?;
        let answer =
            |label, grant| Offer::new(label, Press::Phone(PhonePress::Answer { request, grant }));
        let answers =
            [answer(t!("phones-deny"), false), answer(t!("phones-grant"), true).primary()];
        Some(group(
            Shape::Column,
            [text(request.words(&name), Style::Strong), group(Shape::Even, answers)],
        ))
    }
}

/// A player's entries that the table's undo took, or its redo brought back, since they were last `told`.
pub(super) fn reversed<G: Screens>(offers: Offers<G>, seat: Seat, told: usize) -> Option<Node<G>> {
    let (number, mut actions) = offers.journal.reversed(seat, told);
    actions.retain(|action| !G::is_trifle(action));
    let (back, gone): (Vec<_>, Vec<_>) = actions.into_iter().partition(|action| action.stands());
    let mut lines = Vec::new();
    for (heading, actions) in [
        (t!("phone-lost", count = gone.len()), gone),
        (t!("phone-restored", count = back.len()), back),
    ] {
        if !actions.is_empty() {
            lines.push(text(heading, Style::Strong));
        }
        lines.extend(actions.iter().map(|action| {
            text(offers.game().describe(offers.viewer, action), Style::Small).inked(Ink::Text)
        }));
    }
    if lines.is_empty() {
        return None;
    }
    let dismiss = Offer::new(t!("dismiss"), Press::Phone(PhonePress::Seen { number }));
    Some(group(Shape::Column, [group(Shape::Column, lines), dismiss.into()]).named(t!("undo")))
}

/// Says that a player's entries arrived after the end of the game, and how they can still count.
pub fn held_entries(name: &str) -> String {
    t!("phone-held", name = name)
}

/// For the phone that holds such entries, and for the one that runs the table.
pub(super) fn held<G: Screens>(offers: Offers<G>, viewer: Seat) -> Option<Node<G>> {
    let holding =
        offers.attendance.holding.iter().filter(|&&seat| seat == viewer || offers.runs_the_table);
    let lines =
        Vec::from_iter(holding.map(|&seat| text(held_entries(&offers.name(seat)), Style::Strong)));
    (!lines.is_empty() && offers.game().outcome().is_some())
        .then(|| group(Shape::Panel, lines).inked(Ink::Gold))
}
