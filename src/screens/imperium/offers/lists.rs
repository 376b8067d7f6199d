//! The questions that are answered by picking one of many cards or players.

use super::{Offer, Offers};
use crate::imperium::Command;
use crate::imperium::battle::Side;
use crate::imperium::catalog;
use crate::imperium::catalog::Planet;
use crate::imperium::catalog::Trait;
use crate::imperium::factions::{Faction, Technology};
use crate::imperium::table::STRATEGY_CARDS;
use crate::imperium::table::agenda::Choice;
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::{Objective, Source};
use crate::imperium::table::purchases::Purchase;
use crate::journal::{Actor, Seat};
use crate::text::imperium::effects;
use crate::text::imperium::{self as words, factions, galaxy, needs};
use crate::text::{Words, t};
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
    /// A public objective to score with Imperial.
    Public(Seat),
    /// Whose Support for the Throne that seat has been given.
    Support(Seat),
    /// What to attach to that planet.
    Attachment(Seat, String),
    /// The outcome that a rider of that name predicts.
    Prediction(Seat, String),
    Research(Seat),
    /// One that is gained without research.
    Technology(Seat),
    FirstTechnology(Seat),
    /// One that a right Galactic Threat gives.
    Copy(Seat),
    /// Whom the card of that name is used on.
    Rival(Seat, String),
    /// What to attach to one of the planets that a seat has just explored.
    Explored(Seat),
    /// The planet that an invasion has won. The defender's come first.
    Conquest(Seat),
    Home(Seat),
    Faction(Seat),
}

