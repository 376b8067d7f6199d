//! The keys for assets.

use crate::inscription::ledger::Asset;
use egui::Key;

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
