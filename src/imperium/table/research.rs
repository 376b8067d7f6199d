//! Each player's technologies, and what they can research.

use super::holdings::Change;
use super::{Decision, Fact, Refusal, Rigor, Table};
use crate::imperium::catalog::Specialty;
use crate::imperium::factions::{Quirk, Technology};
use crate::journal::Seat;

impl Table {
    pub fn technologies_of(&self, seat: Seat) -> Vec<&'static Technology> {
        let names = &self.holdings[seat.index()].technologies;
        names.iter().filter_map(|name| Technology::named(name)).collect()
    }

    /// How many technologies a seat has of each colour, in the order of `Specialty`.
    pub fn technologies_by_colour(&self, seat: Seat) -> [usize; 4] {
        let owned = self.technologies_of(seat);
        Specialty::ALL.map(|colour| owned.iter().filter(|card| card.colour == Some(colour)).count())
    }

    pub fn has_technology(&self, seat: Seat, name: &str) -> bool {
        self.holdings[seat.index()].technologies.iter().any(|owned| owned == name)
    }

    /// Whether anyone has more technologies than they started with.
    pub fn tracks_technologies(&self) -> bool {
        let at_first = |seat| {
            self.faction(seat)
                .map_or(0, |faction| faction.technologies.len() + usize::from(faction.chooses))
        };
        self.seats().any(|seat| self.holdings[seat.index()].technologies.len() > at_first(seat))
    }

    /// The technologies in this game that a seat lacks, including those of its rivals' factions.
    pub fn unowned_technologies(&self, seat: Seat) -> Vec<&'static Technology> {
        let all = Technology::all(self.prophecy);
        all.filter(|card| self.admits(&card.faction) && !self.has_technology(seat, &card.name))
            .collect()
    }

    /// What is left of a seat's own deck, in which its faction's upgrades take the place of the plain ones.
    pub fn technology_deck(&self, seat: Seat) -> Vec<&'static Technology> {
        let faction = &self.players[seat.index()].faction;
        let is_own = |card: &Technology| card.faction.is_some() && card.faction == *faction;
        let is_replaced = |card: &Technology| {
            card.upgrades.is_some()
                && Technology::all(true).any(|own| is_own(own) && own.upgrades == card.upgrades)
        };
        let mut deck = self.unowned_technologies(seat);
        deck.retain(|card| is_own(card) || (card.faction.is_none() && !is_replaced(card)));
        deck
    }

    /// What a faction that picks its first technologies can still pick.
    pub fn starting_choices(&self, seat: Seat) -> Vec<&'static Technology> {
        let Some(faction) = self.faction(seat) else { return Vec::new() };
        let is_due = self.holdings[seat.index()].technologies.len() < faction.chooses.into()
            && self.round() <= 1;
        let is_a_rivals = |name: &String| {
            let starts_with_it = |other| {
                self.faction(other).is_some_and(|faction| faction.technologies.contains(name))
            };
            self.seats().any(|other| self.has_technology(other, name) || starts_with_it(other))
        };
        let may_pick = |name| {
            if faction.choices.is_empty() {
                is_a_rivals(name)
            } else {
                faction.choices.contains(name)
            }
        };
        let mut deck = self.technology_deck(seat);
        deck.retain(|&card| is_due && may_pick(&card.name));
        deck
    }

    /// The planets whose specialties a seat needs for a technology, the least valuable first. The
    /// error has how many prerequisites of each colour are lacking.
    pub fn planets_for(
        &self,
        seat: Seat,
        card: &Technology,
    ) -> Result<Vec<&'static String>, [u8; 4]> {
        let owned = self.technologies_by_colour(seat);
        let mut planets = self.planets_of(seat);
        planets.sort_by_key(|(planet, listed)| {
            let values = listed.values(planet);
            u16::from(values.resources) + u16::from(values.influence)
        });
        let mut used = Vec::new();
        let mut lacking = [0; 4];
        for colour in Specialty::ALL {
            let attachments = planets.iter().flat_map(|(_, listed)| listed.cards());
            let teams = attachments.filter(|attachment| attachment.skips == Some(colour));
            let met = owned[colour as usize] + teams.count();
            let short = usize::from(card.needs[colour as usize]).saturating_sub(met);
            let ready = planets.iter().filter(|(planet, listed)| {
                !listed.exhausted && listed.specialty(planet) == Some(colour)
            });
            let found: Vec<&String> = ready.take(short).map(|(planet, _)| &planet.name).collect();
            lacking[colour as usize] = (short - found.len()) as u8;
            used.extend(found);
        }
        if card.upgrades.is_none() && self.has_quirk(seat, Quirk::SkipsPrerequisite) {
            match lacking.iter_mut().find(|count| **count > 0) {
                Some(count) => *count -= 1,
                None => _ = used.pop(),
            }
        }
        if lacking == [0; 4] { Ok(used) } else { Err(lacking) }
    }

    pub(super) fn research(&self, rigor: Rigor, seat: Seat, name: String) -> Decision {
        let card = self.technology_deck(seat).into_iter().find(|card| card.name == name);
        let planets =
            self.planets_for(seat, card.ok_or_else(|| Refusal::NotInThisGame(name.clone()))?);
        rigor.demands(!self.has_quirk(seat, Quirk::CannotResearch), Refusal::CannotResearch)?;
        if let Err(lacking) = planets {
            rigor.demands(false, Refusal::Prerequisites(lacking))?;
        }
        let exhausted =
            planets.into_iter().flatten().map(|planet| Change::Exhaust(planet.clone(), true));
        let changes = [Change::Learn(name)].into_iter().chain(exhausted);
        Ok(changes.map(|change| Fact::Tracked(seat, change)).collect())
    }
}
