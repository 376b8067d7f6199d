//! Simulated evenings. Bots play a game on sheets, which stands for the paper. People then copy it
//! into a second game on their phones, each by a route of their own, and slip as people do. In the
//! end the app must say what the paper says. `EVENING=17` replays that seed alone.

mod pads;
mod paper;
mod phone;
mod photos;
mod rounds;
mod scoring;
mod slips;
mod table;

use crate::inscription::Phase;
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::table::events::Kind;
use crate::inscription::table::goals::Goal;
use crate::inscription::tests::random::thorough;
use crate::inscription::{Game, View};
use crate::journal::Seat;
use paper::Deed;
use table::Evening;

impl Evening {
    fn play_the_rounds(&mut self) {
        let paper = self.paper.clone();
        // What somebody has circled, and will copy only after the next card has paid its income.
        let mut late = Vec::new();
        for (nth, deed) in paper.deeds.iter().enumerate() {
            if self.read(Seat(0), |view| view.phase()) == Phase::Scoring {
                break;
            }
            match *deed {
                Deed::Step(kind) => {
                    self.move_on();
                    for mark in late.drain(..) {
                        self.copy_mark(mark);
                    }
                    if self.is_miscopied && kind == Some(Kind::Production) {
                        self.mend_the_chart();
                    }
                    if matches!(kind, Some(Kind::Production | Kind::Council)) {
                        self.read_the_incomes();
                    }
                }
                Deed::Marked(ref mark) => {
                    let fills_the_chart =
                        matches!(mark.item, Item::Claim(Asset::Commodity(_) | Asset::Councilor));
                    if fills_the_chart && paper.comes_before_an_income(nth) && self.slips(2) {
                        late.push(mark);
                    } else {
                        self.copy_mark(mark);
                    }
                }
                Deed::Completed(seat, sheet) => self.declare(seat, Goal::Objective(sheet)),
                Deed::Fought(seat, strengths) => self.fight(seat, strengths),
                Deed::Voted(seat, ballot) => self.vote(seat, ballot),
            }
        }
    }

    #[track_caller]
    fn check_the_end(&self) {
        for seat in self.seats() {
            let route = self.routes[seat.index()];
            let outcome = |view: View| {
                let standing = view.result()[seat.index()];
                let stock = Asset::STOCK.map(|asset| view.ledger().unwrap().tally().held(asset));
                let subtotals =
                    crate::inscription::Sheet::ALL.map(|sheet| standing.score.subtotal(sheet));
                (subtotals, standing.place, standing.winner, route.has_a_pad().then_some(stock))
            };
            assert_eq!(
                self.read(seat, outcome),
                outcome(self.paper.view(seat)),
                "{seat:?} by {route:?}"
            );
        }
        let path = self.game.lock().path().to_owned();
        let reopened = self.computer.read_save::<Game>(&path).unwrap();
        assert!(*reopened.journal.state() == self.state(), "the save opens as another game");
    }
}

/// Plays one of four equal shares of the seeds, so that they run side by side.
fn play_evenings(share: u64) {
    let only = std::env::var("EVENING").ok().map(|seed| seed.parse().unwrap());
    let quarter = thorough(200, 10_000) / 4;
    let seeds = match only {
        Some(seed) => seed..seed + u64::from(share == 0),
        None => share * quarter..(share + 1) * quarter,
    };
    let fails = |&seed: &u64| {
        let play = || {
            let mut evening = Evening::new(seed);
            evening.play_the_rounds();
            evening.score();
            evening.check_the_end();
        };
        std::panic::catch_unwind(play)
            .inspect_err(|_| println!("That was evening {seed}."))
            .is_err()
    };
    let failed = Vec::from_iter(seeds.filter(fails).take(3));
    assert!(failed.is_empty(), "these evenings went wrong: {failed:?}");
}

#[test]
fn the_first_quarter_of_the_evenings_ends_as_the_paper_does() {
    play_evenings(0);
}

#[test]
fn the_second_quarter_of_the_evenings_ends_as_the_paper_does() {
    play_evenings(1);
}

#[test]
fn the_third_quarter_of_the_evenings_ends_as_the_paper_does() {
    play_evenings(2);
}

#[test]
fn the_last_quarter_of_the_evenings_ends_as_the_paper_does() {
    play_evenings(3);
}
