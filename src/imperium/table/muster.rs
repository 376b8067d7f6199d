//! What a player of the game brings to a battle.

use super::Table;
use super::agenda::Choice;
use crate::imperium::Unit;
use crate::imperium::battle::{Ability, Fleet, Kind, Squad};
use crate::imperium::factions::Technology;
use crate::journal::Seat;

impl Table {
    /// Gives a fleet that seat's faction, unit upgrades and technologies, and the laws in play.
    pub fn equip(&self, seat: Seat, fleet: &mut Fleet) {
        let holdings = &self.holdings[seat.index()];
        fleet.set_faction(self.faction(seat));
        fleet.has.clear();
        for unit in Unit::ALL {
            let upgrades = |name: &String| {
                Technology::named(name).is_some_and(|card| card.is_upgrade_of(unit))
            };
            let upgraded = fleet.can_upgrade(unit) && holdings.technologies.iter().any(upgrades);
            fleet.set(unit, Squad { upgraded, ..fleet.squad(unit) });
        }
        let is_held = |ability: &&Ability| match ability.kind {
            Kind::Technology => holdings.technologies.contains(&ability.name),
            Kind::Relic => holdings.relics.iter().any(|relic| ability.name.starts_with(relic)),
            Kind::Law => self.laws.iter().any(|law| {
                ability.name.starts_with(&law.name)
                    && !matches!(law.outcome, Choice::Player(other) if other != seat)
            }),
            _ => false,
        };
        for ability in Ability::all().iter().filter(|ability| !ability.situational).filter(is_held)
        {
            fleet.set_copies(ability, 1);
        }
    }
}
