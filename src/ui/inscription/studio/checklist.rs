//! The tools, as a checklist of what remains, and the faults of what is traced so far.

use super::Studio;
use crate::inscription::sheets::layout::Fault;
use crate::inscription::sheets::tracing::{Input, Tool};
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Tile, paint};
use egui::{Align2, Ui, vec2};

const FAULTS_SHOWN: usize = 6;

impl Studio {
    pub(super) fn checklist(&mut self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let (work, colours, (layout, faults)) = (self.tracer.work(), palette(ui), &self.sketch);
        let tool_of = |fault: &Fault| work.draft.locate(fault).0;
        for &tool in Tool::of(layout.sheet()) {
            let is_faulty = faults.iter().any(|fault| tool_of(fault) == tool);
            let is_fitting = tool == work.tool && !work.fitting.is_empty();
            let tile = Tile::new(tool.words()).selected(work.tool == tool);
            let (rect, pressed) = tile.show(ui, vec2(ui.available_width(), TARGET));
            let (state, words) = rect.split_left_right_at_x(rect.left() + TARGET - GAP / 2.0);
            if !work.draft.has_begun(tool) {
                let pen = egui::Stroke::new(1.5, colours.faint);
                ui.painter().circle_stroke(state.center(), 0.75 * GAP, pen);
            } else if is_faulty || !work.draft.is_done(tool) || is_fitting {
                paint::icon(ui.painter(), Icon::Pencil, state.center(), ICON, colours.gold);
            } else {
                paint::icon(ui.painter(), Icon::Check, state.center(), ICON, colours.green);
            }
            paint::left(ui.painter(), words, &tool.words(), Type::Strong, colours.text);
            if pressed {
                inputs.push(Input::Tool(tool));
            }
        }
        // What has not been begun is on the checklist, and is no fault yet.
        let begun = faults.iter().filter(|fault| work.draft.has_begun(tool_of(fault)));
        for fault in begun.take(FAULTS_SHOWN) {
            let words = super::fault_words(fault);
            let width = ui.available_width();
            let galley =
                paint::lines(ui.painter(), &words, Type::Small, colours.red, width - 2.0 * GAP, 4);
            let size = vec2(width, (galley.size().y + GAP).max(TARGET));
            let (rect, pressed) = Tile::new(words).hint(t!("studio-jump")).flat().show(ui, size);
            paint::place(ui.painter(), galley, rect.shrink2(vec2(GAP, 0.0)), Align2::LEFT_CENTER);
            if pressed {
                let (tool, part) = work.draft.locate(fault);
                inputs.push(part.map_or(Input::Tool(tool), Input::Select));
                if let Some(cell) = layout.cells.iter().find(|cell| cell.site == fault.site) {
                    if tool == Tool::Cells {
                        inputs.push(Input::Click(cell.at));
                    }
                    self.lens.look_at(cell.at.into());
                }
            }
        }
    }
}
