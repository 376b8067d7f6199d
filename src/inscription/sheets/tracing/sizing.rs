//! The second handle of a part, on its last piece. Dragging that spaces the pieces out.

use super::{Part, Tool};
use crate::inscription::Side;
use crate::inscription::sheets::layout::draft::Plan;
use crate::inscription::sheets::layout::places::{COUNCILOR_ROW, Run};
use crate::inscription::sheets::layout::{Draft, Point};

/// The least spacing, in millimetres. Pieces that were closer would lie on top of each other.
const LEAST_STEP: f32 = 2.5;

fn count_codes(text: &str) -> f32 {
    text.split_whitespace().count() as f32
}

impl Draft {
    /// A part's first piece and its step, and how many steps across and down its last piece is.
    fn extent(&self, part: Part) -> Option<(Run, [f32; 2])> {
        let line = |run: Run, steps: f32| (run, [steps; 2]);
        let block = |at: Point, step: Point, steps: [f32; 2]| (Run { at, step }, steps);
        let last = |count: usize| count.saturating_sub(1) as f32;
        let extent = match (part, &self.plan) {
            (Part::Dice, _) => line(self.dice_run(), 2.0),
            (Part::Technology(nth), _) => {
                let cost = self.technologies.get(nth).filter(|cost| cost.research > 0)?;
                line(cost.run(), f32::from(cost.research) + 0.5)
            }
            (Part::Dock(nth), Plan::Expansion { docks, .. }) => {
                line(docks[nth].run(), count_codes(&docks[nth].cost) + 1.8)
            }
            (Part::Population, Plan::Expansion { population, .. }) => {
                line(population.run(), last(population.vp.len()))
            }
            (Part::Planet(nth), Plan::Expansion { planets, .. }) => {
                let grid = planets[nth].grid;
                let icons = &planets[nth].icons;
                let step = [grid.across[0], grid.down[1]];
                block(grid.at, step, [count_codes(icons.first()?) - 1.0, last(icons.len())])
            }
            (Part::Chart, Plan::Industry { chart, .. }) if !chart.triangle.is_empty() => {
                block(chart.at, chart.spacing(), [last(chart.columns()), COUNCILOR_ROW])
            }
            (Part::GoodsCircles | Part::VoteCircles, Plan::Industry { chart, .. }) => {
                let (_, circles) = chart.circles()[usize::from(part == Part::VoteCircles)];
                let steps = circles.shape().map(|count| last(count.into()));
                block(circles.at, circles.spacing(), steps)
            }
            (Part::Unit(nth), Plan::Warfare { units, .. }) => {
                let unit = &units[nth];
                let (cost, _) = units[nth].copies.last()?;
                let steps = [count_codes(cost) + 0.15, last(unit.copies.len())];
                block(unit.run(0).at, unit.spacing(), steps)
            }
            (Part::WarBox(0, Side::Left), _) => {
                let first = self.war_box(0, Side::Left)?;
                let step = [0, 1].map(|axis| first.reward[axis] - first.at[axis]);
                line(Run { at: first.at, step }, 1.0)
            }
            _ => return None,
        };
        extent.1.iter().any(|&steps| steps > 0.0).then_some(extent)
    }

    /// Where the second handles of a tool's parts are.
    pub fn far_handles(&self, tool: Tool) -> Vec<(Part, Point)> {
        let far = |(part, _): (Part, Point)| {
            let (Run { at, step }, steps) = self.extent(part)?;
            Some((part, [0, 1].map(|axis| at[axis] + step[axis] * steps[axis])))
        };
        self.handles(tool).into_iter().filter_map(far).collect()
    }

    /// Puts a part's last piece there.
    pub(super) fn stretch(&mut self, part: Part, to: Point) {
        let Some((Run { at, step }, steps)) = self.extent(part) else { return };
        let spaced = |axis: usize| {
            if steps[axis] > 0.0 { (to[axis] - at[axis]) / steps[axis] } else { step[axis] }
        };
        let step = [spaced(0), spaced(1)];
        let is_grid = !matches!(
            part,
            Part::Dice | Part::Technology(_) | Part::Dock(_) | Part::Population | Part::WarBox(..)
        );
        let least = if is_grid { step[0].min(step[1]) } else { step[0].hypot(step[1]) };
        if least < LEAST_STEP {
            return;
        }
        match (part, &mut self.plan) {
            (Part::Dice, _) => self.dice_step = Some(step),
            (Part::Technology(nth), _) => self.technologies[nth].step = Some(step),
            (Part::Dock(nth), Plan::Expansion { docks, .. }) => docks[nth].step = Some(step),
            (Part::Population, Plan::Expansion { population, .. }) => population.step = Some(step),
            (Part::Planet(nth), Plan::Expansion { planets, .. }) => {
                planets[nth].grid.across = [step[0], 0.0];
                planets[nth].grid.down = [0.0, step[1]];
            }
            (Part::Chart, Plan::Industry { chart, .. }) => chart.step = Some(step),
            (Part::GoodsCircles, Plan::Industry { chart, .. }) => {
                chart.goods_circles.step = Some(step)
            }
            (Part::VoteCircles, Plan::Industry { chart, .. }) => {
                chart.vote_circles.step = Some(step)
            }
            (Part::Unit(nth), Plan::Warfare { units, .. }) => units[nth].step = Some(step),
            (Part::WarBox(..), Plan::Warfare { wars, .. }) => {
                for war in wars {
                    war.step = Some(step);
                }
            }
            _ => {}
        }
    }

    /// Gives a row of circles one more, or one fewer.
    pub(super) fn rewrap(&mut self, part: Part, more: i8) {
        let Plan::Industry { chart, .. } = &mut self.plan else { return };
        let is_votes = part == Part::VoteCircles;
        let circles = if is_votes { &mut chart.vote_circles } else { &mut chart.goods_circles };
        circles.across = Some(circles.shape()[0].saturating_add_signed(more).max(1));
    }
}
