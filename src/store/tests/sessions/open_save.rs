//! What sync tools and file managers do to a save while its game is open.

use super::*;
use crate::formats::phone_keys::PhoneKeys;
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::{Depth, Sheet};
use crate::store::prefs;
use crate::store::read;
use std::fs;

fn pad_game(dir: &TempDir) -> Session<Game> {
    let mut setup = Setup::for_players(3, 7);
    setup.players[0].depth = Depth::Pad;
    let mut session = start(&mut user_data(dir), setup);
    advance(&mut session);
    tap(&mut session);
    session
}

/// Claims a point, and waits until a phone would be told that it is saved. By then the next start
/// must find it.
fn tap(session: &mut Session<Game>) {
    let claim = SeatCommand::Book(Sheet::Industry, Item::Claim(Asset::Vp(1)));
    session.submit(Actor::Seat(Seat(0)), Command::Seat(Seat(0), claim)).unwrap();
    let (saved, told) = std::sync::mpsc::channel();
    let prefs = Folder::at(session.data_folder()).prefs();
    session.when_saved(move || {
        let to_reopen = prefs::Prefs::read(&prefs).unwrap().open_games();
        let files = to_reopen.iter().map(|path| fs::read(path).unwrap_or_default());
        saved.send(Vec::from_iter(files)).unwrap();
    });
    assert!(told.recv().unwrap() == [session.text().as_bytes()], "a confirmed tap is not on disk");
}

#[test]
fn a_save_that_is_replaced_by_its_copy_or_deleted_is_whole_again() {
    let replace = |path: &Path| {
        fs::copy(path, path.with_extension("tmp")).unwrap();
        fs::rename(path.with_extension("tmp"), path).unwrap();
    };
    let delete = |path: &Path| fs::remove_file(path).unwrap();
    let delete_folder = |path: &Path| fs::remove_dir_all(path.parent().unwrap()).unwrap();
    for meddle in [replace, delete, delete_folder] {
        let dir = TempDir::new().unwrap();
        let mut session = pad_game(&dir);
        let path = session.path();
        meddle(&path);
        for _ in 0..3 {
            tap(&mut session);
        }
        assert!(session.path() == path && session.take_given_up().is_none());
        let refused = user_data(&dir).resume(&path).err().unwrap();
        assert!(matches!(refused.problem, Problem::InUse), "it is locked again");

        meddle(&path);
        let state = session.journal().state().clone();
        drop(session);
        let stored = read::save::<Game>(&path).unwrap().journal;
        assert!(*stored.state() == state, "leaving the game saves it too");
    }
}

#[test]
fn a_save_that_is_written_over_is_left_alone_and_play_goes_on_in_a_copy() {
    let both_ways = |kind| [(kind, true), (kind, false)];
    for (kind, in_place) in ["older", "longer", "as long"].into_iter().flat_map(both_ways) {
        let dir = TempDir::new().unwrap();
        let mut session = pad_game(&dir);
        let (path, older) = (session.path(), session.text().to_owned());
        tap(&mut session);
        let other = match kind {
            "older" => older,
            "longer" => format!("{}a line from another computer\n", session.text()),
            _ => session.text().replace("Vp(1)", "Vp(2)"),
        };
        if !in_place {
            fs::remove_file(&path).unwrap();
        }
        fs::write(&path, &other).unwrap();
        for _ in 0..3 {
            tap(&mut session);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), other, "{kind}");
        assert_ne!(session.path(), path);
        assert_eq!(session.take_given_up().unwrap().path, path);
    }
}

#[test]
fn the_copy_of_a_cut_save_is_the_game_to_reopen_and_has_the_same_link() {
    let dir = TempDir::new().unwrap();
    let session = pad_game(&dir);
    let (path, keys) = (session.path(), PhoneKeys::new(rand::random()));
    session.phone_keys_file().write(&keys).unwrap();
    drop(session);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 9]).unwrap();

    let (mut session, _) = user_data(&dir).resume(&path).unwrap();
    tap(&mut session);
    let copy = session.path();
    drop(session);
    let (reopened, resumed) = user_data(&dir).resume_last().unwrap();
    let Ok((Opened::Inscription(game), None)) = resumed else { panic!() };
    assert!(reopened == copy && copy != path);
    assert_eq!(game.lock().phone_keys_file().read(), Some(keys));
}

#[test]
fn a_link_from_the_first_release_still_holds() {
    let dir = TempDir::new().unwrap();
    let (session, keys) = (pad_game(&dir), PhoneKeys::new(rand::random()));
    let opening: String = session.text().lines().take(2).collect();
    let number = crc32fast::hash(format!("{}{opening}", session.path().display()).as_bytes());
    Folder::at(session.data_folder()).phone_keys(number, number).write(&keys).unwrap();
    assert_eq!(session.phone_keys_file().read(), Some(keys));
}
