//! A pad's entries as rings and slashes, on a picture of the player's own sheet. A ring is kept by
//! its place on the sheet, so it outlasts the picture.

use super::{Asset, Correction, EntryId, Item, LedgerView};
use crate::inscription::sheets::layout::PrintedAsset;
use crate::inscription::{Dealer, Depth, Fact, Game, Refusal, Sheet};
use crate::journal::{Actor, Rules, Seat};
use serde::{Deserialize, Serialize};

const MAX_RINGS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    pub sheet: Sheet,
    /// The printed asset that the ring is drawn around.
    pub round: PrintedAsset,
    /// The ring goes if this is struck out. Release 0.1.0 also drew rings that have no entry.
    pub entry: Option<EntryId>,
}

/// A ring that still stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawn {
    /// Counts the seat's rings from 0.
    pub number: u16,
    /// Its asset is the one that its entry has now.
    pub ring: Ring,
    pub slashed: bool,
    /// The entry that spent this very asset. One that was spent from the stock's buttons has none.
    pub slash: Option<EntryId>,
}

impl Drawn {
    /// Whether it is the mark of the asset at that place.
    pub fn marks(&self, sheet: Sheet, printed: &PrintedAsset) -> bool {
        self.ring.entry.is_some() && self.ring.sheet == sheet && self.ring.round.covers(printed.at)
    }
}

impl Game {
    /// The seat's rings that still stand. An asset that was spent without a tap on its ring slashes
    /// the oldest ring of its kind, on the sheet that was compared with its paper longest ago.
    pub(super) fn rings(&self, seat: Seat) -> Vec<Drawn> {
        let state = &self.seats[seat.index()];
        let ledger = self.ledger(seat);
        let mut drawn = Vec::new();
        for (number, mut ring) in (0..).zip(state.rings.iter().copied()) {
            if let Some(id) = ring.entry {
                let Some(entry) = ledger.entry(id) else { continue };
                ring.round.asset = entry.item.circled().unwrap_or(ring.round.asset);
            }
            let is_its_slash =
                |&&(on, spent): &&(u16, EntryId)| on == number && ledger.entry(spent).is_some();
            let slash = state.slashes.iter().find(is_its_slash).map(|&(_, spent)| spent);
            drawn.push(Drawn { number, ring, slashed: slash.is_some(), slash });
        }
        for asset in Asset::STOCK {
            let mut open = Vec::from_iter(
                drawn.iter_mut().filter(|drawn| drawn.ring.round.asset == asset && !drawn.slashed),
            );
            open.sort_by_key(|drawn| state.compared[drawn.ring.sheet as usize]);
            for spent in open.into_iter().rev().skip(ledger.tally().held(asset).into()) {
                spent.slashed = true;
            }
        }
        drawn
    }

    fn ring_numbered(&self, seat: Seat, number: u16) -> Result<Drawn, Refusal> {
        self.rings(seat)
            .into_iter()
            .find(|drawn| drawn.number == number)
            .ok_or(Refusal::NoSuchEntry)
    }

    /// Claims a printed asset by ringing it, in an earlier `round` if one is given.
    pub(super) fn ring(
        &self,
        by: Actor,
        seat: Seat,
        (sheet, printed): (Sheet, PrintedAsset),
        round: Option<u8>,
    ) -> Result<Vec<Fact>, Refusal> {
        self.check_ring(seat, &printed)?;
        if self.rings(seat).iter().any(|old| old.marks(sheet, &printed)) {
            return Err(Refusal::RingedAlready);
        }
        let mut facts = match printed.asset {
            // Its VP are asked for afterwards.
            Asset::Relic if self.setup.cards == Dealer::Table => {
                self.bookings(seat, [(sheet, Item::Claim(Asset::Relic))])
            }
            Asset::Mecatol => self.book(by, seat, sheet, Item::Claim(Asset::Mecatol), None)?,
            asset => self.book(by, seat, sheet, Item::Claim(asset), round)?,
        };
        facts.push(Fact::Ringed(seat, Ring { sheet, round: printed, entry: booked(&facts) }));
        Ok(facts)
    }

    pub(super) fn check_ring(&self, seat: Seat, printed: &PrintedAsset) -> Result<(), Refusal> {
        let state = &self.seats[seat.index()];

        let has_room = state.player.depth == Depth::Pad && state.rings.len() < MAX_RINGS;
        if printed.is_possible() && has_room { Ok(()) } else { Err(Refusal::NotNow) }
    }

