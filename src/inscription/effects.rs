//! What cards do, as data. One vocabulary serves technologies, factions, relics, agendas and
//! objectives. `docs/cards.md` describes it for people who write cards.

use super::ledger::{Asset, Track};
use super::{Name, Resource, Sheet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    #[serde(default)]
    pub when: Trigger,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_if: Option<Condition>,
    /// The player may turn it down. Otherwise as much of it as possible is resolved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may: bool,
    /// An asset that is crossed out to use it, even one with a dotted outline.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<Asset>,
    pub then: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// When the card comes into force: a faction is chosen, a technology unlocked, a relic played or
    /// an outcome resolved.
    #[default]
    Now,
    Always,
    /// Before anything is spent on that sheet in a round.
    BecomesActive(Sheet),
    /// Once in each round in which that sheet is active, when the player chooses.
    PerActive(Sheet),
    Claim(Asset),
    /// A unit other than infantry is built.
    Build,
    /// For each of a war event's two wars, while strength is totalled.
    War,
    WarWon,
    Production,
    Council,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    AtLeast(u8, Count),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    Claimed(Asset),
    Held(Asset),
    Filled(Track),
    Technologies,
    WarsWon,
    SystemsExplored,
    SystemsClaimed,
    PlanetsUnlocked,
    PlanetsDeveloped,
    SpaceDocks,
    SpacesScrapped,
    SpacesClaimed,
    /// Deployed units other than infantry.
    Units,
    /// Deployed units other than infantry that lie wholly inside the section of the war being
    /// fought.
    UnitsInSection,
    MarkedNodes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Free resources, all for one sheet.
    Resources(u8, Resource, Where),
    /// Free trade goods: resources of the player's choice, taken from no stock.
    TradeGoods(u8, Where),
    /// Free votes at this council.
    Votes(u8),
    Claim(u8, Asset),
    /// Crosses out assets that the player holds.
    Lose(u8, Asset),
    Vp(i8, Sheet),
    /// Adds strength: in this war if a war triggered it, and else in every later one.
    Strength(i8),
    /// Marks that cost nothing.
    Mark(u8, FreeMark),
    OpenWormholes,
    MarkAnomalies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Where {
    Active,
    /// One sheet of the player's choice, active or not.
    Any,
    On(Sheet),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FreeMark {
    Explore,
    ClaimSystem,
    ClaimSmallSystem,
    /// Crosses out an unclaimed system, which can then never be claimed.
    CrossOutSystem,
    UnlockPlanet,
    BuildDock,
    Scrap,
    /// Scraps any space, next to a mark or not.
    ScrapAny,
    ClaimSpace,
    UnlockUnit,
    /// Deploys the named unit without building it.
    Deploy(Name),
    /// Deploys the named unit beside another one, even below the deployment line.
    Reinforce(Name),
    UnlockTechnology,
    UnlockFocusDie,
    /// Crosses out the asset of an unlocked planet's row or column, which can then never be
    /// claimed.
    CrossOutLineAsset,
    /// Claims the asset of an unlocked planet's row or column before that is complete.
    ClaimLineAsset,
}

impl Effect {
    pub(super) fn needs_active_sheet(&self) -> bool {
        matches!(self, Effect::Resources(.., Where::Active) | Effect::TradeGoods(_, Where::Active))
    }
}

impl Ability {
    /// Whether it gives something that can only be spent on the active sheet.
    pub fn needs_active_sheet(&self) -> bool {
        self.then.iter().any(Effect::needs_active_sheet)
    }

    /// The strength that it adds to a war in which its condition is met.
    pub fn war_strength(&self) -> i16 {
        let strength = |effect: &Effect| match (self.when, effect) {
            (Trigger::War, Effect::Strength(bonus)) => i16::from(*bonus),
            _ => 0,
        };
        self.then.iter().map(strength).fold(0, i16::saturating_add)
    }
}
