//! The parts of a sheet whose circles only record what something else has caused. The app keeps
//! those itself, so a tap there claims nothing.

use super::{Point, PrintedAsset, SIZE};
use crate::inscription::Sheet;
use crate::inscription::ledger::Asset;
use serde::{Deserialize, Serialize};

/// In millimetres. An outline reaches this far past the middles of the circles at its corners.
const MARGIN: f32 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Area {
    Population,
    Chart,
    /// These two are the rows of circles for trade goods and for votes.
    Goods,
    Votes,
    /// The rewards and the penalties of the wars on that side.
    LeftWars,
    RightWars,
}

impl Area {
    pub fn all_on(sheet: Sheet) -> &'static [Area] {
        match sheet {
            Sheet::Navigation => &[],
            Sheet::Expansion => &[Area::Population],
            Sheet::Industry => &[Area::Chart, Area::Goods, Area::Votes],
            Sheet::Warfare => &[Area::LeftWars, Area::RightWars],
        }
    }

    /// The area that a traced sheet's spot lies in, if it is one that follows from something else.
    pub fn of_traced(sheet: Sheet, spot: &PrintedAsset) -> Option<Area> {
        match (sheet, spot.asset) {
            _ if !spot.follows => None,
            (Sheet::Navigation, _) => None,
            (Sheet::Expansion, _) => Some(Area::Population),
            (Sheet::Industry, Asset::TradeGood) => Some(Area::Goods),
            (Sheet::Industry, Asset::Vote) => Some(Area::Votes),
            (Sheet::Industry, _) => Some(Area::Chart),
            (Sheet::Warfare, _) if spot.at[0] < SIZE[0] / 2.0 => Some(Area::LeftWars),
            (Sheet::Warfare, _) => Some(Area::RightWars),
        }
    }

    /// Whether each of its circles is the same, so that none needs a name.
    pub fn is_a_row(self) -> bool {
        matches!(self, Area::Goods | Area::Votes)
    }
}

/// Where an area lies on a photo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outline {
    pub area: Area,
    /// Its top left and its bottom right corner, in millimetres.
    pub from: Point,
    pub to: Point,
}

impl Outline {
    /// Goes round the circles at two opposite corners.
    pub fn round(area: Area, [one, other]: [Point; 2]) -> Outline {
        let from = [0, 1].map(|axis| (one[axis].min(other[axis]) - MARGIN).max(0.0));
        let to = [0, 1].map(|axis| (one[axis].max(other[axis]) + MARGIN).min(SIZE[axis]));
        Outline { area, from, to }
    }

    pub fn covers(&self, point: Point) -> bool {
        (0..2).all(|axis| (self.from[axis]..=self.to[axis]).contains(&point[axis]))
    }

    pub fn size(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.to[axis] - self.from[axis])
    }
}

/// What an owner has said about the photo of one blank sheet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spots {
    pub named: Vec<PrintedAsset>,
    pub outlines: Vec<Outline>,
}

impl Spots {
    /// Each new spot takes the place of the one under it.
    pub fn name(&mut self, new: &[PrintedAsset]) {
        self.named.retain(|old| !new.iter().any(|spot| old.covers(spot.at)));
        self.named.extend(new);
    }

    pub fn outline(&mut self, new: Outline) {
        self.outlines.retain(|old| old.area != new.area);
        self.outlines.push(new);
    }

    /// Where outlines overlap, the smallest is meant.
    pub fn area_at(&self, point: Point) -> Option<Area> {
        let surface = |outline: &Outline| outline.size().into_iter().product::<f32>();
        let covering = self.outlines.iter().filter(|outline| outline.covers(point));
        covering
            .min_by(|one, other| surface(one).total_cmp(&surface(other)))
            .map(|outline| outline.area)
    }
}
