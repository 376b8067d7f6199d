//! Playing on a photo and scoring from one, through the acts that both clients send.

mod cards;
mod games;
mod unread;

use super::*;
use crate::formats::spots::SharedPhoto;
use crate::formats::{boxes, photos};
use crate::inscription::ledger::Item;
use crate::inscription::score_pad::Part;
use crate::inscription::sheets::layout::PrintedAsset;
use crate::inscription::sheets::layout::{Area, Outline, Spots};
use crate::inscription::{Command, Dealer, Game, Setup};
use crate::screens::Attendance;
use crate::screens::inscription::ScreenState;
use crate::screens::tests::corners_of;
use crate::screens::tests::session;
use crate::session::Session;
use crate::session::album::Source;
use crate::session::memory::Memory;
use image::RgbImage;

const ANA: Seat = Seat(0);

struct Evening {
    session: Session<Game>,
    album: Album,
    state: ScreenState,
}

impl Evening {
    /// At the first card, or else at scoring.
    fn new(depth: Depth) -> Evening {
        let memory = Memory::default();
        let album = memory.album();
        let score_only = depth == Depth::Paper;
        let mut setup = Setup { cards: Dealer::Table, score_only, ..Setup::for_players(3, 4) };
        setup.players[0].depth = depth;
        let mut session = session::<Game>(setup, &memory);
        let mut game_box = (*boxes::house()).clone();
        (game_box.house, game_box.sheets) = (false, Vec::new());
        session.submit(Actor::Table, Command::Stock(game_box.into())).unwrap();
        if !score_only {
            session.submit(Actor::Table, Command::Advance).unwrap();
        }
        Evening { session, album, state: ScreenState::default() }
    }

    fn photograph(&self, sheet: Sheet, picture: &RgbImage, named: Vec<PrintedAsset>) {
        let mut spots = Spots { named, outlines: Vec::new() };
        for &area in Area::all_on(sheet) {
            let inside =
                spots.named.iter().filter(|spot| Area::of_traced(sheet, spot) == Some(area));
            let corners = corners_of(inside.map(|spot| spot.at)).unwrap_or([[1.0, 1.0]; 2]);
            spots.outline(Outline::round(area, corners));
        }
        let photo = Some(photos::jpeg(picture).unwrap());
        self.album.put(SharedPhoto { slot: (sheet, Edition::B), photo, spots }).unwrap();
    }

    /// A black sheet with these assets, 20 mm apart.
    fn with_spots(self, sheet: Sheet, assets: &[Asset]) -> Evening {
        let spots =
            assets.iter().enumerate().map(|(nth, &asset)| Token::around(place(nth)).named(asset));
        self.photograph(sheet, &RgbImage::new(230, 180), spots.collect());
        self
    }

    fn with<T>(&mut self, read: impl FnOnce(Photos, &mut ScreenState) -> T) -> T {
        let attendance = Attendance::default();
        let offers = Offers::on_phone(self.session.journal(), &attendance, ANA);
        read(Photos::new(offers, &self.album), &mut self.state)
    }

    fn touch(&mut self, act: Act, at: Option<Point>) -> Result<(), String> {
        let fields = at.map(tree::tap_fields).unwrap_or_default();
        let order = self
            .with(|photos, state| photos.act(act, &fields, &mut state.photos))
            .map_err(|objection| objection.why)?;
        let done = order.map(|order| order.carry_out(&mut self.session, Actor::Seat(ANA), 0, None));
        done.transpose().map(drop).map_err(|objection| objection.why)
    }

    fn act(&mut self, act: Act) {
        self.touch(act, None).unwrap();
    }

    fn tap(&mut self, sheet: Sheet, nth: usize) -> Result<(), String> {
        self.touch(Act::Tap(sheet), Some(place(nth)))
    }

