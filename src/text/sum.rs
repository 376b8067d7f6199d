//! Reads the number or the sum in a field, and says what is wrong with one.

use super::{Words, t};
use crate::journal::sum::{self, NoSum};
use std::ops::RangeInclusive;

impl Words for NoSum {
    fn words(&self) -> String {
        match self {
            NoSum::Unfinished => t!("sum-unfinished"),
            NoSum::Malformed => t!("not-a-sum"),
        }
    }
}

pub fn out_of_range(range: &RangeInclusive<i16>) -> String {
    t!("out-of-range", min = *range.start(), max = *range.end())
}

/// A field's value, or why it has none.
pub fn read(text: &str, range: &RangeInclusive<i16>) -> Result<Option<i16>, String> {
    let Some(total) = sum::total(text).map_err(|why| why.words())? else { return Ok(None) };
    let total = i16::try_from(total).ok().filter(|value| range.contains(value));
    total.map(Some).ok_or_else(|| out_of_range(range))
}
