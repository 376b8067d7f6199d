//! Checks each command against the rules, and turns it into facts.

use super::TRADE;
use super::engagement::Edit;
use super::holdings::Change;
use super::{Command, Decision, Fact, Imperium, Phase, Refusal, Rigor};
use crate::imperium::Table;
use crate::imperium::battle::{Fault, Move};
use crate::imperium::galaxy::Galaxy;
use crate::journal::{Actor, Rules, Seat};

pub(super) fn decide(game: &Imperium, by: Actor, command: Command) -> Decision {
    Refusal::GameOver.unless(game.table.phase != Phase::Finished)?;
    let (rigor, command) = match (by, command) {
        (Actor::Table, Command::Override(command)) => (Rigor::Override, *command),
        (Actor::Table, command) => (Rigor::Rules, command),
        (Actor::Seat(sender), command) if is_for(&game.table, sender, &command) => {
            (Rigor::Rules, command)
        }
        (_, Command::Waive(..)) => return Err(Refusal::TradersChoice),
        (_, Command::Plan(_) | Command::Battle(_) | Command::BattleAt(..)) => {
            return Err(Refusal::Watching);
        }
        _ => return Err(Refusal::SpeakerOnly),
    };
    let named = match command {
        Command::Eliminate(seat, _) | Command::Waive(seat, _) => Some(seat),
        Command::MovePoint { from, to, .. } => Some(from.max(to)),
        _ => acting_seat(&command),
    };
    Refusal::Unknown.unless(named.is_none_or(|seat| seat.index() < game.table.players.len()))?;
    if let Command::Speaker(seat)
    | Command::GiveTurn(seat)
    | Command::Follow(seat, ..)
    | Command::Predict(seat, ..) = command
    {
        Refusal::Eliminated.unless(!game.table.eliminated.contains(&seat))?;
    }
    let mut facts = decide_alone(game, rigor, command)?;
    Refusal::Unknown.unless(facts.iter().all(|fact| game.fits(fact)))?;

    if let Some(Fact::Scored(point)) = facts.iter().rfind(|fact| matches!(fact, Fact::Scored(_))) {
        let after = game.with(&facts).table;
        if after.is_won_by(&point.source) {
            facts.push(after.finish());
        }
    }
    // Play has gone on, so the clock does too.
    if game.table.paused && facts.iter().any(Fact::opens_a_step) {
        facts.push(Fact::Paused(false));
    }
    Ok(facts)
}

/// The seat whose own turn, vote, points or holdings a command is about.
fn acting_seat(command: &Command) -> Option<Seat> {
    match *command {
        Command::Pick(seat, _)
        | Command::Act(seat, _)
        | Command::Follow(seat, ..)
        | Command::Predict(seat, ..)
        | Command::Ready(seat, ..)
        | Command::Shift { seat, .. }
        | Command::Buy(seat, ..)
        | Command::TakeBack(seat, _)
        | Command::Use(seat, ..)
        | Command::Copy(seat, _)
        | Command::Settle(seat, _)
        | Command::Reseat(seat, _)
        | Command::Vote(seat, ..)
        | Command::Score(seat, ..)
        | Command::MovePoint { from: seat, .. }
        | Command::Track(seat, _)
        | Command::Add(seat, ..)
        | Command::Forge(seat, ..) => Some(seat),
        _ => None,
    }
}

/// Whether a seat may send this itself.
fn is_for(table: &Table, sender: Seat, command: &Command) -> bool {
    match command {
        Command::Battle(Move::Rift(_)) | Command::Plan(Edit::Clear) => true,
        Command::Plan(Edit::Start(seat)) => *seat == sender,
        Command::Plan(_) | Command::Battle(_) | Command::BattleAt(..) => {
            !table.planned.as_ref().is_some_and(|planned| planned.is_watched_by(sender))
        }
        Command::Waive(..) => table.play_of(TRADE).is_some_and(|played| played.seat == sender),
        Command::Decide(_) => table.speaker == sender,
        Command::Speaker(_) => table.owes_a_speaker() == Some(sender),
        _ => acting_seat(command) == Some(sender),
    }
}

