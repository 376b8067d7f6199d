//! Decides every command: who may send it, when, and which rule applies.

use super::game_box::{Key, MAX_NOTE, Value};
use super::ledger::{Asset, Correction, Item, Muster};
use super::sheets::Turn;
use super::table::council::{Docket, MAX_VOTES};
use super::table::flow::Next;
use super::table::war::MAX_STRENGTH;
use super::{
    Command, Dealer, Fact, Game, MAX_SEATS, Phase, Player, Refusal, Resource, SeatCommand, Side,
};
use crate::journal::{Actor, Hold, Rules, Seat};

/// The facts that a command leads to, or why it is refused.
pub(super) type Decision = Result<Vec<Fact>, Refusal>;

pub(super) fn decide(game: &Game, by: Actor, command: Command) -> Decision {
    check_sender(game, by, &command)?;
    let mut facts = decide_alone(game, by, command)?;
    if Game::hold(&facts) == Hold::Step {
        facts.extend(game.met_objectives());
    }
    let facts = game.with_reactions(facts);
    if let Actor::Seat(seat) = by
        && game.adds_strength_too_late(seat, &facts)
    {
        return Err(Refusal::Locked);
    }
    Ok(facts)
}

/// The command's own facts, before any card reacts to them.
fn decide_alone(game: &Game, by: Actor, command: Command) -> Decision {
    if game.phase == Phase::Finished && !matches!(command, Command::Learn(_) | Command::Answer(..))
    {
        return Err(Refusal::GameOver);
    }
    let only_if =
        |allowed: bool, fact: Fact| if allowed { Ok(vec![fact]) } else { Err(Refusal::NotNow) };
    match command {
        Command::Stock(game_box) => game.stock(game_box),
        Command::Par(par) => only_if(game.par.is_none(), Fact::Par(par)),
        Command::Learn(values) => learn(game, values),
        Command::Answer(key, value) => match game.game_box.get(&key) {
            Some(known) if known.value != value => Err(Refusal::AnsweredDifferently),
            _ => learn(game, vec![(key, value)]),
        },
        Command::Forget(key) => {
            let is_known = game.game_box.get(&key).is_some();
            Ok(if is_known { vec![Fact::Forgotten(key)] } else { Vec::new() })
        }
        Command::Note(note) if note.text.chars().count() > MAX_NOTE => {
            Err(Refusal::TextTooLong { max: MAX_NOTE })
        }
        Command::Note(note) => match game.game_box.note(note.kind, &note.card) {
            None => Err(Refusal::NoSuchCard(note.card)),
            Some(old) if old == note => Ok(Vec::new()),
            Some(_) => Ok(vec![Fact::Noted(note)]),
        },
        Command::Advance => game.advance(),
        Command::Flip(_) if game.setup.events == Dealer::App => Err(Refusal::TheAppDeals),
        Command::Flip(event) => game.flip(event),
        Command::Dice(dice) => game.enter_dice(dice),
        Command::Die(face) => enter_die(game, face),
        Command::Objective(sheet, name) => game.name_objective(sheet, name),
        Command::Docket(docket) => name_docket(game, docket),
        Command::RollOff(_) if game.round()?.verdict.is_none() => Err(Refusal::NotNow),
        Command::RollOff(named) => game.roll_off(named),
        Command::TrackAi(true) if game.game_box.ai_sheet().is_none() => {
            Err(Refusal::AiSheetUnknown)
        }
        // The tracks need every roll, so they cannot be taken up in the middle of a game.
        Command::TrackAi(true) => {
            only_if(game.has_ai() && game.phase == Phase::Preparing, Fact::AiTracked(true))
        }
        // A war or a council that is under way keeps the number that the tracks gave it.
        Command::TrackAi(false)
            if matches!(game.next(), Next::Fight | Next::Count | Next::CouncilDie) =>
        {
            Ok(vec![Fact::AiTracked(false), Fact::AiNumber(game.ai_number())])
        }
        Command::TrackAi(false) => only_if(game.has_ai(), Fact::AiTracked(false)),
        Command::AiNumber(number) => {
            Refusal::unless_within(number.unwrap_or(0), 0u8, MAX_STRENGTH)?;
            let asked = game.has_ai()
                && game.ai_sheet().is_none()
                && matches!(game.next(), Next::Fight | Next::Count);
            only_if(asked, Fact::AiNumber(number))
        }
        Command::Declare { seat, goal, backdated } => game.declare(by, seat, goal, backdated),
        Command::Withdraw { seat, goal } => game.withdraw(seat, goal),
        Command::EndEarly => only_if(game.phase == Phase::Playing, Fact::LastCall),
        Command::AddSeat if game.seats.len() == MAX_SEATS => Err(Refusal::SeatCount),
        Command::AddSeat => {
            let player = Player::joining(game.seats.iter().map(|seat| &seat.player));
            only_if(game.setup.score_only, Fact::Seated(player))
        }
        Command::RemoveSeat if game.seats.len() == 1 => Err(Refusal::SeatCount),
        Command::RemoveSeat => only_if(game.setup.score_only, Fact::Unseated),
        Command::Difficulty(difficulty) => only_if(
            game.setup.score_only || game.phase == Phase::Preparing,
            Fact::Difficulty(difficulty),
        ),
        Command::Date(date) => only_if(game.setup.score_only, Fact::Dated(date)),
        Command::RenameSpot(slot, printed) => game.rename_spot(slot, printed),
        Command::Seat(seat, command) => decide_for_seat(game, by, seat, command),
    }
}

