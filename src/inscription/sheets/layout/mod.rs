//! A checked layout: a draft turned into cells, and the projects that marking them completes.

mod areas;
mod assets;
mod builder;
pub mod codes;
pub mod draft;
mod expansion;
mod industry;
mod navigation;
pub mod places;
mod printed;
mod rearranged;
mod warfare;

pub use areas::{Area, Outline, Spots};
pub use assets::PrintedAsset;
pub use builder::{Fault, MAX_CELLS, MAX_SIDE, Problem, Site};
pub use draft::{Draft, Point};

use super::{Mark, Price};
use crate::inscription::game_box::{Edition, Key, Spot, Value};
use crate::inscription::ledger::Asset;
use crate::inscription::{Name, Resource, Sheet, Side};
use serde::{Deserialize, Serialize};

/// The width and height of every sheet, in millimetres.
pub const SIZE: Point = [230.0, 180.0];

/// Whether a point lies within a sheet's edges.
pub fn is_on_sheet(at: Point) -> bool {
    (0..2).all(|axis| (0.0..=SIZE[axis]).contains(&at[axis]))
}

/// Each war, counted from 0, with each of its sides.
pub(super) fn war_sides() -> impl Iterator<Item = (usize, Side)> {
    (0..4).flat_map(|war| Side::ALL.map(|side| (war, side)))
}

/// Which sheet a layout is. A box has at most one layout in each slot.
pub type Slot = (Sheet, Edition);

impl Draft {
    pub fn slot(&self) -> Slot {
        (self.plan.sheet(), self.edition)
    }
}

/// A cell's position in its layout. Saves refer to it, so the order in which cells are made from a
/// draft is part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CellId(pub u16);

impl CellId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub kind: Kind,
    pub site: Site,
    pub at: Point,
    pub radius: f32,
    pub asset: Option<Asset>,
    /// The mark that it has before any is drawn.
    pub printed: Mark,
    /// The adjacent systems, spaces or nodes.
    pub neighbors: Vec<CellId>,
}

impl Cell {
    /// Whether it is a node of that section and side of the war grid.
    pub(super) fn is_in(&self, war: (u8, Side)) -> bool {
        matches!(self.kind, Kind::Node { section, side, .. } if (section, side) == war)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    System {
        large: bool,
        home: bool,
        explored: bool,
        wormhole: Option<CellId>,
    },
    Wormhole {
        system: CellId,
    },
    /// Crossed out by paying its price, once its `lock` is crossed out.
    Icon {
        price: Price,
        role: Role,
        lock: Option<CellId>,
        projects: Vec<usize>,
    },
    /// Circled when its project is complete.
    Prize,
    Space {
        start: bool,
    },
    /// A dotted X, scrapped with its cell's asset.
    Breach,
    /// Spends its cell's asset as this many resources.
    Run(u8, Resource),
    /// `section` counts the wars from 0, and `height` the rows from the bottom.
    Node {
        anomaly: bool,
        section: u8,
        side: Side,
        column: i8,
        height: i8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Die(Resource),
    Technology,
    PlanetLock,
    Planet,
    Dock,
    UnitLock,
    Unit,
}

/// Icons that earn something once all of them, or their one alternative, are crossed out.
#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub icons: Vec<CellId>,
    pub alternative: Option<CellId>,
    pub prize: CellId,
    pub reward: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// Only the prize's asset: a row or column of a planet.
    Line,
    Dock,
    Technology(u8),
    /// An index into the layout's units.
    Unit(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnitType {
    pub name: Name,
    pub infantry: bool,
    /// The distinct ways to turn and flip its shape, as columns and heights from its corner.
    pub orientations: Vec<Vec<[i8; 2]>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Draft", into = "Draft")]
pub struct Layout {
    pub draft: Draft,
    pub cells: Vec<Cell>,
    pub projects: Vec<Project>,
    pub units: Vec<UnitType>,
    /// The war grid's nodes by height, then column.
    nodes: Vec<Vec<Option<CellId>>>,
    /// What the sheet prints that the ledger needs.
    values: Vec<(Spot, Value)>,
}

impl Layout {
    pub const VERSION: u32 = 1;

    /// Lists every fault of a draft, or else gives its layout.
    pub fn check(draft: Draft) -> Result<Layout, Vec<Fault>> {
        let (layout, faults) = builder::build(draft);
        if faults.is_empty() { Ok(layout) } else { Err(faults) }
    }

    /// As much of a draft as can be drawn, with its faults. It is not to be played.
    pub fn sketch(draft: Draft) -> (Layout, Vec<Fault>) {
        builder::build(draft)
    }

    pub fn slot(&self) -> Slot {
        self.draft.slot()
    }

    pub fn sheet(&self) -> Sheet {
        self.draft.plan.sheet()
    }

    pub fn edition(&self) -> Edition {
        self.draft.edition
    }

    pub fn cell(&self, id: CellId) -> Option<&Cell> {
        self.cells.get(id.index())
    }

    pub fn iter(&self) -> impl Iterator<Item = (CellId, &Cell)> {
        (0..).map(CellId).zip(&self.cells)
    }

    pub fn node(&self, [column, height]: [i8; 2]) -> Option<CellId> {
        *self.nodes.get(usize::try_from(height).ok()?)?.get(usize::try_from(column).ok()?)?
    }

    /// The columns of the war grid.
    pub fn width(&self) -> i8 {
        self.nodes.iter().map(Vec::len).max().unwrap_or(0) as i8
    }

    pub fn unit_named(&self, name: &Name) -> Option<u8> {
        let is_named = |unit: &UnitType| unit.name.as_str().eq_ignore_ascii_case(name.as_str());
        self.units.iter().position(is_named).map(|index| index as u8)
    }

    pub fn values(&self) -> impl Iterator<Item = (Key, Value)> {
        self.values.iter().map(|(spot, value)| (Key::Printed(self.edition(), *spot), value.clone()))
    }
}

/// A layout inside a save was checked when its game began. A later release may check more, so only
/// what would make it unsafe to use is refused here.
impl TryFrom<Draft> for Layout {
    type Error = &'static str;

    fn try_from(draft: Draft) -> Result<Layout, Self::Error> {
        let (layout, faults) = builder::build(draft);
        let is_unsafe =
            |fault: &Fault| matches!(fault.problem, Problem::TooLarge | Problem::OffSheet);
        if faults.iter().any(is_unsafe) { Err("impossible layout") } else { Ok(layout) }
    }
}

impl From<Layout> for Draft {
    fn from(layout: Layout) -> Draft {
        layout.draft
    }
}
