//! Photos as textures, read away from the window's thread.

use crate::inscription::sheets::layout::SIZE;
use crate::session::album::Album;
use crate::store::read;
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
    let size = [photo.width(), photo.height()].map(|side| side as usize);
    ctx.load_texture("photo", ColorImage::from_rgb(size, photo), TextureOptions::LINEAR)
}

/// What `read` comes to, once it is done. `read` runs again when `version` changes.
fn cached(
    ctx: &Context,
    id: Id,
    version: &str,
    read: impl FnOnce(&Context) -> Option<TextureHandle> + Send + 'static,
) -> Option<TextureHandle> {
    let kept = ctx.data(|data| data.get_temp::<(String, Slot)>(id));
    if let Some((_, slot)) = kept.filter(|(kept, _)| kept == version) {
        return slot.get().cloned().flatten();
    }
    let (slot, ctx) = (Slot::default(), ctx.clone());
    ctx.data_mut(|data| data.insert_temp(id, (version.to_owned(), slot.clone())));
    std::thread::spawn(move || {
        if slot.get_or_init(|| read(&ctx)).is_some() {
            ctx.request_repaint();
        }
    });
    None
}

/// The photo in a file, once it has been read.
pub fn texture(ctx: &Context, path: &Path) -> Option<TextureHandle> {
    let file = path.to_owned();
    cached(ctx, Id::unique(("photo", path)), "", move |ctx| {
        Some(texture_of(ctx, &read::photo(&file, |_| {}).ok()?))
    })
}

/// A small copy of the photo in a file, once it has been read.
pub fn thumbnail(ctx: &Context, path: &Path) -> Option<TextureHandle> {
    const SIDE: u32 = 256;
    let file = path.to_owned();
    cached(ctx, Id::unique(("thumbnail", path)), "", move |ctx| {
        let photo = image::DynamicImage::from(read::photo(&file, |_| {}).ok()?);
        Some(texture_of(ctx, &photo.thumbnail(SIDE, SIDE).into_rgb8()))
    })
}

/// Call in each pass, before anything is drawn.
pub fn use_album(ctx: &Context, album: &Album) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("album"), album.clone()));
}

pub fn album(ctx: &Context) -> Option<Album> {
    ctx.data(|data| data.get_temp(Id::unique("album")))
}

/// The album's picture of that name, once it has been read.
pub fn of_album(ctx: &Context, name: &str) -> Option<TextureHandle> {
    let album = album(ctx)?;
    let file = name.to_owned();
    // Only one photo is being taken in at a time, so all such photos share one slot.
    let place = if Album::is_passing(name) { "" } else { name };
    cached(ctx, Id::unique(("album", place)), name, move |ctx| {
        let picture = image::load_from_memory(&album.file(&file)?).ok()?.into_rgba8();
        let size = [picture.width(), picture.height()].map(|side| side as usize);
        let pixels = ColorImage::from_rgba_unmultiplied(size, &picture);
        Some(ctx.load_texture("photo", pixels, TextureOptions::LINEAR))
    })
}

/// Call when the file has changed.
pub fn forget(ctx: &Context, path: &Path) {
    ctx.data_mut(|data| data.remove::<(String, Slot)>(Id::unique(("photo", path))));
}

pub fn paint(painter: &Painter, texture: &TextureHandle, rect: Rect, opacity: f32) {
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture.id(), rect, whole, Color32::WHITE.gamma_multiply(opacity));
}

pub fn sheet_rect(to_screen: TSTransform) -> Rect {
    to_screen * Rect::from_min_max(Pos2::ZERO, SIZE.into())
}

/// Paints the album's picture as large as it fits in the middle of `room`.
pub fn paint_within(painter: &Painter, name: &str, room: Rect) {
    let Some(texture) = of_album(painter.ctx(), name) else { return };
    let size = texture.resolution_vec2();
    paint(
        painter,
        &texture,
        Rect::from_center_size(room.center(), size * (room.size() / size).min_elem()),
        1.0,
    );
}
