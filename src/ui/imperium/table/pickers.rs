//! The questions that are answered by picking one of many cards or players.

use super::Desk;
use crate::imperium::catalog::Trait;
use crate::imperium::table::STRATEGY_CARDS;
use crate::imperium::table::agenda::{Ballot, Choice};
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::Source;
use crate::imperium::{Command, Unit};
use crate::journal::Seat;
use crate::text::{imperium as words, t};
use crate::ui::widgets::picker::{Pick, Picker};
use egui::Context;

pub(super) enum Question {
    Speaker,
    Objective(u8),
    Secret(Seat),
    MovePoint(Seat, Source),
    Agenda,
    /// With the votes, and the planets that pay for them.
    Vote(Seat, u8, Vec<String>),
    Decision,
    Planet(Seat),
    /// For three fragments of that kind, or else for nothing.
    Relic(Seat, Option<Trait>),
    Captive(Seat),
    Card(Seat),
}

impl Question {
    /// Its title, and each answer's words and command.
    fn answers(&self, desk: &Desk) -> (String, Vec<(String, Command)>) {
        let table = desk.table;
        let seats = |command: &dyn Fn(Seat) -> Command| {
            table.seats().map(|seat| (desk.name(seat), command(seat))).collect()
        };
        let outcomes = |choices: Vec<Choice>, command: &dyn Fn(Choice) -> Command| {
            choices
                .into_iter()
                .map(|choice| (words::choice(table, &choice), command(choice)))
                .collect()
        };
        match self {
            Question::Speaker => (t!("ti-new-speaker"), seats(&Command::Speaker)),
            Question::MovePoint(from, source) => (
                t!("ti-move-to"),
                seats(&|to| Command::MovePoint { from: *from, to, source: source.clone() }),
            ),
            Question::Objective(index) => {
                let names = table
                    .objectives
                    .get(usize::from(*index))
                    .map(|card| table.unrevealed(card.deck))
                    .unwrap_or_default();
                (
                    t!("ti-name-objective"),
                    names
                        .into_iter()
                        .map(|name| (name.clone(), Command::NameObjective(*index, name.clone())))
                        .collect(),
                )
            }
            Question::Secret(seat) => {
                let secrets = table.open_secrets().into_iter().map(|card| {
                    (card.name.clone(), Command::Score(*seat, Source::Secret(card.name.clone()), 1))
                });
                (t!("ti-secret-of", name = desk.name(*seat)), secrets.collect())
            }
            Question::Agenda => (
                t!("ti-name-agenda"),
                table
                    .agenda_deck()
                    .into_iter()
                    .map(|card| (card.name.clone(), Command::Agenda(card.name.clone())))
                    .collect(),
            ),
            Question::Vote(seat, votes, planets) => {
                let choices = table
                    .vote
                    .as_ref()
                    .map(|vote| table.choices(vote.motion.election))
                    .unwrap_or_default();
                let cast = |choice| {
                    Command::Vote(
                        *seat,
                        Ballot { choice: Some(choice), votes: *votes },
                        planets.clone(),
                    )
                };
                (t!("ti-votes-now", name = desk.name(*seat)), outcomes(choices, &cast))
            }
            Question::Decision => (
                t!("ti-tie", name = desk.name(table.speaker)),
                outcomes(table.leading_choices(), &Command::Decide),
            ),
            Question::Planet(seat) => {
                let planets = table.planets_on_offer().into_iter().map(|card| {
                    (
                        words::planet(card, &Default::default()),
                        Command::Track(*seat, Change::Gain(card.name.clone())),
                    )
                });
                (t!("ti-add-planet"), planets.collect())
            }
            Question::Relic(seat, fragments) => {
                let gain = |name: &String| {
                    fragments.map_or_else(
                        || Command::Track(*seat, Change::GainRelic(name.clone())),
                        |kind| Command::Forge(*seat, kind, name.clone()),
                    )
                };
                (
                    t!("ti-gain-relic"),
                    table
                        .relics_in_play()
                        .into_iter()
                        .map(|name| (name.clone(), gain(name)))
                        .collect(),
                )
            }
            Question::Captive(seat) => {
                let capture = |captive: (Unit, Option<Seat>)| {
                    (
                        words::captive(table, captive),
                        Command::Track(*seat, Change::Capture(captive.0, captive.1)),
                    )
                };
                (t!("ti-capture"), table.capturable(*seat).into_iter().map(capture).collect())
            }
            Question::Card(seat) => (
                t!("ti-give-card"),
                STRATEGY_CARDS
                    .map(|card| (words::card(card), Command::Pick(*seat, card)))
                    .collect(),
            ),
        }
    }

    /// Returns whether it stays open.
    pub fn show(&self, ctx: &Context, desk: &mut Desk, picker: &mut Picker) -> bool {
        let (title, answers) = self.answers(desk);
        // Of a hundred planets nearly all are allowed, so they are not asked about one by one.
        let checked = matches!(
            self,
            Question::Secret(_) | Question::MovePoint(..) | Question::Agenda | Question::Card(_)
        );
        let picks = answers.into_iter().map(|(label, command)| Pick {
            obstacle: checked.then(|| desk.obstacle(&command)).flatten(),
            ..Pick::new(label, command)
        });
        picker.show(ctx, &title, picks.collect(), |command| desk.send(command))
    }
}
