//! The studio's tools and keys.

use crate::inscription::Colours;
use crate::inscription::Sheet;
use crate::inscription::sheets::layout::codes;
use crate::inscription::sheets::tracing::{Input, Toggle, Tool, Work};
use crate::text::{Words, t};

impl Words for Tool {
    fn words(&self) -> String {
        t!("tool", tool = format!("{self:?}"))
    }
}

/// How to use the tool that is in hand.
pub fn help(work: &Work) -> String {
    match (work.tool, work.draft.plan.sheet()) {
        (Tool::Grid, Sheet::Industry) => t!("help-hex-grid", clicks = work.fitting.len()),
        (Tool::Grid, _) if let Some((rows, columns)) = work.war_grid_size() => {
            t!("help-war-grid-size", rows = rows, columns = columns)
        }
        (Tool::Grid, _) => t!("help-war-grid", clicks = work.fitting.len()),
        (Tool::Cells, Sheet::Warfare) => t!("help-nodes"),
        (tool, _) => t!("help-tool", tool = format!("{tool:?}")),
    }
}

/// What a key types.
pub fn input(input: &Input, colours: Colours) -> String {
    match input {
        Input::Code(code) if code.parse::<i8>().is_ok() => code.clone(),
        Input::Code(code) if let Some(resource) = codes::resource(code) => resource.words(),
        Input::Code(code) if let Some(asset) = codes::asset(code) => asset.words(colours),
        Input::Code(code)
            if let Some(asset) = code.strip_prefix(codes::BREACH).and_then(codes::asset) =>
        {
            t!("cell-breach", asset = asset.words(colours))
        }
        Input::Code(code) if code == codes::START => t!("key-start"),
        Input::Code(code) if code == codes::ANOMALY => t!("cell-anomaly"),
        Input::Code(code) if code == codes::NODE => t!("key-node"),
        Input::Toggle(Toggle::Home) => t!("key-home"),
        Input::Toggle(Toggle::Large) => t!("key-large"),
        Input::Toggle(Toggle::Explored) => t!("key-explored"),
        Input::Toggle(Toggle::Indent) => t!("key-indent"),
        Input::Toggle(Toggle::AddTen) => t!("key-ten"),
        Input::Toggle(Toggle::Negate) => t!("key-negate"),
        Input::Rows(more) => t!("key-rows", more = *more),
        Input::Columns(more) => t!("key-columns", more = *more),
        _ => t!("key-gap"),
    }
}
