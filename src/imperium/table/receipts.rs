//! What an action took from a player or gave them, kept so that mending it gives back all of that.

use super::holdings::{Change, Counter};
use super::points::Source;
use super::{
    DIPLOMACY, Fact, LEADERSHIP, MECATOL_REX, Refusal, Rigor, TECHNOLOGY, TRADE, Table, WARFARE,
};
use crate::imperium::Unit;
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

/// What a receipt is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The ballot on the open agenda.
    Vote,
    Point(Source),
    /// Taking that planet.
    Planet(String),
    Production,
    /// Command tokens that were bought with Leadership.
    Tokens,
    /// Readying that planet with Diplomacy.
    Readying(String),
    /// Commodities that were refilled by following Trade.
    Refill,
    /// A production by following Warfare.
    HomeProduction,
    /// One research with the Technology card.
    Research,
    /// A token that was moved between pools for that strategy card.
    Shift(u8),
    /// The technology for a right Galactic Threat.
    Threat,
}

impl Reason {
    /// The strategy card that it comes with.
    pub fn card(&self) -> Option<u8> {
        match *self {
            Reason::Tokens => Some(LEADERSHIP),
            Reason::Readying(_) => Some(DIPLOMACY),
            Reason::Refill => Some(TRADE),
            Reason::HomeProduction => Some(WARFARE),
            Reason::Research => Some(TECHNOLOGY),
            Reason::Shift(card) => Some(card),
            _ => None,
        }
    }
}

/// What one action changed in a player's holdings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Changes {
    /// What was added to each counter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<(Counter, i8)>,
    /// Each planet that was turned over, with whether it was exhausted before.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub planets: Vec<(String, bool)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learned: Option<String>,
    /// A planet that was taken, and whose it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<(String, Option<Seat>)>,
    /// Taking that planet turned the wormhole nexus over.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub opened_the_nexus: bool,
    /// A captured unit that was given back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub released: Option<(Unit, Option<Seat>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    pub seat: Seat,
    pub reason: Reason,
    pub changes: Changes,
}

impl Receipt {
    fn is(&self, seat: Seat, reason: &Reason) -> bool {
        self.seat == seat && self.reason == *reason
    }
}

impl Table {
    /// What a seat's actions for that reason have changed, the oldest first.
    pub fn receipts_for(&self, seat: Seat, reason: &Reason) -> Vec<&Changes> {
        self.receipts
            .iter()
            .filter(|receipt| receipt.is(seat, reason))
            .map(|receipt| &receipt.changes)
            .collect()
    }

    pub(super) fn keep_receipts(&mut self, fact: &Fact) {
        match fact {
            Fact::Receipted(receipt) => self.receipts.push(Receipt::clone(receipt)),
            Fact::Refunded(seat, reason) => self.drop_receipt(*seat, reason),
            Fact::Readied(_) => {
                // Only a point can still be mended in a later phase, and its planets are ready by then.
                self.receipts.retain(|receipt| matches!(receipt.reason, Reason::Point(_)));
                for receipt in &mut self.receipts {
                    receipt.changes.planets.clear();
                    receipt.changes.taken = None;
                }
            }
            Fact::Resolved(..) | Fact::AgendaClosed => {
                self.receipts.retain(|receipt| receipt.reason != Reason::Vote)
            }
            _ => {}
        }
    }

    /// Forgets a seat's newest receipt for that reason. If a later receipt has one of its planets,
    /// that one takes over whether the planet was exhausted at first.
    fn drop_receipt(&mut self, seat: Seat, reason: &Reason) {
        let Some(place) = self.receipts.iter().rposition(|receipt| receipt.is(seat, reason)) else {
            return;
        };
        for (name, was_exhausted) in self.receipts.remove(place).changes.planets {
            let mut later =
                self.receipts[place..].iter_mut().flat_map(|receipt| &mut receipt.changes.planets);
            if let Some((_, before)) = later.find(|(other, _)| *other == name) {
                *before = was_exhausted;
            }
        }
    }

    pub(super) fn book(&self) -> Booking {
        Booking { table: self.clone(), facts: Vec::new(), noted: Changes::default(), used_up: None }
    }
}

/// The facts of an action that is being decided, and the table as they leave it.
pub(super) struct Booking {
    table: Table,
    pub facts: Vec<Fact>,
    /// What goes on the next receipt.
    pub noted: Changes,
    /// A counter that a refund could not lower in full, since what was gained has been spent.
    used_up: Option<Counter>,
}

impl std::ops::Deref for Booking {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Booking {
    pub fn push(&mut self, fact: Fact) {
        self.table.apply(&fact);
        self.facts.push(fact);
    }

    pub fn extend(&mut self, facts: impl IntoIterator<Item = Fact>) {
        for fact in facts {
            self.push(fact);
        }
    }

