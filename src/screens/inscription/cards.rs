//! Relics and the other cards that a player holds.

use super::dialogs::Dialog;
use super::offers::{HeldCard, Offers};
use super::photos::cards as card_photos;
use super::{Node, Offer, Own, Press, Touch, Viewpoint, factions, goals, questions};
use crate::inscription::game_box::{CardKind, Key};
use crate::inscription::{Dealer, Name, Question, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Picture, Shape, SmallCard, Style, Subject, group, text};
use crate::text::inscription::effects::card_text;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, list, t};

/// A phone's second tab: the seat's goals, relics and faction.
pub fn tab(own: Own) -> Vec<Node> {
    let mut nodes = goals::rows(own);
    let mut hand = Vec::from_iter(draw_relic(own.offers, own.seat));
    hand.extend(relics(*own, own.offers, &own.view, own.seat));
    let place = if own.view.sheets().is_some() { 0 } else { nodes.len() };
    nodes.splice(place..place, hand);
    nodes.extend(relic_namer(*own, own.seat).map(Node::from));
    nodes.push(factions::own(own));
    nodes
}

/// The way to name a relic from the table's own deck, while that player can.
pub fn relic_namer(viewpoint: Viewpoint, seat: Seat) -> Option<Offer> {
    let can_name = !viewpoint.offers.pad_of(seat).relic_names(seat).is_empty();
    can_name
        .then(|| viewpoint.opener(t!("relic-name-one"), Dialog::RelicNames(seat)).icon(Icon::Relic))
}

pub fn draw_relic(offers: Offers, seat: Seat) -> Option<Node> {
    Some(offers.draw_relic(seat)?.label(t!("phone-draw-relic")).into())
}

/// The relics of a seat, which `view` must show.
fn relics(viewpoint: Viewpoint, offers: Offers, view: &View, seat: Seat) -> Vec<Node> {
    let mut nodes = Vec::new();
    for relic in view.relics(seat) {
        let Some(name) = relic.name else { continue };
        let key = Key::RelicVp(name.clone());
        let vp = view.game_box().number(&key);
        let icon = Picture::icon(Icon::Relic).named(t!("relics"));
        let heading = group(Shape::Row, [icon, text(name.words(), Style::Strong)]);
        let pencil = viewpoint.pencil(CardKind::Relic, name);
        let id = CardKind::Relic.card(name);
        let heading = heading.with(card_photos::camera(viewpoint, &id)).with(pencil);
        let play = offers.play_relic(seat, name);
        let play = if relic.played { play.label(t!("relic-is-played")) } else { play };
        let mut lines = vec![heading.with([play])];
        lines.extend(card_photos::photo(viewpoint, &id, Subject::Card));
        if let Some(card) = view.game_box().relic(name) {
            lines.push(text(card_text(&card.abilities, &card.note, view.colours()), Style::Body));
        }
        lines.push(text(table::relic_worth(view, seat, vp), Style::Small));
        if vp.is_none() {
            lines.push(questions::ask(offers, &Question::Value(key)));
        }
        let panel = group(Shape::Panel, lines);
        nodes.push(if relic.played { panel } else { panel.inked(Ink::Teal) });
    }
    nodes
}

/// The dialog in which a player looks at their relics, on a screen that others use too.
pub fn lent_hand(viewpoint: Viewpoint, seat: Seat) -> Option<(String, Vec<Node>)> {
    if seat.index() >= viewpoint.view.seat_count() {
        return None;
    }
    let mut nodes = Vec::new();
    let (offers, view) = if viewpoint.offers.is_window {
        (viewpoint.offers.acting_for(seat), viewpoint.offers.game().view(Actor::Seat(seat)))
    } else {
        // A phone has no dialog for the deck, so the relics are drawn here.
        let table = viewpoint.offers.for_table()?;
        nodes.push(text(t!("relics-help"), Style::Small));
        nodes.extend(draw_relic(table, seat));
        (table, table.lent_view(seat)?)
    };
    if view.relics(seat).is_empty() {
        nodes.push(text(t!("relics-none"), Style::Body));
    }
    nodes.extend(relics(viewpoint, offers, &view, seat));
    nodes.push(viewpoint.exit(t!("relics-hide"), &nodes));
    Some((t!("relics-of", name = player_name(&view, seat)), nodes))
}

/// The way to the relic deck from the shared screen, if the app deals it.
pub fn deck_opener(viewpoint: Viewpoint) -> Option<Offer> {
    let view = viewpoint.view;
    if view.options().cards != Dealer::App || view.ledger().is_some() {
        return None;
    }
    let label = t!("relics-left", count = view.relics_left());
    Some(viewpoint.opener(label, Dialog::RelicDeck).icon(Icon::Relic))
}

