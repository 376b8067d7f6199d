//! The open phase as one seat sees it.

use super::{Own, Tab, agenda, points, table};
use crate::imperium::Phase;
use crate::imperium::table::Action;
use crate::offers::imperium::{List, Offers};
use crate::phones::page::{self, Button, Node, Shape, Style, group, text};
use crate::scene::{Icon, Ink};
use crate::text::{imperium as words, t};

pub(super) fn tab(own: Own) -> Vec<Node> {
    let table = own.table;
    let mut nodes = Vec::new();
    let banner = match table.turn {
        Some(seat) if seat == own.seat => Some((t!("ti-your-turn"), Ink::Gold)),
        Some(other) => Some((t!("ti-turn-of", name = words::name(table, other)), Ink::Text)),
        None => words::verdict(table).map(|verdict| (verdict, Ink::Gold)),
    };
    nodes.extend(banner.map(|(words, ink)| {
        group(Shape::Panel, [text(words, Style::Title).inked(ink)]).inked(ink)
    }));
    match table.phase {
        Phase::Preparing => nodes.extend(
            words::checklist(table.prophecy).into_iter().map(|step| text(step, Style::Body)),
        ),
        Phase::Strategy | Phase::Action => {
            nodes.extend(own.offers.for_turn().into_iter().flat_map(|offers| choices(own, offers)));
            nodes.extend(secondary(own, own.offers));
        }
        Phase::Scoring => {
            nodes.push(text(t!("ti-scoring-help"), Style::Body));
            nodes.extend(points::objectives(own, own.for_itself(), own.seat));
        }
        Phase::Upkeep => {
            nodes.extend(table::revealed(own).pop());
            nodes.extend(t!("ti-upkeep").lines().map(|step| text(step, Style::Body)));
        }
        Phase::Agenda => nodes.extend(agenda::show(own)),
        Phase::Finished => {}
    }
    nodes.push(table::standings(own));
    nodes
}

/// What the player whose turn it is can pick or do.
pub(super) fn choices(own: Own, offers: Offers) -> Vec<Node> {
    let picks = offers.picks().into_iter().map(|(_, offer)| offer);
    let mut actions = offers.actions();
    actions.sort_by_key(|(action, _)| (*action == Action::Pass, *action == Action::Component));
    let actions = actions.into_iter().map(|(_, offer)| offer);
    let choices: Vec<_> = picks.chain(actions).collect();
    let mut nodes = vec![page::buttons(Shape::Pairs, &choices)];
    if let Some(seat) = offers.turn().filter(|_| own.table.phase == Phase::Action) {
        let secret = own.list(offers, List::Secret(seat)).label(t!("ti-secret")).icon(Icon::Lock);
        nodes.push(group(
            Shape::Pairs,
            [secret].into_iter().chain(offers.custodians().as_ref().map(Button::offered)),
        ));
        nodes.push(text(t!("ti-tactical-steps"), Style::Small));
    }
    nodes
}

/// What follows from the strategy card that was just played.
pub(super) fn secondary(own: Own, offers: Offers) -> Option<Node> {
    let played = own.table.secondary.as_ref()?;
    let mut buttons = Vec::from_iter(
        offers.new_speaker().map(|list| own.list(offers, list).icon(Icon::Star).selected(true)),
    );
    buttons.extend(offers.imperial_point().as_ref().map(Button::offered));
    buttons.extend(offers.follows().iter().map(|offer| Button::offered(offer).ink(Ink::Green)));
    let title = t!(
        "ti-follows",
        name = words::name(own.table, played.seat),
        card = words::card(played.card)
    );
    page::section(
        title,
        vec![group(if buttons.len() > 1 { Shape::Pairs } else { Shape::Even }, buttons)],
    )
}

/// The likeliest thing to do on one's own turn, or else the Speaker's next step.
pub(super) fn thumb(own: Own) -> Vec<Button> {
    let acting = own.offers.for_turn();
    let step = acting.unwrap_or(own.offers).step().filter(|_| own.table.phase != Phase::Strategy);
    match (agenda::open_ballot(own), step) {
        (Some(ballot), Some(abstain)) if own.look.tab == Tab::Turn => {
            vec![Button::offered(&abstain), page::send(&ballot)]
        }
        (Some(_), _) => vec![Button::new(t!("pad-ballot-cast"), own.show_tab(Tab::Turn)).primary()],
        (None, step) => {
            Vec::from_iter(step.map(|step| Button::offered(&step).detail(step.blocked).primary()))
        }
    }
}
