//! The 25 event cards.

use crate::inscription::{Resource, Stage};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Back {
    Black,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Strategy(&'static [Resource]),
    War,
    Council,
    Production,
    /// Nothing happens.
    Pause,
}

const MMM: Kind = Kind::Strategy(&[Resource::Material; 3]);
const II: Kind = Kind::Strategy(&[Resource::Influence; 2]);
const R: Kind = Kind::Strategy(&[Resource::Research]);
const MIR: Kind = Kind::Strategy(&Resource::ALL);

macro_rules! events {
    ($($event:ident: $stage:ident, $back:ident, $kind:expr, $name:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Event { $($event),* }

        impl Event {
            pub const ALL: [Event; 25] = [$(Event::$event),*];
            const CARDS: [(Stage, Back, Kind, &'static str); 25] = [$((Stage::$stage, Back::$back, $kind, $name)),*];
        }
    };
}

events! {
    EchoesOfThePast: I, Black, MIR, "Echoes of the Past";
    FledglingEmpire: I, Blue, II, "Fledgling Empire";
    FirstVentures: I, Blue, MMM, "First Ventures";
    TowardANewHome: II, Black, MMM, "Toward a New Home";
    AStrongFoundation: II, Black, II, "A Strong Foundation";
    RelicsRediscovered: II, Black, R, "Relics Rediscovered";
    BorderConflict: II, Blue, Kind::War, "Border Conflict";
    ConveneTheCouncil: II, Blue, Kind::Council, "Convene the Council";
    RedefineTradeRoutes: II, Blue, Kind::Production, "Redefine Trade Routes";
    MaximumYield: III, Black, MMM, "Maximum Yield";
    BorderDefense: III, Black, II, "Border Defense";
    TechnologicalFrontier: III, Black, R, "Technological Frontier";
    WhenDiplomacyFails: III, Blue, Kind::War, "When Diplomacy Fails";
    PartisanManeuvering: III, Blue, Kind::Council, "Partisan Maneuvering";
    BustlingEconomies: III, Blue, Kind::Production, "Bustling Economies";
    DesperateMeasures: IV, Black, MMM, "Desperate Measures";
    RightfulClaim: IV, Black, II, "Rightful Claim";
    ForbiddenKnowledge: IV, Black, R, "Forbidden Knowledge";
    DivideAndConquer: IV, Blue, Kind::War, "Divide and Conquer";
    TheLimitsOfDiplomacy: IV, Blue, Kind::Council, "The Limits of Diplomacy";
    IndustrialZeal: IV, Blue, Kind::Production, "Industrial Zeal";
    GirdedForWar: V, Black, MMM, "Girded for War";
    MercilessAmbition: V, Black, II, "Merciless Ambition";
    AThroneForTheTaking: V, Blue, Kind::War, "A Throne for the Taking";
    EmpireAscendant: V, Blue, Kind::Pause, "Empire Ascendant";
}

impl Event {
    pub fn stage(self) -> Stage {
        Self::CARDS[self as usize].0
    }

    pub fn back(self) -> Back {
        Self::CARDS[self as usize].1
    }

    pub fn kind(self) -> Kind {
        Self::CARDS[self as usize].2
    }

    /// The title on the English card.
    pub fn name(self) -> &'static str {
        Self::CARDS[self as usize].3
    }

    pub fn resources(self) -> &'static [Resource] {
        match self.kind() {
            Kind::Strategy(resources) => resources,
            _ => &[],
        }
    }

    pub fn ends_the_game(self) -> bool {
        self == Event::AThroneForTheTaking
    }
}
