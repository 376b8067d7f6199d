//! A seat's four sheets, one at a time, with what is left to spend under the thumb.

use super::dialogs::Dialog;
use super::{Look, Own, Tap, outlook, pad, round};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Cell, Kind, SIZE};
use crate::inscription::sheets::{Aim, Board, CellId, Move, Pay, SheetsView};
use crate::inscription::table::events;
use crate::inscription::{Game, Layout, Resource, Sheet};
use crate::journal::{Actor, Seat};
use crate::offers::inscription::{Offers, Order, Press};
use crate::offers::{Arrival, Objection, Offered};
use crate::phones::page;
use crate::phones::page::{
    Button, Does, Node, Picture, Prints, Shape, Style, Target, group, tap, text,
};
use crate::phones::wire::AnyTap;
use crate::scene::inscription::sheet as scene;
use crate::scene::inscription::sheet::Ground;
use crate::scene::{Icon, Ink, Point};
use crate::text::inscription::sheets::{cell_name, grant_with_source};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub fn photo_name(layout: &Layout) -> String {
    format!("{:?}-{:?}.jpg", layout.sheet(), layout.edition()).replace(['(', ')'], "")
}

impl Own<'_> {
    fn aiming(&self, aim: Aim) -> Does {
        self.turn(|look| look.aim = aim)
    }
}

/// Adds the sheet to `main`, and returns the buttons that stay in view under it.
pub(super) fn show(
    own: Own,
    sheets: &SheetsView,
    prints: &mut Prints,
    main: &mut Vec<Node>,
    news: Vec<Node>,
) -> Vec<Node> {
    let (sheet, aim) = (own.look.sheet.unwrap_or(Sheet::Navigation), own.look.aim);
    let Some(board) = sheets.board(sheet) else { return Vec::new() };
    let offers = aim.narrow(&sheets.offers(sheet));
    let tabs = Sheet::ALL.map(|other| {
        let button = Button::symbol(
            Picture::icon(other),
            t!("sheet-view", sheet = other.words()),
            own.turn(|look| {
                look.sheet = Some(other);
                look.ghost = None;
            }),
        );
        let button = button.selected(other == sheet).ink(Icon::from(other).ink());
        let points = table::points(&own.view, own.view.subtotal(own.seat, other));
        let is_active = own.ledger.active() == Some(other) && sheets.due() == Some(other);
        button.detail(if is_active { t!("sheet-active") } else { points }).into()
    });
    let given = own.view.round().map(round::given).filter(|given| !given.is_empty());
    let top = tabs.into_iter().chain(given.map(|given| group(Shape::Even, given)));
    let held = Asset::STOCK
        .into_iter()
        .map(|asset| (asset, own.ledger.tally().held(asset)))
        .filter(|(_, held)| *held > 0);
    let stock = held.map(|(asset, held)| {
        group(
            Shape::Row,
            [pad::icon(asset).named(asset.words()), text(held.to_string(), Style::Strong)],
        )
    });
    let mut urgent = Vec::from_iter(outlook::chances(own, Some(sheet)).into_iter().map(Node::from));
    urgent.extend(stock);
    if urgent.is_empty() {
        urgent.push(text(t!("sheet-stock-empty"), Style::Small));
    }
    // A step with nothing to read starts with the sheet. Any other has its words above it.
    let is_marking = own.view.round().is_some_and(|round| !round.event.resources().is_empty());
    let place = if is_marking || sheets.grant().is_some() { 0 } else { main.len() };
    let fixed = [
        group(Shape::Strip, top).named(t!("phone-sheets")),
        picture(own, sheets, &board, &offers, prints),
        group(Shape::Shelf, urgent).named(t!("sheet-stock")),
    ];
    main.splice(place..place, fixed.into_iter().chain(news));
    main.extend(outlook::show(own, Some(sheet)));
    if !own.is_marking() {
        return Vec::new();
    }
    main.extend(own.offers.make_active(sheet).map(|offer| Button::offered(&offer).into()));
    let mut by_hand = aim;
    by_hand.by_hand = !aim.by_hand;
    main.push(
        Button::new(t!("sheet-by-hand"), own.aiming(by_hand))
            .picture(Picture::icon(Icon::Pencil))
            .selected(aim.by_hand)
            .ink(Ink::Red)
            .into(),
    );
    if aim.by_hand {
        main.push(text(t!("sheet-by-hand-help"), Style::Small));
        let units = (0..).zip(&board.layout.units).map(|(index, unit)| {
            let mut holding = aim;
            holding.hand_unit = index;
            Button::new(unit.name.as_str(), own.aiming(holding))
                .name(t!("sheet-hand-unit", unit = unit.name.as_str()))
                .selected(aim.hand_unit == index)
        });
        main.push(group(Shape::Wrap, units));
    }
    placement(own, sheets, &board).into_iter().chain(effect(own, sheets)).collect()
}

