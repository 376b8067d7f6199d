//! The append-only log of one game, with undo, redo and replay. It knows no game in particular.

mod chance;
mod entry;
mod outcome;
pub mod sum;
mod undo;

pub use chance::Chance;
pub use entry::{Action, Actor, Entry, Hold, Seat, TapId};

pub use outcome::{Outcome, Placing};
pub use undo::{Hindrance, Undoer};

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::borrow::Cow;
use std::collections::HashSet;

/// The longest player name, in characters.
pub const MAX_NAME: usize = 40;
pub const MAX_SEATS: usize = 8;
/// A gap between actions that is longer than this, in seconds, is not counted as play.
pub const LONGEST_PAUSE: i64 = 3600;

/// A game that bots have played, with the entries that would be its save.
pub struct Played<R: Rules> {
    pub journal: Journal<R>,
    pub entries: Vec<Entry<R::Fact>>,
}

/// The state of a game. `decide` turns a command into facts, and only `apply` changes the state.
pub trait Rules: Clone {
    /// Names the game in a save's header.
    const GAME: &'static str;
    type Setup: Clone + Serialize + DeserializeOwned;
    type Command;
    type Fact: Clone + Serialize + DeserializeOwned;
    type Refusal;

    /// The refusal of an action that would take the save past the size that can be opened.
    const SAVE_FULL: Self::Refusal;

    /// Whether today's rules let a new game start from this setup.
    fn check(setup: &Self::Setup) -> Result<(), Self::Refusal>;

    /// The opening state. It checks no rule, and is `None` only if the setup has no table at all:
    /// no seats, for example.
    fn start(setup: &Self::Setup) -> Option<Self>;

    /// Checks a command against the rules, and returns its facts: none, if it would change nothing.
    fn decide(&self, by: Actor, command: Self::Command) -> Result<Vec<Self::Fact>, Self::Refusal>;

    /// Changes the state. It checks no rule, so that a rule fix cannot make an old save unreadable.
    fn apply(&mut self, fact: &Self::Fact);

    /// Whether a fact from a file can be applied at all: its seat exists, for example. This asks
    /// about structure alone, and never about a rule or the catalog.
    fn fits(&self, fact: &Self::Fact) -> bool;

    fn hold(facts: &[Self::Fact]) -> Hold;

    /// Whether the `later` action cannot stand without the `earlier` one, and so is undone with it.
    fn depends(later: &[Self::Fact], earlier: &[Self::Fact]) -> bool;

    /// Whether an action only tells what was true all along, such as a printed value.
    fn is_answer(_facts: &[Self::Fact]) -> bool {
        false
    }

    /// How the game ended, once it has finished.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether `later` only overwrites the field that `earlier` set. Such a run of keystrokes is
    /// saved one by one, and undone as one.
    fn retypes(_earlier: &[Self::Fact], _later: &[Self::Fact]) -> bool {
        false
    }
}

/// The state is copied after this many actions, and an undo replays from the last copy before it.
const CHECKPOINT_EVERY: usize = 64;
const CHECKPOINTS_KEPT: usize = 4;

/// An entry that cannot follow the entries before it.
#[derive(Debug, PartialEq, Eq)]
pub struct Misfit;

/// A game's actions, and the state that those still standing add up to.
#[derive(Clone)]
pub struct Journal<R: Rules> {
    setup: R::Setup,
    opening: R,
    state: R,
    actions: Vec<Action<R::Fact>>,
    /// The state before the action of each index.
    checkpoints: Vec<(usize, R)>,
    /// What a redo would bring back, the newest last.
    undone: Vec<undo::Undone>,
    /// Each action that the table has undone or redone, in the order in which that happened.
    reversals: Vec<undo::Reversal>,
    /// Whether the newest action can be retyped, which it can until the next undo or redo.
    typing: bool,
    /// Whether `state` lacks an undo or a redo. Every public method clears this before it returns.
    stale: bool,
    taps: HashSet<TapId>,
}

impl<R: Rules> Journal<R> {
    pub fn new(setup: R::Setup) -> Result<Self, R::Refusal> {
        R::check(&setup)?;
        Ok(Self::reopen(setup).expect("a setup that the rules allow has a table"))
    }

    /// Starts from a stored setup, which was checked by the rules of its day.
    pub fn reopen(setup: R::Setup) -> Option<Self> {
        let opening = R::start(&setup)?;
        Some(Self {
            setup,
            state: opening.clone(),
            opening,
            actions: Vec::new(),
            checkpoints: Vec::new(),
            undone: Vec::new(),
            reversals: Vec::new(),
            typing: false,
            stale: false,
            taps: HashSet::new(),
        })
    }

    /// Replays stored entries: `read` hands each to the function that it is given. One that does
    /// not fit changes nothing. A run of undos and redos costs one replay.
    pub fn restore<T>(
        &mut self,
        read: impl FnOnce(&mut dyn FnMut(Entry<R::Fact>) -> Result<(), Misfit>) -> T,
    ) -> T {
        let result = read(&mut |entry| {
            if matches!(entry, Entry::Do { .. } | Entry::Retype { .. }) {
                self.catch_up();
            }
            if !entry.facts().iter().all(|fact| self.state.fits(fact)) {
                return Err(Misfit);
            }
            self.record(entry)
        });
        self.catch_up();
        result
    }

    pub fn has_tap(&self, tap: TapId) -> bool {
        self.taps.contains(&tap)
    }

