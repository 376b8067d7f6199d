//! What an undo takes back, and what a redo brings back. An undo takes one action, with the later
//! ones that depend on it. All others stay.

use super::{Action, Actor, Entry, Hold, Journal, Rules, Seat};
use serde::{Deserialize, Serialize};

/// A seat is told of a lost action until this many more steps have been opened.
const STEPS_TOLD: usize = 2;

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

/// A seat's action that the table took back.
#[derive(Clone, Debug)]
pub(super) struct Lost {
    action: usize,
    /// How many actions there were at that time.
    since: usize,
}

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

    /// The actions of a seat that the table took back lately. Each comes with a number that is
    /// higher for a later loss.
    pub fn lost(&self, seat: Seat) -> Vec<(usize, &Action<R::Fact>)> {
        let is_recent = |lost: &Lost| {
            let mut steps =
                self.actions[lost.since..].iter().filter(|action| action.hold == Hold::Step);
            steps.nth(STEPS_TOLD - 1).is_none()
        };
        let numbered = (1..).zip(&self.lost).filter(|(_, lost)| is_recent(lost));
        let actions = numbered.map(|(number, lost)| (number, &self.actions[lost.action]));
        actions.filter(|(_, action)| action.by == Actor::Seat(seat) && !action.standing).collect()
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
        let mut reach = vec![first];
        for later in first + 1..self.actions.len() {
            if self.can_be_undone(later) && self.depends_on_any(later, &reach) {
                if self.actions[later].hold == Hold::Step {
                    return None;
                }
                reach.push(later);
            }
        }
        Some(reach)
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
        if by == Actor::Table {
            let since = self.actions.len();
            self.lost.extend(actions.iter().map(|&action| Lost { action, since }));
        }
        self.undone.push(Undone { by, actions });
    }
}
