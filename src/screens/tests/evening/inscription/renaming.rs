//! A spot that was named wrongly, and gets its right name after others have ringed it.

use super::pads::NEVER_PRINTED;
use super::photos::name_of;
use super::slips::{ANA, BEN};
use super::table::Evening;
use crate::inscription::ledger::Asset;
use crate::inscription::score_pad::Part;
use crate::inscription::sheets::layout::{Point, PrintedAsset};
use crate::inscription::table::events::Event;
use crate::inscription::{Command, Dealer, Depth, Question, SeatCommand, Sheet};
use crate::journal::{Actor, Seat};
use crate::text::t;

impl Evening {
    /// A Paper seat renames a spot in the review of a photo, and drops that photo.
    pub fn rename_in_a_review(
        &mut self,
        seat: Seat,
        sheet: Sheet,
        spot: PrintedAsset,
        asset: Asset,
    ) {
        self.scan(seat, sheet, &[(spot, false)]);
        let phone = self.phone(seat).press(&t!("spots-mend")).tap(spot.at);
        phone.press(&name_of(asset)).press(&t!("scan-discard"));
    }

    /// A Paper seat accepts a photo with a VP that is named wrongly, and then mends that name.
    pub fn scan_with_a_wrong_name(&mut self, seat: Seat, sheet: Sheet) {
        let mut rings = self.paper.rings(seat, sheet).into_iter().map(|(spot, _)| spot);
        let Some(spot) = rings.find(|spot| matches!(spot.asset, Asset::Vp(1..)) && !spot.follows)
        else {
            return;
        };
        self.rename_in_a_review(seat, sheet, spot, Asset::Vp(12));
        self.scan_and_mend(seat, sheet);
        self.rename_in_a_review(seat, sheet, spot, spot.asset);
    }

    /// A ringed relic gets a wrong name and then its own again. Its holders draw again, the last
    /// seat first.
    pub fn rename_a_relic_and_back(&mut self, seat: Seat, place: Point) {
        for asset in [NEVER_PRINTED, Asset::Relic] {
            let phone = self.phone(seat).look().tap(place).press(&name_of(asset));
            if phone.has(&t!("done")) {
                phone.press(&t!("done"));
            }
        }
        for seat in self.seats().into_iter().rev() {
            self.draw_an_owed_relic(seat);
        }
    }

    /// A ring that was first named as something else has drawn no card from the app's deck.
    pub fn draw_an_owed_relic(&mut self, seat: Seat) {
        let is_owed = |question: &Question| matches!(question, Question::RelicVp(..));
        if self.read(seat, |view| view.questions().iter().any(is_owed)) {
            self.answer_questions(seat);
        }
    }
}

#[test]
fn no_undo_brings_back_a_spots_old_name() {
    let (mut evening, sheet) = (Evening::at_a_table_of(Depth::Pad), Sheet::Navigation);
    let spot = evening.printed(sheet, Asset::Vp(2));
    evening.tap_photo(BEN, sheet, spot);
    evening.send(Command::Flip(Event::FirstVentures));
    evening.tap_photo(ANA, sheet, spot);
    evening.phone(BEN).look().tap(spot.at).press(&name_of(Asset::Vp(5)));
    assert_eq!([ANA, BEN].map(|seat| evening.total(seat)), [5, 5]);
    evening.phone(ANA).look().press(&t!("undo"));
    assert_eq!([ANA, BEN].map(|seat| evening.total(seat)), [0, 5]);
    evening.phone(ANA).press(&t!("redo"));
    assert_eq!([ANA, BEN].map(|seat| evening.total(seat)), [5, 5]);
    // The name was given in the step that is taken back.
    evening.room.game().lock().undo(Actor::Table);
    assert_eq!([ANA, BEN].map(|seat| evening.total(seat)), [0, 5]);
}

