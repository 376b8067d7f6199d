//! The second tab: a seat's goals, relics and faction.

use super::{Own, dialogs, goals};
use crate::inscription::game_box::Key;
use crate::inscription::{Dealer, Question, View};
use crate::journal::Seat;
use crate::offers::inscription::Offers;
use crate::phones::page::{self, Button, Node, Picture, Shape, Style, group, section, text};
use crate::scene::{Icon, Ink};
use crate::text::inscription::effects::card_text;
use crate::text::{Words, number, t};

pub(super) fn tab(own: Own) -> Vec<Node> {
    let mut nodes = goals::rows(own);
    nodes.extend(relics(own.offers, &own.view, own.seat));
    nodes.extend(faction(own));
    nodes
}

pub(super) fn draw_relic(offers: Offers, seat: Seat) -> Option<Node> {
    Some(Button::offered(&offers.draw_relic(seat)?).label(t!("phone-draw-relic")).into())
}

/// The hand of a seat, which `view` must show.
pub(super) fn relics(offers: Offers, view: &View, seat: Seat) -> Vec<Node> {
    let mut nodes = Vec::from_iter(draw_relic(offers, seat));
    for relic in view.relics(seat) {
        let Some(name) = relic.name else { continue };
        let key = Key::RelicVp(name.clone());
        let vp = view.game_box().number(&key);
        let play = Button::offered(&offers.play_relic(seat, name));
        let heading = [
            Picture::icon(Icon::Relic).named(t!("relics")),
            text(name.words(), Style::Strong),
            play.into(),
        ];
        let mut lines = vec![group(Shape::Row, heading)];
        lines.extend(
            view.game_box()
                .relic(name)
                .map(|card| text(card_text(&card.abilities, &card.note), Style::Body)),
        );
        lines.push(text(t!("relic-write", vp = number(vp)), Style::Small));
        if vp.is_none() {
            lines.push(dialogs::question(offers, &Question::Value(key)));
        }
        nodes.push(group(Shape::Panel, lines).inked(if relic.played {
            Ink::Text
        } else {
            Ink::Teal
        }));
    }
    nodes
}

/// The factions to choose from, or else the one that the seat plays.
pub(super) fn faction(own: Own) -> Option<Node> {
    let can_choose = own.offers.factions(own.seat).iter().any(|offer| offer.is_open());
    if can_choose {
        return faction_choice(own.offers, own.seat);
    }
    let card = own.view.game_box().faction(own.view.faction(own.seat)?)?;
    let heading = [
        Picture::icon(Icon::Faction).named(t!("factions")),
        text(card.name.words(), Style::Strong),
    ];
    let lines =
        [group(Shape::Row, heading), text(card_text(&card.abilities, &card.note), Style::Small)];
    Some(group(Shape::Panel, lines).inked(Ink::Violet))
}

pub(super) fn faction_choice(offers: Offers, seat: Seat) -> Option<Node> {
    let shape =
        if offers.view().options().cards == Dealer::App { Shape::Column } else { Shape::Pairs };
    section(t!("faction-choose"), vec![page::buttons(shape, &offers.factions(seat))])
}
