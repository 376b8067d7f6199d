//! How the parts of a draft are found, added, moved and removed.

use super::{Part, SHAPE_SIDE, Toggle, Tool};
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::{Asset, Specialty};
use crate::inscription::sheets::layout::codes::NODE;
use crate::inscription::sheets::layout::draft::{
    Chart, Circles, Dock, Grid, Plan, Planet, Population, Run, Spoils, System, TechnologyCost, Unit,
};
use crate::inscription::sheets::layout::places::ICON_PITCH;
use crate::inscription::sheets::layout::{Draft, Fault, Point, Problem, Site, war_sides};
use crate::inscription::{Layout, Name, Resource, Sheet};

/// Stands for an asset that has not been typed yet. No layout may hold it.
pub(super) const NO_ASSET: Asset = Asset::Vp(0);
/// Stands for a penalty that has not been typed yet.
pub(super) const NO_PENALTY: u8 = u8::MAX;
pub(super) const PLANET_PITCH: f32 = 11.0;
/// The printed sheets' unit types. Cards deploy them by these names.
const UNITS: [&str; 5] = ["Infantry", "PDS", "Cruiser", "Dreadnought", "War Sun"];

impl Unit {
    /// Puts its first cost icon there, with its name on the left of that.
    pub(super) fn place(&mut self, [x, y]: Point) {
        self.costs = Some([x, y]);
        self.at = [(x - 4.0 * ICON_PITCH).max(4.0), y];
    }
}

/// The first of `stem` 1, `stem` 2, ... that is not taken.
fn unused_name<'a>(stem: &str, taken: impl Iterator<Item = &'a Name> + Clone) -> Name {
    let free = (1..)
        .map(|number| format!("{stem}{number}"))
        .find(|name| taken.clone().all(|other| other.as_str() != name));
    free.unwrap_or_default().as_str().into()
}

impl Draft {
    /// A draft with no printed values, whose parts lie in default places until they are moved.
    pub fn blank(sheet: Sheet, edition: Edition) -> Draft {
        let grid = Grid { at: [20.0, 35.0], across: [12.0, 0.0], down: [0.0, 12.0] };
        let plan = match sheet {
            Sheet::Navigation => Plan::Navigation { systems: Vec::new(), lanes: Vec::new() },
            Sheet::Expansion => Plan::Expansion {
                planets: Vec::new(),
                docks: Vec::new(),
                population: Population { at: [212.0, 166.0], step: None, vp: Vec::new() },
            },
            Sheet::Industry => {
                let circles = |y| Circles { at: [152.0, y], ..Circles::default() };
                let [goods_circles, vote_circles] = [128.0, 158.0].map(circles);
                let chart =
                    Chart { at: [14.0, 126.0], goods_circles, vote_circles, ..Chart::default() };
                Plan::Industry {
                    grid,
                    first_row_indented: false,
                    rows: Vec::new(),
                    runs: Vec::new(),
                    chart: chart.into(),
                }
            }
            Sheet::Warfare => {
                let wars = [1, NO_PENALTY, NO_PENALTY, NO_PENALTY].map(|penalty| Spoils {
                    rewards: [NO_ASSET; 2],
                    penalties: [penalty; 2],
                    boxes: [None; 2],
                    step: None,
                });
                Plan::Warfare {
                    grid,
                    rows: Vec::new(),
                    sections: [0; 4],
                    left_columns: 0,
                    diagonals: false,
                    units: Vec::new(),
                    wars,
                }
            }
        };
        Draft {
            version: Layout::VERSION,
            edition,
            house: false,
            dice: [72.0, 11.0],
            dice_step: None,
            technologies: Vec::new(),
            plan,
        }
    }

    /// The same places, with the chart, track and war values still to be entered.
    pub fn without_values(mut self) -> Draft {
        for part in
            [Part::Population, Part::Chart, Part::GoodsCircles, Part::VoteCircles, Part::Wars]
        {
            self.remove(part);
        }
        self
    }

