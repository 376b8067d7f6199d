//! The data folders of earlier releases. `tests/cli` has the saves, boxes and sheets.

use crate::imperium::Imperium;
use crate::imperium::battle::Side;
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::draft::Plan;
use crate::inscription::{Game, Sheet};
use crate::journal::{Actor, Seat};
use crate::session::album::PhotoStorage;
use crate::store::prefs::Prefs;
use crate::store::sheet_files::SheetFiles;
use crate::store::{Folder, UserData, read};
use std::path::Path;
use std::sync::Arc;

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn preferences_phone_keys_spots_and_drafts_of_format_1_still_open_whole() {
    let folder = Folder::at(&fixture("folder-1"));
    let prefs = Prefs::read(&folder.prefs()).unwrap();
    assert_eq!((prefs.language.as_deref(), prefs.names.len()), (Some("fr"), 8));
    assert_eq!(prefs.open_games(), [Path::new("games/friday.twilight")]);
    let imperium = prefs.imperium.unwrap();
    assert!(prefs.table.is_some() && imperium.prophecy && imperium.players[7].name == "Hal");

    let keys = folder.phone_keys(2, 1).read().unwrap();
    assert_eq!((keys.on, keys.address.unwrap().port()), (true, 41545));
    assert_eq!(keys.tokens[&Seat(0)], "1".repeat(32));

    let spots = folder.read_spots((Sheet::Industry, Edition::A(2))).unwrap();
    let read = Vec::from_iter(
        spots.named.iter().map(|spot| (spot.at, spot.radius, spot.asset, spot.follows)),
    );
    let named =
        [([20.5, 31.0], 4.5, Asset::Planet, false), ([60.0, 150.2], 3.9, Asset::Vp(2), true)];
    assert_eq!(read, named);

    let draft = SheetFiles::open(&folder).0.read_draft((Sheet::Navigation, Edition::B)).unwrap();
    assert!(matches!(draft.plan, Plan::Navigation { systems, .. } if systems.len() == 14));
}

/// A copy of the data folder that release 0.1.0 wrote.
fn folder_of_0_1_0() -> tempfile::TempDir {
    let frozen = fixture("0.1.0/data");
    let dir = tempfile::tempdir().unwrap();
    for inner in ["", "games", "photos", "sheets"] {
        std::fs::create_dir_all(dir.path().join(inner)).unwrap();
        for entry in std::fs::read_dir(frozen.join(inner)).unwrap().flatten() {
            if entry.path().is_file() {
                std::fs::copy(entry.path(), dir.path().join(inner).join(entry.file_name()))
                    .unwrap();
            }
        }
    }
    dir
}

#[test]
fn the_data_folder_of_0_1_0_opens_whole_and_is_shared_as_it_was_then() {
    let dir = folder_of_0_1_0();
    let (mut user_data, errors) = UserData::open(Folder::at(dir.path()), Arc::new(|| {}));
    assert!(errors.is_empty(), "{errors:?}");
    assert_eq!(user_data.prefs.names, ["Ana", "Bo", "Cy"]);
    let photos = user_data.album.photos();
    let [navigation, warfare] = &photos[..] else { panic!("{} photos", photos.len()) };
    let named = Vec::from_iter(navigation.spots().map(|spot| spot.asset));
    assert_eq!(named, [Asset::Planet, Asset::Planet, Asset::Vp(3), Asset::TradeGood]);
    assert!(warfare.traced.is_some());

    let (now, left_out) = user_data.shared_box(true).unwrap();
    let frozen = fixture("0.1.0/shared-box.ron");
    let then = read::bundle(&frozen).unwrap();
    assert!(left_out.is_empty() && then.game_box.known().count() == 23);
    assert!(then.game_box.known().all(|known| now.game_box.get(&known.key) == Some(known)));
    assert!(then.sheets[0].photo.is_some() && now.sheets[0].photo == then.sheets[0].photo);
    assert_eq!(now.sheets[0].layout.cells.len(), 221);
    assert!(then.photos[0].photo.is_some() && now.photos[0].photo == then.photos[0].photo);
    assert_eq!(now.photos[0].spots, then.photos[0].spots);
}

#[test]
fn the_rings_technologies_and_battle_of_0_1_0_are_as_they_were_saved() {
    let games = fixture("0.1.0/data/games");
    let rings = read::save::<Game>(&games.join("rings.twilight")).unwrap().journal;
    let pad = rings.state().view(Actor::Seat(Seat(0))).ledger().unwrap();
    let slashed = Vec::from_iter(pad.rings(Sheet::Navigation).iter().map(|ring| ring.slashed));
    assert_eq!(slashed, [false, true, false, false]);

    let battle = read::save::<Imperium>(&games.join("battle.twilight")).unwrap().journal;
    let table = battle.state().table();
    let technologies = ["Plasma Scoring", "Sarween Tools", "Graviton Laser System"];
    assert_eq!(table.holdings[0].technologies, technologies);
    let fight = table.tray.fight.as_ref().unwrap();
    assert_eq!(fight.winner, Some(Side::Defender));
    assert_eq!(fight.battle.fleet(Side::Defender).to_string(), "2 dreadnought");
}
