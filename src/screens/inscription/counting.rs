//! The calculator: one paper sheet, counted part by part.

use super::dialogs::Dialog;
use super::{Node, Offer};
use super::{Own, photos, questions};
use crate::inscription::Sheet;
use crate::journal::Seat;
use crate::scene::inscription::printed::SPACE;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Picture, Shape, Style, group, text};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};

/// A button for each of a seat's sheets, with its subtotal. Nothing unless this phone can count them.
pub fn sheets(own: Own, seat: Seat) -> Option<Node> {
    let (view, is_own) = (own.view, seat == own.seat);
    let button = |sheet: Sheet| {
        let dialog = Dialog::Count(seat, sheet);
        let is_open = own.state.dialog.as_ref() == Some(&dialog);
        let name = if is_own {
            t!("count-open", sheet = sheet.words())
        } else {
            t!("count-open-for", name = player_name(&view, seat), sheet = sheet.words())
        };
        let turn = own.turn(|state| {
            state.dialog = Some(dialog);
            state.again |= is_own;
        });
        let button = Offer::new(table::points(&view, view.subtotal(seat, sheet)), turn);
        button
            .named(name)
            .icon(sheet)
            .detail(sheet.words())
            .chosen(is_open)
            .ink(Icon::from(sheet).ink())
    };
    let counts = own.offers.acting_for(seat).counts_for(seat);
    counts.then(|| group(Shape::Even, Sheet::ALL.map(button)))
}

/// The button that reads one of a seat's sheets from a photo.
pub fn scan(own: Own, seat: Seat, likely: Sheet) -> Option<Node> {
    Some(photos::scan_button(own.viewpoint, seat, likely)?.into())
}

/// A dialog's title and content. What grows comes last, so that no button moves.
pub fn dialog(own: Own, seat: Seat, sheet: Sheet) -> Option<(String, Vec<Node>)> {
    let offers = own.offers.acting_for(seat);
    let counting = offers.counting(seat, sheet)?;
    let state = match counting.question {
        Some(_) => t!("count-question"),
        None => t!("count-total", total = table::total(&own.view, seat)),
    };
    let mut nodes = vec![sheets(own, seat)?, text(state, Style::Small).inked(Ink::Gold)];
    nodes.extend(scan(own, seat, sheet));
    for (heading, tiles) in counting.groups {
        let tiles = tiles.iter().map(|(picture, offer)| {
            let caption = (!offer.label.is_empty()).then(|| offer.label.clone());
            offer.clone().without_words().picture(Picture::new(SPACE, picture)).detail(caption)
        });
        nodes.extend([text(&heading, Style::Small), group(Shape::Spaces, tiles).named(heading)]);
    }
    if let Some(question) = &counting.question {
        nodes.push(group(Shape::Panel, [questions::ask(offers, question)]).inked(Ink::Gold));
    }
    let heading = if counting.parts.is_empty() { t!("count-nothing") } else { t!("count-parts") };
    nodes.push(text(heading, Style::Small));
    nodes.extend(counting.settled.into_iter().map(|part| text(part, Style::Body)));
    nodes.push(group(Shape::Wrap, &counting.parts));
    Some((player_name(&own.view, seat), nodes))
}
