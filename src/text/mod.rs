//! Every sentence that people read. The words are Fluent messages in `assets/locales`.

pub mod effects;
mod files;
pub mod ledger;
pub mod log;
mod names;
mod printed;
mod refusals;
pub mod sheets;
pub mod studio;
pub mod sum;
pub mod table;
#[cfg(test)]
mod tests;

pub use names::{Words, list, number, player_name, seat_or_ai};
pub use printed::question;
pub use refusals::refusal;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::sync::LazyLock;

const SOURCES: &[&str] = &[
    include_str!("../../assets/locales/en/terms.ftl"),
    include_str!("../../assets/locales/en/refusals.ftl"),
    include_str!("../../assets/locales/en/log.ftl"),
    include_str!("../../assets/locales/en/files.ftl"),
    include_str!("../../assets/locales/en/app.ftl"),
    include_str!("../../assets/locales/en/table.ftl"),
    include_str!("../../assets/locales/en/pad.ftl"),
    include_str!("../../assets/locales/en/effects.ftl"),
    include_str!("../../assets/locales/en/my-box.ftl"),
    include_str!("../../assets/locales/en/sheets.ftl"),
    include_str!("../../assets/locales/en/studio.ftl"),
    include_str!("../../assets/locales/en/phones.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Isolation marks only help right-to-left text, and would end up in terminals and labels.
    bundle.set_use_isolating(false);
    for source in SOURCES {
        bundle.add_resource_overriding(
            FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    bundle
});

/// A message by its id; use [`t!`]. A test holds every id in the source to the locale files.
pub fn message(id: &str, args: Option<&FluentArgs>) -> String {
    let mut errors = Vec::new();
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, args, &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// A message, given its id as a literal and its variables as `name = value`.
macro_rules! t {
    ($id:literal) => {
        $crate::text::message($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $crate::text::message($id, Some(&args))
    }};
}
pub(crate) use t;
