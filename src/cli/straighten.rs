//! `straighten`: finds a sheet or a card in a photo, and writes it flat.

use super::Failure;
use crate::formats::{Problem, photos};
use crate::store::{read, whole_file};
use crate::text::t;
use crate::vision;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = t!("cli-straighten-photo"))]
    photo: PathBuf,
    #[arg(help = t!("cli-straighten-out"))]
    out: PathBuf,
    #[arg(long, help = t!("cli-as-json"))]
    json: bool,
}

pub fn run(
    Options { photo: source, out: target, json }: &Options,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let is_png = match image::ImageFormat::from_path(target) {
        Ok(image::ImageFormat::Png) => true,
        Ok(image::ImageFormat::Jpeg) => false,
        _ => {
            return Err(Failure::Refused(t!(
                "cli-straighten-ending",
                path = target.display().to_string()
            )));
        }
    };
    if same_file::is_same_file(source, target).unwrap_or(false) {
        return Err(Problem::Exists.at(target).into());
    }
    let photo = read::photo(source, |_| {}).map_err(|problem| problem.at(source))?;
    let corners = vision::as_it_lies(vision::find_corners(&photo));
    if corners.as_flattened().iter().all(|share| share.fract() == 0.0) {
        super::warn(source, t!("cli-straighten-nothing"));
    }
    let flat = photos::flatten(&photo, &corners, photos::STRAIGHT[0]);
    let bytes = if is_png { photos::png(flat) } else { photos::jpeg(&flat) };
    bytes
        .and_then(|bytes| whole_file::write(target, bytes))
        .map_err(|problem| problem.at(target))?;
    let corners = corners.map(|corner| corner.map(|share| (f64::from(share) * 1e4).round() / 1e4));
    if *json {
        return Ok(writeln!(out, "{}", json!({"corners": corners}))?);
    }
    for [x, y] in corners {
        writeln!(out, "{x:.3} {y:.3}")?;
    }
    Ok(())
}
