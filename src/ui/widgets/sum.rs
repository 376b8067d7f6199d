//! Reads a typed number, or a sum such as `3+2+5-1`.

/// Text that is neither.
#[derive(Debug, PartialEq, Eq)]
pub struct NotASum;

/// `None` while nothing is typed. A last sign with no number yet is ignored, as it is still being
/// typed. Two numbers with only a space between them are refused, and never run together.
pub fn evaluate(text: &str) -> Result<Option<i64>, NotASum> {
    let text = text.replace(['−', '–'], "-").replace('-', "+-");
    let terms: Vec<&str> = text.trim().trim_start_matches('=').split('+').map(str::trim).collect();
    let mut total: Option<i64> = None;
    for (position, term) in terms.iter().enumerate() {
        let (sign, digits) = term.strip_prefix('-').map_or((1, *term), |digits| (-1, digits.trim_start()));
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
