//! The agenda phase: the card, the open ballot, who voted how, riders, and the laws in play.

use super::dialogs::{Shown, searchable, titled};
use super::offers::{Form, List, Offer, Offers};
use super::{Change, Dialog, Node, Viewpoint, line, turn};
use crate::imperium::Command;
use crate::imperium::table::agenda::{Choice, Vote};
use crate::imperium::table::awards::Prediction;
use crate::imperium::table::points::Source;
use crate::imperium::table::receipts::Reason;
use crate::journal::{Actor, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::Input;
use crate::screens::tree::{self, Count, Shape, Style, group, options, text};
use crate::text::imperium::effects;
use crate::text::{Words, imperium as words, t};

/// More outcomes than this are searched for, apart from those that have votes.
const MOST_BUTTONS: usize = 8;

/// The ballot that this screen is to fill in now: whose it is, and with whose offers.
pub fn open_ballot<'a>(viewpoint: Viewpoint<'a>) -> Option<(Seat, Offers<'a>, Form<'a>)> {
    let (seat, offers) = match viewpoint.state.mending {
        Some(seat) => (seat, viewpoint.offers.acting_for(seat)),
        None if viewpoint.offers.is_window => (viewpoint.table.turn?, viewpoint.offers),
        None => (viewpoint.table.turn?, viewpoint.offers.for_turn()?),
    };
    Some((seat, offers, offers.ballot(seat, viewpoint.state.ticked.as_deref())?))
}

pub(super) fn stage(viewpoint: Viewpoint) -> Vec<Node> {
    let Viewpoint { offers, table, .. } = viewpoint;
    let title = t!("ti-agenda-title", nth = table.agendas_closed + 1);
    let namer = offers.agendas().map(|list| offers.list_opener(list).icon(Icon::Columns));
    let Some(vote) = &table.vote else {
        let namer = namer.map(|namer| namer.chosen(true));
        let help = text(t!("ti-agenda-help"), Style::Lead);
        return vec![text(title, Style::Hero), help, group(Shape::Choices, namer)];
    };
    let kind = if vote.motion.law { t!("ti-law") } else { t!("ti-directive") };
    let name = text(&vote.motion.name, Style::Title).inked(Ink::Violet);
    let about = text(format!("{title} · {kind} · {}", vote.motion.election.words()), Style::Small);
    let other = namer.map(|namer| namer.label(t!("ti-other-agenda")));
    let mut nodes = vec![group(Shape::Row, [group(Shape::Column, [name, about])]).with(other)];
    let consequences = effects::agenda(&vote.motion.name, vote.outcome.as_ref());
    nodes.push(group(
        Shape::Column,
        consequences.into_iter().map(|effect| text(effect, Style::Body)),
    ));
    nodes.extend(decision(viewpoint, vote));
    nodes.extend(riders(offers));
    let leading = table.leading_choices();
    let count = |(choice, count)| Count {
        label: words::choice(table, &choice),
        count,
        leads: leading.contains(&choice),
    };
    let tally = Node::Tally { counts: table.tally().into_iter().map(count).collect() };
    nodes.push(group(Shape::Beside, [tally, ballots(viewpoint, vote)]));
    nodes
}

/// What the vote has come to, or what it waits for: a ballot, or the Speaker's say in a tie.
fn decision(viewpoint: Viewpoint, vote: &Vote) -> Vec<Node> {
    let Viewpoint { offers, table, state } = viewpoint;
    let mut nodes = Vec::new();
    if let Some(outcome) = &vote.outcome {
        let outcome = t!("ti-outcome", choice = words::choice(table, outcome));
        nodes.push(text(outcome, Style::Hero).inked(Ink::Gold));
        if table.laws.iter().any(|law| law.name == vote.motion.name) {
            nodes.push(text(t!("ti-now-law"), Style::Lead));
        }
        if vote.is_entered_by_hand() {
            nodes.push(text(t!("ti-by-hand"), Style::Lead));
        }
    } else if let Some(seat) = state.mending.or(table.turn) {
        let title = t!("ti-votes-now", name = offers.name(seat));
        let mut banner = turn::banner(viewpoint, seat, title.clone());
        if state.mending.is_some() {
            banner.words = title;
        }
        nodes.push(Node::Banner(banner.into()));
        nodes.extend(ballot(viewpoint));
    } else if let Some(tie) = offers.tie() {
        let tied = offers.list(&tie);
        nodes.push(text(offers.list_title(&tie), Style::Title));
        nodes.push(if tied.len() > MOST_BUTTONS {
            options("", [offers.opener(t!("ti-other-choice"), Dialog::List(tie)).icon(Icon::Menu)])
        } else {
            group(Shape::Answers, tied)
        });
    }
    nodes
}

