//! `check`: validates a file, whichever kind it is.

use super::{Failure, warn};
use crate::formats::file_kind::FileKind;
use crate::formats::{Problem, boxes, bundle, layouts, save, spots};
use crate::inscription::GameBox;
use crate::journal::Actor;
use crate::store::read;
use crate::text::{Words, t};
use std::io::Write;
use std::path::Path;

pub fn run(path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let verdict = verdict(path).map_err(|problem| problem.at(path))?;
    Ok(writeln!(out, "{}", verdict.map_err(Failure::Refused)?)?)
}

/// What the file holds, or else why it is refused although it could be read.
type Verdict = Result<String, String>;

fn verdict(path: &Path) -> Result<Verdict, Problem> {
    let shown = path.display().to_string();
    let kind = FileKind::of(&read::bytes(path, bundle::MAX_MEGABYTES)?);
    Ok(match kind {
        FileKind::Save => save_verdict(shown, &read::any_save(path)?),
        FileKind::SharedBox => {
            let shared = read::bundle(path)?;
            warn_of_shortages(path, &shared.game_box);
            let values = shared.game_box.known().count();
            Ok(t!("cli-bundle-ok", path = shown, values = values, sheets = shared.sheets.len()))
        }
        FileKind::Layout => {
            let layout = layouts::parse(&read::text(path)?)?;
            let sheet = layout.sheet().words();
            Ok(t!("cli-sheet-ok", path = shown, sheet = sheet, cells = layout.cells.len()))
        }
        FileKind::Box => {
            let game_box = read::game_box(path)?;
            warn_of_shortages(path, &game_box);
            Ok(t!("cli-box-ok", path = shown, values = game_box.known().count()))
        }
        FileKind::Spots => {
            let spots = spots::parse(&read::text(path)?)?;
            Ok(t!("cli-spots-ok", path = shown, spots = spots.named.len()))
        }
        FileKind::Preferences
        | FileKind::PhoneKeys
        | FileKind::Picture
        | FileKind::Json
        | FileKind::Zip
        | FileKind::Unknown => Err(t!("cli-not-checked", path = shown, it_is = kind.words())),
    })
}

fn save_verdict(path: String, save: &save::AnySave) -> Verdict {
    if let Some(damage) = save.damage() {
        return Err(t!("file-problem", path = path, problem = damage.words()));
    }
    let round = match save {
        save::AnySave::Inscription(loaded) => loaded.journal.state().view(Actor::Table).now().round,
        save::AnySave::Imperium(loaded) => loaded.journal.state().table().round(),
    };
    Ok(t!("cli-save-ok", path = path, round = round))
}

fn warn_of_shortages(path: &Path, game_box: &GameBox) {
    for shortage in boxes::as_played(game_box.clone()).shortages() {
        warn(path, shortage.words());
    }
}
