//! Every play: the finished saves and the imported ones, as corrected. An index spares reading each
//! save again, and is rebuilt whenever it is missing, damaged or out of date.

use super::{Folder, copies, play_files, read, whole_file};
use crate::formats::record::Record;
use crate::formats::save;
use crate::formats::{FileError, or_report};
use crate::inscription::score::ScoreToBeat;
use crate::plays::{Change, Correction, Corrections, Play, Title, found_among};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// What a save held when it had that size and date.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Indexed {
    path: PathBuf,
    stamp: (u64, SystemTime),
    record: Option<Record>,
    /// Whether the save could be read to its end.
    whole: bool,
}

#[derive(Clone, Default)]
pub struct History {
    /// The plays as they were recorded or imported, the newest first.
    pub recorded: Vec<Play>,
    /// The same plays in the same order, as they are corrected. Deleted ones are among them.
    pub plays: Vec<Play>,
    pub corrections: Corrections,
    /// Every save of each play that has any, by the play's id.
    pub saves: HashMap<String, Vec<PathBuf>>,
    /// The imported plays that a save stands for under another id, by the id of that save's play.
    pub twins: HashMap<String, Play>,
    pub unreadable: Vec<PathBuf>,
    /// Why the imported plays or the corrections cannot be read, or a save from elsewhere cannot
    /// be copied.
    pub errors: Arc<Vec<FileError>>,
    /// While saves are still being read: how many are done, and of how many.
    pub progress: Option<[usize; 2]>,
}

impl History {
    /// The plays that are not deleted, the oldest first.
    pub fn oldest_first(&self) -> Vec<&Play> {
        let mut plays = Vec::from_iter(
            self.plays.iter().rev().filter(|play| !self.corrections.is_deleted(play)),
        );
        plays.sort_by_key(|play| play.began);
        plays
    }

    pub fn set_corrections(&mut self, corrections: Corrections) {
        let corrected = |play: &Play| match self.twins.get(&play.id) {
            Some(twin) => corrections.applied_with_twin(play, twin),
            None => corrections.applied_to(play),
        };
        self.plays = self.recorded.iter().map(corrected).collect();
        // Two computers may each have merged another player of one game into the same name.
        for play in &mut self.plays {
            play.number_namesakes();
        }
        self.corrections = corrections;
        crate::plays::spell_names_alike(&mut self.plays);
    }

    /// The plays that have a save, as they were recorded.
    pub fn own(&self) -> Vec<Play> {
        self.recorded.iter().filter(|play| self.saves.contains_key(&play.id)).cloned().collect()
    }

    /// A player's best score in Twilight Inscription, on one box. Without a name, only solo games count.
    pub fn best(&self, name: &str, house_box: bool) -> Option<ScoreToBeat> {
        let mut plays = self.oldest_first();
        plays.retain(|play| {
            play.is_counted && play.title == Title::Inscription && play.house_box == house_box
        });
        plays.retain(|play| !name.is_empty() || play.players.len() == 1);
        let name = crate::plays::tidy(name).to_lowercase();
        let own = plays
            .iter()
            .flat_map(|play| &play.players)
            .filter(|player| player.identity().unwrap_or_default() == name);
        let best = own.max_by_key(|player| player.total)?;
        Some(ScoreToBeat { total: best.total?, sheets: best.sheets })
    }

    fn of(index: &[Indexed], imported: &[Play], corrections: &Corrections) -> History {
        let (mut history, zone) = (History::default(), jiff::tz::TimeZone::system());
        // Of two saves of one game, the one that was finished last has the result that counts.
        let mut latest_first = Vec::from_iter(index);
        latest_first.sort_by_key(|save| {
            std::cmp::Reverse((save.record.as_ref().map(|record| record.decided), save.stamp.0))
        });
        for Indexed { path, record, whole, .. } in latest_first {
            if !whole {
                history.unreadable.push(path.clone());
            }
            let Some(play) = record.as_ref().map(|record| Play::of(record, &zone)) else {
                continue;
            };
            let paths = history.saves.entry(play.id.clone()).or_default();
            if paths.is_empty() {
                history.recorded.push(play);
            }
            paths.push(path.clone());
        }
        // A save may have come after its play was imported.
        let found = found_among(&history.recorded, &Vec::from_iter(imported));
        let mut others = Vec::new();
        for (play, own) in imported.iter().zip(found) {
            match own {
                Some(own) if own.id == play.id => {}
                Some(own) => _ = history.twins.insert(own.id.clone(), play.clone()),
                None => others.push(play.clone()),
            }
        }
        history.recorded.extend(others);
        history.recorded.sort_by(|a, b| (b.began, &b.id).cmp(&(a.began, &a.id)));
        history.set_corrections(corrections.clone());
        history
    }
}

