//! `history`, `backup` and `import`.

use crate::commands::{reports, run, run_with};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const MANIFEST: (&str, &[u8]) = ("twilight-companion-backup.json", br#"{"version": 1}"#);

/// Every file under a folder, by its path in that.
fn files(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut found, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                found.insert(
                    path.strip_prefix(root).unwrap().to_owned(),
                    std::fs::read(&path).unwrap(),
                );
            }
        }
    }
    found
}

fn folder_of_the_first_release() -> TempDir {
    let dir = TempDir::new().unwrap();
    for (path, bytes) in files(&Path::new(FIXTURES).join("0.1.0/data")) {
        std::fs::create_dir_all(dir.path().join(&path).parent().unwrap()).unwrap();
        std::fs::write(dir.path().join(path), bytes).unwrap();
    }
    for finished in ["mixed-1.twilight", "imperium-1.twilight"] {
        std::fs::copy(Path::new(FIXTURES).join(finished), dir.path().join("games").join(finished))
            .unwrap();
    }
    dir
}

fn import(dir: &TempDir, file: impl AsRef<Path>) -> (Value, String) {
    let run = run_with(dir, &["import", file.as_ref().to_str().unwrap(), "--json"]);
    assert_eq!(run.status, 0, "{}", run.err);
    (serde_json::from_str(&run.out).unwrap(), run.err)
}

fn plays(dir: &TempDir) -> Vec<Value> {
    reports(dir, "history --json")[0]["plays"].as_array().unwrap().clone()
}

fn back_up(dir: &TempDir, stick: &TempDir) -> PathBuf {
    let zip = stick.path().join("backup.zip");
    assert_eq!(run_with(dir, &["backup", zip.to_str().unwrap()]).status, 0);
    zip
}

fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_bg_stats_file_comes_in_once() {
    let (dir, file) = (TempDir::new().unwrap(), format!("{FIXTURES}/bg-stats.json"));
    assert_eq!(import(&dir, &file).0, json!({"added": 4, "known": 0, "skipped": 2}));
    assert_eq!(import(&dir, &file).0, json!({"added": 0, "known": 4, "skipped": 2}));
    let summary = |play: &Value| {
        json!([play["game"], play["date"], play["counted"], play["players"][0]["total"]])
    };
    assert_eq!(
        Value::from_iter(plays(&dir).iter().map(summary)),
        json!([
            ["inscription", "2023-01-31", true, 50],
            ["inscription", "2023-03-04", true, 60],
            ["inscription", "2023-04-01", false, 9],
            ["imperium", "2024-05-05", true, null],
        ])
    );
    assert!(
        run(&dir, "history --csv")
            .out
            .contains("\n2023-01-31,inscription,false,,1,Ben,,40,2,false,23:50:00,true,Attic,")
    );
}

#[test]
fn a_folder_of_the_first_release_moves_to_another_computer_whole() {
    let (old, new, stick) =
        (folder_of_the_first_release(), TempDir::new().unwrap(), TempDir::new().unwrap());
    import(&old, format!("{FIXTURES}/bg-stats.json"));
    std::fs::create_dir(old.path().join("phones")).unwrap();
    std::fs::write(old.path().join("phones/key.ron"), "secret").unwrap();
    let (zip, count) = (back_up(&old, &stick), plays(&old).len());
    assert!(count > 4);
    assert_eq!(
        import(&new, &zip),
        (json!({"added": count, "known": 0, "skipped": 0}), String::new())
    );
    assert_eq!(plays(&new), plays(&old));
    let [mut before, mut after] = [&old, &new].map(|dir| files(dir.path()));
    for name in ["history.index", "preferences.ron"] {
        before.remove(Path::new(name));
        after.remove(Path::new(name));
    }
    before.remove(Path::new("phones/key.ron"));
    assert_eq!(Vec::from_iter(after.keys()), Vec::from_iter(before.keys()));
    assert!(after == before);
    assert_eq!(
        import(&new, &zip),
        (json!({"added": 0, "known": count, "skipped": 0}), String::new())
    );
}

