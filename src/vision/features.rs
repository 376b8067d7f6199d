//! Small parts of a picture that can be known again in another photo, at any size and angle.
//!
//! They are blobs in a stack of ever more blurred copies, each described by the directions of the
//! edges round it, as in Lowe's SIFT. Only the strongest in each part of the picture are described,
//! which keeps a busy tablecloth from crowding out the sheet, and bounds the time.

use super::geometry::{Point, towards};
use super::plane::{Plane, within};
use image::RgbImage;
use std::f32::consts::TAU;

/// How many sizes are searched between one and its double. More find more, but take longer.
const SIZES: usize = 3;
/// The blur of the finest copy, in pixels.
const FINEST: f32 = 1.4;
/// A smaller copy is not searched.
const LEAST_SIDE: usize = 40;
/// A fainter blob is noise. This is in square roots of brightness.
const LEAST_STRENGTH: f32 = 0.03;
/// A blob that is this much longer than wide is an edge, along which it could slide.
const MOST_ELONGATION: f32 = 10.0;
/// The picture is cut into this many parts each way, which all keep as many blobs.
const PARTS: usize = 6;
/// A blob's direction is one of this many.
const DIRECTIONS: usize = 36;
/// It is also described in any other direction with this share of the strongest one's edges.
const SECOND_DIRECTION: f32 = 0.8;
/// A description has this many squares each way, and this many directions in each.
const SQUARES: usize = 4;
const BINS: usize = 8;
/// The samples across a description, and how far apart they are in multiples of the blob's size.
const SAMPLES: usize = 16;
const SAMPLE_STEP: f32 = 0.8;
/// The length of every description.
pub const LENGTH: f32 = 1024.0;

pub struct Feature {
    /// Its place and size are in fractions of the picture's width.
    pub at: Point,
    pub size: f32,
    pub angle: f32,
    description: [i16; SQUARES * SQUARES * BINS],
}

impl Feature {
    /// How alike two features are, which is the square of [`LENGTH`] for the same picture.
    pub fn likeness(&self, other: &Feature) -> i32 {
        self.description
            .iter()
            .zip(&other.description)
            .map(|(&own, &other)| i32::from(own) * i32::from(other))
            .sum()
    }
}

/// A spot that stands out in one blurred copy. Its place and size are in that copy's pixels.
struct Blob {
    copy: usize,
    at: Point,
    size: f32,
    strength: f32,
}

/// About `most` features, which are searched for at a longer side of `side` pixels.
pub fn find_features(picture: &RgbImage, side: u32, most: usize) -> Vec<Feature> {
    let grey = Plane::of(&within(picture, side), |[red, green, blue]| {
        ((red + 2.0 * green + blue) / 4.0).sqrt()
    });
    let size_of = |nth: usize| FINEST * (nth as f32 / SIZES as f32).exp2();
    // Each copy comes with the width of its pixels, measured in those of `grey`.
    let (mut copies, mut blobs) = (Vec::<(Plane, f32)>::new(), Vec::new());
    let (mut base, mut pixel) = (grey.smoothed(FINEST), 1.0);
    while base.width.min(base.height) >= LEAST_SIDE {
        let mut stack = vec![base];
        for nth in 1..SIZES + 3 {
            stack.push(
                stack[nth - 1].smoothed((size_of(nth).powi(2) - size_of(nth - 1).powi(2)).sqrt()),
            );
        }
        let gaps = Vec::from_iter(
            stack.windows(2).map(|pair| pair[1].zip(&pair[0], |soft, sharp| soft - sharp)),
        );
        base = stack[SIZES].halved();
        for (nth, copy) in stack.into_iter().enumerate().skip(1).take(SIZES) {
            let found = extremes([&gaps[nth - 1], &gaps[nth], &gaps[nth + 1]]);
            blobs.extend(found.into_iter().map(|(at, strength)| Blob {
                copy: copies.len(),
                at,
                size: size_of(nth),
                strength,
            }));
            copies.push((copy, pixel));
        }
        pixel *= 2.0;
    }

    blobs.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let mut kept = [[0; PARTS]; PARTS];
    let mut features = Vec::new();
    for blob in blobs {
        let (copy, pixel) = &copies[blob.copy];
        let [column, row] = [blob.at[0] / copy.width as f32, blob.at[1] / copy.height as f32]
            .map(|along| (along * PARTS as f32) as usize);
        if kept[row][column] >= most / (PARTS * PARTS) {
            continue;
        }
        for angle in angles(copy, &blob) {
            kept[row][column] += 1;
            features.push(Feature {
                at: blob.at.map(|along| (along * pixel + 0.5) / grey.width as f32),
                size: blob.size * pixel / grey.width as f32,
                angle,
                description: describe(copy, &blob, angle),
            });
        }
    }
    features
}

/// The places at which the middle plane stands out from all round it, with their strengths.
fn extremes(planes: [&Plane; 3]) -> Vec<(Point, f32)> {
    const MARGIN: usize = 4;
    let Plane { width, height, values } = planes[1];
    let mut found = Vec::new();
    for y in MARGIN..height - MARGIN {
        for x in MARGIN..width - MARGIN {
            let at = y * width + x;
            let (own, left, right) = (values[at], values[at - 1], values[at + 1]);
            if own.abs() < LEAST_STRENGTH || own * (own - left) <= 0.0 || own * (own - right) < 0.0
            {
                continue;
            }
            let is_below = |plane: &&Plane| {
                [at - width, at, at + width].iter().all(|&row| {
                    plane.values[row - 1..=row + 1].iter().all(|other| own * (own - other) >= 0.0)
                })
            };
            if !planes.iter().all(is_below) {
                continue;
            }
            let (above, below) = (values[at - width], values[at + width]);
            let (across, down) = (left + right - 2.0 * own, above + below - 2.0 * own);
            let twist = (values[at + width + 1] - values[at + width - 1] - values[at - width + 1]
                + values[at - width - 1])
                / 4.0;
            if (across + down).powi(2) < (MOST_ELONGATION + 2.0) * (across * down - twist * twist) {
                found.push((
                    [
                        x as f32 + 0.5 * (left - right) / across,
                        y as f32 + 0.5 * (above - below) / down,
                    ],
                    own.abs(),
                ));
            }
        }
    }
    found
}

