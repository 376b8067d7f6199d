//! What is printed between the cells: hyperlanes, planets, legends, sections and strength boxes.

use super::{Canvas, FAINT, Ground, WASH, chart, moved};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::draft::{Grid, Plan, Planet, Spoils, Unit};
use crate::inscription::sheets::layout::{Cell, Kind, Reward, SIZE};
use crate::inscription::{Layout, Resource, Side};
use crate::scene::inscription::asset_token;
use crate::scene::{Dash, Ink, Point};
use crate::text::{Words, t};

/// How far a war's reward and penalty are from its strength box.
pub(super) const SPOILS_OFFSET: f32 = 10.6;
const PLANET_INKS: [Ink; 6] =
    [Ink::Green, Ink::Orange, Ink::Blue, Ink::Violet, Ink::Teal, Ink::Pink];

/// The part of the straight line between two cells that is inside neither.
pub(super) fn between(from: &Cell, to: &Cell) -> Vec<Point> {
    between_circles((from.at, from.radius), (to.at, to.radius))
}

pub(super) fn between_circles(
    (from, from_radius): (Point, f32),
    (to, to_radius): (Point, f32),
) -> Vec<Point> {
    let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
    let length = x.hypot(y).max(1.0);
    [from_radius, length - to_radius]
        .map(|along| moved(from, x * along / length, y * along / length))
        .to_vec()
}

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout) {
    use Resource::{Influence, Material, Research};
    match &layout.draft.plan {
        Plan::Navigation { .. } if canvas.1 == Ground::Photo => {}
        Plan::Navigation { .. } => {
            hyperlanes(canvas, layout);
            canvas.legend([84.0, 175.0], &[Material, Research], t!("art-explore"));
            canvas.legend([118.0, 175.0], &[Influence], t!("art-claim"));
        }
        Plan::Expansion { planets, population, .. } => {
            planets
                .iter()
                .zip(PLANET_INKS.into_iter().cycle())
                .for_each(|(planet, ink)| canvas.planet(planet, ink));
            for dock in layout.projects.iter().filter(|project| project.reward == Reward::Dock) {
                let (first, prize) = (
                    &layout.cells[dock.alternative.unwrap_or(dock.prize).index()],
                    &layout.cells[dock.prize.index()],
                );
                canvas.patch(moved(first.at, -6.0, -11.0), moved(prize.at, 6.0, 6.0), WASH);
                canvas.label(first.site.words(), moved(first.at, -3.8, -7.3), 3.4, FAINT);
            }
            chart::population(canvas, population);
        }
        Plan::Industry { runs, chart, .. } => {
            let corner = runs.first().map_or([SIZE[0] - 34.0, 70.0], |run| run.at);
            canvas.legend(moved(corner, -2.0, -30.0), &[Material], t!("art-scrap"));
            canvas.legend(moved(corner, -2.0, -20.0), &[Influence, Research], t!("art-claim"));
            chart::chart(canvas, chart);
        }
        Plan::Warfare { units, wars, .. } => {
            units.iter().zip(&layout.units).for_each(|(unit, shaped)| {
                canvas.unit(unit, shaped.orientations.first().map_or(&[], Vec::as_slice))
            });
            if let Some(grid) = WarGrid::of(layout) {
                canvas.war_grid(&grid, wars);
            }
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
            match (&cell.kind, &other.kind) {
                (Kind::System { explored: true, .. }, Kind::System { home: true, .. })
                | (Kind::System { home: true, .. }, Kind::System { explored: true, .. }) => {
                    canvas.line(between(cell, other), 1.0, Ink::Orange.into(), Dash::Solid)
                }
                // What is traced has to stand out from the dots of the photo under it.
                _ if canvas.1 == super::Ground::Tracing => {
                    canvas.line(between(cell, other), 1.2, Ink::Paper.into(), Dash::Solid)
                }
                (Kind::Wormhole { .. }, _) => {
                    canvas.line(between(cell, other), 0.6, Ink::Violet.into(), Dash::Dotted)
                }
                _ => canvas.line(between(cell, other), 0.6, FAINT, Dash::Dotted),
            }
        }
    }
}

/// The geometry of the war grid. Heights count rows from the bottom edge.
pub(super) struct WarGrid {
    grid: Grid,
    rows: f32,
    columns: f32,
    left_columns: f32,
    sections: [u8; 4],
}

impl WarGrid {
    pub fn of(layout: &Layout) -> Option<WarGrid> {
        let Plan::Warfare { grid, rows, sections, left_columns, .. } = &layout.draft.plan else {
            return None;
        };
        let columns = rows.iter().map(|row| row.split_whitespace().count()).max()?;
        Some(WarGrid {
            grid: *grid,
            rows: rows.len() as f32,
            columns: columns as f32,
            left_columns: (*left_columns).into(),
            sections: *sections,
        })
    }