impl List {
    fn seat(&self) -> Option<Seat> {
        use List::*;
        match *self {
            Speaker | Objective(_) | Agenda | Decision => None,
            Secret(seat)
            | DrawnSecret(seat)
            | MovePoint(seat, _)
            | Planet(seat)
            | Relic(seat, _)
            | Captive(seat)
            | Card(seat)
            | Public(seat)
            | Support(seat)
            | Attachment(seat, _)
            | Prediction(seat, _)
            | Research(seat)
            | Technology(seat)
            | FirstTechnology(seat)
            | Copy(seat)
            | Rival(seat, _)
            | Explored(seat)
            | Conquest(seat)
            | Home(seat)
            | Faction(seat) => Some(seat),
        }
    }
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
            List::Public(_) => t!("ti-score-public"),
            List::Support(_) => words::SUPPORT.into(),
            List::Attachment(_, planet) => format!("{planet}: {}", t!("ti-attach")),
            List::Prediction(_, rider) => t!("ti-predict", rider = rider.as_str()),
            List::Research(_) => t!("ti-research"),
            List::Technology(_) => t!("ti-gain-technology"),
            List::Copy(_) => t!("ti-copy-technology"),
            List::Rival(_, card) => t!("ti-use-on", card = card.as_str()),
            List::Explored(_) => t!("ti-attach"),
            List::Conquest(_) => t!("battle-take-planet"),
            List::FirstTechnology(_) => t!("ti-first-technology"),
            List::Home(_) => t!("ti-pick-home"),
            List::Faction(_) => t!("faction-choose"),
        }
    }

    pub fn list(self, list: &List) -> Vec<Offer> {
        if list.seat().is_some_and(|seat| seat.index() >= self.table().players.len()) {
            return Vec::new();
        }
        let is_speakers = matches!(list, List::Objective(_) | List::Agenda | List::Decision);
        let offers = self.for_table().filter(|_| is_speakers).unwrap_or(self);
        let offer = |(label, command)| match list {
            List::Decision => {
                offers.offer(String::clone(&label), command).named(t!("ti-decide", choice = label))
            }
            _ => {
                let detail = self.detail(&command);
                offers.offer(label, command).detail(detail)
            }
        };
        self.entries(list).into_iter().map(offer).collect()
    }

    /// What there is to know about an entry beyond its name.
    fn detail(self, command: &Command) -> Option<String> {
        let table = self.table();
        match command {
            Command::Score(seat, source, _) => needs::with_progress(table, *seat, source),
            Command::Track(seat, Change::DrawSecret(name)) => {
                needs::with_progress(table, *seat, &Source::Secret(name.clone()))
            }
            Command::NameObjective(_, name) => Some(catalog().objective(name)?.need.words()),
            Command::Agenda(name) => Some(effects::agenda(name, None).join(" ")),
            Command::Buy(seat, Purchase::Research(Some(name)), _) => {
                Some(factions::research(table, *seat, Technology::named(name)?))
            }
            Command::Track(_, Change::Learn(name)) | Command::Copy(_, name) => {
                Some(Technology::named(name)?.words())
            }
            Command::Track(_, Change::GainRelic(name)) => {
                Some(self.name(table.holder_of_relic(name)?))
            }
            _ => None,
        }
    }

    fn entries(self, list: &List) -> Vec<(String, Command)> {
        let table = self.table();
        let by_name = |names: Vec<&String>, command: &dyn Fn(String) -> Command| {
            names.into_iter().map(|name| (name.clone(), command(name.clone()))).collect()
        };
        let by_seat = |seats: Vec<Seat>, command: &dyn Fn(Seat) -> Command| {
            seats.into_iter().map(|seat| (self.name(seat), command(seat))).collect()
        };
        let by_choice = |choices: Vec<Choice>, command: &dyn Fn(Choice) -> Command| {
            let entry = |choice| (words::choice(table, &choice), command(choice));
            choices.into_iter().map(entry).collect()
        };
        let secrets = || table.open_secrets().into_iter().map(|card| &card.name).collect();
        let names =
            |cards: Vec<&'static Technology>| cards.into_iter().map(|card| &card.name).collect();
        let learn = |seat: Seat| move |name: String| Command::Track(seat, Change::Learn(name));
        match *list {
            List::Speaker => {
                let mut seats = table.clockwise_from(0);
                seats.retain(|&seat| seat != table.speaker);
                by_seat(seats, &Command::Speaker)
            }
            List::Public(seat) => {
                let score = |(index, card): (u8, &Objective)| {
                    let command = Command::Score(seat, Source::Public(index), card.deck.points());
                    (words::objective(table, index), command)
                };
                table.revealed().map(score).collect()
            }
            List::Support(seat) => {
                let givers = table.seats().filter(|&giver| giver != seat).collect();
                by_seat(givers, &|giver| Command::Score(seat, Source::Support(giver), 1))
            }
            List::Attachment(seat, ref planet) => by_name(
                table.attachments_for(planet).into_iter().map(|card| &card.name).collect(),
                &|name| Command::Track(seat, Change::Attachment(planet.clone(), name, true)),
            ),
            List::Prediction(seat, ref rider) => by_choice(table.vote_choices(), &|choice| {
                Command::Predict(seat, rider.clone(), Some(choice))
            }),
            List::Research(seat) => by_name(names(table.technology_deck(seat)), &|name| {
                Command::Buy(seat, Purchase::Research(Some(name)), None)
            }),
            List::Technology(seat) => {
                by_name(names(table.unowned_technologies(seat)), &learn(seat))
            }
            List::Copy(seat) => {
                by_name(names(table.technologies_to_copy(seat)), &|name| Command::Copy(seat, name))
            }
            List::Rival(seat, ref card) => {
                by_seat(table.seats().filter(|&rival| rival != seat).collect(), &|rival| {
                    Command::Use(seat, card.clone(), Some(rival))
                })
            }
            List::Explored(seat) => {
                let on = |(planet, _): (&str, String)| {
                    self.entries(&List::Attachment(seat, planet.into()))
                        .into_iter()
                        .map(|(name, command)| (format!("{planet}: {name}"), command))
                        .collect::<Vec<_>>()
                };
                words::explorations(table, seat).into_iter().flat_map(on).collect()
            }
            List::FirstTechnology(seat) => {
                by_name(names(table.starting_choices(seat)), &learn(seat))
            }
            List::Home(seat) => {
                let homes = table.home_choices(seat).into_iter();
                homes.map(|tile| (galaxy::tile(tile), Command::Settle(seat, tile.number))).collect()
            }
            List::Faction(seat) => by_name(
                Faction::all(table.prophecy).map(|faction| &faction.name).collect(),
                &|name| self.reseat(seat, |player| player.faction = Some(name)),
            ),
            List::Objective(index) => {
                let Some(card) = table.objectives.get(usize::from(index)) else {
                    return Vec::new();
                };
                by_name(table.unrevealed(card.deck), &|name| Command::NameObjective(index, name))
            }
            List::Secret(seat) => {
                by_name(secrets(), &|name| Command::Score(seat, Source::Secret(name), 1))
            }
            // What is blocked in it would give that seat's hand away.
            List::DrawnSecret(seat) if self.viewer != Actor::Seat(seat) => Vec::new(),
            List::DrawnSecret(seat) => {
                by_name(secrets(), &|name| Command::Track(seat, Change::DrawSecret(name)))
            }
            List::MovePoint(from, ref source) => {
                let hand_on = |to| Command::MovePoint { from, to, source: source.clone() };
                by_seat(table.seats().collect(), &hand_on)
            }
            List::Agenda => by_name(
                table.agenda_deck().into_iter().map(|card| &card.name).collect(),
                &Command::Agenda,
            ),
            List::Decision => by_choice(table.leading_choices(), &Command::Decide),
            List::Planet(seat) | List::Conquest(seat) => {
                let mut planets = table.planets_on_offer();
                if let (List::Conquest(_), Some(defender)) = (list, table.combatant(Side::Defender))
                {
                    planets.sort_by_key(|card| table.owner_of(&card.name) != Some(defender));
                }
                let gain = |card: &Planet| {
                    let command = Command::Track(seat, Change::Gain(card.name.clone()));
                    (words::planet_on_offer(table, card), command)
                };
                planets.into_iter().map(gain).collect()
            }
            List::Relic(seat, None) => by_name(table.relics_in_play(), &|name| {
                Command::Track(seat, Change::GainRelic(name))
            }),
            List::Relic(seat, Some(kind)) => {
                by_name(table.relic_deck(), &|name| Command::Forge(seat, kind, name))
            }
            List::Captive(seat) => {
                let capture = |(unit, from)| {
                    let command = Command::Track(seat, Change::Capture(unit, from));
                    (words::captive(table, (unit, from)), command)
                };
                table.capturable(seat).into_iter().map(capture).collect()
            }
            List::Card(seat) => {
                STRATEGY_CARDS.map(|card| (words::card(card), Command::Pick(seat, card))).collect()
            }
        }
    }
}
