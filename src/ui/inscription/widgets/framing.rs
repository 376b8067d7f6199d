//! A photo on its way in: the wait for it, and four corners to drag onto the sheet's.

use super::photo;
use crate::text::t;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::paint;
use crate::vision::{self, Corners};
use egui::{Id, Key, Rect, Role, Sense, Shape, Stroke, TextureHandle, Ui, Vec2, WidgetInfo, vec2};

const GUIDES: usize = 4;

/// `share` is from 0 to 1.
pub fn progress(ui: &Ui, bar: Rect, share: f32) {
    paint::plate(ui.painter(), bar, palette(ui).raised, Stroke::NONE);
    let done = bar.split_left_right_at_fraction(share).0;
    paint::plate(ui.painter(), done, palette(ui).gold, Stroke::NONE);
}

/// The photo, as large as fits into `room`.
pub fn corners(ui: &Ui, room: Rect, texture: &TextureHandle, corners: &mut Corners) {
    let colours = palette(ui);
    let size = texture.resolution_vec2();
    let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
    photo::paint(ui.painter(), texture, rect, 1.0);
    ui.interact(rect, Id::unique("photo"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("photo-name")));
    let on_screen = |point: [f32; 2]| rect.lerp_inside(Vec2::from(point));
    if vision::is_sheet_shaped(corners) {
        let project = vision::perspective(corners);
        let pen = Stroke::new(1.0, colours.gold.gamma_multiply(0.5));
        for at in (1..GUIDES).map(|guide| guide as f32 / GUIDES as f32) {
            for ends in [[[at, 0.0], [at, 1.0]], [[0.0, at], [1.0, at]]] {
                ui.painter().line_segment(ends.map(|end| on_screen(project(end))), pen);
            }
        }
        let top = [[0.5, 0.02], [0.55, 0.12], [0.45, 0.12]].map(|point| on_screen(project(point)));
        ui.painter().add(Shape::convex_polygon(top.to_vec(), colours.gold, Stroke::NONE));
    }
    ui.painter()
        .add(Shape::closed_line(corners.map(on_screen).to_vec(), Stroke::new(2.0, colours.gold)));
    for (index, corner) in corners.iter_mut().enumerate() {
        handle(ui, rect, index, corner);
    }
}

fn handle(ui: &Ui, photo: Rect, index: usize, corner: &mut [f32; 2]) {
    let colours = palette(ui);
    let name = t!("photo-corner", corner = index);
    let before = photo.lerp_inside(Vec2::from(*corner));
    let reach = paint::square(before, TARGET);
    let response = ui.interact(reach, Id::unique(("corner", index)), Sense::drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    // The arrow keys move a corner that has the keyboard.
    let arrows =
        egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let arrow =
        |key: Key| f32::from(response.has_focus() && ui.input(|input| input.key_pressed(key)));
    let across = arrow(Key::ArrowRight) - arrow(Key::ArrowLeft);
    let nudge = vec2(across, arrow(Key::ArrowDown) - arrow(Key::ArrowUp));
    let at = photo.clamp(response.interact_pointer_pos().unwrap_or(before + 2.0 * nudge));
    if at != before {
        *corner = ((at - photo.min) / photo.size()).into();
    }
    let ink = if response.has_focus() { colours.text } else { colours.gold };
    ui.painter().circle_stroke(at, PAD, Stroke::new(3.0, ink));
    let inwards = Vec2::X * (photo.center().x - at.x).signum() * 4.5 * PAD;
    let label = Rect::from_center_size(at + inwards, vec2(6.0 * PAD, PAD + GAP));
    paint::plate(ui.painter(), label, colours.gold, Stroke::NONE);
    paint::centred(ui.painter(), label, &name, Type::Caption, colours.on_accent);
}
