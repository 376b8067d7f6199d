//! A council: its agenda, a seat's own ballot, and how the vote came out.

use super::photos::cards as card_photos;
use super::round::rolled_black;
use super::{Dialog, Node, Offer, Own, Viewpoint, announcing};
use crate::inscription::game_box::CardKind;
use crate::inscription::table::council::{Ballot, Verdict, VoteResult, beats_ai, votes_for};
use crate::inscription::table::flow::Next;
use crate::inscription::{Depth, Round, View};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{self, Picture, Shape, Share, Style, Subject, group, text};
use crate::text::inscription::{council as words, table};
use crate::text::{Words, t};

fn ink(outcome: VoteResult) -> Ink {
    if outcome == VoteResult::Pass { Ink::Green } else { Ink::Red }
}

fn badge(view: &View, seat: Seat) -> Node {
    Picture::badge(seat, view.player(seat).colour).named("")
}

/// The agendas of this stage, to name the one on the table. Nothing if the app knows it.
pub fn agenda_choice(viewpoint: Viewpoint) -> Vec<Node> {
    let agendas = viewpoint.offers.agendas();
    if agendas.is_empty() {
        return Vec::new();
    }
    vec![text(t!("agenda-which"), Style::Strong), group(Shape::List, agendas)]
}

/// The agenda's outcomes, with what they do where the box knows it, or else how to draw them.
fn docket(viewpoint: Viewpoint, round: &Round) -> Vec<Node> {
    let view = viewpoint.view;
    let line = |words: String| text(words, Style::Small).inked(Ink::Text);
    let mut nodes = Vec::from_iter(words::how_to_draw(&view, round).map(line));
    for (name, outcomes) in round.docket.iter().flat_map(|docket| words::outcomes(&view, docket)) {
        let title = text(name.words(), Style::Strong);
        let card = group(Shape::Column, [title]).with(outcomes.into_iter().map(line));
        let agenda = CardKind::Agenda.card(&name);
        let tools = Vec::from_iter(
            card_photos::camera(viewpoint, &agenda)
                .into_iter()
                .chain(viewpoint.pencil(CardKind::Agenda, &name)),
        );
        nodes.push(if tools.is_empty() { card } else { group(Shape::Row, [card]).with(tools) });
        nodes.extend(card_photos::photo(viewpoint, &agenda, Subject::Card));
    }
    nodes
}

/// The agenda on a plate of its own.
pub fn agenda(viewpoint: Viewpoint, round: &Round) -> Node {
    let mut nodes = docket(viewpoint, round);
    if round.docket.is_none() {
        if nodes.is_empty() {
            nodes.push(text(t!("agenda-on-table"), Style::Body));
        }
        nodes.insert(0, text(t!("agenda"), Style::Small));
    }
    group(Shape::Panel, nodes).inked(Ink::Violet)
}

/// Why a black die is rolled after the count, and what its faces mean.
pub fn die_instruction(view: &View) -> [String; 2] {
    if view.difficulty().is_some() {
        [t!("council-ai-die"), t!("council-ai-die-help")]
    } else {
        [t!("council-tied"), t!("council-tied-help")]
    }
}

/// The agenda and its outcome, as one seat needs them.
pub fn for_seat(own: Own, round: &Round) -> Vec<Node> {
    let is_decided_by_ai = matches!(round.verdict, Some(Verdict::Ai { .. }));
    let mut nodes = if is_decided_by_ai { Vec::new() } else { docket(own.viewpoint, round) };
    if round.counted && round.verdict.is_none() {
        let [title, help] = die_instruction(&own.view);
        nodes.push(text(title, Style::Strong));
        if own.offers.runs_the_table {
            nodes.push(text(help, Style::Small));
        }
    }
    nodes.extend(outcome(own.viewpoint, round));
    nodes
}

