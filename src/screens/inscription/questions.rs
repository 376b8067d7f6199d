//! What only the cardboard can tell: one question, or the whole set-up of the box.

use super::offers::{AiSheetFields, AiStep, Offers, SetUpStep, components};
use super::{Dialog, Node, Offer, ScreenState, Viewpoint};
use crate::inscription::{Phase, Question};
use crate::scene::{Figure, Ink};
use crate::screens::Input;
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::t;

/// The size of the set-up's progress bar, and the gap between two of its steps.
const STEPS: [f32; 2] = [300.0, 2.0];
const STEP_GAP: f32 = 2.0;

fn asked(offers: Offers, question: &Question) -> tree::Asked<super::Game> {
    let asked = offers.ask(question);
    let shape = match question {
        Question::Objective(_) | Question::Component(_) => Shape::Column,
        Question::Value(_) | Question::Edition(..) | Question::RelicVp(..) => Shape::Tiles,
    };
    let (words, answers, form) = (asked.words, asked.answers, asked.form.as_ref().map(tree::form));
    tree::Asked { words, answers, shape, form, others: Vec::new(), is_alone: false }
}

/// A question among other things.
pub fn ask(offers: Offers, question: &Question) -> Node {
    asked(offers, question).into()
}

/// A question that has a dialog to itself.
fn alone(offers: Offers, question: &Question, others: Vec<Offer>) -> Node {
    let asked = tree::Asked { others, is_alone: true, ..asked(offers, question) }.into();
    let Question::Component(component) = question else { return asked };
    group(Shape::Column, [example(components::example(component)), asked])
}

/// The title and the content of the window's dialog for the AI's tracks, which has one step at a
/// time. A phone has them one under the other.
pub fn ai_tracks(viewpoint: Viewpoint) -> Option<(String, Vec<Node>)> {
    let mut form = viewpoint.offers.ai_sheet()?;
    let open = viewpoint.state.ai_step;
    let tab = |(nth, step): (usize, AiStep)| {
        Offer::new(step.title, viewpoint.turn(|state| state.ai_step = nth))
            .under(&t!("the-ai"))
            .chosen(nth == open)
    };
    let tabs =
        group(Shape::Even, AiSheetFields::new(None).steps().into_iter().enumerate().map(tab));
    form.layout = vec![form.layout.first()?.clone(), tabs, form.layout.get(open + 1)?.clone()];
    Some((form.title.clone(), vec![tree::form(&form)]))
}

/// A diagram beside the words about it.
pub fn example((diagram, words): (Picture, String)) -> Node {
    group(Shape::Beside, [diagram.named(""), group(Shape::Column, [text(words, Style::Body)])])
}

/// The first open question, for its dialog.
pub fn first(viewpoint: Viewpoint) -> Option<Node> {
    let (offers, question) = viewpoint.question()?;
    Some(alone(offers, &question, vec![later(viewpoint)]))
}

/// A question that is open, or whose answer is to be mended, for its dialog.
pub fn again(viewpoint: Viewpoint, question: &Question) -> Option<Node> {
    let is_mendable = viewpoint.mendable().iter().any(|(_, mendable)| mendable == question);
    (viewpoint.offers.is_window || is_mendable)
        .then(|| alone(viewpoint.offers, question, Vec::new()))
}

/// The question that stands below the window's screen. There is room for one printed row, so any
/// more are answered in a dialog. While `shown` is open, a newer question waits for it.
pub fn docked(viewpoint: Viewpoint, shown: Option<&Question>) -> Option<(Question, Node)> {
    let mut open = viewpoint.offers.open_questions();
    open.retain(|(_, question)| !viewpoint.state.put_off.contains(question));
    let (offers, question) =
        open.iter().find(|(_, question)| Some(question) == shown).or(open.first())?;
    let mut docked = asked(*offers, question);
    let put_off = viewpoint.turn(|state| state.put_off.push(question.clone()));
    docked.others.push(Offer::new(t!("question-later"), put_off));
    let fields = offers.ask(question).form.map(|form| form.fields.all).unwrap_or_default();
    if fields.iter().filter(|field| matches!(field.input, Input::Row(_))).count() > 1 {
        docked.form = None;
        let answer = viewpoint.opener(t!("question-answer"), Dialog::Mend(question.clone()));
        docked.others.push(answer.primary());
    }
    Some((question.clone(), docked.into()))
}

