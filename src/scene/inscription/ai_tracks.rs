//! The AI's six tracks, a row each, after the face that advances it.

use super::die;
use crate::inscription::table::ai::{GoalTrack, Section, ValueTrack};
use crate::inscription::table::dice::Face;
use crate::inscription::{Stage, View};
use crate::scene::{Figure, Icon, Ink, Paint};
use crate::text::{Words, t};

/// The height of a track's row, in points.
const ROW: f32 = 19.0;
/// The room for a track's name and value.
const LABEL: f32 = 86.0;
const TEXT_SIZE: f32 = 12.0;
/// A narrower picture has only the sections of the coming war and council.
const WIDE: f32 = 520.0;
const FAINT: Paint = Paint { ink: Ink::Text, strength: 0.7 };

pub struct AiTracks {
    pub size: [f32; 2],
    pub figures: Vec<Figure>,
    /// What it shows, for a screen reader.
    pub words: String,
}

/// Draws the tracks, unless the AI is on paper or has not joined the guided game.
pub fn ai_tracks(view: &View, width: f32) -> Option<AiTracks> {
    let (sheet, marks) = view.ai_tracks().filter(|_| !view.is_in_opening())?;
    let mut picture = AiTracks { size: [width, 0.0], figures: Vec::new(), words: String::new() };
    let tracks = [
        (t!("ai-track-strength"), &sheet.strength, &marks.strength, view.coming_war()),
        (t!("ai-track-votes"), &sheet.votes, &marks.votes, view.coming_council()),
    ];
    for (name, track, marks, coming) in tracks {
        if let Some(stage) = coming {
            picture.values(format!("{name} {}", track.value(marks, stage)), track, marks, stage);
        }
    }
    for (track, crossed) in sheet.goals.iter().zip(marks.goals) {
        picture.goals(track, crossed);
    }
    Some(picture)
}

impl AiTracks {
    /// Starts a row with its die, and returns how far down its middle is.
    fn row(&mut self, face: Face, words: &str) -> f32 {
        let y = self.size[1] + ROW / 2.0;
        self.size[1] += ROW;
        self.figures.extend(die(face, false, [ROW / 2.0, y], ROW - 1.0));
        self.words += &format!("{}: {words}. ", face.words());
        y
    }

    fn values(&mut self, label: String, track: &ValueTrack, marks: &[Section], coming: Stage) {
        let y = self.row(track.face, &label);
        self.figures.push(Figure::label(label, [ROW + 4.0, y], TEXT_SIZE, Ink::Text));
        let sections = Stage::WARS.into_iter().zip(&track.sections).zip(marks);
        let shown = |stage: Stage| self.size[0] >= WIDE || stage == coming;
        let sections = Vec::from_iter(sections.filter(|((stage, _), _)| shown(*stage)));
        let cells: usize = sections.iter().map(|((_, values), _)| values.len() + 1).sum();
        let step = ((self.size[0] - ROW - LABEL) / cells as f32).min(ROW + 3.0);
        let mut places = (0..).map(|nth| [ROW + LABEL + step * (nth as f32 + 0.5), y]);
        for ((stage, values), mark) in sections {
            if let Some(at) = places.next() {
                self.figures.push(Figure::centred(stage.numeral(), at, TEXT_SIZE, FAINT));
            }
            for ((position, value), centre) in (1..).zip(values).zip(&mut places) {
                let (paint, ink) = match position.cmp(&mark.crossed) {
                    std::cmp::Ordering::Equal => (Ink::Teal.into(), Ink::OnAccent.into()),
                    std::cmp::Ordering::Less => (Ink::Teal.faded(0.3), Ink::Text.into()),
                    std::cmp::Ordering::Greater => (Ink::Text.faded(0.1), FAINT),
                };
                self.figures.push(Figure::plate(centre, [step - 2.0, ROW - 3.0], 3.0, paint));
                self.figures.push(Figure::centred(value.to_string(), centre, TEXT_SIZE, ink));
                if mark.lined_out && position > mark.crossed {
                    let points = vec![[centre[0] - step / 2.0, y], [centre[0] + step / 2.0, y]];
                    self.figures.push(Figure::line(points, 1.2, FAINT));
                }
            }
        }
    }

    fn goals(&mut self, track: &GoalTrack, crossed: u8) {
        let y = self.row(track.face, &t!("ai-track-goal", crossed = crossed, icons = track.icons));
        let symbols = (track.goals.len() + 3) as f32 * ROW;
        let step = ((self.size[0] - symbols) / f32::from(track.icons)).min(ROW - 4.0);
        let mut x = ROW + 3.0;
        for position in 1..=track.icons {
            let paint = if position <= crossed { Ink::Teal.into() } else { Ink::Text.faded(0.2) };
            self.figures.push(Figure::disc([x + step / 2.0, y], 0.36 * step, paint));
            x += step;
            for (_, goal) in track.goals.iter().filter(|(after, _)| *after == position) {
                self.figures.push(Figure::icon(*goal, [x + ROW / 2.0, y], ROW - 4.0));
                x += ROW;
            }
        }
        self.figures.push(Figure::painted_icon(Icon::Right, [x + 6.0, y], 8.0, FAINT));
        self.figures.extend(die(track.overflow, false, [x + ROW + 2.0, y], ROW - 4.0));
    }
}
