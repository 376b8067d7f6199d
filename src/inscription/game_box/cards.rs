//! The cards of a box, and the technologies on its sheets.

use crate::inscription::effects::Ability;
use crate::inscription::{Name, Sheet, Stage};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub name: Name,
    /// Recommended for a first game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub beginner: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub name: Name,
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Agenda {
    pub name: Name,
    pub stage: Stage,
    /// Cards of one group agree in having a star beside Pass or not. A counter agenda comes from
    /// another group.
    pub group: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub name: Name,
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
