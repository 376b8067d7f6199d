//! A seat's sheets on a phone: one at a time, with what is left to spend under the thumb.

use super::Marking;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Cell, Kind, SIZE};
use crate::inscription::sheets::{Board, CellId};
use crate::inscription::table::events;
use crate::inscription::{Layout, Sheet, Side};
use crate::journal::{Actor, Seat};
use crate::scene::inscription::sheet as scene;
use crate::scene::inscription::sheet::Ground;
use crate::scene::{Ink, Point};
use crate::screens::inscription::offers::CellPress;
use crate::screens::inscription::{Node, Offer, Own, outlook, pad, round};
use crate::screens::tree::{self, Picture, Shape, Style, Target, Workshop, group, text};
use crate::text::inscription::outlook::ai_strength;
use crate::text::inscription::sheets::{cell_name, grant_with_source};
use crate::text::{Words, t};
use std::collections::BTreeMap;

pub fn photo_name(layout: &Layout) -> String {
    format!("{:?}-{:?}.jpg", layout.sheet(), layout.edition()).replace(['(', ')'], "")
}

fn viewed(marking: &Marking) -> Sheet {
    marking.own.state.sheet.unwrap_or(Sheet::Navigation)
}

/// Adds the sheet to `main`, and returns the buttons that stay in view under it.
pub fn show(
    marking: &Marking,
    workshop: &mut Workshop,
    main: &mut Vec<Node>,
    news: Vec<Node>,
) -> Vec<Node> {
    let Marking { own, ref sheets } = *marking;
    let sheet = viewed(marking);
    let Some(board) = sheets.board(sheet) else { return Vec::new() };
    let is_spending = own.view.round().is_some_and(|round| !round.event.resources().is_empty());
    let mut top = Vec::from(Sheet::ALL.map(|other| {
        let tab = marking.tab(other).chosen(other == sheet).captioned();
        let is_active =
            is_spending && own.ledger.active() == Some(other) && sheets.due() == Some(other);
        Node::from(if is_active { tab.detail(t!("sheet-active")) } else { tab })
    }));
    if let Some(given) = own
        .view
        .round()
        .map(|round| round::given_to(own.ledger, round))
        .filter(|given| !given.is_empty())
    {
        top.push(group(Shape::Even, given));
    }
    // A step with nothing to read starts with the sheet. Any other has its words above it.
    let place = if is_spending || sheets.grant().is_some() { 0 } else { main.len() };
    let top = group(Shape::Strip, top).named(t!("phone-sheets"));
    let fixed = [top, picture(marking, &board, workshop), stock(own, sheet)];
    main.splice(place..place, fixed.into_iter().chain(news));
    main.extend(outlook::show(own, Some(sheet)));
    if !own.is_marking() {
        return Vec::new();
    }
    main.extend(marking.advice(Some(sheet)));
    main.push(marking.by_hand().into());
    if let Some((help, units)) = marking.hand_tools() {
        main.extend([text(help, Style::Small), group(Shape::Wrap, units)]);
    }
    placement(marking, &board).into_iter().chain(effect(marking)).collect()
}

/// The player's two strengths in the coming war, over the AI's.
fn strengths(own: Own) -> Option<Node> {
    let (stage, sheets) = (own.view.coming_war()?, own.view.sheets()?);
    let [left, right] = Side::ALL.map(|side| sheets.strength(stage.section() as u8, side));
    let own_line =
        text(t!("sheet-strengths", left = left, right = right), Style::Small).inked(Ink::Text);
    let ai = ai_strength(&own.view, stage).map(|words| text(words, Style::Small).inked(Ink::Teal));
    Some(group(Shape::Column, [own_line]).with(ai))
}

/// The cards that can be used now, and the assets that are held. On Warfare the strengths come first.
fn stock(own: Own, sheet: Sheet) -> Node {
    let mut nodes = Vec::from_iter(strengths(own).filter(|_| sheet == Sheet::Warfare));
    nodes.extend(outlook::chances(own, Some(sheet)).into_iter().map(Node::from));
    for asset in Asset::STOCK {
        if let held @ 1.. = own.ledger.tally().held(asset) {
            let count = text(held.to_string(), Style::Strong);
            let icon = pad::icon(asset).named(asset.words(own.view.colours()));
            nodes.push(group(Shape::Row, [icon, count]));
        }
    }
    if nodes.is_empty() {
        nodes.push(text(t!("sheet-stock-empty"), Style::Small));
    }
    group(Shape::Shelf, nodes).named(t!("sheet-stock"))
}

