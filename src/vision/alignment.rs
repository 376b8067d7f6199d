//! Laying a photo of a marked sheet exactly over the blank one.
//!
//! Features give the sheet's rough place. Then blocks of the print are matched, ever more finely,
//! which also follows a sheet that does not lie flat.

use super::corners::{Corners, is_sheet_shaped, perspective};
use super::features::{Feature, find_features};
use super::geometry::{Point, distance, towards};
use super::homography::UNIT_SQUARE;
use super::matching::fits;
use super::plane::{Plane, scaled};
use super::warp::warp;
use image::RgbImage;

/// The width in pixels at which marks are read. More shows thinner strokes, but takes longer.
pub const WIDTH: u32 = 920;
/// The longer side at which features are searched for, and about how many are kept. A photo has
/// more than its sheet in it.
const BLANK_FEATURES: (u32, usize) = (600, 1000);
const PHOTO_FEATURES: (u32, usize) = (800, 2000);
/// A fit is tried if it has this share of the best one's agreeing pairs, since another edition of
/// the sheet fits nearly as well as the right one.
const RIVAL_SHARE: f32 = 0.4;
const MOST_TRIED: usize = 3;
/// Each round is finer and slower than the last, and only corrects what that one left.
const ROUNDS: [Round; 3] = [
    Round { width: 368, side: 36, reach: 4 },
    Round { width: 368, side: 36, reach: 2 },
    Round { width: WIDTH, side: 56, reach: 2 },
];
/// The photo is kept this much finer than a round. More blurs less, but takes longer.
const OVERSAMPLING: f32 = 1.25;

/// This is added to each brightness. More damps the noise in dark parts, and their print with it.
const DARK_OFFSET: f32 = 60.0;
/// Detail is what a blur of this radius removes. A wider one keeps more print, and more glare.
const DETAIL_RADIUS: usize = 4;
/// The most gaps between blocks along a side. More follow a bent sheet better, but take longer.
const MOST_BLOCK_GAPS: usize = 9;
/// Only every other row of a block larger than this is compared, which is quicker but noisier.
const LARGE_BLOCK: usize = 30;
/// How far between pixels a block's best shift may move. More would let noise move a flat peak.
const MOST_SUBPIXEL_SHIFT: f32 = 0.6;
/// How far a block's shift spreads, as a fraction of the sheet. Farther outvotes more wrong blocks,
/// but follows a bend less.
const SPREAD: f32 = 0.13;
/// In each pass, a block counts half if it is this many pixels from the agreed shift. Less drops
/// more wrong blocks, and some right ones.
const SHIFT_TOLERANCES: [f32; 3] = [f32::INFINITY, 1.5, 0.8];
/// The shifts are kept on a grid of this many cells each way. More follow tighter bends, but take
/// longer.
const GRID_CELLS: usize = 12;

/// One pass of matching blocks. Its lengths are in pixels.
#[derive(Clone, Copy)]
struct Round {
    /// The width to which the sheet is scaled.
    width: u32,
    /// The side of a block.
    side: usize,
    /// How far a block is slid each way.
    reach: isize,
}

/// Where a block of the blank was found in the photo. Both are fractions of the sheet.
#[derive(Clone, Copy)]
struct Match {
    at: Point,
    shift: Point,
    /// How alike the two blocks are, which is 1 for the same picture.
    likeness: f32,
}

/// A straightened picture of an empty sheet, ready to be looked for in photos.
pub struct Blank {
    /// It is [`WIDTH`] pixels wide.
    pub(super) picture: RgbImage,
    features: Vec<Feature>,
}

impl Blank {
    pub fn new(straight: &RgbImage) -> Blank {
        let (side, most) = BLANK_FEATURES;
        Blank { picture: scaled(straight, WIDTH), features: find_features(straight, side, most) }
    }
}

pub struct Placement {
    /// Which of the blanks it is.
    pub blank: usize,
    /// From 0 to 1: how alike the print is in the photo and on the blank.
    pub likeness: f32,
    pub corners: Corners,
    /// How far the sheet's places are from where its corners put them, across and down.
    shifts: [Plane; 2],
}

/// The print's detail, in which light and glare hardly show.
fn detail(picture: &RgbImage) -> Plane {
    let brightness = Plane::of(picture, |[red, green, blue]| {
        (red + 2.0 * green + 2.0 * blue + DARK_OFFSET).sqrt()
    });
    brightness.zip(&brightness.blurred(DETAIL_RADIUS), |own, around| own - around)
}

