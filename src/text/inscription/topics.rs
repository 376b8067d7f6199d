//! The guide's lessons, and which topic of the rules a refusal or a step belongs to.

use crate::inscription::ledger::Asset;
use crate::inscription::sheets::Rule;
use crate::inscription::table::events::Kind;
use crate::inscription::{Lesson, Phase, Refusal, Sheet, View};
use crate::text::t;
use crate::text::topics::{Article, Topic};

impl Topic {
    pub fn of_sheet(sheet: Sheet) -> Topic {
        [Topic::Navigation, Topic::Expansion, Topic::Industry, Topic::Building][sheet as usize]
    }

    pub fn of_asset(asset: Asset) -> Topic {
        match asset {
            Asset::Vp(_) => Topic::Vp,
            Asset::Planet => Topic::Planet,
            Asset::TradeGood => Topic::TradeGood,
            Asset::Vote => Topic::Vote,
            Asset::Specialty(_) => Topic::Specialty,
            Asset::Focus(_) => Topic::Focus,
            Asset::Commodity(_) | Asset::DoubleCommodity(_) => Topic::Commodity,
            Asset::Councilor => Topic::Councilor,
            Asset::Population => Topic::Population,
            Asset::Faction => Topic::Faction,
            Asset::Relic => Topic::Relic,
            Asset::Neighbor(_) => Topic::Neighbor,
            Asset::Mecatol => Topic::Mecatol,
        }
    }

    pub fn of_step(view: &View) -> Topic {
        match (view.phase(), view.round().map(|round| round.event.kind())) {
            (Phase::LastCall, _) => Topic::Objectives,
            (Phase::Scoring | Phase::Finished, _) => Topic::Scoring,
            (_, Some(Kind::Strategy(_))) => Topic::Strategy,
            (_, Some(Kind::War)) => Topic::War,
            (_, Some(Kind::Council)) if view.difficulty().is_some() => Topic::AiEvents,
            (_, Some(Kind::Council)) => Topic::Council,
            (_, Some(Kind::Production)) => Topic::Production,
            _ => Topic::Overview,
        }
    }

    /// The topic that explains a rule. `sheet` is the one that was being marked.
    pub fn of_rule(rule: Rule, sheet: Option<Sheet>) -> Topic {
        match rule {
            Rule::NoLane | Rule::NeedsGravityDrive | Rule::NoWormholeLeft => Topic::Navigation,
            Rule::NotExplored | Rule::CrossedOut => Topic::ClaimingSystems,
            Rule::PlanetLocked => Topic::Expansion,
            Rule::ScrapBesideAMark | Rule::ClaimBesideAScrap | Rule::BreachIsNotClaimed => {
                Topic::Industry
            }
            Rule::UnitLocked | Rule::NotBuilt => Topic::Building,
            Rule::WrongShape
            | Rule::BelowTheLine
            | Rule::Anomaly
            | Rule::Occupied
            | Rule::Detached
            | Rule::NotBesideAUnit => Topic::Deploying,
            Rule::NotAStrategyRound | Rule::OneActiveSheet | Rule::NoActiveSheet => Topic::Strategy,
            Rule::ResolveFirst | Rule::NotWhatTheEffectSays | Rule::MustResolve => Topic::Cards,
            Rule::OncePerActive => Topic::Technologies,
            Rule::NotThere | Rule::Marked | Rule::Complete | Rule::CannotPay(_) => {
                sheet.map_or(Topic::Resources, Topic::of_sheet)
            }
        }
    }

    /// The topic that explains a refusal, if it comes from a rule of the game.
    pub fn of_refusal(refusal: &Refusal) -> Option<Topic> {
        Some(match refusal {
            Refusal::Forbidden(rule) => Topic::of_rule(*rule, None),
            Refusal::StrengthMissing(..) => Topic::War,
            Refusal::BallotWithoutSide(_)
            | Refusal::BallotMissing(_)
            | Refusal::NoTieForMostVotes
            | Refusal::TooFewFreeVotes { .. }
            | Refusal::TooFewVotes { .. } => Topic::Council,
            Refusal::AiNumberMissing | Refusal::AiSheetUnknown | Refusal::FocusDiceMissing => {
                Topic::Ai
            }
            Refusal::AlreadyClaimed | Refusal::NoSuchStep | Refusal::GoalNotMet => {
                Topic::Objectives
            }
            Refusal::RelicDeckEmpty | Refusal::RelicNotInHand | Refusal::RelicNeedsVp => {
                Topic::Relic
            }
            Refusal::NotHeld(Asset::TradeGood) => Topic::TradeGood,
            Refusal::NotHeld(_) => Topic::Assets,
            Refusal::AlreadyUnlocked | Refusal::TechnologyLocked => Topic::Technologies,
            Refusal::FactionTaken(_) | Refusal::FactionInForce => Topic::Faction,
            Refusal::ScoresOpen(_) | Refusal::ScoreLacks(_) => Topic::Scoring,
            Refusal::NoLayout(_) | Refusal::BadValue(_) => Topic::Boxes,
            Refusal::GameOver | Refusal::Locked | Refusal::NoSuchEntry => Topic::Mistakes,
            _ => return None,
        })
    }
}

/// A lesson, as it is told to that many players.
pub fn lesson(lesson: Lesson, players: usize) -> Article {
    Article::from(&match lesson {
        Lesson::Welcome => t!("lesson-welcome", players = players),
        Lesson::Resources => t!("lesson-resources", players = players),
        Lesson::OnScreen => t!("lesson-on-screen", players = players),
        Lesson::Round => t!("lesson-round"),
        Lesson::ClaimSystem => t!("lesson-claim-system"),
        Lesson::Dice => t!("lesson-dice", players = players),
        Lesson::Explore => t!("lesson-explore"),
        Lesson::UnlockPlanet => t!("lesson-unlock-planet"),
        Lesson::Develop => t!("lesson-develop"),
        Lesson::Technology => t!("lesson-technology"),
        Lesson::Scrap => t!("lesson-scrap"),
        Lesson::ClaimSpace => t!("lesson-claim-space"),
        Lesson::Build => t!("lesson-build"),
        Lesson::Deploy => t!("lesson-deploy"),
        Lesson::Strength => t!("lesson-strength", players = players),
        Lesson::Dashed => t!("lesson-dashed"),
        Lesson::Dotted => t!("lesson-dotted"),
        Lesson::Factions => t!("lesson-factions"),
        Lesson::Focus => t!("lesson-focus"),
        Lesson::Mecatol => t!("lesson-mecatol"),
        Lesson::Ai => t!("lesson-ai"),
        Lesson::Choose => t!("lesson-choose"),
        Lesson::War => t!("lesson-war", players = players),
        Lesson::Production => t!("lesson-production"),
        Lesson::Council => t!("lesson-council"),
        Lesson::CouncilAi => t!("lesson-council-ai"),
        Lesson::Stop => t!("lesson-stop"),
        Lesson::Scoring => t!("lesson-scoring", players = players),
    })
}
