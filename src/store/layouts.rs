//! Sheet layouts: the four that ship, and reading one.

use super::{Problem, ron_file};
use crate::inscription::Layout;
use crate::inscription::sheets::layout::Draft;

pub const HOUSE: [&str; 4] = [
    include_str!("../../sheets/house-navigation.ron"),
    include_str!("../../sheets/house-expansion.ron"),
    include_str!("../../sheets/house-industry.ron"),
    include_str!("../../sheets/house-warfare.ron"),
];

/// Whether a file that people edit is meant as a layout, and not as a box.
pub fn looks_like_one(text: &str) -> bool {
    ron_file::has_field(text, &["plan", "edition", "dice"])
}

pub fn parse(text: &str) -> Result<Layout, Problem> {
    Layout::check(ron_file::parse_versioned(text, Layout::VERSION, |draft: &Draft| draft.version)?)
        .map_err(Problem::Faults)
}
