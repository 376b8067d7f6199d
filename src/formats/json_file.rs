//! Reading and writing JSON files.

use super::{Problem, ron_file};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const MAX_MEGABYTES: u64 = 128;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            Problem::CutShort { line: error.line() }
        } else {
            Problem::BadJson { line: error.line(), column: error.column() }
        }
    })
}

/// One of our own files, whose field `version` is at most `known`.
pub fn parse_versioned<T: DeserializeOwned>(bytes: &[u8], known: u32) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = ron_file::decode(bytes)?;
    match parse(&text)? {
        Versioned { version } if version > known => Err(Problem::Newer { version }),
        _ => parse(&text),
    }
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Problem> {
    let bytes = serde_json::to_vec(value).map_err(std::io::Error::other)?;
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(Problem::WouldBeTooLarge { megabytes: MAX_MEGABYTES });
    }
    Ok(bytes)
}