    /// Every part that has a position, with that position to change.
    pub(super) fn handles_mut(&mut self) -> Vec<(Part, &mut Point)> {
        fn each<'a, T>(
            items: &'a mut [T],
            part: fn(usize) -> Part,
            at: fn(&'a mut T) -> &'a mut Point,
        ) -> impl Iterator<Item = (Part, &'a mut Point)> {
            items.iter_mut().enumerate().map(move |(index, item)| (part(index), at(item)))
        }
        let technologies = each(&mut self.technologies, Part::Technology, |cost| &mut cost.at);
        let mut handles: Vec<_> = technologies.chain([(Part::Dice, &mut self.dice)]).collect();
        match &mut self.plan {
            Plan::Navigation { systems, .. } => {
                for (index, system) in systems.iter_mut().enumerate() {
                    if let Some(at) = &mut system.wormhole {
                        handles.push((Part::Wormhole(index), at));
                    }
                    handles.push((Part::System(index), &mut system.at));
                }
            }
            Plan::Expansion { planets, docks, population } => {
                handles.extend(each(planets, Part::Planet, |planet| &mut planet.grid.at));
                handles.extend(each(docks, Part::Dock, |dock| &mut dock.at));
                handles.push((Part::Population, &mut population.at));
            }
            Plan::Industry { runs, chart, .. } => {
                handles.extend(each(runs, Part::Run, |run| &mut run.at));
                handles.push((Part::Chart, &mut chart.at));
                handles.push((Part::GoodsCircles, &mut chart.goods_circles.at));
                handles.push((Part::VoteCircles, &mut chart.vote_circles.at));
            }
            // A unit and a war box have a place only once they are given one.
            Plan::Warfare { .. } => {}
        }
        handles
    }

    /// Where the parts that a tool makes are.
    pub fn handles(&self, tool: Tool) -> Vec<(Part, Point)> {
        match (tool, &self.plan) {
            (Tool::Units, Plan::Warfare { units, .. }) => {
                (0..).zip(units).map(|(nth, unit)| (Part::Unit(nth), unit.run(0).at)).collect()
            }
            (Tool::Wars, _) => {
                let handle =
                    |(war, side)| Some((Part::WarBox(war, side), self.war_box(war, side)?.at));
                war_sides().filter_map(handle).collect()
            }
            _ => {
                let mut copy = self.clone();
                let handles = copy.handles_mut().into_iter().map(|(part, at)| (part, *at));
                handles.filter(|(part, _)| part.tool() == tool).collect()
            }
        }
    }

    pub fn grid(&self) -> Option<(Grid, &[String])> {
        if let Plan::Industry { grid, rows, .. } | Plan::Warfare { grid, rows, .. } = &self.plan {
            Some((*grid, rows))
        } else {
            None
        }
    }

    /// The centre of a cell of the grid, whether or not anything is typed in it.
    pub fn cell_centre(&self, (row, column): (usize, usize)) -> Option<Point> {
        let shift = match self.plan {
            Plan::Industry { first_row_indented, .. } if row % 2 == 1 => {
                0.5 - f32::from(u8::from(first_row_indented))
            }
            _ => 0.0,
        };
        self.grid().map(|(grid, _)| grid.point(column as f32 + shift, row as f32))
    }

    /// Whether anything has been made with a tool.
    pub fn has_begun(&self, tool: Tool) -> bool {
        let blank = || Draft::blank(self.plan.sheet(), self.edition);
        let grid = |draft: &Draft| draft.grid().map(|(grid, _)| grid);
        match (tool, &self.plan, tool.only_part()) {
            (Tool::Lanes, Plan::Navigation { lanes, .. }, _) => !lanes.is_empty(),
            (Tool::Grid, ..) => grid(self) != grid(&blank()),
            // Fitting the war grid fills it with empty nodes.
            (Tool::Cells, Plan::Warfare { rows, .. }, _) => {
                rows.iter().flat_map(|row| row.split_whitespace()).any(|code| code != NODE)
            }
            (Tool::Sections, ..) => self.has_begun(Tool::Cells),
            (Tool::Dice, ..) => self.dice != blank().dice,
            (_, _, Some(part)) => self.read(part).iter().any(|line| !line.is_empty()),
            _ => !self.handles(tool).is_empty(),
        }
    }

