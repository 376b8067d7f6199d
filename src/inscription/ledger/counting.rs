//! Counting a Paper seat's sheets at the end. Each part is an entry of its ledger, so the chart and
//! the population track score as they do on a pad.

use super::{Asset, Entry, EntryId, Item, Track};
use crate::inscription::game_box::Spot;
use crate::inscription::score::Field;
use crate::inscription::sheets::layout::MAX_CELLS;
use crate::inscription::table::goals::Goal;
use crate::inscription::table::war::WarResult;
use crate::inscription::{Fact, Game, MAX_SEATS, Phase, Refusal, Sheet};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Count {
    /// Circled VP, a relic, a lost war or a Mecatol Rex slot.
    Add(Sheet, Item),
    /// How many spaces of a track are marked in all.
    Track(Track, u8),
    Remove(EntryId),
    /// All that is ringed on a sheet, each with whether it is slashed.
    Ringed(Sheet, Vec<(Asset, bool)>),
}

impl Game {
    /// What the table knows of the Paper seats' sheets as scoring opens: their relics and lost wars.
    /// A won war is left out, since its reward is among the circled VP.
    pub(in crate::inscription) fn open_counts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for seat in self.seat_ids() {
            if self.mirrors(seat) || !self.ledger(seat).entries().is_empty() {
                continue;
            }
            let relics = self.seats[seat.index()].relics.iter();
            let mut items: Vec<_> = relics
                .map(|held| (Sheet::Navigation, Item::RelicCard(held.name.clone())))
                .collect();
            for round in &self.rounds {
                for clash in round.war.iter().flat_map(|war| &war.clashes) {
                    if clash.seat == seat && clash.result() == WarResult::Loss {
                        let (stage, side) = (round.event.stage(), clash.side);
                        items.push((Sheet::Warfare, Item::Spoils { stage, side, won: false }));
                    }
                }
            }
            for (nth, (sheet, item)) in items.into_iter().enumerate() {
                let entry = self.ledger(seat).draft(nth, self.now(), sheet, item);
                facts.push(Fact::Booked(seat, entry));
            }
        }
        facts
    }

    /// Takes the place of what was counted on that sheet before. The VP of the chart and the track are
    /// ringed themselves, so the assets that earned them add nothing. The relics and lost wars that
    /// the table knows stay, and their rings add nothing either.
    fn count_rings(
        &self,
        seat: Seat,
        sheet: Sheet,
        rings: &[(Asset, bool)],
    ) -> Result<Vec<Fact>, Refusal> {
        Refusal::unless_within(rings.len().min(999) as i16, 0i16, MAX_CELLS as i16 / 4)?;
        let state = &self.seats[seat.index()];
        let ledger = self.ledger(seat);
        let knows_wars = self.rounds.iter().any(|round| round.war.is_some());
        let is_relic = |item: &Item| {
            matches!(item, Item::Relic(_) | Item::RelicCard(_) | Item::Claim(Asset::Relic))
        };
        let stays = |item: &Item| match item {
            Item::Spoils { won: false, .. } => knows_wars,
            item => is_relic(item) || matches!(item, Item::MecatolSlot(_)),
        };
        let on_sheet = || ledger.entries().iter().filter(|entry| entry.sheet == sheet);
        let mut relics_known = on_sheet().filter(|entry| is_relic(&entry.item)).count();
        let mut items = Vec::new();
        for &(asset, slashed) in rings {
            match asset {
                Asset::Vp(..0) if knows_wars && sheet == Sheet::Warfare => {}
                Asset::Vp(_) => {
                    self.check_item(seat, sheet, &Item::Claim(asset))?;
                    items.push(Item::Claim(asset));
                }
                // A trade good or a vote that is claimed elsewhere is circled on Industry as well.
                Asset::TradeGood | Asset::Vote if !slashed && sheet == Sheet::Industry => {
                    items.push(Item::Claim(asset))
                }
                Asset::Relic if relics_known > 0 => relics_known -= 1,
                Asset::Relic => items.push(Item::Claim(asset)),
                _ => {}
            }
        }
        let mut replaced = vec![Field::Sheet(sheet)];
        for (asset, field) in [(Asset::TradeGood, Field::TradeGoods), (Asset::Vote, Field::Votes)] {
            if items.contains(&Item::Claim(asset)) {
                replaced.push(field);
            }
        }
        let mut facts = vec![Fact::Scanned(seat, sheet)];
        for entry in on_sheet().filter(|entry| !stays(&entry.item)) {
            facts.push(Fact::Struck(seat, entry.id));
        }
        for (nth, item) in items.into_iter().enumerate() {
            facts.push(Fact::Booked(seat, ledger.draft(nth, self.now(), sheet, item)));
        }
        replaced.retain(|field| state.typed.contains_key(field));
        facts.extend(replaced.into_iter().map(|field| Fact::Score(seat, field, None)));
        Ok(facts)
    }

    /// The count takes the place of a subtotal that was typed for that sheet.
    pub(in crate::inscription) fn count(
        &self,
        seat: Seat,
        count: Count,
    ) -> Result<Vec<Fact>, Refusal> {
        if self.phase != Phase::Scoring || self.mirrors(seat) {
            return Err(Refusal::NotNow);
        }
        let ledger = self.ledger(seat);
        let find = |is: &dyn Fn(&Entry) -> bool| ledger.entries().iter().find(|entry| is(entry));
        let (sheet, old, new) = match count {
            Count::Ringed(sheet, rings) => return self.count_rings(seat, sheet, &rings),
            Count::Remove(id) => {
                let entry = find(&|entry| entry.id == id).ok_or(Refusal::NoSuchEntry)?;
                (entry.sheet, Some(entry), None)
            }
            Count::Add(sheet, item @ (Item::Claim(Asset::Vp(_)) | Item::Relic(_))) => {
                self.check_item(seat, sheet, &item)?;
                (sheet, None, Some(item))
            }
            Count::Add(_, item @ Item::Spoils { won: false, .. }) => {
                (Sheet::Warfare, find(&|entry| entry.item == item), Some(item))
            }
            Count::Add(_, Item::MecatolSlot(_)) if self.has_claimed(Some(seat), Goal::Mecatol) => {
                return Err(Refusal::AlreadyClaimed);
            }
            Count::Add(_, item @ Item::MecatolSlot(slot)) => {
                Refusal::unless_within(slot, 1u8, MAX_SEATS as u8)?;
                let old = find(&|entry| matches!(entry.item, Item::MecatolSlot(_)));
                (Sheet::Navigation, old, Some(item))
            }
            Count::Add(..) => return Err(Refusal::NotNow),
            Count::Track(track, spaces) => {
                let old = find(&|entry| matches!(entry.item, Item::Filled(on, _) if on == track));
                let without = self.with(&Vec::from_iter(old.map(|old| Fact::Struck(seat, old.id))));
                // A seat that went back to paper keeps the spaces that its pad had filled.
                let filled = without.ledger(seat).tally().filled(track);
                Refusal::unless_within(spaces, filled, Spot::MAX_SPACES)?;
                let new = (spaces > filled).then(|| Item::Filled(track, spaces - filled));
                (Spot::Length(track).sheet(), old, new)
            }
        };
        let mut facts = Vec::new();
        if let Some(item) = new {
            facts.push(Fact::Booked(seat, ledger.draft(0, self.now(), sheet, item)));
        }
        if let Some(old) = old {
            facts.push(Fact::Struck(seat, old.id));
        }
        if self.seats[seat.index()].typed.contains_key(&Field::Sheet(sheet)) {
            facts.push(Fact::Score(seat, Field::Sheet(sheet), None));
        }
        Ok(facts)
    }
}