/// Another seat's four sheets to look at, while they lie open.
pub(super) fn of_another(own: Own, seat: Seat, prints: &mut Prints) -> Vec<Node> {
    // Its own marks are all that is drawn from that seat's view.
    let theirs = own.offers.game().view(Actor::Seat(seat));
    let Some(sheets) = theirs.sheets().filter(|_| own.view.sheets_are_public()) else {
        return Vec::new();
    };
    let mut nodes = Vec::new();
    for board in Sheet::ALL.into_iter().filter_map(|sheet| sheets.board(sheet)) {
        let (sheet, (print, photo)) = (board.layout.sheet(), print(own, board.layout, prints));
        nodes.push(Node::Sheet(Box::new(page::Sheet {
            name: format!("{}: {}", player_name(&own.view, seat), sheet.words()),
            print,
            photo,
            marks: Picture::new(SIZE, &scene::marks(&own.view, &sheets, seat, sheet)),
            targets: Vec::new(),
            focus: None,
            anywhere: false,
            does: own.turn(|_| {}),
        })));
    }
    nodes
}

/// Sends what is printed on a sheet, unless the phone has it. Returns its key, and its photo's name.
fn print(own: Own, layout: &Layout, prints: &mut Prints) -> (String, Option<String>) {
    let photo = Some(photo_name(layout)).filter(|name| prints.photos.contains_key(name));
    let looks =
        format!("{:?} {:?}", own.view.game_box().colours(), crate::scene::inscription::own_icons());
    let key = format!(
        "{} {:x}",
        photo_name(layout),
        BuildHasherDefault::<DefaultHasher>::new().hash_one(looks)
    );
    let ground = if photo.is_some() { Ground::Photo } else { Ground::Paper };
    prints.need(&key, || scene::art(layout, own.view.game_box(), ground));
    (key, photo)
}

fn picture(
    own: Own,
    sheets: &SheetsView,
    board: &Board,
    offers: &[Move],
    prints: &mut Prints,
) -> Node {
    let (layout, aim) = (board.layout, own.look.aim);
    let (sheet, (print, photo)) = (layout.sheet(), print(own, layout, prints));
    let mut marks = scene::marks(&own.view, sheets, own.seat, sheet);
    if let Some((act, legal)) =
        own.look.ghost.and_then(|node| aim.landing(sheets, board, offers, node))
    {
        marks.extend(scene::unit_outline(
            layout,
            act.cells(),
            (if legal { Ink::Green } else { Ink::Red }).into(),
        ));
    }
    let lit = aim.lit(offers);
    let glow = |pay: &Option<Pay>| {
        if let Some(Pay::Resource(resource)) = pay {
            Icon::from(*resource).ink()
        } else {
            Ink::Gold
        }
    };
    let names = prints.cell_names(&print);
    let targets = layout.iter().map(|(id, cell)| Target {
        name: names
            .entry((id.index(), board.mark(id) as u8))
            .or_insert_with(|| cell_name(board, id))
            .clone(),
        at: cell.at,
        radius: cell.radius,
        glow: lit.get(&id).map(glow),
    });
    let (marks, does) =
        (Picture::new(SIZE, &marks), tap(AnyTap::<Game>::Game(Tap::Cell { sheet, aim })));
    Node::Sheet(Box::new(page::Sheet {
        name: sheet.words(),
        print,
        photo,
        marks,
        targets: targets.collect(),
        focus: in_play(own, sheets, board, lit.keys().copied()),
        anywhere: false,
        does,
    }))
}

/// The corners of the nodes that a unit can go on, or that the open war is fought over.
fn in_play(
    own: Own,
    sheets: &SheetsView,
    board: &Board,
    lit: impl Iterator<Item = CellId>,
) -> Option<[Point; 2]> {
    /// In millimetres. It takes in the strength boxes.
    const MARGIN: [f32; 2] = [18.0, 12.0];
    let war = own.view.round().filter(|round| round.event.kind() == events::Kind::War);
    let cells: Vec<&Cell> = match (sheets.grant().and_then(|grant| grant.unit(board)), war) {
        (Some(_), _) => lit.filter_map(|id| board.layout.cell(id)).collect(),
        (None, Some(round)) => {
            let fought = round.event.stage().section() as u8;
            let is_fought =
                |cell: &&Cell| matches!(cell.kind, Kind::Node { section, .. } if section == fought);
            board.layout.cells.iter().filter(is_fought).collect()
        }
        (None, None) => return None,
    };
    let along = |axis: usize| cells.iter().map(move |cell| cell.at[axis]);
    let least = |axis: usize| Some(along(axis).reduce(f32::min)? - MARGIN[axis]);
    let most = |axis: usize| Some(along(axis).reduce(f32::max)? + MARGIN[axis]);
    Some([[least(0)?, least(1)?], [most(0)?, most(1)?]])
}

