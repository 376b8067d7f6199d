//! A seat's own ledger, as that seat sees it.

use super::settling::ChangedIncome;
use super::{
    Asset, Correction, Entry, Follow, Holdings, Item, Muster, Origin, Print, Tally, Touch, Track,
};
use crate::inscription::Colours;
use crate::inscription::game_box::{Spot, Technology};
use crate::inscription::table::goals::{Claim, Goal};
use crate::inscription::{Game, Refusal, Resource, Sheet, Side, View};
use crate::journal::{Actor, Seat};

/// An entry with everything that follows from it.
pub struct Booked<'a> {
    pub entry: &'a Entry,
    pub follows: Vec<Follow>,
}

/// Where some of a sheet's points come from.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    Entry(&'a Entry, Origin),
    Goal(Goal),
    /// This many unspent trade goods.
    TradeGoods(u8),
}

#[derive(Clone, Copy)]
pub struct LedgerView<'a> {
    pub(super) game: &'a Game,
    pub seat: Seat,
}

impl Game {
    pub(in crate::inscription) fn explain(&self, seat: Seat) -> Vec<Booked<'_>> {
        let mut tally = Tally::default();
        let print = self.print(seat);
        let explain = |entry| {
            let mut follows = Vec::new();
            tally.book(entry, &print, &mut |follow| follows.push(follow));
            Booked { entry, follows }
        };
        self.ledger(seat).entries().iter().map(explain).collect()
    }

    pub(in crate::inscription) fn technologies_of(
        &self,
        seat: Seat,
    ) -> impl Iterator<Item = &Technology> {
        self.ledger(seat).tally().unlocked(&self.game_box)
    }
}

impl<'a> View<'a> {
    /// The viewer's own ledger. The shared screen has none.
    pub fn ledger(&self) -> Option<LedgerView<'a>> {
        match self.viewer {
            Actor::Seat(seat) => Some(LedgerView { game: self.game, seat }),
            Actor::Table => None,
        }
    }

    /// Another seat's ledger, once its sheets lie open for all to see.
    pub fn ledger_of(&self, seat: Seat) -> Option<LedgerView<'a>> {
        (self.is(seat) || self.sheets_are_public()).then_some(LedgerView { game: self.game, seat })
    }

    /// Players may look at each other's sheets, except while somebody is marking with resources.
    pub fn sheets_are_public(&self) -> bool {
        !self.is_strategy_round() || self.seats().all(|seat| self.is_ready(seat))
    }

    /// The printed values of a seat's sheets, which are no secret.
    pub fn print(&self, seat: Seat) -> Print<'a> {
        self.game.print(seat)
    }
}

impl<'a> LedgerView<'a> {
    pub fn colours(&self) -> Colours {
        self.game.game_box.colours()
    }

