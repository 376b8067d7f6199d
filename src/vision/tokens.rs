//! Finding the tokens on a straightened sheet: icons in a circle of dots or dashes, or on a disc.

use super::plane::{Plane, scaled};
use super::{Circle, Point, directions, distance, towards};
use image::RgbImage;

/// The width in pixels at which a sheet is searched. More shows finer dots, but takes longer.
const WIDTH: u32 = 920;
/// The radii of tokens, in pixels. A wider range finds more, but is slower and takes letters for
/// tokens.
const RADII: std::ops::RangeInclusive<usize> = 10..=34;
/// Thin print is what a blur of this radius removes. A wider one allows bold outlines, and more
/// art.
const THIN_RADIUS: usize = 2;
/// Contrast is averaged this many pixels each way. More is steadier, but follows uneven light less.
const CONTRAST_RADIUS: usize = 60;
/// Paleness is divided by this floor plus this multiple of the contrast. Lower values find faint
/// outlines, and noise too.
const CONTRAST_FLOOR: f32 = 14.0;
const CONTRAST_WEIGHT: f32 = 2.2;

/// Thin print is multiplied by this, up to 1. More evens out faint and bright dots, but raises
/// noise.
const THIN_GAIN: f32 = 2.0;
/// Rough circles are tried this many pixels apart. More is quicker, but misses thin outlines.
const ROUGH_STEP: usize = 2;
/// A rough circle is sampled at this many points. More are surer, but slower.
const ROUGH_RAYS: usize = 24;
/// These points are checked first, in an order that shows a bare side early.
const FIRST_RAYS: [usize; 8] = [0, 12, 6, 18, 3, 15, 9, 21];
/// Each of them needs this much thin print within this radius. Asking for more is quicker, but
/// loses sparse dots.
const NEAR_RADIUS: usize = 3;
const LEAST_NEAR: f32 = 0.025;
/// The ground is sampled this many pixels outside a rough circle. More clears the outline, but
/// meets its neighbors.
const ROUGH_OUTSIDE: f32 = 4.0;
/// Each third of a rough circle must stand out by this. Less finds faint tokens, but leaves more to
/// try.
const LEAST_ROUGH_SCORE: f32 = 0.06;
/// Rough circles within this many pixels are tried once. More is quicker, but may skip the best.
const SAME_CIRCLE: f32 = 5.0;
/// The most rough circles that are tried, and that they are picked from. More suit a crowded sheet,
/// but take longer.
const MOST_TRIED: usize = 700;
const MOST_ROUGH: usize = 20 * MOST_TRIED;

/// How far to either side of an outline the ground is looked for. More allows blur, but meets the
/// icon.
const BESIDE: f32 = 2.2;
/// An outline is scored in this many sectors, of this many samples. More sectors reject arcs, but
/// each is noisier.
const SECTORS: usize = 8;
const SECTOR_SAMPLES: usize = 6;
/// The worst that one sample can score. A lower limit rejects clutter, and tokens that a line
/// touches.
const LEAST_RIDGE: f32 = -0.2;
/// The steps in pixels by which a circle is moved to its best place. More are more exact, but
/// slower.
const SETTLING_STEPS: [f32; 3] = [1.0, 0.6, 0.3];
/// A token needs this score. Less finds faint tokens, and more strays.
const LEAST_SCORE: f32 = 0.17;
/// Coloured art and the edges of icons make more strays than white dots do, so these need more.
const LEAST_COLOURED_SCORE: f32 = 0.22;
const LEAST_RIM_SCORE: f32 = 0.5;
/// A token also needs this share of the score at this rank. A greater share drops more strays, and
/// tokens in glare.
const CLEAR_RANK: usize = 8;
const LEAST_SHARE_OF_CLEAR: f32 = 0.27;
/// Tokens are this share of their two radii apart. More drops circles within icons, and crowded
/// tokens too.
const LEAST_APART: f32 = 0.8;

struct Outlines {
    /// How pale each pixel is, against the palest things around it.
    pale: Plane,
    round: Vec<Point>,
}

impl Outlines {
    /// From 0 to 1: how much of the circle is a thin, pale line, in all of its sectors alike.
    fn score(&self, Circle { at, radius }: Circle) -> f32 {
        let mut sectors = [0.0; SECTORS];

        for (nth, &direction) in self.round.iter().enumerate() {
            let pale = |far: f32| self.pale.at(towards(at, direction, radius + far));
            let ridge = pale(0.0) - pale(-BESIDE).max(pale(BESIDE));
            sectors[nth / SECTOR_SAMPLES] += ridge.clamp(LEAST_RIDGE, 1.0) / SECTOR_SAMPLES as f32;
        }
        sectors.sort_by(f32::total_cmp);
        sectors[..SECTORS / 2].iter().sum::<f32>() / (SECTORS / 2) as f32
    }

    /// The best circle that small steps lead to from this one.
    fn settled(&self, mut circle: Circle) -> (f32, Circle) {
        let mut best = self.score(circle);
        for step in SETTLING_STEPS {
            for [x, y, radius] in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] {
                for step in [step, -step] {
                    let at = towards(circle.at, [x, y], step);
                    let moved = Circle { at, radius: circle.radius + radius * step };
                    let score = self.score(moved);
                    if score > best {
                        best = score;
                        circle = moved;
                    }
                }
            }
        }
        (best, circle)
    }
}

