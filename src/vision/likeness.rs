//! How alike two tokens look, whatever their size and the light on them.

use super::{Circle, directions, towards};
use image::{RgbImage, Rgba, RgbaImage, imageops};

/// Tokens that are at least this alike are taken to be the same.
pub const ALIKE: f32 = 0.98;
/// The samples across a token, and how much of its radius they cover.
const ACROSS: i8 = 19;
const INSIDE: f32 = 0.74;

/// A token's colours, without their brightness and contrast.
#[derive(Clone)]
pub struct Look(Vec<f32>);

/// A token as it looks when it is a little off in each way, since no circle is found exactly.
pub struct Query(Vec<Look>);

fn colour(sheet: &RgbImage, at: [f32; 2]) -> [f32; 3] {
    let [x, y] = at.map(|it| it * sheet.width() as f32 - 0.5);
    imageops::interpolate_bilinear(sheet, x, y).map_or([0.0; 3], |it| it.0.map(f32::from))
}

/// The colour of the light, read off the token's outline, which is white.
fn light(sheet: &RgbImage, Circle { at, radius }: Circle) -> [f32; 3] {
    let mut outline: Vec<_> =
        directions(48).into_iter().map(|it| colour(sheet, towards(at, it, radius))).collect();
    outline.sort_by(|a, b| b.iter().sum::<f32>().total_cmp(&a.iter().sum()));
    [0, 1, 2]
        .map(|channel| outline[..12].iter().map(|it| it[channel] + 30.0).sum::<f32>().powf(0.7))
}

impl Look {
    pub fn of(sheet: &RgbImage, token: Circle) -> Look {
        Look::lit(sheet, token, light(sheet, token))
    }

    /// 1 for the same.
    pub(super) fn likeness(&self, other: &Look) -> f32 {
        self.0.iter().zip(&other.0).map(|(own, other)| own * other).sum()
    }

    fn lit(sheet: &RgbImage, Circle { at, radius }: Circle, light: [f32; 3]) -> Look {
        let steps =
            || (-ACROSS / 2..=ACROSS / 2).map(|step| f32::from(step) / f32::from(ACROSS / 2));
        let (mut values, mut weights) = (Vec::new(), Vec::new());
        for place in steps().flat_map(|y| steps().map(move |x| [x, y])) {
            let out = place[0].hypot(place[1]);
            if out <= 1.0 {
                let seen = colour(sheet, towards(at, place, INSIDE * radius));
                values.extend([0, 1, 2].map(|channel| seen[channel] / light[channel]));
                // The middle has the digit, which is all that tells some tokens apart.
                weights.extend([1.0 - 0.65 * out; 3]);
            }
        }
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        for (value, weight) in values.iter_mut().zip(weights) {
            *value = (*value - mean) * weight;
        }
        let length = values.iter().map(|it| it * it).sum::<f32>().sqrt().max(f32::EPSILON);
        Look(values.into_iter().map(|it| it / length).collect())
    }
}

impl Query {
    pub fn of(sheet: &RgbImage, token: Circle) -> Query {
        let (light, mut looks) = (light(sheet, token), Vec::new());
        for shift in directions(6).into_iter().chain([[0.0; 2]]) {
            for scale in [0.96, 1.0, 1.04] {
                let at = towards(token.at, shift, 0.035 * token.radius);
                looks.push(Look::lit(sheet, Circle { at, radius: scale * token.radius }, light));
            }
        }
        Query(looks)
    }

    /// 1 for the same picture.
    pub fn likeness(&self, other: &Look) -> f32 {
        self.0.iter().map(|own| own.likeness(other)).fold(-1.0, f32::max)
    }
}

/// The icon in a token, as a disc with a soft edge.
pub fn cut_out(sheet: &RgbImage, Circle { at, radius }: Circle) -> RgbaImage {
    const SIDE: u32 = 96;
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let place = [x, y].map(|it| 2.0 * (it as f32 + 0.5) / SIDE as f32 - 1.0);
        let [red, green, blue] = colour(sheet, towards(at, place, 0.86 * radius));
        let opacity = 255.0 * (20.0 * (1.0 - place[0].hypot(place[1]))).clamp(0.0, 1.0);
        Rgba([red, green, blue, opacity].map(|it| it as u8))
    })
}
