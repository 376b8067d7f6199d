use std::path::{Path, PathBuf};

struct Layer {
    name: &'static str,
    /// The layers below it that it may use.
    uses: &'static [&'static str],
    /// Words that its code must not have.
    unknown: &'static [&'static [&'static str]],
}

const LAYERS: &[Layer] = &[
    Layer { name: "journal", uses: &[], unknown: &[DESKTOP, LANGUAGE, DATES_AND_IO] },
    Layer { name: "vision", uses: &[], unknown: &[DESKTOP, LANGUAGE] },
    Layer { name: "inscription", uses: &["journal"], unknown: &[DESKTOP, LANGUAGE, DATES_AND_IO] },
    Layer { name: "imperium", uses: &["journal"], unknown: &[DESKTOP, LANGUAGE, DATES_AND_IO] },
    Layer {
        name: "formats",
        uses: &["journal", "vision", "inscription", "imperium"],
        unknown: &[DESKTOP, LANGUAGE],
    },
    Layer {
        name: "plays",
        uses: &["journal", "inscription", "imperium", "formats"],
        unknown: &[DESKTOP, LANGUAGE],
    },
    Layer {
        name: "text",
        uses: &["journal", "vision", "inscription", "imperium", "formats", "plays"],
        unknown: &[DESKTOP],
    },
    Layer {
        name: "scene",
        uses: &["journal", "inscription", "imperium", "formats", "plays", "text"],
        unknown: &[DESKTOP],
    },
    Layer {
        name: "session",
        uses: &["journal", "vision", "inscription", "imperium", "formats"],
        unknown: &[DESKTOP, LANGUAGE],
    },
    Layer {
        name: "screens",
        uses: &[
            "journal",
            "vision",
            "inscription",
            "imperium",
            "formats",
            "text",
            "scene",
            "session",
        ],
        unknown: &[DESKTOP],
    },
    Layer {
        name: "store",
        uses: &["journal", "inscription", "imperium", "formats", "plays", "session"],
        unknown: &[&["egui"], LANGUAGE],
    },
    Layer {
        name: "phones",
        uses: &[
            "journal",
            "vision",
            "inscription",
            "imperium",
            "formats",
            "text",
            "scene",
            "session",
            "screens",
            "store",
        ],
        unknown: &[&["egui"]],
    },
    Layer {
        name: "ui",
        uses: &[
            "journal",
            "vision",
            "inscription",
            "imperium",
            "formats",
            "text",
            "scene",
            "session",
            "screens",
            "store",
            "phones",
            "plays",
        ],
        unknown: &[],
    },
    Layer {
        name: "cli",
        uses: &[
            "journal",
            "vision",
            "inscription",
            "imperium",
            "formats",
            "plays",
            "text",
            "store",
            "ui",
        ],
        unknown: &[&["egui"]],
    },
];

/// What the core is handed or does without: windows, files, sockets, threads, clocks and randomness.
const DESKTOP: &[&str] = &[
    "feature = \"desktop\"",
    "egui",
    "std::{",
    "std::env",
    "std::fs",
    "std::net",
    "std::process",
    "std::thread",
    "path.exists()",
    ".is_file()",
    ".is_dir()",
    ".metadata()",
    ".read_dir()",
    "image::open",
    "load_system_fonts",
    "Instant::",
    "SystemTime",
    "::now(",
    "rand::random",
    "rand::rng(",
];
const LANGUAGE: &[&str] = &["fluent"];
const DATES_AND_IO: &[&str] = &["jiff", "std::io", "std::time"];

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
    for Layer { name: layer, uses: allowed, unknown } in LAYERS {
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
            for word in unknown.concat() {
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

/// The names that the variants of one of the tree's enums have on the wire.
fn wire_names(source: &str, declaration: &str) -> Vec<String> {
    let (_, body) = source.split_once(declaration).unwrap();
    let lines = body.lines().skip(1).take_while(|line| *line != "}");
    let variants = lines.filter_map(|line| line.strip_prefix("    "));
    let mut names = Vec::new();
    for variant in variants.filter(|line| line.starts_with(char::is_uppercase)) {
        let mut name = String::new();
        for letter in variant.chars().take_while(|letter| letter.is_alphabetic()) {
            if letter.is_uppercase() && !name.is_empty() {
                name.push('_');
            }
            name.push(letter.to_ascii_lowercase());
        }
        names.push(if name == "offer" { "button".to_owned() } else { name });
    }
    names
}

/// The compiler holds the window to the same, by its exhaustive matches.
#[test]
fn the_phone_page_draws_every_kind_of_node_and_every_shape() {
    let read = |path: &str| {
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
    };
    let tree = read("src/screens/tree/mod.rs");
    let script = read("assets/phone/nodes.js") + &read("assets/phone/parts.js");
    let style = read("assets/phone/page.css");
    let kinds = wire_names(&tree, "pub enum Node<");
    let shapes = wire_names(&tree, "pub enum Shape");
    assert!(kinds.contains(&"seat_row".to_owned()) && shapes.contains(&"tab_page".to_owned()));
    for kind in kinds {
        assert!(script.contains(&format!("case \"{kind}\":")), "no script draws {kind}");
    }
    for shape in shapes {
        assert!(style.contains(&format!(".{shape}")), "no style lays out {shape}");
    }
}
