//! Who enters a seat's numbers, and which screen to turn to.

use super::{Offers, Order};
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Phase, SeatCommand, Side};
use crate::journal::{Actor, Seat};
use crate::screens::Presence;
use crate::session::Intent;
use crate::text::inscription::table::marks_paper;

/// Where a seat's strengths or its ballot come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcing {
    /// A ballot is cast in secret on the pad, and a sheet counts its own strengths.
    FromItsPad,
    FromItsPhone,
    /// Aloud, but not before every pad and phone has locked its own.
    Later,
    /// Aloud, and the Speaker enters them.
    Now,
}

impl Order {
    pub fn casts_a_ballot(&self) -> bool {
        let Intent::Commands(_, commands) = &self.0 else { return false };
        matches!(commands[..], [Command::Seat(_, SeatCommand::Ballot(_))])
    }
}

impl Offers<'_> {
    /// The Speaker has `taken_over` some seats from their phones.
    pub fn announcing(self, seat: Seat, taken_over: &[Seat]) -> Announcing {
        if self.comes_from_its_pad(seat) {
            Announcing::FromItsPad
        } else if self.sends_its_own(seat, taken_over) {
            Announcing::FromItsPhone
        } else if self.hidden_numbers_are_in(taken_over) {
            Announcing::Now
        } else {
            Announcing::Later
        }
    }

    pub fn hidden_numbers_are_in(self, taken_over: &[Seat]) -> bool {
        let view = self.view();
        let hides =
            |&seat: &Seat| self.comes_from_its_pad(seat) || self.sends_its_own(seat, taken_over);
        view.seats().filter(hides).all(|seat| view.is_ready(seat))
    }

    /// Sheets lie open in a war, so a pad's nodes are called out like any other strength.
    fn comes_from_its_pad(self, seat: Seat) -> bool {
        let view = self.view();
        view.mirrors(seat) && !(view.next() == Next::Fight && marks_paper(&view, seat))
    }

    /// Whether the Speaker has entered a Paper seat's number for all to see.
    pub(super) fn has_announced(self, seat: Seat) -> bool {
        let view = self.game().view(Actor::Table);
        let ballot = view.round().and_then(|round| view.ballot(round, seat));
        let is_entered = Side::ALL.into_iter().any(|side| view.strength(seat, side).is_some())
            || ballot.is_some_and(|ballot| ballot.votes > 0);
        is_entered && !view.mirrors(seat)
    }

    fn sends_its_own(self, seat: Seat, taken_over: &[Seat]) -> bool {
        let view = self.game().view(Actor::Table);
        let is_ready = view.is_ready(seat) && !view.mirrors(seat);
        let can_send = self.attendance.phone(seat) == Presence::Here || is_ready;
        can_send && !self.has_announced(seat) && !taken_over.contains(&seat)
    }

    /// The seats that have a screen of their own in the window.
    pub fn mirroring(self) -> Vec<Seat> {
        let view = self.view();
        view.seats().filter(|&seat| view.mirrors(seat) && !view.options().score_only).collect()
    }

    /// Whether a step that has just opened needs every player's eyes, whatever they were looking at.
    pub fn calls_everyone(self) -> bool {
        let next = self.view().next();
        matches!(next, Next::Fight | Next::Count | Next::Score | Next::Finish | Next::Nothing)
    }

    /// Whose screen a shared window turns to when a phase opens, if anyone's.
    pub fn opening_screen(self) -> Option<Actor> {
        let view = self.view();
        let alone =
            view.seat_count() == 1 && view.mirrors(Seat(0)) && self.attendance.phones.is_empty();
        match view.phase() {
            Phase::Preparing => None,
            Phase::Playing => alone.then_some(Actor::Seat(Seat(0))),
            // A sheet on screen has nothing to declare, and nothing to count.
            Phase::LastCall | Phase::Scoring if alone && !marks_paper(&view, Seat(0)) => None,
            Phase::LastCall | Phase::Scoring | Phase::Finished => Some(Actor::Table),
        }
    }

    /// Whose screen comes after a seat has done its part: the next pad that has not, or the table.
    pub fn screen_after(self, from: Seat) -> Actor {
        let view = self.view();
        let mut waiting = self.mirroring();
        waiting.retain(|&seat| {
            seat != from && !view.is_ready(seat) && self.attendance.phone(seat) != Presence::Here
        });
        let next = waiting.iter().find(|&&seat| seat > from).or(waiting.first());
        next.map_or(Actor::Table, |&seat| Actor::Seat(seat))
    }
}
