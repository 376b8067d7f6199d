//! The end of the game: who has won, and why.

use super::Node;
use crate::inscription::score::{Field, Rank, Standing};
use crate::inscription::{Sheet, View};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Picture, Shape, Style, group, text};
use crate::text::inscription::ending::{Beats, remarks, scores_to_beat};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, number, t};

pub struct Outcome {
    /// Who has won, in words.
    pub verdict: String,
    /// What decided it.
    pub reason: String,
    /// It is not gold when everybody has lost to the AI.
    pub ink: Ink,
    /// The best first.
    pub standings: Vec<(Seat, Standing)>,
}

/// `None` until the game is over.
pub fn outcome(view: &View) -> Option<Outcome> {
    let mut standings = Vec::from_iter(view.seats().zip(view.result().iter().copied()));
    standings.sort_by_key(|(_, standing)| standing.place);
    let (_, best) = *standings.first()?;
    let mut tied = Vec::from_iter(view.result());
    tied.retain(|standing| standing.total() == best.total() && !standing.is_unscored);
    let total = number(Some(best.total()));
    let reason = match view.difficulty() {
        Some(difficulty) if !best.winner => {
            let needed = difficulty.points_to_win();
            let difficulty = difficulty.words();
            if view.has_ended_early() {
                t!("result-short-game", total = total, needed = needed, difficulty = difficulty)
            } else {
                t!("result-short", total = total, needed = needed, difficulty = difficulty)
            }
        }
        _ if tied.iter().any(|standing| standing.place > 1) => {
            t!("result-by-votes", total = total, votes = number(best.score.get(Field::Votes)))
        }
        _ if tied.len() > 1 => t!("result-shared", total = total),
        _ => t!("result-clear", total = total),
    };
    Some(Outcome { verdict: table::verdict(view), reason, ink: ink_of(&best), standings })
}

pub fn ink_of(standing: &Standing) -> Ink {
    if standing.winner { Ink::Gold } else { Ink::Text }
}

/// One rank that can be earned against the AI.
pub struct RankWords {
    pub name: String,
    /// From how many points on, and whether that is a win.
    pub points: String,
    pub is_earned: bool,
}

/// The title and the ranks of this game's difficulty. `None` without an AI.
pub fn rank_table(view: &View) -> Option<(String, Vec<RankWords>)> {
    let difficulty = view.difficulty()?;
    let words = |(rank, from): (Rank, i32)| {
        let wins = from >= difficulty.points_to_win();
        RankWords {
            name: rank.words(),
            points: if wins { t!("rank-win", from = from) } else { t!("rank-loss", from = from) },
            is_earned: view.result().iter().any(|standing| standing.rank == Some(rank)),
        }
    };
    let ranks = Rank::TABLE.into_iter().filter(|(rank, _)| *rank <= difficulty.best_rank());
    Some((t!("rank-table", difficulty = difficulty.words()), ranks.map(words).collect()))
}

/// The outcome with each player's sheets and place, for a phone.
pub fn summary(view: &View) -> Vec<Node> {
    let Some(outcome) = outcome(view) else { return Vec::new() };
    let beats = Beats::of(view);
    let row = |(seat, standing): (Seat, Standing)| {
        let mut name = vec![text(player_name(view, seat), Style::Strong)];
        if standing.is_unscored {
            name.push(text(t!("absent"), Style::Small));
        } else if let Some(rank) = standing.rank {
            name.push(text(rank.words(), Style::Small));
        }
        let badge = Picture::badge(seat, view.player(seat).colour).named("");
        let total = text(number(Some(standing.total())), Style::Title).inked(ink_of(&standing));
        let place = text(standing.place.to_string(), Style::Count).inked(ink_of(&standing));
        group(Shape::Row, [place, badge, group(Shape::Column, name), total])
            .at_beat(beats.of_place(standing.place))
    };
    let sheet_by_sheet = |(name, sheets): (String, Option<[i32; 4]>)| {
        let sheets = sheets?;
        let points = |sheet: Sheet| {
            let points = text(number(Some(sheets[sheet as usize])), Style::Strong)
                .inked(Icon::from(sheet).ink());
            group(Shape::Row, [Picture::icon(sheet).named(sheet.words()), points])
                .at_beat(beats.of_sheet(sheet))
        };
        Some(group(
            Shape::Column,
            [text(name, Style::Small), group(Shape::Even, Sheet::ALL.map(points))],
        ))
    };
    let players = view
        .seats()
        .zip(view.result())
        .map(|(seat, standing)| (player_name(view, seat), standing.subtotals()));
    let to_beat = scores_to_beat(view).into_iter().map(|(name, score)| {
        (t!("loss-of", name = name, what = t!("vp", vp = number(Some(score.total)))), score.sheets)
    });
    let verdict = group(
        Shape::Column,
        [
            text(outcome.verdict, Style::Title).inked(outcome.ink),
            text(outcome.reason, Style::Small),
        ],
    );
    let remarks =
        remarks(view).into_iter().map(|remark| text(remark, Style::Body).inked(Ink::Gold));
    vec![
        verdict.with(remarks).at_beat(beats.last()),
        group(Shape::Panel, players.chain(to_beat).filter_map(sheet_by_sheet)),
        group(Shape::Panel, outcome.standings.into_iter().map(row)),
    ]
}
