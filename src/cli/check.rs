//! `check`: validates a file, whichever kind it is.

use super::{Failure, warn};
use crate::inscription::GameBox;
use crate::journal::Actor;
use crate::store::{Problem, boxes, bundle, layouts, ron_file, save};
use crate::text::{Words, t};
use std::io::Write;
use std::path::Path;

pub fn run(path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let shown = path.display().to_string();
    let bytes =
        ron_file::read_bytes(path, bundle::MAX_MEGABYTES).map_err(|problem| problem.at(path))?;
    let verdict = if save::looks_like_one(&bytes) {
        let loaded = save::read_any(path).map_err(|problem| problem.at(path))?;
        if let Some(damage) = loaded.damage() {
            return Err(Failure::Refused(t!(
                "file-problem",
                path = shown,
                problem = damage.words()
            )));
        }
        let round = match loaded {
            save::AnySave::Inscription(loaded) => {
                loaded.journal.state().view(Actor::Table).now().round
            }
            save::AnySave::Imperium(loaded) => loaded.journal.state().table().round(),
        };
        t!("cli-save-ok", path = shown, round = round)
    } else if ron_file::decode(&bytes).is_ok_and(|text| bundle::looks_like_one(&text)) {
        let shared = bundle::read(path).map_err(|problem| problem.at(path))?;
        warn_of_shortages(path, &shared.game_box);
        t!(
            "cli-bundle-ok",
            path = shown,
            values = shared.game_box.known().count(),
            sheets = shared.sheets.len()
        )
    } else {
        check_edited(path, shown).map_err(|problem| problem.at(path))?
    };
    Ok(writeln!(out, "{verdict}")?)
}

/// A file that people edit by hand.
fn check_edited(path: &Path, shown: String) -> Result<String, Problem> {
    let text = ron_file::read_text(path)?;
    if layouts::looks_like_one(&text) {
        let layout = layouts::parse(&text)?;
        return Ok(t!(
            "cli-sheet-ok",
            path = shown,
            sheet = layout.sheet().words(),
            cells = layout.cells.len()
        ));
    }
    let game_box = boxes::parse(&text)?;
    warn_of_shortages(path, &game_box);
    Ok(t!("cli-box-ok", path = shown, values = game_box.known().count()))
}

fn warn_of_shortages(path: &Path, game_box: &GameBox) {
    for shortage in boxes::as_played(game_box.clone()).shortages() {
        warn(path, shortage.words());
    }
}
