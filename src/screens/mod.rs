//! What a viewer sees and can do now. Each screen is built once, as a tree of nodes that say what
//! things are. The window and the phone page draw that tree, and word nothing themselves.

pub mod field;
mod form;
pub mod imperium;
pub mod inscription;
mod offer;
mod offers;
mod order;
mod row;
#[cfg(test)]
pub mod tests;
pub mod tree;
pub mod viewer;

pub use field::{Draft, Field, Input};
pub use form::{Fields, Form, FormName};
pub use offer::{Offer, PhonePress, Press, Shortcut, Tap};
pub use offers::{Attendance, Offers, Presence};
pub use order::Order;
pub use row::{Row, UNKNOWN};

use crate::journal::{Action, Actor, Rules, Seat};
use crate::session::album::{Album, Wanted};
use crate::text::t;
use crate::text::topics::Topic;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use tree::{Page, Workshop};

/// What travels to a phone inside its page, and comes back with a tap.
pub trait Portable: Clone + Debug + Send + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + Send + Serialize + DeserializeOwned> Portable for T {}

/// A game that makes offers.
pub trait Offered:
    Rules<Setup: Send, Fact: Send, Command: Portable> + Clone + Debug + Send + 'static
{
    /// Names one of its forms.
    type FormId: Portable + PartialEq;

    /// Each seat's name and colour.
    fn seat_labels(&self) -> Vec<(String, u8)>;

    fn speaker(&self) -> Seat;

    /// Differs from one step of the game to the next, so that a late tap is known as such.
    fn step(&self) -> u32;

    fn explain(&self, viewer: Actor, refusal: &Self::Refusal) -> Objection;

    /// One line about an action, with nothing in it that is a secret from the viewer.
    fn describe(&self, viewer: Actor, action: &Action<Self::Fact>) -> String;

    /// `None` if what the form is about is gone.
    fn form<'a>(offers: Offers<'a, Self>, id: &Self::FormId) -> Option<Form<'a, Self>>
    where
        Self: Screens;

    /// What a command would lose and for whom, or why it looks like a slip: a line each.
    fn losses(offers: Offers<Self>, by: Actor, command: &Self::Command) -> Vec<String>
    where
        Self: Screens;

    /// What a phone's command means now that it has arrived. It is `None` if it no longer matters.
    fn arrive(
        offers: Offers<Self>,
        command: Self::Command,
        arrival: &Arrival,
    ) -> Result<Option<Self::Command>, Objection>
    where
        Self: Screens;

    /// Where a player changes an action of theirs that is too old to undo, if there is such a place.
    fn way_to_mend(offers: Offers<Self>, action: &Action<Self::Fact>) -> Option<String>
    where
        Self: Screens;

    /// Whether nobody needs telling that an action was undone.
    fn is_trifle(_action: &Action<Self::Fact>) -> bool {
        false
    }

    /// Whether a seat's page has anything on it now that the others may not see.
    fn has_secrets(&self, seat: Seat) -> bool;

    /// The command that notes in the log that a seat has left its phone.
    fn hand_over(seat: Seat) -> Self::Command;

    /// What to tell the sender of a command that the screen would not show. `tapped_in` is the step
    /// that was on screen.
    fn remark(&self, _command: &Self::Command, _tapped_in: u32) -> Option<String> {
        None
    }
}

/// A game that has screens.
pub trait Screens: Offered {
    /// Which tab or dialog a viewer has open, and what it is in the middle of. It is no part of the game.
    type State: Portable + Default;
    /// What a press changes in that state.
    type Change: Portable;
    /// A press on a picture, which only the game as it then stands can turn into an order.
    type Touch: Portable;

    /// A seat's page on a phone. It first turns the state to what the table now waits for.
    fn page(
        offers: Offers<Self>,
        seat: Seat,
        state: &mut Self::State,
        workshop: &mut Workshop,
    ) -> Page<Self>;

    fn change(offers: Offers<Self>, state: &mut Self::State, change: Self::Change);

    /// The order that a touch comes to, or `None` if it only changes the state.
    fn touch(
        offers: Offers<Self>,
        touch: Self::Touch,
        arrival: &Arrival,
        state: &mut Self::State,
        album: &Album,
    ) -> Result<Option<Order<Self>>, Objection>;

    /// What a photo is for that a button has asked for, unless it is too late for that.
    fn wanted(_offers: Offers<Self>, _album: &Album, _shot: &str) -> Option<Wanted> {
        None
    }

    /// Closes what an order that went through was sent from.
    fn after_order(state: &mut Self::State);

    /// Whether the Speaker has turned the rules off on this screen.
    fn is_overriding(_state: &Self::State) -> bool {
        false
    }
}

/// What a phone showed when it was tapped, which may be a while ago.
pub struct Arrival<'a> {
    pub step: u32,
    /// When it was tapped, in seconds since 1970. It is `None` for a press in the window.
    pub tapped_at: Option<i64>,
    /// The fields of its page.
    pub fields: &'a Draft,
}

/// Why something is refused, and the rule that says so, if one does.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub why: String,
    pub rule: Option<Topic>,
}

impl From<String> for Objection {
    fn from(why: String) -> Objection {
        Objection { why, rule: None }
    }
}

impl Objection {
    pub(in crate::screens) fn late() -> Objection {
        t!("phone-late").into()
    }
}
