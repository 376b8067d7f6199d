//! A seat's four sheets, one at a time, with what is left to spend under the thumb.

use super::dialogs::Dialog;
use super::{Look, Own, Tab, Tap, pad};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::SIZE;
use crate::inscription::sheets::{Aim, Board, CellId, Move, Pay, SheetsView};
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
use crate::scene::{Icon, Ink};
use crate::text::inscription::player_name;
use crate::text::inscription::sheets::{cell_name, grant_with_source};
use crate::text::{Words, t};

pub fn photo_name(layout: &Layout) -> String {
    format!("{:?}-{:?}.jpg", layout.sheet(), layout.edition()).replace(['(', ')'], "")
}

impl Own<'_> {
    fn aiming(&self, aim: Aim) -> Does {
        self.turn(|look| look.aim = aim)
    }
}

/// Adds the sheet to `main`, and returns what stays in view under it.
pub(super) fn show(
    own: Own,
    sheets: &SheetsView,
    prints: &mut Prints,
    main: &mut Vec<Node>,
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
        if own.ledger.active() == Some(other) && sheets.due() == Some(other) {
            button.detail(t!("sheet-active"))
        } else {
            button
        }
    });
    main.extend([group(Shape::Even, tabs), picture(own, sheets, &board, &offers, prints)]);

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
    main.push(group(Shape::Wrap, stock).named(t!("sheet-stock")));
    main.extend(chances(own, sheet).into_iter().map(Node::from));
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
    spending(own, sheets).into_iter().chain(placement(own, sheets, &board)).collect()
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
            does: own.turn(|_| {}),
        })));
    }
    nodes
}

/// Sends what is printed on a sheet, unless the phone has it. Returns its key, and its photo's name.
fn print(own: Own, layout: &Layout, prints: &mut Prints) -> (String, Option<String>) {
    let photo = Some(photo_name(layout)).filter(|name| prints.photos.contains_key(name));
    let key = format!("{} {:?}", photo_name(layout), own.view.game_box().colours());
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
    let targets = layout.iter().map(|(id, cell)| Target {
        name: cell_name(board, id),
        at: cell.at,
        radius: cell.radius,
        glow: lit.get(&id).map(glow),
    });
    let (marks, does) = (Picture::new(SIZE, &marks), tap(AnyTap::<Game>::Game(Tap { sheet, aim })));
    Node::Sheet(Box::new(page::Sheet {
        name: sheet.words(),
        print,
        photo,
        marks,
        targets: targets.collect(),
        does,
    }))
}

/// The effect under way, or else what there is to pay with.
fn spending(own: Own, sheets: &SheetsView) -> Vec<Node> {
    let aim = own.look.aim;
    if let Some(granted) = sheets.grant() {
        let words = text(grant_with_source(granted), Style::Small).inked(Ink::Gold);
        let answers =
            own.offers.effect_answers().into_iter().map(|offer| Button::offered(&offer).into());
        return vec![group(Shape::Strip, [words].into_iter().chain(answers))];
    }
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
    vec![group(Shape::Even, payments)]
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

/// Objectives that are met, "per active" abilities, relics in hand, and making this sheet active.
fn chances(own: Own, sheet: Sheet) -> Vec<Button> {
    let offers = [
        own.offers.met_objectives(),
        own.offers.abilities(),
        Vec::from_iter(own.offers.make_active(sheet)),
    ]
    .concat();
    let mut buttons: Vec<Button> = offers.iter().map(Button::offered).collect();
    if let count @ 1.. = own.offers.relics_in_hand() {
        buttons.push(
            Button::new(t!("sheet-relics-in-hand", count = count), own.show_tab(Tab::Cards))
                .icon(Icon::Relic),
        );
    }
    buttons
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
    Tap { sheet, aim }: Tap,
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
