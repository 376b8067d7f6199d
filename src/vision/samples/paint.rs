//! A small rasteriser. Places and lengths are fractions of the picture's width.

use super::{Colour, Random};
use crate::vision::geometry::{Point, directions, distance, towards};
use crate::vision::plane::Plane;
use image::RgbImage;

/// Smooth noise from 0 to 1, with that many bumps across and down.
pub fn clouds(random: &mut Random, [width, height]: [usize; 2]) -> impl Fn(Point) -> f32 + use<> {
    let values = (0..(width + 1) * (height + 1)).map(|_| random.within(0.0, 1.0)).collect();
    let plane = Plane { width: width + 1, height: height + 1, values };
    move |[x, y]| plane.at([x * width as f32, y * height as f32])
}

/// Blends `colour` in where `outside`, the distance to the shape's edge, is below 0.
fn shade(
    picture: &mut RgbImage,
    points: &[Point],
    margin: f32,
    (colour, opacity): (Colour, f32),
    outside: impl Fn(Point) -> f32,
) {
    let scale = picture.width() as f32;
    let span = |axis: usize, most: u32| {
        let along = points.iter().map(|point| point[axis]);
        let (from, to) = (along.clone().fold(9.0, f32::min), along.fold(-9.0, f32::max));
        ((from - margin) * scale - 1.0) as u32..(((to + margin) * scale + 2.0) as u32).min(most)
    };
    let (across, down) = (span(0, picture.width()), span(1, picture.height()));
    for (x, y) in down.flat_map(|y| across.clone().map(move |x| (x, y))) {
        let at = [(x as f32 + 0.5) / scale, (y as f32 + 0.5) / scale];
        let cover = (0.5 - outside(at) * scale).clamp(0.0, 1.0) * opacity;
        if cover > 0.0 {
            for (old, new) in picture.get_pixel_mut(x, y).0.iter_mut().zip(colour) {
                *old = (f32::from(*old) * (1.0 - cover) + new * cover) as u8;
            }
        }
    }
}

pub fn stroke(picture: &mut RgbImage, points: &[Point], width: f32, ink: (Colour, f32)) {
    let to_leg = |at: Point, leg: &[Point]| {
        let way = [leg[1][0] - leg[0][0], leg[1][1] - leg[0][1]];
        let along = (at[0] - leg[0][0]) * way[0] + (at[1] - leg[0][1]) * way[1];
        let along = along / (way[0] * way[0] + way[1] * way[1]).max(1e-12);
        distance(at, towards(leg[0], way, along.clamp(0.0, 1.0)))
    };
    shade(picture, points, width, ink, |at| {
        points.windows(2).map(|leg| to_leg(at, leg)).fold(9.0, f32::min) - width / 2.0
    });
}

pub fn disc(picture: &mut RgbImage, at: Point, radius: f32, ink: (Colour, f32)) {
    shade(picture, &[at], radius, ink, |point| distance(point, at) - radius);
}

/// Paints a regular polygon that stands on one of its sides.
pub fn polygon(picture: &mut RgbImage, at: Point, radius: f32, sides: usize, colour: Colour) {
    let normals = directions(sides);
    let inner = radius * (std::f32::consts::PI / sides as f32).cos();
    shade(picture, &[at], radius, (colour, 1.0), |[x, y]| {
        let along = |normal: &Point| (y - at[1]) * normal[0] + (x - at[0]) * normal[1];
        normals.iter().map(along).fold(-9.0, f32::max) - inner
    });
}