    /// A tap on a clear spot. The first ring of a round makes its sheet active. Mecatol Rex is
    /// there only once, so a tap on it rings the claim that was made by another route.
    pub(in crate::inscription) fn tap_spot(
        &self,
        by: Actor,
        seat: Seat,
        (sheet, printed): (Sheet, PrintedAsset),
        round: Option<u8>,
    ) -> Result<Vec<Fact>, Refusal> {
        let declared = self
            .ledger(seat)
            .entries()
            .iter()
            .find(|entry| entry.item == Item::Claim(Asset::Mecatol));
        let is_ringed = |id: EntryId| self.rings(seat).iter().any(|old| old.ring.entry == Some(id));
        if let Some(entry) =
            declared.filter(|entry| printed.asset == Asset::Mecatol && !is_ringed(entry.id))
        {
            self.check_ring(seat, &printed)?;
            return Ok(vec![Fact::Ringed(
                seat,
                Ring { sheet, round: printed, entry: Some(entry.id) },
            )]);
        }
        let mut facts = self.ring(by, seat, (sheet, printed), round)?;
        if round.is_none() && self.is_strategy_round() && self.seats[seat.index()].active.is_none()
        {
            facts.push(Fact::Activated(seat, sheet));
        }
        Ok(facts)
    }

    /// Spends a ringed asset. It is spent on the active sheet, wherever it is printed.
    pub(in crate::inscription) fn slash(
        &self,
        by: Actor,
        seat: Seat,
        number: u16,
    ) -> Result<Vec<Fact>, Refusal> {
        let Drawn { ring, slashed, .. } = self.ring_numbered(seat, number)?;
        let asset = ring.round.asset;
        if slashed {
            return Err(Refusal::SpentAlready);
        }
        if !asset.is_stock() {
            return Err(Refusal::RingedAlready);
        }
        let sheet = match (self.seats[seat.index()].active, asset) {
            (Some(active), _) => active,
            (None, Asset::Focus(_)) => return Err(Refusal::NoActiveSheet),
            (None, _) => ring.sheet,
        };
        let mut facts = self.book(by, seat, sheet, Item::Spend(asset), None)?;
        if let Some(spent) = booked(&facts) {
            facts.push(Fact::Slashed(seat, number, spent));
        }
        Ok(facts)
    }

    /// Takes a ring away, with its entry and with the entry of its slash.
    pub(in crate::inscription) fn rub_out(
        &self,
        seat: Seat,
        number: u16,
    ) -> Result<Vec<Fact>, Refusal> {
        let drawn = self.ring_numbered(seat, number)?;
        let mut facts = Vec::new();
        for id in drawn.ring.entry.into_iter().chain(drawn.slash) {
            facts.extend(self.correct(seat, Correction::Strike(id))?);
        }
        Ok(facts)
    }

    /// Slashes a ring whose asset was spent at a time that nobody recorded.
    pub(super) fn slash_unseen(
        &self,
        seat: Seat,
        sheet: Sheet,
        asset: Asset,
        number: u16,
    ) -> Vec<Fact> {
        let entry = self.ledger(seat).draft(0, self.now(), sheet, spent_unseen(asset));
        let slashed = Fact::Slashed(seat, number, entry.id);
        vec![Fact::Booked(seat, entry), slashed]
    }

    /// Applies `new` to this working copy of a game, and adds it to `facts`.
    pub(super) fn play(&mut self, facts: &mut Vec<Fact>, new: Vec<Fact>) {
        for fact in new {
            self.apply(&fact);
            facts.push(fact);
        }
    }
}

/// Where a focus asset went is not known, so it unlocks no die.
pub(super) fn spent_unseen(asset: Asset) -> Item {
    match asset {
        Asset::Focus(_) => {
            Item::Adjust { what: super::Adjusted::Asset(asset), by: -1, reason: String::new() }
        }
        _ => Item::Spend(asset),
    }
}

fn booked(facts: &[Fact]) -> Option<EntryId> {
    facts.iter().find_map(|fact| match fact {
        Fact::Booked(_, entry) => Some(entry.id),
        _ => None,
    })
}

impl LedgerView<'_> {
    pub fn rings(&self, sheet: Sheet) -> Vec<Drawn> {
        let mut rings = self.game.rings(self.seat);
        rings.retain(|drawn| drawn.ring.sheet == sheet);
        rings
    }
}
