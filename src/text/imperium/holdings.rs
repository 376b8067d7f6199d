//! Planets, pools and the rest of what players keep track of, in words.

use super::name;
use crate::imperium::catalog::{Planet, catalog};
use crate::imperium::table::holdings::{Change, Counter, Standing};
use crate::imperium::table::planets::{ListedPlanet, PlanetValues};
use crate::imperium::{Table, Unit};
use crate::journal::Seat;
use crate::text::{Words, t};

/// "Lodor 3/1".
pub fn planet(card: &Planet, listed: &ListedPlanet) -> String {
    let PlanetValues { resources, influence } = listed.values(card);
    format!("{} {resources}/{influence}", card.name)
}

/// A planet's name and values, with its owner if it has one.
pub fn planet_on_offer(table: &Table, card: &Planet) -> String {
    let listed = table.planets.get(&card.name).cloned().unwrap_or_default();
    planet(card, &listed) + &whose(table, listed.owner)
}

/// " (Ana)", or nothing for what is nobody's.
fn whose(table: &Table, owner: Option<Seat>) -> String {
    owner.map(|seat| format!(" ({})", name(table, seat))).unwrap_or_default()
}

pub fn planet_totals(table: &Table, seat: Seat) -> String {
    let totals = table.planet_totals(seat);
    t!(
        "ti-planet-totals",
        resources = totals.ready_resources,
        allResources = totals.resources,
        influence = totals.ready_influence,
        allInfluence = totals.influence
    )
}

fn exploration(table: &Table, card: &Planet) -> Option<String> {
    let kind = card.kind.filter(|_| table.prophecy && table.round() > 0)?;
    Some(t!("ti-explore", planet = card.name.as_str(), kind = kind.words()))
}

/// What to tell a player who is about to take that planet.
pub fn on_taking(table: &Table, planet: &str) -> Option<String> {
    match table.owner_of(planet) {
        Some(owner) => Some(t!("ti-taken-from", planet = planet, name = name(table, owner))),
        None => exploration(table, catalog().planet(planet)?.1),
    }
}

/// The planets that a seat has just taken from nobody, each with the deck to draw from.
pub fn explorations(table: &Table, seat: Seat) -> Vec<(&'static str, String)> {
    let is_new = |listed: &ListedPlanet| listed.explored_by_gain && listed.attachments.is_empty();
    let found = table.planets_of(seat).into_iter().filter(|(_, listed)| is_new(listed));
    found.filter_map(|(card, _)| Some((card.name.as_str(), exploration(table, card)?))).collect()
}

impl Counter {
    /// The short name of a pool of command tokens.
    pub fn pool(self) -> String {
        t!("ti-pool", pool = Counter::POOLS.iter().position(|&pool| pool == self).unwrap_or(0))
    }
}

pub fn pools(table: &Table, seat: Seat) -> String {
    let held = &table.holdings[seat.index()];
    Counter::POOLS.map(|pool| format!("{} {}", pool.pool(), held.count(pool))).join(" · ")
}

/// A seat's tokens and goods on one line. It is empty unless they are counted.
pub fn stock(table: &Table, seat: Seat) -> String {
    if !table.counts(seat) {
        return String::new();
    }
    let tokens = Counter::POOLS.map(|pool| table.held(seat, pool).to_string()).join("/");
    t!(
        "ti-stock",
        tokens = tokens,
        goods = table.held(seat, Counter::TradeGoods),
        commodities = table.held(seat, Counter::Commodities)
    )
}

pub fn fleet_limit(table: &Table, seat: Seat) -> String {
    let held = &table.holdings[seat.index()];
    if !held.counts {
        return t!("ti-fleet-limit");
    }
    let limit = t!("ti-fleet-limit-of", count = table.fleet_limit(seat));
    format!("{}. {limit}", pools(table, seat))
}

pub fn captive(table: &Table, (unit, from): (Unit, Option<Seat>)) -> String {
    unit.words() + &whose(table, from)
}

/// Words a change for the log. It never names a secret objective that is not scored.
pub(super) fn change(table: &Table, change: &Change) -> String {
    let state =
        |exhausted: bool| (if exhausted { Standing::Exhausted } else { Standing::Ready }).words();
    match change {
        Change::Count(counter, count) => format!("{} {count}", counter.words()),
        Change::Gain(name) | Change::GainRelic(name) | Change::Learn(name) => format!("+ {name}"),
        Change::Lose(name) | Change::Unlearn(name) => format!("− {name}"),
        Change::Purge(name) | Change::PurgeRelic(name) => {
            format!("{name} ({})", Standing::Purged.words())
        }
        Change::Exhaust(name, exhausted) | Change::ExhaustAbility(name, exhausted) => {
            format!("{name} ({})", state(*exhausted))
        }
        Change::Attach(name, [resources, influence]) => format!("{name} +{resources}/+{influence}"),
        Change::Attachment(planet, name, on) => {
            format!("{planet} {} {name}", if *on { '+' } else { '−' })
        }
        Change::Leader(leader, standing) => format!("{} ({})", leader.words(), standing.words()),
        Change::Capture(unit, from) => {
            format!("{} ({})", t!("ti-capture"), captive(table, (*unit, *from)))
        }
        Change::Release(_) => t!("ti-captives"),
        Change::PayFee(card) => format!("{} ({})", super::card(*card), t!("ti-paid")),
        Change::DrawSecret(_) => t!("ti-secret-drawn"),
        Change::ReturnSecret(_) => t!("ti-secret-returned"),
    }
}
