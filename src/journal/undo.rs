//! What an undo takes back, and what a redo brings back. An undo takes one action, with the later
//! ones that depend on it. All others stay.

use super::{Action, Actor, Entry, Hold, Journal, Rules, Seat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The kind of screen on which undo is pressed, which says whose last action is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undoer {
    /// A player's own screen. Its undo never takes anybody else's action with it.
    Seat(Seat),
    /// The shared screen.
    Table,
    /// A player's screen that also moves the table on.
    Speaker(Seat),
    /// Not a screen's last action but the table's last step, whoever took it.
    LastStep,
}

impl From<Actor> for Undoer {
    fn from(actor: Actor) -> Undoer {
        match actor {
            Actor::Table => Undoer::Table,
            Actor::Seat(seat) => Undoer::Seat(seat),
        }
    }
}

impl Undoer {
    /// The seat that the screen belongs to.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Undoer::Seat(seat) | Undoer::Speaker(seat) => Some(seat),
            Undoer::Table | Undoer::LastStep => None,
        }
    }

    pub fn runs_the_table(self) -> bool {
        !matches!(self, Undoer::Seat(_))
    }

    fn means<F>(self, action: &Action<F>) -> bool {
        match action.by {
            _ if self == Undoer::LastStep => action.hold == Hold::Step,
            Actor::Table => self.runs_the_table(),
            Actor::Seat(seat) => self.seat() == Some(seat),
        }
    }
}

/// Actions that one undo took back, and that one redo brings back.
#[derive(Clone, Debug)]
pub(super) struct Undone {
    by: Actor,
    pub actions: Vec<usize>,
}

/// The table has taken an action back, or brought it back.
#[derive(Clone, Debug)]
pub(super) struct Reversal {
    action: usize,
    is_redo: bool,
}

/// What keeps a seat from undoing its last action.
pub enum Hindrance<'a, F> {
    /// The table would have to take back this many steps.
    Steps(usize),
    /// Somebody else's action rests on it.
    Later(&'a Action<F>),
}

/// An action, and why it cannot be undone.
type Hindered<'a, F> = (&'a Action<F>, Hindrance<'a, F>);

impl<R: Rules> Journal<R> {
    pub fn plan_undo(&self, undoer: Undoer, at: i64) -> Option<Entry<R::Fact>> {
        let Undone { by, actions } = self.undo_reach(undoer)?;
        Some(Entry::Undo { at, tap: None, by, actions })
    }

    pub fn plan_redo(&self, undoer: Undoer, at: i64) -> Option<Entry<R::Fact>> {
        self.redo_reach(undoer).map(|undone| Entry::Redo { at, tap: None, by: undone.by })
    }

    /// What an undo would take back, oldest first.
    pub fn undoable(&self, undoer: impl Into<Undoer>) -> Vec<&Action<R::Fact>> {
        self.actions_of(self.undo_reach(undoer.into()).as_ref())
    }

    /// What a redo would bring back, oldest first.
    pub fn redoable(&self, undoer: impl Into<Undoer>) -> Vec<&Action<R::Fact>> {
        self.actions_of(self.redo_reach(undoer.into()))
    }

    /// The number of the action that an undo would name.
    pub fn undo_target(&self, undoer: Undoer) -> Option<usize> {
        Some(self.undo_reach(undoer)?.actions[0])
    }

    /// The number of a seat's newest action that stands.
    pub fn last_of(&self, seat: Seat) -> Option<usize> {
        (0..self.actions.len()).rfind(|&index| {
            self.can_be_undone(index) && self.actions[index].by == Actor::Seat(seat)
        })
    }

