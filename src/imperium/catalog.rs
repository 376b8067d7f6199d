//! The names and numbers on the cards and tiles. `factions.rs` has the rest.

use super::needs::Need;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    strategy_cards: [String; 8],
    objectives: Vec<Objective>,
    agendas: Vec<Agenda>,
    pub relics: Vec<String>,
    pub attachments: Vec<Attachment>,
    pub riders: Vec<Rider>,
    /// The planets that are on no tile.
    tokens: Tile,
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attachment {
    pub name: String,
    /// The trait that its planet has, or the one planet that it goes on.
    pub on: Option<Trait>,
    pub only: Option<String>,
    /// The resources and the influence that it adds.
    pub adds: [u8; 2],
    /// A planet that has one already gets 1 resource and 1 influence instead.
    pub specialty: Option<Specialty>,
    /// It meets a prerequisite without its planet being exhausted.
    pub skips: Option<Specialty>,
    pub all_traits: bool,
    pub legendary: bool,
    /// It comes with the expansion. The other attachments are laws, which the expansion takes out.
    pub prophecy: bool,
}

/// A prediction of an agenda's outcome, which takes the place of a vote.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rider {
    pub name: String,
    pub point: bool,
    /// It is there only while that faction plays.
    pub faction: Option<String>,
}

/// Who gets a point from an agenda.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Payee {
    Elected,
    /// The point goes when the law does.
    ElectedWhileLaw,
    /// Whoever controls the elected planet, now or later.
    Controller,
    /// Those who voted for it. They lose a point instead if it fails.
    ForVoters,
    /// Those with the most points if it passes, and those with the fewest if it fails.
    LeaderOrLast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deck {
    #[default]
    StageOne,
    StageTwo,
    Secret,
}

impl Deck {
    pub fn points(self) -> i8 {
        if self == Deck::StageTwo { 2 } else { 1 }
    }
}

/// The phase in which an objective is scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Timing {
    #[default]
    Status,
    Action,
    Agenda,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Objective {
    pub name: String,
    deck: Deck,
    pub phase: Timing,
    pub need: Need,
    prophecy: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Election {
    #[default]
    ForOrAgainst,
    Player,
    Planet,
    PlanetWith(Trait),
    /// Neither a home planet nor Mecatol Rex.
    OutlyingPlanet,
    Law,
    ScoredSecret,
    StrategyCard,
    /// The vote is on whatever another, hidden agenda asks.
    Hidden,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Agenda {
    pub name: String,
    pub vote: Election,
    pub law: bool,
    pub pays: Option<Payee>,
    prophecy: bool,
    removed_by_prophecy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Trait {
    Cultural,
    Hazardous,
    Industrial,
}

impl Trait {
    pub const ALL: [Trait; 3] = [Trait::Cultural, Trait::Hazardous, Trait::Industrial];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Specialty {
    Propulsion,
    Biotic,
    Cybernetic,
    Warfare,
}

impl Specialty {
    pub const ALL: [Specialty; 4] =
        [Specialty::Propulsion, Specialty::Biotic, Specialty::Cybernetic, Specialty::Warfare];
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Planet {
    pub name: String,
    pub resources: u8,
    pub influence: u8,
    pub kind: Option<Trait>,
    pub specialty: Option<Specialty>,
    pub legendary: bool,
    /// It is there only while that faction plays.
    pub faction: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Back {
    #[default]
    Plain,
    /// A home system.
    Green,
    Blue,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Wormhole {
    Alpha,
    Beta,
    Gamma,
    Delta,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Anomaly {
    AsteroidField,
    Nebula,
    Supernova,
    GravityRift,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tile {
    pub number: u8,
    pub back: Back,
    pub prophecy: bool,
    pub wormholes: Vec<Wormhole>,
    pub anomaly: Option<Anomaly>,
    pub planets: Vec<Planet>,
}

impl Tile {
    /// Stands for no tile, and holds the planets that are tokens.
    pub const TOKENS: u8 = 0;
    pub const MECATOL: u8 = 18;
    pub const NEXUS: u8 = 82;
    /// It lies on the board, in place of the home system.
    pub const CREUSS_GATE: u8 = 17;
    pub const CREUSS: u8 = 51;

    /// The nexus shows only gamma until it is active.
    pub fn open_wormholes(&self, nexus_active: bool) -> impl Iterator<Item = Wormhole> {
        self.wormholes.iter().copied().filter(move |&hole| {
            self.number != Tile::NEXUS || nexus_active || hole == Wormhole::Gamma
        })
    }

    /// With the expansion, a system that has no planet and is no home starts with a frontier token.
    pub fn has_frontier(&self) -> bool {
        self.planets.is_empty() && (self.back != Back::Green || self.number == Tile::CREUSS_GATE)
    }
}

pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> =
        LazyLock::new(|| embedded(include_str!("../../assets/imperium/catalog.ron")));
    &CATALOG
}

pub(super) fn embedded<T: serde::de::DeserializeOwned>(text: &str) -> T {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).expect("the embedded data is tested")
}

/// With `prophecy`, each of these has the expansion's part too.
impl Catalog {
    /// The name of a strategy card. Cards count from 1.
    pub fn strategy_card(&self, card: u8) -> &str {
        self.strategy_cards.get(usize::from(card).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn objectives(&self, deck: Deck, prophecy: bool) -> impl Iterator<Item = &Objective> {
        self.objectives.iter().filter(move |card| card.deck == deck && (prophecy || !card.prophecy))
    }

    pub fn agendas(&self, prophecy: bool) -> impl Iterator<Item = &Agenda> {
        let is_out =
            move |card: &Agenda| if prophecy { card.removed_by_prophecy } else { card.prophecy };
        self.agendas.iter().filter(move |card| !is_out(card))
    }

    pub fn objective(&self, name: &str) -> Option<&Objective> {
        self.objectives.iter().find(|card| card.name == name)
    }

    pub fn payee(&self, agenda: &str) -> Option<Payee> {
        self.agendas.iter().find(|card| card.name == agenda)?.pays
    }

    pub fn removed_agendas(&self) -> impl Iterator<Item = &Agenda> {
        self.agendas.iter().filter(|card| card.removed_by_prophecy)
    }

    pub fn planets(&self, prophecy: bool) -> impl Iterator<Item = (&Tile, &Planet)> {
        let tiles =
            self.tiles.iter().chain([&self.tokens]).filter(move |tile| prophecy || !tile.prophecy);
        tiles.flat_map(|tile| tile.planets.iter().map(move |planet| (tile, planet)))
    }

    pub fn tile(&self, number: u8) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.number == number)
    }

    pub fn planet(&self, name: &str) -> Option<(&Tile, &Planet)> {
        self.planets(true).find(|(_, planet)| planet.name == name)
    }
}
