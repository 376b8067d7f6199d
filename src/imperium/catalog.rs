//! The names and numbers on the cards and tiles. What a card says stays on the card.

use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    factions: Vec<Faction>,
    strategy_cards: [String; 8],
    objectives: Vec<Objective>,
    agendas: Vec<Agenda>,
    pub relics: Vec<String>,
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Faction {
    pub name: String,
    prophecy: bool,
    pub first_game: bool,
    /// It has the initiative token with the 0.
    pub goes_first: bool,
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
    /// On whatever another, hidden agenda asks.
    Hidden,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Agenda {
    pub name: String,
    pub vote: Election,
    pub law: bool,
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Planet {
    pub name: String,
    pub resources: u8,
    pub influence: u8,
    pub kind: Option<Trait>,
    pub specialty: Option<Specialty>,
    pub legendary: bool,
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
    pub fn factions(&self, prophecy: bool) -> impl Iterator<Item = &Faction> {
        self.factions.iter().filter(move |faction| prophecy || !faction.prophecy)
    }

    /// Cards count from 1.
    pub fn strategy_card(&self, card: u8) -> &str {
        self.strategy_cards.get(usize::from(card).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn objectives(&self, deck: Deck, prophecy: bool) -> impl Iterator<Item = &Objective> {
        self.objectives.iter().filter(move |card| card.deck == deck && (prophecy || !card.prophecy))
    }

    pub fn agendas(&self, prophecy: bool) -> impl Iterator<Item = &Agenda> {
        self.agendas
            .iter()
            .filter(move |card| if prophecy { !card.removed_by_prophecy } else { !card.prophecy })
    }

    pub fn removed_agendas(&self) -> impl Iterator<Item = &Agenda> {
        self.agendas.iter().filter(|card| card.removed_by_prophecy)
    }

    pub fn planets(&self, prophecy: bool) -> impl Iterator<Item = (&Tile, &Planet)> {
        let tiles = self.tiles.iter().filter(move |tile| prophecy || !tile.prophecy);
        tiles.flat_map(|tile| tile.planets.iter().map(move |planet| (tile, planet)))
    }

    pub fn tile(&self, number: u8) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.number == number)
    }

    pub fn planet(&self, name: &str) -> Option<(&Tile, &Planet)> {
        self.planets(true).find(|(_, planet)| planet.name == name)
    }
}
