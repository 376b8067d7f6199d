//! Paints egui's triangles without a display or a graphics card.

use egui::epaint::{ClippedShape, ImageData, Primitive, Vertex};
use egui::{ColorImage, Context, FullOutput, Pos2, Rect, TextureId, Vec2, pos2};
use image::RgbImage;
use std::collections::HashMap;

#[derive(Default)]
pub struct Canvas {
    textures: HashMap<TextureId, ColorImage>,
    /// Of the last pass.
    shapes: Vec<ClippedShape>,
}

/// Twice the area of a triangle, with the sign of its turn.
fn area(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

impl Canvas {
    pub fn take(&mut self, mut output: FullOutput) {
        for (id, deltas) in &output.textures_delta.set {
            for delta in deltas {
                let ImageData::Color(patch) = &delta.image;
                let Some([left, top]) = delta.pos else {
                    self.textures.insert(*id, ColorImage::clone(patch));
                    continue;
                };
                let texture = self.textures.get_mut(id).unwrap();
                for (index, &pixel) in patch.pixels().iter().enumerate() {
                    texture[(left + index % patch.width(), top + index / patch.width())] = pixel;
                }
            }
        }
        self.shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();
    }

    /// At half the window's size.
    pub fn paint(self, ctx: &Context, size: Vec2) -> RgbImage {
        let mut picture = RgbImage::new(size.x as u32, size.y as u32);
        let window = Rect::from_min_size(Pos2::ZERO, size);
        for clipped in ctx.tessellate(self.shapes, 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for corners in mesh.indices.chunks_exact(3) {
                let corners = [0, 1, 2].map(|corner| mesh.vertices[corners[corner] as usize]);
                let texture = &self.textures[&mesh.texture_id];
                triangle(&mut picture, corners, texture, clipped.clip_rect.intersect(window));
            }
        }
        image::imageops::thumbnail(&picture, picture.width() / 2, picture.height() / 2)
    }
}

fn triangle(picture: &mut RgbImage, [a, b, c]: [Vertex; 3], texture: &ColorImage, clip: Rect) {
    let whole = area(a.pos, b.pos, c.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clip);
    if whole == 0.0 || !bounds.is_positive() {
        return;
    }
    let colours = [a, b, c].map(|corner| corner.color.to_array().map(f32::from));
    for y in bounds.top() as u32..bounds.bottom().ceil() as u32 {
        for x in bounds.left() as u32..bounds.right().ceil() as u32 {
            // A little off centre, so that no pixel lies on an edge that two triangles share.
            let at = pos2(x as f32 + 0.501, y as f32 + 0.503);
            let (of_a, of_b) = (area(at, b.pos, c.pos) / whole, area(a.pos, at, c.pos) / whole);
            let of_c = 1.0 - of_a - of_b;
            if of_a < 0.0 || of_b < 0.0 || of_c < 0.0 {
                continue;
            }
            let u = (of_a * a.uv.x + of_b * b.uv.x + of_c * c.uv.x) * texture.width() as f32;
            let v = (of_a * a.uv.y + of_b * b.uv.y + of_c * c.uv.y) * texture.height() as f32;
            let texel = texture[(u as usize, v as usize)].to_array();
            let part = |part: usize| {
                (of_a * colours[0][part] + of_b * colours[1][part] + of_c * colours[2][part])
                    * f32::from(texel[part])
                    / 255.0
            };
            let (through, pixel) = (1.0 - part(3) / 255.0, &mut picture.get_pixel_mut(x, y).0);
            *pixel = [0, 1, 2]
                .map(|index| (part(index) + f32::from(pixel[index]) * through + 0.5) as u8);
        }
    }
}
