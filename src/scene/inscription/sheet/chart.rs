//! The Industry chart, the trade good and vote circles, and the population track. The ledger marks
//! these, so they are not cells.

use super::{Canvas, FAINT, WASH, moved};
use crate::inscription::ledger::{Asset, Commodity, Tally, Track};
use crate::inscription::sheets::layout::draft::{Chart, Circles, Population};
use crate::scene::inscription::{asset_icon, asset_token};
use crate::scene::{Icon, Ink, Point};
use crate::text::t;

const WIDTH: f32 = 126.0;
const ROW: f32 = 10.4;
const GOODS_ROW: f32 = 3.0;
const COUNCILOR_ROW: f32 = 4.25;
const CIRCLES_ACROSS: u8 = 8;

/// The rows of the chart, each with its place from the top and its VP.
fn rows(chart: &Chart) -> [(Track, f32, &[u8]); 4] {
    let [triangle, diamond, round] = Commodity::ALL.map(Track::Commodity);
    [
        (triangle, 0.0, &chart.triangle),
        (diamond, 1.0, &chart.diamond),
        (round, 2.0, &chart.round),
        (Track::Councilors, COUNCILOR_ROW, &chart.councilors),
    ]
}

fn pitch(chart: &Chart) -> f32 {
    (WIDTH / chart.goods.len().max(chart.councilors.len() + 1) as f32).min(18.0)
}

/// Where a space's icon is, and its VP.
fn space(chart: &Chart, row: f32, position: usize) -> (Point, Point) {
    let column = position + usize::from(row == COUNCILOR_ROW);
    let icon = moved(chart.at, pitch(chart) * column as f32, ROW * row);
    (icon, moved(icon, pitch(chart) * 0.49, 0.0))
}

fn circles(chart: &Chart) -> [(Asset, Circles); 2] {
    [(Asset::TradeGood, chart.goods_circles), (Asset::Vote, chart.vote_circles)]
}

fn circle(circles: Circles, index: u8) -> Point {
    moved(
        circles.at,
        9.6 * f32::from(index % CIRCLES_ACROSS),
        9.6 * f32::from(index / CIRCLES_ACROSS),
    )
}

fn population_space(population: &Population, position: usize) -> Point {
    moved(population.at, 0.0, -(128.0 / population.vp.len() as f32).min(15.0) * position as f32)
}

impl Canvas {
    fn plus(&mut self, count: u8, asset: Asset, at: Point) {
        self.centred(format!("+{count}"), moved(at, -2.3, 0.0), 3.4, Ink::Text);
        self.icon(asset, moved(at, 2.3, 0.0), 4.2);
    }
}

pub(super) fn chart(canvas: &mut Canvas, chart: &Chart) {
    if chart.triangle.is_empty() {
        return;
    }
    canvas.patch(
        moved(chart.at, -8.0, -7.0),
        moved(chart.at, WIDTH - 2.0, ROW * COUNCILOR_ROW + 6.5),
        WASH,
    );
    canvas.plus(1, Asset::Vote, moved(chart.at, 0.0, ROW * COUNCILOR_ROW));
    for (track, row, values) in rows(chart) {
        for (position, &vp) in values.iter().enumerate() {
            let (icon, points) = space(chart, row, position);
            if track == Track::Councilors {
                canvas.plus(1, Asset::Vote, icon)
            } else {
                canvas.0.extend(asset_icon(track.asset(), icon, 6.0))
            }
            if vp > 0 {
                canvas.0.extend(asset_token(Asset::Vp(vp as i8), points, 3.9));
            }
        }
    }
    for (position, &icons) in chart.goods.iter().enumerate().filter(|(_, icons)| **icons > 0) {
        canvas.plus(icons, Asset::TradeGood, space(chart, GOODS_ROW, position).0);
    }
    for ((asset, circles), title) in
        circles(chart).into_iter().zip([t!("art-trade-goods"), t!("art-votes")])
    {
        canvas.patch(
            moved(circles.at, -5.5, -11.0),
            moved(
                circle(circles, circles.count.saturating_sub(1) | (CIRCLES_ACROSS - 1)),
                5.5,
                5.5,
            ),
            Ink::Paper.faded(0.0),
        );
        canvas.label(title, moved(circles.at, -4.0, -7.6), 3.4, FAINT);
        (0..circles.count)
            .for_each(|index| canvas.0.extend(asset_token(asset, circle(circles, index), 3.8)));
    }
}

pub(super) fn chart_marks(canvas: &mut Canvas, chart: &Chart, tally: &Tally) {
    canvas.underline(moved(chart.at, 0.0, ROW * COUNCILOR_ROW));
    for (track, row, values) in rows(chart) {
        for (position, &vp) in values.iter().enumerate().take(tally.filled(track).into()) {
            let (icon, points) = space(chart, row, position);
            if track == Track::Councilors {
                canvas.underline(icon)
            } else {
                canvas.chalk_cross(icon, 3.6)
            }
            if vp > 0 {
                canvas.chalk_circle(points, 4.1);
            }
        }
    }
    for (position, _) in
        chart.goods.iter().enumerate().take(tally.columns().into()).filter(|(_, icons)| **icons > 0)
    {
        canvas.underline(space(chart, GOODS_ROW, position).0);
    }
    for (asset, circles) in circles(chart) {
        for index in 0..tally.claimed(asset).min(circles.count) {
            canvas.chalk_circle(circle(circles, index), 4.1);
            if index < tally.spent(asset) {
                canvas.chalk_slash(circle(circles, index), 4.4);
            }
        }
    }
}

pub(super) fn population(canvas: &mut Canvas, population: &Population) {
    if population.vp.is_empty() {
        return;
    }
    let top = population_space(population, population.vp.len());
    canvas.patch(moved(top, -9.0, -7.0), moved(population.at, 9.0, 9.0), Ink::Pink.faded(0.08));
    canvas.icon(Icon::Population, moved(top, 0.0, 1.0), 9.0);
    for (position, &vp) in population.vp.iter().enumerate() {
        canvas.0.extend(asset_token(
            Asset::Vp(vp as i8),
            population_space(population, position),
            5.2,
        ));
    }
}

pub(super) fn population_marks(canvas: &mut Canvas, population: &Population, tally: &Tally) {
    (0..population.vp.len().min(tally.filled(Track::Population).into()))
        .for_each(|position| canvas.chalk_circle(population_space(population, position), 5.7));
}
