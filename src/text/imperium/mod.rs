//! The words for Twilight Imperium. The names on its cards stay in English.

pub mod abilities;
pub mod battle;
pub mod effects;
pub mod factions;
pub mod galaxy;
mod holdings;
pub mod needs;
pub mod payment;

pub use holdings::{
    captive, explorations, fleet_limit, on_taking, planet, planet_on_offer, planet_totals, pools,
    stock,
};

use super::topics::Topic;
use super::{Words, distinct_name, list, signed, t};
use crate::imperium::catalog::{Anomaly, Election, Specialty, Timing, Trait};
use crate::imperium::galaxy::Kind;
use crate::imperium::table::agenda::{Ballot, Choice};
use crate::imperium::table::awards::Prediction;
use crate::imperium::table::holdings::COMMAND_TOKENS;
use crate::imperium::table::holdings::{Counter, Leader, Standing};
use crate::imperium::table::points::Source;
use crate::imperium::table::{Action, Next};
use crate::imperium::{Fact, Phase, Refusal, Table, Unit, catalog};
use crate::journal::Seat;

pub const PROPHECY: &str = "Prophecy of Kings";
pub const SUPPORT: &str = "Support for the Throne";

pub fn name(table: &Table, seat: Seat) -> String {
    distinct_name(table.players.iter().map(|player| &*player.name), seat)
}

/// A piece of what was typed, with nothing in it that a terminal would obey.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace(char::is_control, " "))
}

pub fn position(table: &Table) -> String {
    match table.phase {
        Phase::Preparing | Phase::Finished => table.phase.words(),
        phase => t!("ti-position", round = table.round(), phase = phase.words()),
    }
}

pub fn verdict(table: &Table) -> Option<String> {
    table.ranking.first().map(|&winner| t!("winners", count = 1, names = name(table, winner)))
}

pub fn checklist(setup: &crate::imperium::Setup) -> Vec<String> {
    let removed = list(catalog().removed_agendas().map(|card| card.name.clone()));
    let more = if setup.prophecy {
        [t!("ti-checklist-prophecy"), t!("ti-checklist-removed", agendas = removed)].join("\n")
    } else {
        String::new()
    };
    let objectives = if setup.app_deals { t!("ti-checklist-app") } else { t!("ti-checklist-deck") };
    t!("ti-checklist").lines().chain([&*objectives]).chain(more.lines()).map(String::from).collect()
}

/// What the Speaker's one button does.
pub fn next(table: &Table) -> String {
    match table.next() {
        Next::Start => t!("ti-next-start"),
        Next::Pick(_) => t!("ti-next-pick"),
        Next::Tactical(_) => t!("ti-tactical"),
        Next::Reveal => t!("ti-next-reveal"),
        Next::End if let Some(winner) = table.winner() => {
            t!("ti-next-crown", name = name(table, winner))
        }
        Next::End => t!("ti-next-end"),
        Next::AgendaPhase => t!("ti-next-agenda-phase"),
        Next::Round => t!("ti-next-round"),
        Next::SkipAgenda => t!("ti-next-skip"),
        Next::Abstain(seat) => t!("ti-next-abstain", name = name(table, seat)),
        Next::Resolve => t!("ti-next-resolve"),
        Next::SecondAgenda => t!("ti-next-second"),
        Next::Nothing => t!("rematch"),
    }
}

/// "3 Politics".
pub fn card(card: u8) -> String {
    format!("{card} {}", catalog().strategy_card(card))
}

/// What there is to say beside a player's name in this phase.
pub fn status(table: &Table, seat: Seat) -> Option<String> {
    match table.phase {
        _ if table.eliminated.contains(&seat) => Some(t!("ti-eliminated")),
        Phase::Action => table.passed.contains(&seat).then(|| t!("ti-passed")),
        Phase::Agenda if !table.may_vote(seat) => Some(t!("ti-no-vote")),
        Phase::Agenda => {
            table.available_votes(seat).map(|votes| t!("ti-votes-available", votes = votes))
        }
        _ => None,
    }
}

/// The notice for when a player has reached the target, and an earlier one still could.
pub fn pending_win(table: &Table) -> Option<String> {
    let winner = table.winner().filter(|_| table.phase != Phase::Finished)?;
    Some(t!("ti-pending-win", name = name(table, winner)))
}

pub fn prediction(table: &Table, seat: Seat, rider: &str, chosen: &Choice) -> String {
    t!("ti-predicts", name = name(table, seat), rider = rider, choice = choice(table, chosen))
}

pub fn reward_of(rider: &str) -> String {
    t!("ti-rider-reward", rider = rider.split(' ').next().unwrap_or_default())
}

