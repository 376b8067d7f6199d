//! The AI faction of solo and two-player games: its six tracks, and how the dice advance them.

use super::dice::{Dice, Face};
use super::events::Kind;
use super::goals::{Claim, Goal};
use crate::inscription::game_box::Flaw;
use crate::inscription::{Difficulty, Fact, Game, Moment, Resource, Stage};
use serde::{Deserialize, Serialize};

/// The most icons on one track.
pub const MAX_TRACK: u8 = 30;

/// The strength or the vote track: the value above each icon, in one section for each stage from II.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ValueTrack {
    pub face: Face,
    pub sections: Vec<Vec<u8>>,
    /// The first icon of each section is printed crossed out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub printed_cross: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalTrack {
    pub face: Face,
    pub icons: u8,
    /// Each goal with the number of icons to its left.
    pub goals: Vec<(u8, Goal)>,
    /// What a result counts as once the track is full.
    pub overflow: Face,
}

/// The AI side of the Mecatol Rex sheet, as printed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AiSheet {
    pub strength: ValueTrack,
    pub votes: ValueTrack,
    pub goals: Vec<GoalTrack>,
}

impl AiSheet {
    pub fn check(&self) -> Result<(), Flaw> {
        let mut faces = vec![self.strength.face, self.votes.face];
        faces.extend(self.goals.iter().map(|track| track.face));
        if faces.len() != Face::ALL.len() || !Face::ALL.iter().all(|face| faces.contains(face)) {
            return Err(Flaw::AiFaces);
        }
        for (track, stages) in
            [(&self.strength, Stage::WARS.len()), (&self.votes, Stage::COUNCILS.len())]
        {
            let icons: usize = track.sections.iter().map(Vec::len).sum();
            if track.sections.len() != stages
                || track.sections.iter().any(Vec::is_empty)
                || icons > MAX_TRACK.into()
            {
                return Err(Flaw::AiSections);
            }
        }
        let mut seen = Vec::new();
        for track in &self.goals {
            if !(1..=MAX_TRACK).contains(&track.icons) {
                return Err(Flaw::AiTrackLength);
            }
            for &(after, goal) in &track.goals {
                if !(1..=track.icons).contains(&after) || seen.contains(&goal) {
                    return Err(Flaw::AiGoalPlace);
                }
                seen.push(goal);
            }
            if track.overflow == track.face {
                return Err(Flaw::AiOverflow);
            }
        }
        Ok(())
    }
}

/// How far one section of the strength or vote track is marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub crossed: u8,
    /// Its event is over, and a line is drawn through the rest.
    pub lined_out: bool,
}

/// The marks on an [`AiSheet`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AiMarks {
    pub strength: [Section; 4],
    pub votes: [Section; 4],
    pub goals: [u8; 4],
}

impl ValueTrack {
    /// Crosses the leftmost open icon.
    fn cross(&self, marks: &mut [Section]) {
        for (mark, values) in marks.iter_mut().zip(&self.sections) {
            if !mark.lined_out && usize::from(mark.crossed) < values.len() {
                mark.crossed += 1;
                return;
            }
        }
    }

    /// The value above the rightmost cross in a stage's section, or 0 with no cross.
    pub fn value(&self, marks: &[Section], stage: Stage) -> u8 {
        let crossed = usize::from(marks[stage.section()].crossed);
        let values = self.sections.get(stage.section());
        values.and_then(|values| values.get(crossed.checked_sub(1)?)).copied().unwrap_or(0)
    }
}

impl AiMarks {
    pub fn at_setup(sheet: &AiSheet, difficulty: Difficulty) -> AiMarks {
        let mut marks = AiMarks::default();
        for (crossed, track) in marks.goals.iter_mut().zip(&sheet.goals) {
            *crossed = (difficulty as u8).min(track.icons);
        }
        for stage in [Stage::II, Stage::III] {
            marks.strength[stage.section()].crossed = u8::from(difficulty != Difficulty::Easy);
            marks.votes[stage.section()].crossed = u8::from(difficulty == Difficulty::Hard);
        }
        for (track, marks) in
            [(&sheet.strength, &mut marks.strength), (&sheet.votes, &mut marks.votes)]
        {
            for (values, mark) in track.sections.iter().zip(marks).filter(|_| track.printed_cross) {
                mark.crossed = (mark.crossed + 1).min(values.len() as u8);
            }
        }
        marks
    }

