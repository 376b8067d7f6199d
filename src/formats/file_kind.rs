//! Telling from its content what a file is meant to be, so that a refusal can say so.

use super::{ron_file, save};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Save,
    SharedBox,
    Layout,
    Box,
    /// The named spots of a photographed sheet.
    Spots,
    Preferences,
    PhoneKeys,
    Picture,
    Json,
    Zip,
    Unknown,
}

impl FileKind {
    /// The file need not be sound. Text that cannot be decoded counts as a box, whose reader then
    /// says what is wrong with it.
    pub fn of(bytes: &[u8]) -> FileKind {
        if bytes.starts_with(b"PK") {
            return FileKind::Zip;
        }
        if save::looks_like_one(bytes) {
            return FileKind::Save;
        }
        let is_picture = image::guess_format(bytes).is_ok();
        let Ok(text) = ron_file::decode(bytes) else {
            return if is_picture { FileKind::Picture } else { FileKind::Box };
        };
        let has = |names: &[&str]| ron_file::has_field(&text, names);
        if text.trim_start().starts_with(['{', '[']) && text.contains("\":")
            || serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok()
        {
            FileKind::Json
        } else if has(&["shared_box"]) {
            FileKind::SharedBox
        } else if has(&["open_game", "step_timer", "full_screen"]) {
            FileKind::Preferences
        } else if has(&["plan", "edition", "dice"]) {
            FileKind::Layout
        } else if has(&["spots"]) {
            FileKind::Spots
        } else if has(&["tokens"]) {
            FileKind::PhoneKeys
        } else if has(&["version", "values", "factions", "objectives", "agendas", "relics"]) {
            FileKind::Box
        } else {
            FileKind::Unknown
        }
    }
}
