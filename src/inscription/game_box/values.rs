//! Printed values by key, each with its source, and what values are possible.

use super::{Edition, Spot};
use crate::inscription::ledger::{Asset, Commodity};
use crate::inscription::table::ai::AiSheet;
use crate::inscription::{MAX_SEATS, Name};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Names one thing printed on a component. Slots and spaces count from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Key {
    MecatolVp(u8),
    MecatolVotes(u8),
    /// The greater of an objective's two values.
    ObjectiveFirst(Name),
    ObjectiveLater(Name),
    RelicVp(Name),
    AiSheet,
    Printed(Edition, Spot),
    Colour(Commodity),
}

/// What a commodity can be printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    Yellow,
    Orange,
    Red,
    Pink,
    Purple,
    Blue,
    Turquoise,
    Green,
    Grey,
}

impl Colour {
    pub const ALL: [Colour; 9] = {
        use Colour::*;
        [Yellow, Orange, Red, Pink, Purple, Blue, Turquoise, Green, Grey]
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(i16),
    Asset(Asset),
    Ai(Arc<AiSheet>),
    Colour(Colour),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Rulebook,
    Community,
    #[default]
    Owner,
    House,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    pub key: Key,
    pub value: Value,
    #[serde(default)]
    pub source: Source,
}

/// Why a box, or one value, is impossible.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Repeated,
    NoSuchCard,
    /// No card has that name, and this one comes closest.
    Misspelt(Name),
    NoSuchPlace,
    WrongKind,
    OutOfRange {
        min: i16,
        max: i16,
    },
    DeckTooLarge,
    TooManyEffects,
    WrongTrigger,
    Loop,
    LongChain,
    DeepCondition,
    AiFaces,
    AiSections,
    AiTrackLength,
    AiGoalPlace,
    AiOverflow,
}

impl Key {
    pub(crate) fn of_mecatol_slot(slot: u8) -> [Key; 2] {
        [Key::MecatolVp(slot), Key::MecatolVotes(slot)]
    }

    pub(super) fn of_objective(name: &Name) -> [Key; 2] {
        [Key::ObjectiveFirst(name.clone()), Key::ObjectiveLater(name.clone())]
    }

    /// The numbers that can be printed there, if it holds a number.
    pub fn range(&self) -> Option<RangeInclusive<i16>> {
        match self {
            Key::AiSheet | Key::Colour(_) => None,
            Key::Printed(_, spot) => spot.range(),
            _ => Some(0..=30),
        }
    }

    /// Whether the game can work with this value at all. Saves are held to this and not to
    /// [`check`](Self::check), so it may only ever become more lenient.
    pub fn can_hold(&self, value: &Value) -> bool {
        match (self, value) {
            (Key::Printed(_, Spot::Length(_)), Value::Number(length)) => (0..=99).contains(length),
            (_, Value::Number(number)) => (-999..=999).contains(number),
            (_, Value::Asset(_) | Value::Colour(_)) => true,
            (_, Value::Ai(sheet)) => {
                [sheet.strength.sections.len(), sheet.votes.sections.len(), sheet.goals.len()]
                    == [4, 3, 4]
            }
        }
    }

    pub fn check(&self, value: &Value) -> Result<(), Flaw> {
        let exists = match self {
            Key::MecatolVp(slot) | Key::MecatolVotes(slot) => {
                (1..=MAX_SEATS).contains(&usize::from(*slot))
            }
            Key::Printed(edition, spot) => Edition::ALL.contains(edition) && spot.exists(),
            _ => true,
        };
        if !exists {
            return Err(Flaw::NoSuchPlace);
        }
        match (self, value, self.range()) {
            (Key::AiSheet, Value::Ai(sheet), _) => sheet.check(),
            (Key::Colour(_), Value::Colour(_), _) => Ok(()),
            (Key::Printed(_, Spot::WarReward(..)), Value::Asset(asset), _) => match asset {
                Asset::Mecatol | Asset::Relic | Asset::Vp(..=0) => Err(Flaw::WrongKind),
                _ => Ok(()),
            },
            (_, Value::Number(number), Some(range)) if range.contains(number) => Ok(()),
            (_, Value::Number(_), Some(range)) => {
                Err(Flaw::OutOfRange { min: *range.start(), max: *range.end() })
            }
            _ => Err(Flaw::WrongKind),
        }
    }
}

/// The colour of each commodity, where a box knows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colours(pub(super) [Option<Colour>; 3]);

impl Colours {
    /// For where no box is in reach. The commodities then go by their shapes.
    pub const UNKNOWN: Colours = Colours([None; 3]);

    pub fn of(self, commodity: Commodity) -> Option<Colour> {
        self.0[commodity as usize]
    }
}
