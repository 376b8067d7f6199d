//! Which phone holds which seat, and which of them are awake.

use crate::formats::FileError;
use crate::formats::phone_keys::PhoneKeys;
use crate::journal::{MAX_SEATS, Seat, TapId};
use crate::screens::{Attendance, Objection, Presence};
use std::collections::{BTreeMap, VecDeque};

/// More than a phone keeps waiting.
const REFUSALS_REMEMBERED: usize = 256;

/// Keeps the keys through a restart.
pub type StoreKeys = Box<dyn Fn(&PhoneKeys) -> Result<(), FileError> + Send>;

pub struct Roster {
    keys: PhoneKeys,
    store_keys: StoreKeys,
    /// The token of each open connection.
    awake: Vec<String>,
    /// The token of the phone that asks for each seat.
    asking: BTreeMap<Seat, String>,
    /// Each seat's last refused taps, the newest first. One that arrives again stays refused.
    refused: BTreeMap<Seat, VecDeque<(TapId, Objection)>>,
    /// The step for which each seat has typed something, and not sent it.
    typing: BTreeMap<Seat, u32>,
    /// The last news of lost entries that each seat has dismissed.
    pub seen: BTreeMap<Seat, usize>,
    pub failure: Option<FileError>,
}

/// Takes as long for a near miss as for any other.
pub fn same_secret(first: &str, second: &str) -> bool {
    first.len() == second.len()
        && first.bytes().zip(second.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

impl Roster {
    pub fn new(keys: PhoneKeys, store_keys: StoreKeys) -> Roster {
        let mut roster = Roster {
            keys,
            store_keys,
            awake: Vec::new(),
            asking: BTreeMap::new(),
            refused: BTreeMap::new(),
            typing: BTreeMap::new(),
            seen: BTreeMap::new(),
            failure: None,
        };
        roster.store();
        roster
    }

    fn store(&mut self) {
        self.failure = (self.store_keys)(&self.keys).err();
    }

    pub fn seat_of(&self, token: &str) -> Option<Seat> {
        self.keys.tokens.iter().find(|(_, held)| same_secret(held, token)).map(|(&seat, _)| seat)
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        match self.keys.tokens.get(&seat) {
            None => Presence::NoPhone,
            Some(token) if self.awake.contains(token) => Presence::Here,
            Some(_) => Presence::Away,
        }
    }

    pub fn set_typing(&mut self, seat: Seat, step: Option<u32>) {
        match step {
            Some(step) => self.typing.insert(seat, step),
            None => self.typing.remove(&seat),
        };
    }

    pub fn attendance(&self, step: u32) -> Attendance {
        let typing = self.typing.iter().filter(|(_, typed_in)| **typed_in == step);
        let phones = Seat::all(MAX_SEATS).map(|seat| self.presence(seat)).collect();
        Attendance { phones, typing: typing.map(|(&seat, _)| seat).collect() }
    }

    /// A phone holds one seat at a time, and takes only a free one.
    pub fn sit(&mut self, token: &str, seat: Seat) -> bool {
        if self.seat_of(token).is_none() && !self.keys.tokens.contains_key(&seat) {
            self.keys.tokens.insert(seat, token.to_owned());
            self.store();
        }
        self.seat_of(token) == Some(seat)
    }

    pub fn release(&mut self, seat: Seat) {
        self.keys.tokens.remove(&seat);
        self.refused.remove(&seat);
        self.typing.remove(&seat);
        self.store();
    }

    /// The phone that asks for a seat. A request rests while that phone sleeps, and lapses when the seat's own wakes.
    pub fn asker(&self, seat: Seat) -> Option<&str> {
        let waits = |token: &&String| self.awake.contains(token) && self.seat_of(token).is_none();
        let token = self.asking.get(&seat).filter(waits)?;
        (self.presence(seat) == Presence::Away).then_some(token)
    }

    /// Asks the Speaker for a seat whose phone is away. Returns whether the request stands.
    pub fn ask(&mut self, token: &str, seat: Seat) -> bool {
        if self.asker(seat).is_none() {
            self.asking.retain(|_, asker| asker != token);
            self.asking.insert(seat, token.to_owned());
        }
        self.asker(seat) == Some(token)
    }

    /// The seats that a phone asks for.
    pub fn asked_for(&self) -> Vec<Seat> {
        self.asking.keys().copied().filter(|&seat| self.asker(seat).is_some()).collect()
    }

    pub fn answer(&mut self, seat: Seat, grant: bool) {
        if let Some(token) = self.asker(seat).filter(|_| grant).map(str::to_owned) {
            self.release(seat);
            self.sit(&token, seat);
        }
        self.asking.remove(&seat);
    }

    pub fn refusal_of(&self, seat: Seat, tap: TapId) -> Option<Objection> {
        let (_, why) = self.refused.get(&seat)?.iter().find(|(refused, _)| *refused == tap)?;
        Some(why.clone())
    }

    pub fn note_refusal(&mut self, seat: Seat, tap: TapId, why: Objection) {
        let refused = self.refused.entry(seat).or_default();
        refused.truncate(REFUSALS_REMEMBERED - 1);
        refused.push_front((tap, why));
    }

    pub fn arrive(&mut self, token: &str) {
        self.awake.push(token.to_owned());
        if let Some(seat) = self.seat_of(token) {
            self.asking.remove(&seat);
        }
    }

    pub fn leave(&mut self, token: &str) {
        if let Some(position) = self.awake.iter().position(|awake| awake == token) {
            self.awake.swap_remove(position);
        }
    }
}
