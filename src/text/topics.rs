//! The rules reference of both games: its topics and their articles.

use super::t;
use serde::{Deserialize, Serialize};

/// A title and its paragraphs.
pub struct Article {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// For each paragraph, the everyday questions that it answers. They are searched, and never shown.
    pub questions: Vec<String>,
}

impl Article {
    pub(super) fn from(message: &str) -> Article {
        let mut lines = message.lines().map(String::from);
        let mut article = Article {
            title: lines.next().unwrap_or_default(),
            paragraphs: Vec::new(),
            questions: Vec::new(),
        };
        for line in lines {
            match (line.strip_prefix('?'), article.questions.last_mut()) {
                (Some(asked), Some(questions)) => questions.push_str(asked),
                _ => {
                    article.paragraphs.push(line);
                    article.questions.push(String::new());
                }
            }
        }
        article
    }
}

macro_rules! topics {
    ($($chapter:literal: $($topic:ident $message:expr),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Topic { $($($topic),+),+ }

        impl Topic {
            /// Every topic, in the reference's order.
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
    5: Mistakes t!("topic-mistakes"), Boxes t!("topic-box"), Shortcuts t!("topic-shortcuts", ctrl = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" });
    6: ImperiumRound t!("topic-ti-round"), ImperiumStrategy t!("topic-ti-strategy"), ImperiumAction t!("topic-ti-action"),
        ImperiumTactical t!("topic-ti-tactical"), ImperiumStatus t!("topic-ti-status"), ImperiumAgenda t!("topic-ti-agenda"),
        ImperiumProphecy t!("topic-ti-prophecy"), ImperiumMissed t!("topic-ti-missed");
}

impl Topic {
    pub fn chapter(self) -> String {
        t!("rules-chapter", chapter = self.chapter_number())
    }

    /// Whether it tells how to use the window, and no rule of a game.
    pub fn is_about_the_app(self) -> bool {
        self.chapter_number() == Topic::Shortcuts.chapter_number()
    }

    pub fn is_about_imperium(self) -> bool {
        self.chapter_number() == Topic::ImperiumRound.chapter_number()
    }

    /// The topics about this one's game, without the chapter on using the window.
    pub fn of_the_same_game(self) -> impl Iterator<Item = Topic> {
        Topic::ALL.iter().copied().filter(move |topic| {
            !topic.is_about_the_app() && topic.is_about_imperium() == self.is_about_imperium()
        })
    }
}