/// What is to be resolved: for the viewer's seat, or on the shared screen for everybody.
pub fn outcome(viewpoint: Viewpoint, round: &Round) -> Vec<Node> {
    let view = viewpoint.view;
    let seat = viewpoint.offers.seat();
    let mut nodes = Vec::new();
    match round.verdict {
        None => {}
        Some(Verdict::Table { outcome, .. }) => {
            let [headline, below] = match seat {
                None => [Style::Hero, Style::Lead],
                Some(_) => [Style::Title, Style::Strong],
            };
            let words = t!("council-outcome", outcome = outcome.words());
            nodes.push(text(words, headline).inked(ink(outcome)));
            // Beside a sheet in the window, the effect is shown as it is resolved.
            let is_beside_a_sheet = viewpoint.offers.is_window && view.sheets().is_some();
            let effect = words::winning_outcome(&view, round.docket.as_ref(), outcome);
            if let Some(effect) = effect.filter(|_| !is_beside_a_sheet) {
                nodes.push(text(effect, below).inked(Ink::Gold));
            }
        }
        Some(Verdict::Ai { track, die, votes }) => {
            let casts = t!("council-ai-casts", votes = votes);
            let sum = t!("council-ai-sum", track = track, bonus = votes.saturating_sub(track));
            let result = |seat: Seat| {
                let [winner, follows] = words::against_ai(&view, round, seat, votes);
                [text(winner, Style::Strong), text(follows, Style::Body)]
            };
            if let Some(seat) = seat {
                let [winner, follows] = result(seat);
                let sum = text(format!("{casts}: {sum}"), Style::Small);
                return vec![winner, sum, follows.inked(Ink::Gold)];
            }
            nodes.push(text(casts, Style::Title));
            nodes.push(group(Shape::Row, [rolled_black(die), text(sum, Style::Body)]));
            for seat in view.seats() {
                let won = beats_ai(view.ballot(round, seat).unwrap_or_default(), votes);
                let [winner, follows] = result(seat);
                let whose = group(Shape::Captioned, [viewpoint.player(seat), winner]);
                let ink = if won { Ink::Green } else { Ink::Red };
                nodes.push(group(Shape::Panel, [whose, follows]).inked(ink));
            }
        }
    }
    nodes
}

/// Both totals, of the ballots that the viewer may see.
fn totals(view: &View, round: &Round) -> Node {
    let ballots: Vec<Ballot> = view.seats().filter_map(|seat| view.ballot(round, seat)).collect();
    let all = votes_for(&ballots, VoteResult::Pass) + votes_for(&ballots, VoteResult::Fail);
    let sides = [VoteResult::Pass, VoteResult::Fail].map(|side| {
        let votes = votes_for(&ballots, side);
        let share = if all == 0 { 0.5 } else { f32::from(votes) / f32::from(all) };
        Share { label: side.words(), figure: votes.to_string(), share, ink: Some(ink(side)) }
    });
    Node::Contest { sides }
}

/// Under the ballots: the agenda that was named, and the totals if no ballot is a secret.
pub fn while_voting(viewpoint: Viewpoint, round: &Round) -> Vec<Node> {
    let view = viewpoint.view;
    let mut nodes = Vec::new();
    if round.docket.is_some() && !viewpoint.offers.agendas().is_empty() {
        nodes.push(agenda(viewpoint, round));
    }
    let votes_aloud = |seat: Seat| !view.mirrors(seat) && !view.is_ready(seat);
    if view.difficulty().is_none() && view.seats().all(votes_aloud) {
        nodes.push(totals(&view, round));
    }
    nodes
}

/// Once the table's votes are counted: both totals, who voted how, and who cast the most.
pub fn count(viewpoint: Viewpoint, round: &Round) -> Vec<Node> {
    let view = viewpoint.view;
    if !round.counted || view.difficulty().is_some() {
        return Vec::new();
    }
    let mut nodes = vec![totals(&view, round)];
    if let Some(Verdict::Table { outcome, die: Some(face) }) = round.verdict {
        let rolled = t!("log-outcome-by-die", face = face.words(), outcome = outcome.words());
        nodes.push(group(Shape::Row, [rolled_black(face), text(rolled, Style::Body)]));
    }
    // A seat has all this on the event's plate.
    let shape = if viewpoint.offers.seat().is_none() { Shape::Panel } else { Shape::Column };
    nodes.push(group(shape, voters(viewpoint, round)));
    nodes.push(group(shape, most_votes(viewpoint, round)));
    nodes
}

