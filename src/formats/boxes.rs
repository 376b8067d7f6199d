//! The two boxes that ship, and a box as text.

use super::{Problem, layouts, ron_file};
use crate::inscription::{GameBox, Layout, Setup, SheetSide};
use std::sync::{Arc, LazyLock};

fn shipped(text: &str) -> Arc<GameBox> {
    Arc::new(parse_unchecked(text).expect("a test parses the boxes that ship"))
}

fn house_with(layouts: impl Iterator<Item = Layout>) -> Arc<GameBox> {
    let mut house = shipped(include_str!("../../assets/boxes/house.ron"));
    for layout in layouts {
        Arc::make_mut(&mut house).add_layout(Arc::new(layout));
    }
    house
}

/// The house box with its side B, which is the same in every game.
pub fn house() -> Arc<GameBox> {
    static HOUSE: LazyLock<Arc<GameBox>> = LazyLock::new(|| {
        let parse = |text| layouts::parse(text).expect("a test parses the sheets that ship");
        house_with(layouts::HOUSE.into_iter().map(parse))
    });
    HOUSE.clone()
}

/// The house box as that table plays it. Its side A is made from the seed.
pub fn house_for(setup: &Setup) -> Arc<GameBox> {
    if setup.side == SheetSide::B {
        return house();
    }
    let rearrange = |layout: &Arc<Layout>| {
        Layout::check(layout.draft.rearranged(setup.seed))
            .expect("rearranging keeps every cell and its reach")
    };
    house_with(house().sheets.iter().map(rearrange))
}

/// My box before the owner has entered anything.
pub fn published() -> Arc<GameBox> {
    static PUBLISHED: LazyLock<Arc<GameBox>> =
        LazyLock::new(|| shipped(include_str!("../../assets/boxes/my-box.ron")));
    PUBLISHED.clone()
}

fn parse_unchecked(text: &str) -> Result<GameBox, Problem> {
    ron_file::parse_versioned(text, GameBox::VERSION, |game_box: &GameBox| game_box.version)
}

/// A box as it is written, checked as it would be played.
pub fn parse(text: &str) -> Result<GameBox, Problem> {
    checked_for_play(parse_unchecked(text)?)
}

/// An owner's box lies over the published facts, so that facts from a later release reach it too.
pub fn as_played(mut game_box: GameBox) -> GameBox {
    if !game_box.house {
        game_box.fill_from(&published());
    }
    game_box.version = GameBox::VERSION;
    game_box
}

/// Checks the box as it would be played, and returns it as it was given.
pub(super) fn checked_for_play(game_box: GameBox) -> Result<GameBox, Problem> {
    checked(as_played(game_box.clone()))?;
    Ok(game_box)
}

pub fn checked(game_box: GameBox) -> Result<GameBox, Problem> {
    let flaws = game_box.flaws();
    if flaws.is_empty() { Ok(game_box) } else { Err(Problem::Flaws(flaws)) }
}

/// Fails for a box that could not be read again.
pub fn encode(game_box: &GameBox) -> Result<String, Problem> {
    ron_file::pretty(game_box, 2)
}
