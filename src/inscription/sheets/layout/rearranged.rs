//! The house box's side A: its own sheets, with their parts moved about by a game's seed.
//!
//! A thing changes places only with others that are about as hard to reach, which keeps the balance.
//! Challenge codes rest on the result, so neither the steps here nor their order may change.

use super::Draft;
use super::codes::{ANOMALY, BREACH, GAP, NODE, START};
use super::draft::{Dock, Plan, Planet, Spoils, System};
use crate::inscription::chance::{Chance, Stream};
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::Asset;
use std::collections::BTreeMap;

/// In millimetres: the width of the bands within which small and large systems trade their assets.
const SMALL_BAND: f32 = 65.0;
const LARGE_BAND: f32 = 170.0;
/// The star map is mirrored about this line.
const MAP_MIDDLE: f32 = 99.0;

/// A grid's codes, row by row.
type Codes = Vec<Vec<String>>;

impl Draft {
    /// The edition that a rearranged sheet has.
    pub const REARRANGED: Edition = Edition::A(1);

    pub fn rearranged(&self, seed: u64) -> Draft {
        let chance = &mut Chance::new(seed, Stream::Layout(self.plan.sheet()));
        let mut draft = Draft { edition: Draft::REARRANGED, ..self.clone() };
        match &mut draft.plan {
            Plan::Navigation { systems, .. } => navigation(systems, chance),
            Plan::Expansion { planets, docks, .. } => expansion(planets, docks, chance),
            Plan::Industry { rows, .. } => edit_codes(rows, |rows| industry(rows, chance)),
            Plan::Warfare { rows, sections, left_columns, wars, .. } => {
                edit_codes(rows, |rows| {
                    war_grid(rows, *sections, usize::from(*left_columns), chance)
                });
                spoils(wars, chance);
            }
        }
        draft
    }
}

/// Shuffles the things that have the same key among themselves.
fn shuffle_alike<'a, K: Ord, T: Clone + 'a>(
    things: impl IntoIterator<Item = (K, &'a mut T)>,
    chance: &mut Chance,
) {
    let mut groups: BTreeMap<K, Vec<&mut T>> = BTreeMap::new();
    for (key, thing) in things {
        groups.entry(key).or_default().push(thing);
    }
    for places in groups.into_values() {
        let shuffled = chance.shuffled(places.iter().map(|place| T::clone(place)));
        for (place, thing) in places.into_iter().zip(shuffled) {
            *place = thing;
        }
    }
}

fn split(row: &str) -> Vec<String> {
    row.split_whitespace().map(String::from).collect()
}

fn edit_codes(rows: &mut Vec<String>, edit: impl FnOnce(&mut Codes)) {
    let mut codes: Codes = rows.iter().map(|row| split(row)).collect();
    edit(&mut codes);
    *rows = codes.iter().map(|row| row.join(" ")).collect();
}

fn navigation(systems: &mut [System], chance: &mut Chance) {
    if chance.below(2) == 0 {
        for system in systems.iter_mut() {
            for at in system.wormhole.iter_mut().chain([&mut system.at]) {
                at[1] = 2.0 * MAP_MIDDLE - at[1];
            }
        }
    }
    let movable =
        systems.iter_mut().filter(|system| !system.home && system.asset != Some(Asset::Mecatol));
    let assets = movable.map(|system| {
        let band = system.at[0] / if system.large { LARGE_BAND } else { SMALL_BAND };
        ((system.explored, system.large, band as u8), &mut system.asset)
    });
    shuffle_alike(assets, chance);
}

fn expansion(planets: &mut [Planet], docks: &mut [Dock], chance: &mut Chance) {
    shuffle_alike(planets.iter_mut().map(|planet| ((), &mut planet.grid)), chance);
    shuffle_alike(docks.iter_mut().map(|dock| ((), &mut dock.asset)), chance);
    // The rewards of each planet's rows and then of its columns, with how many icons each takes.
    let mut rewards: Vec<Vec<(usize, String)>> = Vec::new();
    for planet in planets.iter_mut() {
        let mut costs = Vec::new();
        edit_codes(&mut planet.icons, |icons| {
            let is_icon = |code: &&String| *code != GAP;
            costs.extend(icons.iter().map(|row| row.iter().filter(is_icon).count()));
            costs.extend(
                (0..icons[0].len())
                    .map(|column| icons.iter().map(|row| &row[column]).filter(is_icon).count()),
            );
            shuffle_alike(
                icons.iter_mut().flatten().filter(|code| *code != GAP).map(|code| ((), code)),
                chance,
            );
        });
        rewards.push(
            costs.into_iter().zip([split(&planet.rows), split(&planet.columns)].concat()).collect(),
        );
    }
    let printed = rewards.iter_mut().flatten().filter(|(_, code)| code != GAP);
    shuffle_alike(printed.map(|(cost, code)| (*cost, code)), chance);
    for (planet, rewards) in planets.iter_mut().zip(rewards) {
        let codes = Vec::from_iter(rewards.into_iter().map(|(_, code)| code));
        let (rows, columns) = codes.split_at(planet.icons.len());
        planet.rows = rows.join(" ");
        planet.columns = columns.join(" ");
    }
}

/// The spaces trade their assets within rings round the start. The dotted Xs trade their tags.
fn industry(rows: &mut Codes, chance: &mut Chance) {
    // With an odd number of rows, each keeps its indent when they are turned upside down.
    if chance.below(2) == 0 && rows.len() % 2 == 1 {
        rows.reverse();
    }
    let mut spaces = Vec::new();
    for (row, codes) in rows.iter_mut().enumerate() {
        for (column, code) in codes.iter_mut().enumerate() {
            spaces.push((row, 2 * column + row % 2, code));
        }
    }
    let Some(&(start_row, start_across, _)) = spaces.iter().find(|(.., code)| *code == START)
    else {
        return;
    };
    spaces.retain(|(.., code)| *code != GAP && *code != START);
    let by_ring = spaces.into_iter().map(|(row, half_steps, code)| {
        let rows_away = row.abs_diff(start_row);
        let steps = rows_away + half_steps.abs_diff(start_across).saturating_sub(rows_away) / 2;
        (Some(steps).filter(|_| !code.starts_with(BREACH)), code)
    });
    shuffle_alike(by_ring, chance);
}

/// Each half of a row keeps its number of anomalies and assets, and each war keeps its assets.
fn war_grid(rows: &mut Codes, sections: [u8; 4], left_columns: usize, chance: &mut Chance) {
    for row in rows.iter_mut() {
        shuffle_alike(
            row.iter_mut().enumerate().map(|(column, code)| (column < left_columns, code)),
            chance,
        );
    }
    let wars = (0..).zip(sections).flat_map(|(war, count)| std::iter::repeat_n(war, count.into()));
    let nodes = rows
        .iter_mut()
        .rev()
        .zip(wars)
        .flat_map(|(row, war)| row.iter_mut().map(move |code| (war, code)));
    shuffle_alike(nodes.filter(|(_, code)| ![NODE, ANOMALY, GAP].contains(&code.as_str())), chance);
}

fn spoils(wars: &mut [Spoils; 4], chance: &mut Chance) {
    for war in wars {
        shuffle_alike(war.rewards.iter_mut().map(|reward| ((), reward)), chance);
    }
}
