//! One finished game, looked back on.

mod charts;
mod replay;

use crate::inscription::{Fact, Game};
use crate::journal::{Actor, Journal};
use crate::text::inscription::table;
use crate::text::t;
use crate::ui::frame::review_bar;
use crate::ui::request::Request;
use crate::ui::share::Share;
use crate::ui::theme::PAD;
use crate::ui::widgets::{choice, layout};
use egui::Ui;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    Points,
    Wars,
    Dice,
    Replay,
}

pub struct Review {
    journal: Journal<Game>,
    /// Its save, unless that is the open game.
    path: Option<PathBuf>,
    /// The game before the first card, and after each round.
    rounds: Vec<Game>,
    tab: Tab,
    replay: replay::Replay,
}

impl Review {
    pub fn new(journal: Journal<Game>, path: Option<PathBuf>) -> Review {
        let rounds = journal.states_before(|fact| matches!(fact, Fact::Flipped(_) | Fact::Scoring));
        Review { journal, path, rounds, tab: Tab::Points, replay: Default::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, out: &mut Vec<Request>) {
        let view = self.journal.state().view(Actor::Table);
        let rematch = || Request::Rematch {
            setup: view.rematch(),
            house_box: view.game_box().house,
            same_deal: None,
        };
        let share = || Share::of(&self.journal);
        review_bar(ui, table::verdict(&view), self.path.as_ref(), rematch, share, out);
        layout::page(ui, self.tab, 1100.0..=1248.0, |ui| {
            let tabs = [
                (Tab::Points, t!("review-points")),
                (Tab::Wars, t!("review-wars")),
                (Tab::Dice, t!("review-dice")),
                (Tab::Replay, t!("review-replay")),
            ];
            self.tab =
                choice(ui, &t!("review"), Some(self.tab), &tabs, 40.0 * PAD).unwrap_or(self.tab);
            match self.tab {
                Tab::Points => charts::points(ui, &view, &self.rounds),
                _ if view.rounds().is_empty() => charts::nothing(ui, t!("review-no-rounds")),
                Tab::Wars => charts::wars(ui, &view),
                Tab::Dice => charts::dice(ui, &view),
                Tab::Replay => self.replay.show(ui, &self.journal, &self.rounds),
            }
        });
    }
}