pub fn rider_reward(table: &Table, Prediction { seat, rider, .. }: &Prediction) -> String {
    let reward = reward_of(rider);
    t!("ti-predicted-right", name = name(table, *seat), rider = rider.as_str(), reward = reward)
}

/// Such as "Ana +1 VP and Bo +1 VP". It does not name an objective that is yet to be revealed.
pub fn awards(table: &Table, facts: &[Fact]) -> String {
    list(facts.iter().filter_map(|fact| match fact {
        Fact::Scored(point) => Some(format!(
            "{} {}",
            name(table, point.seat),
            t!("vp", vp = signed(point.points.into()))
        )),
        Fact::Revealed(card) => Some(t!("ti-reveal-extra", points = card.deck.points())),
        fact => Some(line(table, fact)?.trim_end_matches('.').to_owned()),
    }))
}

/// Names an action that has no line in the log, for an undo.
pub fn unlogged(table: &Table, first: &Fact) -> Option<String> {
    match *first {
        Fact::Planned(_) => Some(t!("battle-planned")),
        Fact::Receipted(ref receipt) => Some(t!(
            "ti-log-tracked",
            name = name(table, receipt.seat),
            what = t!("ti-last-purchase")
        )),
        _ => None,
    }
}

pub fn objective(table: &Table, index: u8) -> String {
    let Some(revealed) = table.objectives.get(usize::from(index)) else { return source_kind(0) };
    let so_far = &table.objectives[..=usize::from(index)];
    let number = so_far.iter().filter(|other| other.deck == revealed.deck).count();
    revealed.name.clone().unwrap_or_else(|| {
        t!("ti-objective-unnamed", points = revealed.deck.points(), number = number)
    })
}

pub fn source_kind(kind: usize) -> String {
    t!("ti-source", kind = kind)
}

pub fn source(table: &Table, source: &Source) -> String {
    match source {
        Source::Public(index) => objective(table, *index),
        Source::Support(giver) => format!("{SUPPORT} ({})", name(table, *giver)),
        Source::Other(words) if words.trim().is_empty() => source_kind(source.kind()),
        Source::Secret(words) | Source::Other(words) | Source::Card(words) => {
            words.replace(char::is_control, " ")
        }
        other => source_kind(other.kind()),
    }
}

pub fn choice(table: &Table, choice: &Choice) -> String {
    match choice {
        Choice::For => t!("ti-for"),
        Choice::Against => t!("ti-against"),
        Choice::Player(seat) => name(table, *seat),
        Choice::StrategyCard(number) => card(*number),
        Choice::Named(name) => name.clone(),
    }
}

pub fn ballot(table: &Table, seat: Seat, ballot: &Ballot) -> String {
    let name = name(table, seat);
    let Some(chosen) = &ballot.choice else { return t!("ti-next-abstain", name = name) };
    t!("ti-log-voted", name = name, votes = ballot.votes, choice = choice(table, chosen))
}

/// Words each enum with one message, which selects by the `number` of the variant.
macro_rules! words_by_number {
    ($number:ident; $($enum:ty => $words:expr,)+) => {
        $(impl Words for $enum {
            fn words(&self) -> String {
                let $number = *self as u8;
                $words
            }
        })+
    };
}

words_by_number! {
    number;
    Phase => t!("ti-phase", phase = number),
    Timing => t!("ti-timing", timing = number),
    Trait => t!("ti-trait", kind = number),
    Unit => t!("ti-unit", unit = number),
    Leader => t!("ti-leader", leader = number),
    Standing => t!("ti-standing", standing = number),
    Kind => t!("galaxy-kind", kind = number),
    Anomaly => t!("galaxy-anomaly", anomaly = number),
    Specialty => t!("galaxy-specialty", specialty = number),
}

impl Words for Counter {
    fn words(&self) -> String {
        if let Counter::Fragments(kind) = self {
            return t!("ti-fragments", kind = kind.words());
        }
        let place = Counter::BASE_GAME.iter().position(|counter| counter == self);
        t!("ti-counter", counter = place.unwrap_or(0))
    }
}

impl Words for Action {
    fn words(&self) -> String {
        match self {
            Action::Tactical => t!("ti-tactical"),
            Action::Strategic(number) => t!("ti-play", card = card(*number)),
            Action::Component => t!("ti-component"),
            Action::Pass => t!("ti-pass"),
        }
    }
}

impl Words for Election {
    fn words(&self) -> String {
        let number = match self {
            Election::PlanetWith(kind) => return t!("ti-election-trait", kind = kind.words()),
            Election::ForOrAgainst => 0,
            Election::Player => 1,
            Election::Planet => 2,
            Election::OutlyingPlanet => 3,
            Election::Law => 4,
            Election::ScoredSecret => 5,
            Election::StrategyCard => 6,
            Election::Hidden => 7,
        };
        t!("ti-election", election = number)
    }
}

