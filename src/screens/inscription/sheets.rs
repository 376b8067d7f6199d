//! A seat's four sheets, one at a time, with what is left to spend under the thumb.

use super::dialogs::Dialog;
use super::{Node, Offer, Press};
use super::{Own, ScreenState, Touch, outlook, pad, round};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Cell, Kind, SIZE};
use crate::inscription::sheets::{Aim, Board, CellId, Move, Pay, SheetsView};
use crate::inscription::table::events;
use crate::inscription::{Layout, Resource, Sheet};
use crate::journal::{Actor, Seat};
use crate::scene::inscription::sheet as scene;
use crate::scene::inscription::sheet::Ground;
use crate::scene::{Icon, Ink, Point};
use crate::screens::inscription::offers::{CellPress, Offers, Order};
use crate::screens::tree::{self, Picture, Shape, Style, Target, Workshop, group, text};
use crate::screens::{Arrival, Objection, Offered};
use crate::text::inscription::sheets::{cell_name, grant_with_source};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub fn photo_name(layout: &Layout) -> String {
    format!("{:?}-{:?}.jpg", layout.sheet(), layout.edition()).replace(['(', ')'], "")
}

impl Own<'_> {
    fn aiming(&self, aim: Aim) -> Press {
        self.turn(|state| state.aim = aim)
    }
}

