//! The cards that a player has, with what each does and the way to use it.

use super::offers::{List, Offer, Offers};
use super::{Node, line};
use crate::imperium::Command;
use crate::imperium::table::cards::Usage;
use crate::journal::Seat;
use crate::screens::tree::{Shape, Style, group, text};
use crate::text::imperium::{self as words, effects};

/// A card's name with its buttons, and its words under that.
pub(super) fn card(
    offers: Offers,
    seat: Seat,
    name: &str,
    effect: String,
    more: Option<Offer>,
) -> Node {
    let heading =
        group(Shape::Row, [text(name, Style::Strong)]).with(usage(offers, seat, name)).with(more);
    group(Shape::Column, [heading, line(effect)])
}

/// One use of a card that moves a counter.
fn usage(offers: Offers, seat: Seat, name: &str) -> Option<Offer> {
    let usage = Usage::of(name)?;
    let is_counted = offers.table().counts(seat)
        || (!usage.rival.is_empty()
            && offers.table().seats().any(|seat| offers.table().counts(seat)));
    let offer = if usage.rival.is_empty() {
        offers.offer(String::new(), Command::Use(seat, name.into(), None))
    } else {
        offers.list_opener(List::Rival(seat, name.into()))
    };
    is_counted.then(|| offer.label(effects::usage(&usage)).under(name))
}

/// A seat's strategy cards, its faction's abilities, and the laws that have elected it.
pub(super) fn own(offers: Offers, seat: Seat) -> Vec<Node> {
    let table = offers.table();
    let strategy = table
        .cards_of(seat)
        .iter()
        .map(|&number| (words::card(number), effects::strategy_card(table, number)));
    let abilities =
        table.abilities_of(seat).iter().map(|name| (name.clone(), effects::ability(name)));
    let laws = table.laws_of(seat).map(|name| (name.clone(), effects::passed(name)));
    strategy
        .chain(abilities)
        .chain(laws)
        .map(|(name, effect)| card(offers, seat, &name, effect, None))
        .collect()
}
