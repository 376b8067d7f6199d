//! Reading RON as people save it, and writing it.

use super::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::borrow::Cow;

/// The limit for files that people edit: boxes, sheets and preferences.
pub const MAX_MEGABYTES: u64 = 4;
const MAX_NESTING: usize = 64;
/// A line of a save wraps a whole box in a few more levels.
const SAVE_NESTING: usize = 2 * MAX_NESTING;

/// UTF-8, or UTF-16 with its byte order mark. Also says whether any bytes were no text.
pub(super) fn to_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, malformed)
}

/// RON ends a comment only at a line feed.
pub(super) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    match to_text(bytes) {
        (_, true) => Err(Problem::NotText),
        (text, _) if text.trim().is_empty() => Err(Problem::Empty),
        (text, _) => Ok(with_line_feeds(&text)),
    }
}

fn options(nesting: usize) -> ron::Options {
    ron::Options::default()
        .with_recursion_limit(nesting)
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    options(MAX_NESTING).from_str(text).map_err(|error| {
        let ron::error::Span { start, end } = error.span;
        match error.code {
            ron::Error::ExceededRecursionLimit => Problem::TooDeep { line: start.line },
            _ if is_cut_short(text, end.line) => Problem::CutShort { line: end.line },
            cause => Problem::Syntax { line: start.line, column: start.col, cause: cause.into() },
        }
    })
}

/// Whether the error is in the last line of a text that leaves a bracket open.
fn is_cut_short(text: &str, error_line: usize) -> bool {
    error_line >= text.trim_end().lines().count()
        && text.matches('(').count() > text.matches(')').count()
}

pub(super) fn parse_save_line<T: DeserializeOwned>(line: &str) -> Option<T> {
    options(SAVE_NESTING).from_str(line).ok()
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

fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.split("//").next())
}

/// The number after the first `version:` outside a comment.
pub(super) fn stated_version(text: &str) -> Option<u32> {
    let (_, after) = without_comments(text).find_map(|line| line.split_once("version:"))?;
    after.trim_start().split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Whether one of these field names stands outside a comment, which tells kinds of file apart.
pub(super) fn has_field(text: &str, names: &[&str]) -> bool {
    let mut fields = without_comments(text).flat_map(|line| line.split(['(', ',']));
    fields.any(|field| field.split_once(':').is_some_and(|(name, _)| names.contains(&name.trim())))
}

/// On one line. Our types hold nothing that RON cannot write, save a path that is not Unicode.
pub fn compact(value: &impl Serialize) -> Result<String, Problem> {
    Ok(options(SAVE_NESTING).to_string(value).map_err(std::io::Error::other)?)
}

/// With a line for each field and for each item of a list, as far down as `depth`.
pub fn pretty<T: Serialize + DeserializeOwned>(value: &T, depth: usize) -> Result<String, Problem> {
    pretty_within(value, depth, MAX_MEGABYTES)
}

/// Gives only a text that would be read back.
pub(super) fn pretty_within<T: Serialize + DeserializeOwned>(
    value: &T,
    depth: usize,
    megabytes: u64,
) -> Result<String, Problem> {
    let config = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
    let text =
        options(SAVE_NESTING).to_string_pretty(value, config).map_err(std::io::Error::other)?
            + "\n";
    if text.len() as u64 > megabytes << 20 {
        return Err(Problem::WouldBeTooLarge { megabytes });
    }
    parse::<T>(&text).map(|_| text)
}