/// Puts off every question that is open. They come back at scoring, or when they are asked for.
pub fn later(viewpoint: Viewpoint) -> Offer {
    let open = viewpoint.offers.open_questions().into_iter().map(|(_, question)| question);
    let turn = viewpoint.turn(|state| {
        state.put_off = open.collect();
        state.dialog = None;
    });
    Offer::new(t!("question-later"), turn)
}

/// Brings the questions back, also those that were put off. A phone has them in a dialog.
pub fn opener(viewpoint: Viewpoint) -> Option<Offer> {
    let count = viewpoint.offers.open_questions().len();
    let turn = viewpoint.turn(|state| {
        state.put_off.clear();
        if !viewpoint.offers.is_window {
            state.dialog = Some(Dialog::Question);
        }
    });
    (count > 0).then(|| Offer::new(t!("questions-open", count = count), turn).chosen(true))
}

/// The answers so far, to pick the one to mend.
pub fn mendable(viewpoint: Viewpoint) -> Node {
    let open = |(words, question)| viewpoint.opener(words, Dialog::Mend(question));
    tree::search(Shape::Column, viewpoint.mendable().into_iter().map(open).collect())
}

/// Offers to set the box up before the first card, while it lacks values that a pad would ask for.
pub fn set_up_offer(viewpoint: Viewpoint) -> Option<Node> {
    let step =
        viewpoint.offers.set_up_from().filter(|_| viewpoint.view.phase() == Phase::Preparing)?;
    let start = viewpoint.opener(t!("set-up-start"), Dialog::SetUp(step));
    let words = [text(t!("set-up-title"), Style::Strong), text(t!("set-up-offer"), Style::Small)];
    let row = group(Shape::Row, [group(Shape::Column, words), start.primary().into()]);
    Some(group(Shape::Panel, [row]).named(t!("set-up-title")).inked(Ink::Gold))
}

/// One step of the set-up, for its dialog.
pub fn set_up(viewpoint: Viewpoint, at: SetUpStep) -> Option<Vec<Node>> {
    let steps = viewpoint.offers.set_up_steps();
    let to = |label: String, nth: usize| {
        viewpoint.opener(label, Dialog::SetUp(SetUpStep { nth, answered: false }))
    };
    let question = steps.get(at.nth)?;
    let back = at.nth.checked_sub(1).map(|before| to(t!("back"), before));
    let turns = back.into_iter().chain([to(t!("set-up-skip"), at.nth + 1)]).collect();
    let place = text(t!("set-up-step", nth = at.nth + 1, count = steps.len()), Style::Small);
    let progress = group(Shape::Column, [place, progress(viewpoint, &steps, at.nth).named("")]);
    Some(vec![progress, alone(viewpoint.offers, question, turns)])
}

/// A bar for each step, which is green once that is answered.
fn progress(viewpoint: Viewpoint, steps: &[Question], open: usize) -> Picture {
    let [width, height] = [STEPS[0] / steps.len() as f32, STEPS[1]];
    let bar = |(nth, step): (usize, &Question)| Figure::Plate {
        centre: [(nth as f32 + 0.5) * width, height / 2.0],
        size: [width - STEP_GAP, height],
        corner: height / 2.0,
        paint: match viewpoint.view.is_answered(step) {
            _ if nth == open => Ink::Gold.into(),
            true => Ink::Green.into(),
            false => Ink::Text.faded(0.2),
        },
    };
    Picture::new(STEPS, &Vec::from_iter(steps.iter().enumerate().map(bar)))
}

/// Moves the set-up on to its next open step, and at its end to the AI's tracks, if they are wanted.
pub fn follow_set_up(offers: Offers, state: &mut ScreenState) {
    if let Some(Dialog::SetUp(step)) = &mut state.dialog {
        *step = offers.set_up_at(*step);
        if step.nth >= offers.set_up_steps().len() {
            state.dialog = offers.ai_sheet().map(|form| Dialog::TableForm(form.id));
        }
    }
}
