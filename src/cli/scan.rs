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
    let (tokens, marked) = std::thread::scope(|threads| {
        let tokens = threads.spawn(|| vision::find_tokens(&blank));
        let marked = read(&options.marked);
        (tokens.join().unwrap_or_default(), marked)
    });
    let sheet = vision::read_marks(&[(&blank, &tokens)], &marked?).map_err(|why| {
        let path = options.marked.display().to_string();
        Failure::Refused(t!("file-problem", path = path, problem = why.words()))
    })?;
    let aspect = f64::from(blank.width()) / f64::from(blank.height());
    let mut rings = Vec::new();
    for ring in &sheet.rings {
        let [x, y] = ring.circle.at.map(f64::from);
        let [x, y] = [x, y * aspect].map(|along| (along * 1e4).round() / 1e4);
        rings.push(json!({"x": x, "y": y, "slashed": ring.slashed, "sure": ring.sure}));
        if !options.json {
            let notes =
                t!("cli-scan-ring", slashed = u8::from(ring.slashed), sure = u8::from(ring.sure));
            writeln!(out, "{x:.3} {y:.3}  {notes}")?;
        }
    }
    if options.json {
        return Ok(writeln!(out, "{}", json!({"rings": rings}))?);
    }
    let doubtful = sheet.rings.iter().filter(|ring| !ring.sure).count();
    Ok(writeln!(out, "{}", t!("cli-scan-summary", rings = rings.len(), doubtful = doubtful))?)
}
