//! `history`, `backup` and `import`: the data folder's plays, and moving them.

use super::{Failure, warn};
use crate::formats::Problem;
use crate::plays::report;
use crate::store::import::{Incoming, Mode};
use crate::store::{Folder, backup, history, whole_file};
use crate::text::{plays, t};
use crate::ui::imported;
use serde_json::json;
use std::io::Write;
use std::path::Path;

#[derive(clap::Args)]
pub struct HistoryOptions {
    #[arg(long, help = t!("cli-as-json"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = t!("cli-csv"))]
    csv: bool,
}

pub fn history(options: &HistoryOptions, out: &mut impl Write) -> Result<(), Failure> {
    let history = history::whole(&Folder::of_user())?;
    for save in &history.unreadable {
        warn(save, t!("cli-history-unreadable"));
    }
    let plays = history.oldest_first().into_iter();
    if options.json {
        writeln!(out, "{}", report::json(plays))?;
    } else if options.csv {
        out.write_all(&report::csv(plays, b','))?;
    } else if plays.len() == 0 {
        writeln!(out, "{}", t!("history-empty"))?;
    } else {
        for play in plays {
            writeln!(out, "{}", plays::line(play))?;
        }
    }
    Ok(())
}

/// It replaces an earlier backup, and no other file.
pub fn backup(path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) && !backup::is_one(path) {
        return Err(Problem::Exists.at(path).into());
    }
    whole_file::write(path, backup::make(&Folder::of_user())?)
        .map_err(|problem| problem.at(path))?;
    Ok(writeln!(out, "{}", t!("file-written", path = path.display().to_string()))?)
}

pub fn import(path: &Path, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let report =
        Incoming::read(path)?.import(&Folder::of_user(), Mode::Import(&Default::default()))?;
    for remark in imported::remarks(&report) {
        warn(path, remark);
    }
    if !as_json {
        return Ok(writeln!(out, "{}", imported::summary(&report).join("\n"))?);
    }
    let skipped = report.other_games + report.bad_dates.len();
    Ok(writeln!(
        out,
        "{}",
        json!({"added": report.added.len(), "known": report.known, "skipped": skipped})
    )?)
}
