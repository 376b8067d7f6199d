//! Scoring points, and taking them back.

use super::{Form, FormId, Offer, Offers};
use crate::imperium::Command;
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::{MAX_POINTS, MAX_REASON, Source};
use crate::journal::Seat;
use crate::offers::{Field, Fields};
use crate::scene::Icon;
use crate::text::{Words, imperium as words, t};

impl<'a> Offers<'a> {
    /// Scores an objective for a seat, or takes it back if it is scored. So it keeps its place.
    pub fn objective(self, seat: Seat, source: Source) -> Offer {
        let table = self.table();
        let (scored, worth) = (table.has(seat, &source), table.worth(&source));
        let label = words::source(table, &source);
        let offer =
            self.offer(label, Command::Score(seat, source, if scored { -worth } else { worth }));
        offer
            .under(&self.name(seat))
            .icon(if scored { Icon::Check } else { Icon::Plus })
            .chosen(scored)
    }

    pub fn public_objectives(self, seat: Seat) -> Vec<Offer> {
        let revealed = (0..self.table().objectives.len() as u8).map(Source::Public);
        let worth = |source: &Source| t!("vp", vp = self.table().worth(source));
        revealed.map(|source| self.objective(seat, source.clone()).detail(worth(&source))).collect()
    }

    /// The viewer's secret objectives, scored or not, by name. One that is not scored has its timing
    /// as its detail, and comes with the offer to give it back.
    pub fn secret_objectives(self, seat: Seat) -> Vec<(Offer, Option<Offer>)> {
        let table = self.table();
        let mut names: Vec<&String> =
            self.secrets().iter().chain(table.scored_secrets(seat)).collect();
        names.sort();
        let secret = |name: &String| {
            let card = table.open_secrets().into_iter().find(|card| card.name == *name);
            let give_back = self
                .offer(t!("ti-remove"), Command::Track(seat, Change::ReturnSecret(name.clone())));
            let score = self
                .objective(seat, Source::Secret(name.clone()))
                .detail(card.map(|card| card.phase.words()));
            (score, Some(give_back.about(name).icon(Icon::Cross)).filter(Offer::is_open))
        };
        names.into_iter().map(secret).collect()
    }

    /// The points that need no card to be named.
    pub fn gains(self, seat: Seat) -> Vec<Offer> {
        let sources = [
            Source::Custodians,
            Source::Imperial,
            Source::Agenda,
            Source::Relic,
            Source::Promissory,
        ];
        let gain = |source: Source| {
            self.offer(words::source(self.table(), &source), Command::Score(seat, source, 1))
                .under(&t!("ti-gain"))
        };
        sources.map(gain).into()
    }

    pub fn lose(self, seat: Seat, source: &Source) -> Offer {
        let command = Command::Score(seat, source.clone(), -self.table().worth(source));
        self.offer(t!("ti-lose"), command).about(&words::source(self.table(), source))
    }

    /// Its fields are `points` and `reason`.
    pub fn other_points(self, seat: Seat) -> Form<'a> {
        let most = i16::from(MAX_POINTS);
        let fields = vec![
            Field::number("points", t!("adjust-by"), Some(1_i16), -most..=most),
            Field::text("reason", t!("adjust-reason"), "", MAX_REASON),
        ];
        let fields = Fields::new(fields, move |filled| {
            let source = Source::Other(filled.text("reason").trim().to_owned());
            Ok(vec![self.sent(Command::Score(seat, source, filled.required("points")? as i8))])
        });
        let title = words::source_kind(Source::Other(String::new()).kind());
        self.new_form(FormId::OtherPoints(seat), title, fields).sent_with(t!("ti-score"))
    }
}
