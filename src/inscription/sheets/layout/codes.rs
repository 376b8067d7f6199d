//! The short codes in a layout's rows.

use crate::inscription::ledger::{Asset, Commodity, Specialty};
use crate::inscription::{Resource, Side};

/// Nothing is printed there.
pub const GAP: &str = ".";
pub const START: &str = "*";
/// Comes before the specialty of a dotted X.
pub const BREACH: &str = "x:";
pub const NODE: &str = "o";
pub const ANOMALY: &str = "@";

const RESOURCES: [(&str, Resource); 3] =
    [("M", Resource::Material), ("I", Resource::Influence), ("R", Resource::Research)];

const ASSETS: [(&str, Asset); 23] = [
    ("pla", Asset::Planet),
    ("tg", Asset::TradeGood),
    ("vot", Asset::Vote),
    ("pro", Asset::Specialty(Specialty::Propulsion)),
    ("bio", Asset::Specialty(Specialty::Biotic)),
    ("cyb", Asset::Specialty(Specialty::Cybernetic)),
    ("war", Asset::Specialty(Specialty::Warfare)),
    ("fM", Asset::Focus(Resource::Material)),
    ("fI", Asset::Focus(Resource::Influence)),
    ("fR", Asset::Focus(Resource::Research)),
    ("tri", Asset::Commodity(Commodity::Triangle)),
    ("dia", Asset::Commodity(Commodity::Diamond)),
    ("rnd", Asset::Commodity(Commodity::Round)),
    ("tri2", Asset::DoubleCommodity(Commodity::Triangle)),
    ("dia2", Asset::DoubleCommodity(Commodity::Diamond)),
    ("rnd2", Asset::DoubleCommodity(Commodity::Round)),
    ("cou", Asset::Councilor),
    ("pop", Asset::Population),
    ("fac", Asset::Faction),
    ("rel", Asset::Relic),
    ("<", Asset::Neighbor(Side::Left)),
    (">", Asset::Neighbor(Side::Right)),
    ("mec", Asset::Mecatol),
];

fn look_up<T: Copy>(table: &[(&str, T)], code: &str) -> Option<T> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(code)).map(|&(_, value)| value)
}

pub fn resource(code: &str) -> Option<Resource> {
    look_up(&RESOURCES, code)
}

/// A number is that many VP.
pub fn asset(code: &str) -> Option<Asset> {
    code.parse().ok().map(Asset::Vp).or_else(|| look_up(&ASSETS, code))
}

pub fn specialty(code: &str) -> Option<Specialty> {
    if let Some(Asset::Specialty(specialty)) = asset(code) { Some(specialty) } else { None }
}

pub fn of(asset: Asset) -> String {
    if let Asset::Vp(vp) = asset {
        return vp.to_string();
    }
    ASSETS.iter().find(|(_, other)| *other == asset).map_or(GAP, |(code, _)| code).to_owned()
}

pub fn of_resource(resource: Resource) -> &'static str {
    RESOURCES[resource as usize].0
}
