//! The save format: a header, the setup, then one journal entry a line.
//!
//! Each line is RON and ends in a comment with a CRC-32 of all the RON so far. So a changed,
//! missing or moved line is noticed, whatever the line ends are.

use super::record::Record;
use super::{Problem, ron_file};
use crate::imperium::Imperium;
use crate::inscription::Game;
use crate::journal::{Entry, Journal, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;
pub const MAX_MEGABYTES: u64 = 32;
/// The length of a line's comment, with its line feed.
const LINE_END: usize = " //00000000\n".len();
const FORMAT: &str = "twilight-companion save";

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    game: String,
    /// In seconds east of UTC, where and when the game began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    utc_offset: Option<i32>,
}

/// Where and why reading stopped before the end of the file. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Cut { line: usize },
    Corrupt { line: usize },
}

/// The text of a save, to which lines can be added.
#[derive(Clone, Default)]
pub struct SaveText {
    text: String,
    checksum: u32,
}

impl SaveText {
    #[cfg(any(test, feature = "bench"))]
    pub fn new<R: Rules>(setup: &R::Setup) -> Result<SaveText, Problem> {
        SaveText::begun::<R>(setup, None)
    }

    pub fn begun<R: Rules>(setup: &R::Setup, utc_offset: Option<i32>) -> Result<SaveText, Problem> {
        let mut save = SaveText::default();
        save.push(&Header {
            format: FORMAT.into(),
            version: VERSION,
            game: R::GAME.into(),
            utc_offset,
        })?;
        save.push(setup)?;
        Ok(save)
    }

    /// A whole save, from a journal and the entries that made it.
    #[cfg(any(test, feature = "bench"))]
    pub fn of<R: Rules>(
        journal: &Journal<R>,
        entries: &[Entry<R::Fact>],
    ) -> Result<SaveText, Problem> {
        SaveText::new::<R>(journal.setup())?.with(entries)
    }

    pub fn with(mut self, entries: &[impl Serialize]) -> Result<SaveText, Problem> {
        for entry in entries {
            self.push(entry)?;
        }
        Ok(self)
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Adds a line, and returns it. One that would take the save past its limit is not added.
    pub fn push(&mut self, value: &impl Serialize) -> Result<&str, Problem> {
        let start = self.text.len();
        let ron = ron_file::compact(value)?;
        if (start + ron.len() + LINE_END) as u64 > MAX_MEGABYTES << 20 {
            return Err(Problem::WouldBeTooLarge { megabytes: MAX_MEGABYTES });
        }
        self.push_ron(&ron, self.checksum_with(&ron));
        Ok(&self.text[start..])
    }

    fn checksum_with(&self, ron: &str) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(ron.as_bytes());
        hasher.finalize()
    }

    fn push_ron(&mut self, ron: &str, checksum: u32) {
        self.checksum = checksum;
        self.text.extend([ron, &format!(" //{checksum:08x}\n")]);
    }

    /// Takes over a stored line, and gives what `accept` makes of its value. That is `None` if the
    /// line is damaged. A whole line that means nothing here was written by a newer version. With
    /// `wanted`, an action that names none of those facts is read as one with no facts.
    fn adopt<T: DeserializeOwned, U>(
        &mut self,
        (number, line): (usize, &str),
        wanted: Option<&[&str]>,
        accept: impl FnOnce(T) -> Option<U>,
    ) -> Result<Option<U>, Problem> {
        let Some((ron, stated)) = line.trim_ascii().rsplit_once(" //") else { return Ok(None) };
        let checksum = self.checksum_with(ron);
        if stated != format!("{checksum:08x}") {
            return Ok(None);
        }
        let unwanted = wanted
            .zip(ron.split_once(",facts:["))
            .filter(|(names, (_, facts))| !names.iter().any(|name| facts.contains(name)));
        let emptied = unwanted.map(|(_, (head, _))| format!("{head},facts:[])"));
        let accepted = ron_file::parse_save_line(emptied.as_deref().unwrap_or(ron))
            .and_then(accept)
            .ok_or(Problem::NewerLine { line: number })?;
        self.push_ron(ron, checksum);
        Ok(Some(accepted))
    }
}