fn decide_alone(game: &Imperium, rigor: Rigor, command: Command) -> Decision {
    let table = &game.table;
    match command {
        Command::Advance => game.advance(rigor),
        Command::Pick(seat, card) => game.pick(rigor, seat, card),
        Command::Act(seat, action) => table.act(rigor, seat, action),
        Command::Follow(seat, card, follows) => table.follow(rigor, seat, card, follows),
        Command::Withdraw(index) => table.withdraw(index),
        Command::Predict(seat, rider, choice) => game.predict(seat, rider, choice),
        Command::Award => game.award(),
        Command::Waive(seat, is_free) => table.waive(rigor, seat, is_free),
        Command::Ready(seat, planet, is_ready) => {
            table.ready_with_diplomacy(rigor, seat, planet, is_ready)
        }
        Command::Shift { seat, from, to, card } => table.shift(rigor, seat, [from, to], card),
        Command::Buy(seat, purchase, payment) => game.buy(rigor, seat, purchase, payment),
        Command::TakeBack(seat, reason) => table.take_back(seat, reason),
        Command::Use(seat, card, rival) => table.use_card(rigor, seat, card, rival),
        Command::Plan(edit) => table.edit_engagement(edit),
        Command::Copy(seat, name) => table.copy_technology(seat, name),
        Command::Settle(seat, number) => {
            let home = table.home_choices(seat).into_iter().find(|tile| tile.number == number);
            Ok(table.settle(seat, home.ok_or(Refusal::Unknown)?))
        }
        Command::Reseat(seat, player) => game.reseat(seat, player),
        Command::Eliminate(seat, out) => game.eliminate(seat, out),
        Command::Speaker(seat) => Ok(game.reordered(Fact::Speaker(seat))),
        Command::Zero(seat) => Ok(game.reordered(Fact::Zero(seat))),
        Command::GiveTurn(seat) => {
            Refusal::NotNow.unless(table.turn.is_some())?;
            Ok(vec![Fact::Turn(Some(seat))])
        }
        // Only a repeated pause is dropped. Resuming also starts a clock that waits for a
        // strategy card, so it is entered even if the table is not paused.
        Command::Pause(true) if table.paused => Ok(Vec::new()),
        Command::Pause(paused) => Ok(vec![Fact::Paused(paused)]),
        Command::RevealExtra(deck) => Ok(vec![game.reveal(deck, true, 0).ok_or(Refusal::Unknown)?]),
        Command::NameObjective(index, name) => table.name_objective(index, name),
        Command::Score(seat, source, points) => game.score(rigor, seat, points, source, None),
        Command::MovePoint { from, to, source } => table.move_point(from, to, source),
        Command::Agenda(name) => table.put_to_the_vote(rigor, &name),
        Command::Vote(seat, ballot, planets) => table.cast(rigor, seat, ballot, planets),
        Command::Decide(choice) => table.decide_tie(rigor, choice),
        Command::Repeal(name) => table.repeal(name),
        Command::Track(seat, change) => game.check_change(rigor, seat, change),
        Command::Add(seat, counter, by) => {
            let count = table.held(seat, counter).checked_add_signed(by);
            game.check_change(rigor, seat, Change::Count(counter, count.ok_or(Refusal::BadAmount)?))
        }
        Command::Forge(seat, kind, relic) => game.forge(rigor, seat, kind, relic),
        Command::Nexus(active) => {
            Refusal::NeedsProphecy.unless(table.prophecy)?;
            Ok(vec![Fact::Nexus(active)])
        }
        Command::HandOver(seat) => Ok(vec![Fact::HandedOver(seat)]),
        Command::BattleAt(juncture, _) if juncture != table.tray.juncture() => {
            Err(Refusal::Battle(Fault::Passed))
        }
        Command::BattleAt(_, Move::Begin(battle))
            if table.planned.as_ref().is_some_and(|planned| planned.battle != *battle) =>
        {
            Err(Refusal::Battle(Fault::Passed))
        }
        Command::Battle(wish) | Command::BattleAt(_, wish) => {
            let events = table.tray.decide(game.setup.seed, wish).map_err(Refusal::Battle)?;
            Ok(events.into_iter().map(Fact::Battle).collect())
        }
        Command::Galaxy(galaxy) => {
            let needs_prophecy = galaxy.as_ref().is_some_and(Galaxy::needs_prophecy);
            rigor.demands(table.prophecy || !needs_prophecy, Refusal::NeedsProphecy)?;
            Ok(vec![Fact::Galaxy(galaxy)])
        }
        Command::End => Ok(vec![table.finish()]),
        Command::Override(_) => Err(Refusal::NotNow),
    }
}

impl Imperium {
    /// The state that `facts` would lead to. Those that do not fit are left out.
    pub(super) fn with(&self, facts: &[Fact]) -> Imperium {
        let mut game = self.clone();
        for fact in facts.iter().filter(|fact| self.fits(fact)) {
            game.apply(fact);
        }
        game
    }
}