fn matches(blank: &Plane, photo: &Plane, Round { side, reach, .. }: Round) -> Vec<Match> {
    let margin = reach as usize + 1;
    let starts = |length: usize| {
        let room = length.saturating_sub(side + 2 * margin);
        let count = (room / side + 1).min(MOST_BLOCK_GAPS);
        (0..=count).map(move |nth| margin + room * nth / count).filter(move |_| room > 0)
    };
    let mut found = Vec::new();
    for (left, top) in
        starts(blank.height).flat_map(|top| starts(blank.width).map(move |left| (left, top)))
    {
        let row_step = if side > LARGE_BLOCK { 2 } else { 1 };
        let block = |plane: &Plane, [x, y]: [isize; 2]| {
            let first = top.wrapping_add_signed(y) * plane.width + left.wrapping_add_signed(x);
            (0..side).step_by(row_step).map(move |row| first + row * blank.width)
        };
        let product = |one: &Plane, from: [isize; 2], other: &Plane, to: [isize; 2]| {
            let mut sum = 0.0;
            for (from, to) in block(one, from).zip(block(other, to)) {
                let (one, other) = (&one.values[from..from + side], &other.values[to..to + side]);
                sum += one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
            }
            sum
        };
        let fit = |shift: [isize; 2]| product(blank, [0; 2], photo, shift);
        let shifts = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y]));
        let best = shifts.map(|shift| (fit(shift), shift)).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((peak, [x, y])) = best else { continue };
        // The top of the parabola through the best shift and its two neighbors.
        let between = |before: f32, after: f32| {
            (0.5 * (after - before) / (2.0 * peak - before - after).max(1e-6))
                .clamp(-MOST_SUBPIXEL_SHIFT, MOST_SUBPIXEL_SHIFT)
        };
        let exact = [
            x as f32 + between(fit([x - 1, y]), fit([x + 1, y])),
            y as f32 + between(fit([x, y - 1]), fit([x, y + 1])),
        ];
        let energy = product(blank, [0; 2], blank, [0; 2]) * product(photo, [x, y], photo, [x, y]);
        let size = [blank.width as f32, blank.height as f32];
        found.push(Match {
            at: [(left + side / 2) as f32 / size[0], (top + side / 2) as f32 / size[1]],
            shift: [exact[0] / size[0], exact[1] / size[1]],
            likeness: peak / energy.sqrt().max(1e-3),
        });
    }
    found
}

/// The median of the blocks' likenesses, since marks and glare hide the print in some of them.
fn likeness(matches: &[Match]) -> f32 {
    let mut each: Vec<f32> = matches.iter().map(|block| block.likeness).collect();
    each.sort_by(|a, b| b.total_cmp(a));
    each.get(each.len() / 2).copied().unwrap_or(0.0)
}

fn has_the_middle(corners: &Corners) -> bool {
    (0..4).all(|nth| {
        let ([x, y], next) = (corners[nth], corners[(nth + 1) % 4]);
        (next[0] - x) * (0.5 - y) > (next[1] - y) * (0.5 - x)
    })
}

/// The shift at a place, as the blocks around it agree on it.
fn agreed_shift(matches: &[Match], at: Point, pixel: f32) -> Point {
    let mut agreed = [0.0; 2];
    for tolerance in SHIFT_TOLERANCES.map(|pixels| pixels * pixel) {
        let (mut sum, mut weights) = ([0.0; 2], 1e-6);
        for other in matches {
            let nearness = 1.0 / (1.0 + (distance(at, other.at) / SPREAD).powi(2)).powi(3);
            let trust = other.likeness.max(0.0).powi(4)
                / (1.0 + (distance(agreed, other.shift) / tolerance).powi(4));
            sum = towards(sum, other.shift, nearness * trust);
            weights += nearness * trust;
        }
        agreed = sum.map(|total| total / weights);
    }
    agreed
}

fn size_of(blank: &RgbImage, width: u32) -> [u32; 2] {
    [width, (u64::from(blank.height()) * u64::from(width) / u64::from(blank.width())).max(1) as u32]
}

