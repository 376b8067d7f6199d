//! Scoring points, and taking them back.

use super::{Form, FormId, Offer, Offers};
use crate::imperium::Command;
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::{MAX_POINTS, MAX_REASON, Source};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::Fields;
use crate::screens::field::{Number, Text};
use crate::text::{imperium as words, t};

impl<'a> Offers<'a> {
    /// Scores an objective for a seat, or takes it back if it is scored. One button does both, so
    /// that it keeps its place.
    pub fn objective(self, seat: Seat, source: Source) -> Offer {
        let table = self.table();
        let (scored, worth) = (table.has(seat, &source), table.worth(&source));
        let label = words::source(table, &source);
        let need = words::needs::with_progress(table, seat, &source);
        let (points, icon) = if scored { (-worth, Icon::Check) } else { (worth, Icon::Plus) };
        let offer = self.offer(label, Command::Score(seat, source, points));
        offer.under(&self.name(seat)).detail(need).icon(icon).chosen(scored).ink(Ink::Green)
    }

    pub fn public_objectives(self, seat: Seat) -> Vec<Offer> {
        let revealed = self.table().revealed();
        revealed.map(|(index, _)| self.objective(seat, Source::Public(index))).collect()
    }

    /// Takes a revealed objective off the table.
    pub fn withdraw(self, index: u8) -> Option<Offer> {
        let offer = self.speakers(t!("ti-withdraw"), Command::Withdraw(index))?;
        Some(offer.about(&words::objective(self.table(), index)).icon(Icon::Bin))
    }

    /// While the viewer holds more secret objectives than it may keep.
    pub fn surplus_secret(self, seat: Seat) -> Option<String> {
        let (table, limit) = (self.table(), self.table().secret_limit(seat));
        (self.secrets().len() + table.scored_secrets(seat).len() > limit)
            .then(|| t!("ti-return-one", limit = limit))
    }

    /// The viewer's secret objectives, scored or not, by name. One that is not scored comes with the
    /// offer to give it back.
    pub fn secret_objectives(self, seat: Seat) -> Vec<(Offer, Option<Offer>)> {
        let table = self.table();
        let mut names: Vec<&String> =
            self.secrets().iter().chain(table.scored_secrets(seat)).collect();
        names.sort();
        let secret = |name: &String| {
            let give_back = self.track(seat, t!("ti-remove"), Change::ReturnSecret(name.clone()));
            let score = self.objective(seat, Source::Secret(name.clone()));
            (score, Some(give_back.about(name).icon(Icon::Cross)).filter(Offer::is_open))
        };
        names.into_iter().map(secret).collect()
    }

    /// The points that need no card to be named.
    pub fn gains(self, seat: Seat) -> Vec<Offer> {
        let sources = [Source::Custodians, Source::Imperial, Source::Agenda, Source::Relic];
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

    pub fn other_points(self, seat: Seat) -> Form<'a> {
        let most = i16::from(MAX_POINTS);
        let points = Number::new("points", t!("adjust-by"), Some(1_i16), -most..=most);
        let reason = Text::new("reason", t!("ti-reason"), "", MAX_REASON);
        let fields = Fields::new(vec![points.field(), reason.field()], move |filled| {
            let source = Source::Other(reason.value(filled).trim().to_owned());
            Ok(vec![self.sent(Command::Score(seat, source, points.required(filled)? as i8))])
        });
        let title = words::source_kind(Source::Other(String::new()).kind());
        self.new_form(FormId::OtherPoints(seat), title, fields).sent_with(t!("ti-score"))
    }
}
