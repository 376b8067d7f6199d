//! Each player's technologies, and what they can research.

use super::TECHNOLOGY;
use super::awards::GALACTIC_THREAT;
use super::holdings::{Change, Counter};
use super::receipts::{Booking, Reason};
use super::{Decision, Fact, Refusal, Rigor, Table};
use crate::imperium::Unit;
use crate::imperium::catalog::Specialty;
use crate::imperium::factions::{Quirk, Technology};
use crate::journal::Seat;

pub const TOKENS_FOR_A_RESEARCH: i8 = 3;

/// What it takes to meet a technology's prerequisites.
#[derive(Default)]
pub struct Route {
    /// The planets that are exhausted for their specialties.
    pub planets: Vec<&'static String>,
    /// The card that lets all prerequisites be skipped.
    pub helper: Option<&'static str>,
    /// The resources that it costs to use the `helper`.
    pub surcharge: u32,
    /// The captured unit that the `helper` gives back, by its place among the seat's captives.
    captive: Option<usize>,
}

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
    fn planets_for(&self, seat: Seat, card: &Technology) -> Result<Vec<&'static String>, [u8; 4]> {
        let owned = self.technologies_by_colour(seat);
        let mut planets = self.planets_of(seat);
        planets.sort_by_key(|(planet, listed)| {
            let values = listed.values(planet);
            u16::from(values.resources) + u16::from(values.influence)
        });
        let exhausts = !self.has_card(seat, "Psychoarchaeology");
        let mut used = Vec::new();
        let mut lacking = [0; 4];
        for colour in Specialty::ALL {
            let attachments = planets.iter().flat_map(|(_, listed)| listed.cards());
            let teams = attachments.filter(|attachment| attachment.skips == Some(colour));
            let met = owned[colour as usize] + teams.count();
            let short = usize::from(card.needs[colour as usize]).saturating_sub(met);
            let ready = planets.iter().filter(|(planet, listed)| {
                !(exhausts && listed.exhausted) && listed.specialty(planet) == Some(colour)
            });
            let found: Vec<&String> = ready.take(short).map(|(planet, _)| &planet.name).collect();
            lacking[colour as usize] = (short - found.len()) as u8;
            used.extend(found.into_iter().filter(|_| exhausts));
        }
        if card.upgrades.is_none() && self.has_quirk(seat, Quirk::SkipsPrerequisite) {
            match lacking.iter_mut().find(|count| **count > 0) {
                Some(count) => *count -= 1,
                None => _ = used.pop(),
            }
        }
        let may_skip_one =
            card.upgrades.is_some() && self.has_card(seat, "AI Development Algorithm");
        if lacking.iter().sum::<u8>() <= may_skip_one.into() { Ok(used) } else { Err(lacking) }
    }

    /// How a seat meets a technology's prerequisites. The error has how many of each colour are lacking.
    pub fn route_to(&self, seat: Seat, card: &Technology) -> Result<Route, [u8; 4]> {
        let is_published = card.is_upgrade_of(Unit::WarSun)
            && self.is_law("Publicize Weapon Schematics")
            && self
                .seats()
                .flat_map(|seat| self.technologies_of(seat))
                .any(|owned| owned.upgrades == card.upgrades);
        if is_published {
            return Ok(Route::default());
        }
        let lacking = match self.planets_for(seat, card) {
            Ok(planets) => return Ok(Route { planets, ..Route::default() }),
            Err(lacking) => lacking,
        };
        let captives = &self.holdings[seat.index()].captives;
        let captive = captives.iter().position(|&(unit, _)| card.is_upgrade_of(unit));
        if captive.is_some() && self.has_card(seat, "Riftmeld") {
            return Ok(Route { captive, helper: Some("Riftmeld"), ..Route::default() });
        }
        if self.has_card(seat, "Inheritance Systems") {
            return Ok(Route {
                surcharge: 2,
                helper: Some("Inheritance Systems"),
                ..Route::default()
            });
        }
        Err(lacking)
    }

    /// The resources for a seat's next research. During the turns only the Technology card gives one;
    /// at other times it comes from an agenda, and is free.
    pub fn research_fee(&self, seat: Seat) -> Result<u32, Refusal> {
        if !self.is_time_for_cards() {
            return Ok(0);
        }
        let played = self.takes_part(Rigor::Rules, seat, TECHNOLOGY)?;
        let has_primary = played.is_some_and(|played| played.seat == seat)
            || self.has_quirk(seat, Quirk::ResearchesFreely);
        let fees: &[u32] = if has_primary { &[0, 6] } else { &[4] };
        let fee = fees
            .get(self.receipts_for(seat, &Reason::Research).len())
            .ok_or(Refusal::NoResearchLeft)?;
        Ok(if self.has_card(seat, "Minister of Sciences") { 0 } else { *fee })
    }

    /// What a right Galactic Threat lets a seat take from those who voted that way. A faction's
    /// technology is copied with an assimilator.
    pub fn technologies_to_copy(&self, seat: Seat) -> Vec<&'static Technology> {
        let threat = self
            .right_predictions()
            .find(|played| played.seat == seat && played.rider == GALACTIC_THREAT);
        let Some((threat, vote)) = threat.zip(self.vote.as_ref()) else { return Vec::new() };
        let voters = vote.voters_for(&threat.choice);
        let mut cards = self.unowned_technologies(seat);
        // Where technologies are not listed, a voter may have any.
        cards.retain(|card| {
            voters
                .iter()
                .any(|&voter| !self.tracks_technologies() || self.has_technology(voter, &card.name))
        });
        cards
    }

    pub(super) fn copy_technology(&self, seat: Seat, name: String) -> Decision {
        Refusal::DoneAlready.unless(self.receipts_for(seat, &Reason::Threat).is_empty())?;
        Refusal::NotInThisGame(name.clone())
            .unless(self.technologies_to_copy(seat).iter().any(|card| card.name == name))?;
        let mut booking = self.book();
        booking.learn(seat, &name);
        booking.close(seat, Reason::Threat);
        Ok(booking.facts)
    }
}

impl Booking {
    /// Gains a technology, or without one the tokens that take its place. The fee is paid apart.
    pub fn research(
        &mut self,
        rigor: Rigor,
        seat: Seat,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        if rigor == Rigor::Rules {
            self.research_fee(seat)?;
        }
        let cannot_research = self.has_quirk(seat, Quirk::CannotResearch);
        let Some(name) = name else {
            Refusal::Unknown.unless(cannot_research)?;
            self.add(seat, Counter::Tactic, self.tokens_to_gain(seat, TOKENS_FOR_A_RESEARCH));
            return Ok(());
        };
        let card = self.technology_deck(seat).into_iter().find(|card| card.name == name);
        let route = self.route_to(seat, card.ok_or_else(|| Refusal::NotInThisGame(name.clone()))?);
        rigor.demands(!cannot_research, Refusal::CannotResearch)?;
        if let Err(lacking) = route {
            rigor.demands(false, Refusal::Prerequisites(lacking))?;
        }
        let route = route.unwrap_or_default();
        self.learn(seat, &name);
        for planet in route.planets {
            self.turn_over(seat, planet, true);
        }
        if let Some(place) = route.captive {
            self.noted.released = Some(self.holdings[seat.index()].captives[place]);
            self.push(Fact::Tracked(seat, Change::Release(place as u8)));
        }
        Ok(())
    }
}
