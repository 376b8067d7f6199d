//! What only the cardboard can tell: one question, or the whole set-up of the box.

use super::Own;
use super::dialogs::Dialog;
use crate::inscription::{Phase, Question};
use crate::offers::inscription::{Offers, SetUpStep};
use crate::phones::page::{self, Button, Node, Shape, Style, group, section, text};
use crate::scene::{Icon, Ink};
use crate::text::t;

pub(super) fn ask(offers: Offers, question: &Question) -> Node {
    let asked = offers.ask(question);
    let shape = match question {
        Question::Objective(_) | Question::Component(_) => Shape::Column,
        Question::Value(_) | Question::Edition(..) | Question::RelicVp(..) => Shape::Tiles,
    };
    let mut nodes = vec![text(&asked.words, Style::Strong), page::buttons(shape, &asked.answers)];
    nodes.extend(asked.form.as_ref().map(page::form));
    group(Shape::Column, nodes).named(asked.words)
}

/// Puts off every question that is open. They come back at scoring, or when they are asked for.
pub(super) fn later(own: Own) -> Button {
    let open = own.offers.open_questions().into_iter().map(|(_, question)| question);
    let turn = own.turn(|look| {
        look.put_off = open.collect();
        look.dialog = None;
    });
    Button::new(t!("question-later"), turn)
}

/// Opens the questions, also those that were put off.
pub(super) fn opener(own: Own) -> Option<Button> {
    let count = own.offers.open_questions().len();
    let turn = own.turn(|look| {
        look.put_off.clear();
        look.dialog = Some(Dialog::Question);
    });
    (count > 0).then(|| Button::new(t!("questions-open", count = count), turn).selected(true))
}

/// Before the first card, while a pad could still be interrupted.
pub(super) fn set_up_offer(own: Own) -> Option<Node> {
    let step = own.offers.set_up_from().filter(|_| own.view.phase() == Phase::Preparing)?;
    let start = own.opener(t!("set-up-start"), Dialog::SetUp(step)).icon(Icon::Cube);
    let nodes = vec![text(t!("set-up-offer"), Style::Small), start.into()];
    Some(section(t!("set-up-title"), nodes)?.inked(Ink::Gold))
}

/// A dialog's title and content.
pub(super) fn set_up(own: Own, at: SetUpStep) -> Option<(String, Vec<Node>)> {
    let steps = own.offers.set_up_steps();
    let question = ask(own.offers, steps.get(at.nth)?);
    let to = |label: String, nth: usize| {
        own.opener(label, Dialog::SetUp(SetUpStep { nth, answered: false }))
    };
    let back = at.nth.checked_sub(1).map(|before| to(t!("back"), before));
    let turns = back.into_iter().chain([to(t!("set-up-skip"), at.nth + 1)]);
    let place = t!("set-up-step", nth = at.nth + 1, count = steps.len());
    Some((format!("{} · {place}", t!("set-up-title")), vec![question, group(Shape::Even, turns)]))
}
