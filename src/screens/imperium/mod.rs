//! The screens of Twilight Imperium. The window has their parts side by side, and a phone in tabs.

pub mod agenda;
pub mod battle;
mod cards;
mod dialogs;
mod holdings;
mod objectives;
pub mod offers;
mod page;
mod paying;
mod points;
mod secondary;
pub mod table;
mod tactical;
pub mod turn;

pub use dialogs::Dialog;

use super::tree::{self, Page, Shape, Style, Workshop, group, text};
use super::{Arrival, Objection, Screens};
use crate::imperium::battle::Side;
use crate::imperium::{Imperium, Phase, Table};
use crate::journal::{Actor, Seat};
use crate::scene::Ink;
use crate::session::album::Album;
use offers::{Offers, Order};
use page::Tab;
use serde::{Deserialize, Serialize};

pub type Node = tree::Node<Imperium>;
pub type Press = super::Press<Imperium>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ScreenState {
    tab: Tab,
    /// The last one lies on top. Each has the offers of the viewer itself, or those of the table.
    dialogs: Vec<(Dialog, Actor)>,
    /// A production that was closed before it was paid for. It comes back when it is opened again.
    unpaid: Option<Dialog>,
    /// The Speaker has turned the rules off.
    pub overriding: bool,
    /// The seat whose ballot is entered out of its turn, or mended.
    pub mending: Option<Seat>,
    /// The step that was last on screen.
    followed: u32,
    /// The planets that are ticked on the open ballot, once that has been touched.
    pub ticked: Option<Vec<String>>,
    /// A phone shows one side of a battle at a time: this one, or else its own.
    battle_side: Option<Side>,
    /// The attacker whose battle this screen was last turned to, as its defender.
    attacked_by: Option<Seat>,
    /// The table had a battle when this screen was last built.
    had_a_battle: bool,
    /// The table only stands in for a game, so that a battle has no players to choose from.
    pub has_no_players: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    Tab(Tab),
    Open(Dialog, Actor),
    /// Closes the dialog on top.
    Close,
    Override(bool),
    Mend(Option<Seat>),
    /// Ticks that planet on that seat's ballot, or unticks it.
    Tick(Seat, String),
    BattleSide(Side),
}

/// A press that changes both the game and the screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Touch {
    /// Turns to the battle. That seat attacks, unless the table is in the middle of one.
    Battle(Seat),
}

impl From<Change> for Press {
    fn from(change: Change) -> Press {
        Press::Change(change)
    }
}

/// What the parts of a screen are built from: who is looking, at which table, with what open.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub offers: Offers<'a>,
    pub table: &'a Table,
    pub state: &'a ScreenState,
}

impl<'a> Viewpoint<'a> {
    pub fn new(offers: Offers<'a>, state: &'a ScreenState) -> Self {
        let offers = Offers { overriding: state.overriding, ..offers };
        Viewpoint { offers, table: offers.table(), state }
    }

    /// `None` for the shared screen.
    fn seat(self) -> Option<Seat> {
        match self.offers.viewer {
            Actor::Seat(seat) => Some(seat),
            Actor::Table => None,
        }
    }

    /// The offers for a player's own points and holdings. Only the table's can override the rules.
    fn for_itself(self) -> Offers<'a> {
        self.offers.for_table().filter(|_| self.offers.overriding).unwrap_or(self.offers)
    }
}

impl ScreenState {
    /// Turns the screen to what the table now waits for.
    pub fn follow(&mut self, offers: Offers) {
        let table = offers.table();
        if self.followed != table.steps {
            self.followed = table.steps;
            self.unpaid = None;
            self.mending = None;
            self.ticked = None;
            if offers.calls_the_viewer() {
                self.tab = Tab::Turn;
            }
        }
        let defends =
            table.combatant(Side::Defender).is_some_and(|seat| offers.viewer == Actor::Seat(seat));
        let attacker = table.combatant(Side::Attacker).filter(|_| defends);
        if std::mem::replace(&mut self.attacked_by, attacker) != attacker
            && attacker.is_some()
            && self.dialogs.is_empty()
        {
            self.open(Dialog::Battle, offers.viewer);
        }
        if std::mem::replace(&mut self.had_a_battle, table.planned.is_some())
            && table.planned.is_none()
        {
            self.dialogs
                .retain(|(dialog, _)| !matches!(dialog, Dialog::Battle | Dialog::InBattle(_)));
        }
        // Another phone may run the table by now.
        self.overriding &= offers.runs_the_table;
        let is_seated = |seat: Seat| seat.index() < table.players.len();
        self.mending.take_if(|seat| !is_seated(*seat));
        if matches!(self.tab, Tab::Player(seat) if !offers.runs_the_table || !is_seated(seat)) {
            self.tab = Tab::Table;
        }
        if table.phase == Phase::Finished {
            self.dialogs.clear();
        }
    }

