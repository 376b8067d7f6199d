//! The sheet studio: from a photo of a printed sheet to a layout that can be played.

mod canvas;
mod checklist;
mod corners;
pub mod keys;
mod palette;

use crate::inscription::sheets::layout::{Draft, Fault, PrintedAsset, Slot, Spots};
use crate::inscription::sheets::tracing::{Input, Tool, Tracer};
use crate::inscription::{Layout, Sheet};
use crate::scene::Icon;
use crate::session::album::Photo;
use crate::store::UserData;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::request::{FilePurpose, Request, SheetRequest};
use crate::ui::screens::background::in_background;
use crate::ui::theme::{GAP, PAD, Type};
use crate::ui::widgets::press;
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, Ui, Vec2, vec2};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

const WIDTHS: std::ops::RangeInclusive<f32> = 1100.0..=2000.0;
const CHECKLIST_WIDTH: f32 = 210.0;
const PALETTE_WIDTH: f32 = 290.0;

pub struct Studio {
    tracer: Tracer,
    /// The draft as cells, with its faults, and a count of how often it has changed.
    sketch: (Arc<Layout>, Vec<Fault>),
    revision: usize,
    /// A photo that is on its way in.
    corners: Option<corners::Corners>,
    /// The search for the assets on the photo, while it runs.
    recognising: Option<Receiver<Vec<PrintedAsset>>>,
    lens: Lens,
    /// The points of the drag that is under way.
    path: Vec<[f32; 2]>,
}

fn sketch(draft: &Draft) -> (Arc<Layout>, Vec<Fault>) {
    let (layout, faults) = Layout::sketch(draft.clone());
    (layout.into(), faults)
}

fn fault_words(fault: &Fault) -> String {
    format!("{}: {}", fault.site.words(), fault.problem.words())
}

impl Studio {
    pub fn new(draft: Draft) -> Studio {
        Studio {
            sketch: sketch(&draft),
            tracer: Tracer::new(draft),
            revision: 0,
            corners: None,
            recognising: None,
            lens: Lens::default(),
            path: Vec::new(),
        }
    }

    pub fn slot(&self) -> Slot {
        self.tracer.work().draft.slot()
    }

    pub fn load_photo(&mut self, ctx: &Context, path: PathBuf) {
        self.corners = Some(corners::Corners::load(ctx, path));
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        let (slot, mut inputs) = (self.slot(), Vec::new());
        layout::top_bar(ui, "studio", |ui| self.heading(ui, &mut inputs, out));
        layout::page(ui, "studio", WIDTHS, |ui| {
            let (_, area) = ui.allocate_space(ui.available_size().max(Vec2::splat(30.0 * PAD)));
            if let Some(corners) = &mut self.corners {
                if !layout::within(ui, area, |ui| corners.show(ui, slot, out)) {
                    self.corners = None;
                }
                return;
            }
            let (checklist, rest) = area.split_left_right_at_x(area.left() + CHECKLIST_WIDTH);
            let (picture, palette) = rest.split_left_right_at_x(rest.right() - PALETTE_WIDTH);
            layout::column(ui, "checklist", checklist, |ui| {
                self.recognise(ui, user_data, &mut inputs, out);
                self.checklist(ui, &mut inputs);
            });
            self.canvas(ui, user_data, picture.shrink2(vec2(GAP, 0.0)), &mut inputs);
            layout::column(ui, "palette", palette, |ui| {
                palette::show(ui, self.tracer.work(), &mut inputs)
            });
            inputs.extend(keys::typed(ui, self.tracer.work()));
        });
        if !inputs.is_empty() {
            ui.request_repaint();
        }
        let mut has_changed = false;
        for input in inputs {
            has_changed |= self.tracer.input(input);
        }
        if has_changed {
            let draft = &self.tracer.work().draft;
            self.sketch = sketch(draft);
            self.revision += 1;
            out.push(Request::Sheet(SheetRequest::KeepDraft(Box::new(draft.clone()))));
        }
    }