    fn items(&mut self) -> Vec<Item> {
        self.with(|photos, _| {
            let ledger = photos.offers.view().ledger().unwrap();
            ledger.entries().iter().map(|line| line.entry.item.clone()).collect()
        })
    }

    fn entered(&mut self, part: Part) -> String {
        self.with(|photos, _| photos.offers.view().score_pad(ANA).unwrap().text(part).into())
    }

    /// Whether each is slashed.
    fn rings(&mut self, sheet: Sheet) -> Vec<bool> {
        self.with(|photos, _| {
            photos.offers.pad().unwrap().rings(sheet).iter().map(|ring| ring.slashed).collect()
        })
    }

    fn dialog(&mut self) -> Option<Dialog> {
        self.with(|photos, state| dialog(Viewpoint::new(photos.offers, photos.album, state)))
    }

    /// The sentences of the open dialog.
    fn lines(&mut self) -> Vec<String> {
        let words = |node| if let Node::Text { text, .. } = node { Some(text) } else { None };
        self.dialog().unwrap().children.into_iter().filter_map(words).collect()
    }

    fn shoot(&mut self, shot: Shot, photo: &RgbImage) {
        let wanted = self.with(|photos, _| photos.wanted(shot)).unwrap();
        self.album.receive(Actor::Seat(ANA), wanted, Source::Upload(photos::jpeg(photo).unwrap()));
    }

    fn undo(&mut self) {
        let undo = self.with(|photos, _| photos.offers.undo().order().unwrap());
        undo.carry_out(&mut self.session, Actor::Seat(ANA), 0, None).ok().unwrap();
    }
}

fn place(nth: usize) -> Point {
    [20.0 + 20.0 * nth as f32, 50.0]
}

#[test]
fn a_tap_claims_an_asset_once_and_makes_its_sheet_active() {
    let mut evening = Evening::new(Depth::Pad).with_spots(Sheet::Expansion, &[Asset::Vp(3)]);
    evening.tap(Sheet::Expansion, 0).unwrap();
    evening.tap(Sheet::Expansion, 0).unwrap();
    assert_eq!(evening.dialog().unwrap().title, t!("spots-what"));
    evening.state.photos.question = None;
    assert_eq!(evening.items(), [Item::Claim(Asset::Vp(3))]);
    assert_eq!(
        evening.with(|photos, _| photos.offers.pad().unwrap().active()),
        Some(Sheet::Expansion)
    );
    evening.undo();
    assert!(evening.rings(Sheet::Expansion).is_empty());
    // A finger that misses by a little still means it.
    evening.touch(Act::Tap(Sheet::Expansion), Some([26.2, 50.0])).unwrap();
    assert_eq!(evening.rings(Sheet::Expansion), [false]);
}

#[test]
fn a_second_tap_spends_a_dashed_asset_and_the_stock_slashes_the_oldest() {
    let mut evening = Evening::new(Depth::Pad).with_spots(Sheet::Navigation, &[Asset::Planet; 3]);
    for nth in [0, 1, 2, 1] {
        evening.tap(Sheet::Navigation, nth).unwrap();
    }
    assert_eq!(evening.rings(Sheet::Navigation), [false, true, false]);
    evening.tap(Sheet::Navigation, 1).unwrap();
    assert_eq!(evening.rings(Sheet::Navigation), [false, true, false]);
    let spend =
        evening.with(|photos, _| photos.offers.spend(Asset::Planet).unwrap().order().unwrap());
    spend.carry_out(&mut evening.session, Actor::Seat(ANA), 0, None).ok().unwrap();
    assert_eq!(evening.rings(Sheet::Navigation), [true, true, false]);
}

