//! Turns a draft into cells, and notes every fault on the way.

use super::draft::{Plan, TechnologyCost};
use super::places::{ICON_RADIUS, Run};
use super::{Cell, CellId, Draft, Kind, Layout, Point, Project, Reward, Role, SIZE, codes};
use crate::inscription::game_box::{Edition, Flaw, Key, Spot, Value};
use crate::inscription::ledger::{Asset, Track};
use crate::inscription::sheets::{Mark, Price};
use crate::inscription::{Name, Resource};

pub const MAX_CELLS: usize = 1000;
/// The most rows of a grid, and the most cells in one row.
pub const MAX_SIDE: usize = 32;

/// A place on a sheet, by which faults are found and cells are named. Numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Site {
    Sheet,
    Dice,
    Technologies,
    Technology(u8),
    System(Name),
    Lane(usize),
    Planet(Name),
    /// A row and a column. With column 0 it is that row's asset, and with row 0 that column's.
    OnPlanet(Name, u8, u8),
    Dock(usize),
    Population,
    Grid(u8, u8),
    Legend,
    Chart,
    /// The circles for trade goods or for votes.
    Circles(Asset),
    /// A unit type, and one of its copies or 0.
    Unit(Name, usize),
    Wars,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    TooLarge,
    OffSheet,
    UnknownCode(String),
    RepeatedId,
    UnknownSystem(String),
    Unreachable,
    /// There must be this many of something.
    Count {
        expected: usize,
        found: usize,
    },
    Homes(usize),
    NoStart,
    MisplacedMecatol,
    NothingToMark,
    /// Something that it needs has not been entered.
    Missing,
    FitsNowhere,
    Value(Flaw),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub site: Site,
    pub problem: Problem,
}

pub(super) struct Builder {
    pub layout: Layout,
    faults: Vec<Fault>,
    /// The radius of the icons of the part that is being built.
    pub icon_radius: f32,
}

pub(super) fn build(draft: Draft) -> (Layout, Vec<Fault>) {
    let layout = Layout {
        draft: draft.clone(),
        cells: Vec::new(),
        projects: Vec::new(),
        units: Vec::new(),
        nodes: Vec::new(),
        values: Vec::new(),
    };
    let mut builder = Builder { layout, faults: Vec::new(), icon_radius: ICON_RADIUS };
    if !Edition::ALL.contains(&draft.edition) {
        builder.fault(Site::Sheet, Problem::Value(Flaw::NoSuchPlace));
    }
    for (position, resource) in Resource::ALL.into_iter().enumerate() {
        let at = draft.dice_run().icon(position as f32);
        let price = Price::Asset(Asset::Focus(resource));
        builder.icon(Site::Dice, at, price, Role::Die(resource), None);
    }
    builder.expect(Site::Technologies, 2, draft.technologies.len());
    for (slot, cost) in (0..2).zip(&draft.technologies) {
        builder.technology(slot, cost);
    }
    match &draft.plan {
        Plan::Navigation { systems, lanes } => builder.navigation(systems, lanes),
        Plan::Expansion { planets, docks, population } => {
            builder.expansion(planets, docks, population)
        }
        Plan::Industry { grid, first_row_indented, rows, runs, chart } => {
            builder.industry(grid, *first_row_indented, rows, runs, chart)
        }
        Plan::Warfare { grid, rows, sections, left_columns, diagonals, units, wars } => {
            builder.war_grid(grid, rows, *sections, *left_columns, *diagonals);
            builder.units(units, wars);
        }
    }
    (builder.layout, builder.faults)
}

impl Builder {
    pub fn fault(&mut self, site: Site, problem: Problem) {
        let fault = Fault { site, problem };
        if self.faults.last() != Some(&fault) {
            self.faults.push(fault);
        }
    }

    pub fn expect(&mut self, site: Site, expected: usize, found: usize) {
        if expected != found {
            self.fault(site, Problem::Count { expected, found });
        }
    }

