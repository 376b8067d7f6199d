//! The layouts, photos and drafts of one sheet that were replaced, and the way to have one again.

use crate::formats::earlier::Version;
use crate::inscription::sheets::layout::Slot;
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::request::{Request, SheetRequest};
use crate::ui::theme::{GAP, TARGET, Type};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, vec2};

const WIDTH: f32 = 680.0;

pub struct EarlierVersions {
    pub slot: Slot,
    /// The one that was replaced last comes first.
    pub versions: Vec<Version>,
}

impl EarlierVersions {
    /// Returns whether it stays open.
    pub fn show(&self, ctx: &Context, out: &mut Vec<Request>) -> bool {
        let (sheet, edition) = self.slot;
        let title = t!("earlier-title", sheet = sheet.words(), edition = edition.words());
        layout::dialog(ctx, &title, WIDTH, |ui| {
            Text::new(t!("earlier-help"), Type::Body).faint().show(ui);
            for (number, version) in (1..).zip(&self.versions) {
                let label = t!("earlier-bring-back");
                let button =
                    Button::new(&label).name(format!("{label}: {number}")).icon(Icon::Undo);
                layout::row(ui, |ui| {
                    layout::from_right(ui, |ui| {
                        if button.show(ui) {
                            out.push(Request::Sheet(SheetRequest::BringBack(*version)));
                        }
                        let room = vec2(ui.available_width() - GAP, TARGET);
                        Text::new(version.words(), Type::Body).cell(ui, room);
                    });
                });
            }
            false
        })
    }
}
