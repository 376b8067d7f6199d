//! The dialogs over a seat's page.

use super::Node;
use super::{Own, Viewpoint, cards, counting, entries, goals, questions, sheets};
use crate::inscription::ledger::EntryId;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Game, Question, Sheet};
use crate::journal::Seat;
use crate::screens::inscription::offers::{FormId, SetUpStep};
use crate::screens::tree::{self, Shape, Style, group, text};
use crate::text::inscription::{player_name, topics};
use crate::text::{Words, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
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

    /// A phone can also show another player's sheets, whose prints have to be sent to it.
    pub(super) fn on_a_phone(
        &self,
        own: Own,
        workshop: &mut tree::Workshop,
    ) -> Option<tree::Dialog<Game>> {
        match *self {
            Dialog::Player(seat) if seat.index() < own.view.seat_count() => {
                let children = super::table::player(own, seat, workshop);
                Some(tree::Dialog::new(
                    player_name(&own.view, seat),
                    own.turn(|state| state.dialog = None),
                    children,
                ))
            }
            _ => self.show(own.viewpoint),
        }
    }

    /// `None` if what it is about is gone.
    pub fn show(&self, viewpoint: Viewpoint) -> Option<tree::Dialog<Game>> {
        let (title, children) = match self {
            Dialog::Form(id) => viewpoint
                .offers
                .form(id)
                .map(|form| (form.title.clone(), vec![tree::form(&form)]))?,
            Dialog::TableForm(id) => viewpoint
                .offers
                .for_table()?
                .form(id)
                .map(|form| (form.title.clone(), vec![tree::form(&form)]))?,
            Dialog::Question => {
                let own = viewpoint.own()?;
                let (offers, first) = viewpoint.question()?;
                (
                    t!("questions-title"),
                    vec![questions::ask(offers, &first), questions::later(own).into()],
                )
            }
            Dialog::SetUp(step) => questions::set_up(viewpoint.own()?, *step)?,
            Dialog::Count(seat, sheet) => counting::dialog(viewpoint.own()?, *seat, *sheet)?,
            Dialog::RelicNames => (
                t!("relic-name-one"),
                vec![group(Shape::List, &viewpoint.offers.relic_names(viewpoint.offers.seat()?))],
            ),
            Dialog::Mendable => {
                let open = |(words, question)| viewpoint.opener(words, Dialog::Mend(question));
                (
                    t!("mend-value"),
                    vec![tree::search(
                        Shape::Column,
                        viewpoint.mendable().into_iter().map(open).collect(),
                    )],
                )
            }
            Dialog::Mend(asked) => {
                viewpoint.mendable().iter().find(|(_, mendable)| mendable == asked)?;
                (t!("questions-title"), vec![questions::ask(viewpoint.offers, asked)])
            }
            Dialog::Goal(goal) => (goal.words(), goals::details(viewpoint.own()?, *goal)),
            Dialog::Ways(sheet, cell) => sheets::ways(viewpoint.own()?, *sheet, *cell)?,
            Dialog::Sources(sheet) => entries::sources(viewpoint.own()?, *sheet),
            Dialog::Correct(entry) => entries::correction(viewpoint.own()?, *entry)?,
            Dialog::AnyEvent => (t!("another-card"), any_event(viewpoint)),
            Dialog::Player(_) => return None,
            Dialog::Relics(seat) => {
                let table = viewpoint
                    .offers
                    .for_table()
                    .filter(|_| seat.index() < viewpoint.view.seat_count())?;
                let mut nodes = vec![text(t!("relics-help"), Style::Small)];
                nodes.extend(cards::relics(
                    viewpoint.own()?,
                    table,
                    &table.lent_view(*seat)?,
                    *seat,
                ));
                (t!("relics-of", name = player_name(&viewpoint.view, *seat)), nodes)
            }
            Dialog::Guide => (t!("guide"), guide(viewpoint)),
        };
        Some(tree::Dialog::new(title, viewpoint.turn(|state| state.dialog = None), children))
    }
}

fn any_event(viewpoint: Viewpoint) -> Vec<Node> {
    let events = viewpoint.offers.any_event();
    let mut nodes = Vec::new();
    for stage in events.chunk_by(|(one, _), (next, _)| one.stage() == next.stage()) {
        nodes.push(text(t!("stage", stage = stage[0].0.stage().numeral()), Style::Small));
        nodes.push(group(Shape::List, stage.iter().map(|(_, offer)| offer)));
    }
    nodes
}

fn guide(viewpoint: Viewpoint) -> Vec<Node> {
    let mut nodes = Vec::new();
    for article in viewpoint.view.lessons().into_iter().map(topics::lesson) {
        nodes.push(text(article.title, Style::Strong));
        nodes.extend(article.paragraphs.into_iter().map(|paragraph| text(paragraph, Style::Body)));
    }
    nodes
}
