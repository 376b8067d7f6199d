//! The last tab: the players, the seat's own options, what the Speaker seldom needs, and the log.

use super::dialogs::Dialog;
use super::{Own, cards, speaker};
use crate::inscription::Fact;
use crate::journal::{Actor, Seat};
use crate::offers::inscription::{FormId, Offers};
use crate::phones::page::{self, Button, Node, Picture, Shape, Style, group, section, text};
use crate::scene::{Icon, Ink};
use crate::text::inscription::{log, player_name};
use crate::text::topics::Topic;
use crate::text::{Words, t};

pub(super) fn tab(own: Own) -> Vec<Node> {
    let mut nodes = speaker::due(own);
    nodes.extend(section(
        t!("phone-players"),
        own.view.seats().map(|seat| seat_row(own, seat)).collect(),
    ));
    if let Some(table) = own.offers.for_table() {
        let rare =
            [Some(table.undo_step()), table.ai_to_paper(), table.end_early()].into_iter().flatten();
        let offers = [rare.collect(), table.seating(), table.difficulties()].concat();
        nodes.extend(section(t!("speaker"), vec![page::buttons(Shape::Column, &offers)]));
    }
    nodes.extend(options(own, own.offers, own.seat));
    if !own.offers.mendable().is_empty() {
        nodes.push(own.opener(t!("mend-value"), Dialog::Mendable).icon(Icon::Pencil).into());
    }
    nodes.extend(page::seat_options(Topic::of_step(&own.view)));
    let shared = own.offers.game().view(Actor::Table);
    let facts = own.offers.journal.standing().rev().flat_map(|action| action.facts.iter().rev());
    let readable =
        facts.filter(|fact| !matches!(fact, Fact::MarkerDown(..)) && shared.may_read(fact));
    nodes.extend(page::log(readable.map(|fact| log::line(&shared, fact))));
    nodes
}

/// For the Speaker it opens what can be done for that player.
fn seat_row(own: Own, seat: Seat) -> Node {
    let (view, name) = (own.view, player_name(&own.view, seat));
    let notes = [
        (view.options().speaker == seat).then(|| t!("speaker")),
        view.faction(seat).map(Words::words),
        Some(view.player(seat).depth.words()),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let badge = Picture::badge(seat, view.player(seat).colour);
    let words = if own.offers.speaks {
        group(Shape::Column, [own.opener(name, Dialog::Player(seat)).detail(notes)])
    } else {
        group(Shape::Column, [text(name, Style::Strong), text(notes, Style::Small)])
    };
    let marker = own.offers.for_table().and_then(|table| table.marker(seat));
    let marker = marker.map(|offer| Button::offered(&offer).without_words().ink(Ink::Green).into());
    group(Shape::Row, [badge.named(""), words].into_iter().chain(marker))
}

/// A seat's name and depth.
fn options(own: Own, offers: Offers, seat: Seat) -> Vec<Node> {
    let dialog = if offers.viewer == Actor::Table { Dialog::TableForm } else { Dialog::Form };
    let mut buttons = Vec::new();
    if offers.rename(seat).is_some() {
        buttons.push(own.opener(t!("rename"), dialog(FormId::Rename(seat))).icon(Icon::Pencil));
    }
    if offers.holdings(seat).is_some() {
        buttons
            .push(own.opener(t!("holdings-take"), dialog(FormId::Holdings(seat))).icon(Icon::Grid));
    }
    buttons
        .extend(offers.shallower(seat).iter().map(|offer| Button::offered(offer).icon(Icon::Grid)));
    buttons.into_iter().map(Node::from).collect()
}

/// What the Speaker can do for one player.
pub(super) fn player(own: Own, table: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes = options(own, table, seat);
    if table.lent_view(seat).is_some() {
        let label = t!("relics-of", name = player_name(&own.view, seat));
        nodes.push(own.opener(label, Dialog::Relics(seat)).icon(Icon::Relic).into());
    } else {
        nodes.extend(cards::draw_relic(table, seat));
    }
    nodes.extend(table.abstain_for(seat).map(|offer| Button::offered(&offer).into()));
    nodes.extend(cards::faction_choice(table, seat));
    nodes
}
