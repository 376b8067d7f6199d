//! Which phone holds which seat, which of them are awake, and which runs the table.

use super::answers::Answers;
use crate::formats::FileError;
use crate::formats::phone_keys::PhoneKeys;
use crate::journal::{MAX_SEATS, Seat};
use crate::screens::{Attendance, Presence};
use crate::text::t;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Keeps the keys through a restart.
pub type StoreKeys = Box<dyn Fn(&PhoneKeys) -> Result<(), FileError> + Send>;

/// What a phone asks of the window, or of the phone that runs the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// A phone without a seat wants that one.
    Seat(Seat),
    /// That seat's phone wants to run the table.
    Run(Seat),
}

impl Request {
    pub fn seat(self) -> Seat {
        let (Request::Seat(seat) | Request::Run(seat)) = self;
        seat
    }

    /// `name` is that of its seat.
    pub fn words(self, name: &str) -> String {
        match self {
            Request::Seat(_) => t!("phones-asked", name = name),
            Request::Run(_) => t!("phones-asked-to-run", name = name),
        }
    }
}

pub struct Roster {
    keys: PhoneKeys,
    store_keys: StoreKeys,
    /// The token of each open connection.
    awake: Vec<String>,
    /// The token of the phone that asks for each seat.
    asking: BTreeMap<Seat, String>,
    /// The token of the phone that gave each free seat up.
    left_by: BTreeMap<Seat, String>,
    /// The tokens of the phones whose seats were handed over.
    unseated: Vec<String>,
    /// The seat that runs the table while that is not settled.
    first_to_join: Option<Seat>,
    wants_to_run: Option<Seat>,
    /// The step for which each seat has typed something, and not sent it.
    typing: BTreeMap<Seat, u32>,
    answers: BTreeMap<Seat, Answers>,
    /// The seats whose first entry has arrived after the end of the game, until the window is told.
    pub newly_holding: Vec<Seat>,
    pub failure: Option<FileError>,
}

