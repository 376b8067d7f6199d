//! The war grid, the units, and what wars pay.

use super::builder::{Builder, MAX_SIDE};
use super::codes::{ANOMALY, NODE};
use super::draft::{Grid, Spoils, Unit};
use super::{CellId, Kind, Problem, Reward, Role, Site, UnitType, codes};
use crate::inscription::game_box::{Flaw, Spot, Value};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::Price;
use crate::inscription::{Side, Stage};
use std::iter::repeat_n;

/// The widest and tallest unit.
const MAX_SHAPE: usize = 8;

/// The turns of a shape, then those of its mirror image, each from its own corner and sorted.
fn orientations(shape: &[[i8; 2]]) -> Vec<Vec<[i8; 2]>> {
    let mut found: Vec<Vec<[i8; 2]>> = Vec::new();
    for flip in [1, -1] {
        let mut turned: Vec<[i8; 2]> = shape.iter().map(|&[x, y]| [x * flip, y]).collect();
        for _ in 0..4 {
            let normal = UnitType::normalized(&turned);
            if !found.contains(&normal) {
                found.push(normal);
            }
            turned = turned.iter().map(|&[x, y]| [y, -x]).collect();
        }
    }
    found
}

impl UnitType {
    pub fn normalized(nodes: &[[i8; 2]]) -> Vec<[i8; 2]> {
        let corner = [0, 1].map(|axis| nodes.iter().map(|node| node[axis]).min().unwrap_or(0));
        let mut nodes: Vec<[i8; 2]> =
            nodes.iter().map(|&[x, y]| [x - corner[0], y - corner[1]]).collect();
        nodes.sort();
        nodes
    }
}

impl Builder {
    pub(super) fn war_grid(
        &mut self,
        grid: &Grid,
        rows: &[String],
        sections: [u8; 4],
        left_columns: u8,
        diagonals: bool,
    ) {
        let rows = self.limited(&Site::Sheet, rows, MAX_SIDE);
        self.expect(Site::Wars, sections.into_iter().map(usize::from).sum(), rows.len());
        let section_of = (0..).zip(sections).flat_map(|(nth, count)| repeat_n(nth, count.into()));
        let from_the_foot = (0i8..).zip(rows.iter().enumerate().rev());
        let steps: &[[i8; 2]] =
            if diagonals { &[[-1, 0], [0, -1], [-1, -1], [1, -1]] } else { &[[-1, 0], [0, -1]] };
        for ((height, (row, text)), section) in from_the_foot.zip(section_of) {
            self.layout.nodes.push(Vec::new());
            for (column, code) in (0i8..).zip(self.codes(&Site::Sheet, text)) {
                let site = Site::Grid(row as u8 + 1, column as u8 + 1);
                let printed = self.read(&site, code, |code| match code {
                    NODE | ANOMALY => Some(None),
                    _ => codes::asset(code).map(Some),
                });
                let side = if (column as u8) < left_columns { Side::Left } else { Side::Right };
                let kind = Kind::Node { anomaly: code == ANOMALY, section, side, column, height };
                let at = grid.point(column.into(), row as f32);
                let node =
                    printed.map(|asset| self.cell(site, at, grid.pitch() / 2.0, kind, asset));
                self.layout.nodes[height as usize].push(node);
                for [across, up] in steps {
                    let neighbor = self.layout.node([column + across, height + up]);
                    if let Some((node, neighbor)) = node.zip(neighbor) {
                        self.link(node, neighbor);
                    }
                }
            }
        }
        let cells = &self.layout.cells;
        let has = |(war, side)| cells.iter().any(|cell| cell.is_in((war as u8, side)));
        if !super::war_sides().all(has) {
            self.fault(Site::Wars, Problem::NothingToMark);
        }
    }

    pub(super) fn units(&mut self, units: &[Unit], wars: &[Spoils; 4]) {
        for unit in self.limited(&Site::Sheet, units, MAX_SIDE) {
            self.unit(unit);
        }
        for (stage, war) in Stage::WARS.into_iter().zip(wars) {
            for side in Side::ALL {
                let penalty = war.penalties[side as usize];
                let reward = Value::Asset(war.rewards[side as usize]);
                self.value(&Site::Wars, Spot::WarReward(stage, side), reward);
                if stage != Stage::II {
                    let penalty = Value::Number(penalty.into());
                    self.value(&Site::Wars, Spot::WarPenalty(stage, side), penalty);
                } else if penalty != 1 {
                    self.fault(Site::Wars, Problem::Value(Flaw::OutOfRange { min: 1, max: 1 }));
                }
            }
        }
    }

    fn unit(&mut self, unit: &Unit) {
        let site = Site::Unit(unit.name.clone(), 0);
        let index = self.layout.units.len() as u8;
        self.on_sheet(&site, unit.at);
        if self.layout.unit_named(&unit.name).is_some() {
            self.fault(site.clone(), Problem::RepeatedId);
        }
        let mut shape = Vec::new();
        for (row, text) in (0i8..).zip(self.limited(&site, &unit.shape, MAX_SHAPE)) {
            let letters: Vec<char> =
                text.chars().filter(|letter| !letter.is_whitespace()).take(MAX_SHAPE + 1).collect();
            for (column, letter) in (0i8..).zip(self.limited(&site, &letters, MAX_SHAPE)) {
                let node = |code: &str| (code == "#").then_some([column, -row]);
                if let Some(node) = self.read(&site, &letter.to_string(), node) {
                    shape.push(node);
                }
            }
        }
        let unit_type = UnitType {
            name: unit.name.clone(),
            infantry: unit.copies.is_empty(),
            orientations: orientations(&shape),
        };
        let open = |node: &CellId| {
            matches!(self.layout.cells[node.index()].kind, Kind::Node { anomaly: false, .. })
        };
        if shape.is_empty() {
            self.fault(site.clone(), Problem::Missing);
        } else if !self.layout.placements(&unit_type).any(|nodes| nodes.iter().all(open)) {
            self.fault(site.clone(), Problem::FitsNowhere);
        }
        self.layout.units.push(unit_type);
        self.icon_radius = unit.run(0).radius();
        let lock = unit.lock.map(|specialty| {
            let price = Price::Asset(Asset::Specialty(specialty));
            self.icon(site.clone(), unit.run(0).icon(-1.2), price, Role::UnitLock, None)
        });
        for (copy, (cost, vp)) in self.limited(&site, &unit.copies, MAX_SIDE).iter().enumerate() {
            let site = Site::Unit(unit.name.clone(), copy + 1);
            let run = unit.run(copy);
            let icons = self.cost(&site, run, cost, Role::Unit, lock);
            let prize = run.icon(icons.len() as f32 + 0.15);
            let asset = (*vp != 0).then_some(Asset::Vp(*vp));
            self.project(site, icons, None, (prize, asset), Reward::Unit(index));
        }
    }
}
