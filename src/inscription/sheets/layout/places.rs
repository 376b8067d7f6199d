//! Where the pieces of each part lie. A part that has no `step` is spaced so that it fits.

use super::draft::{Chart, Circles, Dock, Plan, Population, Spoils, TechnologyCost, Unit};
use super::{Draft, Point, SIZE};
use crate::inscription::Side;
use crate::inscription::ledger::{Asset, Commodity, Track};

/// The usual distance between the icons of a cost, and their radius.
pub const ICON_PITCH: f32 = 8.6;
pub const ICON_RADIUS: f32 = 3.9;
/// The rows of the chart under those of the commodities.
const GOODS_ROW: f32 = 3.0;
pub const COUNCILOR_ROW: f32 = 4.25;

/// Icons in a line.
#[derive(Clone, Copy)]
pub struct Run {
    pub at: Point,
    pub step: Point,
}

impl Run {
    pub fn icon(self, nth: f32) -> Point {
        [0, 1].map(|axis| self.at[axis] + nth * self.step[axis])
    }

    pub fn radius(self) -> f32 {
        (self.step[0].hypot(self.step[1]) * ICON_RADIUS / ICON_PITCH).clamp(1.0, 2.0 * ICON_RADIUS)
    }
}

impl Draft {
    pub fn dice_run(&self) -> Run {
        Run { at: self.dice, step: self.dice_step.unwrap_or([1.2 * ICON_PITCH, 0.0]) }
    }
}

impl TechnologyCost {
    /// The icons of its cost. The specialty is half a step further than the next research would be.
    pub fn run(&self) -> Run {
        let fitting = ICON_PITCH * (4.7 / (f32::from(self.research) + 1.7)).min(1.0);
        Run { at: self.at, step: self.step.unwrap_or([fitting, 0.0]) }
    }
}

impl Dock {
    pub fn run(&self) -> Run {
        Run { at: self.at, step: self.step.unwrap_or([ICON_PITCH, 0.0]) }
    }
}

impl Unit {
    /// From one icon of a cost to the next, and from one copy to the next.
    pub fn spacing(&self) -> Point {
        self.step.unwrap_or([ICON_PITCH, 9.0])
    }

    /// The cost of a copy, counted from 0.
    pub fn run(&self, copy: usize) -> Run {
        let [x, y] = self.costs.unwrap_or([self.at[0] + 4.0 * ICON_PITCH, self.at[1]]);
        let [across, down] = self.spacing();
        Run { at: [x, y + down * copy as f32], step: [across, 0.0] }
    }
}

impl Population {
    pub fn run(&self) -> Run {
        let fitting = (128.0 / self.vp.len() as f32).min(15.0);
        Run { at: self.at, step: self.step.unwrap_or([0.0, -fitting]) }
    }

    pub fn space(&self, nth: usize) -> Point {
        self.run().icon(nth as f32)
    }

    pub fn radius(&self) -> f32 {
        self.run().radius().min(5.2)
    }
}

/// One space of a row of the chart.
pub struct Space {
    pub track: Track,
    /// Its place in the row, from 0.
    pub nth: usize,
    pub icon: Point,
    pub points: Point,
    pub vp: u8,
}

impl Chart {
    pub fn columns(&self) -> usize {
        self.goods.len().max(self.councilors.len() + 1)
    }

    /// From one column to the next, and from one row to the next.
    pub fn spacing(&self) -> Point {
        self.step.unwrap_or([(126.0 / self.columns() as f32).min(18.0), 10.4])
    }

    /// The radius of an icon or a VP, of which two share a column.
    pub fn radius(&self) -> f32 {
        let [across, down] = self.spacing();
        (0.24 * across.abs()).min(0.45 * down.abs()).clamp(1.0, ICON_RADIUS)
    }

    pub fn point(&self, column: f32, row: f32) -> Point {
        let [across, down] = self.spacing();
        [self.at[0] + column * across, self.at[1] + row * down]
    }

    pub fn goods_icon(&self, column: usize) -> Point {
        self.point(column as f32, GOODS_ROW)
    }

