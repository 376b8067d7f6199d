//! From a phone's tap to the game. Each is answered once: saved, or refused.

use super::Hosted;
use super::phone::Phone;
use super::wire::{AnyTap, Stamp, ToPhone};
use crate::journal::{Actor, TapId};
use crate::offers::{Arrival, Draft, Objection, Offers, Order};
use crate::text::t;
use serde_json::Value;

impl<R: Hosted> Phone<R> {
    pub fn answer(&mut self, id: TapId, stamp: Stamp, tap: Value, fields: Draft) {
        let Some(seat) =
            self.seat().filter(|&seat| seat == stamp.seat && stamp.table == self.lobby.key)
        else {
            return self.reply(ToPhone::refused(Some(id), t!("phone-other-seat")));
        };
        if let Some(why) = self.lobby.roster().refusal_of(seat, id) {
            return self.reply(ToPhone::refused(Some(id), why));
        }
        match self.carry_out(id, &stamp, tap, &fields) {
            Ok(news) => {
                let replies = self.replies.clone();
                self.game
                    .lock()
                    .when_saved(move || drop(replies.send(ToPhone::Saved { id, news })));
            }
            Err(why) => {
                self.lobby.roster().note_refusal(seat, id, why.clone());
                self.reply(ToPhone::refused(Some(id), why));
            }
        }
        (self.lobby.wake)();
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
        let tap: AnyTap<R> = serde_json::from_value(tap).map_err(|_| t!("phone-unknown-tap"))?;
        let knows_the_losses = matches!(tap, AnyTap::Anyway(_));
        let order = match tap {
            AnyTap::Order(order) | AnyTap::Anyway(order) => Some(order),
            AnyTap::Form { by, id } => Some(read_form(offers, by, &id, &arrival)?),
            AnyTap::Game(tap) => R::read(offers, tap, &arrival, &mut self.look, &self.lobby.album)?,
        };
        let mut order = order.map(|order| offers.admit(order, &arrival)).transpose()?;
        let losing = order.take_if(|order| !knows_the_losses && !offers.losses(order).is_empty());
        self.confirming = losing.map(|order| (order, offers.game().step()));
        // A tap that plays nothing is stored too, so that it never plays anything later.
        let plays = order.is_some();
        let order = order.unwrap_or_else(|| Order::idle(seat));
        let news = order.carry_out(&mut session, Actor::Seat(seat), stamp.step, Some(id))?;
        if plays {
            R::after_order(&mut self.look);
        }
        Ok(news)
    }
}

fn read_form<R: Hosted>(
    offers: Offers<R>,
    by: Actor,
    id: &R::FormId,
    arrival: &Arrival,
) -> Result<Order<R>, Objection> {
    let offers = match by {
        Actor::Table => offers.for_table().ok_or_else(|| t!("refusal-speaker-only"))?,
        Actor::Seat(_) => offers,
    };
    let in_time = arrival.step == offers.game().step();
    let form =
        offers.form(id).filter(|form| in_time || !form.awaited).ok_or_else(|| t!("phone-late"))?;
    Ok(form.read(arrival.fields)?)
}
