//! A seat's four sheets: the picture in the middle, the sheets on its left, and on its right what
//! is left to spend.

mod canvas;
mod marking;
mod spending;
mod tools;

use super::{Desk, pad, rail};
use crate::inscription::ledger::LedgerView;
use crate::inscription::sheets::{Aim, SheetsView};
use crate::inscription::{Moment, Sheet};
use crate::journal::Seat;
use crate::screens::Presence;
use crate::screens::inscription::offers::Offer;
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::theme::GAP;
use crate::ui::widgets::layout;
use egui::{Rect, Ui, vec2};
use std::ops::RangeInclusive;

pub(super) const WIDTHS: RangeInclusive<f32> = 1100.0..=2000.0;
const SPENDING_WIDTH: f32 = 276.0;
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
    /// The dialog of further tools is open.
    more: bool,
    /// Whose relics were counted in the last pass, and how many there were.
    relics: Option<(Seat, usize)>,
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
    fn follow(&mut self, desk: &mut Desk, own: Own) {
        let (seat, relics) = (own.ledger.seat, desk.view.relics(own.ledger.seat).len());
        let has_drawn = self.relics.replace((seat, relics)) == Some((seat, relics.wrapping_sub(1)));
        // A solo player's hand is on screen anyway, and one with a phone has it there.
        let has_phone = desk.offers.attendance.phone(seat) != Presence::NoPhone;
        if has_drawn && desk.view.seat_count() > 1 && !has_phone {
            desk.open_dialog(crate::screens::inscription::Dialog::RelicToPlay);
        }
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
        let (left, rest) = area.split_left_right_at_x(area.left() + rail::WIDTH);
        let (picture, spending) = rest.split_left_right_at_x(rest.right() - SPENDING_WIDTH);
        let picture = picture.shrink2(vec2(GAP, 0.0));
        rail::show(
            ui,
            desk,
            (ledger, left),
            self,
            |ui, desk, screen| screen.tabs(ui, desk, own),
            |ui, _, screen| screen.tools(ui),
        );
        // After the rail, which may have turned to another sheet.
        let offers =
            self.viewing.or(ledger.active()).map(|sheet| sheets.offers(sheet)).unwrap_or_default();
        layout::column(ui, "spending", spending, |ui| self.spending(ui, desk, own, &offers));
        let room = layout::within(ui, picture, |ui| {
            pad::unentered_dice(ui, desk);
            ui.available_rect_before_wrap()
        });
        match self.viewing {
            Some(sheet) => self.canvas(ui, desk, own, sheet, &offers, room),
            None => self.overview(ui, desk, own, room),
        }
        if self.more {
            self.more_tools(ui, desk, own);
        }
    }
}
