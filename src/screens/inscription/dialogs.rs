//! The dialogs over a seat's page or the shared screen.

use super::{
    Own, Viewpoint, cards, entries, factions, goals, guide, next_step, pad, questions, sheets,
};
use crate::inscription::ledger::EntryId;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Game, Question, Sheet};
use crate::journal::Seat;
use crate::screens::inscription::offers::{FormId, SetUpStep};
use crate::screens::tree::{self, DialogSize, Shape, group};
use crate::text::inscription::player_name;
use crate::text::topics::Topic;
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
    /// Another player's final score, on the Speaker's phone.
    Score(Seat),
    /// The relics that this player can name.
    RelicNames(Seat),
    /// The answers that can be mended.
    Mendable,
    Mend(Question),
    Goal(Goal),
    /// The ways to mark a cell.
    Ways(Sheet, CellId),
    /// What a cell does.
    CellHelp(Sheet, CellId),
    Sources(Sheet),
    /// All of the seat's entries.
    Entries,
    Correct(EntryId),
    /// Asks that seat's pad for the value of a VP asset, or of a physical relic.
    Points {
        seat: Seat,
        relic: bool,
    },
    /// The seat's own ballot, in the window.
    Ballot,
    /// Everybody's name and depth, in the window.
    Players,
    AnyEvent,
    /// That player's sheets, and what the Speaker can do for them.
    Player(Seat),
    /// That player's hand, in the window or on the Speaker's phone.
    Relics(Seat),
    /// The viewer's own hand, over the sheet on which a relic is resolved as soon as it is played.
    RelicToPlay,
    /// Every player's relics, and drawing one.
    RelicDeck,
    /// The factions that this player can choose from.
    Faction(Seat),
    /// One of the open step's lessons, by its place among them.
    Guide(usize),
    /// Asks before the window shows what that seat keeps on its phone.
    Show(Seat, super::secrets::Secret),
}

impl Dialog {
    /// Whether one order from it is likely to be followed by another.
    pub fn stays_open(&self) -> bool {
        matches!(
            self,
            Dialog::Question
                | Dialog::SetUp(_)
                | Dialog::Score(_)
                | Dialog::Players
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
                Some(tree::Dialog::new(player_name(&own.view, seat), own.close(), children))
            }
            _ => self.show(own.viewpoint),
        }
    }

    /// `None` if what it is about is gone.
    pub fn show(&self, viewpoint: Viewpoint) -> Option<tree::Dialog<Game>> {
        let (title, children) = match self {
            Dialog::TableForm(FormId::AiSheet) if viewpoint.offers.is_window => {
                questions::ai_tracks(viewpoint)?
            }
            Dialog::Form(id) => viewpoint
                .offers
                .form(id)
                .map(|form| (form.title.clone(), vec![tree::form(&form)]))?,
            Dialog::TableForm(id) => viewpoint
                .offers
                .for_table()?
                .form(id)
                .map(|form| (form.title.clone(), vec![tree::form(&form)]))?,
            Dialog::Question => (t!("questions-title"), vec![questions::first(viewpoint)?]),
            Dialog::SetUp(step) => (t!("set-up-title"), questions::set_up(viewpoint, *step)?),
            Dialog::Score(seat) => super::scoring::dialog(viewpoint, *seat)?,
            Dialog::Ballot => super::council::ballot(viewpoint.own()?)?,
            Dialog::Players => (t!("players"), super::players::all(viewpoint)),
            Dialog::RelicNames(seat) if seat.index() < viewpoint.view.seat_count() => (
                t!("relic-name-one"),
                vec![group(Shape::List, viewpoint.offers.pad_of(*seat).relic_names(*seat))],
            ),
            Dialog::RelicNames(_) => return None,
            Dialog::Mendable => (t!("mend-value"), vec![questions::mendable(viewpoint)]),
            Dialog::Mend(asked) => {
                (t!("questions-title"), vec![questions::again(viewpoint, asked)?])
            }
            Dialog::Goal(goal) => (goal.words(), goals::details(viewpoint, *goal)),
            Dialog::Ways(sheet, cell) => sheets::ways(viewpoint.own()?, *sheet, *cell)?,
            Dialog::CellHelp(sheet, cell) => sheets::help(viewpoint.own()?, *sheet, *cell)?,
            Dialog::Sources(sheet) => entries::sources(viewpoint.own()?, *sheet),
            Dialog::Entries => entries::all(viewpoint.own()?),
            // A phone has it as a drawer, and for its own seat alone.
            Dialog::Points { .. } if !viewpoint.offers.is_window => return None,
            Dialog::Points { seat, relic } => pad::points(viewpoint.offers.pad_of(*seat), *relic)?,
            Dialog::Correct(entry) => entries::correction(viewpoint.own()?, *entry)?,
            Dialog::AnyEvent => (t!("another-card"), next_step::any_event(viewpoint)?),
            Dialog::Player(_) => return None,
            Dialog::Relics(seat) => cards::lent_hand(viewpoint, *seat)?,
            Dialog::RelicToPlay => cards::lent_hand(viewpoint, viewpoint.offers.seat()?)?,
            Dialog::RelicDeck => (t!("relics"), cards::deck(viewpoint)),
            Dialog::Faction(seat) => factions::dialog(viewpoint, *seat)?,
            Dialog::Show(seat, what) => super::secrets::dialog(viewpoint, *seat, *what)?,
            Dialog::Guide(nth) => return guide::dialog(viewpoint, *nth),
        };
        Some(tree::Dialog::new(title, viewpoint.close(), children).sized(self.size()))
    }

    fn size(&self) -> DialogSize {
        match self {
            Dialog::Ballot => DialogSize::Small,
            Dialog::AnyEvent | Dialog::Faction(_) | Dialog::Mendable => DialogSize::Large,
            Dialog::Form(FormId::Holdings(_)) | Dialog::TableForm(FormId::Holdings(_)) => {
                DialogSize::Large
            }
            Dialog::TableForm(FormId::AiSheet) => DialogSize::Steps,
            Dialog::Question | Dialog::Mend(_) => DialogSize::Wide,
            Dialog::SetUp(_) => DialogSize::Steps,

            _ => DialogSize::Medium,
        }
    }

    /// Whether it asks the open questions that concern it, so that nothing else has to.
    pub fn asks_questions(&self) -> bool {
        use Dialog::*;
        matches!(self, Goal(_) | Relics(_) | RelicToPlay | SetUp(_) | Mend(_) | Question)
    }

    /// The rules that it is about.
    pub fn topic(&self) -> Option<Topic> {
        match self {
            Dialog::Goal(Goal::Mecatol) => Some(Topic::Mecatol),
            Dialog::Goal(_) => Some(Topic::Objectives),
            Dialog::Relics(_) | Dialog::RelicToPlay | Dialog::RelicDeck => Some(Topic::Relic),
            Dialog::Faction(_) => Some(Topic::Faction),
            Dialog::TableForm(FormId::AiSheet) => Some(Topic::Ai),
            Dialog::SetUp(_) | Dialog::Mend(_) => Some(Topic::Boxes),
            _ => None,
        }
    }
}
