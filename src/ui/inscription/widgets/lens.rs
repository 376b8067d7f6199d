//! Zooming and panning a sheet.

use crate::inscription::sheets::layout::SIZE;
use crate::scene::Icon;
use crate::text::t;
use crate::ui::widgets::Button;
use egui::emath::TSTransform;
use egui::{Pos2, Rect, Ui, Vec2};

const MAX_ZOOM: f32 = 4.0;
const SCROLL_ZOOM: f32 = 0.004;

/// Which part of a sheet is in view.
#[derive(Clone)]
pub struct Lens {
    zoom: f32,
    /// The point of the sheet that is in the middle of the picture.
    pub centre: Pos2,
}

impl Default for Lens {
    fn default() -> Self {
        Lens { zoom: 1.0, centre: (Vec2::from(SIZE) / 2.0).to_pos2() }
    }
}

impl Lens {
    /// One press of a zoom button.
    const STEP: f32 = 1.7;

    /// Draws the buttons that zoom out and in, in that order from the left.
    pub fn buttons(&mut self, ui: &mut Ui, style: impl Fn(Button) -> Button) {
        let mut buttons = [
            (Icon::Minus, t!("sheet-zoom-out"), 1.0 / Lens::STEP),
            (Icon::Plus, t!("sheet-zoom-in"), Lens::STEP),
        ];
        if ui.layout().prefer_right_to_left() {
            buttons.reverse();
        }
        for (icon, name, factor) in buttons {
            if style(Button::symbol(icon, name)).show(ui) {
                self.zoom_by(factor, None);
            }
        }
    }

    /// Painting and hit-testing share this. It also keeps the sheet from being dragged out of view.
    fn fit(&mut self, room: Rect) -> TSTransform {
        let size = Vec2::from(SIZE);
        let scale = (room.size() / size).min_elem().max(0.1) * self.zoom;
        let reach = (room.size() / (2.0 * scale)).clamp(Vec2::ZERO, size / 2.0);
        self.centre = self.centre.clamp(reach.to_pos2(), (size - reach).to_pos2());
        TSTransform::new(room.center() - self.centre * scale, scale)
    }

    /// Zooms so that `anchor`, a point of the sheet, stays where it is on screen.
    fn zoom_by(&mut self, factor: f32, anchor: Option<Pos2>) {
        let zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
        let anchor = anchor.unwrap_or(self.centre);
        self.centre = anchor + (self.centre - anchor) * self.zoom / zoom;
        self.zoom = zoom;
    }

    pub fn look_at(&mut self, point: Pos2) {
        self.centre = point;
        self.zoom = self.zoom.max(Lens::STEP * Lens::STEP);
    }

    /// Follows a drag, and any scrolling or pinching over `room`. Returns sheet to screen.
    pub fn steer(&mut self, ui: &Ui, room: Rect, dragged: Vec2) -> TSTransform {
        let before = self.fit(room);
        self.centre -= dragged / before.scaling;
        if let Some(pointer) = ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(room)) {
            let scrolled = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta).y);
            let factor = ui.input(|input| input.zoom_delta()) * (scrolled * SCROLL_ZOOM).exp();
            self.zoom_by(factor, Some(before.inverse() * pointer));
        }
        self.fit(room)
    }
}
