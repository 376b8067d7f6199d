//! Mending an old entry. Later entries stay as they are, and the player is told what it touches.

use super::{Asset, Entry, EntryId, Follow, Item, Tally};
use crate::inscription::table::goals::Goal;
use crate::inscription::{Fact, Game, Refusal, Sheet, Side, Stage};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    Strike(EntryId),
    Replace(EntryId, Sheet, Item),
    /// Adds what was forgotten in that round.
    Insert(u8, Sheet, Item),
}

/// Something already settled that would have gone differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// The war stands as it was fought.
    War(Stage),
    /// The income of that round was paid by release 0.1.0, and stands.
    Income(u8),
    Spent(Asset),
    /// The goal is ranked again.
    Goal(Goal),
}

impl Game {
    pub(in crate::inscription) fn correct(
        &self,
        seat: Seat,
        correction: Correction,
    ) -> Result<Vec<Fact>, Refusal> {
        let find = |id: EntryId| self.ledger(seat).entry(id).ok_or(Refusal::NoSuchEntry);
        match correction {
            Correction::Insert(round, sheet, item) => {
                self.book(Actor::Seat(seat), seat, sheet, item, Some(round))
            }
            Correction::Strike(id) => Ok([Fact::Struck(seat, id)]
                .into_iter()
                .chain(undone_with(seat, find(id)?))
                .collect()),
            Correction::Replace(id, sheet, item) => {
                let old = find(id)?;
                if item != old.item {
                    self.check_item(seat, sheet, &item)?;
                }
                let undone = undone_with(seat, old).filter(|_| item != old.item);
                Ok([Fact::Corrected(seat, Entry { id, at: old.at, sheet, item })]
                    .into_iter()
                    .chain(undone)
                    .collect())
            }
        }
    }

    pub(in crate::inscription) fn touches(
        &self,
        seat: Seat,
        correction: Correction,
    ) -> Result<Vec<Touch>, Refusal> {
        let facts = self.correct(seat, correction)?;
        let after = self.with(&facts);
        let mut touches: Vec<Touch> = facts
            .iter()
            .filter_map(|fact| {
                if let Fact::Withdrawn(_, goal) = fact { Some(Touch::Goal(*goal)) } else { None }
            })
            .collect();
        for (number, round) in (1..).zip(&self.rounds) {
            let [old, new] = [self, &after].map(|game| game.tally_before(seat, number));
            let war_bonuses = |tally: &Tally| {
                (
                    Side::ALL.map(|side| tally.strength(side)),
                    [0, 1].map(|slot| tally.has_technology(Sheet::Warfare, slot)),
                )
            };
            if round.war.is_some() && war_bonuses(&old) != war_bonuses(&new) {
                touches.push(Touch::War(round.event.stage()));
            }
            let pays_differently = |entry: &Entry| {
                entry.at.round == number
                    && matches!(entry.item, Item::Income(asset, Some(_)) if old.income(asset) != new.income(asset))
            };
            if after.ledger(seat).entries().iter().any(pays_differently) {
                touches.push(Touch::Income(number));
            }
        }
        let [old, new] = [self, &after].map(|game| game.overspent(seat));
        for &(_, asset) in new.iter().filter(|spent| !old.contains(spent)) {
            if !touches.contains(&Touch::Spent(asset)) {
                touches.push(Touch::Spent(asset));
            }
        }
        Ok(touches)
    }

    fn tally_before(&self, seat: Seat, round: u8) -> Tally {
        let mut tally = Tally::default();
        let print = self.print(seat);
        for entry in self.ledger(seat).entries().iter().take_while(|entry| entry.at.round < round) {
            tally.book(entry, &print, &mut |_| {});
        }
        tally
    }

    fn overspent(&self, seat: Seat) -> Vec<(EntryId, Asset)> {
        let follows = self
            .explain(seat)
            .into_iter()
            .flat_map(|booked| booked.follows.into_iter().map(|follow| (booked.entry.id, follow)));
        follows
            .filter_map(|(id, follow)| {
                if let Follow::Overspent(asset) = follow { Some((id, asset)) } else { None }
            })
            .collect()
    }
}

/// The fact that takes back what an entry gave at the table: a claim to Mecatol Rex, or a relic.
pub(super) fn undone_with(seat: Seat, entry: &Entry) -> Option<Fact> {
    match &entry.item {
        Item::Claim(Asset::Mecatol) => Some(Fact::Withdrawn(Some(seat), Goal::Mecatol)),
        Item::RelicCard(name) => Some(Fact::RelicReturned(seat, name.clone())),
        _ => None,
    }
}
