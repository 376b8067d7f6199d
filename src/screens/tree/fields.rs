//! Forms in a tree, and their fields as the phone page gets them.

use super::{Node, Picture, Shape, Style, group, text};
use crate::scene::inscription::printed::SPACE;
use crate::screens::{
    Draft, Field, Form, FormName, Input, Offer, Press, Row, Screens, Tap, UNKNOWN,
};
use crate::text::t;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// A form's fields, among whatever else it shows.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct FormNode<G: Screens> {
    #[serde(skip)]
    pub form: FormName<G>,
    /// What is typed into it is kept under this key until it has been sent.
    pub key: String,
    pub name: String,
    /// The table waits for it, so the host is told while it is half filled in.
    pub awaited: bool,
    pub children: Vec<Node<G>>,
}

/// A number or a sum that belongs to no form. Each keystroke goes into the game, so nothing that is
/// typed can be left unsent.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct LiveField<G: Screens> {
    /// Tells it from every other, in any language.
    pub key: String,
    pub name: String,
    /// The words in front of it. Without any it takes the whole width, for a long sum.
    pub label: String,
    pub value: String,
    /// What counts while it is empty, if anything does.
    pub known: Option<String>,
    /// What it shows while it is empty and nothing counts.
    pub example: String,
    /// The longest text, in characters.
    pub limit: usize,
    pub error: Option<String>,
    /// Most leave it empty, so Enter in the field before it passes it by.
    pub is_optional: bool,
    /// It is sent with the field `text`.
    pub press: Press<G>,
    /// What Enter does in it, in place of going on to the next field.
    #[serde(skip)]
    pub enter: Option<Press<G>>,
    /// In the window, the field takes the keyboard focus whenever this number changes.
    #[serde(skip)]
    pub takes_keyboard: Option<u32>,
}

/// The fields of a keystroke in a [`LiveField`].
pub fn typed_fields(text: String) -> Draft {
    Draft::of([("text", text)])
}

pub(in crate::screens) fn read_typed(fields: &Draft) -> Option<&str> {
    fields.get("text")
}

/// Fields in named rows. A phone has no room for columns, and lists them under their full names.
#[derive(Clone)]
pub struct FieldTable {
    pub caption: String,
    /// One for each column, or none at all.
    pub headings: Vec<Heading>,
    /// Each row's name, which may be empty, and its fields.
    pub rows: Vec<(String, Vec<Field>)>,
}

/// What a column of fields is about.
#[derive(Clone, Default)]
pub struct Heading {
    pub picture: Option<Picture>,
    pub words: String,
}

impl FieldTable {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.rows.iter().flat_map(|(_, fields)| fields)
    }
}

/// A question, with the ways to answer it.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Asked<G: Screens> {
    pub words: String,
    /// The answers that take one press, and how they stand on a phone.
    pub answers: Vec<Offer<G>>,
    pub shape: Shape,
    /// The form for any other answer.
    pub form: Option<Node<G>>,
    /// What can be done in place of answering here.
    pub others: Vec<Offer<G>>,
    /// Its dialog is about nothing else, so it takes the keyboard.
    pub is_alone: bool,
}

impl<G: Screens> From<Asked<G>> for Node<G> {
    fn from(asked: Asked<G>) -> Self {
        Node::Asked(asked.into())
    }
}

/// A form whose fields stand where its screen has put them among `children`.
pub fn form_of<G: Screens>(form: &Form<G>, children: Vec<Node<G>>) -> Node<G> {
    let name = form.title.clone();
    Node::Form(
        FormNode { form: form.name(), key: form.key(), name, awaited: form.awaited, children }
            .into(),
    )
}

/// One under the other, but switches that follow each other share their rows.
fn listed<G: Screens>(fields: &[Field]) -> Vec<Node<G>> {
    let is_switch = |field: &Field| matches!(field.input, Input::Switch);
    let runs = fields.chunk_by(|one, next| is_switch(one) && is_switch(next));
    runs.map(|run| if is_switch(&run[0]) { group(Shape::Wrap, run) } else { (&run[0]).into() })
        .collect()
}

/// A form's help, and its fields as it has grouped them.
fn plain_fields<G: Screens>(form: &Form<G>) -> Vec<Node<G>> {
    let help = form.help.iter().map(|help| text(help, Style::Small));
    let fields =
        if form.layout.is_empty() { listed(&form.fields.all) } else { form.layout.clone() };
    help.chain(fields).collect()
}

/// The button that sends a form, which can stand anywhere on its screen.
pub fn send<G: Screens>(form: &Form<G>) -> Offer<G> {
    Offer::new(&form.send, sending(form, Draft::default())).primary()
}

/// For each option of a choice, a button that chooses it and sends the form. Other fields have none.
pub fn send_choosing<G: Screens>(form: &Form<G>, field: &Field) -> Vec<Offer<G>> {
    let Input::Choice(options) = &field.input else { return Vec::new() };
    let offer = |(value, words): &(String, String)| {
        let mut choosing = Draft::default();
        choosing.set(field, value.clone());
        Offer::new(words, sending(form, choosing)).under(&field.name)
    };
    options.iter().map(offer).collect()
}

fn sending<G: Screens>(form: &Form<G>, choosing: Draft) -> Press<G> {
    Press::Tap(Tap::Form { name: form.name(), key: form.key(), choosing })
}

