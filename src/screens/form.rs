//! Forms: their fields and limits, what has been entered so far, and the reading of it.

use super::{Offer, Offers, Order, Row, Screens};
use crate::journal::{Actor, Seat};
use crate::session::Intent;
use crate::text::{self, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Field {
    /// Tells it from the form's other fields, in any language.
    pub key: String,
    pub name: String,
    /// What it holds until it is changed.
    pub initial: String,
    pub input: Input,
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
    fn new(key: impl Debug, name: String, initial: String, input: Input) -> Field {
        Field { key: Field::key(key), name, initial, input }
    }

    /// A field is named by a word, or by the game's own terms for what it holds.
    fn key(key: impl Debug) -> String {
        value_of(&key).replace('"', "")
    }

    pub(in crate::screens) fn number(
        key: impl Debug,
        name: String,
        value: Option<impl Into<i16>>,
        range: RangeInclusive<i16>,
    ) -> Field {
        let initial = value.map(|value| value.into().to_string()).unwrap_or_default();
        Field::new(key, name, initial, Input::Number { range, blank: String::new() })
    }

    /// A number from 0, which an empty field counts as.
    pub(in crate::screens) fn count(key: impl Debug, name: String, value: u8, max: u8) -> Field {
        Field::number(key, name, (value > 0).then_some(value), 0..=max.into()).or_blank("0".into())
    }

    pub(in crate::screens) fn or_blank(mut self, shown: String) -> Field {
        if let Input::Number { blank, .. } = &mut self.input {
            *blank = shown;
        }
        self
    }

    pub(in crate::screens) fn text(
        key: impl Debug,
        name: String,
        value: &str,
        limit: usize,
    ) -> Field {
        Field::new(key, name, value.to_owned(), Input::Text { limit })
    }

    pub(in crate::screens) fn choice<T: Debug>(
        key: impl Debug,
        name: String,
        chosen: Option<T>,
        options: impl IntoIterator<Item = T>,
        words: impl Fn(&T) -> String,
    ) -> Field {
        let options = options.into_iter().map(|option| (value_of(&option), words(&option)));
        let initial = chosen.as_ref().map(value_of).unwrap_or_default();
        Field::new(key, name, initial, Input::Choice(options.collect()))
    }

    pub(in crate::screens) fn switch(key: impl Debug, name: String, on: bool) -> Field {
        Field::new(key, name, if on { ON.into() } else { String::new() }, Input::Switch)
    }

    pub(in crate::screens) fn row(key: impl Debug, name: String, text: String, row: Row) -> Field {
        Field::new(key, name, text, Input::Row(row.into()))
    }

    /// What it holds now.
    pub fn value<'a>(&'a self, draft: &'a Draft) -> &'a str {
        draft.0.get(&self.key).unwrap_or(&self.initial)
    }

    /// `None` while it is empty.
    pub fn read_number(&self, draft: &Draft) -> Result<Option<i16>, String> {
        let Input::Number { range, .. } = &self.input else { return Ok(None) };
        text::sum::read(self.value(draft), range)
            .map_err(|error| t!("field-error", field = self.name.as_str(), error = error))
    }

    pub fn holds(&self, draft: &Draft, option: &impl Debug) -> bool {
        self.value(draft) == value_of(option)
    }

    pub fn is_on(&self, draft: &Draft) -> bool {
        self.value(draft) == ON
    }
}

/// What has been typed or chosen on a form: the text of each field that was changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft(BTreeMap<String, String>);

impl Draft {
    /// The fields that a picture sends with a press.
    pub(in crate::screens) fn of<const N: usize>(fields: [(&str, String); N]) -> Draft {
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

    pub fn choose(&mut self, field: &Field, option: &impl Debug) {
        self.set(field, value_of(option));
    }

    pub fn toggle(&mut self, field: &Field) {
        self.set(field, if field.is_on(self) { String::new() } else { ON.into() });
    }

    /// Gives a field back to what the game has for it.
    pub fn reset(&mut self, field: &Field) {
        self.0.remove(&field.key);
    }
}

/// A form's fields with what they hold.
pub(in crate::screens) struct Filled<'a> {
    fields: &'a [Field],
    draft: &'a Draft,
    /// One field has just changed, and the rest may still come.
    pub partly: bool,
}

impl Filled<'_> {
    fn field(&self, key: impl Debug) -> Option<&Field> {
        let key = Field::key(key);
        self.fields.iter().find(|field| field.key == key)
    }

    pub fn is_changed(&self, key: impl Debug) -> bool {
        self.field(key).is_some_and(|field| field.value(self.draft) != field.initial)
    }

    pub fn text(&self, key: impl Debug) -> &str {
        self.field(key).map_or("", |field| field.value(self.draft))
    }

    pub fn number(&self, key: impl Debug) -> Result<Option<i16>, String> {
        self.field(key).map_or(Ok(None), |field| field.read_number(self.draft))
    }

    /// For each space of a row, which of its options it holds.
    pub fn row(&self, key: impl Debug) -> Result<Vec<Option<usize>>, String> {
        match self.field(key) {
            Some(field @ Field { input: Input::Row(row), .. }) => row
                .read(field.value(self.draft))
                .map_err(|error| t!("field-error", field = field.name.as_str(), error = error)),
            _ => Ok(Vec::new()),
        }
    }

    /// A number that has to be there.
    pub fn required(&self, key: impl Debug) -> Result<i16, String> {
        self.number(key)?.ok_or_else(|| t!("not-a-sum"))
    }

    /// An empty field counts as 0.
    pub fn count(&self, key: impl Debug) -> Result<u8, String> {
        Ok(self.number(key)?.unwrap_or(0) as u8)
    }

    pub fn chosen<T: Debug>(
        &self,
        key: impl Debug,
        options: impl IntoIterator<Item = T>,
    ) -> Option<T> {
        let field = self.field(key)?;
        options.into_iter().find(|option| field.holds(self.draft, option))
    }

    pub fn is_on(&self, key: impl Debug) -> bool {
        self.field(key).is_some_and(|field| field.is_on(self.draft))
    }
}

