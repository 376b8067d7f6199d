//! A play of the log, in words.

use super::{Words, list, number, t};
use crate::inscription::Name;
use crate::plays::Play;

pub fn name(play: &Play, seat: usize) -> String {
    match &*play.players[seat].name {
        "" => t!("seat-number", number = seat + 1),
        name => name.to_owned(),
    }
}

pub fn faction(name: &str) -> String {
    Name::from(name).words()
}

pub fn verdict(play: &Play) -> String {
    let winners =
        Vec::from_iter(play.ranking().into_iter().filter(|&seat| play.players[seat].is_winner));
    match winners.len() {
        0 if play.difficulty.is_none() || play.ended_early.is_some() => t!("history-no-winner"),
        count => t!(
            "winners",
            count = count,
            names = list(winners.into_iter().map(|seat| name(play, seat)))
        ),
    }
}

/// Each player from the winner down, with their total if it is known.
pub fn scores(play: &Play) -> String {
    let score = |seat: usize| match play.players[seat].total {
        Some(total) => t!("history-score", name = name(play, seat), total = number(Some(total))),
        None => name(play, seat),
    };
    Vec::from_iter(play.ranking().into_iter().map(score)).join(" · ")
}

/// What sets it apart from a whole game that counts, if anything does.
pub fn oddities(play: &Play) -> Vec<String> {
    let ended = play.ended_early.map(|round| t!("history-ended-early", round = round));
    ended.into_iter().chain((!play.is_counted).then(|| t!("history-not-counted"))).collect()
}

/// Its length and its place, as far as they are known.
pub fn circumstances(play: &Play) -> Vec<String> {
    let minutes = play.minutes.map(|minutes| t!("history-minutes", minutes = minutes));
    minutes
        .into_iter()
        .chain(Some(play.location.clone()).filter(|place| !place.is_empty()))
        .collect()
}

/// One line with its day, its result and all that is special about it.
pub fn line(play: &Play) -> String {
    let parts = [
        vec![
            play.began.date().to_string(),
            play.title.published().0.to_owned(),
            verdict(play),
            scores(play),
        ],
        oddities(play),
    ];
    parts.concat().join(" | ")
}
