//! Single slips that once gave a wrong score, each played on phones and checked by hand.

use super::paper::Paper;
use super::photos::name_of;
use super::table::{Evening, printed_box};
use crate::inscription::game_box::{Edition, Key, Spot, Value};
use crate::inscription::ledger::Adjusted;
use crate::inscription::ledger::{Asset, Commodity, Item};
use crate::inscription::score_pad::Part;
use crate::inscription::sheets::layout::{Area, PrintedAsset};
use crate::inscription::table::events::Event;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Dealer, Depth, SeatCommand, Setup, Sheet};
use crate::journal::Seat;
use crate::text::{Words, t};

pub const ANA: Seat = Seat(0);
pub const BEN: Seat = Seat(1);

impl Evening {
    /// Three players of that depth, whose table has its own cards. Every spot has its name.
    pub fn at_a_table_of(depth: Depth) -> Evening {
        Evening::at_a_table_with(depth, Dealer::Table)
    }

    pub fn at_a_table_with(depth: Depth, cards: Dealer) -> Evening {
        let mut setup = Setup { events: Dealer::Table, cards, ..Setup::for_players(3, 0) };
        for player in &mut setup.players {
            player.depth = depth;
        }
        let mut evening = Evening::with(setup, printed_box(), Paper::shared(1, 0));
        evening.photograph_sheets(true);
        evening.send(Command::Flip(Event::FledglingEmpire));
        evening.send(Command::Advance);
        evening
    }

    pub fn at_the_scoring() -> Evening {
        let mut evening = Evening::at_a_table_of(Depth::Paper);
        evening.send(Command::EndEarly);
        evening.send(Command::Advance);
        evening
    }

    pub fn send(&mut self, command: Command) {
        self.room.send(command);
        for phone in &mut self.phones {
            phone.look();
        }
    }

    /// Types the four lists and the trade goods.
    pub fn type_score(&mut self, seat: Seat, texts: [&str; 5]) {
        for (part, text) in
            Sheet::ALL.map(Part::List).into_iter().chain([Part::TradeGoods]).zip(texts)
        {
            self.phone(seat).look().type_into(&part.words(), text);
        }
    }

    pub fn why_not(&mut self, seat: Seat, button: String) -> String {
        self.phone(seat).look().offer(&button).unwrap().blocked.clone().unwrap()
    }

    pub fn total(&self, seat: Seat) -> i32 {
        self.read(seat, |view| view.total(seat).known)
    }

    pub fn held(&self, seat: Seat, asset: Asset) -> u8 {
        self.read(seat, |view| view.ledger().unwrap().tally().held(asset))
    }

    pub fn list(&mut self, sheet: Sheet) -> String {
        self.phone(ANA).live_field(&Part::List(sheet).words()).unwrap().value.clone()
    }

    /// The first place where that asset is printed outside the areas.
    pub fn printed(&self, sheet: Sheet, asset: Asset) -> PrintedAsset {
        self.paper.spots(sheet).find(|spot| spot.asset == asset && !spot.follows).unwrap()
    }

    pub fn first_in(&self, sheet: Sheet, area: Area) -> PrintedAsset {
        self.paper.spots(sheet).find(|spot| Area::of_traced(sheet, spot) == Some(area)).unwrap()
    }

    pub fn tap_photo(&mut self, seat: Seat, sheet: Sheet, spot: PrintedAsset) {
        self.turn_to_photo(seat, sheet);
        self.phone(seat).tap(spot.at);
        self.outline(seat, sheet);
    }
}

fn vp_of(spot: PrintedAsset) -> i32 {
    let Asset::Vp(vp) = spot.asset else { panic!("{spot:?}") };
    vp.into()
}

#[test]
fn a_tie_waits_for_votes_that_are_blank() {
    let mut evening = Evening::at_the_scoring();
    for (seat, navigation) in [(ANA, "20"), (BEN, "10+10"), (Seat(2), "5")] {
        evening.type_score(seat, [navigation, "0", "0", "0", "0"]);
    }
    evening.phone(BEN).look().type_into(&Part::Votes.words(), "1").press(&t!("scoring-complete"));
    evening.phone(Seat(2)).look().press(&t!("scoring-complete"));
    assert!(!evening.try_to_move_on());
    assert_eq!(evening.why_not(ANA, t!("scoring-complete")), t!("gap-votes"));
    evening.phone(ANA).type_into(&Part::Votes.words(), "3").press(&t!("scoring-complete"));
    evening.move_on();
    assert_eq!(
        evening
            .read(ANA, |view| Vec::from_iter(view.result().iter().map(|standing| standing.place))),
        [1, 2, 3]
    );
}

