//! Resampling a picture through any map of its pixels.

use super::Point;
use image::RgbImage;

/// A picture in which each pixel has the colour that `source` has at `to_source` of that pixel.
/// Colours are blended from the four nearest pixels, and the edge of `source` goes on for ever.
pub fn warp(
    source: &RgbImage,
    [width, height]: [u32; 2],
    to_source: impl Fn(Point) -> Point,
) -> RgbImage {
    let (pixels, _) = source.as_raw().as_chunks::<3>();
    let (columns, rows) = (source.width() as usize, source.height() as usize);
    let mut warped = RgbImage::new(width, height);
    let (targets, _) = warped.as_chunks_mut::<3>();
    for (y, row) in targets.chunks_exact_mut(width.max(1) as usize).enumerate() {
        for (x, target) in row.iter_mut().enumerate() {
            let [x, y] = to_source([x as f32, y as f32]);
            let (left, right, across) = neighbors(x, columns);
            let (top, bottom, down) = neighbors(y, rows);
            let upper = blend(pixels[top * columns + left], pixels[top * columns + right], across);
            let lower =
                blend(pixels[bottom * columns + left], pixels[bottom * columns + right], across);
            *target = blend(upper, lower, down);
        }
    }
    warped
}

/// The pixels before and after a place on an axis, and how far the place is past the first.
#[inline]
fn neighbors(place: f32, length: usize) -> (usize, usize, f32) {
    // This is `floor`, which is a slow call on processors that have no instruction for it.
    let whole = i64::from(place as i32);
    let before = whole - i64::from(place < whole as f32);
    let inside = |pixel: i64| (pixel.max(0) as usize).min(length - 1);
    (inside(before), inside(before + 1), place - before as f32)
}

#[inline]
fn blend(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    let mix = |from: u8, to: u8| ((1.0 - share) * f32::from(from) + share * f32::from(to)) as u8;
    [mix(from[0], to[0]), mix(from[1], to[1]), mix(from[2], to[2])]
}
