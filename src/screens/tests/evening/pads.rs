//! How people copy their marks to a pad, by its grid or on a photo, and how they slip.

use super::table::{Evening, Route};
use crate::inscription::game_box::Key;
use crate::inscription::ledger::{Adjusted, Asset, Item};
use crate::inscription::sheets::layout::Point;
use crate::inscription::{Dealer, Name, Sheet};
use crate::journal::Seat;
use crate::screens::inscription::offers::Offers;
use crate::text::{Words, capitalized, t};

impl Evening {
    /// Shows the grid with that sheet active.
    pub fn choose(&mut self, seat: Seat, sheet: Sheet) {
        let phone = self.phone(seat).look();
        if phone.has(&t!("photos-grid")) {
            phone.press(&t!("photos-grid"));
        }
        let name = t!("pad-activate", sheet = sheet.words());
        if phone.offer(&name).is_none_or(|offer| offer.chosen != Some(true)) {
            phone.press(&name);
        }
    }

    pub fn copy_mark(&mut self, seat: Seat, sheet: Sheet, item: &Item, place: Option<Point>) {
        if let (Route::Photo, Some(place)) = (self.routes[seat.index()], place) {
            return self.ring(seat, sheet, place);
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
                _ = self.phone(seat).press(&t!("pad-spend", asset = asset.words()))
            }
            Item::Technology(slot) => {
                let card =
                    self.paper.view(seat).game_box().technologies_on(sheet).nth((*slot).into());
                let name = t!("pad-unlock", name = card.unwrap().name.words());
                self.phone(seat).press(&name);
            }
            Item::Adjust { what, by, .. } => self.adjust(seat, sheet, *what, *by),
            _ => {}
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
            phone.press(&t!("pad-claim", asset = asset.words()));
        } else {
            phone.press_in_drawer(&t!("points-title"), &asset.words());
        }
    }

    fn take_relic(&mut self, seat: Seat, name: &Name) {
        if self.read(seat, |view| view.options().cards) == Dealer::App {
            return self.claim(seat, Asset::Relic);
        }
        let vp = self.paper.view(seat).game_box().number(&Key::RelicVp(name.clone())).unwrap();
        self.phone(seat).press_in_drawer(&t!("points-relic"), &Asset::Vp(vp as i8).words());
        if self.slips(2) {
            let phone = self.phone(seat).press(&t!("phone-tab-cards")).press(&t!("relic-name-one"));
            phone.press(&t!("relic-name", card = name.words())).go_home();
        }
    }

    fn adjust(&mut self, seat: Seat, sheet: Sheet, what: Adjusted, by: i16) {
        let phone = self.phone(seat).press(&t!("phone-tab-score")).press(&t!("adjust"));
        let entries = [
            (t!("adjust"), capitalized(&what.words())),
            (t!("column-sheet"), sheet.words()),
            (t!("adjust-by"), by.to_string()),
        ];
        phone.fill(&entries).go_home();
    }

    /// Shows that sheet's photo.
    pub fn turn_to_photo(&mut self, seat: Seat, sheet: Sheet) {
        let phone = self.phone(seat).look();
        if phone.has(&t!("photos-show")) {
            phone.press(&t!("photos-show"));
        }
        let name = t!("sheet-view", sheet = sheet.words());
        if phone.offer(&name).is_none_or(|offer| offer.chosen != Some(true)) {
            phone.press(&name);
        }
    }

    fn ring(&mut self, seat: Seat, sheet: Sheet, place: Point) {
        if self.side == crate::inscription::SheetSide::A {
            return self.choose_and_claim(seat, sheet, place);
        }
        self.turn_to_photo(seat, sheet);
        self.tap_spot(seat, sheet, place);
        let own = self.paper.rings(seat, sheet);
        if let Some((spot, _)) = own.iter().find(|(spot, _)| spot.follows)
            && self.slips(12)
        {
            self.tap_spot(seat, sheet, spot.at);
        }
    }

    fn choose_and_claim(&mut self, seat: Seat, sheet: Sheet, place: Point) {
        self.choose(seat, sheet);
        match self.paper.spot(sheet, place).asset {
            Asset::Relic => {
                let nth =
                    self.read(seat, |view| view.ledger().unwrap().tally().claimed(Asset::Relic));
                let name = self.paper.view(seat).relics(seat)[nth as usize].name.unwrap().clone();
                self.take_relic(seat, &name)
            }
            asset => self.claim(seat, asset),
        }
    }

    /// Taps a spot, and says what is printed there if the app asks.
    pub fn tap_spot(&mut self, seat: Seat, sheet: Sheet, place: Point) {
        let name = t!("spots-name", asset = self.paper.spot(sheet, place).asset.words());
        let phone = self.phone(seat).tap(place);
        if phone.dialog() == Some(&t!("spots-what")) {
            phone.press(&name);
        }
        if phone.has(&t!("spots-follows-same")) {
            phone.press(&t!("spots-follows-same"));
        }
    }
}
