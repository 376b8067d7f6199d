//! Scores as CSV. The headings are the JSON report's words, and what is unknown is empty.

use crate::imperium::table::points::Source;
use crate::inscription::View;
use crate::inscription::report::{report, word};
use crate::inscription::score::Field;
use serde_json::{Value, json};

/// The months as spreadsheets in English, French and Polish know them, without accents. Three letters are enough.
const MONTHS: &str = "january february march april may june july august september october november december \
    janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre \
    styczen stycznia luty lutego marzec marca kwiecien kwietnia maja czerwiec czerwca lipiec lipca \
    sierpien sierpnia wrzesien wrzesnia pazdziernika listopada grudzien grudnia";
/// Beside digits, these words make a time, an exponent or a price.
const UNITS: [&str; 7] = ["a", "p", "am", "pm", "e", "t", "zl"];
const TRUTHS: [&str; 6] = ["true", "false", "vrai", "faux", "prawda", "falsz"];

/// Keeps a spreadsheet from running a name as a formula, or reading it as a number, a date, a truth
/// or an error.
fn as_text(text: &str) -> String {
    let formula = text.starts_with(['\t', '\r', '\n'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '#']);
    let plain = |word: &str| deunicode::deunicode(word).to_lowercase();
    let is_month =
        |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let pieces = text.split(|letter: char| !letter.is_alphabetic());
    let mut words = pieces.filter(|word| !word.is_empty()).map(plain);
    let number = text.contains(|letter: char| letter.is_ascii_digit())
        && words.all(|word| is_month(&word) || UNITS.contains(&&*word));
    let truth = TRUTHS.contains(&&*plain(text.trim()));
    if formula || number || truth { format!("'{text}") } else { text.to_owned() }
}

/// Each row is an object with the same keys.
pub fn csv(separator: u8, rows: impl IntoIterator<Item = Value>) -> Vec<u8> {
    let cell = |(key, value): (&String, &Value)| match value {
        Value::Null => String::new(),
        Value::String(date) if key == "date" || key == "time" => date.clone(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    };
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for (nth, row) in rows.into_iter().enumerate() {
        let Value::Object(row) = row else { continue };
        // Writing to memory cannot fail.
        if nth == 0 {
            let _ = writer.write_record(row.keys());
        }
        let _ = writer.write_record(row.iter().map(cell));
    }
    writer.into_inner().unwrap_or_default()
}

/// Adds the byte order mark, without which Excel misreads accents.
pub fn as_file(csv: &[u8]) -> Vec<u8> {
    ["\u{feff}".as_bytes(), csv].concat()
}

/// A row for each seat.
pub fn scores(view: &View, separator: u8) -> Vec<u8> {
    let report = report(view);
    let heading = |field: Field| match field {
        Field::Sheet(sheet) => format!("{}_sheet", word(sheet)),
        Field::Objective(sheet) => format!("{}_objective", word(sheet)),
        Field::TradeGoods => "trade_goods".into(),
        Field::Votes => "votes".into(),
    };
    let rows = view.seats().map(|seat| {
        let mut row = json!({"seat": seat});
        for key in ["name", "faction", "depth"] {
            row[key] = report["seats"][seat.index()][key].clone();
        }
        for field in Field::ALL {
            row[heading(field)] = view.score(seat).get(field).into();
        }
        for key in ["total", "place", "winner", "rank"] {
            row[key] = report["scores"][seat.index()][key].clone();
        }
        row
    });
    csv(separator, rows)
}

/// A row for each seat, with its points by source.
pub fn imperium_scores(table: &crate::imperium::Table, separator: u8) -> Vec<u8> {
    let report = crate::imperium::report::report(table);
    let rows = table.seats().map(|seat| {
        let mut row = json!({"seat": seat});
        for key in ["name", "faction"] {
            row[key] = report["seats"][seat.index()][key].clone();
        }
        for (kind, heading) in Source::KINDS.into_iter().enumerate() {
            row[heading] = table.sum(seat, |point| point.source.kind() == kind).into();
        }
        for key in ["total", "place"] {
            row[key] = report["seats"][seat.index()][key].clone();
        }
        row["winner"] = table.ranking.first().map(|&winner| winner == seat).into();
        row
    });
    csv(separator, rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_convert_stays_text_and_other_names_stay_as_they_are() {
        let converted = [
            "May 5", "5-Sep", "1 août", "3 maja", "TRUE", "faux", "Fałsz", "#N/A", "5 pm", "1e5",
            "5 zł", "=A1",
        ];
        assert_eq!(converted.map(as_text), converted.map(|name| format!("'{name}")));
        let names = ["May", "R2D2", "Seat 1", "Truett", "Marco 2", "李 2"];
        assert_eq!(names.map(as_text), names);
    }

    #[test]
    fn cells_are_quoted_for_their_separator() {
        let row = || [json!({"name": "a;b", "faction": "c,d"})];
        assert_eq!(csv(b';', row()), b"name;faction\n\"a;b\";c,d\n");
        assert_eq!(csv(b',', row()), b"name,faction\na;b,\"c,d\"\n");
    }
}
