//! What taking an offer asks of the game. A client can keep one and hand it back, but not make one.

use super::{Arrival, Attendance, Objection, Offers, Presence, Screens};
use crate::journal::{Actor, Journal, Seat, TapId, Undoer};
use crate::session::{Intent, Session};
use crate::text::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Order<G: Screens>(pub(in crate::screens) Intent<G::Command>);

impl<G: Screens> Order<G> {
    pub(in crate::screens) fn new(by: Actor, commands: Vec<G::Command>) -> Self {
        Order(Intent::Commands(by, commands))
    }

    /// An order with no commands, which changes nothing.
    pub fn idle(seat: Seat) -> Self {
        Order::new(Actor::Seat(seat), Vec::new())
    }

    /// A text that is equal for two orders that ask the same thing.
    pub fn meaning(&self) -> String {
        format!("{:?}", self.0)
    }

    pub fn is_undo_or_redo(&self) -> bool {
        !matches!(self.0, Intent::Commands(..))
    }

    /// Plays it on a game that is kept nowhere.
    pub fn play_unsaved(self, journal: &mut Journal<G>) -> Result<(), Objection> {
        let entry = match self.0 {
            Intent::Commands(by, commands) => {
                let planned = journal.plan(by, commands, 0);
                planned.map_err(|refusal| journal.state().explain(by, &refusal))?
            }
            Intent::Undo(undoer) => journal.plan_undo(undoer, 0),
            Intent::Redo(undoer) => journal.plan_redo(undoer, 0),
        };
        if let Some(entry) = entry {
            journal.commit(entry);
        }
        Ok(())
    }

    /// Plays it for `viewer`, who had the step `tapped_in` on screen. Returns what to tell them.
    pub fn carry_out(
        self,
        session: &mut Session<G>,
        viewer: Actor,
        tapped_in: u32,
        tap: Option<TapId>,
    ) -> Result<Option<String>, Objection> {
        let (journal, attendance) = (session.journal(), Attendance::default());
        let offers = Offers::in_window(journal, &attendance, viewer);
        let news = match &self.0 {
            Intent::Commands(_, commands) => {
                commands.iter().find_map(|command| journal.state().remark(command, tapped_in))
            }
            Intent::Undo(undoer) => Some(match offers.reach(&journal.undoable(*undoer)) {
                Some(what) => t!("undone", what = what),
                None => t!("nothing-to-undo"),
            }),
            Intent::Redo(undoer) => Some(match offers.reach(&journal.redoable(*undoer)) {
                Some(what) => t!("redone", what = what),
                None => t!("nothing-to-redo"),
            }),
        };
        match session.act(self.0, tap) {
            Ok(()) => Ok(news),
            Err(refusal) => Err(session.journal().state().explain(viewer, &refusal)),
        }
    }
}

impl<G: Screens> Offers<'_, G> {
    /// What an order would lose, and for whom. Unless that is nothing, a client shows it first, and
    /// goes on only with a second, different press.
    pub fn losses(self, order: &Order<G>) -> Vec<String> {
        match &order.0 {
            Intent::Commands(by, commands) => {
                commands.iter().flat_map(|command| G::losses(self, *by, command)).collect()
            }
            Intent::Undo(undoer) => self.lost_to_undo(*undoer),
            _ => Vec::new(),
        }
    }

    /// Why the game should not end yet for that seat: it may have entries that have not arrived.
    pub(in crate::screens) fn may_hold_entries(self, seat: Seat) -> Option<String> {
        let what = if self.attendance.holding.contains(&seat) {
            t!("loss-held")
        } else if self.attendance.phone(seat) == Presence::Away {
            t!("loss-away")
        } else {
            return None;
        };
        Some(t!("loss-of", name = self.name(seat), what = what))
    }

    /// The entries of other players that would go with the action that is undone.
    fn lost_to_undo(self, undoer: Undoer) -> Vec<String> {
        let reach = self.journal.undoable(undoer);
        let line = |seat: Seat| {
            let count = reach
                .iter()
                .skip(1)
                .filter(|action| action.by == Actor::Seat(seat) && !G::is_trifle(action))
                .count();
            (count > 0).then(|| t!("loss-entries", name = self.name(seat), count = count))
        };
        let seats = Seat::all(self.game().seat_labels().len());
        seats.filter(|&seat| self.viewer != Actor::Seat(seat)).filter_map(line).collect()
    }

    /// Checks that this phone may give an order, and makes it mean what it meant when it was tapped.
    pub fn admit(self, order: Order<G>, arrival: &Arrival) -> Result<Order<G>, Objection> {
        let late = arrival.step != self.game().step();
        let permit = |seat: Option<Seat>, as_table: bool| {
            if as_table && !self.runs_the_table {
                Err(Objection::from(t!("refusal-speaker-only")))
            } else if seat.is_some_and(|seat| self.viewer != Actor::Seat(seat)) {
                Err(t!("refusal-not-your-seat").into())
            } else {
                Ok(())
            }
        };
        // The step that a late undo or redo of the table's meant is no longer the last.
        let check = |undoer: Undoer| {
            permit(undoer.seat(), undoer.runs_the_table())?;
            if late && undoer.runs_the_table() { Err(Objection::late()) } else { Ok(()) }
        };
        match order.0 {
            Intent::Undo(undoer) => {
                check(undoer)?;
                self.in_place_of_undo(undoer).map_or(Ok(order), |way| Err(way.into()))
            }
            Intent::Redo(undoer) => check(undoer).map(|()| order),
            Intent::Commands(by, commands) => {
                match by {
                    Actor::Table => permit(None, true)?,
                    Actor::Seat(seat) => permit(Some(seat), false)?,
                }
                let arrived = commands
                    .into_iter()
                    .filter_map(|command| G::arrive(self, command, arrival).transpose());
                Ok(Order::new(by, arrived.collect::<Result<_, _>>()?))
            }
        }
    }

    /// The undo that a phone meant. `names` is the action that its button offered to undo. If the
    /// seat has acted since then, its own last action is undone. The tap never undoes another
    /// action of the table's.
    pub fn meant_undo(
        self,
        undoer: Undoer,
        names: Option<usize>,
        arrival: &Arrival,
    ) -> Result<Order<G>, Objection> {
        let seat = undoer.seat().ok_or_else(Objection::late)?;
        let named = names.and_then(|action| self.journal.actions().get(action));
        let is_as_offered = self.journal.undo_target(undoer) == names
            && arrival.step == self.game().step()
            && self.undoer() == undoer;
        if is_as_offered {
            Ok(Order(Intent::Undo(undoer)))
        } else if named.is_none_or(|action| action.by == self.viewer)
            || self.journal.last_of(seat) > names
        {
            Ok(Order(Intent::Undo(Undoer::Seat(seat))))
        } else {
            Err(Objection::late())
        }
    }
}
