//! How alike two tokens look, whatever their size and the light on them.

use super::{Circle, directions, towards};
use image::{RgbImage, Rgba, RgbaImage, imageops};

/// Tokens that are at least this alike are taken to be the same. A lower limit offers more of them,
/// and more wrong ones.
pub const ALIKE: f32 = 0.98;

/// Tokens that are this alike may be the same, which is for a person to say.
pub const NEARLY_ALIKE: f32 = 0.94;
/// How many samples are taken across a token. More tell small digits apart, but take longer.
const ACROSS: i8 = 19;
/// How much of a token's radius is sampled. More sees all of the icon, but also a ring drawn round
/// it.
const INSIDE: f32 = 0.74;
/// How much less the rim counts than the middle. More tells digits apart, but shapes less.
const RIM_DISCOUNT: f32 = 0.65;
/// The light is read from the brightest of the samples round an outline. Keeping fewer avoids the
/// gaps between its dots, but is noisier.
const OUTLINE_SAMPLES: usize = 48;
const BRIGHTEST_SAMPLES: usize = 12;
/// The light's colour is raised by this offset and to this power. A fuller correction suits a
/// tinted lamp, but adds the outline's noise.
const LIGHT_OFFSET: f32 = 30.0;
const LIGHT_POWER: f32 = 0.7;
/// A query is moved in this many directions by this share of its radius, at each of these scales.
/// More forgives a badly found circle, but is slower and blurs what differs.
const QUERY_DIRECTIONS: usize = 6;
const QUERY_SHIFT: f32 = 0.035;
const QUERY_SCALES: [f32; 3] = [0.96, 1.0, 1.04];
/// A cut-out's side in pixels. More is sharper, but a larger file.
const CUTOUT_SIDE: u32 = 96;
/// How much of a token's radius is cut out. More keeps all of the icon, but shows the outline.
const CUTOUT_INSIDE: f32 = 0.86;
/// A cut-out fades over one part in this many of its radius. More is crisper, but jagged.
const CUTOUT_HARDNESS: f32 = 20.0;

/// A token's colours, without their brightness and contrast.
#[derive(Clone)]
pub struct Appearance(Vec<f32>);

/// A token as it looks when it is a little off in each way, since no circle is found exactly.
pub struct Query(Vec<Appearance>);

fn colour(sheet: &RgbImage, at: [f32; 2]) -> [f32; 3] {
    let [x, y] = at.map(|along| along * sheet.width() as f32 - 0.5);
    imageops::interpolate_bilinear(sheet, x, y).map_or([0.0; 3], |pixel| pixel.0.map(f32::from))
}

/// The colour of the light, read off the token's outline, which is white.
fn light(sheet: &RgbImage, Circle { at, radius }: Circle) -> [f32; 3] {
    let on_outline = |direction| colour(sheet, towards(at, direction, radius));
    let mut outline: Vec<_> = directions(OUTLINE_SAMPLES).into_iter().map(on_outline).collect();
    outline.sort_by(|a, b| b.iter().sum::<f32>().total_cmp(&a.iter().sum()));
    [0, 1, 2].map(|channel| {
        let brightest = outline[..BRIGHTEST_SAMPLES].iter();
        brightest.map(|seen| seen[channel] + LIGHT_OFFSET).sum::<f32>().powf(LIGHT_POWER)
    })
}

impl Appearance {
    pub fn of(sheet: &RgbImage, token: Circle) -> Appearance {
        Appearance::lit(sheet, token, light(sheet, token))
    }

    /// How alike two tokens are, which is 1 for the same picture.
    pub(super) fn likeness(&self, other: &Appearance) -> f32 {
        self.0.iter().zip(&other.0).map(|(own, other)| own * other).sum()
    }

    fn lit(sheet: &RgbImage, Circle { at, radius }: Circle, light: [f32; 3]) -> Appearance {
        let steps =
            || (-ACROSS / 2..=ACROSS / 2).map(|step| f32::from(step) / f32::from(ACROSS / 2));
        let (mut values, mut weights) = (Vec::new(), Vec::new());
        for place in steps().flat_map(|y| steps().map(move |x| [x, y])) {
            let out = place[0].hypot(place[1]);
            if out <= 1.0 {
                let seen = colour(sheet, towards(at, place, INSIDE * radius));
                values.extend([0, 1, 2].map(|channel| seen[channel] / light[channel]));
                // The middle has the digit, which is all that tells some tokens apart.
                weights.extend([1.0 - RIM_DISCOUNT * out; 3]);
            }
        }
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        for (value, weight) in values.iter_mut().zip(weights) {
            *value = (*value - mean) * weight;
        }
        let length = values.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::EPSILON);
        Appearance(values.into_iter().map(|value| value / length).collect())
    }
}

impl Query {
    pub fn of(sheet: &RgbImage, token: Circle) -> Query {
        let light = light(sheet, token);
        let mut variants = Vec::new();
        for shift in directions(QUERY_DIRECTIONS).into_iter().chain([[0.0; 2]]) {
            for scale in QUERY_SCALES {
                let at = towards(token.at, shift, QUERY_SHIFT * token.radius);
                let moved = Circle { at, radius: scale * token.radius };
                variants.push(Appearance::lit(sheet, moved, light));
            }
        }
        Query(variants)
    }

    /// The likeness of the query's best fit, which is 1 for the same picture.
    pub fn likeness(&self, other: &Appearance) -> f32 {
        self.0.iter().map(|own| own.likeness(other)).fold(-1.0, f32::max)
    }
}

/// The icon in a token, as a disc with a soft edge.
pub fn cut_out(sheet: &RgbImage, Circle { at, radius }: Circle) -> RgbaImage {
    RgbaImage::from_fn(CUTOUT_SIDE, CUTOUT_SIDE, |x, y| {
        let place = [x, y].map(|along| 2.0 * (along as f32 + 0.5) / CUTOUT_SIDE as f32 - 1.0);
        let [red, green, blue] = colour(sheet, towards(at, place, CUTOUT_INSIDE * radius));
        let opacity = 255.0 * (CUTOUT_HARDNESS * (1.0 - place[0].hypot(place[1]))).clamp(0.0, 1.0);
        Rgba([red, green, blue, opacity].map(|value| value as u8))
    })
}

/// A token and whatever is drawn round it, enlarged.
pub fn close_up(sheet: &RgbImage, Circle { at, radius }: Circle) -> RgbImage {
    const SIDE: u32 = 192;
    /// In radii of the token.
    const REACH: f32 = 2.0;
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let place = [x, y].map(|along| 2.0 * (along as f32 + 0.5) / SIDE as f32 - 1.0);
        colour(sheet, towards(at, place, REACH * radius)).map(|value| value as u8).into()
    })
}
