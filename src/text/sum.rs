//! Reads a typed number, or a sum such as `3+2+5-1`, `2 1 -1 3` or `3x4`.

use super::t;
use std::ops::RangeInclusive;

/// The text is neither a number nor a sum.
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

/// Adds a sum up, or returns `None` while nothing is typed. A last sign with no number yet is
/// ignored, as it is still being typed. A space between two numbers adds them.
fn evaluate(text: &str) -> Result<Option<i64>, NotASum> {
    let text = text.replace(['−', '–'], "-").replace(['×', '*', 'X'], "x").replace('-', "+-");
    let factors: Vec<&str> =
        text.trim().trim_start_matches('=').split('x').map(str::trim).collect();
    let text = factors.join("x");
    let terms: Vec<&str> = text.trim_end_matches('x').split('+').map(str::trim).collect();
    let mut total: Option<i64> = None;
    for (position, term) in terms.iter().enumerate() {
        let (mut sign, products) = term.strip_prefix('-').map_or((1, *term), |rest| (-1, rest));
        if products.is_empty() && sign == -1 && position + 1 < terms.len() {
            return Err(NotASum);
        }
        for product in products.split_whitespace() {
            let mut value: i64 = std::mem::replace(&mut sign, 1);
            for factor in product.split('x') {
                let factor: u32 = factor.parse().map_err(|_| NotASum)?;
                value = value.saturating_mul(factor.into());
            }
            total = Some(total.unwrap_or(0).saturating_add(value));
        }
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
            ("2 1 -1 3", 5),
            ("3 - 1 2", 4),
            ("3x4", 12),
            ("3 × 4 + 2*2 -2x3", 10),
            ("3x", 3),
        ];
        for (text, value) in sums {
            assert_eq!(evaluate(text), Ok(Some(value)), "{text}");
        }
        for text in ["", "  ", "-", "+"] {
            assert_eq!(evaluate(text), Ok(None), "{text}");
        }
        for text in ["x3", "2xx3", "2x-3", "1.5", "3--1", "99999999999999999999"] {
            assert_eq!(evaluate(text), Err(NotASum), "{text}");
        }
    }
}
