//! A dark sheet with busy art, and tokens in a web or a crowded grid.

use super::paint::{clouds, disc, polygon, stroke};
use super::{Colour, Random};
use crate::vision::geometry::{Circle, Point, directions, distance, towards};
use image::{Rgb, RgbImage};

/// The height of a sheet, whose width is 1.
pub const HEIGHT: f32 = 180.0 / 230.0;
pub const KINDS: usize = 16;
pub const WHITE: Colour = [228.0, 232.0, 240.0];
pub const ORANGE: Colour = [240.0, 135.0, 45.0];
const NIGHT: Colour = [10.0, 12.0, 24.0];
const INKS: [Colour; 7] = [
    [225.0, 195.0, 60.0],
    [205.0, 45.0, 105.0],
    [50.0, 135.0, 220.0],
    [120.0, 185.0, 65.0],
    [160.0, 110.0, 215.0],
    [220.0, 75.0, 45.0],
    WHITE,
];
/// The strokes of the digits 1 to 4.
const DIGITS: [&[Point]; 4] = [
    &[[-0.4, -0.6], [0.1, -1.0], [0.1, 1.0]],
    &[[-0.6, -0.6], [0.0, -1.0], [0.6, -0.5], [-0.6, 1.0], [0.6, 1.0]],
    &[[-0.6, -1.0], [0.6, -0.6], [-0.1, 0.0], [0.6, 0.6], [-0.6, 1.0]],
    &[[0.3, 1.0], [0.3, -1.0], [-0.7, 0.4], [0.7, 0.4]],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Web,
    Grid,
}

/// What is drawn round a token's icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rim {
    WhiteDots,
    #[cfg(test)]
    OrangeDots,
    #[cfg(test)]
    Disc,
}

pub struct Sample {
    pub picture: RgbImage,
    /// Each token comes with its kind. The first four kinds differ only in their digit.
    pub tokens: Vec<(Circle, usize)>,
    /// The pairs of tokens that a dotted line joins.
    pub lanes: Vec<[usize; 2]>,
}

impl Sample {
    pub fn new(seed: u64, arrangement: Arrangement, width: u32) -> Sample {
        Sample::printed(seed, arrangement, width, Rim::WhiteDots, 0)
    }

    /// Each `edition` has the same art and places, with other tokens in them.
    pub fn printed(
        seed: u64,
        arrangement: Arrangement,
        width: u32,
        rim: Rim,
        edition: usize,
    ) -> Sample {
        let random = &mut Random::new(seed);
        let places = if arrangement == Arrangement::Web { web(random) } else { grid(random) };
        let kinds: Vec<usize> = (0..KINDS).collect();
        let tokens = places
            .into_iter()
            .map(|circle| (circle, (random.pick(&kinds) + 5 * edition) % KINDS))
            .collect();
        let mut sample = Sample { picture: art(random, width), tokens, lanes: Vec::new() };
        if arrangement == Arrangement::Web {
            sample.join(random);
        }
        let first_ink = random.pick(&[0, 2, 4]);
        let pen = random.within(0.0016, 0.0024);
        for &(circle, kind) in &sample.tokens {
            token(&mut sample.picture, circle, kind, first_ink, pen, rim);
        }
        sample
    }

    /// The ends of a lane, at the edges of its tokens.
    pub fn lane(&self, ends: [usize; 2]) -> [Point; 2] {
        let [from, to] = ends.map(|end| self.tokens[end].0);
        let length = distance(from.at, to.at);
        let way = [0, 1].map(|axis| (to.at[axis] - from.at[axis]) / length);
        [towards(from.at, way, from.radius), towards(to.at, way, -to.radius)]
    }

    fn join(&mut self, random: &mut Random) {
        for to in 0..self.tokens.len() {
            let is_near =
                |&from: &usize| distance(self.tokens[from].0.at, self.tokens[to].0.at) < 0.125;
            let near: Vec<usize> = (0..to).filter(is_near).filter(|_| random.chance(0.6)).collect();
            self.lanes.extend(near.into_iter().map(|from| [from, to]));
        }
        for (nth, ends) in self.lanes.clone().into_iter().enumerate() {
            let [from, to] = self.lane(ends);
            let dots = (distance(from, to) / 0.006) as usize;
            for along in (1..dots).map(|dot| dot as f32 / dots as f32) {
                let at = towards(from, [to[0] - from[0], to[1] - from[1]], along);
                disc(&mut self.picture, at, 0.0013, (WHITE, 0.85));
            }
            // Some lines, and a ring, are printed in the marker's own colour.
            if nth < 3 {
                stroke(&mut self.picture, &[from, to], 0.0035, (ORANGE, 1.0));
            }
        }
        let Circle { at, radius } = self.tokens[0].0;
        let round = directions(24).into_iter().cycle().take(25);
        let ring: Vec<Point> =
            round.map(|direction| towards(at, direction, 1.3 * radius)).collect();
        stroke(&mut self.picture, &ring, 0.0035, (ORANGE, 1.0));
    }
}

