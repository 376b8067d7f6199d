//! What a click on a cell leads to: a unit's ghost, a mark, or a choice of ways to pay.

use super::super::Desk;
use super::{Own, SheetScreen};
use crate::inscription::Sheet;
use crate::inscription::sheets::{Board, CellId, Move};
use crate::scene::inscription::sheet as scene;
use crate::scene::{Figure, Ink};
use crate::screens::inscription::offers::CellPress;
use crate::ui::request::Request;
use crate::ui::theme::{GAP, PAD, Type, palette};
use crate::ui::widgets::{layout, press};
use egui::{Area, Id, Key, Order, Rect, Ui, Vec2};

impl SheetScreen {
    pub(super) fn ghost(
        &mut self,
        ui: &Ui,
        own: Own,
        board: &Board,
        offers: &[Move],
        at: Option<CellId>,
    ) -> Option<Vec<Figure>> {
        let (_, unit) = self.aim.unit(own.sheets, board).filter(|(_, unit)| !unit.infantry)?;
        if press::key(ui, Key::T)
            || (at.is_some() && ui.input(|input| input.pointer.secondary_clicked()))
        {
            self.aim = self.aim.turned(unit);
        }
        if press::key(ui, Key::F) {
            self.aim = self.aim.flipped(unit);
        }
        let (act, legal) = self.aim.landing(own.sheets, board, offers, at?)?;
        Some(scene::unit_outline(
            board.layout,
            act.cells(),
            (if legal { Ink::Green } else { Ink::Red }).into(),
        ))
    }

    pub(super) fn press(&mut self, desk: &mut Desk, sheet: Sheet, cell: CellId, rect: Rect) {
        self.choosing = None;
        match desk.offers.press(sheet, self.aim, cell) {
            CellPress::Take(offer) => desk.take(&offer),
            CellPress::Choose(ways) => self.choosing = Some((rect, ways)),
            CellPress::Refused(objection) => desk.out.push(Request::Refuse(objection)),
        }
    }

    /// The choice between ways to mark a cell, beside that cell.
    pub(super) fn choose(&mut self, ui: &Ui, desk: &mut Desk, just_opened: bool) {
        let Some((rect, ways)) = &self.choosing else { return };
        let popup = Area::new(Id::unique("ways"))
            .order(Order::Foreground)
            .fixed_pos(rect.left_bottom() + Vec2::Y * GAP)
            .show(ui, |ui| {
                ui.set_width(15.0 * PAD);
                layout::panel(ui, Some(palette(ui).gold), |ui| {
                    ui.spacing_mut().item_spacing.y = GAP / 2.0;
                    if ui.memory(|memory| memory.focused().is_some()) && just_opened {
                        ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
                    }
                    desk.grid(ui, ways, 1, Type::Caption)
                })
            });
        let dismissed = !just_opened
            && (popup.response.clicked_elsewhere()
                || ui.input(|input| input.key_pressed(Key::Escape)));
        if popup.inner || dismissed {
            self.choosing = None;
        }
    }
}
