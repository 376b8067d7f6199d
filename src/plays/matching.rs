//! Telling that an imported play is one of our own, which has been to BG Stats and back.

use super::{Play, Player, Title};
use std::collections::{HashMap, HashSet};

/// The link that logs a play gives its end in UTC, which may be this many hours from its start here.
const MOST_HOURS_APART: i64 = 26;

/// The game and its totals, if all of those are known.
fn result(play: &Play) -> Option<(Title, Vec<i32>)> {
    let mut totals = play.players.iter().map(|player| player.total).collect::<Option<Vec<_>>>()?;
    totals.sort();
    Some((play.title, totals))
}

fn hours_apart(one: &Play, other: &Play) -> i64 {
    one.began.duration_until(other.began).as_hours().abs()
}

/// Whether two plays with the same totals are one play. BG Stats may know the players by other
/// names, so the time decides, unless somebody of one name has a different total in each. A single
/// total says too little, so two solo plays by different people are never the same.
fn is_same(own: &Play, other: &Play) -> bool {
    let is_another_player = match (&own.players[..], &other.players[..]) {
        ([own], [other]) => own
            .identity()
            .zip(other.identity())
            .is_some_and(|(own, other)| !own.contains(&other) && !other.contains(&own)),
        _ => false,
    };
    let has_another_total = |own: &Player| {
        own.identity()
            .and_then(|name| other.player(&name))
            .is_some_and(|other| other.total != own.total)
    };
    !is_another_player
        && !own.players.iter().any(has_another_total)
        && hours_apart(own, other) <= MOST_HOURS_APART
}

/// For each of the `others`, the one of the `own` plays that it is. Each of those stands for one at most.
pub fn found_among<'a>(own: &'a [Play], others: &[&Play]) -> Vec<Option<&'a Play>> {
    let by_id = HashMap::<&str, &Play>::from_iter(own.iter().map(|play| (&*play.id, play)));
    let other_ids = HashSet::<&str>::from_iter(others.iter().map(|play| &*play.id));
    let mut by_result: HashMap<_, Vec<&Play>> = HashMap::new();
    for play in own.iter().filter(|play| !other_ids.contains(&*play.id)) {
        if let Some(result) = result(play) {
            by_result.entry(result).or_default().push(play);
        }
    }
    let mut take_twin = |other: &Play| {
        let twins = by_result.get_mut(&result(other)?)?;
        let nth = twins.iter().position(|own| is_same(own, other))?;
        Some(twins.swap_remove(nth))
    };
    others.iter().map(|other| by_id.get(&*other.id).copied().or_else(|| take_twin(other))).collect()
}

/// For each of the `others`, whether it is one of the `own` plays.
pub fn known_among(own: &[Play], others: &[&Play]) -> Vec<bool> {
    found_among(own, others).iter().map(Option::is_some).collect()
}