#[test]
fn one_tapped_vp_is_no_score_and_trade_goods_are_asked_for() {
    let mut evening = Evening::at_the_scoring();
    evening.type_score(ANA, ["9", "0", "0", "0", "0"]);
    evening.phone(ANA).press(&t!("scoring-complete"));
    evening.phone(BEN).press("Navigation: keypad").press("Navigation: add 1");
    assert_eq!(
        evening.why_not(ANA, t!("next-finish")),
        "Waiting for the scores of Seat 2 and Seat 3."
    );
    evening.type_score(BEN, ["1", "2", "3", "4", ""]);
    assert!(evening.why_not(BEN, t!("scoring-complete")).starts_with("Unspent trade goods: enter"));
}

#[test]
fn typing_and_the_keypad_fill_one_list_and_half_a_sum_stays_as_typed() {
    let mut evening = Evening::at_the_scoring();
    evening.type_score(ANA, ["5+5", "4/2", "3x4+2-", "0", "0"]);
    evening.phone(ANA).press("Navigation: keypad").press("Navigation: add 8");
    assert_eq!(Sheet::ALL.map(|sheet| evening.list(sheet)), ["5+5+8", "4/2", "3x4+2-", "0"]);
    assert!(evening.why_not(ANA, t!("scoring-complete")).contains(&t!("not-a-sum")));
    evening.phone(ANA).type_into(&Part::List(Sheet::Expansion).words(), "2");
    assert!(evening.why_not(ANA, t!("scoring-complete")).contains(&t!("sum-unfinished")));
}

#[test]
fn a_scan_has_a_line_for_its_relic_and_keeps_what_was_added_by_hand() {
    let (mut evening, sheet) = (Evening::at_the_scoring(), Sheet::Navigation);
    let [relic, one, two] =
        [Asset::Relic, Asset::Vp(1), Asset::Vp(2)].map(|asset| evening.printed(sheet, asset));
    let read = [(relic, false), (one, false)];
    evening.scan(ANA, sheet, &read);
    evening.phone(ANA).tap(two.at).back().press(&t!("scan-resume")).press(&t!("scan-accept"));
    assert_eq!(evening.list(sheet), "1+2");
    evening.phone(ANA).type_into("Relic 1", "3").type_into(&Part::List(sheet).words(), "1+2+6");
    evening.scan(ANA, sheet, &read);
    evening.phone(ANA).press(&t!("scan-accept"));
    assert_eq!((evening.list(sheet), evening.total(ANA)), ("1+2+6".into(), 12));
}

#[test]
fn a_correction_of_a_scan_is_for_its_spot_and_not_for_any_ring_of_that_value() {
    let (mut evening, sheet) = (Evening::at_the_scoring(), Sheet::Navigation);
    let ones = evening.paper.spots(sheet).filter(|spot| spot.asset == Asset::Vp(1));
    let [stray, missed, ..] = ones.collect::<Vec<_>>()[..] else { panic!("too few spots") };
    let two = evening.printed(sheet, Asset::Vp(2));
    evening.scan(ANA, sheet, &[(stray, false)]);
    evening.phone(ANA).tap(stray.at).tap(two.at).press(&t!("scan-accept"));
    evening.phone(ANA).type_into(&Part::List(sheet).words(), "2+5");
    evening.scan(ANA, sheet, &[(stray, false), (two, false)]);
    assert!(evening.phone(ANA).shows(&t!("scan-carried-over", count = 1)));
    evening.phone(ANA).tap(missed.at).press(&t!("scan-accept"));
    assert_eq!(evening.list(sheet), "2+1+5");
    evening.scan(ANA, sheet, &[]);
    evening.phone(ANA).press(&t!("scan-only-photo", vp = 3));
    assert_eq!(evening.total(ANA), 3);
}

