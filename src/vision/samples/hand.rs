//! Marks as a hurried hand draws them: rings that are open, lopsided or touching.

use super::paint::stroke;
use super::sheet::{ORANGE, Sample};
use super::{Colour, Random};
use crate::vision::geometry::{Circle, Point, towards};
use image::RgbImage;
use std::f32::consts::TAU;

const MARKERS: [Colour; 8] = [
    ORANGE,
    ORANGE,
    ORANGE,
    ORANGE,
    [235.0, 235.0, 235.0],
    [240.0, 225.0, 70.0],
    [245.0, 110.0, 180.0],
    [110.0, 230.0, 110.0],
];

pub struct Hand {
    random: Random,
    ink: (Colour, f32),
    width: f32,
    /// How much wider than a token its rings are, and how far they stray.
    generosity: f32,
    tremor: f32,
}

impl Hand {
    pub fn new(seed: u64) -> Hand {
        let mut random = Random::new(seed ^ 0x4a9d);
        Hand {
            ink: (random.pick(&MARKERS), random.within(0.72, 0.95)),
            width: random.within(0.0028, 0.005),
            generosity: random.within(1.15, 1.4),
            tremor: random.within(0.03, 0.1),
            random,
        }
    }

    pub fn ring(&mut self, sheet: &mut RgbImage, token: Circle) {
        let random = &mut self.random;
        let at = random.near(token.at, 0.13 * token.radius);
        let radius = token.radius * self.generosity * random.within(0.94, 1.06);
        let [start, oval, bump] = [(); 3].map(|()| random.within(0.0, TAU));
        let turns = random.within(0.86, 1.12);
        let drift = random.within(-0.08, 0.08);
        let point = |nth: u8| {
            let share = f32::from(nth) / 28.0;
            let angle = start + TAU * turns * share;
            let stray =
                self.tremor * ((2.0 * angle + oval).sin() + 0.5 * (3.0 * angle + bump).sin());
            towards(at, [angle.cos(), angle.sin()], radius * (1.0 + stray + drift * (share - 0.5)))
        };
        stroke(sheet, &Vec::from_iter((0..=28).map(point)), self.width, self.ink);
    }

    pub fn line(&mut self, sheet: &mut RgbImage, [from, to]: [Point; 2]) {
        let middle = self.random.near([(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0], 0.0012);
        stroke(sheet, &[from, middle, to], self.width, self.ink);
    }

    fn through(&mut self, sheet: &mut RgbImage, token: Circle, angle: f32, reach: f32) {
        let at = self.random.near(token.at, 0.12 * token.radius);
        let angle = angle + self.random.within(-0.25, 0.25);
        let ends =
            [-reach, reach].map(|far| towards(at, [angle.cos(), angle.sin()], far * token.radius));
        self.line(sheet, ends);
    }

    pub fn slash(&mut self, sheet: &mut RgbImage, token: Circle) {
        let reach = self.random.within(1.15, 1.6);
        self.through(sheet, token, -0.9, reach);
    }

    pub fn cross(&mut self, sheet: &mut RgbImage, token: Circle) {
        let reach = self.random.within(0.95, 1.4);
        for angle in [-0.8, 0.8] {
            self.through(sheet, token, angle, reach);
        }
    }

    /// A played sheet, and its ringed tokens with whether each is slashed.
    pub fn play(&mut self, sample: &Sample) -> (RgbImage, Vec<(Circle, bool)>) {
        let mut sheet = sample.picture.clone();
        let mut rings = Vec::new();
        for &ends in &sample.lanes {
            if self.random.chance(0.45) {
                self.line(&mut sheet, sample.lane(ends));
            }
        }
        // The first token has a ring printed round it.
        for &(token, _) in &sample.tokens[1..] {
            if self.random.chance(0.42) {
                let slashed = self.random.chance(0.35);
                self.ring(&mut sheet, token);
                if slashed {
                    self.slash(&mut sheet, token);
                }
                rings.push((token, slashed));
            } else if self.random.chance(0.4) {
                self.cross(&mut sheet, token);
            }
        }
        (sheet, rings)
    }
}
