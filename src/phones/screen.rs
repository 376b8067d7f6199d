//! All that one phone shows: its game's page or the seats to pick from, and what lies over that.

use super::Hosted;
use super::page::{self, Button, Dialog, Does, Node, Picture, Shape, Style, group, text};
use super::phone::Phone;
use super::wire::{AnyTap, PageWords, Stamp, ToPhone};
use crate::journal::Seat;
use crate::offers::{Offers, Presence};
use crate::text::t;
use std::collections::BTreeMap;

/// A page as it is sent.
#[derive(Default)]
struct Screen {
    parts: Vec<Node>,
    dialog: Option<Dialog>,
    /// What each press of the browser's Back does, after the one that closes `dialog`.
    back: Vec<Does>,
    stamp: Option<Stamp>,
    fields: BTreeMap<&'static str, String>,
}

impl Screen {
    /// A dialog that was open comes back once this one is closed.
    fn open(&mut self, dialog: Dialog) {
        if let Some(under) = self.dialog.replace(dialog) {
            self.back.insert(0, under.close);
        }
    }
}

impl<R: Hosted> Phone<R> {
    /// The messages that bring the phone's page up to date. It is `None` while the page waits for
    /// odds that are nearly done, so that they do not flicker.
    pub fn redraw(&mut self) -> Option<Vec<String>> {
        if self.token.is_none() {
            return Some(Vec::new());
        }
        if self.odds.is_nearly_done() {
            return None;
        }
        self.language.speak();
        let mut screen = match self.seat() {
            Some(seat) => self.seated(seat),
            None => Screen { parts: vec![self.seat_picker()], ..Screen::default() },
        };
        if self.odds.is_nearly_done() {
            return None;
        }
        screen.parts.extend(self.seat_request());
        if let Some(reading) = &self.reading {
            screen.open(reading.dialog());
        }
        let Screen { mut parts, dialog, mut back, stamp, fields } = screen;
        if let Some(dialog) = dialog {
            back.insert(0, dialog.close.clone());
            parts.push(dialog.node(Shape::Dialog));
        }
        let (root, look) =
            (group(Shape::Page, parts), serde_json::to_value(&self.look).unwrap_or_default());
        let page = ToPhone::Page {
            root: root.into(),
            look,
            stamp,
            words: PageWords::new().into(),
            back,
            fields,
        }
        .encoded();
        let mut messages: Vec<String> =
            self.prints.unsent.drain(..).map(|print| print.encoded()).collect();
        if page != self.shown {
            self.shown.clone_from(&page);
            messages.push(page);
        }
        Some(messages)
    }

    fn seated(&mut self, seat: Seat) -> Screen {
        let game = self.game.clone();
        let step = game.lock().journal().state().step();
        let attendance = self.lobby.roster().attendance(step);
        let seen = self.lobby.roster().seen.get(&seat).copied().unwrap_or(0);
        let session = game.lock();
        let offers = self.offers(session.journal(), &attendance, seat);
        let page = R::page(offers, seat, &mut self.look, &mut self.prints, &mut self.odds);
        let mut parts = vec![page.header, page.main, group(Shape::Footer, page.footer)];
        parts.extend(page.drawers.into_iter().map(|drawer| drawer.node(Shape::Drawer)));
        parts.extend(lost_entries(offers, seen));
        let mut screen = Screen {
            parts,
            dialog: page.dialog,
            back: Vec::from_iter(page.back),
            stamp: Some(Stamp { table: self.lobby.key.clone(), seat, step: offers.game().step() }),
            fields: page.fields.into_iter().collect(),
        };
        if let Some(dialog) = self.losses(offers) {
            screen.open(dialog);
        }
        screen
    }

    /// What the waiting order would lose. The button that goes on is not where the first one was.
    fn losses(&mut self, offers: Offers<R>) -> Option<Dialog> {
        let (order, step) = self.confirming.take()?;
        let losses = offers.losses(&order);
        if step != offers.game().step() || losses.is_empty() {
            return None;
        }
        let close = page::look(&self.look);
        let mut children: Vec<Node> =
            losses.into_iter().map(|loss| text(loss, Style::Body)).collect();
        children.push(group(
            Shape::Even,
            [Button::new(t!("loss-go-on"), page::tap(AnyTap::Anyway(order.clone())))],
        ));
        children.push(Button::new(t!("loss-go-back"), close.clone()).primary().into());
        // As tall as the tabs, which puts "Go back" where the first button was.
        children.push(group(Shape::Strip, [text(t!("loss-nothing-yet"), Style::Small)]));
        self.confirming = Some((order, step));
        Some(Dialog { title: t!("loss-title"), close, children })
    }

    /// For the Speaker: a seat that another phone asks for.
    fn seat_request(&self) -> Option<Node> {
        let asked = self.lobby.roster().asked_for();
        let seat = asked.into_iter().next().filter(|_| self.is_speaker())?;
        let (name, _) =
            self.game.lock().journal().state().seat_labels().into_iter().nth(seat.index())?;
        let answers = [
            Button::new(t!("phones-deny"), Does::Grant(seat, false)),
            Button::new(t!("phones-grant"), Does::Grant(seat, true)).primary(),
        ];
        Some(group(
            Shape::Notice,
            [text(t!("phones-asked", name = name), Style::Strong), group(Shape::Even, answers)],
        ))
    }

    fn seat_picker(&self) -> Node {
        let seat_labels = self.game.lock().journal().state().seat_labels();
        let roster = self.lobby.roster();
        let seats = Seat::all(seat_labels.len()).zip(seat_labels).map(|(seat, (name, colour))| {
            let button = Button::new(name, Does::Sit(seat)).picture(Picture::badge(seat, colour));
            let button = match roster.presence(seat) {
                Presence::NoPhone => button,
                Presence::Here => button.unless(Some(t!("phone-seat-taken"))),
                Presence::Away if roster.asker(seat) == self.token.as_deref() => {
                    button.detail(t!("phone-seat-asked")).selected(true)
                }
                Presence::Away => button.detail(t!("phone-seat-ask")),
            };
            button.into()
        });
        let heading =
            [text(t!("phone-pick-seat"), Style::Title), text(t!("phone-pick-help"), Style::Small)];
        group(Shape::Main, heading.into_iter().chain(seats).chain([page::languages()]))
    }
}

/// Tells a player of their entries that the table's undo took.
fn lost_entries<R: Hosted>(offers: Offers<R>, seen: usize) -> Option<Node> {
    const MOST_LINES: usize = 6;
    let (newest, lines) = offers.lost(seen)?;
    let mut children = vec![text(t!("phone-lost", count = lines.len()), Style::Strong)];
    children.extend(lines.into_iter().take(MOST_LINES).map(|line| text(line, Style::Small)));
    children.push(Button::new(t!("dismiss"), Does::Seen(newest)).into());
    Some(group(Shape::Notice, children).named(t!("undo")))
}