    fn point(&self, from_left: f32, height: f32) -> Point {
        self.grid.point(from_left - 0.5, self.rows - height - 0.5)
    }

    fn height_below(&self, section: usize) -> f32 {
        self.sections.iter().take(section).map(|&rows| f32::from(rows)).sum()
    }

    /// The line under a section, counted from 0.
    pub fn line(&self, section: usize) -> Vec<Point> {
        [0.0, self.columns]
            .map(|from_left| self.point(from_left, self.height_below(section)))
            .to_vec()
    }

    pub fn strength_box(&self, section: usize, side: Side) -> Point {
        let middle = (self.height_below(section) + self.height_below(section + 1)) / 2.0;
        if side == Side::Left {
            moved(self.point(0.0, middle), -7.5, 0.0)
        } else {
            moved(self.point(self.columns, middle), 7.5, 0.0)
        }
    }
}

impl Canvas {
    fn legend(&mut self, at: Point, resources: &[Resource], words: String) {
        if self.1 != Ground::Paper {
            return;
        }
        for (position, &resource) in resources.iter().enumerate() {
            self.icon(resource, moved(at, 5.4 * position as f32, 0.0), 4.6);
        }
        self.label(words, moved(at, 5.4 * resources.len() as f32 - 1.5, 0.0), 3.6, FAINT);
    }

    fn planet(&mut self, planet: &Planet, ink: Ink) {
        let (grid, rows) = (planet.grid, planet.icons.len() as f32);
        let columns =
            planet.icons.iter().map(|row| row.split_whitespace().count()).max().unwrap_or(1) as f32;
        if self.1 == Ground::Photo {
            return;
        }
        let span = columns.max(rows);
        let (centre, radius) = (
            grid.point((span - 1.0) / 2.0, (span - 1.0) / 2.0),
            grid.pitch() * (span / 2.0 + 0.42),
        );
        self.disc(centre, radius, ink.faded(0.2));
        self.disc(moved(centre, -radius * 0.12, -radius * 0.12), radius * 0.8, ink.faded(0.08));
        self.ring(centre, radius, 0.4, ink.faded(0.6));
        self.label(planet.name.as_str(), moved(grid.point(0.0, -1.25), 6.0, -0.6), 4.8, ink);
    }

    fn unit(&mut self, unit: &Unit, shape: &[[i8; 2]]) {
        const PIP: f32 = 3.0;
        let depth =
            (9.0 * unit.copies.len() as f32).max(if unit.copies.is_empty() { 12.0 } else { 19.0 });
        self.patch(moved(unit.at, -3.0, -5.2), moved(unit.at, 84.5, depth - 3.8), WASH);
        self.label(unit.name.as_str(), moved(unit.at, -0.6, -0.8), 4.0, Ink::Text);
        let top = f32::from(shape.iter().map(|node| node[1]).max().unwrap_or(0));
        for &[x, y] in shape {
            self.disc(
                moved(unit.at, 1.2 + PIP * f32::from(x), 4.6 + PIP * (top - f32::from(y))),
                PIP * 0.44,
                Ink::Red,
            );
        }
        if unit.copies.is_empty() {
            self.label(t!("art-infantry"), moved(unit.at, 24.0, 1.0), 3.6, FAINT);
        }
    }

    fn war_grid(&mut self, grid: &WarGrid, wars: &[Spoils; 4]) {
        self.line(
            [0.0, grid.rows].map(|height| grid.point(grid.left_columns, height)).to_vec(),
            0.5,
            Ink::Red.faded(0.6),
            Dash::Solid,
        );
        self.line(grid.line(0), 1.0, Ink::Orange.into(), Dash::Solid);
        for (section, war) in wars.iter().enumerate() {
            self.line(grid.line(section + 1), 0.45, FAINT, Dash::Dashed);
            for side in Side::ALL {
                let at = grid.strength_box(section, side);
                self.patch(moved(at, -5.5, -15.5), moved(at, 5.5, 15.5), Ink::Paper.faded(0.0));
                self.plate(moved(at, -5.0, -5.0), moved(at, 5.0, 5.0), Ink::Red.faded(0.2));
                let penalty = i8::try_from(war.penalties[side as usize])
                    .map_or(Asset::Vp(0), |vp| Asset::Vp(-vp));
                // No VP at all, which is also how a draft holds what is not entered yet, is not drawn.
                for (asset, down) in
                    [(war.rewards[side as usize], -SPOILS_OFFSET), (penalty, SPOILS_OFFSET)]
                        .into_iter()
                        .filter(|(asset, _)| *asset != Asset::Vp(0))
                {
                    self.0.extend(asset_token(asset, moved(at, 0.0, down), 4.2));
                }
            }
        }
    }
}
