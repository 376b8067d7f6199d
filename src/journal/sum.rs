//! Sums as people type them, such as `3+2+5-1`, `2 1 -1 3` or `3x4`.

/// What may stand between two terms.
pub const GAPS: [char; 6] = ['+', '-', '−', '–', ' ', ','];

/// Why a text is no sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSum {
    /// It ends in a sign, so a number is still to come.
    Unfinished,
    Malformed,
}

/// The numbers that are added up. A product is one of them, and a space between two adds them.
pub fn terms(text: &str) -> Result<Vec<i64>, NoSum> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let text = text.replace(['−', '–'], "-").replace(['×', '*', 'X'], "x").replace(", ", " ");
    let text = text.trim().trim_start_matches('=');
    if let Some(start) = text.strip_suffix(['+', '-', 'x']) {
        return Err(terms(start).err().unwrap_or(NoSum::Unfinished));
    }
    let text = Vec::from_iter(text.split('x').map(str::trim)).join("x").replace('-', "+-");
    let mut terms = Vec::new();
    for term in text.split('+').map(str::trim) {
        let (mut sign, products) = term.strip_prefix('-').map_or((1, term), |rest| (-1, rest));
        if products.is_empty() && sign == -1 {
            return Err(NoSum::Malformed);
        }
        for product in products.split_whitespace() {
            let mut value: i64 = std::mem::replace(&mut sign, 1);
            for factor in product.split('x') {
                let factor: u32 = factor.parse().map_err(|_| NoSum::Malformed)?;
                value = value.saturating_mul(factor.into());
            }
            terms.push(value);
        }
    }
    Ok(terms)
}

/// `None` while nothing is typed.
pub fn total(text: &str) -> Result<Option<i64>, NoSum> {
    Ok(terms(text)?.into_iter().reduce(i64::saturating_add))
}

/// The text that has these terms. Without any it is "0".
pub fn written(terms: &[i64]) -> String {
    let text = String::from_iter(terms.iter().map(|term| format!("{term:+}")));
    if terms.is_empty() { "0".into() } else { text.trim_start_matches('+').into() }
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
            ("+3", 3),
            ("5+-2", 3),
            ("=2+2", 4),
            ("007", 7),
            ("2 1 -1 3", 5),
            ("3 - 1 2", 4),
            ("4, 2, -1", 5),
            ("3x4", 12),
            ("3 × 4 + 2*2 -2x3", 10),
        ];
        for (text, value) in sums {
            assert_eq!(total(text), Ok(Some(value)), "{text}");
        }
        assert_eq!(total("  "), Ok(None));
        for text in ["-", "+", "3+", "3- ", "3x", "3x4+2-"] {
            assert_eq!(total(text), Err(NoSum::Unfinished), "{text}");
        }
        for text in ["x3", "2xx3", "2x-3", "1.5", "4/2", "3--1", "99999999999999999999"] {
            assert_eq!(total(text), Err(NoSum::Malformed), "{text}");
        }
    }
}
