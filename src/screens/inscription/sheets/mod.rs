//! Marking a seat's four sheets on screen: which is in view, what pays for the next mark, and what a
//! press on a cell does.

pub mod page;

use super::offers::{CellPress, Offers, Order, sheet_key};
use super::{Dialog, Node, Offer, Own, Press, ScreenState, Touch, entries};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::{Aim, Board, CellId, Move, Pay, SheetsView};
use crate::inscription::{Resource, Sheet};
use crate::journal::Seat;
use crate::scene::inscription::sheet::{self as scene, Ground};
use crate::scene::{Figure, Icon, Ink};
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::screens::{Arrival, Objection, Offered, Shortcut};
use crate::text::inscription::cell_help::cell_help;
use crate::text::inscription::sheets::cell_name;
use crate::text::{Words, capitalized, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The field that a phone adds to a press that was held.
const LONG_PRESS: &str = "held";

/// The parts of a seat's sheets, which a phone and the window each arrange.
pub struct Marking<'a> {
    pub own: Own<'a>,
    pub sheets: SheetsView<'a>,
}

/// What there is to pay with. Each offer picks one, and is labelled with how many are left.
pub struct Payments {
    pub resources: [Offer; 3],
    pub trade_goods: Offer,
}

/// The unit that is being deployed.
pub struct Turning<'a> {
    /// Its nodes, as it is turned now.
    pub shape: &'a [[i8; 2]],
    pub turn: Offer,
}

