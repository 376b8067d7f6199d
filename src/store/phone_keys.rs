//! The file that holds one game's phone keys.

use super::{read, whole_file};
use crate::formats::phone_keys::{PhoneKeys, VERSION};
use crate::formats::{FileError, ron_file};
use std::path::PathBuf;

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
