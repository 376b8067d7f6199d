//! Fills a draft's chart, track and war values in from a box, so that nothing is asked twice.

use super::Draft;
use super::draft::{Chart, Plan};
use crate::inscription::game_box::{Key, Spot, Value};
use crate::inscription::ledger::{Commodity, Track};
use crate::inscription::{GameBox, Side, Stage};

impl Draft {
    /// A row is taken only when the box knows all of it.
    pub fn fill_from(&mut self, game_box: &GameBox) {
        let edition = self.edition;
        let number =
            |spot: Spot| game_box.number(&Key::Printed(edition, spot)).map(|number| number as u8);
        let set = |row: &mut Vec<u8>, length: Option<u8>, spot: &dyn Fn(u8) -> Spot| {
            if let Some(known) =
                length.and_then(|length| (1..=length).map(|space| number(spot(space))).collect())
            {
                *row = known;
            }
        };
        let track = |row: &mut Vec<u8>, track: Track| {
            set(row, number(Spot::Length(track)), &|space| Spot::Vp(track, space))
        };
        match &mut self.plan {
            Plan::Navigation { .. } => {}
            Plan::Expansion { population, .. } => track(&mut population.vp, Track::Population),
            Plan::Industry { chart, .. } => {
                let rows = [&mut chart.triangle, &mut chart.diamond, &mut chart.round];
                for (commodity, row) in Commodity::ALL.into_iter().zip(rows) {
                    track(row, Track::Commodity(commodity));
                }
                track(&mut chart.councilors, Track::Councilors);
                let columns = chart.triangle.len().max(chart.diamond.len()).max(chart.round.len());
                set(&mut chart.goods, (columns > 0).then_some(columns as u8), &Spot::Goods);
                let Chart { goods_circles: goods, vote_circles: votes, .. } = &mut **chart;
                goods.count = number(Spot::GoodsCircles).unwrap_or(goods.count);
                votes.count = number(Spot::VoteCircles).unwrap_or(votes.count);
            }
            Plan::Warfare { wars, .. } => {
                for (stage, war) in Stage::WARS.into_iter().zip(wars) {
                    for side in Side::ALL {
                        let reward =
                            game_box.get(&Key::Printed(edition, Spot::WarReward(stage, side)));
                        if let Some(Value::Asset(asset)) = reward.map(|known| &known.value) {
                            war.rewards[side as usize] = *asset;
                        }
                        let penalty = &mut war.penalties[side as usize];
                        *penalty = number(Spot::WarPenalty(stage, side)).unwrap_or(*penalty);
                    }
                }
            }
        }
    }
}
