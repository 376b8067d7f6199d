//! "Try it": a throwaway game on a draft, with free resources and assets.

use super::Folder;
use crate::formats::{FileError, Problem, boxes};
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::{Adjusted, Asset, Item};
use crate::inscription::{Command, Depth, Game, GameBox, Layout, SeatCommand, Setup};
use crate::journal::{Actor, Journal, Seat};
use crate::session::{Session, Wake};
use std::sync::Arc;
use tempfile::TempDir;

const FREE_ASSETS: i16 = 9;

/// The house sheets stand in for the other three. The game's file goes when its folder is dropped.
pub fn start(
    layout: &Arc<Layout>,
    my_box: &GameBox,
    wake: Wake,
) -> Result<(Session<Game>, TempDir), FileError> {
    let dir = TempDir::new().map_err(|error| Problem::Io(error).at(&std::env::temp_dir()))?;
    let sheet = layout.sheet();
    let mut game_box = GameBox::clone(&boxes::house());
    game_box.technologies.clone_from(&my_box.technologies);
    game_box.sheets.retain(|house| house.sheet() != sheet);
    game_box.add_layout(layout.clone());
    let mut setup = Setup { free_resources: true, ..Setup::for_players(1, 0) };
    let mut editions = [Edition::B; 4];
    editions[sheet as usize] = layout.edition();
    setup.players[0].depth = Depth::Sheets;
    setup.players[0].sheets = Some(editions);
    let journal = Journal::new(setup).expect("one player is a table");
    let mut session = Session::create(journal, &Folder::at(dir.path()), wake)?;
    let assets =
        Asset::STOCK.into_iter().filter(|asset| !matches!(asset, Asset::Vote | Asset::TradeGood));
    let gifts = assets.map(|asset| {
        let item =
            Item::Adjust { what: Adjusted::Asset(asset), by: FREE_ASSETS, reason: "+".into() };
        SeatCommand::Book(sheet, item)
    });
    let for_seat =
        gifts.chain([SeatCommand::Activate(sheet)]).map(|command| Command::Seat(Seat(0), command));
    for command in [Command::Stock(game_box.into()), Command::Advance].into_iter().chain(for_seat) {
        session.submit(Actor::Table, command).expect("a checked layout can be played");
    }
    Ok((session, dir))
}
