//! Adding a BG Stats file, a save or a backup to the data folder. Nothing there is replaced.

use super::backup::Backup;
use super::history::{self, History};
use super::{Folder, continued, play_files, read, restore, whole_file};
use crate::formats::file_kind::FileKind;
use crate::formats::record::Record;
use crate::formats::save::{self, Damage};
use crate::formats::{FileError, Problem, json_file, ron_file};
use crate::inscription::game_box::Key;
use crate::plays::{Change, Correction, Play, bg_stats, known_among, statistics};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A file that has been read and found sound.
pub enum Incoming {
    BgStats(bg_stats::Export),
    Save(Vec<u8>),
    Backup(Backup),
}

/// What the data folder has in another version, and keeps as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    File(String),
    /// The backup has other scores for the imported play of that day. Its save is kept at that path.
    Scores(jiff::civil::Date, PathBuf),
    Value(Key),
    Card(String),
    Settings,
    /// Both computers have edited the plays of these days, in different ways.
    Corrections(Vec<jiff::civil::Date>),
    /// The backup has deleted the plays of these days, which are here.
    NotDeleted(Vec<jiff::civil::Date>),
}

/// What an import brings.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The finished plays that are new.
    pub added: Vec<Play>,
    /// How many finished plays were here already.
    pub known: usize,
    /// This field and the next two are copied from [`bg_stats::Export`].
    pub other_games: usize,
    pub bad_dates: Vec<String>,
    pub unread_scores: usize,
    /// The new games that are not finished.
    pub unfinished: usize,
    /// The games that are here too, and have been played further in the import.
    pub continued: usize,
    /// The games that are here too, and have gone another way. Both saves are listed.
    pub diverged: usize,
    /// The plays that are here too, and take the corrections that the backup has for them.
    pub corrected: usize,
    /// The photos, layouts and other files that are new, or have something added.
    pub files: usize,
    pub differences: Vec<Difference>,
    pub damage: Option<Damage>,
    /// Each name in the new plays of a BG Stats file, with the known player that it stands for.
    pub names: BTreeMap<String, Option<String>>,
    /// All known players.
    pub players: Vec<String>,
}

/// Whether an import is only previewed or is made. `Import` holds the user's choices: for a name in
/// the file, the known player that it stands for, or `None` for a new player.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    Preview,
    Import(&'a BTreeMap<String, Option<String>>),
}

impl Incoming {
    pub fn read(path: &Path) -> Result<Incoming, FileError> {
        let read = || {
            if !path.metadata()?.is_file() {
                return Err(Problem::NotAFile);
            }
            let mut start = Vec::new();
            File::open(path)?.take(4).read_to_end(&mut start)?;
            if FileKind::of(&start) == FileKind::Zip {
                return Backup::open(path).map(Incoming::Backup);
            }
            let bytes = read::bytes(path, json_file::MAX_MEGABYTES)?;
            if save::looks_like_one(&bytes) {
                let bytes = read::bytes(path, save::MAX_MEGABYTES)?;
                save::parse_any(&bytes)?;
                return Ok(Incoming::Save(bytes));
            }
            match ron_file::decode(&bytes) {
                Ok(text) if text.trim_start().starts_with(['{', '[']) => {
                    bg_stats::parse(&text).map(Incoming::BgStats)
                }
                Err(problem) if FileKind::of(&bytes) != FileKind::Picture => Err(problem),
                _ => Err(Problem::NotImportable(FileKind::of(&bytes))),
            }
        };
        read().map_err(|problem| problem.at(path))
    }

    pub fn import(&self, folder: &Folder, mode: Mode) -> Result<Report, FileError> {
        let mut importer = Importer::new(folder, mode)?;
        match self {
            Incoming::BgStats(export) => importer.add_export(export)?,
            Incoming::Save(bytes) => {
                importer.report.damage = importer.add_save(bytes, None, false)?
            }
            Incoming::Backup(backup) => restore::restore(&mut importer, backup)?,
        }
        if importer.writes() {
            history::settle_twins(folder)?;
        }
        importer.report.added.sort_by_key(|play| play.began);
        Ok(importer.report)
    }
}

