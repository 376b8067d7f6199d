//! Paying a price with planets, trade goods and command tokens.

use super::holdings::Counter;
use super::receipts::Booking;
use super::{Refusal, Rigor, Table};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Price {
    pub resources: u32,
    pub influence: u32,
    /// Trade goods that nothing else can stand in for.
    pub goods: u8,
    /// Command tokens, from the tactic and strategy pools.
    pub tokens: u8,
}

/// What a planet is exhausted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Currency {
    Resources,
    Influence,
}

impl Currency {
    pub const BOTH: [Currency; 2] = [Currency::Resources, Currency::Influence];
}

impl Price {
    pub fn of(self, currency: Currency) -> u32 {
        if currency == Currency::Resources { self.resources } else { self.influence }
    }
}

/// How a player pays a price.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    /// By `Currency`, the planets that are exhausted.
    pub planets: [Vec<String>; 2],
    /// The trade goods that stand in for resources or influence.
    pub goods: u8,
    /// How many of the tokens come from the strategy pool. The rest come from the tactic pool.
    pub from_strategy: u8,
}

/// A planet that could be exhausted, with what it gives and what is forgone with it.
#[derive(Clone, Copy)]
pub struct Funds {
    pub planet: &'static str,
    pub gives: u32,
    pub forgoes: u32,
}

/// The planets that give `amount` with the least waste, and then forgo the least. If they fall
/// short, it is all of them.
pub(super) fn cover(funds: impl IntoIterator<Item = Funds>, amount: u32) -> Vec<String> {
    // For each sum, the least that it forgoes, and the planets that make it.
    let mut ways = BTreeMap::from([(0, (0, Vec::new()))]);
    for Funds { planet, gives, forgoes } in funds {
        for (sum, (lost, planets)) in ways.clone().into_iter().filter(|(sum, _)| *sum < amount) {
            if ways.get(&(sum + gives)).is_none_or(|(least, _)| lost + forgoes < *least) {
                ways.insert(sum + gives, (lost + forgoes, [planets, vec![planet]].concat()));
            }
        }
    }
    let best = ways.range(amount..).next().or(ways.last_key_value());
    best.into_iter()
        .flat_map(|(_, (_, planets))| planets)
        .map(|&planet| planet.to_owned())
        .collect()
}

/// What one player has to pay one price with.
pub struct Purse {
    pub price: Price,
    /// By `Currency`, the ready planets that give any.
    pub funds: [Vec<Funds>; 2],
    /// The trade goods that are left to stand in for planets. It is `None` unless they are counted.
    pub goods: Option<u8>,
    /// What one trade good pays.
    worth: u32,
    tactic_tokens: u8,
    /// The player lists their planets, so whatever those leave has to come from trade goods.
    pub is_complete: bool,
    /// It is the first round, so a player is unlikely to have a ready planet that is not listed.
    is_first_round: bool,
}

impl Purse {
    /// What the chosen planets give.
    pub fn given(&self, payment: &Payment, currency: Currency) -> u32 {
        let is_chosen = |funds: &&Funds| {
            payment.planets[currency as usize].iter().any(|name| name == funds.planet)
        };
        self.funds[currency as usize].iter().filter(is_chosen).map(|funds| funds.gives).sum()
    }

    /// How many trade goods it takes beside the chosen planets.
    pub fn goods_needed(&self, payment: &Payment) -> u32 {
        let short =
            |currency| self.price.of(currency).saturating_sub(self.given(payment, currency));
        Currency::BOTH.into_iter().map(|currency| short(currency).div_ceil(self.worth)).sum()
    }

    /// How many more trade goods it would take to pay in full.
    pub fn shortfall(&self, payment: &Payment) -> u32 {
        self.goods_needed(payment).saturating_sub(payment.goods.into())
    }

    /// Planets first, and trade goods for what they leave.
    pub fn usual_payment(&self) -> Payment {
        let from_strategy = self.price.tokens.saturating_sub(self.tactic_tokens);
        self.topped_up(self.with_goods(Payment { from_strategy, ..Payment::default() }, 0))
    }

