//! The cardboard in front of the players: their planets, tokens and goods, kept apart from the app.

use crate::imperium::catalog::catalog;
use crate::imperium::factions::Faction;
use crate::imperium::table::holdings::Counter;
use crate::imperium::{Setup, Table};
use crate::journal::Seat;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub tactic: u8,
    pub fleet: u8,
    pub strategy: u8,
    pub goods: u8,
    pub commodities: u8,
    /// Each planet, with whether it is exhausted.
    pub planets: BTreeMap<String, bool>,
    pub technologies: BTreeSet<String>,
}

/// A planet's resources and influence.
pub fn values(planet: &str) -> [u8; 2] {
    let (_, card) = catalog().planet(planet).unwrap();
    [card.resources, card.influence]
}

pub fn faction(setup: &Setup, seat: Seat) -> &'static Faction {
    Faction::named(setup.players[seat.index()].faction.as_ref().unwrap()).unwrap()
}

impl Area {
    pub fn at_the_start(faction: &Faction) -> Area {
        let planets =
            faction.homes()[0].planets.iter().map(|card| (card.name.clone(), false)).collect();
        Area {
            tactic: 3,
            fleet: 3,
            strategy: 2,
            goods: 0,
            commodities: 0,
            planets,
            technologies: faction.technologies.iter().cloned().collect(),
        }
    }

    pub fn in_the_app(table: &Table, seat: Seat) -> Area {
        let [tactic, fleet, strategy, goods, commodities] =
            Counter::BASE_GAME.map(|counter| table.held(seat, counter));
        let planets = table
            .planets_of(seat)
            .into_iter()
            .map(|(card, listed)| (card.name.clone(), listed.exhausted))
            .collect();
        Area {
            tactic,
            fleet,
            strategy,
            goods,
            commodities,
            planets,
            technologies: table.holdings[seat.index()].technologies.iter().cloned().collect(),
        }
    }

    /// The ready planets that give resources, for 0, or influence, for 1.
    pub fn ready(&self, kind: usize) -> Vec<String> {
        self.planets
            .iter()
            .filter(|(name, exhausted)| !**exhausted && values(name)[kind] > 0)
            .map(|(name, _)| name.clone())
            .collect()
    }

    pub fn can_pay(&self, kind: usize, cost: u8) -> bool {
        self.ready(kind).iter().map(|name| values(name)[kind]).sum::<u8>() + self.goods >= cost
    }

    pub fn tokens_in_reserve(&self) -> u8 {
        16 - self.tactic - self.fleet - self.strategy
    }

    pub fn gain_tokens(&mut self, count: u8) {
        self.tactic += count.min(self.tokens_in_reserve());
    }

    pub fn ready_all(&mut self) {
        for exhausted in self.planets.values_mut() {
            *exhausted = false;
        }
    }
}
