//! Sheet layouts: the four that ship, and the owner's own.

use super::{FileError, Problem, ron_file};
use crate::inscription::Layout;
use crate::inscription::sheets::layout::Draft;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const HOUSE: [&str; 4] = [
    include_str!("../../sheets/house-navigation.ron"),
    include_str!("../../sheets/house-expansion.ron"),
    include_str!("../../sheets/house-industry.ron"),
    include_str!("../../sheets/house-warfare.ron"),
];

/// Whether a file that people edit is meant as a layout, and not as a box.
pub fn looks_like_one(text: &str) -> bool {
    let mut fields = text.lines().filter_map(|line| line.split("//").next()).flat_map(|line| line.split(['(', ',']));
    fields
        .any(|field| field.split_once(':').is_some_and(|(name, _)| ["plan", "edition", "dice"].contains(&name.trim())))
}

pub fn parse(text: &str) -> Result<Layout, Problem> {
    Layout::check(ron_file::parse_versioned(text, Layout::VERSION, |draft: &Draft| draft.version)?)
        .map_err(Problem::Faults)
}

/// The layouts in a folder, by file name. A file that is not sound is reported and left out.
pub fn read_all(folder: &Path) -> (Vec<Arc<Layout>>, Vec<FileError>) {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")));
    paths.sort();
    let (mut layouts, mut errors): (Vec<Arc<Layout>>, _) = (Vec::new(), Vec::new());
    for path in paths {
        match ron_file::read_text(&path).and_then(|text| parse(&text)) {
            Ok(layout) if layout.draft.house => errors.push(Problem::HouseBox.at(&path)),
            Ok(layout)
                if layouts
                    .iter()
                    .any(|other| (other.sheet(), other.edition()) == (layout.sheet(), layout.edition())) =>
            {
                errors.push(Problem::SecondLayout.at(&path))
            }
            Ok(layout) => layouts.push(Arc::new(layout)),
            Err(problem) => errors.push(problem.at(&path)),
        }
    }
    (layouts, errors)
}
