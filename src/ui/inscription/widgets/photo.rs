//! Photos as textures, read away from the window's thread.

use crate::inscription::sheets::layout::SIZE;
use crate::store::photos;
use egui::emath::TSTransform;
use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2,
};
use std::path::Path;
use std::sync::{Arc, OnceLock};

/// Empty while it is being read, and `None` if there is no photo to read.
type Slot = Arc<OnceLock<Option<TextureHandle>>>;

pub fn texture_of(ctx: &Context, photo: &image::RgbImage) -> TextureHandle {
    // A graphics card may take less than a photo's working size.
    let most = ctx.input(|input| input.max_texture_side) as u32;
    let scaled = (photo.width().max(photo.height()) > most)
        .then(|| image::DynamicImage::from(photo.clone()).thumbnail(most, most).into_rgb8());
    let photo = scaled.as_ref().unwrap_or(photo);
    ctx.load_texture(
        "photo",
        ColorImage::from_rgb([photo.width(), photo.height()].map(|side| side as usize), photo),
        TextureOptions::LINEAR,
    )
}

/// The photo in a file, once it has been read.
pub fn texture(ctx: &Context, path: &Path) -> Option<TextureHandle> {
    let id = Id::unique(("photo", path));
    let slot = ctx.data(|data| data.get_temp::<Slot>(id)).unwrap_or_else(|| {
        let (slot, ctx, path) = (Slot::default(), ctx.clone(), path.to_owned());
        ctx.data_mut(|data| data.insert_temp(id, slot.clone()));
        let filled = slot.clone();
        std::thread::spawn(move || {
            if filled
                .get_or_init(|| {
                    photos::read(&path, |_| {}).ok().map(|photo| texture_of(&ctx, &photo))
                })
                .is_some()
            {
                ctx.request_repaint();
            }
        });
        slot
    });
    slot.get().cloned().flatten()
}

/// Call when the file has changed.
pub fn forget(ctx: &Context, path: &Path) {
    ctx.data_mut(|data| data.remove::<Slot>(Id::unique(("photo", path))));
}

pub fn paint(painter: &Painter, texture: &TextureHandle, rect: Rect, opacity: f32) {
    painter.image(
        texture.id(),
        rect,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE.gamma_multiply(opacity),
    );
}

pub fn sheet_rect(to_screen: TSTransform) -> Rect {
    to_screen * Rect::from_min_max(Pos2::ZERO, SIZE.into())
}
