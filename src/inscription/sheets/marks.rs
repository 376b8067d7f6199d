//! What a player has drawn on one sheet.

use super::layout::{CellId, Layout};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    #[default]
    None,
    Explored,
    Circled,
    Crossed,
    /// A unit is drawn over the node.
    Covered,
}

/// One thing that is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stroke {
    /// `Mark::None` rubs a mark out, with the lane or the unit that it belongs to.
    Cell(CellId, Mark),
    /// From an explored system or a wormhole, to the other.
    Lane(CellId, CellId),
    /// An index into the layout's units, and its nodes.
    Unit(u8, Vec<CellId>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    cells: Vec<Mark>,
    /// The circled cells, in the order in which they were circled.
    pub circled: Vec<CellId>,
    pub lanes: Vec<(CellId, CellId)>,
    pub units: Vec<(u8, Vec<CellId>)>,
}

impl Marks {
    /// A cell's mark, whether it is drawn or printed.
    #[inline]
    pub fn on(&self, layout: &Layout, cell: CellId) -> Mark {
        let drawn = self.cells.get(cell.index()).copied().unwrap_or_default();
        match layout.cell(cell).map_or(Mark::None, |cell| cell.printed) {
            Mark::None => drawn,
            Mark::Explored if drawn != Mark::None => drawn,
            printed => printed,
        }
    }

    pub fn is_drawn(&self, cell: CellId) -> bool {
        self.cells.get(cell.index()).is_some_and(|&mark| mark != Mark::None)
    }

    pub(super) fn is_covered(&self, node: CellId) -> bool {
        self.cells.get(node.index()) == Some(&Mark::Covered)
    }

    /// The nodes of every unit that is deployed.
    pub(super) fn covered(&self) -> impl Iterator<Item = CellId> {
        self.units.iter().flat_map(|(_, nodes)| nodes).copied()
    }

    fn set(&mut self, cell: CellId, mark: Mark) {
        self.cells.resize(self.cells.len().max(cell.index() + 1), Mark::None);
        self.cells[cell.index()] = mark;
        self.circled.retain(|&other| other != cell);
        if mark == Mark::Circled {
            self.circled.push(cell);
        }
    }

    pub fn draw(&mut self, stroke: &Stroke) {
        match stroke {
            Stroke::Cell(cell, Mark::None) => {
                self.lanes.retain(|(_, to)| to != cell);
                let erased = self.units.extract_if(.., |(_, nodes)| nodes.contains(cell));
                let covered: Vec<CellId> = erased.flat_map(|(_, nodes)| nodes).collect();
                for cell in covered.into_iter().chain([*cell]) {
                    self.set(cell, Mark::None);
                }
            }
            Stroke::Cell(cell, mark) => self.set(*cell, *mark),
            Stroke::Lane(from, to) => self.lanes.push((*from, *to)),
            Stroke::Unit(unit, nodes) => {
                for &node in nodes {
                    self.set(node, Mark::Covered);
                }
                self.units.push((*unit, nodes.clone()));
            }
        }
    }
}
