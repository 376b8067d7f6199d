//! The dialogs over a seat's page.

use super::{Own, cards, counting, entries, goals, questions, sheets};
use crate::inscription::ledger::EntryId;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Question, Sheet};
use crate::journal::Seat;
use crate::offers::inscription::{FormId, SetUpStep};
use crate::phones::page::{self, Node, Shape, Style, text};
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
    SetUp(SetUpStep),
    /// Counts that paper sheet.
    Count(Seat, Sheet),
    /// The relics that can be named.
    RelicNames,
    /// The answers that can be mended.
    Mendable,
    Mend(Question),
    Goal(Goal),
    /// The ways to mark a cell.
    Ways(Sheet, CellId),
    Sources(Sheet),
    Correct(EntryId),
    AnyEvent,
    /// That player's sheets, and what the Speaker can do for them.
    Player(Seat),
    /// The hand of a player who has no phone, on the Speaker's.
    Relics(Seat),
    Guide,
}

impl Dialog {
    /// Whether one order from it is likely to be followed by another.
    pub fn stays_open(&self) -> bool {
        matches!(
            self,
            Dialog::Question
                | Dialog::SetUp(_)
                | Dialog::Count(..)
                | Dialog::Goal(_)
                | Dialog::Relics(_)
        )
    }

    /// `None` if what it is about is gone.
    pub fn show(&self, own: Own, prints: &mut page::Prints) -> Option<page::Dialog> {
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
                let (offers, first) = own.question()?;
                (
                    t!("questions-title"),
                    vec![questions::ask(offers, &first), questions::later(own).into()],
                )
            }
            Dialog::SetUp(step) => questions::set_up(own, *step)?,
            Dialog::Count(seat, sheet) => counting::dialog(own, *seat, *sheet)?,
            Dialog::RelicNames => (
                t!("relic-name-one"),
                vec![page::buttons(Shape::Pairs, &own.offers.relic_names(own.seat))],
            ),
            Dialog::Mendable => {
                let open = |(words, question)| own.opener(words, Dialog::Mend(question));
                (
                    t!("mend-value"),
                    page::search(Shape::Column, own.mendable().into_iter().map(open).collect()),
                )
            }
            Dialog::Mend(asked) => {
                own.mendable().iter().find(|(_, mendable)| mendable == asked)?;
                (t!("questions-title"), vec![questions::ask(own.offers, asked)])
            }
            Dialog::Goal(goal) => (goal.words(), goals::details(own, *goal)),
            Dialog::Ways(sheet, cell) => sheets::ways(own, *sheet, *cell)?,
            Dialog::Sources(sheet) => entries::sources(own, *sheet),
            Dialog::Correct(entry) => entries::correction(own, *entry)?,
            Dialog::AnyEvent => (t!("another-card"), any_event(own)),
            Dialog::Player(seat) if seat.index() >= own.view.seat_count() => return None,
            Dialog::Player(seat) => {
                (player_name(&own.view, *seat), super::table::player(own, *seat, prints))
            }
            Dialog::Relics(seat) => {
                let table =
                    own.offers.for_table().filter(|_| seat.index() < own.view.seat_count())?;
                let mut nodes = vec![text(t!("relics-help"), Style::Small)];
                nodes.extend(cards::relics(own, table, &table.lent_view(*seat)?, *seat));
                (t!("relics-of", name = player_name(&own.view, *seat)), nodes)
            }
            Dialog::Guide => (t!("guide"), guide(own)),
        };
        Some(page::Dialog { title, close: own.turn(|look| look.dialog = None), children })
    }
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
