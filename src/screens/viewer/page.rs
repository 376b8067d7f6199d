//! All that one phone shows: its game's page or the seats to pick from, and what lies over that.

use super::messages::{PageWords, SentDialog, SentPage, Stamp, ToPhone};
use super::{Viewer, notices};
use crate::journal::Seat;
use crate::scene::{Icon, Ink, asset_fragments};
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
            presses_heard: 0,
            stamp: None,
            words: PageWords::new(),
            back: Vec::new(),
            fields: Default::default(),
            assets: Default::default(),
            feats: Vec::new(),
        }
    }

    /// Lays a dialog over the page. A dialog that was open comes back once this one is closed.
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
        let mut messages = self.prints();
        let page = ToPhone::Page(page.into()).encoded();
        if page != self.shown {
            self.shown.clone_from(&page);
            messages.push(page);
        }
        Some(messages)
    }

    /// The printed sheets that the pages so far need, and that the phone lacks.
    fn prints(&mut self) -> Vec<String> {
        let print = |(key, svg)| ToPhone::<G>::Print { key, svg }.encoded();
        self.workshop.unsent.drain(..).map(print).collect()
    }

    /// The messages that bring the phone's other tabs up to date. They can wait for a quiet moment.
    pub fn other_tabs(&mut self) -> Vec<String> {
        let Some(seat) = self.seat() else { return Vec::new() };
        let (state, confirming) = (self.state.clone(), self.confirming.take());
        let open = self.page();
        let mut pages = Vec::new();
        for tab in open.footer.iter().flat_map(Node::offers).filter(|offer| offer.is_tab) {
            let Press::Change(change) = &tab.press else { continue };
            if open.tab.as_ref() == Some(&tab.name) {
                // The phone keeps the open tab's page, which is newer than any that was sent for it.
                self.other_tabs.remove(&tab.name);
                continue;
            }
            self.change_to(seat, change.clone());
            let page = ToPhone::OtherTab(self.seated(seat).into()).encoded();
            self.state = state.clone();
            if self.other_tabs.insert(tab.name.clone(), page.clone()).as_ref() != Some(&page) {
                pages.push(page);
            }
        }
        self.confirming = confirming;
        [self.prints(), pages].concat()
    }

    /// The phone's page as the game now stands.
    pub fn page(&mut self) -> SentPage<G> {
        self.language.speak();
        let mut page = match self.seat() {
            Some(seat) => self.seated(seat),
            None => SentPage::new(self.seat_picker(), self.state.clone()),
        };
        page.notices.extend(self.request());
        page.presses_heard = self.presses_heard;
        if let Some(rules) = &self.rules {
            page.open(rules.dialog());
        }
        page
    }

    fn seated(&mut self, seat: Seat) -> SentPage<G> {
        let game = self.game.clone();
        let attendance = self.attendance();
        let told = self.lobby.roster().told(seat);
        let session = game.lock();
        let offers = self.offers(session.journal(), &attendance, seat);
        let mut parts = G::page(offers, seat, &mut self.state, &mut self.workshop);
        parts.main.splice(0..0, notices::held(offers, seat));
        let mut page = SentPage {
            header: parts.header,
            tab: Some(parts.tab),
            footer: parts.footer,
            feats: parts.feats,
            drawers: parts.drawers.into_iter().map(Into::into).collect(),
            notices: Vec::from_iter(notices::reversed(offers, seat, told)),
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

    fn seat_picker(&self) -> Vec<Node<G>> {
        let seat_labels = self.game.lock().journal().state().seat_labels();
        let roster = self.lobby.roster();
        let seats = Seat::all(seat_labels.len()).zip(seat_labels).map(|(seat, (name, colour))| {
            let button = Offer::new(name, Press::Phone(PhonePress::Sit { seat }))
                .picture(Picture::badge(seat, colour));
            let button = match roster.presence(seat) {
                _ if roster
                    .asker(seat)
                    .is_some_and(|asker| Some(asker) == self.token.as_deref()) =>
                {
                    button.detail(t!("phone-seat-asked")).chosen(true)
                }
                Presence::NoPhone => button,
                Presence::Here => {
                    button.detail(t!("phone-seat-taken")).unless(Some(t!("phone-seat-taken")))
                }
                Presence::Away => button.detail(t!("phone-seat-ask")),
            };
            button.into()
        });
        let help = if self.token.as_ref().is_some_and(|token| roster.is_unseated(token)) {
            text(t!("phone-unseated"), Style::Body).inked(Ink::Gold)
        } else {
            text(t!("phone-pick-help"), Style::Small)
        };
        let heading = [text(t!("phone-pick-seat"), Style::Title), help];
        heading.into_iter().chain(seats).chain([tree::languages()]).collect()
    }
}
