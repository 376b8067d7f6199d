//! Finding a sheet in a photo, and straightening it.
//!
//! A sheet's side is a long, straight step from one colour to another. Thin printed lines are no
//! such step, and the table's own lines close no shape with the sheet's.

use super::homography::{Homography, UNIT_SQUARE};
use super::plane::{Plane, scaled};
use super::warp::warp;
use super::{Point, directions, distance, towards};
use image::RgbImage;

/// The top left, top right, bottom right and bottom left of a sheet, as fractions of its photo.
pub type Corners = [Point; 4];

/// The longer side, in pixels, at which sides are searched for. More is more exact, but slower.
const SIDE: f32 = 420.0;
/// A copy narrower than this has no room for a sheet, and is not searched.
const LEAST_SHORT_SIDE: u32 = SIDE as u32 / 8;
/// A step of this height, in square roots of colour values, is surely an edge. A lower one finds a
/// sheet on a table of like colour, and the table's grain too.
const STEP: f32 = 0.9;
/// A step must show at both of these distances. Wider ones allow more blur, but pass thicker lines.
const EDGE_REACHES: [f32; 2] = [2.0, 5.0];
/// How much a change that keeps growing counts against an edge. More rejects shadows, and blurred
/// sides too.
const SLOPE_PENALTY: f32 = 0.4;
/// A pixel with a weaker gradient has no vote. A higher limit is quicker, but misses faint sides.
const LEAST_GRADIENT: f32 = 0.2 * STEP;

/// How many directions a line may have. More fit a long side better, but take longer.
const ANGLES: usize = 180;
/// A pixel votes for this many directions to each side of its own. More forgive noise, but take
/// longer.
const VOTE_SPREAD: usize = 6;
/// A line needs this many votes. Fewer find a side that is mostly hidden, but leave more to sort.
const LEAST_VOTES: f32 = 0.05 * SIDE;
/// Lines are one if the sine between them and their gap in pixels are below these. Higher limits
/// leave fewer copies, but merge a side with a table's edge beside it.
const SAME_LINE_TURN: f32 = 0.1;
const SAME_LINE_GAP: f32 = 9.0;
/// How many lines are kept. More find a sheet among clutter, but the time grows with the fourth
/// power.
const LINES: usize = 26;

/// The sine between opposite sides is below the first, and between adjacent sides above the second.
/// Looser limits allow a more tilted camera, and more false shapes.
const MOST_OPPOSITE_TURN: f32 = 0.45;
const LEAST_ADJACENT_TURN: f32 = 0.8;
/// How far from the photo's middle a corner may be, as a fraction of the photo. More allows a
/// corner that is cut off, and more false shapes.
const CORNER_REACH: f32 = 0.54;
/// A shorter limit on a side finds a sheet that is far away, but also the boxes printed on one.
const LEAST_SIDE: f32 = 0.2 * SIDE;
/// One side of a sheet over the next. A wider range allows more tilt, and more false shapes.
const PROPORTIONS: std::ops::Range<f32> = 0.55..1.8;
/// An outline needs this many more pixels of edge than of none. Fewer find a faint sheet, but also
/// one where there is none.
const LEAST_SUPPORT: f32 = 0.25 * SIDE;
/// The cross product of the sides at a corner must pass this, or the shape is too flat to
/// straighten.
const LEAST_CORNER_TURN: f32 = 1e-4;

/// A side is fitted at the joints of this many parts. More average out noise, but take longer.
const FIT_PARTS: i32 = 50;
/// How many quarters of a pixel to each side a step is looked for. More mend a rougher line, but
/// may reach the print.
const FIT_REACH: i32 = 12;
/// A step's height is taken this many pixels to each side. Less is more exact, but noisier.
const FIT_STEP_REACH: f32 = 1.5;
/// Each pass of the fit drops the steps that are this many pixels off. Less drops more strays, and
/// some true steps.
const FIT_TOLERANCES: [f32; 3] = [9.0, 1.5, 0.8];
/// A pass needs this many steps. Fewer would fit a side that is mostly hidden, but by chance.
const LEAST_FIT_STEPS: f32 = 8.0;

/// The points at `offset` along `normal`.
#[derive(Clone, Copy)]
struct Line {
    normal: Point,
    offset: f32,
}

impl Line {
    fn through(from: Point, to: Point) -> Line {
        let length = distance(from, to).max(f32::EPSILON);
        let normal = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
        Line { normal, offset: normal[0] * from[0] + normal[1] * from[1] }
    }

