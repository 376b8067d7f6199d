//! The three ways into a game, each with the setup that it was last played with.

use crate::inscription::{Dealer, Depth, Difficulty, Setup, SheetSide};
use crate::store::prefs::{Prefs, Table};
use crate::text::t;

const FIRST_TABLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Night,
    Solo,
    Learn,
}

impl Way {
    pub fn title(self) -> String {
        match self {
            Way::Night => t!("home-night"),
            Way::Solo => t!("home-solo"),
            Way::Learn => t!("home-learn"),
        }
    }

    pub fn last_table(self, prefs: &Prefs) -> Table {
        let plain =
            |setup: Setup, house_box: bool| Table { setup, house_box, random_speaker: false };
        match self {
            Way::Night => Table {
                setup: prefs.table.clone().unwrap_or_else(|| Setup::for_players(FIRST_TABLE, 0)),
                house_box: prefs.house_box,
                random_speaker: prefs.random_speaker,
            },
            Way::Solo => prefs.solo.clone().unwrap_or_else(|| {
                let mut setup =
                    Setup { cards: Dealer::App, side: SheetSide::A, ..Setup::for_players(1, 0) };
                setup.players[0].depth = Depth::Sheets;
                plain(setup, true)
            }),
            Way::Learn => {
                let mut table =
                    prefs.learn.clone().unwrap_or_else(|| plain(Setup::for_players(1, 0), false));
                table.setup = Setup {
                    guided: true,
                    side: SheetSide::B,
                    difficulty: Difficulty::Easy,
                    ..table.setup
                };
                table
            }
        }
    }

    pub fn remember(self, table: &Table, prefs: &mut Prefs) {
        prefs.remember_names(table.setup.players.iter().map(|player| &player.name));
        let mut table = table.clone();
        table.setup.seed = 0;
        for player in &mut table.setup.players {
            player.best = None;
        }
        match self {
            Way::Night => {
                (prefs.house_box, prefs.random_speaker) = (table.house_box, table.random_speaker);
                prefs.table = Some(table.setup);
            }
            Way::Solo => prefs.solo = Some(table),
            Way::Learn => prefs.learn = Some(table),
        }
    }
}
