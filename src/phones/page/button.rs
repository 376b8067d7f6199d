//! Buttons, and what a tap on one does.

use super::{Node, Picture};
use crate::journal::Seat;
use crate::offers::Offer;
use crate::phones::Hosted;
use crate::phones::wire::AnyTap;
use crate::scene::{Icon, Ink};
use crate::text::topics::Topic;
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Does {
    /// Goes into the game, with the fields of the page and of the button's form.
    Tap(Value),
    Look(Value),
    /// Opens the drawer of that name, or closes it.
    Open(Option<String>),
    Sit(Seat),
    /// Gives the seat up.
    Leave(()),
    /// Whether the phone that asks for a seat gets it.
    Grant(Seat, bool),
    /// Dismisses the news of lost entries, up to that number.
    Seen(usize),
    /// Changes this phone's language.
    Speak(&'static str),
    /// Opens the rules at a topic, or closes them.
    Read(Option<Topic>),
    /// Opens the camera, and uploads its photo with this.
    Shoot(String),
}

pub fn tap<G: Hosted>(tap: AnyTap<G>) -> Does {
    Does::Tap(serde_json::to_value(tap).unwrap_or_default())
}

pub fn look(look: &impl Serialize) -> Does {
    Does::Look(serde_json::to_value(look).unwrap_or_default())
}

#[derive(Clone, Debug, Serialize)]
pub struct Button {
    name: String,
    label: String,
    does: Does,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    selected: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ink: Option<Ink>,
    /// Why its tap would be refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<String>,
    /// The key of the form that it sends.
    #[serde(skip_serializing_if = "Option::is_none")]
    sends: Option<String>,
    /// A field of the page and its new value, which count before the host has heard of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<(&'static str, String)>,
    /// The taps that still wait may have lifted its block, so after those it is sent all the same.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    follows_on: bool,
    /// It takes back a tap that has not left the phone, before anything else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    undoes: bool,
    /// Two quick taps mean it twice.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    repeats: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    primary: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, does: Does) -> Button {
        let label = label.into();
        Button {
            name: label.clone(),
            label,
            does,
            detail: None,
            picture: None,
            selected: None,
            ink: None,
            blocked: None,
            sends: None,
            sets: None,
            follows_on: false,
            undoes: false,
            repeats: false,
            primary: false,
        }
    }

    pub fn offered<G: Hosted>(offer: &Offer<G>) -> Button {
        Button {
            name: offer.name.clone(),
            detail: offer.detail.clone(),
            picture: offer.icon.map(Picture::icon),
            selected: offer.chosen,
            blocked: offer.blocked.clone(),
            repeats: offer.repeats,
            ..Button::new(&offer.label, tap(AnyTap::Order(offer.order.clone())))
        }
    }

    /// A picture alone.
    pub fn symbol(picture: Picture, name: impl Into<String>, does: Does) -> Button {
        Button::new("", does).name(name).picture(picture)
    }

    /// Leaves only its picture.
    pub fn without_words(self) -> Button {
        Button { label: String::new(), detail: None, ..self }
    }

    pub fn name(self, name: impl Into<String>) -> Button {
        Button { name: name.into(), ..self }
    }

    pub fn label(self, label: impl Into<String>) -> Button {
        Button { label: label.into(), ..self }
    }

    /// Smaller words under the label.
    pub fn detail(self, detail: impl Into<Option<String>>) -> Button {
        Button { detail: detail.into(), ..self }
    }

    pub fn picture(self, picture: Picture) -> Button {
        Button { picture: Some(picture), ..self }
    }

    pub fn icon(self, icon: impl Into<Icon>) -> Button {
        self.picture(Picture::icon(icon))
    }

    pub fn selected(self, selected: bool) -> Button {
        Button { selected: Some(selected), ..self }
    }

    pub fn ink(self, ink: Ink) -> Button {
        Button { ink: Some(ink), ..self }
    }

    pub fn primary(self) -> Button {
        Button { primary: true, ..self }
    }

    pub fn repeating(self) -> Button {
        Button { repeats: true, ..self }
    }

    pub fn setting(self, field: &'static str, value: String) -> Button {
        Button { sets: Some((field, value)), ..self }
    }

    pub fn following_on(self) -> Button {
        Button { follows_on: true, ..self }
    }

    pub(super) fn undoing(self) -> Button {
        Button { undoes: true, ..self }
    }

    pub(super) fn sending(self, form: String) -> Button {
        Button { sends: Some(form), ..self }
    }

    /// Disabled, if there is a reason.
    pub fn unless(self, reason: Option<String>) -> Button {
        Button { blocked: reason.or(self.blocked), ..self }
    }
}

impl From<Button> for Node {
    fn from(button: Button) -> Node {
        Node::Button(button.into())
    }
}
