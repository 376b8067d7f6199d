//! A careless photo of a sheet on a table: tilted, unevenly lit, with glare, blur and noise.

use super::Random;
use super::paint::clouds;
use crate::vision::geometry::{Point, distance};
use crate::vision::homography::{Homography, UNIT_SQUARE};
use crate::vision::plane::Plane;
use image::{Rgb, RgbImage};

const TABLES: [[f32; 3]; 6] = [
    [165.0, 110.0, 60.0],
    [90.0, 55.0, 35.0],
    [215.0, 210.0, 200.0],
    [35.0, 75.0, 40.0],
    [110.0, 110.0, 115.0],
    [120.0, 30.0, 35.0],
];

/// `turns` are quarters of a turn. The photo's longer side has `side` pixels.
pub fn photograph(sheet: &RgbImage, seed: u64, turns: usize, side: u32) -> (RgbImage, [Point; 4]) {
    let random = &mut Random::new(seed ^ 0xca3e7a);
    let reach = random.within(0.33, 0.41);
    let (sin, cos) = random.within(-0.09, 0.09).sin_cos();
    let mut corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, y]: Point| {
        random.near([0.5 + reach * (x * cos - y * sin), 0.5 + reach * (x * sin + y * cos)], 0.045)
    });
    corners.rotate_left(turns);
    let [width, height] =
        if turns.is_multiple_of(2) { [side, side * 3 / 4] } else { [side * 3 / 4, side] };
    let to_sheet = Homography::between(corners, UNIT_SQUARE).expect("a quadrilateral");

    let table = random.pick(&TABLES);
    let grain = clouds(random, [5, 70]);
    let planks = random.pick(&[0.0, 0.0, 3.7]);
    let light = clouds(random, [2, 2]);
    let exposure = random.within(0.75, 1.05);
    let warmth = random.within(0.0, 0.22);
    let glare_at = random.near([0.5; 2], 0.3);
    let glare_size = random.within(0.08, 0.2);
    let glare = random.within(0.0, 85.0);
    let printed = Plane::channels(sheet);
    let size = [sheet.width() as f32, sheet.height() as f32];
    let photo = RgbImage::from_fn(width, height, |x, y| {
        let at = [(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32];
        let [u, v] = to_sheet.apply(at);
        let (seen, shine) = if (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) {
            let place = [u * size[0] - 0.5, v * size[1] - 0.5];
            let shine = glare * (-(distance(at, glare_at) / glare_size).powi(2)).exp();
            ([printed[0].at(place), printed[1].at(place), printed[2].at(place)], shine)
        } else {
            let is_seam = planks > 0.0 && (at[1] * planks + 0.05 * at[0] + 0.3).fract() < 0.012;
            let shade = if is_seam { 0.45 } else { 0.8 + 0.35 * grain(at) };
            (table.map(|value| value * shade), 0.0)
        };
        let lit = exposure * (0.62 + 0.55 * light(at));
        let tint = [1.0 + warmth / 2.0, 1.0, 1.0 - warmth];
        Rgb([0, 1, 2].map(|channel| ((seen[channel] * lit + shine) * tint[channel]) as u8))
    });
    let mut photo = image::imageops::blur(&photo, random.within(0.25, 0.65) * side as f32 / 1000.0);
    let mut state = seed as u32 | 1;
    let noise = random.within(2.0, 9.0);
    for value in photo.iter_mut() {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *value = (f32::from(*value) + noise * ((state >> 16) as f32 / 32768.0 - 1.0)) as u8;
    }
    (photo, corners)
}