#[test]
fn a_scanned_population_counts_by_its_ringed_vp_alone() {
    let (mut evening, sheet) = (Evening::at_the_scoring(), Sheet::Expansion);
    let space = evening.first_in(sheet, Area::Population);
    evening.scan(ANA, sheet, &[(evening.printed(sheet, Asset::Population), false), (space, false)]);
    evening.phone(ANA).press(&t!("scan-accept"));
    assert_eq!(evening.total(ANA), vp_of(space));
}

#[test]
fn a_tap_on_a_circle_that_the_app_keeps_books_nothing() {
    let mut evening = Evening::at_a_table_of(Depth::Pad);
    for sheet in Sheet::ALL {
        for &area in Area::all_on(sheet) {
            evening.tap_photo(ANA, sheet, evening.first_in(sheet, area));
            assert!(
                evening.phone(ANA).link.heard.clone().unwrap_err().starts_with("The app keeps"),
                "{area:?}"
            );
        }
    }
    assert!(evening.read(ANA, |view| view.ledger().unwrap().entries().is_empty()));
}

#[test]
fn a_spot_that_the_last_release_marked_as_following_scores_again() {
    let mut evening = Evening::at_a_table_of(Depth::Pad);
    let spot = evening.printed(Sheet::Navigation, Asset::Vp(2));
    let stored = [PrintedAsset { follows: true, ..spot }];
    evening
        .room
        .album
        .change_spots((Sheet::Navigation, Edition::B), |spots| spots.name(&stored))
        .unwrap();
    evening.tap_photo(ANA, Sheet::Navigation, spot);
    assert_eq!(evening.total(ANA), 2);
}

#[test]
fn renaming_a_spot_changes_every_pad_that_has_ringed_it() {
    let (mut evening, sheet) = (Evening::at_a_table_of(Depth::Pad), Sheet::Navigation);
    let spot = evening.printed(sheet, Asset::Vote);
    for seat in [ANA, BEN] {
        evening.tap_photo(seat, sheet, spot);
    }
    evening
        .phone(BEN)
        .press(&t!("photos"))
        .press(&t!("spots-mend"))
        .tap(spot.at)
        .press(&name_of(Asset::TradeGood));
    for seat in [ANA, BEN] {
        assert_eq!([Asset::Vote, Asset::TradeGood].map(|asset| evening.held(seat, asset)), [0, 1]);
    }
}

#[test]
fn a_paper_seat_renames_a_spot_in_its_review() {
    let (mut evening, sheet) = (Evening::at_the_scoring(), Sheet::Navigation);
    let spot = evening.printed(sheet, Asset::Vp(1));
    evening.scan(ANA, sheet, &[(spot, false)]);
    evening
        .phone(ANA)
        .press(&t!("spots-mend"))
        .tap(spot.at)
        .press(&name_of(Asset::Vp(4)))
        .press(&t!("scan-accept"));
    assert_eq!(evening.list(sheet), "4");
}

#[test]
fn one_button_makes_the_pad_match_and_a_population_counts_once() {
    let (mut evening, sheet) = (Evening::at_a_table_of(Depth::Pad), Sheet::Expansion);
    let space = evening.first_in(sheet, Area::Population);
    let paper = [(evening.printed(sheet, Asset::Population), false), (space, false)];
    evening.scan(ANA, sheet, &paper);
    evening.prepare_scan(ANA, sheet);
    assert!(evening.phone(ANA).words().contains(&"Population is added."));
    evening.phone(ANA).press(&t!("scan-match"));
    assert_eq!(evening.total(ANA), vp_of(space));
    evening.scan(ANA, sheet, &paper);
    assert!(evening.phone(ANA).words().contains(&t!("scan-agrees").as_str()));
}

#[test]
fn comparing_tells_nothing_of_a_relic_that_is_not_drawn_yet() {
    let (mut evening, sheet) =
        (Evening::at_a_table_with(Depth::Pad, Dealer::App), Sheet::Navigation);
    let spots = [Asset::Relic, Asset::Vp(2)].map(|asset| (evening.printed(sheet, asset), false));
    evening.scan(ANA, sheet, &spots);
    let total = t!("change-row", part = t!("column-total"), from = "0", to = "2+?");
    let words = evening.phone(ANA).words();
    assert!(words.contains(&&*total), "{words:?}");
    evening.phone(ANA).press(&t!("scan-match"));
    assert_eq!(evening.read(ANA, |view| view.relics(ANA).len()), 1);
    assert!(evening.total(ANA) > 2);
}

