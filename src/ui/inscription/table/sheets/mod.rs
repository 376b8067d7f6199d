//! A seat's four sheets: the picture in the middle, the sheets on its left, and on its right what
//! is left to spend.

mod canvas;
mod spending;
mod tools;

use super::{Desk, pad, rail};
use crate::inscription::Sheet;
use crate::inscription::sheets::CellId;
use crate::screens::inscription::sheets::Marking;
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, layout};
use egui::{Pos2, Ui, vec2};
use std::ops::RangeInclusive;

pub(super) const WIDTHS: RangeInclusive<f32> = 1100.0..=2000.0;
const SPENDING_WIDTH: f32 = 276.0;
const LEAST_HEIGHT: f32 = 480.0;

/// What only the window knows about how the sheets are looked at.
#[derive(Default)]
pub(super) struct SheetScreen {
    lens: Lens,
    /// The sheet that the lens is set for.
    zoomed: Option<Sheet>,
    /// The clean drawing shows, even where there is a photo.
    hides_photos: bool,
    shows_more_tools: bool,
    /// Under the cell that was pressed last. The ways to mark it open there.
    under_pressed_cell: Pos2,
    /// The cell that was pointed at last. A unit is turned to fit there.
    pointed: Option<CellId>,
}

impl SheetScreen {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk, marking: &Marking) {
        let viewed = marking.own.state.sheet;
        if self.zoomed != viewed {
            self.zoomed = viewed;
            self.lens = Lens::default();
        }
        // It comes first, so that the click which closes it still counts where it lands.
        self.ways(ui, desk);
        let area = layout::band(ui, ui.available_height().max(LEAST_HEIGHT));
        let (left, rest) = area.split_left_right_at_x(area.left() + rail::WIDTH);
        let (picture, right) = rest.split_left_right_at_x(rest.right() - SPENDING_WIDTH);
        let tools = |ui: &mut Ui, desk: &mut Desk| self.tools(ui, desk, marking);
        rail::show(
            ui,
            desk,
            marking.own,
            left,
            |ui, desk| tabs(ui, desk, marking),
            super::ai_tracks::show,
            tools,
        );
        layout::column(ui, "spending", right, |ui| spending::show(ui, desk, marking, self.pointed));
        crate::ui::toasts::show_within(ui, left);
        let room = layout::within(ui, picture.shrink2(vec2(GAP, 0.0)), |ui| {
            pad::unentered_dice(ui, desk);
            ui.available_rect_before_wrap()
        });
        match viewed.and_then(|sheet| marking.sheets.board(sheet)) {
            Some(board) => self.canvas(ui, desk, marking, &board, room),
            None => self.overview(ui, desk, marking, room),
        }
        if self.shows_more_tools {
            self.shows_more_tools = self.more_tools(ui, desk, marking);
        }
    }
}

fn tabs(ui: &mut Ui, desk: &mut Desk, marking: &Marking) {
    let width = layout::share(ui, Sheet::ALL.len() + 1);
    for sheet in Sheet::ALL {
        rail::sheet_tile(ui, desk, &marking.tab(sheet), sheet, width);
    }
    let all = marking.overview_tab();
    let button = Button::offered(&all).without_label().width(width).height(rail::TILE_HEIGHT);
    let clicked = button.show(ui);
    desk.take_if_pressed(ui, &all, clicked);
}
