//! A player's objectives and other points. Whatever is scored keeps its place, with a tick.

use super::offers::{List, Offer, Offers};
use super::{Dialog, Node};
use crate::journal::{Actor, Seat};
use crate::scene::Ink;
use crate::screens::tree::{Shape, Style, group, section, text};
use crate::text::{imperium as words, number, t};

/// The public objectives, and then the secret ones that this viewer may know of.
pub(super) fn objectives(offers: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes = Vec::from_iter(offers.public_objectives(seat).into_iter().map(Node::from));
    let surplus = offers.surplus_secret(seat);
    let mut secrets =
        Vec::from_iter(surplus.map(|words| text(words, Style::Strong).inked(Ink::Gold)));
    for (score, give_back) in offers.secret_objectives(seat) {
        let give_back = give_back.map(Offer::without_words);
        secrets.push(group(Shape::Row, [group(Shape::Column, [score])]).with(give_back));
    }
    let mut lists = vec![offers.list_opener(List::Secret(seat)).label(t!("ti-score-secret"))];
    let mut title = t!("ti-secret");
    if offers.viewer == Actor::Seat(seat) {
        lists.insert(0, offers.list_opener(List::DrawnSecret(seat)));
        title = t!("ti-secrets-held");
    }
    secrets.push(group(Shape::Even, lists));
    nodes.extend(section(title, secrets).map(|panel| panel.inked(Ink::Red)));
    nodes
}

/// The points that are no objective.
fn gains(offers: Offers, seat: Seat) -> Vec<Offer> {
    let other = offers.other_points(seat);
    let mut gains = offers.gains(seat);
    gains.push(offers.opener(words::SUPPORT, Dialog::List(List::Support(seat))));
    gains.push(offers.opener(other.title, Dialog::Form(other.id)));
    gains
}

/// Where a player's points came from, with the ways to lose each or hand it on.
fn sources(offers: Offers, seat: Seat) -> Vec<Node> {
    let mut rows = Vec::new();
    for (source, points) in offers.table().sources(seat) {
        let name = words::source(offers.table(), source);
        let count = text(number(Some(points)), Style::Count).inked(Ink::Gold);
        let mut row = vec![count, text(&name, Style::Body)];
        if points > 0 {
            let hand_on =
                offers.opener(t!("ti-move"), Dialog::List(List::MovePoint(seat, source.clone())));
            row.extend([hand_on.about(&name), offers.lose(seat, source)].map(Node::from));
        }
        rows.push(group(Shape::Row, row));
    }
    rows
}

/// For a page of their own.
pub(super) fn all(offers: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes = objectives(offers, seat);
    nodes.extend(section(t!("ti-gain"), vec![group(Shape::List, gains(offers, seat))]));
    nodes.extend(section(t!("ti-by-source"), sources(offers, seat)));
    nodes
}

/// For the shared screen, which has no secrets and shows the objectives' needs elsewhere.
pub(super) fn on_the_table(offers: Offers, seat: Seat) -> Vec<Node> {
    let mut sources = sources(offers, seat);
    if sources.is_empty() {
        sources.push(text(t!("ti-no-points"), Style::Small));
    }
    let secret = offers.opener(words::source_kind(1), Dialog::List(List::Secret(seat)));
    let secret = secret.under(&t!("ti-gain"));
    let public = offers.public_objectives(seat).into_iter().map(|offer| offer.detail(None));
    let gains = group(Shape::List, [secret].into_iter().chain(gains(offers, seat)).chain(public));
    let gains = group(Shape::Column, [text(t!("ti-gain"), Style::Small), gains]);
    vec![group(Shape::Beside, [group(Shape::Column, sources), gains])]
}
