//! Who enters a seat's numbers, and which screen to turn to.

use super::{Offer, Offers, Order};
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Phase, SeatCommand};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::session::Intent;
use crate::text::inscription::table::marks_paper;
use crate::text::t;

/// Where a seat's strengths or its ballot come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcing {
    /// A ballot is cast in secret on the pad, and a sheet counts its own strengths.
    FromItsPad,
    FromItsPhone,
    /// Its player has left.
    Nowhere,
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
    pub fn announcing(self, seat: Seat) -> Announcing {
        if self.view().is_absent(seat) {
            Announcing::Nowhere
        } else if self.comes_from_its_pad(seat) {
            Announcing::FromItsPad
        } else if self.sends_its_own(seat) {
            Announcing::FromItsPhone
        } else if self.hidden_numbers_are_in() {
            Announcing::Now
        } else {
            Announcing::Later
        }
    }

    pub fn hidden_numbers_are_in(self) -> bool {
        let view = self.view();
        let hides = |&seat: &Seat| self.comes_from_its_pad(seat) || self.sends_its_own(seat);
        view.seats().filter(hides).all(|seat| view.is_ready(seat))
    }

    /// Sheets lie open in a war, so a pad's nodes are called out like any other strength. So is its
    /// ballot, once the table has taken that over.
    pub(super) fn comes_from_its_pad(self, seat: Seat) -> bool {
        let view = self.view();
        let is_aloud = view.next() == Next::Fight || view.is_entered_aloud(seat);
        view.mirrors(seat) && !(is_aloud && marks_paper(&view, seat))
    }

    /// Whether this screen may still send a seat's own numbers unseen. Once any number has been heard,
    /// a phone can send only a ballot that the count is waiting for.
    pub fn may_send_hidden(self, seat: Seat) -> bool {
        let view = self.view();
        if view.is_absent(seat) {
            false
        } else if self.is_window {
            view.mirrors(seat)
        } else if self.comes_from_its_pad(seat) && !view.is_ready(seat) {
            true
        } else {
            !view.is_entered_aloud(seat) && !view.has_heard_a_number()
        }
    }

    /// Whether a seat's numbers come unseen from its own phone. A sleeping phone counts too.
    pub(super) fn sends_its_own(self, seat: Seat) -> bool {
        let (view, has_phone) = (self.view(), self.attendance.has_phone(seat));
        if view.is_entered_aloud(seat) {
            false
        } else if view.is_ready(seat) {
            has_phone || !view.mirrors(seat)
        } else {
            has_phone && !view.has_heard_a_number()
        }
    }

    /// Lets the table enter the numbers of a seat whose phone has sent none.
    pub fn take_over(self, seat: Seat) -> Offer {
        let offer =
            self.for_seat(seat, t!("phones-waiting"), SeatCommand::TakeOver).icon(Icon::Phone);
        offer.named(t!("phones-take-over", name = self.name(seat)))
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
            seat != from && !view.is_ready(seat) && !self.attendance.has_phone(seat)
        });
        let next = waiting.iter().find(|&&seat| seat > from).or(waiting.first());
        next.map_or(Actor::Table, |&seat| Actor::Seat(seat))
    }
}
