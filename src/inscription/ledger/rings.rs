//! A pad's entries as rings and slashes, on a picture of the player's own sheet. A ring is kept by
//! its place on the sheet, so it outlasts the picture.

use super::{Asset, Entry, EntryId, Follow, Item, LedgerView, Origin};
use crate::inscription::sheets::layout::{PrintedAsset, is_on_sheet};
use crate::inscription::{Dealer, Depth, Fact, Game, Refusal, Sheet};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

const MAX_RINGS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    pub sheet: Sheet,
    pub round: PrintedAsset,
    /// The ring goes if this is struck out. An asset that follows from another has no entry.
    pub entry: Option<EntryId>,
}

/// A ring that still stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawn {
    /// Counts the seat's rings from 0.
    pub number: u16,
    pub ring: Ring,
    pub slashed: bool,
}

impl Game {
    /// The seat's rings that still stand. An asset that was spent without a tap on its ring slashes
    /// the oldest ring of its kind.
    fn rings(&self, seat: Seat) -> Vec<Drawn> {
        let state = &self.seats[seat.index()];
        let ledger = self.ledger(seat);
        let stands = |id: EntryId| ledger.entries().iter().any(|entry| entry.id == id);
        let mut drawn = Vec::new();
        for (number, &ring) in
            (0..).zip(&state.rings).filter(|(_, ring)| ring.entry.is_none_or(stands))
        {
            let slashed = state.slashes.iter().any(|&(on, spent)| on == number && stands(spent));
            drawn.push(Drawn { number, ring, slashed });
        }
        for asset in Asset::STOCK {
            let open =
                drawn.iter_mut().filter(|drawn| drawn.ring.round.asset == asset && !drawn.slashed);
            for spent in open.rev().skip(ledger.tally().held(asset).into()) {
                spent.slashed = true;
            }
        }
        drawn
    }

    /// Claims a printed asset by ringing it, in an earlier `round` if one is given. The first ring
    /// of a round makes its sheet active.
    pub(in crate::inscription) fn ring(
        &self,
        by: Actor,
        seat: Seat,
        (sheet, printed): (Sheet, PrintedAsset),
        round: Option<u8>,
    ) -> Result<Vec<Fact>, Refusal> {
        let state = &self.seats[seat.index()];
        if state.player.depth != Depth::Pad || state.rings.len() >= MAX_RINGS {
            return Err(Refusal::NotNow);
        }
        if !is_on_sheet(printed.at) || !PrintedAsset::RADII.contains(&printed.radius) {
            return Err(Refusal::NotNow);
        }
        let rings = self.rings(seat);
        if rings.iter().any(|old| old.ring.sheet == sheet && old.ring.round.covers(printed.at)) {
            return Err(Refusal::RingedAlready);
        }
        let mut facts = match printed.asset {
            _ if printed.follows => Vec::new(),
            // Its VP are asked for afterwards.
            Asset::Relic if self.setup.cards == Dealer::Table => {
                self.bookings(seat, [(sheet, Item::Claim(Asset::Relic))])
            }
            Asset::Mecatol => self.book(by, seat, sheet, Item::Claim(Asset::Mecatol), None)?,
            asset => self.book(by, seat, sheet, Item::Claim(asset), round)?,
        };
        let entry = booked(&facts);
        if entry.is_some() && round.is_none() && self.is_strategy_round() && state.active.is_none()
        {
            facts.push(Fact::Activated(seat, sheet));
        }
        facts.push(Fact::Ringed(seat, Ring { sheet, round: printed, entry }));
        Ok(facts)
    }

    /// Spends a ringed asset. It is spent on the active sheet, wherever it is printed.
    pub(in crate::inscription) fn slash(
        &self,
        by: Actor,
        seat: Seat,
        number: u16,
    ) -> Result<Vec<Fact>, Refusal> {
        let drawn = self.rings(seat).into_iter().find(|drawn| drawn.number == number);
        let Drawn { ring, slashed, .. } = drawn.ok_or(Refusal::NoSuchEntry)?;
        let asset = ring.round.asset;
        if slashed || !asset.is_stock() {
            return Err(if slashed { Refusal::SpentAlready } else { Refusal::RingedAlready });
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

    /// What the pad has had its player circle on a sheet, apart from what they entered: VP of the
    /// chart and the track, income, and spoils. Each comes with the entry that it follows from.
    pub fn follow_ons(&self, sheet: Sheet) -> Vec<(&Entry, Asset)> {
        let mut assets = Vec::new();
        for booked in self.entries() {
            let is_lost_war = matches!(booked.entry.item, Item::Spoils { won: false, .. });
            for follow in booked.follows {
                let (on, asset, count) = match follow {
                    Follow::Vp { sheet, vp: Some(vp), origin }
                        if is_lost_war || origin != Origin::Entry =>
                    {
                        (sheet, Asset::Vp(vp as i8), 1)
                    }
                    Follow::Gained(asset, count) if booked.entry.item.is_spoils() => {
                        (Sheet::Warfare, asset, count)
                    }
                    Follow::Gained(asset, count) => (Sheet::Industry, asset, count),
                    _ => continue,
                };
                if on == sheet {
                    assets.extend(std::iter::repeat_n((booked.entry, asset), count.into()));
                }
            }
        }
        assets
    }
}
