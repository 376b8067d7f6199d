//! What happens while phones are asleep or out of reach.

use super::paper::{Deed, Marked};
use super::photos::name_of;
use super::table::{Evening, Route};
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::table::events::Kind;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Colours, Sheet};
use crate::journal::Seat;
use crate::screens::inscription::offers::{Announcing, Offers};
use crate::text::{Words, t};

impl Evening {
    /// A pad may lose the Wi-Fi, and go on with the page that it has while the table moves on.
    /// Returns whether the mark was copied that way.
    pub fn copies_out_of_reach(&mut self, mark: &Marked) -> bool {
        let Marked { seat, sheet, ref item, place } = *mark;
        let Item::Claim(asset) = *item else { return false };
        let place = match (self.routes[seat.index()], place) {
            _ if asset == Asset::Mecatol => return false,
            (Route::Photo, Some(place)) => Some(place),
            (Route::Grid, _) if Offers::claimable().any(|other| other == asset) => None,
            _ => return false,
        };
        if self.phones[seat.index()].link.is_in_reach {
            if !self.room.has_fault(8) {
                return false;
            }
            if place.is_some() {
                self.turn_to_photo(seat, sheet)
            } else {
                self.choose(seat, sheet)
            }
            self.phone(seat).link.leave_reach();
        }
        let phone = &mut self.phones[seat.index()];
        match place {
            Some(place)
                if phone
                    .offer(&t!("sheet-view", sheet = sheet.words()))
                    .is_some_and(|tab| tab.chosen == Some(true)) =>
            {
                _ = phone.tap(place)
            }
            Some(_) => return false,
            None => {
                _ = phone
                    .press(&t!("pad-activate", sheet = sheet.words()))
                    .press(&t!("pad-claim", asset = asset.words(Colours::UNKNOWN)))
            }
        }
        let is_strategy = self.read(seat, |view| {
            view.round().is_none_or(|round| !round.event.resources().is_empty())
        });
        if is_strategy {
            return true;
        }
        // What a card gives can be taken for the table's own entry. Its player is told, and adds it again.
        self.room.pass_seconds(2);
        let news = &mut self.phone(seat).link.news;
        news.extract_if(.., |line| line.contains("entered that for you")).count() == 0
    }

    /// Brings a phone into reach, and answers what its taps on photos have left to ask.
    pub fn come_back(&mut self, seat: Seat) {
        if std::mem::replace(&mut self.phones[seat.index()].link.is_in_reach, true) {
            return;
        }
        self.phone(seat).look();
        for sheet in Sheet::ALL {
            self.outline(seat, sheet);
        }
        while self.phone(seat).dialog() == Some(&t!("spots-what")) {
            let sheet = serde_json::from_value(
                self.phone(seat).state()["photos"]["question"]["sheet"].clone(),
            )
            .unwrap();
            let asset = self.paper.spot(sheet, self.phone_asks_about(seat)).asset;
            self.phone(seat).press(&name_of(asset));
        }
    }

    /// While a seat has not sent its numbers, nobody's field opens for all to see, and the next step
    /// cannot be taken without a word about it.
    pub fn check_that_the_table_waits_for(&self, seat: Seat) {
        self.room.in_window(|window| {
            assert!(
                self.seats().into_iter().all(|seat| window.announcing(seat) != Announcing::Now),
                "fields are open before {seat:?} has sent"
            );
            assert!(
                window.view().obstacle().is_some() || window.waiting_for().is_some(),
                "nothing waits for {seat:?}"
            );
        });
    }

    /// The table takes back the strategy step that `deeds` end in, while the phones sleep. It then
    /// redoes that, or takes it afresh, and whoever is told of lost entries makes them again.
    pub fn step_back(&mut self, deeds: &[Deed], must_redo: bool) {
        let is_strategy = self.read(Seat(0), |view| {
            view.round().is_some_and(|round| matches!(round.event.kind(), Kind::Strategy(_)))
        });
        if !is_strategy {
            return;
        }
        for seat in self.seats() {
            self.come_back(seat);
            self.phone(seat).link.sleep();
        }
        let (runner, before) = (self.room.runner(), self.state());
        self.phone(runner)
            .look()
            .go_home()
            .press(&t!("phone-tab-table"))
            .press(&t!("undo-step"))
            .go_on_anyway();
        if must_redo || self.slips(2) {
            self.phone(runner).press(&t!("redo"));
            assert!(self.state() == before, "a redo gave another game");
            self.phone(runner).link.news.clear();

            for seat in self.seats() {
                assert!(
                    !self.phone(seat).look().has(&t!("dismiss")),
                    "{seat:?} is told of a loss that is none"
                );
            }
            return;
        }
        self.phone(runner).link.news.clear();
        self.move_on();
        if self.room.has_fault(3) {
            self.room.restart();
        }
        let mut told = self.seats();
        told.retain(|&seat| self.phone(seat).look().has(&t!("dismiss")));
        for &seat in &told {
            self.phone(seat).press(&t!("dismiss"));
        }
        for deed in deeds.rsplit(|deed| matches!(deed, Deed::Step(_))).next().unwrap() {
            match *deed {
                Deed::Marked(ref mark) if told.contains(&mark.seat) => self.copy_mark(mark),
                Deed::Completed(seat, sheet) if told.contains(&seat) => {
                    self.declare(seat, Goal::Objective(sheet))
                }
                _ => {}
            }
        }
    }
}
