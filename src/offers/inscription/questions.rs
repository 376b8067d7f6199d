//! Answering what only the cardboard can tell, and mending an answer.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::game_box::{Edition, Key, Value};
use crate::inscription::ledger::{Asset, Correction, Item};
use crate::inscription::{Command, Phase, Question, SeatCommand, Sheet, SheetSide};
use crate::offers::{Field, Fields};
use crate::text::{Words, inscription as words, t};
use std::ops::{Range, RangeInclusive};

/// A question with its answers.
pub struct Asked<'a> {
    pub words: String,
    /// The likely ones. One that is an asset can be drawn as that.
    pub answers: Vec<(Option<Asset>, Offer)>,
    /// For any other number, in the field `number`.
    pub other: Option<Form<'a>>,
    /// The answer that the space asked about does not exist.
    pub no_such_space: Option<Offer>,
}

/// The numbers that are worth a button, and all that are possible. `None` if it asks for no number.
fn numbers(question: &Question) -> Option<(Range<i16>, RangeInclusive<i16>)> {
    match question {
        Question::Value(key) => Some((key.likely(), key.range()?)),
        Question::RelicVp(..) => Some((0..10, 0..=30)),
        Question::Objective(_) | Question::Edition(..) => None,
    }
}

fn learn(key: &Key, value: Value, mending: bool) -> Command {
    if mending {
        Command::Learn(vec![(key.clone(), value)])
    } else {
        Command::Answer(key.clone(), value)
    }
}

fn answer_with(question: &Question, number: i16, mending: bool) -> Option<Command> {
    match question {
        Question::Value(key) => Some(learn(key, Value::Number(number), mending)),
        Question::RelicVp(seat, entry) => {
            let relic = Correction::Replace(*entry, Sheet::Navigation, Item::Relic(number as i8));
            Some(Command::Seat(*seat, SeatCommand::Correct(relic)))
        }
        Question::Objective(_) | Question::Edition(..) => None,
    }
}

impl<'a> Offers<'a> {
    /// Asks a question, or asks it again to mend its answer.
    pub fn ask(self, question: &Question) -> Asked<'a> {
        let view = self.view();
        let known = match question {
            Question::Value(key) => view.game_box().get(key).map(|known| &known.value),
            _ => None,
        };
        let mending = known.is_some();
        let answer = |label: String, command: Command| {
            self.offer(label.clone(), command).named(t!("answer", answer = label))
        };
        let mut answers = Vec::new();
        match (question, numbers(question)) {
            (_, Some((likely, possible))) => {
                for number in likely.filter(|number| possible.contains(number)) {
                    let offer = answer_with(question, number, mending)
                        .map(|command| answer(number.to_string(), command));
                    answers.extend(
                        offer.map(|offer| {
                            (None, offer.chosen(known == Some(&Value::Number(number))))
                        }),
                    );
                }
            }
            (Question::Objective(sheet), _) => {
                answers.extend(self.objective_cards(*sheet).into_iter().map(|offer| (None, offer)))
            }
            (Question::Edition(seat, sheet), _) => {
                for edition in Edition::ALL {
                    let command = Command::Seat(*seat, SeatCommand::Edition(*sheet, edition));
                    answers.push((None, answer(edition.words(), command)));
                }
            }
            (Question::Value(key), _) => {
                for asset in (1..=6).map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE) {
                    let offer = answer(asset.words(), learn(key, Value::Asset(asset), mending));
                    answers.push((Some(asset), offer.chosen(known == Some(&Value::Asset(asset)))));
                }
            }
            (Question::RelicVp(..), None) => {}
        }
        let ending = match question {
            Question::Value(key) => view.game_box().ending_before(key),
            _ => None,
        };
        Asked {
            words: words::question(&view, question),
            answers,
            other: self.other_answer(question, mending),
            no_such_space: ending.map(|(length, value)| {
                self.offer(t!("answer-no-space"), learn(&length, value, false))
            }),
        }
    }

    pub(super) fn other_answer(self, question: &Question, mending: bool) -> Option<Form<'a>> {
        let (_, possible) = numbers(question)?;
        let name = match question {
            Question::Value(key) => key.words(),
            _ => t!("points-relic"),
        };
        let asked = question.clone();
        let fields = Fields::new(
            vec![Field::number("number", name.clone(), None::<i16>, possible)],
            move |filled| {
                Ok(Vec::from_iter(answer_with(&asked, filled.required("number")?, mending)))
            },
        );
        Some(self.new_form(FormId::Answer { question: question.clone(), mending }, name, fields))
    }

    /// The answers that count for the viewer and can be mended, each in words.
    pub fn mendable(self) -> Vec<(String, Question)> {
        let (view, game_box) = (self.view(), self.view().game_box());
        if game_box.house || view.phase() == Phase::Finished {
            return Vec::new();
        }
        let mut keys = game_box.mecatol_keys();
        keys.retain(|key| *key != Key::AiSheet);
        for name in Sheet::ALL.into_iter().filter_map(|sheet| view.objective(sheet)) {
            keys.extend([Key::ObjectiveFirst(name.clone()), Key::ObjectiveLater(name.clone())]);
        }
        let relics = view.seats().flat_map(|seat| view.relics(seat)).filter_map(|relic| relic.name);
        keys.extend(relics.map(|name| Key::RelicVp(name.clone())));
        let mut editions = Vec::new();
        if let Some(ledger) = self.pad() {
            for (sheet, edition) in Sheet::ALL.into_iter().zip(ledger.print().editions) {
                let Some(edition) = edition else { continue };
                keys.extend(game_box.sheet_keys(edition, sheet));
                if view.options().side == SheetSide::A {
                    editions.push((
                        format!("{} {}", sheet.words(), edition.words()),
                        Question::Edition(ledger.seat, sheet),
                    ));
                }
            }
        }
        let known = keys.into_iter().filter_map(|key| {
            let words = format!("{}: {}", key.words(), game_box.get(&key)?.value.words());
            Some((words, Question::Value(key)))
        });
        editions.into_iter().chain(known).collect()
    }
}
