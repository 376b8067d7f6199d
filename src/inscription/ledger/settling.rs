//! What the table books on every ledger without being asked: income, spoils and spent votes.

use super::{Asset, Item};
use crate::inscription::table::council::Ballot;
use crate::inscription::table::events::{Event, Kind};
use crate::inscription::table::war::{Clash, WarResult};
use crate::inscription::{Fact, Game, Moment, Round, Sheet, Stage};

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
            let income = Item::Income(asset, ledger.tally().sure_income(asset));
            Fact::Booked(seat, ledger.draft(0, at, Sheet::Industry, income))
        };
        self.seat_ids().filter(|&seat| self.mirrors(seat)).map(pay).collect()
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
