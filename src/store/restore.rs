//! Merging a backup into the data folder. What is here stays, and what differs is reported.

use super::backup::Backup;
use super::import::{Difference, Importer};
use super::prefs::{self, Prefs};
use super::{Folder, history, play_files, read, whole_file};
use crate::formats::card_photos::CardFile;
use crate::formats::{FileError, boxes, json_file, ron_file, save};
use crate::inscription::game_box::GameBox;
use crate::plays::{Change, Correction, Corrections, Play};
use crate::session::album::PhotoStorage;
use std::path::Path;

pub(super) fn restore(importer: &mut Importer, backup: &Backup) -> Result<(), FileError> {
    let folder = importer.folder;
    let content = |name: &str| backup.file(name).map_err(|problem| problem.at(&backup.path));
    let is_game = |name: &&String| {
        name.ends_with(Folder::SAVE_EXTENSION)
            && ["games/", "elsewhere/", "unsaved/"].iter().any(|start| name.starts_with(start))
    };
    let (games, others): (Vec<_>, Vec<_>) = backup.names.iter().partition(is_game);
    for name in games {
        let bytes = content(name)?;
        if bytes.len() as u64 <= save::MAX_MEGABYTES << 20 {
            importer.add_save(
                &bytes,
                name.strip_prefix("games/").filter(|name| !name.contains('/')),
                true,
            )?;
        }
    }
    let mut dated = Vec::new();
    for play in &mut importer.report.added {
        if let Some(&began) = backup.began.get(&play.key).filter(|began| **began != play.began) {
            play.began = began;
            dated.push((
                play.key.clone(),
                Correction { began: Some(began), ..Correction::default() },
            ));
        }
    }
    let mut corrections = Corrections::default();
    corrections.change(Change::Add(dated));
    let cards_here = folder.card_files();
    let names_here = Prefs::read(&folder.prefs()).map(|prefs| prefs.names).unwrap_or_default();
    // A layout goes before its photo, and a card's newest photo before its older ones.
    for name in others.into_iter().rev() {
        let (path, bytes) = (folder.root().join(name), content(name)?);
        let card = name.strip_prefix("cards/").and_then(CardFile::named);
        if path == folder.imported_plays()
            && let Ok(plays) = play_files::parse::<Vec<Play>>(&bytes)
        {
            importer.add_plays(&plays)?;
        } else if path == folder.corrections()
            && let Ok(mut theirs) = play_files::parse::<Corrections>(&bytes)
        {
            theirs.fill_from(corrections);
            corrections = theirs;
        } else if path == folder.prefs()
            && let Ok(theirs) = ron_file::decode(&bytes).and_then(|text| Prefs::parse(&text))
        {
            add_settings(importer, theirs)?;
        } else if path == folder.my_box()
            && path.exists()
            && let Ok(theirs) = ron_file::decode(&bytes).and_then(|text| boxes::parse(&text))
        {
            add_values(importer, &theirs)?;
        } else if let Some(card) =
            card.filter(|card| cards_here.iter().any(|own| own.card == card.card))
        {
            add_earlier_card_photo(importer, name, card, &bytes)?;
        } else if let Some(file) = name.strip_prefix("deleted/") {
            // A deleted game is not reported. If its name is taken, it is stored under another.
            let other =
                folder.root().join(format!("deleted/{:08x}-{file}", crc32fast::hash(&bytes)));
            let place = if !path.exists() || holds(&path, &bytes) { path } else { other };
            if importer.writes() && !place.exists() {
                whole_file::write_new(&place, &bytes).map_err(|problem| problem.at(&place))?;
            }
        } else if name.starts_with("unsaved/")
            || [folder.imported_plays(), folder.corrections(), folder.prefs()].contains(&path)
            || belongs_to_another_layout(importer, name)
            || has_spots_of_another_photo(importer, backup, name)
        {
            // Under its own name, it would change or spoil what is here.
            add_file(importer, &format!("from-backup/{name}"), &bytes)?;
            importer.report.differences.push(Difference::File(name.clone()));
        } else {
            add_file(importer, name, &bytes)?;
        }
    }
    // A play that is here is never deleted by a restore.
    let here = importer.history.oldest_first();
    let kept = corrections.keep(&here);
    let mut merged = importer.history.corrections.clone();
    merged.fill_from(corrections.clone());
    importer.report.corrected = here
        .iter()
        .filter(|&&play| merged.applied_to(play) != importer.history.corrections.applied_to(play))
        .count();
    importer.report.added.retain(|play| !merged.is_deleted(play));
    for play in &mut importer.report.added {
        *play = merged.applied_to(play);
    }
    let differing = if importer.writes() {
        play_files::update(folder, &folder.corrections(), |ours: &mut Corrections| {
            ours.fill_from(corrections)
        })?
    } else {
        play_files::corrections(folder)?.fill_from(corrections)
    };
    let days = Vec::from_iter(
        here.iter().filter(|play| differing.contains(&play.key)).map(|play| play.began.date()),
    );
    if !days.is_empty() {
        importer.report.differences.push(Difference::Corrections(days));
    }
    if !kept.is_empty() {
        importer.report.differences.push(Difference::NotDeleted(kept));
    }
    if importer.writes() { follow_renames(importer, &names_here) } else { Ok(()) }
}

