//! Answering what only the cardboard can tell, and mending an answer.

use super::{Form, FormId, Offer, Offers, components};
use crate::inscription::game_box::{Component, Edition, Key, Value};
use crate::inscription::ledger::{Correction, Item, Track};
use crate::inscription::table::events::Kind;
use crate::inscription::{Command, Dealer, Phase, Question, SeatCommand, Sheet, SheetSide};
use crate::screens::Fields;
use crate::screens::field::Number;
use crate::text::{Words, inscription as words, t};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The values of a relic that have a button, and those that can be typed.
const LIKELY_VP: RangeInclusive<i16> = 0..=9;
const POSSIBLE_VP: RangeInclusive<i16> = 0..=30;

/// A question with its answers.
pub struct Asked<'a> {
    pub words: String,
    /// Those that take one press.
    pub answers: Vec<Offer>,
    /// A component's rows, or else any other number.
    pub form: Option<Form<'a>>,
}

/// How far the set-up of the box has come on one screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetUpStep {
    pub nth: usize,
    /// That step has just been answered.
    pub answered: bool,
}

/// An answer that does not mend is refused if somebody has just given another.
fn learn(values: Vec<(Key, Value)>, mending: bool) -> Vec<Command> {
    if mending {
        vec![Command::Learn(values)]
    } else {
        values.into_iter().map(|(key, value)| Command::Answer(key, value)).collect()
    }
}

fn answer_with(question: &Question, number: i16, mending: bool) -> Vec<Command> {
    match question {
        Question::Value(key) => learn(vec![(key.clone(), Value::Number(number))], mending),
        Question::RelicVp(seat, entry) => {
            let relic = Correction::Replace(*entry, Sheet::Navigation, Item::Relic(number as i8));
            vec![Command::Seat(*seat, SeatCommand::Correct(relic))]
        }
        Question::Component(_) | Question::Objective(_) | Question::Edition(..) => Vec::new(),
    }
}

impl<'a> Offers<'a> {
    /// All that this screen is asked, each with the offers that answer it: its own questions, and
    /// where it runs the table also the table's and those of the pads without a phone.
    pub fn open_questions(self) -> Vec<(Offers<'a>, Question)> {
        if self.view().phase() == Phase::Finished {
            return Vec::new();
        }
        let mut all = Vec::from_iter(self.view().questions().into_iter().map(|own| (self, own)));
        if let Some(table) = self.for_table() {
            for question in table.public_questions() {
                if all.iter().all(|(_, listed)| *listed != question) {
                    all.push((table, question));
                }
            }
        }
        all.sort_by_key(|(_, question)| !self.is_due(question));
        all
    }

    /// Whether the open step needs the answer, so that it is asked again even after "Later".
    pub fn is_due(self, question: &Question) -> bool {
        let view = self.view();
        match (question, view.round().map(|round| round.event.kind())) {
            (Question::Component(Component::Goods(_)), Some(Kind::Production)) => true,
            (Question::Component(Component::Track(_, Track::Councilors)), Some(Kind::Council)) => {
                true
            }
            _ => view.phase() == Phase::Scoring,
        }
    }

    fn public_questions(self) -> Vec<Question> {
        let mut more = self.view().questions();
        for seat in self.mirroring() {
            if !self.attendance.has_phone(seat) && !self.view().is_absent(seat) {
                // Any other question may be about a goal or a relic that is still a secret.
                let is_public = |question: &Question| match question {
                    Question::Component(component) => component.sheet().is_some(),
                    other => matches!(other, Question::Edition(..) | Question::RelicVp(..)),
                };
                more.extend(self.pad_of(seat).view().questions().into_iter().filter(is_public));
            }
        }
        more
    }

    /// The steps of setting the box up that this screen can take.
    pub fn set_up_steps(self) -> Vec<Question> {
        let mut steps = self.view().set_up_steps();
        steps.retain(|step| match step {
            Question::Edition(seat, _) => self.runs_the_table || self.acts_for(*seat),
            _ => true,
        });
        steps
    }

    /// The step at which the set-up goes on. It is `None` once every needed step is answered.
    pub fn set_up_from(self) -> Option<SetUpStep> {
        let view = self.view();
        let steps = self.set_up_steps();
        let is_needed = |step: &Question| *step != Question::Component(Component::Colours);
        let first = steps.iter().position(|step| is_needed(step) && !view.is_answered(step))?;
        // The colours are optional, so only a set-up that has not begun starts with them.
        let nth = if first == 1 && !view.is_answered(&steps[0]) { 0 } else { first };
        Some(SetUpStep { nth, answered: false })
    }

    /// After an answer, the next step that is still open. Past the last step the set-up is over.
    pub fn set_up_at(self, at: SetUpStep) -> SetUpStep {
        if !at.answered {
            return at;
        }
        let steps = self.set_up_steps();
        let open = (at.nth + 1..steps.len()).find(|&nth| !self.view().is_answered(&steps[nth]));
        SetUpStep { nth: open.unwrap_or(steps.len()), answered: false }
    }

