//! A data folder of format 1. `tests/cli` has the saves, boxes and sheets.

use crate::inscription::Sheet;
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::draft::Plan;
use crate::journal::Seat;
use crate::store::Folder;
use crate::store::prefs::Prefs;
use crate::store::sheet_files::SheetFiles;
use std::path::Path;

#[test]
fn preferences_phone_keys_spots_and_drafts_of_format_1_still_open_whole() {
    let folder = Folder::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/folder-1"));
    let prefs = Prefs::read(&folder.prefs()).unwrap();
    assert_eq!(
        (prefs.language.as_deref(), prefs.names.len(), prefs.open_games()),
        (Some("fr"), 8, vec!["games/friday.twilight".into()])
    );
    assert!(
        prefs.table.is_some()
            && prefs.imperium.is_some_and(|table| table.prophecy && table.players[7].name == "Hal")
    );

    let keys = folder.phone_keys(2, 1).read().unwrap();
    assert_eq!(
        (keys.on, keys.address.unwrap().port(), &keys.tokens[&Seat(0)]),
        (true, 41545, &"1".repeat(32))
    );

    let spots = crate::store::album::read_spots(&folder, (Sheet::Industry, Edition::A(2))).unwrap();
    let read = Vec::from_iter(spots.iter().map(|it| (it.at, it.radius, it.asset, it.follows)));
    assert_eq!(
        read,
        [([20.5, 31.0], 4.5, Asset::Planet, false), ([60.0, 150.2], 3.9, Asset::Vp(2), true)]
    );

    let draft = SheetFiles::open(&folder).0.read_draft((Sheet::Navigation, Edition::B)).unwrap();
    assert!(matches!(draft.plan, Plan::Navigation { systems, .. } if systems.len() == 14));
}
