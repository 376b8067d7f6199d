//! What a click and a drag do with each tool.

use super::{Part, Tool, Work};
use crate::inscription::sheets::layout::codes::NODE;
use crate::inscription::sheets::layout::draft::{Grid, Plan, System};
use crate::inscription::sheets::layout::{MAX_SIDE, Point};

/// How near a part the pointer must be to pick it, in millimetres.
const REACH: f32 = 6.0;
const LANE_REACH: f32 = 2.0;
/// The distance between rows of hexes, in steps across.
const HEX_ROW: f32 = 0.866;

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

fn distance(a: Point, b: Point) -> f32 {
    dot(minus(a, b), minus(a, b)).sqrt()
}

/// How far along the line from `from` to `to` a point lies, from 0 to 1, and how far from it.
fn beside(point: Point, from: Point, to: Point) -> (f32, f32) {
    let line = minus(to, from);
    let along = (dot(minus(point, from), line) / dot(line, line).max(f32::EPSILON)).clamp(0.0, 1.0);
    (along, distance(point, [from[0] + line[0] * along, from[1] + line[1] * along]))
}

/// A point's column and row, on a grid whose two steps are square to each other.
fn on_grid(grid: &Grid, at: Point) -> [f32; 2] {
    [grid.across, grid.down]
        .map(|step| dot(minus(at, grid.at), step) / dot(step, step).max(f32::EPSILON))
}

/// The nearest handle within reach of a point, with its distance.
fn nearest(handles: Vec<(Part, Point)>, at: Point) -> Option<(Part, f32)> {
    let near = handles.into_iter().map(|(part, other)| (part, distance(at, other)));
    near.filter(|(_, distance)| *distance <= REACH).min_by(|a, b| a.1.total_cmp(&b.1))
}

impl Work {
    pub(super) fn nearest(&self, tool: Tool, at: Point) -> Option<Part> {
        nearest(self.draft.handles(tool), at).map(|(part, _)| part)
    }

    fn put(&mut self, part: Part, at: Point) {
        match (part, &mut self.draft.plan) {
            (Part::WarBox(war, side), Plan::Warfare { wars, .. }) => {
                wars[war].boxes[side as usize] = Some(at)
            }
            (Part::Unit(unit), Plan::Warfare { units, .. }) => return units[unit].place(at),
            _ => {}
        }
        for (other, place) in self.draft.handles_mut() {
            if other == part {
                *place = at;
            }
        }
        if let Part::Planet(planet) = part {
            self.span = self.draft.span(planet);
        }
    }

    /// The row and column of the cell nearest to a point.
    pub(super) fn cell_at(&self, at: Point) -> Option<(usize, usize)> {
        let cells = (0..MAX_SIDE).flat_map(|row| (0..MAX_SIDE).map(move |column| (row, column)));
        let measure = |cell| Some((cell, distance(at, self.draft.cell_centre(cell)?)));
        cells.filter_map(measure).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }

    pub(super) fn click(&mut self, at: Point) {
        match (self.tool, self.tool.only_part()) {
            (Tool::Grid, _) => self.fit_grid(at),
            (Tool::Cells, _) => self.cursor = self.cell_at(at).unwrap_or(self.cursor),
            (Tool::Sections, _) => self.move_border(at),
            (Tool::Lanes, _) => self.remove_lane(at),
            (_, Some(part)) => self.put(part, at),
            (tool, None) => {
                let part = self.nearest(tool, at).or_else(|| self.draft.add(tool, at));
                self.select(part);
            }
        }
    }

    pub(super) fn drag(&mut self, path: &[Point]) {
        let (Some(&from), Some(&to)) = (path.first(), path.last()) else { return };
        let near = nearest(self.draft.handles(self.tool), from);
        let far = nearest(self.draft.far_handles(self.tool), from);
        if let Some((part, _)) = far.filter(|far| near.is_none_or(|near| far.1 < near.1)) {
            self.draft.stretch(part, to);
            return self.select(self.tool.only_part().or(Some(part)));
        }
        match (self.tool, near.map(|(part, _)| part)) {
            (Tool::Lanes, _) => self.add_lanes(path),
            (_, Some(part @ Part::WarBox(..))) => self.put(part, to),
            (_, Some(part)) => {
                self.put(part, to);
                self.select(Some(part));
            }
            (Tool::Wormholes, None) => {
                if let (Some(Part::System(index)), Plan::Navigation { systems, .. }) =
                    (self.nearest(Tool::Systems, from), &mut self.draft.plan)
                {
                    systems[index].wormhole = Some(to);
                    self.select(Some(Part::Wormhole(index)));
                }
            }
            (Tool::Planets, None) => {
                let corners =
                    [f32::min, f32::max].map(|pick| [0, 1].map(|axis| pick(from[axis], to[axis])));
                self.click(corners[0]);
                self.span = corners;
            }
            _ => self.click(to),
        }
    }

    /// Joins the systems that a drag passes through, in order.
    fn add_lanes(&mut self, path: &[Point]) {
        let Plan::Navigation { systems, lanes } = &mut self.draft.plan else { return };
        let mut ids: Vec<&str> = Vec::new();
        for leg in path.windows(2) {
            let passing = |system: &System| beside(system.at, leg[0], leg[1]);
            let mut passed: Vec<&System> =
                systems.iter().filter(|system| passing(system).1 <= REACH).collect();
            passed.sort_by(|a, b| passing(a).0.total_cmp(&passing(b).0));
            ids.extend(passed.into_iter().map(|system| system.id.as_str()));
        }
        ids.dedup();
        lanes.extend(ids.windows(2).map(|ends| ends.join(" ")));
    }

