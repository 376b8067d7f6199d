//! How people use photos: tapping on them as a pad, and having a marked sheet read.

use super::pads::NEVER_PRINTED;
use super::table::Evening;
use crate::inscription::View;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Area, Point, PrintedAsset};
use crate::inscription::{Colours, Dealer, Sheet};
use crate::journal::{Actor, Seat};
use crate::screens::Draft;
use crate::screens::inscription::Node;
use crate::session::album::{Mark, Token};
use crate::text::{Words, t};

pub fn name_of(asset: Asset) -> String {
    t!("spots-name", asset = asset.words(Colours::UNKNOWN))
}

impl Evening {
    /// Shows that sheet's photo. On side A, comparing the clean sheet tells the app which one it is.
    pub fn turn_to_photo(&mut self, seat: Seat, sheet: Sheet) {
        if self.read(seat, |view| view.print(seat).editions[sheet as usize].is_none()) {
            // The rows are read off the pad here, which must then know all that the paper has.
            let is_unsure = |view: View| {
                [Asset::TradeGood, Asset::Vote]
                    .into_iter()
                    .any(|asset| view.ledger().unwrap().tally().surely_held(asset).is_none())
            };
            if sheet == Sheet::Industry && self.read(seat, is_unsure) {
                self.answer_questions(seat);
            }
            let rings = self.rings_in_the_rows(seat, sheet);
            self.scan(seat, sheet, &rings);
            self.accept_scan(seat, sheet);
        }
        let name = t!("sheet-view", sheet = sheet.words());
        let phone = self.phone(seat).look().go_home();
        if phone.has(&t!("photos-show")) {
            phone.press(&t!("photos-show"));
        }
        if phone.offer(&name).is_none_or(|offer| offer.chosen != Some(true)) {
            phone.press(&name);
        }
    }

    /// The trade goods and votes that a seat has got so far, as its sheet shows them.
    fn rings_in_the_rows(&self, seat: Seat, sheet: Sheet) -> Vec<(PrintedAsset, bool)> {
        let mut rings = Vec::new();
        for asset in
            [Asset::TradeGood, Asset::Vote].into_iter().filter(|_| sheet == Sheet::Industry)
        {
            let (claimed, spent) = self.read(seat, |view| {
                let tally = view.ledger().unwrap().tally();
                (tally.claimed(asset), tally.spent(asset))
            });
            let row = self.paper.spots(sheet).filter(|spot| spot.follows && spot.asset == asset);
            rings.extend(row.zip((0..claimed).map(|nth| nth < spent)));
        }
        rings
    }

    pub fn ring(&mut self, seat: Seat, sheet: Sheet, place: Point) {
        self.turn_to_photo(seat, sheet);
        let asset = self.paper.spot(sheet, place).asset;
        self.phone(seat).tap(place);
        self.outline(seat, sheet);
        if self.phone(seat).dialog() == Some(&t!("spots-what")) {
            if self.slips(8) {
                self.name_wrongly(seat, place);
            }
            self.phone(seat).press(&name_of(asset));
            if self.phone(seat).has(&t!("done")) {
                self.phone(seat).press(&t!("done"));
            }
        }
        if asset == Asset::Relic && self.state().view(Actor::Table).options().cards == Dealer::App {
            self.draw_an_owed_relic(seat);
            if seat.0 % 2 == 1 {
                self.rename_a_relic_and_back(seat, place);
            }
        }
        assert!(
            self.phone(seat).link.heard.is_ok(),
            "{asset:?}: {:?}",
            self.phone(seat).link.heard
        );
        // People also tap what the pad has told them to circle, at any time.
        if self.slips(6)
            && let Some((spot, _)) =
                self.paper.rings(seat, sheet).into_iter().rfind(|(spot, _)| spot.follows)
        {
            self.phone(seat).tap(spot.at);
            if self.phone(seat).dialog() == Some(&t!("spots-what")) {
                self.phone(seat).press(&name_of(spot.asset));
            }
        }
    }

    /// Gives the spot that is asked about a wrong name, and has it asked about again.
    fn name_wrongly(&mut self, seat: Seat, place: Point) {
        let wrong = self.monkey.pick(&[NEVER_PRINTED, Asset::Vote]);
        let phone = self.phone(seat).press(&name_of(wrong));
        if wrong.is_stock() {
            phone.press(&t!("photos")).press(&t!("spots-mend"));
        }
        phone.tap(place);
    }

