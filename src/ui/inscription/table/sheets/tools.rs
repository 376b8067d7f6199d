//! The Sheets screen's tools, at the foot of the rail and in a dialog.

use super::super::{Desk, pad};
use super::SheetScreen;
use crate::screens::inscription::entries;
use crate::screens::inscription::offers::Offer;
use crate::screens::inscription::sheets::Marking;
use crate::text::t;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::Type;
use crate::ui::widgets::{Button, layout};
use egui::Ui;

const DIALOG_WIDTH: f32 = 420.0;

impl SheetScreen {
    pub(super) fn tools(&mut self, ui: &mut Ui, desk: &mut Desk, marking: &Marking) {
        let one_sheet = marking.own.state.sheet.is_none().then(|| t!("sheet-open-one"));
        self.lens.buttons(ui, |button| button.unless(one_sheet.clone()));
        let width = layout::share(ui, 2);
        let style = |button: Button| button.text(Type::Caption).width(width);
        desk.button(ui, &Offer { picture: None, ..marking.by_hand() }, style);
        if style(Button::new(t!("sheet-more"))).show(ui) {
            self.shows_more_tools = true;
        }
    }

    /// The dialog of what is seldom needed. Returns whether it stays open.
    pub(super) fn more_tools(&mut self, ui: &Ui, desk: &mut Desk, marking: &Marking) -> bool {
        let board = marking.own.state.sheet.and_then(|sheet| marking.sheets.board(sheet));
        layout::dialog(ui, &t!("sheet-more"), DIALOG_WIDTH, |ui| {
            let mut is_done = pad::tools(ui, desk, marking.own);
            let Some(board) = board else { return is_done };
            let width = ui.available_width();
            let style = |button: Button| button.text(Type::Caption).width(width);
            let points = entries::subtotal(marking.own, board.layout.sheet());
            is_done |= desk.button(ui, &points, |button| style(button.label(t!("sheet-points"))));
            let photo = desk.photo_under(board.layout);
            if photo.is_some_and(|path| path.exists())
                && style(Button::new(t!("sheet-photo"))).selected(!self.hides_photos).show(ui)
            {
                self.hides_photos = !self.hides_photos;
                is_done = true;
            }
            if style(Button::new(t!("picture-marked"))).show(ui) {
                let picture = FilePurpose::Picture(marking.svg(&board).into());
                desk.out.push(Request::AskForFile(picture));
                is_done = true;
            }
            is_done
        })
    }
}