/// The effect under way.
fn effect(own: Own, sheets: &SheetsView) -> Option<Node> {
    let words = text(grant_with_source(sheets.grant()?), Style::Small).inked(Ink::Gold);
    let answers =
        own.offers.effect_answers().into_iter().map(|offer| Button::offered(&offer).into());
    Some(group(Shape::Strip, [words].into_iter().chain(answers)))
}

/// What there is to pay with. A tap picks one.
pub(super) fn payments(own: Own, sheets: &SheetsView) -> Vec<Button> {
    let aim = own.look.aim;
    if own.view.round().is_none_or(|round| round.event.resources().is_empty()) {
        return Vec::new();
    }
    let resources = Resource::ALL
        .into_iter()
        .zip(sheets.resources_left())
        .map(|(resource, left)| (Pay::Resource(resource), resource.into(), resource.words(), left));
    let goods = (
        Pay::TradeGood,
        Icon::TradeGood,
        Asset::TradeGood.words(),
        own.ledger.tally().held(Asset::TradeGood),
    );
    let payments = resources.chain([goods]).map(|(pay, icon, name, left)| {
        let button = Button::new(left.to_string(), own.aiming(aim.toggled(pay)))
            .name(format!("{}: {left}", t!("sheet-pay-with", pay = name.as_str())));
        button
            .picture(Picture::icon(icon))
            .selected(aim.paying == Some(pay))
            .unless((left == 0).then(|| t!("amount", count = 0, resource = name)))
    });
    payments.collect()
}

/// Turning, flipping and putting down the unit that is being deployed.
fn placement(own: Own, sheets: &SheetsView, board: &Board) -> Option<Node> {
    let aim = own.look.aim;
    let (_, unit) = aim.unit(sheets, board).filter(|(_, unit)| !unit.infantry)?;
    let blocked = |why: String| Button::new("", own.aiming(aim)).unless(Some(why));
    let place = match own.look.ghost.map(|node| own.offers.press(board.layout.sheet(), aim, node)) {
        Some(Press::Take(offer)) => Button::offered(&offer),
        Some(Press::Refused(objection)) => blocked(objection.why),
        _ => blocked(t!("phone-aim-first")),
    };
    let buttons = [
        Button::symbol(Picture::icon(Icon::Turn), t!("phone-turn"), own.aiming(aim.turned(unit)))
            .repeating(),
        Button::symbol(Picture::icon(Icon::Flip), t!("phone-flip"), own.aiming(aim.flipped(unit))),
        place.label(t!("act-deploy")).name(t!("act-deploy")).primary(),
    ];
    Some(group(Shape::Even, buttons))
}

/// A dialog's title and buttons.
pub(super) fn ways(own: Own, sheet: Sheet, cell: CellId) -> Option<(String, Vec<Node>)> {
    let Press::Choose(ways) = own.offers.press(sheet, own.look.aim, cell) else { return None };
    let title = cell_name(&own.view.sheets()?.board(sheet)?, cell);
    Some((title, vec![page::buttons(Shape::Column, &ways)]))
}

/// A press is read against the sheet as it is when the press arrives, so quick taps follow on.
pub(super) fn press(
    offers: Offers,
    (sheet, aim): (Sheet, Aim),
    arrival: &Arrival,
    look: &mut Look,
) -> Result<Option<Order>, Objection> {
    if arrival.step != offers.game().step() {
        return Err(t!("phone-late").into());
    }
    let sheets = offers.view().sheets().ok_or_else(|| t!("refusal-no-sheets"))?;
    let cell = arrival.fields.get("cell").and_then(|cell| cell.parse().ok()).map(CellId);
    let (board, cell) = sheets.board(sheet).zip(cell).ok_or_else(|| t!("phone-unknown-tap"))?;
    // A finger hides where a unit would land, so the first tap only shows it.
    let has_shape = board.layout.position(cell).is_some()
        && aim.unit(&sheets, &board).is_some_and(|(_, unit)| !unit.infantry);
    if has_shape && look.ghost.replace(cell) != Some(cell) {
        return Ok(None);
    }
    match offers.press(sheet, aim, cell) {
        Press::Take(offer) => Ok(Some(offer.order)),
        Press::Choose(_) => {
            look.dialog = Some(Dialog::Ways(sheet, cell));
            Ok(None)
        }
        Press::Refused(objection) => Err(objection),
    }
}
