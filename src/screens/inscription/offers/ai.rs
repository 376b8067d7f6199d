//! The AI of solo and two-player games: where its tracks are kept, and copying them from the box.

use super::components::numbers;
use super::{Form, FormId, Offer, Offers};
use crate::inscription::game_box::{Key, Value};
use crate::inscription::table::ai::{AiSheet, GoalTrack, MAX_TRACK, ValueTrack};
use crate::inscription::table::dice::Face;
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::Goal;
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Command, Phase, Stage};
use crate::scene::Icon;
use crate::scene::inscription::copying;
use crate::screens::field::{Choice, Number, Spaces, Switch};
use crate::screens::inscription::round::die;
use crate::screens::inscription::{Node, questions};
use crate::screens::tree::{FieldTable, Heading, Picture, Shape, group};
use crate::screens::{Draft, Field, Fields};
use crate::text::{Words, t};

/// The AI's six tracks, as their owner copies them. Each has a die face of its own.
pub struct AiSheetFields {
    strength: ValueTrackFields,
    votes: ValueTrackFields,
    goals: Vec<GoalTrackFields>,
}

struct ValueTrackFields {
    name: String,
    face: Choice<Face>,
    printed_cross: Switch,
    /// The numbers of each stage.
    sections: Vec<Spaces>,
}

struct GoalTrackFields {
    face: Choice<Face>,
    icons: Number,
    /// How many icons lie before each goal that is on this track.
    places: Vec<(Goal, Number)>,
    overflow: Choice<Face>,
}

/// One step of copying them: a table of fields, and the printed rows under it.
pub struct AiStep {
    pub title: String,
    pub table: FieldTable,
    pub rows: Vec<Field>,
}

/// The most that a number on the strength track or the vote track can be.
const LARGEST_NUMBER: u8 = 40;

/// The tracks are counted from 0: strength, votes, and then the goal tracks from this one.
const FIRST_GOAL_TRACK: usize = 2;

fn face_choice(key: (usize, &str), name: String, chosen: Option<Face>) -> Choice<Face> {
    Choice::new(key, name, chosen, Face::ALL, Words::words).pictured(|&face| die(face, false))
}

fn track_face(track: usize, name: &str, known: Option<Face>) -> Choice<Face> {
    let name = t!("ai-form-track-face", track = name);
    face_choice((track, "face"), name, known.or(Some(Face::ALL[track]))).exclusive()
}

fn read_face(face: &Choice<Face>, draft: &Draft) -> Result<Face, String> {
    face.read(draft).ok_or_else(|| face.name.clone())
}

impl ValueTrackFields {
    fn new(track: usize, name: String, stages: &[Stage], known: Option<&ValueTrack>) -> Self {
        let section = |(nth, stage): (usize, &Stage)| {
            let values = known.and_then(|known| known.sections.get(nth)).into_iter().flatten();
            let values = values.map(u8::to_string).collect::<Vec<_>>().join(" ");
            let label = t!("stage", stage = stage.numeral());
            Spaces::new(
                (track, stage),
                format!("{name}: {label}"),
                values,
                numbers(LARGEST_NUMBER, MAX_TRACK),
            )
        };
        let cross = format!("{name}: {}", t!("ai-form-printed-cross"));
        let has_cross = known.is_some_and(|known| known.printed_cross);
        ValueTrackFields {
            face: track_face(track, &name, known.map(|known| known.face)),
            printed_cross: Switch::new((track, "cross"), cross, has_cross)
                .labelled(t!("ai-form-printed-cross-short"), t!("ai-form-printed-cross-help")),
            sections: stages.iter().enumerate().map(section).collect(),
            name,
        }
    }

    fn read(&self, draft: &Draft) -> Result<ValueTrack, String> {
        let sections = self.sections.iter().map(|row| {
            let values =
                Vec::from_iter(row.read(draft)?.into_iter().flatten().map(|number| number as u8));
            if values.is_empty() {
                Err(t!("ai-form-bad-section", row = row.name.as_str()))
            } else {
                Ok(values)
            }
        });
        Ok(ValueTrack {
            face: read_face(&self.face, draft)?,
            sections: sections.collect::<Result<_, _>>()?,
            printed_cross: self.printed_cross.is_on(draft),
        })
    }
}

