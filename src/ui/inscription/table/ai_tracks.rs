//! The AI's six tracks on screen, or what to mark when they are kept on paper.

use super::Desk;
use crate::inscription::Stage;
use crate::inscription::table::ai::{GoalTrack, Section, ValueTrack};
use crate::inscription::table::dice::Face;
use crate::scene::Icon;
use crate::text::{Words, number as figure, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{NumberField, Text, icon, layout, paint};
use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

const ROW: f32 = 24.0;
const LABEL_WIDTH: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, desk: &Desk) {
    let view = desk.view;
    if let Some(prompt) = desk.offers.ai_prompt() {
        layout::panel(ui, Some(palette(ui).teal), |ui| Text::new(prompt, Type::Body).show(ui));
    }
    let on_screen = view.difficulty().zip(view.ai_tracks()).filter(|_| !view.is_in_opening());
    let Some((difficulty, (sheet, marks))) = on_screen else { return };
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        Text::new(t!("ai-tracks", difficulty = difficulty.words()), Type::Caption).show(ui);
        value_track(ui, t!("ai-track-strength"), &sheet.strength, &marks.strength);
        value_track(ui, t!("ai-track-votes"), &sheet.votes, &marks.votes);
        for (track, crossed) in sheet.goals.iter().zip(marks.goals) {
            goal_track(ui, track, crossed);
        }
    });
}

/// Draws a track's face and label, and returns the room for its `cells` and the width of each.
fn track_row(ui: &mut Ui, face: Face, label: String, cells: usize) -> (Rect, f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let (head, rest) = rect.split_left_right_at_x(rect.left() + LABEL_WIDTH);
    face_icon(ui, face, head.with_max_x(head.left() + ROW));
    Text::new(label, Type::Small).at(ui, head.with_min_x(head.left() + ROW + GAP / 2.0));
    (rest, (rest.width() / cells as f32).min(ROW + 2.0))
}

fn face_icon(ui: &mut Ui, face: Face, rect: Rect) {
    dice::face(ui.painter(), face, rect, palette(ui).ink(Icon::from(face.resource()).ink()));
    ui.interact(rect, ui.auto_id_with(rect.min.x as i32), egui::Sense::hover())
        .on_hover_text(face.words());
}

fn next_cell(row: &mut Rect, width: f32) -> Rect {
    let (cell, rest) = row.split_left_right_at_x(row.left() + width);
    *row = rest;
    cell
}

fn value_track(ui: &mut Ui, label: String, track: &ValueTrack, marks: &[Section]) {
    let colours = palette(ui);
    let (mut row, width) = track_row(
        ui,
        track.face,
        label,
        track.sections.iter().map(|values| values.len() + 1).sum(),
    );
    for ((stage, values), mark) in Stage::WARS.into_iter().zip(&track.sections).zip(marks) {
        paint::text(
            ui.painter(),
            next_cell(&mut row, width),
            Align2::CENTER_CENTER,
            stage.numeral(),
            Type::Small.font(),
            colours.faint,
        );
        for (position, value) in (1..).zip(values) {
            let cell = next_cell(&mut row, width).shrink(1.0);
            let (fill, ink) = match position.cmp(&mark.crossed) {
                std::cmp::Ordering::Equal => (colours.teal, colours.on_accent),
                std::cmp::Ordering::Less => (colours.teal.gamma_multiply(0.35), colours.text),
                std::cmp::Ordering::Greater => (colours.raised, colours.faint),
            };
            ui.painter().rect_filled(cell, GAP / 2.0, fill);
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                value,
                Type::Caption.font(),
                ink,
            );
            if mark.lined_out && position > mark.crossed {
                ui.painter().hline(
                    cell.expand(1.0).x_range(),
                    cell.center().y,
                    Stroke::new(1.5, colours.faint),
                );
            }
        }
    }
}

fn goal_track(ui: &mut Ui, track: &GoalTrack, crossed: u8) {
    let colours = palette(ui);
    let (mut row, width) = track_row(
        ui,
        track.face,
        t!("ai-track-goal", crossed = crossed, icons = track.icons),
        usize::from(track.icons) + track.goals.len() + 2,
    );
    for position in 1..=track.icons {
        let cell = next_cell(&mut row, width);
        let (fill, stroke) = if position <= crossed {
            (colours.teal, Stroke::NONE)
        } else {
            (colours.raised, colours.outline())
        };
        ui.painter().circle(cell.center(), width.min(ROW) * 0.32, fill, stroke);
        for (_, goal) in track.goals.iter().filter(|(after, _)| *after == position) {
            icon(
                ui,
                *goal,
                &goal.words(),
                Rect::from_center_size(next_cell(&mut row, width).center(), Vec2::splat(ICON)),
            );
        }
    }
    paint::icon(
        ui.painter(),
        Icon::Right,
        next_cell(&mut row, width).center(),
        ICON / 2.0,
        colours.faint,
    );
    face_icon(ui, track.overflow, next_cell(&mut row, width).shrink(2.0));
}

/// The AI's row in a war or a council: its number, or a field for it if the AI is on paper.
pub(super) fn number(ui: &mut Ui, desk: &mut Desk, label: String, label_width: f32) {
    let view = desk.view;
    if view.difficulty().is_none() {
        return;
    }
    // The rule sets it apart from the players' columns.
    let (_, gap) = ui.allocate_space(vec2(ui.available_width(), GAP));
    ui.painter().hline(gap.x_range(), gap.center().y, palette(ui).outline());
    layout::row(ui, |ui| {
        Text::new(&label, Type::Strong).cell(ui, vec2(label_width, TARGET));
        if let Some(form) = desk.offers.ai_number() {
            let mut filling = desk.filling(&form);
            filling.number(ui, form.fields.get("number"), NumberField::steppers);
            desk.send_change(&form, filling);
        } else {
            Text::new(figure(view.ai_number()), Type::Heading)
                .centred()
                .cell(ui, vec2(NumberField::STEPPED_WIDTH, TARGET));
        }
    });
}
