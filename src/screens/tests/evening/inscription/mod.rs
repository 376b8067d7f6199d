//! An evening of Twilight Inscription. The bots mark sheets, and each person copies theirs by a
//! route of their own.

mod away;
mod away_cases;
mod pads;
mod paper;
mod photos;
mod renaming;
mod rounds;
mod scoring;
mod settled_cases;
mod slips;
mod table;

use crate::inscription::Phase;
use crate::inscription::ledger::{Asset, Entry, Item};
use crate::inscription::table::events::Kind;
use crate::inscription::table::goals::Goal;

use crate::inscription::{Game, View};
use crate::journal::Seat;
use paper::Deed;
use table::Evening;

impl Evening {
    fn play_the_rounds(&mut self) {
        let paper = self.paper.clone();
        // What somebody has circled, and will copy only after the next card has paid its income.
        let mut late = Vec::new();
        // Taps from before the last step began arrive in it, and an undo of that step names them too.
        let mut has_older_taps = false;
        for (nth, deed) in paper.deeds.iter().enumerate() {
            if self.read(Seat(0), |view| view.phase()) == Phase::Scoring {
                break;
            }
            match *deed {
                Deed::Step(kind) => {
                    if late.is_empty() && self.room.has_fault(12) {
                        self.step_back(&paper.deeds[..nth], has_older_taps);
                    }
                    self.room.let_time_pass(&mut self.phones);
                    self.move_on();
                    has_older_taps = self.phones.iter().any(|phone| phone.link.has_waiting_taps());
                    self.room.pass_seconds(5);
                    for mark in late.drain(..) {
                        self.copy_mark(mark);
                    }
                    if self.is_miscopied && kind == Some(Kind::Production) {
                        self.mend_the_chart();
                    }
                    if matches!(kind, Some(Kind::Production | Kind::Council)) {
                        self.read_the_incomes();
                    }
                    if kind == Some(Kind::Production) {
                        for seat in self.seats() {
                            self.tap_the_income(seat, Asset::TradeGood);
                        }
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
                (subtotals, route.has_a_pad().then_some(stock))
            };
            assert_eq!(
                self.read(seat, outcome),
                outcome(self.paper.view(seat)),
                "{seat:?} by {route:?}\nOnly in the app: {}\nOnly on the paper: {}",
                without(self.read(seat, entries), &entries(self.paper.view(seat))),
                without(entries(self.paper.view(seat)), &self.read(seat, entries))
            );
            assert_eq!(self.phones[seat.index()].link.news, [""; 0], "{seat:?} lost a tap");
        }
        let places = |view: View| {
            Vec::from_iter(view.result().iter().map(|standing| (standing.place, standing.winner)))
        };
        assert_eq!(self.read(Seat(0), places), places(self.paper.view(Seat(0))));
        let path = self.room.game().lock().path().to_owned();
        let reopened = self.room.computer.read_save::<Game>(&path).unwrap();
        assert!(*reopened.journal.state() == self.state(), "the save opens as another game");
    }
}

pub fn play(seed: u64) {
    let mut evening = Evening::new(seed);
    evening.play_the_rounds();
    evening.score();
    evening.check_the_end();
}

/// The viewer's ledger, for the message of a failure.
fn entries(view: View) -> Vec<String> {
    let entries = view.ledger().unwrap().entries();
    let line = |entry: &Entry| match &entry.item {
        Item::Adjust { what, by, .. } => format!("{}: {what:?} by {by}", entry.at.round),
        item => format!("{}: {item:?}", entry.at.round),
    };
    entries.iter().map(|booked| line(booked.entry)).collect()
}

/// The lines of `all` that `others` lacks.
fn without(mut all: Vec<String>, others: &[String]) -> String {
    for other in others {
        if let Some(same) = all.iter().position(|line| line == other) {
            all.remove(same);
        }
    }
    all.join(", ")
}