impl GoalTrackFields {
    fn new(nth: usize, known: Option<&GoalTrack>) -> Self {
        let track = FIRST_GOAL_TRACK + nth;
        let name = t!("ai-form-goal-track", number = nth + 1);
        let part = |what: String| format!("{name}: {what}");
        let range = || 1..=i16::from(MAX_TRACK);
        let place = |goal: Goal| {
            let mut goals = known.into_iter().flat_map(|known| &known.goals);
            let after = goals.find(|(_, other)| *other == goal).map(|(after, _)| *after);
            (goal, Number::new((track, goal), part(goal.words()), after, range()))
        };
        let icons = known.map(|known| known.icons);
        let overflow = known.map(|known| known.overflow);
        GoalTrackFields {
            face: track_face(track, &name, known.map(|known| known.face)),
            icons: Number::new((track, "icons"), part(t!("ai-form-icons")), icons, range()),
            places: Goal::ALL.map(place).into(),
            overflow: face_choice((track, "end"), part(t!("ai-form-overflow")), overflow),
        }
    }

    fn read(&self, draft: &Draft) -> Result<GoalTrack, String> {
        let mut goals = Vec::new();
        for (goal, place) in &self.places {
            if let Some(after) = place.read(draft)? {
                goals.push((after as u8, *goal));
            }
        }
        goals.sort();
        let face = read_face(&self.face, draft)?;
        let overflow = self.overflow.read(draft);
        let overflow = overflow.ok_or_else(|| t!("ai-form-no-overflow", face = face.words()))?;
        Ok(GoalTrack { face, icons: self.icons.count(draft)?, goals, overflow })
    }
}

impl AiSheetFields {
    pub fn new(known: Option<&AiSheet>) -> AiSheetFields {
        let strength = known.map(|sheet| &sheet.strength);
        let votes = known.map(|sheet| &sheet.votes);
        let goal_track =
            |nth| GoalTrackFields::new(nth, known.and_then(|sheet| sheet.goals.get(nth)));
        AiSheetFields {
            strength: ValueTrackFields::new(0, t!("ai-track-strength"), &Stage::WARS, strength),
            votes: ValueTrackFields::new(1, t!("ai-track-votes"), &Stage::COUNCILS, votes),
            goals: (0..Face::ALL.len() - FIRST_GOAL_TRACK).map(goal_track).collect(),
        }
    }

    pub fn example() -> (Picture, String) {
        (Picture::new(copying::SIZE, &copying::ai_diagram()), t!("copy-example-ai"))
    }

    /// The two tracks with numbers, and the goal tracks.
    pub fn steps(&self) -> [AiStep; 3] {
        let [strength, votes] = [&self.strength, &self.votes].map(|track| {
            let head = (track.name.clone(), vec![track.face.field(), track.printed_cross.field()]);
            AiStep {
                title: track.name.clone(),
                table: FieldTable {
                    caption: t!("ai-form-values-help"),
                    headings: Vec::new(),
                    rows: vec![head],
                },
                rows: track.sections.iter().map(Spaces::field).collect(),
            }
        });
        let goals = self.goals.iter().map(|track| {
            let mut fields = vec![track.face.field(), track.icons.field()];
            fields.extend(track.places.iter().map(|(_, place)| place.field()));
            fields.push(track.overflow.field());
            (String::new(), fields)
        });
        let worded = |words: String| Heading { picture: None, words };
        let mut headings = vec![Heading::default(), worded(t!("ai-form-icons"))];
        headings.extend(Goal::ALL.map(|goal| Heading {
            picture: Some(Picture::icon(goal)),
            words: if let Goal::Objective(sheet) = goal { sheet.words() } else { goal.words() },
        }));
        headings.push(worded(t!("ai-form-overflow")));
        let table =
            FieldTable { caption: t!("ai-form-goals-help"), headings, rows: goals.collect() };
        [strength, votes, AiStep { title: t!("ai-form-goal-tracks"), table, rows: Vec::new() }]
    }

    pub fn read(&self, draft: &Draft) -> Result<AiSheet, String> {
        let sheet = AiSheet {
            strength: self.strength.read(draft)?,
            votes: self.votes.read(draft)?,
            goals: self.goals.iter().map(|track| track.read(draft)).collect::<Result<_, _>>()?,
        };
        sheet.check().map_err(|flaw| flaw.words())?;
        Ok(sheet)
    }
}

