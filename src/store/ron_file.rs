//! Reading RON as people save it, and replacing a file in one step.

use super::{Problem, disk};
use serde::{Serialize, de::DeserializeOwned};
use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The limit for files that people edit: boxes, sheets and preferences.
pub const MAX_MEGABYTES: u64 = 4;
const MAX_NESTING: usize = 64;

/// Reads a whole file, unless it is over the limit.
pub fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, Problem> {
    // Checked before opening, since opening a pipe would wait for ever.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(Problem::NotAFile);
    }
    read_open(&File::open(path)?, megabytes)
}

pub(super) fn read_open(file: &File, megabytes: u64) -> Result<Vec<u8>, Problem> {
    let limit = megabytes << 20;
    if file.metadata()?.len() > limit {
        return Err(Problem::TooLarge { megabytes });
    }
    let mut bytes = Vec::new();
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Drops a byte order mark, and turns UTF-16 into UTF-8. Borrows if the file is UTF-8 already.
pub fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (units, from_bytes): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => return Cow::Borrowed(rest),
        [0xFF, 0xFE, rest @ ..] => (rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => (rest, u16::from_be_bytes),
        [1..0x80, 0, 1..0x80, 0, ..] => (bytes, u16::from_le_bytes),
        [0, 1..0x80, 0, 1..0x80, ..] => (bytes, u16::from_be_bytes),
        _ => return Cow::Borrowed(bytes),
    };
    let units: Vec<u16> = units.as_chunks().0.iter().copied().map(from_bytes).collect();
    Cow::Owned(String::from_utf16_lossy(&units).into_bytes())
}

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let text = String::from_utf8(as_utf8(bytes).into_owned()).map_err(|_| Problem::NotText)?;
    if text.trim().is_empty() {
        return Err(Problem::Empty);
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    decode(&read_bytes(path, MAX_MEGABYTES)?)
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_recursion_limit(MAX_NESTING)
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    options().from_str(text).map_err(|error| Problem::Syntax {
        line: error.span.start.line,
        column: error.span.start.col,
        cause: error.code.to_string(),
    })
}

/// Parses a file whose format has a `version` field. A newer one is refused as such, and not for
/// the first field that this release does not know.
pub fn parse_versioned<T: DeserializeOwned>(
    text: &str,
    newest: u32,
    version_of: impl Fn(&T) -> u32,
) -> Result<T, Problem> {
    let parsed = parse(text);
    let version = match &parsed {
        Ok(value) => version_of(value),
        Err(_) => stated_version(text).unwrap_or(newest),
    };
    if version > newest { Err(Problem::Newer { version }) } else { parsed }
}

/// The number after the first `version:` outside a comment.
pub(super) fn stated_version(text: &str) -> Option<u32> {
    let (_, after) =
        text.lines().filter_map(|line| line.split("//").next()).find_map(|line| line.split_once("version:"))?;
    after.trim_start().split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Whether one of these field names stands outside a comment, which tells kinds of file apart.
pub(super) fn has_field(text: &str, names: &[&str]) -> bool {
    let mut fields = text.lines().filter_map(|line| line.split("//").next()).flat_map(|line| line.split(['(', ',']));
    fields.any(|field| field.split_once(':').is_some_and(|(name, _)| names.contains(&name.trim())))
}

/// On one line. Our types hold nothing that RON cannot write, save a path that is not Unicode.
pub fn compact(value: &impl Serialize) -> Result<String, Problem> {
    options().to_string(value).map_err(|error| Problem::Io(std::io::Error::other(error)))
}

/// With a line for each field and for each item of a list, as far down as `depth`.
pub fn pretty(value: &impl Serialize, depth: usize) -> Result<String, Problem> {
    let config = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    let text = options().to_string_pretty(value, config).map_err(|error| Problem::Io(std::io::Error::other(error)))?;
    Ok(text + "\n")
}

/// Replaces a file so that a crash leaves either the old or the new one, whole.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    let folder = parent_of(path);
    let file =
        disk::step(path, || std::fs::create_dir_all(folder).and_then(|()| tempfile::NamedTempFile::new_in(folder)))?;
    disk::write_and_sync(file.as_file(), content.as_ref(), path)?;
    disk::step(path, || file.persist(path).map_err(|error| error.error))?;
    sync_folder(folder);
    Ok(())
}

/// Like [`write`], but never in place of another file.
pub fn write_new(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Problem> {
    if path.exists() { Err(Problem::Exists) } else { write(path, content) }
}

pub(super) fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new file's name durable. Not every platform can, and the data is synced either way.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