    /// Whether the battle has been asked for. The window then turns to its page.
    pub fn take_battle(&mut self) -> bool {
        self.dialogs.pop_if(|(dialog, _)| *dialog == Dialog::Battle).is_some()
    }

    fn close(&mut self) {
        if let Some((dialog, _)) = self.dialogs.pop()
            && dialog.production().is_some()
        {
            self.unpaid = Some(dialog);
        }
    }

    fn open(&mut self, dialog: Dialog, viewer: Actor) {
        let unpaid = self.unpaid.take_if(|unpaid| unpaid.production() == dialog.production());
        let dialog = unpaid.unwrap_or(dialog);
        if dialog == Dialog::Battle {
            self.battle_side = None;
        }
        let same_kind = |(open, _): &(Dialog, Actor)| {
            std::mem::discriminant(open) == std::mem::discriminant(&dialog)
        };
        if let Some(place) = self.dialogs.iter().position(same_kind) {
            self.dialogs.truncate(place);
        }
        if !dialog.lies_over_others() {
            self.dialogs.clear();
        }
        self.dialogs.push((dialog, viewer));
    }
}

/// A small line that has to be read, unlike a note.
fn line(words: impl Into<String>) -> Node {
    text(words, Style::Small).inked(Ink::Text)
}

/// Two columns side by side. The first has the odd one.
fn in_two_columns(nodes: &[Node]) -> Node {
    let halves = nodes.chunks(nodes.len().div_ceil(2));
    group(Shape::Beside, halves.map(|half| group(Shape::Column, half.to_vec())))
}

impl Screens for Imperium {
    type State = ScreenState;
    type Change = Change;
    type Touch = Touch;

    fn page(
        offers: Offers,
        seat: Seat,
        state: &mut ScreenState,
        workshop: &mut Workshop,
    ) -> Page<Self> {
        state.follow(offers);
        let dialogs = state.dialogs(offers, Some(&mut workshop.odds));
        Page { dialogs, ..page::page(Viewpoint::new(offers, state), seat) }
    }

    fn change(offers: Offers, state: &mut ScreenState, change: Change) {
        match change {
            Change::Tab(tab) => {
                state.tab = tab;
                state.dialogs.clear();
            }
            Change::Open(dialog, viewer) => state.open(dialog, viewer),
            Change::Close => state.close(),
            Change::Override(overriding) => state.overriding = overriding,
            Change::Mend(seat) => {
                state.mending = seat;
                state.ticked = None;
                state.tab = Tab::Turn;
            }
            Change::Tick(seat, planet) => {
                let mut ticked = offers.ticked(seat, state.ticked.as_deref());
                if ticked.extract_if(.., |name| *name == planet).count() == 0 {
                    ticked.push(planet);
                }
                state.ticked = Some(ticked);
            }
            Change::BattleSide(side) => state.battle_side = Some(side),
        }
    }

    fn touch(
        offers: Offers,
        Touch::Battle(seat): Touch,
        _: &Arrival,
        state: &mut ScreenState,
        _: &Album,
    ) -> Result<Option<Order>, Objection> {
        state.open(Dialog::Battle, offers.viewer);
        Ok(battle::start(offers.acting_for(seat), seat))
    }

    fn after_order(state: &mut ScreenState) {
        state.mending = None;
        state.ticked = None;
        while state.dialogs.pop_if(|(dialog, _)| !dialog.stays_open()).is_some() {}
    }

    fn is_overriding(state: &ScreenState) -> bool {
        state.overriding
    }
}
