//! Prices and payments, in words.

use crate::imperium::Table;
use crate::imperium::table::holdings::Counter;
use crate::imperium::table::payment::{Currency, Payment, Price};
use crate::imperium::table::purchases::Purchase;
use crate::imperium::table::receipts::Changes;
use crate::imperium::table::research::TOKENS_FOR_A_RESEARCH;
use crate::text::{Words, list, t};

impl Words for Currency {
    fn words(&self) -> String {
        if *self == Currency::Resources { t!("galaxy-resources") } else { t!("galaxy-influence") }
    }
}

/// Such as "3 resources and 3 trade goods".
pub fn price(Price { resources, influence, goods, tokens }: Price) -> String {
    let counts = (0..).zip([resources, influence, goods.into(), tokens.into()]);
    let parts = Vec::from_iter(
        counts
            .filter(|(_, count)| *count > 0)
            .map(|(kind, count)| t!("ti-spent", kind = kind, n = count)),
    );
    if parts.is_empty() { "0".into() } else { list(parts) }
}

pub fn purchase(table: &Table, purchase: &Purchase) -> String {
    match purchase {
        Purchase::Units(_) => t!("ti-produce"),
        Purchase::Tokens(_) => t!("ti-buy-tokens"),
        Purchase::Research(Some(name)) => name.clone(),
        Purchase::Research(None) => t!("ti-gain-tokens", count = TOKENS_FOR_A_RESEARCH),
        Purchase::Point(source) => super::source(table, source),
    }
}

/// The label of the button that pays.
pub fn label(price: Price, payment: &Payment) -> String {
    let mut parts = payment.planets.concat();
    let goods = u32::from(price.goods) + u32::from(payment.goods);
    if goods > 0 {
        parts.push(t!("ti-goods", count = goods));
    }
    if price.tokens > 0 {
        parts.push(t!("ti-spent", kind = 3, n = price.tokens));
    }
    if parts.is_empty() { t!("done") } else { t!("ti-pay-with", what = list(parts)) }
}

/// Tells one purchase from another: by what it gave, or else by what it took.
pub fn receipt(changes: &Changes) -> String {
    let added = |wanted| {
        changes.counts.iter().find(|(counter, _)| *counter == wanted).map(|(_, added)| *added)
    };
    let tokens = added(Counter::Tactic).map(|count| t!("ti-gain-tokens", count = count));
    changes.learned.clone().or(tokens).unwrap_or_else(|| {
        let goods =
            added(Counter::TradeGoods).map(|count| t!("ti-goods", count = count.unsigned_abs()));
        let paid =
            Vec::from_iter(changes.planets.iter().map(|(name, _)| name.clone()).chain(goods));
        if paid.is_empty() { t!("ti-last-purchase") } else { t!("ti-paid-with", what = list(paid)) }
    })
}
