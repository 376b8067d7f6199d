//! An evening of Twilight Imperium. Bots play a game, and people enter it again from their phones.
//! Some have none, the Speaker perhaps among them, and the window is never touched.

mod account;
mod cases;
mod deeds;
pub mod tracked;

use super::phone::Phone;
use super::room::Room;
use crate::imperium::table::Phase;
use crate::imperium::{Command, Fact, Imperium, Setup, bot};
use crate::inscription::tests::random::Monkey;
use crate::journal::{Rules, Seat};
use crate::screens::tests::session;
use crate::session::memory::Memory;
use crate::text::t;
use std::rc::Rc;

/// One evening in this many is played to its end. The others stop after `SHORT_ROUNDS`.
const WHOLE_GAMES: u64 = 8;
const SHORT_ROUNDS: u8 = 2;

struct Evening {
    monkey: Monkey,
    room: Rc<Room<Imperium>>,
    phones: Vec<Phone<Imperium>>,
}

impl Evening {
    /// The phones join in the order of `seats`.
    fn new(setup: Setup, seats: impl IntoIterator<Item = Seat>) -> Evening {
        let (computer, monkey, speaker) =
            (Memory::default(), Monkey::new(setup.seed), setup.speaker);
        let room = Room::new(computer.clone(), session(setup, &computer));
        room.game().lock().submit_lasting(Command::Speaker(speaker)).unwrap();
        let phones = seats.into_iter().map(|seat| Phone::join(&room, seat)).collect();
        Evening { monkey, room, phones }
    }

    fn has_phone(&self, seat: Seat) -> bool {
        self.phones.iter().any(|phone| phone.seat == seat)
    }

    /// A seat's phone, in reach and on its first tab.
    fn phone(&mut self, seat: Seat) -> &mut Phone<Imperium> {
        let phone = self.phones.iter_mut().find(|phone| phone.seat == seat).unwrap();
        phone.link.is_in_reach = true;
        phone.look().go_home()
    }

    fn runner(&mut self) -> &mut Phone<Imperium> {
        self.phone(self.room.runner())
    }

    /// The phone on which a seat's turn is played.
    fn phone_for(&mut self, seat: Seat) -> &mut Phone<Imperium> {
        if self.has_phone(seat) { self.phone(seat) } else { self.runner() }
    }

    /// A player keeps a secret objective on their phone, and no other page has its name.
    fn keep_a_secret(&mut self) {
        let seat = self.phones[usize::from(self.monkey.below(self.phones.len()))].seat;
        let secret = self.monkey.pick(&self.room.state().table().open_secrets()).name.clone();
        self.phone(seat).press(&t!("ti-points")).press(&t!("ti-hold-secret")).press(&secret);
        for phone in self.phones.iter_mut().filter(|phone| phone.seat != seat) {
            let pages = format!("{}{:?}", phone.look().whole_page(), phone.link.other_tabs());
            assert!(!pages.contains(&secret), "{:?} can see {secret}", phone.seat);
        }
    }

    /// `is_settled` says that no tap can still be on its way.
    #[track_caller]
    fn check_against(&self, paper: &Imperium, is_settled: bool) {
        let outline = |game: &Imperium| {
            let table = game.table();
            let totals = Vec::from_iter(table.seats().map(|seat| table.total(seat)));
            let mut followers =
                Vec::from_iter(table.played.iter().flat_map(|played| {
                    played.followers.iter().map(|(seat, _)| (played.card, *seat))
                }));
            followers.retain(|_| is_settled);
            followers.sort();
            let course = (
                table.phase,
                table.turn,
                table.speaker,
                table.rounds.clone(),
                table.passed.clone(),
            );
            (
                course,
                totals,
                table.vote.clone(),
                table.laws.clone(),
                table.ranking.clone(),
                followers,
            )
        };
        assert_eq!(outline(self.room.game().lock().journal().state()), outline(paper));
    }
}

pub fn play(seed: u64) {
    let mut monkey = Monkey::new(seed);
    let players = 3 + seed as usize % 6;
    let played = bot::play(players, players > 6 || monkey.below(2) == 0, seed, 0).unwrap().journal;
    let first = monkey.below(players);
    let seats = Seat::all(players).cycle().skip(first.into()).take(players);
    let mut evening = Evening::new(
        played.setup().clone(),
        seats.filter(|seat| seat.0 == first || monkey.below(3) > 0),
    );
    evening.room.switch_faults_on(seed);
    evening.keep_a_secret();
    let mut paper = Imperium::start(played.setup()).unwrap();
    let is_whole = (seed / 6).is_multiple_of(WHOLE_GAMES);
    for action in played.standing() {
        let ends_the_turns = action.facts.contains(&Fact::Began(Phase::Scoring));
        if ends_the_turns {
            evening.come_back();
        }
        evening.room.let_time_pass(&mut evening.phones);
        evening.enter(&action.facts, paper.table());
        for fact in &action.facts {
            paper.apply(fact);
        }
        evening.check_against(&paper, ends_the_turns);
        if !is_whole && paper.table().round() > SHORT_ROUNDS {
            break;
        }
    }
    let game = evening.room.state();
    evening.room.restart();
    assert!(evening.room.state() == game, "the save opens as another game");
}
