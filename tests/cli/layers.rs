use std::path::{Path, PathBuf};

/// Each layer, the layers that it may use, and what it must know nothing of.
const LAYERS: &[(&str, &[&str], &[&str])] = &[
    ("journal", &[], PURE),
    ("vision", &[], &["egui", "fluent", "std::fs"]),
    ("inscription", &["journal"], PURE),
    ("imperium", &["journal"], PURE),
    ("store", &["journal", "vision", "inscription", "imperium"], &["egui", "fluent"]),
    ("text", &["journal", "vision", "inscription", "imperium", "store"], &["egui"]),
    ("scene", &["journal", "inscription", "imperium", "store", "text"], &["egui", "std::fs"]),
    ("session", &["journal", "vision", "inscription", "imperium", "store"], &["egui", "fluent"]),
    (
        "screens",
        &["journal", "vision", "inscription", "imperium", "text", "scene", "session"],
        &["egui", "serde_json"],
    ),
    (
        "phones",
        &[
            "journal",
            "vision",
            "inscription",
            "imperium",
            "store",
            "text",
            "scene",
            "session",
            "screens",
        ],
        &["egui"],
    ),
    (
        "ui",
        &[
            "journal",
            "vision",
            "inscription",
            "imperium",
            "store",
            "text",
            "scene",
            "session",
            "screens",
            "phones",
        ],
        &[],
    ),
    (
        "cli",
        &["journal", "vision", "inscription", "imperium", "store", "text", "session", "ui"],
        &["egui"],
    ),
];
const PURE: &[&str] = &[
    "egui",
    "fluent",
    "jiff",
    "std::fs",
    "std::io",
    "std::net",
    "std::time",
    "std::thread",
    "rand::random",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn arrows_point_down_only() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        src.read_dir().unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(),
        LAYERS.len()
    );
    for (layer, allowed, unknown) in LAYERS {
        for path in sources(&src.join(layer)) {
            let source = std::fs::read_to_string(&path).unwrap();
            let code: String =
                source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            for used in code
                .split("crate::")
                .skip(1)
                .filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric()).next())
            {
                assert!(
                    used == *layer || allowed.contains(&used),
                    "{} uses {used:?}",
                    path.display()
                );
            }
            for word in *unknown {
                assert!(!code.contains(word), "{} knows of {word}", path.display());
            }
        }
    }
}

/// They take the orders that the offers make.
#[test]
fn neither_client_builds_a_command_or_plays_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in ["ui", "phones"].into_iter().flat_map(|layer| sources(&src.join(layer))) {
        let source = std::fs::read_to_string(&path).unwrap();
        let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        // Naming the trait's own type, in `Command: Send`, builds nothing.
        let code = source.replace("Command: Send", "");
        for word in code.split(|letter| !is_in_a_name(letter)) {
            assert!(
                !["Command", "SeatCommand", "Intent"].contains(&word),
                "{} names {word}",
                path.display()
            );
        }
        for call in [".submit(", ".decide(Actor", "session.act("] {
            assert!(!code.contains(call), "{} calls {call}", path.display());
        }
    }
}
