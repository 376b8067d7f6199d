//! What lets phones back into one game after a restart: its table key, address and seat tokens.
//! It is kept apart from the save, so that sharing a save invites nobody.

use super::{read, whole_file};
use crate::formats::{FileError, ron_file};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhoneKeys {
    pub version: u32,
    pub key: String,
    pub address: Option<SocketAddr>,
    pub tokens: BTreeMap<Seat, String>,
    /// Phones were turned on in the window, and come back on with the game.
    pub on: bool,
}

impl PhoneKeys {
    /// The length of a key or a token: 128 bits, in hexadecimal.
    const SECRET: usize = 32;

    pub fn fresh() -> PhoneKeys {
        let key = format!("{:032x}", rand::random::<u128>());
        PhoneKeys { version: VERSION, key, address: None, tokens: BTreeMap::new(), on: false }
    }

    pub fn is_secret(text: &str) -> bool {
        text.len() == PhoneKeys::SECRET && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

#[derive(Clone)]
pub struct PhoneKeysFile {
    pub(super) path: PathBuf,
    /// An older name of the file, which is read while there is nothing at `path`.
    pub(super) former: PathBuf,
}

impl PhoneKeysFile {
    /// Keys that cannot be read are as good as none: the phones scan a new code.
    pub fn read(&self) -> Option<PhoneKeys> {
        let text = read::text(if self.path.exists() { &self.path } else { &self.former }).ok()?;
        let keys =
            ron_file::parse_versioned(&text, VERSION, |keys: &PhoneKeys| keys.version).ok()?;
        PhoneKeys::is_secret(&keys.key).then_some(keys)
    }

    pub fn write(&self, keys: &PhoneKeys) -> Result<(), FileError> {
        ron_file::pretty(keys, 2)
            .and_then(|text| whole_file::write_private(&self.path, text))
            .map_err(|problem| problem.at(&self.path))
    }
}
