//! The things that have a price: units, command tokens, research, and some points.

use super::holdings::COMMAND_TOKENS;
use super::holdings::Counter;
use super::payment::{Payment, Price, Purse};
use super::points::Source;
use super::production::Batch;
use super::receipts::Reason;
use super::{Decision, Imperium, LEADERSHIP, Phase, Refusal, Rigor, Table, WARFARE};
use crate::imperium::factions::Technology;
use crate::imperium::needs::Need;
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

const INFLUENCE_A_TOKEN: u32 = 3;
const CUSTODIANS_INFLUENCE: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purchase {
    Units(Batch),
    /// That many command tokens, with Leadership.
    Tokens(u8),
    /// A technology, or with `None` the tokens of a faction that cannot research.
    Research(Option<String>),
    Point(Source),
}

impl Table {
    pub fn price_of(&self, seat: Seat, purchase: &Purchase) -> Price {
        let free = Price::default();
        match purchase {
            Purchase::Units(batch) => Price { resources: self.cost(seat, batch), ..free },
            &Purchase::Tokens(count) => {
                Price { influence: INFLUENCE_A_TOKEN * u32::from(count), ..free }
            }
            Purchase::Research(name) => {
                let route = name
                    .as_deref()
                    .and_then(Technology::named)
                    .and_then(|card| self.route_to(seat, card).ok());
                Price {
                    resources: self.research_fee(seat).unwrap_or(0)
                        + route.map_or(0, |route| route.surcharge),
                    ..free
                }
            }
            Purchase::Point(Source::Custodians) if self.has_card(seat, "Blood Ties") => free,
            Purchase::Point(Source::Custodians) => {
                Price { influence: CUSTODIANS_INFLUENCE, ..free }
            }
            Purchase::Point(source) => match self.need(source) {
                Some(&Need::Spend { resources, influence, goods, tokens }) => Price {
                    resources: resources.into(),
                    influence: influence.into(),
                    goods,
                    tokens,
                },
                _ => free,
            },
        }
    }

    /// A planet whose specialty a research needs cannot also pay for it.
    pub fn purse_for(&self, seat: Seat, purchase: &Purchase) -> Purse {
        let route = match purchase {
            Purchase::Research(Some(name)) => {
                Technology::named(name).and_then(|card| self.route_to(seat, card).ok())
            }
            _ => None,
        };
        self.purse(seat, self.price_of(seat, purchase), &route.unwrap_or_default().planets)
    }
}

impl Imperium {
    pub(super) fn buy(
        &self,
        rigor: Rigor,
        seat: Seat,
        purchase: Purchase,
        payment: Option<Payment>,
    ) -> Decision {
        let table = &self.table;
        let (price, mut booking) = (table.price_of(seat, &purchase), table.book());
        let reason = match purchase {
            Purchase::Point(source) => {
                return self.score(rigor, seat, table.worth(&source), source, payment);
            }
            Purchase::Research(name) => {
                booking.research(rigor, seat, name)?;
                // At any other time its receipt would outlast the phase, and count against the card.
                (table.is_time_for_cards() || table.phase == Phase::Agenda)
                    .then_some(Reason::Research)
            }
            Purchase::Tokens(count) => {
                table.takes_part(rigor, seat, LEADERSHIP)?;
                Refusal::BadAmount.unless((1..=COMMAND_TOKENS).contains(&count))?;
                rigor.demands(
                    table.tokens_to_gain(seat, count as i8) == count as i8,
                    Refusal::NoTokensLeft,
                )?;
                booking.add(seat, Counter::Tactic, count as i8);
                Some(Reason::Tokens)
            }
            Purchase::Units(batch) => {
                Refusal::NotNow.unless(table.phase != Phase::Preparing)?;
                table.check_batch(seat, &batch)?;
                if batch.follows_warfare {
                    table.takes_part(rigor, seat, WARFARE)?;
                    rigor.demands(
                        table.receipts_for(seat, &batch.reason()).is_empty(),
                        Refusal::DoneAlready,
                    )?;
                }
                Some(batch.reason())
            }
        };
        booking.pay(rigor, seat, price, payment)?;
        if let Some(reason) = reason {
            booking.close(seat, reason);
        }
        Ok(booking.facts)
    }
}

impl Table {
    /// Takes back a seat's last purchase of that kind, with what it cost.
    pub(super) fn take_back(&self, seat: Seat, reason: Reason) -> Decision {
        use Reason::{HomeProduction, Production, Research, Threat, Tokens};
        Refusal::NotNow
            .unless(matches!(reason, Production | HomeProduction | Tokens | Research | Threat))?;
        Refusal::NotHeld.unless(!self.receipts_for(seat, &reason).is_empty())?;
        let mut booking = self.book();
        // New tokens may have been moved to another pool, so the card's later moves go back first.
        let is_a_move = |other: &Reason| reason.card().map(Reason::Shift).as_ref() == Some(other);
        let newest_first = self.receipts.iter().rev().filter(|receipt| receipt.seat == seat);
        for receipt in newest_first.take_while(|receipt| receipt.reason != reason) {
            if is_a_move(&receipt.reason) {
                booking.refund_last(seat, is_a_move);
            }
        }
        booking.refund_last(seat, |other| *other == reason);
        booking.check_refunds(Rigor::Rules)?;
        Ok(booking.facts)
    }
}
