//! The Speaker's next step, and what has to be said beside it.

use super::dialogs::Dialog;
use super::offers::Step;
use super::scoring::ScoreForm;
use super::{Node, Offer, Viewpoint};
use crate::inscription::{Lesson, Stage};
use crate::scene::Icon;
use crate::scene::inscription::event_icons;
use crate::screens::Shortcut;
use crate::screens::tree::{Picture, Shape, SmallCard, Style, group, text};
use crate::text::inscription::table;
use crate::text::t;

/// A few words beside the next step.
pub enum Note {
    /// Why it cannot be taken.
    Obstacle(String),
    /// Whom it waits for, or what it loses, while it would lose something.
    Warning(String),
    Remark(String),
}

impl Note {
    pub fn into_words(self) -> String {
        let (Note::Obstacle(words) | Note::Warning(words) | Note::Remark(words)) = self;
        words
    }
}

/// `None` on a screen that does not speak for the table.
pub fn step(viewpoint: Viewpoint) -> Option<Step> {
    let mut step = viewpoint.offers.step()?;
    if let Some(score) = ScoreForm::shown(viewpoint).filter(|score| score.is_the_next_step()) {
        step = Step::Press(score.complete());
    }
    match &mut step {
        Step::Press(offer) => {
            offer.primary = table::marking(&viewpoint.view).is_empty();
            offer.shortcut = Some(Shortcut::Space);
            // The guide asks whether to go on only once the round has been played out.
            if viewpoint.view.lessons() == [Lesson::Stop] {
                offer.press = viewpoint.open(Dialog::Guide(0));
            }
        }
        Step::Cards(likely) => {
            if let [(_, only)] = &mut likely[..] {
                only.shortcut = Some(Shortcut::Space);
            }
        }
        Step::GameOver => {}
    }
    Some(step)
}

pub fn note(viewpoint: Viewpoint, step: &Step) -> Option<Note> {
    let offers = viewpoint.offers;
    let offer = match step {
        Step::Press(offer) => offer,
        Step::Cards(_) => return Some(Note::Remark(t!("refusal-tap-the-card"))),
        Step::GameOver => return None,
    };
    if let Some(why) = &offer.blocked {
        return Some(Note::Obstacle(why.clone()));
    }
    let loss = offer.order().and_then(|order| offers.losses(&order).into_iter().next());
    match loss {
        Some(loss) => Some(Note::Warning(offers.waiting_for().unwrap_or(loss))),
        None => offers.waiting_for().map(Note::Remark),
    }
}

/// The way to the events that are not among the likely ones.
pub fn another_card(viewpoint: Viewpoint) -> Offer {
    viewpoint.opener(t!("another-card"), Dialog::AnyEvent)
}

/// Every event by its stage, for a deck that was stacked wrongly.
pub fn any_event(viewpoint: Viewpoint) -> Option<Vec<Node>> {
    let events = viewpoint.offers.any_event();
    if events.is_empty() {
        return None;
    }
    let column = |stage: Stage| {
        let mut cards = Vec::new();
        for (event, offer) in events.iter().filter(|(event, _)| event.stage() == stage) {
            cards.push(SmallCard {
                symbols: event_icons(*event).into_iter().map(Picture::icon).collect(),
                is_spent: viewpoint.view.rounds().iter().any(|round| round.event == *event),
                offer: Some(offer.clone()),
                ..SmallCard::new(offer.label.clone(), String::new(), Icon::from(event.kind()).ink())
            });
        }
        let heading = text(t!("stage", stage = stage.numeral()), Style::Small);
        group(Shape::Column, [heading, group(Shape::List, cards)])
    };
    Some(vec![
        group(Shape::Beside, Stage::ALL.map(column)),
        text(t!("another-card-help"), Style::Small),
    ])
}
