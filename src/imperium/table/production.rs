//! What a batch of units costs, and how many a dock can make.

use super::holdings::Counter;
use super::receipts::Reason;
use super::{Refusal, Table};
use crate::imperium::Unit;
use crate::imperium::factions::Quirk;
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

pub const SARWEEN_TOOLS: &str = "Sarween Tools";

/// The units of one production.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// By `Unit`.
    pub units: [u8; 10],
    /// The planet with the space dock.
    pub dock: Option<String>,
    /// What cards that the app does not apply take off the cost.
    pub discount: u8,
    pub follows_warfare: bool,
}

impl Batch {
    pub const MOST_OF_A_UNIT: u8 = 30;

    pub fn size(&self) -> u32 {
        self.units.iter().copied().map(u32::from).sum()
    }

    pub fn reason(&self) -> Reason {
        if self.follows_warfare { Reason::HomeProduction } else { Reason::Production }
    }
}

impl Table {
    /// What is paid, and for how many. `None` for a unit that the seat cannot produce.
    pub fn price(&self, seat: Seat, unit: Unit) -> Option<(u32, u32)> {
        Some(match unit {
            Unit::Fighter | Unit::Infantry if self.is_law("Regulated Conscription") => (1, 1),
            Unit::Fighter | Unit::Infantry => (1, 2),
            Unit::Destroyer => (1, 1),
            Unit::Cruiser => (2, 1),
            Unit::Mech if self.prophecy => (2, 1),
            Unit::Carrier => (3, 1),
            Unit::Dreadnought => (4, 1),
            Unit::Flagship => (8, 1),
            Unit::WarSun if self.has_technology(seat, "Prototype War Sun II") => (10, 1),
            Unit::WarSun
                if self.has_technology(seat, "War Sun")
                    || self.has_quirk(seat, Quirk::BuildsWarSuns) =>
            {
                (12, 1)
            }
            Unit::WarSun | Unit::Mech | Unit::Pds => return None,
        })
    }

    /// How many units a space dock on that planet produces. Some factions' need no planet.
    pub fn dock_limit(&self, seat: Seat, planet: Option<&str>) -> Option<u32> {
        let owned = self.technologies_of(seat);
        let upgraded = owned.iter().any(|card| card.upgrades.as_deref() == Some("space dock"));
        if let Some(limits) = self.faction(seat).and_then(|faction| faction.dock) {
            return Some(limits[usize::from(upgraded)].into());
        }
        let (card, listed) =
            self.planets_of(seat).into_iter().find(|(card, _)| Some(&*card.name) == planet)?;
        Some(u32::from(listed.values(card).resources) + if upgraded { 4 } else { 2 })
    }

    /// What a batch costs in resources.
    pub fn cost(&self, seat: Seat, batch: &Batch) -> u32 {
        let cost = |unit: Unit| {
            let (price, per) = self.price(seat, unit)?;
            Some(u32::from(batch.units[unit as usize]).div_ceil(per) * price)
        };
        let discount = u32::from(batch.discount) + u32::from(self.has_card(seat, SARWEEN_TOOLS));
        Unit::ALL.into_iter().filter_map(cost).sum::<u32>().saturating_sub(discount)
    }

    pub(super) fn check_batch(&self, seat: Seat, batch: &Batch) -> Result<(), Refusal> {
        Refusal::NoUnits.unless(batch.size() > 0)?;
        let is_possible = |unit: Unit| match batch.units[unit as usize] {
            0 => true,
            count => count <= Batch::MOST_OF_A_UNIT && self.price(seat, unit).is_some(),
        };
        Refusal::BadAmount.unless(Unit::ALL.into_iter().all(is_possible))
    }

    /// How many ships a seat may have in one system, fighters apart.
    pub fn fleet_limit(&self, seat: Seat) -> u8 {
        self.held(seat, Counter::Fleet) + if self.has_card(seat, "Armada") { 2 } else { 0 }
    }
}
