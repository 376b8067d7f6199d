//! The public JSON report. Fields may be added, and never renamed or removed.

use super::score::Field;
use super::table::council::{Verdict, beats_ai};
use super::table::events::Kind;
use super::table::goals::{Award, Goal};
use super::{Phase, Resource, Round, Sheet, Side, View};
use crate::journal::{Rules, Seat};
use serde_json::{Map, Value, json};
use std::fmt::Debug;

/// The report's word for a plain enum value: `Material` is `"material"`.
pub fn word(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}

pub fn report(view: &View) -> Value {
    let seat = |seat: Seat| {
        json!({
            "name": view.name(seat),
            "faction": view.faction(seat),
            "depth": word(view.player(seat).depth),
            "left": view.neighbor(seat, Side::Left),
            "right": view.neighbor(seat, Side::Right),
        })
    };
    let mecatol = |Award { claim, vp, votes, .. }: Award| json!({"seat": claim.seat, "round": claim.at.round, "step": claim.at.step, "vp": vp, "votes": votes});
    let awards = |sheet| view.awards(Goal::Objective(sheet));
    let mut objectives: Vec<Award> = Sheet::ALL.into_iter().flat_map(awards).collect();
    objectives.sort_by_key(|award| award.claim.at);
    let objective = |Award { claim, paid_as, vp, .. }: Award| {
        let sheet = claim.goal.sheet();
        json!({
            "sheet": word(sheet), "name": view.objective(sheet), "seat": claim.seat,
            "round": claim.at.round, "step": claim.at.step, "first": paid_as == 1, "vp": vp,
        })
    };
    json!({
        "game": super::Game::GAME,
        "finished": view.phase() == Phase::Finished,
        "difficulty": view.difficulty().map(word),
        "house_box": view.game_box().house,
        "seats": Value::from_iter(view.seats().map(seat)),
        "rounds": Value::from_iter(view.rounds().iter().map(|played| round(view, played))),
        "mecatol": Value::from_iter(view.awards(Goal::Mecatol).into_iter().map(mecatol)),
        "objectives": Value::from_iter(objectives.into_iter().map(objective)),
        "scores": Value::from_iter(view.seats().map(|seat| score(view, seat))),
    })
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

fn round(view: &View, round: &Round) -> Value {
    let details = match round.event.kind() {
        Kind::Strategy(resources) => {
            let dice = round.dice.unwrap_or_default();
            let names = Resource::ALL.map(word).into_iter();
            let focus = dice.focus.map(|icons| Map::from_iter(names.zip(icons.map(Value::from))));
            json!({"kind": "strategy", "resources": Value::from_iter(resources.iter().map(word)), "black": dice.black.map(|faces| faces.map(word)), "focus": focus})
        }
        Kind::War => {
            let clashes = round.war.iter().flat_map(|war| &war.clashes);
            let wars = clashes.map(|clash| json!({"seat": clash.seat, "side": word(clash.side), "strength": clash.strength, "against": clash.against, "result": word(clash.result())}));
            json!({"kind": "war", "ai_strength": round.war.as_ref().and_then(|war| war.ai_strength), "wars": Value::from_iter(wars)})
        }
        Kind::Council => council(view, round),
        Kind::Production => json!({"kind": "production"}),
        Kind::Pause => json!({"kind": "pause"}),
    };
    merged(json!({"stage": round.event.stage().number(), "event": round.event.name()}), details)
}

fn council(view: &View, round: &Round) -> Value {
    let voters = view.seats().filter(|_| round.counted);
    let ballots = voters.filter_map(|seat| Some((seat, view.ballot(round, seat)?)));
    if view.difficulty().is_some() {
        let (track, die, ai_votes) = match round.verdict {
            Some(Verdict::Ai { track, die, votes }) => (Some(track), Some(word(die)), Some(votes)),
            _ => (None, None, None),
        };
        let ballots = ballots.map(|(seat, ballot)| json!({"seat": seat, "votes": ballot.votes, "positive": ai_votes.map(|votes| beats_ai(ballot, votes))}));
        return json!({"kind": "council", "ballots": Value::from_iter(ballots), "die": die, "ai_track": track, "ai_votes": ai_votes});
    }
    let (outcome, die) = match round.verdict {
        Some(Verdict::Table { outcome, die }) => (Some(word(outcome)), die.map(word)),
        _ => (None, None),
    };
    let ballots = ballots
        .filter(|(_, ballot)| ballot.votes > 0)
        .map(|(seat, ballot)| json!({"seat": seat, "side": ballot.side.map(word), "votes": ballot.votes}));
    json!({"kind": "council", "ballots": Value::from_iter(ballots), "die": die, "outcome": outcome})
}

fn score(view: &View, seat: Seat) -> Value {
    let score = view.score(seat);
    let standing = view.result().get(seat.index());
    let mut row = json!({"seat": seat});
    for sheet in Sheet::ALL {
        row[word(sheet)] = json!({"sheet": score.get(Field::Sheet(sheet)), "objective": score.get(Field::Objective(sheet))});
    }
    let totals = json!({
        "trade_goods": score.get(Field::TradeGoods),
        "votes": score.get(Field::Votes),
        "total": score.total().or_else(|| Some(view.total(seat)).filter(|total| !total.pending && view.options().score_only).map(|total| total.known)),
        "place": standing.map(|standing| standing.place),
        "winner": standing.map(|standing| standing.winner),
        "rank": standing.and_then(|standing| standing.rank).map(|rank| rank.title()),
    });
    merged(row, totals)
}

impl View<'_> {
    /// A player's name as typed. Reports are in English, so a nameless one is "Seat 1".
    fn name(&self, seat: Seat) -> String {
        let name = &self.player(seat).name;
        if name.is_empty() { format!("Seat {}", seat.0 + 1) } else { name.clone() }
    }
}
