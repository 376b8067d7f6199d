//! The dialog in which a player chooses what to pay with, and for units and tokens how many to buy.

use super::dialogs::{Shown, titled};
use super::offers::{Offer, Offers};
use super::{Dialog, Node, line};
use crate::imperium::table::holdings::{COMMAND_TOKENS, Change, Counter};
use crate::imperium::table::payment::{Currency, Payment, Price, Purse};
use crate::imperium::table::points::Source;
use crate::imperium::table::production::{Batch, SARWEEN_TOOLS};
use crate::imperium::table::purchases::Purchase;
use crate::imperium::table::receipts::Reason;
use crate::imperium::{Command, Unit, catalog};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Stepper, Style, options, text};
use crate::text::imperium::{self as words, payment};
use crate::text::{Words, t};
use std::ops::RangeInclusive;

/// The limit of the discount's stepper. No card takes this much off a production.
const MOST_DISCOUNT: u8 = 30;

/// A stepper whose every step opens the dialog anew.
fn stepper(
    name: String,
    value: u8,
    range: RangeInclusive<u8>,
    open: impl Fn(u8) -> Offer,
) -> Stepper<crate::imperium::Imperium> {
    Stepper::new(name, Some(value.into()), |by| {
        open(value.saturating_add_signed(by).clamp(*range.start(), *range.end())).press
    })
}

