//! What the owner has changed of the plays. It lies over them, so each can still be had as recorded.

use super::{Play, tidy};
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

/// The changes to one play. What is absent stays as it was recorded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Correction {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub began: Option<DateTime>,
    /// The date that this one replaced. A game can be reopened and dated anew, which then holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded_began: Option<DateTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_counted: Option<bool>,
    /// Only an imported play is deleted this way. It stays stored, so that no import adds it again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_deleted: Option<bool>,
    /// The names and the factions are by seat. An empty one takes the name or the faction away.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<usize, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub factions: BTreeMap<usize, String>,
    /// For each of those names, the one that its seat was recorded with. A game can be reopened and
    /// its seats renamed, and the correction is then not for whoever sits there now.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub recorded_names: BTreeMap<usize, String>,
    /// For each part that was edited more than once, the checksums of its earlier values, oldest
    /// first. They show whether another computer's edit followed ours, or was made independently.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub earlier: BTreeMap<String, Vec<u32>>,
}

impl Correction {
    /// What makes a `recorded` play read as `shown` does. Both have the same seats.
    pub fn between(recorded: &Play, shown: &Play) -> Correction {
        let seats = || recorded.players.iter().zip(&shown.players).enumerate();
        let correction = Correction {
            recorded_began: None,
            recorded_names: BTreeMap::new(),
            began: Some(shown.began).filter(|began| began.date() != recorded.began.date()),
            location: Some(shown.location.clone())
                .filter(|location| *location != recorded.location),
            note: Some(shown.note.clone()).filter(|note| *note != recorded.note),
            is_counted: Some(shown.is_counted)
                .filter(|&is_counted| is_counted != recorded.is_counted),
            is_deleted: None,
            earlier: BTreeMap::new(),
            names: seats()
                .filter(|(_, (was, is))| !is.is_anonymous && was.identity() != is.identity())
                .map(|(seat, (_, is))| (seat, is.name.clone()))
                .collect(),
            factions: seats()
                .filter(|(_, (was, is))| was.faction != is.faction)
                .filter_map(|(seat, (_, is))| Some((seat, is.faction.clone()?)))
                .collect(),
        };
        correction.tied_to(recorded)
    }

    /// Notes what the names and the date replace.
    fn tied_to(mut self, recorded: &Play) -> Correction {
        self.recorded_began = self.began.and(Some(recorded.began));
        let name_at = |&seat: &usize| Some((seat, recorded.players.get(seat)?.name.clone()));
        self.recorded_names = self.names.keys().filter_map(name_at).collect();
        self
    }

    /// The new name of the player who is recorded with that name in that seat.
    fn name_for(&self, seat: usize, recorded: &str) -> Option<&String> {
        let is_theirs = |other: &usize| {
            self.recorded_names.get(other).map_or(*other == seat, |name| name == recorded)
        };
        // A named player who has moved to another seat takes their correction along.
        let seats = [&seat].into_iter().chain(self.names.keys().filter(|_| !recorded.is_empty()));
        seats.filter(|other| is_theirs(other)).find_map(|other| self.names.get(other))
    }

    /// Without the parts that `other` says anything about.
    fn without(mut self, other: &Correction) -> Correction {
        self.began.take_if(|_| other.began.is_some());
        self.recorded_began.take_if(|_| other.began.is_some());
        self.location.take_if(|_| other.location.is_some());
        self.note.take_if(|_| other.note.is_some());
        self.is_counted.take_if(|_| other.is_counted.is_some());
        self.is_deleted.take_if(|_| other.is_deleted.is_some());
        self.names.retain(|seat, _| !other.names.contains_key(seat));
        self.recorded_names.retain(|seat, _| !other.names.contains_key(seat));
        self.factions.retain(|seat, _| !other.factions.contains_key(seat));
        self
    }

    /// This one where it says something, and else the one under it.
    fn over(self, under: Correction) -> Correction {
        Correction {
            began: self.began.or(under.began),
            recorded_began: if self.began.is_some() {
                self.recorded_began
            } else {
                under.recorded_began
            },
            location: self.location.or(under.location),
            note: self.note.or(under.note),
            is_counted: self.is_counted.or(under.is_counted),
            is_deleted: self.is_deleted.or(under.is_deleted),
            names: under.names.into_iter().chain(self.names).collect(),
            recorded_names: under.recorded_names.into_iter().chain(self.recorded_names).collect(),
            factions: under.factions.into_iter().chain(self.factions).collect(),
            earlier: under.earlier.into_iter().chain(self.earlier).collect(),
        }
    }

