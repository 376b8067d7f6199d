//! A council's card: the agenda, and after the count how it came out.

use super::Node;
use super::Own;
use crate::inscription::game_box::CardKind;
use crate::inscription::table::council::{Ballot, Verdict, VoteResult, votes_for};
use crate::inscription::{Depth, Round};
use crate::journal::Seat;
use crate::screens::tree::{Shape, Style, group, text};
use crate::text::inscription::{council as words, player_name};
use crate::text::{Words, t};

pub fn lines(own: Own, round: &Round) -> Vec<Node> {
    let Own { seat, .. } = own;
    let view = own.view;
    let mut lines = Vec::new();
    lines.extend(words::how_to_draw(&view, round).map(|help| text(help, Style::Small)));
    let docket = round.docket.iter().filter(|_| !matches!(round.verdict, Some(Verdict::Ai { .. })));
    for (name, outcomes) in docket.flat_map(|docket| words::outcomes(&view, docket)) {
        let title = [text(name.words(), Style::Strong)].into_iter();
        lines.push(group(Shape::Row, title.chain(own.pencil(CardKind::Agenda, &name))));
        lines.extend(outcomes.into_iter().map(|outcome| text(outcome, Style::Small)));
    }
    let ballot = view.ballot(round, seat).unwrap_or_default();
    match round.verdict {
        None if !round.counted => {}
        None if view.difficulty().is_some() => {
            lines.push(text(t!("council-ai-die"), Style::Strong))
        }
        None => {
            lines.push(text(t!("council-tied"), Style::Title));
            lines.extend(count(own, round));
        }
        Some(Verdict::Table { outcome, die }) => {
            lines.push(text(t!("council-outcome", outcome = outcome.words()), Style::Title));
            if let Some(face) = die {
                lines.push(text(
                    t!("log-outcome-by-die", face = face.words(), outcome = outcome.words()),
                    Style::Body,
                ));
            }
            lines.extend(count(own, round));
            if view.player(seat).depth == Depth::Paper && ballot.votes > 0 {
                lines.push(text(t!("council-spend"), Style::Strong));
            }
        }
        Some(Verdict::Ai { track, votes, .. }) => {
            let [winner, follows] = words::against_ai(&view, round, seat, votes);
            let sum = t!("council-ai-sum", track = track, bonus = votes.saturating_sub(track));
            let sum = format!("{}: {sum}", t!("council-ai-casts", votes = votes));
            lines.extend([
                text(winner, Style::Strong),
                text(sum, Style::Small),
                text(follows, Style::Body),
            ]);
        }
    }
    lines
}

/// Both totals, who voted how, and who cast the most.
fn count(own: Own, round: &Round) -> Vec<Node> {
    let view = own.view;
    let cast = |seat: Seat| view.ballot(round, seat).filter(|ballot| ballot.votes > 0);
    let ballots: Vec<Ballot> = view.seats().filter_map(cast).collect();
    let totals = [VoteResult::Pass, VoteResult::Fail]
        .map(|side| format!("{} {}", side.words(), votes_for(&ballots, side)));
    let mut lines = vec![text(totals.join(" · "), Style::Strong)];
    for seat in view.voting_order() {
        if let Some(Ballot { votes, side: Some(side), .. }) = cast(seat) {
            lines.push(text(
                t!(
                    "council-cast",
                    name = player_name(&view, seat),
                    votes = votes,
                    side = side.words()
                ),
                Style::Small,
            ));
        }
    }
    match &round.roll_off {
        Some(roll_off) => lines.push(text(
            t!("log-roll-off", name = player_name(&view, roll_off.winner)),
            Style::Strong,
        )),
        None => lines.push(text(words::most_votes(&view), Style::Small)),
    }
    lines
}
