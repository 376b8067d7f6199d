//! What goes wrong with photos at a real table, beyond a careless camera.

use crate::vision::samples::paint::{disc, stroke};
use crate::vision::samples::{Random, photograph};
use crate::vision::warp::warp;
use crate::vision::{Corners, perspective};
use image::{Rgb, RgbImage, imageops};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its colours, its contrast and its sharpness differ from those of the blank's.
    AnotherPhone,
    /// A lamp's reflection burns a part out.
    Glare,
    Thumb,
    /// A tenth of the sheet is outside the frame.
    CutOff,
    CheckedCloth,
    /// Other sheets lie close beside it, and the phone is held at any angle.
    Crowded,
}

impl Fault {
    pub const ALL: [Fault; 6] = [
        Fault::AnotherPhone,
        Fault::Glare,
        Fault::Thumb,
        Fault::CutOff,
        Fault::CheckedCloth,
        Fault::Crowded,
    ];

    /// A photo with this fault, whose longer side has about `side` pixels. `beside` is a neighbor's sheet.
    pub fn photograph(self, sheet: &RgbImage, beside: &RgbImage, seed: u64, side: u32) -> RgbImage {
        let random = &mut Random::new(seed ^ 0xfa17);
        let mut sheet = sheet.clone();
        let plain = |sheet: &RgbImage| photograph(sheet, seed, 0, side);
        match self {
            Fault::AnotherPhone => another_phone(&plain(&sheet).0, random),
            Fault::Glare => {
                let at = random.near([0.5, 0.35], 0.2);
                for ring in 0..12 {
                    disc(&mut sheet, at, 0.14 - 0.006 * ring as f32, ([255.0; 3], 0.3));
                }
                plain(&sheet).0
            }
            Fault::Thumb => {
                let y = random.within(0.2, 0.5);
                stroke(
                    &mut sheet,
                    &[[0.0, y + 0.06], [0.16, y]],
                    0.11,
                    ([215.0, 150.0, 120.0], 1.0),
                );
                plain(&sheet).0
            }
            Fault::CutOff => {
                let (photo, corners) = plain(&sheet);
                let left = (perspective(&corners)([0.1, 0.5])[0] * photo.width() as f32) as u32;
                imageops::crop_imm(&photo, left, 0, photo.width() - left, photo.height()).to_image()
            }
            Fault::CheckedCloth => Fault::on_a_cloth(&sheet, seed, side).0,
            Fault::Crowded => {
                let (width, height) = (i64::from(sheet.width()), i64::from(sheet.height()));
                let mut table =
                    RgbImage::from_pixel(2 * sheet.width(), 2 * sheet.width(), Rgb([150, 105, 60]));
                for (across, down) in [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                    let lying = if (across, down) == (0, 0) { &sheet } else { beside };
                    imageops::replace(
                        &mut table,
                        lying,
                        width / 2 + across * (width + 9),
                        width - height / 2 + down * (height + 9),
                    );
                }
                let (sin, cos) = random.within(0.0, std::f32::consts::TAU).sin_cos();
                let size = [sheet.width() * 8 / 5, sheet.width() * 5 / 4];
                let turned = warp(&table, size, |[x, y]| {
                    let [x, y] = [x - size[0] as f32 / 2.0, y - size[1] as f32 / 2.0];
                    [width as f32 + cos * x - sin * y, width as f32 + sin * x + cos * y]
                });
                plain(&turned).0
            }
        }
    }

    /// A photo of the sheet on black and white checks, and the sheet's corners in it.
    pub fn on_a_cloth(sheet: &RgbImage, seed: u64, side: u32) -> (RgbImage, Corners) {
        let (margin, check) = (sheet.width() / 2, sheet.width() / 17);
        let (sin, cos) = Random::new(seed).within(0.0, 0.5).sin_cos();
        let shade = |x: u32, y: u32| {
            let [x, y] = [x, y].map(|along| along as f32 / check as f32);
            let stripes = [cos * x - sin * y, sin * x + cos * y]
                .map(|along| along.rem_euclid(2.0) as usize % 2);
            Rgb([[30, 120, 225][stripes[0] + stripes[1]]; 3])
        };
        let mut cloth =
            RgbImage::from_fn(sheet.width() + 2 * margin, sheet.height() + 2 * margin, shade);
        imageops::replace(&mut cloth, sheet, margin.into(), margin.into());
        let (photo, corners) = photograph(&cloth, seed, 0, 2 * side);
        let [x, y] = [cloth.width(), cloth.height()].map(|length| margin as f32 / length as f32);
        let inner =
            [[x, y], [1.0 - x, y], [1.0 - x, 1.0 - y], [x, 1.0 - y]].map(perspective(&corners));
        // The picture is cut a little outside the sheet, so the cloth fills the rest of it.
        let size = [photo.width(), photo.height()].map(|length| length as f32);
        let from = [0, 1].map(|axis| inner.iter().map(|at| at[axis]).fold(1.0, f32::min) - 0.05);
        let to = [0, 1].map(|axis| inner.iter().map(|at| at[axis]).fold(0.0, f32::max) + 0.05);
        let [left, top] = [0, 1].map(|axis| (from[axis] * size[axis]) as u32);
        let [width, height] = [0, 1].map(|axis| ((to[axis] - from[axis]) * size[axis]) as u32);
        let within =
            |at: [f32; 2]| [0, 1].map(|axis| (at[axis] - from[axis]) / (to[axis] - from[axis]));
        (imageops::crop_imm(&photo, left, top, width, height).to_image(), inner.map(within))
    }
}

fn another_phone(photo: &RgbImage, random: &mut Random) -> RgbImage {
    let (gamma, saturation) = (random.within(0.65, 1.3), random.within(0.65, 1.3));
    let tint = [(); 3].map(|()| random.within(0.8, 1.15));
    let mut photo = imageops::fast_blur(photo, photo.width() as f32 / 1300.0);
    for Rgb(colour) in photo.pixels_mut() {
        let grey = colour.iter().map(|&value| f32::from(value)).sum::<f32>() / 3.0;
        for (value, tint) in colour.iter_mut().zip(tint) {
            let vivid = (grey + saturation * (f32::from(*value) - grey)).max(0.0);
            *value = (255.0 * tint * (vivid / 255.0).powf(gamma)) as u8;
        }
    }
    photo
}
