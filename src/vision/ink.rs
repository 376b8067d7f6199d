//! Which pixels of a marked sheet are the marker's.
//!
//! The blank sheet is first lit and blurred like the photo. What is then left over is ink, as far as
//! it leads from the print's colour to the marker's.

use super::Point;
use super::plane::Plane;
use image::RgbImage;

/// The light is fitted to squares of this many pixels. Smaller ones follow glare closely, but take
/// a stroke for light.
const CELL: usize = 46;
/// A square's gain is averaged over this many squares each way. More is steadier, but misses a
/// shadow's edge.
const GAIN_RADIUS: usize = 2;
/// How hard a square's gain is pulled to the whole sheet's. More steadies bare squares, but follows
/// uneven light less.
const GAIN_PULL: f32 = 2.0 * (CELL * CELL) as f32;
/// Wider limits on the gain allow harsher light, but let a bad fit do more harm.
const LEAST_GAIN: f32 = 0.2;
const MOST_GAIN: f32 = 4.0;
/// This many pixels in a row share one light. More is quicker, but leaves steps.
const LIGHT_RUN: usize = 8;
/// In each new fit of the light, a pixel counts half if its colour is this far off. Less keeps ink
/// out of the fit, and some print too.
const LIGHT_TOLERANCES: [f32; 2] = [20.0, 8.0];
/// The tolerance grows by this share of the print's brightness. More mends a wrong gain, but lets
/// in ink on bright print.
const BRIGHT_TOLERANCE: f32 = 0.2;

/// The blurs that part coarse detail from the ground, to compare two pictures and to judge a photo.
/// Wider ones bear more blur, but take in uneven light.
const CRISPNESS_RADIUS: usize = 3;
const SHARPNESS_RADIUS: usize = 5;
/// How much the sharper picture is blurred for a gap in crispness. More hides the print's edges,
/// and thin strokes too.
const SOFTENING: f32 = 1.5;

/// Print with less detail than this is plain. A higher limit gives more samples of the marker, but
/// some are edges.
const MOST_PLAIN_DETAIL: f32 = 4.0;
/// A sample of the marker is this much brighter than the print, over all channels. Less finds a
/// faint marker, and glare too.
const LEAST_BRIGHTENING: f32 = 110.0;
/// How many fifths of the samples are kept, the brightest first. Fewer give a purer colour, but a
/// noisier one.
const KEPT_FIFTHS: usize = 2;
/// With fewer samples the sheet counts as unmarked. A lower limit finds a lone mark, but takes
/// specks for ink.
const LEAST_SAMPLES: usize = 20;
/// This is added to the squared contrast of marker and print. More damps noise where they are
/// alike, and ink with it.
const CONTRAST_DAMPING: f32 = 900.0;
/// How much a change towards some other colour counts against ink. More rejects misplaced print,
/// and tinted ink too.
const STRAY_PENALTY: f32 = 0.5;
/// The marker goes from hidden to plain over this much contrast, starting at the given share of it.
/// Higher values excuse more gaps in a ring, and pass more false rings.
const CLEAR_CONTRAST: f32 = 60.0;
const HIDDEN_SHARE: f32 = 0.7;

pub struct Ink {
    /// From 0 to 1: how much of each pixel the marker covers.
    pub amount: Plane,
    /// From 0 to 1: how well the marker would show there. On print of its own colour it does not.
    pub visible: Plane,
}

/// How the marker's strokes are told from the rest of what differs.
#[derive(Clone, Copy)]
pub enum Marker {
    /// It adds more red than blue, as the box's own does and glare does not.
    Orange,
    /// It is lighter than the print.
    Pale,
}

/// A photo, and the blank as it would look in that photo.
pub struct Comparison {
    seen: [Plane; 3],
    expected: [Plane; 3],

    /// How much the blank's print changes at each pixel.
    detail: Plane,
    /// How much of the blank's finest print the photo shows: 1 is all of it.
    pub sharpness: f32,
}

/// Where a pixel lies among the middles of the squares.
fn in_cells(pixel: [usize; 2]) -> Point {
    pixel.map(|along| (along as f32 / CELL as f32 - 0.5).max(0.0))
}

