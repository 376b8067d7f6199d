//! What an owner types about a card in the middle of a game.

use super::{Card, GameBox};
use crate::inscription::Name;
use serde::{Deserialize, Serialize};

/// The longest note, in characters.
pub const MAX_NOTE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum CardKind {
    Faction,
    Objective,
    Agenda,
    Relic,
    Technology,
}

/// Tells one card from all others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CardId {
    pub kind: CardKind,
    pub name: Name,
}

impl CardKind {
    pub fn card(self, name: &Name) -> CardId {
        CardId { kind: self, name: name.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub kind: CardKind,
    pub card: Name,
    pub text: String,
    /// For a relic: it is played as soon as it is drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_once: bool,
}

impl GameBox {
    /// Gives a note for every card, even where nothing is written.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.cards().into_iter().filter_map(|card| self.note(card.kind(), card.name()))
    }

    /// The names of one deck's cards, in the box's order.
    pub fn names(&self, kind: CardKind) -> Vec<&Name> {
        match kind {
            CardKind::Faction => self.factions.iter().map(|card| &card.name).collect(),
            CardKind::Objective => self.objectives.iter().map(|card| &card.name).collect(),
            CardKind::Agenda => self.agendas.iter().map(|card| &card.name).collect(),
            CardKind::Relic => self.relics.iter().map(|card| &card.name).collect(),
            CardKind::Technology => self.technologies.iter().map(|card| &card.name).collect(),
        }
    }

    pub fn note(&self, kind: CardKind, card: &Name) -> Option<Note> {
        let (text, at_once) = match kind {
            CardKind::Faction => (&self.faction(card)?.note, false),
            CardKind::Objective => (&self.objective(card)?.note, false),
            CardKind::Agenda => (&self.agenda(card)?.note, false),
            CardKind::Relic => self.relic(card).map(|relic| (&relic.note, relic.at_once))?,
            CardKind::Technology => {
                (&self.technologies.iter().find(|other| other.name == *card)?.note, false)
            }
        };
        Some(Note { kind, card: card.clone(), text: text.clone(), at_once })
    }

    /// Changes nothing if the box has no such card.
    pub fn write_note(&mut self, note: &Note) {
        let same = |card: &Card| card.kind() == note.kind && *card.name() == note.card;
        if let Some(mut card) = self.cards().into_iter().find(same) {
            card.note_mut().clone_from(&note.text);
            if let Card::Relic(relic) = &mut card {
                relic.at_once = note.at_once;
            }
            self.put(card);
        }
    }
}
