//! Factions and technologies, in words.

use super::needs;
use crate::imperium::Table;
use crate::imperium::factions::{Faction, Technology};
use crate::journal::Seat;
use crate::text::{Words, list, t};

/// Such as "2 biotic and 1 warfare".
pub fn symbols(counts: [u8; 4]) -> String {
    let some = (0..).zip(counts).filter(|(_, count)| *count > 0);
    list(some.map(|(colour, count)| t!("ti-symbols", colour = colour, count = count)))
}

impl Words for Technology {
    fn words(&self) -> String {
        let kind = t!("ti-technology-kind", colour = self.colour.map_or(4, |colour| colour as u8));
        let kind = if self.needs == [0; 4] {
            kind
        } else {
            t!("ti-technology-needs", kind = kind, needs = symbols(self.needs))
        };
        format!("{} {kind}.", super::effects::technology(&self.name)).trim_start().to_owned()
    }
}

/// Describes a technology, after the planets that researching it exhausts or the card that it takes.
pub fn research(table: &Table, seat: Seat, card: &Technology) -> String {
    let route = table.route_to(seat, card).unwrap_or_default();
    let exhausts = (!route.planets.is_empty())
        .then(|| t!("ti-exhausts", planets = list(route.planets.into_iter().cloned())));
    match exhausts.or(route.helper.map(|card| t!("ti-with-card", card = card))) {
        Some(way) => format!("{way}. {}", card.words()),
        None => card.words(),
    }
}

/// The prerequisites that a seat's technologies meet.
pub fn colours(table: &Table, seat: Seat) -> String {
    symbols(table.technologies_by_colour(seat).map(|count| count as u8))
}

/// A line for each thing that a faction starts with.
pub fn start(table: &Table, seat: Seat, faction: &Faction) -> Vec<String> {
    let units = faction.units.iter().map(|(count, unit)| format!("{count} × {}", unit.words()));
    let mut lines = vec![t!("ti-start-units", units = Vec::from_iter(units).join(", "))];
    let owned = &table.holdings[seat.index()].technologies;
    let known = if faction.chooses > 0 { owned } else { &faction.technologies };
    if !known.is_empty() {
        lines.push(format!("{}: {}", t!("ti-technologies"), known.join(", ")));
    }
    let planets = table.home_of(seat).into_iter().flat_map(|tile| &tile.planets);
    let mut holdings = Vec::from_iter(planets.map(|card| super::planet(card, &Default::default())));
    holdings.push(t!("ti-start-commodities", count = faction.commodities));
    lines.push(holdings.join(" · "));
    lines.extend(commander(table, seat));
    lines
}

/// What unlocks a seat's commander, in a game with the expansion.
pub fn commander(table: &Table, seat: Seat) -> Option<String> {
    let faction = table.faction(seat).filter(|_| table.prophecy)?;
    Some(t!("ti-commander-needs", need = needs::of(table, seat, &faction.commander)))
}
