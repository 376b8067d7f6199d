//! A player's objectives and other points. Whatever is scored keeps its place, with a tick.

use super::{Dialog, Own};
use super::{Node, Offer};
use crate::journal::{Actor, Seat};
use crate::scene::Ink;
use crate::screens::imperium::offers::{FormId, List, Offers};
use crate::screens::tree::{Shape, Style, group, section, text};
use crate::text::{imperium as words, number, t};

pub(super) fn objectives(own: Own, offers: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes: Vec<Node> = offers
        .public_objectives(seat)
        .iter()
        .map(|offer| offer.clone().ink(Ink::Green).into())
        .collect();
    let mut secrets = Vec::from_iter(
        offers.surplus_secret(seat).map(|words| text(words, Style::Strong).inked(Ink::Gold)),
    );
    for (score, give_back) in offers.secret_objectives(seat) {
        let score = group(Shape::Column, [score.clone().ink(Ink::Green)]);
        let give_back = give_back.map(|offer| offer.clone().without_words().into());
        secrets.push(group(Shape::Row, [score].into_iter().chain(give_back)));
    }
    let mut lists = vec![own.list(offers, List::Secret(seat)).label(t!("ti-score-secret"))];
    let mut title = t!("ti-secret");
    if offers.viewer == Actor::Seat(seat) {
        lists.insert(0, own.list(offers, List::DrawnSecret(seat)));
        title = t!("ti-secrets-held");
    }
    secrets.push(group(Shape::Even, lists));
    nodes.extend(section(title, secrets).map(|panel| panel.inked(Ink::Red)));
    nodes
}

pub(super) fn show(own: Own, offers: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes = objectives(own, offers, seat);
    let mut gains: Vec<Offer> = offers.gains(seat).iter().cloned().collect();
    gains.push(own.list(offers, List::Support(seat)));
    gains.push(Offer::new(
        offers.other_points(seat).title,
        own.open(offers, Dialog::Form(FormId::OtherPoints(seat))),
    ));
    nodes.extend(section(t!("ti-gain"), vec![group(Shape::List, gains)]));
    let mut sources = Vec::new();
    for (source, points) in own.table.sources(seat) {
        let name = words::source(own.table, source);
        let mut row = vec![text(format!("{}  {name}", number(Some(points))), Style::Body)];
        if points > 0 {
            let hand_on =
                own.list(offers, List::MovePoint(seat, source.clone())).label(t!("ti-move"));
            row.push(hand_on.named(format!("{}: {name}", t!("ti-move"))).into());
            row.push((offers.lose(seat, source)).into());
        }
        sources.push(group(Shape::Row, row));
    }
    nodes.extend(section(t!("ti-by-source"), sources));
    nodes
}
