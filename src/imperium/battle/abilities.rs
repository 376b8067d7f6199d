//! What bends a battle, as data. Each effect belongs to one hook: the dice (`volleys.rs`), taking
//! hits (`casualties.rs`), or what follows a step (`reactions.rs`).

use super::{Side, Step};
use crate::imperium::catalog::embedded;
use crate::imperium::units::{Dice, Unit};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Kind {
    Faction,
    /// The text on a faction's unit.
    Unit,
    #[default]
    Technology,
    Card,
    Note,
    Leader,
    Law,
    Relic,
    Anomaly,
}

/// A step stands for its kind of roll, as in [`Step::roll`]. An empty list of units means all.
#[derive(Debug, PartialEq, Deserialize)]
pub enum Does {
    /// The number is added to those units' combat rolls.
    Bonus(i16, Vec<Unit>),
    FoeBonus(Step, i16),
    /// The number is added to the foe's combat rolls, if the foe is that faction.
    Against(String, i16),
    /// The unit with the best value rolls one more die.
    ExtraDie(Vec<Step>),
    /// The side rolls one more die in its first cannon, barrage or bombardment roll.
    FirstExtraDie,
    /// One more combat die for each such unit.
    DieEach(Unit),
    /// Every miss is rolled again.
    Reroll(Vec<Step>),
    /// The foe does not roll.
    Silence(Step),
    /// The foe rolls no combat dice, if a planetary shield stands.
    Hold,
    /// A space cannon from outside the battle.
    Battery(Dice),
    IgnoreShields,
    /// The foe's PDS lose their cannon and shield.
    Disable,
    /// Each large ship that has no bombardment gains this one.
    Blitz(Dice),
    /// Each hit of a bombardment or ground combat counts twice.
    Double,
    /// The flagship's natural 9 or 10 is two more hits.
    Surge,
    /// The flagship rolls a die for each large ship of the foe.
    Matching,
    Ambush,
    Harrow,
    /// Two dice for a ship that was lost. Each success destroys a ship.
    Vengeance,
    /// Those units' hits fall on large ships first.
    Pierce(Step, Vec<Unit>),
    /// Those units fight too.
    Join(Vec<Unit>),
    /// The unit rolls these combat dice, and cannot sustain damage.
    Becomes(Unit, Dice),
    /// One large ship fights as the Nomad's flagship, upgraded or not.
    Borrow(bool),
    PlainMechs,

    /// Cancels that many hits of one roll.
    Cancel(Vec<Step>, u16),
    /// A sustain absorbs two hits.
    Hardened,
    /// The foe cannot sustain damage.
    Cow,
    /// That kind of unit cannot sustain damage.
    Brittle(Unit),
    /// Mechs in space sustain damage for the ships.
    Screen,
    /// Barrage hits fall on any ship.
    Waylay,
    /// Barrage hits beyond the fighters damage ships.
    Raid,

    /// With that many large ships, the foe destroys one of its own.
    Assault(usize),
    /// The side scores one hit, and assigns it.
    Aim,
    /// Gives up a destroyer or cruiser for a hit on a large ship.
    Impulse,
    /// An infantry changes sides, if the foe has that many ground forces.
    Convert(usize),
    Reinforce(Vec<(u8, Unit)>),
    /// The foe's infantry is gone before the landing.
    Purge,
    /// A bombardment that destroys an infantry destroys them all.
    Plague,
    /// One more hit in a round in which the foe scored any.
    Retaliate,
    /// A hit for each mech that sustains damage.
    Spikes,
    /// That many hits when a ship sustains damage.
    Reflect(u16),
    DirectHit,
    /// Repairs a unit as it sustains damage.
    Mend,
    /// Every ship goes down with the flagship.
    Explode,
    /// Two fighters or infantry for the loss of such a unit.
    Replace(Vec<Unit>),
    /// Gains each ship that the foe loses.
    Capture,
    /// After a round, gives up a destroyer or cruiser for a hit that it assigns.
    Devotion,
    /// After a round, gives up dreadnoughts to destroy two ships each.
    Ram,
    /// Repairs one unit in each round, of those that did not sustain damage in it.
    Repair,
    /// Repairs the flagship before each round.
    RepairSelf,
    RepairAll,
    /// An infantry becomes a mech.
    Promote,
}

impl Does {
    /// Whether each use takes one of the ability's copies.
    pub(super) fn is_spent(&self) -> bool {
        use Does::*;
        matches!(
            self,
            Cancel(..) | Vengeance | Reflect(_) | DirectHit | Mend | Replace(_) | RepairAll
        )
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    /// Saves and the command line name it by this.
    pub id: String,
    pub name: String,
    pub kind: Kind,
    pub faction: Option<String>,
    /// It is `true` if the ability works only in invasions, and `false` if only in space.
    ground: Option<bool>,
    side: Option<Side>,
    /// It cannot be used against the faction that it comes from.
    spares_its_faction: bool,
    /// It binds both sides, whichever has it.
    pub(super) shared: bool,
    copies: Option<u8>,
    /// It costs nothing, so its faction always has it.
    pub free: bool,
    /// It needs a certain place or a sacrifice, so a player who has it does not always bring it.
    pub situational: bool,
    /// Each copy lasts for one round, from the first.
    pub by_round: bool,
    /// It works while its side has such a unit.
    pub(super) unit: Option<Unit>,
    pub(super) upgraded: bool,
    /// The effects. An ability that is left out of the odds has none.
    pub does: Vec<Does>,
}

impl Ability {
    pub const NEBULA: &str = "nebula";

    pub fn all() -> &'static [Ability] {
        static ALL: LazyLock<Vec<Ability>> =
            LazyLock::new(|| embedded(include_str!("../../../assets/imperium/abilities.ron")));
        &ALL
    }

    pub fn with_id(id: &str) -> Option<&'static Ability> {
        Ability::all().iter().find(|ability| ability.id == id)
    }

    /// The most copies of it that a side can have.
    pub fn copies(&self) -> u8 {
        self.copies.unwrap_or(1)
    }

    pub(super) fn is_barred_against(&self, foe: &super::Fleet) -> bool {
        self.spares_its_faction && foe.faction == self.faction
    }

    pub fn suits(&self, ground: bool, side: Side) -> bool {
        self.ground.is_none_or(|only| only == ground) && self.side.is_none_or(|only| only == side)
    }
}
