//! Which pixels of a marked sheet are the marker's.
//!
//! The blank sheet is first lit and blurred like the photo. What is then left over is ink, as far as
//! it leads from the print's colour to the marker's.

use super::Point;
use super::plane::Plane;
use image::RgbImage;

/// The light is fitted to squares of this many pixels.
const CELL: usize = 46;

pub struct Ink {
    /// From 0 to 1: how much of each pixel the marker covers.
    pub amount: Plane,
    /// From 0 to 1: how well the marker would show there. On print of its own colour it does not.
    pub visible: Plane,
    /// How much of the blank's finest print the photo shows: 1 is all of it.
    pub sharpness: f32,
}

/// For one channel: the blank with the gain and the glare that make it look like the photo, and
/// that glare in each square.
fn relit(blank: &Plane, seen: &Plane, trust: &Plane) -> (Plane, Plane) {
    let (columns, rows) = (blank.width.div_ceil(CELL), blank.height.div_ceil(CELL));
    let empty = Plane { width: columns, height: rows, values: vec![0.0; columns * rows] };
    let mut sums = [(); 5].map(|()| empty.clone());
    for y in (0..blank.height).step_by(2) {
        for x in (0..blank.width).step_by(2) {
            let (at, cell) = (y * blank.width + x, y / CELL * columns + x / CELL);
            let (weight, printed, seen) = (trust.values[at], blank.values[at], seen.values[at]);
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
        let [weight, printed, seen, squares, products] = sums.each_ref().map(|it| it.values[cell]);
        spread.values[cell] = squares - printed * printed / weight.max(1e-3);
        agreement.values[cell] = products - printed * seen / weight.max(1e-3);
    }
    let whole = agreement.values.iter().sum::<f32>() / spread.values.iter().sum::<f32>().max(1.0);
    let pull = 2.0 * (CELL * CELL) as f32;
    let gain = agreement.blurred(2).zip(&spread.blurred(2), |agreement, spread| {
        ((agreement + pull * whole) / (spread + pull)).clamp(0.2, 4.0)
    });
    let mut glare = empty;
    for cell in 0..columns * rows {
        glare.values[cell] = (sums[2].values[cell] - gain.values[cell] * sums[1].values[cell])
            / sums[0].values[cell].max(1e-3);
    }
    let mut values = Vec::with_capacity(blank.values.len());
    for (y, row) in blank.values.chunks_exact(blank.width).enumerate() {
        for (x, eight) in (0..).step_by(8).zip(row.chunks(8)) {
            let cell: Point = [x + 4, y].map(|it| (it as f32 / CELL as f32 - 0.5).max(0.0));
            let (gain, glare) = (gain.at(cell), glare.at(cell));
            values.extend(eight.iter().map(|printed| gain * printed + glare));
        }
    }
    (Plane { values, ..*blank }, glare)
}

/// The strength of the finest detail, against that of the coarser.
fn crispness(plane: &Plane, soft: &Plane) -> f32 {
    let strong = |one: &Plane, other: &Plane| {
        one.zip(other, |a, b| (a - b).powi(4)).values.iter().map(|&it| f64::from(it)).sum::<f64>()
    };
    (strong(plane, soft) / strong(soft, &soft.blurred(3)).max(1.0)).powf(0.25) as f32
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
    let coarse = |soft: &Plane| detail(soft, &soft.blurred(5));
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

impl Ink {
    /// The two pictures have one size, and lie exactly over each other.
    pub fn between(blank: &RgbImage, marked: &RgbImage) -> Ink {
        let (mut printed, mut seen) = (Plane::channels(blank), Plane::channels(marked));
        let [soft_print, soft_seen] = [&printed[1], &seen[1]].map(|it| it.blurred(1));
        let sharpness = detail_kept([&printed[1], &soft_print], [&seen[1], &soft_seen]);
        let crisper =
            crispness(&seen[1], &soft_seen) / crispness(&printed[1], &soft_print).max(1e-3);
        let sharper = if crisper < 1.0 { &mut printed } else { &mut seen };
        let share = (1.0 - crisper.min(1.0 / crisper)) * 1.5;
        let share = share.min(1.0);
        for plane in sharper {
            *plane = plane.zip(&plane.blurred(1), |sharp, soft| sharp + share * (soft - sharp));
        }

        let pixels = 0..printed[0].values.len();
        let mut trust = printed[0].map(|_| 1.0);
        let light = |trust: &Plane| {
            let [red, green, blue] = [0, 1, 2].map(|it| relit(&printed[it], &seen[it], trust));
            ([red.0, green.0, blue.0], [red.1, green.1, blue.1])
        };
        let (mut expected, mut glare) = light(&trust);
        for tolerance in [20.0f32, 8.0] {
            for at in pixels.clone() {
                let off = minus(pixel(&seen, at), pixel(&expected, at));
                // A wrong gain shows most on bright print, which is also what corrects it.
                let tolerance = tolerance + 0.2 * pixel(&printed, at).iter().sum::<f32>();
                trust.values[at] = 1.0 / (1.0 + (dot(off, off) / tolerance.powi(2)).powi(2));
            }
            (expected, glare) = light(&trust);
        }

        // The marker's colour is read where the print is dark and plain, so that no edge misleads.
        let is_plain = |at: &usize| (printed[1].values[*at] - soft_print.values[*at]).abs() < 4.0;
        let gain = |at: usize| minus(pixel(&seen, at), pixel(&expected, at)).iter().sum::<f32>();
        let mut brightest: Vec<usize> =
            pixels.clone().filter(|at| gain(*at) > 110.0).filter(is_plain).collect();
        brightest.sort_by(|&a, &b| gain(b).total_cmp(&gain(a)));
        brightest.truncate(brightest.len() * 2 / 5);
        let (mut amount, mut visible) = (trust.map(|_| 0.0), trust.map(|_| 1.0));
        if brightest.len() < 20 {
            return Ink { amount, visible, sharpness };
        }
        // Glare lies over the marker's strokes too.
        let shine = |at: usize| {
            let cell = [at % trust.width, at / trust.width]
                .map(|it| (it as f32 / CELL as f32 - 0.5).max(0.0));
            glare.each_ref().map(|it| it.at(cell))
        };
        let marker = [0, 1, 2].map(|it| {
            brightest.iter().map(|&at| seen[it].values[at] - shine(at)[it]).sum::<f32>()
                / brightest.len() as f32
        });
        for at in pixels {
            let (under, shown) =
                (minus(pixel(&expected, at), shine(at)), minus(pixel(&seen, at), shine(at)));
            let (way, off) = (minus(marker, under), minus(shown, under));
            let (length, along) = (dot(way, way), dot(off, way));
            let astray = (dot(off, off) - along * along / length.max(1.0)).max(0.0).sqrt();
            amount.values[at] =
                (along / (length + 900.0) - 0.5 * astray / length.sqrt().max(60.0)).clamp(0.0, 1.0);
            visible.values[at] = (length.sqrt() / 60.0 - 0.7).clamp(0.0, 1.0);
        }
        Ink { amount, visible, sharpness }
    }
}
