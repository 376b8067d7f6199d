//! The second tab: a seat's goals, relics and faction.

use super::Node;
use super::dialogs::Dialog;
use super::{Own, goals, questions};
use crate::inscription::game_box::{CardKind, Key};
use crate::inscription::{Dealer, Question, View};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::Offers;
use crate::screens::tree::{Picture, Shape, Style, group, section, text};
use crate::text::inscription::effects::card_text;
use crate::text::inscription::table;
use crate::text::{Words, t};

pub fn tab(own: Own) -> Vec<Node> {
    let (mut nodes, hand) = (goals::rows(own), relics(own, own.offers, &own.view, own.seat));
    let place = if own.view.sheets().is_some() { 0 } else { nodes.len() };
    nodes.splice(place..place, hand);
    if !own.offers.relic_names(own.seat).is_empty() {
        nodes.push(own.opener(t!("relic-name-one"), Dialog::RelicNames).icon(Icon::Relic).into());
    }
    nodes.extend(faction(own));
    nodes
}

pub fn draw_relic(offers: Offers, seat: Seat) -> Option<Node> {
    Some((offers.draw_relic(seat)?).label(t!("phone-draw-relic")).into())
}

/// The hand of a seat, which `view` must show.
pub fn relics(own: Own, offers: Offers, view: &View, seat: Seat) -> Vec<Node> {
    let mut nodes = Vec::from_iter(draw_relic(offers, seat));
    for relic in view.relics(seat) {
        let Some(name) = relic.name else { continue };
        let key = Key::RelicVp(name.clone());
        let vp = view.game_box().number(&key);
        let play = offers.play_relic(seat, name);
        let heading =
            [Picture::icon(Icon::Relic).named(t!("relics")), text(name.words(), Style::Strong)];
        let heading =
            heading.into_iter().chain(own.pencil(CardKind::Relic, name)).chain([play.into()]);
        let mut lines = vec![group(Shape::Row, heading)];
        lines.extend(
            view.game_box()
                .relic(name)
                .map(|card| text(card_text(&card.abilities, &card.note), Style::Body)),
        );
        lines.push(text(table::relic_worth(view, seat, vp), Style::Small));
        if vp.is_none() {
            lines.push(questions::ask(offers, &Question::Value(key)));
        }
        nodes.push(group(Shape::Panel, lines).inked(if relic.played {
            Ink::Text
        } else {
            Ink::Teal
        }));
    }
    nodes
}

/// The factions to choose from while that is open, and the one that the seat plays.
pub fn faction(own: Own) -> Option<Node> {
    let can_choose = own.offers.factions(own.seat).iter().any(|offer| offer.is_open());
    let choice = faction_choice(own.offers, own.seat).filter(|_| can_choose);
    Some(group(Shape::Column, choice.into_iter().chain(own_faction(own))))
}

fn own_faction(own: Own) -> Option<Node> {
    let card = own.view.game_box().faction(own.view.faction(own.seat)?)?;
    let heading = [
        Picture::icon(Icon::Faction).named(t!("factions")),
        text(card.name.words(), Style::Strong),
    ];
    let heading = heading.into_iter().chain(own.pencil(CardKind::Faction, &card.name));
    let lines =
        [group(Shape::Row, heading), text(card_text(&card.abilities, &card.note), Style::Small)];
    Some(group(Shape::Panel, lines).inked(Ink::Violet))
}

pub fn faction_choice(offers: Offers, seat: Seat) -> Option<Node> {
    let options = offers.view().options();
    let shape = if options.cards == Dealer::App && !options.score_only {
        Shape::Column
    } else {
        Shape::List
    };
    section(t!("faction-choose"), vec![group(shape, &offers.factions(seat))])
}