/// The planets and the votes, and then the outcomes. A press on one of those casts the ballot.
fn ballot(viewpoint: Viewpoint) -> Option<Node> {
    let (seat, offers, form) = open_ballot(viewpoint)?;
    let mut nodes = Vec::from_iter(form.help.as_ref().map(|help| text(help, Style::Body)));
    let ticked = offers.ticked(seat, viewpoint.state.ticked.as_deref());
    let tick = |(name, votes): (&String, u8)| {
        Offer::new(format!("{name} {votes}"), Change::Tick(seat, name.clone()).into())
            .chosen(ticked.contains(name))
            .ink(Ink::Green)
    };
    nodes.push(options("", viewpoint.table.voting_planets(seat).into_iter().map(tick)));
    let numbers =
        form.fields.all.iter().filter(|field| matches!(field.input, Input::Number { .. }));
    nodes.push(group(Shape::Beside, numbers));
    let mut outcomes = outcomes(offers, &form);
    let mut others = Vec::new();
    if outcomes.len() > MOST_BUTTONS {
        let tally = viewpoint.table.tally();
        outcomes.retain(|(choice, _)| tally.iter().any(|(voted, _)| voted == choice));
        others.push(offers.opener(t!("ti-other-choice"), Dialog::Outcomes(seat)).icon(Icon::Menu));
    }
    if viewpoint.state.mending.is_some() {
        others.extend(offers.abstain(seat));
    }
    nodes.push(group(Shape::Answers, outcomes.into_iter().map(|(_, offer)| offer).chain(others)));
    Some(tree::form_of(&form, nodes))
}

/// For each outcome, the offer that casts the ballot for it.
fn outcomes(offers: Offers, form: &Form) -> Vec<(Choice, Offer)> {
    let casts = form.fields.all.iter().flat_map(|field| tree::send_choosing(form, field));
    offers.table().vote_choices().into_iter().zip(casts).collect()
}

pub(super) fn all_outcomes(offers: Offers, seat: Seat, ticked: Option<&[String]>) -> Option<Shown> {
    let form = offers.ballot(seat, ticked)?;
    let outcomes = outcomes(offers, &form).into_iter().map(|(_, offer)| offer).collect();
    Some(searchable(form.title, outcomes))
}

/// Who voted how. A press on a ballot mends it, where this screen may.
fn ballots(viewpoint: Viewpoint, vote: &Vote) -> Node {
    let Viewpoint { offers, table, state } = viewpoint;
    let mut ballots = Vec::new();
    for seat in table.listing() {
        let Some(cast) = &vote.ballots[seat.index()] else { continue };
        let words = words::ballot(table, seat, cast);
        if offers.acting_for(seat).ballot(seat, None).is_some() {
            let is_open = state.mending == Some(seat);
            let mend = Offer::new(words, Change::Mend((!is_open).then_some(seat)).into());
            ballots.push(mend.icon(Icon::Pencil).chosen(is_open).into());
        } else {
            ballots.push(text(words, Style::Body));
        }
    }
    group(Shape::List, ballots)
}

