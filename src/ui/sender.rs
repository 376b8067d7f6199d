//! Taking offers in the window, in either game. What is typed into a form is kept here until it is
//! sent, and an order that would lose something waits here for a second press.

use super::request::{FilePurpose, Played, Request};
use super::theme::Type;
use super::widgets::{Button, Filling, Text, Tile, layout, press};
use crate::journal::Seat;
use crate::screens::{
    Arrival, Attendance, Draft, Form, FormName, Offer, Offers, Order, Press, Screens, Tap,
};
use crate::session::album::Album;
use crate::text::t;
use egui::{Context, Rect, Ui, Vec2};
use std::collections::HashMap;

/// What a game's screen keeps from one pass to the next, and has not sent.
pub struct Unsent<G: Screens> {
    /// What is typed into each form, by the form's key.
    drafts: HashMap<String, KeptDraft>,
    /// An order whose losses are on screen, and the step that it is for.
    confirming: Option<(Order<G>, u32)>,
    /// The presses of this pass that change the screen's state, each with its fields.
    pressed: Vec<(Press<G>, Draft)>,
    /// Whether an order was sent in this pass.
    has_sent: bool,
}

struct KeptDraft {
    draft: Draft,
    /// Who loses it if the table moves on, and from which step.
    awaited: Option<(Seat, u32)>,
}

impl<G: Screens> Default for Unsent<G> {
    fn default() -> Self {
        Unsent { drafts: HashMap::new(), confirming: None, pressed: Vec::new(), has_sent: false }
    }
}

impl<G: Screens> Unsent<G> {
    /// Adds those who have typed into the window to those who have typed into their phones.
    pub fn attendance(&self, phones: &Attendance, game: &G) -> Attendance {
        let mut attendance = phones.clone();
        for (seat, step) in self.drafts.values().filter_map(|kept| kept.awaited) {
            if step == game.step() && !attendance.typing.contains(&seat) {
                attendance.typing.push(seat);
            }
        }
        attendance
    }
}

pub struct Sender<'a, G: Screens> {
    pub offers: Offers<'a, G>,
    pub unsent: &'a mut Unsent<G>,
    pub out: &'a mut Vec<Request>,
}

