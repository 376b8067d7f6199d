//! What the history keeps of a finished game.

use super::ron_file;
use crate::journal::{Journal, LONGEST_PAUSE, Outcome, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Which game was played, as the save's header names it.
    pub game: String,
    /// It is the same for every copy of one game.
    pub id: String,
    /// In seconds since 1970, UTC.
    pub started: i64,
    pub ended: i64,
    pub minutes: i64,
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
        let [started, ended] = [started, actions.last()?.at].map(|at| outcome.date.unwrap_or(at));
        let minutes = (seconds + 30) / 60;
        Some(Record { game: R::GAME.into(), id, started, ended, minutes, outcome })
    }
}