/// A row for each player: the relics that they have played, a look at their hand, and a draw.
pub fn deck(viewpoint: Viewpoint) -> Vec<Node> {
    let view = viewpoint.view;
    let help =
        if view.relics_left() == 0 { t!("refusal-relic-deck-empty") } else { t!("relics-help") };
    let row = |seat: Seat| {
        let relics = view.relics(seat);
        let played = relics.iter().filter(|relic| relic.played).filter_map(|relic| relic.name);
        let played = text(list(played.map(Words::words)), Style::Small);
        let mut parts = vec![viewpoint.player(seat), played];
        if !relics.is_empty() {
            let count = relics.iter().filter(|relic| !relic.played).count();
            let look = viewpoint.opener(t!("relics-look", count = count), Dialog::Relics(seat));
            parts.push(look.named(t!("relics-of", name = player_name(&view, seat))).into());
        }
        if let Some(draw) = viewpoint.offers.draw_relic(seat) {
            let press = Press::touch(Touch::Relic { drawn_for: seat });
            parts.push(Offer { press, ..draw }.into());
        }
        group(Shape::Row, parts)
    };
    vec![text(help, Style::Small), group(Shape::Column, view.seats().map(row))]
}

/// Where the window shows a seat's relics. Beside sheets it closes once one is played, since that
/// may need a mark.
pub fn hand_dialog(viewpoint: Viewpoint, seat: Seat) -> Dialog {
    if viewpoint.view.sheets().is_some() { Dialog::RelicToPlay } else { Dialog::Relics(seat) }
}

/// The way to the relics that a seat has not played yet, if it has any. In the window, naming
/// one that was just claimed comes first.
pub fn hand_opener(viewpoint: Viewpoint, seat: Seat) -> Option<Offer> {
    if let Some(namer) = relic_namer(viewpoint, seat).filter(|_| viewpoint.offers.is_window) {
        return Some(namer.label(t!("relic-name-short")));
    }
    let count = viewpoint.offers.pad_of(seat).relics_in_hand();
    let press = if viewpoint.offers.is_window {
        viewpoint.open(hand_dialog(viewpoint, seat))
    } else {
        viewpoint.show_tab(super::Tab::Cards)
    };
    let label = t!("sheet-relics-in-hand", count = count);
    let offer = Offer::new(label, press).icon(Icon::Relic);
    match viewpoint.offers.seat() {
        _ if count == 0 => None,
        Some(_) => Some(offer),
        None => Some(offer.named(t!("relics-of", name = viewpoint.name(seat)))),
    }
}

/// A seat's cards beside its pad or its sheet, with the technologies of that sheet.
pub fn hand(own: Own, sheet: Option<Sheet>) -> Vec<Node> {
    let mut cards = own.offers.cards(sheet);
    let mut nodes = Vec::new();
    if !own.offers.is_window {
        // A phone has their buttons under the thumb.
        cards.retain(|card| !card.text.is_empty() || own.pencil(card.kind, &card.name).is_some());
        for card in &mut cards {
            card.offer = None;
        }
    } else if (own.view.seat_count() > 1 || relic_namer(*own, own.seat).is_some())
        && let Some(look) = hand_opener(own.viewpoint, own.seat)
    {
        // The other players can see this screen too.
        let relics = own.view.relics(own.seat);
        let is_secret =
            |name: &Name| relics.iter().any(|relic| !relic.played && relic.name == Some(name));
        cards.retain(|card| !is_secret(&card.name));
        nodes.push(look.into());
    }
    nodes.extend(cards.into_iter().map(|card| held(own, card)));
    nodes
}

fn held(own: Own, card: HeldCard) -> Node {
    let ink = match card.kind {
        CardKind::Relic => Ink::Teal,
        CardKind::Faction => Ink::Violet,
        _ => Ink::Green,
    };
    let is_relic = card.kind == CardKind::Relic;
    let open = card.offer.as_ref().filter(|offer| offer.is_open());
    let verb = open.map(|offer| if is_relic { offer.label.clone() } else { t!("sheet-take") });
    let plain = SmallCard::new(card.name.words(), card.text, ink);
    let shown =
        SmallCard { symbols: vec![Picture::icon(card.icon)], offer: card.offer, verb, ..plain };
    match own.pencil(card.kind, &card.name) {
        Some(pencil) => group(Shape::Row, [shown])
            .with(card_photos::enlarger_or_camera(own.viewpoint, &card.kind.card(&card.name)))
            .with([pencil]),
        None => shown.into(),
    }
}
