//! Drawing a photo to look at, one to tap on, and one whose corners are dragged.

use super::Place;
use crate::screens::tree::{self, Framing, Node, Photo, Sheet, Subject};
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::inscription::widgets::{framing, photo};
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{GAP, PAD, RADIUS, palette};
use crate::ui::widgets::{figures, layout, name_area, paint, press};
use egui::{
    Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

/// A photo in a dialog, and the words beside it.
const PHOTO: Vec2 = vec2(716.0, 560.0);
pub(super) const DIALOG_WIDTH: f32 = PHOTO.x + PAD + 400.0;

/// The side of a target's square, in radii. It lies inside the target's circle.
const TARGET_SIDE: f32 = 1.4;

/// Lends the zoom of that sheet. The page and each dialog keep one, until their photo changes.
fn with_lens<G: Played, R>(
    ui: &mut Ui,
    sheet: &Sheet<G>,
    lend: impl FnOnce(&mut Ui, &mut Lens) -> R,
) -> R {
    let id = Id::unique(("lens", ui.layer_id()));
    let kept = ui.data(|data| data.get_temp::<(Option<String>, Lens)>(id));
    let mut lens = match kept {
        Some((photo, lens)) if photo == sheet.photo => lens,
        _ => Lens::default(),
    };
    let result = lend(ui, &mut lens);
    ui.data_mut(|data| data.insert_temp(id, (sheet.photo.clone(), lens)));
    result
}

pub(super) fn room_for(subject: Subject) -> Vec2 {
    match subject {
        Subject::Detail => vec2(76.0, 76.0),
        Subject::Card => vec2(300.0, 230.0),
        Subject::Enlarged => vec2(PHOTO.x, 470.0),
    }
}

pub fn zoom_buttons<G: Played>(ui: &mut Ui, sheet: &Sheet<G>) {
    with_lens(ui, sheet, |ui, lens| lens.buttons(ui, |button| button));
}

impl<G: Played> Sender<'_, G> {
    pub(super) fn photo(&mut self, ui: &mut Ui, node: &Photo<G>, place: Place<G>) {
        let most = room_for(node.subject);
        let (id, room) = ui.allocate_space(vec2(place.width.unwrap_or(most.x), most.y));
        photo::paint_within(ui.painter(), &node.photo, room);
        match &node.offer {
            Some(offer) => {
                let response =
                    ui.interact(room, id, Sense::click()).on_hover_cursor(egui::CursorIcon::ZoomIn);
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &offer.name));
                self.take_if(ui, offer, press::clicked(&response));
            }
            None => drop(name_area(ui, room, &node.name)),
        }
    }

    /// A sheet or a framing on the left, and the nodes that go with it on the right.
    pub(super) fn photo_beside(&mut self, ui: &mut Ui, photo: &Node<G>, rest: &[Node<G>]) {
        let area = layout::band(ui, PHOTO.y);
        let (room, side) = area.split_left_right_at_fraction(PHOTO.x / DIALOG_WIDTH);
        match photo {
            Node::Sheet(sheet) => self.sheet(ui, sheet, room),
            Node::Framing(framing) => self.framing(ui, framing, room),
            _ => {}
        }
        layout::column(ui, "beside a photo", side.with_min_x(side.left() + PAD), |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            if let Node::Sheet(sheet) = photo {
                layout::row(ui, |ui| zoom_buttons(ui, sheet));
            }
            self.nodes(ui, rest);
        });
    }

    /// The photo with its marks and targets fills `room`, in which it zooms and pans.
    pub fn sheet(&mut self, ui: &mut Ui, sheet: &Sheet<G>, room: Rect) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        ui.shrink_clip_rect(room);
        let id = Id::unique(("sheet", ui.layer_id(), &sheet.name));
        let response = ui.interact(room, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &sheet.name));
        let to_screen =
            with_lens(ui, sheet, |ui, lens| lens.steer(ui, room, response.drag_delta()));
        let paper = photo::sheet_rect(to_screen);
        match sheet.photo.as_ref().and_then(|name| photo::of_album(ui, name)) {
            Some(texture) => photo::paint(ui.painter(), &texture, paper, 1.0),
            None => paint::plate(ui.painter(), paper, palette(ui).well, Stroke::NONE),
        }
        figures::draw(ui.painter(), &sheet.marks.figures(), to_screen);
        let mut tapped = response.interact_pointer_pos().filter(|_| press::clicked(&response));
        for (nth, target) in sheet.targets.iter().enumerate() {
            let side = Vec2::splat(TARGET_SIDE * target.radius);
            let rect = to_screen * Rect::from_center_size(Pos2::from(target.at), side);
            let spot = ui.interact(rect, id.with(nth), Sense::click());
            spot.widget_info(|| WidgetInfo::labeled(Role::Button, true, &target.name));
            if spot.has_focus() {
                let stroke = Stroke::new(2.0, palette(ui).text);
                ui.painter().rect_stroke(rect, RADIUS, stroke, StrokeKind::Outside);
            }
            if press::clicked(&spot) {
                tapped = Some(rect.center());
            }
            spot.on_hover_text(&target.name);
        }
        if let Some(at) = tapped {
            let fields = tree::tap_fields((to_screen.inverse() * at).into());
            press::screen_changed(ui);
            self.press(sheet.press.clone(), fields);
        }
    }

    fn framing(&mut self, ui: &Ui, node: &Framing<G>, room: Rect) {
        let Some(texture) = photo::of_album(ui, &node.photo) else { return };
        let mut corners = node.corners;
        // A corner's ring needs room beyond the photo's edge.
        framing::corners(ui, room.shrink(PAD + 2.0), &texture, &mut corners);
        if corners != node.corners {
            self.press(node.press.clone(), tree::corner_fields(corners));
        }
    }
}