    /// Splits it into one correction for each thing that it changes. The keys are those of `earlier`.
    fn parts(&self) -> BTreeMap<String, Correction> {
        let none = Correction::default;
        let plain = [
            (
                "began",
                Correction { began: self.began, recorded_began: self.recorded_began, ..none() },
            ),
            ("location", Correction { location: self.location.clone(), ..none() }),
            ("note", Correction { note: self.note.clone(), ..none() }),
            ("is_counted", Correction { is_counted: self.is_counted, ..none() }),
            ("is_deleted", Correction { is_deleted: self.is_deleted, ..none() }),
        ];
        let mut parts = BTreeMap::from_iter(plain.map(|(name, part)| (name.to_owned(), part)));
        parts.retain(|_, part| *part != none());
        for (&seat, name) in &self.names {
            let recorded = self.recorded_names.get(&seat).map(|name| (seat, name.clone()));
            parts.insert(
                format!("name {seat}"),
                Correction {
                    names: [(seat, name.clone())].into(),
                    recorded_names: recorded.into_iter().collect(),
                    ..none()
                },
            );
        }
        for (&seat, faction) in &self.factions {
            parts.insert(
                format!("faction {seat}"),
                Correction { factions: [(seat, faction.clone())].into(), ..none() },
            );
        }
        parts
    }

    /// The checksums of all the values that a part has had, with its `present` one last.
    fn values_of(&self, name: &str, present: Option<&Correction>) -> Vec<u32> {
        let checksum =
            |part: &Correction| crc32fast::hash(&serde_json::to_vec(part).unwrap_or_default());
        let earlier = self.earlier.get(name).into_iter().flatten().copied();
        earlier.chain(present.map(checksum)).collect()
    }

    /// Notes the values of `before` that this one has replaced.
    fn after(mut self, before: &Correction) -> Correction {
        let parts = self.parts();
        for (name, part) in before.parts() {
            if parts.get(&name) != Some(&part) {
                self.earlier.insert(name.clone(), before.values_of(&name, Some(&part)));
            }
        }
        self
    }

    /// Takes each part that only the other computer has edited since they last met. Returns whether
    /// both have edited one, in different ways.
    fn fill_from(&mut self, theirs: &Correction) -> bool {
        let mut differs = false;
        // Taking one part leaves all the others as they are.
        let our_parts = self.parts();
        for (name, mut part) in theirs.parts() {
            let our_values = self.values_of(&name, our_parts.get(&name));
            let their_values = theirs.values_of(&name, Some(&part));
            let is_the_same = our_parts.get(&name) == Some(&part);
            if their_values.len() > our_values.len()
                && (is_the_same || their_values.starts_with(&our_values))
            {
                if let Some(values) = theirs.earlier.get(&name) {
                    part.earlier.insert(name, values.clone());
                }
                *self = part.over(std::mem::take(self));
            } else {
                differs |= !is_the_same && !our_values.starts_with(&their_values);
            }
        }
        differs
    }
}

/// One step of correcting. Each correction comes with its play's key.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Lays these over what is corrected already.
    Add(Vec<(String, Correction)>),
    /// Takes back the first correction of each pair. What it changed becomes as in the second, and
    /// whatever else has been corrected since stays.
    Undo(Vec<(String, [Correction; 2])>),
}

impl Change {
    /// Gives a new name to each seat for which `name_for` has one. It is given a play and a seat.
    pub fn of_names<'a>(
        plays: impl IntoIterator<Item = &'a Play>,
        name_for: impl Fn(&Play, usize) -> Option<String>,
    ) -> Change {
        let mut corrections = Vec::new();
        for play in plays {
            let names = BTreeMap::from_iter(
                (0..play.players.len()).filter_map(|seat| Some((seat, name_for(play, seat)?))),
            );
            if !names.is_empty() {
                corrections.push((play.key.clone(), Correction { names, ..Correction::default() }));
            }
        }
        Change::Add(corrections)
    }

    /// Ties each new name and date to what it replaces in the plays that have a save. An imported play
    /// never changes, and may be recorded with other names on another computer.
    pub fn tied_to(self, saved: &[Play]) -> Change {
        let Change::Add(corrections) = self else { return self };
        let plays = HashMap::<&str, &Play>::from_iter(saved.iter().map(|play| (&*play.key, play)));
        let tie = |(key, correction): (String, Correction)| match plays.get(&*key) {
            Some(play) => (key, correction.tied_to(play)),
            None => (key, correction),
        };
        Change::Add(corrections.into_iter().map(tie).collect())
    }
}

/// The corrections of all plays, by their keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Corrections(BTreeMap<String, Correction>);

impl Corrections {
    /// Returns the change that undoes it. An undo has none, and returns an empty one.
    pub fn change(&mut self, change: Change) -> Change {
        let mut undos = Vec::new();
        match change {
            Change::Add(corrections) => {
                for (key, new) in corrections {
                    let old = self.0.remove(&key).unwrap_or_default();
                    let untouched = old.clone().without(&new);
                    self.0.insert(key.clone(), new.clone().over(old.clone()).after(&old));
                    undos.push((key, [new, old.without(&untouched)]));
                }
            }
            Change::Undo(corrections) => {
                for (key, [added, replaced]) in corrections.into_iter().rev() {
                    let now = self.0.remove(&key).unwrap_or_default();
                    self.0.insert(key, replaced.over(now.clone().without(&added)).after(&now));
                }
            }
        }
        self.0.retain(|_, correction| !correction.parts().is_empty());
        Change::Undo(undos)
    }