/// For one channel: the blank with the gain and the glare that make it look like the photo.
fn relit(blank: &Plane, seen: &Plane, trust: &Plane) -> Plane {
    let (columns, rows) = (blank.width.div_ceil(CELL), blank.height.div_ceil(CELL));
    let empty = Plane::zeros(columns, rows);
    let mut sums = [(); 5].map(|()| empty.clone());
    for y in (0..blank.height).step_by(2) {
        for x in (0..blank.width).step_by(2) {
            let at = y * blank.width + x;
            let cell = y / CELL * columns + x / CELL;
            let weight = trust.values[at];
            let printed = blank.values[at];
            let seen = seen.values[at];
            sums[0].values[cell] += weight;
            sums[1].values[cell] += weight * printed;
            sums[2].values[cell] += weight * seen;
            sums[3].values[cell] += weight * printed * printed;
            sums[4].values[cell] += weight * printed * seen;
        }
    }
    // Glare differs from one square to the next, so each is measured from its own mean.
    let (mut spread, mut agreement) = (empty.clone(), empty.clone());
    for cell in 0..columns * rows {
        let [weight, printed, seen, squares, products] =
            sums.each_ref().map(|sum| sum.values[cell]);
        spread.values[cell] = squares - printed * printed / weight.max(1e-3);
        agreement.values[cell] = products - printed * seen / weight.max(1e-3);
    }
    let whole = agreement.values.iter().sum::<f32>() / spread.values.iter().sum::<f32>().max(1.0);
    let gain =
        agreement.blurred(GAIN_RADIUS).zip(&spread.blurred(GAIN_RADIUS), |agreement, spread| {
            ((agreement + GAIN_PULL * whole) / (spread + GAIN_PULL)).clamp(LEAST_GAIN, MOST_GAIN)
        });
    let mut glare = empty;
    for cell in 0..columns * rows {
        glare.values[cell] = (sums[2].values[cell] - gain.values[cell] * sums[1].values[cell])
            / sums[0].values[cell].max(1e-3);
    }
    let mut values = Vec::with_capacity(blank.values.len());
    for (y, row) in blank.values.chunks_exact(blank.width).enumerate() {
        for (x, run) in (0..).step_by(LIGHT_RUN).zip(row.chunks(LIGHT_RUN)) {
            let cell = in_cells([x + LIGHT_RUN / 2, y]);
            let (gain, glare) = (gain.at(cell), glare.at(cell));
            values.extend(run.iter().map(|printed| gain * printed + glare));
        }
    }
    Plane { values, ..*blank }
}

/// The strength of the finest detail, against that of the coarser.
fn crispness(plane: &Plane, soft: &Plane) -> f32 {
    let strong = |one: &Plane, other: &Plane| {
        let powers = one.zip(other, |a, b| (a - b).powi(4));
        powers.values.iter().map(|&power| f64::from(power)).sum::<f64>()
    };
    (strong(plane, soft) / strong(soft, &soft.blurred(CRISPNESS_RADIUS)).max(1.0)).powf(0.25) as f32
}

/// How strongly the photo repeats the print's finest detail, against its coarser. Marks and noise are
/// unrelated to the print, so they add nothing.
fn detail_kept([printed, soft_print]: [&Plane; 2], [seen, soft_seen]: [&Plane; 2]) -> f32 {
    let kept = |printed: Plane, seen: Plane| {
        let sum = |other: &Plane| {
            printed.values.iter().zip(&other.values).map(|(a, b)| f64::from(a * b)).sum::<f64>()
        };
        (sum(&seen) / sum(&printed).max(1.0)) as f32
    };
    let detail = |sharp: &Plane, soft: &Plane| sharp.zip(soft, |sharp, soft| sharp - soft);
    let coarse = |soft: &Plane| detail(soft, &soft.blurred(SHARPNESS_RADIUS));
    kept(detail(printed, soft_print), detail(seen, soft_seen))
        / kept(coarse(soft_print), coarse(soft_seen)).max(1e-3)
}

fn pixel(planes: &[Plane; 3], at: usize) -> [f32; 3] {
    [planes[0].values[at], planes[1].values[at], planes[2].values[at]]
}

fn minus([a, b, c]: [f32; 3], [x, y, z]: [f32; 3]) -> [f32; 3] {
    [a - x, b - y, c - z]
}

fn dot([a, b, c]: [f32; 3], [x, y, z]: [f32; 3]) -> f32 {
    a * x + b * y + c * z
}

