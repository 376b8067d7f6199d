//! The planets that players have listed, with their attachments.

use super::holdings::{Change, Counter};
use super::points::Source;
use super::receipts::{Booking, Reason};
use super::{Decision, Fact, Imperium, MECATOL_REX, Phase, Refusal, Rigor, Table};
use crate::imperium::catalog::{Attachment, Back, Payee, Planet, Specialty, Tile, Trait, catalog};
use crate::journal::Seat;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedPlanet {
    pub owner: Option<Seat>,
    pub exhausted: bool,
    pub ability_exhausted: bool,
    /// The resources and influence that were added by hand.
    pub attached: [u8; 2],
    pub attachments: Vec<String>,
    pub purged: bool,
    /// It has just been taken from nobody, so with the expansion its trait's deck is drawn from.
    pub explored_by_gain: bool,
}

/// What one planet gives when it is exhausted.
#[derive(Clone, Copy)]
pub struct PlanetValues {
    pub resources: u8,
    pub influence: u8,
}

/// What a seat's planets add up to: those that are ready, and all of them.
#[derive(Default)]
pub struct PlanetTotals {
    pub ready_resources: u32,
    pub resources: u32,
    pub ready_influence: u32,
    pub influence: u32,
}

impl ListedPlanet {
    pub fn cards(&self) -> impl Iterator<Item = &'static Attachment> {
        let card = |name: &String| catalog().attachments.iter().find(|card| card.name == *name);
        self.attachments.iter().filter_map(card)
    }

    /// The printed values, with all that is attached to the planet.
    pub fn values(&self, card: &Planet) -> PlanetValues {
        let specialties = card.specialty.iter().count()
            + self.cards().filter_map(|attachment| attachment.specialty).count();
        // Each specialty beyond the first gives 1 resource and 1 influence instead.
        let spare = specialties.saturating_sub(1) as u8;
        let mut values = PlanetValues { resources: card.resources, influence: card.influence };
        let added = self.cards().map(|attachment| attachment.adds);
        for [resources, influence] in added.chain([self.attached, [spare; 2]]) {
            values.resources = values.resources.saturating_add(resources);
            values.influence = values.influence.saturating_add(influence);
        }
        values
    }

    pub fn specialty(&self, card: &Planet) -> Option<Specialty> {
        card.specialty.or_else(|| self.cards().find_map(|attachment| attachment.specialty))
    }

    pub fn has_trait(&self, card: &Planet, kind: Trait) -> bool {
        card.kind == Some(kind) || self.cards().any(|attachment| attachment.all_traits)
    }
}

impl Table {
    pub fn owner_of(&self, planet: &str) -> Option<Seat> {
        self.planets.get(planet)?.owner
    }

    /// A planet that nobody has listed counts as ready.
    pub fn is_exhausted(&self, planet: &str) -> bool {
        self.planets.get(planet).is_some_and(|listed| listed.exhausted)
    }

    /// Whether a seat has listed a planet itself.
    pub fn lists_planets(&self, seat: Seat) -> bool {
        self.holdings[seat.index()].has_lost_a_listed_planet
            || self
                .planets
                .iter()
                .any(|(name, listed)| listed.owner == Some(seat) && is_listed_by_hand(name))
    }

    pub fn tracks_planets(&self) -> bool {
        self.seats().any(|seat| self.lists_planets(seat))
    }

    /// The planets that a player can gain. Once the game has a complete galaxy, those are only the
    /// planets on its tiles, the homes, Mallice, the tokens, and any that have been listed.
    pub fn planets_in_play(&self) -> Vec<(&'static Tile, &'static Planet)> {
        let galaxy = self.galaxy.as_ref().filter(|galaxy| galaxy.is_complete());
        let is_there = |tile: &Tile| {
            tile.back == Back::Green
                || [Tile::NEXUS, Tile::TOKENS].contains(&tile.number)
                || galaxy.is_none_or(|galaxy| galaxy.position_of(tile.number).is_some())
        };
        let is_in_play = |(tile, card): &(&Tile, &Planet)| {
            let listed = self.planets.get(&card.name);
            listed.map_or(is_there(tile) && self.admits(&card.faction), |listed| !listed.purged)
        };
        catalog().planets(self.prophecy).filter(is_in_play).collect()
    }

