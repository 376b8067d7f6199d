//! The factions and the technologies, as data.

use super::catalog::{Specialty, Tile, embedded};
use super::needs::Need;
use super::{Unit, catalog};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Faction {
    pub name: String,
    pub(super) prophecy: bool,
    /// It is in neither box, so it is never dealt.
    codex: bool,
    pub first_game: bool,
    /// Its home tile, or those of which it takes one that no other player has.
    homes: Vec<u8>,
    pub commodities: u8,
    /// Every faction also starts with a space dock.
    pub units: Vec<(u8, Unit)>,
    pub technologies: Vec<String>,
    /// How many more technologies it picks. They come from `choices`, or if that is empty, from
    /// those that its rivals have.
    pub chooses: u8,
    pub choices: Vec<String>,
    /// What unlocks its commander.
    pub commander: Need,
    /// The names of the abilities on its sheet.
    pub abilities: Vec<String>,
    pub quirks: Vec<Quirk>,
    /// What its space dock produces, plain and upgraded, if that does not depend on a planet.
    pub dock: Option<[u8; 2]>,
}

/// A way in which a faction bends the course of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Quirk {
    /// It has the initiative token with the 0.
    GoesFirst,
    /// It votes first, and adds a vote for each player to any that it casts.
    VotesFirst,
    CannotVote,
    /// It gains command tokens in place of research.
    CannotResearch,
    /// It gains one more command token in the status phase.
    ExtraToken,
    /// It can score public objectives without holding its home planets.
    NeedsNoHome,
    /// Following Trade costs it no token.
    TradesFreely,
    /// It follows Technology as if it had played the card, so one research costs it no resources.
    ResearchesFreely,
    /// It ignores one prerequisite of any technology but a unit upgrade.
    SkipsPrerequisite,
    /// It needs no technology to produce a war sun.
    BuildsWarSuns,
    /// Its commander adds a vote for each planet that it exhausts.
    CommanderAddsVotes,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Technology {
    pub name: String,
    pub colour: Option<Specialty>,
    /// The unit that it upgrades.
    pub upgrades: Option<String>,
    /// How many prerequisites it has of each colour, in the order of `Specialty`.
    pub needs: [u8; 4],
    pub faction: Option<String>,
    prophecy: bool,
}

static FACTIONS: LazyLock<Vec<Faction>> =
    LazyLock::new(|| embedded(include_str!("../../assets/imperium/factions.ron")));
static TECHNOLOGIES: LazyLock<Vec<Technology>> =
    LazyLock::new(|| embedded(include_str!("../../assets/imperium/technologies.ron")));

impl Faction {
    /// The factions that can be chosen.
    pub fn all(prophecy: bool) -> impl Iterator<Item = &'static Faction> {
        FACTIONS.iter().filter(move |faction| prophecy || !faction.prophecy)
    }

    /// The factions that are dealt. A seed's deal depends on their order.
    pub fn boxed(prophecy: bool) -> impl Iterator<Item = &'static Faction> {
        Faction::all(prophecy).filter(|faction| !faction.codex)
    }

    /// `None` for a faction that the players have named themselves.
    pub fn named(name: &str) -> Option<&'static Faction> {
        Faction::all(true).find(|faction| faction.name.eq_ignore_ascii_case(name))
    }

    /// The only faction with `part` in its name, whatever the case and the marks between letters.
    /// The error has all that match, if there are none or several.
    pub fn matching(part: &str) -> Result<&'static Faction, Vec<&'static Faction>> {
        let plain =
            |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let part = plain(part);
        let part = part.strip_prefix("the").filter(|rest| rest.len() > 2).unwrap_or(&part);
        let has_part = |faction: &&Faction| plain(&faction.name).contains(part);
        let found = Vec::from_iter(Faction::all(true).filter(has_part));
        if let [only] = found[..] { Ok(only) } else { Err(found) }
    }

    /// The faction that puts that tile on the board as its home.
    pub fn at_home_on(tile: &Tile) -> Option<&'static Faction> {
        let number = if tile.number == Tile::CREUSS_GATE { Tile::CREUSS } else { tile.number };
        Faction::boxed(true).find(|faction| faction.homes.contains(&number))
    }

    pub fn homes(&self) -> Vec<&'static Tile> {
        self.homes.iter().filter_map(|&number| catalog().tile(number)).collect()
    }
}

impl Technology {
    pub fn all(prophecy: bool) -> impl Iterator<Item = &'static Technology> {
        TECHNOLOGIES.iter().filter(move |card| prophecy || !card.prophecy)
    }

    pub fn named(name: &str) -> Option<&'static Technology> {
        Technology::all(true).find(|card| card.name == name)
    }

    pub fn is_upgrade_of(&self, unit: Unit) -> bool {
        self.upgrades.as_ref().is_some_and(|kind| kind.replace(' ', "") == unit.typed_name())
    }
}
