//! What happened in a game. Facts are the save format: add variants, and never change one.

use super::game_box::{Edition, Key, Note, Value};
use super::ledger::{Entry, EntryId, Muster, Ring};
use super::score::{Field, ScoreToBeat, Standing};
use super::score_pad::{Part, Ringed};
use super::sheets::layout::PrintedAsset;
use super::sheets::{Grant, Stroke};
use super::table::council::{Ballot, Docket, RollOff, Verdict};
use super::table::dice::Dice;
use super::table::events::Event;
use super::table::goals::{Claim, Goal};
use super::table::war::War;
use super::{Depth, Difficulty, GameBox, Name, Player, Resource, Sheet, Side};
use crate::journal::{Hold, Seat};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Stocked(Arc<GameBox>),
    Learned(Key, Value),
    Forgotten(Key),
    Seated(Player),
    Unseated,
    Renamed(Seat, String),
    Difficulty(Difficulty),
    Faction(Seat, Name),
    Objective(Sheet, Name),
    NeighborDie(Resource),
    AiTracked(bool),
    Flipped(Event),
    /// Opens step 3 of a strategy round.
    Rolled(Dice),
    DiceEntered(Dice),
    MarkerDown(Seat, bool),
    /// Replaces an earlier claim to the same goal by the same seat.
    Declared(Claim),
    Withdrawn(Option<Seat>, Goal),
    RelicDrawn(Seat, Name),
    RelicPlayed(Seat, Name),
    AiNumber(Option<u8>),
    Strength(Seat, Side, Option<u8>),
    Fought(War),
    Docket(Docket),
    Ballot(Seat, Ballot),
    Counted,
    Decided(Verdict),
    RolledOff(RollOff),
    LastCall,
    Scoring,
    /// A number on the score pad of release 0.1.0.
    Score(Seat, Field, Option<i16>),
    Finished(Vec<Standing>),
    Depth(Seat, Depth),
    Edition(Seat, Sheet, Edition),
    Activated(Seat, Sheet),
    Booked(Seat, Entry),
    /// Replaces the entry with the same id.
    Corrected(Seat, Entry),
    Struck(Seat, EntryId),
    LedgerCleared(Seat),
    RelicReturned(Seat, Name),
    Ticked(Seat, [u8; 4]),
    Mustered(Seat, Side, Muster),
    Marked(Seat, Sheet, Stroke),
    /// The action's mark on that sheet, or its claim to that sheet's goal, was made by hand.
    ByHand(Seat, Sheet),
    /// The whole stack of effects that are waiting to be resolved.
    Granted(Seat, Vec<Grant>),
    Used(Seat, Name),
    FreeVotes(Seat, u8),
    /// Ends the guided game's opening.
    Settled,
    Noted(Note),
    /// A relic from the table's own deck. Its holder has seen it anyway, so it can be undone.
    RelicNamed(Seat, Name),
    /// When a game that is only scored was played, in seconds since 1970.
    Dated(i64),
    Ringed(Seat, Ring),
    /// The number of a seat's ring, and the entry that spent its asset.
    Slashed(Seat, u16, EntryId),
    /// Release 0.1.0 read the entries that follow from a photo of that sheet.
    Scanned(Seat, Sheet),
    /// The whole text of one part of the score pad.
    Entered(Seat, Part, String),
    /// How many VP of that part its sheet's list has in it. `None` takes the answer back.
    Included(Seat, Part, Option<i16>),
    /// What the app read on a photo of a Paper seat's sheet.
    Photographed(Seat, Sheet, Ringed),
    /// A player's word that their score is complete, or that it no longer is.
    Completed(Seat, bool),
    /// The pad has just been made to match that paper sheet.
    Compared(Seat, Sheet),
    /// A player has left the table, or is back.
    Absent(Seat, bool),
    /// The table enters that seat's numbers in the open war or council, although it has a phone.
    TakenOver(Seat),
    /// The shared screen has shown what that seat keeps on its phone.
    Shown(Seat),
    /// A seat has gone from its phone to another one, or to the table.
    HandedOver(Seat),
    /// The entry that comes with it belongs to a step that was over by then.
    Backdated(Seat),
    /// A spot that the seat has ringed, on its pad or on a scored photo, now has that name.
    SpotRenamed(Seat, Sheet, PrintedAsset),
    /// The best that the bots made of this deal.
    Par(ScoreToBeat),
}

