//! What becomes of a tap that waited on a phone while the table was out of reach.

use super::{Offers, STEPS_A_ROUND};
use crate::inscription::ledger::{Asset, Correction, Entry, Item};
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Fact, Game, Moment, SeatCommand, Sheet};
use crate::journal::{Actor, Rules, Seat};
use crate::screens::{Arrival, Objection, Offered};
use crate::text::inscription::ledger;
use crate::text::{Words, t};

/// The field in which a phone sends the sheet that its player had picked last.
pub const ACTIVE_SHEET: &str = "active";

fn round_of(step: u32) -> u8 {
    (step / STEPS_A_ROUND) as u8
}

/// The round in which a tap was made. A phone that is out of reach still shows an old one, so the
/// tap's time counts too.
pub fn round_tapped_in(offers: Offers, arrival: &Arrival) -> u8 {
    /// In seconds. A tap this soon after a flip still counts for the round before it.
    const GRACE: i64 = 3;
    round_at_the_tap(offers, arrival, GRACE)
}

/// The same, where a card counts only once it has been flipped for more than `grace` seconds.
fn round_at_the_tap(offers: Offers, arrival: &Arrival, grace: i64) -> u8 {
    let (shown, now) = (round_of(arrival.step), round_of(offers.game().step()));
    let Some(tapped_at) = arrival.tapped_at.filter(|_| shown < now) else { return now };
    let flips = offers
        .journal
        .standing()
        .filter(|action| matches!(action.facts.first(), Some(Fact::Flipped(_))));
    shown.max(flips.filter(|flip| flip.at + grace < tapped_at).count() as u8)
}

pub(super) fn arrive(
    offers: Offers,
    command: Command,
    arrival: &Arrival,
) -> Result<Option<Command>, Objection> {
    use Command::*;
    match command {
        Seat(seat, command) => {
            Ok(arrive_for_seat(offers, seat, command, arrival)?.map(|command| Seat(seat, command)))
        }
        Advance | Flip(_) | Dice(_) | Die(_) | Docket(_) | RollOff(_) | AiNumber(_) | EndEarly
            if arrival.step != offers.game().step() =>
        {
            Err(Objection::late())
        }
        command => Ok(Some(command)),
    }
}

/// Says so if a tapped item is the very thing that the table has entered for its seat in one of
/// those rounds: an income, a war's reward or loss, or cast votes.
pub(super) fn entered_already(
    offers: Offers,
    command: &Command,
    rounds: [u8; 2],
) -> Option<String> {
    let Command::Seat(seat, SeatCommand::BookOnActive(tapped) | SeatCommand::Book(_, tapped)) =
        command
    else {
        return None;
    };
    let seat = Some(*seat).filter(|seat| seat.index() < offers.view().seat_count())?;
    let view = offers.game().view(Actor::Seat(seat));
    if *tapped == Item::Spend(Asset::Vote)
        && view.next() == Next::Count
        && rounds.contains(&view.now().round)
    {
        return Some(t!("late-votes-follow"));
    }
    let is_that = |entry: &&Entry| match (&entry.item, tapped) {
        (Item::Earned(paid, count), Item::Claim(asset)) => paid == asset && *count != Some(0),
        (Item::Cast(_), Item::Spend(Asset::Vote)) => true,
        // A reward that is not known yet may be any asset.
        (&Item::Spoils { stage, side, won: true }, Item::Claim(asset)) => view
            .print(seat)
            .war_reward(stage, side)
            .map_or(entry.at.round == rounds[1], |reward| reward == *asset),
        (Item::Spoils { won: false, .. }, Item::Claim(Asset::Vp(..0))) => true,
        _ => false,
    };
    let entries = view.ledger()?.entries();
    let entry = entries
        .iter()
        .map(|booked| booked.entry)
        .filter(|entry| rounds.contains(&entry.at.round))
        .find(is_that)?;
    Some(t!("late-booked-already", entry = ledger::entry(&view, entry)))
}

fn arrive_for_seat(
    offers: Offers,
    seat: Seat,
    command: SeatCommand,
    arrival: &Arrival,
) -> Result<Option<SeatCommand>, Objection> {
    use SeatCommand::*;
    let is_late = arrival.step != offers.game().step();
    if round_of(arrival.step) > round_of(offers.game().step()) {
        return Err(t!("phone-round-undone").into());
    }
    let round = round_tapped_in(offers, arrival);
    let is_over = round != round_of(offers.game().step());
    let earlier = Some(round).filter(|&round| is_over && round > 0);
    let shown_and_tapped = [round_of(arrival.step), round_at_the_tap(offers, arrival, 0)];
    if is_late
        && let Some(entered) =
            entered_already(offers, &Command::Seat(seat, command.clone()), shown_and_tapped)
    {
        return Err(format!("{entered} {}", t!("late-add-again")).into());
    }
    let active = arrival.fields.get(ACTIVE_SHEET);
    let picked = Sheet::ALL.into_iter().find(|sheet| active == Some(&format!("{sheet:?}")));
    Ok(Some(match (command, picked) {
        // An asset belongs to the sheet and the round in which it was circled.
        (BookOnActive(item @ Item::Claim(Asset::Mecatol | Asset::Relic)), Some(sheet)) => {
            Book(sheet, item)
        }
        (BookOnActive(item), Some(sheet)) | (Book(sheet, item @ Item::Technology(_)), _) => {
            match earlier {
                Some(round) => Correct(Correction::Insert(round, sheet, item)),
                None => Book(sheet, item),
            }
        }
        (Ring { sheet, printed, round }, _) => Ring { sheet, printed, round: round.or(earlier) },
        // These were for their own step alone, and nothing is lost with them.
        (Activate(_), _) if is_over => return Ok(None),
        (MarkerDown(_), _) if is_late => return Ok(None),
        (
            Mark(_) | Answer(_) | Use(_) | Ballot(_) | Strength(..) | Muster(..) | DeclareByHand(_)
            | TakeOver,
            _,
        ) if is_late => return Err(Objection::late()),
        (command, _) => command,
    }))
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
