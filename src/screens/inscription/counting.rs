//! The calculator: one paper sheet, counted part by part.

use super::{Dialog, Node, Offer, Viewpoint, photos, questions};
use crate::inscription::Sheet;
use crate::journal::Seat;
use crate::scene::inscription::printed::SPACE;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Picture, Shape, Style, group, text};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};

/// The button that counts a sheet, with its subtotal. `None` unless this screen can count it.
pub fn opener(viewpoint: Viewpoint, seat: Seat, sheet: Sheet) -> Option<Offer> {
    if !viewpoint.offers.acting_for(seat).counts_for(seat) {
        return None;
    }
    let view = viewpoint.view;
    let is_own = viewpoint.offers.seat() == Some(seat);
    let dialog = Dialog::Count(seat, sheet);
    let is_open = viewpoint.state.dialog.as_ref() == Some(&dialog);
    let name = if is_own {
        t!("count-open", sheet = sheet.words())
    } else {
        t!("count-open-for", name = player_name(&view, seat), sheet = sheet.words())
    };
    let turn = viewpoint.turn(|state| {
        state.dialog = Some(dialog);
        state.again |= is_own;
    });
    let offer = Offer::new(table::points(&view, view.subtotal(seat, sheet)), turn);
    Some(
        offer
            .named(name)
            .icon(sheet)
            .detail(sheet.words())
            .chosen(is_open)
            .ink(Icon::from(sheet).ink()),
    )
}

/// A button for each of a seat's sheets.
pub fn sheets(viewpoint: Viewpoint, seat: Seat) -> Option<Node> {
    let offers: Option<Vec<Offer>> =
        Sheet::ALL.map(|sheet| opener(viewpoint, seat, sheet)).into_iter().collect();
    Some(group(Shape::Even, offers?))
}

/// A dialog's title and content. What grows comes last, so that no button moves.
pub fn dialog(viewpoint: Viewpoint, seat: Seat, sheet: Sheet) -> Option<(String, Vec<Node>)> {
    let offers = viewpoint.offers.acting_for(seat);
    let counting = offers.counting(seat, sheet)?;
    // The title says whose sheets they are.
    let tab = |sheet: Sheet| {
        Some(opener(viewpoint, seat, sheet)?.named(t!("count-open", sheet = sheet.words())))
    };
    let tabs = group(Shape::Even, Sheet::ALL.into_iter().filter_map(tab));
    let state = match counting.question {
        Some(_) if !offers.is_window => t!("count-question"),
        _ => t!("count-total", total = table::total(&viewpoint.view, seat)),
    };
    let mut tools = vec![text(state, Style::Strong).inked(Ink::Gold)];
    tools.extend(photos::scan_button(viewpoint, seat, sheet).map(Node::from));
    if offers.is_window {
        tools.push(
            Offer::new(t!("done"), viewpoint.turn(|state| state.dialog = None)).primary().into(),
        );
    }
    let mut nodes = vec![group(Shape::Beside, [tabs, group(Shape::Fields, tools)])];
    for (heading, tiles) in counting.groups {
        let tiles = tiles.iter().map(|(picture, offer)| {
            let caption = offer.label.clone();
            offer.clone().without_words().picture(Picture::new(SPACE, picture)).detail(caption)
        });
        let spaces = group(Shape::Spaces, tiles).named(heading.clone());
        nodes.push(group(Shape::Captioned, [text(heading, Style::Small), spaces]));
    }
    if let Some(question) = &counting.question {
        nodes.push(questions::ask(offers, question));
    }
    let heading = if counting.parts.is_empty() { t!("count-nothing") } else { t!("count-parts") };
    nodes.push(text(heading, Style::Small));
    nodes.extend(counting.settled.into_iter().map(|part| text(part, Style::Body)));
    nodes.push(group(Shape::Wrap, &counting.parts));
    Some((player_name(&viewpoint.view, seat), nodes))
}
