//! What a phone may ask of the table. Turns, votes and points are sent as the table's own commands,
//! so that the Speaker's undo takes them back one at a time.

use crate::imperium::table::Action;
use crate::imperium::table::agenda::{Ballot, MAX_VOTES};
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::table::points::Source;
use crate::imperium::{Command, Imperium, Refusal};
use crate::journal::Actor;
use crate::phones::{Hosted, Objection, Tapped};
use crate::text::t;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Tap {
    Pick(u8),
    Act(Action),
    Follow(bool),
    /// With the fields `votes` and `choice`.
    Vote,
    Abstain,
    Score(Source),
    Track(Change),
    /// By a step, so that two quick taps count as two.
    Count(Counter, i8),
    /// Each of these is chosen in the field `choice`.
    HoldSecret,
    AddPlanet,
    /// The Speaker's.
    Advance,
}

pub(super) fn read(
    game: &Imperium,
    Tapped { seat, step, tap, fields }: Tapped<Tap>,
) -> Result<(Actor, Command), Objection> {
    let table = game.table();
    if step != table.steps
        && matches!(
            tap,
            Tap::Pick(_) | Tap::Act(_) | Tap::Follow(_) | Tap::Vote | Tap::Abstain | Tap::Advance
        )
    {
        return Err(t!("phone-late").into());
    }
    // The lists on the page change as others play, so a choice comes back by its words.
    let (chosen, own) =
        (fields.text("choice"), |change: Change| (Actor::Seat(seat), Command::Track(seat, change)));
    Ok(match tap {
        Tap::Pick(card) => (Actor::Table, Command::Pick(seat, card)),
        Tap::Act(action) => (Actor::Table, Command::Act(seat, action)),
        Tap::Follow(follows) => (Actor::Seat(seat), Command::Follow(seat, follows)),
        Tap::Abstain => (Actor::Table, Command::Vote(seat, Ballot::default(), Vec::new())),
        Tap::Vote => {
            let choices = table
                .vote
                .as_ref()
                .map(|vote| table.choices(vote.motion.election))
                .unwrap_or_default();
            let choice =
                fields.chosen("outcome", &choices).ok_or_else(|| t!("ti-refusal-outcome"))?;
            let planets: Vec<_> = table
                .planets_of(seat)
                .into_iter()
                .filter(|(card, _)| fields.text(&card.name) == "1")
                .collect();
            let influence: u32 =
                planets.iter().map(|(card, listed)| u32::from(listed.values(card)[1])).sum();
            let votes = (influence + u32::from(fields.count("votes", MAX_VOTES)?))
                .min(u8::MAX.into()) as u8;
            (
                Actor::Table,
                Command::Vote(
                    seat,
                    Ballot { choice: Some(choice), votes },
                    planets.into_iter().map(|(card, _)| card.name.clone()).collect(),
                ),
            )
        }
        Tap::Score(source @ (Source::Public(_) | Source::Secret(_))) => {
            (Actor::Table, Command::Score(seat, source.clone(), table.worth(&source)))
        }
        Tap::Score(_) => return Err(game.explain(seat, &Refusal::SpeakerOnly)),
        Tap::Track(change) => own(change),
        Tap::Count(counter, by) => own(Change::Count(
            counter,
            table.holdings[seat.index()].count(counter).saturating_add_signed(by),
        )),
        Tap::HoldSecret | Tap::AddPlanet if chosen.is_empty() => {
            return Err(t!("ti-refusal-unknown").into());
        }
        Tap::HoldSecret => own(Change::DrawSecret(chosen.to_owned())),
        Tap::AddPlanet => own(Change::Gain(chosen.to_owned())),
        Tap::Advance if table.speaker == seat => (Actor::Table, Command::Advance),
        Tap::Advance => return Err(game.explain(seat, &Refusal::SpeakerOnly)),
    })
}
