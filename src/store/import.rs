//! Adding a BG Stats file, a save or a backup to the data folder. Nothing there is replaced.

use super::backup::Backup;
use super::history::{self, History};
use super::{Folder, play_files, read, restore, whole_file};
use crate::formats::file_kind::FileKind;
use crate::formats::save::{self, Damage};
use crate::formats::{FileError, Problem, json_file, ron_file};
use crate::inscription::game_box::Key;
use crate::plays::Correction;
use crate::plays::{Change, Play, bg_stats, known_among, statistics};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};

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
    /// The backup has deleted this many plays that are here.
    NotDeleted(usize),
    /// This many plays are here too, and take the corrections that the backup has for them.
    Corrected(usize),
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
            std::fs::File::open(path)?.take(4).read_to_end(&mut start)?;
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
    ended: HashMap<String, Option<std::time::SystemTime>>,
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
        let stored = |path: &Path| {
            read::bytes(path, save::MAX_MEGABYTES)
                .map(|bytes| save_text(&bytes))
                .unwrap_or_default()
        };
        let saves = self.saves.get_or_insert_with(|| {
            let mut saves: HashMap<_, Vec<_>> = HashMap::new();
            for (path, _) in self.folder.saves() {
                saves.entry(opening(&stored(&path))).or_default().push(path);
            }
            saves
        });
        let text = save_text(bytes);
        let same_game = saves.entry(opening(&text)).or_default();
        let is_here = same_game.iter().any(|path| stored(path).starts_with(text.trim_end()));
        let is_new = same_game.is_empty() && self.arrived.insert(opening(&text));
        let was_here_before = !self.arrived.contains(&opening(&text));
        let is_continued = |path: &&PathBuf| {
            path.starts_with(self.folder.games()) && text.starts_with(stored(path).trim_end())
        };
        let (record, damage) = save::skim(bytes).unwrap_or_default();
        // A game that was reopened and not finished again must not hide its result from History.
        let is_finished =
            |path: &PathBuf| matches!(save::skim(stored(path).as_bytes()), Ok((Some(_), _)));
        let shorter = same_game.iter().filter(is_continued).max_by_key(|path| stored(path).len());
        let continuing = shorter
            .filter(|path| record.is_some() || !is_finished(path))
            .and_then(|path| super::continued::path_after(path));
        let ended = record.as_ref().and_then(|record| {
            std::time::UNIX_EPOCH
                .checked_add(std::time::Duration::from_secs(record.ended.try_into().ok()?))
        });
        let play = record.map(|record| Play::of(&record, &jiff::tz::TimeZone::system()));
        // The save of a play that came through BG Stats takes its place, unless a restore would change its scores.
        let exported =
            play.as_ref().filter(|play| !self.history.saves.contains_key(&play.id)).and_then(
                |play| Some((play, self.history.plays.iter().find(|other| other.id == play.id)?)),
            );
        if let Some((play, exported)) = exported.filter(|_| !is_here) {
            let totals =
                |play: &Play| Vec::from_iter(play.players.iter().map(|player| player.total));
            if is_from_a_backup && totals(play) != totals(exported) {
                self.report.known += 1;
                let name = format!(
                    "from-backup/{:08x}.{}",
                    crc32fast::hash(bytes),
                    Folder::SAVE_EXTENSION.trim_start_matches('.')
                );
                self.report.differences.push(Difference::Scores(
                    exported.began.date(),
                    self.folder.root().join(&name),
                ));
                return restore::add_file(self, &name, bytes).map(|()| damage);
            }
            if matches!(self.mode, Mode::Import(_)) {
                play_files::correct(
                    self.folder,
                    Change::Add(vec![(play.key.clone(), Correction::between(play, exported))]),
                )?;
            }
        }
        if !is_here && was_here_before && continuing.is_some() {
            self.report.continued += 1;
        } else if !is_here && was_here_before {
            self.report.diverged += 1;
        }
        if !is_here && matches!(self.mode, Mode::Import(_)) {
            let named = continuing
                .or(name.map(|name| self.folder.games().join(name)))
                .filter(|path| !path.exists());
            let path = named.unwrap_or_else(|| self.folder.new_save());
            whole_file::write_new(&path, bytes).map_err(|problem| problem.at(&path))?;
            if let Some(ended) = ended {
                // The home screen goes by this date. Without it, the game is only listed out of order.
                let _ = std::fs::File::options()
                    .write(true)
                    .open(&path)
                    .and_then(|file| file.set_modified(ended));
            }
            same_game.push(path);
        }
        let Some(play) = play else {
            self.report.unfinished += usize::from(is_new);
            return Ok(damage);
        };
        // Of two saves of a new game, the one that was finished last is shown, as History will.
        let last_ended = self.ended.entry(play.id.clone()).or_insert(ended);
        if ended > *last_ended
            && let Some(shown) = self.report.added.iter_mut().find(|shown| shown.id == play.id)
        {
            *last_ended = ended;
            shown.clone_from(&play);
        }
        if self.counted.insert(play.id.clone()) {
            let has_save = self.history.saves.contains_key(&play.id);
            let near = Vec::from_iter(self.imported.iter().filter(|other| {
                other.id == play.id || other.began.duration_until(play.began).as_hours().abs() < 48
            }));
            if has_save
                || is_here
                || known_among(std::slice::from_ref(&play), &near).contains(&true)
            {
                self.report.known += 1;
            } else {
                self.report.added.push(play.clone());
            }
            if !has_save {
                self.own.push(play);
            }
        }
        Ok(damage)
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

    fn add_export(&mut self, export: &bg_stats::Export) -> Result<(), FileError> {
        let new = self.add_plays(&export.plays)?;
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
