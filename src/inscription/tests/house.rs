//! The house box's side A, the day's challenge and par.

use crate::formats::{boxes, ron_file};
use crate::inscription::bot::par::Deal;
use crate::inscription::bot::{self, Policy};
use crate::inscription::{Challenge, Depth, Layout, Setup, SheetSide};
use crate::journal::Actor;
use std::collections::BTreeSet;

fn daily(day: u8) -> Setup {
    let mut setup = Setup::for_players(1, 0);
    Challenge::of_day(2027, 1, day).apply(&mut setup);
    setup.deal_house_sheets();
    setup
}

#[test]
fn every_rearranged_sheet_is_sound_and_new_and_has_the_same_assets() {
    let assets = |layout: &Layout| {
        let mut assets =
            Vec::from_iter(layout.cells.iter().map(|cell| format!("{:?}", cell.asset)));
        assets.sort();
        assets
    };
    for side_b in &boxes::house().sheets {
        let mut seen = BTreeSet::new();
        for seed in 0..200 {
            let side_a = Layout::check(side_b.draft.rearranged(seed)).unwrap();
            assert_eq!(assets(&side_a), assets(side_b));
            assert!(seen.insert(format!("{:?}", side_a.draft)));
        }
    }
    assert_eq!(boxes::house_for(&daily(1)).flaws(), []);
}

#[test]
fn a_days_deal_never_changes() {
    let sheets = ron_file::pretty(&boxes::house_for(&daily(1)).sheets, 0).unwrap();
    let sum = sheets
        .bytes()
        .filter(u8::is_ascii_graphic)
        .fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(
        (Challenge::of_day(2027, 1, 1).code().as_str(), sum),
        ("V1B0-KAK0-NY7K", 4_142_438_581)
    );
}

#[test]
fn side_a_of_the_house_box_has_a_kind_of_code_of_its_own() {
    let challenge = Challenge::of_day(2027, 1, 1);
    assert_eq!(Challenge::read(&challenge.code().to_lowercase()), Ok(challenge));
    assert!(Challenge::read(&challenge.code().replacen('V', "T", 1)).is_err());
    assert!(Challenge { side: SheetSide::B, ..challenge }.code().starts_with('T'));
}

#[test]
fn a_table_with_a_paper_seat_gets_the_side_that_can_be_printed() {
    let mut setup = Setup { side: SheetSide::A, ..Setup::for_players(2, 1) };
    setup.players[0].depth = Depth::Sheets;
    setup.deal_house_sheets();
    assert_eq!((setup.side, setup.players[0].sheets), (SheetSide::B, None));
}

#[test]
fn par_is_the_best_of_games_on_one_deal_and_the_same_every_time() {
    let setup = daily(2);
    let deal = Deal::new(setup.clone(), boxes::house_for(&setup));
    let [few, more, again] = [1, 6, 6].map(|scores| deal.par(scores, || false).unwrap());
    assert!(few.total < more.total && more == again, "{few:?} {more:?}");
    assert_eq!(more.sheets.unwrap().iter().sum::<i32>(), more.total);
    assert_eq!(deal.par(6, || true), None);
    let played = bot::play(setup.clone(), boxes::house_for(&setup), Policy::Greedy, 0).unwrap();
    assert!(played.journal.state().view(Actor::Table).result()[0].total() > 40);
}
