//! What the history keeps of a finished game.

use super::ron_file;
use crate::journal::{Journal, LONGEST_PAUSE, Outcome, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Which game was played, as the save's header names it.
    pub game: String,
    /// It is the same for every copy of one game that has the same outcome.
    pub id: String,
    /// It is the same for every copy of one game, even if that is reopened and ends another way.
    pub key: String,
    /// In seconds since 1970, UTC.
    pub started: i64,
    pub ended: i64,
    /// When its result was entered. A game that was given another date has ended on that instead.
    pub decided: i64,
    /// In seconds east of UTC, where it was played. Release 0.1.0 did not note it.
    pub utc_offset: Option<i32>,
    /// It is 0 if the length is not known.
    pub minutes: i64,
    pub ended_early: Option<u8>,
    pub outcome: Outcome,
}

impl Record {
    pub fn is_imperium(&self) -> bool {
        self.game == crate::imperium::Imperium::GAME
    }

    pub fn of<R: Rules>(journal: &Journal<R>) -> Option<Record> {
        let outcome = journal.state().outcome()?;
        let actions = journal.actions();
        let started = actions.first()?.at;
        let pauses = actions.windows(2).map(|pair| pair[1].at.saturating_sub(pair[0].at));
        let seconds: i64 = pauses.filter(|pause| (0..=LONGEST_PAUSE).contains(pause)).sum();
        let summary = ron_file::compact(&(journal.setup(), &outcome)).ok()?;
        let id = format!("{started}-{:08x}", crc32fast::hash(summary.as_bytes()));
        let key = format!(
            "{started}-{:08x}",
            crc32fast::hash(ron_file::compact(journal.setup()).ok()?.as_bytes())
        );
        let decided = actions.last()?.at;
        let [started, ended] = [started, decided].map(|at| outcome.date.unwrap_or(at));
        let was_only_scored = outcome.speaker.is_none();
        let minutes = if was_only_scored { 0 } else { (seconds + 30) / 60 };
        Some(Record {
            game: R::GAME.into(),
            id,
            key,
            started,
            ended,
            decided,
            utc_offset: None,
            minutes,
            ended_early: outcome.ended_early,
            outcome,
        })
    }
}