#[test]
fn a_spot_is_named_once_and_can_be_renamed_moved_and_removed() {
    let (sheet, mut evening) =
        (Sheet::Warfare, Evening::new(Depth::Pad).with_spots(Sheet::Warfare, &[]));
    let spots = |evening: &Evening| {
        let stored = evening.album.stored((sheet, Edition::B), true, &mut Vec::new()).unwrap();
        Vec::from_iter(stored.spots.named.iter().map(|spot| (spot.at, spot.asset)))
    };
    evening.tap(sheet, 0).unwrap();
    assert_eq!((evening.dialog().unwrap().title, evening.items()), (t!("spots-what"), vec![]));
    evening.act(Act::Name(Asset::Vp(2)));
    // The second half of a double tap finds no question.
    evening.act(Act::Name(Asset::Vp(2)));
    assert_eq!(spots(&evening), [(place(0), Asset::Vp(2))]);
    evening.state.photos.is_mending = true;
    evening.tap(sheet, 0).unwrap();
    evening.act(Act::Name(Asset::Vote));
    assert_eq!(evening.items(), [Item::Claim(Asset::Vote)]);
    evening.tap(sheet, 0).unwrap();
    let question = evening.dialog().unwrap();
    let mut answers = question.children.iter().flat_map(Node::offers);
    assert!(!answers.any(|offer| offer.label == t!("spots-move")), "its ring would stay behind");
    evening.act(Act::RubOut);
    assert_eq!(evening.items(), []);
    evening.tap(sheet, 0).unwrap();
    evening.act(Act::Move);
    evening.tap(sheet, 3).unwrap();
    assert_eq!(spots(&evening), [(place(3), Asset::Vote)]);
    evening.tap(sheet, 3).unwrap();
    evening.act(Act::Remove);
    assert_eq!(spots(&evening), []);
}

#[test]
fn a_tap_beside_a_named_spot_does_not_claim_it() {
    let mut evening = Evening::new(Depth::Pad).with_spots(Sheet::Navigation, &[Asset::Vp(3)]);
    evening.touch(Act::Tap(Sheet::Navigation), Some([31.0, 50.0])).unwrap();
    assert_eq!((evening.dialog().unwrap().title, evening.items()), (t!("spots-what"), vec![]));
}

#[test]
fn without_a_clean_photo_the_marked_one_is_tapped_on_and_accepted_in_one_step() {
    let mut evening = Evening::new(Depth::Paper);
    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &RgbImage::new(400, 300));
    assert_eq!(evening.lines()[0], t!("scan-no-blank"));
    evening.act(Act::Straighten);
    evening.act(Act::ScanIs(Sheet::Industry));
    evening.touch(Act::TapScan, Some(place(0))).unwrap();
    evening.act(Act::Name(Asset::Vp(4)));
    evening.act(Act::Accept);
    for [first, last] in [[1, 3], [4, 6]] {
        for corner in [first, last] {
            evening.touch(Act::Corner, Some(place(corner))).unwrap();
        }
        evening.act(Act::KeepOutline);
    }
    for nth in [1, 2, 3, 1, 4] {
        evening.touch(Act::TapScan, Some(place(nth))).unwrap();
    }
    let parts = [Part::List(Sheet::Industry), Part::TradeGoods, Part::Votes];
    assert_eq!(parts.map(|part| evening.entered(part)), [""; 3]);
    evening.act(Act::Accept);
    assert_eq!(parts.map(|part| evening.entered(part)), ["4", "2", "1"]);
    evening.undo();
    assert_eq!(parts.map(|part| evening.entered(part)), [""; 3]);
}

#[test]
fn a_pad_is_shown_what_only_the_paper_has() {
    let mut evening = Evening::new(Depth::Pad);
    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &RgbImage::new(400, 300));
    evening.act(Act::Straighten);
    evening.touch(Act::TapScan, Some(place(0))).unwrap();
    evening.act(Act::Name(Asset::Planet));
    assert!(evening.lines().contains(&"Planet is added.".into()));
    evening.act(Act::Accept);
    assert_eq!(
        (evening.items(), evening.rings(Sheet::Navigation)),
        (vec![Item::Claim(Asset::Planet)], vec![false])
    );
}