/// The circles that have thin, pale things nearly all the way round, each at its best radius.
fn rough_circles(pale: &Plane) -> Vec<Circle> {
    let thin = pale.zip(&pale.blurred(THIN_RADIUS), |own, around| {
        (THIN_GAIN * (own - around)).clamp(0.0, 1.0)
    });
    let near_thin = thin.blurred(NEAR_RADIUS);
    let thin = thin.blurred(1);
    let round = directions(ROUGH_RAYS);
    let mut circles = Vec::new();
    let row = |y| (0..pale.width).step_by(ROUGH_STEP).map(move |x| (x, y));
    for (x, y) in (0..pale.height).step_by(ROUGH_STEP).flat_map(row) {
        let at = [x as f32, y as f32];
        let mut best = (LEAST_ROUGH_SCORE, 0.0);
        for radius in RADII.step_by(ROUGH_STEP).map(|radius| radius as f32) {
            let on = |plane: &Plane, nth: usize, far: f32| {
                plane.near(towards(at, round[nth], radius + far))
            };
            if FIRST_RAYS.into_iter().all(|nth| on(&near_thin, nth, 0.0) > LEAST_NEAR) {
                let ridge = |nth: usize| on(&thin, nth, 0.0) - on(&thin, nth, ROUGH_OUTSIDE);
                let rays = ROUGH_RAYS / 3;
                let third = |nth: usize| {
                    (nth * rays..(nth + 1) * rays).map(ridge).sum::<f32>() / rays as f32
                };
                let least = third(0).min(third(1)).min(third(2));
                if least > best.0 {
                    best = (least, radius);
                }
            }
        }
        let (score, radius) = best;
        if radius > 0.0 {
            circles.push((score, Circle { at, radius }));
        }
    }
    circles.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut apart: Vec<Circle> = Vec::new();
    for (_, circle) in circles.into_iter().take(MOST_ROUGH) {
        let is_same = |other: &Circle| {
            (other.at[0] - circle.at[0]).abs() < SAME_CIRCLE
                && (other.at[1] - circle.at[1]).abs() < SAME_CIRCLE
                && (other.radius - circle.radius).abs() < SAME_CIRCLE
        };
        if apart.len() < MOST_TRIED && !apart.iter().any(is_same) {
            apart.push(circle);
        }
    }
    apart
}

/// The tokens on a straightened sheet, from top to bottom.
pub fn find_tokens(sheet: &RgbImage) -> Vec<Circle> {
    let small = scaled(sheet, WIDTH);
    // White outlines stand out best in the weakest channel, and coloured ones in the strongest.
    let palest = Plane::of(&small, |[red, green, blue]| red.min(green).min(blue));
    let brightest = Plane::of(&small, |[red, green, blue]| red.max(green).max(blue));
    let mut tokens: Vec<Circle> = Vec::new();
    for (plane, least) in
        [(palest, LEAST_SCORE), (brightest, LEAST_COLOURED_SCORE), (rims(&small), LEAST_RIM_SCORE)]
    {
        for circle in outlined(&plane, least) {
            if tokens.iter().all(|token| {
                distance(token.at, circle.at) > LEAST_APART * (token.radius + circle.radius)
            }) {
                tokens.push(circle);
            }
        }
    }
    tokens.sort_by(|a, b| a.at[1].total_cmp(&b.at[1]));
    tokens.into_iter().map(|token| token.in_fractions(WIDTH as f32)).collect()
}

/// How sharply the colour changes at each pixel, which draws a thin line round a filled disc.
fn rims(picture: &RgbImage) -> Plane {
    let channels = Plane::channels(picture);
    let width = channels[0].width;
    let mut rims = channels[0].map(|_| 0.0);
    for at in width..rims.values.len().saturating_sub(width) {
        let change = |Plane { values, .. }: &Plane| {
            (values[at + 1] - values[at - 1]).powi(2)
                + (values[at + width] - values[at - width]).powi(2)
        };
        rims.values[at] = channels.iter().map(change).sum::<f32>().sqrt();
    }
    rims
}

/// The circles that thin, bright lines draw on that plane, the likeliest first. They may overlap.
fn outlined(plane: &Plane, least_score: f32) -> Vec<Circle> {
    let detail = plane
        .zip(&plane.blurred(THIN_RADIUS), |own, around| (own - around).powi(2))
        .blurred(CONTRAST_RADIUS);
    let pale =
        plane.zip(&detail, |own, detail| own / (CONTRAST_FLOOR + CONTRAST_WEIGHT * detail.sqrt()));
    let rough = rough_circles(&pale);
    let outlines = Outlines { pale, round: directions(SECTOR_SAMPLES * SECTORS) };
    let mut scored: Vec<(f32, Circle)> =
        rough.into_iter().map(|circle| outlines.settled(circle)).collect();
    scored.retain(|(score, circle)| {
        *score >= least_score && circle.radius >= *RADII.start() as f32 - 1.0
    });
    // One sheet's outlines are all about as clear, and what text and lines make by chance is not.
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let clear = scored.get(CLEAR_RANK).map_or(0.0, |(score, _)| *score);
    scored.retain(|(score, _)| *score >= LEAST_SHARE_OF_CLEAR * clear);
    // An icon may have a circle in it, so the larger of two wins a near tie.
    let merit = |(score, circle): &(f32, Circle)| score * circle.radius.sqrt();
    scored.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    scored.into_iter().map(|(_, circle)| circle).collect()
}
