//! Choosing factions: from three that the app deals, or by naming the card that a player holds.

use super::dialogs::Dialog;
use super::offers::Offers;
use super::photos::cards as card_photos;
use super::{Node, Offer, Own, Viewpoint};
use crate::inscription::game_box::CardKind;
use crate::inscription::{Dealer, View};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Picture, Shape, SmallCard, Style, Subject, group, section, text};
use crate::text::inscription::effects::card_text;
use crate::text::{Words, t};

/// The factions that a seat can choose from. Those that the app has dealt are cards to read.
pub fn choice(offers: Offers, seat: Seat) -> Node {
    let options = offers.view().options();
    if options.cards != Dealer::App || options.score_only {
        return group(Shape::List, offers.factions(seat));
    }
    let card = |offer: Offer| {
        let words = offer.detail.clone().unwrap_or_default();
        let card = SmallCard::new(offer.label.clone(), words, Ink::Violet);
        SmallCard { offer: Some(offer), ..card }
    };
    group(Shape::Column, offers.factions(seat).into_iter().map(card))
}

pub fn titled_choice(offers: Offers, seat: Seat) -> Option<Node> {
    section(t!("faction-choose"), vec![choice(offers, seat)])
}

pub fn dialog(viewpoint: Viewpoint, seat: Seat) -> Option<(String, Vec<Node>)> {
    if seat.index() >= viewpoint.view.seat_count() {
        return None;
    }
    let title = t!("faction-of", name = viewpoint.name(seat));
    Some((title, vec![choice(viewpoint.offers, seat)]))
}

/// The way to choose one, for a seat that has gone on without a faction.
pub fn late_choice(own: Own) -> Option<Node> {
    if own.view.faction(own.seat).is_some() || own.offers.factions(own.seat).is_empty() {
        return None;
    }
    Some(own.opener(t!("faction-choose"), Dialog::Faction(own.seat)).icon(Icon::Faction).into())
}

/// The factions to choose from while that is open, and the one that the seat plays.
pub fn own(own: Own) -> Node {
    let mut nodes = Vec::new();
    if own.offers.factions(own.seat).iter().any(Offer::is_open) {
        nodes.extend(titled_choice(own.offers, own.seat));
    }
    if let Some(name) = own.view.faction(own.seat) {
        let icon = Picture::icon(Icon::Faction).named(t!("factions"));
        let heading = group(Shape::Row, [icon, text(name.words(), Style::Strong)]);
        let card = CardKind::Faction.card(name);
        let heading = heading
            .with(card_photos::camera(own.viewpoint, &card))
            .with(own.pencil(CardKind::Faction, name));
        let lines = [heading, abilities(&own.view, own.seat)]
            .into_iter()
            .chain(card_photos::photo(own.viewpoint, &card, Subject::Card));
        nodes.push(group(Shape::Panel, lines).inked(Ink::Violet));
    }
    group(Shape::Column, nodes)
}

fn abilities(view: &View, seat: Seat) -> Node {
    let card = view.faction(seat).and_then(|name| view.game_box().faction(name));
    let words = card.map(|card| card_text(&card.abilities, &card.note, view.colours()));
    text(words.unwrap_or_default(), Style::Small).inked(Ink::Text)
}

/// Every player's faction, for the shared screen.
pub fn of_everyone(viewpoint: Viewpoint) -> Option<Node> {
    let view = viewpoint.view;
    let is_dealt = view.options().cards == Dealer::App;
    let mut nodes = Vec::new();
    if !view.options().guided {
        let help = if is_dealt { t!("factions-dealt-help") } else { t!("factions-held-help") };
        nodes.push(text(help, Style::Small));
    }
    for seat in view.seats() {
        if is_dealt && view.options().guided {
            let name = view.faction(seat).map(Words::words).unwrap_or_default();
            nodes.push(text(format!("{} · {name}", viewpoint.name(seat)), Style::Strong));
            nodes.push(abilities(&view, seat));
        } else if is_dealt && view.difficulty().is_some() {
            // There is room to show the hands of one or two players. More players each get a
            // dialog.
            if view.seat_count() > 1 {
                nodes.push(text(viewpoint.name(seat), Style::Strong));
            }
            nodes.push(choice(viewpoint.offers, seat));
        } else {
            nodes.push(row(viewpoint, seat, is_dealt));
        }
    }
    section(t!("factions"), nodes)
}

fn row(viewpoint: Viewpoint, seat: Seat, is_dealt: bool) -> Node {
    let faction = viewpoint.view.faction(seat);
    let label = match faction {
        Some(_) => t!("faction-change"),
        None if is_dealt => t!("faction-choose"),
        None => t!("faction-name"),
    };
    let name = t!("faction-of", name = viewpoint.name(seat));
    let pencil = faction.and_then(|card| viewpoint.pencil(CardKind::Faction, card));
    let open = viewpoint.opener(label, Dialog::Faction(seat)).named(name).icon(Icon::Faction);
    let photo = faction
        .and_then(|name| card_photos::enlarger_or_camera(viewpoint, &CardKind::Faction.card(name)));
    group(Shape::Row, [viewpoint.player(seat)]).with(photo).with(pencil).with([open])
}
