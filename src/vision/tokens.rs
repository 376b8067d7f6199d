//! Finding the tokens on a straightened sheet: icons in a pale circle of dots or dashes.

use super::plane::{Plane, scaled};
use super::{Circle, Point, directions, distance, towards};
use image::RgbImage;

/// The width at which a sheet is searched, and the radii in its pixels.
const WIDTH: u32 = 920;
const RADII: std::ops::RangeInclusive<usize> = 10..=34;
/// How far to either side of an outline the ground is looked for.
const BESIDE: f32 = 2.2;
const SECTORS: usize = 8;
const LEAST_SCORE: f32 = 0.17;
const MOST_TRIED: usize = 700;

struct Outlines {
    /// How pale each pixel is, against the palest things around it.
    pale: Plane,
    round: Vec<Point>,
}

impl Outlines {
    /// From 0 to 1: how much of the circle is a thin, pale line, in all of its sectors alike.
    fn score(&self, Circle { at, radius }: Circle) -> f32 {
        let mut sectors = [0.0; SECTORS];
        let each = self.round.len() / SECTORS;
        for (nth, &direction) in self.round.iter().enumerate() {
            let pale = |far: f32| self.pale.at(towards(at, direction, radius + far));
            let ridge = pale(0.0) - pale(-BESIDE).max(pale(BESIDE));
            sectors[nth / each] += ridge.clamp(-0.2, 1.0) / each as f32;
        }
        sectors.sort_by(f32::total_cmp);
        sectors[..SECTORS / 2].iter().sum::<f32>() / (SECTORS / 2) as f32
    }

    /// The best circle that small steps lead to from this one.
    fn settled(&self, mut circle: Circle) -> (f32, Circle) {
        let mut best = self.score(circle);
        for step in [1.0, 0.6, 0.3] {
            for [x, y, radius] in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] {
                for step in [step, -step] {
                    let at = towards(circle.at, [x, y], step);
                    let moved = Circle { at, radius: circle.radius + radius * step };
                    let score = self.score(moved);
                    if score > best {
                        (best, circle) = (score, moved);
                    }
                }
            }
        }
        (best, circle)
    }
}

/// The circles that have thin, pale things nearly all the way round, each at its best radius.
fn rough_circles(pale: &Plane) -> Vec<Circle> {
    let thin = pale.zip(&pale.blurred(2), |own, around| (2.0 * (own - around)).clamp(0.0, 1.0));
    let (thin, near_thin, round) = (thin.blurred(1), thin.blurred(3), directions(24));
    let mut circles = Vec::new();
    for (x, y) in
        (0..pale.height).step_by(2).flat_map(|y| (0..pale.width).step_by(2).map(move |x| (x, y)))
    {
        let (at, mut best) = ([x as f32, y as f32], (0.06, 0.0));
        for radius in RADII.step_by(2).map(|radius| radius as f32) {
            let on = |plane: &Plane, nth: usize, far: f32| {
                plane.near(towards(at, round[nth], radius + far))
            };
            if [0, 12, 6, 18, 3, 15, 9, 21].into_iter().all(|nth| on(&near_thin, nth, 0.0) > 0.025)
            {
                let ridge = |nth: usize| on(&thin, nth, 0.0) - on(&thin, nth, 4.0);
                let third = |first: usize| (first..first + 8).map(ridge).sum::<f32>() / 8.0;
                let least = third(0).min(third(8)).min(third(16));
                best = if least > best.0 { (least, radius) } else { best };
            }
        }
        circles.extend((best.1 > 0.0).then_some((best.0, Circle { at, radius: best.1 })));
    }
    circles.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut apart: Vec<Circle> = Vec::new();
    for (_, circle) in circles.into_iter().take(20 * MOST_TRIED) {
        let is_same = |other: &Circle| {
            (other.at[0] - circle.at[0]).abs() < 5.0
                && (other.at[1] - circle.at[1]).abs() < 5.0
                && (other.radius - circle.radius).abs() < 5.0
        };
        if apart.len() < MOST_TRIED && !apart.iter().any(is_same) {
            apart.push(circle);
        }
    }
    apart
}

/// In reading order.
pub fn find_tokens(sheet: &RgbImage) -> Vec<Circle> {
    let white = Plane::of(&scaled(sheet, WIDTH), |[red, green, blue]| red.min(green).min(blue));
    let detail = white.zip(&white.blurred(2), |own, around| (own - around).powi(2)).blurred(60);
    let pale = white.zip(&detail, |white, detail| white / (14.0 + 2.2 * detail.sqrt()));
    let rough = rough_circles(&pale);
    let outlines = Outlines { pale, round: directions(6 * SECTORS) };
    let mut scored: Vec<(f32, Circle)> = rough.into_iter().map(|it| outlines.settled(it)).collect();
    scored.retain(|(score, circle)| {
        *score >= LEAST_SCORE && circle.radius >= *RADII.start() as f32 - 1.0
    });
    // One sheet's outlines are all about as clear, and what text and lines make by chance is not.
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let clear = scored.get(8).map_or(0.0, |(score, _)| *score);
    scored.retain(|(score, _)| *score >= 0.27 * clear);
    // An icon may have a circle in it, so the larger of two wins a near tie.
    let merit = |(score, circle): &(f32, Circle)| score * circle.radius.sqrt();
    scored.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut tokens: Vec<Circle> = Vec::new();
    for (_, circle) in scored {
        if tokens.iter().all(|it| distance(it.at, circle.at) > 0.8 * (it.radius + circle.radius)) {
            tokens.push(circle);
        }
    }
    tokens.sort_by(|a, b| a.at[1].total_cmp(&b.at[1]));
    let width = WIDTH as f32;
    let of_the_width =
        |it: Circle| Circle { at: it.at.map(|it| (it + 0.5) / width), radius: it.radius / width };
    tokens.into_iter().map(of_the_width).collect()
}
