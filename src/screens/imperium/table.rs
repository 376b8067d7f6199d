//! The players at the table, and what the Speaker can do for each of them and for the game.

use super::dialogs::{Shown, titled};
use super::offers::{Offer, Offers};
use super::page::Tab;
use super::{Change, Dialog, Node, holdings, points};
use crate::imperium::{Fact, Imperium, Phase};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::Presence;
use crate::screens::tree::{Chip, DialogSize, Picture, SeatRow, Shape, group};
use crate::text::{imperium as words, number, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub use super::objectives::cards as objectives;

/// One part of what a player keeps track of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Points,
    Planets,
    Technologies,
    Cards,
    Counters,
    Faction,
    Leaders,
}

impl Part {
    pub(super) fn title(self) -> String {
        match self {
            Part::Points => t!("ti-points"),
            Part::Planets => t!("ti-planets"),
            Part::Technologies => t!("ti-technologies"),
            Part::Cards => t!("ti-cards"),
            Part::Counters => t!("ti-counters"),
            Part::Faction => t!("ti-faction"),
            Part::Leaders => t!("ti-leaders"),
        }
    }

    /// The parts that this game has.
    pub(super) fn all(offers: Offers) -> impl Iterator<Item = Part> {
        use Part::*;
        let leaders = offers.table().prophecy.then_some(Leaders);
        [Points, Planets, Counters, Cards, Technologies, Faction].into_iter().chain(leaders)
    }

    pub(super) fn show(self, offers: Offers, seat: Seat) -> Vec<Node> {
        match self {
            Part::Points => points::on_the_table(offers, seat),
            Part::Planets => holdings::planets(offers, seat),
            Part::Technologies => holdings::technologies(offers, seat),
            Part::Cards => super::cards::own(offers, seat),
            Part::Counters => holdings::counters(offers, seat),
            Part::Faction => holdings::seating(offers, seat),
            Part::Leaders => holdings::leaders(offers, seat),
        }
    }
}

/// A player's cards and points. For the Speaker it opens what can be done for them.
pub(super) fn standing(offers: Offers, seat: Seat) -> SeatRow<Imperium> {
    let table = offers.table();
    let (player, total) = (&table.players[seat.index()], table.total(seat));
    let mut cards = BTreeSet::from_iter(table.cards_of(seat).iter().copied());
    if table.zero == Some(seat) {
        cards.insert(0);
    }
    let chip = |number: u8| Chip {
        name: if number == 0 { t!("ti-zero") } else { words::card(number) },
        ink: crate::scene::imperium::card_ink(number),
        is_used: table.used.contains(&number),
    };
    let away = (offers.attendance.phone(seat) == Presence::Away).then(|| t!("phones-away"));
    let notes = [words::status(table, seat), away, player.faction.clone()];
    let notes = Vec::from_iter(notes.into_iter().flatten());
    let name = offers.name(seat);
    let offer = if offers.is_window {
        let opener = offers.opener(&name, Dialog::Player(seat, Part::Points));
        opener.named(format!("{name}: {}", t!("vp", vp = number(Some(total)))))
    } else {
        Offer::new(&name, Change::Tab(Tab::Player(seat)).into())
    };
    SeatRow {
        seat,
        colour: player.colour,
        badge: Picture::badge(seat, player.colour),
        name,
        note: notes.join(" · "),
        speaker: (table.speaker == seat).then(|| t!("speaker")),
        chips: cards.into_iter().filter(|_| table.phase != Phase::Finished).map(chip).collect(),
        stock: words::stock(table, seat),
        score: Some(t!("vp", vp = number(Some(total)))),
        progress: (total as f32 / f32::from(table.target)).clamp(0.0, 1.0),
        has_turn: table.turn == Some(seat),
        is_idle: (table.passed.contains(&seat) && table.phase == Phase::Action)
            || table.eliminated.contains(&seat),
        offer: offers.runs_the_table.then_some(offer),
    }
}

pub fn standings(offers: Offers) -> Vec<Node> {
    offers.table().listing().into_iter().map(|seat| standing(offers, seat).into()).collect()
}

/// The way to the laws, and the way back from overriding the rules.
pub fn under_the_standings(offers: Offers) -> Vec<Node> {
    let laws = offers.opener(super::agenda::laws_title(offers), Dialog::Laws).icon(Icon::Columns);
    let mut nodes = vec![laws.into()];
    if offers.overriding {
        let switch = Offer::new(t!("ti-overriding"), Change::Override(false).into());
        nodes.push(switch.chosen(true).ink(Ink::Red).into());
    }
    nodes
}

/// The Speaker's token, the turn, the token with the 0, and handing a card over.
pub(super) fn roles(offers: Offers, seat: Seat) -> Node {
    let cards = offers.give_card(seat).map(|cards| offers.list_opener(cards));
    group(Shape::List, offers.roles(seat).into_iter().chain(cards))
}

pub(super) fn player_dialog(offers: Offers, seat: Seat, open: Part) -> Shown {
    let name = offers.name(seat);
    let tab = |part: Part| {
        offers.opener(part.title(), Dialog::Player(seat, part)).under(&name).chosen(part == open)
    };
    let tabs = group(Shape::Choices, Part::all(offers).map(tab));
    let nodes = vec![tabs, group(Shape::TabPage, open.show(offers, seat)), roles(offers, seat)];
    let title = format!("{name} · {}", t!("vp", vp = number(Some(offers.table().total(seat)))));
    titled(title, nodes).sized(DialogSize::Large)
}

/// What the Speaker seldom needs: an extra objective, ending the game, and overriding the rules.
pub fn rare_steps(offers: Offers) -> Vec<Offer> {
    let switch = Offer::new(t!("ti-override"), Change::Override(!offers.overriding).into());
    let mut steps = offers.rare_steps();
    steps.push(switch.icon(Icon::Pencil).chosen(offers.overriding).ink(Ink::Red));
    steps
}

/// The newest line first. Each comes with whether it opens a phase.
pub fn log(offers: Offers) -> impl Iterator<Item = (String, bool)> {
    let facts = offers.journal.standing().rev().flat_map(|action| action.facts.iter().rev());
    facts.filter_map(move |fact| {
        Some((words::line(offers.table(), fact)?, matches!(fact, Fact::Began(_))))
    })
}
