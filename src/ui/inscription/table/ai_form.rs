//! The form on which an owner copies the AI's tracks from the Mecatol Rex sheet, once.

use super::Desk;
use crate::inscription::game_box::{Key, Value};
use crate::inscription::table::ai::{AiSheet, GoalTrack, MAX_TRACK, ValueTrack};
use crate::inscription::table::dice::Face;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Stage};
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, TextField, Tile, icon, layout};
use egui::{Context, Rect, Ui, Vec2, vec2};
use std::sync::Arc;

const FIELD: f32 = 56.0;

#[derive(Clone, Default)]
struct GoalRow {
    icons: Option<i16>,
    /// How many icons lie left of each of [`Goal::ALL`], if it is on this track.
    goals: [Option<i16>; 5],
    overflow: Option<Face>,
}

/// A draft of an [`AiSheet`]. The tracks are in the order strength, votes, goals.
pub struct AiForm {
    faces: [Face; 6],
    /// The values of each section of the strength and the vote track, as typed.
    values: [Vec<String>; 2],
    goals: [GoalRow; 4],
}

impl AiForm {
    pub fn new(known: Option<&AiSheet>) -> AiForm {
        let mut form = AiForm {
            faces: Face::ALL,
            values: [Stage::WARS.len(), Stage::COUNCILS.len()]
                .map(|sections| vec![String::new(); sections]),
            goals: Default::default(),
        };
        let Some(sheet) = known else { return form };
        for (index, track) in [&sheet.strength, &sheet.votes].into_iter().enumerate() {
            form.faces[index] = track.face;
            form.values[index] = track
                .sections
                .iter()
                .map(|values| values.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
                .collect();
        }
        for (index, track) in sheet.goals.iter().enumerate() {
            let place = |goal: Goal| {
                track.goals.iter().find(|(_, other)| *other == goal).map(|&(after, _)| after.into())
            };
            form.faces[2 + index] = track.face;
            form.goals[index] = GoalRow {
                icons: Some(track.icons.into()),
                goals: Goal::ALL.map(place),
                overflow: Some(track.overflow),
            };
        }
        form
    }

    fn sheet(&self) -> Result<AiSheet, String> {
        let value_track = |index: usize| {
            Ok::<_, String>(ValueTrack {
                face: self.faces[index],
                sections: self.values[index]
                    .iter()
                    .map(|text| section(text))
                    .collect::<Result<_, _>>()?,
            })
        };
        let goal_track = |(row, &face): (&GoalRow, &Face)| {
            let mut goals: Vec<(u8, Goal)> = row
                .goals
                .iter()
                .zip(Goal::ALL)
                .filter_map(|(after, goal)| Some(((*after)? as u8, goal)))
                .collect();
            goals.sort();
            let overflow =
                row.overflow.ok_or_else(|| t!("ai-form-no-overflow", face = face.words()))?;
            Ok(GoalTrack { face, icons: row.icons.unwrap_or(0) as u8, goals, overflow })
        };
        let (strength, votes) = (value_track(0)?, value_track(1)?);
        let sheet = AiSheet {
            strength,
            votes,
            goals: self
                .goals
                .iter()
                .zip(&self.faces[2..])
                .map(goal_track)
                .collect::<Result<_, String>>()?,
        };
        sheet.check().map_err(|flaw| flaw.words())?;
        Ok(sheet)
    }

    pub(super) fn dialog(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        self.show(ctx, |values| {
            desk.send(Command::Learn(values));
            desk.send(Command::TrackAi(true));
        })
    }

    /// Returns whether the form stays open.
    pub fn show(&mut self, ctx: &Context, keep: impl FnOnce(Vec<(Key, Value)>)) -> bool {
        layout::dialog(ctx, &t!("key-ai-sheet"), 800.0, |ui| {
            Text::new(t!("ai-form-values-help"), Type::Small).show(ui);
            for (index, label) in
                [t!("ai-track-strength"), t!("ai-track-votes")].into_iter().enumerate()
            {
                layout::row(ui, |ui| self.value_row(ui, index, &label));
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
            for index in 0..self.goals.len() {
                layout::row(ui, |ui| self.goal_row(ui, index));
            }
            let sheet = self.sheet();
            let saved = layout::row(ui, |ui| {
                layout::from_right(ui, |ui| {
                    let saved = Button::new(t!("ai-form-save"))
                        .primary()
                        .unless(sheet.clone().err())
                        .show(ui);
                    Text::new(sheet.clone().err().unwrap_or_default(), Type::Small)
                        .colour(palette(ui).gold)
                        .cell(ui, vec2(ui.available_width(), TARGET));
                    saved
                })
            });
            sheet
                .ok()
                .filter(|_| saved)
                .map(|sheet| keep(vec![(Key::AiSheet, Value::Ai(Arc::new(sheet)))]))
                .is_some()
        })
    }

    /// Tapping a track's face swaps it for the next one.
    fn face(&mut self, ui: &mut Ui, index: usize) {
        let face = self.faces[index];
        if face_tile(ui, face, t!("ai-form-face", face = face.words()), false) {
            let next = Face::ALL
                .into_iter()
                .cycle()
                .skip_while(|&other| other != face)
                .nth(1)
                .unwrap_or(face);
            self.faces.iter_mut().filter(|other| **other == next).for_each(|other| *other = face);
            self.faces[index] = next;
        }
    }

    fn value_row(&mut self, ui: &mut Ui, index: usize, label: &str) {
        self.face(ui, index);
        Text::new(label, Type::Strong).cell(ui, vec2(FIELD + PAD, TARGET));
        let width = layout::share(ui, Stage::WARS.len());
        for (stage, text) in Stage::WARS.into_iter().zip(&mut self.values[index]) {
            let stage = t!("stage", stage = stage.numeral());
            let error = section(text).err().filter(|_| !text.trim().is_empty());
            TextField::new(format!("{label}: {stage}"), width, 3 * usize::from(MAX_TRACK))
                .placeholder(stage)
                .error(error)
                .show(ui, text);
        }
    }

    fn goal_row(&mut self, ui: &mut Ui, index: usize) {
        self.face(ui, 2 + index);
        let (face, row) = (self.faces[2 + index], &mut self.goals[index]);
        let field = |ui: &mut Ui, what: String, value: &mut Option<i16>| {
            let name = t!("ai-form-field", face = face.words(), what = what.as_str());
            *value = NumberField::new(name, (index, what), *value, 1..=MAX_TRACK.into())
                .width(FIELD)
                .show(ui)
                .unwrap_or(*value);
        };
        field(ui, t!("ai-form-icons"), &mut row.icons);
        ui.add_space(PAD);
        for (goal, after) in Goal::ALL.into_iter().zip(&mut row.goals) {
            field(ui, goal.words(), after);
        }
        ui.add_space(PAD);
        for other in Face::ALL.into_iter().filter(|&other| other != face) {
            if face_tile(
                ui,
                other,
                t!("ai-form-turns-into", face = face.words(), other = other.words()),
                row.overflow == Some(other),
            ) {
                row.overflow = Some(other);
            }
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

/// Numbers with spaces or commas between them.
fn section(text: &str) -> Result<Vec<u8>, String> {
    let values: Result<Vec<u8>, _> =
        text.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(str::parse).collect();
    values.ok().filter(|values| !values.is_empty()).ok_or_else(|| t!("ai-form-bad-section"))
}
