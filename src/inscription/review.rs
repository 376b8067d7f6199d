//! Looking back at a finished game.

use super::table::dice::Face;

use super::{Challenge, Game, Phase, Resource, Setup, View};
use crate::journal::{Actor, Outcome, Placing, Seat};

/// How often a face came up, and how often fair dice would show it.
pub struct Luck {
    pub face: Face,
    pub rolled: usize,
    pub expected: f64,
}

impl Game {
    /// The names of all the facts that `final_outcome` depends on. History reads no others.
    pub const OUTCOME_FACTS: &[&str] = &[
        "Stocked",
        "Seated",
        "Unseated",
        "Renamed",
        "Difficulty",
        "Faction",
        "Dated",
        "Flipped",
        "Finished",
    ];

    pub(super) fn final_outcome(&self) -> Option<Outcome> {
        let view = self.view(Actor::Table);
        let placing = |(seat, standing): (Seat, &super::score::Standing)| Placing {
            name: view.player(seat).name.clone(),
            colour: view.player(seat).colour,
            faction: view.faction(seat).map(ToString::to_string),
            total: standing.total(),
            is_unscored: standing.is_unscored,
            parts: standing.subtotals().map(Vec::from).unwrap_or_default(),
            place: standing.place,
            winner: standing.winner,
        };
        (self.phase == Phase::Finished).then(|| Outcome {
            house_box: self.game_box.house,
            difficulty: view.difficulty().map(|difficulty| difficulty as u8),
            speaker: (!self.setup.score_only).then_some(self.setup.speaker),
            date: self.date,
            ended_early: view.has_ended_early().then_some(self.rounds.len() as u8),
            players: view.seats().zip(&self.result).map(placing).collect(),
        })
    }
}

impl View<'_> {
    /// Whether the game was ended before its last war.
    pub fn has_ended_early(&self) -> bool {
        self.phase() == Phase::Finished
            && self.rounds().last().is_some_and(|last| !last.event.ends_the_game())
    }

    /// The same table again, with its seed left out.
    pub fn rematch(&self) -> Setup {
        let players = self.seats().map(|seat| self.player(seat).clone()).collect();
        Setup { players, seed: 0, score_only: false, guided: false, ..self.game.setup.clone() }
    }

    /// The game's challenge code. It holds the seed, so it is a secret until the end.
    pub fn challenge(&self) -> Option<Challenge> {
        Challenge::of(&self.game.setup, self.game_box().house)
            .filter(|_| self.phase() == Phase::Finished)
    }

    /// The black dice by resource, and each focus die's doubles. Dice that were not entered do not count.
    pub fn luck(&self) -> [Vec<Luck>; 2] {
        let dice = || self.rounds().iter().filter_map(|round| round.dice);
        let black = Resource::ALL.into_iter().zip([3.0, 2.0, 1.0]).map(|(resource, faces)| {
            let totals = dice().filter_map(|dice| dice.black_total(resource)).map(usize::from);
            Luck {
                face: Face::Single(resource),
                expected: totals.clone().count() as f64 * 3.0 * faces / 6.0,
                rolled: totals.sum(),
            }
        });
        let doubles = Resource::ALL.map(|resource| {
            let face = Face::Double(resource);
            let faces = dice().filter_map(|dice| dice.focus_face(resource));
            Luck {
                face,
                expected: faces.clone().count() as f64 * 2.0 / 6.0,
                rolled: faces.filter(|&shown| shown == face).count(),
            }
        });
        [black.collect(), doubles.into()]
    }
}