    /// Asks a question, or asks it again to mend its answer.
    pub fn ask(self, question: &Question) -> Asked<'a> {
        let view = self.view();
        let game_box = view.game_box();
        let known = match question {
            Question::Value(key) => game_box.number(key),
            _ => None,
        };
        let mending = match question {
            Question::Component(component) => game_box.knows(component),
            _ => known.is_some(),
        };
        let answer = |offers: Offers, label: String, commands: Vec<Command>| {
            let name = t!("answer", answer = label.as_str());
            offers.offer_by(offers.sender(), label, commands).named(name)
        };
        let number = |vp: i16| {
            answer(self, vp.to_string(), answer_with(question, vp, mending))
                .chosen(known == Some(vp))
        };
        let answers = match *question {
            Question::RelicVp(seat, _) if view.options().cards == Dealer::App => {
                let command = Command::Seat(seat, SeatCommand::DrawRelic);
                vec![answer(self.acting_for(seat), t!("relic-draw"), vec![command])]
            }
            Question::Value(_) | Question::RelicVp(..) => LIKELY_VP.map(number).collect(),
            Question::Objective(sheet) => self.objective_cards(sheet),
            Question::Edition(seat, sheet) => {
                let current = view.print(seat).editions[sheet as usize];
                let name = |edition: Edition| {
                    let command = Command::Seat(seat, SeatCommand::Edition(sheet, edition));
                    answer(self.acting_for(seat), edition.words(), vec![command])
                        .chosen(current == Some(edition))
                };
                Edition::ALL.map(name).into()
            }
            Question::Component(ref component) => Vec::from_iter(self.as_on_side_b(component)),
        };
        let form = self.other_answer(question, mending);
        Asked { words: words::question(&view, question), answers, form }
    }

    fn as_on_side_b(self, component: &Component) -> Option<Offer> {
        let (edition, sheet) = component.sheet()?;
        let values = self.view().game_box().as_on_side_b(edition, sheet)?;
        Some(self.offer(t!("copy-side-b", sheet = sheet.words()), Command::Learn(values)))
    }

    pub(super) fn other_answer(self, question: &Question, mending: bool) -> Option<Form<'a>> {
        let id = FormId::Answer { question: question.clone(), mending };
        let game_box = self.view().game_box();
        let colours = game_box.colours();
        let asked = question.clone();
        let name = match question {
            Question::Component(component) => {
                // What is known in part starts the rows off, and may be typed over.
                let overwrites = mending || !game_box.knows(component);
                let fields = components::fields(game_box, component)
                    .map(move |values| learn(values, overwrites));
                let help = components::help(game_box, component);
                return Some(self.new_form(id, component.words(colours), fields).help(help));
            }
            Question::Value(key) => key.words(colours),
            Question::RelicVp(..) if self.view().options().cards == Dealer::Table => {
                t!("points-relic")
            }
            Question::Objective(_) | Question::Edition(..) | Question::RelicVp(..) => return None,
        };
        let number = Number::new("number", name.clone(), None::<i16>, POSSIBLE_VP);
        let fields = Fields::new(vec![number.field()], move |filled| {
            Ok(answer_with(&asked, number.required(filled)?, mending))
        });
        Some(self.new_form(id, name, fields))
    }

    /// The answers that count for the viewer and can be mended, each in words.
    pub fn mendable(self) -> Vec<(String, Question)> {
        let view = self.view();
        let game_box = view.game_box();
        if game_box.house || view.phase() == Phase::Finished {
            return Vec::new();
        }
        let mut mendable = Vec::new();
        let mut components = vec![Component::Mecatol];
        let objectives = Sheet::ALL.into_iter().filter_map(|sheet| view.objective(sheet));
        components.extend(objectives.cloned().map(Component::Objective));
        for seat in view.seats().filter(|&seat| self.acts_for(seat)) {
            for (sheet, edition) in Sheet::ALL.into_iter().zip(view.print(seat).editions) {
                // A layout brings its own values.
                let untraced = edition.filter(|&edition| game_box.layout(sheet, edition).is_none());
                let Some(edition) = untraced else { continue };
                for component in Component::of_sheet(edition, sheet) {
                    if !components.contains(&component) {
                        components.push(component);
                    }
                }
                if view.options().side == SheetSide::A {
                    let words =
                        format!("{}: {} {}", self.name(seat), sheet.words(), edition.words());
                    mendable.push((words, Question::Edition(seat, sheet)));
                }
            }
        }
        components.retain(|component| {
            game_box.keys_of(component).iter().any(|key| game_box.get(key).is_some())
        });
        components.push(Component::Colours);
        let colours = game_box.colours();
        for component in components {
            mendable.push((component.words(colours), Question::Component(component)));
        }
        let relics = view.seats().flat_map(|seat| view.relics(seat)).filter_map(|relic| relic.name);
        for key in relics.map(|name| Key::RelicVp(name.clone())) {
            if let Some(vp) = game_box.number(&key) {
                mendable.push((format!("{}: {vp}", key.words(colours)), Question::Value(key)));
            }
        }
        mendable
    }
}