impl Placement {
    /// Where a blank may lie in the photo. Of sheets that lie side by side, that in its middle is meant.
    pub fn candidates(blanks: &[&Blank], photo: &RgbImage) -> Vec<Placement> {
        let (side, most) = PHOTO_FEATURES;
        let seen = find_features(photo, side, most);
        let shape = |picture: &RgbImage| picture.height() as f32 / picture.width() as f32;
        let mut found = Vec::new();
        for (nth, blank) in blanks.iter().enumerate() {
            for fit in fits(&blank.features, &seen) {
                let corners =
                    UNIT_SQUARE.map(|[x, y]| fit.perspective.apply([x, y * shape(&blank.picture)]));
                found.push((fit.agreeing, nth, corners.map(|[x, y]| [x, y / shape(photo)])));
            }
        }
        found.retain(|(.., corners)| is_sheet_shaped(corners));
        if found.iter().any(|(.., corners)| has_the_middle(corners)) {
            found.retain(|(.., corners)| has_the_middle(corners));
        }
        found.sort_by_key(|&(agreeing, ..)| std::cmp::Reverse(agreeing));
        let least = found.first().map_or(0.0, |&(agreeing, ..)| RIVAL_SHARE * agreeing as f32);
        found.retain(|&(agreeing, ..)| agreeing as f32 >= least);
        let shifts = || [(); 2].map(|()| Plane::zeros(GRID_CELLS + 1, GRID_CELLS + 1));
        let placement =
            |(_, blank, corners)| Placement { blank, likeness: 0.0, corners, shifts: shifts() };
        found.into_iter().take(MOST_TRIED).map(placement).collect()
    }

    /// Whether the photo has a place, given in fractions of the sheet's two sides.
    pub fn is_in_frame(&self) -> impl Fn(Point) -> bool + use<> {
        let project = perspective(&self.corners);
        move |at| project(at).iter().all(|along| (0.0..=1.0).contains(along))
    }

    /// The photo's sheet at that size, with each place where the blank has it.
    pub fn lay_over(&self, photo: &RgbImage, [width, height]: [u32; 2]) -> RgbImage {
        let project = perspective(&self.corners);
        warp(photo, [width, height], |[x, y]| {
            let at = [(x + 0.5) / width as f32, (y + 0.5) / height as f32];
            let node = at.map(|along| along * GRID_CELLS as f32);
            let [x, y] =
                project([at[0] + self.shifts[0].at(node), at[1] + self.shifts[1].at(node)]);
            [x * photo.width() as f32 - 0.5, y * photo.height() as f32 - 0.5]
        })
    }

    /// How many pixels of the photo a side of the sheet has, on average.
    pub fn pixels_across(&self, photo: &RgbImage) -> f32 {
        let at = self.corners.map(|[x, y]| [x * photo.width() as f32, y * photo.height() as f32]);
        (distance(at[0], at[1]) + distance(at[3], at[2])) / 2.0
    }

    /// Finds the shifts, and returns a copy of the photo that is as fine as the last round.
    pub fn refine(&mut self, blank: &RgbImage, photo: &RgbImage) -> RgbImage {
        let shrunk = |photo: &RgbImage, across: u32| {
            let share = (OVERSAMPLING * across as f32 / self.pixels_across(photo)).min(1.0);
            scaled(photo, ((photo.width() as f32 * share) as u32).max(1))
        };
        let fine = shrunk(photo, ROUNDS[2].width);
        let coarse = shrunk(&fine, ROUNDS[0].width);
        for (round, photo) in ROUNDS.into_iter().zip([&coarse, &coarse, &fine]) {
            let width = round.width;
            let seen = detail(&self.lay_over(photo, size_of(blank, width)));
            let mut found = matches(&detail(&scaled(blank, width)), &seen, round);
            let is_in_frame = self.is_in_frame();
            found.retain(|block| is_in_frame(block.at));
            for node in 0..(GRID_CELLS + 1).pow(2) {
                let at = [node % (GRID_CELLS + 1), node / (GRID_CELLS + 1)]
                    .map(|index| index as f32 / GRID_CELLS as f32);
                let shift = agreed_shift(&found, at, 1.0 / width as f32);
                for (plane, shift) in self.shifts.iter_mut().zip(shift) {
                    plane.values[node] += shift;
                }
            }
            if width == ROUNDS[1].width {
                self.likeness = likeness(&found);
            }
        }
        fine
    }
}
