//! A form from the offers, as nodes: its fields one under the other.

use super::{Button, Node, Picture, Shape, Style, group, tap, text};
use crate::offers::{Draft, Field, Form, Input, Row, UNKNOWN};
use crate::phones::Hosted;
use crate::phones::wire::AnyTap;
use crate::scene::inscription::printed::SPACE;
use crate::text::t;
use serde::Serialize;

/// A field for text or a number.
#[derive(Clone, Debug, Serialize)]
pub struct TypedField {
    field: String,
    name: String,
    value: String,
    placeholder: String,
    /// The longest text, in characters.
    limit: usize,
    stepper: Option<Stepper>,
}

/// A number's limits, and the names of its two steps.
#[derive(Clone, Debug, Serialize)]
struct Stepper {
    min: i16,
    max: i16,
    less: String,
    more: String,
    /// The name of the key for a minus sign, where the number may be negative.
    sign: Option<String>,
}

/// A printed row. `assets/phone/row.js` edits its text as [`Row`] does.
#[derive(Clone, Debug, Serialize)]
pub struct RowField {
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

fn row(field: &Field, row: &Row) -> Node {
    let name = field.name.as_str();
    let place =
        |caption: &String| (caption.clone(), t!("row-space", row = name, place = caption.as_str()));
    let options = row.options.iter().map(|option| (option.word.as_str(), &option.picture));
    let pictures = [(UNKNOWN, &row.unknown)].into_iter().chain(options);
    let buttons = row.options[..row.buttons].iter();
    Node::Row(Box::new(RowField {
        field: field.key.clone(),
        name: name.to_owned(),
        value: field.initial.clone(),
        places: row.places.iter().map(place).collect(),
        pictures: pictures
            .map(|(word, figures)| (word.to_owned(), Picture::new(SPACE, figures)))
            .collect(),
        buttons: buttons
            .map(|it| (it.word.clone(), t!("row-put", row = name, value = it.name.as_str())))
            .collect(),
        rub: (t!("row-rub", row = name), Picture::icon(crate::scene::Icon::Backspace)),
        open_ended: row.open_ended,
        typed: row.typed.then(|| t!("row-type")),
    }))
}

const LONGEST_SUM: usize = 100;

fn field(field: &Field) -> Node {
    let (key, name, value) = (field.key.clone(), field.name.clone(), field.initial.clone());
    match &field.input {
        Input::Choice(options) => {
            Node::Choice { field: key, name, options: options.clone(), chosen: value }
        }
        Input::Row(spaces) => row(field, spaces),
        Input::Switch => Node::Check { field: key, name, ticked: field.is_on(&Draft::default()) },
        Input::Text { limit } => Node::Field(
            TypedField {
                field: key,
                name,
                value,
                placeholder: String::new(),
                limit: *limit,
                stepper: None,
            }
            .into(),
        ),
        Input::Number { range, blank } => {
            let stepper = Some(Stepper {
                min: *range.start(),
                max: *range.end(),
                less: t!("field-less", field = name.as_str()),
                more: t!("field-more", field = name.as_str()),
                sign: (*range.start() < 0).then(|| t!("field-sign", field = name.as_str())),
            });
            Node::Field(
                TypedField {
                    field: key,
                    name,
                    value,
                    placeholder: blank.clone(),
                    limit: LONGEST_SUM,
                    stepper,
                }
                .into(),
            )
        }
    }
}

fn form_with<G: Hosted>(form: &Form<G>, title: Option<Node>, send: Option<Node>) -> Node {
    let is_switch = |field: &Field| matches!(field.input, Input::Switch);
    let mut children = Vec::from_iter(title);
    children.extend(form.help.as_ref().map(|help| text(help, Style::Small)));
    for run in form.fields.all.chunk_by(|one, next| is_switch(one) && is_switch(next)) {
        children.push(if is_switch(&run[0]) {
            group(Shape::Wrap, run.iter().map(field))
        } else {
            field(&run[0])
        });
    }
    children.extend(send);
    Node::Form { key: form.key(), name: form.title.clone(), awaited: form.awaited, children }
}

/// The button that sends a form, which can stand anywhere on its page.
pub fn send<G: Hosted>(form: &Form<G>) -> Button {
    let does = tap(AnyTap::<G>::Form { by: form.by, id: form.id.clone() });
    Button::new(&form.send, does).sending(form.key()).primary()
}

/// A form under its title, without the button that sends it.
pub fn fields<G: Hosted>(form: &Form<G>) -> Node {
    form_with(form, Some(text(&form.title, Style::Strong)), None)
}

/// A form with its button, and without its title.
pub fn form<G: Hosted>(form: &Form<G>) -> Node {
    form_with(form, None, Some(send(form).into()))
}