    /// The sine of the angle between two lines.
    fn turn_to(self, other: Line) -> f32 {
        self.normal[0] * other.normal[1] - self.normal[1] * other.normal[0]
    }

    fn meets(self, other: Line) -> Point {
        let [a, b] = self.normal;
        let [c, d] = other.normal;
        let turn = self.turn_to(other);
        [(self.offset * d - other.offset * b) / turn, (a * other.offset - c * self.offset) / turn]
    }

    /// How far along the line a point lies.
    fn along(self, [x, y]: Point) -> f32 {
        y * self.normal[0] - x * self.normal[1]
    }

    fn point(self, along: f32) -> Point {
        let [x, y] = self.normal;
        [self.offset * x - along * y, self.offset * y + along * x]
    }
}

/// A small copy of the photo, in which dark colours are as far apart as bright ones.
struct SmallPhoto([Plane; 3]);

impl SmallPhoto {
    fn size(&self) -> Point {
        [self.0[0].width as f32, self.0[0].height as f32]
    }

    /// How much the colour differs between `reach` pixels before a point and as many after it.
    fn difference(&self, at: Point, normal: Point, reach: f32) -> f32 {
        let (before, after) = (towards(at, normal, -reach), towards(at, normal, reach));
        self.0.iter().map(|plane| (plane.at(after) - plane.at(before)).powi(2)).sum::<f32>().sqrt()
    }

    /// From 0 to 1: whether the colour changes here at once, and stays changed.
    fn edge(&self, at: Point, normal: Point) -> f32 {
        let [near, far] = EDGE_REACHES.map(|reach| self.difference(at, normal, reach));
        ((near.min(far) - SLOPE_PENALTY * (far - near).max(0.0)) / STEP).clamp(0.0, 1.0)
    }

    /// The lines along which most pixels are an edge that runs their way.
    fn lines(&self) -> Vec<Line> {
        let normals = directions(2 * ANGLES);
        let [width, height] = self.size();
        let reach = width.hypot(height) as usize + 1;
        let mut votes = vec![0.0; ANGLES * 2 * reach];
        for (x, y) in
            (1..height as usize - 1).flat_map(|y| (1..width as usize - 1).map(move |x| (x, y)))
        {
            let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
            for plane in &self.0 {
                let at = y * plane.width + x;
                let right = plane.values[at + 1] - plane.values[at - 1];
                let down = plane.values[at + plane.width] - plane.values[at - plane.width];
                xx += right * right;
                xy += right * down;
                yy += down * down;
            }
            if xx + yy < LEAST_GRADIENT.powi(2) {
                continue;
            }
            let angle = (2.0 * xy).atan2(xx - yy) / std::f32::consts::TAU * ANGLES as f32;
            let nearest = (angle.round() + ANGLES as f32) as usize;
            let at = [x as f32, y as f32];
            let weight = self.edge(at, normals[nearest % ANGLES]).powi(2);
            for angle in (nearest - VOTE_SPREAD..=nearest + VOTE_SPREAD).map(|angle| angle % ANGLES)
            {
                let offset = at[0] * normals[angle][0] + at[1] * normals[angle][1];
                votes[angle * 2 * reach + (offset + reach as f32 + 0.5) as usize] += weight;
            }
        }
        let mut ranked: Vec<usize> =
            (0..votes.len()).filter(|&cell| votes[cell] > LEAST_VOTES).collect();
        ranked.sort_by(|&a, &b| votes[b].total_cmp(&votes[a]));
        let mut lines = Vec::<Line>::new();
        let middle = [width / 2.0, height / 2.0];
        for cell in ranked {
            let offset = (cell % (2 * reach)) as f32 - reach as f32;
            let line = Line { normal: normals[cell / (2 * reach)], offset };
            let foot = |line: Line| line.point(line.along(middle));
            let is_same = |other: &Line| {
                line.turn_to(*other).abs() < SAME_LINE_TURN
                    && distance(foot(line), foot(*other)) < SAME_LINE_GAP
            };
            if !lines.iter().any(is_same) {
                lines.push(line);
            }
            if lines.len() == LINES {
                break;
            }
        }
        lines
    }

    /// For each pixel along a line from `-2 * SIDE`, how much of it so far is an edge, less how much
    /// is none.
    fn running_support(&self, line: Line) -> Vec<f32> {
        let mut sum = 0.0;
        let support = |nth: usize| {
            sum += self.edge(line.point(nth as f32 - 2.0 * SIDE), line.normal) - 0.5;
            sum
        };
        (0..4 * SIDE as usize).map(support).collect()
    }

