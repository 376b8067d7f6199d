//! The public objectives, and scoring them at the shared screen.

use super::dialogs::{Shown, titled};
use super::offers::{List, Offer, Offers};
use super::{Dialog, Node, table};
use crate::imperium::Table;
use crate::imperium::catalog::Deck;
use crate::imperium::table::points::Source;
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Card, Grid, SeatRow, Shape, Style, group, text};
use crate::text::{Words, imperium as words, t};

/// With more objectives than this, the grid has no room for what each needs.
const MOST_COLUMNS_WITH_NEEDS: usize = 6;

fn ink(deck: Deck) -> Ink {
    if deck == Deck::StageTwo { Ink::Blue } else { Ink::Orange }
}

fn need(table: &Table, index: u8) -> String {
    table.need(&Source::Public(index)).map(Words::words).unwrap_or_default()
}

/// How much of an objective a seat has, as far as the table knows.
fn progress(table: &Table, seat: Seat, index: u8) -> String {
    let need = table.need(&Source::Public(index));
    need.and_then(|need| words::needs::progress(table, seat, need)).unwrap_or_default()
}

/// Each revealed objective, with what it needs and how far each player is.
pub fn cards(offers: Offers) -> Node {
    let table = offers.table();
    let card = |index: u8, deck: Deck| {
        let title = words::objective(table, index);
        Card {
            number: None,
            offer: Some(offers.opener(&title, Dialog::Objective(index)).detail(need(table, index))),
            title,
            worth: Some(t!("vp", vp = deck.points())),
            text: need(table, index),
            ink: ink(deck),
            marks: Vec::new(),
            note: words::needs::standing(table, index),
        }
    };
    group(Shape::List, table.revealed().map(|(index, revealed)| card(index, revealed.deck)))
}

/// Says which card a revealed objective is, if this screen may.
fn namer(offers: Offers, index: u8) -> Option<Offer> {
    let opener =
        offers.for_table()?.opener(t!("ti-name-objective"), Dialog::List(List::Objective(index)));
    Some(opener.icon(Icon::Pencil))
}

/// The objective that was revealed last.
pub(super) fn newest(offers: Offers) -> Option<Node> {
    let table = offers.table();
    let (index, card) = table.revealed().next_back()?;
    let title = text(words::objective(table, index), Style::Title);
    let panel = group(Shape::Panel, [title, text(need(table, index), Style::Lead)]);
    Some(panel.with(namer(offers, index).filter(|_| card.name.is_none())).inked(ink(card.deck)))
}

pub(super) fn dialog(offers: Offers, index: u8) -> Option<Shown> {
    let table = offers.table();
    table.revealed().find(|(place, _)| *place == index)?;
    let score = |seat: Seat| {
        let offer = offers.acting_for(seat).objective(seat, Source::Public(index));
        offer.label(format!("{} {}", offers.name(seat), progress(table, seat, index))).detail(None)
    };
    let seats = table
        .initiative()
        .into_iter()
        .filter(|&seat| offers.runs_the_table || offers.acts_for(seat));
    let nodes = vec![
        text(need(table, index), Style::Lead),
        group(Shape::List, seats.map(score)),
        group(Shape::Wrap, namer(offers, index).into_iter().chain(offers.withdraw(index))),
    ];
    Some(titled(words::objective(table, index), nodes))
}

/// Every player against every objective, in initiative order.
pub(super) fn scoring(offers: Offers) -> Vec<Node> {
    let table = offers.table();
    let has_room = table.revealed().count() <= MOST_COLUMNS_WITH_NEEDS;
    let mut headings = Vec::new();
    for (index, card) in table.revealed() {
        let name = text(words::objective(table, index), Style::Strong).inked(ink(card.deck));
        let need = has_room.then(|| text(need(table, index), Style::Small));
        headings.push(group(Shape::Column, [name]).with(need));
    }
    headings.push(text(t!("ti-secret"), Style::Strong));
    let rows = table.initiative().into_iter().map(|seat| scoring_row(offers, seat)).collect();
    let top =
        [text(t!("ti-scoring-title"), Style::Title), text(t!("ti-scoring-help"), Style::Small)];
    let top = group(Shape::Row, top).with(offers.played_cards());
    let mut nodes = vec![top, Grid { headings, rows }.into()];
    if !has_room {
        nodes.push(cards(offers));
    }
    nodes
}

fn scoring_row(offers: Offers, seat: Seat) -> Vec<Node> {
    let table = offers.table();
    let note = table.players[seat.index()].faction.clone().unwrap_or_default();
    let mut row =
        vec![SeatRow { note, score: None, offer: None, ..table::standing(offers, seat) }.into()];
    for (index, _) in table.revealed() {
        let offer = offers.objective(seat, Source::Public(index));
        let is_scored = offer.chosen == Some(true);
        let label = if is_scored { String::new() } else { progress(table, seat, index) };
        row.push(offer.label(label).into());
    }
    let secrets = offers
        .opener(table.scored_secrets(seat).len().to_string(), Dialog::List(List::Secret(seat)));
    row.push(secrets.named(t!("ti-secret-of", name = offers.name(seat))).icon(Icon::Lock).into());
    row
}