/// Adds the sheet to `main`, and returns the buttons that stay in view under it.
pub fn show(
    own: Own,
    sheets: &SheetsView,
    workshop: &mut Workshop,
    main: &mut Vec<Node>,
    news: Vec<Node>,
) -> Vec<Node> {
    let (sheet, aim) = (own.state.sheet.unwrap_or(Sheet::Navigation), own.state.aim);
    let Some(board) = sheets.board(sheet) else { return Vec::new() };
    let offers = aim.narrow(&sheets.offers(sheet));
    let tabs = Sheet::ALL.map(|other| {
        let button = Offer::symbol(
            Picture::icon(other),
            t!("sheet-view", sheet = other.words()),
            own.turn(|state| {
                state.sheet = Some(other);
                state.ghost = None;
            }),
        );
        let button = button.chosen(other == sheet).ink(Icon::from(other).ink());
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
        picture(own, sheets, &board, &offers, workshop),
        group(Shape::Shelf, urgent).named(t!("sheet-stock")),
    ];
    main.splice(place..place, fixed.into_iter().chain(news));
    main.extend(outlook::show(own, Some(sheet)));
    if !own.is_marking() {
        return Vec::new();
    }
    main.extend(own.offers.make_active(sheet).map(|offer| offer.clone().into()));
    let mut by_hand = aim;
    by_hand.by_hand = !aim.by_hand;
    main.push(
        Offer::new(t!("sheet-by-hand"), own.aiming(by_hand))
            .picture(Picture::icon(Icon::Pencil))
            .chosen(aim.by_hand)
            .ink(Ink::Red)
            .into(),
    );
    if aim.by_hand {
        main.push(text(t!("sheet-by-hand-help"), Style::Small));
        let units = (0..).zip(&board.layout.units).map(|(index, unit)| {
            let mut holding = aim;
            holding.hand_unit = index;
            Offer::new(unit.name.as_str(), own.aiming(holding))
                .named(t!("sheet-hand-unit", unit = unit.name.as_str()))
                .chosen(aim.hand_unit == index)
        });
        main.push(group(Shape::Wrap, units));
    }
    placement(own, sheets, &board).into_iter().chain(effect(own, sheets)).collect()
}

/// Another seat's four sheets to look at, while they lie open.
pub fn of_another(own: Own, seat: Seat, workshop: &mut Workshop) -> Vec<Node> {
    // Its own marks are all that is drawn from that seat's view.
    let theirs = own.offers.game().view(Actor::Seat(seat));
    let Some(sheets) = theirs.sheets().filter(|_| own.view.sheets_are_public()) else {
        return Vec::new();
    };
    let mut nodes = Vec::new();
    for board in Sheet::ALL.into_iter().filter_map(|sheet| sheets.board(sheet)) {
        let (sheet, (print, photo)) = (board.layout.sheet(), print(own, board.layout, workshop));
        nodes.push(Node::Sheet(Box::new(tree::Sheet {
            name: format!("{}: {}", player_name(&own.view, seat), sheet.words()),
            print,
            photo,
            marks: Picture::new(SIZE, &scene::marks(&own.view, &sheets, seat, sheet)),
            targets: Vec::new(),
            focus: None,
            anywhere: false,
            press: own.turn(|_| {}),
        })));
    }
    nodes
}

/// Sends what is printed on a sheet, unless the phone has it. Returns its key, and its photo's name.
fn print(own: Own, layout: &Layout, workshop: &mut Workshop) -> (String, Option<String>) {
    let photo = Some(photo_name(layout)).filter(|name| workshop.photos.contains(name));
    let looks =
        format!("{:?} {:?}", own.view.game_box().colours(), crate::scene::inscription::own_icons());
    let key = format!(
        "{} {:x}",
        photo_name(layout),
        BuildHasherDefault::<DefaultHasher>::new().hash_one(looks)
    );
    let ground = if photo.is_some() { Ground::Photo } else { Ground::Paper };
    workshop.need(&key, || scene::art(layout, own.view.game_box(), ground));
    (key, photo)
}

fn picture(
    own: Own,
    sheets: &SheetsView,
    board: &Board,
    offers: &[Move],
    workshop: &mut Workshop,
) -> Node {
    let (layout, aim) = (board.layout, own.state.aim);
    let (sheet, (print, photo)) = (layout.sheet(), print(own, layout, workshop));
    let mut marks = scene::marks(&own.view, sheets, own.seat, sheet);
    if let Some((act, legal)) =
        own.state.ghost.and_then(|node| aim.landing(sheets, board, offers, node))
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
    let names = workshop.cell_names(&print);
    let targets = layout.iter().map(|(id, cell)| Target {
        name: names
            .entry((id.index(), board.mark(id) as u8))
            .or_insert_with(|| cell_name(board, id))
            .clone(),
        at: cell.at,
        radius: cell.radius,
        glow: lit.get(&id).map(glow),
    });
    let (marks, press) = (Picture::new(SIZE, &marks), Press::touch(Touch::Cell { sheet, aim }));
    Node::Sheet(Box::new(tree::Sheet {
        name: sheet.words(),
        print,
        photo,
        marks,
        targets: targets.collect(),
        focus: in_play(own, sheets, board, lit.keys().copied()),
        anywhere: false,
        press,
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
    let answers = own.offers.effect_answers().into_iter().map(|offer| offer.clone().into());
    Some(group(Shape::Strip, [words].into_iter().chain(answers)))
}

/// What there is to pay with. A tap picks one.
pub fn payments(own: Own, sheets: &SheetsView) -> Vec<Offer> {
    let aim = own.state.aim;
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
        let button = Offer::new(left.to_string(), own.aiming(aim.toggled(pay)))
            .named(format!("{}: {left}", t!("sheet-pay-with", pay = name.as_str())));
        button
            .picture(Picture::icon(icon))
            .chosen(aim.paying == Some(pay))
            .unless((left == 0).then(|| t!("amount", count = 0, resource = name)))
    });
    payments.collect()
}

/// Turning, flipping and putting down the unit that is being deployed.
fn placement(own: Own, sheets: &SheetsView, board: &Board) -> Option<Node> {
    let aim = own.state.aim;
    let (_, unit) = aim.unit(sheets, board).filter(|(_, unit)| !unit.infantry)?;
    let blocked = |why: String| Offer::new("", own.aiming(aim)).unless(Some(why));
    let place = match own.state.ghost.map(|node| own.offers.press(board.layout.sheet(), aim, node))
    {
        Some(CellPress::Take(offer)) => offer.clone(),
        Some(CellPress::Refused(objection)) => blocked(objection.why),
        _ => blocked(t!("phone-aim-first")),
    };
    let buttons = [
        Offer::symbol(Picture::icon(Icon::Turn), t!("phone-turn"), own.aiming(aim.turned(unit)))
            .repeating(),
        Offer::symbol(Picture::icon(Icon::Flip), t!("phone-flip"), own.aiming(aim.flipped(unit))),
        place.label(t!("act-deploy")).named(t!("act-deploy")).primary(),
    ];
    Some(group(Shape::Even, buttons))
}

/// A dialog's title and buttons.
pub fn ways(own: Own, sheet: Sheet, cell: CellId) -> Option<(String, Vec<Node>)> {
    let CellPress::Choose(ways) = own.offers.press(sheet, own.state.aim, cell) else { return None };
    let title = cell_name(&own.view.sheets()?.board(sheet)?, cell);
    Some((title, vec![group(Shape::Column, &ways)]))
}

/// A press is read against the sheet as it is when the press arrives, so quick taps follow on.
pub fn press(
    offers: Offers,
    (sheet, aim): (Sheet, Aim),
    arrival: &Arrival,
    state: &mut ScreenState,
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
    if has_shape && state.ghost.replace(cell) != Some(cell) {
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
