//! The offers of Twilight Imperium.

mod agenda;

mod holdings;
mod lists;
mod points;
mod seats;
mod turns;

pub use lists::List;

use crate::imperium::galaxy::Galaxy;
use crate::imperium::table::Next;
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::Source;
use crate::imperium::{Command, Fact, Imperium, Refusal, Table};
use crate::journal::{Action, Actor, Seat};
use crate::screens::{Arrival, Objection, Offered};
use crate::text::{imperium as words, t};
use serde::{Deserialize, Serialize};

pub type Offers<'a> = crate::screens::Offers<'a, Imperium>;
pub type Offer = crate::screens::Offer<Imperium>;
pub type Order = crate::screens::Order<Imperium>;
pub type Form<'a> = crate::screens::Form<'a, Imperium>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FormId {
    /// With the planets that are ticked, if those differ from the ballot that was cast.
    Ballot(Seat, Option<Vec<String>>),
    /// Points for a typed reason.
    OtherPoints(Seat),
    /// What is attached to that planet.
    Attachments(Seat, String),
    /// The seat's name, and its faction's.
    Names(Seat),
}

impl Offered for Imperium {
    type FormId = FormId;

    fn seat_labels(&self) -> Vec<(String, u8)> {
        let table = self.table();
        table.seats().map(|seat| (words::name(table, seat), table.colour_of(seat))).collect()
    }

    fn speaker(&self) -> Seat {
        self.table().speaker
    }

    fn step(&self) -> u32 {
        self.table().steps
    }

    fn explain(&self, _: Actor, refusal: &Refusal) -> Objection {
        let table = self.table();
        let rule = Some(words::topic_of_refusal(refusal, table.phase));
        Objection { why: words::refusal(refusal, Some(table)), rule }
    }

    fn describe(&self, _: Actor, action: &Action<Fact>) -> String {
        let line = action.facts.iter().find_map(|fact| words::line(self.table(), fact));
        line.or_else(|| words::unlogged(self.table(), action.facts.first()?))
            .unwrap_or_else(|| t!("ti-log-step"))
    }

    fn form<'a>(offers: Offers<'a>, id: &FormId) -> Option<Form<'a>> {
        let (FormId::Ballot(seat, _)
        | FormId::OtherPoints(seat)
        | FormId::Names(seat)
        | FormId::Attachments(seat, _)) = *id;
        if !offers.serves(seat) {
            return None;
        }
        match id {
            FormId::Ballot(_, ticked) => offers.ballot(seat, ticked.as_deref()),
            FormId::OtherPoints(_) => Some(offers.other_points(seat)),
            FormId::Names(_) => Some(offers.names(seat)),
            FormId::Attachments(_, planet) => offers.attachments(seat, planet),
        }
    }

    fn losses(offers: Offers, by: Actor, command: &Command) -> Vec<String> {
        if let &Command::Follow(seat, crate::imperium::table::DIPLOMACY, false) = command {
            return spent_since_diplomacy(offers, seat);
        }
        if let Command::Score(seat, source, 1..) = command {
            return Vec::from_iter(unmet_objective(offers, *seat, source));
        }
        if by != Actor::Table {
            return Vec::new();
        }
        let typing = offers.attendance.typing.iter().copied();
        let dropped: Vec<Seat> = match (command, offers.table().next()) {
            (Command::Override(command), _) => return Self::losses(offers, by, command),
            (&Command::Eliminate(seat, true), _) => {
                return vec![t!("ti-loss-eliminated", name = offers.name(seat))];
            }
            (Command::Advance, Next::End) | (Command::End, _) => {
                let unsent = typing
                    .map(|seat| t!("loss-of", name = offers.name(seat), what = t!("loss-unsent")));
                let seats = offers.table().clockwise_from(0).into_iter();
                return unsent
                    .chain(seats.filter_map(|seat| offers.may_hold_entries(seat)))
                    .collect();
            }
            (Command::Advance, Next::Start) => {
                let table = offers.table();
                let has_to_choose = |&seat: &Seat| {
                    !table.starting_choices(seat).is_empty() || !table.home_choices(seat).is_empty()
                };
                let loss = |seat| {
                    if table.home_choices(seat).is_empty() {
                        t!("ti-loss-technology", name = offers.name(seat))
                    } else {
                        t!("ti-loss-home", name = offers.name(seat))
                    }
                };
                return table.seats().filter(has_to_choose).map(loss).collect();
            }
            (Command::Advance, _) if let Some(awards) = offers.awards() => {
                return vec![t!("ti-loss-award", what = awards)];
            }
            (Command::Advance, Next::Round | Next::SkipAgenda | Next::SecondAgenda)
                if offers.forgets_a_speaker() =>
            {
                return vec![t!("ti-loss-speaker")];
            }
            (Command::Advance, Next::Abstain(voter)) => {
                let typists = [Some(voter), Some(offers.table().speaker), offers.attendance.runner];
                typing.filter(|&seat| typists.contains(&Some(seat))).collect()
            }
            (Command::Advance, Next::Resolve) | (Command::Decide(_), _) => typing.collect(),
            _ => Vec::new(),
        };
        let loss = |seat| t!("loss-of", name = offers.name(seat), what = t!("loss-unsent"));
        dropped.into_iter().map(loss).collect()
    }

    fn arrive(
        offers: Offers,
        command: Command,
        arrival: &Arrival,
    ) -> Result<Option<Command>, Objection> {
        use Command::*;
        match command {
            Override(command) => {
                Ok(Self::arrive(offers, *command, arrival)?.map(|command| Override(command.into())))
            }
            Advance | Pick(..) | Act(..) | Award | GiveTurn(_) | Agenda(_) | Vote(..)
            | Decide(_) | End
                if arrival.step != offers.game().step() =>
            {
                Err(Objection::late())
            }
            command => Ok(Some(command)),
        }
    }

    fn way_to_mend(_: Offers, action: &Action<Fact>) -> Option<String> {
        match action.facts.first()? {
            Fact::Scored(_) => Some(t!("undo-mend-under", tab = t!("ti-points"))),
            Fact::Tracked(_, Change::DrawSecret(_) | Change::ReturnSecret(_)) => {
                Some(t!("undo-mend-under", tab = t!("ti-points")))
            }
            Fact::Tracked(..) => Some(t!("undo-mend-under", tab = t!("ti-tab-own"))),
            _ => None,
        }
    }

    fn has_secrets(&self, seat: Seat) -> bool {
        !self.view(seat).secrets.is_empty() && self.table().ranking.is_empty()
    }

    fn hand_over(seat: Seat) -> Command {
        Command::HandOver(seat)
    }

    fn remark(&self, command: &Command, _: u32) -> Option<String> {
        let command = if let Command::Override(inner) = command { inner } else { command };
        match command {
            Command::Track(_, Change::Gain(planet)) => words::on_taking(self.table(), planet),
            Command::Vote(_, _, planets) if !planets.is_empty() => {
                Some(t!("ti-exhausts", planets = crate::text::list(planets.iter().cloned())))
            }
            _ => None,
        }
    }
}