    pub fn advance(&mut self, sheet: &AiSheet, dice: &Dice) {
        for face in Resource::ALL.into_iter().filter_map(|resource| dice.focus_face(resource)) {
            self.cross(sheet, face);
        }
    }

    fn cross(&mut self, sheet: &AiSheet, mut face: Face) {
        // Full goal tracks may point at each other; a result that visits them all is lost.
        for _ in 0..=sheet.goals.len() {
            match self.goals.iter_mut().zip(&sheet.goals).find(|(_, track)| track.face == face) {
                Some((crossed, track)) if *crossed >= track.icons => face = track.overflow,
                Some((crossed, _)) => {
                    *crossed += 1;
                    return;
                }
                None if face == sheet.strength.face => {
                    return sheet.strength.cross(&mut self.strength);
                }
                None => return sheet.votes.cross(&mut self.votes),
            }
        }
    }

    /// The face that leads to a goal, and how many more of it the AI needs.
    pub fn way_to(&self, sheet: &AiSheet, goal: Goal) -> Option<(Face, u8)> {
        sheet.goals.iter().zip(self.goals).find_map(|(track, crossed)| {
            let (after, _) = track.goals.iter().find(|(_, other)| *other == goal)?;
            Some((track.face, after.saturating_sub(crossed)))
        })
    }

    pub fn has_reached(&self, sheet: &AiSheet, goal: Goal) -> bool {
        matches!(self.way_to(sheet, goal), Some((_, 0)))
    }
}

impl Game {
    pub(in crate::inscription) fn has_ai(&self) -> bool {
        self.seats.len() <= 2
    }

    /// The AI's sheet, unless the table keeps it on paper.
    pub(in crate::inscription) fn ai_sheet(&self) -> Option<&AiSheet> {
        self.game_box.ai_sheet().filter(|_| self.ai_tracked && self.has_ai())
    }

    /// The marks after the first `rounds` rounds.
    pub(in crate::inscription) fn ai_marks(&self, sheet: &AiSheet, rounds: usize) -> AiMarks {
        let mut marks = AiMarks::at_setup(sheet, self.setup.difficulty);
        // In the guided game the AI joins after the opening.
        let opening = if self.setup.guided { crate::inscription::OPENING.len() } else { 0 };
        for round in self.rounds.iter().take(rounds).skip(opening) {
            let section = round.event.stage().section();
            marks.advance(sheet, &round.dice.unwrap_or_default());
            marks.strength[section].lined_out |= round.war.is_some();
            marks.votes[section].lined_out |= round.counted;
        }
        marks
    }

    /// The AI's strength in this round's war, or its track's votes in this round's council.
    pub(in crate::inscription) fn ai_number(&self) -> Option<u8> {
        let round = self.round().ok()?;
        let Some(sheet) = self.ai_sheet() else { return round.ai_number };
        let marks = self.ai_marks(sheet, self.rounds.len());
        let (track, marks) = if round.event.kind() == Kind::War {
            (&sheet.strength, marks.strength)
        } else {
            (&sheet.votes, marks.votes)
        };
        Some(track.value(&marks, round.event.stage()))
    }

    /// Makes the AI's claims in this round agree with this round's dice, which may be retyped.
    pub(in crate::inscription) fn ai_claims(&self, dice: &Dice) -> Vec<Fact> {
        let Some(sheet) = self.ai_sheet().filter(|_| !self.is_in_opening()) else {
            return Vec::new();
        };
        let mut marks = self.ai_marks(sheet, self.rounds.len().saturating_sub(1));
        marks.advance(sheet, dice);
        let at = Moment { round: self.now().round, step: 2 };
        let change = |goal: Goal| {
            let claim = self.claims.iter().find(|claim| claim.seat.is_none() && claim.goal == goal);
            match (marks.has_reached(sheet, goal), claim) {
                (true, None) => {
                    Some(Fact::Declared(Claim { seat: None, goal, at, private: false }))
                }
                (false, Some(claim)) if claim.at == at => Some(Fact::Withdrawn(None, goal)),
                _ => None,
            }
        };
        self.goals().iter().copied().filter_map(change).collect()
    }
}
