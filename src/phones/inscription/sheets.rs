//! A seat's four sheets, one at a time, with what is left to spend under the thumb.

use super::taps::Tap;
use super::{Look, Own, act, pad};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::SIZE;
use crate::inscription::sheets::{Aim, Board, CellId, Granted, Move, Pay, Pressed, SheetsView};
use crate::inscription::table::goals::Goal;
use crate::inscription::{Layout, Resource, SeatCommand, Sheet};
use crate::phones::page;
use crate::phones::page::{
    Button, Does, Node, Picture, Prints, Shape, Style, Target, group, tap, text,
};
use crate::scene::inscription::sheet as scene;
use crate::scene::inscription::sheet::Ground;
use crate::scene::{Icon, Ink};
use crate::text::inscription::sheets::{cell_name, grant, way};
use crate::text::{Words, t};

pub fn photo_name(layout: &Layout) -> String {
    format!("{:?}-{:?}.jpg", layout.sheet(), layout.edition()).replace(['(', ')'], "")
}

impl Own<'_> {
    fn aiming(&self, aim: Aim) -> Does {
        page::look(&Look { aim, ..self.look })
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
            page::look(&Look { sheet: Some(other), ghost: None, ..own.look }),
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
    main.extend(chances(own, sheets).into_iter().map(Node::from));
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
    spending(own, sheets).into_iter().chain(placement(own, sheets, &board, &offers)).collect()
}

fn picture(
    own: Own,
    sheets: &SheetsView,
    board: &Board,
    offers: &[Move],
    prints: &mut Prints,
) -> Node {
    let (layout, aim) = (board.layout, own.look.aim);
    let (sheet, print) = (layout.sheet(), photo_name(layout));
    let photo = prints.photos.contains_key(&print).then(|| print.clone());
    prints.need(&print, || {
        scene::art(
            layout,
            own.view.game_box(),
            if photo.is_some() { Ground::Photo } else { Ground::Paper },
        )
    });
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
    let (marks, does) = (Picture::new(SIZE, &marks), tap(Tap::Press(sheet, aim)));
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
    let (aim, answer) = (own.look.aim, |label: String, take: bool| {
        Button::new(label, act(SeatCommand::Answer(take))).into()
    });
    if let Some(granted) = sheets.grant() {
        let source =
            granted.source.as_ref().map(|card| format!("{}: ", card.words())).unwrap_or_default();
        let answers: Vec<Node> = match granted.what {
            Granted::Offer(_) => {
                vec![answer(t!("sheet-take"), true), answer(t!("sheet-leave"), false)]
            }
            _ => granted.optional.then(|| answer(t!("sheet-stop"), false)).into_iter().collect(),
        };
        return vec![
            text(source + &grant(granted), Style::Small).inked(Ink::Gold),
            group(Shape::Even, answers),
        ];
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
fn placement(own: Own, sheets: &SheetsView, board: &Board, offers: &[Move]) -> Option<Node> {
    let aim = own.look.aim;
    let (_, unit) = aim.unit(sheets, board).filter(|(_, unit)| !unit.infantry)?;
    let place = match own.look.ghost.map(|node| aim.press(sheets, board, offers, node)) {
        Some(Pressed::Mark(way)) => act(SeatCommand::Mark(way)),
        Some(Pressed::Forbidden(rule)) => Does::Say(rule.words()),
        _ => Does::Say(t!("phone-aim-first")),
    };
    let buttons = [
        Button::symbol(Picture::icon(Icon::Turn), t!("phone-turn"), own.aiming(aim.turned(unit))),
        Button::symbol(Picture::icon(Icon::Flip), t!("phone-flip"), own.aiming(aim.flipped(unit))),
        Button::new(t!("act-deploy"), place).primary(),
    ];
    Some(group(Shape::Even, buttons))
}

/// Objectives that are met, "per active" abilities, and relics in hand.
fn chances(own: Own, sheets: &SheetsView) -> Vec<Button> {
    let met = sheets.noticed().into_iter().map(|sheet| {
        let name = own.view.objective(sheet).map(Words::words).unwrap_or_default();
        Button::new(t!("sheet-declare", name = name), tap(Tap::Declare(Goal::Objective(sheet))))
            .picture(Picture::icon(Icon::Star))
            .selected(true)
    });
    let usable = sheets.per_active().into_iter().map(|usable| {
        let button = Button::new(
            t!("sheet-use", card = usable.card.words()),
            act(SeatCommand::Use(usable.card.clone())),
        );
        button.detail(usable.ability.words()).unless(usable.state.err().map(|rule| rule.words()))
    });
    met.chain(usable).chain(pad::relics_in_hand(own)).collect()
}

pub(super) fn ways(own: Own, sheet: Sheet, cell: CellId) -> Option<Node> {
    let (sheets, aim) = (own.view.sheets()?, own.look.aim);
    let board = sheets.board(sheet)?;
    let Pressed::Choose(ways) =
        aim.press(&sheets, &board, &aim.narrow(&sheets.offers(sheet)), cell)
    else {
        return None;
    };
    let button = |offer: Move| {
        Button::new(way(&offer), act(SeatCommand::Mark(offer.clone())))
            .picture(Picture::icon(offer.pay))
            .into()
    };
    Some(own.dialog(cell_name(&board, cell), ways.into_iter().map(button).collect()))
}
