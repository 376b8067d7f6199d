//! Finding a sheet in a photo, and straightening it.
//!
//! Many sets of four lines close a shape: a printed border does, and so do the stripes of a cloth. The
//! sheet's is the outermost whose sides are edges all along, with one colour just inside them.
use super::geometry::{Point, distance, towards};
use super::homography::{Homography, UNIT_SQUARE};
use super::lines::{SIDE, SmallPhoto};
use super::plane::scaled;
use super::warp::warp;
use image::RgbImage;

/// The top left, top right, bottom right and bottom left of a sheet, as fractions of its photo.
pub type Corners = [Point; 4];

/// A copy narrower than this has no room for a sheet, and is not searched.
const LEAST_SHORT_SIDE: u32 = SIDE as u32 / 8;

/// The sine between opposite sides is below the first, and between adjacent sides above the second.
/// Looser limits allow a more tilted camera, and more false shapes.
const MOST_OPPOSITE_TURN: f32 = 0.6;
const LEAST_ADJACENT_TURN: f32 = 0.7;
/// How far from the photo's middle a corner may be, as a fraction of the photo. More allows a
/// corner that is cut off, and more false shapes.
const CORNER_REACH: f32 = 0.54;
/// A shorter limit on a side finds a sheet that is far away, but also the boxes printed on one.
const LEAST_SIDE: f32 = 0.2 * SIDE;
/// One side of a sheet over the next. A wider range allows more tilt, and more false shapes.
const PROPORTIONS: std::ops::Range<f32> = 0.55..1.8;
/// This share of an outline must be an edge. Less finds a faint sheet, but also one where there is none.
const LEAST_SUPPORT: f32 = 0.68;
/// This share at each end of a side does not count, since a card's corners are round.
const ROUNDED: f32 = 0.05;
/// What an outline gains for each doubling of its area, against being an edge all along. More gets
/// past a printed border, but may take in the table's edge.
const AREA_WEIGHT: f32 = 0.22;
/// What it loses as the colour just inside it varies. That is read at this many points of each side,
/// this many pixels in.
const UNEVEN_WEIGHT: f32 = 0.018;
const RIM_SAMPLES: usize = 16;
const RIM_INSET: f32 = 2.5;
/// What it loses if light and dark change together on both sides of it, as they do along a stripe of a
/// checked cloth. That is read at this many points of each side.
const CROSSING_WEIGHT: f32 = 0.4;
/// Blur and shadows cross any outline this much.
const USUAL_CROSSING: f32 = 0.3;
const CROSSING_SAMPLES: usize = 48;
/// The cross product of the sides at a corner must pass this, or the shape is too flat to
/// straighten.
const LEAST_CORNER_TURN: f32 = 1e-4;

/// Four lines' shape, in the pixels of the small photo.
struct Outline {
    corners: Corners,
    /// From 0 to 1: how much of its sides are edges.
    support: f32,
}

impl Outline {
    fn sides(&self) -> [[Point; 2]; 4] {
        [0, 1, 2, 3].map(|nth| [self.corners[nth], self.corners[(nth + 1) % 4]])
    }

    fn area(&self) -> f32 {
        self.sides().iter().map(|[from, to]| from[0] * to[1] - from[1] * to[0]).sum::<f32>().abs()
            / 2.0
    }

    /// How far the colours just inside it are from their mean.
    fn unevenness(&self, photo: &SmallPhoto) -> f32 {
        let middle =
            [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0);
        let mut colours = Vec::new();
        for [from, to] in self.sides() {
            for nth in 0..RIM_SAMPLES {
                let at = towards(
                    from,
                    [to[0] - from[0], to[1] - from[1]],
                    (nth as f32 + 0.5) / RIM_SAMPLES as f32,
                );
                let inwards = [middle[0] - at[0], middle[1] - at[1]];
                colours.push(photo.colour(towards(at, inwards, RIM_INSET / distance(at, middle))));
            }
        }
        let count = colours.len() as f32;
        let mean = [0, 1, 2]
            .map(|channel| colours.iter().map(|colour| colour[channel]).sum::<f32>() / count);
        let off = |colour: &[f32; 3]| {
            (0..3).map(|channel| (colour[channel] - mean[channel]).powi(2)).sum::<f32>().sqrt()
        };
        colours.iter().map(off).sum::<f32>() / count
    }