/// Calls `visit` for each sample of a square round the blob that is turned by `angle`. It is given
/// the sample's place from -1 to 1, its edge's direction as a share of a turn, and its weight.
fn visit_edges(
    copy: &Plane,
    blob: &Blob,
    angle: f32,
    step: f32,
    mut visit: impl FnMut(Point, f32, f32),
) {
    let (sin, cos) = angle.sin_cos();
    let offset = |nth: usize| nth as f32 - (SAMPLES + 1) as f32 / 2.0;
    let mut patch = [[0.0; SAMPLES + 2]; SAMPLES + 2];
    for (row, samples) in patch.iter_mut().enumerate() {
        let middle = towards(blob.at, [-sin, cos], offset(row) * step * blob.size);
        for (column, sample) in samples.iter_mut().enumerate() {
            *sample = copy.at(towards(middle, [cos, sin], offset(column) * step * blob.size));
        }
    }
    for row in 1..=SAMPLES {
        for column in 1..=SAMPLES {
            let (right, down) = (
                patch[row][column + 1] - patch[row][column - 1],
                patch[row + 1][column] - patch[row - 1][column],
            );
            let [x, y] = [column, row].map(|nth| offset(nth) * 2.0 / SAMPLES as f32);
            let nearness = (1.0 - 0.4 * (x * x + y * y)).max(0.0);
            visit(
                [x, y],
                share_of_a_turn(right, down),
                nearness * (right * right + down * down).sqrt(),
            );
        }
    }
}

/// A vector's direction from 0 to 1. It is within a degree of `atan2`, and several times as quick.
fn share_of_a_turn(x: f32, y: f32) -> f32 {
    let slant = (y.abs() - x.abs()) / (y.abs() + x.abs() + f32::MIN_POSITIVE);
    let quarter = 0.125 + slant * (0.156 - 0.031 * slant * slant);
    let half = if x < 0.0 { 0.5 - quarter } else { quarter };
    if y < 0.0 { 1.0 - half } else { half }
}

/// The directions in which most edges round a blob run.
fn angles(copy: &Plane, blob: &Blob) -> Vec<f32> {
    let mut counts = [0.0; DIRECTIONS];
    visit_edges(copy, blob, 0.0, SAMPLE_STEP / 2.0, |[x, y], direction, weight| {
        counts[(direction * DIRECTIONS as f32 + 0.5) as usize % DIRECTIONS] +=
            weight * (1.0 - x * x - y * y).max(0.0);
    });
    let beside = |counts: &[f32; DIRECTIONS], nth: usize| {
        [DIRECTIONS - 1, 1].map(|on| counts[(nth + on) % DIRECTIONS])
    };
    for _ in 0..3 {
        counts =
            std::array::from_fn(|nth| beside(&counts, nth).iter().sum::<f32>() + 2.0 * counts[nth]);
    }
    let strongest = counts.into_iter().fold(0.0, f32::max);
    let peak = |nth: usize| {
        let (own, [before, after]) = (counts[nth], beside(&counts, nth));
        let is_peak = own > before && own >= after && own >= SECOND_DIRECTION * strongest;
        is_peak.then(|| {
            (nth as f32 + 0.5 * (before - after) / (before + after - 2.0 * own)) * TAU
                / DIRECTIONS as f32
        })
    };
    (0..DIRECTIONS).filter_map(peak).take(2).collect()
}

fn describe(copy: &Plane, blob: &Blob, angle: f32) -> [i16; SQUARES * SQUARES * BINS] {
    // A sample is shared between the two nearest places on each axis, which have a spare at each end.
    let shares = |place: f32| {
        [
            (place as usize, 1.0 - (place - place as usize as f32)),
            (place as usize + 1, place - place as usize as f32),
        ]
    };
    let mut counts = [[[0.0; BINS]; SQUARES + 2]; SQUARES + 2];
    visit_edges(copy, blob, angle, SAMPLE_STEP, |place, direction, weight| {
        let [columns, rows] = place.map(|along| shares((along + 1.0) * SQUARES as f32 / 2.0 + 0.5));
        for (row, row_share) in rows {
            for (column, column_share) in columns {
                for (bin, bin_share) in shares(direction * BINS as f32) {
                    counts[row][column][bin % BINS] +=
                        weight * row_share * column_share * bin_share;
                }
            }
        }
    });
    let counts: [f32; SQUARES * SQUARES * BINS] = std::array::from_fn(|nth| {
        counts[nth / (SQUARES * BINS) + 1][nth / BINS % SQUARES + 1][nth % BINS]
    });
    // Square roots keep a few strong edges, such as a marker's, from outweighing the rest.
    let total = counts.iter().sum::<f32>().max(f32::EPSILON);
    counts.map(|count| (LENGTH * (count / total).sqrt() + 0.5) as i16)
}
