//! Reads a typed number, or a sum such as `3+2+5-1`.

use super::t;
use std::ops::RangeInclusive;

/// Text that is neither.
#[derive(Debug, PartialEq, Eq)]
struct NotASum;

/// A field's value, or why it has none.
pub fn read(text: &str, range: &RangeInclusive<i16>) -> Result<Option<i16>, String> {
    let within = |total: i64| i16::try_from(total).ok().filter(|value| range.contains(value));
    let checked = |total: i64| {
        within(total).ok_or_else(|| t!("out-of-range", min = *range.start(), max = *range.end()))
    };
    evaluate(text).map_err(|_| t!("not-a-sum"))?.map(checked).transpose()
}

/// `None` while nothing is typed. A last sign with no number yet is ignored, as it is still being
/// typed. Two numbers with only a space between them are refused, and never run together.
fn evaluate(text: &str) -> Result<Option<i64>, NotASum> {
    let text = text.replace(['−', '–'], "-").replace('-', "+-");
    let terms: Vec<&str> = text.trim().trim_start_matches('=').split('+').map(str::trim).collect();
    let mut total: Option<i64> = None;
    for (position, term) in terms.iter().enumerate() {
        let (sign, digits) =
            term.strip_prefix('-').map_or((1, *term), |digits| (-1, digits.trim_start()));
        if digits.is_empty() && (sign == 1 || position + 1 == terms.len()) {
            continue;
        }
        let value: u32 = digits.parse().map_err(|_| NotASum)?;
        total = Some(total.unwrap_or(0) + sign * i64::from(value));
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_sums_as_people_type_them() {
        let sums = [
            ("3+2+5-1", 9),
            (" 3 + 2 ", 5),
            ("-4", -4),
            ("−1−2", -3),
            ("3+", 3),
            ("3-", 3),
            ("5+-2", 3),
            ("=2+2", 4),
            ("007", 7),
        ];
        for (text, value) in sums {
            assert_eq!(evaluate(text), Ok(Some(value)), "{text}");
        }
        for text in ["", "  ", "-", "+"] {
            assert_eq!(evaluate(text), Ok(None), "{text}");
        }
        for text in ["1 2", "2x3", "1.5", "3--1", "99999999999999999999"] {
            assert_eq!(evaluate(text), Err(NotASum), "{text}");
        }
    }
}
