//! What many plays add up to. Plays that are not counted, and anonymous players, add nothing.

use super::{Play, Player};
use jiff::civil::Date;
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

/// Some scores that are known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scores {
    count: u32,
    sum: i64,
    pub best: Option<i32>,
}

impl Scores {
    fn add(&mut self, score: Option<i32>) {
        if let Some(score) = score {
            self.count += 1;
            self.sum += i64::from(score);
            self.best = self.best.max(Some(score));
        }
    }

    pub fn average(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / f64::from(self.count))
    }
}

/// The plays of one player, or of one faction.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub name: String,
    pub plays: u32,
    /// A shared win counts for each winner.
    pub wins: u32,
    pub totals: Scores,
    pub sheets: [Scores; 4],
}

impl Career {
    fn add(&mut self, player: &Player) {
        self.plays += 1;
        self.wins += u32::from(player.is_winner);
        self.totals.add(player.total);
        for (nth, scores) in self.sheets.iter_mut().enumerate() {
            scores.add(player.sheets.map(|points| points[nth]));
        }
    }

    /// In percent.
    pub fn win_rate(&self) -> u32 {
        (200 * self.wins + self.plays) / (2 * self.plays).max(1)
    }
}

/// Groups the seats by what `name_of` calls them, whatever its case. The most wins come first.
pub fn careers(plays: &[&Play], name_of: impl Fn(&Play, &Player) -> Option<String>) -> Vec<Career> {
    let mut groups: BTreeMap<String, Career> = BTreeMap::new();
    for play in plays.iter().filter(|play| play.is_counted) {
        for player in &play.players {
            if let Some(name) = name_of(play, player) {
                groups
                    .entry(name.to_lowercase())
                    .or_insert(Career { name, ..Career::default() })
                    .add(player);
            }
        }
    }
    let mut careers = Vec::from_iter(groups.into_values());
    careers.sort_by_key(|career| Reverse((career.wins, career.plays)));
    careers
}

pub fn name_of_player(_: &Play, player: &Player) -> Option<String> {
    (!player.is_anonymous).then(|| player.name.clone())
}

/// Everybody who has a name in these plays, counted or not. Those with the most plays come first.
pub fn names(plays: &[&Play]) -> Vec<String> {
    let mut counts: BTreeMap<String, (usize, &str)> = BTreeMap::new();
    for player in plays.iter().flat_map(|play| &play.players) {
        if let Some(identity) = player.identity() {
            counts.entry(identity).or_insert((0, &player.name)).0 += 1;
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|(count, _)| Reverse(*count));
    counts.into_iter().map(|(_, name)| name.to_owned()).collect()
}

/// How a player has done against one other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rivalry {
    pub name: String,
    pub plays: u32,
    pub ahead: u32,
    pub behind: u32,
}

/// All that a player's page shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub career: Career,
    pub factions: Vec<Career>,
    /// The most plays together come first.
    pub rivalries: Vec<Rivalry>,
    /// Each known total with its day, the oldest first.
    pub totals: Vec<(Date, i32)>,
}

/// `Less` if `own` did better. Where places are not known, only a win tells.
fn compared(own: &Player, other: &Player) -> Ordering {
    let by_place =
        own.place.zip(other.place).map_or(Ordering::Equal, |(own, other)| own.cmp(&other));
    other.is_winner.cmp(&own.is_winner).then(by_place)
}

impl Profile {
    pub fn of(plays: &[&Play], identity: &str) -> Profile {
        let (mut career, mut totals) = (Career::default(), Vec::new());
        let mut rivalries: BTreeMap<String, Rivalry> = BTreeMap::new();
        for play in plays.iter().filter(|play| play.is_counted) {
            let Some(own) = play.player(identity) else { continue };
            career.add(own);
            totals.extend(own.total.map(|total| (play.began, total)));
            for other in &play.players {
                let Some(key) = other.identity().filter(|key| key != identity) else { continue };
                let rivalry = rivalries
                    .entry(key)
                    .or_insert(Rivalry { name: other.name.clone(), ..Rivalry::default() });
                rivalry.plays += 1;
                rivalry.ahead += u32::from(compared(own, other).is_lt());
                rivalry.behind += u32::from(compared(own, other).is_gt());
            }
        }
        totals.sort();
        let mut rivalries = Vec::from_iter(rivalries.into_values());
        rivalries.sort_by_key(|rivalry| Reverse(rivalry.plays));
        let mut factions = careers(plays, |_, player| {
            player.faction.clone().filter(|_| player.identity().as_deref() == Some(identity))
        });
        factions.sort_by_key(|faction| Reverse(faction.plays));
        Profile {
            career,
            factions,
            rivalries,
            totals: totals.into_iter().map(|(began, total)| (began.date(), total)).collect(),
        }
    }
}
