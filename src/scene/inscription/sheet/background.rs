//! What is printed between the cells: hyperlanes, planets, legends, sections and strength boxes.

use super::{CAPTION_SIZE, Canvas, FAINT, TRACED, WASH, chart, moved};
use crate::inscription::sheets::layout::draft::{Plan, Planet, Unit};
use crate::inscription::sheets::layout::{Cell, Draft, Kind, Reward, SIZE};
use crate::inscription::{Layout, Resource, Side};
use crate::scene::{Dash, Ink, Point};
use crate::text::{Words, t};

/// How far apart the icons of a legend are.
const LEGEND_PITCH: f32 = 5.4;
const LANE_WIDTH: f32 = 0.6;
/// The width of the orange lines that count as drawn from the start.
const PRINTED_LINE: f32 = 1.0;
/// How far a unit's panel reaches to the right, and how high each of its copies is.
const UNIT_PANEL_RIGHT: f32 = 84.5;
const UNIT_ROW: f32 = 9.0;

const PLANET_INKS: [Ink; 6] =
    [Ink::Green, Ink::Orange, Ink::Blue, Ink::Violet, Ink::Teal, Ink::Pink];

/// The part of the straight line between two cells that is inside neither.
pub(super) fn between(from: &Cell, to: &Cell) -> Vec<Point> {
    between_circles((from.at, from.radius), (to.at, to.radius))
}

/// A centre and a radius.
type Circle = (Point, f32);

pub(super) fn between_circles((from, from_radius): Circle, (to, to_radius): Circle) -> Vec<Point> {
    let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
    let length = x.hypot(y).max(1.0);
    let point = |along: f32| moved(from, x * along / length, y * along / length);
    vec![point(from_radius), point(length - to_radius)]
}

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout) {
    use Resource::{Influence, Material, Research};
    match &layout.draft.plan {
        Plan::Navigation { .. } => {
            hyperlanes(canvas, layout);
            canvas.legend([84.0, 175.0], &[Material, Research], t!("art-explore"));
            canvas.legend([118.0, 175.0], &[Influence], t!("art-claim"));
        }
        Plan::Expansion { planets, population, .. } => {
            for (planet, ink) in planets.iter().zip(PLANET_INKS.into_iter().cycle()) {
                canvas.planet(planet, ink);
            }
            for dock in layout.projects.iter().filter(|project| project.reward == Reward::Dock) {
                let first = &layout.cells[dock.alternative.unwrap_or(dock.prize).index()];
                let prize = &layout.cells[dock.prize.index()];
                canvas.panel(moved(first.at, -6.0, -11.0), moved(prize.at, 6.0, 6.0), WASH);
                let at = moved(first.at, -3.8, -7.3);
                canvas.caption(first.site.words(), at, CAPTION_SIZE, FAINT);
            }
            chart::population(canvas, population);
        }
        Plan::Industry { runs, chart, .. } => {
            let corner = runs.first().map_or([SIZE[0] - 34.0, 70.0], |run| run.at);
            canvas.legend(moved(corner, -2.0, -30.0), &[Material], t!("art-scrap"));
            canvas.legend(moved(corner, -2.0, -20.0), &[Influence, Research], t!("art-claim"));
            chart::chart(canvas, chart);
        }
        Plan::Warfare { units, .. } => {
            for (unit, shaped) in units.iter().zip(&layout.units) {
                canvas.unit(unit, shaped.orientations.first().map_or(&[], Vec::as_slice));
            }
            canvas.war_grid(&layout.draft);
        }
    }
}

fn hyperlanes(canvas: &mut Canvas, layout: &Layout) {
    for (id, cell) in layout.iter() {
        let ends = match cell.kind {
            Kind::Wormhole { system } => vec![system],
            _ => cell.neighbors.iter().copied().filter(|&neighbor| neighbor < id).collect(),
        };
        for other in ends.into_iter().map(|end| &layout.cells[end.index()]) {
            let (width, paint, dash) = match (&cell.kind, &other.kind) {
                (Kind::System { explored: true, .. }, Kind::System { home: true, .. })
                | (Kind::System { home: true, .. }, Kind::System { explored: true, .. }) => {
                    (PRINTED_LINE, Ink::Orange.into(), Dash::Solid)
                }
                _ if !canvas.is_on_paper() => (0.9, TRACED, Dash::Solid),
                (Kind::Wormhole { .. }, _) => (LANE_WIDTH, Ink::Violet.into(), Dash::Dotted),
                _ => (LANE_WIDTH, FAINT, Dash::Dotted),
            };
            canvas.styled_line(between(cell, other), width, paint, dash);
        }
    }
}