impl<'a> Marking<'a> {
    /// `None` unless the seat marks its sheets on screen.
    pub fn of(own: Own<'a>) -> Option<Marking<'a>> {
        Some(Marking { own, sheets: own.view.sheets()? })
    }

    fn aim(&self) -> Aim {
        self.own.state.aim
    }

    fn aiming(&self, change: impl FnOnce(&mut Aim)) -> Press {
        self.own.turn(|state| change(&mut state.aim))
    }

    fn viewing(&self, sheet: Option<Sheet>) -> Press {
        self.own.turn(|state| {
            state.sheet = sheet;
            state.ghost = None;
            state.dialog = None;
        })
    }

    /// Turns to that sheet, and is labelled with its points.
    pub fn tab(&self, sheet: Sheet) -> Offer {
        Offer { press: self.viewing(Some(sheet)), ..entries::subtotal(self.own, sheet) }
            .named(t!("sheet-view", sheet = sheet.words()))
            .detail(sheet.words())
            .chosen(self.own.state.sheet == Some(sheet))
            .shortcut(sheet_key(sheet))
    }

    /// Turns to all four sheets, on a screen that has room for them.
    pub fn overview_tab(&self) -> Offer {
        let tab = Offer::new(t!("sheet-overview"), self.viewing(None)).icon(Icon::Grid);
        tab.chosen(self.own.state.sheet.is_none()).shortcut(Shortcut::Letter('A'))
    }

    /// Turns from all four sheets to one.
    pub fn opener(&self, sheet: Sheet) -> Offer {
        Offer::new(t!("sheet-open", sheet = sheet.words()), self.viewing(Some(sheet)))
    }

    /// The legal marks on a sheet that the picked way of paying covers.
    pub fn moves(&self, sheet: Sheet) -> Vec<Move> {
        self.aim().narrow(&self.sheets.offers(sheet))
    }

    /// The cells that glow, each in the colour of what pays for it.
    pub fn glows(&self, moves: &[Move]) -> BTreeMap<CellId, Ink> {
        let ink = |pay| match pay {
            Some(Pay::Resource(resource)) => Icon::from(resource).ink(),
            _ => Ink::Gold,
        };
        self.aim().lit(moves).into_iter().map(|(cell, pay)| (cell, ink(pay))).collect()
    }

    pub fn marks(&self, sheet: Sheet) -> Vec<Figure> {
        scene::marks(&self.own.view, &self.sheets, self.own.seat, sheet)
    }

    /// A sheet with its marks, to export.
    pub fn svg(&self, board: &Board) -> String {
        let print = scene::art(board.layout, self.own.view.game_box(), Ground::Paper);
        let figures = [print, self.marks(board.layout.sheet())].concat();
        crate::scene::svg(&figures, self.own.view.colours())
    }

    /// Whether a unit of several nodes is being deployed on that sheet.
    pub fn is_placing(&self, board: &Board) -> bool {
        is_placing(self.aim(), &self.sheets, board)
    }

    /// The outline of the unit that a press on that node would deploy.
    pub fn ghost(&self, board: &Board, moves: &[Move], node: CellId) -> Vec<Figure> {
        match self.aim().landing(&self.sheets, board, moves, node) {
            Some(landing) if self.is_placing(board) => {
                let ink = if landing.is_legal { Ink::Green } else { Ink::Red };
                scene::unit_outline(board.layout, landing.act.cells(), ink.into())
            }
            _ => Vec::new(),
        }
    }

    /// The cell goes with it, as [`tree::target_fields`].
    pub fn cell_press(&self, sheet: Sheet) -> Press {
        Press::touch(Touch::Cell { sheet, aim: self.aim() })
    }

    /// `None` in a step that gives nothing to spend.
    pub fn payments(&self) -> Option<Payments> {
        if self.own.view.round()?.event.resources().is_empty() {
            return None;
        }
        let payment = |pay: Pay, name: String, left: u8| {
            Offer::new(left.to_string(), self.aiming(|aim| *aim = aim.toggled(pay)))
                .named(format!("{}: {left}", t!("sheet-pay-with", pay = name.as_str())))
                .detail(t!("sheet-pay-hint", pay = capitalized(&name)))
                .icon(pay)
                .chosen(self.aim().paying == Some(pay))
                .unless((left == 0).then(|| t!("amount", count = 0, resource = name)))
        };
        let left = self.sheets.resources_left();
        let goods = self.own.ledger.tally().held(Asset::TradeGood);
        let resources = Resource::ALL
            .map(|kind| payment(Pay::Resource(kind), kind.words(), left[kind as usize]));
        let trade_goods = payment(Pay::TradeGood, t!("asset-trade-good"), goods);
        Some(Payments { resources, trade_goods })
    }

    /// How to get an active sheet, or that what is left cannot be spent on it.
    pub fn advice(&self, viewed: Option<Sheet>) -> Option<Node> {
        if let Some(offer) = viewed.and_then(|sheet| self.own.offers.make_active(sheet)) {
            return Some(offer.into());
        }
        if self.sheets.resources_left() == [0; 3] {
            return None;
        }
        let Some(active) = self.own.ledger.active() else {
            return Some(text(t!("sheet-pick"), Style::Small));
        };
        let spares_resources = |way: &Move| matches!(way.pay, Pay::TradeGood | Pay::Asset);
        let is_stuck = viewed.is_none_or(|sheet| sheet == active)
            && self.sheets.offers(active).iter().all(spares_resources);
        is_stuck.then(|| text(t!("sheet-no-use"), Style::Small))
    }

    /// The switch for marking that costs nothing and follows no rule.
    pub fn by_hand(&self) -> Offer {
        let switch = Offer::new(t!("sheet-by-hand"), self.aiming(|aim| aim.by_hand = !aim.by_hand));
        switch.icon(Icon::Pencil).chosen(self.aim().by_hand).ink(Ink::Red)
    }

    /// While that switch is on: how it works, and the units of the sheet in view.
    pub fn hand_tools(&self) -> Option<(String, Vec<Offer>)> {
        if !self.aim().by_hand {
            return None;
        }
        let board = self.own.state.sheet.and_then(|sheet| self.sheets.board(sheet));
        let units = board.iter().flat_map(|board| &board.layout.units);
        let offers = (0..).zip(units).map(|(index, unit)| {
            Offer::new(unit.name.as_str(), self.aiming(|aim| aim.hand_unit = index))
                .named(t!("sheet-hand-unit", unit = unit.name.as_str()))
                .chosen(self.aim().hand_unit == index)
        });
        Some((t!("sheet-by-hand-help"), offers.collect()))
    }

    /// `None` unless a unit that can lie in several ways is being deployed on that sheet. `node` is the
    /// one that is pointed at.
    pub fn turning(&self, sheet: Sheet, node: Option<CellId>) -> Option<Turning<'_>> {
        let board = self.sheets.board(sheet)?;
        let (_, unit) = self.aim().unit(&self.sheets, &board)?;
        if unit.orientations.len() < 2 {
            return None;
        }
        let orientation = self.aim().orientation(&self.sheets, &board, &self.moves(sheet), node);
        let turn = self.aiming(|aim| *aim = aim.turned_from(orientation));
        let turn = Offer::symbol(Picture::icon(Icon::Turn), t!("phone-turn"), turn);
        Some(Turning {
            shape: &unit.orientations[orientation],
            turn: turn.detail(t!("sheet-turn")).shortcut(Shortcut::Letter('T')).repeating(),
        })
    }
}