    /// Moves a counter, if the seat keeps its counters here. It is on no receipt.
    pub fn count(&mut self, seat: Seat, counter: Counter, by: i8) {
        self.extend(self.recount(seat, counter, by));
    }

    pub fn set(&mut self, seat: Seat, counter: Counter, count: u8) {
        self.count(seat, counter, count as i8 - self.held(seat, counter) as i8);
    }

    /// Moves a counter, and notes that for the next receipt, which must be for the same seat.
    pub fn add(&mut self, seat: Seat, counter: Counter, by: i8) {
        let before = self.held(seat, counter);
        self.count(seat, counter, by);
        let added = self.held(seat, counter) as i8 - before as i8;
        if added != 0 {
            self.noted.counts.push((counter, added));
        }
    }

    /// Fills a seat's commodities up to its faction's number, where that is known.
    pub fn refill(&mut self, seat: Seat) {
        let full = self.faction(seat).map_or(0, |faction| faction.commodities);
        self.add(
            seat,
            Counter::Commodities,
            full.saturating_sub(self.held(seat, Counter::Commodities)) as i8,
        );
    }

    /// Exhausts or readies one of a seat's planets.
    pub fn turn_over(&mut self, seat: Seat, planet: &str, exhausted: bool) {
        self.noted.planets.push((planet.into(), self.is_exhausted(planet)));
        self.push(Fact::Tracked(seat, Change::Exhaust(planet.into(), exhausted)));
    }

    pub fn learn(&mut self, seat: Seat, technology: &str) {
        self.noted.learned = Some(technology.into());
        self.push(Fact::Tracked(seat, Change::Learn(technology.into())));
    }

    /// Writes the receipt for all that has been noted.
    pub fn close(&mut self, seat: Seat, reason: Reason) {
        let changes = std::mem::take(&mut self.noted);
        self.push(Fact::Receipted(Receipt { seat, reason, changes }.into()));
    }

    /// Writes the receipt, unless there is nothing to give back.
    pub fn close_if_changed(&mut self, seat: Seat, reason: Reason) {
        if self.noted != Changes::default() {
            self.close(seat, reason);
        }
    }

    /// Refuses to give back the price of something that has been spent since.
    pub fn check_refunds(&self, rigor: Rigor) -> Result<(), Refusal> {
        self.used_up.map_or(Ok(()), |counter| rigor.demands(false, Refusal::SpentSince(counter)))
    }

    /// Gives back what is on each of a seat's receipts with such a reason.
    pub fn refund_all(&mut self, seat: Seat, is_meant: impl Fn(&Reason) -> bool) {
        while self.refund_last(seat, &is_meant) {}
    }

    /// Gives back what is on the newest such receipt. Returns whether there was one.
    pub fn refund_last(&mut self, seat: Seat, is_meant: impl Fn(&Reason) -> bool) -> bool {
        let Some(place) = self
            .receipts
            .iter()
            .rposition(|receipt| receipt.seat == seat && is_meant(&receipt.reason))
        else {
            return false;
        };
        let Receipt { reason, changes, .. } = self.receipts[place].clone();
        let Changes { counts, mut planets, learned, taken, opened_the_nexus, released } = changes;
        let later = Vec::from_iter(
            self.receipts[place + 1..].iter().flat_map(|receipt| &receipt.changes.planets),
        );
        planets.retain(|(name, _)| {
            self.owner_of(name) == Some(seat) && later.iter().all(|(other, _)| other != name)
        });

        if let Some(name) = learned.filter(|name| self.has_technology(seat, name)) {
            self.push(Fact::Tracked(seat, Change::Unlearn(name)));
        }
        if let Some((name, owner)) = taken.filter(|(name, _)| self.owner_of(name) == Some(seat)) {
            if name == MECATOL_REX {
                self.take_back_imperials_point(seat);
            }
            self.extend(match owner {
                Some(owner) => self.hand_planet_to(owner, &name),
                None => {
                    // What its exploration attached goes back into the deck.
                    let cards = self.planets[&name].attachments.iter();
                    let detached =
                        cards.map(|card| Change::Attachment(name.clone(), card.clone(), false));
                    let changes = detached.chain([Change::Lose(name.clone())]);
                    changes.map(|change| Fact::Tracked(seat, change)).collect()
                }
            });
            if opened_the_nexus {
                self.push(Fact::Nexus(false));
            }
        }
        for (name, was_exhausted) in planets {
            self.extend(
                self.owner_of(&name)
                    .map(|owner| Fact::Tracked(owner, Change::Exhaust(name, was_exhausted))),
            );
        }
        for (counter, added) in counts.into_iter().rev() {
            if added > 0 && self.held(seat, counter) < added.unsigned_abs() {
                self.used_up = Some(counter);
            }
            self.count(seat, counter, added.saturating_neg());
        }
        self.extend(
            released.map(|(unit, owner)| Fact::Tracked(seat, Change::Capture(unit, owner))),
        );
        self.push(Fact::Refunded(seat, reason));
        true
    }
}
