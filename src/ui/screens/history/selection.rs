//! Which plays the page shows, and their figures.

use super::figures::By;
use crate::inscription::Difficulty;
use crate::plays::statistics::{self, Career, Profile, careers};
use crate::plays::{Play, Title};
use crate::store::UserData;
use crate::store::history::History;
use crate::text::{Words, plays, t};
use jiff::ToSpan;
use jiff::civil::Date;
use std::collections::{BTreeSet, HashSet};

/// Plays that are counted together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Series {
    #[default]
    MyBox,
    HouseBox,
    Imperium,
}

impl Series {
    fn of(play: &Play) -> Series {
        match (play.title, play.house_box) {
            (Title::Imperium, _) => Series::Imperium,
            (_, true) => Series::HouseBox,
            _ => Series::MyBox,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Period {
    #[default]
    Always,
    LastMonth,
    LastYear,
    Year(i16),
    /// The imported plays that have been deleted, of any time.
    Deleted,
}

impl Period {
    fn has(self, day: Date, today: Date) -> bool {
        match self {
            Period::Always | Period::Deleted => true,
            Period::LastMonth => day > today.saturating_sub(30.days()),
            Period::LastYear => day > today.saturating_sub(12.months()),
            Period::Year(year) => day.year() == year,
        }
    }

    pub fn words(self) -> String {
        match self {
            Period::Always => t!("history-always"),
            Period::LastMonth => t!("history-last-month"),
            Period::LastYear => t!("history-last-year"),
            Period::Year(year) => year.to_string(),
            Period::Deleted => t!("history-deleted"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Filter {
    /// Until one is chosen, it is that of the newest play.
    pub series: Option<Series>,
    pub player: Option<String>,
    pub period: Period,
}

pub(super) struct Selection {
    pub series: Series,
    /// The listed plays, by their places in the history. The newest comes first.
    pub rows: Vec<usize>,
    /// Those of them that are not deleted.
    pub present: Vec<usize>,
    pub careers: Vec<Career>,
    pub profile: Option<Profile>,
    /// What the filter can be set to.
    pub players: Vec<String>,
    pub periods: Vec<Period>,
}

pub(super) fn is_deleted(history: &History, play: &Play, user_data: &UserData) -> bool {
    match history.saves.get(&play.id) {
        Some(saves) => saves.iter().all(|save| user_data.is_deleted(save)),
        None => history.corrections.is_deleted(play),
    }
}

fn careers_by(plays: &[&Play], by: By) -> Vec<Career> {
    match by {
        By::Player => careers(plays, statistics::name_of_player),
        By::Faction => careers(plays, |_, player| player.faction.as_deref().map(plays::faction)),
        By::Difficulty => careers(plays, |play, player| {
            let level = Difficulty::ALL
                .get(usize::from(play.difficulty.filter(|_| play.players.len() == 1)?))?;
            Some(if player.is_anonymous {
                level.words()
            } else {
                format!("{} · {}", level.words(), player.name)
            })
        }),
    }
}

impl Selection {
    pub fn of(
        history: &History,
        filter: &Filter,
        by: By,
        user_data: &UserData,
        just_deleted: &HashSet<String>,
    ) -> Selection {
        let all = history.oldest_first();
        let series = filter.series.or(all.last().map(|play| Series::of(play))).unwrap_or_default();
        let (identity, today) =
            (filter.player.as_deref().map(str::to_lowercase), jiff::ZonedDateTime::now().date());
        let is_listed = |play: &Play| {
            let is_gone = history.corrections.is_deleted(play);
            Series::of(play) == series
                && (is_gone == (filter.period == Period::Deleted)
                    || just_deleted.contains(&play.key))
                && filter.period.has(play.began.date(), today)
                && identity.as_ref().is_none_or(|identity| play.player(identity).is_some())
        };
        let mut rows =
            Vec::from_iter((0..history.plays.len()).filter(|&nth| is_listed(&history.plays[nth])));
        rows.sort_by_key(|&nth| std::cmp::Reverse(history.plays[nth].began));
        let present = Vec::from_iter(
            rows.iter()
                .copied()
                .filter(|&nth| !is_deleted(history, &history.plays[nth], user_data)),
        );
        let plays = Vec::from_iter(present.iter().map(|&nth| &history.plays[nth]));
        let years = BTreeSet::from_iter(all.iter().map(|play| play.began.year()));
        let mut periods = vec![Period::Always, Period::LastMonth, Period::LastYear];
        periods.extend(years.into_iter().rev().map(Period::Year));
        if all.len() < history.plays.len() {
            periods.push(Period::Deleted);
        }
        Selection {
            series,
            careers: careers_by(&plays, by),
            profile: identity.map(|identity| Profile::of(&plays, &identity)),
            players: statistics::names(&all),
            periods,
            rows,
            present,
        }
    }
}
