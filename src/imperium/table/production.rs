//! What a batch of units costs, how many a dock can make, and which planets pay for it.

use super::Table;
use crate::imperium::Unit;
use crate::imperium::catalog::Planet;
use crate::journal::Seat;

impl Table {
    /// What is paid, and for how many. `None` for a unit that the seat cannot produce.
    pub fn price(&self, seat: Seat, unit: Unit) -> Option<(u32, u32)> {
        Some(match unit {
            Unit::Fighter | Unit::Infantry => (1, 2),
            Unit::Destroyer => (1, 1),
            Unit::Cruiser => (2, 1),
            Unit::Mech if self.prophecy => (2, 1),
            Unit::Carrier => (3, 1),
            Unit::Dreadnought => (4, 1),
            Unit::Flagship => (8, 1),
            Unit::WarSun if self.has_technology(seat, "Prototype War Sun II") => (10, 1),
            Unit::WarSun => (12, 1),
            Unit::Mech | Unit::Pds => return None,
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

    /// The ready planets that pay `cost` with the least waste, and then with the least influence. If
    /// they all fall short, also what is left to pay.
    pub fn payment(&self, seat: Seat, cost: u32) -> (Vec<&'static Planet>, u32) {
        // For each sum of resources, the influence that it costs at least, and the planets that do it.
        let mut ways = std::collections::BTreeMap::from([(0, (0, Vec::new()))]);
        for (card, listed) in
            self.planets_of(seat).into_iter().filter(|(_, listed)| !listed.exhausted)
        {
            let values = listed.values(card);
            let (resources, influence) = (u32::from(values.resources), u32::from(values.influence));
            for (sum, (lost, planets)) in ways.clone().into_iter().filter(|(sum, _)| *sum < cost) {
                if ways.get(&(sum + resources)).is_none_or(|(least, _)| lost + influence < *least) {
                    let planets = [planets, vec![card]].concat();
                    ways.insert(sum + resources, (lost + influence, planets));
                }
            }
        }
        let best = ways.range(cost..).next().or(ways.last_key_value());
        best.map_or((Vec::new(), cost), |(sum, (_, planets))| {
            (planets.clone(), cost.saturating_sub(*sum))
        })
    }
}
