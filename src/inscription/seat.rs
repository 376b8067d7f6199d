//! What the game keeps of one seat, and how facts change it.

use super::Sheet;
use super::game_box::Edition;
use super::ledger::{EntryId, Ledger, Print, Ring};
use super::score_pad::ScorePad;
use super::sheets::{Grant, Marks};
use super::table::cards::HeldRelic;
use super::{Depth, Fact, GameBox, Name, Player, Resource, Round, SheetSide};
use crate::journal::Seat;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct SeatState {
    pub player: Player,
    /// The seat was at Pad or Sheets depth before one of its changes of depth.
    pub has_mirrored: bool,
    pub faction: Option<Name>,
    pub marker_down: bool,
    /// The player has left the table.
    pub is_absent: bool,
    pub relics: Vec<HeldRelic>,
    /// The relics that a correction has taken out of the hand, which their player has seen.
    pub returned_relics: Vec<HeldRelic>,
    pub score_pad: ScorePad,
    pub editions: [Option<Edition>; 4],
    pub mecatol_slot: Option<u8>,
    pub active: Option<Sheet>,
    pub ticked: [u8; 4],
    pub ledger: Ledger,
    /// What a pad has ringed on its photos, and each slashed ring with the entry that spent it.
    pub rings: Vec<Ring>,
    pub slashes: Vec<(u16, EntryId)>,
    /// For each sheet: the first entry since it was last made to match its paper.
    pub compared: [EntryId; 4],
    /// The rows of trade goods and votes have been made to match the paper in the open step.
    pub has_matched_rows: bool,
    /// The pad was taken up in the middle of the game, from the totals of its sheets.
    pub began_with_totals: bool,
    pub marks: [Marks; 4],
    pub grants: Vec<Grant>,
    /// The cards whose "per active" ability was used in this round.
    pub used: Vec<Name>,
    /// The free votes that the seat has for the next council.
    pub free_votes: u8,
}

impl SeatState {
    pub fn new(player: Player, side: SheetSide) -> Self {
        let editions = match player.depth {
            Depth::Sheets => player.sheets.unwrap_or([Edition::B; 4]).map(Some),
            _ => [(side == SheetSide::B).then_some(Edition::B); 4],
        };
        SeatState { player, editions, ..SeatState::default() }
    }

    pub fn print<'a>(&self, seat: Seat, game_box: &'a GameBox) -> Print<'a> {
        Print { game_box, seat, editions: self.editions, mecatol_slot: self.mecatol_slot }
    }

    pub fn retally(&mut self, seat: Seat, game_box: &GameBox) {
        self.ledger.retally(&self.print(seat, game_box));
    }

    /// Clears what lasts for one step, when `fact` opens the next for the whole table.
    pub fn open_step(&mut self, fact: &Fact) {
        self.marker_down = false;
        self.ticked = [0; 4];
        self.grants.clear();
        self.has_matched_rows = false;
        match fact {
            Fact::Flipped(event) if !event.resources().is_empty() => {
                self.active = None;
                self.used.clear();
            }
            Fact::Counted => self.free_votes = 0,
            _ => {}
        }
    }

    /// What the step gives: the card's resources, or the black dice and the active sheet's focus
    /// dice. A focus die counts from the moment that it is unlocked, even after the roll.
    pub fn step_resources(&self, round: Option<&Round>) -> Vec<Resource> {
        let Some(round) = round else { return Vec::new() };
        let Some(dice) = round.dice else { return round.event.resources().to_vec() };
        let unlocked = |resource: &Resource| {
            self.active.is_some_and(|sheet| self.ledger.tally().has_die(sheet, *resource))
        };
        let mut resources: Vec<Resource> = dice.black.into_iter().flatten().collect();
        for resource in Resource::ALL.into_iter().filter(unlocked) {
            let icons = dice.focus_face(resource).map_or(0, |face| face.icons());
            resources.extend(std::iter::repeat_n(resource, icons.into()));
        }
        resources.sort();
        resources
    }

    pub fn apply(&mut self, seat: Seat, fact: &Fact, game_box: &GameBox) {
        self.score_pad.apply(fact, self.player.depth);
        match fact {
            Fact::Renamed(_, name) => {
                self.player.name = name.clone();
                // The seat may now be somebody else's.
                self.player.best = None;
            }
            Fact::Faction(_, name) => self.faction = Some(name.clone()),
            Fact::Absent(_, is_absent) => self.is_absent = *is_absent,
            Fact::MarkerDown(_, down) => self.marker_down = *down,
            Fact::RelicDrawn(_, name) => {
                let returned = self.returned_relics.extract_if(.., |relic| relic.name == *name);
                let played = returned.last().is_some_and(|relic| relic.played);
                self.relics.push(HeldRelic { name: name.clone(), played })
            }
            Fact::RelicNamed(_, name) => {
                self.relics.push(HeldRelic { name: name.clone(), played: false })
            }
            Fact::RelicPlayed(_, name) => {
                for relic in self.relics.iter_mut().filter(|relic| relic.name == *name) {
                    relic.played = true;
                }
            }
            Fact::RelicReturned(_, name) => {
                self.returned_relics.extend(self.relics.extract_if(.., |relic| relic.name == *name))
            }
            Fact::Depth(_, depth) => {
                self.has_mirrored |= self.player.depth != Depth::Paper;
                self.player.depth = *depth;
            }
            Fact::Edition(_, sheet, edition) => {
                self.editions[*sheet as usize] = Some(*edition);
                self.retally(seat, game_box);
            }
            Fact::Activated(_, sheet) => self.active = Some(*sheet),
            Fact::Ticked(_, ticked) => self.ticked = *ticked,
            Fact::Booked(_, entry) | Fact::Corrected(_, entry) => {
                self.ledger.book(entry, &self.print(seat, game_box))
            }
            Fact::Struck(_, id) => self.ledger.strike(*id, &self.print(seat, game_box)),
            Fact::Marked(_, sheet, stroke) => self.marks[*sheet as usize].draw(stroke),
            Fact::Granted(_, grants) => self.grants.clone_from(grants),
            Fact::Ringed(_, ring) => self.rings.push(*ring),
            Fact::Slashed(_, ring, spent) => {
                self.slashes.retain(|(_, other)| other != spent);
                self.slashes.push((*ring, *spent));
            }
            Fact::Compared(_, sheet) => {
                self.compared[*sheet as usize] = self.ledger.next_id();
                self.has_matched_rows |= *sheet == Sheet::Industry;
            }
            Fact::Used(_, card) => self.used.push(card.clone()),
            Fact::FreeVotes(_, votes) => self.free_votes = *votes,
            Fact::LedgerCleared(_) => {
                self.ledger.clear();
                self.began_with_totals = true;
            }
            _ => {}
        }
    }
}