/// A fact's line in the log, if it is worth one.
pub fn line(table: &Table, fact: &Fact) -> Option<String> {
    let name = |seat: &Seat| name(table, *seat);
    Some(match fact {
        Fact::Began(Phase::Upkeep)
        | Fact::Turn(_)
        | Fact::Unpicked(_)
        | Fact::Initiative(_)
        | Fact::Readied(_)
        | Fact::AgendaClosed
        | Fact::Followed(_, false)
        | Fact::Nexus(false)
        | Fact::Predicted(_, _, None)
        | Fact::Receipted(_)
        | Fact::Refunded(..)
        | Fact::Planned(_)
        | Fact::Awarded => return None,
        Fact::Joined(seat, number, None) => {
            t!("ti-log-not-following", name = name(seat), card = card(*number))
        }
        Fact::Waived(seat, true) => t!("ti-log-waived", name = name(seat)),
        Fact::Waived(seat, false) => t!("ti-log-not-waived", name = name(seat)),
        Fact::Used(seat, card) => t!("ti-log-tracked", name = name(seat), what = card.as_str()),
        Fact::Joined(seat, number, Some(_)) => {
            t!("ti-log-tracked", name = name(seat), what = t!("ti-follow", card = card(*number)))
        }
        Fact::Seated(seat, player) => {
            let faction = player.faction.as_deref().unwrap_or("–");
            t!("ti-log-seated", number = seat.0 + 1, name = name(seat), faction = faction)
        }
        Fact::Eliminated(seat, out) => {
            t!("ti-log-eliminated", name = name(seat), out = u8::from(*out))
        }
        Fact::Withdrawn(index) => t!("ti-log-withdrawn", objective = objective(table, *index)),
        Fact::Predicted(seat, rider, Some(choice)) => prediction(table, *seat, rider, choice),
        Fact::Began(phase) => t!("ti-log-began", phase = phase.words()),
        Fact::Picked(seat, number) => t!("ti-log-picked", name = name(seat), card = card(*number)),
        Fact::Acted(seat, action) => t!("ti-log-acted", name = name(seat), action = action.words()),
        Fact::Followed(seat, true) => t!("ti-follower", name = name(seat)),
        Fact::Speaker(seat) => t!("ti-log-speaker", name = name(seat)),
        Fact::HandedOver(seat) => t!("log-handed-over", name = name(seat)),
        Fact::Zero(seat) => t!("ti-log-zero", name = seat.as_ref().map_or("–".into(), name)),
        Fact::Paused(true) => t!("ti-pause"),
        Fact::Paused(false) => t!("ti-resume"),
        Fact::Revealed(card) => {
            t!("ti-log-revealed", objective = card.name.clone().unwrap_or_else(|| source_kind(0)))
        }
        Fact::Named(_, card) => t!("ti-log-revealed", objective = card.as_str()),
        Fact::Scored(point) => {
            // A secret objective that was unticked is in its player's hand again.
            let is_secret = matches!(point.source, Source::Secret(_))
                && table.scorer_of(&point.source).is_none();
            let source = if is_secret {
                source_kind(point.source.kind())
            } else {
                source(table, &point.source)
            };
            let points = signed(point.points.into());
            t!("ti-log-scored", name = name(&point.seat), points = points, source = source)
        }
        Fact::Moved(motion) => t!("ti-log-agenda", agenda = motion.name.as_str()),
        Fact::Voted(seat, cast) => ballot(table, *seat, cast),
        Fact::Resolved(outcome, _) => t!("ti-outcome", choice = choice(table, outcome)),
        Fact::Repealed(law) => t!("ti-log-repealed", law = law.as_str()),
        Fact::Tracked(seat, what) => {
            t!("ti-log-tracked", name = name(seat), what = holdings::change(table, what))
        }
        Fact::Nexus(true) => t!("ti-nexus"),
        Fact::Battle(event) => battle::line(event)?,
        Fact::Galaxy(Some(_)) => t!("galaxy-log-kept"),
        Fact::Galaxy(None) => t!("galaxy-log-dropped"),
        Fact::Finished(_) => t!("log-finished"),
    })
}

