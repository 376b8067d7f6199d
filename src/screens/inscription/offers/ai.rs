//! The AI of solo and two-player games: where its tracks are kept, and copying them from the box.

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
use crate::screens::form::Filled;
use crate::screens::{Field, Fields};
use crate::text::{Words, t};

/// The tracks are counted from 0: strength, votes, and then the four goal tracks.
const VALUE_TRACKS: [&[Stage]; 2] = [&Stage::WARS, &Stage::COUNCILS];

/// The AI's tracks as a form. A field is keyed by its track's number with `"face"`, a stage,
/// `"cross"`, `"icons"`, a goal or `"end"`.
pub fn ai_sheet_fields(known: Option<&AiSheet>) -> Fields<'static, AiSheet> {
    let face = |track: usize, name: &str, known: Option<Face>| {
        let name = t!("ai-form-track-face", track = name);
        Field::choice(
            (track, "face"),
            name,
            known.or(Some(Face::ALL[track])),
            Face::ALL,
            Words::words,
        )
    };
    let mut fields = Vec::new();
    for (track, name) in [t!("ai-track-strength"), t!("ai-track-votes")].iter().enumerate() {
        let known = known.map(|sheet| [&sheet.strength, &sheet.votes][track]);
        fields.push(face(track, name, known.map(|known| known.face)));
        for (section, stage) in VALUE_TRACKS[track].iter().enumerate() {
            let values = known.and_then(|known| known.sections.get(section)).into_iter().flatten();
            let values = values.map(u8::to_string).collect::<Vec<_>>().join(" ");
            let name = format!("{name}: {}", t!("stage", stage = stage.numeral()));
            fields.push(Field::text((track, stage), name, &values, 3 * usize::from(MAX_TRACK)));
        }
        let crossed = known.is_some_and(|known| known.printed_cross);
        let name = format!("{name}: {}", t!("ai-form-printed-cross"));
        fields.push(Field::switch((track, "cross"), name, crossed));
    }
    for track in VALUE_TRACKS.len()..Face::ALL.len() {
        let known = known.and_then(|sheet| sheet.goals.get(track - VALUE_TRACKS.len()));
        let name = t!("ai-form-goal-track", number = track - 1);
        let part = |what: String| format!("{name}: {what}");
        let places = || 1..=i16::from(MAX_TRACK);
        fields.push(face(track, &name, known.map(|known| known.face)));
        fields.push(Field::number(
            (track, "icons"),
            part(t!("ai-form-icons")),
            known.map(|known| known.icons),
            places(),
        ));
        for goal in Goal::ALL {
            let place =
                known.and_then(|known| known.goals.iter().find(|(_, other)| *other == goal));
            fields.push(Field::number(
                (track, goal),
                part(goal.words()),
                place.map(|(after, _)| *after),
                places(),
            ));
        }
        let end = known.map(|known| known.overflow);
        fields.push(Field::choice(
            (track, "end"),
            part(t!("ai-form-overflow")),
            end,
            Face::ALL,
            Words::words,
        ));
    }
    Fields::new(fields, read_sheet)
}

fn read_sheet(filled: &Filled) -> Result<AiSheet, String> {
    let face = |track: usize| filled.chosen((track, "face"), Face::ALL).unwrap_or(Face::ALL[track]);
    let value_track = |track: usize| -> Result<ValueTrack, String> {
        let sections = VALUE_TRACKS[track].iter().map(|stage| section(filled.text((track, stage))));
        Ok(ValueTrack {
            face: face(track),
            sections: sections.collect::<Result<_, _>>()?,
            printed_cross: filled.is_on((track, "cross")),
        })
    };
    let mut sheet =
        AiSheet { strength: value_track(0)?, votes: value_track(1)?, goals: Vec::new() };
    for track in VALUE_TRACKS.len()..Face::ALL.len() {
        let mut goals = Vec::new();
        for goal in Goal::ALL {
            goals.extend(filled.number((track, goal))?.map(|after| (after as u8, goal)));
        }
        goals.sort();
        let end = filled.chosen((track, "end"), Face::ALL);
        let overflow = end.ok_or_else(|| t!("ai-form-no-overflow", face = face(track).words()))?;
        sheet.goals.push(GoalTrack {
            face: face(track),
            icons: filled.count((track, "icons"))?,
            goals,
            overflow,
        });
    }
    sheet.check().map_err(|flaw| flaw.words())?;
    Ok(sheet)
}