    /// A seat's newest action and why the seat cannot undo it, if that is so.
    pub fn hindrance(&self, seat: Seat) -> Option<Hindered<'_, R::Fact>> {
        let last = self.last_of(seat)?;
        let reach = self.with_dependents(last);
        let is_a_step =
            |&index: &usize| self.can_be_undone(index) && self.actions[index].hold == Hold::Step;
        let steps_from = |first: usize| (first..self.actions.len()).filter(is_a_step).count();
        let hindrance = match (reach[1..].iter().copied().find(is_a_step), reach[1..].last()) {
            // A card that has been seen goes only with the step in which it was drawn.
            _ if self.actions[last].hold == Hold::Seen => Hindrance::Steps(steps_from(last) + 1),
            (Some(step), _) => Hindrance::Steps(steps_from(step)),
            (None, later) => Hindrance::Later(&self.actions[*later?]),
        };
        Some((&self.actions[last], hindrance))
    }

    /// Returns how often the table has undone or redone an action of that seat, and the actions
    /// that have changed since the first `told` of those times, oldest first.
    pub fn reversed(&self, seat: Seat, told: usize) -> (usize, Vec<&Action<R::Fact>>) {
        let own = self
            .reversals
            .iter()
            .filter(|reversal| self.actions[reversal.action].by == Actor::Seat(seat));
        let mut first_since = BTreeMap::new();
        for reversal in own.clone().skip(told) {
            first_since.entry(reversal.action).or_insert(reversal.is_redo);
        }
        // An action that was undone and then redone, or the other way round, has not changed.
        first_since.retain(|&action, is_redo| self.actions[action].standing == *is_redo);
        (own.count(), first_since.into_keys().map(|action| &self.actions[action]).collect())
    }

    fn actions_of(&self, group: Option<&Undone>) -> Vec<&Action<R::Fact>> {
        let indices = group.into_iter().flat_map(|group| &group.actions);
        indices.map(|&index| &self.actions[index]).collect()
    }

    fn can_be_undone(&self, index: usize) -> bool {
        self.actions[index].standing && self.actions[index].hold != Hold::Lasting
    }

    fn depends_on_any(&self, later: usize, earlier: &[usize]) -> bool {
        let facts = |index: usize| &self.actions[index].facts;
        earlier.iter().any(|&index| index < later && R::depends(facts(later), facts(index)))
    }

    /// The newest action that `undoer` means, and those that depend on it. It is `None` if a later
    /// step is among them.
    fn last_with_dependents(&self, undoer: Undoer) -> Option<Vec<usize>> {
        let meant =
            |&index: &usize| self.can_be_undone(index) && undoer.means(&self.actions[index]);
        let first = (0..self.actions.len()).rfind(meant)?;
        let reach = self.with_dependents(first);
        reach[1..].iter().all(|&later| self.actions[later].hold != Hold::Step).then_some(reach)
    }

    /// An action and those that depend on it, as far as the first step among them.
    fn with_dependents(&self, first: usize) -> Vec<usize> {
        let mut reach = vec![first];
        for later in first + 1..self.actions.len() {
            if self.can_be_undone(later) && self.depends_on_any(later, &reach) {
                reach.push(later);
                if self.actions[later].hold == Hold::Step {
                    break;
                }
            }
        }
        reach
    }

    /// What an undo would take. Where play has moved on since the table's own last action, that is
    /// the last step.
    fn undo_reach(&self, undoer: Undoer) -> Option<Undone> {
        let actions = match self.last_with_dependents(undoer) {
            None if undoer.runs_the_table() => self.last_with_dependents(Undoer::LastStep)?,
            reach => reach?,
        };
        let first = &self.actions[actions[0]];
        let seat_could = first.by != Actor::Table
            && undoer.means(first)
            && undoer.seat().is_some()
            && actions.len() == 1
            && first.hold != Hold::Seen;
        if !undoer.runs_the_table() {
            return seat_could.then_some(Undone { by: first.by, actions });
        }
        // A seat's undo would end the table's chance to redo.
        let as_seat = seat_could && self.redo_position(Actor::Table).is_none();
        Some(Undone { by: if as_seat { first.by } else { Actor::Table }, actions })
    }

    fn redo_reach(&self, undoer: Undoer) -> Option<&Undone> {
        let own = undoer.seat().and_then(|seat| self.redo_position(Actor::Seat(seat)));
        let table = self.redo_position(Actor::Table).filter(|_| undoer.runs_the_table());
        let group = &self.undone[own.or(table)?];
        // Nothing comes back under an action that was decided without it.
        let in_the_way =
            |later: usize| self.can_be_undone(later) && self.depends_on_any(later, &group.actions);
        (!(group.actions[0]..self.actions.len()).any(in_the_way)).then_some(group)
    }

    /// A seat cannot redo past an undo of the table's: the step that it acted in may be gone.
    pub(super) fn redo_position(&self, by: Actor) -> Option<usize> {
        let position =
            self.undone.iter().rposition(|group| group.by == by || group.by == Actor::Table)?;
        (self.undone[position].by == by).then_some(position)
    }

    /// Once a seat changes anything, what the table took back no longer follows from the state.
    pub(super) fn forget_table_redo(&mut self) {
        if let Some(position) = self.undone.iter().rposition(|group| group.by == Actor::Table) {
            self.undone.drain(..=position);
        }
    }

    /// A new action ends its actor's chance to redo, and one of the table's ends everybody's.
    pub(super) fn forget_redo(&mut self, by: Actor) {
        self.forget_table_redo();
        self.undone.retain(|group| by != Actor::Table && group.by != by);
    }

    pub(super) fn note_undone(&mut self, by: Actor, actions: Vec<usize>) {
        self.note_reversals(by, &actions, false);
        self.undone.push(Undone { by, actions });
    }

    pub(super) fn note_reversals(&mut self, by: Actor, actions: &[usize], is_redo: bool) {
        if by == Actor::Table {
            self.reversals.extend(actions.iter().map(|&action| Reversal { action, is_redo }));
        }
    }
}
