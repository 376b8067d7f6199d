//! How people copy their marks to a pad, and what a player on paper tells the table.

use super::paper::Marked;
use super::table::{Evening, Route};
use crate::inscription::Colours;
use crate::inscription::game_box::Key;
use crate::inscription::ledger::{Adjusted, Asset, Item};
use crate::inscription::table::goals::Goal;
use crate::inscription::{Dealer, Name, Sheet};
use crate::journal::Seat;
use crate::screens::inscription::offers::Offers;
use crate::text::inscription::player_name;
use crate::text::{Words, capitalized, t};

/// A slip that its player can tell from all that a card may have given.
pub const NEVER_PRINTED: Asset = Asset::Vp(12);

impl Evening {
    /// Shows the grid with that sheet active.
    pub fn choose(&mut self, seat: Seat, sheet: Sheet) {
        let name = t!("pad-activate", sheet = sheet.words());
        let phone = self.phone(seat).look().go_home();
        // The grid shows by itself only for a sheet that has no photo, so it may be left again.
        while phone.has(&t!("photos-grid")) || phone.offer(&name).unwrap().chosen != Some(true) {
            phone.press(&if phone.has(&name) { name.clone() } else { t!("photos-grid") });
        }
    }

    pub fn copy_mark(&mut self, mark: &Marked) {
        let Marked { seat, sheet, ref item, place } = *mark;
        let route = self.routes[seat.index()];
        if self.copies_out_of_reach(mark) {
            return;
        }
        match (route, place) {
            _ if !route.has_a_pad() => return self.tell_the_table(seat, item),
            (Route::Photo, Some(place)) => return self.ring(seat, sheet, place),
            (Route::Careless, _) if self.is_careless_with(mark) => return,
            _ => {}
        }
        if matches!(item, Item::Spend(_) | Item::Adjust { .. }) {
            self.answer_questions(seat);
        }
        self.choose(seat, sheet);
        if self.slips(25) {
            self.tap_wrongly_and_undo(seat);
        }
        match item {
            Item::Claim(asset) => self.claim(seat, *asset),
            Item::RelicCard(name) => self.take_relic(seat, name),
            Item::Spend(asset) => {
                _ = self
                    .phone(seat)
                    .press(&t!("pad-spend", asset = asset.words(Colours::UNKNOWN)))
                    .go_on_anyway()
            }
            Item::Technology(slot) => {
                let card =
                    self.paper.view(seat).game_box().technologies_on(sheet).nth((*slot).into());
                let name = t!("pad-unlock", name = card.unwrap().name.words());
                self.phone(seat).press(&name);
            }
            // A councilor that pays for an ability still fills its space, so a pad has nothing to enter.
            Item::Adjust { what: Adjusted::Asset(Asset::Councilor), by: ..0, .. } => {}
            Item::Adjust { what, by, .. } => self.adjust(seat, sheet, *what, *by),
            _ => {}
        }
    }

    fn tell_the_table(&mut self, seat: Seat, item: &Item) {
        let is_dealt = self.read(seat, |view| view.options().cards) == Dealer::App;
        match item {
            Item::Claim(Asset::Mecatol) => self.declare(seat, Goal::Mecatol),
            Item::RelicCard(_) if is_dealt => {
                let draw =
                    t!("relic-draw-for", name = self.read(seat, |view| player_name(&view, seat)));
                self.phone(seat)
                    .look()
                    .go_home()
                    .press(&t!("phone-tab-cards"))
                    .press(&draw)
                    .go_home();
            }
            // Some players name each of their relics, and the others none.
            Item::RelicCard(name) if seat.0.is_multiple_of(2) => self.name_relic(seat, name),
            _ => {}
        }
    }