/// A player whom either computer has renamed is no longer offered or seated under the old name. A
/// name that has been taken up here again since its renaming is somebody else's, and stays.
fn follow_renames(importer: &Importer, names_here: &[String]) -> Result<(), FileError> {
    let (folder, before) = (importer.folder, &importer.history);
    let (earlier, now) = (before.corrections.renamed(&before.recorded), history::whole(folder)?);
    let mut renamed = now.corrections.renamed(&now.recorded);
    renamed.retain(|old, _| {
        !(earlier.contains_key(old) && names_here.iter().any(|name| name.to_lowercase() == *old))
    });
    if renamed.is_empty() {
        return Ok(());
    }
    let follow = |stored: &mut prefs::Prefs| {
        for (old, new) in &renamed {
            stored.rename(old, new);
        }
    };
    prefs::update(folder, follow).map_err(|problem| problem.at(&folder.prefs()))
}

/// A layout's cells are traced on its own photo, and fit no other.
fn belongs_to_another_layout(importer: &Importer, name: &str) -> bool {
    let layout = name
        .strip_suffix(".jpg")
        .filter(|_| !name.starts_with("photos/"))
        .map(|stem| format!("{stem}.ron"));
    !importer.folder.root().join(name).exists()
        && layout
            .is_some_and(|layout| importer.report.differences.contains(&Difference::File(layout)))
}

/// A photo's spots fit no other photo of its sheet.
fn has_spots_of_another_photo(importer: &Importer, backup: &Backup, name: &str) -> bool {
    let Some(stem) = name.strip_suffix(".ron").filter(|_| name.starts_with("photos/")) else {
        return false;
    };
    let (root, photo) = (importer.folder.root(), format!("{stem}.jpg"));
    let here = root.join(&photo);
    !root.join(name).exists()
        && here.exists()
        && backup.file(&photo).is_ok_and(|theirs| !holds(&here, &theirs))
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    read::bytes(path, json_file::MAX_MEGABYTES).is_ok_and(|stored| stored == bytes)
}

pub(super) fn add_file(importer: &mut Importer, name: &str, bytes: &[u8]) -> Result<(), FileError> {
    let path = importer.folder.root().join(name);
    if !path.exists() {
        importer.report.files += 1;
        if importer.writes() {
            whole_file::write_new(&path, bytes).map_err(|problem| problem.at(&path))?;
        }
    } else if !holds(&path, bytes) {
        importer.report.differences.push(Difference::File(name.to_owned()));
    }
    Ok(())
}

/// The card keeps the photo that it is shown by, and gets this one as an earlier photo.
fn add_earlier_card_photo(
    importer: &mut Importer,
    name: &str,
    mut file: CardFile,
    bytes: &[u8],
) -> Result<(), FileError> {
    let mut own = importer.folder.card_files();
    own.retain(|own| own.card == file.card);
    if own.iter().any(|own| holds(&importer.folder.card_path(own), bytes)) {
        return Ok(());
    }
    file.number = own.iter().map(|own| own.number).min().unwrap_or(1).saturating_sub(1);
    importer.report.differences.push(Difference::File(name.to_owned()));
    add_file(importer, &format!("cards/{}", file.name()), bytes)
}

fn add_settings(importer: &mut Importer, theirs: Prefs) -> Result<(), FileError> {
    let path = importer.folder.prefs();
    let before = Prefs::read(&path).map_err(|problem| problem.at(&path))?;
    let mut after = before.clone();
    if after.fill_from(&theirs) {
        importer.report.differences.push(Difference::Settings);
    }
    importer.report.files += usize::from(after != before);
    if importer.writes() {
        prefs::update(importer.folder, |stored| _ = stored.fill_from(&theirs))
            .map_err(|problem| problem.at(&path))?;
    }
    Ok(())
}

/// Adds the values and the cards' effects that My box lacks.
fn add_values(importer: &mut Importer, theirs: &GameBox) -> Result<(), FileError> {
    let (path, differences) = (importer.folder.my_box(), &mut importer.report.differences);
    let _lock = importer.folder.lock();
    let Ok(before) = read::my_box(&path) else {
        differences.push(Difference::File("my-box.ron".into()));
        return Ok(());
    };
    let (mut merged, published) = (before.clone(), boxes::published());
    for known in theirs.known() {
        match before.get(&known.key) {
            Some(ours) if ours.value == known.value => {}
            Some(ours) if Some(ours) != published.get(&known.key) => {
                differences.push(Difference::Value(known.key.clone()))
            }
            _ => merged.keep(known.clone()),
        }
    }
    let our_cards = before.cards();
    for card in theirs.cards().into_iter().filter(|card| !card.is_blank()) {
        match our_cards.iter().find(|ours| ours.is(&card) && **ours != card) {
            Some(ours) if ours.is_blank() => merged.put(card),
            Some(_) => differences.push(Difference::Card(card.name().to_string())),
            None => {}
        }
    }
    if merged == before {
        return Ok(());
    }
    match boxes::checked(merged).and_then(|merged| boxes::encode(&merged)) {
        Ok(text) => {
            importer.report.files += 1;
            if importer.writes() {
                whole_file::write(&path, text).map_err(|problem| problem.at(&path))?;
            }
        }
        // The two boxes do not go together.
        Err(_) => differences.push(Difference::File("my-box.ron".into())),
    }
    Ok(())
}
