//! The two boxes that ship, and the owner's copy of My box.

use super::{Problem, layouts, ron_file};
use crate::inscription::GameBox;
use std::path::Path;
use std::sync::{Arc, LazyLock};

fn shipped(text: &str) -> Arc<GameBox> {
    Arc::new(parse(text).expect("a test parses the boxes that ship"))
}

pub fn house() -> Arc<GameBox> {
    static HOUSE: LazyLock<Arc<GameBox>> = LazyLock::new(|| {
        let mut house = shipped(include_str!("../../assets/boxes/house.ron"));
        for text in layouts::HOUSE {
            Arc::make_mut(&mut house)
                .add_layout(Arc::new(layouts::parse(text).expect("a test parses the sheets that ship")));
        }
        house
    });
    HOUSE.clone()
}

/// My box before the owner has entered anything.
pub fn published() -> Arc<GameBox> {
    static PUBLISHED: LazyLock<Arc<GameBox>> = LazyLock::new(|| shipped(include_str!("../../assets/boxes/my-box.ron")));
    PUBLISHED.clone()
}

pub fn parse(text: &str) -> Result<GameBox, Problem> {
    checked(ron_file::parse_versioned(text, GameBox::VERSION, |game_box: &GameBox| game_box.version)?)
}

pub fn read(path: &Path) -> Result<GameBox, Problem> {
    parse(&ron_file::read_text(path)?)
}

/// The owner's file over the published facts, so that facts from a later release reach it too.
pub fn read_mine(path: &Path) -> Result<GameBox, Problem> {
    let mut mine = if path.exists() { read(path)? } else { GameBox::default() };
    mine.fill_from(&published());
    (mine.version, mine.house) = (GameBox::VERSION, false);
    checked(mine)
}

pub fn checked(game_box: GameBox) -> Result<GameBox, Problem> {
    let flaws = game_box.flaws();
    if flaws.is_empty() { Ok(game_box) } else { Err(Problem::Flaws(flaws)) }
}

pub fn write(path: &Path, game_box: &GameBox) -> Result<(), Problem> {
    ron_file::write(path, ron_file::pretty(game_box, 2)?)
}
