//! Every sentence that people read. The words are Fluent messages in `assets/locales`.

mod files;
pub mod imperium;
pub mod inscription;
mod language;
mod phrases;
pub mod plays;
pub mod search;
pub mod sharing;
pub mod sum;
#[cfg(test)]
mod tests;
pub mod topics;

pub use language::Language;
pub use phrases::{
    Words, capitalized, decimal, distinct_name, either, hours_and_minutes, list,
    minutes_and_seconds, number, shortened, signed, with_entries,
};

use fluent_bundle::FluentArgs;

/// A message by its id; use [`t!`]. A test holds every id in the source to the locale files.
pub fn message(id: &str, args: Option<&FluentArgs>) -> String {
    let bundle = Language::spoken().bundle();
    let mut errors = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text =
        pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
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
