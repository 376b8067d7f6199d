use super::{Language, Words, t};
use fluent_syntax::ast::Entry;
use std::collections::{BTreeMap, BTreeSet};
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
            if let Some(rest) =
                source[at + call.len()..].trim_start().strip_prefix('"').filter(|_| alone)
            {
                ids.insert(rest.split('"').next().unwrap().to_owned());
            }
        }
    }
}

/// Each message's variables, apart from the names of cards.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut defined = BTreeMap::new();
    let parse = |source: &&'static str| fluent_syntax::parser::parse(*source).unwrap().body;
    for entry in language.sources().iter().flat_map(parse) {
        if let Entry::Message(message) = entry
            && !message.id.name.starts_with("card-name-")
        {
            let tree = format!("{:?}", message.value);
            let variables = tree
                .split("VariableReference { id: Identifier { name: \"")
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap().to_owned());
            let id = message.id.name;
            let earlier = defined.insert(id.to_owned(), variables.collect());
            assert!(earlier.is_none(), "{id} is defined twice");
        }
    }
    defined
}

#[test]
fn the_source_and_the_locale_have_the_same_messages() {
    let (defined, mut used): (BTreeSet<String>, _) =
        (messages(Language::English).into_keys().collect(), BTreeSet::new());
    ids_used_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let (missing, unused): (Vec<_>, Vec<_>) =
        (used.difference(&defined).collect(), defined.difference(&used).collect());
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}\nunused: {unused:?}");
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    assert_eq!(english["stage-round"], BTreeSet::from(["stage".into(), "round".into()]));
    for language in Language::ALL {
        let translated = messages(language);
        let ids = english.keys().chain(translated.keys());
        let differing = Vec::from_iter(ids.filter(|id| english.get(*id) != translated.get(*id)));
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn every_letter_has_a_glyph_in_each_typeface() {
    let sources = Language::ALL.iter().flat_map(|language| language.sources());
    let letters = sources.flat_map(|source| source.chars());
    let letters = BTreeSet::from_iter(letters.filter(|letter| !letter.is_control()));
    let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/fonts");
    for font in fonts.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let bytes = std::fs::read(&font).unwrap();
        if font.extension().unwrap() == "otf" {
            let face = ttf_parser::Face::parse(&bytes, 0).unwrap();
            let missing = letters.iter().filter(|&&letter| face.glyph_index(letter).is_none());
            assert_eq!(String::from_iter(missing), "", "{font:?}");
        }
    }
}

#[test]
fn a_name_that_is_cut_says_so() {
    assert_eq!(
        ["Łukasz", "Łukaszek", ""].map(|name| super::shortened(name, 6)),
        ["Łukasz", "Łukas…", ""]
    );
}

#[test]
fn plurals_and_card_names_follow_the_language() {
    let fledgling = crate::inscription::table::events::Event::FledglingEmpire;
    Language::preferred(["de-DE", "pl_PL.UTF-8"]).speak();
    assert_eq!(
        [1, 2, 5, 22].map(|votes| t!("phone-ballot", votes = votes)),
        ["1 głos", "2 głosy", "5 głosów", "22 głosy"]
    );
    Language::preferred(["fr-CA;q=0.9"]).speak();
    assert_eq!(
        [fledgling.words(), crate::inscription::Name::from("Dominus Orb").words()],
        ["Empire naissant", "Dominus Orb"]
    );

    Language::preferred(["C"]).speak();
    assert_eq!(fledgling.words(), "Fledgling Empire");
}
