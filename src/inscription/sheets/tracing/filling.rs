//! A head start from the assets that are known on the photo, and what is still to be traced.

use super::{Part, Tool, Work};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::codes::{self, GAP, NODE};
use crate::inscription::sheets::layout::draft::Plan;
use crate::inscription::sheets::layout::{Draft, PrintedAsset, is_on_sheet};

/// How many of these parts every printed sheet has, by the rulebook.
const COUNTS: [(Tool, usize); 4] =
    [(Tool::Docks, 3), (Tool::Runs, 2), (Tool::Units, 5), (Tool::Technologies, 2)];

impl Work {
    /// Puts each asset into the system or the cell of the grid that it lies on, unless that has one.
    pub(super) fn fill(&mut self, assets: &[PrintedAsset]) {
        for printed in assets.iter().filter(|printed| !printed.follows) {
            if self.draft.grid().is_some() {
                self.fill_cell(printed);
                continue;
            }
            let part = self.nearest(Tool::Systems, printed.at);
            if let Some(Part::System(nth)) =
                part.or_else(|| self.draft.add(Tool::Systems, printed.at))
                && let Plan::Navigation { systems, .. } = &mut self.draft.plan
            {
                systems[nth].asset.get_or_insert(printed.asset);
            }
        }
        self.select(self.selected);
    }

    fn fill_cell(&mut self, printed: &PrintedAsset) {
        let cell = self.cell_at(printed.at).filter(|_| self.draft.has_begun(Tool::Grid));
        let middle = PrintedAsset { radius: 2.5, ..*printed };
        let is_on_it = |cell: &_| self.draft.cell_centre(*cell).is_some_and(|at| middle.covers(at));
        let Some((row, column)) = cell.filter(is_on_it) else { return };
        let mut lines = self.draft.read(Part::Cells);
        if matches!(self.draft.plan, Plan::Industry { .. }) {
            lines.resize(lines.len().max(row + 1), Vec::new());
            let length = lines[row].len().max(column + 1);
            lines[row].resize(length, GAP.into());
        }
        if let Some(code) = lines.get_mut(row).and_then(|line| line.get_mut(column))
            && [GAP, NODE].contains(&code.as_str())
        {
            *code = codes::of(printed.asset);
            self.draft.write(Part::Cells, &lines, self.span);
        }
    }
}

impl Draft {
    /// Whether a tool has made all that every printed sheet has of it.
    pub fn is_done(&self, tool: Tool) -> bool {
        let least =
            COUNTS.iter().find(|(counted, _)| *counted == tool).map_or(0, |&(_, count)| count);
        let lacks_mecatol = matches!((tool, &self.plan), (Tool::Systems, Plan::Navigation { systems, .. })
            if systems.iter().all(|system| system.asset != Some(Asset::Mecatol)));
        self.far_handles(tool).iter().all(|&(_, at)| is_on_sheet(at))
            && self.has_begun(tool)
            && self.handles(tool).len() >= least
            && !lacks_mecatol
    }

    /// The first tool whose work is missing. The dice may lie where they start.
    pub fn first_undone(&self) -> Option<Tool> {
        let mut tools = Tool::of(self.plan.sheet()).iter().copied();
        tools.find(|&tool| tool != Tool::Dice && !self.is_done(tool))
    }
}
