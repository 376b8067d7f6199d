//! Seeded games that are played by taking offers, and tests of what the offers promise.

mod council;
mod evening;
mod imperium_cards;
mod losses;
mod undo;

use super::Press;
use super::tree::{Node, Page, Workshop};
use super::{Attendance, Offer, Offers, Order, Screens};
use crate::formats::boxes;
use crate::imperium::table::Next;
use crate::imperium::{self, Imperium};
use crate::inscription::sheets::layout::Point;
use crate::inscription::tests::random::{Monkey, thorough};
use crate::inscription::{self, Dealer, Depth, Game, Phase};
use crate::journal::{Actor, Journal, Seat};
use crate::screens::imperium::offers::List;
use crate::session::memory::Memory;
use crate::session::memory::TestDisk;
use crate::session::odds_worker::OddsWorker;
use crate::session::{Intent, Session};
use std::sync::Arc;

/// A game that the tests can play from its offers alone.
pub trait Scripted: Screens {
    /// The kind of step that is open.
    fn kind_of_step(&self) -> String;

    /// What takes the table towards its next step. `None` once the game is over.
    fn way_on(offers: Offers<Self>, monkey: &mut Monkey) -> Option<Order<Self>>;
}

impl Scripted for Game {
    fn kind_of_step(&self) -> String {
        let view = self.view(Actor::Table);
        let kind = view.round().map(|round| std::mem::discriminant(&round.event.kind()));
        format!("{:?} {kind:?}", view.next())
    }

    fn way_on(offers: Offers<Game>, monkey: &mut Monkey) -> Option<Order<Game>> {
        let view = offers.view();
        (view.phase() != Phase::Finished)
            .then(|| Order::new(Actor::Table, vec![monkey.way_on(&view)]))
    }
}

impl Scripted for Imperium {
    fn kind_of_step(&self) -> String {
        format!("{:?}", std::mem::discriminant(&self.table().next()))
    }

    /// Ends the game as its third round opens.
    fn way_on(offers: Offers<Imperium>, monkey: &mut Monkey) -> Option<Order<Imperium>> {
        let table = offers.table();
        let mut choices = match table.next() {
            Next::Nothing => return None,
            _ if table.round() > 2 => Vec::from_iter(offers.rare_steps().pop()),
            Next::Pick(_) => offers.picks().into_iter().map(|(_, offer)| offer).collect(),
            Next::Tactical(seat) if !table.custodians_are_gone() => {
                let land =
                    imperium::Command::Score(seat, imperium::table::points::Source::Custodians, 1);
                return Some(Order::of(Actor::Table, imperium::Command::Override(land.into())));
            }
            Next::Tactical(_) => offers
                .actions()
                .into_iter()
                .filter(|offer| !offer.order().unwrap().meaning().contains("Component"))
                .collect(),
            Next::SkipAgenda => offers.list(&List::Agenda),
            Next::Resolve => offers.list(&List::Decision),
            _ => Vec::from_iter(offers.step()),
        };
        choices.retain(Offer::is_open);
        Some(monkey.pick(&choices).order().unwrap())
    }
}

pub fn session<G: Screens>(setup: G::Setup, disk: &impl TestDisk) -> Session<G> {
    disk.start(Journal::new(setup).ok().unwrap())
}

/// 0 has all three depths and the house box. 1 has two players with the table's own cards and dice.
pub fn inscription_table(which: u8, disk: &impl TestDisk) -> Session<Game> {
    let depths = [&[Depth::Pad, Depth::Paper, Depth::Sheets][..], &[Depth::Paper, Depth::Pad]]
        [usize::from(which)];
    let dealer = if which == 0 { Dealer::App } else { Dealer::Table };
    let mut setup = inscription::Setup {
        events: dealer,
        dice: dealer,
        cards: dealer,
        short_stage_five: true,
        ..inscription::Setup::for_players(depths.len(), 11)
    };
    for (player, &depth) in setup.players.iter_mut().zip(depths) {
        player.depth = depth;
    }
    let mut session = session(setup, disk);
    let game_box = if which == 0 { boxes::house() } else { boxes::published() };
    session.submit(Actor::Table, inscription::Command::Stock(game_box)).unwrap();
    session
}

