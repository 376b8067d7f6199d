//! The Industry chart, the trade good and vote circles, and the population track. The ledger marks
//! these, so they are not cells.

use super::{CAPTION_SIZE, Canvas, FAINT, WASH, moved};
use crate::inscription::ledger::{Asset, Tally, Track};
use crate::inscription::sheets::layout::draft::{Chart, Population};
use crate::inscription::sheets::layout::places::{COUNCILOR_ROW, ICON_RADIUS};
use crate::scene::{Icon, Ink, Point};
use crate::text::t;

impl Canvas {
    /// Draws a gain such as "+1 vote". `scale` is 1 where the chart has all the room that it wants.
    fn plus(&mut self, count: u8, asset: Asset, at: Point, scale: f32) {
        self.centred(format!("+{count}"), moved(at, -2.3 * scale, 0.0), 3.4 * scale, Ink::Text);
        self.icon(asset, moved(at, 2.3 * scale, 0.0), 4.2 * scale);
    }
}

pub(super) fn chart(canvas: &mut Canvas, chart: &Chart) {
    if chart.triangle.is_empty() {
        return;
    }
    let radius = chart.radius();
    let scale = radius / ICON_RADIUS;
    let end = chart.point(chart.columns() as f32 - 0.1, COUNCILOR_ROW);
    canvas.panel(moved(chart.at, -8.0, -7.0), moved(end, 0.0, 6.5), WASH);
    canvas.plus(1, Asset::Vote, chart.point(0.0, COUNCILOR_ROW), scale);
    for space in chart.spaces() {
        if space.track == Track::Councilors {
            canvas.plus(1, Asset::Vote, space.icon, scale)
        } else {
            canvas.asset_icon(space.track.asset(), space.icon, 6.0 * scale)
        }
        canvas.asset(Asset::Vp(space.vp as i8), space.points, radius);
    }
    for (column, &icons) in chart.goods.iter().enumerate().filter(|(_, icons)| **icons > 0) {
        canvas.plus(icons, Asset::TradeGood, chart.goods_icon(column), scale);
    }
    let titles = [t!("art-trade-goods"), t!("art-votes")];
    for ((asset, circles), title) in chart.circles().into_iter().zip(titles) {
        canvas.caption(title, moved(circles.at, -4.0, -7.6), CAPTION_SIZE, FAINT);
        for nth in 0..circles.count {
            canvas.asset(asset, circles.place(nth), circles.radius());
        }
    }
}

pub(super) fn chart_marks(canvas: &mut Canvas, chart: &Chart, tally: &Tally) {
    canvas.underline(chart.point(0.0, COUNCILOR_ROW));
    for space in chart.spaces().filter(|space| space.nth < tally.filled(space.track).into()) {
        if space.track == Track::Councilors {
            canvas.underline(space.icon)
        } else {
            canvas.chalk_cross(space.icon, 0.92 * chart.radius())
        }
        if space.vp > 0 {
            canvas.chalk_circle(space.points, chart.radius() + 0.2);
        }
    }
    let complete = chart.goods.iter().enumerate().take(tally.columns().into());
    for (column, _) in complete.filter(|(_, icons)| **icons > 0) {
        canvas.underline(chart.goods_icon(column));
    }
    for (asset, circles) in chart.circles() {
        for nth in 0..tally.claimed(asset).min(circles.count) {
            canvas.chalk_circle(circles.place(nth), circles.radius() + 0.3);
            if nth < tally.spent(asset) {
                canvas.chalk_slash(circles.place(nth), circles.radius() + 0.6);
            }
        }
    }
}

pub(super) fn population(canvas: &mut Canvas, population: &Population) {
    if population.vp.is_empty() {
        return;
    }
    let (start, end) = (population.at, population.space(population.vp.len()));
    let [from, to] =
        [f32::min, f32::max].map(|pick| [0, 1].map(|axis| pick(start[axis], end[axis])));
    canvas.panel(moved(from, -9.0, -7.0), moved(to, 9.0, 9.0), Ink::Pink.faded(0.08));
    if canvas.is_on_paper() {
        canvas.icon(Icon::Population, moved(end, 0.0, 1.0), 9.0);
    }
    for (nth, &vp) in population.vp.iter().enumerate() {
        canvas.asset(Asset::Vp(vp as i8), population.space(nth), population.radius());
    }
}

pub(super) fn population_marks(canvas: &mut Canvas, population: &Population, tally: &Tally) {
    for nth in 0..population.vp.len().min(tally.filled(Track::Population).into()) {
        canvas.chalk_circle(population.space(nth), population.radius() + 0.5);
    }
}