    /// The planets in play, sorted by name.
    pub fn planets_on_offer(&self) -> Vec<&'static Planet> {
        let mut planets = Vec::from_iter(self.planets_in_play().into_iter().map(|(_, card)| card));
        planets.sort_by_key(|card| &card.name);
        planets
    }

    pub fn planets_of(&self, seat: Seat) -> Vec<(&'static Planet, &ListedPlanet)> {
        let own = self.planets.iter().filter(|(_, listed)| listed.owner == Some(seat));
        own.filter_map(|(name, listed)| Some((catalog().planet(name)?.1, listed))).collect()
    }

    /// Adds up a seat's planets.
    pub fn planet_totals(&self, seat: Seat) -> PlanetTotals {
        let mut totals = PlanetTotals::default();
        for (card, listed) in self.planets_of(seat) {
            let values = listed.values(card);
            totals.resources += u32::from(values.resources);
            totals.influence += u32::from(values.influence);
            if !listed.exhausted {
                totals.ready_resources += u32::from(values.resources);
                totals.ready_influence += u32::from(values.influence);
            }
        }
        totals
    }

    /// The attachments that fit a planet, and are on no other.
    pub fn attachments_for(&self, planet: &str) -> Vec<&'static Attachment> {
        let Some(((tile, card), listed)) = catalog().planet(planet).zip(self.planets.get(planet))
        else {
            return Vec::new();
        };
        let fits = |attachment: &&Attachment| match (attachment.on, &attachment.only) {
            (Some(kind), _) => listed.has_trait(card, kind),
            (_, Some(only)) => only == planet,
            (None, None) => tile.back != Back::Green,
        };
        let is_free = |attachment: &&Attachment| {
            self.planets.values().all(|other| !other.attachments.contains(&attachment.name))
        };
        let in_game = catalog().attachments.iter().filter(|card| card.prophecy == self.prophecy);
        in_game.filter(fits).filter(is_free).collect()
    }

    /// Gives a seat a planet. A point that is attached to the planet goes with it.
    pub(super) fn hand_planet_to(&self, seat: Seat, name: &str) -> Vec<Fact> {
        let mut facts = vec![Fact::Tracked(seat, Change::Gain(name.into()))];
        let attachments = self.planets.get(name).into_iter().flat_map(|listed| &listed.attachments);
        for law in attachments.filter(|law| catalog().payee(law) == Some(Payee::Controller)) {
            if let Some(from) = self.owner_of(name)
                && let Ok(moved) = self.move_point(from, seat, Source::Card(law.clone()))
            {
                facts.extend(moved);
            }
        }
        facts
    }

    /// Whether taking that planet removes the custodians.
    pub fn is_guarded(&self, planet: &str) -> bool {
        planet == MECATOL_REX && self.phase != Phase::Preparing && !self.custodians_are_gone()
    }
}

impl Booking {
    pub fn take_planet(&mut self, seat: Seat, name: &str) -> Result<(), Refusal> {
        let found = self.planets_in_play().into_iter().find(|(_, card)| card.name == name);
        let (tile, _) = found.ok_or_else(|| Refusal::NotInThisGame(name.into()))?;
        Refusal::Taken(name.into()).unless(self.owner_of(name) != Some(seat))?;
        self.noted.taken = Some((name.into(), self.owner_of(name)));
        self.noted.planets.push((name.into(), self.is_exhausted(name)));
        self.extend(self.hand_planet_to(seat, name));
        if tile.number == Tile::NEXUS && !self.nexus_active {
            self.noted.opened_the_nexus = true;
            self.push(Fact::Nexus(true));
        }
        if self.is_time_for_cards() {
            let rewards = ["Scavenge", "Minister of Exploration"]
                .into_iter()
                .filter(|card| self.has_card(seat, card))
                .count();
            self.add(seat, Counter::TradeGoods, rewards as i8);
        }
        Ok(())
    }
}

impl Imperium {
    pub(super) fn gain_planet(&self, rigor: Rigor, seat: Seat, name: &str) -> Decision {
        if self.table.is_guarded(name) {
            return self.score(rigor, seat, 1, Source::Custodians, None);
        }
        let mut booking = self.table.book();
        booking.take_planet(seat, name)?;
        booking.close(seat, Reason::Planet(name.into()));
        Ok(booking.facts)
    }

    /// A planet that was taken this round goes back to where it was, and its receipt is given back.
    pub(super) fn remove_planet(&self, rigor: Rigor, seat: Seat, name: &str) -> Decision {
        Refusal::NotHeld.unless(self.table.owner_of(name) == Some(seat))?;
        let mut booking = self.table.book();
        if booking.refund_last(seat, |reason| *reason == Reason::Planet(name.into())) {
            return Ok(booking.facts);
        }
        let landings = self.table.receipts_for(seat, &Reason::Point(Source::Custodians));
        if name == MECATOL_REX && landings.iter().any(|changes| changes.taken.is_some()) {
            return self.score(rigor, seat, -1, Source::Custodians, None);
        }
        Ok(vec![Fact::Tracked(seat, Change::Lose(name.into()))])
    }
}

/// Homes and Mecatol Rex are filled in by the app, and say nothing of whether a seat tracks planets.
pub(super) fn is_listed_by_hand(name: &str) -> bool {
    name != MECATOL_REX && catalog().planet(name).is_some_and(|(tile, _)| tile.back != Back::Green)
}
