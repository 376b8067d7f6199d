//! Where a sheet's assets are printed.

use super::draft::Plan;
use super::{Kind, Layout, Point};
use crate::inscription::ledger::Asset;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrintedAsset {
    pub at: Point,
    pub radius: f32,
    pub asset: Asset,
    /// It is circled as a result of an entry that the ledger has already, as the chart's VP are.
    /// Only a traced sheet knows that. It is ignored on a spot that an owner has named.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows: bool,
}

impl PrintedAsset {
    /// The radii that an asset may have, in millimetres.
    pub const RADII: RangeInclusive<f32> = 1.0..=20.0;

    /// Whether it lies on the sheet, and has a size that an asset can have.
    pub fn is_possible(&self) -> bool {
        super::is_on_sheet(self.at) && Self::RADII.contains(&self.radius)
    }

    pub fn covers(&self, point: Point) -> bool {
        (self.at[0] - point[0]).hypot(self.at[1] - point[1]) <= self.radius
    }
}

impl Layout {
    pub fn printed_assets(&self) -> Vec<PrintedAsset> {
        let mut printed = Vec::new();
        for cell in &self.cells {
            if let Some(asset) = cell.asset
                && !matches!(cell.kind, Kind::Breach | Kind::Run(..))
            {
                let radius = cell.radius.min(*PrintedAsset::RADII.end());
                printed.push(PrintedAsset { at: cell.at, radius, asset, follows: false });
            }
        }
        let mut follow = |at: Point, radius: f32, asset: Asset| {
            if asset != Asset::Vp(0) {
                printed.push(PrintedAsset { at, radius: radius.max(1.0), asset, follows: true });
            }
        };
        match &self.draft.plan {
            Plan::Navigation { .. } => {}
            Plan::Expansion { population, .. } => {
                for (space, &vp) in population.vp.iter().enumerate() {
                    follow(population.space(space), population.radius(), Asset::Vp(vp as i8));
                }
            }
            Plan::Industry { chart, .. } => {
                for space in chart.spaces() {
                    follow(space.points, chart.radius(), Asset::Vp(space.vp as i8));
                }
                for (asset, circles) in chart.circles() {
                    for nth in 0..circles.count {
                        follow(circles.place(nth), circles.radius(), asset);
                    }
                }
            }
            Plan::Warfare { wars, .. } => {
                for (war, side) in super::war_sides() {
                    let Some(places) = self.draft.war_box(war, side) else { continue };
                    follow(places.reward, places.radius, wars[war].rewards[side as usize]);
                    follow(places.penalty, places.radius, wars[war].penalty(side));
                }
            }
        }
        printed
    }
}