/// The whole history. It fails if the imported plays, the corrections or the folder of the games
/// cannot be read.
pub fn whole(folder: &Folder) -> Result<History, FileError> {
    let (imported, corrections) = (play_files::imported(folder)?, play_files::corrections(folder)?);
    if let Some(error) = super::folder::unreadable(&folder.games()) {
        return Err(error);
    }
    Ok(History::of(&updated_index(folder, |_, _| {}), &imported, &corrections))
}

/// Hands what each imported twin adds over to its save for good, and keeps the twin out of History
/// even once that save is deleted or has other totals.
pub(super) fn settle_twins(folder: &Folder) -> Result<(), FileError> {
    if play_files::imported(folder)?.is_empty() {
        return Ok(());
    }
    let History { recorded, corrections, twins, .. } = whole(folder)?;
    let mut settled = Vec::new();
    for play in &recorded {
        let Some(twin) = twins.get(&play.id).filter(|twin| !corrections.is_deleted(twin)) else {
            continue;
        };
        let added = Correction::between(play, &corrections.applied_with_twin(play, twin));
        settled.push((play.key.clone(), corrections.unsaid(play, added)));
        settled.push((
            twin.key.clone(),
            Correction { is_deleted: Some(true), ..Correction::default() },
        ));
    }
    if !settled.is_empty() {
        play_files::correct(folder, Change::Add(settled))?;
    }
    Ok(())
}

/// Calls `tell` at once with what the index has, and again as new saves are read. The history of
/// the last call has no `progress`.
pub fn read(folder: &Folder, mut tell: impl FnMut(History)) {
    let mut errors = Vec::from_iter(copies::keep(folder).err());
    let imported = or_report(play_files::imported(folder), &mut errors);
    let corrections = or_report(play_files::corrections(folder), &mut errors);
    let errors = Arc::new(errors);
    let mut tell = |index: &[Indexed], progress| {
        tell(History {
            errors: errors.clone(),
            progress,
            ..History::of(index, &imported, &corrections)
        })
    };
    let index = updated_index(folder, |index, all| tell(index, Some([index.len(), all])));
    tell(&index, None);
}

/// While it reads saves, it gives `so_far` the index now and then, and the number of all saves.
fn updated_index(folder: &Folder, mut so_far: impl FnMut(&[Indexed], usize)) -> Vec<Indexed> {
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
        if nth % (all / 20).max(50) == 0 {
            so_far(&index, all);
        }
        let (record, whole) = read::bytes(&path, save::MAX_MEGABYTES)
            .and_then(|bytes| save::skim(&bytes))
            .map_or((None, false), |(record, damage)| (record, damage.is_none()));
        index.push(Indexed { path, stamp, record, whole });
    }
    index.sort_by(|a, b| (b.stamp.1, &b.path).cmp(&(a.stamp.1, &a.path)));
    if index != stored
        && let Ok(json) = serde_json::to_vec(&index)
    {
        // Without the index, history is only slower.
        let _ = whole_file::write(&file, [checksum(&json).as_bytes(), &json].concat());
    }
    index
}

fn checksum(json: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(json))
}

fn read_index(file: &Path) -> Option<Vec<Indexed>> {
    let bytes = read::bytes(file, save::MAX_MEGABYTES).ok()?;
    let (stated, json) = bytes.split_at_checked(8)?;
    serde_json::from_slice(json).ok().filter(|_| stated == checksum(json).as_bytes())
}
