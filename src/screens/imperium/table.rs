//! The last tab: the players, the objectives and the laws, and all else that the Speaker can do.

use super::{Node, Offer};
use super::{Own, Tab, holdings, panels, points, turn};
use crate::imperium::table::points::Source;
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::imperium::offers::List;
use crate::screens::tree::{self, Picture, Shape, Style, group, section, text};
use crate::text::{Words, imperium as words, number, t};

pub(super) fn tab(own: Own) -> Vec<Node> {
    let mut nodes = Vec::from_iter(speakers(own));
    nodes.push(panels::opener(own, own.offers, own.offers.battle_opener(own.seat)).into());
    nodes.push(standings(own));
    nodes.extend(section(t!("ti-objectives"), revealed(own)));
    let laws = own.table.laws.iter().map(|law| {
        let lines = [
            text(&law.name, Style::Strong),
            text(words::choice(own.table, &law.outcome), Style::Small),
        ];
        let repeal = own.offers.repeal(&law.name).map(|offer| offer.clone().into());
        group(Shape::Row, [group(Shape::Column, lines)].into_iter().chain(repeal))
    });
    nodes.extend(section(t!("ti-laws", count = own.table.laws.len()), laws.collect()));
    nodes.extend(tree::seat_options(words::topic_of_phase(own.table.phase)));
    let facts = own.offers.journal.standing().rev().flat_map(|action| action.facts.iter().rev());
    nodes.extend(tree::log(facts.filter_map(|fact| words::line(own.table, fact))));
    nodes
}

/// The open turn for whoever has it, and what the Speaker seldom needs.
fn speakers(own: Own) -> Option<Node> {
    let table = own.offers.for_table()?;
    let mut nodes = vec![(table.undo_step()).into()];
    if let Some(seat) = own.table.turn {
        nodes.push(text(t!("ti-turn-of", name = words::name(own.table, seat)), Style::Small));
        let ballot = table
            .ballot(seat)
            .map(|form| Offer::new(form.title, own.open(table, super::Dialog::Form(form.id))));
        nodes.push(group(
            Shape::Even,
            table.step().iter().filter(|step| step.is_open()).cloned().chain(ballot),
        ));
        nodes.push(turn::choices(table));
    }
    let shown = [table.tactical(), table.secondary(), table.pools(), table.riders()];
    nodes.extend(shown.into_iter().flatten().map(|panel| panels::show(own, table, panel)));
    let rare =
        [Vec::from_iter(table.pause()), Vec::from_iter(table.nexus()), table.rare_steps()].concat();
    let switch = Offer::new(t!("ti-override"), own.turn(|state| state.overriding ^= true));
    let switch = switch.icon(Icon::Pencil).chosen(own.state.overriding).ink(Ink::Red);
    nodes.push(group(Shape::List, rare.iter().cloned().chain([switch])));
    section(t!("speaker"), nodes)
}

/// Each player's cards and points. For the Speaker, a player opens what can be done for them.
pub(super) fn standings(own: Own) -> Node {
    let table = own.table;

    let row = |seat: Seat| {
        let mut notes = Vec::from_iter((table.speaker == seat).then(|| t!("speaker")));
        notes.extend(table.cards_of(seat).iter().map(|&card| words::card(card)));
        notes.extend(words::status(table, seat));
        let (name, notes) = (words::name(table, seat), notes.join(" · "));
        let words = if own.offers.speaks {
            group(Shape::Column, [Offer::new(name, own.show_tab(Tab::Player(seat))).detail(notes)])
        } else {
            group(Shape::Column, [text(name, Style::Strong), text(notes, Style::Small)])
        };
        let badge = Picture::badge(seat, table.players[seat.index()].colour).named("");
        group(
            Shape::Row,
            [badge, words, text(number(Some(table.total(seat))), Style::Count).inked(Ink::Gold)],
        )
    };
    group(Shape::Panel, table.listing().into_iter().map(row))
}

/// An objective, what it needs, and how far each player is.
fn objective(own: Own, index: u8) -> Node {
    let (table, source) = (own.table, Source::Public(index));
    let name =
        format!("{} · {}", words::objective(table, index), t!("vp", vp = table.worth(&source)));
    let need = table.need(&source).map(Words::words).unwrap_or_default();
    let standing = words::needs::standing(table, index);
    group(
        Shape::Column,
        [
            text(name, Style::Strong).inked(Ink::Orange),
            text(need, Style::Body),
            text(standing, Style::Small),
        ],
    )
}

pub(super) fn needs(own: Own) -> Vec<Node> {
    own.table.revealed().map(|(index, _)| objective(own, index)).collect()
}

/// The same, where the Speaker can name each card or take it away.
pub(super) fn revealed(own: Own) -> Vec<Node> {
    let row = |index: u8| {
        let name = format!("{}: {}", t!("ti-name-objective"), words::objective(own.table, index));
        let name_it = own
            .list(own.offers, List::Objective(index))
            .without_words()
            .icon(Icon::Pencil)
            .named(name);
        let withdraw = own.offers.withdraw(index).map(|offer| offer.clone().without_words());
        let tools =
            withdraw.into_iter().flat_map(|withdraw| [name_it.clone().into(), withdraw.into()]);
        group(Shape::Row, [objective(own, index)].into_iter().chain(tools))
    };
    own.table.revealed().map(|(index, _)| row(index)).collect()
}

/// What the Speaker can do for one player.
pub(super) fn player(own: Own, seat: Seat) -> Vec<Node> {
    let Some(table) = own.offers.for_table() else { return Vec::new() };
    let mut roles: Vec<Offer> = table.roles(seat).iter().cloned().collect();
    roles.extend(table.give_card(seat).map(|cards| own.list(table, cards)));
    let mut nodes =
        vec![text(words::name(own.table, seat), Style::Title), group(Shape::List, roles)];
    nodes.extend(points::show(own, table, seat));
    nodes.extend(holdings::show(own, table, seat));
    nodes
}
