//! One thing that can be done with one press.

use super::{Offered, Order};
use crate::scene::Icon;
use crate::session::Intent;

#[derive(Clone)]
pub struct Offer<G: Offered> {
    pub label: String,
    /// Says all that the label leaves to its place on screen, for a screen reader.
    pub name: String,
    /// More about it, for a hint or for smaller words under the label.
    pub detail: Option<String>,
    pub icon: Option<Icon>,
    /// For a switch, or one of several choices: whether it is the one in force.
    pub chosen: Option<bool>,
    /// Why it cannot be taken now.
    pub blocked: Option<String>,
    /// Two quick presses mean it twice. For any other offer they are a slip.
    pub repeats: bool,
    pub order: Order<G>,
}

impl<G: Offered> Offer<G> {
    pub(super) fn new(label: String, intent: Intent<G::Command>) -> Self {
        Offer {
            name: label.clone(),
            label,
            detail: None,
            icon: None,
            chosen: None,
            blocked: None,
            repeats: false,
            order: Order(intent),
        }
    }

    pub(super) fn named(self, name: String) -> Self {
        Offer { name, ..self }
    }

    /// Named "`topic`: label".
    pub(super) fn under(self, topic: &str) -> Self {
        Offer { name: format!("{topic}: {}", self.label), ..self }
    }

    /// With whose it is in front of its name, for a screen that has several players' offers.
    pub fn of(self, player: &str) -> Self {
        Offer { name: format!("{player}: {}", self.name), ..self }
    }

    /// Named "label: `thing`".
    pub(super) fn about(self, thing: &str) -> Self {
        Offer { name: format!("{}: {thing}", self.label), ..self }
    }

    pub(super) fn detail(self, detail: impl Into<Option<String>>) -> Self {
        Offer { detail: detail.into().filter(|detail| !detail.is_empty()), ..self }
    }

    pub(super) fn icon(self, icon: impl Into<Icon>) -> Self {
        Offer { icon: Some(icon.into()), ..self }
    }

    pub(super) fn chosen(self, chosen: bool) -> Self {
        Offer { chosen: Some(chosen), ..self }
    }

    pub(super) fn repeating(self) -> Self {
        Offer { repeats: true, ..self }
    }

    /// Blocked for this reason, if there is one.
    pub(super) fn unless(self, reason: Option<String>) -> Self {
        Offer { blocked: reason.or(self.blocked), ..self }
    }

    pub fn is_open(&self) -> bool {
        self.blocked.is_none()
    }
}