/// A form under its title, without the button that sends it.
pub fn fields<G: Screens>(form: &Form<G>) -> Node<G> {
    form_of(form, [vec![text(&form.title, Style::Strong)], plain_fields(form)].concat())
}

/// A form with its button, and without its title.
pub fn form<G: Screens>(form: &Form<G>) -> Node<G> {
    let mut children = plain_fields(form);
    if !form.is_live {
        children.push(send(form).into());
    }
    form_of(form, children)
}

impl<G: Screens> From<&Field> for Node<G> {
    fn from(field: &Field) -> Self {
        Node::Field(field.clone().into())
    }
}

/// A field with all the words and pictures that the page needs to edit it without the host.
#[derive(Serialize)]
#[serde(tag = "input", rename_all = "snake_case")]
enum PageField {
    Typed(TypedField),
    Row(RowField),
    /// Each option has its value and its words.
    Choice {
        field: String,
        name: String,
        options: Vec<(String, String)>,
        chosen: String,
    },
    /// Its field is "1" while it is ticked.
    Check {
        field: String,
        name: String,
        ticked: bool,
    },
}

pub(super) fn for_the_page<S: Serializer>(field: &Field, serializer: S) -> Result<S::Ok, S::Error> {
    page_field(field).serialize(serializer)
}

pub(super) fn table_for_the_page<G: Screens, S: Serializer>(
    table: &FieldTable,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut children: Vec<Node<G>> = vec![text(&table.caption, Style::Small)];
    for (name, fields) in &table.rows {
        children.push(text(name, Style::Strong));
        children.extend(listed(fields));
    }
    let mut node = serializer.serialize_struct("FieldTable", 1)?;
    node.serialize_field("children", &children)?;
    node.end()
}

/// A field for text or a number.
#[derive(Clone, Debug, Serialize)]
struct TypedField {
    field: String,
    name: String,
    value: String,
    placeholder: String,
    /// The longest text, in characters.
    limit: usize,
    stepper: Option<Steps>,
}

/// A number's limits, and the names of its two steps.
#[derive(Clone, Debug, Serialize)]
struct Steps {
    min: i16,
    max: i16,
    less: String,
    more: String,
    /// The name of the key for a minus sign, where the number may be negative.
    sign: Option<String>,
}

/// A printed row. `assets/phone/row.js` edits its text as [`Row`] does.
#[derive(Clone, Debug, Serialize)]
struct RowField {
    field: String,
    name: String,
    value: String,
    /// Each space's caption, and its name.
    places: Vec<(String, String)>,
    /// Each word that a space can hold, with its picture. The first is for one that is not known.
    pictures: Vec<(String, Picture)>,
    /// Each button's word, and its name.
    buttons: Vec<(String, String)>,
    /// The name and the picture of the button that removes the last space.
    rub: (String, Picture),
    open_ended: bool,
    /// The placeholder of the field in which it can be typed, if it can.
    typed: Option<String>,
}

fn row(field: &Field, row: &Row) -> PageField {
    let name = field.name.as_str();
    let place =
        |caption: &String| (caption.clone(), t!("row-space", row = name, place = caption.as_str()));
    let options = row.options.iter().map(|option| (option.word.as_str(), &option.picture));
    let pictures = [(UNKNOWN, &row.unknown)].into_iter().chain(options);
    let buttons = row.options[..row.buttons].iter();
    PageField::Row(RowField {
        field: field.key.clone(),
        name: name.to_owned(),
        value: field.initial.clone(),
        places: row.places.iter().map(place).collect(),
        pictures: pictures
            .map(|(word, figures)| (word.to_owned(), Picture::new(SPACE, figures)))
            .collect(),
        buttons: buttons
            .map(|key| (key.word.clone(), t!("row-put", row = name, value = key.name.as_str())))
            .collect(),
        rub: (t!("row-rub", row = name), Picture::icon(crate::scene::Icon::Backspace)),
        open_ended: row.open_ended,
        typed: row.typed.then(|| t!("row-type")),
    })
}

const LONGEST_SUM: usize = 100;

fn page_field(field: &Field) -> PageField {
    let key = field.key.clone();
    let name = field.name.clone();
    let value = field.initial.clone();
    match &field.input {
        Input::Choice(options) => {
            PageField::Choice { field: key, name, options: options.clone(), chosen: value }
        }
        Input::Row(spaces) => row(field, spaces),
        Input::Switch => {
            PageField::Check { field: key, name, ticked: field.is_on(&Draft::default()) }
        }
        Input::Text { limit } => PageField::Typed(TypedField {
            field: key,
            name,
            value,
            placeholder: String::new(),
            limit: *limit,
            stepper: None,
        }),
        Input::Number { range, blank } => {
            let stepper = Some(Steps {
                min: *range.start(),
                max: *range.end(),
                less: t!("field-less", field = name.as_str()),
                more: t!("field-more", field = name.as_str()),
                sign: (*range.start() < 0).then(|| t!("field-sign", field = name.as_str())),
            });
            PageField::Typed(TypedField {
                field: key,
                name,
                value,
                placeholder: blank.clone(),
                limit: LONGEST_SUM,
                stepper,
            })
        }
    }
}
