//! The boxes that ship.

use crate::formats::boxes;

#[test]
fn my_box_ships_with_no_invented_value() {
    use crate::inscription::game_box::Source;
    assert!(boxes::published().known().all(|known| known.source == Source::Rulebook));
    assert_eq!(boxes::published().known().count(), 6);
    assert!(boxes::house().house);
    assert!(boxes::house().known().all(|known| known.source == Source::House));
}

#[test]
fn the_boxes_that_ship_have_no_flaw_and_no_deck_that_is_too_small() {
    for game_box in [boxes::published(), boxes::house()] {
        assert_eq!((game_box.flaws(), game_box.shortages()), (Vec::new(), Vec::new()));
    }
}

#[test]
fn a_box_or_spots_that_end_too_soon_are_called_cut_short() {
    use crate::formats::{Problem, spots};
    let game_box = include_str!("../../../tests/fixtures/0.1.0/data/my-box.ron").trim_end();
    let named = include_str!("../../../tests/fixtures/0.1.0/data/photos/navigation-b.ron");
    for (end, _) in game_box.char_indices().skip(1).step_by(7) {
        let problem = boxes::parse(&game_box[..end]).err();
        assert!(matches!(problem, Some(Problem::CutShort { .. })), "{end}: {problem:?}");
    }
    for end in 1..named.trim_end().len() {
        let problem = spots::parse(&named[..end]).err();
        assert!(matches!(problem, Some(Problem::CutShort { .. })), "{end}: {problem:?}");
    }
    for whole in ["(version: 1, house: flase)", "(values: [])"] {
        assert!(matches!(boxes::parse(whole), Err(Problem::Syntax { .. })));
    }
}
