//! Systems, hyperlanes and wormholes.

use super::builder::{Builder, MAX_CELLS};
use super::draft::System;
use super::{CellId, Kind, Problem, Site};
use crate::inscription::ledger::Asset;
use std::collections::BTreeMap;

const SMALL_RADIUS: f32 = 6.2;
const LARGE_RADIUS: f32 = 8.4;
const EMPTY_RADIUS: f32 = 4.0;

impl Builder {
    pub(super) fn navigation(&mut self, systems: &[System], lanes: &[String]) {
        let mut ids = BTreeMap::new();
        let mut all = Vec::new();
        let mut starts = Vec::new();
        let mut with_wormhole = Vec::new();
        let systems = self.limited(&Site::Sheet, systems, MAX_CELLS);
        for system in systems {
            let site = Site::System(system.id.clone());
            let large = system.large || system.asset == Some(Asset::Mecatol);
            let radius = if large || system.home {
                LARGE_RADIUS
            } else {
                system.asset.map_or(EMPTY_RADIUS, |_| SMALL_RADIUS)
            };
            let next = CellId(self.layout.cells.len() as u16 + 1);
            let kind = Kind::System {
                large,
                home: system.home,
                explored: system.explored || system.home,
                wormhole: system.wormhole.map(|_| next),
            };
            let cell = self.cell(site.clone(), system.at, radius, kind, system.asset);
            if let Some(at) = system.wormhole {
                self.cell(site.clone(), at, EMPTY_RADIUS, Kind::Wormhole { system: cell }, None);
                with_wormhole.push(cell);
            }
            if ids.insert(system.id.as_str(), cell).is_some() {
                self.fault(site, Problem::RepeatedId);
            }
            all.push(cell);
            if system.home {
                starts.push(cell);
            }
        }
        if starts.len() != 1 {
            self.fault(Site::Sheet, Problem::Homes(starts.len()));
        }
        for system in systems.iter().filter(|system| system.asset == Some(Asset::Mecatol)).skip(1) {
            self.fault(Site::System(system.id.clone()), Problem::MisplacedMecatol);
        }
        for (number, lane) in (1..).zip(self.limited(&Site::Sheet, lanes, MAX_CELLS)) {
            let site = Site::Lane(number);
            let names = self.codes(&site, lane);
            for unknown in names.iter().filter(|name| !ids.contains_key(**name)) {
                self.fault(site.clone(), Problem::UnknownSystem((*unknown).to_owned()));
            }
            for (&from, &to) in
                names.windows(2).filter_map(|pair| ids.get(pair[0]).zip(ids.get(pair[1])))
            {
                self.link(from, to);
            }
        }
        // One wormhole within reach leads to all the others.
        let reached = self.reached_from(starts.clone());
        if with_wormhole.iter().any(|system| reached[system.index()]) {
            starts.extend(with_wormhole);
        }
        if !starts.is_empty() {
            self.require_reachable(starts, &all);
        }
    }
}
