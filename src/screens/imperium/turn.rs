//! The open phase as one seat sees it.

use super::{Node, Offer};
use super::{Own, Tab, agenda, panels, points, table};
use crate::imperium::Phase;
use crate::imperium::table::Action;
use crate::scene::Ink;
use crate::screens::imperium::offers::Offers;
use crate::screens::tree::{self, Shape, Style, group, text};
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
    nodes
        .extend(words::pending_win(table).map(|words| text(words, Style::Strong).inked(Ink::Gold)));
    let (offers, panel) = (own.offers, |panel| panels::show(own, own.offers, panel));
    let acting = offers.for_turn();
    match table.phase {
        Phase::Preparing => {
            nodes.extend(offers.faction(own.seat).map(panel));
            nodes.extend(offers.count_tokens().map(|offer| offer.clone().into()));
            nodes.extend(
                words::checklist(offers.journal.setup())
                    .into_iter()
                    .map(|step| text(step, Style::Body)),
            );
        }
        Phase::Strategy | Phase::Action => {
            nodes.extend(offers.faction(own.seat).filter(|it| !it.rows.is_empty()).map(panel));
            nodes.extend(acting.map(choices));
            let acting = acting.unwrap_or(offers);
            nodes.extend(offers.secondary().map(panel));
            nodes.extend(acting.tactical().map(|it| panels::show(own, acting, it)));
        }
        Phase::Scoring => {
            nodes.push(text(t!("ti-scoring-help"), Style::Body));
            nodes.extend(points::objectives(own, own.for_itself(), own.seat));
            nodes.extend(offers.secondary().map(panel));
        }
        Phase::Upkeep => {
            nodes.extend(table::revealed(own).pop());
            nodes.extend(offers.pools().map(panel));
            nodes.extend(t!("ti-upkeep").lines().map(|step| text(step, Style::Body)));
        }
        Phase::Agenda => nodes.extend(agenda::show(own)),
        Phase::Finished => {}
    }
    let speaker = offers
        .new_speaker()
        .filter(|_| matches!(table.phase, Phase::Scoring | Phase::Upkeep | Phase::Agenda));
    nodes.extend(speaker.map(|it| panels::opener(own, offers, it).into()));
    if !matches!(table.phase, Phase::Scoring | Phase::Finished) {
        nodes.extend(tree::section(t!("ti-objectives"), table::needs(own)));
    }
    nodes.push(table::standings(own));
    nodes
}

/// What the player whose turn it is can pick or do.
pub(super) fn choices(offers: Offers) -> Node {
    let picks = offers.picks().into_iter().map(|(_, offer)| offer);
    let mut actions = offers.actions();
    actions.sort_by_key(|(action, _)| (*action == Action::Pass, *action == Action::Component));
    let actions = actions.into_iter().map(|(_, offer)| offer);
    let choices: Vec<_> = picks.chain(actions).collect();
    group(Shape::List, &choices)
}

/// The likeliest thing to do on one's own turn, or else the Speaker's next step.
pub(super) fn thumb(own: Own) -> Vec<Offer> {
    let acting = own.offers.for_turn();
    let step = acting.unwrap_or(own.offers).step().filter(|_| own.table.phase != Phase::Strategy);
    match (agenda::open_ballot(own), step) {
        (Some(ballot), Some(abstain)) if own.state.tab == Tab::Turn => {
            vec![abstain.clone(), tree::send(&ballot)]
        }
        (Some(_), _) => vec![Offer::new(t!("pad-ballot-cast"), own.show_tab(Tab::Turn)).primary()],
        (None, step) => {
            Vec::from_iter(step.map(|step| step.clone().detail(step.blocked).primary()))
        }
    }
}
