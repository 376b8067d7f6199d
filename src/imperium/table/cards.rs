//! The abilities, technologies and laws that a player has, and those that move a counter when used.

use super::agenda::Choice;
use super::holdings::Counter::{self, Commodities, Fleet, Strategy, TradeGoods};
use super::{Decision, Fact, Refusal, Rigor, Table};
use crate::journal::Seat;

/// What one use of a card adds to the counters of its player, and of the rival that it is used on.
pub struct Usage {
    pub own: &'static [(Counter, i8)],
    pub rival: &'static [(Counter, i8)],
}

impl Usage {
    /// `None` for a card that moves no counter, or that the app applies by itself.
    pub fn of(card: &str) -> Option<Usage> {
        let (own, rival): (&[_], &[_]) = match card {
            "Foresight"
            | "Instinct Training"
            | "Nullification Field"
            | "Orbital Drop"
            | "Quash"
            | "Star Forge" => (&[(Strategy, -1)], &[]),
            "Magmus Reactor"
            | "Minister of Commerce"
            | "Salvage Operations"
            | "Self Assembly Routines" => (&[(TradeGoods, 1)], &[]),
            "Crimson Legionnaire II" => (&[(Commodities, 1)], &[]),
            "E-Res Siphons" => (&[(TradeGoods, 4)], &[]),
            "Edict" => (&[(Fleet, 1)], &[]),
            "Munitions Reserves" => (&[(TradeGoods, -2)], &[]),
            "Genetic Recombination" | "Neuroglaive" => (&[], &[(Fleet, -1)]),
            "Pillage" => (&[(TradeGoods, 1)], &[(TradeGoods, -1)]),
            "Production Biomes" => (&[(Strategy, -1), (TradeGoods, 4)], &[(TradeGoods, 2)]),
            "Quantum Datahub Node" => (&[(Strategy, -1), (TradeGoods, -3)], &[(TradeGoods, 3)]),
            _ => return None,
        };
        Some(Usage { own, rival })
    }
}

impl Table {
    pub fn abilities_of(&self, seat: Seat) -> &'static [String] {
        self.faction(seat).map_or(&[], |faction| &faction.abilities)
    }

    /// The laws that have elected a seat.
    pub fn laws_of(&self, seat: Seat) -> impl Iterator<Item = &String> {
        self.laws.iter().filter(move |law| law.outcome == Choice::Player(seat)).map(|law| &law.name)
    }

    /// Whether a seat has the ability, the technology or the law of that name.
    pub fn has_card(&self, seat: Seat, name: &str) -> bool {
        self.has_technology(seat, name)
            || self.abilities_of(seat).iter().chain(self.laws_of(seat)).any(|card| card == name)
    }

    pub fn is_law(&self, name: &str) -> bool {
        self.laws.iter().any(|law| law.name == name)
    }

    /// How many action cards a seat draws in the status phase, and how many it then discards.
    pub fn status_cards(&self, seat: Seat) -> (u8, u8) {
        let has = |card| u8::from(self.has_card(seat, card));
        let draws = 1 + has("Minister of Policy");
        let discards = draws * has("Scheming");
        (draws + has("Neural Motivator") + discards, discards)
    }

    pub(super) fn use_card(
        &self,
        rigor: Rigor,
        seat: Seat,
        card: String,
        rival: Option<Seat>,
    ) -> Decision {
        Refusal::NotHeld.unless(self.has_card(seat, &card))?;
        let usage = Usage::of(&card).ok_or(Refusal::Unknown)?;
        let is_a_rival = |rival: Seat| rival != seat && rival.index() < self.players.len();
        Refusal::Unknown.unless(rival.map_or(usage.rival.is_empty(), is_a_rival))?;
        let mut booking = self.book();
        booking.push(Fact::Used(seat, card));
        for (seat, changes) in [(seat, usage.own)].into_iter().chain(rival.zip(Some(usage.rival))) {
            for &(counter, by) in changes {
                if by < 0 {
                    booking.spend(rigor, seat, counter, by.unsigned_abs())?;
                } else {
                    booking.count(seat, counter, by);
                }
            }
        }
        Ok(booking.facts)
    }
}
