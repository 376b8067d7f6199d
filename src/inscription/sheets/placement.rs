//! Where units may be deployed, and the strength that they give.

use super::board::Reach;
use super::layout::draft::Plan;
use super::layout::{CellId, Kind, Layout, UnitType};
use super::{Board, Mark, Price, Rule};
use crate::inscription::Side;

impl Layout {
    /// The nodes of a shape with its corner at a column and height, if all of them exist.
    pub fn nodes_under(&self, shape: &[[i8; 2]], [column, height]: [i8; 2]) -> Option<Vec<CellId>> {
        let nodes = shape.iter().map(|&[x, y]| self.node([column + x, height + y]));
        let mut nodes: Vec<CellId> = nodes.collect::<Option<_>>()?;
        nodes.sort();
        Some(nodes)
    }

    pub fn position(&self, node: CellId) -> Option<[i8; 2]> {
        let Kind::Node { column, height, .. } = self.cell(node)?.kind else { return None };
        Some([column, height])
    }

    /// The nodes of a shape whose first node lies on `node`.
    pub fn nodes_from(&self, shape: &[[i8; 2]], node: CellId) -> Option<Vec<CellId>> {
        let [column, height] = self.position(node)?;
        let [x, y] = shape.first()?;
        self.nodes_under(shape, [column - x, height - y])
    }

    /// How many rows the lowest `count` sections have.
    pub(super) fn rows_in(&self, count: u8) -> i8 {
        let Plan::Warfare { sections, .. } = &self.draft.plan else { return 0 };
        sections.iter().take(count.into()).fold(0, |rows, &more| rows.saturating_add_unsigned(more))
    }

    /// Whether nodes make up one of a unit's orientations.
    fn is_shaped(&self, unit: &UnitType, nodes: &[CellId]) -> bool {
        let positions = nodes.iter().filter_map(|&node| self.position(node));
        let [column, height] =
            positions.fold([i8::MAX; 2], |corner, [x, y]| [corner[0].min(x), corner[1].min(y)]);
        let covers = |&[x, y]: &[i8; 2]| {
            self.node([column + x, height + y]).is_some_and(|node| nodes.contains(&node))
        };
        unit.orientations.iter().any(|shape| shape.len() == nodes.len() && shape.iter().all(covers))
    }

    /// Every way in which a unit lies wholly on the grid.
    pub fn placements(&self, unit: &UnitType) -> impl Iterator<Item = Vec<CellId>> {
        unit.orientations.iter().flat_map(move |shape| {
            self.iter().filter_map(move |(node, _)| self.nodes_from(shape, node))
        })
    }
}

impl Board<'_> {
    /// Whether a free node is on the line or beside a unit. Every unit covers one, unless it is deployed by hand.
    #[inline]
    fn is_foothold(&self, node: CellId, height: i8) -> bool {
        let beside = &self.layout.cells[node.index()].neighbors;
        height == self.first_row || beside.iter().any(|&neighbor| self.marks.is_covered(neighbor))
    }

    /// The placements of a unit that cover a foothold, and nothing below the `lowest` row. It is a
    /// quick way to rule the others out.
    pub(super) fn likely_placements(
        &self,
        unit: &UnitType,
        lowest: i8,
    ) -> impl Iterator<Item = Vec<CellId>> {
        let covered = self.marks.covered().filter_map(|node| self.layout.position(node));
        let highest = covered.fold(self.first_row, |highest, [_, height]| highest.max(height + 1));
        let width = self.layout.width();
        let place = move |shape: &[[i8; 2]], corner: [i8; 2]| {
            let mut has_foothold = false;
            for at in shape.iter().map(|[x, y]| [corner[0] + x, corner[1] + y]) {
                let node = self.layout.node(at).filter(|&node| !self.marks.is_drawn(node))?;
                has_foothold = has_foothold || self.is_foothold(node, at[1]);
            }
            if has_foothold { self.layout.nodes_under(shape, corner) } else { None }
        };
        unit.orientations.iter().flat_map(move |shape| {
            let corners = (lowest..=highest)
                .flat_map(move |height| (0..width).map(move |column| [column, height]));
            corners.filter_map(move |corner| place(shape, corner))
        })
    }

    pub(super) fn allows_unit(
        &self,
        unit: u8,
        nodes: &[CellId],
        reach: Reach,
    ) -> Result<Price, Rule> {
        let unit = self.layout.units.get(usize::from(unit)).ok_or(Rule::NotThere)?;
        let first_row = self.first_row;
        let mut on_the_line = false;
        let mut beside_another = false;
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
            beside_another |=
                cell.neighbors.iter().any(|&neighbor| self.marks.is_covered(neighbor));
        }
        match reach {
            Reach::Usual if !on_the_line && !beside_another => return Err(Rule::Detached),
            Reach::BesideAnother if !beside_another => return Err(Rule::NotBesideAUnit),
            _ => {}
        }
        if !nodes.is_sorted() || !self.layout.is_shaped(unit, nodes) {
            return Err(Rule::WrongShape);
        }
        Ok(if unit.infantry { Price::Resource([true; 3]) } else { Price::Effect })
    }

    /// Whether a node is in that section and side. Without a `war`, every node counts.
    fn is_in(&self, node: CellId, war: Option<(u8, Side)>) -> bool {
        war.is_none_or(|war| self.layout.cell(node).is_some_and(|cell| cell.is_in(war)))
    }

    /// `war` is a section, counted from 0, and a side.
    pub fn marked_nodes(&self, war: Option<(u8, Side)>) -> usize {
        self.marks.covered().filter(|&node| self.is_in(node, war)).count()
    }

    /// The units other than infantry; with `war`, those wholly inside its section.
    pub fn ships(&self, war: Option<(u8, Side)>) -> usize {
        let counts = |(unit, nodes): &&(u8, Vec<CellId>)| {
            self.layout.units.get(usize::from(*unit)).is_some_and(|unit| !unit.infantry)
                && nodes.iter().all(|&node| self.is_in(node, war))
        };
        self.marks.units.iter().filter(counts).count()
    }
}
