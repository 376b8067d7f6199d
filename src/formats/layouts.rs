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

pub fn parse(text: &str) -> Result<Layout, Problem> {
    Layout::check(ron_file::parse_versioned(text, Layout::VERSION, |draft: &Draft| draft.version)?)
        .map_err(Problem::Faults)
}
