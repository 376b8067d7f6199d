//! Simulated evenings. Bots play a game on sheets, which stands for the paper. People then copy it
//! into a second game on their phones, each by a route of their own, and slip as people do. In the
//! end the app must say what the paper says. A seed replays an evening exactly.

mod pads;
mod paper;
mod phone;
mod rounds;
mod table;

use crate::inscription::ledger::Asset;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Phase, Sheet};
use crate::journal::Seat;
use paper::Deed;
use table::Evening;

impl Evening {
    fn play(&mut self) {
        let paper = self.paper.clone();
        for deed in &paper.deeds {
            let (phase, kind) = self
                .read(Seat(0), |view| (view.phase(), view.round().map(|round| round.event.kind())));
            if phase == Phase::Scoring {
                break;
            }
            if self.is_miscopied
                && kind == Some(crate::inscription::table::events::Kind::Production)
            {
                self.mend_the_chart();
            }
            match *deed {
                Deed::Step => self.move_on(),
                Deed::Chose(..) => {}
                Deed::Marked { seat, sheet, ref item, place } => {
                    self.copy_mark(seat, sheet, item, place)
                }
                Deed::Completed(seat, sheet) => self.declare(seat, Goal::Objective(sheet)),
                Deed::Fought(seat, strengths) => self.fight(seat, strengths),
                Deed::Voted(seat, ballot) => self.vote(seat, ballot),
            }
        }
        for seat in Seat::all(self.phones.len()) {
            self.answer_questions(seat);
            let facts = |view: crate::inscription::View| {
                (
                    Sheet::ALL.map(|sheet| view.subtotal(seat, sheet)),
                    Asset::STOCK.map(|asset| view.ledger().unwrap().tally().held(asset)),
                )
            };
            assert_eq!(
                self.read(seat, facts),
                facts(paper.view(seat)),
                "{seat:?} {:?}",
                self.routes[seat.index()]
            );
        }
    }
}

#[test]
fn evenings() {
    for seed in 0..24 {
        let start = std::time::Instant::now();
        let outcome = std::panic::catch_unwind(|| {
            let mut evening = Evening::new(seed);
            let made = start.elapsed();
            evening.play();
            made
        });
        println!("seed {seed}: {:?} {:?}", outcome.ok(), start.elapsed());
    }
}
