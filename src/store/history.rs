//! The finished games. The saves are the only truth: an index beside them spares reading each one
//! again, and is rebuilt whenever it is missing, damaged or out of date.

use super::{Folder, read, whole_file};
use crate::formats::record::Record;
use crate::formats::save;
use crate::inscription::score::ScoreToBeat;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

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
    /// The newest game comes first.
    pub games: Vec<(PathBuf, Record)>,
    /// Every save of each finished game, by its record's id.
    pub copies: HashMap<String, Vec<PathBuf>>,
    pub unreadable: Vec<PathBuf>,
    /// While saves are still being read: how many are done, and of how many.
    pub progress: Option<[usize; 2]>,
}

impl History {
    /// A player's best score in Twilight Inscription, on one box. Without a name, only solo games count.
    pub fn best(&self, name: &str, house_box: bool) -> Option<ScoreToBeat> {
        let records = self.games.iter().map(|(_, record)| record);
        let on_that_box =
            records.filter(|record| !record.is_imperium() && record.outcome.house_box == house_box);
        let tables = on_that_box.map(|record| &record.outcome.players);
        let placings = tables.filter(|players| !name.is_empty() || players.len() == 1).flatten();
        let own = placings.filter(|placing| placing.name.to_lowercase() == name.to_lowercase());
        let best = own.max_by_key(|placing| placing.total)?;
        Some(ScoreToBeat { total: best.total, sheets: best.parts.clone().try_into().ok() })
    }

    fn of(index: &[Indexed], progress: Option<[usize; 2]>) -> History {
        let mut history = History { progress, ..History::default() };
        for Indexed { path, record, whole, .. } in index {
            if !whole {
                history.unreadable.push(path.clone());
            }
            let Some(record) = record else { continue };
            let paths = history.copies.entry(record.id.clone()).or_default();
            if paths.is_empty() {
                history.games.push((path.clone(), record.clone()));
            }
            paths.push(path.clone());
        }
        history.games.sort_by_key(|(_, record)| std::cmp::Reverse(record.started));
        history
    }
}

/// Calls `tell` at once with what the index has, and again as new saves are read. The history of
/// the last call has no `progress`.
pub fn read(folder: &Folder, mut tell: impl FnMut(History)) {
    const TELL_EVERY: usize = 50;
    let file = folder.history();
    let stored = read_index(&file).unwrap_or_default();
    let mut known: HashMap<&Path, &Indexed> =
        stored.iter().map(|save| (&*save.path, save)).collect();
    let mut index = Vec::new();
    let mut unread = Vec::new();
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
        let (record, whole) = read::bytes(&path, save::MAX_MEGABYTES)
            .and_then(|bytes| save::skim(&bytes))
            .map_or((None, false), |(record, damage)| (record, damage.is_none()));
        index.push(Indexed { path, stamp, record, whole });
    }
    if index != stored
        && let Ok(json) = serde_json::to_vec(&index)
    {
        // Without the index, history is only slower.
        let _ = whole_file::write(&file, [checksum(&json).as_bytes(), &json].concat());
    }
    tell(History::of(&index, None));
}

fn checksum(json: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(json))
}

fn read_index(file: &Path) -> Option<Vec<Indexed>> {
    let bytes = read::bytes(file, save::MAX_MEGABYTES).ok()?;
    let (stated, json) = bytes.split_at_checked(8)?;
    serde_json::from_slice(json).ok().filter(|_| stated == checksum(json).as_bytes())
}
