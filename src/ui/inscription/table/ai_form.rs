//! The form on which an owner copies the AI's tracks from the Mecatol Rex sheet, once.

use super::Desk;
use crate::inscription::Stage;
use crate::inscription::table::dice::Face;
use crate::inscription::table::goals::Goal;
use crate::scene::Icon;
use crate::screens::Fields;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Filling, Text, Tile, icon, layout};
use egui::{Context, Rect, Ui, Vec2, vec2};

const FIELD: f32 = 56.0;

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let Some(form) = desk.offers.ai_sheet() else { return false };
    layout::dialog(ctx, &form.title, 800.0, |ui| {
        let mut filling = desk.filling(&form);
        ai_tracks_form(ui, &form.fields, &mut filling);
        desk.send_row(ui, &form, filling, false)
    })
}

/// The six tracks, a row each.
pub fn ai_tracks_form<T>(ui: &mut Ui, fields: &Fields<T>, filling: &mut Filling) {
    Text::new(t!("ai-form-values-help"), Type::Small).show(ui);
    for (track, label) in [t!("ai-track-strength"), t!("ai-track-votes")].into_iter().enumerate() {
        layout::row(ui, |ui| {
            face(ui, fields, filling, track);
            Text::new(label, Type::Strong).cell(ui, vec2(FIELD + PAD, TARGET));
            let width = layout::share(ui, Stage::WARS.len() + 1);
            filling.switch(ui, fields.get((track, "cross")), |button| {
                button
                    .label(t!("ai-form-printed-cross-short"))
                    .hint(t!("ai-form-printed-cross-help"))
                    .width(width)
            });
            for stage in Stage::WARS {
                filling.text(
                    ui,
                    fields.get((track, stage)),
                    width,
                    t!("stage", stage = stage.numeral()),
                );
            }
        });
    }
    ui.add_space(GAP);
    Text::new(t!("ai-form-goals-help"), Type::Small).show(ui);
    ui.horizontal(|ui| {
        ui.add_space(TARGET + GAP);
        Text::new(t!("ai-form-icons"), Type::Caption).centred().cell(ui, vec2(FIELD, ICON));
        ui.add_space(PAD);
        for goal in Goal::ALL {
            let (_, rect) = ui.allocate_space(vec2(FIELD, ICON));
            icon(ui, goal, &goal.words(), rect);
        }
        ui.add_space(PAD);
        Text::new(t!("ai-form-overflow"), Type::Caption).show(ui);
    });
    for track in 2..Face::ALL.len() {
        layout::row(ui, |ui| goal_row(ui, fields, filling, track));
    }
}

/// Tapping a track's face swaps it for the next one. Returns the face.
fn face<T>(ui: &mut Ui, fields: &Fields<T>, filling: &mut Filling, track: usize) -> Option<Face> {
    let field = fields.get((track, "face"))?;
    let position = Face::ALL.iter().position(|face| field.holds(&filling.draft, face))?;
    let (face, next) = (Face::ALL[position], Face::ALL[(position + 1) % Face::ALL.len()]);
    if face_tile(ui, face, format!("{}: {}", field.name, face.words()), false) {
        let mut faces = (0..Face::ALL.len()).filter_map(|track| fields.get((track, "face")));
        if let Some(other) = faces.find(|other| other.holds(&filling.draft, &next)) {
            filling.draft.choose(other, &face);
        }
        filling.draft.choose(field, &next);
    }
    Some(face)
}

fn goal_row<T>(ui: &mut Ui, fields: &Fields<T>, filling: &mut Filling, track: usize) {
    let own = face(ui, fields, filling, track);
    filling.number(ui, fields.get((track, "icons")), |field| field.width(FIELD));
    ui.add_space(PAD);
    for goal in Goal::ALL {
        filling.number(ui, fields.get((track, goal)), |field| field.width(FIELD));
    }
    ui.add_space(PAD);
    let Some(end) = fields.get((track, "end")) else { return };
    for other in Face::ALL.into_iter().filter(|&other| Some(other) != own) {
        if face_tile(
            ui,
            other,
            format!("{}: {}", end.name, other.words()),
            end.holds(&filling.draft, &other),
        ) {
            filling.draft.choose(end, &other);
        }
    }
}

fn face_tile(ui: &mut Ui, face: Face, name: String, selected: bool) -> bool {
    let (rect, pressed) =
        Tile::new(&name).hint(name).selected(selected).show(ui, Vec2::splat(TARGET));
    dice::face(
        ui.painter(),
        face,
        Rect::from_center_size(rect.center(), Vec2::splat(TARGET - PAD)),
        palette(ui).ink(Icon::from(face.resource()).ink()),
    );
    pressed
}
