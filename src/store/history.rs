//! The finished games. The saves are the only truth: an index beside them spares reading each one
//! again, and is rebuilt whenever it is missing, damaged or out of date.

use super::{Folder, ron_file, save, whole_file};
use crate::journal::{Journal, LONGEST_PAUSE, Outcome, Rules};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// As in the save's header.
    pub game: String,
    /// The same for every copy of one game.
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
        let (actions, outcome) = (journal.actions(), journal.state().outcome()?);
        let started = actions.first()?.at;
        let pauses = actions.windows(2).map(|pair| pair[1].at.saturating_sub(pair[0].at));
        let seconds: i64 = pauses.filter(|pause| (0..=LONGEST_PAUSE).contains(pause)).sum();
        let id = format!(
            "{started}-{:08x}",
            crc32fast::hash(ron_file::compact(&(journal.setup(), &outcome)).ok()?.as_bytes())
        );
        let [started, ended] = [started, actions.last()?.at].map(|at| outcome.date.unwrap_or(at));
        Some(Record {
            game: R::GAME.into(),
            id,
            started,
            ended,
            minutes: (seconds + 30) / 60,
            outcome,
        })
    }
}

/// What a save held when it had that size and date.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Indexed {
    path: PathBuf,
    stamp: (u64, SystemTime),
    record: Option<Record>,
    whole: bool,
}

#[derive(Clone, Default)]
pub struct History {
    /// The newest first.
    pub games: Vec<(PathBuf, Record)>,
    /// Every save of each finished game, by its record's id.
    pub copies: HashMap<String, Vec<PathBuf>>,
    pub unreadable: Vec<PathBuf>,
    /// While saves are still being read: how many are done, and of how many.
    pub progress: Option<[usize; 2]>,
}

impl History {
    fn of(index: &[Indexed], progress: Option<[usize; 2]>) -> History {
        let mut games = Vec::new();
        let mut copies: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for (path, record) in
            index.iter().filter_map(|save| Some((&save.path, save.record.as_ref()?)))
        {
            let paths = copies.entry(record.id.clone()).or_default();
            if paths.is_empty() {
                games.push((path.clone(), record.clone()));
            }
            paths.push(path.clone());
        }
        games.sort_by_key(|(_, record)| std::cmp::Reverse(record.started));
        History {
            games,
            copies,
            unreadable: index
                .iter()
                .filter(|save| !save.whole)
                .map(|save| save.path.clone())
                .collect(),
            progress,
        }
    }
}

/// Tells what is known at once, and again as new saves are read. The last telling has no progress.
pub fn read(folder: &Folder, mut tell: impl FnMut(History)) {
    const TELL_EVERY: usize = 50;
    let file = folder.history();
    let stored: Vec<Indexed> = ron_file::read_bytes(&file, save::MAX_MEGABYTES)
        .ok()
        .and_then(|bytes| checked(&bytes))
        .unwrap_or_default();
    let mut known: HashMap<&Path, &Indexed> =
        stored.iter().map(|save| (&*save.path, save)).collect();
    let (mut index, mut unread) = (Vec::new(), Vec::new());
    for (path, changed) in folder.saves() {
        let stamp = (path.metadata().map_or(0, |metadata| metadata.len()), changed);
        match known.remove(&*path).filter(|save| save.stamp == stamp && save.whole) {
            Some(save) => index.push(save.clone()),
            None => unread.push((path, stamp)),
        }
    }
    let all = index.len() + unread.len();
    for (nth, (path, stamp)) in unread.into_iter().enumerate() {
        if nth % TELL_EVERY == 0 {
            tell(History::of(&index, Some([index.len(), all])));
        }
        let (record, whole) = ron_file::read_bytes(&path, save::MAX_MEGABYTES)
            .and_then(|bytes| save::skim(&bytes))
            .map_or((None, false), |(record, damage)| (record, damage.is_none()));
        index.push(Indexed { path, stamp, record, whole });
    }
    if index != stored
        && let Ok(json) = serde_json::to_vec(&index)
    {
        // Without the index, history is only slower.
        let _ = whole_file::write(
            &file,
            [format!("{:08x}", crc32fast::hash(&json)).as_bytes(), &json].concat(),
        );
    }
    tell(History::of(&index, None));
}

fn checked(bytes: &[u8]) -> Option<Vec<Indexed>> {
    let (checksum, json) = bytes.split_at_checked(8)?;
    serde_json::from_slice(json)
        .ok()
        .filter(|_| checksum == format!("{:08x}", crc32fast::hash(json)).as_bytes())
}