pub fn imperium_table(disk: &impl TestDisk) -> Session<Imperium> {
    let mut session = session(
        imperium::Setup { prophecy: true, target: 14, ..imperium::Setup::for_players(3, 11) },
        disk,
    );
    session.submit(Actor::Table, imperium::Command::Speaker(Seat(0))).unwrap();
    session
}

impl<G: Screens> Page<G> {
    /// What can be pressed: the dialog on top, or else the page itself.
    pub fn nodes(&self) -> impl Iterator<Item = &Node<G>> {
        let parts = match self.dialogs.last() {
            Some(dialog) => vec![&dialog.children],
            None => vec![&self.header, &self.main, &self.footer],
        };
        parts.into_iter().flatten()
    }
}

/// The page that a seat comes to by a few random presses, none of which changes the game.
pub fn wander<G: Screens>(offers: Offers<G>, seat: Seat, monkey: &mut Monkey) -> Page<G> {
    let memory = Memory::default();
    let odds = OddsWorker::new(memory.services(), Arc::new(|| {}));
    let mut workshop = Workshop::new(memory.album(), odds, Default::default());
    let mut state = G::State::default();
    let mut page = G::page(offers, seat, &mut state, &mut workshop);
    for _ in 0..monkey.below(4) {
        let mut changes = Vec::new();
        for offer in page.nodes().flat_map(Node::offers).filter(|offer| offer.is_open()) {
            if let Press::Change(change) = &offer.press {
                changes.push(change.clone());
            }
        }
        if changes.is_empty() {
            break;
        }
        G::change(offers, &mut state, monkey.pick(&changes));
        page = G::page(offers, seat, &mut state, &mut workshop);
    }
    page
}

/// Takes a few offers at random, and then the way on. Every offer that is not blocked must go
/// through. Returns whether the game goes on.
pub fn play_on<G: Scripted>(session: &mut Session<G>, monkey: &mut Monkey) -> bool {
    // These would cut the game short, or go round in circles.
    const LEFT_ALONE: [&str; 17] = [
        "Eliminate",
        "Reseat",
        "Withdraw(0",
        "Undo",
        "Redo",
        "End",
        "Advance",
        "Flip",
        "Die(",
        "Depth",
        "Speaker",
        "GiveTurn",
        "Act(",
        "Pick(",
        "Agenda(",
        "Decide",
        "Vote(",
    ];
    let nobody = Attendance::default();
    for seat in Seat::all(session.journal().state().seat_labels().len()) {
        let page = wander(Offers::on_phone(session.journal(), &nobody, seat), seat, monkey);
        let open = page.nodes().flat_map(Node::offers).filter(|offer| offer.is_open());
        let mut orders = Vec::from_iter(open.filter_map(Offer::order));
        orders.retain(|order| !LEFT_ALONE.iter().any(|word| order.meaning().contains(word)));
        if !orders.is_empty() && monkey.below(3) > 0 {
            take(session, monkey.pick(&orders));
        }
    }
    let order = G::way_on(Offers::in_window(session.journal(), &nobody, Actor::Table), monkey);
    order.map(|order| take(session, order)).is_some()
}

#[track_caller]
fn take<G: Screens>(session: &mut Session<G>, order: Order<G>) -> Option<String> {
    let (meaning, step) = (order.meaning(), session.journal().state().step());
    match order.carry_out(session, Actor::Table, step, None) {
        // A claim that is still private does not block the table's button, which would give it away.
        Err(refused) if refused.why == crate::text::t!("refusal-already-claimed") => None,
        outcome => outcome.unwrap_or_else(|why| panic!("{meaning}: {why:?}")),
    }
}

impl<G: Screens> Order<G> {
    /// For a command that a test needs, whatever is on offer.
    fn of(by: Actor, command: G::Command) -> Self {
        Order(Intent::Commands(by, vec![command]))
    }
}

/// The top left and the bottom right of some places, unless there are none.
pub fn corners_of(places: impl Iterator<Item = Point> + Clone) -> Option<[Point; 2]> {
    let corner = |pick: fn(f32, f32) -> f32| {
        places.clone().reduce(|one, other| [0, 1].map(|axis| pick(one[axis], other[axis])))
    };
    Some([corner(f32::min)?, corner(f32::max)?])
}
