//! The open phase: whose turn it is, and what can be done in it.

use super::offers::{Offer, Offers};
use super::{Node, Viewpoint, agenda, holdings, line, objectives, points};
use crate::imperium::{Phase, catalog};
use crate::journal::Seat;
use crate::scene::imperium::card_ink;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Banner, Card, Picture, Shape, Style, group, options, text};
use crate::text::imperium::effects;
use crate::text::{imperium as words, t};

/// What the table is doing now, as this viewer has a part in it.
pub fn stage(viewpoint: Viewpoint) -> Vec<Node> {
    let Viewpoint { offers, table, .. } = viewpoint;
    let win = words::pending_win(table).map(|win| text(win, Style::Lead).inked(Ink::Gold));
    let mut nodes = Vec::from_iter(win);
    match table.phase {
        Phase::Preparing => nodes.extend(preparing(viewpoint)),
        Phase::Strategy | Phase::Action => nodes.extend(turn(viewpoint)),
        Phase::Scoring => match viewpoint.seat() {
            Some(seat) => {
                nodes.push(text(t!("ti-scoring-help"), Style::Body));
                nodes.extend(points::objectives(viewpoint.for_itself(), seat));
                nodes.push(options("", offers.played_cards()));
            }
            None => nodes.extend(objectives::scoring(offers)),
        },
        Phase::Upkeep => {
            let steps = t!("ti-upkeep");
            let steps = group(Shape::Column, steps.lines().map(|step| text(step, Style::Lead)));
            let more = table
                .clockwise_from(0)
                .into_iter()
                .filter_map(|seat| effects::status_gains(table, seat));
            let beside = group(Shape::Column, objectives::newest(offers))
                .with(more.map(|more| text(more, Style::Strong).inked(Ink::Gold)));
            let parts = group(Shape::Beside, [steps, beside]);
            nodes.push(text(t!("ti-upkeep-title"), Style::Title));
            nodes.push(group(Shape::Panel, [parts]));
            nodes.extend(pools(offers));
        }
        Phase::Agenda => nodes.extend(agenda::stage(viewpoint)),
        Phase::Finished => {
            let verdict =
                words::verdict(table).map(|verdict| text(verdict, Style::Title).inked(Ink::Gold));
            nodes.push(group(Shape::Panel, verdict).inked(Ink::Gold));
        }
    }
    nodes
}

/// Says whom the table waits for. Their own phone calls them instead.
pub(super) fn banner(viewpoint: Viewpoint, seat: Seat, words: String) -> Banner {
    let (words, ink) = match viewpoint.seat() {
        Some(own) if own == seat => (t!("ti-your-turn"), Ink::Gold),
        Some(_) => (t!("ti-turn-of", name = viewpoint.offers.name(seat)), Ink::Text),
        None => (words, Ink::Text),
    };
    let colour = viewpoint.table.colour_of(seat);
    Banner { seat, colour, ink, words, aside: None }
}

/// What each faction starts with, and then what everyone does.
fn preparing(viewpoint: Viewpoint) -> Vec<Node> {
    let offers = viewpoint.offers;
    let title = text(t!("prepare-title"), Style::Title);
    let mut nodes = vec![group(Shape::Row, [title]).with(offers.count_tokens())];
    let seats = viewpoint.table.seats().filter(|&seat| offers.acts_for(seat));
    let factions = Vec::from_iter(seats.filter_map(|seat| holdings::faction(offers, seat)));
    nodes.extend(factions.chunks(2).map(|pair| group(Shape::Beside, pair.to_vec())));
    let steps = (1..).zip(words::checklist(offers.journal.setup()));
    let steps = steps.map(|(number, step)| text(format!("{number}. {step}"), Style::Body));
    nodes.push(group(Shape::Panel, steps));
    nodes
}

fn turn(viewpoint: Viewpoint) -> Vec<Node> {
    let Viewpoint { offers, table, .. } = viewpoint;
    let Some(seat) = table.turn else { return Vec::new() };
    let banner = if table.phase == Phase::Strategy {
        banner(viewpoint, seat, t!("ti-picks", name = offers.name(seat)))
    } else {
        let next = table.after(seat).filter(|&next| next != seat);
        let aside = next.map(|next| t!("ti-then", name = offers.name(next)));
        Banner { aside, ..banner(viewpoint, seat, offers.name(seat)) }
    };
    let mut nodes = vec![Node::Banner(banner.into())];
    for vote in table.votes_held.iter().filter(|vote| vote.is_due_next_round()) {
        nodes.push(
            line(format!(
                "{}: {} {}",
                vote.motion.name,
                effects::against(&vote.motion.name),
                t!("ti-by-hand")
            ))
            .inked(Ink::Gold),
        );
    }
    let Some(own) = viewpoint.seat() else {
        // The shared screen has the other actions beside its next step.
        nodes.push(strategy_cards(offers));
        nodes.extend(offers.tactical().into_iter().chain(offers.secondary()));
        for seat in table.seats() {
            nodes.push(options(offers.name(seat), holdings::first_choices(offers, seat)));
        }
        return nodes;
    };
    if !holdings::first_choices(offers, own).is_empty() {
        nodes.extend(holdings::faction(offers, own));
    }
    let acting = offers.for_turn();
    if let Some(acting) = acting {
        nodes.extend([strategy_cards(acting), group(Shape::List, acting.actions())]);
    }
    nodes.extend(offers.secondary());
    nodes.extend(acting.unwrap_or(offers).tactical());
    nodes.extend(super::battle::under_way(offers).map(Node::from));
    nodes
}

/// All eight, while the viewer is to pick one.
pub(super) fn strategy_cards(offers: Offers) -> Node {
    let table = offers.table();
    let card = |(number, offer): (u8, Offer)| {
        let (mark, note) = match (table.holder_of(number), table.goods.get(&number)) {
            (Some(holder), _) => {
                (Some(Picture::badge(holder, table.colour_of(holder))), offers.name(holder))
            }
            (None, Some(&goods)) => {
                (Some(Picture::Icon(Icon::TradeGood)), t!("ti-goods", count = goods))
            }
            (None, None) => (None, String::new()),
        };
        Card {
            number: Some(number),
            title: catalog().strategy_card(number).into(),
            worth: None,
            text: effects::primary(table, number),
            ink: card_ink(number),
            marks: Vec::from_iter(mark),
            note,
            offer: Some(offer),
        }
    };
    group(Shape::List, offers.picks().into_iter().map(card))
}

/// In the status phase, the command tokens of those who count theirs here.
pub(super) fn pools(offers: Offers) -> Option<Node> {
    let table = offers.table();
    let mut seats = table.clockwise_from(0);
    seats.retain(|&seat| table.counts(seat) && offers.acts_for(seat));
    if table.phase != Phase::Upkeep || seats.is_empty() {
        return None;
    }
    let rows = seats.into_iter().map(|seat| offers.pools(seat, None));
    Some(group(Shape::Panel, [line(t!("ti-new-tokens"))]).with(rows))
}