    /// The button that enters the spots that are named for this sheet, and the look-alikes of those
    /// and of what is traced so far.
    fn recognise(
        &mut self,
        ui: &mut Ui,
        user_data: &UserData,
        inputs: &mut Vec<Input>,
        out: &mut Vec<Request>,
    ) {
        if let Some(found) = self.recognising.as_ref().and_then(|results| results.try_recv().ok()) {
            let before = self.sketch.0.printed_assets().len();
            self.recognising = None;
            let mut tried = Tracer::new(self.tracer.work().draft.clone());
            tried.input(Input::Fill(found.clone()));
            let count = sketch(&tried.work().draft).0.printed_assets().len().saturating_sub(before);
            out.push(Request::Tell(t!("studio-filled", count = count)));
            inputs.push(Input::Fill(found));
        }
        let (slot, draft) = (self.slot(), &self.tracer.work().draft);
        let path = user_data.sheet_files.draft_photo(slot);
        // A button that came only once the photo was decoded would move the tools under the pointer.
        if slot.0 == Sheet::Expansion || !path.exists() {
            return;
        }
        let lacks_grid = draft.grid().is_some() && !draft.has_begun(Tool::Grid);
        let searching = self.recognising.is_some().then(|| t!("photo-searching"));
        let obstacle = searching.or_else(|| lacks_grid.then(|| t!("studio-fill-no-grid")));
        let button = Button::new(t!("studio-fill")).hint(t!("studio-fill-help")).unless(obstacle);
        if button.icon(Icon::Camera).text(Type::Caption).show_wide(ui) {
            let album = user_data.album.clone();
            let traced = Spots { named: self.sketch.0.printed_assets(), ..Spots::default() };
            let photo = Photo::new(&user_data.album, slot, path, traced);
            self.recognising = Some(in_background(ui, move |tell| tell(album.recognise(photo))));
        }
    }

    fn heading(&mut self, ui: &mut Ui, inputs: &mut Vec<Input>, out: &mut Vec<Request>) {
        let (sheet, edition) = self.slot();
        let (layout, faults) = &self.sketch;
        let unfinished = faults.first().map(fault_words);
        let not_done =
            |tool: Tool| t!("studio-undone", tool = tool.words(), what = format!("{tool:?}"));
        let undone = layout.draft.first_undone().map(not_done);
        layout::row(ui, |ui| {
            if Button::symbol(Icon::Left, t!("back")).quiet().show(ui) {
                out.push(Request::Back);
            }
            Text::new(format!("{} {}", sheet.words(), edition.words()), Type::Title).show(ui);
            Text::new(t!("studio-autosaved"), Type::Small).show(ui);
            if self.corners.is_some() {
                return;
            }
            layout::from_right(ui, |ui| {
                let finish = Button::new(t!("studio-finish")).primary();
                if finish.unless(undone.or(unfinished.clone())).show(ui) {
                    out.push(Request::Sheet(SheetRequest::Publish(layout.clone())));
                }
                if Button::new(t!("studio-try")).unless(unfinished).show(ui) {
                    out.push(Request::Sheet(SheetRequest::Try(layout.clone())));
                }
                if Button::new(t!("studio-photo")).icon(Icon::Folder).show(ui) {
                    out.push(Request::AskForFile(FilePurpose::Photo));
                }
                let no_redo = (!self.tracer.can_redo()).then(|| t!("nothing-to-redo"));
                let no_undo = (!self.tracer.can_undo()).then(|| t!("nothing-to-undo"));
                let history = [
                    (Input::Redo, Icon::Redo, t!("redo"), press::redo_key(ui), no_redo),
                    (Input::Undo, Icon::Undo, t!("undo"), press::undo_key(ui), no_undo),
                ];
                for (input, icon, name, key, nothing) in history {
                    if Button::symbol(icon, name).quiet().unless(nothing).show(ui) || key {
                        inputs.push(input);
                    }
                }
                self.lens.buttons(ui, Button::quiet);
            });
        });
    }
}
