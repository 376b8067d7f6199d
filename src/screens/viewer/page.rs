//! All that one phone shows: its game's page or the seats to pick from, and what lies over that.

use super::Viewer;
use super::messages::{PageWords, SentDialog, SentPage, Stamp, ToPhone};
use crate::journal::Seat;
use crate::scene::{Icon, asset_fragments};
use crate::screens::tree::{self, Dialog, Node, Picture, Shape, Style, group, text};
use crate::screens::{Offer, Offers, PhonePress, Presence, Press, Screens, Tap};
use crate::text::t;

impl<G: Screens> From<Dialog<G>> for SentDialog<G> {
    fn from(Dialog { title, close, children, .. }: Dialog<G>) -> Self {
        let close = Offer::symbol(Picture::Icon(Icon::Cross), t!("close"), close);
        SentDialog { title, close, children }
    }
}

impl<G: Screens> SentPage<G> {
    fn new(main: Vec<Node<G>>, state: G::State) -> Self {
        SentPage {
            header: Vec::new(),
            tab: None,
            main,
            footer: Vec::new(),
            dialog: None,
            drawers: Vec::new(),
            notices: Vec::new(),
            state,
            stamp: None,
            words: PageWords::new(),
            back: Vec::new(),
            fields: Default::default(),
            assets: Default::default(),
        }
    }

    /// A dialog that was open comes back once this one is closed.
    fn open(&mut self, dialog: Dialog<G>) {
        self.back.insert(0, dialog.close.clone());
        self.dialog = Some(dialog.into());
    }
}

impl<G: Screens> Viewer<G> {
    /// The messages that bring the phone's page up to date. It is `None` while the page waits for
    /// odds that are nearly done, so that they do not flicker.
    pub fn redraw(&mut self) -> Option<Vec<String>> {
        if self.token.is_none() {
            return Some(Vec::new());
        }
        if self.workshop.odds.is_nearly_done() {
            return None;
        }
        let page = self.page();
        if self.workshop.odds.is_nearly_done() {
            return None;
        }
        let print = |(key, svg)| ToPhone::<G>::Print { key, svg }.encoded();
        let mut messages: Vec<String> = self.workshop.unsent.drain(..).map(print).collect();
        let page = ToPhone::Page(page.into()).encoded();
        if page != self.shown {
            self.shown.clone_from(&page);
            messages.push(page);
        }
        Some(messages)
    }

    /// The phone's page as the game now stands.
    pub fn page(&mut self) -> SentPage<G> {
        self.language.speak();
        let mut page = match self.seat() {
            Some(seat) => self.seated(seat),
            None => SentPage::new(self.seat_picker(), self.state.clone()),
        };
        page.notices.extend(self.seat_request());
        if let Some(rules) = &self.rules {
            page.open(rules.dialog());
        }
        page
    }

    fn seated(&mut self, seat: Seat) -> SentPage<G> {
        let game = self.game.clone();
        let step = game.lock().journal().state().step();
        let attendance = self.lobby.roster().attendance(step);
        let seen = self.lobby.roster().seen.get(&seat).copied().unwrap_or(0);
        let session = game.lock();
        let offers = self.offers(session.journal(), &attendance, seat);
        let parts = G::page(offers, seat, &mut self.state, &mut self.workshop);
        let mut page = SentPage {
            header: parts.header,
            tab: Some(parts.tab),
            footer: parts.footer,
            drawers: parts.drawers.into_iter().map(Into::into).collect(),
            notices: Vec::from_iter(lost_entries(offers, seen)),
            stamp: Some(Stamp { table: self.lobby.key.clone(), seat, step: offers.game().step() }),
            back: Vec::from_iter(parts.back),
            fields: parts.fields.into_iter().collect(),
            assets: asset_fragments(&parts.asset_looks),
            ..SentPage::new(parts.main, self.state.clone())
        };
        for dialog in parts.dialogs.into_iter().chain(self.losses(offers)) {
            page.open(dialog);
        }
        page
    }

    /// What the waiting order would lose. The button that goes on is not where the first one was.
    fn losses(&mut self, offers: Offers<G>) -> Option<Dialog<G>> {
        let (order, step) = self.confirming.take()?;
        let losses = offers.losses(&order);
        if step != offers.game().step() || losses.is_empty() {
            return None;
        }
        let close = Press::Phone(PhonePress::GoBack);
        let go_on = Offer::new(t!("loss-go-on"), Press::Tap(Tap::Anyway(order.clone())));
        let mut children = Vec::from_iter(losses.into_iter().map(|loss| text(loss, Style::Body)));
        children.push(group(Shape::Even, [go_on]));
        children.push(Offer::new(t!("loss-go-back"), close.clone()).primary().into());
        // As tall as the tabs, which puts "Go back" where the first button was.
        children.push(group(Shape::Strip, [text(t!("loss-nothing-yet"), Style::Small)]));
        self.confirming = Some((order, step));
        Some(Dialog::new(t!("loss-title"), close, children))
    }

    /// For the Speaker: a seat that another phone asks for.
    fn seat_request(&self) -> Option<Node<G>> {
        let asked = self.lobby.roster().asked_for();
        let seat = asked.into_iter().next().filter(|_| self.is_speaker())?;
        let (name, _) =
            self.game.lock().journal().state().seat_labels().into_iter().nth(seat.index())?;
        let answer =
            |label, grant| Offer::new(label, Press::Phone(PhonePress::Grant { seat, grant }));
        let answers =
            [answer(t!("phones-deny"), false), answer(t!("phones-grant"), true).primary()];
        let question = text(t!("phones-asked", name = name), Style::Strong);
        Some(group(Shape::Column, [question, group(Shape::Even, answers)]))
    }

    fn seat_picker(&self) -> Vec<Node<G>> {
        let seat_labels = self.game.lock().journal().state().seat_labels();
        let roster = self.lobby.roster();
        let seats = Seat::all(seat_labels.len()).zip(seat_labels).map(|(seat, (name, colour))| {
            let button = Offer::new(name, Press::Phone(PhonePress::Sit { seat }))
                .picture(Picture::badge(seat, colour));
            let button = match roster.presence(seat) {
                Presence::NoPhone => button,
                Presence::Here => button.unless(Some(t!("phone-seat-taken"))),
                Presence::Away if roster.asker(seat) == self.token.as_deref() => {
                    button.detail(t!("phone-seat-asked")).chosen(true)
                }
                Presence::Away => button.detail(t!("phone-seat-ask")),
            };
            button.into()
        });
        let heading =
            [text(t!("phone-pick-seat"), Style::Title), text(t!("phone-pick-help"), Style::Small)];
        heading.into_iter().chain(seats).chain([tree::languages()]).collect()
    }
}

/// Tells a player of their entries that the table's undo took.
fn lost_entries<G: Screens>(offers: Offers<G>, seen: usize) -> Option<Node<G>> {
    const MOST_LINES: usize = 6;
    let (newest, lines) = offers.lost(seen)?;
    let heading = text(t!("phone-lost", count = lines.len()), Style::Strong);
    let lines = lines.into_iter().take(MOST_LINES).map(|line| text(line, Style::Small));
    let dismiss = Offer::new(t!("dismiss"), Press::Phone(PhonePress::Seen { number: newest }));
    Some(group(Shape::Column, [heading]).with(lines).with([dismiss]).named(t!("undo")))
}
