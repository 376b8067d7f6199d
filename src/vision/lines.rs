//! The straight edges in a photo, of which four may be a sheet's sides.
//!
//! An edge is a step from one colour to another. A thin printed line is no such step.

use super::geometry::{Point, directions, distance, towards};
use super::plane::Plane;
use image::RgbImage;

/// The longer side, in pixels, at which sides are searched for. More is more exact, but slower.
pub const SIDE: f32 = 420.0;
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
/// How many lines are kept. More find a sheet among clutter, but the time grows with the fourth
/// power.
const LINES: usize = 36;
/// A pixel this near a line is part of it, and votes for no other. Farther leaves fewer copies, but
/// takes the two edges of a printed border for one.
const LINE_WIDTH: f32 = 2.5;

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
pub struct Line {
    normal: Point,
    offset: f32,
}

/// A pixel on an edge, with that edge's direction among the [`ANGLES`], and how surely it is one.
#[derive(Clone, Copy)]
struct Voter {
    at: Point,
    angle: usize,
    weight: f32,
}

impl Line {
    fn through(from: Point, to: Point) -> Line {
        let length = distance(from, to).max(f32::EPSILON);
        let normal = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
        Line { normal, offset: normal[0] * from[0] + normal[1] * from[1] }
    }

    /// The line nearest to those points, each with its weight.
    fn among(points: &[Voter]) -> Line {
        let total: f32 = points.iter().map(|point| point.weight).sum();
        let middle = [0, 1].map(|axis| {
            points.iter().map(|point| point.weight * point.at[axis]).sum::<f32>() / total
        });
        let moment = |[one, other]: [usize; 2]| {
            points
                .iter()
                .map(|point| {
                    point.weight * (point.at[one] - middle[one]) * (point.at[other] - middle[other])
                })
                .sum::<f32>()
        };
        let (sin, cos) =
            (0.5 * (2.0 * moment([0, 1])).atan2(moment([0, 0]) - moment([1, 1]))).sin_cos();
        Line::through(middle, towards(middle, [cos, sin], SIDE))
    }

    fn gap_to(self, [x, y]: Point) -> f32 {
        (x * self.normal[0] + y * self.normal[1] - self.offset).abs()
    }

    /// The sine of the angle between two lines.
    pub fn turn_to(self, other: Line) -> f32 {
        self.normal[0] * other.normal[1] - self.normal[1] * other.normal[0]
    }

    pub fn meets(self, other: Line) -> Point {
        let [a, b] = self.normal;
        let [c, d] = other.normal;
        let turn = self.turn_to(other);
        [(self.offset * d - other.offset * b) / turn, (a * other.offset - c * self.offset) / turn]
    }

    /// How far along the line a point lies.
    pub fn along(self, [x, y]: Point) -> f32 {
        y * self.normal[0] - x * self.normal[1]
    }

    fn point(self, along: f32) -> Point {
        let [x, y] = self.normal;
        [self.offset * x - along * y, self.offset * y + along * x]
    }
}

/// A small copy of the photo, in which dark colours are as far apart as bright ones.
pub struct SmallPhoto([Plane; 3]);

impl SmallPhoto {
    pub fn of(small: &RgbImage) -> SmallPhoto {
        SmallPhoto(Plane::channels(small).map(|plane| plane.map(f32::sqrt).blurred(1)))
    }

    pub fn colour(&self, at: Point) -> [f32; 3] {
        self.0.each_ref().map(|plane| plane.near(at))
    }

    pub fn size(&self) -> Point {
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

    fn voters(&self, normals: &[Point]) -> Vec<Voter> {
        let [width, height] = self.size().map(|length| length as usize);
        let mut voters = Vec::new();
        for (x, y) in (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y))) {
            let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
            for plane in &self.0 {
                let at = y * width + x;
                let right = plane.values[at + 1] - plane.values[at - 1];
                let down = plane.values[at + width] - plane.values[at - width];
                xx += right * right;
                xy += right * down;
                yy += down * down;
            }
            if xx + yy >= LEAST_GRADIENT.powi(2) {
                let angle = (2.0 * xy).atan2(xx - yy) / std::f32::consts::TAU * ANGLES as f32;
                let angle = (angle.round() + ANGLES as f32) as usize % ANGLES;
                let at = [x as f32, y as f32];
                voters.push(Voter { at, angle, weight: self.edge(at, normals[angle]).powi(2) });
            }
        }
        voters.retain(|voter| voter.weight > 0.01);
        voters
    }

    /// The lines along which most pixels are an edge that runs their way.
    pub fn lines(&self) -> Vec<Line> {
        let normals = directions(2 * ANGLES);
        let [width, height] = self.size();
        let reach = width.hypot(height) as usize + 1;
        let mut voters = self.voters(&normals);
        let mut votes = vec![0.0; ANGLES * 2 * reach];
        let vote = |votes: &mut [f32], voter: &Voter, sign: f32| {
            for angle in
                (0..=2 * VOTE_SPREAD).map(|nth| (voter.angle + ANGLES + nth - VOTE_SPREAD) % ANGLES)
            {
                let offset = voter.at[0] * normals[angle][0] + voter.at[1] * normals[angle][1];
                votes[angle * 2 * reach + (offset + reach as f32 + 0.5) as usize] +=
                    sign * voter.weight;
            }
        };
        for voter in &voters {
            vote(&mut votes, voter, 1.0);
        }
        let likely = Vec::from_iter((0..votes.len()).filter(|&cell| votes[cell] > LEAST_VOTES));
        let mut lines = Vec::new();
        while lines.len() < LINES
            && let Some(&cell) = likely.iter().max_by(|&&a, &&b| votes[a].total_cmp(&votes[b]))
            && votes[cell] > LEAST_VOTES
        {
            let angle = cell / (2 * reach);
            let rough =
                Line { normal: normals[angle], offset: (cell % (2 * reach)) as f32 - reach as f32 };
            let is_on_it = |voter: &mut Voter| {
                let turn = voter.angle.abs_diff(angle);
                turn.min(ANGLES - turn) <= 2 * VOTE_SPREAD && rough.gap_to(voter.at) < LINE_WIDTH
            };
            let own = Vec::from_iter(voters.extract_if(.., is_on_it));
            for voter in &own {
                vote(&mut votes, voter, -1.0);
            }
            lines.push(Line::among(&own));
        }
        lines
    }

    /// For each pixel along a line from `-2 * SIDE`, how much of it so far is an edge.
    pub fn running_support(&self, line: Line) -> Vec<f32> {
        let mut sum = 0.0;
        let support = |nth: usize| {
            sum += self.edge(line.point(nth as f32 - 2.0 * SIDE), line.normal);
            sum
        };
        (0..4 * SIDE as usize).map(support).collect()
    }

    /// The line through the sharpest steps near a side, without those that stray from it.
    pub fn fitted(&self, from: Point, to: Point) -> Line {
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