/// A seat acts for itself alone, and may answer questions about the box and its photos.
fn check_sender(game: &Game, by: Actor, command: &Command) -> Result<(), Refusal> {
    let subject = match command {
        Command::Seat(seat, _) => Some(*seat),
        Command::Declare { seat, .. } | Command::Withdraw { seat, .. } => *seat,
        _ => None,
    };
    if subject.is_some_and(|seat| seat.index() >= game.seats.len()) {
        return Err(Refusal::NoSuchSeat);
    }
    match (by, command) {
        (Actor::Table, _) => Ok(()),
        (_, Command::Learn(_) | Command::Answer(..)) => Ok(()),
        (_, Command::Note(_) | Command::Objective(..) | Command::RenameSpot(..)) => Ok(()),
        (Actor::Seat(sender), _) if subject == Some(sender) => Ok(()),
        _ if subject.is_some() => Err(Refusal::NotYourSeat),
        _ => Err(Refusal::SpeakerOnly),
    }
}

fn decide_for_seat(game: &Game, by: Actor, seat: Seat, command: SeatCommand) -> Decision {
    let during = |next: Next| if game.next() == next { Ok(()) } else { Err(Refusal::NotNow) };
    let fact = match command {
        SeatCommand::Rename(name) => {
            Player::check_name(&name)?;
            Fact::Renamed(seat, name)
        }
        SeatCommand::Faction(_)
            if game.marks_sheets(seat) && game.seats[seat.index()].faction.is_some() =>
        {
            return Err(Refusal::FactionInForce);
        }
        SeatCommand::Faction(name) => return game.choose_faction(seat, name),
        SeatCommand::MarkerDown(down) => {
            game.round()?;
            Fact::MarkerDown(seat, down)
        }
        SeatCommand::Absent(is_absent) => return game.mark_absent(seat, is_absent),
        SeatCommand::TakeOver => return game.take_over(seat),
        SeatCommand::Show => Fact::Shown(seat),
        SeatCommand::HandOver => Fact::HandedOver(seat),
        SeatCommand::Strength(..) | SeatCommand::Ballot(_) | SeatCommand::Muster(..)
            if game.is_absent(seat) =>
        {
            return Err(Refusal::Absent);
        }
        SeatCommand::Strength(side, strength) => {
            during(Next::Fight)?;
            Refusal::unless_within(strength.unwrap_or(0), 0u8, MAX_STRENGTH)?;
            Fact::Strength(seat, side, strength)
        }
        SeatCommand::Ballot(mut ballot) => {
            during(Next::Count)?;
            Refusal::unless_within(ballot.votes, 0u8, MAX_VOTES)?;
            Refusal::unless_within(ballot.free, 0u8, ballot.votes)?;
            let held = game.ledger(seat).tally().held(Asset::Vote);
            // A pad that the table speaks for may have votes that have not arrived yet.
            let is_spoken_for = by == Actor::Table && game.round()?.taken_over.contains(&seat);
            if game.mirrors(seat) && ballot.paid() > held && !is_spoken_for {
                return Err(Refusal::TooFewVotes { held });
            }
            let given = game.seats[seat.index()].free_votes;
            if game.marks_sheets(seat) && ballot.free > given {
                return Err(Refusal::TooFewFreeVotes { given });
            }
            if game.has_ai() {
                ballot.side = None;
            }
            ballot.secret = by != Actor::Table || game.mirrors(seat);
            let is_hidden = ballot.secret && !is_spoken_for;
            if is_hidden && ballot.votes > 0 && ballot.side.is_none() && !game.has_ai() {
                return Err(Refusal::BallotWithoutSide(seat));
            }
            let round = game.round()?;
            if is_hidden
                && round.ballots[seat.index()].secret
                && round.ballots.iter().any(|other| !other.secret && other.votes > 0)
            {
                return Err(Refusal::Locked);
            }
            Fact::Ballot(seat, ballot)
        }
        SeatCommand::DeclareByHand(goal) => return game.declare_by_hand(by, seat, goal),
        SeatCommand::DrawRelic => return game.draw_owed_relic(seat),
        SeatCommand::NameRelic(name) => return game.name_relic(seat, name),

        SeatCommand::PlayRelic(name) => return game.play_relic(seat, name),
        SeatCommand::Enter(..)
        | SeatCommand::Key(..)
        | SeatCommand::Includes(..)
        | SeatCommand::AcceptPhoto(..)
        | SeatCommand::Complete(_)
            if game.phase != Phase::Scoring =>
        {
            return Err(Refusal::NotNow);
        }
        SeatCommand::Enter(part, text) => return game.enter_part(seat, part, text),
        SeatCommand::Key(sheet, vp) => return game.key_in(seat, sheet, vp),
        SeatCommand::Includes(parts, is_included) => return game.include(seat, parts, is_included),
        SeatCommand::AcceptPhoto(sheet, ringed, typed) => {
            return game.accept_photo(seat, sheet, ringed, typed);
        }
        SeatCommand::Complete(is_complete) => return game.complete(seat, is_complete),
        SeatCommand::Depth(depth) if depth < game.seats[seat.index()].player.depth => {
            Fact::Depth(seat, depth)
        }
        SeatCommand::Depth(_) => return Err(Refusal::NotNow),
        SeatCommand::TakeUpPad(holdings) => return game.take_up_pad(seat, &holdings),
        SeatCommand::Edition(sheet, edition) => return game.name_edition(seat, sheet, edition),
        // A relic that release 0.1.0 read from a photo is given its VP during scoring.
        SeatCommand::Correct(relic @ Correction::Replace(_, _, Item::Relic(_)))
            if game.phase == Phase::Scoring =>
        {
            return game.correct(seat, relic);
        }
        // A Paper seat musters too, when it sends its strengths unseen from a phone.
        _ if !game.mirrors(seat) && !matches!(command, SeatCommand::Muster(..)) => {
            return Err(Refusal::NoPad);
        }
        SeatCommand::Activate(sheet) if game.marks_sheets(seat) => {
            return on_sheets(game, seat, |turn| Ok(turn.activate(sheet)?));
        }
        SeatCommand::Mark(mark) => return on_sheets(game, seat, |turn| turn.mark(mark)),
        SeatCommand::Answer(take) => return on_sheets(game, seat, |turn| Ok(turn.answer(take)?)),
        SeatCommand::Use(card) => {
            return on_sheets(game, seat, |turn| Ok(turn.use_per_active(&card)?));
        }
        // The sheet counts the nodes itself.
        SeatCommand::Muster(..) if game.marks_sheets(seat) => {
            return Err(Refusal::NotNow);
        }
        SeatCommand::Activate(sheet) if game.seats[seat.index()].active == Some(sheet) => {
            return Ok(Vec::new());
        }
        SeatCommand::Activate(sheet) => Fact::Activated(seat, sheet),
        SeatCommand::Book(sheet, item) => return game.book(by, seat, sheet, item, None),
        SeatCommand::BookOnActive(item) => {
            let sheet = game.seats[seat.index()].active.ok_or(Refusal::NoActiveSheet)?;
            return game.book(by, seat, sheet, item, None);
        }
        SeatCommand::Correct(correction) => return game.correct(seat, correction),
        SeatCommand::Ring { sheet, printed, round } => {
            return game.tap_spot(by, seat, (sheet, printed), round);
        }
        SeatCommand::Slash(ring) => return game.slash(by, seat, ring),
        SeatCommand::RubOut(ring) => return game.rub_out(seat, ring),
        SeatCommand::Match(sheet, drawing) => {
            return Ok(game.match_paper(seat, sheet, &drawing)?.0);
        }
        SeatCommand::NoteIncomes => return Ok(game.note_incomes(seat)),
        SeatCommand::Muster(side, muster) => {
            during(Next::Fight)?;
            let announced = game.seat_ids().any(|other| game.has_announced(other));
            let is_sent = Side::ALL.into_iter().all(|side| game.strength(seat, side).is_some());
            // What is entered at the table is in everybody's view, and can be mended.
            if announced && is_sent && by != Actor::Table {
                return Err(Refusal::Locked);
            }
            return game.muster(seat, side, Muster { aloud: by == Actor::Table, ..muster });
        }
    };
    Ok(vec![fact])
}