    /// The tool that mends a fault, and the part that has it.
    pub fn locate(&self, fault: &Fault) -> (Tool, Option<Part>) {
        let named = |tool: Tool, name: &Name| {
            let mut parts = self.handles(tool).into_iter().map(|(part, _)| part);
            parts.rfind(|&part| self.name_of(part) == Some(name))
        };
        let part = match (&fault.site, &fault.problem) {
            (Site::Lane(_), _) | (Site::System(_), Problem::Unreachable) => {
                return (Tool::Lanes, None);
            }
            (Site::Technologies, _) => return (Tool::Technologies, None),
            (Site::Legend, _) => return (Tool::Runs, None),
            (Site::Wars, Problem::Count { .. } | Problem::NothingToMark) => {
                return (Tool::Sections, None);
            }
            (Site::Sheet, _) if self.grid().is_none() => None,
            (Site::Sheet | Site::Grid(..), _) => Some(Part::Cells),
            (Site::Dice, _) => Some(Part::Dice),
            (Site::Technology(number), _) => Some(Part::Technology(usize::from(*number) - 1)),
            (Site::System(name), _) => named(Tool::Systems, name),
            (Site::Planet(name) | Site::OnPlanet(name, ..), _) => named(Tool::Planets, name),
            (Site::Unit(name, _), _) => named(Tool::Units, name),
            (Site::Dock(number), _) => Some(Part::Dock(number - 1)),
            (Site::Population, _) => Some(Part::Population),
            (Site::Chart, _) => Some(Part::Chart),
            (Site::Circles(Asset::Vote), _) => Some(Part::VoteCircles),
            (Site::Circles(_), _) => Some(Part::GoodsCircles),
            (Site::Wars, _) => Some(Part::Wars),
        };
        (part.map_or(Tool::of(self.plan.sheet())[0], Part::tool), part)
    }

    pub fn name_of(&self, part: Part) -> Option<&Name> {
        match (part, &self.plan) {
            (Part::System(nth), Plan::Navigation { systems, .. }) => Some(&systems.get(nth)?.id),
            (Part::Planet(nth), Plan::Expansion { planets, .. }) => Some(&planets.get(nth)?.name),
            (Part::Unit(nth), Plan::Warfare { units, .. }) => Some(&units.get(nth)?.name),
            _ => None,
        }
    }

    pub(super) fn rename(&mut self, part: Part, name: Name) {
        match (part, &mut self.plan) {
            (Part::Planet(index), Plan::Expansion { planets, .. }) => planets[index].name = name,
            (Part::Unit(index), Plan::Warfare { units, .. }) => units[index].name = name,
            _ => {}
        }
    }

    /// Adds a part. Until its contents are typed it holds placeholders, which the checks refuse.
    pub(super) fn add(&mut self, tool: Tool, at: Point) -> Option<Part> {
        fn push<T>(items: &mut Vec<T>, item: T) -> usize {
            items.push(item);
            items.len() - 1
        }
        let specialty = Specialty::Propulsion;
        Some(match (tool, &mut self.plan) {
            (Tool::Technologies, _) if self.technologies.len() < 2 => {
                let cost = TechnologyCost { at, step: None, research: 0, specialty };
                Part::Technology(push(&mut self.technologies, cost))
            }
            (Tool::Systems, Plan::Navigation { systems, .. }) => {
                let id = unused_name("S", systems.iter().map(|system| &system.id));
                Part::System(push(systems, System { id, at, ..System::default() }))
            }
            (Tool::Planets, Plan::Expansion { planets, .. }) => {
                let name = unused_name("P", planets.iter().map(|planet| &planet.name));
                let grid = Grid { at, across: [PLANET_PITCH, 0.0], down: [0.0, PLANET_PITCH] };
                Part::Planet(push(planets, Planet { name, grid, ..Planet::default() }))
            }
            (Tool::Docks, Plan::Expansion { docks, .. }) => {
                let dock = Dock { at, step: None, cost: String::new(), asset: NO_ASSET };
                Part::Dock(push(docks, dock))
            }
            (Tool::Runs, Plan::Industry { runs, .. }) => {
                Part::Run(push(runs, Run { at, specialty, count: 0, resource: Resource::Material }))
            }
            (Tool::Units, Plan::Warfare { units, .. }) => {
                let taken = units.iter().map(|unit| &unit.name);
                let is_free = |&name: &&str| taken.clone().all(|other| other.as_str() != name);
                let printed = UNITS.into_iter().find(is_free);
                let name = printed.map_or_else(|| unused_name("U", taken), Name::from);
                let mut unit = Unit { name, ..Unit::default() };
                unit.place(at);
                Part::Unit(push(units, unit))
            }
            _ => return None,
        })
    }

