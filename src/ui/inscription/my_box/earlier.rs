//! The layouts, photos and drafts of one sheet that were replaced, and the way to have one again.

use crate::formats::earlier::Kind;
use crate::inscription::sheets::layout::{SIZE, Slot};
use crate::scene::Icon;
use crate::store::Preview;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::photo;
use crate::ui::request::{Request, SheetRequest};
use crate::ui::theme::{TARGET, Type};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, Ui, Vec2, vec2};

const WIDTH: f32 = 880.0;
const THUMBNAIL: Vec2 = vec2(TARGET * SIZE[0] / SIZE[1], TARGET);

pub struct EarlierVersions {
    pub slot: Slot,
    /// The one that was replaced last comes first.
    pub versions: Vec<Preview>,
}

impl EarlierVersions {
    /// Returns whether it stays open.
    pub fn show(&self, ctx: &Context, out: &mut Vec<Request>) -> bool {
        let (sheet, edition) = self.slot;
        let title = t!("earlier-title", sheet = sheet.words(), edition = edition.words());
        layout::dialog(ctx, &title, WIDTH, |ui| {
            Text::new(t!("earlier-help"), Type::Body).faint().show(ui);
            for (number, preview) in (1..).zip(&self.versions) {
                let label = t!("bring-back");
                let button =
                    Button::new(&label).name(format!("{label}: {number}")).icon(Icon::Undo);
                layout::row_from_right(ui, |ui| {
                    if button.show(ui) {
                        out.push(Request::Sheet(SheetRequest::BringBack(preview.version)));
                    }
                    describe(ui, preview);
                });
            }
            false
        })
    }
}

/// Fills the rest of a row, from the right.
fn describe(ui: &mut Ui, preview: &Preview) {
    let (_, rect) = ui.allocate_space(THUMBNAIL);
    if let Some(path) = &preview.photo
        && ui.is_rect_visible(rect)
        && let Some(texture) = photo::thumbnail(ui, path)
    {
        photo::paint(ui.painter(), &texture, rect, 1.0);
    }
    let what = preview.version.words();
    let words = match (preview.count, preview.version.kind) {
        (None, _) => what,
        (Some(count), Kind::Photo) => t!("earlier-spots", what = what, count = count),
        (Some(count), _) => t!("earlier-spaces", what = what, count = count),
    };
    Text::new(words, Type::Body).rest_of_row(ui);
}
