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

/// A layout as it is written, which may be unfinished.
pub fn parse_draft(text: &str) -> Result<Draft, Problem> {
    ron_file::parse_versioned(text, Layout::VERSION, |draft: &Draft| draft.version)
}

pub fn parse(text: &str) -> Result<Layout, Problem> {
    Layout::check(parse_draft(text)?).map_err(Problem::Faults)
}
