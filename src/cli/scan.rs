//! `scan`: reads the rings on a photo of a marked sheet.

use super::Failure;
use crate::store::read;
use crate::text::{Words, t};
use crate::vision;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = t!("cli-scan-blank"))]
    blank: PathBuf,
    #[arg(help = t!("cli-scan-marked"))]
    marked: PathBuf,
    #[arg(long, help = t!("cli-as-json"))]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let read = |path: &PathBuf| read::photo(path, |_| {}).map_err(|problem| problem.at(path));
    let blank = read(&options.blank)?;
    let (tokens, studied, marked) = std::thread::scope(|threads| {
        let tokens = threads.spawn(|| vision::find_tokens(&blank));
        let (studied, marked) = (vision::Blank::new(&blank), read(&options.marked));
        (tokens.join().unwrap_or_default(), studied, marked)
    });
    let sheet = vision::read_marks(&[(&studied, &tokens)], &marked?).map_err(|why| {
        let path = options.marked.display().to_string();
        Failure::Refused(t!("file-problem", path = path, problem = why.words()))
    })?;
    let aspect = f64::from(blank.width()) / f64::from(blank.height());
    let fractions = |at: vision::Point| {
        let [x, y] = at.map(f64::from);
        [x, y * aspect].map(|along| (along * 1e4).round() / 1e4)
    };
    let mut rings = Vec::new();
    for ring in &sheet.rings {
        let [x, y] = fractions(ring.circle.at);
        rings.push(json!({"x": x, "y": y, "slashed": ring.slashed, "sure": ring.sure}));
        if !options.json {
            let notes =
                t!("cli-scan-ring", slashed = u8::from(ring.slashed), sure = u8::from(ring.sure));
            writeln!(out, "{x:.3} {y:.3}  {notes}")?;
        }
    }
    if options.json {
        let square = |corner: vision::Point| {
            json!([fractions(corner), fractions(corner.map(|along| along + vision::Unread::SIDE))])
        };
        let unread = Vec::from_iter(sheet.unread.squares().map(square));
        return Ok(writeln!(
            out,
            "{}",
            json!({"rings": rings, "unread": unread, "blurred": sheet.is_blurred})
        )?);
    }
    if sheet.is_blurred {
        super::warn(&options.marked, t!("scan-blurred"));
    }
    if sheet.unread.squares().len() > 0 {
        let share =
            sheet.unread.squares().len() as f64 * f64::from(vision::Unread::SIDE).powi(2) * aspect;
        super::warn(
            &options.marked,
            t!("cli-scan-unread", percent = (100.0 * share).ceil().min(100.0) as u8),
        );
    }
    let doubtful = sheet.rings.iter().filter(|ring| !ring.sure).count();
    Ok(writeln!(out, "{}", t!("cli-scan-summary", rings = rings.len(), doubtful = doubtful))?)
}
