//! The cards of a box, and the technologies on its sheets.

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