    /// Outlines each area that the phone asks for.
    pub fn outline(&mut self, seat: Seat, sheet: Sheet) {
        for &area in Area::all_on(sheet) {
            let [one, other] = self.paper.corners(sheet, area);
            let phone = self.phone(seat);
            if phone.dialog() == Some(&t!("outline-title", area = area.words())) {
                let press =
                    phone.tap(one).tap(other).offer(&t!("answer-keep")).unwrap().press.clone();
                // The tap that waited for the outlines may be one that books nothing.
                phone.attempt(&press, &Draft::default());
            }
        }
    }

    /// Takes a photo of a sheet on which those rings are read.
    pub fn scan(&mut self, seat: Seat, sheet: Sheet, rings: &[(PrintedAsset, bool)]) {
        let marks = rings.iter().map(|(spot, slashed)| Mark {
            token: Token::of(spot),
            slashed: *slashed,
            sure: true,
        });
        self.phone(seat).look().go_home();
        self.room.album.receive_rings(
            Actor::Seat(seat),
            seat,
            (sheet, self.edition(seat)),
            marks.collect(),
        );
        self.phone(seat).look();
    }

    /// Scans a finished sheet. The reader may miss a ring or see a false one, which its player then mends.
    pub fn scan_and_mend(&mut self, seat: Seat, sheet: Sheet) {
        let mut rings = self.paper.rings(seat, sheet);
        let missed = (!rings.is_empty() && self.slips(3))
            .then(|| rings.remove(self.monkey.below(rings.len()).into()));
        let is_bare = |spot: &PrintedAsset| {
            matches!(spot.asset, Asset::Vp(1..))
                && rings.iter().chain(&missed).all(|(other, _)| other.at != spot.at)
        };
        let bare = Vec::from_iter(self.paper.spots(sheet).filter(is_bare));
        let stray = (!bare.is_empty() && self.slips(3)).then(|| self.monkey.pick(&bare));
        rings.extend(stray.map(|spot| (spot, false)));
        self.scan(seat, sheet, &rings);
        self.prepare_scan(seat, sheet);
        if let Some(spot) = stray.filter(|spot| self.shows_a_ring(seat, spot.at)) {
            self.phone(seat).tap(spot.at);
        }
        if let Some((spot, is_slashed)) =
            missed.filter(|(spot, _)| !self.shows_a_ring(seat, spot.at))
        {
            if self.phone(seat).tap(spot.at).dialog() == Some(&t!("spots-what")) {
                self.phone(seat).press(&name_of(spot.asset));
            }
            if is_slashed {
                self.phone(seat).tap(spot.at);
            }
            if self.slips(2) {
                self.phone(seat).back().press(&t!("scan-resume"));
            }
        }
        self.accept_scan(seat, sheet);
    }

    fn shows_a_ring(&self, seat: Seat, place: Point) -> bool {
        self.phones[seat.index()].nodes().into_iter().any(|node| {
            matches!(node, Node::Sheet(scan) if scan.targets.iter().any(|ring| ring.at == place))
        })
    }

    /// Where the review asks whether a typed number is a new ring, it has two buttons and no main one.
    fn main_button(&mut self, seat: Seat) -> String {
        let offers = self.phone(seat).offers();
        let main = offers.into_iter().find(|offer| offer.primary);
        main.map_or_else(|| t!("scan-accept"), |offer| offer.name.clone())
    }

    /// Outlines and names all that the review asks for.
    pub fn prepare_scan(&mut self, seat: Seat, sheet: Sheet) {
        loop {
            let button = self.main_button(seat);
            if [t!("scan-accept"), t!("scan-match"), t!("done")].contains(&button) {
                return;
            }
            self.phone(seat).press(&button);
            self.outline(seat, sheet);
            while self.phone(seat).dialog() == Some(&t!("spots-what")) {
                let asset = self.paper.spot(sheet, self.phone_asks_about(seat)).asset;
                self.phone(seat).press(&name_of(asset));
            }
        }
    }

    /// The place of the spot that the open question shows a cut-out of.
    pub fn phone_asks_about(&self, seat: Seat) -> Point {
        let state = self.phones[seat.index()].state();
        serde_json::from_value(state["photos"]["question"]["token"]["at"].clone()).unwrap()
    }

    /// Keeps the entries that cards gave, and accepts the scan.
    pub fn accept_scan(&mut self, seat: Seat, sheet: Sheet) {
        self.prepare_scan(seat, sheet);
        let slip = NEVER_PRINTED.words(Colours::UNKNOWN);
        let phone = self.phone(seat);
        loop {
            let is_lost = |node: &&Node| matches!(node, Node::Offer(entry) if entry.detail == Some(t!("change-goes")) && !entry.name.contains(&slip));
            let Some(Node::Offer(entry)) = phone.nodes().into_iter().find(is_lost) else { break };
            phone.take(&entry.press.clone(), &Draft::default());
        }
        let button = self.main_button(seat);
        self.phone(seat).press(&button);
    }
}