fn voters(viewpoint: Viewpoint, round: &Round) -> Vec<Node> {
    let view = viewpoint.view;
    let mut voters = Vec::new();
    let mut lines = Vec::new();
    for seat in view.voting_order() {
        if let Some(Ballot { votes: votes @ 1.., side: Some(side), .. }) = view.ballot(round, seat)
        {
            let name = viewpoint.name(seat);
            let cast = t!("council-cast", name = name, votes = votes, side = side.words());
            voters.push(seat);
            lines.push(group(Shape::Note, [badge(&view, seat), text(cast, Style::Body)]));
        }
    }
    if voters.is_empty() {
        return Vec::new();
    }
    let crossing_out = match viewpoint.offers.seat() {
        None if voters.iter().any(|&seat| table::marks_paper(&view, seat)) => t!("council-spend"),
        None => t!("council-spent"),
        Some(seat) if voters.contains(&seat) && view.player(seat).depth == Depth::Paper => {
            t!("council-spend")
        }
        Some(_) => String::new(),
    };
    let pairs = lines.chunks(2).map(|pair| group(Shape::Even, pair.to_vec()));
    [text(crossing_out, Style::Strong)].into_iter().chain(pairs).collect()
}

/// For an outcome that gives a choice to whoever cast the most votes.
fn most_votes(viewpoint: Viewpoint, round: &Round) -> Vec<Node> {
    let view = viewpoint.view;
    if let Some(roll_off) = &round.roll_off {
        let top = view.top_voters();
        let rolls =
            roll_off.rolls.last().into_iter().flatten().filter(|(seat, _)| top.contains(seat));
        let rolls =
            rolls.map(|&(seat, face)| group(Shape::Row, [badge(&view, seat), rolled_black(face)]));
        let winner = t!("log-roll-off", name = viewpoint.name(roll_off.winner));
        return vec![text(winner, Style::Strong), group(Shape::Wrap, rolls)];
    }
    let mut nodes = vec![text(words::most_votes(&view), Style::Body)];
    let offers = viewpoint.offers.roll_off();
    if offers.len() > 1 {
        nodes.push(text(t!("roll-off-help"), Style::Small));
    }
    nodes.push(group(Shape::List, offers));
    nodes
}

/// A button for each number of votes that is worth casting against the AI, and the way to the form.
pub fn ballots_against_ai(own: Own) -> Vec<Offer> {
    let other = own.turn(|state| {
        if own.offers.is_window {
            state.dialog = Some(Dialog::Ballot);
        } else {
            state.again = true;
        }
    });
    let mut offers = own.offers.ballots_against_ai();
    offers.push(Offer::new(t!("ballot-other"), other));
    offers
}

/// How a seat votes on the window, where the ballot itself stays hidden in a dialog.
pub fn voting(own: Own, round: &Round) -> Vec<Node> {
    let view = own.view;
    if view.next() != Next::Count {
        return Vec::new();
    }
    if view.difficulty().is_some() {
        let ai = match table::ai_outlook(&view).filter(|_| view.ai_tracks().is_some()) {
            Some(outlook) => Some(text(outlook, Style::Small).inked(Ink::Teal)),
            None => announcing::ai_number(own.offers),
        };
        let ballots = ballots_against_ai(own);
        let rows = ballots.chunks(2).map(|pair| group(Shape::Even, pair));
        return ai.into_iter().chain(rows).collect();
    }
    let is_cast = view.ballot(round, own.seat).is_some_and(|ballot| ballot.secret);
    let (label, icon) = if is_cast {
        (t!("pad-ballot-change"), Icon::Check)
    } else {
        (t!("pad-ballot-cast"), Icon::Vote)
    };
    vec![own.opener(label, Dialog::Ballot).icon(icon).chosen(!is_cast).into()]
}

/// The title and the content of a seat's ballot.
pub fn ballot(own: Own) -> Option<(String, Vec<Node>)> {
    let form = own.offers.secret_ballot()?;
    let round = own.view.round().filter(|round| round.docket.is_some());
    let mut nodes = Vec::from_iter(round.map(|round| agenda(own.viewpoint, round)));
    nodes.push(tree::form(&form));
    Some((t!("ballot-title", name = own.name(own.seat)), nodes))
}