/// Numbers with spaces or commas between them.
fn section(text: &str) -> Result<Vec<u8>, String> {
    let words = text.split([' ', ',', ';']).filter(|word| !word.is_empty());
    let values: Result<Vec<u8>, _> = words.map(str::parse).collect();
    values.ok().filter(|values| !values.is_empty()).ok_or_else(|| t!("ai-form-bad-section"))
}

impl<'a> Offers<'a> {
    fn sets_up_the_ai(self) -> bool {
        self.view().difficulty().is_some() && self.view().phase() == Phase::Preparing
    }

    /// While the box does not have the tracks, and the game has not begun.
    pub fn ai_sheet(self) -> Option<Form<'a>> {
        let table = self
            .for_table()
            .filter(|_| self.sets_up_the_ai() && self.view().game_box().ai_sheet().is_none())?;
        let fields = ai_sheet_fields(None).map(|sheet| {
            vec![
                Command::Learn(vec![(Key::AiSheet, Value::Ai(sheet.into()))]),
                Command::TrackAi(true),
            ]
        });
        let help = format!("{} {}", t!("ai-form-values-help"), t!("ai-form-goals-help"));
        Some(
            table
                .new_form(FormId::AiSheet, t!("key-ai-sheet"), fields)
                .help(help)
                .sent_with(t!("ai-form-save")),
        )
    }

    /// On screen, if the box has the tracks, or on paper.
    pub fn ai_places(self) -> Vec<Offer> {
        let tracked = self.view().ai_tracks().is_some();
        let place = |(label, on_screen): (String, bool)| {
            Some(
                self.speakers(label, Command::TrackAi(on_screen))
                    .filter(Offer::is_open)?
                    .chosen(tracked == on_screen),
            )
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
        let is_on_screen =
            self.view().phase() == Phase::Playing && self.view().ai_tracks().is_some();
        Some(
            self.speakers(t!("ai-to-paper"), Command::TrackAi(false))
                .filter(|_| is_on_screen)?
                .icon(Icon::Robot),
        )
    }

    /// What to mark on the tracks of an AI that is kept on paper.
    pub fn ai_prompt(self) -> Option<String> {
        let view = self.view();
        let on_paper =
            view.difficulty().is_some() && view.ai_tracks().is_none() && !view.is_in_opening();
        let round = view.round().filter(|_| on_paper)?;
        match round.event.kind() {
            Kind::Strategy(_) if round.dice.is_some() => Some(t!("ai-paper-dice")),
            Kind::War => Some(t!("ai-paper-war")),
            Kind::Council if !round.counted => Some(t!("ai-paper-council")),
            _ => None,
        }
    }

    /// Its one field is `number`.
    pub fn ai_number(self) -> Option<Form<'a>> {
        let (table, view) = (self.for_table()?, self.view());
        let name = match view.next() {
            _ if view.difficulty().is_none() || view.ai_tracks().is_some() => return None,
            Next::Fight => t!("ai-strength"),
            Next::Count => t!("ai-votes"),
            _ => return None,
        };
        let field =
            Field::number("number", name.clone(), view.ai_number(), 0..=MAX_STRENGTH.into());
        let fields = Fields::new(vec![field], |filled| {
            let number = filled.number("number")?.map(|number| number as u8);
            Ok(Vec::from_iter(filled.is_changed("number").then_some(Command::AiNumber(number))))
        });
        Some(table.new_form(FormId::AiNumber, name, fields).awaited())
    }
}