/// The riders on the open vote, and the way to play one. After the vote, those that were right.
pub(super) fn riders(offers: Offers) -> Vec<Node> {
    let table = offers.table();
    let Some(vote) = &table.vote else { return Vec::new() };
    if vote.outcome.is_some() {
        let right = table.right_predictions().map(|played| words::rider_reward(table, played));
        let mut nodes = Vec::from_iter(right.chain(offers.awards()).map(line));
        nodes.push(options(
            "",
            offers
                .award()
                .into_iter()
                .chain(table.seats().filter_map(|seat| copying(offers, seat))),
        ));
        return nodes;
    }
    let mut nodes = Vec::new();
    for played in &vote.predictions {
        nodes.push(line(words::prediction(table, played.seat, &played.rider, &played.choice)));
    }
    let mut seats = table.listing();
    seats.retain(|seat| offers.acts_for(*seat) && !table.eliminated.contains(seat));
    let opener =
        |seat: Seat| offers.opener(offers.name(seat), Dialog::Riders(seat)).under(&t!("ti-riders"));
    let openers = seats.into_iter().map(opener);
    nodes.push(match offers.viewer {
        Actor::Table => options(t!("ti-riders"), openers),
        Actor::Seat(_) => options("", openers.map(|opener| opener.label(t!("ti-riders")))),
    });
    nodes
}

/// The technology for a right Galactic Threat, or once it is taken the way to put it back.
fn copying(offers: Offers, seat: Seat) -> Option<Offer> {
    if !offers.acts_for(seat) {
        return None;
    }
    let is_due = !offers.table().technologies_to_copy(seat).is_empty();
    let opener = is_due.then(|| {
        offers.list_opener(List::Copy(seat)).under(&offers.name(seat)).icon(Icon::Research)
    });
    offers.take_back(seat, Reason::Threat).or(opener)
}

pub(super) fn riders_of(offers: Offers, seat: Seat) -> Option<Shown> {
    let table = offers.table();
    let vote = table.vote.as_ref().filter(|vote| vote.outcome.is_none())?;
    let play = |name: &String| {
        offers
            .opener(name, Dialog::List(List::Prediction(seat, name.clone())))
            .detail(words::reward_of(name))
    };
    let riders = table.riders_for(seat).into_iter().map(|rider| play(&rider.name));
    let mut nodes = vec![line(t!("ti-riders-help")), group(Shape::List, riders)];
    for played in vote.predictions.iter().filter(|prediction| prediction.seat == seat) {
        let Prediction { rider, choice, .. } = played;
        let take_back = offers.offer(t!("ti-remove"), Command::Predict(seat, rider.clone(), None));
        let take_back = take_back.about(rider).icon(Icon::Cross);
        nodes.push(options(words::prediction(table, seat, rider, choice), [take_back]));
    }
    Some(titled(format!("{}: {}", t!("ti-riders"), offers.name(seat)), nodes))
}

pub(super) fn laws_title(offers: Offers) -> String {
    t!("ti-laws", count = offers.table().laws.len())
}

/// Each law in play, with the ways to hand its point on and to repeal it.
pub(super) fn laws(offers: Offers) -> Vec<Node> {
    let table = offers.table();
    let mut rows = Vec::new();
    for law in &table.laws {
        let mut name = vec![text(&law.name, Style::Strong)];
        if law.outcome != Choice::For {
            name.push(text(words::choice(table, &law.outcome), Style::Small));
        }
        let mut row = vec![group(Shape::Column, name)];
        let source = Source::Card(law.name.clone());
        let holder = table.seats().find(|&seat| table.has(seat, &source) && offers.acts_for(seat));
        if let Some(holder) = holder {
            let hand_on =
                offers.opener(t!("ti-move"), Dialog::List(List::MovePoint(holder, source)));
            row.push(hand_on.under(&law.name).into());
        }
        rows.push(group(Shape::Row, row).with(offers.repeal(&law.name)));
        rows.push(line(effects::passed(&law.name)));
    }
    rows
}

pub(super) fn laws_dialog(offers: Offers) -> Shown {
    let mut laws = laws(offers);
    if laws.is_empty() {
        laws.push(text(t!("ti-no-laws"), Style::Body));
    }
    titled(laws_title(offers), laws)
}