/// One import that is under way.
pub(super) struct Importer<'a> {
    pub folder: &'a Folder,
    pub mode: Mode<'a>,
    pub report: Report,
    pub history: History,
    /// The plays that have a save, and the imported ones, with those of this import.
    own: Vec<Play>,
    imported: Vec<Play>,
    /// The ids of the plays that the report has counted.
    counted: HashSet<String>,
    /// The games that this import has brought, by the checksum of their first lines.
    arrived: HashSet<u32>,
    /// When each play of this import was finished, by its id.
    ended: HashMap<String, Option<SystemTime>>,
    /// The saves that are here, by the checksum of their first lines. They are found at the first need.
    saves: Option<HashMap<u32, Vec<PathBuf>>>,
}

/// Tells one game from another, in whatever encoding and however far it has come.
fn opening(text: &str) -> u32 {
    crc32fast::hash(String::from_iter(text.lines().take(3)).as_bytes())
}

fn save_text(bytes: &[u8]) -> String {
    ron_file::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into())
}

/// A save that is here already.
struct StoredSave {
    path: PathBuf,
    /// It is empty if the file cannot be read.
    text: String,
}

impl StoredSave {
    fn at(path: &Path) -> StoredSave {
        let text = read::bytes(path, save::MAX_MEGABYTES).map(|bytes| save_text(&bytes));
        StoredSave { path: path.to_owned(), text: text.unwrap_or_default() }
    }
}

fn end_of(record: &Record) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(Duration::from_secs(record.decided.try_into().ok()?))
}

fn totals(play: &Play) -> Vec<Option<i32>> {
    play.players.iter().map(|player| player.total).collect()
}

impl<'a> Importer<'a> {
    fn new(folder: &'a Folder, mode: Mode<'a>) -> Result<Self, FileError> {
        let (history, imported) = (history::whole(folder)?, play_files::imported(folder)?);
        Ok(Importer {
            folder,
            mode,
            report: Report::default(),
            own: history.own(),
            history,
            imported,
            counted: HashSet::new(),
            arrived: HashSet::new(),
            ended: HashMap::new(),
            saves: None,
        })
    }

    pub fn writes(&self) -> bool {
        matches!(self.mode, Mode::Import(_))
    }

    /// Adds a save under that name or a free one, unless all of it is here. Returns its damage.
    pub fn add_save(
        &mut self,
        bytes: &[u8],
        name: Option<&str>,
        is_from_a_backup: bool,
    ) -> Result<Option<Damage>, FileError> {
        let (record, damage) = save::skim(bytes).unwrap_or_default();
        let ended = record.as_ref().and_then(end_of);
        let play = record.map(|record| Play::of(&record, &jiff::tz::TimeZone::system()));
        let text = save_text(bytes);
        let game = opening(&text);
        let same_game = Vec::from_iter(self.saves_of(game).iter().map(|path| StoredSave::at(path)));
        let is_here = same_game.iter().any(|save| save.text.starts_with(text.trim_end()));
        let is_new = same_game.is_empty() && self.arrived.insert(game);
        if !is_here {
            // The save of a play that came through BG Stats takes its place, unless a restore would
            // change its scores.
            if let Some(play) = &play
                && let Some(imported) = self.imported_without_save(&play.id)
            {
                let has_other_scores = totals(play) != totals(&imported);
                if is_from_a_backup && has_other_scores {
                    self.set_aside(bytes, imported.began.date())?;
                    return Ok(damage);
                }
                self.report.corrected += usize::from(has_other_scores);
                if self.writes() {
                    let noted = Correction::between(play, &imported);
                    let correction =
                        (play.key.clone(), self.history.corrections.unsaid(play, noted));
                    play_files::correct(self.folder, Change::Add(vec![correction]))?;
                }
            }
            let continuing = self.path_to_continue(&same_game, &text, play.is_some());
            let was_here_before = !self.arrived.contains(&game);
            if was_here_before && continuing.is_some() {
                self.report.continued += 1;
            } else if was_here_before {
                self.report.diverged += 1;
            }
            if self.writes() {
                let wanted = continuing.or(name.map(|name| self.folder.games().join(name)));
                let path = self.write_save(bytes, wanted, ended)?;
                self.saves_of(game).push(path);
            }
        }
        match play {
            Some(play) => self.count_play(play, ended, is_here),
            None => self.report.unfinished += usize::from(is_new),
        }
        Ok(damage)
    }

