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
        self.number(&Key::Printed(edition, Spot::Length(track)))
            .map(|length| length as u8)
            .or_else(last_known)
            .unwrap_or(0)
    }

    pub fn chart_columns(&self, edition: Edition) -> u8 {
        Commodity::ALL
            .into_iter()
            .map(|commodity| self.spaces(edition, Track::Commodity(commodity)))
            .max()
            .unwrap_or(0)
    }

    /// The values of the Mecatol Rex sheet.
    pub fn mecatol_keys(&self) -> Vec<Key> {
        (1..=MAX_SEATS as u8)
            .flat_map(|slot| [Key::MecatolVp(slot), Key::MecatolVotes(slot)])
            .chain([Key::AiSheet])
            .collect()
    }

    pub fn card_keys(&self) -> Vec<Key> {
        let objectives = self.objectives.iter().flat_map(|card| {
            [Key::ObjectiveFirst(card.name.clone()), Key::ObjectiveLater(card.name.clone())]
        });
        objectives.chain(self.relics.iter().map(|card| Key::RelicVp(card.name.clone()))).collect()
    }

    /// The values of one printed sheet. There are more once its tracks' lengths are known.
    pub fn sheet_keys(&self, edition: Edition, sheet: Sheet) -> Vec<Key> {
        let tracks = Track::ALL.into_iter().flat_map(|track| {
            (1..=self.spaces(edition, track))
                .map(move |space| Spot::Vp(track, space))
                .chain([Spot::Length(track)])
        });
        let wars = Stage::WARS.into_iter().flat_map(|stage| {
            Side::ALL
                .into_iter()
                .flat_map(move |side| [Spot::WarReward(stage, side), Spot::WarPenalty(stage, side)])
        });
        let spots = tracks
            .chain((1..=self.chart_columns(edition)).map(Spot::Goods))
            .chain([Spot::GoodsCircles, Spot::VoteCircles])
            .chain(wars);
        spots
            .filter(|spot| spot.sheet() == sheet && spot.exists())
            .map(|spot| Key::Printed(edition, spot))
            .collect()
    }

    pub fn unknown(&self, keys: &[Key]) -> usize {
        keys.iter().filter(|key| self.get(key).is_none()).count()
    }
}