    /// Forgets a mark that nothing else in the game waits for, or enters one that the paper lacks.
    /// Returns whether that is all for this mark.
    fn is_careless_with(&mut self, mark: &Marked) -> bool {
        let Marked { seat, sheet, ref item, place } = *mark;
        if self.slips(20) {
            self.choose(seat, sheet);
            self.claim(seat, NEVER_PRINTED);
        }
        match (item, place) {
            (Item::Claim(Asset::Vp(_) | Asset::Population), Some(_))
            | (Item::Spend(Asset::TradeGood), _) => self.slips(3),
            (&Item::Spend(asset @ (Asset::Planet | Asset::Specialty(_))), _) => {
                self.paper.has_rings_for_all(seat, asset) && self.slips(3)
            }
            // What a card gives is written by hand, which no photo shows. The manual has it adjusted.
            (&Item::Claim(Asset::Vp(vp)), None) => {
                self.adjust(seat, sheet, Adjusted::Vp, vp.into());
                true
            }
            (&Item::Claim(Asset::Population), None) => {
                self.adjust(seat, sheet, Adjusted::Asset(Asset::Population), 1);
                true
            }
            _ => false,
        }
    }

    fn name_relic(&mut self, seat: Seat, name: &Name) {
        let phone = self
            .phone(seat)
            .look()
            .go_home()
            .press(&t!("phone-tab-cards"))
            .press(&t!("relic-name-one"));
        phone.press(&t!("relic-name", card = name.words())).go_home();
    }

    /// Some players tap the income that they circle, and go back when they are told that it is entered.
    pub fn tap_the_income(&mut self, seat: Seat, asset: Asset) {
        let is_paid = |view: crate::inscription::View| {
            view.ledger().unwrap().entries().iter().any(|booked| {
                booked.entry.at.round == view.now().round
                    && matches!(booked.entry.item, Item::Earned(_, Some(1..)))
            })
        };
        if self.routes[seat.index()] != Route::Grid || !self.read(seat, is_paid) || !self.slips(4) {
            return;
        }
        self.choose(seat, Sheet::Industry);
        let phone = self.phone(seat).press(&t!("pad-claim", asset = asset.words(Colours::UNKNOWN)));
        if phone.dialog() == Some(&t!("loss-title")) {
            phone.press(&t!("loss-go-back"));
        }
    }

    /// An undo must give back the game as it was.
    fn tap_wrongly_and_undo(&mut self, seat: Seat) {
        let (before, asset) = (self.state(), self.monkey.pick(&Asset::IMMEDIATE));
        self.claim(seat, asset);
        self.phone(seat).press(&t!("undo"));
        assert!(self.state() == before, "undoing {asset:?} gave another game");
    }

    pub fn claim(&mut self, seat: Seat, asset: Asset) {
        let phone = self.phone(seat);
        if Offers::claimable().any(|other| other == asset) {
            phone.press(&t!("pad-claim", asset = asset.words(Colours::UNKNOWN)));
        } else {
            phone.press_in_drawer(&t!("points-title"), &asset.words(Colours::UNKNOWN));
        }
        phone.go_on_anyway();
    }

    fn take_relic(&mut self, seat: Seat, name: &Name) {
        if self.read(seat, |view| view.options().cards) == Dealer::App {
            return self.claim(seat, Asset::Relic);
        }
        let vp = self.paper.view(seat).game_box().number(&Key::RelicVp(name.clone())).unwrap();
        self.phone(seat)
            .press_in_drawer(&t!("points-relic"), &Asset::Vp(vp as i8).words(Colours::UNKNOWN));
        if self.slips(2) {
            self.name_relic(seat, name);
        }
    }

    fn adjust(&mut self, seat: Seat, sheet: Sheet, what: Adjusted, by: i16) {
        let phone =
            self.phone(seat).look().go_home().press(&t!("phone-tab-score")).press(&t!("adjust"));
        let entries = [
            (t!("adjust"), capitalized(&what.words(Colours::UNKNOWN))),
            (t!("column-sheet"), sheet.words()),
            (t!("adjust-by"), by.to_string()),
        ];
        phone.fill(&entries).go_home();
    }
}