    /// The saves that are here of the game with that [`opening`].
    fn saves_of(&mut self, game: u32) -> &mut Vec<PathBuf> {
        let folder = self.folder;
        let saves = self.saves.get_or_insert_with(|| {
            let mut saves: HashMap<u32, Vec<PathBuf>> = HashMap::new();
            for (path, _) in folder.saves() {
                saves.entry(opening(&StoredSave::at(&path).text)).or_default().push(path);
            }
            saves
        });
        saves.entry(game).or_default()
    }

    /// The play with that id, as it is corrected, if History has it only from an import.
    fn imported_without_save(&self, id: &str) -> Option<Play> {
        if self.history.saves.contains_key(id) {
            return None;
        }
        self.history.plays.iter().find(|play| play.id == id).cloned()
    }

    /// Keeps a backup's save out of History, since its scores differ from the play of that day.
    fn set_aside(&mut self, bytes: &[u8], day: jiff::civil::Date) -> Result<(), FileError> {
        let name = format!("from-backup/{:08x}.{}", crc32fast::hash(bytes), Folder::SAVE_EXTENSION);
        self.report.known += 1;
        self.report.differences.push(Difference::Scores(day, self.folder.root().join(&name)));
        restore::add_file(self, &name, bytes)
    }

    /// The path for the save with that text, if it continues one of these and is to replace it in
    /// the lists.
    fn path_to_continue(
        &self,
        same_game: &[StoredSave],
        text: &str,
        is_finished: bool,
    ) -> Option<PathBuf> {
        let games = self.folder.games();
        let shorter = same_game
            .iter()
            .filter(|save| save.path.starts_with(&games) && text.starts_with(save.text.trim_end()))
            .max_by_key(|save| save.text.len())?;
        // A game that was reopened and not finished again must not hide its result from History.
        if !is_finished && matches!(save::skim(shorter.text.as_bytes()), Ok((Some(_), _))) {
            return None;
        }
        continued::path_after(&shorter.path)
    }

    /// Writes a save at the wanted path if that is free, and else at a new one. Returns the path.
    fn write_save(
        &self,
        bytes: &[u8],
        wanted: Option<PathBuf>,
        ended: Option<SystemTime>,
    ) -> Result<PathBuf, FileError> {
        let path = wanted.filter(|path| !path.exists()).unwrap_or_else(|| self.folder.new_save());
        whole_file::write_new(&path, bytes).map_err(|problem| problem.at(&path))?;
        if let Some(ended) = ended {
            // The home screen goes by this date. Without it, the game is only listed out of order.
            let file = File::options().write(true).open(&path);
            let _ = file.and_then(|file| file.set_modified(ended));
        }
        Ok(path)
    }

    /// Reports the play of a finished save as new or as known, once for all of its saves.
    fn count_play(&mut self, play: Play, ended: Option<SystemTime>, is_here: bool) {
        // Of two saves of a new game, the one that was finished last is shown, as History will.
        let last_ended = self.ended.entry(play.id.clone()).or_insert(ended);
        if ended > *last_ended
            && let Some(shown) = self.report.added.iter_mut().find(|shown| shown.id == play.id)
        {
            *last_ended = ended;
            shown.clone_from(&play);
        }
        if !self.counted.insert(play.id.clone()) {
            return;
        }
        let has_save = self.history.saves.contains_key(&play.id);
        let near = Vec::from_iter(self.imported.iter().filter(|other| {
            other.id == play.id || other.began.duration_until(play.began).as_hours().abs() < 48
        }));
        if has_save || is_here || known_among(std::slice::from_ref(&play), &near).contains(&true) {
            self.report.known += 1;
        } else {
            self.report.added.push(play.clone());
        }
        if !has_save {
            self.own.push(play);
        }
    }

    /// Adds those of the plays that are not here, and returns them.
    pub fn add_plays(&mut self, plays: &[Play]) -> Result<Vec<Play>, FileError> {
        let mut ids = HashSet::<&str>::from_iter(self.imported.iter().map(|play| &*play.id));
        let unseen = Vec::from_iter(plays.iter().filter(|play| ids.insert(&play.id)));
        // Those that were imported before come first, so that each keeps the save that it stands for.
        let known = known_among(
            &self.own,
            &Vec::from_iter(self.imported.iter().chain(unseen.iter().copied())),
        );
        // A play that matches a save only by its totals is stored too, so that no later play
        // is matched to that same save.
        let own_ids = HashSet::<&str>::from_iter(self.own.iter().map(|play| &*play.id));
        let kept =
            Vec::from_iter(unseen.iter().copied().filter(|play| !own_ids.contains(&*play.id)));
        let unknown = unseen
            .into_iter()
            .zip(&known[self.imported.len()..])
            .filter(|(_, is_known)| !**is_known);
        let new = Vec::from_iter(unknown.map(|(play, _)| play.clone()));
        if self.writes() {
            play_files::update(
                self.folder,
                &self.folder.imported_plays(),
                |stored: &mut Vec<Play>| {
                    let ids =
                        HashSet::<String>::from_iter(stored.iter().map(|play| play.id.clone()));
                    stored.extend(kept.into_iter().filter(|play| !ids.contains(&play.id)).cloned());
                },
            )?;
        }
        self.report.known += plays.len() - new.len();
        self.report.added.extend(new.iter().cloned());
        Ok(new)
    }