    /// The line through the sharpest steps near a side, without those that stray from it.
    fn fitted(&self, from: Point, to: Point) -> Line {
        let rough = Line::through(from, to);
        let shifts = || (-FIT_REACH..=FIT_REACH).map(|shift| shift as f32 / 4.0);
        let mut steps = Vec::new();
        for nth in 2..=FIT_PARTS - 2 {
            let along = rough.along(from)
                + (rough.along(to) - rough.along(from)) * nth as f32 / FIT_PARTS as f32;
            let height = |shift: f32| {
                let at = towards(rough.point(along), rough.normal, shift);
                self.difference(at, rough.normal, FIT_STEP_REACH)
            };
            let best =
                shifts().map(|shift| (height(shift), shift)).max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, shift)) = best {
                steps.push((nth as f32 / FIT_PARTS as f32, shift));
            }
        }
        let mut ends = [0.0; 2];
        for tolerance in FIT_TOLERANCES {
            let off =
                |&(at, shift): &(f32, f32)| (ends[0] + (ends[1] - ends[0]) * at - shift).abs();
            let kept: Vec<_> = steps.iter().filter(|step| off(step) < tolerance).collect();
            let count = kept.len() as f32;
            let at = kept.iter().map(|step| step.0).sum::<f32>() / count;
            let shift = kept.iter().map(|step| step.1).sum::<f32>() / count;
            let spread: f32 = kept.iter().map(|step| (step.0 - at).powi(2)).sum();
            let slope =
                kept.iter().map(|step| (step.0 - at) * (step.1 - shift)).sum::<f32>() / spread;
            if count >= LEAST_FIT_STEPS {
                ends = [shift - slope * at, shift + slope * (1.0 - at)];
            }
        }
        Line::through(towards(from, rough.normal, ends[0]), towards(to, rough.normal, ends[1]))
    }
}

/// The shapes that may be the sheet, the likeliest first. Each has a long side on top.
pub(super) fn candidates(photo: &RgbImage, most: usize) -> Vec<Corners> {
    let longer = photo.width().max(photo.height()) as f32;
    let small = scaled(photo, ((photo.width() as f32 * SIDE / longer) as u32).max(1));
    if small.width().min(small.height()) < LEAST_SHORT_SIDE {
        return Vec::new();
    }
    let small = SmallPhoto(Plane::channels(&small).map(|plane| plane.map(f32::sqrt).blurred(1)));
    let lines = small.lines();
    let [width, height] = small.size();
    let support: Vec<Vec<f32>> = lines.iter().map(|&line| small.running_support(line)).collect();
    let mut pairs = Vec::new();
    for first in 0..lines.len() {
        let is_opposite =
            |&second: &usize| lines[first].turn_to(lines[second]).abs() < MOST_OPPOSITE_TURN;
        pairs.extend((0..first).filter(is_opposite).map(|second| [first, second]));
    }
    let mut found: Vec<(f32, Corners)> = Vec::new();
    for (nth, &[top, bottom]) in pairs.iter().enumerate() {
        let is_across = |side: usize| lines[top].turn_to(lines[side]).abs() > LEAST_ADJACENT_TURN;
        for &[left, right] in pairs[..nth].iter().filter(|pair| is_across(pair[0])) {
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
            let between = |side: usize| {
                let ends = [side, (side + 1) % 4]
                    .map(|corner| lines[sides[side]].along(corners[corner]) + 2.0 * SIDE);
                let sums = &support[sides[side]];
                sums[ends[0].max(ends[1]) as usize] - sums[ends[0].min(ends[1]) as usize]
            };
            found.push(((0..4).map(between).sum(), corners));
        }
    }
    found.retain(|(score, _)| *score > LEAST_SUPPORT);
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let exact = |(_, corners): (f32, Corners)| {
        let sides = [0, 1, 2, 3].map(|nth| small.fitted(corners[nth], corners[(nth + 1) % 4]));
        let corners = upright([0, 1, 2, 3].map(|nth| sides[(nth + 3) % 4].meets(sides[nth])));
        corners.map(|[x, y]| [(x + 0.5) / width, (y + 0.5) / height])
    };
    found.into_iter().take(most).map(exact).filter(is_sheet_shaped).collect()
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
    candidates(photo, 1).pop().unwrap_or(UNIT_SQUARE)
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
