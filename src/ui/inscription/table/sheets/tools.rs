//! The Sheets screen's own part of the rail: which sheet is in view, and the tools for it.

use super::super::pad::dialogs::PadDialog;
use super::super::{Desk, Overlay, pad, rail};
use super::{Own, SheetScreen};
use crate::inscription::Sheet;
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::photo;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, TARGET, Type};
use crate::ui::widgets::{Button, Tile, layout, press};
use egui::{Key, Ui};

impl SheetScreen {
    pub(super) fn tabs(&mut self, ui: &mut Ui, desk: &Desk, own: Own) {
        let width = layout::share(ui, Sheet::ALL.len() + 1);
        for (sheet, key) in Sheet::ALL.into_iter().zip([Key::Q, Key::W, Key::E, Key::R]) {
            let tile = Tile::new(t!("sheet-view", sheet = sheet.words()))
                .hint(t!("tab-hint", name = sheet.words(), key = key.name()))
                .selected(self.viewing == Some(sheet));
            if rail::sheet_tile(ui, desk, tile, (own.ledger, sheet), width) || press::key(ui, key) {
                self.view(Some(sheet));
            }
        }
        let all = Button::symbol(Icon::Grid, t!("sheet-overview")).selected(self.viewing.is_none());
        if all.width(width).height(TARGET + GAP / 2.0).show(ui) || press::key(ui, Key::A) {
            self.view(None);
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui) {
        let one_sheet = self.viewing.is_none().then(|| t!("sheet-open-one"));
        self.lens.buttons(ui, |button| button.unless(one_sheet.clone()));
        let width = layout::share(ui, 2);
        let button = |label: String| Button::new(label).text(Type::Caption).width(width);
        self.aim.by_hand ^= button(t!("sheet-by-hand")).selected(self.aim.by_hand).show(ui);
        self.more |= button(t!("sheet-more")).show(ui);
    }

    /// The dialog of what is seldom needed.
    pub(super) fn more_tools(&mut self, ui: &Ui, desk: &mut Desk, own: Own) {
        let layout = self.viewing.and_then(|sheet| own.sheets.board(sheet)).map(|it| it.layout);
        self.more = layout::dialog(ui, &t!("sheet-more"), 420.0, |ui| {
            layout::row(ui, |ui| pad::tools(ui, desk, own.ledger));
            let Some(layout) = layout else { return desk.opening.is_some() };
            let width = ui.available_width();
            let button = |label: String| Button::new(label).text(Type::Caption).width(width);
            if button(t!("sheet-points")).hint(t!("score-sources-hint")).show(ui) {
                desk.open(Overlay::Pad(PadDialog::Sources(layout.sheet())));
            }
            let photo = desk.photo_under(layout);
            let switched = photo.is_some_and(|path| photo::texture(ui, &path).is_some())
                && button(t!("sheet-photo")).selected(!self.drawing).show(ui);
            self.drawing ^= switched;
            let exported = button(t!("picture-marked")).show(ui);
            if let Some(svg) = exported.then(|| self.picture(desk)).flatten() {
                desk.out.push(Request::AskForFile(FilePurpose::Picture(svg.into())));
            }
            switched || exported || desk.opening.is_some()
        });
    }
}
