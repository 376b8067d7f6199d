//! The messages between a phone and the host, as JSON. `assets/phone/wire.js` has the same types.
//! The page comes from the same binary, so they are private to it.

use super::Hosted;
use super::page::{Button, Does, Node};
use crate::journal::{Actor, Seat, TapId};
use crate::offers::{Draft, Objection, Order};
use crate::text::topics::Topic;
use crate::text::{self, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(super) enum FromPhone {
    /// `token` is the phone's own secret. It becomes a seat's token when the phone sits down.
    Hello {
        token: String,
        #[serde(default)]
        look: Value,
        /// Its own choice if it made one, and then the browser's.
        #[serde(default)]
        languages: Vec<String>,
    },
    Speak {
        language: String,
    },
    Read {
        topic: Option<Topic>,
    },
    /// Searches the rules that are open.
    Search {
        question: String,
    },
    /// Takes a free seat, or asks for one whose phone is away.
    Sit {
        seat: Seat,
    },
    /// The Speaker answers a phone that asks for a seat.
    Grant {
        seat: Seat,
        grant: bool,
    },
    Look {
        look: Value,
    },
    Tap {
        id: TapId,
        stamp: Stamp,
        tap: Value,
        #[serde(default)]
        fields: Draft,
    },
    Leave,
    /// The news of lost entries is dismissed, up to that number.
    Seen {
        number: usize,
    },
    /// The step for which something is typed and not sent, if there is one.
    Typing {
        step: Option<u32>,
    },
    Ping,
}

/// What a page was drawn for. Its taps bring it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub table: String,
    pub seat: Seat,
    pub step: u32,
}

/// A tap in any game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum AnyTap<G: Hosted> {
    Order(Order<G>),
    /// An order whose losses the player has been shown.
    Anyway(Order<G>),
    /// With what was changed on it in the tap's fields.
    Form {
        by: Actor,
        id: G::FormId,
    },
    Game(G::Tap),
}

#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum ToPhone {
    Page {
        root: Box<Node>,
        look: Value,
        stamp: Option<Stamp>,
        words: Box<PageWords>,
        /// What each press of the browser's Back does, in turn.
        back: Vec<Does>,
        /// They come back with every tap.
        fields: BTreeMap<&'static str, String>,
    },
    /// What is printed on a sheet, sent once for each connection.
    Print {
        key: String,
        svg: String,
    },
    /// The tap is on disk.
    Saved {
        id: TapId,
        /// What to tell the player about it.
        news: Option<String>,
    },
    Refused {
        id: Option<TapId>,
        why: String,
        /// A button that opens the rule.
        link: Option<Box<Node>>,
    },
    /// The host is going, and this game with it.
    Closed {
        why: String,
    },
    Pong,
}

impl ToPhone {
    pub fn encoded(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn refused(id: Option<TapId>, objection: impl Into<Objection>) -> ToPhone {
        let objection = objection.into();
        let link =
            objection.rule.map(|topic| Button::new(t!("rules-show"), Does::Read(Some(topic))));
        ToPhone::Refused { id, link: link.map(|link| Box::new(link.into())), why: objection.why }
    }
}

/// What the page has to say while the host cannot be asked.
#[derive(Serialize)]
pub struct PageWords {
    language: &'static str,
    offline: String,
    pending: String,
    backlog: String,
    taken_back: String,
    zoom_in: String,
    zoom_out: String,
    sending: String,
    not_sent: String,
    not_a_photo: String,
}

impl PageWords {
    pub fn new() -> PageWords {
        PageWords {
            language: text::Language::spoken().tag(),
            offline: t!("phone-offline"),
            pending: t!("phone-pending"),
            backlog: t!("phone-backlog"),
            taken_back: t!("phone-taken-back"),
            zoom_in: t!("phone-zoom-in"),
            zoom_out: t!("sheet-zoom-out"),
            sending: t!("upload-sending"),
            not_sent: t!("upload-failed"),
            not_a_photo: t!("problem-not-a-photo"),
        }
    }
}
