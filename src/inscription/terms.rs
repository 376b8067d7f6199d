//! The small nouns of the game, which every other module shares.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Resource {
    Material,
    Influence,
    Research,
}

impl Resource {
    pub const ALL: [Resource; 3] = [Resource::Material, Resource::Influence, Resource::Research];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Sheet {
    Navigation,
    Expansion,
    Industry,
    Warfare,
}

impl Sheet {
    pub const ALL: [Sheet; 4] =
        [Sheet::Navigation, Sheet::Expansion, Sheet::Industry, Sheet::Warfare];
}

/// Towards one of a seat's two neighbors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const ALL: [Side; 2] = [Side::Left, Side::Right];

    pub fn opposite(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

/// A stage of the event deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(clippy::upper_case_acronyms, reason = "Roman numerals, as on the cards")]
pub enum Stage {
    I,
    II,
    III,
    IV,
    V,
}

impl Stage {
    pub const ALL: [Stage; 5] = [Stage::I, Stage::II, Stage::III, Stage::IV, Stage::V];
    pub const WARS: [Stage; 4] = [Stage::II, Stage::III, Stage::IV, Stage::V];
    pub const COUNCILS: [Stage; 3] = [Stage::II, Stage::III, Stage::IV];

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Counts the stages that have a war, or a council, from 0.
    pub fn section(self) -> usize {
        (self as usize).saturating_sub(1)
    }

    pub fn numeral(self) -> &'static str {
        ["I", "II", "III", "IV", "V"][self as usize]
    }
}

/// A step of a round. Rounds count from 1. A strategy round has steps 1 to 3, and any other has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    pub round: u8,
    pub step: u8,
}

/// The name of a card, which is also how boxes and saves refer to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(Arc<str>);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        Name(name.into())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
