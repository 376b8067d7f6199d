//! From a phone's tap to the game. Each is answered once: saved, or refused. One that arrives after
//! the end of the game is held, and counts if the game is reopened.

use super::Viewer;
use super::answers::Answer;
use super::messages::{Tapped, ToPhone};
use crate::journal::{Actor, Seat};
use crate::screens::{Arrival, Objection, Order, Screens, Tap};
use crate::session::Intent;
use crate::text::{shortened, t};
use serde_json::json;

/// In milliseconds. The player of an older tap may have looked away, so its answer stays on their
/// phone until they have read it.
const WATCHED_FOR: u64 = 1500;
const LONGEST_NAME: usize = 80;

impl<G: Screens> Viewer<G> {
    pub(super) fn answer(&mut self, tapped: Tapped) {
        let Tapped { id, ref stamp, age, .. } = tapped;
        let is_seated = self.seat() == Some(stamp.seat) && stamp.table == self.lobby.key;
        if is_seated && self.hold(&tapped) {
            return self.reply(ToPhone::Held { id });
        }
        let is_late = stamp.step != self.game.lock().journal().state().step();
        let answer =
            if is_seated { self.answer_once(&tapped) } else { Err(t!("phone-other-seat").into()) };
        let keep = age > WATCHED_FOR || !is_seated;
        match answer {
            Ok(news) => {
                let replies = self.replies.clone();
                let asks = self.confirming.is_some();
                let saved = ToPhone::<G>::Saved { id, news, keep: keep || is_late, asks }.encoded();
                self.game.lock().when_saved(move || replies(saved));
            }
            Err(mut objection) => {
                let is_a_late_entry = is_late && objection.why != Objection::late().why;
                if (keep || is_late) && !tapped.name.is_empty() {
                    objection.why = t!(
                        "phone-left-out",
                        tap = shortened(&tapped.name, LONGEST_NAME),
                        why = objection.why
                    );
                }
                self.reply(ToPhone::refused(Some(id), objection, keep || is_a_late_entry));
            }
        }
        (self.lobby.wake_window)();
    }

    /// Holds a player's own entry from before the end of a finished game. Returns whether it did.
    fn hold(&self, tapped: &Tapped) -> bool {
        let session = self.game.lock();
        let game = session.journal().state();
        if tapped.stamp.step == game.step()
            || game.outcome().is_none()
            || session.journal().has_tap(tapped.id)
        {
            return false;
        }
        drop(session);
        let mut roster = self.lobby.roster();
        let answers = roster.answers(tapped.stamp.seat);
        let is_own = match serde_json::from_value(tapped.tap.clone()) {
            Ok(Tap::<G>::Order(Order(Intent::Commands(by, _)))) => by != Actor::Table,
            Ok(Tap::Form { name, .. }) => name.by != Actor::Table,
            Ok(Tap::Touch(_)) => true,
            Ok(Tap::Undo { .. }) => {
                tapped.after.is_some_and(|before| answers.held.contains(&before))
            }
            _ => false,
        };
        if !is_own || answers.given(tapped.id).is_some() {
            return false;
        }
        if answers.held.insert(tapped.id) && answers.held.len() == 1 {
            roster.newly_holding.push(tapped.stamp.seat);
        }
        drop(roster);
        self.lobby.announce();
        true
    }

    fn answer_once(&mut self, tapped: &Tapped) -> Answer {
        let (id, seat) = (tapped.id, tapped.stamp.seat);
        let is_stored = self.game.lock().journal().has_tap(id);
        let given = self.lobby.roster().answers(seat).given(id);
        if let Some(answer) = given.or(is_stored.then_some(Ok(None))) {
            self.restore_screen(seat, tapped);
            return answer;
        }
        self.last_tap = Some(id);
        let answer = self.carry_out(tapped);
        let mut roster = self.lobby.roster();
        let answers = roster.answers(seat);
        answers.note(id, &answer);
        if answer.is_ok() {
            answers.last_screen = Some((id, json!([self.state, self.confirming])));
        }
        answer
    }

    /// A tap may have opened a question on a connection that was lost before the phone saw that.
    fn restore_screen(&mut self, seat: Seat, tapped: &Tapped) {
        let last = self.lobby.roster().answers(seat).last_screen.clone();
        if let Some((id, screen)) = last
            && id == tapped.id
            && self.last_tap.replace(id) != Some(id)
            && let Ok(screen) = serde_json::from_value(screen)
        {
            (self.state, self.confirming) = screen;
        }
    }

    fn carry_out(&mut self, tapped: &Tapped) -> Answer {
        let Tapped { id, ref stamp, ref fields, age, after, .. } = *tapped;
        let (seat, game) = (stamp.seat, self.game.clone());
        let attendance = self.lobby.roster().attendance(stamp.step);
        let before = after.and_then(|before| self.lobby.roster().answers(seat).given(before));
        let mut session = game.lock();
        let offers = self.offers(session.journal(), &attendance, seat);
        let tapped_at = session.services().now().saturating_sub_unsigned(age / 1000);
        let arrival = Arrival { step: stamp.step, tapped_at: Some(tapped_at), fields };
        let tap: Tap<G> =
            serde_json::from_value(tapped.tap.clone()).map_err(|_| t!("phone-unknown-tap"))?;
        let knows_the_losses = matches!(tap, Tap::Anyway(_));
        let order = match tap {
            Tap::Order(order) | Tap::Anyway(order) => Some(order),
            // It was meant for the tap before it, which left nothing to take back.
            Tap::Undo { .. } if matches!(before, Some(Err(_))) => None,
            Tap::Undo { undoer, names } => Some(offers.meant_undo(undoer, names, &arrival)?),
            Tap::Form { name, .. } if name.by == Actor::Table && !offers.runs_the_table => {
                return Err(t!("refusal-speaker-only").into());
            }
            Tap::Form { name, choosing, .. } => {
                let in_time = stamp.step == offers.game().step();
                let form = offers.named_form(&name).filter(|form| in_time || !form.awaited);
                Some(form.ok_or_else(Objection::late)?.read(&fields.clone().with(&choosing))?)
            }
            Tap::Touch(tap) => G::touch(offers, tap, &arrival, &mut self.state, &self.lobby.album)?,
        };
        let mut order = order.map(|order| offers.admit(order, &arrival)).transpose()?;
        let losing = order.take_if(|order| !knows_the_losses && !offers.losses(order).is_empty());
        // Nobody is there to be asked about an entry that has waited, and the next tap would close the question.
        if let Some(entry @ Order(Intent::Commands(Actor::Seat(_), _))) = &losing
            && age > WATCHED_FOR
        {
            return Err(
                format!("{} {}", offers.losses(entry).join(" "), t!("late-enter-again")).into()
            );
        }
        self.confirming = losing.map(|order| (order, offers.game().step()));
        // A tap that plays nothing is stored too, so that it never plays anything later.
        let plays = order.is_some();
        let order = order.unwrap_or_else(|| Order::idle(seat));
        let is_the_tables = matches!(order.0, Intent::Commands(Actor::Table, _));
        let news = order.carry_out(&mut session, Actor::Seat(seat), stamp.step, Some(id))?;
        drop(session);
        if plays {
            G::after_order(&mut self.state);
        }
        if is_the_tables {
            self.lobby.roster().settle_runner(seat);
        }
        Ok(news)
    }
}
