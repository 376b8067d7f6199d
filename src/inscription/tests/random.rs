//! Seeded random tables and commands, sensible or not, for the property tests.

use super::*;
use crate::inscription::chance::{Chance, Stream};
use crate::inscription::game_box::{Edition, Key, Value};
use crate::inscription::ledger::*;
use crate::inscription::score::Field;
use crate::inscription::score_pad::{Gap, Part};
use crate::inscription::sheets::{Act, CellId, Move, Pay};
use crate::inscription::table::council::{Ballot, VoteResult};
use crate::inscription::table::dice::Dice;

/// How much of a long test to run.
pub fn thorough(quick: u64, full: u64) -> u64 {
    if std::env::var_os("THOROUGH").is_some() { full } else { quick }
}

pub struct Monkey(Chance);

impl Monkey {
    pub fn new(seed: u64) -> Monkey {
        Monkey(Chance::new(seed, Stream::Bots))
    }

    pub fn below(&mut self, bound: usize) -> u8 {
        self.0.below(bound) as u8
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())].clone()
    }

    pub fn setup(&mut self, players: usize, seed: u64) -> (Setup, Arc<GameBox>) {
        let mut setup = Setup::for_players(players, seed);
        [setup.events, setup.dice, setup.cards] =
            [(); 3].map(|()| self.pick(&[Dealer::App, Dealer::Table]));
        (setup.speaker, setup.difficulty) =
            (Seat(self.below(players)), self.pick(&Difficulty::ALL));
        (setup.short_stage_five, setup.score_only) = (self.below(2) == 0, self.below(20) == 0);
        setup.guided = !setup.score_only && self.below(8) == 0;
        setup.side = self.pick(&[SheetSide::A, SheetSide::B, SheetSide::B]);
        for player in &mut setup.players {
            player.depth = self.pick(&Depth::ALL);
        }
        if setup.players.iter().any(|player| player.depth == Depth::Sheets) {
            setup.side = SheetSide::B;
            return (setup, boxes::house());
        }
        (setup, self.pick(&[boxes::house(), boxes::published()]))
    }

    pub fn actor(&mut self, view: &View) -> Actor {
        let is_table = self.below(2) == 0;
        if is_table { Actor::Table } else { Actor::Seat(Seat(self.below(view.seat_count()))) }
    }

    pub fn command(&mut self, view: &View) -> (Actor, Command) {
        let seat = Seat(self.below(view.seat_count()));
        let claimant = (self.below(6) > 0).then_some(seat);
        let goal = self.pick(&Goal::ALL);
        let command = match self.below(36) {
            0..=5 => return (Actor::Table, self.way_on(view)),
            6 => Command::Flip(self.pick(&Event::ALL)),
            7 => Command::Dice(Dice { black: None, focus: Some([(); 3].map(|()| self.below(3))) }),
            8 => Command::Declare { seat: claimant, goal, backdated: None },
            9 => {
                let moment = Moment { round: self.below(5), step: self.below(4) };
                Command::Declare { seat: claimant, goal, backdated: Some(moment) }
            }
            10 => Command::Withdraw { seat: claimant, goal },
            11 => Command::Learn(vec![(
                Key::MecatolVotes(self.below(10)),
                Value::Number(self.below(33).into()),
            )]),
            12 => self.pick(&[
                Command::AddSeat,
                Command::RemoveSeat,
                Command::RollOff(None),
                Command::RollOff(Some(seat)),
                Command::TrackAi(false),
            ]),
            _ => Command::Seat(seat, self.seat_command(view, seat)),
        };
        (self.pick(&[Actor::Table, Actor::Seat(seat)]), command)
    }

    fn seat_command(&mut self, view: &View, seat: Seat) -> SeatCommand {
        let sheet = self.pick(&Sheet::ALL);
        match self.below(20) {
            0 => SeatCommand::MarkerDown(self.below(2) == 0),
            1 => SeatCommand::Strength(self.pick(&Side::ALL), Some(self.below(110))),
            2 => SeatCommand::Ballot(Ballot {
                side: self.pick(&[None, Some(VoteResult::Pass), Some(VoteResult::Fail)]),
                votes: self.below(4),
                ..Ballot::default()
            }),
            3 => SeatCommand::DrawRelic,
            4 => SeatCommand::Faction(view.faction_choices(seat).pop().unwrap_or("none".into())),
            5 => SeatCommand::Activate(sheet),
            6 => SeatCommand::Muster(
                self.pick(&Side::ALL),
                Muster { aloud: false, nodes: Some(self.below(9)), technology: self.below(3) == 0 },
            ),
            7 => SeatCommand::Correct(Correction::Strike(EntryId(self.below(9).into()))),
            8 => {
                let entry = EntryId(self.below(9).into());
                SeatCommand::Correct(Correction::Replace(entry, sheet, self.item()))
            }
            9 => SeatCommand::Correct(Correction::Insert(self.below(4), sheet, self.item())),
            10 => {
                let holdings = Holdings {
                    stock: [(); 10].map(|()| self.below(3)),
                    tracks: [(); 5].map(|()| self.below(9)),
                    ..Holdings::default()
                };
                self.pick(&[
                    SeatCommand::Depth(Depth::Paper),
                    SeatCommand::TakeUpPad(holdings.into()),
                    SeatCommand::Edition(sheet, Edition::B),
                ])
            }
            11..=18 if let Some(sheets) = view.game.view(Actor::Seat(seat)).sheets() => {
                let cell = CellId(self.below(90).into());
                let deploy = Act::Deploy(0, vec![cell]);
                let act =
                    self.pick(&[Act::Claim(cell), Act::Cross(cell), Act::Erase(cell), deploy]);
                let offers =
                    [sheets.offers(sheet), vec![Move { sheet, act, pay: Pay::ByHand }]].concat();
                if self.below(9) == 0 {
                    SeatCommand::Answer(self.below(2) == 0)
                } else {
                    SeatCommand::Mark(self.pick(&offers))
                }
            }
            11..=18 => SeatCommand::Book(sheet, self.item()),
            _ => SeatCommand::Enter(
                self.pick(&Field::ALL).into(),
                (i16::from(self.below(40)) - 5).to_string(),
            ),
        }
    }

    fn item(&mut self) -> Item {
        let (stock, other, amount) =
            (self.pick(&Asset::STOCK), self.pick(&Asset::IMMEDIATE), self.below(9) as i8 - 3);
        let adjust = Item::Adjust {
            what: self.pick(&[Adjusted::Vp, Adjusted::Asset(stock), Adjusted::Asset(other)]),
            by: amount.into(),
            reason: "a card".into(),
        };
        let (vp, relic, mecatol) = (Asset::Vp(amount), Asset::Relic, Asset::Mecatol);
        let claimed = self.pick(&[stock, stock, stock, other, other, other, vp, relic, mecatol]);
        let claim = Item::Claim(claimed);
        let unlock = Item::Technology(self.below(3));
        self.pick(&[claim.clone(), claim, Item::Spend(stock), unlock, Item::Relic(amount), adjust])
    }

    /// What the screen asks the Speaker for: the next step, or whatever stands in its way.
    pub fn way_on(&mut self, view: &View) -> Command {
        match view.obstacle() {
            None if view.next() == Next::Flip && view.options().events == Dealer::Table => {
                Command::Flip(view.possible_next()[0])
            }
            None | Some(Refusal::GameOver) => Command::Advance,
            Some(Refusal::DieMissing) => Command::Die(self.pick(&Resource::ALL)),
            Some(Refusal::FocusDiceMissing | Refusal::BlackDiceMissing) => {
                Command::Dice(Dice::roll(&mut self.0))
            }
            Some(Refusal::StrengthMissing(seat, side)) => {
                Command::Seat(seat, SeatCommand::Strength(side, Some(self.below(5))))
            }
            Some(Refusal::AiNumberMissing) => Command::AiNumber(Some(self.below(5))),

            Some(Refusal::BallotWithoutSide(seat) | Refusal::BallotMissing(seat)) => {
                Command::Seat(seat, SeatCommand::Ballot(Ballot::default()))
            }
            Some(Refusal::ScoresOpen(seats)) => {
                let command = match view.score_pad(seats[0]).unwrap().gap() {
                    None => SeatCommand::Complete(true),
                    Some(Gap::Blank(part) | Gap::NoSum(part, _) | Gap::OutOfRange(part)) => {
                        SeatCommand::Enter(part, "1".into())
                    }
                    Some(Gap::Unclear(sheet)) => SeatCommand::Includes(
                        view.score_pad(seats[0]).unwrap().doubted(sheet),
                        Some(true),
                    ),
                    Some(Gap::OtherTotal(_) | Gap::SomeSheets) => {
                        SeatCommand::Enter(Part::Total, String::new())
                    }
                };
                Command::Seat(seats[0], command)
            }
            Some(other) => panic!("the table is stuck on {other:?}"),
        }
    }
}
