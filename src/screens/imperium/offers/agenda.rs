//! The agenda phase: ballots, and the laws in play.

use super::{Form, FormId, List, Offer, Offers};
use crate::imperium::table::Next;
use crate::imperium::table::agenda::{Ballot, MAX_VOTES, Vote};
use crate::imperium::{Command, Phase};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::{self, Number};
use crate::text::{imperium as words, t};

impl<'a> Offers<'a> {
    /// The open vote, if the viewer may enter that seat's ballot: in its turn, or to mend it.
    fn vote_of(self, seat: Seat) -> Option<&'a Vote> {
        let vote = self.table().vote.as_ref().filter(|vote| vote.outcome.is_none())?;
        let may = self.table().turn == Some(seat) || vote.ballots[seat.index()].is_some();
        (may && self.acts_for(seat)).then_some(vote)
    }

    /// Names the agenda, or another in the place of one that has no outcome yet.
    pub fn agendas(self) -> Option<List> {
        let table = self.table();
        let is_open = table.vote.as_ref().is_none_or(|vote| vote.outcome.is_none());
        (self.runs_the_table && table.phase == Phase::Agenda && is_open).then_some(List::Agenda)
    }

    /// The Speaker's choice between the outcomes that are tied.
    pub fn tie(self) -> Option<List> {
        let table = self.table();
        ((self.runs_the_table || self.acts_for(table.speaker))
            && table.next() == Next::Resolve
            && table.leading_choices().len() != 1)
            .then_some(List::Decision)
    }

    /// The planets that are ticked on a seat's ballot. At first they are those that it has voted with.
    pub fn ticked(self, seat: Seat, ticked: Option<&[String]>) -> Vec<String> {
        ticked.map_or_else(|| self.table().voted_with(seat), <[String]>::to_vec)
    }

    /// The form for a seat's ballot. Its `votes` start at what the ticked planets give, and planets
    /// are exhausted for them. Its `more` are votes from cards, and the last field is the `outcome`.
    pub fn ballot(self, seat: Seat, ticks: Option<&[String]>) -> Option<Form<'a>> {
        let (table, vote) = (self.table(), self.vote_of(seat)?);
        let cast = vote.ballots[seat.index()].clone().unwrap_or_default();
        let (planets, extra, ticked) =
            (table.voting_planets(seat), table.extra_votes(seat), self.ticked(seat, ticks));
        let sum = |names: &[String]| {
            planets
                .iter()
                .filter(|(name, _)| names.contains(name))
                .fold(0_u8, |sum, (_, votes)| sum.saturating_add(*votes))
        };
        let own = cast.votes.saturating_sub(extra);
        // A seat that lists its planets has no others to vote with.
        let most = (table.lists_planets(seat) && !table.has_one_vote_each())
            .then(|| planets.iter().map(|(_, votes)| u32::from(*votes)).sum::<u32>());
        let has_planets = most.is_some() || !planets.is_empty();
        let from_planets = if has_planets { own.min(sum(&table.voted_with(seat))) } else { own };
        let shown = if ticks.is_some() { sum(&ticked) } else { from_planets };
        let votes =
            Number::from_zero("votes", t!("votes-of", name = self.name(seat)), shown, MAX_VOTES);
        let more = has_planets
            .then(|| Number::from_zero("more", t!("ti-more-votes"), own - from_planets, MAX_VOTES));
        let choices = table.choices(vote.motion.election);
        let outcome =
            field::Choice::new("outcome", t!("ti-vote"), cast.choice, choices, |choice| {
                words::choice(table, choice)
            });
        let all = [Some(votes.field()), more.as_ref().map(Number::field), Some(outcome.field())];
        let fields = Fields::new(all.into_iter().flatten().collect(), move |filled| {
            let typed = votes.count(filled)?;
            if let Some(most) = most.filter(|&most| u32::from(typed) > most) {
                return Err(t!("ti-too-many-votes", votes = most));
            }
            let exhausted = table.planets_for_votes(seat, &ticked, typed);
            let votes = typed + more.as_ref().map_or(Ok(0), |more| more.count(filled))?;
            if votes == 0 {
                return Err(t!("ballot-how-many"));
            }
            let choice = outcome.read(filled).ok_or_else(|| t!("ti-which-outcome"))?;
            Ok(vec![self.sent(Command::Vote(
                seat,
                Ballot { choice: Some(choice), votes },
                exhausted,
            ))])
        });
        let id = FormId::Ballot(seat, ticks.map(<[String]>::to_vec));
        let form = self.new_form(id, t!("ti-votes-now", name = self.name(seat)), fields);
        // What can be typed, so without what the faction adds.
        let own = table.available_votes(seat).map(|votes| votes.saturating_sub(extra.into()));
        let mut help = Vec::from_iter(own.map(|votes| t!("ti-votes-available", votes = votes)));
        if extra > 0 {
            help.push(t!("ti-extra-votes", votes = extra));
        }
        let form = if help.is_empty() { form } else { form.help(help.join(". ")) };
        Some(form.sent_with(t!("phone-send-ballot")).awaited())
    }

    pub fn abstain(self, seat: Seat) -> Option<Offer> {
        self.vote_of(seat)?;
        Some(self.offer(t!("abstain"), Command::Vote(seat, Ballot::default(), Vec::new())))
    }

    /// What the outcome gives and takes in words, until that has been done.
    pub fn awards(self) -> Option<String> {
        Some(self.game().awards())
            .filter(|awards| !awards.is_empty())
            .map(|awards| words::awards(self.table(), &awards))
    }

    /// Does all of that with one press.
    pub fn award(self) -> Option<Offer> {
        self.awards()?;
        Some(self.speakers(t!("ti-apply"), Command::Award)?.icon(Icon::Points).chosen(true))
    }

    pub fn repeal(self, law: &str) -> Option<Offer> {
        Some(self.speakers(t!("ti-repeal"), Command::Repeal(law.to_owned()))?.about(law))
    }
}
