//! A QR code, black on white in both themes, since that is what cameras read best.

use super::words::name_area;
use egui::{Color32, Id, Mesh, Rect, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};
use std::sync::Arc;

/// The white border, in modules.
const QUIET_ZONE: usize = 4;

fn code(ui: &Ui, text: &str) -> Option<Arc<QrCode>> {
    ui.data_mut(|data| {
        let encode = || QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Arc::new);
        data.get_temp_mut_or_insert_with(Id::unique(("qr", text)), encode).clone()
    })
}

/// How many lie along a side, with the border. `None` if the text fits into no code.
pub fn qr_modules(ui: &Ui, text: &str) -> Option<usize> {
    code(ui, text).map(|code| code.width() + 2 * QUIET_ZONE)
}

pub fn qr_code(ui: &mut Ui, name: &str, text: &str, side: f32) {
    let Some(code) = code(ui, text) else { return };
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    // Whole pixels for each module keep the edges sharp.
    let (modules, pixel) = (code.width(), 1.0 / ui.pixels_per_point());
    let module = (side / (modules + 2 * QUIET_ZONE) as f32 / pixel).floor().max(1.0) * pixel;
    let corner =
        ((rect.center() - Vec2::splat(module * modules as f32 / 2.0)) / pixel).round() * pixel;
    let mut mesh = Mesh::default();
    let places = (0..modules).flat_map(|y| (0..modules).map(move |x| (x, y)));
    for (x, y) in places.filter(|&at| code[at] == Color::Dark) {
        let at = corner + vec2(x as f32, y as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().rect_filled(rect, crate::ui::theme::RADIUS, Color32::WHITE);
    ui.painter().add(mesh);
    name_area(ui, rect, name);
}
