//! Ask once: which values the rules need now, and whom to ask.

use super::game_box::{Component, Key};
use super::ledger::{EntryId, Follow};
use super::table::goals::Goal;
use super::{Depth, Phase, Sheet, View};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

/// Something that a rule needs and only the cardboard can tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// One value. People are asked for the whole component instead, if it is part of one.
    Value(Key),
    Component(Component),
    /// Which objective card is on the table.
    Objective(Sheet),
    /// Which of the side A sheets a player has.
    Edition(Seat, Sheet),
    /// What the physical relic of that entry is worth.
    RelicVp(Seat, EntryId),
}

fn push_once(questions: &mut Vec<Question>, question: Question) {
    if !questions.contains(&question) {
        questions.push(question);
    }
}

impl View<'_> {
    /// A seat is asked about its own goals and sheets. The table is asked about the goals that it
    /// can see, and at the end about whatever still holds up a score.
    ///
    /// The VP of a relic in hand are asked with the hand, since the question names the card.
    pub fn questions(&self) -> Vec<Question> {
        let concerns = |seat: Seat| self.viewer == Actor::Table || self.is(seat);
        let ending = matches!(self.phase(), Phase::LastCall | Phase::Scoring);
        let mut needed = Vec::new();
        let awards = Goal::ALL.into_iter().flat_map(|goal| self.awards(goal));
        for award in awards.filter(|award| award.claim.seat.is_some_and(concerns)) {
            match award.claim.goal {
                Goal::Mecatol => {
                    needed.extend(Key::of_mecatol_slot(award.paid_as).map(Question::Value))
                }
                Goal::Objective(sheet) => {
                    let key = self.game.objective_key(sheet, award.paid_as);
                    needed.push(key.map_or(Question::Objective(sheet), Question::Value));
                }
            }
        }
        for seat in self.seats().filter(|&seat| self.is(seat) || (ending && concerns(seat))) {
            if self.game.scores_from_ledger(seat) {
                needed.extend(self.needed_by(seat));
            }
        }
        needed.retain(|question| ending || !matches!(question, Question::Value(Key::RelicVp(_))));
        self.still_open(needed)
    }

    fn needed_by(&self, seat: Seat) -> Vec<Question> {
        let follows = self.game.explain(seat).into_iter().flat_map(|booked| booked.follows);
        let unknown = |follow| match follow {
            Follow::Unknown(question) => Some(question),
            _ => None,
        };
        follows.filter_map(unknown).collect()
    }

    /// The questions that have no answer yet, each once. A value that is part of a component
    /// becomes a question about the whole component.
    fn still_open(&self, needed: Vec<Question>) -> Vec<Question> {
        let mut open = Vec::new();
        for question in needed {
            match &question {
                Question::Value(key) if self.game_box().get(key).is_some() => {}
                Question::Value(key) if let Some(component) = key.component() => {
                    push_once(&mut open, Question::Component(component))
                }
                _ => push_once(&mut open, question),
            }
        }
        open
    }

    /// All that this table's pads can ask about, apart from cards, whether it is answered or not.
    pub fn set_up_steps(&self) -> Vec<Question> {
        let pads: Vec<Seat> =
            self.seats().filter(|&seat| self.player(seat).depth == Depth::Pad).collect();
        if pads.is_empty() || self.game_box().house || self.phase() == Phase::Finished {
            return Vec::new();
        }
        let mut steps = vec![Question::Component(Component::Colours)];
        for sheet in [Sheet::Expansion, Sheet::Industry, Sheet::Warfare] {
            for &seat in &pads {
                if self.options().side == super::SheetSide::A {
                    steps.push(Question::Edition(seat, sheet));
                }
                let Some(edition) = self.game.print(seat).editions[sheet as usize] else {
                    continue;
                };
                for component in Component::of_sheet(edition, sheet) {
                    push_once(&mut steps, Question::Component(component));
                }
            }
        }
        steps.push(Question::Component(Component::Mecatol));
        steps
    }

    /// Whether a step of the set-up has all that this table can need of it.
    pub fn is_answered(&self, step: &Question) -> bool {
        let game_box = self.game_box();
        match step {
            Question::Component(Component::Mecatol) => {
                let slots = self.seat_count() + usize::from(self.difficulty().is_some());
                (1..=slots as u8)
                    .flat_map(Key::of_mecatol_slot)
                    .all(|key| game_box.get(&key).is_some())
            }
            Question::Component(component) => game_box.knows(component),
            Question::Edition(seat, sheet) => {
                self.game.print(*seat).editions[*sheet as usize].is_some()
            }
            Question::Value(_) | Question::Objective(_) | Question::RelicVp(..) => false,
        }
    }
}
