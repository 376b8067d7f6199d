//! What a phone may ask of the game, and what becomes of a tap that arrives late.

use super::{Dialog, Look, Own, STEPS_A_ROUND, entries, forms};
use crate::inscription::game_box::{Key, Value};
use crate::inscription::ledger::{Asset, Correction, EntryId, Item};
use crate::inscription::sheets::{Aim, CellId, Pressed};
use crate::inscription::table::events::Event;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Game, Name, Refusal, Resource, SeatCommand, Sheet};
use crate::journal::Actor;
use crate::phones::wire::Fields;
use crate::phones::{Hosted, Objection, Tapped};
use crate::text::topics::Topic;
use crate::text::{self, t};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Tap {
    Seat(SeatCommand),
    Declare(Goal),
    Objective(Sheet, Name),
    /// Without a value it is in the field `number`, as are those of the next two.
    Answer(Key, Option<Value>),
    RelicVp(EntryId),
    Points {
        sheet: Sheet,
        relic: bool,
    },
    /// On the field `cell`.
    Press(Sheet, Aim),
    War,
    Ballot,
    Scores,
    Adjust,
    Correct(Option<EntryId>),
    /// The rest are the Speaker's.
    Advance,
    Flip(Event),
    Die(Resource),
    Dice,
    AiNumber,
}

impl Tap {
    /// Whether it would mean something else in another step.
    fn is_for_one_step(&self) -> bool {
        use SeatCommand::{Activate, Answer, Ballot, Mark, MarkerDown, Muster, Tick, Use};
        match self {
            Tap::Seat(command) => matches!(
                command,
                MarkerDown(_)
                    | Activate(_)
                    | Tick(_)
                    | Mark(_)
                    | Answer(_)
                    | Use(_)
                    | Ballot(_)
                    | Muster(..)
            ),
            Tap::Press(..)
            | Tap::War
            | Tap::Ballot
            | Tap::Advance
            | Tap::Flip(_)
            | Tap::Die(_)
            | Tap::Dice
            | Tap::AiNumber => true,
            _ => false,
        }
    }
}

fn typed(fields: &Fields, range: std::ops::RangeInclusive<i16>) -> Result<i16, String> {
    fields.number("number", range)?.ok_or_else(|| t!("not-a-sum"))
}

