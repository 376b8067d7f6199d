//! The questions that are answered by picking one of many cards or players.

use super::{Offer, Offers};
use crate::imperium::Command;
use crate::imperium::catalog::Trait;
use crate::imperium::table::STRATEGY_CARDS;
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::Source;
use crate::journal::{Actor, Seat};
use crate::text::{imperium as words, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum List {
    Speaker,
    /// Which card the revealed objective at that place is.
    Objective(u8),
    /// A secret objective to score.
    Secret(Seat),
    /// A secret objective that was drawn, to keep on the seat's own phone.
    DrawnSecret(Seat),
    /// Whom a seat's point goes to.
    MovePoint(Seat, Source),
    Agenda,
    /// The outcome of a tied vote.
    Decision,
    Planet(Seat),
    /// For three fragments of that kind, or else for nothing.
    Relic(Seat, Option<Trait>),
    Captive(Seat),
    /// A strategy card to hand to that seat.
    Card(Seat),
}

impl Offers<'_> {
    pub fn list_title(self, list: &List) -> String {
        match list {
            List::Speaker => t!("ti-new-speaker"),
            List::Objective(_) => t!("ti-name-objective"),
            List::Secret(seat) => t!("ti-secret-of", name = self.name(*seat)),
            List::DrawnSecret(_) => t!("ti-hold-secret"),
            List::MovePoint(..) => t!("ti-move-to"),
            List::Agenda => t!("ti-name-agenda"),
            List::Decision => t!("ti-tie", name = self.name(self.table().speaker)),
            List::Planet(_) => t!("ti-add-planet"),
            List::Relic(..) => t!("ti-gain-relic"),
            List::Captive(_) => t!("ti-capture"),
            List::Card(_) => t!("ti-give-card"),
        }
    }

    pub fn list(self, list: &List) -> Vec<Offer> {
        let is_speakers = matches!(list, List::Objective(_) | List::Agenda | List::Decision);
        let offers = self.for_table().filter(|_| is_speakers).unwrap_or(self);
        let offer = |(label, command)| match list {
            List::Decision => {
                offers.offer(String::clone(&label), command).named(t!("ti-decide", choice = label))
            }
            _ => offers.offer(label, command),
        };
        self.entries(list).into_iter().map(offer).collect()
    }

    fn entries(self, list: &List) -> Vec<(String, Command)> {
        let table = self.table();
        let by_name = |names: Vec<&String>, command: &dyn Fn(String) -> Command| {
            names.into_iter().map(|name| (name.clone(), command(name.clone()))).collect()
        };
        let secrets = || table.open_secrets().into_iter().map(|card| &card.name).collect();
        match *list {
            List::Speaker => {
                table.seats().map(|seat| (self.name(seat), Command::Speaker(seat))).collect()
            }
            List::Objective(index) => {
                let names = table
                    .objectives
                    .get(usize::from(index))
                    .map(|card| table.unrevealed(card.deck));
                by_name(names.unwrap_or_default(), &|name| Command::NameObjective(index, name))
            }
            List::Secret(seat) => {
                by_name(secrets(), &|name| Command::Score(seat, Source::Secret(name), 1))
            }
            // What is blocked in it would give that seat's hand away.
            List::DrawnSecret(seat) if self.viewer != Actor::Seat(seat) => Vec::new(),
            List::DrawnSecret(seat) => {
                by_name(secrets(), &|name| Command::Track(seat, Change::DrawSecret(name)))
            }
            List::MovePoint(from, ref source) => table
                .seats()
                .map(|to| (self.name(to), Command::MovePoint { from, to, source: source.clone() }))
                .collect(),
            List::Agenda => by_name(
                table.agenda_deck().into_iter().map(|card| &card.name).collect(),
                &Command::Agenda,
            ),
            List::Decision => {
                let tied = table.leading_choices().into_iter();
                tied.map(|choice| (words::choice(table, &choice), Command::Decide(choice)))
                    .collect()
            }
            List::Planet(seat) => {
                let planets = table.planets_on_offer().into_iter();
                planets
                    .map(|card| {
                        (
                            words::planet(card, &Default::default()),
                            Command::Track(seat, Change::Gain(card.name.clone())),
                        )
                    })
                    .collect()
            }
            List::Relic(seat, None) => by_name(table.relics_in_play(), &|name| {
                Command::Track(seat, Change::GainRelic(name))
            }),
            List::Relic(seat, Some(kind)) => {
                by_name(table.relics_in_play(), &|name| Command::Forge(seat, kind, name))
            }
            List::Captive(seat) => {
                let units = table.capturable(seat).into_iter();
                units
                    .map(|(unit, from)| {
                        (
                            words::captive(table, (unit, from)),
                            Command::Track(seat, Change::Capture(unit, from)),
                        )
                    })
                    .collect()
            }
            List::Card(seat) => {
                STRATEGY_CARDS.map(|card| (words::card(card), Command::Pick(seat, card))).collect()
            }
        }
    }
}