impl<'a> Offers<'a> {
    pub(super) fn keeps_the_ai_on_paper(self) -> bool {
        self.view().difficulty().is_some() && self.view().ai_tracks().is_none()
    }

    fn sets_up_the_ai(self) -> bool {
        self.view().difficulty().is_some() && self.view().phase() == Phase::Preparing
    }

    /// The form for copying the AI's tracks, while the box lacks them and the game has not begun.
    pub fn ai_sheet(self) -> Option<Form<'a>> {
        let is_unknown = self.view().game_box().ai_sheet().is_none();
        let table = self.for_table().filter(|_| self.sets_up_the_ai() && is_unknown)?;
        let fields = AiSheetFields::new(None);
        let mut layout = vec![questions::example(AiSheetFields::example())];
        for AiStep { table, rows, .. } in fields.steps() {
            layout.push(group(Shape::Column, [Node::FieldTable(table)]).with(&rows));
        }
        let form = table.grouped_form(FormId::AiSheet, t!("key-ai-sheet"), layout, move |filled| {
            let sheet = Value::Ai(fields.read(filled)?.into());
            Ok(vec![Command::Learn(vec![(Key::AiSheet, sheet)]), Command::TrackAi(true)])
        });
        Some(form.sent_with(t!("ai-form-save")))
    }

    /// The choice of where the AI's tracks are kept: on screen, if the box has them, or on paper.
    pub fn ai_places(self) -> Vec<Offer> {
        let tracked = self.view().ai_tracks().is_some();
        let place = |(label, on_screen): (String, bool)| {
            let offer = self.speakers(label, Command::TrackAi(on_screen))?;
            offer.is_open().then(|| offer.chosen(tracked == on_screen))
        };
        let places = [(t!("ai-on-screen"), true), (t!("ai-on-paper"), false)];
        places.into_iter().filter(|_| self.sets_up_the_ai()).filter_map(place).collect()
    }

    /// What the choice between screen and paper means, and what to lay out for it.
    pub fn ai_setup_help(self) -> Option<String> {
        let difficulty = self.view().difficulty().filter(|_| self.sets_up_the_ai())?;
        Some(match self.view().ai_tracks() {
            Some(_) => t!("ai-on-screen-help"),
            None => t!("ai-on-paper-help", difficulty = difficulty as u8),
        })
    }

    pub fn ai_to_paper(self) -> Option<Offer> {
        let view = self.view();
        let offer = self.speakers(t!("ai-to-paper"), Command::TrackAi(false))?;
        (view.phase() == Phase::Playing && view.ai_tracks().is_some())
            .then(|| offer.icon(Icon::Robot))
    }

    /// What to mark on the tracks of an AI that is kept on paper.
    pub fn ai_prompt(self) -> Option<String> {
        let view = self.view();
        let round =
            view.round().filter(|_| self.keeps_the_ai_on_paper() && !view.is_in_opening())?;
        match round.event.kind() {
            Kind::Strategy(_) if round.dice.is_some() => Some(t!("ai-paper-dice")),
            Kind::War => Some(t!("ai-paper-war")),
            Kind::Council if !round.counted => Some(t!("ai-paper-council")),
            _ => None,
        }
    }

    /// The strength or the votes of an AI that is kept on paper.
    pub fn ai_number(self) -> Option<Form<'a>> {
        let table = self.for_table()?;
        let view = self.view();
        let name = match view.next() {
            _ if !self.keeps_the_ai_on_paper() => return None,
            Next::Fight => t!("ai-strength"),
            Next::Count => t!("ai-votes"),
            _ => return None,
        };
        let typed = Number::new("number", name.clone(), view.ai_number(), 0..=MAX_STRENGTH.into());
        let fields = Fields::new(vec![typed.field()], move |filled| {
            let number = typed.read(filled)?.map(|number| number as u8);
            Ok(Vec::from_iter(typed.is_changed(filled).then_some(Command::AiNumber(number))))
        });
        Some(table.new_form(FormId::AiNumber, name, fields).awaited().live())
    }
}
