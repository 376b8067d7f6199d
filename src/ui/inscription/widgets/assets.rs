//! Buttons for assets.

use crate::inscription::ledger::Asset;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Tile, figures, layout};
use egui::{Key, Ui, Vec2};

pub fn asset_button(ui: &mut Ui, asset: Asset, name: String, selected: bool) -> bool {
    let colours = figures::commodity_colours(ui);
    let (rect, pressed) =
        Tile::new(name).hint(asset.words(colours)).selected(selected).show(ui, Vec2::splat(TARGET));
    figures::token(ui.painter(), asset, rect.center(), TARGET - GAP);
    pressed
}

/// Every asset that is entered with one tap, with these VP. Each is named "`topic`: asset".
pub fn asset_picker(
    ui: &mut Ui,
    topic: &str,
    current: Option<Asset>,
    vp: impl Iterator<Item = i8>,
) -> Option<Asset> {
    let colours = figures::commodity_colours(ui);
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let mut tapped = None;
        for asset in vp.map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE) {
            let name = format!("{topic}: {}", asset.words(colours));
            if asset_button(ui, asset, name, current == Some(asset)) {
                tapped = tapped.or(Some(asset));
            }
        }
        tapped
    })
}

/// The key that claims an asset. With Shift it spends one from stock, or claims a double commodity.
pub fn key_of(asset: Asset) -> Option<Key> {
    Some(match asset {
        Asset::Specialty(specialty) => [Key::A, Key::S, Key::D, Key::F][specialty as usize],
        Asset::Focus(resource) => [Key::G, Key::H, Key::J][resource as usize],
        Asset::Commodity(commodity) | Asset::DoubleCommodity(commodity) => {
            [Key::Z, Key::X, Key::C][commodity as usize]
        }
        Asset::Planet => Key::P,
        Asset::TradeGood => Key::T,
        Asset::Vote => Key::O,
        Asset::Councilor => Key::U,
        Asset::Population => Key::B,
        Asset::Faction => Key::K,
        Asset::Relic => Key::L,
        Asset::Neighbor(side) => [Key::Comma, Key::Period][side as usize],
        Asset::Mecatol => Key::M,
        Asset::Vp(_) => return None,
    })
}