#[test]
fn relics_go_back_to_their_holders_when_a_spot_gets_its_old_name_again() {
    let mut evening = Evening::at_a_table_with(Depth::Pad, Dealer::App);
    let sheet = Sheet::Navigation;
    let spot = evening.printed(sheet, Asset::Relic);
    for seat in [ANA, BEN] {
        evening.tap_photo(seat, sheet, spot);
    }
    let hand = |evening: &Evening, seat: Seat| {
        evening.read(seat, |view| {
            let relics = view.relics(seat).into_iter();
            Vec::from_iter(relics.map(|relic| (relic.name.unwrap().clone(), relic.played)))
        })
    };
    let card = hand(&evening, ANA).remove(0).0;
    evening.send(Command::Seat(ANA, SeatCommand::PlayRelic(card.clone())));
    let before = [ANA, BEN].map(|seat| hand(&evening, seat));
    assert_eq!(before[0], [(card, true)]);
    evening.rename_a_relic_and_back(BEN, spot.at);
    assert_eq!([ANA, BEN].map(|seat| hand(&evening, seat)), before);

    // Nobody else is dealt a card that its last holder has seen.
    evening.phone(BEN).look().tap(spot.at).press(&name_of(NEVER_PRINTED));
    evening.send(Command::Seat(Seat(2), SeatCommand::DrawRelic));
    let third = hand(&evening, Seat(2)).remove(0).0;
    assert!(before.concat().iter().all(|(name, _)| *name != third));
}

#[test]
fn changing_spots_shows_the_photo_and_is_not_offered_without_one() {
    let mut evening = Evening::at_a_table_of(Depth::Pad);
    let to_the_menu = [t!("phone-tab-table"), t!("photos")];
    let phone = evening.phone(ANA).look().press(&to_the_menu[0]).press(&to_the_menu[1]);
    assert!(phone.press(&t!("spots-mend")).words().contains(&&*t!("spots-mend-help")));
    assert!(phone.has(&t!("done")));
    evening.send(Command::EndEarly);
    evening.send(Command::Advance);
    let phone = evening.phone(ANA).look().press(&to_the_menu[0]).press(&to_the_menu[1]);
    assert!(phone.dialog() == Some(&t!("photos")) && !phone.has(&t!("spots-mend")));
}

#[test]
fn a_list_from_a_photo_follows_a_new_name_unless_its_player_has_mended_it() {
    let sheet = Sheet::Navigation;
    for (typed, asset, list) in [
        ("1+2", Asset::Vp(4), "4+2"),
        ("1+2+4", Asset::Vp(4), "4+2+4"),
        ("4+2", Asset::Vp(4), "4+2"),
        ("9", Asset::Vp(4), "9"),
        ("1+2+6-", Asset::Vp(4), "4+2+6"),
        ("1+2+3x", Asset::Vp(4), "1+2+3x"),
        ("1+2", Asset::Planet, "2"),
    ] {
        let mut evening = Evening::at_the_scoring();
        let spots = [1, 2].map(|vp| evening.printed(sheet, Asset::Vp(vp)));
        evening.scan(ANA, sheet, &spots.map(|spot| (spot, false)));
        evening.phone(ANA).press(&t!("scan-accept"));
        evening.send(Command::Seat(ANA, SeatCommand::Enter(Part::List(sheet), typed.into())));
        evening.rename_in_a_review(BEN, sheet, spots[0], asset);
        evening.phone(ANA).look();
        assert_eq!(evening.list(sheet), list, "{typed}");
    }
}

#[test]
fn a_spot_that_gets_vp_counts_beside_a_typed_number_and_its_player_is_told() {
    let (mut evening, sheet) = (Evening::at_the_scoring(), Sheet::Navigation);
    let spots = [Asset::Planet, Asset::Vp(2)].map(|asset| evening.printed(sheet, asset));
    evening.scan(ANA, sheet, &spots.map(|spot| (spot, false)));
    evening.phone(ANA).press(&t!("scan-accept"));
    evening.type_score(ANA, ["2+3", "0", "0", "0", "0"]);
    let told = t!("scoring-renamed", sheets = "Navigation");
    for (asset, list) in [(Asset::Vp(3), "2+3+3"), (Asset::Planet, "2+3")] {
        assert!(!evening.phone(ANA).press(&t!("scoring-complete")).words().contains(&&*told));
        evening.rename_in_a_review(BEN, sheet, spots[0], asset);
        assert!(evening.phone(ANA).look().words().contains(&&*told));
        assert_eq!(evening.list(sheet), list);
    }
}

/// In these evenings a councilor or a commodity is tapped just after an income, and named wrongly first.
#[test]
fn a_renamed_ring_still_counts_for_the_income_that_it_was_late_for() {
    for seed in [759, 1359] {
        super::play(seed);
    }
}