    pub fn spaces(&self) -> impl Iterator<Item = Space> {
        let [triangle, diamond, round] = Commodity::ALL.map(Track::Commodity);
        let rows = [
            (triangle, 0.0, &self.triangle),
            (diamond, 1.0, &self.diamond),
            (round, 2.0, &self.round),
            (Track::Councilors, COUNCILOR_ROW, &self.councilors),
        ];
        rows.into_iter().flat_map(move |(track, row, values)| {
            values.iter().enumerate().map(move |(nth, &vp)| {
                let column = (nth + usize::from(track == Track::Councilors)) as f32;
                let icon = self.point(column, row);
                Space { track, nth, icon, points: self.point(column + 0.49, row), vp }
            })
        })
    }

    pub fn circles(&self) -> [(Asset, Circles); 2] {
        [(Asset::TradeGood, self.goods_circles), (Asset::Vote, self.vote_circles)]
    }
}

impl Circles {
    /// How many there are across and down.
    pub fn shape(&self) -> [u8; 2] {
        let across = self.across.unwrap_or(8).max(1);
        [across.min(self.count), self.count.div_ceil(across)]
    }

    pub fn spacing(&self) -> Point {
        let room = |axis: usize| {
            (SIZE[axis] - self.at[axis]) / (f32::from(self.shape()[axis]) - 0.4).max(0.6)
        };
        self.step.unwrap_or([room(0).min(room(1)).min(9.6); 2])
    }

    pub fn radius(&self) -> f32 {
        (0.4 * self.spacing()[0].abs()).clamp(1.0, 2.0 * ICON_RADIUS)
    }

    pub fn place(&self, nth: u8) -> Point {
        let across = self.shape()[0].max(1);
        let step = self.spacing();
        let place = [nth % across, nth / across];
        [0, 1].map(|axis| self.at[axis] + step[axis] * f32::from(place[axis]))
    }
}

/// One war's strength box on one side, with the assets above and below it.
pub struct WarBox {
    pub at: Point,
    pub reward: Point,
    pub penalty: Point,
    pub radius: f32,
}

impl Spoils {
    /// The penalty as an asset. It is 0 VP while the penalty is not entered.
    pub fn penalty(&self, side: Side) -> Asset {
        i8::try_from(self.penalties[side as usize]).map_or(Asset::Vp(0), |vp| Asset::Vp(-vp))
    }
}

impl Draft {
    /// A point of the war grid, in nodes from its left edge and rows from its foot.
    pub fn on_war_grid(&self, from_left: f32, height: f32) -> Option<Point> {
        let Plan::Warfare { grid, rows, .. } = &self.plan else { return None };
        (!rows.is_empty()).then(|| grid.point(from_left - 0.5, rows.len() as f32 - height - 0.5))
    }

    /// The two ends of the line under a section, counted from 0.
    pub fn war_line(&self, section: usize) -> Option<[Point; 2]> {
        let Plan::Warfare { rows, sections, .. } = &self.plan else { return None };
        let columns = rows.iter().map(|row| row.split_whitespace().count()).max()?;
        let height = sections.iter().take(section).map(|&rows| f32::from(rows)).sum();
        Some([self.on_war_grid(0.0, height)?, self.on_war_grid(columns as f32, height)?])
    }

    pub fn war_box(&self, war: usize, side: Side) -> Option<WarBox> {
        let Plan::Warfare { wars, .. } = &self.plan else { return None };
        let [below, above] =
            [self.war_line(war)?, self.war_line(war + 1)?].map(|ends| ends[side as usize]);
        let beside = if side == Side::Left { -7.5 } else { 7.5 };
        let usual = [(below[0] + above[0]) / 2.0 + beside, (below[1] + above[1]) / 2.0];
        let at = wars[war].boxes[side as usize].unwrap_or(usual);
        let run = Run { at, step: wars[war].step.unwrap_or([0.0, -10.6]) };
        let radius = run.radius().min(4.2);
        Some(WarBox { at, reward: run.icon(1.0), penalty: run.icon(-1.0), radius })
    }
}