    /// The first `limit` items, with a fault if there are more.
    pub fn limited<'a, T>(&mut self, site: &Site, items: &'a [T], limit: usize) -> &'a [T] {
        if items.len() > limit {
            self.fault(site.clone(), Problem::TooLarge);
        }
        &items[..items.len().min(limit)]
    }

    pub fn codes<'a>(&mut self, site: &Site, row: &'a str) -> Vec<&'a str> {
        let codes: Vec<&str> = row.split_whitespace().take(MAX_SIDE + 1).collect();
        self.limited(site, &codes, MAX_SIDE).to_vec()
    }

    /// What a code means. It is `None` for a gap, and for an unknown code, which is noted as a
    /// fault.
    pub fn read<T>(
        &mut self,
        site: &Site,
        code: &str,
        meaning: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = meaning(code);
        if value.is_none() && code != codes::GAP {
            self.fault(site.clone(), Problem::UnknownCode(code.chars().take(MAX_SIDE).collect()));
        }
        value
    }

    pub fn on_sheet(&mut self, site: &Site, at: Point) {
        if !super::is_on_sheet(at) {
            self.fault(site.clone(), Problem::OffSheet);
        }
    }

    pub fn cell(
        &mut self,
        site: Site,
        at: Point,
        radius: f32,
        kind: Kind,
        asset: Option<Asset>,
    ) -> CellId {
        self.on_sheet(&site, at);
        if !(1.0..SIZE[1]).contains(&radius) {
            self.fault(site.clone(), Problem::OffSheet);
        }
        if asset == Some(Asset::Vp(0)) {
            self.fault(site.clone(), Problem::Missing);
        }
        if asset == Some(Asset::Mecatol) && !matches!(kind, Kind::System { .. }) {
            self.fault(site.clone(), Problem::MisplacedMecatol);
        }
        if self.layout.cells.len() == MAX_CELLS {
            // The layout will be refused, so its last cell may stand for all the rest.
            self.layout.cells.pop();
            self.fault(Site::Sheet, Problem::TooLarge);
        }
        let printed = match kind {
            Kind::System { home: true, .. } => Mark::Circled,
            Kind::System { explored: true, .. } => Mark::Explored,
            Kind::Space { start: true } => Mark::Crossed,
            _ => Mark::None,
        };
        let cell = Cell { kind, site, at, radius, asset, printed, neighbors: Vec::new() };
        self.layout.cells.push(cell);
        CellId(self.layout.cells.len() as u16 - 1)
    }

    pub fn icon(
        &mut self,
        site: Site,
        at: Point,
        price: Price,
        role: Role,
        lock: Option<CellId>,
    ) -> CellId {
        let kind = Kind::Icon { price, role, lock, projects: Vec::new() };
        self.cell(site, at, self.icon_radius, kind, None)
    }

    /// A row of resource and specialty icons.
    pub fn cost(
        &mut self,
        site: &Site,
        run: Run,
        text: &str,
        role: Role,
        lock: Option<CellId>,
    ) -> Vec<CellId> {
        let price = |code: &str| {
            let specialty = codes::specialty(code).map(Asset::Specialty);
            codes::resource(code).map(Price::only).or(specialty.map(Price::Asset))
        };
        let mut icons = Vec::new();
        for code in self.codes(site, text) {
            if let Some(price) = self.read(site, code, price) {
                let at = run.icon(icons.len() as f32);
                icons.push(self.icon(site.clone(), at, price, role, lock));
            }
        }
        icons
    }

    pub fn project(
        &mut self,
        site: Site,
        icons: Vec<CellId>,
        alternative: Option<CellId>,
        (at, asset): (Point, Option<Asset>),
        reward: Reward,
    ) {
        if icons.is_empty() {
            return self.fault(site, Problem::NothingToMark);
        }
        let index = self.layout.projects.len();
        let prize = self.cell(site, at, self.icon_radius + 0.5, Kind::Prize, asset);
        for icon in icons.iter().chain(&alternative) {
            if let Kind::Icon { projects, .. } = &mut self.layout.cells[icon.index()].kind {
                projects.push(index);
            }
        }
        self.layout.projects.push(Project { icons, alternative, prize, reward });
    }

    pub fn link(&mut self, first: CellId, second: CellId) {
        for (from, to) in [(first, second), (second, first)] {
            let neighbors = &mut self.layout.cells[from.index()].neighbors;
            if from != to && !neighbors.contains(&to) {
                neighbors.push(to);
            }
        }
    }

    /// Notes each of `cells` that no chain of neighbors leads to from `starts`.
    pub fn require_reachable(&mut self, starts: Vec<CellId>, cells: &[CellId]) {
        let reached = self.reached_from(starts);
        for cell in cells.iter().filter(|cell| !reached[cell.index()]) {
            self.fault(self.layout.cells[cell.index()].site.clone(), Problem::Unreachable);
        }
    }

    pub fn reached_from(&self, mut open: Vec<CellId>) -> Vec<bool> {
        let mut reached = vec![false; self.layout.cells.len()];
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut reached[cell.index()], true) {
                open.extend(&self.layout.cells[cell.index()].neighbors);
            }
        }
        reached
    }

    pub fn value(&mut self, site: &Site, spot: Spot, value: Value) {
        match Key::Printed(Edition::B, spot).check(&value) {
            Ok(()) => self.layout.values.push((spot, value)),
            Err(_) if matches!(value, Value::Asset(Asset::Vp(0)) | Value::Number(0 | 255)) => {
                self.fault(site.clone(), Problem::Missing)
            }
            Err(flaw) => self.fault(site.clone(), Problem::Value(flaw)),
        }
    }

    pub fn track(&mut self, site: &Site, track: Track, vp: &[u8]) {
        let vp = self.limited(site, vp, Spot::MAX_SPACES.into());
        self.value(site, Spot::Length(track), Value::Number(vp.len() as i16));
        for (space, &vp) in (1..).zip(vp) {
            self.value(site, Spot::Vp(track, space), Value::Number(vp.into()));
        }
    }

    fn technology(&mut self, slot: u8, cost: &TechnologyCost) {
        let site = Site::Technology(slot + 1);
        let run = cost.run();
        self.icon_radius = run.radius();
        let icons =
            self.cost(&site, run, &"R ".repeat(cost.research.into()), Role::Technology, None);
        let after = icons.len() as f32;
        let price = Price::Asset(Asset::Specialty(cost.specialty));
        let specialty =
            self.icon(site.clone(), run.icon(after + 0.5), price, Role::Technology, None);
        let prize = (run.icon(after + 1.7), None);
        self.project(site, icons, Some(specialty), prize, Reward::Technology(slot));
    }
}