/// Says why a command was refused. Without a `table`, seats go by their numbers.
pub fn refusal(refusal: &Refusal, table: Option<&Table>) -> String {
    match refusal {
        Refusal::NotNow => t!("refusal-not-now"),
        Refusal::Battle(fault) => fault.words(),
        Refusal::SaveFull => {
            t!("refusal-save-full", megabytes = crate::formats::save::MAX_MEGABYTES)
        }
        Refusal::GameOver => t!("refusal-game-over"),
        Refusal::SpeakerOnly => t!("refusal-speaker-only"),
        Refusal::SeatCount => t!("ti-refusal-seat-count"),
        Refusal::Unknown => t!("ti-refusal-unknown"),
        Refusal::TooLong(max) => t!("ti-refusal-too-long", max = *max),
        Refusal::NotInThisGame(name) => t!("ti-refusal-not-in-game", name = name.as_str()),
        Refusal::Taken(name) => t!("ti-refusal-taken", name = name.as_str()),
        Refusal::NeedsProphecy => t!("ti-refusal-prophecy"),
        Refusal::NotTheirTurn(seat) => {
            let number = || t!("seat-number", number = seat.0 + 1);
            t!("ti-refusal-turn", name = table.map_or_else(number, |table| name(table, *seat)))
        }
        Refusal::CardNotReady => t!("ti-refusal-card"),
        Refusal::CardsUnused => t!("ti-refusal-unused"),
        Refusal::OwnSecondary => t!("ti-refusal-own-secondary"),
        Refusal::ScoredAlready => t!("ti-refusal-scored"),
        Refusal::OneOfEach => t!("ti-refusal-one-of-each"),
        Refusal::NotScoringStep => t!("ti-refusal-scoring-step"),
        Refusal::HomeLost => t!("ti-refusal-home"),
        Refusal::Eliminated => t!("ti-refusal-eliminated"),
        Refusal::TooFew(counter) => t!("ti-refusal-too-few", counter = counter.words()),
        Refusal::CannotPay => t!("ti-too-few-goods"),
        Refusal::NoUnits => t!("ti-refusal-no-units"),
        Refusal::NotFollowing(number) => t!("ti-refusal-not-following", card = card(*number)),
        Refusal::DoneAlready => t!("ti-refusal-done"),
        Refusal::LaterResearch => t!("ti-refusal-later-research"),
        Refusal::SpentSince(counter) => t!("ti-refusal-spent-since", counter = counter.words()),
        Refusal::NoTokensLeft => t!("ti-refusal-no-tokens", count = COMMAND_TOKENS),
        Refusal::NoResearchLeft => t!("ti-refusal-no-research"),
        Refusal::TwoPlanets => t!("ti-refusal-two-planets"),
        Refusal::FleetIsCapped => t!("ti-refusal-fleet-capped"),
        Refusal::OneVote => t!("ti-refusal-one-vote"),
        Refusal::OwnFoe => t!("ti-refusal-own-foe"),
        Refusal::Watching => t!("ti-refusal-watching"),
        Refusal::TradersChoice => t!("ti-refusal-traders-choice"),
        Refusal::CannotVote => t!("ti-refusal-cannot-vote"),
        Refusal::HasVoted => t!("ti-refusal-has-voted"),
        Refusal::NoVotes => t!("ballot-how-many"),
        Refusal::CannotResearch => t!("ti-refusal-research"),
        Refusal::Prerequisites(lacking) => {
            t!("ti-refusal-prerequisites", needs = factions::symbols(*lacking))
        }
        Refusal::OwnSupport => t!("ti-refusal-own-support"),
        Refusal::WrongPhase => t!("ti-refusal-phase"),
        Refusal::ThreeSecrets => t!("ti-refusal-secrets"),
        Refusal::CustodiansGone => t!("ti-refusal-custodians"),
        Refusal::NotHeld => t!("ti-refusal-not-held"),
        Refusal::BadAmount => t!("ti-refusal-amount"),
        Refusal::NotAnOutcome => t!("ti-refusal-outcome"),
        Refusal::SpeakerDecides => t!("ti-refusal-tie"),
        Refusal::Exhausted(name) => t!("ti-refusal-exhausted", name = name.as_str()),
        Refusal::LeaderCannot => t!("ti-refusal-leader"),
        Refusal::TooFewFragments => t!("ti-refusal-fragments"),
    }
}

pub fn topic_of_phase(phase: Phase) -> Topic {
    match phase {
        Phase::Strategy => Topic::ImperiumStrategy,
        Phase::Action => Topic::ImperiumAction,
        Phase::Scoring | Phase::Upkeep => Topic::ImperiumStatus,
        Phase::Agenda => Topic::ImperiumAgenda,
        Phase::Preparing | Phase::Finished => Topic::ImperiumRound,
    }
}

pub fn topic_of_refusal(refusal: &Refusal, phase: Phase) -> Topic {
    match refusal {
        Refusal::ThreeSecrets => Topic::ImperiumMissed,
        Refusal::Battle(_) => Topic::ImperiumTactical,
        Refusal::CustodiansGone => Topic::ImperiumAgenda,
        Refusal::NeedsProphecy | Refusal::LeaderCannot | Refusal::TooFewFragments => {
            Topic::ImperiumProphecy
        }
        _ => topic_of_phase(phase),
    }
}
