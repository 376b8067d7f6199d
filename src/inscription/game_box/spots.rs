//! The places on a player's sheets where a value is printed.

use crate::inscription::ledger::Track;
use crate::inscription::{Sheet, Side, Stage};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Which printing of a sheet: side B is the same for everyone, and the eight side A sheets differ.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Edition {
    #[default]
    B,
    A(u8),
}

impl Edition {
    pub const ALL: [Edition; 9] = {
        use Edition::*;
        [B, A(1), A(2), A(3), A(4), A(5), A(6), A(7), A(8)]
    };
}

/// A place on a sheet where a value is printed. Spaces and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Spot {
    Length(Track),
    /// The VP for filling that space; 0 if it has none.
    Vp(Track, u8),
    /// The "+1 trade good" icons under that column of the chart.
    Goods(u8),
    GoodsCircles,
    VoteCircles,
    /// The asset that winning that war gives.
    WarReward(Stage, Side),
    /// The VP lost, as a positive number.
    WarPenalty(Stage, Side),
}

impl Spot {
    /// The most spaces on one track.
    pub const MAX_SPACES: u8 = 20;

    pub fn sheet(self) -> Sheet {
        match self {
            Spot::Length(Track::Population) | Spot::Vp(Track::Population, _) => Sheet::Expansion,
            Spot::WarReward(..) | Spot::WarPenalty(..) => Sheet::Warfare,
            _ => Sheet::Industry,
        }
    }

    pub(super) fn exists(self) -> bool {
        match self {
            Spot::Vp(_, space) | Spot::Goods(space) => (1..=Spot::MAX_SPACES).contains(&space),
            Spot::WarReward(stage, _) => stage >= Stage::II,
            // The first war's penalty is in the rulebook.
            Spot::WarPenalty(stage, _) => stage >= Stage::III,
            _ => true,
        }
    }

    pub(super) fn range(self) -> Option<RangeInclusive<i16>> {
        match self {
            Spot::Length(_) => Some(1..=Spot::MAX_SPACES.into()),
            Spot::Vp(..) | Spot::WarPenalty(..) => Some(0..=30),
            Spot::Goods(_) => Some(0..=3),
            Spot::GoodsCircles | Spot::VoteCircles => Some(1..=99),
            Spot::WarReward(..) => None,
        }
    }
}
