//! What strategy cards, agendas, technologies and factions' abilities do.

use super::name;
use crate::imperium::Table;
use crate::imperium::table::DIPLOMACY;
use crate::imperium::table::agenda::Choice;
use crate::imperium::table::cards::Usage;
use crate::imperium::table::holdings::Counter;
use crate::journal::Seat;
use crate::text::{Words, signed, t};

/// What a card is known by in the messages: "ai-development-algorithm".
fn key(card: &str) -> String {
    card.to_lowercase().replace(['.', ':', '\''], "").replace([' ', '/'], "-")
}

pub fn primary(table: &Table, card: u8) -> String {
    if card == DIPLOMACY && !table.prophecy {
        t!("ti-primary-diplomacy-base")
    } else {
        t!("ti-primary", card = card)
    }
}

/// A strategy card's primary ability, and then what following it costs and gives.
pub fn strategy_card(table: &Table, card: u8) -> String {
    format!("{} {}", primary(table, card), t!("ti-secondary", card = card))
}

/// What an agenda does if it is voted for or elects something. For a law that is what it does in play.
pub fn passed(agenda: &str) -> String {
    t!("ti-agenda-passed", card = key(agenda))
}

/// What an agenda does if it is voted down. It is empty for an agenda that elects something.
pub fn against(agenda: &str) -> String {
    t!("ti-agenda-against", card = key(agenda))
}

/// A line for each thing that an agenda can do, or only for its `outcome` once it has one.
pub fn agenda(name: &str, outcome: Option<&Choice>) -> Vec<String> {
    let (passed, against) = (passed(name), against(name));
    match outcome {
        _ if against.is_empty() => vec![passed],
        Some(Choice::Against) => vec![against],
        Some(_) => vec![passed],
        None => vec![t!("ti-if-for", effect = passed), t!("ti-if-against", effect = against)],
    }
}

/// What a technology does. It is empty for a unit upgrade that only has better values.
pub fn technology(name: &str) -> String {
    t!("ti-technology-does", card = key(name))
}

pub fn ability(name: &str) -> String {
    t!("ti-ability-does", card = key(name))
}

/// Such as "Strategy −1, Trade goods +4".
pub fn usage(usage: &Usage) -> String {
    let change = |&(counter, by): &(Counter, i8)| {
        let what = if Counter::POOLS.contains(&counter) { counter.pool() } else { counter.words() };
        format!("{what} {}", signed(by.into()))
    };
    if usage.rival.is_empty() {
        Vec::from_iter(usage.own.iter().map(change)).join(", ")
    } else {
        t!("ti-use")
    }
}

/// What a seat gains in the status phase, if that is more than everyone does.
pub fn status_gains(table: &Table, seat: Seat) -> Option<String> {
    let ((cards, discards), tokens) = (table.status_cards(seat), table.status_tokens(seat));
    let gains = t!("ti-status-gains", name = name(table, seat), cards = cards, tokens = tokens);
    let gains = if discards > 0 {
        format!("{gains} {}", t!("ti-status-discards", count = discards))
    } else {
        gains
    };
    ((cards, tokens) != (1, 2)).then_some(gains)
}
