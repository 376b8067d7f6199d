//! What a box still lacks.

use super::{Edition, GameBox, Key, Spot};
use crate::inscription::ledger::{Commodity, Track};
use crate::inscription::{MAX_SEATS, Sheet, Side, Stage};

impl GameBox {
    /// The spaces of a track that are known to exist: its length, or else as far as any value goes.
    pub fn spaces(&self, edition: Edition, track: Track) -> u8 {
        let last_known = || {
            (1..=Spot::MAX_SPACES)
                .rfind(|&space| self.get(&Key::Printed(edition, Spot::Vp(track, space))).is_some())
        };
        let length = self.number(&Key::Printed(edition, Spot::Length(track)));
        length.map(|length| length as u8).or_else(last_known).unwrap_or(0)
    }

    pub fn chart_columns(&self, edition: Edition) -> u8 {
        let rows = Commodity::ALL.map(Track::Commodity);
        rows.into_iter().map(|row| self.spaces(edition, row)).max().unwrap_or(0)
    }

    /// The values of the Mecatol Rex sheet.
    pub fn mecatol_keys(&self) -> Vec<Key> {
        (1..=MAX_SEATS as u8).flat_map(Key::of_mecatol_slot).chain([Key::AiSheet]).collect()
    }

    #[cfg(test)]
    pub fn card_keys(&self) -> Vec<Key> {
        let objectives = self.objectives.iter().flat_map(|card| Key::of_objective(&card.name));
        objectives.chain(self.relics.iter().map(|card| Key::RelicVp(card.name.clone()))).collect()
    }

    /// The values of one printed sheet. There are more once its tracks' lengths are known.
    pub fn sheet_keys(&self, edition: Edition, sheet: Sheet) -> Vec<Key> {
        let mut spots = Vec::new();
        for track in Track::ALL {
            spots.extend((1..=self.spaces(edition, track)).map(|space| Spot::Vp(track, space)));
            spots.push(Spot::Length(track));
        }
        spots.extend((1..=self.chart_columns(edition)).map(Spot::Goods));
        spots.extend([Spot::GoodsCircles, Spot::VoteCircles]);
        for stage in Stage::WARS {
            for side in Side::ALL {
                spots.extend([Spot::WarReward(stage, side), Spot::WarPenalty(stage, side)]);
            }
        }
        spots.retain(|spot| spot.sheet() == sheet && spot.exists());
        spots.into_iter().map(|spot| Key::Printed(edition, spot)).collect()
    }

    pub fn unknown(&self, keys: &[Key]) -> usize {
        keys.iter().filter(|key| self.get(key).is_none()).count()
    }
}
