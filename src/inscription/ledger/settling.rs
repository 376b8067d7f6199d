//! What the table books on every ledger without being asked: income, spoils and spent votes.

use super::{Adjusted, Asset, Booked, Entry, Follow, Item};
use crate::inscription::table::council::Ballot;
use crate::inscription::table::events::{Event, Kind};
use crate::inscription::table::war::{Clash, WarResult};
use crate::inscription::{Fact, Game, Moment, Round, Sheet, Stage};
use crate::journal::Seat;

/// An income that a later entry or a mended value has changed.
pub struct ChangedIncome<'a> {
    pub entry: &'a Entry,
    pub asset: Asset,
    pub told: u8,
    pub pays: u8,
}

impl Game {
    /// The income of the round that `event` is about to open.
    pub(in crate::inscription) fn pay_income(&self, event: Event) -> Vec<Fact> {
        let asset = match event.kind() {
            Kind::Production => Asset::TradeGood,
            Kind::Council => Asset::Vote,
            _ => return Vec::new(),
        };
        let at = Moment { round: self.now().round + 1, step: 1 };
        let pay = |seat| {
            let ledger = self.ledger(seat);
            let income = Item::Earned(asset, ledger.tally().sure_income(asset));
            Fact::Booked(seat, ledger.draft(0, at, Sheet::Industry, income))
        };
        self.seat_ids().filter(|&seat| self.mirrors(seat)).map(pay).collect()
    }

    /// The step that a pad's new entry belongs to. Nothing is circled in a production or before a
    /// vote, so what fills the chart there was circled in the step before, and counts for the income.
    pub(super) fn moment_for(&self, seat: Seat, item: &Item, at: Moment) -> Moment {
        let fills_the_chart = match item {
            Item::Claim(asset) | Item::Adjust { what: Adjusted::Asset(asset), .. } => {
                matches!(asset, Asset::Commodity(_) | Asset::DoubleCommodity(_) | Asset::Councilor)
            }
            _ => false,
        };
        let is_paying = |round: &Round| match round.event.kind() {
            Kind::Production => true,
            Kind::Council => !round.counted,
            _ => false,
        };
        let round = self.rounds.get(usize::from(at.round).wrapping_sub(1));
        if fills_the_chart && !self.marks_sheets(seat) && round.is_some_and(is_paying) {
            return self
                .moments()
                .into_iter()
                .rfind(|&earlier| earlier < at)
                .unwrap_or(Moment { round: 0, step: 1 });
        }
        at
    }

    /// The player has read that an income is no longer what they were told.
    pub(in crate::inscription) fn note_incomes(&self, seat: Seat) -> Vec<Fact> {
        let noted = |ChangedIncome { entry, asset, pays, .. }| {
            Fact::Corrected(
                seat,
                Entry { item: Item::Earned(asset, Some(pays)), ..Entry::clone(entry) },
            )
        };
        self.changed_incomes(seat).into_iter().map(noted).collect()
    }

    pub(super) fn changed_incomes(&self, seat: Seat) -> Vec<ChangedIncome<'_>> {
        let mut changed = Vec::new();
        for Booked { entry, follows } in self.explain(seat) {
            if let (&Item::Earned(asset, Some(told)), Some(&Follow::Gained(_, pays))) =
                (&entry.item, follows.first())
                && told != pays
            {
                changed.push(ChangedIncome { entry, asset, told, pays });
            }
        }
        changed
    }

    /// Books the reward or the penalty of each war. A tied war gives neither.
    pub(in crate::inscription) fn share_spoils(
        &self,
        stage: Stage,
        clashes: &[Clash],
    ) -> Vec<Fact> {
        let spoils_of = |seat| {
            let decided = clashes
                .iter()
                .filter(|clash| clash.seat == seat && clash.result() != WarResult::Tie);
            let spoils = decided.map(|clash| {
                let won = clash.result() == WarResult::Win;
                (Sheet::Warfare, Item::Spoils { stage, side: clash.side, won })
            });
            self.bookings(seat, spoils)
        };
        self.seat_ids().flat_map(spoils_of).collect()
    }

    /// Shows the secret ballots, and spends the votes that were not free.
    pub(in crate::inscription) fn open_ballots(&self, round: &Round) -> Vec<Fact> {
        let mut facts = Vec::new();
        for seat in self.seat_ids() {
            let ballot = round.ballots[seat.index()];
            if ballot.secret {
                facts.push(Fact::Ballot(seat, Ballot { secret: false, ..ballot }));
            }
            if ballot.paid() > 0 {
                facts.extend(self.bookings(seat, [(Sheet::Industry, Item::Cast(ballot.paid()))]));
            }
        }
        facts
    }
}
