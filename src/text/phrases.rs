//! Lists, numbers and players' names, as both games write them.

use super::t;
use crate::journal::{Action, Actor, Seat};

/// Something that can be put into the reader's words.
pub trait Words {
    fn words(&self) -> String;
}

/// "Ana, Bo and Cy".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-and", first = items.join(", "), last = last) }
}

/// "Material or research".
pub fn either(items: impl IntoIterator<Item = String>) -> String {
    let join = |first, last| t!("list-or", first = first, last = last);
    items.into_iter().reduce(join).unwrap_or_default()
}

/// A number with a real minus sign, or a question mark while it is unknown.
pub fn number(value: Option<impl Into<i32>>) -> String {
    value.map_or_else(|| "?".into(), |value| value.into().to_string().replace('-', "−"))
}

/// Writes a number to one decimal place.
pub fn decimal(value: f64) -> String {
    let text = format!("{:.1}", (10.0 * value).round() / 10.0).replace('-', "−");
    text.split_once('.')
        .map_or(text.clone(), |(whole, tenths)| t!("decimal", whole = whole, tenths = tenths))
}

/// One of a table's `names`, on one line. Equal names are told apart by their seat numbers.
pub fn distinct_name<'a>(names: impl Iterator<Item = &'a str>, seat: Seat) -> String {
    let names: Vec<String> =
        names.map(|name| name.replace(char::is_control, " ").trim().to_owned()).collect();
    let name = names.get(seat.index()).map_or("", String::as_str);
    if name.is_empty() {
        t!("seat-number", number = seat.0 + 1)
    } else if names.iter().filter(|other| *other == name).count() > 1 {
        t!("seat-twin", name = name, number = seat.0 + 1)
    } else {
        name.to_owned()
    }
}

/// At most `most` letters, for where text is not measured. What is cut ends in an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn signed(amount: i16) -> String {
    format!("{amount:+}").replace('-', "−")
}

/// Adds to an undo's `headline` how many of the `later` actions each seat made.
pub fn with_entries<F>(
    headline: String,
    later: &[&Action<F>],
    names: impl Iterator<Item = (Seat, String)>,
) -> String {
    let entries_of = |(seat, name): (Seat, String)| {
        let count = later.iter().filter(|action| action.by == Actor::Seat(seat)).count();
        (count > 0).then(|| t!("reach-entries", name = name, count = count))
    };
    let entries: Vec<String> = names.filter_map(entries_of).collect();
    if entries.is_empty() {
        headline
    } else {
        t!("reach-with", action = headline, entries = list(entries))
    }
}

/// A length of time in minutes and seconds: "12:05".
pub fn minutes_and_seconds(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A length of time in hours and minutes, with its units.
pub fn hours_and_minutes(seconds: i64) -> String {
    t!("hours-and-minutes", hours = seconds / 3600, minutes = format!("{:02}", seconds / 60 % 60))
}