pub(super) fn read(
    game: &Game,
    Tapped { seat, step, tap, fields }: Tapped<Tap>,
    look: &mut Look,
) -> Result<Vec<(Actor, Command)>, Objection> {
    let own = Own::new(game, seat, *look);
    let round = (step / STEPS_A_ROUND) as u8;
    let same_round = round == own.view.now().round;
    if step != game.step()
        && tap.is_for_one_step()
        && !(same_round && matches!(tap, Tap::Seat(SeatCommand::Activate(_))))
    {
        return Err(t!("phone-late").into());
    }
    let by_seat = |command: Command| Ok::<_, Objection>(vec![(Actor::Seat(seat), command)]);
    let for_seat = |commands: Vec<SeatCommand>| {
        // An asset that was tapped out of reach still belongs to the round in which it was circled.
        let dated = |command: SeatCommand| match command {
            SeatCommand::Book(sheet, item)
                if !same_round
                    && round > 0
                    && !matches!(item, Item::Claim(Asset::Mecatol | Asset::Relic)) =>
            {
                SeatCommand::Correct(Correction::Insert(round, sheet, item))
            }
            command => command,
        };
        Ok::<_, Objection>(
            commands
                .into_iter()
                .map(|command| (Actor::Seat(seat), Command::Seat(seat, dated(command))))
                .collect(),
        )
    };
    let for_table = |command: Command| {
        let is_speaker = own.view.options().speaker == seat;
        is_speaker
            .then(|| vec![(Actor::Table, command)])
            .ok_or_else(|| game.explain(seat, &Refusal::SpeakerOnly))
    };
    let commands = match tap {
        // That one is announced aloud. A phone's strengths stay hidden until the war.
        Tap::Seat(SeatCommand::Strength(..)) => Err(t!("phone-unknown-tap").into()),
        Tap::Seat(command) => for_seat(vec![command]),
        Tap::Declare(goal) => by_seat(Command::Declare { seat: Some(seat), goal, backdated: None }),
        Tap::Objective(sheet, name)
            if own.view.objective(sheet).is_some_and(|named| *named != name) =>
        {
            Err(t!("phone-answered").into())
        }
        Tap::Objective(sheet, name) => by_seat(Command::Objective(sheet, name)),
        Tap::Answer(key, value) => {
            let value = value.map_or_else(
                || typed(&fields, key.range().unwrap_or(0..=0)).map(Value::Number),
                Ok,
            )?;
            if own.view.game_box().get(&key).is_some_and(|known| known.value != value) {
                return Err(t!("phone-answered").into());
            }
            by_seat(Command::Learn(vec![(key, value)]))
        }
        Tap::RelicVp(entry) => {
            let relic = Item::Relic(typed(&fields, 0..=30)? as i8);
            for_seat(vec![SeatCommand::Correct(Correction::Replace(
                entry,
                Sheet::Navigation,
                relic,
            ))])
        }
        Tap::Points { sheet, relic } => for_seat(vec![SeatCommand::Book(
            sheet,
            super::pad::worth(relic, typed(&fields, -99..=99)? as i8),
        )]),
        Tap::Press(sheet, aim) => {
            return for_seat(press(own, sheet, aim, &fields, look)?.into_iter().collect());
        }
        Tap::War => for_seat(forms::read_war(&fields)?),
        Tap::Ballot => for_seat(vec![forms::read_ballot(&fields)?]),
        Tap::Scores => for_seat(forms::read_scores(own, &fields)?),
        Tap::Adjust => for_seat(vec![entries::read_adjustment(own, &fields)?]),
        Tap::Correct(entry) => for_seat(vec![entries::read_correction(own, entry, &fields)?]),
        Tap::Advance => for_table(Command::Advance),
        Tap::Flip(event) => for_table(Command::Flip(event)),
        Tap::Die(face) => for_table(Command::Die(face)),
        Tap::Dice => for_table(Command::Dice(forms::read_dice(&fields))),
        Tap::AiNumber => for_table(Command::AiNumber(Some(fields.count("number", u8::MAX)?))),
    }?;
    (look.dialog, look.ghost, look.again) = (None, None, false);
    Ok(commands)
}

/// A press is read against the sheet as it is when the press arrives, so quick taps follow on.
fn press(
    own: Own,
    sheet: Sheet,
    aim: Aim,
    fields: &Fields,
    look: &mut Look,
) -> Result<Option<SeatCommand>, Objection> {
    let sheets = own.view.sheets().ok_or_else(|| t!("refusal-no-sheets"))?;
    let (board, cell) = sheets
        .board(sheet)
        .zip(fields.text("cell").parse().ok().map(CellId))
        .ok_or_else(|| t!("phone-unknown-tap"))?;
    // A finger hides where a unit would land, so the first tap only shows it.
    let has_shape = board.layout.position(cell).is_some()
        && aim.unit(&sheets, &board).is_some_and(|(_, unit)| !unit.infantry);
    if has_shape && look.ghost.replace(cell) != Some(cell) {
        return Ok(None);
    }
    match aim.press(&sheets, &board, &aim.narrow(&sheets.offers(sheet)), cell) {
        Pressed::Mark(way) => {
            look.ghost = None;
            Ok(Some(SeatCommand::Mark(way)))
        }
        Pressed::Activate => Ok(Some(SeatCommand::Activate(sheet))),
        Pressed::Choose(_) => {
            look.dialog = Some(Dialog::Ways(sheet, cell));
            Ok(None)
        }
        Pressed::Forbidden(rule) => Err(Objection {
            why: text::inscription::sheets::forbidden(rule, aim),
            rule: Some(Topic::of_rule(rule, Some(sheet))),
        }),
    }
}
