//! Who sits beside whom, and the wars that neighbors fight.

use super::flow::Next;
use crate::inscription::View;
use crate::inscription::decide::Decision;
use crate::inscription::{Fact, Game, Refusal, Resource, Sheet, Side};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

pub const MAX_STRENGTH: u8 = 99;
/// A strength that is this much above twice the next highest is likely to be a slip.
const FAR_BEYOND: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarResult {
    Win,
    Tie,
    Loss,
}

/// One of a seat's two wars, as that seat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clash {
    pub seat: Seat,
    pub side: Side,
    pub strength: u8,
    pub against: u8,
}

impl Clash {
    pub fn result(&self) -> WarResult {
        match self.strength.cmp(&self.against) {
            Ordering::Greater => WarResult::Win,
            Ordering::Equal => WarResult::Tie,
            Ordering::Less => WarResult::Loss,
        }
    }
}

/// A war event once it is fought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct War {
    pub ai_strength: Option<u8>,
    pub clashes: Vec<Clash>,
}

impl Game {
    /// The player on that side of a seat. `None` is the AI.
    pub(in crate::inscription) fn neighbor(&self, seat: Seat, side: Side) -> Option<Seat> {
        let count = self.seats.len();
        let step = if side == Side::Left { 1 } else { count - 1 };
        let next = Seat(((seat.index() + step) % count) as u8);
        match count {
            1 => None,
            2 => {
                // Material seats the Speaker on the other player's left.
                let speaker_is_left = self.neighbor_die? == Resource::Material;
                let towards_speaker = if speaker_is_left { Side::Left } else { Side::Right };
                let is_speaker = seat == self.setup.speaker;
                let shared = if is_speaker { towards_speaker.opposite() } else { towards_speaker };
                (side == shared).then_some(next)
            }
            _ => Some(next),
        }
    }

    /// Whether these facts would add to a seat's strength, or let it deploy, when it has heard another
    /// player's. An effect that was under way by then is still resolved.
    pub(in crate::inscription) fn adds_strength_too_late(
        &self,
        seat: Seat,
        facts: &[Fact],
    ) -> bool {
        if self.next() != Next::Fight {
            return false;
        }
        let has_heard = self.seat_ids().any(|other| other != seat && self.has_announced(other));
        let is_counting = facts.iter().any(|fact| matches!(fact, Fact::Mustered(..)));
        if !has_heard || is_counting || !self.seats[seat.index()].grants.is_empty() {
            return false;
        }
        let after = self.with(facts);
        let mut grants = after.seats[seat.index()].grants.iter();
        let has_grown = |side: Side| {
            self.strength(seat, side)
                .is_some_and(|before| after.strength(seat, side) > Some(before))
        };
        Side::ALL.into_iter().any(has_grown)
            || grants.any(|grant| grant.sheet().is_none_or(|sheet| sheet == Sheet::Warfare))
    }

    pub(in crate::inscription) fn fight(&self) -> Decision {
        let round = self.round()?;
        let strength = |seat: Seat, side: Side| {
            self.strength(seat, side).ok_or(Refusal::StrengthMissing(seat, side))
        };
        // Pads are asked first, since their hidden numbers are due before any is called out.
        for seat in self.seat_ids().filter(|&seat| self.mirrors(seat)).chain(self.seat_ids()) {
            for side in Side::ALL {
                strength(seat, side)?;
            }
        }
        let ai_strength = if self.has_ai() {
            Some(self.ai_number().ok_or(Refusal::AiNumberMissing)?)
        } else {
            None
        };
        let mut clashes = Vec::new();
        for seat in self.seat_ids() {
            for side in Side::ALL {
                let against = match self.neighbor(seat, side) {
                    Some(neighbor) => strength(neighbor, side.opposite())?,
                    None => ai_strength.unwrap_or(0),
                };
                clashes.push(Clash { seat, side, strength: strength(seat, side)?, against });
            }
        }
        let spoils = self.share_spoils(round.event.stage(), &clashes);
        Ok([vec![Fact::Fought(War { ai_strength, clashes })], spoils].concat())
    }
}

impl View<'_> {
    /// Whether a seat's strength for the open war is far beyond all that the table has heard: the
    /// earlier wars, the AI, and the `others` whose strengths are no secret.
    pub fn is_far_beyond(&self, strength: u8, others: &[Seat]) -> bool {
        let fought = self.rounds().iter().flat_map(|round| &round.war).flat_map(|war| &war.clashes);
        let open =
            others.iter().flat_map(|&seat| Side::ALL.map(|side| self.game.strength(seat, side)));
        let heard =
            fought.map(|clash| clash.strength).chain(open.flatten()).chain(self.ai_number());
        u16::from(strength) >= FAR_BEYOND + 2 * u16::from(heard.max().unwrap_or(0))
    }
}
