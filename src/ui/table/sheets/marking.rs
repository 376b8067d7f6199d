//! From a click on a cell to a move: which mark is meant, what pays for it, and why not.

use super::super::Desk;
use super::{Own, SheetScreen};
use crate::inscription::SeatCommand;
use crate::inscription::sheets::layout::UnitType;
use crate::inscription::sheets::{Act, Board, CellId, Move, Pay, Rule, choices};
use crate::scene::{Figure, Icon, Ink, sheet as scene};
use crate::text::{self, Words};
use crate::ui::theme::{GAP, PAD, Type, palette};
use crate::ui::widgets::{Button, layout, press};
use egui::{Area, Id, Key, Order, Rect, Ui, Vec2};

impl SheetScreen {
    /// The unit that a click on the war grid deploys.
    pub(super) fn unit<'a>(&self, own: Own, board: &Board<'a>) -> Option<(u8, &'a UnitType)> {
        let infantry = || board.layout.units.iter().position(|unit| unit.infantry).map(|unit| unit as u8);
        let index = if self.by_hand {
            self.hand_unit
        } else {
            own.sheets.grant().and_then(|grant| grant.unit(board)).or_else(infantry)?
        };
        Some((index, board.layout.units.get(usize::from(index))?))
    }

    pub(super) fn turn(&mut self, unit: &UnitType) {
        self.orientation = unit.reoriented(self.orientation % unit.orientations.len(), |[x, y]| [y, -x]);
    }

    pub(super) fn flip(&mut self, unit: &UnitType) {
        self.orientation = unit.reoriented(self.orientation % unit.orientations.len(), |[x, y]| [-x, y]);
    }

    /// Where the unit lands on `node`, as it is turned: by its middle if that is legal, and else by
    /// any other of its nodes that is.
    fn landing(&self, own: Own, board: &Board, offers: &[Move], node: CellId) -> Option<(Act, bool)> {
        let ((index, unit), [column, height]) = (self.unit(own, board)?, board.layout.position(node)?);
        let shape = &unit.orientations[self.orientation % unit.orientations.len()];
        let pivots = shape.iter().cycle().skip(shape.len() / 2).take(shape.len());
        let landings: Vec<Act> = pivots
            .filter_map(|[x, y]| board.layout.nodes_under(shape, [column - x, height - y]))
            .map(|nodes| Act::Deploy(index, nodes))
            .collect();
        let legal = |act: &&Act| {
            if self.by_hand {
                own.sheets.allows_by_hand(board.layout.sheet(), act).is_ok()
            } else {
                offers.iter().any(|offer| offer.act == **act)
            }
        };
        landings.iter().find(legal).map(|act| (act.clone(), true)).or(landings.first().map(|act| (act.clone(), false)))
    }

    pub(super) fn ghost(
        &mut self,
        ui: &Ui,
        own: Own,
        board: &Board,
        offers: &[Move],
        at: Option<CellId>,
    ) -> Option<Vec<Figure>> {
        let (_, unit) = self.unit(own, board).filter(|(_, unit)| !unit.infantry)?;
        if press::key(ui, Key::T) || (at.is_some() && ui.input(|input| input.pointer.secondary_clicked())) {
            self.turn(unit);
        }
        if press::key(ui, Key::F) {
            self.flip(unit);
        }
        let (act, legal) = self.landing(own, board, offers, at?)?;
        Some(scene::unit_outline(board.layout, act.cells(), (if legal { Ink::Green } else { Ink::Red }).into()))
    }

    pub(super) fn press(
        &mut self,
        desk: &mut Desk,
        own: Own,
        board: &Board,
        offers: &[Move],
        (cell, rect): (CellId, Rect),
    ) {
        let (sheet, seat) = (board.layout.sheet(), own.ledger.seat);
        let acts: Vec<Act> =
            board.acts_on(cell).chain(self.landing(own, board, offers, cell).map(|(act, _)| act)).collect();
        let ways: Vec<Move> = if self.by_hand {
            let acts = acts.iter().cloned().chain([Act::Erase(cell)]);
            acts.filter(|act| own.sheets.allows_by_hand(sheet, act).is_ok())
                .map(|act| Move { sheet, act, pay: Pay::ByHand })
                .collect()
        } else {
            choices(offers, |act| acts.contains(act))
        };
        self.choosing = None;
        match &ways[..] {
            // A trade good is worth points, and a mark is not rubbed out by a slip: both ask first.
            [way] if (way.pay != Pay::TradeGood || self.paying.is_some()) && !matches!(way.act, Act::Erase(_)) => {
                desk.send_for(seat, SeatCommand::Mark(way.clone()))
            }
            [_, ..] => self.choosing = Some((rect, ways)),
            // The sheet's own "when it becomes active" comes before this mark.
            [] if own.ledger.active().is_none()
                && own.sheets.grant().is_none()
                && offers.iter().any(|offer| offer.pay == Pay::Grant) =>
            {
                desk.send_for(seat, SeatCommand::Activate(sheet))
            }
            [] => {
                let off_grid = if board.layout.position(cell).is_some() { Rule::WrongShape } else { Rule::NotThere };
                let likeliest = acts.iter().find(|act| board.price(act).is_ok()).or(acts.first());
                let rule = likeliest.map_or(off_grid, |act| own.sheets.why_not(sheet, act));
                desk.tell(match (rule, self.paying) {
                    (Rule::CannotPay(price), Some(_)) => text::t!("sheet-other-payment", price = price.words()),
                    _ => rule.words(),
                });
            }
        }
    }

    /// The choice between ways to mark a cell, beside that cell.
    pub(super) fn choose(&mut self, ui: &Ui, desk: &mut Desk, own: Own, just_opened: bool) {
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
                    let pressed = |way: &&Move| {
                        let icon = match way.pay {
                            Pay::Resource(resource) => resource.into(),
                            Pay::TradeGood => Icon::TradeGood,
                            _ => Icon::Pencil,
                        };
                        Button::new(text::sheets::way(way))
                            .icon(icon)
                            .text(Type::Caption)
                            .width(ui.available_width())
                            .show(ui)
                    };
                    ways.iter().filter(pressed).last().cloned()
                })
            });
        let dismissed =
            !just_opened && (popup.response.clicked_elsewhere() || ui.input(|input| input.key_pressed(Key::Escape)));
        if let Some(way) = popup.inner.clone() {
            desk.send_for(own.ledger.seat, SeatCommand::Mark(way));
        }
        if popup.inner.is_some() || dismissed {
            self.choosing = None;
        }
    }
}