    /// Every action, undone or not, oldest first.
    pub fn actions(&self) -> &[Action<R::Fact>] {
        &self.actions
    }

    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    /// The actions that are not undone, oldest first.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = &Action<R::Fact>> {
        self.actions.iter().filter(|action| action.standing)
    }

    /// The state before each action that has such a fact. What was learned about the box later on is
    /// known from the start.
    pub fn states_before(&self, marks: impl Fn(&R::Fact) -> bool) -> Vec<R> {
        let mut state = self.opening.clone();
        let mut states = Vec::new();
        let (answers, rest): (Vec<_>, Vec<_>) =
            self.standing().partition(|action| R::is_answer(&action.facts));
        for action in answers.into_iter().chain(rest) {
            if action.facts.iter().any(&marks) {
                states.push(state.clone());
            }
            apply_all(&mut state, &action.facts);
        }
        states
    }

    /// The entry that these commands would make, as one action. It is `None` if they change nothing,
    /// and if one is refused then all are.
    pub fn plan(
        &self,
        by: Actor,
        commands: Vec<R::Command>,
        at: i64,
    ) -> Result<Option<Entry<R::Fact>>, R::Refusal> {
        let mut facts = Vec::new();
        let mut state = Cow::Borrowed(&self.state);
        let mut applied = 0;
        for command in commands {
            for fact in &facts[applied..] {
                state.to_mut().apply(fact);
            }
            applied = facts.len();
            facts.extend(state.decide(by, command)?);
        }
        if facts.is_empty() {
            return Ok(None);
        }
        let typed = self.actions.last().filter(|last| self.typing && last.by == by);
        let retyped = typed.is_some_and(|last| R::retypes(&last.facts, &facts));
        Ok(Some(if retyped {
            Entry::Retype { at, tap: None, facts }
        } else {
            Entry::Do { at, tap: None, by, hold: R::hold(&facts), facts }
        }))
    }

    /// Carries out the entry that was planned last.
    pub fn commit(&mut self, entry: Entry<R::Fact>) {
        self.record(entry).expect("a planned entry follows from those before it");
        self.catch_up();
    }

    /// Decides a command and records its facts. Returns the entry to store, if anything changed.
    pub fn submit(
        &mut self,
        by: Actor,
        command: R::Command,
        at: i64,
    ) -> Result<Option<Entry<R::Fact>>, R::Refusal> {
        let entry = self.plan(by, vec![command], at)?;
        if let Some(entry) = &entry {
            self.commit(entry.clone());
        }
        Ok(entry)
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn undo(&mut self, by: Actor, at: i64) -> Option<Entry<R::Fact>> {
        self.plan_undo(by.into(), at).inspect(|entry| self.commit(entry.clone()))
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn redo(&mut self, by: Actor, at: i64) -> Option<Entry<R::Fact>> {
        self.plan_redo(by.into(), at).inspect(|entry| self.commit(entry.clone()))
    }

    fn record(&mut self, mut entry: Entry<R::Fact>) -> Result<(), Misfit> {
        let tap = *entry.tap();
        match entry {
            Entry::Do { at, by, hold, facts, .. } => {
                if hold != Hold::Lasting {
                    self.forget_redo(by);
                }
                self.checkpoint(self.actions.len());
                apply_all(&mut self.state, &facts);
                self.actions.push(Action { at, by, hold, facts, standing: true });
                self.typing = true;
            }
            Entry::Retype { facts, .. } => {
                let last = self.actions.last_mut().filter(|_| self.typing).ok_or(Misfit)?;
                apply_all(&mut self.state, &facts);
                last.facts = facts;
            }
            Entry::Undo { by, actions, .. } => {
                let stands =
                    |&index: &usize| self.actions.get(index).is_some_and(|action| action.standing);
                if actions.is_empty() || !actions.iter().all(stands) {
                    return Err(Misfit);
                }
                if by != Actor::Table {
                    self.forget_table_redo();
                }
                self.set_standing(&actions, false);
                self.note_undone(by, actions);
            }
            Entry::Redo { by, .. } => {
                let position = self.redo_position(by).ok_or(Misfit)?;
                let group = self.undone.remove(position);
                self.set_standing(&group.actions, true);
                self.note_reversals(by, &group.actions, true);
            }
            Entry::Idle { .. } => {}
        }
        self.taps.extend(tap);
        Ok(())
    }

    fn set_standing(&mut self, actions: &[usize], standing: bool) {
        for &index in actions {
            self.actions[index].standing = standing;
        }
        self.checkpoints.retain(|(before, _)| actions.iter().all(|index| index >= before));
        self.typing = false;
        self.stale = true;
    }

    fn catch_up(&mut self) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        let (from, state) =
            self.checkpoints.last().map_or((0, &self.opening), |(before, state)| (*before, state));
        self.state = state.clone();
        for index in from..self.actions.len() {
            self.checkpoint(index);
            let action = &self.actions[index];
            if action.standing {
                apply_all(&mut self.state, &action.facts);
            }
        }
    }

    /// Keeps a copy of the state, if one is due. Call it before that action is applied.
    fn checkpoint(&mut self, index: usize) {
        if index.is_multiple_of(CHECKPOINT_EVERY)
            && index > self.checkpoints.last().map_or(0, |(before, _)| *before)
        {
            self.checkpoints.drain(..(self.checkpoints.len() + 1).saturating_sub(CHECKPOINTS_KEPT));
            self.checkpoints.push((index, self.state.clone()));
        }
    }
}

fn apply_all<R: Rules>(state: &mut R, facts: &[R::Fact]) {
    for fact in facts {
        state.apply(fact);
    }
}