    /// Forgets that any of these plays is deleted. Returns the days of those that were.
    pub fn keep(&mut self, plays: &[&Play]) -> Vec<jiff::civil::Date> {
        let mut was_deleted = |play: &Play| {
            self.0
                .get_mut(&play.key)
                .and_then(|correction| correction.is_deleted.take_if(|is_deleted| *is_deleted))
                .is_some()
        };
        plays.iter().filter(|play| was_deleted(play)).map(|play| play.began.date()).collect()
    }

    /// Takes another computer's corrections where they are newer than ours, or where we have none.
    /// Returns the keys of the plays that the two have corrected in different ways.
    pub fn fill_from(&mut self, theirs: Corrections) -> Vec<String> {
        let mut differing = Vec::new();
        for (key, theirs) in theirs.0 {
            if self.0.entry(key.clone()).or_default().fill_from(&theirs) {
                differing.push(key);
            }
        }
        self.0.retain(|_, correction| !correction.parts().is_empty());
        differing
    }

    /// Leaves out of a correction of that play whatever has been corrected already.
    pub fn unsaid(&self, play: &Play, correction: Correction) -> Correction {
        match self.0.get(&play.key) {
            Some(said) => correction.without(said),
            None => correction,
        }
    }

    pub fn is_deleted(&self, play: &Play) -> bool {
        self.0.get(&play.key).is_some_and(|correction| correction.is_deleted == Some(true))
    }

    pub fn applied_to(&self, recorded: &Play) -> Play {
        let mut play = recorded.clone();
        let Some(correction) = self.0.get(&play.key) else { return play };
        // A save of release 0.1.0 has no time zone, so its time differs between computers.
        let is_redated = |was: DateTime| was.duration_until(recorded.began).as_hours().abs() >= 23;
        if !correction.recorded_began.is_some_and(is_redated) {
            play.began = correction.began.unwrap_or(play.began);
        }
        play.location = correction.location.clone().unwrap_or(play.location);
        play.note = correction.note.clone().unwrap_or(play.note);
        play.is_counted = correction.is_counted.unwrap_or(play.is_counted);
        for (seat, player) in play.players.iter_mut().enumerate() {
            if let Some(name) = correction.name_for(seat, &player.name) {
                player.name = tidy(name);
                player.is_anonymous = player.name.is_empty();
            }
            if let Some(faction) = correction.factions.get(&seat) {
                player.faction = Some(faction.clone()).filter(|faction| !faction.is_empty());
            }
        }
        play
    }

    /// A save's play as it is corrected, with what only the imported play of the same game has: its
    /// place, its note, its length, its factions, its sheets' points and its corrected names.
    pub fn applied_with_twin(&self, recorded: &Play, twin: &Play) -> Play {
        let (mut filled, theirs) = (recorded.clone(), self.applied_to(twin));
        (filled.location, filled.note) = (theirs.location, theirs.note);
        filled.is_counted &= theirs.is_counted;
        filled.minutes = filled.minutes.or(theirs.minutes);
        let mut names = Vec::new();
        for (seat, player) in filled.players.iter_mut().enumerate() {
            let mut seats = Vec::from_iter(twin.players.iter().zip(&theirs.players));
            seats.retain(|(_, shown)| shown.total == player.total);
            if seats.len() > 1 {
                seats.retain(|(was, is)| {
                    [was.identity(), is.identity()].contains(&player.identity())
                });
            }
            let [(was, is)] = seats[..] else { continue };
            player.sheets = player.sheets.or(is.sheets);
            player.faction = player.faction.take().or(is.faction.clone());
            let own_name =
                self.0.get(&recorded.key).and_then(|own| own.name_for(seat, &player.name));
            if own_name.is_none() && was.identity() == player.identity() && !is.is_anonymous {
                names.push((seat, is.name.clone()));
            }
        }
        let mut play = self.applied_to(&filled);
        for (seat, name) in names {
            (play.players[seat].name, play.players[seat].is_anonymous) = (name, false);
        }
        play
    }

    /// For each recorded name that no play has any more, what it has become. The keys are in lower case.
    pub fn renamed(&self, recorded: &[Play]) -> HashMap<String, String> {
        let (mut renamed, mut in_use) = (HashMap::new(), HashSet::new());
        for play in recorded {
            for (was, is) in play.players.iter().zip(self.applied_to(play).players) {
                in_use.extend(is.identity());
                if let Some(was) = was.identity().filter(|_| !is.is_anonymous) {
                    renamed.entry(was).or_insert(is.name);
                }
            }
        }
        renamed.retain(|was, _| !in_use.contains(was));
        renamed
    }
}