    /// With that many trade goods, and the planets that best pay the rest. While a payment falls
    /// short, more goods bring in no planet that its player has left out.
    pub fn with_goods(&self, payment: Payment, goods: u8) -> Payment {
        let may_choose = goods <= payment.goods || self.shortfall(&payment) == 0;
        let in_order = |order: [Currency; 2]| {
            let (mut planets, mut left): ([Vec<String>; 2], u32) =
                (Default::default(), goods.into());
            for currency in order {
                let used = left.min(self.price.of(currency).div_ceil(self.worth));
                left -= used;
                let is_free = |funds: &Funds| {
                    let is_it = |name: &String| name == funds.planet;
                    !planets.iter().flatten().any(is_it)
                        && (may_choose || payment.planets[currency as usize].iter().any(is_it))
                };
                let free = self.funds[currency as usize].iter().copied().filter(is_free);
                planets[currency as usize] =
                    cover(free, self.price.of(currency).saturating_sub(used * self.worth));
            }
            Payment { planets, goods, ..payment.clone() }
        };
        let (one, other) =
            (in_order(Currency::BOTH), in_order([Currency::Influence, Currency::Resources]));
        if self.shortfall(&other) < self.shortfall(&one) { other } else { one }
    }

    /// With that planet chosen for that currency, or no longer chosen.
    pub fn with_planet_switched(
        &self,
        mut payment: Payment,
        currency: Currency,
        planet: &str,
    ) -> Payment {
        let was_chosen = payment.planets[currency as usize].iter().any(|name| name == planet);
        for planets in &mut payment.planets {
            planets.retain(|name| name != planet);
        }
        if !was_chosen {
            payment.planets[currency as usize].push(planet.into());
        }
        self.topped_up(payment)
    }

    /// Sets the trade goods to what the planets leave unpaid. After the first round it adds none
    /// for a player who does not list their planets, since an unlisted planet may pay the rest.
    fn topped_up(&self, payment: Payment) -> Payment {
        let most = if self.is_complete || self.is_first_round {
            self.goods.unwrap_or(0)
        } else {
            payment.goods
        };
        Payment { goods: self.goods_needed(&payment).min(most.into()) as u8, ..payment }
    }
}

impl Table {
    /// The `reserved` planets are needed for something else.
    pub(super) fn purse(&self, seat: Seat, price: Price, reserved: &[&String]) -> Purse {
        let mut ready = self.planets_of(seat);
        ready.retain(|(card, listed)| !listed.exhausted && !reserved.contains(&&card.name));
        let funds_in = |currency: Currency| {
            let all = ready.iter().map(|&(card, listed)| {
                let values = listed.values(card);
                let (gives, forgoes) = match currency {
                    Currency::Resources => (values.resources, values.influence),
                    Currency::Influence => (values.influence, values.resources),
                };
                Funds { planet: &card.name, gives: gives.into(), forgoes: forgoes.into() }
            });
            all.filter(|funds| funds.gives > 0).collect()
        };
        Purse {
            price,
            funds: Currency::BOTH.map(funds_in),
            goods: self
                .counts(seat)
                .then(|| self.held(seat, Counter::TradeGoods).saturating_sub(price.goods)),
            worth: if self.has_card(seat, "Mirror Computing") { 2 } else { 1 },
            tactic_tokens: self.held(seat, Counter::Tactic),
            is_complete: self.lists_planets(seat),
            is_first_round: self.round() <= 1,
        }
    }
}

impl Booking {
    /// Without a `payment` it is the usual one. What a seat does not track is taken on trust.
    pub fn pay(
        &mut self,
        rigor: Rigor,
        seat: Seat,
        price: Price,
        payment: Option<Payment>,
    ) -> Result<(), Refusal> {
        let purse = self.purse(seat, price, &[]);
        let payment = payment.unwrap_or_else(|| purse.usual_payment());
        Refusal::BadAmount
            .unless(payment.from_strategy <= price.tokens && payment.goods <= Counter::MAX)?;
        for name in payment.planets.iter().flatten() {
            self.exhaust(rigor, seat, name)?;
        }
        rigor.demands(
            !purse.is_complete || purse.goods.is_none() || purse.shortfall(&payment) == 0,
            Refusal::CannotPay,
        )?;
        self.spend(rigor, seat, Counter::TradeGoods, price.goods + payment.goods)?;
        self.spend(rigor, seat, Counter::Tactic, price.tokens - payment.from_strategy)?;
        self.spend(rigor, seat, Counter::Strategy, payment.from_strategy)
    }

    pub fn exhaust(&mut self, rigor: Rigor, seat: Seat, planet: &str) -> Result<(), Refusal> {
        Refusal::NotHeld.unless(self.owner_of(planet) == Some(seat))?;
        rigor.demands(!self.is_exhausted(planet), Refusal::Exhausted(planet.into()))?;
        self.turn_over(seat, planet, true);
        Ok(())
    }

    pub fn spend(
        &mut self,
        rigor: Rigor,
        seat: Seat,
        counter: Counter,
        count: u8,
    ) -> Result<(), Refusal> {
        rigor.demands(
            !self.counts(seat) || self.held(seat, counter) >= count,
            Refusal::TooFew(counter),
        )?;
        self.add(seat, counter, -(count as i8));
        Ok(())
    }
}