#[test]
fn a_restore_replaces_nothing_and_names_what_differs() {
    let (old, new, stick) =
        (folder_of_the_first_release(), folder_of_the_first_release(), TempDir::new().unwrap());
    let photo = files(new.path())
        .into_keys()
        .find(|path| path.starts_with("photos") && path.extension().unwrap() == "jpg")
        .unwrap();
    std::fs::write(new.path().join(&photo), "another photo").unwrap();
    std::fs::write(old.path().join("preferences.ron"), "(version: 1, scale: 150, light: true)")
        .unwrap();
    std::fs::write(new.path().join("preferences.ron"), "(version: 1, scale: 75)").unwrap();
    let (_, warnings) = import(&new, back_up(&old, &stick));
    assert!(
        warnings.contains(photo.file_name().unwrap().to_str().unwrap())
            && warnings.contains("Some settings differ"),
        "{warnings}"
    );
    assert_eq!(std::fs::read(new.path().join(photo)).unwrap(), b"another photo");
    let prefs = std::fs::read_to_string(new.path().join("preferences.ron")).unwrap();
    assert!(prefs.contains("scale: 75") && prefs.contains("light: true"), "{prefs}");
}

#[test]
fn a_zip_that_is_cut_foreign_escaping_or_too_large_changes_nothing() {
    let stick = TempDir::new().unwrap();
    let sound = zip_of(&[MANIFEST, ("a.txt", b"first"), ("z.txt", b"last")]);
    let mut huge = sound.clone();
    let entry = huge.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
    let mut wrong_checksum = sound.clone();
    wrong_checksum[entry + 16] ^= 1;
    huge[entry + 24..entry + 28].copy_from_slice(&3_000_000_000u32.to_le_bytes());
    let mut cases = vec![
        (sound[..sound.len() - 30].to_vec(), "cut short"),
        (wrong_checksum, "damaged"),
        (huge, "at most 2048 MiB"),
        (zip_of(&[("a.txt", b"first")]), "no backup"),
    ];
    for name in ["../out.txt", "/out.txt", "games/../../out.txt", "..\\out.txt", "C:/out.txt"] {
        cases.push((
            zip_of(&[MANIFEST, ("a.txt", b"first"), (name, b"x")]),
            "outside the data folder",
        ));
    }
    for (bytes, cause) in cases {
        let (dir, zip) = (TempDir::new().unwrap(), stick.path().join("bad.zip"));
        std::fs::write(&zip, bytes).unwrap();
        let refused = run_with(&dir, &["import", zip.to_str().unwrap()]);
        assert!(refused.status == 1 && refused.err.contains(cause), "{cause}: {}", refused.err);
        assert!(files(dir.path()).is_empty());
    }
}

#[test]
fn a_play_keeps_its_day_in_any_time_zone_and_a_save_comes_in_once() {
    let (dir, stick) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let in_zone = |zone: &str, arguments: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_twilight-companion"));
        command
            .args(arguments.split(' '))
            .current_dir(&stick)
            .env("TWILIGHT_COMPANION_DIR", dir.path());
        command.env("TZ", zone).output().unwrap().stdout
    };
    let (east, west) = ("AAA-14", "BBB12");
    in_zone(east, "simulate --players 3 --seed 1 --save game.twilight");
    for added in [1, 0] {
        assert_eq!(import(&dir, stick.path().join("game.twilight")).0["added"], added);
    }
    assert_eq!(in_zone(west, "history --csv"), in_zone(east, "history --csv"));
}

#[test]
fn a_backup_replaces_no_other_file() {
    let dir = folder_of_the_first_release();
    assert_eq!(run(&dir, "backup my-box.ron").status, 1);
    assert_eq!([0; 2].map(|_| run(&dir, "backup inside.zip").status), [0; 2]);
}

#[test]
fn a_restore_does_not_lay_its_spots_on_another_photo() {
    let (old, new, stick) =
        (folder_of_the_first_release(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let is_spots =
        |path: &PathBuf| path.starts_with("photos") && path.extension().unwrap() == "ron";
    let spots = files(old.path()).into_keys().find(is_spots).unwrap();
    std::fs::create_dir(new.path().join("photos")).unwrap();
    std::fs::write(new.path().join(spots.with_extension("jpg")), "another photo").unwrap();
    import(&new, back_up(&old, &stick));
    assert!(
        !new.path().join(&spots).exists() && new.path().join("from-backup").join(spots).exists()
    );
}
