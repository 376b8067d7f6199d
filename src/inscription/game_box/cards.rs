//! The cards of a box, and the technologies on its sheets.

use super::{CardKind, GameBox};
use crate::inscription::effects::{Ability, Condition};
use crate::inscription::{Name, Sheet, Stage};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub name: Name,
    /// Recommended for a first game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub beginner: bool,
    /// Empty while its effect is unknown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
    /// The owner's own words, for what the vocabulary does not say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub name: Name,
    pub sheet: Sheet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<Condition>,
    /// The owner's own words, for what the vocabulary does not say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Agenda {
    pub name: Name,
    pub stage: Stage,
    /// Cards of one group agree in having a star beside Pass or not. A counter agenda comes from
    /// another group.
    pub group: u8,
    /// Against the AI, whether its Pass is the positive outcome.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub star_on_pass: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pass: Vec<Ability>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fail: Vec<Ability>,
    /// The owner's own words, for what the vocabulary does not say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub name: Name,
    /// It is played as soon as it is drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_once: bool,
    /// Empty while its effect is unknown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
    /// The owner's own words, for what the vocabulary does not say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Technology {
    pub name: Name,
    pub sheet: Sheet,
    /// Empty while its effect is unknown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
    /// The owner's own words, for what the vocabulary does not say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// A card of any deck, or a technology.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Card {
    Faction(Faction),
    Objective(Objective),
    Agenda(Agenda),
    Relic(Relic),
    Technology(Technology),
}

impl Card {
    pub fn name(&self) -> &Name {
        match self {
            Card::Faction(Faction { name, .. })
            | Card::Objective(Objective { name, .. })
            | Card::Agenda(Agenda { name, .. })
            | Card::Relic(Relic { name, .. })
            | Card::Technology(Technology { name, .. }) => name,
        }
    }

    pub fn kind(&self) -> CardKind {
        match self {
            Card::Faction(_) => CardKind::Faction,
            Card::Objective(_) => CardKind::Objective,
            Card::Agenda(_) => CardKind::Agenda,
            Card::Relic(_) => CardKind::Relic,
            Card::Technology(_) => CardKind::Technology,
        }
    }

    pub fn note_mut(&mut self) -> &mut String {
        match self {
            Card::Faction(Faction { note, .. })
            | Card::Objective(Objective { note, .. })
            | Card::Agenda(Agenda { note, .. })
            | Card::Relic(Relic { note, .. })
            | Card::Technology(Technology { note, .. }) => note,
        }
    }

    /// Whether `other` is this card, whatever is entered on either.
    pub fn is(&self, other: &Card) -> bool {
        self.kind() == other.kind() && self.name() == other.name()
    }

    /// Whether nothing but its name is known.
    pub fn is_blank(&self) -> bool {
        match self {
            Card::Relic(Relic { at_once: true, .. }) => false,
            Card::Faction(Faction { abilities, note, .. })
            | Card::Relic(Relic { abilities, note, .. })
            | Card::Technology(Technology { abilities, note, .. }) => {
                abilities.is_empty() && note.is_empty()
            }
            Card::Objective(card) => card.condition.is_none() && card.note.is_empty(),
            Card::Agenda(card) => {
                let has_no_outcome = card.pass.is_empty() && card.fail.is_empty();
                has_no_outcome && card.note.is_empty() && card.star_on_pass.is_none()
            }
        }
    }
}

impl GameBox {
    pub fn cards(&self) -> Vec<Card> {
        fn each<T: Clone>(deck: &[T], card: fn(T) -> Card) -> impl Iterator<Item = Card> {
            deck.iter().cloned().map(card)
        }
        each(&self.factions, Card::Faction)
            .chain(each(&self.objectives, Card::Objective))
            .chain(each(&self.agendas, Card::Agenda))
            .chain(each(&self.relics, Card::Relic))
            .chain(each(&self.technologies, Card::Technology))
            .collect()
    }

    /// Replaces the card of that name. A box's decks never gain a card this way.
    pub fn put(&mut self, card: Card) {
        fn put<T>(deck: &mut [T], card: T, name: fn(&T) -> &Name) {
            if let Some(old) = deck.iter_mut().find(|old| name(old) == name(&card)) {
                *old = card;
            }
        }
        match card {
            Card::Faction(card) => put(&mut self.factions, card, |card| &card.name),
            Card::Objective(card) => put(&mut self.objectives, card, |card| &card.name),
            Card::Agenda(card) => put(&mut self.agendas, card, |card| &card.name),
            Card::Relic(card) => put(&mut self.relics, card, |card| &card.name),
            Card::Technology(card) => put(&mut self.technologies, card, |card| &card.name),
        }
    }
}
