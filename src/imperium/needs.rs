//! What an objective or a commander needs, and how near a player is to it.

use super::Table;
use super::catalog::{Back, Planet, Tile, Trait, catalog};
use super::table::holdings::Counter;
use super::table::planets::ListedPlanet;
use crate::journal::Seat;
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Need {
    /// Something to spend. The `tokens` come from the tactic and strategy pools.
    Spend { resources: u8, influence: u8, goods: u8, tokens: u8 },
    /// At least that much of something that the table may track.
    Counted(Measure, u8),
    /// Something on the board, by the key of its words, with its number.
    Told(String, u8),
}

impl Default for Need {
    fn default() -> Need {
        Need::Told(String::new(), 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Measure {
    PlanetsWith(Trait),
    PlanetsOfOneTrait,
    /// Planets outside the home systems.
    OutlyingPlanets,
    SpecialtyPlanets,
    LegendaryPlanets,
    AttachedPlanets,
    RivalHomePlanets,
    /// Planets in a system where a rival has one too.
    SharedSystems,
    /// The rivals in or beside whose home it has a planet, a different one for each.
    RivalHomesReached,
    Resources,
    Influence,
    Technologies,
    FactionTechnologies,
    Upgrades,
    TechnologiesOfOneColour,
    /// The colours of which it has two technologies.
    ColourPairs,
    TradeGoods,
    Secrets,
    Laws,
}

impl Table {
    /// How much a seat has, and how much it takes. `None` unless the table tracks what decides it.
    pub fn progress(&self, seat: Seat, need: &Need) -> Option<(usize, usize)> {
        let Need::Counted(measure, wanted) = *need else { return None };
        let held = &self.holdings[seat.index()];
        let had = match measure {
            Measure::Laws => self.laws.len(),
            Measure::Secrets => self.scored_secrets(seat).len(),
            Measure::TradeGoods => held.counts.then(|| held.count(Counter::TradeGoods))?.into(),
            _ => self.of_technologies(seat, measure).or_else(|| self.of_planets(seat, measure))?,
        };
        Some((had, wanted.into()))
    }

    fn of_technologies(&self, seat: Seat, measure: Measure) -> Option<usize> {
        let owned = self.tracks_technologies().then(|| self.technologies_of(seat))?;
        let by_colour = self.technologies_by_colour(seat);
        let faction = &self.players[seat.index()].faction;
        match measure {
            Measure::Technologies => Some(owned.len()),
            // A technology that is only copied from a rival does not count.
            Measure::FactionTechnologies => {
                let of_factions = owned.iter().filter(|card| card.faction.is_some());
                Some(of_factions.filter(|card| card.faction == *faction).count())
            }
            Measure::Upgrades => Some(owned.iter().filter(|card| card.upgrades.is_some()).count()),
            Measure::TechnologiesOfOneColour => by_colour.into_iter().max(),
            Measure::ColourPairs => Some(by_colour.into_iter().filter(|&count| count >= 2).count()),
            _ => None,
        }
    }

    fn of_planets(&self, seat: Seat, measure: Measure) -> Option<usize> {
        let planets = self.tracks_planets().then(|| self.planets_of(seat))?;
        let count = |counts: &dyn Fn(&Tile, &Planet, &ListedPlanet) -> bool| {
            let counts = |(card, listed): &&(&Planet, &ListedPlanet)| {
                catalog().planet(&card.name).is_some_and(|(tile, _)| counts(tile, card, listed))
            };
            planets.iter().filter(counts).count()
        };
        let with = |kind: Trait| count(&|_, card, listed| listed.has_trait(card, kind));
        let is_rivals =
            |card: &Planet| self.owner_of(&card.name).is_some_and(|owner| owner != seat);
        let home = self.home_of(seat).map(|tile| tile.number);
        Some(match measure {
            Measure::PlanetsWith(kind) => with(kind),
            Measure::PlanetsOfOneTrait => Trait::ALL.map(with).into_iter().max()?,
            Measure::OutlyingPlanets => count(&|tile, _, _| tile.back != Back::Green),
            Measure::SpecialtyPlanets => count(&|_, card, listed| listed.specialty(card).is_some()),
            Measure::LegendaryPlanets => count(&|_, card, listed| {
                card.legendary || listed.cards().any(|attachment| attachment.legendary)
            }),
            Measure::AttachedPlanets => {
                count(&|_, _, listed| listed.attached != [0; 2] || !listed.attachments.is_empty())
            }
            Measure::RivalHomePlanets => {
                count(&|tile, _, _| tile.back == Back::Green && Some(tile.number) != home)
            }
            Measure::SharedSystems => count(&|tile, _, _| {
                tile.number != Tile::TOKENS && tile.planets.iter().any(is_rivals)
            }),
            Measure::RivalHomesReached => self.rival_homes_reached(seat)?,
            Measure::Resources => self.planet_totals(seat).resources as usize,
            Measure::Influence => self.planet_totals(seat).influence as usize,
            _ => return None,
        })
    }

    /// Counts no further than two, which is all that any card asks for. It needs the game's galaxy.
    fn rival_homes_reached(&self, seat: Seat) -> Option<usize> {
        let galaxy =
            self.galaxy.as_ref().filter(|galaxy| galaxy.homes().len() == self.players.len())?;
        let mut reached: Vec<BTreeSet<&String>> = Vec::new();
        for (rival, slot) in self.seats().zip(galaxy.homes()).filter(|(rival, _)| *rival != seat) {
            let home = self.home_of(rival);
            let position = home.and_then(|tile| galaxy.position_of(tile.number)).unwrap_or(slot);
            let adjacent = galaxy.adjacent(position, self.nexus_active);
            let beside = adjacent.into_iter().filter_map(|position| galaxy.spot(position).tile());
            let planets = beside.chain(home).flat_map(|tile| &tile.planets).map(|card| &card.name);
            reached.push(planets.filter(|name| self.owner_of(name) == Some(seat)).collect());
        }
        reached.retain(|planets| !planets.is_empty());
        let planets: BTreeSet<_> = reached.iter().flatten().collect();
        Some(reached.len().min(planets.len()).min(2))
    }
}
