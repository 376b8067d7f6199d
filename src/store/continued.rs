//! Games that were played on at another computer, and came back in an import. The shorter save
//! stays as it is, and the longer one is named after it. Only the longer one is listed.

use super::Folder;
use std::path::{Path, PathBuf};

const MARK: &str = ".continued-";

/// The path for a save that has all of `shorter`, and more. Its name holds the present size of
/// `shorter`, which shows later whether that save has been played on.
pub(super) fn path_after(shorter: &Path) -> Option<PathBuf> {
    let (stem, size) = (shorter.file_stem()?.to_str()?, shorter.metadata().ok()?.len());
    Some(shorter.with_file_name(format!("{stem}{MARK}{size}.{}", Folder::SAVE_EXTENSION)))
}

/// The save that this one continues, unless that has been played on since.
pub(super) fn shorter_than(save: &Path) -> Option<PathBuf> {
    let (stem, size) = save.file_stem()?.to_str()?.rsplit_once(MARK)?;
    let shorter = save.with_file_name(format!("{stem}.{}", Folder::SAVE_EXTENSION));
    (shorter.metadata().ok()?.len().to_string() == size).then_some(shorter)
}
