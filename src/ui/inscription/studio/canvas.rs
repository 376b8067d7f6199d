//! The draft over its photo. Clicks and drags on it are the tracer's inputs.

use super::Studio;
use crate::inscription::sheets::layout::{Point, SIZE};
use crate::inscription::sheets::tracing::{Input, Part, Tool};
use crate::scene::inscription::sheet::{Ground, art};
use crate::store::UserData;
use crate::text::t;
use crate::ui::inscription::widgets::photo;
use crate::ui::theme::{GAP, RADIUS, palette};
use crate::ui::widgets::figures;
use crate::ui::widgets::paint;
use egui::emath::TSTransform;
use egui::{
    CursorIcon, Id, Painter, PointerButton, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo,
};

/// The photo is faded, so that what is traced stands out from what is not.
const PHOTO_OPACITY: f32 = 0.6;
/// The radius of the ring round the selected part, in millimetres.
const RING: f32 = 7.5;
const GUIDE_CELLS: usize = 24;

impl Studio {
    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        user_data: &UserData,
        room: Rect,
        inputs: &mut Vec<Input>,
    ) {
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.shrink_clip_rect(room);
        let pans = ui.input(|input| input.pointer.secondary_down() || input.pointer.middle_down());
        let panned = if pans { ui.input(|input| input.pointer.delta()) } else { Vec2::ZERO };
        let to_screen = self.lens.steer(ui, room, panned);
        let (sheet, colours) = (photo::sheet_rect(to_screen), palette(ui));
        let texture = photo::texture(ui, &user_data.sheet_files.draft_photo(self.slot()));
        if let Some(texture) = &texture {
            ui.painter().rect_filled(sheet, RADIUS, colours.panel);
            photo::paint(ui.painter(), texture, sheet, PHOTO_OPACITY);
        }
        let ground = if texture.is_some() { Ground::Tracing } else { Ground::Paper };
        let id = Id::unique(("draft", ground));
        let draft = || art(&self.sketch.0, user_data.my_box(), ground);
        figures::draw_still(ui.painter(), id, self.revision, to_screen, draft);
        self.guides(&ui.painter_at(sheet), to_screen);

        let response = ui.interact(sheet, Id::unique("tracing"), Sense::CLICK | Sense::DRAG);
        let response = response.on_hover_cursor(CursorIcon::Crosshair);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("studio-canvas")));
        // To a tenth of a millimetre, which keeps the file readable.
        let on_sheet = |at: Pos2| -> Point {
            let tenths = ((to_screen.inverse() * at).to_vec2() * 10.0).round();
            (tenths / 10.0).clamp(Vec2::ZERO, SIZE.into()).into()
        };
        if response.drag_started_by(PointerButton::Primary) {
            self.path =
                ui.input(|input| input.pointer.press_origin()).map(on_sheet).into_iter().collect();
        }
        let pointer = response.interact_pointer_pos().map(on_sheet);
        if !self.path.is_empty() && pointer != self.path.last().copied() {
            self.path.extend(pointer);
        }
        if response.drag_stopped() && !self.path.is_empty() {
            inputs.push(Input::Drag(std::mem::take(&mut self.path)));
        }
        if response.clicked() {
            inputs.extend(pointer.map(Input::Click));
        }
        if response.is_pointer_button_down_on() {
            // The next key is for the sheet, and not for a field or a button.
            if let Some(id) = ui.memory(|memory| memory.focused()) {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
        }
    }

    /// The grid, the parts that the tool can pick, where the next key lands, and the drag under way.
    fn guides(&self, painter: &Painter, to_screen: TSTransform) {
        let (work, colours) = (self.tracer.work(), palette(painter.ctx()));
        let at = |point: Point| to_screen * Pos2::from(point);
        let pen = Stroke::new(2.5, colours.gold);
        if matches!(work.tool, Tool::Grid | Tool::Cells)
            && work.draft.has_begun(Tool::Grid)
            && work.fitting.len() != 1
        {
            let centres = (0..GUIDE_CELLS)
                .flat_map(|row| (0..GUIDE_CELLS).map(move |column| (row, column)))
                .filter_map(|cell| work.draft.cell_centre(cell));
            let ink = colours.gold.gamma_multiply(if work.tool == Tool::Grid { 1.0 } else { 0.4 });
            for centre in centres {
                painter.circle_filled(at(centre), GAP / 4.0, ink);
            }
        }
        for (part, point) in work.draft.handles(work.tool) {
            let thin = Stroke::new(1.0, colours.gold.gamma_multiply(0.4));
            let ring = if work.selected == Some(part) { pen } else { thin };
            painter.circle_stroke(at(point), RING * to_screen.scaling, ring);
        }
        for (_, point) in work.draft.far_handles(work.tool) {
            let grip = paint::square(at(point), 1.5 * GAP);
            let edge = Stroke::new(1.0, colours.panel);
            painter.rect(grip, 2.0, colours.gold, edge, egui::StrokeKind::Outside);
        }
        let cursor =
            work.draft.cell_centre(work.cursor).filter(|_| work.selected == Some(Part::Cells));
        for &point in cursor.iter().chain(&work.fitting) {
            painter.circle_stroke(at(point), 0.8 * RING * to_screen.scaling, pen);
        }
        if let ([from, .., to], Tool::Planets) = (&self.path[..], work.tool) {
            let dragged = Rect::from_two_pos(at(*from), at(*to));
            painter.rect_stroke(dragged, 0.0, pen, egui::StrokeKind::Middle);
        } else {
            painter.line(self.path.iter().copied().map(at).collect(), pen);
        }
    }
}
