//! The layout format, as it is written. `docs/sheets.md` describes it. A draft may be faulty; only
//! a [`Layout`](super::Layout) can be played.

use crate::inscription::game_box::Edition;
use crate::inscription::ledger::{Asset, Specialty};
use crate::inscription::{Name, Resource, Sheet};
use serde::{Deserialize, Serialize};

/// Millimetres right of and below the sheet's top left corner.
pub type Point = [f32; 2];

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub version: u32,
    pub edition: Edition,
    /// It is one of this app's own sheets, and not one of the printed game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub house: bool,
    /// The first of the three focus dice.
    pub dice: Point,
    /// The offset from one die to the next. Every `step` is such an offset, and has a default.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice_step: Option<Point>,
    pub technologies: Vec<TechnologyCost>,
    pub plan: Plan,
}

/// What a technology does is in the box, since it is the same on every printing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TechnologyCost {
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
    pub research: u8,
    pub specialty: Specialty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Plan {
    Navigation {
        systems: Vec<System>,
        /// Each is a chain of system ids.
        lanes: Vec<String>,
    },
    Expansion {
        planets: Vec<Planet>,
        docks: Vec<Dock>,
        population: Population,
    },
    Industry {
        grid: Grid,
        /// Every other row is set half a space further across. This says which.
        #[serde(default, skip_serializing_if = "is_default")]
        first_row_indented: bool,
        rows: Vec<String>,
        runs: Vec<Run>,
        chart: Box<Chart>,
    },
    Warfare {
        grid: Grid,
        /// The rows of the grid, from the top.
        rows: Vec<String>,
        /// How many rows each war's sections have, from the first war.
        sections: [u8; 4],
        left_columns: u8,
        /// Whether nodes that touch at a corner are adjacent.
        #[serde(default, skip_serializing_if = "is_default")]
        diagonals: bool,
        units: Vec<Unit>,
        wars: [Spoils; 4],
    },
}

impl Plan {
    pub fn sheet(&self) -> Sheet {
        match self {
            Plan::Navigation { .. } => Sheet::Navigation,
            Plan::Expansion { .. } => Sheet::Expansion,
            Plan::Industry { .. } => Sheet::Industry,
            Plan::Warfare { .. } => Sheet::Warfare,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    pub id: Name,
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub asset: Option<Asset>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub large: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub home: bool,
    /// Explored from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub explored: bool,
    /// Where its wormhole is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wormhole: Option<Point>,
}

/// The centre of the first cell, and the steps to the next one in its row and to the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    pub at: Point,
    pub across: Point,
    pub down: Point,
}

impl Grid {
    pub fn point(&self, column: f32, row: f32) -> Point {
        [0, 1].map(|axis| self.at[axis] + self.across[axis] * column + self.down[axis] * row)
    }

    /// The distance between neighbors in a row.
    pub fn pitch(&self) -> f32 {
        self.across[0].hypot(self.across[1])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Planet {
    pub name: Name,
    pub grid: Grid,
    pub icons: Vec<String>,
    /// The asset at the end of each row, and under each column.
    pub rows: String,
    pub columns: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dock {
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
    pub cost: String,
    pub asset: Asset,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Population {
    /// The bottom space.
    pub at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
    pub vp: Vec<u8>,
}

/// A specialty that is spent as a run of resources.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub at: Point,
    pub specialty: Specialty,
    pub count: u8,
    pub resource: Resource,
}

/// Each row lists the VP right after each of its icons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub at: Point,
    /// Across to the next column, and down to the next row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
    pub triangle: Vec<u8>,
    pub diamond: Vec<u8>,
    pub round: Vec<u8>,
    /// The "+1 trade good" icons under each column.
    pub goods: Vec<u8>,
    pub councilors: Vec<u8>,
    pub goods_circles: Circles,
    pub vote_circles: Circles,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circles {
    pub at: Point,
    /// Across to the next one, and down to the next row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
    /// How many there are in a row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub across: Option<u8>,
    pub count: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub name: Name,
    /// Where its name and shape are.
    pub at: Point,
    /// The first icon of its first cost, unless that is just right of its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub costs: Option<Point>,
    /// Across to the next icon, and down to the next copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
    /// `#` is a node of the shape, and `.` is not.
    pub shape: Vec<String>,
    /// The cost and VP of each unit of this type. None at all makes it infantry: one of any resource,
    /// and no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copies: Vec<(String, i8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock: Option<Specialty>,
}

/// The left and the right reward of a war, and the VP lost on each side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoils {
    pub rewards: [Asset; 2],
    pub penalties: [u8; 2],
    /// The strength boxes that are not just beside their sections.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boxes: [Option<Point>; 2],
    /// From a box to its reward. Its penalty lies the other way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<Point>,
}