    pub fn tally(&self) -> &'a Tally {
        self.game.ledger(self.seat).tally()
    }

    pub fn print(&self) -> Print<'a> {
        self.game.print(self.seat)
    }

    /// The seat's entries, oldest first.
    pub fn entries(&self) -> Vec<Booked<'a>> {
        self.game.explain(self.seat)
    }

    /// Each sheet's subtotal, item by item. Points that are not known yet are `None`.
    pub fn sources(&self) -> [Vec<(Source<'a>, Option<i16>)>; 4] {
        let mut sources: [Vec<_>; 4] = Default::default();
        for Booked { entry, follows } in self.entries() {
            for follow in follows {
                if let Follow::Vp { sheet, vp, origin } = follow {
                    sources[sheet as usize].push((Source::Entry(entry, origin), vp));
                }
            }
        }
        for goal in Goal::ALL {
            if let Some(award) = self.game.award(self.seat, goal) {
                sources[goal.sheet() as usize].push((Source::Goal(goal), award.vp));
            }
        }
        let goods = self.tally().surely_held(Asset::TradeGood);
        if goods != Some(0) {
            sources[Sheet::Industry as usize].push((
                Source::TradeGoods(self.tally().held(Asset::TradeGood)),
                goods.map(|goods| (goods / 2).into()),
            ));
        }
        sources
    }

    pub fn changed_incomes(&self) -> Vec<ChangedIncome<'a>> {
        self.game.changed_incomes(self.seat)
    }

    /// Whether the seat has a relic from the table's own deck that it has not named.
    /// The game without this seat's claim of Mecatol Rex, while that is hidden from the table.
    pub fn without_hidden_claim(&self) -> Option<Game> {
        let table = self.game.view(Actor::Table);
        let is_hidden = |claim: &Claim| {
            claim.seat == Some(self.seat) && claim.goal == Goal::Mecatol && !table.sees(claim)
        };
        self.game.claims.iter().find(|claim| is_hidden(claim))?;
        Some(self.game.with(&self.game.withdraw(Some(self.seat), Goal::Mecatol).ok()?))
    }

    pub fn has_unnamed_relic(&self) -> bool {
        !self.game.unnamed_relics(self.seat).is_empty()
    }

    /// The VP that are circled on that sheet's track, its chart or its war boxes.
    pub fn vp_in_areas(&self, sheet: Sheet) -> i16 {
        let is_in_an_area = |source: &Source| match source {
            Source::Entry(entry, Origin::Entry) => entry.item.is_spoils(),
            Source::Entry(_, Origin::Space(..)) => true,
            _ => false,
        };
        let sources = &self.sources()[sheet as usize];
        sources
            .iter()
            .filter(|(source, _)| is_in_an_area(source))
            .filter_map(|(_, vp)| *vp)
            .fold(0, i16::saturating_add)
    }

    pub fn active(&self) -> Option<Sheet> {
        self.game.seats[self.seat.index()].active
    }

    pub fn technologies(&self) -> impl Iterator<Item = &'a Technology> + use<'a> {
        self.game.technologies_of(self.seat)
    }

    pub fn holdings(&self) -> Holdings {
        self.game.holdings(self.seat)
    }

    /// What a correction would touch, or why it cannot be made.
    pub fn touches(&self, correction: Correction) -> Result<Vec<Touch>, Refusal> {
        self.game.touches(self.seat, correction)
    }

    pub fn muster(&self, side: Side) -> Muster {
        self.game
            .round()
            .map(|round| round.musters[self.seat.index()][side as usize])
            .unwrap_or_default()
    }

    /// The unlocked technology that adds strength where its condition is met.
    pub fn war_technology(&self) -> Option<&'a Technology> {
        self.technologies()
            .find(|card| card.abilities.iter().any(|ability| ability.war_strength() != 0))
    }

    /// How many of a track's spaces to draw: all that are known, or else those filled and one more.
    pub fn spaces(&self, track: Track) -> u8 {
        let print = self.print();
        let known = (1..=Spot::MAX_SPACES)
            .take_while(|&space| print.number(Spot::Vp(track, space)).is_ok())
            .count() as u8;
        print
            .length(track)
            .unwrap_or((known.max(self.tally().filled(track)) + 1).min(Spot::MAX_SPACES))
    }

    pub fn war_technology_bonus(&self) -> i16 {
        self.game.war_technology_bonus(self.seat)
    }

    pub fn strength(&self, side: Side) -> Option<u8> {
        self.game.strength(self.seat, side)
    }

    /// What there is to spend in this step: the card's resources, or the black dice and the focus
    /// dice of the active sheet; then a `None` for each trade good spent in it.
    pub fn resources(&self) -> Vec<Option<Resource>> {
        let mut resources: Vec<Option<Resource>> = self.game.seats[self.seat.index()]
            .step_resources(self.game.spending_round())
            .into_iter()
            .map(Some)
            .collect();
        let now = self.game.now();
        let goods = self
            .game
            .ledger(self.seat)
            .entries()
            .iter()
            .filter(|entry| entry.at == now && entry.item == Item::Spend(Asset::TradeGood));
        resources.extend(goods.map(|_| None));
        resources
    }
}
