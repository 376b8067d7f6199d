//! The units.

use super::catalog::embedded;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Unit {
    Fighter,
    Destroyer,
    Cruiser,
    Carrier,
    Dreadnought,
    Flagship,
    WarSun,
    Infantry,
    Mech,
    Pds,
}

impl Unit {
    pub const ALL: [Unit; 10] = {
        use Unit::*;
        [Fighter, Destroyer, Cruiser, Carrier, Dreadnought, Flagship, WarSun, Infantry, Mech, Pds]
    };
}

/// `count` ten-sided dice, each of which hits on `hit` or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "(i16, u16)")]
pub struct Dice {
    pub hit: i16,
    pub count: u16,
}

impl From<(i16, u16)> for Dice {
    fn from((hit, count): (i16, u16)) -> Dice {
        Dice { hit, count }
    }
}

/// What a unit does in a battle. An ability that it lacks has no dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    pub combat: Dice,
    pub barrage: Dice,
    pub bombardment: Dice,
    pub cannon: Dice,
    pub sustain: bool,
    /// A planetary shield.
    pub shield: bool,
    pub capacity: u8,
}

/// A faction's own version of a unit.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitCard {
    faction: String,
    pub name: String,
    unit: Unit,
    #[serde(default)]
    upgraded: bool,
    pub stats: Stats,
}

impl UnitCard {
    pub fn of(faction: &str, unit: Unit, upgraded: bool) -> Option<&'static UnitCard> {
        static CARDS: LazyLock<Vec<UnitCard>> =
            LazyLock::new(|| embedded(include_str!("../../assets/imperium/units.ron")));
        let mut own = CARDS.iter().filter(|card| (card.unit, card.upgraded) == (unit, upgraded));
        own.find(|card| card.faction == faction)
    }
}

impl Unit {
    pub fn is_ship(self) -> bool {
        self <= Unit::WarSun
    }

    /// A ship other than a fighter.
    pub fn is_large_ship(self) -> bool {
        self.is_ship() && self != Unit::Fighter
    }

    pub fn is_ground_force(self) -> bool {
        matches!(self, Unit::Infantry | Unit::Mech)
    }

    pub fn needs_capacity(self) -> bool {
        self == Unit::Fighter || self.is_ground_force()
    }

    /// Whether each faction has its own version. Without a faction, players enter its values.
    pub fn differs_by_faction(self) -> bool {
        matches!(self, Unit::Flagship | Unit::Mech)
    }

    pub fn has_upgrade(self) -> bool {
        !self.differs_by_faction() && self != Unit::WarSun
    }

    /// The values that no faction has changed. A flagship has none.
    pub fn stats(self, upgraded: bool) -> Stats {
        let dice = |hit, count| Dice { hit, count };
        let combat = |hit| Stats { combat: dice(hit, 1), ..Stats::default() };
        match (self, upgraded) {
            (Unit::Fighter, false) => combat(9),
            (Unit::Fighter, true) | (Unit::Infantry, false) => combat(8),
            (Unit::Destroyer, false) => Stats { barrage: dice(9, 2), ..combat(9) },
            (Unit::Destroyer, true) => Stats { barrage: dice(6, 3), ..combat(8) },
            (Unit::Cruiser, false) | (Unit::Infantry, true) => combat(7),
            (Unit::Cruiser, true) => Stats { capacity: 1, ..combat(6) },
            (Unit::Carrier, false) => Stats { capacity: 4, ..combat(9) },
            (Unit::Carrier, true) => Stats { capacity: 6, ..combat(9) },
            (Unit::Dreadnought, _) => {
                Stats { bombardment: dice(5, 1), sustain: true, capacity: 1, ..combat(5) }
            }
            (Unit::Flagship, _) => Stats::default(),
            (Unit::WarSun, _) => Stats {
                combat: dice(3, 3),
                bombardment: dice(3, 3),
                sustain: true,
                capacity: 6,
                ..Stats::default()
            },
            (Unit::Mech, _) => Stats { sustain: true, ..combat(6) },
            (Unit::Pds, false) => Stats { cannon: dice(6, 1), shield: true, ..Stats::default() },
            (Unit::Pds, true) => Stats { cannon: dice(5, 1), shield: true, ..Stats::default() },
        }
    }
}