type Reading<'a, T> = Box<dyn Fn(&Filled) -> Result<T, String> + 'a>;

/// Fields that need no game, with the reading of them.
pub struct Fields<'a, T> {
    pub all: Vec<Field>,
    reading: Reading<'a, T>,
}

impl<'a, T> Fields<'a, T> {
    pub(in crate::screens) fn new(
        all: Vec<Field>,
        reading: impl Fn(&Filled) -> Result<T, String> + 'a,
    ) -> Self {
        Fields { all, reading: Box::new(reading) }
    }

    pub fn get(&self, key: impl Debug) -> Option<&Field> {
        let key = Field::key(key);
        self.all.iter().find(|field| field.key == key)
    }

    pub fn read(&self, draft: &Draft) -> Result<T, String> {
        (self.reading)(&Filled { fields: &self.all, draft, partly: false })
    }

    pub(in crate::screens) fn map<U>(self, then: impl Fn(T) -> U + 'a) -> Fields<'a, U>
    where
        T: 'a,
    {
        let Fields { all, reading } = self;
        Fields::new(all, move |filled| reading(filled).map(&then))
    }
}

/// Finds one form again: whose offers it is among, who sends it, and which it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FormName<G: Screens> {
    pub viewer: Actor,
    pub by: Actor,
    pub id: G::FormId,
}

impl<G: Screens> PartialEq for FormName<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.viewer, self.by, &self.id) == (other.viewer, other.by, &other.id)
    }
}

/// Fields that become commands.
pub struct Form<'a, G: Screens> {
    pub id: G::FormId,
    /// Who sends it.
    pub by: Actor,
    pub title: String,
    pub help: Option<String>,
    pub fields: Fields<'a, Vec<G::Command>>,
    /// The label of the button that sends it.
    pub send: String,
    /// The open step waits for it, and whatever is typed into it is for that step alone.
    pub awaited: bool,
    offers: Offers<'a, G>,
}

impl<'a, G: Screens> Offers<'a, G> {
    /// `None` if what the form is about is gone, or if this screen may not send it. A phone has its
    /// own seat's forms, and the Speaker's has the table's too.
    pub fn named_form(self, name: &FormName<G>) -> Option<Form<'a, G>> {
        if name.viewer == self.viewer && name.by == self.sender() {
            return self.form(&name.id);
        }
        let table = self.for_table()?;
        match name.viewer {
            Actor::Table => table.form(&name.id),
            viewer if self.is_window => {
                Offers { viewer, on_the_table: name.by == Actor::Table, ..table }.form(&name.id)
            }
            Actor::Seat(_) => None,
        }
    }

    pub(in crate::screens) fn new_form(
        self,
        id: G::FormId,
        title: String,
        fields: Fields<'a, Vec<G::Command>>,
    ) -> Form<'a, G> {
        Form {
            id,
            by: self.sender(),
            title,
            help: None,
            fields,
            send: t!("answer-keep"),
            awaited: false,
            offers: self,
        }
    }
}

impl<G: Screens> Form<'_, G> {
    pub(in crate::screens) fn help(self, help: String) -> Self {
        Form { help: Some(help), ..self }
    }

    pub(in crate::screens) fn sent_with(self, send: String) -> Self {
        Form { send, ..self }
    }

    pub(in crate::screens) fn awaited(self) -> Self {
        Form { awaited: true, ..self }
    }

    pub fn name(&self) -> FormName<G> {
        FormName { viewer: self.offers.viewer, by: self.by, id: self.id.clone() }
    }

    /// What its draft is kept under.
    pub fn key(&self) -> String {
        let step = self.awaited.then(|| self.offers.game().step());
        format!("{:?} {:?} {step:?}", self.offers.viewer, self.id)
    }

    /// Whose numbers are lost if the table moves on before it is sent.
    pub fn typist(&self) -> Option<Seat> {
        match self.by {
            _ if !self.awaited => None,
            Actor::Seat(seat) => Some(seat),
            Actor::Table => Some(self.offers.game().speaker()),
        }
    }

    /// The order that the fields add up to, which the rules have not seen yet.
    pub fn read(&self, draft: &Draft) -> Result<Order<G>, String> {
        Ok(Order::new(self.by, self.fields.read(draft)?))
    }

    /// For a layout that sends each change at once.
    pub fn read_change(&self, draft: &Draft) -> Result<Order<G>, String> {
        let filled = Filled { fields: &self.fields.all, draft, partly: true };
        Ok(Order::new(self.by, (self.fields.reading)(&filled)?))
    }

    /// The button that sends it, with why that would not work yet.
    pub fn offer(&self, draft: &Draft) -> Offer<G> {
        match self.fields.read(draft) {
            Ok(commands) => self.offers.offer_by(self.by, self.send.clone(), commands),
            Err(why) => Offer::playing(self.send.clone(), Intent::Commands(self.by, Vec::new()))
                .unless(Some(why)),
        }
    }
}
