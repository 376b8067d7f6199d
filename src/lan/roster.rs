//! Which phone holds which seat, and which of them are awake.

use crate::journal::Seat;
use crate::store::FileError;
use crate::store::ticket::{Ticket, TicketFile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    #[default]
    NoPhone,
    Away,
    Here,
}

pub(super) struct Roster {
    ticket: Ticket,
    file: TicketFile,
    /// The token of each open connection.
    awake: Vec<String>,
    pub failure: Option<FileError>,
}

/// Takes as long for a near miss as for any other.
pub(super) fn same_secret(first: &str, second: &str) -> bool {
    first.len() == second.len() && first.bytes().zip(second.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

impl Roster {
    pub fn new(ticket: Ticket, file: TicketFile) -> Roster {
        let mut roster = Roster { ticket, file, awake: Vec::new(), failure: None };
        roster.store();
        roster
    }

    fn store(&mut self) {
        self.failure = self.file.write(&self.ticket).err();
    }

    pub fn refile(&mut self, file: TicketFile) {
        self.file = file;
        self.store();
    }

    pub fn seat_of(&self, token: &str) -> Option<Seat> {
        self.ticket.tokens.iter().find(|(_, held)| same_secret(held, token)).map(|(&seat, _)| seat)
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        match self.ticket.tokens.get(&seat) {
            None => Presence::NoPhone,
            Some(token) if self.awake.contains(token) => Presence::Here,
            Some(_) => Presence::Away,
        }
    }

    /// A phone holds one seat, and only the host moves it: a seat's secrets are not for browsing.
    pub fn sit(&mut self, token: &str, seat: Seat) -> bool {
        if self.seat_of(token).is_none() && !self.ticket.tokens.contains_key(&seat) {
            self.ticket.tokens.insert(seat, token.to_owned());
            self.store();
        }
        self.seat_of(token) == Some(seat)
    }

    pub fn release(&mut self, seat: Seat) {
        self.ticket.tokens.remove(&seat);
        self.store();
    }

    pub fn arrive(&mut self, token: &str) {
        self.awake.push(token.to_owned());
    }

    pub fn leave(&mut self, token: &str) {
        if let Some(position) = self.awake.iter().position(|awake| awake == token) {
            self.awake.swap_remove(position);
        }
    }
}
