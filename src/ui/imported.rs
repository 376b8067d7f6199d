//! What an import brings, in sentences. The command line says the same.

use crate::inscription::Colours;
use crate::store::import::{Difference, Report};
use crate::text::{Words, list, shortened, t};

pub fn summary(report: &Report) -> Vec<String> {
    let mut lines = vec![t!("import-plays", added = report.added.len(), known = report.known)];
    if report.other_games > 0 {
        lines.push(t!("import-other-games", count = report.other_games));
    }
    if report.unfinished > 0 {
        lines.push(t!("import-unfinished", count = report.unfinished));
    }
    if report.continued > 0 {
        lines.push(t!("import-continued", count = report.continued));
    }
    if report.corrected > 0 {
        lines.push(t!("import-corrected", count = report.corrected));
    }
    if report.files > 0 {
        lines.push(t!("import-files", count = report.files));
    }
    lines
}

/// What could not be read, and what stays as it is here.
pub fn remarks(report: &Report) -> Vec<String> {
    let mut lines = Vec::from_iter(report.damage.map(|damage| damage.words()));
    if !report.bad_dates.is_empty() {
        let dates = report
            .bad_dates
            .iter()
            .take(3)
            .map(|date| format!("“{}”", shortened(&crate::plays::tidy(date), 30)));
        lines.push(t!("import-bad-dates", count = report.bad_dates.len(), dates = list(dates)));
    }
    if report.unread_scores > 0 {
        lines.push(t!("import-unread-scores", count = report.unread_scores));
    }
    if report.diverged > 0 {
        lines.push(t!("import-games-differ", count = report.diverged));
    }
    for difference in &report.differences {
        lines.push(match difference {
            Difference::File(name) | Difference::Card(name) => {
                t!("import-differs", what = name.as_str())
            }
            Difference::Value(key) => t!("import-differs", what = key.words(Colours::UNKNOWN)),
            Difference::Scores(day, path) => {
                t!("import-scores-differ", day = day.to_string(), path = path.display().to_string())
            }
            Difference::Settings => t!("import-settings-differ"),
            Difference::Corrections(days) => t!("import-corrections-differ", days = listed(days)),
            Difference::NotDeleted(days) => t!("import-not-deleted", days = listed(days)),
        });
    }
    lines
}

fn listed(days: &[jiff::civil::Date]) -> String {
    shortened(&list(days.iter().map(ToString::to_string)), 200)
}
