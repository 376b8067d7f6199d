//! Mecatol Rex and the objectives.

use super::Node;
use super::Own;
use super::dialogs::Dialog;
use crate::inscription::game_box::CardKind;
use crate::inscription::table::goals::{Award, Goal};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::Offers;
use crate::screens::tree::{Picture, Shape, Style, group, section, text};
use crate::text::inscription::{outlook, seat_or_ai, table};
use crate::text::{Words, t};

/// A row for each goal. Its button to declare keeps its place, as a tick.
pub fn rows(own: Own) -> Vec<Node> {
    let Own { seat, .. } = own;
    let view = own.view;
    let row = |goal: Goal| {
        let (race, award) = (outlook::race(&view, own.ledger, goal), view.award(Some(seat), goal));
        let note = match &award {
            Some(award) => table::reward(&view, award),
            None => race.words(),
        };
        let open = own.opener(race.title, Dialog::Goal(goal));
        let mut parts = vec![group(
            Shape::Column,
            [open.named(goal.words()).icon(goal).detail(note).chosen(award.is_some())],
        )];
        // What the app declares by itself can be forced in the goal's dialog.
        let offer =
            own.offers.declare(Some(seat), goal).filter(|_| view.meets(seat, goal).is_none());
        if let Some(offer) = offer {
            parts.push(offer.clone().label(t!("phone-declare")).into());
        } else if race.is_won {
            parts.push(Picture::icon(Icon::Check).named(t!("phone-declared")));
        }
        group(Shape::Row, parts)
    };
    view.goals().iter().copied().map(row).collect()
}

/// A goal's dialog: its card, who has reached it, and for the Speaker who else does.
pub fn details(own: Own, goal: Goal) -> Vec<Node> {
    let mut nodes = Vec::new();
    let table = own.offers.for_table();
    if let Goal::Objective(sheet) = goal {
        if let Some(card) = own.view.objective(sheet) {
            let words = table::condition(&own.view, goal).unwrap_or_else(|| card.words());
            let line = [text(words, Style::Body)].into_iter();
            nodes.push(group(Shape::Row, line.chain(own.pencil(CardKind::Objective, card))));
        }
        let cards = own.offers.objective_cards(sheet);
        nodes.extend(section(
            t!("ask-objective", sheet = sheet.words()),
            vec![group(Shape::Column, &cards)],
        ));
    }
    for award in own.view.awards(goal) {
        // The shared screen cannot touch a claim that it does not see yet.
        let sees_it = |table: &Offers| table.view().award(award.claim.seat, goal).is_some();
        nodes.push(claim(own, table.filter(sees_it), &award));
    }
    let forced = own.offers.declare(Some(own.seat), goal);
    let forced = forced.filter(|_| own.view.meets(own.seat, goal).is_some());
    nodes.extend(forced.map(|offer| offer.clone().into()));
    if let Some(table) = table {
        let who = t!("goal-who", moment = own.view.now().words());
        nodes.extend(section(who, vec![group(Shape::List, &table.declarations(goal))]));
    }
    if nodes.is_empty() {
        nodes.push(text(t!("objective-open"), Style::Body));
    }
    nodes
}

fn claim(own: Own, table: Option<Offers>, award: &Award) -> Node {
    let claim = award.claim;
    let lines = [
        text(
            format!("{} · {}", seat_or_ai(&own.view, claim.seat), claim.at.words()),
            Style::Strong,
        ),
        text(table::reward(&own.view, award), Style::Small).inked(Ink::Gold),
    ];
    let moves = table.and_then(|table| table.redate(claim)).into_iter().flatten();
    let withdraw = own.offers.withdraw(claim).or_else(|| table?.withdraw(claim));
    let buttons = moves.chain(withdraw).map(|offer| offer.clone().without_words().into());
    group(Shape::Row, [group(Shape::Column, lines)].into_iter().chain(buttons))
}