/// As much of a save as could be read.
pub struct Loaded<R: Rules> {
    pub journal: Journal<R>,
    /// The lines that were read, written cleanly.
    pub text: SaveText,
    pub damage: Option<Damage>,
    utc_offset: Option<i32>,
}

/// Whether a file claims to be a save, whole or not.
pub fn looks_like_one(bytes: &[u8]) -> bool {
    let (start, _) = ron_file::to_text(&bytes[..bytes.len().min(512)]);
    let opening = format!("(format:\"{FORMAT}\"");
    start.contains(FORMAT) || (start.len() > 1 && opening.starts_with(&*start))
}

pub enum AnySave {
    Inscription(Box<Loaded<Game>>),
    Imperium(Box<Loaded<Imperium>>),
}

impl AnySave {
    pub fn damage(&self) -> Option<Damage> {
        match self {
            AnySave::Inscription(loaded) => loaded.damage,
            AnySave::Imperium(loaded) => loaded.damage,
        }
    }

    pub fn record(&self) -> Option<Record> {
        let (record, utc_offset) = match self {
            AnySave::Inscription(loaded) => (Record::of(&loaded.journal)?, loaded.utc_offset),
            AnySave::Imperium(loaded) => (Record::of(&loaded.journal)?, loaded.utc_offset),
        };
        Some(Record { utc_offset, ..record })
    }
}

/// A save's record, if its game has finished, and its damage. It is several times faster than opening it.
pub fn skim(bytes: &[u8]) -> Result<(Option<Record>, Option<Damage>), Problem> {
    let save = any_of(bytes, parse_facts(bytes, Some(Game::OUTCOME_FACTS)))?;
    Ok((save.record(), save.damage()))
}

pub fn parse_any(bytes: &[u8]) -> Result<AnySave, Problem> {
    any_of(bytes, parse(bytes))
}

fn any_of(bytes: &[u8], as_inscription: Result<Loaded<Game>, Problem>) -> Result<AnySave, Problem> {
    match as_inscription {
        Err(Problem::OtherGame(_)) => parse(bytes).map(|loaded| AnySave::Imperium(loaded.into())),
        read => read.map(|loaded| AnySave::Inscription(loaded.into())),
    }
}

pub fn parse<R: Rules>(bytes: &[u8]) -> Result<Loaded<R>, Problem> {
    parse_facts(bytes, None)
}

fn parse_facts<R: Rules>(bytes: &[u8], wanted: Option<&[&str]>) -> Result<Loaded<R>, Problem> {
    // Bytes that are no text fail the checksum of their line.
    let content = ron_file::with_line_feeds(&ron_file::to_text(bytes).0);
    if content.trim_ascii().is_empty() {
        return Err(Problem::Empty);
    }
    if !looks_like_one(bytes) {
        return Err(Problem::NotASave);
    }
    let mut lines =
        (1..).zip(content.split_inclusive('\n')).filter(|(_, line)| !line.trim_ascii().is_empty());
    let mut text = SaveText::default();

    let header = lines.next().unwrap_or_default();
    if let Some(version) = ron_file::stated_version(header.1).filter(|&version| version > VERSION) {
        return Err(Problem::Newer { version });
    }
    let header: Header = text.adopt(header, None, Some)?.ok_or(Problem::NoGameLeft)?;
    if header.game != R::GAME {
        return Err(Problem::OtherGame(header.game));
    }
    let setup = lines.next().unwrap_or_default();
    let mut journal = text.adopt(setup, None, Journal::<R>::reopen)?.ok_or(Problem::NoGameLeft)?;

    let damage = journal.restore(|restore| {
        for (line, content) in lines {
            let accept = |entry: Entry<R::Fact>| restore(entry).ok();
            if text.adopt((line, content), wanted, accept)?.is_none() {
                let is_cut = !content.ends_with('\n');
                let damage = if is_cut { Damage::Cut { line } } else { Damage::Corrupt { line } };
                return Ok(Some(damage));
            }
        }
        Ok::<_, Problem>(None)
    })?;
    Ok(Loaded { journal, text, damage, utc_offset: header.utc_offset })
}