/// Compares two secrets in a time that does not depend on where they differ.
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
            left_by: BTreeMap::new(),
            unseated: Vec::new(),
            first_to_join: None,
            wants_to_run: None,
            typing: BTreeMap::new(),
            answers: BTreeMap::new(),
            newly_holding: Vec::new(),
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
        let holding = self.answers.iter().filter(|(_, answers)| !answers.held.is_empty());
        Attendance {
            phones: Seat::all(MAX_SEATS).map(|seat| self.presence(seat)).collect(),
            typing: typing.map(|(&seat, _)| seat).collect(),
            runner: self.runner(),
            link: None,
            holding: holding.map(|(&seat, _)| seat).collect(),
        }
    }

    pub(super) fn answers(&mut self, seat: Seat) -> &mut Answers {
        self.answers.entry(seat).or_default()
    }

    pub(super) fn told(&self, seat: Seat) -> usize {
        self.keys.told.get(&seat).copied().unwrap_or(0)
    }

    pub(super) fn set_told(&mut self, seat: Seat, count: usize) {
        self.keys.told.insert(seat, count);
        self.store();
    }

    /// The phone that gave a free seat up, if one did.
    pub(super) fn left_by(&self, seat: Seat) -> Option<&str> {
        self.left_by.get(&seat).map(String::as_str)
    }

    pub(super) fn is_unseated(&self, token: &str) -> bool {
        self.unseated.iter().any(|other| other == token)
    }

    /// A phone holds one seat at a time, and takes only a free one. Returns whether it has that seat.
    pub(super) fn sit(&mut self, token: &str, seat: Seat) -> bool {
        if self.seat_of(token).is_none() && !self.keys.tokens.contains_key(&seat) {
            self.first_to_join = self.runner().or(Some(seat));
            self.keys.tokens.insert(seat, token.to_owned());
            self.left_by.remove(&seat);
            self.unseated.retain(|other| other != token);
            self.store();
        }
        self.seat_of(token) == Some(seat)
    }

    /// The seat's own phone gives it up.
    pub(super) fn give_up(&mut self, seat: Seat) {
        if let Some(token) = self.free(seat) {
            self.left_by.insert(seat, token);
        }
    }

    /// The table takes a seat from its phone. Returns whether it had one.
    pub(super) fn release(&mut self, seat: Seat) -> bool {
        let token = self.free(seat);
        self.unseated.extend(token.clone());
        token.is_some()
    }

    fn free(&mut self, seat: Seat) -> Option<String> {
        let token = self.keys.tokens.remove(&seat);
        self.answers.remove(&seat);
        self.typing.remove(&seat);
        self.store();
        token
    }

    /// The phone that asks for a seat. A request rests while that phone sleeps, and lapses when the
    /// seat's own wakes.
    pub(super) fn asker(&self, seat: Seat) -> Option<&str> {
        let waits = |token: &&String| self.awake.contains(token) && self.seat_of(token).is_none();
        let token = self.asking.get(&seat).filter(waits)?;
        (self.presence(seat) != Presence::Here).then_some(token)
    }

    /// Asks the table for a seat whose own phone is not here. Returns whether the request stands.
    pub(super) fn ask(&mut self, token: &str, seat: Seat) -> bool {
        if self.asker(seat).is_none() {
            self.asking.retain(|_, asker| asker != token);
            self.asking.insert(seat, token.to_owned());
        }
        self.asker(seat) == Some(token)
    }

    /// The request that is to be answered next.
    pub fn request(&self) -> Option<Request> {
        let seat = self.asking.keys().copied().find(|&seat| self.asker(seat).is_some());
        seat.map(Request::Seat).or(self.wants_to_run().map(Request::Run))
    }

    /// Returns whether a seat has changed hands.
    pub(super) fn answer(&mut self, request: Request, grant: bool) -> bool {
        match request {
            Request::Run(seat) => {
                if self.wants_to_run.take_if(|asker| *asker == seat).is_some() && grant {
                    self.appoint(seat);
                }
                false
            }
            Request::Seat(seat) => {
                let token = self.asker(seat).filter(|_| grant).map(str::to_owned);
                self.asking.remove(&seat);
                let Some(token) = token else { return false };
                self.release(seat);
                self.sit(&token, seat)
            }
        }
    }

    /// The seat whose phone runs the table. If that has no phone any more, another one stands in.
    pub fn runner(&self) -> Option<Seat> {
        let mut seats = self
            .keys
            .runner
            .into_iter()
            .chain(self.first_to_join)
            .chain(self.keys.tokens.keys().copied());
        seats.find(|seat| self.keys.tokens.contains_key(seat))
    }

    /// Makes that seat the runner if it has a phone and no runner has been appointed yet.
    pub(super) fn settle_runner(&mut self, seat: Seat) {
        if self.keys.runner.is_none() && self.keys.tokens.contains_key(&seat) {
            self.appoint(seat);
        }
    }

    fn appoint(&mut self, seat: Seat) {
        self.keys.runner = Some(seat);
        self.store();
    }

    pub(super) fn wants_to_run(&self) -> Option<Seat> {
        self.wants_to_run
            .filter(|&seat| self.keys.tokens.contains_key(&seat) && self.runner() != Some(seat))
    }

    /// The phone that runs the table is asked while it is awake. The table never waits for it to wake.
    pub(super) fn ask_to_run(&mut self, seat: Seat) {
        self.wants_to_run = Some(seat);
        self.pass_the_role_on();
    }

    fn pass_the_role_on(&mut self) {
        let is_away = self.runner().is_none_or(|runner| self.presence(runner) != Presence::Here);
        if let Some(seat) = self.wants_to_run().filter(|_| is_away) {
            self.answer(Request::Run(seat), true);
        }
    }

    pub(super) fn arrive(&mut self, token: &str) {
        self.awake.push(token.to_owned());
        if let Some(seat) = self.seat_of(token) {
            self.asking.remove(&seat);
        }
    }

    pub(super) fn leave(&mut self, token: &str) {
        if let Some(position) = self.awake.iter().position(|awake| awake == token) {
            self.awake.swap_remove(position);
        }
        self.pass_the_role_on();
    }
}
