//! The final score pad, and the table of a game that is only scored.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::score::Field as ScoreField;
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Difficulty, SeatCommand};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::{Number, Text};
use crate::text::{Words, number, sharing, t};

impl<'a> Offers<'a> {
    /// One box of a seat's score pad. While it is empty it counts what the game worked out.
    pub fn score_box(self, seat: Seat, field: ScoreField) -> Number {
        let name = match self.seat() {
            Some(_) => field.words(),
            None => t!("score-field", name = self.name(seat), field = field.words()),
        };
        Number::new(field, name, self.view().typed_score(seat, field), field.range())
            .or_blank(number(self.view().worked_out(seat, field)))
    }

    /// The boxes of the score pad that this game uses.
    pub fn score_fields(self) -> Vec<ScoreField> {
        let mut fields = Vec::from(ScoreField::ALL);
        if self.view().options().guided {
            fields.retain(|field| !matches!(field, ScoreField::Objective(_)));
        }
        fields
    }

    pub fn scores(self, seat: Seat) -> Option<Form<'a>> {
        if self.view().next() != Next::Finish {
            return None;
        }
        let boxes =
            self.score_fields().into_iter().map(|field| (field, self.score_box(seat, field)));
        let boxes = Vec::from_iter(boxes);
        let all = boxes.iter().map(|(_, typed)| typed.field()).collect();
        let fields = Fields::new(all, move |filled| {
            let mut commands = Vec::new();
            for (field, typed) in boxes.iter().filter(|(_, typed)| typed.is_changed(filled)) {
                commands.push(Command::Seat(seat, SeatCommand::Score(*field, typed.read(filled)?)));
            }
            Ok(commands)
        });
        let title = if self.seat().is_some() { t!("phone-final-score") } else { self.name(seat) };
        Some(
            self.new_form(FormId::Scores(seat), title, fields)
                .help(t!("scoring-help"))
                .sent_with(t!("phone-send-score"))
                .awaited()
                .live(),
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
            .map(|offer| offer.icon(Icon::Plus).repeating());
        let remove = self
            .speakers(t!("remove-player"), Command::RemoveSeat)
            .map(|offer| offer.icon(Icon::Minus));
        add.into_iter().chain(remove).collect()
    }

    /// When a game that is only scored was played.
    pub fn date(self) -> Option<Form<'a>> {
        let table = self.for_table().filter(|_| !self.seating().is_empty())?;
        let entered = self.journal.actions().first().map(|action| action.at);
        let day = sharing::day(self.view().date().or(entered)?);
        let typed = Text::new("date", t!("date"), &day, "2000-01-01".len());
        let fields = Fields::new(vec![typed.field()], move |filled| {
            let date = Command::Date(sharing::read_day(typed.value(filled))?);
            Ok(Vec::from_iter(typed.is_changed(filled).then_some(date)))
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
