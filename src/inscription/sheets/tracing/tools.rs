//! The studio's tools, and the parts of a draft that each of them makes.

use crate::inscription::{Sheet, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Systems,
    Lanes,
    Wormholes,
    Planets,
    Docks,
    Population,
    Grid,
    Cells,
    Runs,
    Chart,
    GoodsCircles,
    VoteCircles,
    Sections,
    Units,
    Wars,
    Technologies,
    Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    System(usize),
    /// The wormhole of that system.
    Wormhole(usize),
    Planet(usize),
    Dock(usize),
    Population,
    Cells,
    Run(usize),
    Chart,
    GoodsCircles,
    VoteCircles,
    Unit(usize),
    Wars,
    /// The strength box of that war, from 0.
    WarBox(usize, Side),
    Technology(usize),
    Dice,
}

impl Tool {
    /// A sheet's tools, in the order in which they are best used.
    pub fn of(sheet: Sheet) -> &'static [Tool] {
        use Tool::*;
        match sheet {
            Sheet::Navigation => &[Systems, Lanes, Wormholes, Technologies, Dice],
            Sheet::Expansion => &[Planets, Docks, Population, Technologies, Dice],
            Sheet::Industry => {
                &[Grid, Cells, Runs, Chart, GoodsCircles, VoteCircles, Technologies, Dice]
            }
            Sheet::Warfare => &[Grid, Cells, Sections, Units, Wars, Technologies, Dice],
        }
    }

    /// The part that a tool works on, if a sheet has only one such.
    pub(super) fn only_part(self) -> Option<Part> {
        use Part::*;
        let single = [Population, Cells, Chart, GoodsCircles, VoteCircles, Wars, Dice];
        single.into_iter().find(|part| part.tool() == self)
    }
}

impl Part {
    pub fn tool(self) -> Tool {
        match self {
            Part::System(_) => Tool::Systems,
            Part::Wormhole(_) => Tool::Wormholes,
            Part::Planet(_) => Tool::Planets,
            Part::Dock(_) => Tool::Docks,
            Part::Population => Tool::Population,
            Part::Cells => Tool::Cells,
            Part::Run(_) => Tool::Runs,
            Part::Chart => Tool::Chart,
            Part::GoodsCircles => Tool::GoodsCircles,
            Part::VoteCircles => Tool::VoteCircles,
            Part::Unit(_) => Tool::Units,
            Part::Wars | Part::WarBox(..) => Tool::Wars,
            Part::Technology(_) => Tool::Technologies,
            Part::Dice => Tool::Dice,
        }
    }
}
