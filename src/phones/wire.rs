//! The messages between a phone and the host, as JSON. `assets/phone/wire.js` has the same types.
//! The page comes from the same binary, so they are private to it.

use super::page::Node;
use super::rules::Objection;
use crate::journal::{Seat, TapId};
use crate::text::topics::Topic;
use crate::text::{self, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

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
        fields: Fields,
    },
    Ping,
}

/// What a page was drawn for. Its taps bring it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub table: String,
    pub seat: Seat,
    pub step: u32,
}

/// A tap in any game.
#[derive(Serialize, Deserialize)]
pub(super) enum AnyTap<T> {
    Undo,
    Redo,
    Game(T),
}

#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(super) enum ToPhone {
    Page {
        root: Box<Node>,
        look: Value,
        stamp: Option<Stamp>,
        words: PageWords,
    },
    /// What is printed on a sheet, sent once for each connection.
    Print {
        key: String,
        svg: String,
    },
    /// The tap is on disk.
    Saved {
        id: TapId,
    },
    Refused {
        id: Option<TapId>,
        why: String,
        /// A button that opens the rule.
        link: Option<Box<Node>>,
    },
    Pong,
}

impl ToPhone {
    pub fn refused(id: Option<TapId>, objection: impl Into<Objection>) -> ToPhone {
        let objection = objection.into();
        ToPhone::Refused { id, link: objection.link(), why: objection.why }
    }
}

/// What the page has to say while the host cannot be asked.
#[derive(Serialize)]
pub(super) struct PageWords {
    language: &'static str,
    offline: String,
    pending: String,
    backlog: String,
    zoom_in: String,
    zoom_out: String,
}

impl PageWords {
    pub fn new() -> PageWords {
        PageWords {
            language: text::Language::spoken().tag(),
            offline: t!("phone-offline"),
            pending: t!("phone-pending"),
            backlog: t!("phone-backlog"),
            zoom_in: t!("phone-zoom-in"),
            zoom_out: t!("sheet-zoom-out"),
        }
    }
}

/// What was typed or chosen on a form, as text.
#[derive(Default, Deserialize)]
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn text(&self, field: &str) -> &str {
        self.0.get(field).map_or("", |text| text.trim())
    }

    /// A number or a sum, or `None` for an empty field.
    pub fn number(&self, field: &str, range: RangeInclusive<i16>) -> Result<Option<i16>, String> {
        text::sum::read(self.text(field), &range)
    }

    /// An empty field counts as 0.
    pub fn count(&self, field: &str, max: u8) -> Result<u8, String> {
        Ok(self.number(field, 0..=max.into())?.unwrap_or(0) as u8)
    }

    /// The chosen one of a choice's `options`.
    pub fn chosen<T: Clone>(&self, field: &str, options: &[T]) -> Option<T> {
        options.get(self.text(field).parse::<usize>().ok()?).cloned()
    }
}
