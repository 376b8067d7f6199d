use super::SOURCES;
use fluent_syntax::ast::Entry;
use std::collections::BTreeSet;
use std::path::Path;

fn ids_used_under(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            ids_used_under(&path, ids);
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        for (at, call) in source.match_indices(concat!("t!", "(")) {
            let alone = !source[..at].ends_with(|letter: char| letter.is_alphanumeric());
            if let Some(rest) = source[at + call.len()..].trim_start().strip_prefix('"').filter(|_| alone) {
                ids.insert(rest.split('"').next().unwrap().to_owned());
            }
        }
    }
}

#[test]
fn the_source_and_the_locale_have_the_same_messages() {
    let mut defined = BTreeSet::new();
    for source in SOURCES {
        for entry in fluent_syntax::parser::parse(*source).unwrap().body {
            if let Entry::Message(message) = entry {
                assert!(defined.insert(message.id.name.to_owned()), "{} is defined twice", message.id.name);
            }
        }
    }
    let mut used = BTreeSet::new();
    ids_used_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let (missing, unused): (Vec<_>, Vec<_>) =
        (used.difference(&defined).collect(), defined.difference(&used).collect());
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}\nunused: {unused:?}");
}
