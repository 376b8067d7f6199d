//! The boxes that ship.

use crate::formats::boxes;

#[test]
fn my_box_ships_with_no_invented_value() {
    use crate::inscription::game_box::Source;
    assert!(boxes::published().known().all(|known| known.source == Source::Rulebook));
    assert_eq!(boxes::published().known().count(), 6);
    assert!(
        boxes::house().house && boxes::house().known().all(|known| known.source == Source::House)
    );
}

#[test]
fn the_boxes_that_ship_have_no_flaw_and_no_deck_that_is_too_small() {
    for game_box in [boxes::published(), boxes::house()] {
        assert_eq!((game_box.flaws(), game_box.shortages()), (Vec::new(), Vec::new()));
    }
}