/// Another seat's four sheets to look at, while they lie open.
pub fn of_another(own: Own, seat: Seat, workshop: &mut Workshop) -> Vec<Node> {
    // Its own marks are all that is drawn from that seat's view.
    let theirs = own.offers.game().view(Actor::Seat(seat));
    let public = theirs.sheets().filter(|_| own.view.sheets_are_public());
    let Some(sheets) = public else {
        return Vec::new();
    };
    let mut nodes = Vec::new();
    for board in Sheet::ALL.into_iter().filter_map(|sheet| sheets.board(sheet)) {
        let sheet = board.layout.sheet();
        let (print, photo) = print(own, board.layout, workshop);
        nodes.push(Node::Sheet(Box::new(tree::Sheet {
            name: format!("{}: {}", own.name(seat), sheet.words()),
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
    let key = photo_name(layout);
    let photo = workshop.photos.get(&key).cloned();
    let ground = if photo.is_some() { Ground::Photo } else { Ground::Paper };
    workshop.need(&key, || scene::art(layout, own.view.game_box(), ground));
    (key, photo)
}

fn picture(marking: &Marking, board: &Board, workshop: &mut Workshop) -> Node {
    let sheet = board.layout.sheet();
    let (print, photo) = print(marking.own, board.layout, workshop);
    let moves = marking.moves(sheet);
    let glows = marking.glows(&moves);
    let mut marks = marking.marks(sheet);
    if let Some(node) = marking.own.state.ghost {
        marks.extend(marking.ghost(board, &moves, node));
    }
    let colours = marking.own.view.colours();
    let names = workshop.cell_names(&print, colours);
    let targets = board.layout.iter().map(|(id, cell)| Target {
        name: names
            .entry((id.index(), board.mark(id) as u8))
            .or_insert_with(|| cell_name(board, id, colours))
            .clone(),
        at: cell.at,
        radius: cell.radius,
        glow: glows.get(&id).copied(),
    });
    Node::Sheet(Box::new(tree::Sheet {
        name: sheet.words(),
        print,
        photo,
        marks: Picture::new(SIZE, &marks),
        targets: targets.collect(),
        focus: in_play(marking, board, &glows),
        anywhere: false,
        press: marking.cell_press(sheet),
    }))
}

/// The corners of the nodes that a unit can go on, or that the open war is fought over.
fn in_play(marking: &Marking, board: &Board, lit: &BTreeMap<CellId, Ink>) -> Option<[Point; 2]> {
    /// In millimetres. It takes in the strength boxes.
    const MARGIN: [f32; 2] = [18.0, 12.0];
    let Marking { own, sheets } = marking;
    let war = own.view.round().filter(|round| round.event.kind() == events::Kind::War);
    let cells: Vec<&Cell> = match (sheets.grant().and_then(|grant| grant.unit(board)), war) {
        (Some(_), _) => lit.keys().filter_map(|&id| board.layout.cell(id)).collect(),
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
fn effect(marking: &Marking) -> Option<Node> {
    let words = grant_with_source(marking.sheets.grant()?, marking.own.view.colours());
    let words = text(words, Style::Small).inked(Ink::Gold);
    Some(group(Shape::Strip, [words]).with(marking.own.offers.effect_answers()))
}

/// What there is to pay with, for the foot of the page.
pub fn payments(own: Own) -> Vec<Offer> {
    let payments = Marking::of(own).and_then(|marking| marking.payments());
    let Some(payments) = payments else {
        return Vec::new();
    };
    let offers = payments.resources.into_iter().chain([payments.trade_goods]);
    offers.map(|offer| offer.detail(None)).collect()
}

/// Turning and putting down the unit that is being deployed.
fn placement(marking: &Marking, board: &Board) -> Option<Node> {
    if !marking.is_placing(board) {
        return None;
    }
    let own = marking.own;
    let sheet = board.layout.sheet();
    let blocked = |why: String| Offer::new("", own.turn(|_| {})).unless(Some(why));
    let place = match own.state.ghost.map(|node| own.offers.press(sheet, own.state.aim, node)) {
        Some(CellPress::Take(offer)) => offer,
        Some(CellPress::Refused(objection)) => blocked(objection.why),
        _ => blocked(t!("phone-aim-first")),
    };
    let turn = marking
        .turning(sheet, own.state.ghost)
        .map(|turning| turning.turn.label(t!("photo-turn")).detail(None));
    let place = place.label(t!("act-deploy")).named(t!("act-deploy")).primary();
    Some(group(Shape::Even, turn).with([place]))
}
