//! The dialogs over a seat's page.

use super::{Own, cards, entries, goals, sheets};
use crate::inscription::ledger::EntryId;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Question, Sheet};
use crate::journal::Seat;
use crate::offers::inscription::{FormId, Offers};
use crate::phones::page::{self, Button, Node, Shape, Style, group, text};
use crate::text::inscription::{player_name, topics};
use crate::text::{Words, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Dialog {
    /// One of the seat's own forms.
    Form(FormId),
    /// One of the Speaker's.
    TableForm(FormId),
    /// The first question that is open.
    Question,
    /// The answers that can be mended.
    Mendable,
    Mend(Question),
    Goal(Goal),
    /// The ways to mark a cell.
    Ways(Sheet, CellId),
    Sources(Sheet),
    Correct(EntryId),
    AnyEvent,
    /// What the Speaker can do for that player.
    Player(Seat),
    /// The hand of a player who has no phone, on the Speaker's.
    Relics(Seat),
    Guide,
}

impl Dialog {
    /// Whether one order from it is likely to be followed by another.
    pub fn stays_open(&self) -> bool {
        matches!(self, Dialog::Question | Dialog::Goal(_) | Dialog::Relics(_))
    }

    /// `None` if what it is about is gone.
    pub fn show(&self, own: Own) -> Option<page::Dialog> {
        let (title, children) = match self {
            Dialog::Form(id) => {
                own.offers.form(id).map(|form| (form.title.clone(), vec![page::form(&form)]))?
            }
            Dialog::TableForm(id) => own
                .offers
                .for_table()?
                .form(id)
                .map(|form| (form.title.clone(), vec![page::form(&form)]))?,
            Dialog::Question => {
                let (offers, first) = own.questions().into_iter().next()?;
                (t!("questions-title"), vec![question(offers, &first)])
            }
            Dialog::Mendable => {
                let open = |(words, question)| own.opener(words, Dialog::Mend(question));
                (
                    t!("mend-value"),
                    page::search(
                        Shape::Column,
                        own.offers.mendable().into_iter().map(open).collect(),
                    ),
                )
            }
            Dialog::Mend(asked) => {
                own.offers.mendable().iter().find(|(_, mendable)| mendable == asked)?;
                (t!("questions-title"), vec![question(own.offers, asked)])
            }
            Dialog::Goal(goal) => (goal.words(), goals::details(own, *goal)),
            Dialog::Ways(sheet, cell) => sheets::ways(own, *sheet, *cell)?,
            Dialog::Sources(sheet) => entries::sources(own, *sheet),
            Dialog::Correct(entry) => entries::correction(own, *entry)?,
            Dialog::AnyEvent => (t!("another-card"), any_event(own)),
            Dialog::Player(seat) => {
                let table =
                    own.offers.for_table().filter(|_| seat.index() < own.view.seat_count())?;
                (player_name(&own.view, *seat), super::table::player(own, table, *seat))
            }
            Dialog::Relics(seat) => {
                let table =
                    own.offers.for_table().filter(|_| seat.index() < own.view.seat_count())?;
                let mut nodes = vec![text(t!("relics-help"), Style::Small)];
                nodes.extend(cards::relics(table, &table.lent_view(*seat)?, *seat));
                (t!("relics-of", name = player_name(&own.view, *seat)), nodes)
            }
            Dialog::Guide => (t!("guide"), guide(own)),
        };
        Some(page::Dialog { title, close: own.turn(|look| look.dialog = None), children })
    }
}

pub(super) fn question(offers: Offers, question: &Question) -> Node {
    let asked = offers.ask(question);
    let answers = asked.answers.iter().map(|(asset, offer)| match asset {
        Some(asset) => Button::offered(offer).without_words().picture(super::pad::token(*asset)),
        None => Button::offered(offer),
    });
    let shape =
        if matches!(question, Question::Objective(_)) { Shape::Column } else { Shape::Tiles };
    let mut nodes = vec![text(&asked.words, Style::Strong), group(shape, answers)];
    nodes.extend(asked.other.as_ref().map(page::form));
    nodes.extend(asked.no_such_space.as_ref().map(|offer| Button::offered(offer).into()));
    group(Shape::Column, nodes).named(asked.words)
}

fn any_event(own: Own) -> Vec<Node> {
    let events = own.offers.any_event();
    let mut nodes = Vec::new();
    for stage in events.chunk_by(|(one, _), (next, _)| one.stage() == next.stage()) {
        nodes.push(text(t!("stage", stage = stage[0].0.stage().numeral()), Style::Small));
        nodes.push(page::buttons(Shape::Pairs, stage.iter().map(|(_, offer)| offer)));
    }
    nodes
}

fn guide(own: Own) -> Vec<Node> {
    let mut nodes = Vec::new();
    for article in own.view.lessons().into_iter().map(topics::lesson) {
        nodes.push(text(article.title, Style::Strong));
        nodes.extend(article.paragraphs.into_iter().map(|paragraph| text(paragraph, Style::Body)));
    }
    nodes
}
