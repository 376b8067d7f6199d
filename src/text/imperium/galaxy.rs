//! The words for galaxies.

use super::quoted;
use crate::imperium::catalog::{Planet, Tile, Wormhole};
use crate::imperium::galaxy::{Doubt, Fault, Galaxy, Spot, Warning};
use crate::text::{Words, t};

pub fn letter(hole: Wormhole) -> &'static str {
    ["α", "β", "γ", "δ"][hole as usize]
}

fn wormhole(hole: Wormhole) -> String {
    t!("galaxy-wormhole", letter = letter(hole))
}

fn planet(planet: &Planet) -> String {
    let notes = [
        planet.kind.map(|kind| kind.words()),
        planet.specialty.map(|specialty| specialty.words()),
        planet.legendary.then(|| t!("galaxy-legendary")),
    ];
    let values = format!("{} {}/{}", planet.name, planet.resources, planet.influence);
    [values].into_iter().chain(notes.into_iter().flatten()).collect::<Vec<_>>().join(", ")
}

/// A line for each thing on a tile.
pub fn contents(tile: &Tile, nexus_active: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(tile.planets.iter().map(planet));
    lines.extend(tile.open_wormholes(nexus_active).map(wormhole));
    lines.extend(tile.anomaly.map(|anomaly| anomaly.words()));
    if lines.is_empty() { vec![t!("galaxy-empty-space")] } else { lines }
}

/// "26 Lodor".
pub fn tile(tile: &Tile) -> String {
    let names: Vec<&str> = tile.planets.iter().map(|planet| &*planet.name).collect();
    let about = if names.is_empty() { contents(tile, false).join(", ") } else { names.join(", ") };
    format!("{} {about}", tile.number)
}

fn listed<T: ToString>(numbers: impl IntoIterator<Item = T>) -> Option<String> {
    let numbers: Vec<String> = numbers.into_iter().map(|number| number.to_string()).collect();
    (!numbers.is_empty()).then(|| numbers.join(", "))
}

/// All that is amiss on a board: tiles that the box lacks, then clashes.
pub fn warnings(galaxy: &Galaxy) -> Vec<String> {
    let repeated =
        listed(galaxy.repeated_tiles()).map(|tiles| t!("galaxy-warning-repeated", tiles = tiles));
    let later = listed(galaxy.later_tiles()).map(|tiles| t!("galaxy-warning-later", tiles = tiles));
    let clashes = galaxy.warnings().into_iter().map(|warning| clash(galaxy, warning));
    repeated.into_iter().chain(later).chain(clashes).collect()
}

fn clash(galaxy: &Galaxy, warning: Warning) -> String {
    let [one, other] = warning.positions.map(|position| galaxy.spot(position).to_string());
    match warning.wormhole {
        Some(hole) => {
            t!("galaxy-warning-wormholes", one = one, other = other, letter = letter(hole))
        }
        None => t!("galaxy-warning-anomalies", one = one, other = other),
    }
}

impl Words for Spot {
    fn words(&self) -> String {
        match self {
            Spot::Nothing => t!("galaxy-nothing"),
            Spot::Open => t!("galaxy-open"),
            Spot::Home => t!("galaxy-home"),
            Spot::Lane(_) => t!("galaxy-lane", tile = self.to_string()),
            Spot::System(number) => {
                self.tile().map_or_else(|| t!("galaxy-later-tile", number = *number), tile)
            }
        }
    }
}

impl Words for Doubt {
    fn words(&self) -> String {
        match self {
            Doubt::Homes(positions) => t!("galaxy-doubt-homes", count = positions.len()),
            Doubt::Enclosed(position) => t!("galaxy-doubt-enclosed", position = *position),
            Doubt::NoHomes => t!("galaxy-doubt-no-homes"),
            Doubt::Turns => t!("galaxy-doubt-turns"),
        }
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Fault::Empty => t!("galaxy-fault-empty"),
            Fault::Unknown(token) => t!("galaxy-fault-unknown", token = quoted(token)),
            Fault::Repeated(token) => t!("galaxy-fault-repeated", token = quoted(token)),
            Fault::NoSide(token) => t!("galaxy-fault-side", token = quoted(token)),
            Fault::BadTurn(token) => t!("galaxy-fault-turn", token = quoted(token)),
            Fault::TooMany(token) => {
                let max = Galaxy::MAX_POSITIONS - 1;
                t!("galaxy-fault-too-many", token = quoted(token), max = max)
            }
        }
    }
}
