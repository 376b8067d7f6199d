//! What becomes of a tap that waited on a phone while the table was out of reach.

use super::STEPS_A_ROUND;
use crate::inscription::ledger::{Asset, Correction, Item};
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Game, Moment, SeatCommand, Sheet};
use crate::journal::{Actor, Rules};
use crate::screens::{Arrival, Objection, Offered};
use crate::text::{Words, t};

/// The field in which a phone sends the sheet that its player had picked last.
pub const ACTIVE_SHEET: &str = "active";

fn round_of(step: u32) -> u8 {
    (step / STEPS_A_ROUND) as u8
}

pub(super) fn arrive(
    game: &Game,
    command: Command,
    arrival: &Arrival,
) -> Result<Command, Objection> {
    use Command::*;
    match command {
        Seat(seat, command) => Ok(Seat(seat, arrive_for_seat(game, command, arrival)?)),
        Advance | Flip(_) | Dice(_) | Die(_) | Docket(_) | RollOff(_) | AiNumber(_) | EndEarly
            if arrival.step != game.step() =>
        {
            Err(Objection::late())
        }
        command => Ok(command),
    }
}

fn arrive_for_seat(
    game: &Game,
    command: SeatCommand,
    arrival: &Arrival,
) -> Result<SeatCommand, Objection> {
    use SeatCommand::*;
    let round = round_of(arrival.step);
    let same_round = round == round_of(game.step());
    let active = arrival.fields.get(ACTIVE_SHEET);
    let picked = Sheet::ALL.into_iter().find(|sheet| active == Some(&format!("{sheet:?}")));
    match (command, picked) {
        // An asset belongs to the sheet and the round in which it was circled.
        (BookOnActive(item @ Item::Claim(Asset::Mecatol | Asset::Relic)), Some(sheet)) => {
            Ok(Book(sheet, item))
        }
        (BookOnActive(item), Some(sheet)) if same_round || round == 0 => Ok(Book(sheet, item)),
        (BookOnActive(item), Some(sheet)) => Ok(Correct(Correction::Insert(round, sheet, item))),
        (Ring { sheet, printed, .. }, _) if !same_round && round > 0 => {
            Ok(Ring { sheet, printed, round: Some(round) })
        }
        (Activate(sheet), _) if same_round => Ok(Activate(sheet)),
        (
            MarkerDown(_) | Activate(_) | Tick(_) | Mark(_) | Answer(_) | Use(_) | Ballot(_)
            | Strength(..) | Muster(..) | DeclareByHand(_),
            _,
        ) if arrival.step != game.step() => Err(Objection::late()),
        (command, _) => Ok(command),
    }
}

/// Says so if a goal that was tapped in an earlier step takes a worse place than it would have then.
pub(super) fn ranked_differently(game: &Game, command: &Command, tapped_in: u32) -> Option<String> {
    let (seat, goal) = match *command {
        _ if tapped_in == game.step() => return None,
        Command::Declare { seat: Some(seat), goal, backdated: None } => (seat, goal),
        Command::Seat(seat, SeatCommand::Book(_, Item::Claim(Asset::Mecatol))) => {
            (seat, Goal::Mecatol)
        }
        _ => return None,
    };
    let view = game.view(Actor::Table);
    let mut steps = view.moments().into_iter().filter(|moment| moment.round == round_of(tapped_in));
    let before_the_roll = tapped_in % STEPS_A_ROUND == Next::Roll as u32;
    let then = if before_the_roll { steps.next() } else { steps.next_back() }?;
    let place = |backdated: Option<Moment>| {
        let declare = Command::Declare { seat: Some(seat), goal, backdated };
        let mut after = game.clone();
        for fact in game.decide(Actor::Table, declare).ok()? {
            after.apply(&fact);
        }
        Some(after.view(Actor::Seat(seat)).award(Some(seat), goal)?.paid_as)
    };
    let (late, meant) = (place(None)?, place(Some(then))?);
    (late != meant).then(|| {
        t!("late-goal", goal = goal.words(), late = late, meant = meant, moment = then.words())
    })
}
