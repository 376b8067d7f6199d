//! Par: the best score that the greedy bot makes in many games on one deal.

use super::{Policy, play_with};
use crate::inscription::chance::{Chance, Stream};
use crate::inscription::score::{ScoreToBeat, Standing};
use crate::inscription::{Challenge, Depth, Game, GameBox, Phase, Setup};
use crate::journal::Actor;
use std::sync::Arc;

/// Par is the best of about this many scores. With a time limit it would differ between computers.
pub const PAR_SCORES: u8 = 200;

/// All that a par depends on.
pub struct Deal {
    setup: Setup,
    game_box: Arc<GameBox>,
}

impl Game {
    /// The deal of a house game that is under way, and that has no par yet.
    pub fn deal_without_par(&self) -> Option<Deal> {
        let is_wanted = self.game_box.house
            && self.par.is_none()
            && self.phase == Phase::Playing
            && Challenge::of(&self.setup, true).is_some();
        is_wanted.then(|| Deal::new(self.setup.clone(), self.game_box.clone()))
    }
}

impl Deal {
    pub fn new(mut setup: Setup, game_box: Arc<GameBox>) -> Deal {
        for player in &mut setup.players {
            player.depth = Depth::Sheets;
        }
        Deal { setup, game_box }
    }

    /// The best of that many `scores`. It is `None` if it is called off, or the bots cannot play the box.
    pub fn par(&self, scores: u8, is_called_off: impl Fn() -> bool) -> Option<ScoreToBeat> {
        let mut standings: Vec<Standing> = Vec::new();
        for game in 0..scores.div_ceil(self.setup.players.len() as u8) {
            if is_called_off() {
                return None;
            }
            let chance = Chance::new(self.setup.seed, Stream::Par(game));
            let played =
                play_with(chance, self.setup.clone(), self.game_box.clone(), Policy::Greedy, 0)
                    .ok()?;
            standings.extend(played.journal.state().view(Actor::Table).result());
        }
        let best = standings.into_iter().max_by_key(Standing::total)?;
        Some(ScoreToBeat { total: best.total(), sheets: best.subtotals() })
    }
}
