//! The messages between a phone and the host, as JSON. `assets/phone/wire.js` has the same types.
//! The page comes from the same binary, so they are private to it.

use crate::journal::{Seat, TapId};
use crate::screens::tree::Node;
use crate::screens::{Draft, Objection, Offer, PhonePress, Press, Screens};
use crate::text::topics::Topic;
use crate::text::{self, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum FromPhone {
    /// `token` is the phone's own secret. It becomes a seat's token when the phone sits down.
    Hello {
        token: String,
        /// The state of its last page, so that it goes on where it was.
        #[serde(default)]
        state: Value,
        /// Its own choice if it made one, and then the browser's.
        #[serde(default)]
        languages: Vec<String>,
    },
    Rules {
        topic: Option<Topic>,
    },
    /// Searches the rules that are open.
    Search {
        question: String,
    },
    Change {
        change: Value,
        /// The name of its button, if each press of that means "once more".
        #[serde(default)]
        repeats: Option<String>,
    },
    Tap(Tapped),
    /// The step for which something is typed and not sent, if there is one.
    Typing {
        step: Option<u32>,
    },
    #[serde(untagged)]
    Phone(PhonePress),
}

/// A press that goes into the game.
#[derive(Deserialize)]
pub struct Tapped {
    pub id: TapId,
    pub stamp: Stamp,
    pub tap: Value,
    #[serde(default)]
    pub fields: Draft,
    /// The name of what was tapped.
    #[serde(default)]
    pub name: String,
    /// How long ago that was, in milliseconds.
    #[serde(default)]
    pub age: u64,
    /// The tap before it, if that had no answer yet.
    #[serde(default)]
    pub after: Option<TapId>,
}

/// What a page was drawn for. Its taps bring it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub table: String,
    pub seat: Seat,
    pub step: u32,
}

/// A page as it is sent. `assets/phone/page.js` puts its parts into the phone's frame.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct SentPage<G: Screens> {
    pub header: Vec<Node<G>>,
    pub tab: Option<String>,
    pub main: Vec<Node<G>>,
    pub footer: Vec<Node<G>>,
    /// The one on top.
    pub dialog: Option<SentDialog<G>>,
    pub drawers: Vec<SentDialog<G>>,
    /// They lie over the top of the page, and move nothing.
    pub notices: Vec<Node<G>>,
    pub state: G::State,
    /// How many presses other than taps have been heard on this connection.
    pub presses_heard: u32,
    pub stamp: Option<Stamp>,
    pub words: PageWords,
    /// What each press of the browser's Back does, in turn.
    pub back: Vec<Press<G>>,
    /// They come back with every tap.
    pub fields: BTreeMap<&'static str, String>,
    /// The SVG of each asset that is not drawn in the usual way.
    pub assets: BTreeMap<String, String>,
    pub feats: Vec<crate::text::inscription::moments::Feat>,
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct SentDialog<G: Screens> {
    pub title: String,
    pub close: Offer<G>,
    pub children: Vec<Node<G>>,
}

#[derive(Serialize)]
#[serde(bound = "", tag = "is", rename_all = "snake_case")]
pub(super) enum ToPhone<G: Screens> {
    Page(Box<SentPage<G>>),
    /// The page of a tab that is not open, so that it opens without the host.
    OtherTab(Box<SentPage<G>>),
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
        /// The news stays until it is dismissed.
        keep: bool,
        /// It has only opened a question, so what was typed for it is still needed.
        asks: bool,
    },
    /// The game is over. The phone keeps the tap, and sends it again if the game is reopened.
    Held {
        id: TapId,
    },
    Refused {
        id: Option<TapId>,
        why: String,
        keep: bool,
        /// A button that opens the rule.
        link: Option<Node<G>>,
    },
    /// The host is going, and this game with it.
    Closed {
        why: String,
    },
}

impl<G: Screens> ToPhone<G> {
    pub fn encoded(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn refused(id: Option<TapId>, objection: impl Into<Objection>, keep: bool) -> Self {
        let Objection { why, rule } = objection.into();
        let link = rule.map(|topic| Offer::new(t!("rules-show"), Press::Rules(Some(topic))).into());
        ToPhone::Refused { id, why, keep, link }
    }
}

/// What the page has to say while the host cannot be asked.
#[derive(Serialize)]
pub struct PageWords {
    language: &'static str,
    offline: String,
    needs_table: String,
    dismiss: String,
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
            needs_table: t!("phone-needs-table"),
            dismiss: t!("dismiss"),
            pending: t!("phone-pending"),
            backlog: t!("phone-backlog"),
            taken_back: t!("phone-taken-back"),
            zoom_in: t!("phone-zoom-in"),
            zoom_out: t!("sheet-zoom-out"),
            sending: t!("upload-sending"),
            not_sent: t!("upload-failed"),
            not_a_photo: t!("upload-unreadable"),
        }
    }
}
