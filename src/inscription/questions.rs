//! Ask once: which values the rules need now, and whom to ask.

use super::game_box::{GameBox, Key, Spot, Value};
use super::ledger::{EntryId, Follow};
use super::table::goals::Goal;
use super::{Phase, Sheet, View};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

/// Something that a rule needs and only the cardboard can tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    Value(Key),
    /// Which objective card is on the table.
    Objective(Sheet),
    /// Which of the side A sheets a player has.
    Edition(Seat, Sheet),
    /// What the physical relic of that entry is worth.
    RelicVp(Seat, EntryId),
}

impl Key {
    /// The answers that are worth a button each.
    pub fn likely(&self) -> std::ops::Range<i16> {
        match self {
            Key::Printed(_, Spot::GoodsCircles | Spot::VoteCircles) => 0..0,
            Key::Printed(..) => 0..7,
            _ => 0..10,
        }
    }
}

impl GameBox {
    /// The answer that the space asked about does not exist, if its track's length is still unknown.
    pub fn ending_before(&self, key: &Key) -> Option<(Key, Value)> {
        let Key::Printed(edition, Spot::Vp(track, space @ 2..)) = *key else { return None };
        let length = Key::Printed(edition, Spot::Length(track));
        self.get(&length).is_none().then(|| (length, Value::Number((space - 1).into())))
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
        let mut questions = Vec::new();
        for award in Goal::ALL
            .into_iter()
            .flat_map(|goal| self.awards(goal))
            .filter(|award| award.claim.seat.is_some_and(concerns))
        {
            match award.claim.goal {
                Goal::Mecatol => questions.extend(
                    [Key::MecatolVp(award.paid_as), Key::MecatolVotes(award.paid_as)]
                        .map(Question::Value),
                ),
                Goal::Objective(sheet) => questions.push(
                    self.game
                        .objective_key(sheet, award.paid_as)
                        .map_or(Question::Objective(sheet), Question::Value),
                ),
            }
        }
        for seat in self.seats().filter(|&seat| self.is(seat) || (ending && concerns(seat))) {
            let follows = self.game.explain(seat).into_iter().flat_map(|booked| booked.follows);
            questions.extend(follows.filter_map(|follow| {
                if let Follow::Unknown(question) = follow { Some(question) } else { None }
            }));
        }
        let mut open = Vec::new();
        for question in questions {
            let skipped = match &question {
                Question::Value(Key::RelicVp(_)) => !ending,
                Question::Value(key) => self.game_box().get(key).is_some(),
                _ => false,
            };
            if !skipped && !open.contains(&question) {
                open.push(question);
            }
        }
        open
    }
}
