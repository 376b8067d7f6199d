//! The owner's layouts of one edition's four sheets, and the ways to make them.

use super::Page;
use crate::formats::boxes;
use crate::inscription::game_box::Edition;
use crate::inscription::sheets::layout::{Draft, SIZE, Slot};
use crate::inscription::{Layout, Sheet};
use crate::scene::inscription::sheet::{Ground, art};
use crate::scene::svg;
use crate::store::sheet_files::SheetFiles;
use crate::text::{Words, t};
use crate::ui::request::{FilePurpose, Request, SheetRequest};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, figures, layout, paint};
use egui::emath::TSTransform;
use egui::{Id, Ui, Vec2};

pub(super) fn show(ui: &mut Ui, page: &mut Page, sheet_files: &SheetFiles, edition: Edition) {
    ui.columns(Sheet::ALL.len(), |columns| {
        for (ui, sheet) in columns.iter_mut().zip(Sheet::ALL) {
            layout::panel(ui, None, |ui| slot(ui, page, sheet_files, (sheet, edition)));
        }
    });
}

fn slot(ui: &mut Ui, page: &mut Page, sheet_files: &SheetFiles, slot @ (sheet, edition): Slot) {
    let finished = sheet_files.layout(slot);
    let drafted = sheet_files.has_draft(slot);
    let house = boxes::house();
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let (scale, colours) = (ui.available_width() / SIZE[0], palette(ui));
    let (_, rect) = ui.allocate_space(Vec2::from(SIZE) * scale);
    match finished {
        Some(layout) => {
            let version = std::sync::Arc::as_ptr(layout).addr();
            let to_screen = TSTransform::new(rect.min.to_vec2(), scale);
            let print = || art(layout, page.game_box, Ground::Paper);
            figures::draw_still(
                ui.painter(),
                Id::unique(("kept", slot)),
                version,
                to_screen,
                print,
            );
        }
        None => {
            paint::plate(ui.painter(), rect, colours.well, colours.outline());
            let ink = colours.of(sheet).gamma_multiply(0.4);
            paint::icon(ui.painter(), sheet.into(), rect.center(), 1.5 * TARGET, ink);
        }
    }
    let done = u8::from(finished.is_some());
    let state =
        t!("layout-state", sheet = sheet.words(), edition = edition.words(), finished = done);
    Text::new(state, Type::Strong).show(ui);
    let game_box = page.game_box;
    let mut ask = |ui: &mut Ui, label: String, first: bool, request: &dyn Fn() -> Request| {
        let name = format!("{}: {label}", sheet.words());
        let button = Button::new(label).name(name).text(Type::Caption);
        let button = if first { button.primary() } else { button };
        if button.show_wide(ui) {
            page.out.push(request());
        }
    };
    let begin = |draft: Draft, photo: bool| {
        let draft = Box::new(Draft { edition, house: false, ..draft });
        Request::Sheet(SheetRequest::Begin { draft, photo })
    };
    if drafted {
        ask(ui, t!("layout-continue"), true, &|| Request::Sheet(SheetRequest::Edit(slot)));
        ask(ui, t!("layout-discard"), false, &|| Request::Sheet(SheetRequest::ToggleDraft(slot)));
    } else if finished.is_some() {
        ask(ui, t!("layout-edit"), false, &|| Request::Sheet(SheetRequest::Edit(slot)));
    } else {
        ask(ui, t!("layout-from-photo"), false, &|| begin(Draft::blank(sheet, edition), true));
        ask(ui, t!("layout-blank"), false, &|| begin(Draft::blank(sheet, edition), false));
        let traced = sheet_files.layouts().filter(|layout| layout.sheet() == sheet);
        let own = traced.min_by_key(|layout| layout.edition()).map(|layout| {
            (&**layout, t!("layout-from-edition", edition = layout.edition().words()))
        });
        let of_the_house =
            house.layout(sheet, Edition::B).map(|layout| (layout, t!("layout-from-house")));
        for (layout, label) in own.into_iter().chain(of_the_house) {
            // The house sheets' chart and rewards are not the printed game's, and must not reach My box.
            ask(ui, label, false, &|| begin(layout.draft.clone().without_values(), false));
        }
    }
    if !drafted && sheet_files.has_deleted_draft(slot) {
        ask(ui, t!("layout-undelete"), false, &|| Request::Sheet(SheetRequest::ToggleDraft(slot)));
    }
    if !sheet_files.earlier_versions(slot).is_empty() {
        ask(ui, t!("earlier-versions"), false, &|| Request::Sheet(SheetRequest::ShowEarlier(slot)));
    }
    let picture = |layout: &Layout, of| {
        let picture = svg(&art(layout, of, Ground::Paper), game_box.colours());
        Request::AskForFile(FilePurpose::Picture(picture.into()))
    };
    match (finished, house.layout(sheet, edition)) {
        (Some(layout), _) => {
            ask(ui, t!("layout-picture"), false, &|| picture(layout, game_box));
            ask(ui, t!("layout-withdraw"), false, &|| Request::Sheet(SheetRequest::Withdraw(slot)));
        }
        (None, Some(layout)) => {
            ask(ui, t!("layout-house-picture"), false, &|| picture(layout, &house))
        }
        (None, None) => {}
    }
}