    /// From 0 to 1: how much of the pattern along its sides goes straight across them.
    fn crossing(&self, photo: &SmallPhoto) -> f32 {
        let (mut shared, mut all) = (0.0, CROSSING_SAMPLES as f32);
        for [from, to] in self.sides() {
            let along = [to[0] - from[0], to[1] - from[1]];
            let across = [along[1], -along[0]].map(|part| part / distance(from, to));
            let brightness = |nth: usize, aside: f32| {
                let at = towards(from, along, nth as f32 / CROSSING_SAMPLES as f32);
                photo.colour(towards(at, across, aside)).iter().sum::<f32>()
            };
            for nth in 1..CROSSING_SAMPLES - 1 {
                let [one, other] = [-RIM_INSET, RIM_INSET]
                    .map(|aside| brightness(nth + 1, aside) - brightness(nth, aside));
                shared += 2.0 * one * other;
                all += one * one + other * other;
            }
        }
        (shared / all).max(0.0)
    }

    fn merit(&self, photo: &SmallPhoto) -> f32 {
        self.support - CROSSING_WEIGHT * (self.crossing(photo) - USUAL_CROSSING).max(0.0)
            + AREA_WEIGHT * self.area().log2()
            - UNEVEN_WEIGHT * self.unevenness(photo)
    }
}

/// The shapes that the photo's lines close, and that a sheet could have.
fn outlines(photo: &SmallPhoto) -> Vec<Outline> {
    let lines = photo.lines();
    let [width, height] = photo.size();
    let support: Vec<Vec<f32>> = lines.iter().map(|&line| photo.running_support(line)).collect();
    let mut pairs = Vec::new();
    for first in 0..lines.len() {
        let is_opposite =
            |&second: &usize| lines[first].turn_to(lines[second]).abs() < MOST_OPPOSITE_TURN;
        pairs.extend((0..first).filter(is_opposite).map(|second| [first, second]));
    }
    let mut found = Vec::new();
    for (nth, &[top, bottom]) in pairs.iter().enumerate() {
        let is_across = |&side: &usize| {
            [top, bottom]
                .iter()
                .all(|&other| lines[other].turn_to(lines[side]).abs() > LEAST_ADJACENT_TURN)
        };
        for &[left, right] in pairs[..nth].iter().filter(|pair| pair.iter().all(is_across)) {
            let sides = [top, right, bottom, left];
            let corners =
                [0, 1, 2, 3].map(|nth| lines[sides[(nth + 3) % 4]].meets(lines[sides[nth]]));
            let lengths = [0, 1, 2, 3].map(|nth| distance(corners[nth], corners[(nth + 1) % 4]));
            let is_inside = |&[x, y]: &Point| {
                (x / width - 0.5).abs() < CORNER_REACH && (y / height - 0.5).abs() < CORNER_REACH
            };
            let shape = (lengths[0] + lengths[2]) / (lengths[1] + lengths[3]);
            if !corners.iter().all(is_inside)
                || lengths.iter().any(|&length| length < LEAST_SIDE)
                || !PROPORTIONS.contains(&shape)
            {
                continue;
            }
            let share = |side: usize| {
                let ends = [side, (side + 1) % 4]
                    .map(|corner| lines[sides[side]].along(corners[corner]) + 2.0 * SIDE);
                let sums = &support[sides[side]];
                let rounded = ROUNDED * (ends[1] - ends[0]);
                (sums[(ends[0] + rounded) as usize] - sums[(ends[1] - rounded) as usize]).abs()
                    / (lengths[side] * (1.0 - 2.0 * ROUNDED))
            };

            found.push(Outline { corners, support: (0..4).map(share).sum::<f32>() / 4.0 });
        }
    }
    found.retain(|outline| outline.support > LEAST_SUPPORT);
    found
}

