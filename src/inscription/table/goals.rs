//! Mecatol Rex and the objectives: who got there first, and what that earns.

use crate::inscription::decide::Decision;
use crate::inscription::game_box::Key;
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::{Fact, Game, Moment, Phase, Refusal, Sheet};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Goal {
    Mecatol,
    Objective(Sheet),
}

impl Goal {
    pub const ALL: [Goal; 5] = [
        Goal::Mecatol,
        Goal::Objective(Sheet::Navigation),
        Goal::Objective(Sheet::Expansion),
        Goal::Objective(Sheet::Industry),
        Goal::Objective(Sheet::Warfare),
    ];

    /// The sheet that its VP are written on.
    pub fn sheet(self) -> Sheet {
        match self {
            Goal::Mecatol => Sheet::Navigation,
            Goal::Objective(sheet) => sheet,
        }
    }
}

/// A goal that was reached. A `seat` of `None` is the AI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub seat: Option<Seat>,
    pub goal: Goal,
    pub at: Moment,
    /// Declared on the seat's own pad, and so hidden from the others until the step closes.
    pub private: bool,
}

impl Claim {
    /// Players tie with each other within a step, and with the AI within a round.
    fn ties_with(&self, other: &Claim) -> bool {
        if self.seat.is_some() && other.seat.is_some() {
            self.at == other.at
        } else {
            self.at.round == other.at.round
        }
    }
}

/// A claim with its place in the race. Values that the box does not know are `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub claim: Claim,
    /// The slot, from 1, whose reward is paid. For an objective, 1 is the greater value.
    pub paid_as: u8,
    pub vp: Option<i16>,
    pub votes: Option<i16>,
}

impl Game {
    /// A goal's claims in slot order.
    pub(in crate::inscription) fn awards(&self, goal: Goal) -> Vec<Award> {
        let claims: Vec<&Claim> = self.claims.iter().filter(|claim| claim.goal == goal).collect();
        let award = |&claim: &&Claim| {
            let slot =
                claims.iter().position(|other| claim.ties_with(other)).unwrap_or(0) as u8 + 1;
            let beaten = claims.iter().any(|other| other.at < claim.at && !claim.ties_with(other));
            let paid_as = if goal == Goal::Mecatol { slot } else { 1 + u8::from(beaten) };
            let value = |key: Key| self.game_box.number(&key);
            let [vp, votes] = match (claim.seat, goal) {
                (None, _) => [Some(0); 2],
                (Some(_), Goal::Mecatol) => Key::of_mecatol_slot(slot).map(value),
                (Some(_), Goal::Objective(sheet)) => {
                    [self.objective_key(sheet, paid_as).and_then(value), Some(0)]
                }
            };
            Award { claim: *claim, paid_as, vp, votes }
        };
        claims.iter().map(award).collect()
    }

    pub(in crate::inscription) fn award(&self, seat: Seat, goal: Goal) -> Option<Award> {
        self.awards(goal).into_iter().find(|award| award.claim.seat == Some(seat))
    }

    /// Where the box keeps an objective's value, once the table has named its card.
    pub(in crate::inscription) fn objective_key(&self, sheet: Sheet, paid_as: u8) -> Option<Key> {
        let name = self.objectives[sheet as usize].clone()?;
        Some(if paid_as == 1 { Key::ObjectiveFirst(name) } else { Key::ObjectiveLater(name) })
    }

    pub(in crate::inscription) fn has_claimed(&self, seat: Option<Seat>, goal: Goal) -> bool {
        self.claims.iter().any(|claim| claim.seat == seat && claim.goal == goal)
    }

    /// The steps so far in which a goal can have been declared, oldest first.
    pub(in crate::inscription) fn moments(&self) -> Vec<Moment> {
        let mut moments = Vec::new();
        for (round, played) in (1..).zip(&self.rounds) {
            moments.push(Moment { round, step: 1 });
            if played.dice.is_some() {
                moments.push(Moment { round, step: 3 });
            }
        }
        moments
    }

    /// Declares that a goal is reached. `backdated` moves the claim, new or not, to an earlier
    /// step.
    pub(in crate::inscription) fn declare(
        &self,
        by: Actor,
        seat: Option<Seat>,
        goal: Goal,
        backdated: Option<Moment>,
    ) -> Decision {
        let facts = self.claim_goal(by, seat, goal, backdated)?;
        let is_unmet = seat.is_some_and(|seat| self.meets(seat, goal) == Some(false));
        if is_unmet && !self.has_claimed(seat, goal) {
            return Err(Refusal::GoalNotMet);
        }
        Ok(facts)
    }

    /// Declares a goal whatever the seat's sheets show, for a card that the app does not know. The
    /// log says that it was done by hand.
    pub(in crate::inscription) fn declare_by_hand(
        &self,
        by: Actor,
        seat: Seat,
        goal: Goal,
    ) -> Decision {
        let mut facts = self.claim_goal(by, Some(seat), goal, None)?;
        facts.push(Fact::ByHand(seat, goal.sheet()));
        Ok(facts)
    }

    fn claim_goal(
        &self,
        by: Actor,
        seat: Option<Seat>,
        goal: Goal,
        backdated: Option<Moment>,
    ) -> Decision {
        let is_under_way = !self.rounds.is_empty() && self.phase != Phase::Finished;
        if !is_under_way || (seat.is_none() && !self.has_ai()) {
            return Err(Refusal::NotNow);
        }
        if !self.goals().contains(&goal) {
            return Err(Refusal::NoObjectives);
        }
        let mut at = match backdated {
            None if self.has_claimed(seat, goal) => return Err(Refusal::AlreadyClaimed),
            None => self.now(),
            Some(_) if by != Actor::Table => return Err(Refusal::SpeakerOnly),
            Some(moment) if self.moments().contains(&moment) => moment,
            Some(_) => return Err(Refusal::NoSuchStep),
        };
        if seat.is_none() && !self.rounds[usize::from(at.round) - 1].event.resources().is_empty() {
            // The AI moves when the dice are rolled.
            at.step = 2;
        }
        let mut facts = vec![Fact::Declared(Claim { seat, goal, at, private: by != Actor::Table })];
        if let Some(player) =
            seat.filter(|_| goal == Goal::Mecatol && !self.has_claimed(seat, goal))
        {
            facts.extend(self.bookings(player, [(Sheet::Navigation, Item::Claim(Asset::Mecatol))]));
        }
        Ok(facts)
    }

    pub(in crate::inscription) fn withdraw(&self, seat: Option<Seat>, goal: Goal) -> Decision {
        if !self.has_claimed(seat, goal) || self.phase == Phase::Finished {
            return Err(Refusal::NotNow);
        }
        let mut facts = vec![Fact::Withdrawn(seat, goal)];
        if let Some(seat) = seat.filter(|_| goal == Goal::Mecatol) {
            let entries = self.ledger(seat).entries().iter();
            let claims = entries.filter(|entry| entry.item == Item::Claim(Asset::Mecatol));
            facts.extend(claims.map(|entry| Fact::Struck(seat, entry.id)));
        }
        Ok(facts)
    }
}
