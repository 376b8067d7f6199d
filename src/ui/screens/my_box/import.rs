//! Taking values from another owner's box. Nothing known is replaced unless it is ticked here.

use crate::inscription::GameBox;
use crate::inscription::game_box::Known;
use crate::text::{Words, t};
use crate::ui::request::{BoxEdit, Request};
use crate::ui::theme::{PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, choice, layout};
use egui::{Ui, vec2};

struct Conflict {
    ours: Known,
    theirs: Known,
    take_theirs: bool,
}

pub struct Import {
    new: Vec<Known>,
    conflicts: Vec<Conflict>,
}

impl Import {
    pub fn new(mine: &GameBox, other: &GameBox) -> Import {
        let conflict = |(ours, theirs): (&Known, &Known)| Conflict {
            ours: ours.clone(),
            theirs: theirs.clone(),
            take_theirs: false,
        };
        Import {
            new: other.known().filter(|known| mine.get(&known.key).is_none()).cloned().collect(),
            conflicts: mine.conflicts(other).into_iter().map(conflict).collect(),
        }
    }

    /// Returns whether the import was made.
    pub fn show(&mut self, ui: &mut Ui, out: &mut Vec<Request>) -> bool {
        Text::new(t!("import-summary", new = self.new.len(), conflicts = self.conflicts.len()), Type::Body).show(ui);
        for Conflict { ours, theirs, take_theirs } in &mut self.conflicts {
            layout::row(ui, |ui| {
                let options = [
                    (false, t!("import-keep", value = ours.value.words())),
                    (true, t!("import-take", value = theirs.value.words())),
                ];
                Text::new(ours.key.words(), Type::Body).cell(ui, vec2(ui.available_width() - 20.0 * PAD, TARGET));
                *take_theirs = choice(ui, &ours.key.words(), Some(*take_theirs), &options, ui.available_width())
                    .unwrap_or(*take_theirs);
            });
        }
        let imported =
            layout::row(ui, |ui| layout::from_right(ui, |ui| Button::new(t!("import-apply")).primary().show(ui)));
        if imported {
            let taken = self.conflicts.iter().filter(|conflict| conflict.take_theirs).map(|conflict| &conflict.theirs);
            out.push(Request::EditBox(BoxEdit::Keep(self.new.iter().chain(taken).cloned().collect())));
        }
        imported
    }
}
