//! From a phone's tap to the game. Each is answered once: saved, or refused.

use super::Viewer;
use super::messages::{Stamp, ToPhone};
use crate::journal::{Actor, TapId};
use crate::screens::{Arrival, Draft, Objection, Order, Screens, Tap};
use crate::text::t;
use serde_json::Value;

impl<G: Screens> Viewer<G> {
    pub(super) fn answer(&mut self, id: TapId, stamp: Stamp, tap: Value, fields: Draft) {
        let seat = stamp.seat;
        if self.seat() != Some(seat) || stamp.table != self.lobby.key {
            return self.reply(ToPhone::refused(Some(id), t!("phone-other-seat")));
        }
        if let Some(why) = self.lobby.roster().refusal_of(seat, id) {
            return self.reply(ToPhone::refused(Some(id), why));
        }
        match self.carry_out(id, &stamp, tap, &fields) {
            Ok(news) => {
                let replies = self.replies.clone();
                let saved = ToPhone::<G>::Saved { id, news }.encoded();
                self.game.lock().when_saved(move || replies(saved));
            }
            Err(why) => {
                self.lobby.roster().note_refusal(seat, id, why.clone());
                self.reply(ToPhone::refused(Some(id), why));
            }
        }
        (self.lobby.wake_window)();
    }

    /// Returns what to tell the player.
    fn carry_out(
        &mut self,
        id: TapId,
        stamp: &Stamp,
        tap: Value,
        fields: &Draft,
    ) -> Result<Option<String>, Objection> {
        let (seat, game) = (stamp.seat, self.game.clone());
        let attendance = self.lobby.roster().attendance(stamp.step);
        let mut session = game.lock();
        if session.journal().has_tap(id) {
            return Ok(None);
        }
        let offers = self.offers(session.journal(), &attendance, seat);
        let arrival = Arrival { step: stamp.step, fields };
        let tap: Tap<G> = serde_json::from_value(tap).map_err(|_| t!("phone-unknown-tap"))?;
        let knows_the_losses = matches!(tap, Tap::Anyway(_));
        let order = match tap {
            Tap::Order(order) | Tap::Anyway(order) => Some(order),
            Tap::Form { name, .. } if name.by == Actor::Table && !offers.speaks => {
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
        self.confirming = losing.map(|order| (order, offers.game().step()));
        // A tap that plays nothing is stored too, so that it never plays anything later.
        let plays = order.is_some();
        let order = order.unwrap_or_else(|| Order::idle(seat));
        let news = order.carry_out(&mut session, Actor::Seat(seat), stamp.step, Some(id))?;
        if plays {
            G::after_order(&mut self.state);
        }
        Ok(news)
    }
}
