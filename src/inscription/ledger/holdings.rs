//! Taking up a pad in the middle of a game, from what is on the paper sheets.

use super::{Adjusted, Asset, Follow, Item, Origin, Track};
use crate::inscription::{Depth, Fact, Game, Refusal, Resource, Sheet, Side};
use crate::journal::Seat;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings {
    /// Each sheet's VP, without Mecatol Rex, objectives, population and the chart.
    pub vp: [i16; 4],
    /// The unspent assets, in the order of [`Asset::STOCK`].
    pub stock: [u8; 10],
    /// Trade goods and votes that are crossed out. They use up circles.
    pub spent: [u8; 2],
    /// The filled spaces of each track, in the order of [`Track::ALL`].
    pub tracks: [u8; 5],
    pub strength: [i16; 2],
    pub dice: [[bool; 3]; 4],
    pub technologies: [[bool; 2]; 4],
}

impl Holdings {
    pub const SPENT: [Asset; 2] = [Asset::TradeGood, Asset::Vote];

    fn items(&self) -> Vec<(Sheet, Item)> {
        let mut amounts: Vec<(Sheet, Adjusted, i16)> = Sheet::ALL
            .into_iter()
            .zip(self.vp)
            .map(|(sheet, vp)| (sheet, Adjusted::Vp, vp))
            .collect();
        let counted = Track::ALL
            .map(Track::asset)
            .into_iter()
            .zip(self.tracks)
            .chain(Asset::STOCK.into_iter().zip(self.stock));
        amounts.extend(
            counted.map(|(asset, count)| (Sheet::Industry, Adjusted::Asset(asset), count.into())),
        );
        for (asset, count) in Holdings::SPENT.into_iter().zip(self.spent.map(i16::from)) {
            amounts.extend([count, -count].map(|by| (Sheet::Industry, Adjusted::Asset(asset), by)));
        }
        amounts.extend(
            Side::ALL
                .into_iter()
                .zip(self.strength)
                .map(|(side, by)| (Sheet::Warfare, Adjusted::Strength(side), by)),
        );
        let held = amounts.into_iter().filter(|(.., by)| *by != 0);
        let mut items: Vec<(Sheet, Item)> = held
            .map(|(sheet, what, by)| (sheet, Item::Adjust { what, by, reason: String::new() }))
            .collect();
        for sheet in Sheet::ALL {
            let dice = Resource::ALL
                .into_iter()
                .filter(|&resource| self.dice[sheet as usize][resource as usize])
                .map(Item::Die);
            let technologies = (0..2)
                .filter(|&slot| self.technologies[sheet as usize][usize::from(slot)])
                .map(Item::Technology);
            items.extend(dice.chain(technologies).map(|item| (sheet, item)));
        }
        items
    }
}

impl Game {
    /// What a seat's ledger holds now. A seat that takes up a pad again starts from this.
    pub(in crate::inscription) fn holdings(&self, seat: Seat) -> Holdings {
        let tally = self.ledger(seat).tally();
        let mut vp = [0i16; 4];
        for follow in self.explain(seat).into_iter().flat_map(|booked| booked.follows) {
            if let Follow::Vp { sheet, vp: Some(points), origin: Origin::Entry } = follow {
                vp[sheet as usize] = vp[sheet as usize].saturating_add(points);
            }
        }
        Holdings {
            vp,
            stock: Asset::STOCK.map(|asset| tally.held(asset)),
            spent: Holdings::SPENT.map(|asset| tally.spent(asset)),
            tracks: Track::ALL.map(|track| tally.filled(track)),
            strength: Side::ALL.map(|side| tally.strength(side)),
            dice: Sheet::ALL
                .map(|sheet| Resource::ALL.map(|resource| tally.has_die(sheet, resource))),
            technologies: Sheet::ALL
                .map(|sheet| [0, 1].map(|slot| tally.has_technology(sheet, slot))),
        }
    }

    /// The holdings take the place of whatever the ledger had.
    pub(in crate::inscription) fn take_up_pad(
        &self,
        seat: Seat,
        holdings: &Holdings,
    ) -> Result<Vec<Fact>, Refusal> {
        if self.mirrors(seat) {
            return Err(Refusal::NotNow);
        }
        let mut facts = vec![Fact::Depth(seat, Depth::Pad)];
        if *holdings != self.holdings(seat) {
            facts.push(Fact::LedgerCleared(seat));
            let entries =
                holdings.items().into_iter().enumerate().map(|(nth, (sheet, item))| {
                    self.ledger(seat).draft(nth, self.now(), sheet, item)
                });
            facts.extend(entries.map(|entry| Fact::Booked(seat, entry)));
        }
        Ok(facts)
    }
}
