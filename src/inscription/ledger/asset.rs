//! The assets that players circle.

use crate::inscription::{Resource, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Specialty {
    Propulsion,
    Biotic,
    Cybernetic,
    Warfare,
}

impl Specialty {
    pub const ALL: [Specialty; 4] =
        [Specialty::Propulsion, Specialty::Biotic, Specialty::Cybernetic, Specialty::Warfare];
}

/// The rulebook tells the three commodities apart by their shapes alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Commodity {
    Triangle,
    Diamond,
    Round,
}

impl Commodity {
    pub const ALL: [Commodity; 3] = [Commodity::Triangle, Commodity::Diamond, Commodity::Round];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Asset {
    Vp(i8),
    Planet,
    TradeGood,
    Vote,
    Specialty(Specialty),
    Focus(Resource),
    Commodity(Commodity),
    DoubleCommodity(Commodity),
    Councilor,
    Population,
    Faction,
    Relic,
    Neighbor(Side),
    Mecatol,
}

impl Asset {
    /// The assets with a dashed outline, which are kept until they are spent.
    pub const STOCK: [Asset; 10] = [
        Asset::Planet,
        Asset::TradeGood,
        Asset::Vote,
        Asset::Specialty(Specialty::Propulsion),
        Asset::Specialty(Specialty::Biotic),
        Asset::Specialty(Specialty::Cybernetic),
        Asset::Specialty(Specialty::Warfare),
        Asset::Focus(Resource::Material),
        Asset::Focus(Resource::Influence),
        Asset::Focus(Resource::Research),
    ];

    /// The assets with a dotted outline that need nothing more said: not VP, a relic or Mecatol Rex.
    pub const IMMEDIATE: [Asset; 11] = [
        Asset::Commodity(Commodity::Triangle),
        Asset::Commodity(Commodity::Diamond),
        Asset::Commodity(Commodity::Round),
        Asset::DoubleCommodity(Commodity::Triangle),
        Asset::DoubleCommodity(Commodity::Diamond),
        Asset::DoubleCommodity(Commodity::Round),
        Asset::Councilor,
        Asset::Population,
        Asset::Faction,
        Asset::Neighbor(Side::Left),
        Asset::Neighbor(Side::Right),
    ];

    pub const KINDS: usize = 21;

    /// Assets of one kind are counted together: all VP, and single and double commodities.
    pub fn kind(self) -> usize {
        match self {
            Asset::Planet => 0,
            Asset::TradeGood => 1,
            Asset::Vote => 2,
            Asset::Specialty(specialty) => 3 + specialty as usize,
            Asset::Focus(resource) => 7 + resource as usize,
            Asset::Commodity(commodity) | Asset::DoubleCommodity(commodity) => {
                10 + commodity as usize
            }
            Asset::Councilor => 13,
            Asset::Population => 14,
            Asset::Faction => 15,
            Asset::Relic => 16,
            Asset::Neighbor(side) => 17 + side as usize,
            Asset::Mecatol => 19,
            Asset::Vp(_) => 20,
        }
    }

    pub fn is_stock(self) -> bool {
        self.kind() < Asset::STOCK.len()
    }
}

/// A run of spaces that assets fill from its start: a row of the Industry chart, or population.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Track {
    Commodity(Commodity),
    /// The "+1 vote" icons after the first, which is free.
    Councilors,
    Population,
}

impl Track {
    pub const ALL: [Track; 5] = [
        Track::Commodity(Commodity::Triangle),
        Track::Commodity(Commodity::Diamond),
        Track::Commodity(Commodity::Round),
        Track::Councilors,
        Track::Population,
    ];

    /// The asset that fills one space.
    pub fn asset(self) -> Asset {
        match self {
            Track::Commodity(commodity) => Asset::Commodity(commodity),
            Track::Councilors => Asset::Councilor,
            Track::Population => Asset::Population,
        }
    }

    pub fn position(self) -> usize {
        self.asset().kind() - Asset::STOCK.len()
    }
}
