//! Buttons for assets.

use super::{Tile, figures, layout};
use crate::inscription::ledger::Asset;
use crate::text::Words;
use crate::ui::theme::{GAP, TARGET};
use egui::{Ui, Vec2};

pub fn asset_button(ui: &mut Ui, asset: Asset, name: String, selected: bool) -> bool {
    let (rect, pressed) = Tile::new(name).hint(asset.words()).selected(selected).show(ui, Vec2::splat(TARGET));
    figures::token(ui.painter(), asset, rect.center(), TARGET - GAP);
    pressed
}

/// Every asset that is entered with one tap, with these VP. Each is named "`topic`: asset".
pub fn asset_picker(ui: &mut Ui, topic: &str, current: Option<Asset>, vp: impl Iterator<Item = i8>) -> Option<Asset> {
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let assets = vp.map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE);
        let tapped: Vec<Asset> = assets
            .filter(|&asset| asset_button(ui, asset, format!("{topic}: {}", asset.words()), current == Some(asset)))
            .collect();
        tapped.first().copied()
    })
}