fn is_placing(aim: Aim, sheets: &SheetsView, board: &Board) -> bool {
    aim.unit(sheets, board).is_some_and(|(_, unit)| !unit.infantry)
}

/// Whose sheets a screen showed last, in which step, and where a mark was then due.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Followed {
    seat: Seat,
    step: u32,
    due: Option<Sheet>,
}

/// Turns to the sheet on which the next mark is due, and lets go of what was picked for the last.
pub fn follow(offers: Offers, state: &mut ScreenState) {
    let (Some(seat), Some(sheets)) = (offers.seat(), offers.view().sheets()) else { return };
    let now = Followed { seat, step: offers.game().step(), due: sheets.due() };
    let before = state.followed_sheets.replace(now);
    if before != Some(now) {
        if now.due.is_some() || before.is_some_and(|before| before.seat != seat) {
            state.sheet = now.due;
        }
        if before.is_none_or(|before| before.seat != seat || before.step != now.step) {
            state.aim.by_hand = false;
        }
        state.aim.paying = None;
        state.ghost = None;
        state.dialog.take_if(|dialog| matches!(dialog, Dialog::Ways(..)));
    }
    state.aim.settle(&sheets);
}

/// A dialog's title and buttons.
pub fn ways(own: Own, sheet: Sheet, cell: CellId) -> Option<(String, Vec<Node>)> {
    let CellPress::Choose(ways) = own.offers.press(sheet, own.state.aim, cell) else { return None };
    let title = cell_name(&own.view.sheets()?.board(sheet)?, cell, own.view.colours());
    Some((title, vec![group(Shape::Column, ways)]))
}

/// The title and the words of the dialog that says what a cell does.
pub fn help(own: Own, sheet: Sheet, cell: CellId) -> Option<(String, Vec<Node>)> {
    let sheets = own.view.sheets()?;
    let board = sheets.board(sheet)?;
    let lines = cell_help(board.layout, cell, own.view.game_box()).into_iter();
    Some((
        cell_name(&board, cell, own.view.colours()),
        lines.map(|line| text(line, Style::Body)).collect(),
    ))
}

/// A press is read against the sheet as it is when the press arrives, so quick taps follow on.
pub fn press(
    offers: Offers,
    sheet: Sheet,
    aim: Aim,
    arrival: &Arrival,
    state: &mut ScreenState,
) -> Result<Option<Order>, Objection> {
    if arrival.step != offers.game().step() {
        return Err(Objection::late());
    }
    let sheets = offers.view().sheets().ok_or_else(|| t!("refusal-no-sheets"))?;
    let cell = tree::read_target(arrival.fields).map(CellId);
    let (board, cell) = sheets.board(sheet).zip(cell).ok_or_else(|| t!("phone-unknown-tap"))?;
    if arrival.fields.get(LONG_PRESS).is_some() {
        state.dialog = Some(Dialog::CellHelp(sheet, cell));
        return Ok(None);
    }
    // A finger hides where a unit would land, so on a phone the first tap only shows it.
    let has_shape = board.layout.position(cell).is_some() && is_placing(aim, &sheets, &board);
    if has_shape && !offers.is_window && state.ghost.replace(cell) != Some(cell) {
        return Ok(None);
    }
    match offers.press(sheet, aim, cell) {
        CellPress::Take(offer) => Ok(offer.order()),
        CellPress::Choose(_) => {
            state.dialog = Some(Dialog::Ways(sheet, cell));
            Ok(None)
        }
        CellPress::Refused(objection) => Err(objection),
    }
}