impl Fact {
    /// The one seat that a fact is about.
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Fact::Renamed(seat, _)
            | Fact::Faction(seat, _)
            | Fact::MarkerDown(seat, _)
            | Fact::RelicDrawn(seat, _)
            | Fact::RelicNamed(seat, _)
            | Fact::RelicPlayed(seat, _)
            | Fact::Strength(seat, ..)
            | Fact::Ballot(seat, _)
            | Fact::Score(seat, ..)
            | Fact::Depth(seat, _)
            | Fact::Edition(seat, ..)
            | Fact::Activated(seat, _)
            | Fact::Booked(seat, _)
            | Fact::Corrected(seat, _)
            | Fact::Struck(seat, _)
            | Fact::LedgerCleared(seat)
            | Fact::RelicReturned(seat, _)
            | Fact::Ticked(seat, _)
            | Fact::Marked(seat, ..)
            | Fact::ByHand(seat, _)
            | Fact::Granted(seat, _)
            | Fact::Used(seat, _)
            | Fact::Ringed(seat, _)
            | Fact::Slashed(seat, ..)
            | Fact::Scanned(seat, _)
            | Fact::Entered(seat, ..)
            | Fact::Included(seat, ..)
            | Fact::Photographed(seat, ..)
            | Fact::Completed(seat, _)
            | Fact::Compared(seat, _)
            | Fact::Absent(seat, _)
            | Fact::TakenOver(seat)
            | Fact::Shown(seat)
            | Fact::HandedOver(seat)
            | Fact::Backdated(seat)
            | Fact::SpotRenamed(seat, ..)
            | Fact::FreeVotes(seat, _)
            | Fact::Mustered(seat, ..) => Some(*seat),
            Fact::Declared(Claim { seat, .. }) | Fact::Withdrawn(seat, _) => *seat,
            Fact::RolledOff(roll_off) => Some(roll_off.winner),
            _ => None,
        }
    }

    pub(super) fn hold(&self) -> Hold {
        match self {
            Fact::Stocked(_)
            | Fact::Par(_)
            | Fact::Forgotten(_)
            | Fact::Shown(_)
            | Fact::SpotRenamed(..)
            | Fact::HandedOver(_) => Hold::Lasting,
            Fact::Flipped(_)
            | Fact::Rolled(_)
            | Fact::Fought(_)
            | Fact::Counted
            | Fact::Decided(_)
            | Fact::Settled
            | Fact::LastCall
            | Fact::Scoring
            | Fact::Finished(_) => Hold::Step,
            Fact::RelicDrawn(..) => Hold::Seen,
            _ => Hold::Free,
        }
    }

    /// Whether it puts a strength or a vote where everybody can see it.
    pub(super) fn is_announcement(&self) -> bool {
        match self {
            Fact::Strength(..) => true,
            Fact::Mustered(_, _, muster) => muster.aloud,
            Fact::Ballot(_, ballot) => !ballot.secret && ballot.votes > 0,
            _ => false,
        }
    }

    pub(super) fn overwrites(&self, earlier: &Fact) -> bool {
        self.seat() == earlier.seat()
            && match (self, earlier) {
                (Fact::Strength(_, side, _), Fact::Strength(_, other, _))
                | (Fact::Mustered(_, side, _), Fact::Mustered(_, other, _)) => side == other,
                (Fact::Score(_, field, _), Fact::Score(_, other, _)) => field == other,
                (Fact::Entered(_, part, _), Fact::Entered(_, other, _)) => part == other,
                // A secret ballot is sent whole, by a press of its own.
                (Fact::Ballot(_, ballot), Fact::Ballot(_, other)) => {
                    !ballot.secret && !other.secret
                }
                (Fact::Renamed(..), Fact::Renamed(..)) | (Fact::AiNumber(_), Fact::AiNumber(_)) => {
                    true
                }
                _ => false,
            }
    }
}