impl Canvas {
    fn legend(&mut self, at: Point, resources: &[Resource], words: String) {
        if !self.is_on_paper() {
            return;
        }
        for (position, &resource) in resources.iter().enumerate() {
            self.icon(resource, moved(at, LEGEND_PITCH * position as f32, 0.0), 4.6);
        }
        self.label(words, moved(at, LEGEND_PITCH * resources.len() as f32 - 1.5, 0.0), 3.6, FAINT);
    }

    fn planet(&mut self, planet: &Planet, ink: Ink) {
        if !self.is_on_paper() {
            return;
        }
        let grid = planet.grid;
        let columns = planet.icons.iter().map(|row| row.split_whitespace().count()).max();
        let span = columns.unwrap_or(1).max(planet.icons.len()) as f32;
        let centre = grid.point((span - 1.0) / 2.0, (span - 1.0) / 2.0);
        let radius = grid.pitch() * (span / 2.0 + 0.42);
        self.disc(centre, radius, ink.faded(0.2));
        self.disc(moved(centre, -radius * 0.12, -radius * 0.12), radius * 0.8, ink.faded(0.08));
        self.ring(centre, radius, 0.4, ink.faded(0.6));
        self.label(planet.name.as_str(), moved(grid.point(0.0, -1.25), 6.0, -0.6), 4.8, ink);
    }

    fn unit(&mut self, unit: &Unit, shape: &[[i8; 2]]) {
        const PIP: f32 = 3.0;
        let least_depth = if unit.copies.is_empty() { 12.0 } else { 19.0 };
        let depth = (UNIT_ROW * unit.copies.len() as f32).max(least_depth);
        self.panel(moved(unit.at, -3.0, -5.2), moved(unit.at, UNIT_PANEL_RIGHT, depth - 3.8), WASH);
        self.label(unit.name.as_str(), moved(unit.at, -0.6, -0.8), 4.0, Ink::Text);
        let top = f32::from(shape.iter().map(|node| node[1]).max().unwrap_or(0));
        for &[x, y] in shape {
            let at = moved(unit.at, 1.2 + PIP * f32::from(x), 4.6 + PIP * (top - f32::from(y)));
            self.disc(at, PIP * 0.44, Ink::Red);
        }
        if unit.copies.is_empty() {
            self.caption(t!("art-infantry"), moved(unit.at, 24.0, 1.0), 3.6, FAINT);
        }
    }

    fn war_grid(&mut self, draft: &Draft) {
        let Plan::Warfare { rows, left_columns, wars, .. } = &draft.plan else { return };
        let line = |section: usize| draft.war_line(section).map(Vec::from).unwrap_or_default();
        let ends = [0.0, rows.len() as f32]
            .map(|height| draft.on_war_grid((*left_columns).into(), height));
        self.line(ends.into_iter().flatten().collect(), 0.5, Ink::Red.faded(0.6));
        self.line(line(0), PRINTED_LINE, Ink::Orange);
        for (section, war) in wars.iter().enumerate() {
            let paint = if self.is_on_paper() { FAINT } else { TRACED };
            self.styled_line(line(section + 1), 0.45, paint, Dash::Dashed);
            for side in Side::ALL {
                let Some(places) = draft.war_box(section, side) else { continue };
                let at = places.at;
                self.panel(moved(at, -5.0, -5.0), moved(at, 5.0, 5.0), Ink::Red.faded(0.2));
                self.asset(war.rewards[side as usize], places.reward, places.radius);
                self.asset(war.penalty(side), places.penalty, places.radius);
            }
        }
    }
}