    /// Removes a part. One that every sheet of its kind has is emptied instead.
    pub(super) fn remove(&mut self, part: Part) {
        match (part, &mut self.plan) {
            (Part::Technology(index), _) => drop(self.technologies.remove(index)),
            (Part::System(index), Plan::Navigation { systems, .. }) => {
                let id = systems.remove(index).id;
                self.keep_lanes(|ends| !ends.contains(&id.as_str()));
            }
            (Part::Wormhole(index), Plan::Navigation { systems, .. }) => {
                systems[index].wormhole = None
            }
            (Part::Planet(index), Plan::Expansion { planets, .. }) => drop(planets.remove(index)),
            (Part::Dock(index), Plan::Expansion { docks, .. }) => drop(docks.remove(index)),
            (Part::Run(index), Plan::Industry { runs, .. }) => _ = runs.remove(index),
            (Part::Unit(index), Plan::Warfare { units, .. }) => drop(units.remove(index)),
            _ => self.write(part, &[], [[0.0; 2]; 2]),
        }
    }

    /// Breaks the chains up into single lanes, and keeps those that `wanted` takes.
    pub(super) fn keep_lanes(&mut self, wanted: impl Fn(&[&str]) -> bool) {
        if let Plan::Navigation { lanes, .. } = &mut self.plan {
            let chains: Vec<Vec<&str>> =
                lanes.iter().map(|chain| chain.split_whitespace().collect()).collect();
            let single = chains.iter().flat_map(|chain| chain.windows(2));
            *lanes = single.filter(|ends| wanted(ends)).map(|ends| ends.join(" ")).collect();
        }
    }

    pub(super) fn toggle(&mut self, part: Option<Part>, toggle: Toggle) {
        match (toggle, part, &mut self.plan) {
            (Toggle::Indent, _, Plan::Industry { first_row_indented, .. }) => {
                *first_row_indented = !*first_row_indented
            }
            (Toggle::Large, Some(Part::System(index)), Plan::Navigation { systems, .. }) => {
                systems[index].large = !systems[index].large
            }
            (Toggle::Explored, Some(Part::System(index)), Plan::Navigation { systems, .. }) => {
                systems[index].explored = !systems[index].explored
            }
            (Toggle::Home, Some(Part::System(home)), Plan::Navigation { systems, .. }) => {
                for (index, system) in systems.iter_mut().enumerate() {
                    system.home = index == home && !system.home;
                }
            }
            _ => {}
        }
    }

    /// Whether a unit's shape has a node in that column and row.
    pub fn shape_has(&self, unit: usize, column: u8, row: u8) -> bool {
        let Plan::Warfare { units, .. } = &self.plan else { return false };
        units[unit].shape.get(usize::from(row)).is_some_and(|text| {
            text.chars().filter(|letter| !letter.is_whitespace()).nth(column.into()) == Some('#')
        })
    }

    pub(super) fn reshape(&mut self, unit: usize, column: u8, row: u8) {
        let node = |x: u8, y: u8| {
            if self.shape_has(unit, x, y) != ((x, y) == (column, row)) { '#' } else { '.' }
        };
        let shape =
            (0..SHAPE_SIDE).map(|y| (0..SHAPE_SIDE).map(|x| node(x, y)).collect()).collect();
        if let Plan::Warfare { units, .. } = &mut self.plan {
            units[unit].shape = shape;
        }
    }
}