impl Offers<'_> {
    /// The dialog that comes before a command, if that has a price and its seat tracks what pays it.
    pub(super) fn paying_first(self, command: &Command) -> Option<Dialog> {
        let table = self.table();
        let (seat, purchase) = match command {
            Command::Buy(seat, purchase, None) => (*seat, purchase.clone()),
            Command::Score(seat, source, 1..) => (*seat, Purchase::Point(source.clone())),
            Command::Track(seat, Change::Gain(planet)) if table.is_guarded(planet) => {
                (*seat, Purchase::Point(Source::Custodians))
            }
            _ => return None,
        };
        let has_a_choice = self.serves(seat)
            && table.price_of(seat, &purchase) != Price::default()
            && (table.counts(seat) || table.lists_planets(seat));
        has_a_choice.then_some(Dialog::Pay(seat, purchase, None))
    }

    /// Opens a production. Its dock is at first the home planet with the most resources.
    pub(super) fn production_opener(self, seat: Seat, follows_warfare: bool) -> Offer {
        let planets = self.table().home_of(seat).into_iter().flat_map(|tile| &tile.planets);
        let dock = planets.max_by_key(|card| card.resources).map(|card| card.name.clone());
        let purchase = Purchase::Units(Batch { dock, follows_warfare, ..Batch::default() });
        let label = if follows_warfare { t!("ti-produce-at-home") } else { t!("ti-produce") };
        self.opener(label, Dialog::Pay(seat, purchase, None))
            .icon(Icon::Gear)
            .under(&self.name(seat))
    }

    /// `None` while there is nothing of that kind to take back.
    pub(super) fn take_back(self, seat: Seat, reason: Reason) -> Option<Offer> {
        let what = payment::receipt(self.table().receipts_for(seat, &reason).last()?);
        let offer = self.offer(t!("ti-take-back", what = what), Command::TakeBack(seat, reason));
        Some(offer.icon(Icon::Undo).under(&self.name(seat)))
    }

    pub(super) fn paying(self, seat: Seat, purchase: &Purchase, chosen: Option<&Payment>) -> Shown {
        let table = self.table();
        let purse = table.purse_for(seat, purchase);
        let payment = chosen.cloned().unwrap_or_else(|| purse.usual_payment());
        let cost = t!("ti-cost", cost = payment::price(purse.price));
        let (mut nodes, earlier) = match purchase {
            Purchase::Units(batch) => (self.units(seat, batch, cost), Some(batch.reason())),
            &Purchase::Tokens(count) => {
                let open =
                    |count| self.opener("", Dialog::Pay(seat, Purchase::Tokens(count), None));
                (
                    vec![
                        stepper(t!("ti-tokens"), count, 1..=COMMAND_TOKENS, open).into(),
                        text(cost, Style::Strong),
                    ],
                    Some(Reason::Tokens),
                )
            }
            _ => (vec![text(cost, Style::Strong)], None),
        };
        nodes.extend(self.means(seat, purchase, &purse, &payment));
        let pay = self.offer(
            payment::label(purse.price, &payment),
            Command::Buy(seat, purchase.clone(), Some(payment.clone())),
        );
        let untracked = (purse.shortfall(&payment) > 0).then(|| t!("ti-rest-untracked"));
        let spare =
            (u32::from(payment.goods) > purse.goods_needed(&payment)).then(|| t!("ti-spare-goods"));
        let note =
            pay.blocked.clone().or(untracked).or(spare).unwrap_or_else(|| t!("ti-paid-in-full"));
        nodes.extend([pay.primary().into(), line(note)]);
        nodes.extend(earlier.and_then(|reason| self.take_back(seat, reason)).map(Node::from));
        let mut title = format!("{}: {}", self.name(seat), payment::purchase(table, purchase));
        // The title stays in view while a phone scrolls through the units.
        if matches!(purchase, Purchase::Units(_)) && !self.is_window {
            title = format!("{title} · {}", payment::price(purse.price));
        }
        titled(title, nodes)
    }

    /// The planets, trade goods and tokens that can pay.
    fn means(self, seat: Seat, purchase: &Purchase, purse: &Purse, payment: &Payment) -> Vec<Node> {
        let table = self.table();
        let open = |payment| self.opener("", Dialog::Pay(seat, purchase.clone(), Some(payment)));
        // A production has its planets from the start, so that nothing moves under a second tap.
        let is_asked = |&currency: &Currency| {
            purse.price.of(currency) > 0
                || (currency == Currency::Resources && matches!(purchase, Purchase::Units(_)))
        };
        let currencies = Vec::from_iter(Currency::BOTH.into_iter().filter(is_asked));
        let mut nodes = Vec::new();
        for &currency in &currencies {
            let switch = |planet: &str| {
                let label = catalog()
                    .planet(planet)
                    .map(|(_, card)| words::planet(card, &table.planets[planet]))
                    .unwrap_or_default();
                let is_chosen =
                    payment.planets[currency as usize].iter().any(|name| name == planet);
                let offer = open(purse.with_planet_switched(payment.clone(), currency, planet));
                offer
                    .label(label)
                    .under(&currency.words())
                    .chosen(is_chosen)
                    .ink(Ink::Green)
                    .repeating()
            };
            let heading = t!(
                "ti-from-planets",
                what = currency.words(),
                count = purse.given(payment, currency)
            );
            nodes.push(options(
                heading,
                purse.funds[currency as usize].iter().map(|funds| switch(funds.planet)),
            ));
        }
        if let Some(goods) = purse.goods.filter(|_| !currencies.is_empty()) {
            let with_goods = |goods| open(purse.with_goods(payment.clone(), goods));
            let stepper =
                stepper(Counter::TradeGoods.words(), payment.goods, 0..=goods, with_goods);
            nodes.push(stepper.label(t!("ti-goods-of", count = goods)).into());
        }
        if purse.price.tokens > 0 && table.counts(seat) {
            let with_tokens = |from_strategy| open(Payment { from_strategy, ..payment.clone() });
            nodes.push(
                stepper(
                    t!("ti-from-strategy"),
                    payment.from_strategy,
                    0..=purse.price.tokens,
                    with_tokens,
                )
                .into(),
            );
            nodes.push(line(words::pools(table, seat)));
        }
        nodes
    }

    fn units(self, seat: Seat, batch: &Batch, cost: String) -> Vec<Node> {
        let table = self.table();
        let open = |change: &dyn Fn(&mut Batch)| {
            let mut batch = batch.clone();
            change(&mut batch);
            self.opener("", Dialog::Pay(seat, Purchase::Units(batch), None))
        };
        let mut steppers = Vec::<Node>::new();
        for unit in Unit::ALL {
            let Some((price, per)) = table.price(seat, unit) else { continue };
            let with_count = |count| open(&|batch| batch.units[unit as usize] = count);
            let stepper = stepper(
                unit.words(),
                batch.units[unit as usize],
                0..=Batch::MOST_OF_A_UNIT,
                with_count,
            );
            steppers.push(
                stepper
                    .label(t!("ti-unit-price", unit = unit.words(), price = price, per = per))
                    .into(),
            );
        }
        let with_discount = |discount| open(&|batch| batch.discount = discount);
        steppers.push(
            stepper(t!("ti-discount"), batch.discount, 0..=MOST_DISCOUNT, with_discount).into(),
        );

        let units = batch.size();
        let limit = match table.dock_limit(seat, batch.dock.as_deref()) {
            Some(limit) if units > limit => t!("ti-over-limit", units = units, limit = limit),
            Some(limit) => t!("ti-within-limit", units = units, limit = limit),
            None => t!("ti-limit-unknown", units = units),
        };
        let mut notes = vec![words::fleet_limit(table, seat)];
        if table.has_card(seat, SARWEEN_TOOLS) {
            notes.push(t!("ti-takes-one-off", card = SARWEEN_TOOLS));
        }
        let is_at_home = |name: &String| {
            table
                .home_of(seat)
                .is_none_or(|home| home.planets.iter().any(|card| card.name == *name))
        };
        let docks = table.planets_of(seat).into_iter().filter(|(card, _)| {
            table.dock_limit(seat, None).is_none()
                && (!batch.follows_warfare || is_at_home(&card.name))
        });
        let dock = |name: &String| {
            let offer = open(&|batch| batch.dock = Some(name.clone()));
            offer.label(name).under(&t!("ti-dock")).chosen(batch.dock.as_ref() == Some(name))
        };
        let docks = options(t!("ti-dock"), docks.map(|(card, _)| dock(&card.name)));
        vec![
            line(notes.join(" ")),
            super::in_two_columns(&steppers),
            docks,
            text(format!("{cost} {limit}"), Style::Strong),
        ]
    }
}
