//! The final score pad, and the table of a game that is only scored.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::score::Field as ScoreField;
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Difficulty, SeatCommand};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::{Field, Fields};
use crate::text::{Words, number, sharing, t};

impl<'a> Offers<'a> {
    /// Its fields are keyed by the boxes of the score pad. An empty one counts what the game worked out.
    pub fn scores(self, seat: Seat) -> Option<Form<'a>> {
        let view = self.view();
        if view.next() != Next::Finish {
            return None;
        }
        let in_play = |field: &ScoreField| {
            !(view.options().guided && matches!(field, ScoreField::Objective(_)))
        };
        let field = |field: ScoreField| {
            let name = match self.seat() {
                Some(_) => field.words(),
                None => t!("score-field", name = self.name(seat), field = field.words()),
            };
            Field::number(field, name, view.typed_score(seat, field), field.range())
                .or_blank(number(view.worked_out(seat, field)))
        };
        let fields = Fields::new(
            ScoreField::ALL.into_iter().filter(in_play).map(field).collect(),
            move |filled| {
                let mut commands = Vec::new();
                for field in ScoreField::ALL.into_iter().filter(|field| filled.is_changed(field)) {
                    commands.push(Command::Seat(
                        seat,
                        SeatCommand::Score(field, filled.number(field)?),
                    ));
                }
                Ok(commands)
            },
        );
        let title = if self.seat().is_some() { t!("phone-final-score") } else { self.name(seat) };
        Some(
            self.new_form(FormId::Scores(seat), title, fields)
                .help(t!("scoring-help"))
                .sent_with(t!("phone-send-score"))
                .awaited(),
        )
    }

    /// A game that is only scored has no setup, so its players are added and removed here.
    pub fn seating(self) -> Vec<Offer> {
        let view = self.view();
        if !view.options().score_only || view.next() != Next::Finish {
            return Vec::new();
        }
        let add = self
            .speakers(t!("add-player"), Command::AddSeat)
            .map(|it| it.icon(Icon::Plus).repeating());
        let remove =
            self.speakers(t!("remove-player"), Command::RemoveSeat).map(|it| it.icon(Icon::Minus));
        add.into_iter().chain(remove).collect()
    }

    /// When a game that is only scored was played, in the field `date`.
    pub fn date(self) -> Option<Form<'a>> {
        let table = self.for_table().filter(|_| !self.seating().is_empty())?;
        let entered = self.journal.actions().first().map(|action| action.at);
        let day = sharing::day(self.view().date().or(entered)?);
        let fields = Fields::new(vec![Field::text("date", t!("date"), &day, 10)], |filled| {
            let date = Command::Date(sharing::read_day(filled.text("date"))?);
            Ok(Vec::from_iter(filled.is_changed("date").then_some(date)))
        });
        Some(table.new_form(FormId::Date, t!("date-title", date = day), fields))
    }

    pub fn difficulties(self) -> Vec<Offer> {
        let Some(current) = self.view().difficulty().filter(|_| !self.seating().is_empty()) else {
            return Vec::new();
        };
        let choose = |difficulty: Difficulty| {
            let offer = self.speakers(difficulty.words(), Command::Difficulty(difficulty))?;
            Some(offer.under(&t!("difficulty")).chosen(difficulty == current))
        };
        Difficulty::ALL.into_iter().filter_map(choose).collect()
    }
}