fn web(random: &mut Random) -> Vec<Circle> {
    let mut circles: Vec<Circle> = Vec::new();
    for _ in 0..400 {
        let at = [random.within(0.05, 0.95), random.within(0.05, HEIGHT - 0.14)];
        if circles.iter().all(|other| distance(other.at, at) > 0.078) {
            circles.push(Circle { at, radius: random.pick(&[0.0135, 0.016, 0.016, 0.019, 0.024]) });
        }
    }
    circles
}

fn grid(random: &mut Random) -> Vec<Circle> {
    let pitch = random.within(0.046, 0.062);
    let is_hexes = random.chance(0.5);
    let row_pitch = if is_hexes { 0.866 * pitch } else { pitch };
    let mut circles = Vec::new();
    for row in 0..(0.5 / row_pitch) as usize {
        for column in 0..(0.82 / pitch) as usize {
            let indent = if is_hexes { (row % 2) as f32 / 2.0 } else { 0.0 };
            let at = [0.1 + (column as f32 + indent) * pitch, 0.1 + row as f32 * row_pitch];
            if random.chance(0.8) {
                circles.push(Circle { at, radius: 0.34 * pitch });
            }
        }
    }
    circles
}

/// Nebulae, stars, planets, and boxes of text along the foot.
fn art(random: &mut Random, width: u32) -> RgbImage {
    let ground = random.pick(&[
        [16.0, 18.0, 52.0],
        [12.0, 34.0, 30.0],
        [44.0, 14.0, 22.0],
        [36.0, 28.0, 16.0],
    ]);
    let glow = random.pick(&[
        [20.0, 95.0, 150.0],
        [30.0, 115.0, 95.0],
        [130.0, 45.0, 50.0],
        [135.0, 90.0, 30.0],
    ]);
    let broad = clouds(random, [5, 5]);
    let fine = clouds(random, [45, 45]);
    let mut picture = RgbImage::from_fn(width, (width as f32 * HEIGHT).round() as u32, |x, y| {
        let at = [x, y].map(|along| along as f32 / width as f32);
        let share = (1.7 * broad(at) + 0.7 * fine(at) - 1.1).clamp(0.0, 1.0);
        Rgb([0, 1, 2]
            .map(|channel| (ground[channel] + (glow[channel] - ground[channel]) * share) as u8))
    });
    let anywhere = |random: &mut Random| [random.within(0.0, 1.0), random.within(0.0, HEIGHT)];
    for _ in 0..4 {
        disc(&mut picture, anywhere(random), random.within(0.03, 0.11), (random.pick(&INKS), 0.22));
    }
    for _ in 0..250 {
        disc(&mut picture, anywhere(random), random.within(0.0004, 0.001), (WHITE, 0.6));
    }
    for left in [0.03, 0.36, 0.69] {
        let right = left + 0.28;
        let top = HEIGHT - 0.1;
        let foot = HEIGHT - 0.025;
        let middle = [[left + 0.037, top + 0.037], [right - 0.037, top + 0.037]];
        stroke(&mut picture, &middle, 0.075, (NIGHT, 0.9));
        for edge in [[left, top], [right, top], [right, foot], [left, foot], [left, top]].windows(2)
        {
            stroke(&mut picture, edge, 0.0016, ([90.0, 130.0, 175.0], 1.0));
        }
        for letter in (0..120).filter(|_| random.chance(0.85)).collect::<Vec<u8>>() {
            let (column, row) = (f32::from(letter % 40), f32::from(letter / 40));
            let at = [left + 0.012 + 0.0065 * column, top + 0.018 + 0.02 * row];
            let glyph: Vec<Point> =
                random.pick(&DIGITS).iter().map(|&point| towards(at, point, 0.0035)).collect();
            stroke(&mut picture, &glyph, 0.001, (WHITE, 0.8));
        }
    }
    picture
}

fn token(
    picture: &mut RgbImage,
    Circle { at, radius }: Circle,
    kind: usize,
    first_ink: usize,
    pen: f32,
    rim: Rim,
) {
    disc(picture, at, radius, (NIGHT, 0.9));
    let dots = match rim {
        Rim::WhiteDots => (WHITE, 1.0),
        #[cfg(test)]
        Rim::OrangeDots => (ORANGE, 1.0),
        #[cfg(test)]
        Rim::Disc => {
            disc(picture, at, radius, ([150.0, 165.0, 190.0], 1.0));
            (WHITE, 0.0)
        }
    };
    let round = directions(48);
    let (every, length) = if kind % 2 == 1 && kind >= DIGITS.len() { (4, 2) } else { (3, 0) };
    for from in (0..48).step_by(every) {
        let dash = [from, (from + length) % 48].map(|nth| towards(at, round[nth], radius));
        stroke(picture, &dash, if length == 0 { 1.35 * pen } else { pen }, dots);
    }
    let look = kind.saturating_sub(DIGITS.len() - 1);
    let ink = INKS[(first_ink + look) % INKS.len()];
    polygon(picture, at, 0.66 * radius, [6, 3, 4, 5][look % 4], ink);
    if let Some(digit) = DIGITS.get(kind) {
        let glyph: Vec<Point> =
            digit.iter().map(|&point| towards(at, point, 0.3 * radius)).collect();
        stroke(picture, &glyph, 0.12 * radius, (NIGHT, 1.0));
    }
}
