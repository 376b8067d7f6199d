//! What the game keeps of one seat, and how facts change it.

use super::game_box::Edition;
use super::ledger::{Ledger, Print};
use super::score::Field;
use super::table::cards::HeldRelic;
use super::{Fact, GameBox, Name, Player, Sheet, SheetSide};
use crate::journal::Seat;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SeatState {
    pub player: Player,
    pub faction: Option<Name>,
    pub marker_down: bool,
    pub relics: Vec<HeldRelic>,
    /// What was typed on the final score pad.
    pub typed: BTreeMap<Field, i16>,
    pub editions: [Option<Edition>; 4],
    pub mecatol_slot: Option<u8>,
    pub active: Option<Sheet>,
    pub ticked: [u8; 4],
    pub ledger: Ledger,
}

impl SeatState {
    pub fn new(player: Player, side: SheetSide) -> Self {
        SeatState {
            player,
            faction: None,
            marker_down: false,
            relics: Vec::new(),
            typed: BTreeMap::new(),
            editions: [(side == SheetSide::B).then_some(Edition::B); 4],
            mecatol_slot: None,
            active: None,
            ticked: [0; 4],
            ledger: Ledger::default(),
        }
    }

    pub fn print<'a>(&self, seat: Seat, game_box: &'a GameBox) -> Print<'a> {
        Print { game_box, seat, editions: self.editions, mecatol_slot: self.mecatol_slot }
    }

    pub fn retally(&mut self, seat: Seat, game_box: &GameBox) {
        self.ledger.retally(&self.print(seat, game_box));
    }

    /// `fact` opens a step for the whole table.
    pub fn open_step(&mut self, fact: &Fact) {
        (self.marker_down, self.ticked) = (false, [0; 4]);
        if matches!(fact, Fact::Flipped(event) if !event.resources().is_empty()) {
            self.active = None;
        }
    }

    pub fn apply(&mut self, seat: Seat, fact: &Fact, game_box: &GameBox) {
        match fact {
            Fact::Renamed(_, name) => self.player.name.clone_from(name),
            Fact::Faction(_, name) => self.faction = Some(name.clone()),
            Fact::MarkerDown(_, down) => self.marker_down = *down,
            Fact::RelicDrawn(_, name) => self.relics.push(HeldRelic { name: name.clone(), played: false }),
            Fact::RelicPlayed(_, name) => {
                self.relics.iter_mut().filter(|relic| relic.name == *name).for_each(|relic| relic.played = true)
            }
            Fact::RelicReturned(_, name) => self.relics.retain(|relic| relic.name != *name),
            Fact::Score(_, field, Some(value)) => drop(self.typed.insert(*field, *value)),
            Fact::Score(_, field, None) => drop(self.typed.remove(field)),
            Fact::Depth(_, depth) => self.player.depth = *depth,
            Fact::Edition(_, sheet, edition) => {
                self.editions[*sheet as usize] = Some(*edition);
                self.retally(seat, game_box);
            }
            Fact::Activated(_, sheet) => self.active = Some(*sheet),
            Fact::Ticked(_, ticked) => self.ticked = *ticked,
            Fact::Booked(_, entry) | Fact::Corrected(_, entry) => self.ledger.book(entry, &self.print(seat, game_box)),
            Fact::Struck(_, id) => self.ledger.strike(*id, &self.print(seat, game_box)),
            Fact::LedgerCleared(_) => self.ledger.clear(),
            _ => {}
        }
    }
}
