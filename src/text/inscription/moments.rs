//! The deeds that every screen marks for a moment, once the whole table may know of them.

use super::{outlook, player_name};
use crate::inscription::Game;
use crate::inscription::table::goals::Goal;
use crate::inscription::table::war::WarResult;
use crate::journal::{Actor, Seat};
use crate::text::{list, t};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Feat {
    /// Tells it from the others, whatever the names and the language are.
    pub key: String,
    pub words: String,
    /// `None` for a war.
    #[serde(skip)]
    pub goal: Option<Goal>,
}

/// The feats of the game so far. Of the wars, only the open round's counts. A screen shows the
/// feats that are new to it.
pub fn feats(game: &Game) -> Vec<Feat> {
    let view = game.view(Actor::Table);
    let mut feats = Vec::new();
    for &goal in view.goals() {
        for award in view.awards(goal) {
            let Some(seat) = award.claim.seat else { continue };
            let name = player_name(&view, seat);
            let words = match goal {
                Goal::Mecatol => t!("feat-mecatol", name = name),
                Goal::Objective(_) if award.paid_as == 1 => {
                    t!("feat-objective", name = name, goal = outlook::title(&view, goal))
                }
                Goal::Objective(_) => continue,
            };
            feats.push(Feat { key: format!("{goal:?} {}", seat.0), words, goal: Some(goal) });
        }
    }
    if let Some(war) = view.round().and_then(|round| round.war.as_ref()) {
        let wins = |seat: &Seat| {
            war.clashes.iter().any(|clash| clash.seat == *seat && clash.result() == WarResult::Win)
        };
        let winners =
            Vec::from_iter(view.seats().filter(wins).map(|seat| player_name(&view, seat)));
        if !winners.is_empty() {
            let words = t!("feat-war", names = list(winners));
            feats.push(Feat { key: format!("war {}", view.now().round), words, goal: None });
        }
    }
    feats
}
