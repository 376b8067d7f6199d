//! The languages, and which one this thread speaks.

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use std::cell::Cell;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    Polish,
}

thread_local! {
    /// The window's thread follows the settings. The phones' thread takes on each phone's language
    /// while it words that phone's page. Any other speaks English.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

macro_rules! sources {
    ($tag:literal $($more:literal)?) => {
        sources!(@ $tag: "terms" "refusals" "log" "files" "app" "table" "pad" "effects" "my-box" "sheets" "studio" "phones" "offers" "copying" "scoring" "outlook" "photos"
            "rules" "guide" "history" "imperium" "imperium-cards" "imperium-effects" "battle" "galaxy" $($more)?)
    };
    (@ $tag:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../assets/locales/", $tag, "/", $file, ".ftl"))),*]
    };
}

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::French, Language::Polish];

    pub fn tag(self) -> &'static str {
        ["en", "fr", "pl"][self as usize]
    }

    /// The language's name, in that language.
    pub fn name(self) -> &'static str {
        ["English", "Français", "Polski"][self as usize]
    }

    /// The first language that the app has among tags such as `fr-CA` or `pl_PL.UTF-8`, or English.
    pub fn preferred(tags: impl IntoIterator<Item: AsRef<str>>) -> Language {
        let known = |tag: &str| {
            let primary = tag.trim().split(|letter: char| !letter.is_alphabetic()).next()?;
            Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
        };
        tags.into_iter().find_map(|tag| known(tag.as_ref())).unwrap_or_default()
    }

    /// What its spreadsheets expect between the cells of a CSV file. Where the comma marks decimals, it is a semicolon.
    pub fn cell_separator(self) -> u8 {
        if self == Language::English { b',' } else { b';' }
    }

    pub fn spoken() -> Language {
        SPOKEN.get()
    }

    pub fn speak(self) {
        SPOKEN.set(self);
    }

    /// Its Fluent files. `cards.ftl` has the few card names that a translated rulebook gives.
    pub(super) fn sources(self) -> &'static [&'static str] {
        match self {
            Language::English => sources!("en"),
            Language::French => sources!("fr" "cards"),
            Language::Polish => sources!("pl" "cards"),
        }
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
            // Isolation marks only help right-to-left text, and would end up in terminals and labels.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let parsed = FluentResource::try_new((*source).to_owned());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }
}