impl<G: Played> Sender<'_, G> {
    pub fn send(&mut self, order: Order<G>) {
        if self.offers.losses(&order).is_empty() {
            self.out.push(G::request(self.offers.viewer, order));
            self.unsent.has_sent = true;
        } else {
            self.unsent.confirming = Some((order, self.offers.game().step()));
        }
    }

    /// Takes an offer. If it is blocked, as it can be when its key is pressed, tells the user why.
    pub fn take(&mut self, offer: &Offer<G>) {
        match &offer.blocked {
            Some(why) => self.out.push(Request::Tell(why.clone())),
            None => self.press(offer.press.clone(), Draft::default()),
        }
    }

    /// `fields` are those that a picture sends with a touch.
    pub fn press(&mut self, press: Press<G>, fields: Draft) {
        match press {
            Press::Tap(Tap::Order(order) | Tap::Anyway(order)) => self.send(order),
            Press::Tap(Tap::Form { name, choosing, .. }) => self.send_form(&name, &choosing),
            Press::Rules(topic) => self.out.push(Request::Rules(topic)),
            Press::Tap(Tap::Touch(_)) | Press::Change(_) | Press::Shoot(_) => {
                self.unsent.pressed.push((press, fields))
            }
            // The screens offer these to phones alone.
            Press::Drawer(_) | Press::Phone(_) | Press::Pick(_) | Press::Tap(Tap::Undo { .. }) => {}
        }
    }

    fn send_form(&mut self, name: &FormName<G>, choosing: &Draft) {
        let Some(form) = self.offers.named_form(name) else { return };
        let offer = form.offer(&self.filling(&form).draft.with(choosing));
        if offer.is_open() {
            self.keep(&form, Draft::default());
        }
        self.take(&offer);
    }

    /// Brings this pass's presses into the screen's state. Call it once everything is drawn.
    pub fn settle(&mut self, ctx: &Context, state: &mut G::State, album: &Album) {
        for (press, fields) in std::mem::take(&mut self.unsent.pressed) {
            match press {
                Press::Change(change) => G::change(self.offers, state, change),
                Press::Tap(Tap::Touch(touch)) => {
                    let arrival = Arrival {
                        step: self.offers.game().step(),
                        tapped_at: None,
                        fields: &fields,
                    };
                    match G::touch(self.offers, touch, &arrival, state, album) {
                        Ok(Some(order)) => self.send(order),
                        Ok(None) => {}
                        Err(objection) => self.out.push(Request::Refuse(objection)),
                    }
                }
                Press::Shoot(shot) => {
                    if let Some(wanted) = G::wanted(self.offers, album, &shot) {
                        self.out.push(Request::AskForFile(FilePurpose::SheetPhoto(wanted)));
                    }
                }
                _ => {}
            }
            ctx.request_repaint();
        }
        if std::mem::take(&mut self.unsent.has_sent) {
            G::after_order(state);
        }
    }

    /// Takes the offer if its control was `pressed`, and returns that.
    pub fn take_if(&mut self, ctx: &Context, offer: &Offer<G>, pressed: bool) -> bool {
        if pressed {
            if !offer.repeats {
                press::screen_changed(ctx);
            }
            self.take(offer);
            ctx.request_repaint();
        }
        pressed
    }

    /// Returns whether it was pressed.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        offer: &Offer<G>,
        style: impl FnOnce(Button) -> Button,
    ) -> bool {
        let pressed = style(Button::offered(offer)).show(ui);
        self.take_if(ui, offer, pressed)
    }

    /// Buttons that share their rows, `columns` to each. Returns whether one was pressed.
    pub fn grid(&mut self, ui: &mut Ui, offers: &[Offer<G>], columns: usize, text: Type) -> bool {
        layout::wrapped(ui, |ui| {
            let (width, mut pressed) = (layout::share(ui, columns), false);
            for offer in offers {
                pressed |= self.button(ui, offer, |button| button.text(text).width(width));
            }
            pressed
        })
    }

    /// Returns where to paint it.
    pub fn tile(
        &mut self,
        ui: &mut Ui,
        offer: &Offer<G>,
        size: Vec2,
        style: impl FnOnce(Tile) -> Tile,
    ) -> Rect {
        let (rect, pressed) = style(Tile::offered(offer)).show(ui, size);
        self.take_if(ui, offer, pressed);
        rect
    }

    /// A form with what was typed into it before. End with `keep` or `send_change`.
    pub fn filling(&self, form: &Form<G>) -> Filling {
        let key = form.key();
        let draft = self.unsent.drafts.get(&key).map(|kept| kept.draft.clone());
        Filling::new(key, draft.unwrap_or_default())
    }

    pub fn keep(&mut self, form: &Form<G>, draft: Draft) {
        if draft.is_empty() {
            self.unsent.drafts.remove(&form.key());
        } else {
            let awaited = form.typist().map(|seat| (seat, self.offers.game().step()));
            self.unsent.drafts.insert(form.key(), KeptDraft { draft, awaited });
        }
    }

    /// For a form whose fields count as they are typed.
    pub fn send_change(&mut self, form: &Form<G>, filling: Filling) {
        if filling.draft.is_empty() {
            return;
        }
        match form.read_change(&filling.draft) {
            Ok(order) => self.send(order),
            Err(why) => self.out.push(Request::Tell(why)),
        }
    }

    /// What the waiting order would lose. Call it last, as it lies over every dialog.
    pub fn confirm_losses(&mut self, ctx: &Context) {
        let Some((order, step)) = self.unsent.confirming.take() else { return };
        let losses = self.offers.losses(&order);
        // Whoever pressed has not seen what the step is now.
        if step != self.offers.game().step() || losses.is_empty() {
            return;
        }
        let stays = layout::dialog(ctx, &t!("loss-title"), 640.0, |ui| {
            for loss in losses {
                Text::new(loss, Type::Lead).show(ui);
            }
            layout::row(ui, |ui| {
                let width = layout::share(ui, 2);
                let goes_on = Button::new(t!("loss-go-on")).width(width).show(ui);
                if goes_on {
                    self.out.push(G::request(self.offers.viewer, order.clone()));
                    self.unsent.has_sent = true;
                }
                Button::new(t!("loss-go-back")).primary().width(width).show(ui) || goes_on
            })
        });
        if stays {
            self.unsent.confirming = Some((order, step));
        }
    }
}
