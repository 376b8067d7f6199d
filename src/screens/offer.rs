//! A button: its words, why it cannot be pressed now, and what a press does.

use super::tree::Picture;
use super::{Draft, FormName, Order, Screens};
use crate::journal::{Seat, Undoer};
use crate::scene::{Icon, Ink};
use crate::session::Intent;
use crate::text::topics::Topic;
use serde::{Deserialize, Serialize};
use std::ops::Not;

#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Offer<G: Screens> {
    pub label: String,
    /// Says all that the label leaves to its place on screen, for a screen reader.
    pub name: String,
    /// More about it, for a hint or for smaller words under the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// For a switch, or one of several choices: whether it is the one in force.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<bool>,
    /// Its colour while it is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ink: Option<Ink>,
    /// Why it cannot be taken now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked: Option<String>,
    /// It is what the screen expects next.
    #[serde(skip_serializing_if = "Not::not")]
    pub primary: bool,
    /// Two quick presses mean it twice. For any other offer they are a slip.
    #[serde(skip_serializing_if = "Not::not")]
    pub repeats: bool,
    /// The key that presses it, where there is a keyboard.
    #[serde(skip)]
    pub shortcut: Option<Shortcut>,
    /// A field of the page and its new value, which count on a phone before the host has heard of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sets: Option<(&'static str, String)>,
    /// A phone sends it even while it is blocked if earlier taps still wait for their answers,
    /// since those may lift the block.
    #[serde(skip_serializing_if = "Not::not")]
    pub follows_on: bool,
    /// It takes back a tap that has not left the phone, before anything else.
    #[serde(skip_serializing_if = "Not::not")]
    pub undoes: bool,
    /// It turns to the tab of its name, which a phone has ready.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_tab: bool,
    pub press: Press<G>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Space,
    Digit(u8),
    /// A capital letter.
    Letter(char),
}

#[derive(Clone, Debug, Serialize)]
#[serde(bound = "", rename_all = "snake_case")]
pub enum Press<G: Screens> {
    /// Goes into the game.
    Tap(Tap<G>),
    /// Changes only what this viewer has on screen.
    Change(G::Change),
    /// Opens the drawer of that name, or closes the one that is open.
    Drawer(Option<String>),
    /// Opens the rules at a topic, or closes them.
    Rules(Option<Topic>),
    /// Gets a photo from the camera or a file, for what [`Screens::wanted`] makes of this text.
    Shoot(String),
    /// The same from a phone's gallery.
    Pick(String),
    Phone(PhonePress),
}

/// What concerns a phone and its seat, and not the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum PhonePress {
    /// Takes a free seat, or asks for one whose phone is away or that has secrets.
    Sit { seat: Seat },
    /// Gives the seat up.
    Leave,
    /// Asks to run the table.
    Run,
    /// The phone that runs the table answers what another asks for.
    Answer { request: super::viewer::Request, grant: bool },
    /// Dismisses the news of what the table's undo and redo did, up to that number.
    Seen { number: usize },
    /// Drops the order whose losses are on screen.
    GoBack,
    /// Changes this phone's language.
    Speak { language: String },
}

/// A press that goes into the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Tap<G: Screens> {
    Order(Order<G>),
    /// An order whose losses the player has been shown.
    Anyway(Order<G>),
    /// Sends a form. What was typed into it is kept under `key`, and comes with the tap. The
    /// button itself fills in what `choosing` holds.
    Form {
        name: FormName<G>,
        key: String,
        #[serde(default)]
        choosing: Draft,
    },
    Touch(G::Touch),
    /// A phone's undo, with the number of the action that its button named.
    Undo {
        undoer: Undoer,
        names: Option<usize>,
    },
}

impl<G: Screens> Press<G> {
    pub fn touch(touch: G::Touch) -> Self {
        Press::Tap(Tap::Touch(touch))
    }
}

impl<G: Screens> From<Order<G>> for Press<G> {
    fn from(order: Order<G>) -> Self {
        Press::Tap(Tap::Order(order))
    }
}

impl<G: Screens> Offer<G> {
    pub(super) fn new(label: impl Into<String>, press: Press<G>) -> Self {
        let label = label.into();
        Offer {
            name: label.clone(),
            label,
            detail: None,
            picture: None,
            chosen: None,
            ink: None,
            blocked: None,
            primary: false,
            repeats: false,
            shortcut: None,
            sets: None,
            follows_on: false,
            undoes: false,
            is_tab: false,
            press,
        }
    }

    pub(super) fn playing(label: String, intent: Intent<G::Command>) -> Self {
        Offer::new(label, Order(intent).into())
    }

    /// A picture alone.
    pub(super) fn symbol(picture: Picture, name: impl Into<String>, press: Press<G>) -> Self {
        Offer::new("", press).named(name).picture(picture)
    }

    /// Leaves only its picture.
    pub fn without_words(self) -> Self {
        Offer { label: String::new(), detail: None, ..self }
    }

    /// Its label becomes small words under its picture.
    pub fn captioned(self) -> Self {
        let caption = self.label.clone();
        self.without_words().detail(caption)
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Offer { label: label.into(), ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Offer { name: name.into(), ..self }
    }

    /// Named "`topic`: label".
    pub fn under(self, topic: &str) -> Self {
        Offer { name: format!("{topic}: {}", self.label), ..self }
    }

    /// With whose it is in front of its name, for a screen that has several players' offers.
    pub fn of(self, player: &str) -> Self {
        Offer { name: format!("{player}: {}", self.name), ..self }
    }

    /// Named "label: `thing`".
    pub fn about(self, thing: &str) -> Self {
        Offer { name: format!("{}: {thing}", self.label), ..self }
    }

    pub fn detail(self, detail: impl Into<Option<String>>) -> Self {
        Offer { detail: detail.into().filter(|detail| !detail.is_empty()), ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Offer { picture: Some(picture), ..self }
    }

    pub fn icon(self, icon: impl Into<Icon>) -> Self {
        self.picture(Picture::Icon(icon.into()))
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Offer { chosen: Some(chosen), ..self }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Offer { ink: Some(ink), ..self }
    }

    pub fn primary(self) -> Self {
        Offer { primary: true, ..self }
    }

    pub fn repeating(self) -> Self {
        Offer { repeats: true, ..self }
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        Offer { shortcut: Some(shortcut), ..self }
    }

    pub(super) fn setting(self, field: &'static str, value: String) -> Self {
        Offer { sets: Some((field, value)), ..self }
    }

    pub(super) fn following_on(self) -> Self {
        Offer { follows_on: true, ..self }
    }

    /// Blocked for this reason, if there is one.
    pub fn unless(self, reason: Option<String>) -> Self {
        Offer { blocked: reason.or(self.blocked), ..self }
    }

    /// Its picture, if that is one of the icons.
    pub fn plain_icon(&self) -> Option<Icon> {
        match self.picture {
            Some(Picture::Icon(icon)) => Some(icon),
            _ => None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.blocked.is_none()
    }

    /// The order that a press gives. It is `None` for a form, a touch, or a press that does not go
    /// into the game.
    pub fn order(&self) -> Option<Order<G>> {
        match &self.press {
            Press::Tap(Tap::Order(order)) => Some(order.clone()),
            Press::Tap(Tap::Undo { undoer, .. }) => Some(Order(Intent::Undo(*undoer))),
            _ => None,
        }
    }
}
