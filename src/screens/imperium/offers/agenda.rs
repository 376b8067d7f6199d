//! The agenda phase: ballots, and the laws in play.

use super::{Form, FormId, List, Offer, Offers};
use crate::imperium::table::Next;
use crate::imperium::table::agenda::{Ballot, MAX_VOTES, Vote};
use crate::imperium::{Command, Phase};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::{self, Number, Switch};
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

    /// Its fields are a switch for each planet that is ready, keyed `("planet", name)`, then `votes`
    /// beyond those, and the `outcome`. A ballot that is mended starts from the one that was cast.
    pub fn ballot(self, seat: Seat) -> Option<Form<'a>> {
        let (table, vote) = (self.table(), self.vote_of(seat)?);
        let cast = vote.ballots[seat.index()].clone().unwrap_or_default();
        let (planets, extra) = (table.voting_planets(seat), table.extra_votes(seat));
        let choices = table.choices(vote.motion.election);
        let switch = |(name, influence): &(&String, u8)| {
            Switch::new(("planet", name), format!("{name} {influence}"), false)
        };
        let switches: Vec<Switch> = planets.iter().map(switch).collect();
        let name = if planets.is_empty() {
            t!("votes-of", name = self.name(seat))
        } else {
            t!("ti-more-votes")
        };
        let typed = Number::from_zero("votes", name, cast.votes.saturating_sub(extra), MAX_VOTES);
        let outcome =
            field::Choice::new("outcome", t!("ti-vote"), cast.choice, choices, |choice| {
                words::choice(table, choice)
            });
        let all = switches.iter().map(Switch::field).chain([typed.field(), outcome.field()]);
        let fields = Fields::new(all.collect(), move |filled| {
            let mut votes = typed.count(filled)?;
            let mut exhausted = Vec::new();
            for ((name, influence), switch) in planets.iter().zip(&switches) {
                if switch.is_on(filled) {
                    votes = votes.saturating_add(*influence);
                    exhausted.push(name.to_string());
                }
            }
            if votes == 0 {
                return Err(t!("ballot-how-many"));
            }
            let choice = outcome.read(filled).ok_or_else(|| t!("ti-which-outcome"))?;
            let ballot = Ballot { choice: Some(choice), votes };
            Ok(vec![self.sent(Command::Vote(seat, ballot, exhausted))])
        });
        let form =
            self.new_form(FormId::Ballot(seat), t!("ti-votes-now", name = self.name(seat)), fields);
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

    /// What the outcome gives, for one press.
    pub fn award(self) -> Option<Offer> {
        let awards = Some(self.table().awards()).filter(|awards| !awards.is_empty())?;
        let offer = self.speakers(words::awards(self.table(), &awards), Command::Award)?;
        Some(offer.icon(Icon::Points).chosen(true))
    }

    pub fn repeal(self, law: &str) -> Option<Offer> {
        Some(self.speakers(t!("ti-repeal"), Command::Repeal(law.to_owned()))?.about(law))
    }
}
