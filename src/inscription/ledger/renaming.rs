//! What a spot's new name does to those who have ringed it.
//!
//! The name is kept in the album, which no undo reaches. So its fact is never undone either, and
//! changes whichever rings stand when it is applied.

use super::rings::spent_unseen;
use super::{Asset, Drawn, Entry, Item};
use crate::inscription::sheets::layout::{PrintedAsset, Slot};
use crate::inscription::table::goals::{Claim, Goal};
use crate::inscription::{Depth, Fact, Game, Refusal, Sheet};
use crate::journal::{Rules, Seat};

impl Game {
    pub(in crate::inscription) fn rename_spot(
        &self,
        (sheet, edition): Slot,
        printed: PrintedAsset,
    ) -> Result<Vec<Fact>, Refusal> {
        if !printed.is_possible() {
            return Err(Refusal::NotNow);
        }
        let has_ringed_it = |&seat: &Seat| {
            self.print(seat).editions[sheet as usize] == Some(edition)
                && (self.misnamed_ring(seat, sheet, &printed).is_some()
                    || self.renamed_photo(seat, sheet, &printed).is_some())
        };
        let seats = self.seat_ids().filter(has_ringed_it);
        Ok(seats.map(|seat| Fact::SpotRenamed(seat, sheet, printed)).collect())
    }

    /// Draws a relic for the ring that a new name has made one, or else with an entry of its own.
    pub(in crate::inscription) fn draw_owed_relic(&self, seat: Seat) -> Result<Vec<Fact>, Refusal> {
        let owed = self.ledger(seat).waiting_relic();
        let in_its_place = |fact: Fact| match (fact, owed) {
            (Fact::Booked(_, drawn), Some(owed)) => {
                Fact::Corrected(seat, Entry { item: drawn.item, ..owed.clone() })
            }
            (fact, _) => fact,
        };
        Ok(self.draw_relic(seat)?.into_iter().map(in_its_place).collect())
    }

    /// A pad's ring on that spot with its entry, if that is of another asset.
    fn misnamed_ring(
        &self,
        seat: Seat,
        sheet: Sheet,
        printed: &PrintedAsset,
    ) -> Option<(Drawn, &Entry)> {
        let is_a_pad = self.seats[seat.index()].player.depth == Depth::Pad;
        let drawn = self.rings(seat).into_iter().find(|drawn| {
            is_a_pad && drawn.marks(sheet, printed) && drawn.ring.round.asset != printed.asset
        })?;
        Some((drawn, self.ledger(seat).entry(drawn.ring.entry?)?))
    }

    /// Gives a pad's ring on that spot the new asset.
    pub(in crate::inscription) fn rename_ring(
        &mut self,
        seat: Seat,
        sheet: Sheet,
        printed: &PrintedAsset,
    ) {
        let Some((drawn, old)) = self.misnamed_ring(seat, sheet, printed) else { return };
        let asset = printed.asset;
        let with = |entry: &Entry, item: Item| Fact::Booked(seat, Entry { item, ..entry.clone() });
        let mut facts = Vec::from_iter(super::correction::undone_with(seat, old));
        match asset {
            // Mecatol Rex is reached only once, and never during the setup.
            Asset::Mecatol if old.at.round == 0 || self.has_claimed(Some(seat), Goal::Mecatol) => {
                facts.push(Fact::Struck(seat, old.id))
            }
            Asset::Mecatol => facts.extend([
                Fact::Declared(Claim {
                    seat: Some(seat),
                    goal: Goal::Mecatol,
                    at: old.at,
                    private: true,
                }),
                with(old, Item::Claim(asset)),
            ]),
            _ => {
                let item = Item::Claim(asset);
                // The new asset may belong before an income, as it would if it had been named at once.
                let at = self.moment_for(seat, &item, old.at);
                facts.extend((at != old.at).then_some(Fact::Struck(seat, old.id)));
                facts.push(with(&Entry { at, ..old.clone() }, item));
            }
        }
        if let Some(slash) = drawn.slash.and_then(|id| self.ledger(seat).entry(id)) {
            facts.push(if asset.is_stock() {
                with(slash, spent_unseen(asset))
            } else {
                Fact::Struck(seat, slash.id)
            });
        }
        for fact in &facts {
            self.apply(fact);
        }
    }
}
