//! What only the cardboard can tell: one question, or the whole set-up of the box.

use super::Own;
use super::dialogs::Dialog;
use super::{Node, Offer};
use crate::inscription::{Phase, Question};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{Offers, SetUpStep};
use crate::screens::tree::{self, Shape, Style, group, text};
use crate::text::t;

pub fn ask(offers: Offers, question: &Question) -> Node {
    let asked = offers.ask(question);
    let shape = match question {
        Question::Objective(_) | Question::Component(_) => Shape::Column,
        Question::Value(_) | Question::Edition(..) | Question::RelicVp(..) => Shape::Tiles,
    };
    let mut nodes = vec![text(&asked.words, Style::Strong), group(shape, &asked.answers)];
    nodes.extend(asked.form.as_ref().map(tree::form));
    group(Shape::Column, nodes).named(asked.words)
}

/// Puts off every question that is open. They come back at scoring, or when they are asked for.
pub fn later(own: Own) -> Offer {
    let open = own.offers.open_questions().into_iter().map(|(_, question)| question);
    let turn = own.turn(|state| {
        state.put_off = open.collect();
        state.dialog = None;
    });
    Offer::new(t!("question-later"), turn)
}

/// Opens the questions, also those that were put off.
pub fn opener(own: Own) -> Option<Offer> {
    let count = own.offers.open_questions().len();
    let turn = own.turn(|state| {
        state.put_off.clear();
        state.dialog = Some(Dialog::Question);
    });
    (count > 0).then(|| Offer::new(t!("questions-open", count = count), turn).chosen(true))
}

/// Before the first card, while a pad could still be interrupted.
pub fn set_up_offer(viewpoint: super::Viewpoint) -> Option<Node> {
    let step =
        viewpoint.offers.set_up_from().filter(|_| viewpoint.view.phase() == Phase::Preparing)?;
    let start = viewpoint.opener(t!("set-up-start"), Dialog::SetUp(step)).icon(Icon::Cube);
    let words = [text(t!("set-up-title"), Style::Strong), text(t!("set-up-offer"), Style::Small)];
    let row = group(Shape::Row, [group(Shape::Column, words), start.primary().into()]);
    Some(group(Shape::Panel, [row]).named(t!("set-up-title")).inked(Ink::Gold))
}

/// A dialog's title and content.
pub fn set_up(own: Own, at: SetUpStep) -> Option<(String, Vec<Node>)> {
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
