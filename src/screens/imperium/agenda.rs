//! The agenda phase: the card, who voted how, this seat's ballot, and the Speaker's say.

use super::{Dialog, Own, panels};
use super::{Node, Offer};
use crate::imperium::table::agenda::Vote;
use crate::scene::{Icon, Ink};
use crate::screens::imperium::offers::{Form, FormId};
use crate::screens::tree::{self, Shape, Style, group, text};
use crate::text::{Words, imperium as words, t};

/// The ballot that this phone is to cast now.
pub(super) fn open_ballot(own: Own<'_>) -> Option<Form<'_>> {
    let offers = own.offers.for_turn()?;
    offers.ballot(offers.turn()?)
}

pub(super) fn show(own: Own) -> Vec<Node> {
    let offers = own.offers;
    let name_it = offers.agendas().map(|list| own.list(offers, list).icon(Icon::Columns));
    let Some(vote) = &own.table.vote else {
        let title = text(t!("ti-agenda-title", nth = own.table.agendas_closed + 1), Style::Title);
        let words = [title, text(t!("ti-agenda-help"), Style::Body)];
        return words.into_iter().chain(name_it.map(|button| button.chosen(true).into())).collect();
    };
    let mut nodes = vec![card(own, vote)];
    nodes.extend(open_ballot(own).as_ref().map(tree::fields));
    if let Some(tie) = offers.tie() {
        let tied = offers.list(&tie);
        let choices = vec![tree::search(Shape::List, tied.iter().cloned().collect())];
        nodes.extend(tree::section(offers.list_title(&tie), choices));
    }
    nodes.extend(offers.riders().map(|panel| panels::show(own, offers, panel)));
    for seat in own.table.listing() {
        let Some(cast) = &vote.ballots[seat.index()] else { continue };
        let (line, acting) = (words::ballot(own.table, seat, cast), offers.acting_for(seat));
        nodes.push(match acting.ballot(seat) {
            Some(_) => {
                let mend = Offer::new(line, own.open(acting, Dialog::Form(FormId::Ballot(seat))));
                mend.detail(t!("ti-mend-ballot", name = words::name(own.table, seat)))
                    .icon(Icon::Pencil)
                    .into()
            }
            None => text(line, Style::Body),
        });
    }
    nodes.extend(name_it.map(|button| button.label(t!("ti-other-agenda")).into()));
    nodes
}

fn card(own: Own, vote: &Vote) -> Node {
    let table = own.table;
    let kind = if vote.motion.law { t!("ti-law") } else { t!("ti-directive") };
    let mut lines = vec![
        text(&vote.motion.name, Style::Strong),
        text(format!("{kind} · {}", vote.motion.election.words()), Style::Small),
    ];
    let tally: Vec<String> = table
        .tally()
        .iter()
        .map(|(choice, votes)| format!("{} {votes}", words::choice(table, choice)))
        .collect();
    lines.push(text(tally.join(" · "), Style::Body));
    if let Some(outcome) = &vote.outcome {
        lines.push(text(t!("ti-outcome", choice = words::choice(table, outcome)), Style::Title));
    }
    if table.laws.iter().any(|law| law.name == vote.motion.name) {
        lines.push(text(t!("ti-now-law"), Style::Small));
    }
    group(Shape::Panel, lines).inked(Ink::Violet)
}
