//! What a cell of a sheet does: how it is marked, and what its asset is good for.

use super::effects::card_text;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Kind, Project, Reward, Role};
use crate::inscription::sheets::{CellId, Layout};
use crate::inscription::{Colours, GameBox};
use crate::text::topics::Topic;
use crate::text::{Words, capitalized, t};

/// An asset's name, and what it does.
pub fn asset_help(asset: Asset, colours: Colours) -> String {
    let what = match Topic::of_asset(asset) {
        Topic::Vp => t!("help-vp"),
        Topic::Commodity => t!("help-commodity"),
        Topic::Councilor => t!("help-councilor"),
        Topic::Population => t!("help-population"),
        Topic::Relic => t!("help-relic"),
        Topic::Specialty => t!("help-specialty"),
        Topic::Mecatol => t!("help-mecatol"),
        topic => topic.article().paragraphs.into_iter().next().unwrap_or_default(),
    };
    format!("{}. {what}", capitalized(&asset.words(colours)))
}

/// One sentence or two on each thing that there is to say about a cell.
pub fn cell_help(layout: &Layout, id: CellId, game_box: &GameBox) -> Vec<String> {
    let Some(cell) = layout.cell(id) else { return Vec::new() };
    let colours = game_box.colours();
    let mut lines = vec![how_to_mark(&cell.kind, colours)];
    if !matches!(cell.kind, Kind::Breach | Kind::Run(..)) {
        lines.extend(cell.asset.map(|asset| asset_help(asset, colours)));
    }
    let is_part = |project: &&Project| {
        project.prize == id || project.alternative == Some(id) || project.icons.contains(&id)
    };
    for project in layout.projects.iter().filter(is_part) {
        match project.reward {
            Reward::Technology(slot) => {
                let card = game_box.technologies_on(layout.sheet()).nth(slot.into());
                lines.extend(card.map(|card| {
                    format!(
                        "{}. {}",
                        card.name.words(),
                        card_text(&card.abilities, &card.note, colours)
                    )
                }));
            }
            Reward::Unit(unit) => {
                let unit = &layout.units[usize::from(unit)];
                lines.push(t!(
                    "help-unit",
                    unit = unit.name.as_str(),
                    nodes = unit.orientations[0].len()
                ));
            }
            Reward::Line | Reward::Dock if project.prize != id => {
                lines.extend(
                    layout.cells[project.prize.index()]
                        .asset
                        .map(|asset| asset_help(asset, colours)),
                );
            }
            Reward::Line | Reward::Dock => {}
        }
    }
    lines
}

fn how_to_mark(kind: &Kind, colours: Colours) -> String {
    match kind {
        Kind::System { home: true, .. } => t!("help-home"),
        Kind::System { .. } => t!("help-system"),
        Kind::Wormhole { .. } => t!("help-wormhole"),
        Kind::Icon { price, role, .. } => {
            let price = price.words(colours);
            match role {
                Role::Die(_) => t!("help-die", price = price),
                Role::PlanetLock | Role::UnitLock => t!("help-lock", price = price),
                Role::Planet => t!("help-planet-icon", price = price),
                Role::Technology | Role::Dock => t!("help-either-cost", price = price),
                Role::Unit => t!("help-unit-cost", price = price),
            }
        }
        Kind::Prize => t!("help-prize"),
        Kind::Space { start: true } => t!("help-start"),
        Kind::Space { start: false } => t!("help-space"),
        Kind::Breach => t!("help-breach"),
        Kind::Run(count, resource) => t!("help-run", count = *count, resource = resource.words()),
        Kind::Node { anomaly: true, .. } => t!("help-anomaly"),
        Kind::Node { anomaly: false, .. } => t!("help-node"),
    }
}
