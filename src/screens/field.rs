//! The fields of a form, and what has been entered into them so far.
//!
//! A form makes each field as a [`Number`], a [`Text`], a [`Switch`], a [`Choice`] or [`Spaces`],
//! and keeps that to read it. A client gets the plain [`Field`] in it, to draw and to edit.

use super::Row;
use super::tree::{Node, Picture};
use crate::text::{self, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Field {
    /// Tells it from the form's other fields in a draft, in any language.
    pub key: String,
    pub name: String,
    /// Shorter words than its name, for a place that says the rest.
    pub label: String,
    pub hint: Option<String>,
    /// What it holds until it is changed.
    pub initial: String,
    pub input: Input,
    /// The picture of a switch, or of each option of a choice, if it has any.
    pub pictures: Vec<Picture>,
    /// It is one of the form's choices that share their options out, one to each.
    pub is_exclusive: bool,
    /// Others can see the screen, so what it holds shows only under the pointer.
    pub is_secret: bool,
}

/// What a field takes.
#[derive(Clone, Debug)]
pub enum Input {
    /// A whole number or a sum. `blank` shows what counts while it is empty.
    Number {
        range: RangeInclusive<i16>,
        blank: String,
    },
    /// `limit` is in characters.
    Text {
        limit: usize,
    },
    /// Each option's value and its words.
    Choice(Vec<(String, String)>),
    Switch,
    Row(Box<Row>),
}

/// The value of a switch that is on.
const ON: &str = "1";

/// An option's value, which is the same in every language and wherever it stands in its list.
fn value_of(option: &impl Debug) -> String {
    format!("{option:?}")
}

impl Field {
    /// The key is kept as its `Debug` text. It is a word, or a game value such as a side or a
    /// sheet.
    fn new(key: impl Debug, name: String, initial: String, input: Input) -> Field {
        Field {
            key: value_of(&key).replace('"', ""),
            label: name.clone(),
            name,
            hint: None,
            initial,
            input,
            pictures: Vec::new(),
            is_exclusive: false,
            is_secret: false,
        }
    }

    /// What it holds now.
    pub fn value<'a>(&'a self, draft: &'a Draft) -> &'a str {
        draft.get(&self.key).unwrap_or(&self.initial)
    }

    pub fn is_changed(&self, draft: &Draft) -> bool {
        self.value(draft) != self.initial
    }

    /// `None` while it is empty.
    pub fn read_number(&self, draft: &Draft) -> Result<Option<i16>, String> {
        let Input::Number { range, .. } = &self.input else { return Ok(None) };
        text::sum::read(self.value(draft), range).map_err(|error| self.error(error))
    }

    pub fn is_on(&self, draft: &Draft) -> bool {
        self.value(draft) == ON
    }

    fn error(&self, error: String) -> String {
        t!("field-error", field = self.name.as_str(), error = error)
    }
}

/// What has been typed or chosen on a form: the text of each field that was changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft(BTreeMap<String, String>);

impl Draft {
    /// The fields that a picture sends with a press.
    pub(super) fn of<const N: usize>(fields: [(&str, String); N]) -> Draft {
        Draft(fields.map(|(key, value)| (key.to_owned(), value)).into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// With the fields of `other` laid over its own.
    pub fn with(mut self, other: &Draft) -> Draft {
        self.0.extend(other.0.clone());
        self
    }

    pub fn set(&mut self, field: &Field, value: String) {
        self.0.insert(field.key.clone(), value);
    }

    pub fn toggle(&mut self, field: &Field) {
        self.set(field, if field.is_on(self) { String::new() } else { ON.into() });
    }

    /// Gives an exclusive choice that value. The one among `all` that had it gets the old value.
    pub fn swap(&mut self, field: &Field, value: String, all: &[Field]) {
        let holder = all.iter().find(|other| other.is_exclusive && other.value(self) == value);
        if let Some(holder) = holder {
            self.set(holder, field.value(self).to_owned());
        }
        self.set(field, value);
    }

    /// Forgets what was entered into a field, so that it shows its initial value again.
    pub fn reset(&mut self, field: &Field) {
        self.0.remove(&field.key);
    }
}

#[derive(Clone)]
pub struct Number {
    field: Field,
}

impl Number {
    pub(super) fn new(
        key: impl Debug,
        name: String,
        value: Option<impl Into<i16>>,
        range: RangeInclusive<i16>,
    ) -> Number {
        let initial = value.map(|value| value.into().to_string()).unwrap_or_default();
        let input = Input::Number { range, blank: String::new() };
        Number { field: Field::new(key, name, initial, input) }
    }

    /// A number from 0, which an empty field counts as.
    pub(super) fn from_zero(key: impl Debug, name: String, value: u8, max: u8) -> Number {
        Number::new(key, name, (value > 0).then_some(value), 0..=max.into()).or_blank("0".into())
    }

    pub(super) fn or_blank(mut self, shown: String) -> Number {
        if let Input::Number { blank, .. } = &mut self.field.input {
            *blank = shown;
        }
        self
    }

    /// `None` while it is empty.
    pub(super) fn read(&self, draft: &Draft) -> Result<Option<i16>, String> {
        self.read_number(draft)
    }

    /// For a number that has to be there.
    pub(super) fn required(&self, draft: &Draft) -> Result<i16, String> {
        self.read(draft)?.ok_or_else(|| t!("not-a-sum"))
    }

    /// An empty field counts as 0.
    pub(super) fn count(&self, draft: &Draft) -> Result<u8, String> {
        Ok(self.read(draft)?.unwrap_or(0) as u8)
    }
}

#[derive(Clone)]
pub struct Text {
    field: Field,
}

impl Text {
    pub(super) fn new(key: impl Debug, name: String, value: &str, limit: usize) -> Text {
        Text { field: Field::new(key, name, value.to_owned(), Input::Text { limit }) }
    }

    pub(super) fn labelled(self, label: String) -> Text {
        Text { field: Field { label, ..self.field } }
    }
}

#[derive(Clone)]
pub struct Switch {
    field: Field,
}

impl Switch {
    pub(super) fn new(key: impl Debug, name: String, on: bool) -> Switch {
        let initial = if on { ON.into() } else { String::new() };
        Switch { field: Field::new(key, name, initial, Input::Switch) }
    }

    pub(super) fn labelled(self, label: String, hint: String) -> Switch {
        Switch { field: Field { label, hint: Some(hint), ..self.field } }
    }

    pub(super) fn pictured(self, picture: Picture) -> Switch {
        Switch { field: Field { pictures: vec![picture], ..self.field } }
    }
}

#[derive(Clone)]
pub struct Choice<T> {
    field: Field,
    options: Vec<T>,
}

impl<T: Clone + Debug> Choice<T> {
    pub(super) fn new(
        key: impl Debug,
        name: String,
        chosen: Option<T>,
        options: impl IntoIterator<Item = T>,
        words: impl Fn(&T) -> String,
    ) -> Self {
        let options = Vec::from_iter(options);
        let worded = options.iter().map(|option| (value_of(option), words(option)));
        let initial = chosen.as_ref().map(value_of).unwrap_or_default();
        Choice { field: Field::new(key, name, initial, Input::Choice(worded.collect())), options }
    }

    pub(super) fn pictured(mut self, picture: impl Fn(&T) -> Picture) -> Self {
        self.field.pictures = self.options.iter().map(picture).collect();
        self
    }

    pub(super) fn exclusive(mut self) -> Self {
        self.field.is_exclusive = true;
        self
    }

    pub fn options(&self) -> &[T] {
        &self.options
    }

    /// `None` while nothing is chosen.
    pub fn read(&self, draft: &Draft) -> Option<T> {
        self.options.iter().find(|option| value_of(option) == self.value(draft)).cloned()
    }

    /// Names an option for a screen reader.
    pub fn name_of(&self, option: &T) -> String {
        let Input::Choice(options) = &self.input else { return self.name.clone() };
        let found = options.iter().find(|(value, _)| *value == value_of(option));
        found.map_or(self.name.clone(), |(_, words)| format!("{}: {words}", self.name))
    }

    pub fn choose(&self, draft: &mut Draft, option: &T) {
        draft.set(self, value_of(option));
    }
}

/// The spaces of a printed row.
#[derive(Clone)]
pub struct Spaces {
    field: Field,
}

impl Spaces {
    pub(super) fn new(key: impl Debug, name: String, text: String, row: Row) -> Spaces {
        Spaces { field: Field::new(key, name, text, Input::Row(row.into())) }
    }

    /// For each space, which of the row's options it holds.
    pub(super) fn read(&self, draft: &Draft) -> Result<Vec<Option<usize>>, String> {
        let Input::Row(row) = &self.input else { return Ok(Vec::new()) };
        row.read(self.value(draft)).map_err(|error| self.error(error))
    }
}

macro_rules! typed_fields {
    ($($kind:ident $(<$option:ident>)?),+) => {$(
        impl$(<$option>)? std::ops::Deref for $kind$(<$option>)? {
            type Target = Field;

            fn deref(&self) -> &Field {
                &self.field
            }
        }

        impl$(<$option>)? $kind$(<$option>)? {
            pub fn field(&self) -> Field {
                self.field.clone()
            }
        }

        impl<G: super::Screens, $($option)?> From<&$kind$(<$option>)?> for Node<G> {
            fn from(typed: &$kind$(<$option>)?) -> Self {
                Node::from(&typed.field)
            }
        }
    )+};
}

typed_fields!(Number, Text, Switch, Choice<T>, Spaces);
