//! A council's agendas, and what comes of the vote.

use super::effects::card_text;
use super::{player_name, table};
use crate::inscription::game_box::Agenda;
use crate::inscription::table::council::{Docket, VoteResult, beats_ai};
use crate::inscription::{Name, Round, View};
use crate::journal::Seat;
use crate::text::{Words, list, t};

/// What an agenda does on that outcome, where the box knows it.
fn effect(view: &View, card: &Agenda, outcome: VoteResult) -> Option<String> {
    let abilities = if outcome == VoteResult::Pass { &card.pass } else { &card.fail };
    Some(card_text(abilities, "", view.colours())).filter(|text| !text.is_empty())
}

/// The docket's cards, each with a line for what the box knows of it. Against the AI, one gives its
/// Pass and the other its Fail.
pub fn outcomes(view: &View, docket: &Docket) -> Vec<(Name, Vec<String>)> {
    let game_box = view.game_box();
    let won = docket.counter.as_ref().and(docket.against_ai(game_box, true));
    let mut cards = match &docket.counter {
        Some(counter) => {
            vec![(&docket.first, &[VoteResult::Pass][..]), (counter, &[VoteResult::Fail])]
        }
        None => vec![(&docket.first, &[VoteResult::Pass, VoteResult::Fail][..])],
    };
    if matches!(won, Some((_, VoteResult::Fail))) {
        cards.reverse();
    }
    let describe = |(name, outcomes): (&Name, &[VoteResult])| {
        let card = game_box.agenda(name)?;
        let mut lines = Vec::new();
        for &outcome in outcomes {
            let text = effect(view, card, outcome);
            if let Some((_, winning)) = won {
                let text = text.unwrap_or_else(|| outcome.words());
                lines.push(t!("council-if", wins = u8::from(outcome == winning), effect = text));
            } else if let Some(text) = text {
                lines.push(format!("{}: {text}", outcome.words()));
            } else if docket.counter.is_some() {
                lines.push(outcome.words());
            }
        }
        if !card.note.is_empty() {
            lines.push(card.note.clone());
        }
        Some((name.clone(), lines))
    };
    cards.into_iter().filter_map(describe).collect()
}

/// How to draw the two agendas, where the table's own cards are played against the AI.
pub fn how_to_draw(view: &View, round: &Round) -> Option<String> {
    let is_due = view.difficulty().is_some() && round.docket.is_none() && round.verdict.is_none();
    is_due.then(|| t!("agenda-solo-help", stage = round.event.stage().numeral()))
}

/// What the outcome that won does, where the box knows it.
pub fn winning_outcome(
    view: &View,
    docket: Option<&Docket>,
    outcome: VoteResult,
) -> Option<String> {
    effect(view, view.game_box().agenda(&docket?.first)?, outcome)
}

/// Who won a seat's vote against the AI, and what follows from that.
pub fn against_ai(view: &View, round: &Round, seat: Seat, ai_votes: u8) -> [String; 2] {
    let ballot = view.ballot(round, seat).unwrap_or_default();
    let won = beats_ai(ballot, ai_votes);
    let name = player_name(view, seat);
    let winner = if won {
        t!("council-won", name = name, votes = ballot.votes, against = ai_votes)
    } else {
        let tied = u8::from(ballot.votes == ai_votes);
        t!("council-lost", tied = tied, votes = ai_votes, against = ballot.votes)
    };
    let resolved = round.docket.as_ref().and_then(|docket| docket.against_ai(view.game_box(), won));
    let mut follows = match resolved {
        Some((card, outcome)) => {
            let only_the_outcome = || t!("council-outcome", outcome = outcome.words()) + ".";
            let text = effect(view, card, outcome).unwrap_or_else(only_the_outcome);
            format!("{}: {text}", card.name.words())
        }
        None if won => t!("council-positive"),
        None => t!("council-negative"),
    };
    if ballot.paid() > 0 && table::marks_paper(view, seat) {
        follows = format!("{follows} {}", t!("council-cross-out", votes = ballot.paid()));
    }
    [winner, follows]
}

/// Who cast the most votes. With none cast, everybody ties.
pub fn most_votes(view: &View) -> String {
    let top = view.top_voters();
    let names = list(top.iter().map(|&seat| player_name(view, seat)));
    t!("most-votes", count = top.len(), names = names)
}
