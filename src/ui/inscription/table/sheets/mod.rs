//! A seat's four sheets: the picture in the middle, the sheets on its left, and on its right what
//! is left to spend.

mod canvas;
mod marking;
mod rail;
mod spending;

use super::Desk;
use crate::inscription::ledger::LedgerView;
use crate::inscription::sheets::{Aim, SheetsView};
use crate::inscription::{Moment, Sheet};
use crate::journal::Seat;
use crate::offers::inscription::Offer;
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Text, layout};
use egui::{Rect, Ui, vec2};
use std::ops::RangeInclusive;

pub(super) const WIDTHS: RangeInclusive<f32> = 1100.0..=2000.0;
const RAIL_WIDTH: f32 = 226.0;
const SPENDING_WIDTH: f32 = 262.0;
const LEAST_HEIGHT: f32 = 480.0;

/// How the sheets are looked at. None of it is part of the game.
#[derive(Default)]
pub(super) struct SheetScreen {
    /// `None` shows all four.
    viewing: Option<Sheet>,
    /// Whose sheets these were in the last pass, when, and where the game then wanted a mark.
    followed: Option<(Seat, Moment, Option<Sheet>)>,
    lens: Lens,
    /// The clean drawing, even where there is a photo.
    drawing: bool,
    aim: Aim,
    /// The ways to mark a cell that the player must choose between, and where that cell is.
    choosing: Option<(Rect, Vec<Offer>)>,
}

/// What the parts of this screen read.
#[derive(Clone, Copy)]
struct Own<'a> {
    ledger: LedgerView<'a>,
    sheets: &'a SheetsView<'a>,
}

impl SheetScreen {
    pub(super) fn viewing(&self) -> Option<Sheet> {
        self.viewing
    }

    pub(super) fn view(&mut self, sheet: Option<Sheet>) {
        if std::mem::replace(&mut self.viewing, sheet) != sheet {
            (self.lens, self.choosing) = Default::default();
        }
    }

    /// Turns to the sheet on which the next mark is due, whenever that changes.
    fn follow(&mut self, desk: &Desk, own: Own) {
        let due = own.sheets.due();
        let now = (own.ledger.seat, desk.view.now(), due);
        let before = self.followed.replace(now);
        if before == Some(now) {
            return;
        }
        (self.aim.paying, self.choosing) = (None, None);
        self.aim.by_hand &=
            before.is_some_and(|(seat, moment, _)| (seat, moment) == (now.0, now.1));
        if due.is_some() || before.is_none_or(|(seat, ..)| seat != now.0) {
            self.view(due);
        }
    }

    pub(super) fn show<'a>(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        ledger: LedgerView<'a>,
        sheets: &'a SheetsView<'a>,
    ) {
        let own = Own { ledger, sheets };
        self.follow(desk, own);
        let (_, area) =
            ui.allocate_space(vec2(ui.available_width(), ui.available_height().max(LEAST_HEIGHT)));
        let (rail, rest) = area.split_left_right_at_x(area.left() + RAIL_WIDTH);
        let (picture, spending) = rest.split_left_right_at_x(rest.right() - SPENDING_WIDTH);
        let picture = picture.shrink2(vec2(1.5 * GAP, 0.0));
        layout::column(ui, "rail", rail, |ui| self.rail(ui, desk, own));
        // After the rail, which may have turned to another sheet.
        let offers =
            self.viewing.or(ledger.active()).map(|sheet| sheets.offers(sheet)).unwrap_or_default();
        layout::column(ui, "spending", spending, |ui| self.spending(ui, desk, own, &offers));
        let unentered = desk
            .view
            .round()
            .and_then(|round| round.dice)
            .filter(|dice| dice.black.is_none() || dice.focus.is_none());
        let room = layout::within(ui, picture, |ui| {
            if let Some(form) = desk.offers.dice().filter(|_| unentered.is_some()) {
                layout::panel(ui, Some(palette(ui).gold), |ui| {
                    Text::new(&form.title, Type::Strong).show(ui);
                    super::dice::show(ui, desk, &form);
                });
            }
            ui.available_rect_before_wrap()
        });
        match self.viewing {
            Some(sheet) => self.canvas(ui, desk, own, sheet, &offers, room),
            None => self.overview(ui, desk, own, room),
        }
    }
}
