//! The rules reference and the guide's lessons, and which topic a refusal or a screen belongs to.

use super::t;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::Rule;
use crate::inscription::table::events::Kind;
use crate::inscription::{Lesson, Phase, Refusal, Sheet, View};
use serde::{Deserialize, Serialize};

/// A title and its paragraphs.
pub struct Article {
    pub title: String,
    pub paragraphs: Vec<String>,
}

impl Article {
    fn from(message: &str) -> Article {
        let mut lines = message.lines().map(String::from);
        Article { title: lines.next().unwrap_or_default(), paragraphs: lines.collect() }
    }
}

macro_rules! topics {
    ($($chapter:literal: $($topic:ident $message:expr),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Topic { $($($topic),+),+ }

        impl Topic {
            /// In the reference's order.
            pub const ALL: &[Topic] = &[$($(Topic::$topic),+),+];

            fn chapter_number(self) -> u8 {
                match self { $($(Topic::$topic)|+ => $chapter),+ }
            }

            pub fn article(self) -> Article {
                Article::from(&match self { $($(Topic::$topic => $message),+),+ })
            }
        }
    };
}

topics! {
    0: Overview t!("topic-overview"), Resources t!("topic-resources"), FocusDice t!("topic-focus-dice"),
        Technologies t!("topic-technologies"), Mecatol t!("topic-mecatol"), Objectives t!("topic-objectives"),
        Cards t!("topic-cards"), Scoring t!("topic-scoring");
    1: Navigation t!("topic-navigation"), ClaimingSystems t!("topic-claiming-systems"), Expansion t!("topic-expansion"),
        Industry t!("topic-industry"), Chart t!("topic-chart"), Building t!("topic-building"), Deploying t!("topic-deploying");
    2: Strategy t!("topic-strategy"), War t!("topic-war"), Production t!("topic-production"), Council t!("topic-council");
    3: Assets t!("topic-assets"), Vp t!("topic-vp"), Planet t!("topic-planet"), TradeGood t!("topic-trade-good"),
        Vote t!("topic-vote"), Specialty t!("topic-specialty"), Focus t!("topic-focus"), Commodity t!("topic-commodity"),
        Councilor t!("topic-councilor"), Population t!("topic-population"), Faction t!("topic-faction"),
        Relic t!("topic-relic"), Neighbor t!("topic-neighbor");
    4: Ai t!("topic-ai"), AiEvents t!("topic-ai-events"), Ranks t!("topic-ranks");
    5: Mistakes t!("topic-mistakes"), Boxes t!("topic-box"), Shortcuts t!("topic-shortcuts");
    6: ImperiumRound t!("topic-ti-round"), ImperiumStrategy t!("topic-ti-strategy"), ImperiumAction t!("topic-ti-action"),
        ImperiumTactical t!("topic-ti-tactical"), ImperiumStatus t!("topic-ti-status"), ImperiumAgenda t!("topic-ti-agenda"),
        ImperiumProphecy t!("topic-ti-prophecy"), ImperiumMissed t!("topic-ti-missed");
}

/// In lower case and without accents, since people search as they type.
fn folded(text: &str) -> String {
    const ACCENTS: [(&str, char); 11] = [
        ("àâą", 'a'),
        ("çć", 'c'),
        ("éèêëę", 'e'),
        ("îï", 'i'),
        ("ł", 'l'),
        ("ń", 'n'),
        ("ôó", 'o'),
        ("ś", 's'),
        ("ùû", 'u'),
        ("źż", 'z'),
        ("’", '\''),
    ];
    let plain = |letter: char| {
        ACCENTS.iter().find(|(accented, _)| accented.contains(letter)).map_or(letter, |&(_, plain)| plain)
    };
    text.to_lowercase().chars().map(plain).collect()
}

impl Topic {
    pub fn chapter(self) -> String {
        t!("rules-chapter", chapter = self.chapter_number())
    }

    /// Without the chapter on using the window.
    pub fn of_the_same_game(self) -> impl Iterator<Item = Topic> {
        let beside = |topic: Topic, other: Topic| topic.chapter_number() == other.chapter_number();
        Topic::ALL.iter().copied().filter(move |&topic| {
            !beside(topic, Topic::Shortcuts)
                && beside(topic, Topic::ImperiumRound) == beside(self, Topic::ImperiumRound)
        })
    }

    /// The topics that have every word of `query`; those with them in the title come first.
    pub fn search(query: &str) -> Vec<Topic> {
        let query = folded(query);
        let has_all = |text: &str| {
            let text = folded(text);
            query.split_whitespace().all(|word| text.contains(word))
        };
        let rank = |&topic: &Topic| {
            let Article { title, paragraphs } = topic.article();
            has_all(&format!("{title} {}", paragraphs.join(" "))).then(|| (!has_all(&title), topic))
        };
        let mut found: Vec<(bool, Topic)> = Topic::ALL.iter().filter_map(rank).collect();
        found.sort_by_key(|(in_text_only, _)| *in_text_only);
        found.into_iter().map(|(_, topic)| topic).collect()
    }

    pub fn of_sheet(sheet: Sheet) -> Topic {
        [Topic::Navigation, Topic::Expansion, Topic::Industry, Topic::Building][sheet as usize]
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

    /// `sheet` is the one that was being marked.
    pub fn of_rule(rule: Rule, sheet: Option<Sheet>) -> Topic {
        match rule {
            Rule::NoLane | Rule::NeedsGravityDrive | Rule::NoWormholeLeft => Topic::Navigation,
            Rule::NotExplored | Rule::CrossedOut => Topic::ClaimingSystems,
            Rule::PlanetLocked => Topic::Expansion,
            Rule::ScrapBesideAMark | Rule::ClaimBesideAScrap | Rule::BreachIsNotClaimed => Topic::Industry,
            Rule::UnitLocked | Rule::NotBuilt => Topic::Building,
            Rule::WrongShape
            | Rule::BelowTheLine
            | Rule::Anomaly
            | Rule::Occupied
            | Rule::Detached
            | Rule::NotBesideAUnit => Topic::Deploying,
            Rule::NotAStrategyRound | Rule::OneActiveSheet => Topic::Strategy,
            Rule::ResolveFirst | Rule::NotWhatTheEffectSays | Rule::MustResolve => Topic::Cards,
            Rule::OncePerActive => Topic::Technologies,
            Rule::NotThere | Rule::Marked | Rule::Complete | Rule::CannotPay(_) => {
                sheet.map_or(Topic::Resources, Topic::of_sheet)
            }
        }
    }

    /// `None` where it is no rule of the game that refuses.
    pub fn of_refusal(refusal: &Refusal) -> Option<Topic> {
        Some(match refusal {
            Refusal::Forbidden(rule) => Topic::of_rule(*rule, None),
            Refusal::StrengthMissing(..) => Topic::War,
            Refusal::BallotWithoutSide(_)
            | Refusal::BallotMissing(_)
            | Refusal::NoTieForMostVotes
            | Refusal::TooFewVotes { .. } => Topic::Council,
            Refusal::AiNumberMissing | Refusal::AiSheetUnknown | Refusal::FocusDiceMissing => Topic::Ai,
            Refusal::AlreadyClaimed | Refusal::NoSuchStep => Topic::Objectives,
            Refusal::RelicDeckEmpty | Refusal::RelicNotInHand | Refusal::RelicNeedsVp => Topic::Relic,
            Refusal::NotHeld(Asset::TradeGood) => Topic::TradeGood,
            Refusal::NotHeld(_) => Topic::Assets,
            Refusal::AlreadyUnlocked | Refusal::TechnologyLocked => Topic::Technologies,
            Refusal::FactionTaken(_) | Refusal::FactionInForce => Topic::Faction,
            Refusal::ScorePending(..) => Topic::Scoring,
            Refusal::NoLayout(_) | Refusal::BadValue(_) => Topic::Boxes,
            Refusal::GameOver | Refusal::Locked | Refusal::NoSuchEntry => Topic::Mistakes,
            _ => return None,
        })
    }
}

pub fn lesson(lesson: Lesson) -> Article {
    Article::from(&match lesson {
        Lesson::Welcome => t!("lesson-welcome"),
        Lesson::Resources => t!("lesson-resources"),
        Lesson::OnScreen => t!("lesson-on-screen"),
        Lesson::Round => t!("lesson-round"),
        Lesson::ClaimSystem => t!("lesson-claim-system"),
        Lesson::Dice => t!("lesson-dice"),
        Lesson::Explore => t!("lesson-explore"),
        Lesson::UnlockPlanet => t!("lesson-unlock-planet"),
        Lesson::Develop => t!("lesson-develop"),
        Lesson::Technology => t!("lesson-technology"),
        Lesson::Scrap => t!("lesson-scrap"),
        Lesson::ClaimSpace => t!("lesson-claim-space"),
        Lesson::Build => t!("lesson-build"),
        Lesson::Deploy => t!("lesson-deploy"),
        Lesson::Strength => t!("lesson-strength"),
        Lesson::Dashed => t!("lesson-dashed"),
        Lesson::Dotted => t!("lesson-dotted"),
        Lesson::Factions => t!("lesson-factions"),
        Lesson::Focus => t!("lesson-focus"),
        Lesson::Mecatol => t!("lesson-mecatol"),
        Lesson::Ai => t!("lesson-ai"),
        Lesson::Choose => t!("lesson-choose"),
        Lesson::War => t!("lesson-war"),
        Lesson::Production => t!("lesson-production"),
        Lesson::Council => t!("lesson-council"),
        Lesson::CouncilAi => t!("lesson-council-ai"),
        Lesson::Stop => t!("lesson-stop"),
        Lesson::Scoring => t!("lesson-scoring"),
    })
}