    fn remove_lane(&mut self, at: Point) {
        let Plan::Navigation { systems, .. } = self.draft.plan.clone() else { return };
        let place = |id: &str| {
            systems.iter().find(|system| system.id.as_str() == id).map(|system| system.at)
        };
        if self.nearest(Tool::Systems, at).is_none() {
            self.draft.keep_lanes(|ends| {
                let lane = place(ends[0]).zip(place(ends[1]));
                lane.is_some_and(|(from, to)| beside(at, from, to).1 > LANE_REACH)
            });
        }
    }

    /// Takes one of the three clicks that fit the grid. The first cell and the one after it give
    /// the grid. A third, far from both, makes it exact, and on the war grid says where it ends.
    fn fit_grid(&mut self, at: Point) {
        self.fitting.push(at);
        let far = self.cell_at(at).and_then(|cell| Some((cell, self.draft.cell_centre(cell)?)));
        let hexes = matches!(self.draft.plan, Plan::Industry { .. });
        let (Plan::Industry { grid, .. } | Plan::Warfare { grid, .. }) = &mut self.draft.plan
        else {
            return;
        };
        match (&self.fitting[..], far) {
            ([first], _) => grid.at = *first,
            ([first, second], _) => {
                // The photo is straightened, so the grid runs along one of its edges.
                let [x, y] = minus(*second, *first);
                let pitch = x.abs().max(y.abs()).max(REACH / 2.0);
                let row = if hexes { HEX_ROW } else { 1.0 };
                (grid.across, grid.down) = if x.abs() >= y.abs() || !hexes {
                    ([pitch, 0.0], [0.0, pitch * row])
                } else {
                    ([0.0, pitch], [pitch * row, 0.0])
                };
            }
            (_, Some(((row, column), expected))) => {
                let (found, expected) = (on_grid(grid, at), on_grid(grid, expected));
                for (axis, step) in [&mut grid.across, &mut grid.down].into_iter().enumerate() {
                    if expected[axis] >= 1.0 {
                        *step = step.map(|length| length * found[axis] / expected[axis]);
                    }
                }
                self.fitting.clear();
                self.size_war_grid(row + 1, column + 1);
            }
            _ => {}
        }
    }

    /// The war grid's rows and columns, once it is fitted.
    pub fn war_grid_size(&self) -> Option<(usize, usize)> {
        let Plan::Warfare { rows, .. } = &self.draft.plan else { return None };
        Some((rows.len(), rows.first()?.split_whitespace().count()))
            .filter(|_| self.fitting.is_empty())
    }

    /// Fits more or fewer rows and columns between the war grid's corners. Over a long grid, one
    /// step that was clicked a little off adds up to a row too many or too few.
    pub(super) fn recount(&mut self, rows: i8, columns: i8) {
        let Some(before) = self.war_grid_size() else { return };
        let Plan::Warfare { grid, .. } = &mut self.draft.plan else { return };
        let refit = |step: &mut Point, count: usize, more: i8| {
            let after = count.saturating_add_signed(more.into()).clamp(2, super::MAX_SIDE);
            *step = step.map(|length| length * (count.max(2) - 1) as f32 / (after - 1) as f32);
            after
        };
        let (height, width) =
            (refit(&mut grid.down, before.0, rows), refit(&mut grid.across, before.1, columns));
        self.size_war_grid(height, width);
    }

    /// Keeps the nodes that were painted, and shares the rows out evenly if their number changed.
    fn size_war_grid(&mut self, height: usize, width: usize) {
        let Plan::Warfare { rows, sections, left_columns, .. } = &mut self.draft.plan else {
            return;
        };
        if rows.len() != height {
            *sections = [0, 1, 2, 3]
                .map(|section| (height * (section + 1) / 4 - height * section / 4) as u8);
        }
        if rows.first().is_none_or(|row| row.split_whitespace().count() != width) {
            *left_columns = width as u8 / 2;
        }
        rows.resize(height, String::new());
        for row in rows {
            let nodes = row.split_whitespace().chain(std::iter::repeat(NODE));
            *row = nodes.take(width).collect::<Vec<_>>().join(" ");
        }
    }

    /// Moves the nearest line between sections, or the one between left and right, to a point.
    fn move_border(&mut self, at: Point) {
        let Plan::Warfare { grid, rows, sections, left_columns, .. } = &mut self.draft.plan else {
            return;
        };
        let [column, row] = on_grid(grid, at);
        let (across, height) = (column + 0.5, rows.len() as f32 - 0.5 - row);
        let border =
            |index: usize| sections[..=index].iter().map(|&rows| f32::from(rows)).sum::<f32>();
        let off = |index: usize| (border(index) - height).abs();
        let nearest = (0..3).min_by(|&a, &b| off(a).total_cmp(&off(b))).unwrap_or(0);
        let shift = height - border(nearest);
        if (across - f32::from(*left_columns)).abs() < shift.abs() {
            *left_columns = across.round() as u8;
            return;
        }
        let both = sections[nearest].saturating_add(sections[nearest + 1]);
        sections[nearest] = ((f32::from(sections[nearest]) + shift).round() as u8).min(both);
        sections[nearest + 1] = both - sections[nearest];
    }
}
