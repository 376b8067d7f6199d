//! A seat's objectives, secret ones too, and what it keeps track of.

use super::Own;
use super::taps::Tap;
use crate::imperium::catalog::Trait;
use crate::imperium::table::holdings::{Change, Counter, Leader};
use crate::imperium::table::points::{MAX_SECRETS, Source};
use crate::phones::page;
use crate::phones::page::{Button, Node, Picture, Shape, Style, group, list, tap, text};
use crate::scene::{Icon, Ink};
use crate::text::{Words, imperium as words, number, t};

/// What the seat could still score: the public objectives, and the secrets that it holds.
pub(super) fn objectives(Own { view, seat }: Own) -> Vec<Node> {
    let public = (0..view.objectives.len() as u8)
        .map(Source::Public)
        .filter(|source| !view.has(seat, source));
    let row = |source: Source| {
        let (name, secret) = (
            words::source(&view, &source),
            if let Source::Secret(name) = &source { Some(name.clone()) } else { None },
        );
        let obstacle = view
            .may_score(seat, &source)
            .err()
            .map(|refusal| words::refusal(&refusal, Some(&view)));
        let timing = view
            .open_secrets()
            .into_iter()
            .find(|card| Some(&card.name) == secret.as_ref())
            .map(|card| card.phase.words());
        let words = group(
            Shape::Column,
            [
                text(&name, Style::Strong),
                text(timing.unwrap_or_else(|| t!("vp", vp = view.worth(&source))), Style::Small),
            ],
        );
        let score = Button::new(t!("ti-score"), tap(Tap::Score(source)))
            .name(format!("{}: {name}", t!("ti-score")))
            .unless(obstacle);
        let ink = if secret.is_some() { Ink::Red } else { Ink::Orange };
        let give_back = secret.map(|secret| {
            Button::symbol(
                Picture::icon(Icon::Cross),
                format!("{}: {name}", t!("ti-remove")),
                tap(Tap::Track(Change::ReturnSecret(secret))),
            )
        });
        group(
            Shape::Panel,
            [group(Shape::Row, [words, score.into()].into_iter().chain(give_back.map(Node::from)))],
        )
        .inked(ink)
    };
    view.secrets.iter().cloned().map(Source::Secret).chain(public).map(row).collect()
}

pub(super) fn points(own: Own) -> Vec<Node> {
    let Own { view, seat } = own;
    let mut nodes = objectives(own);
    if view.secrets.len() + view.scored_secrets(seat).len() < MAX_SECRETS {
        let names = view
            .open_secrets()
            .into_iter()
            .map(|card| card.name.clone())
            .filter(|name| !view.secrets.contains(name));
        nodes.push(group(
            Shape::Form,
            [
                list("choice", t!("ti-secrets-held"), names),
                Button::new(t!("ti-hold-secret"), tap(Tap::HoldSecret)).into(),
            ],
        ));
    }
    let line = |(source, points): (&Source, i32)| {
        group(
            Shape::Row,
            [
                text(words::source(&view, source), Style::Body),
                text(number(Some(points)), Style::Strong).inked(Ink::Gold),
            ],
        )
    };
    nodes.extend(view.sources(seat).into_iter().map(line));
    nodes
}

pub(super) fn holdings(Own { view, seat }: Own) -> Vec<Node> {
    let (held, planets) = (&view.holdings[seat.index()], view.planets_of(seat));
    let mut nodes = vec![text(
        if planets.is_empty() { t!("ti-planets-help") } else { words::planet_totals(&view, seat) },
        Style::Small,
    )];
    nodes.extend(
        words::explorations(&view, seat)
            .into_iter()
            .map(|prompt| text(prompt, Style::Small).inked(Ink::Gold)),
    );
    let cards = planets.iter().map(|(card, listed)| {
        Button::new(
            words::planet(card, listed),
            tap(Tap::Track(Change::Exhaust(card.name.clone(), !listed.exhausted))),
        )
        .selected(!listed.exhausted)
        .ink(Ink::Green)
    });
    nodes.push(group(Shape::Wrap, cards));
    let others = view
        .planets_on_offer()
        .into_iter()
        .filter(|card| planets.iter().all(|(own, _)| own.name != card.name))
        .map(|card| card.name.clone());
    nodes.push(group(
        Shape::Form,
        [
            list("choice", t!("ti-planets"), others),
            Button::new(t!("ti-add-planet"), tap(Tap::AddPlanet)).into(),
        ],
    ));

    let fragments = Trait::ALL.map(Counter::Fragments).into_iter().filter(|_| view.prophecy);
    let counters = Counter::BASE_GAME.into_iter().chain(fragments).map(|counter| {
        let step = |icon: Icon, name: String, by: i8| {
            Button::symbol(Picture::icon(icon), name, tap(Tap::Count(counter, by))).into()
        };
        let (name, count) = (counter.words(), text(held.count(counter).to_string(), Style::Strong));
        let [less, more] = [
            step(Icon::Minus, t!("field-less", field = name.as_str()), -1),
            step(Icon::Plus, t!("field-more", field = name.as_str()), 1),
        ];
        group(Shape::Row, [text(name, Style::Body), less, count, more])
    });
    nodes.push(group(Shape::Panel, counters));
    for leader in Leader::ALL.into_iter().filter(|_| view.prophecy) {
        let standings = leader.standings().map(|standing| {
            let button =
                Button::new(standing.words(), tap(Tap::Track(Change::Leader(leader, standing))));
            button
                .name(format!("{}: {}", leader.words(), standing.words()))
                .selected(held.standing(leader) == standing)
        });
        nodes.extend([text(leader.words(), Style::Small), group(Shape::Even, standings)]);
    }
    nodes.extend(held.relics.iter().map(|relic| {
        group(
            Shape::Row,
            [Picture::icon(Icon::Relic).named(t!("relics")), text(relic, Style::Body)],
        )
    }));
    nodes.extend([text(t!("setting-language"), Style::Small), page::languages()]);
    nodes
}
