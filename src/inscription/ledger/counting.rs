//! Counting a Paper seat's sheets at the end. Each part is an entry of its ledger, so the chart and
//! the population track score as they do on a pad.

use super::{Asset, Entry, EntryId, Item, Track};
use crate::inscription::game_box::Spot;
use crate::inscription::score::Field;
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
            let mut items: Vec<_> =
                relics.map(|it| (Sheet::Navigation, Item::RelicCard(it.name.clone()))).collect();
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
                let old = find(&|entry| matches!(entry.item, Item::Filled(it, _) if it == track));
                let without = self.with(&Vec::from_iter(old.map(|old| Fact::Struck(seat, old.id))));
                // A seat that went back to paper keeps the spaces that its pad had filled.
                let filled = without.ledger(seat).tally().filled(track);
                Refusal::unless_within(spaces, filled, Spot::MAX_SPACES)?;
                let new = (spaces > filled).then(|| Item::Filled(track, spaces - filled));
                (Spot::Length(track).sheet(), old, new)
            }
        };
        let mut facts = Vec::new();
        facts.extend(new.map(|item| Fact::Booked(seat, ledger.draft(0, self.now(), sheet, item))));
        facts.extend(old.map(|old| Fact::Struck(seat, old.id)));
        if self.seats[seat.index()].typed.contains_key(&Field::Sheet(sheet)) {
            facts.push(Fact::Score(seat, Field::Sheet(sheet), None));
        }
        Ok(facts)
    }
}