impl<'a> Offers<'a> {
    pub fn table(self) -> &'a Table {
        self.game().table()
    }

    /// The viewer's own secret objectives that are not scored. The shared screen has none.
    fn secrets(self) -> &'a [String] {
        match self.viewer {
            Actor::Seat(seat) => self.game().view(seat).secrets,
            Actor::Table => &[],
        }
    }

    /// Whether there is such a seat, and the viewer may act for it.
    pub(super) fn serves(self, seat: Seat) -> bool {
        seat.index() < self.table().players.len() && self.acts_for(seat)
    }

    /// Whether the next step opens a round, although Politics has named no Speaker.
    fn forgets_a_speaker(self) -> bool {
        let table = self.table();
        (table.next() == Next::Round || table.agendas_closed > 0) && self.new_speaker().is_some()
    }

    /// A command as this viewer sends it.
    fn sent(self, command: Command) -> Command {
        let overrides = self.overriding && self.viewer == Actor::Table;
        if overrides { Command::Override(command.into()) } else { command }
    }

    /// If the command has a price that can be paid in several ways, the offer asks for that first.
    pub(super) fn offer(self, label: String, command: Command) -> Offer {
        let paying = self.paying_first(&command);
        let offer = self.offer_all(label, vec![command]);
        match paying {
            Some(dialog) => Offer { press: self.opener("", dialog).press, ..offer },
            None => offer,
        }
    }

    pub(super) fn offer_all(self, label: String, commands: Vec<Command>) -> Offer {
        let commands = commands.into_iter().map(|command| self.sent(command)).collect();
        self.offer_by(self.viewer, label, commands)
    }

    /// One of the Speaker's, unless this screen may not speak.
    pub(super) fn speakers(self, label: String, command: Command) -> Option<Offer> {
        Some(self.for_table()?.offer(label, command))
    }
}

/// Keeps a galaxy in the game, or with `None` lets go of it.
pub fn keep_galaxy(galaxy: Option<Galaxy>) -> Order {
    Order::new(Actor::Table, vec![Command::Galaxy(galaxy)])
}

pub fn set_nexus(active: bool) -> Order {
    Order::new(Actor::Table, vec![Command::Nexus(active)])
}

/// Says that a seat's listed planets or technologies fall short of an objective. Its lists may lack
/// something, so the point is not refused.
fn unmet_objective(offers: Offers, seat: Seat, source: &Source) -> Option<String> {
    let table = offers.table();
    let (has, needs) = table.progress(seat, table.need(source)?)?;
    (has < needs && table.lists_planets(seat))
        .then(|| t!("ti-loss-unmet", name = offers.name(seat), has = has, needs = needs))
}

/// The planets that a seat readied with Diplomacy and has spent again, which no refund gets back.
fn spent_since_diplomacy(offers: Offers, seat: Seat) -> Vec<String> {
    let table = offers.table();
    let readied = table.readied_with_diplomacy(seat);
    let spent = readied.iter().filter(|planet| table.is_exhausted(planet));
    spent.map(|planet| t!("ti-loss-readied", planet = planet.as_str())).collect()
}