    /// A game of this computer that comes back by its id takes a place or a note that it lacks.
    fn take_remarks(&self, plays: &[Play]) -> Result<(), FileError> {
        let saved =
            self.history.plays.iter().filter(|play| self.history.saves.contains_key(&play.id));
        let saved = HashMap::<&str, &Play>::from_iter(saved.map(|play| (&*play.id, play)));
        let lacking = |ours: &str, theirs: &str| {
            (ours.is_empty() && !theirs.is_empty()).then(|| theirs.to_owned())
        };
        let mut remarks = Vec::new();
        for theirs in plays {
            let Some(ours) = saved.get(&*theirs.id) else { continue };
            let (location, note) =
                (lacking(&ours.location, &theirs.location), lacking(&ours.note, &theirs.note));
            let remark = Correction { location, note, ..Correction::default() };
            // A place or a note that was cleared here stays so.
            remarks.push((ours.key.clone(), self.history.corrections.unsaid(ours, remark)));
        }
        play_files::correct(self.folder, Change::Add(remarks)).map(drop)
    }

    fn add_export(&mut self, export: &bg_stats::Export) -> Result<(), FileError> {
        let new = self.add_plays(&export.plays)?;
        if self.writes() {
            self.take_remarks(&export.plays)?;
        }
        self.report.other_games = export.other_games;
        self.report.bad_dates.clone_from(&export.bad_dates);
        self.report.unread_scores = export.unread_scores;
        self.match_names(&new);
        let Mode::Import(chosen) = self.mode else { return Ok(()) };
        let renaming = Change::of_names(&new, |play, seat| {
            let player = Some(&play.players[seat]).filter(|player| !player.is_anonymous)?;
            let known =
                chosen.get(&player.name).or(self.report.names.get(&player.name))?.clone()?;
            (known != player.name).then_some(known)
        });
        play_files::correct(self.folder, renaming).map(drop)
    }

    /// Matches each new name to a known player: one who has that name in any case, or else one who
    /// was renamed from it, or else one whose name differs only in its accents.
    fn match_names(&mut self, new: &[Play]) {
        let plain = |name: &str| deunicode::deunicode(name).to_lowercase();
        let seated = super::prefs::Prefs::read(&self.folder.prefs())
            .map(|prefs| prefs.names)
            .unwrap_or_default();
        let known = statistics::names(&self.history.oldest_first()).into_iter().chain(seated);
        let mut seen = HashSet::new();
        self.report.players = known.filter(|name| seen.insert(name.to_lowercase())).collect();
        let renamed = self.history.corrections.renamed(&self.history.recorded);
        let by = |key: &dyn Fn(&str) -> String| {
            HashMap::<String, &String>::from_iter(
                self.report.players.iter().map(|name| (key(name), name)),
            )
        };
        let (exact, alike) = (by(&str::to_lowercase), by(&plain));
        let incoming = Vec::from_iter(
            new.iter().flat_map(|play| &play.players).filter(|player| !player.is_anonymous),
        );
        let own_names =
            HashSet::<String>::from_iter(incoming.iter().filter_map(|player| player.identity()));
        for player in incoming {
            if !self.report.names.contains_key(&player.name) {
                let identity = player.name.to_lowercase();
                // Two people whom the file tells apart stay apart.
                let guessed = renamed.get(&identity).or_else(|| {
                    alike
                        .get(&plain(&player.name))
                        .copied()
                        .filter(|name| !own_names.contains(&name.to_lowercase()))
                });
                self.report.names.insert(
                    player.name.clone(),
                    exact.get(&identity).copied().or(guessed).cloned(),
                );
            }
        }
    }
}