impl Comparison {
    /// The two pictures have one size, and lie exactly over each other.
    pub fn of(
        blank: &RgbImage,
        marked: &RgbImage,
        is_in_frame: impl Fn(Point) -> bool,
    ) -> Comparison {
        let mut printed = Plane::channels(blank);
        let mut seen = Plane::channels(marked);
        let [soft_print, soft_seen] = [&printed[1], &seen[1]].map(|plane| plane.blurred(1));
        let sharpness = detail_kept([&printed[1], &soft_print], [&seen[1], &soft_seen]);
        let crisper =
            crispness(&seen[1], &soft_seen) / crispness(&printed[1], &soft_print).max(1e-3);
        let sharper = if crisper < 1.0 { &mut printed } else { &mut seen };
        let share = ((1.0 - crisper.min(1.0 / crisper)) * SOFTENING).min(1.0);
        for plane in sharper {
            *plane = plane.zip(&plane.blurred(1), |sharp, soft| sharp + share * (soft - sharp));
        }

        let pixels = 0..printed[0].values.len();
        let (width, height) = (printed[0].width, printed[0].height);
        let is_outside = |at: &usize| {
            !is_in_frame([(at % width) as f32 / width as f32, (at / width) as f32 / height as f32])
        };
        let outside = Vec::from_iter(pixels.clone().filter(is_outside));
        let mut trust = printed[0].map(|_| 1.0);
        for &at in &outside {
            trust.values[at] = 0.0;
        }
        let light = |trust: &Plane| {
            [0, 1, 2].map(|channel| relit(&printed[channel], &seen[channel], trust))
        };
        let mut expected = light(&trust);
        for tolerance in LIGHT_TOLERANCES {
            for at in pixels.clone() {
                let off = minus(pixel(&seen, at), pixel(&expected, at));
                // A wrong gain shows most on bright print, which is also what corrects it.
                let tolerance =
                    tolerance + BRIGHT_TOLERANCE * pixel(&printed, at).iter().sum::<f32>();
                trust.values[at] = 1.0 / (1.0 + (dot(off, off) / tolerance.powi(2)).powi(2));
            }
            for &at in &outside {
                trust.values[at] = 0.0;
            }
            expected = light(&trust);
        }
        for (seen, expected) in seen.iter_mut().zip(&expected) {
            for &at in &outside {
                seen.values[at] = expected.values[at];
            }
        }
        let detail = printed[1].zip(&soft_print, |own, around| (own - around).abs());
        Comparison { seen, expected, detail, sharpness }
    }

    pub fn ink(&self, marker: Marker) -> Ink {
        let Comparison { seen, expected, detail, .. } = self;
        let pixels = 0..detail.values.len();

        // The marker's colour is read where the print is dark and plain, so that no edge misleads.
        let is_plain = |at: &usize| detail.values[*at] < MOST_PLAIN_DETAIL;
        let gain = |at: usize| {
            let [red, green, blue] = minus(pixel(seen, at), pixel(expected, at));
            match marker {
                Marker::Orange => 2.0 * (red - blue),
                Marker::Pale => red + green + blue,
            }
        };
        let mut brightest: Vec<usize> =
            pixels.clone().filter(|at| gain(*at) > LEAST_BRIGHTENING).filter(is_plain).collect();
        brightest.sort_by(|&a, &b| gain(b).total_cmp(&gain(a)));
        brightest.truncate(brightest.len() * KEPT_FIFTHS / 5);
        let mut amount = detail.map(|_| 0.0);
        let mut visible = detail.map(|_| 1.0);
        if brightest.len() < LEAST_SAMPLES {
            return Ink { amount, visible };
        }
        let marker = [0, 1, 2].map(|channel| {
            brightest.iter().map(|&at| seen[channel].values[at]).sum::<f32>()
                / brightest.len() as f32
        });
        for at in pixels {
            let under = pixel(expected, at);
            let shown = pixel(seen, at);
            let way = minus(marker, under);
            let off = minus(shown, under);
            let length = dot(way, way);
            let along = dot(off, way);
            let astray = (dot(off, off) - along * along / length.max(1.0)).max(0.0).sqrt();
            let penalty = STRAY_PENALTY * astray / length.sqrt().max(CLEAR_CONTRAST);
            amount.values[at] = (along / (length + CONTRAST_DAMPING) - penalty).clamp(0.0, 1.0);
            visible.values[at] = (length.sqrt() / CLEAR_CONTRAST - HIDDEN_SHARE).clamp(0.0, 1.0);
        }
        Ink { amount, visible }
    }
}