#[test]
fn comparing_sees_slashed_planets_and_mecatol_rex() {
    let (mut evening, sheet) = (Evening::at_a_table_of(Depth::Pad), Sheet::Navigation);
    let [planet, mecatol] =
        [Asset::Planet, Asset::Mecatol].map(|asset| evening.printed(sheet, asset));
    evening.tap_photo(ANA, sheet, planet);
    evening.scan(ANA, sheet, &[(planet, true), (mecatol, false)]);
    let words = evening.phone(ANA).words();
    assert!(
        words.contains(&"Planet is spent.") && words.contains(&"Mecatol Rex is added."),
        "{words:?}"
    );
    evening.phone(ANA).press(&t!("scan-match"));
    assert_eq!(evening.held(ANA, Asset::Planet), 0);
    assert!(evening.read(ANA, |view| view.award(Some(ANA), Goal::Mecatol).is_some()));
}

#[test]
fn assets_that_an_adjustment_took_are_not_spent_again_by_their_slashes() {
    let (mut evening, sheet) = (Evening::at_a_table_of(Depth::Pad), Sheet::Navigation);
    let planets = evening.paper.spots(sheet).filter(|spot| spot.asset == Asset::Planet);
    let paper = Vec::from_iter(planets.zip([true, true, false]));
    for &(planet, _) in &paper {
        evening.tap_photo(ANA, sheet, planet);
    }
    let lost = Item::Adjust { what: Adjusted::Asset(Asset::Planet), by: -2, reason: String::new() };
    evening.send(Command::Seat(ANA, SeatCommand::Book(sheet, lost)));
    evening.scan(ANA, sheet, &paper);
    evening.phone(ANA).press(&t!("done"));
    assert_eq!(evening.held(ANA, Asset::Planet), 1);
}

#[test]
fn an_income_follows_a_late_commodity_and_a_mended_chart_and_says_so() {
    let mut evening = Evening::at_a_table_of(Depth::Pad);
    let icons = |count| {
        Command::Learn(vec![(Key::Printed(Edition::B, Spot::Goods(1)), Value::Number(count))])
    };
    evening.send(icons(1));
    evening.send(Command::Flip(Event::RedefineTradeRoutes));
    for commodity in Commodity::ALL {
        evening.send(Command::Seat(
            ANA,
            SeatCommand::Book(Sheet::Industry, Item::Claim(Asset::Commodity(commodity))),
        ));
    }
    assert_eq!(evening.held(ANA, Asset::TradeGood), 1);
    evening.phone(ANA).press("Seat 1: the income is mended on paper");
    evening.send(icons(2));
    assert_eq!(evening.held(ANA, Asset::TradeGood), 2);
    let told = "Seat 1: Trade goods from round 2's production: now 2, not 1. Make sure that your sheet has 2 for it.";
    assert!(evening.phone(ANA).words().contains(&told), "{:?}", evening.phone(ANA).words());
}

#[test]
fn a_relic_whose_vp_are_entered_and_that_is_then_named_is_one_relic() {
    let mut evening = Evening::at_a_table_of(Depth::Pad);
    let card = printed_box().relics[0].name.clone();
    let vp = printed_box().number(&Key::RelicVp(card.clone())).unwrap();
    assert!(!evening.phone(ANA).press(&t!("phone-tab-cards")).has(&t!("relic-name-one")));
    evening.send(Command::Seat(ANA, SeatCommand::Book(Sheet::Navigation, Item::Relic(vp as i8))));
    evening.phone(ANA).press(&t!("relic-name-one")).press(&t!("relic-name", card = card.words()));
    assert_eq!(evening.read(ANA, |view| view.ledger().unwrap().tally().claimed(Asset::Relic)), 1);
    assert_eq!(evening.total(ANA), i32::from(vp));
}

#[test]
fn a_phone_whose_seat_was_removed_can_take_a_free_one() {
    let setup = Setup { score_only: true, ..Setup::for_players(3, 0) };
    let mut evening = Evening::with(setup, printed_box(), Paper::shared(1, 0));
    evening.phones[1].press(&t!("phone-tab-table")).press("Leave this seat");
    evening.send(Command::RemoveSeat);
    evening.phones[2].link.send(serde_json::json!({"is": "sit", "seat": BEN}));
    assert!(evening.phones[2].look().is_seated());
}