fn on_sheets(
    game: &Game,
    seat: Seat,
    play: impl FnOnce(&mut Turn) -> Result<(), Refusal>,
) -> Decision {
    if !game.marks_sheets(seat) {
        return Err(Refusal::NoSheets);
    }
    let mut turn = game.turn(seat);
    play(&mut turn)?;
    Ok(turn.finish())
}

/// A finished game takes answers to what it did not know, and keeps every value that it used.
fn learn(game: &Game, values: Vec<(Key, Value)>) -> Decision {
    let mut facts = Vec::new();
    for (key, value) in values {
        key.check(&value).map_err(Refusal::BadValue)?;
        match game.game_box.get(&key) {
            Some(known) if known.value == value => {}
            Some(_) if game.phase == Phase::Finished => return Err(Refusal::GameOver),
            _ => facts.push(Fact::Learned(key, value)),
        }
    }
    Ok(facts)
}

fn enter_die(game: &Game, face: Resource) -> Decision {
    match game.next() {
        Next::CouncilDie => game.verdict(Some(face)),
        _ if game.setup.dice == Dealer::App => Err(Refusal::TheAppDeals),
        _ if game.phase == Phase::Preparing && game.seats.len() == 2 => {
            Ok(vec![Fact::NeighborDie(face)])
        }
        _ => Err(Refusal::NotNow),
    }
}

fn name_docket(game: &Game, docket: Docket) -> Decision {
    if game.next() != Next::Count {
        return Err(Refusal::NotNow);
    }
    let stage = game.round()?.event.stage();
    for name in [&docket.first].into_iter().chain(&docket.counter) {
        if game.game_box.agenda(name).is_none_or(|agenda| agenda.stage != stage) {
            return Err(Refusal::NoSuchCard(name.clone()));
        }
    }
    Ok(vec![Fact::Docket(docket)])
}
