//! Where units may be deployed, and the strength that they give.

use super::board::Reach;
use super::layout::{CellId, Kind, Layout, UnitType};
use super::{Board, Mark, Price, Rule};
use crate::inscription::Side;

impl Layout {
    /// The nodes of a shape with its corner at a column and height, if all of them exist.
    pub fn nodes_under(&self, shape: &[[i8; 2]], [column, height]: [i8; 2]) -> Option<Vec<CellId>> {
        let mut nodes: Vec<CellId> =
            shape.iter().map(|&[x, y]| self.node([column + x, height + y])).collect::<Option<_>>()?;
        nodes.sort();
        Some(nodes)
    }

    pub fn position(&self, node: CellId) -> Option<[i8; 2]> {
        if let Kind::Node { column, height, .. } = self.cell(node)?.kind { Some([column, height]) } else { None }
    }

    /// The nodes of a shape whose first node lies on `node`.
    pub fn nodes_from(&self, shape: &[[i8; 2]], node: CellId) -> Option<Vec<CellId>> {
        let ([column, height], [x, y]) = (self.position(node)?, shape.first()?);
        self.nodes_under(shape, [column - x, height - y])
    }

    /// Every way in which a unit lies wholly on the grid.
    pub fn placements(&self, unit: &UnitType) -> impl Iterator<Item = Vec<CellId>> {
        unit.orientations
            .iter()
            .flat_map(move |shape| self.iter().filter_map(move |(node, _)| self.nodes_from(shape, node)))
    }
}

impl Board<'_> {
    /// Whether a node is free and on the line or beside a unit, as a unit of one node needs. It is a
    /// quick way to rule most of the grid out.
    pub fn is_in_reach(&self, node: CellId) -> bool {
        let Some(cell) = self.layout.cell(node).filter(|_| self.mark(node) == Mark::None) else { return false };
        let Kind::Node { height, .. } = cell.kind else { return false };
        let first_row = self.first_row();
        height == first_row
            || (height > first_row && cell.neighbors.iter().any(|&neighbor| self.mark(neighbor) == Mark::Covered))
    }

    /// The first row above the deployment line, counted from the bottom.
    pub fn first_row(&self) -> i8 {
        match &self.layout.draft.plan {
            super::layout::draft::Plan::Warfare { sections, .. } => {
                sections.iter().take(self.line.into()).fold(0i8, |rows, &more| rows.saturating_add_unsigned(more))
            }
            _ => 0,
        }
    }

    pub(super) fn allows_unit(&self, unit: u8, nodes: &[CellId], reach: Reach) -> Result<Price, Rule> {
        let unit = self.layout.units.get(usize::from(unit)).ok_or(Rule::NotThere)?;
        let (first_row, mut on_the_line, mut beside_another) = (self.first_row(), false, false);
        for &node in nodes {
            let cell = self.layout.cell(node).ok_or(Rule::NotThere)?;
            let Kind::Node { anomaly, height, .. } = cell.kind else { return Err(Rule::NotThere) };
            if self.mark(node) != Mark::None {
                return Err(Rule::Occupied);
            }
            if height < first_row && reach == Reach::Usual {
                return Err(Rule::BelowTheLine);
            }
            if anomaly && !self.anomalies_open && reach != Reach::Anywhere {
                return Err(Rule::Anomaly);
            }
            on_the_line |= height == first_row;
            beside_another |= cell.neighbors.iter().any(|&neighbor| self.mark(neighbor) == Mark::Covered);
        }
        match reach {
            Reach::Usual if !on_the_line && !beside_another => return Err(Rule::Detached),
            Reach::BesideAnother if !beside_another => return Err(Rule::NotBesideAUnit),
            _ => {}
        }
        let shape: Vec<[i8; 2]> = nodes.iter().filter_map(|&node| self.layout.position(node)).collect();
        if !nodes.is_sorted() || !unit.orientations.contains(&UnitType::normalized(&shape)) {
            return Err(Rule::WrongShape);
        }
        Ok(if unit.infantry { Price::Resource([true; 3]) } else { Price::Effect })
    }

    fn is_in(&self, node: CellId, war: (u8, Side)) -> bool {
        matches!(self.layout.cell(node).map(|cell| &cell.kind), Some(&Kind::Node { section, side, .. }) if (section, side) == war)
    }

    /// `war` is a section, counted from 0, and a side.
    pub fn marked_nodes(&self, war: Option<(u8, Side)>) -> usize {
        self.marks
            .units
            .iter()
            .flat_map(|(_, nodes)| nodes)
            .filter(|&&node| war.is_none_or(|war| self.is_in(node, war)))
            .count()
    }

    /// The units other than infantry; with `war`, those wholly inside its section.
    pub fn ships(&self, war: Option<(u8, Side)>) -> usize {
        let counts = |(unit, nodes): &&(u8, Vec<CellId>)| {
            self.layout.units.get(usize::from(*unit)).is_some_and(|unit| !unit.infantry)
                && nodes.iter().all(|&node| war.is_none_or(|war| self.is_in(node, war)))
        };
        self.marks.units.iter().filter(counts).count()
    }
}
