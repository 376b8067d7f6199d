//! The units.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Unit {
    Fighter,
    Destroyer,
    Cruiser,
    Carrier,
    Dreadnought,
    Flagship,
    WarSun,
    Infantry,
    Mech,
    Pds,
}

impl Unit {
    pub const ALL: [Unit; 10] = [
        Unit::Fighter,
        Unit::Destroyer,
        Unit::Cruiser,
        Unit::Carrier,
        Unit::Dreadnought,
        Unit::Flagship,
        Unit::WarSun,
        Unit::Infantry,
        Unit::Mech,
        Unit::Pds,
    ];
}