/// The corners of the outline that is most like a sheet, in the order that puts a long side on top.
fn likeliest(photo: &RgbImage) -> Option<Corners> {
    let longer = photo.width().max(photo.height()) as f32;
    let small = scaled(photo, ((photo.width() as f32 * SIDE / longer) as u32).max(1));
    if small.width().min(small.height()) < LEAST_SHORT_SIDE {
        return None;
    }
    let small = SmallPhoto::of(&small);
    let rated = outlines(&small).into_iter().map(|outline| (outline.merit(&small), outline));
    let (_, outline) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let sides = outline.sides().map(|[from, to]| small.fitted(from, to));
    let corners = upright([0, 1, 2, 3].map(|nth| sides[(nth + 3) % 4].meets(sides[nth])));
    let [width, height] = small.size();
    Some(corners.map(|[x, y]| [(x + 0.5) / width, (y + 0.5) / height])).filter(is_sheet_shaped)
}

/// Orders the corners clockwise, from the start of the upper long side.
fn upright(mut corners: Corners) -> Corners {
    if !is_sheet_shaped(&corners) {
        corners.reverse();
    }
    let length = |side: usize| distance(corners[side], corners[(side + 1) % 4]);
    if length(0) + length(2) < length(1) + length(3) {
        corners.rotate_left(1);
    }
    if corners[0][1] + corners[1][1] > corners[2][1] + corners[3][1] {
        corners.rotate_left(2);
    }
    corners
}

/// The corners of the sheet in a photo, or the photo's own if no sheet stands out in it.
pub fn find_corners(photo: &RgbImage) -> Corners {
    likeliest(photo).unwrap_or(UNIT_SQUARE)
}

/// The same corners, from the start of the side that is uppermost in the photo.
pub fn as_it_lies(mut corners: Corners) -> Corners {
    let height = |side: &usize| corners[*side][1] + corners[(side + 1) % 4][1];
    let top = (0..4).min_by(|a, b| height(a).total_cmp(&height(b))).unwrap_or(0);
    corners.rotate_left(top);
    corners
}

/// The size at which what lies between the corners keeps its proportions, with that longer side.
pub fn own_size(photo: &RgbImage, corners: &Corners, longer: u32) -> [u32; 2] {
    let at = corners.map(|[x, y]| [x * photo.width() as f32, y * photo.height() as f32]);
    let [width, height] = [0, 1]
        .map(|side| distance(at[side], at[side + 1]) + distance(at[side + 2], at[(side + 3) % 4]));
    [width, height].map(|side| ((longer as f32 * side / width.max(height)).round() as u32).max(1))
}

/// Whether the corners go clockwise round a shape with no dent, as a flat sheet's do.
pub fn is_sheet_shaped(corners: &Corners) -> bool {
    (0..4).all(|corner| {
        let [a, b, c] = [0, 1, 2].map(|step| corners[(corner + step) % 4]);
        (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > LEAST_CORNER_TURN
    })
}

fn homography(corners: &Corners) -> Homography {
    Homography::between(UNIT_SQUARE, *corners)
        .unwrap_or(Homography::scale_and_shift([1.0; 2], [0.0; 2]))
}

/// The perspective that takes the unit square to `corners`.
pub fn perspective(corners: &Corners) -> impl Fn(Point) -> Point + Sync + use<> {
    let homography = homography(corners);
    move |point| homography.apply(point)
}

/// The sheet between the corners, seen from straight above.
pub fn straighten(photo: &RgbImage, corners: &Corners, size: [u32; 2]) -> RgbImage {
    // A pixel's place is its middle, which is half a pixel from where it starts.
    let pixel = |size: [u32; 2]| size.map(|length| 1.0 / length as f32);
    let from_pixels = Homography::scale_and_shift(pixel(size), pixel(size).map(|side| 0.5 * side));
    let photo_size = pixel(photo.dimensions().into()).map(f32::recip);
    let to_pixels = Homography::scale_and_shift(photo_size, [-0.5; 2]);
    let to_photo = to_pixels.after(homography(corners)).after(from_pixels);
    warp(photo, size, |point| to_photo.apply(point))
}
