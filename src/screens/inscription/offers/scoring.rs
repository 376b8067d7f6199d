//! The table of a game that is only scored.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Difficulty};
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::Text;
use crate::text::{Words, sharing, t};

impl<'a> Offers<'a> {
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
            const TWO_DAYS: i64 = 48 * 60 * 60;
            let noon = sharing::read_day(typed.value(filled))?;
            if typed.is_changed(filled)
                && self.journal.actions().last().is_some_and(|last| noon > last.at + TWO_DAYS)
            {
                return Err(t!("date-future"));
            }
            let date = Command::Date(noon);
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
