//! What the screens may read of a seat's score pad.

use super::{Gap, Part, Ringed};
use crate::inscription::{Game, Phase, Sheet, View};
use crate::journal::Seat;
use crate::journal::sum;

/// One seat's score pad, which lies open to everybody.
#[derive(Clone, Copy)]
pub struct ScorePadView<'a> {
    game: &'a Game,
    pub seat: Seat,
}

impl<'a> View<'a> {
    /// `None` unless the game is being scored.
    pub fn score_pad(&self, seat: Seat) -> Option<ScorePadView<'a>> {
        let is_open = self.phase() == Phase::Scoring && seat.index() < self.seat_count();
        is_open.then_some(ScorePadView { game: self.game, seat })
    }
}

impl<'a> ScorePadView<'a> {
    pub fn text(self, part: Part) -> &'a str {
        self.game.score_pad(self.seat).text(part)
    }

    pub fn known(self, part: Part) -> Option<i16> {
        self.game.known_part(self.seat, part)
    }

    pub fn value(self, part: Part) -> Result<i16, Gap> {
        self.game.part(self.seat, part)
    }

    pub fn is_on_paper(self) -> bool {
        !self.game.scores_from_ledger(self.seat)
    }

    pub fn labelled_parts(self, sheet: Sheet) -> Vec<Part> {
        self.game.labelled_parts(self.seat, sheet)
    }

    /// The parts that a list may have in it, and that its player is to be asked about now.
    pub fn doubted(self, sheet: Sheet) -> Vec<Part> {
        self.game.doubted_parts(self.seat, sheet)
    }

    /// The parts that its player has said a list has in it, or has not.
    pub fn answered(self, sheet: Sheet, is_included: bool) -> Vec<Part> {
        let answers = self.game.score_pad(self.seat).included.iter();
        answers
            .filter(|(part, vp)| part.sheet() == Some(sheet) && (**vp != 0) == is_included)
            .map(|(part, _)| *part)
            .collect()
    }

    pub fn vp(self, part: Part) -> Option<i16> {
        self.game.part_vp(self.seat, part).ok()
    }

    /// The sheets whose lists a spot's new name may have changed since the score was confirmed.
    pub fn renamed_sheets(self) -> impl Iterator<Item = Sheet> {
        let renamed = self.game.score_pad(self.seat).renamed;
        Sheet::ALL.into_iter().filter(move |&sheet| renamed[sheet as usize])
    }

    pub fn is_tied(self) -> bool {
        self.game.is_tied(self.seat)
    }

    pub fn gap(self) -> Option<Gap> {
        self.game.gap(self.seat)
    }

    /// Whether anybody has said that it is complete, or that it is not.
    pub fn has_word(self) -> bool {
        self.game.score_pad(self.seat).said.is_some()
    }

    pub fn is_complete(self) -> bool {
        self.game.is_complete(self.seat)
    }

    pub fn list_with(self, sheet: Sheet, ringed: &Ringed, typed: super::Typed) -> String {
        sum::written(&self.game.list_with(self.seat, sheet, ringed, typed))
    }

    /// The unspent trade goods and votes once those rings are accepted.
    pub fn unspent_with(self, sheet: Sheet, ringed: &Ringed) -> Option<[String; 2]> {
        self.game.unspent_with(self.seat, sheet, ringed)
    }

    /// The spots that were corrected on the sheet's last photo.
    pub fn corrected_spots(self, sheet: Sheet) -> Vec<super::CorrectedSpot> {
        let photo = self.game.score_pad(self.seat).photos[sheet as usize].as_ref();
        photo.map(|photo| photo.corrected.clone()).unwrap_or_default()
    }

    /// What those rings add up to, without anything that was typed.
    pub fn sum_of(self, sheet: Sheet, ringed: &Ringed) -> i64 {
        self.game.unlabelled(self.seat, sheet, ringed).into_iter().sum()
    }
}
