//! Seeded games that are played by taking offers, and tests of what the offers promise.

mod council;
mod imperium_cards;
mod losses;
mod undo;

use super::{Attendance, Form, Offer, Offers, Order, Screens};
use crate::formats::boxes;
use crate::imperium::table::Next;
use crate::imperium::{self, Imperium};
use crate::inscription::tests::random::{Monkey, thorough};
use crate::inscription::{self, Dealer, Depth, Game, Phase};
use crate::journal::{Actor, Journal, Seat};
use crate::screens::imperium::offers::List;
use crate::session::memory::TestDisk;
use crate::session::{Intent, Session};
use std::collections::{BTreeSet, HashSet};

/// A game that the tests can play from its offers alone.
pub trait Scripted: Screens {
    fn all(offers: Offers<'_, Self>) -> (Vec<Offer<Self>>, Vec<Form<'_, Self>>);

    /// The kind of step that is open.
    fn kind_of_step(&self) -> String;

    /// What takes the table towards its next step. `None` once the game is over.
    fn way_on(offers: Offers<Self>, monkey: &mut Monkey) -> Option<Order<Self>>;

    /// The viewers whose offers are taken at random.
    fn players(&self) -> Vec<Actor>;
}

impl Scripted for Game {
    fn all(offers: Offers<'_, Game>) -> (Vec<Offer<Game>>, Vec<Form<'_, Game>>) {
        offers.all()
    }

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

    fn players(&self) -> Vec<Actor> {
        let view = self.view(Actor::Table);
        view.seats()
            .filter(|&seat| view.mirrors(seat))
            .map(Actor::Seat)
            .chain([Actor::Table])
            .collect()
    }
}

impl Scripted for Imperium {
    fn all(offers: Offers<'_, Imperium>) -> (Vec<Offer<Imperium>>, Vec<Form<'_, Imperium>>) {
        offers.all()
    }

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
            Next::Tactical(seat) if let Some(custodians) = offers.custodians(seat) => {
                vec![custodians]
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

    fn players(&self) -> Vec<Actor> {
        self.table().seats().map(Actor::Seat).chain([Actor::Table]).collect()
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
    for viewer in session.journal().state().players() {
        let (mut offers, _) = G::all(Offers::in_window(session.journal(), &nobody, viewer));
        offers.retain(|offer| {
            !LEFT_ALONE.iter().any(|word| offer.order().unwrap().meaning().contains(word))
        });
        if !offers.is_empty() && monkey.below(2) == 0 {
            take(session, monkey.pick(&offers).order().unwrap());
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

/// An order's meaning or a form's key, without who sends it.
pub fn gist(meaning: &str) -> String {
    match meaning.split_once(if meaning.starts_with("Commands") { "[" } else { " " }) {
        Some((_, gist)) => gist.to_owned(),
        None => meaning.to_owned(),
    }
}

/// A gist without its names in quotes, and its numbers other than a seat's.
pub fn shape(gist: &str) -> String {
    let gist: String = gist.split('"').step_by(2).collect();
    let kept =
        |&(at, letter): &(usize, char)| !letter.is_numeric() || gist[..at].ends_with("Seat(");
    gist.char_indices().filter(kept).map(|(_, letter)| letter).collect()
}

/// The gist of all that these offers hold.
pub fn wanted<G: Scripted>(offers: Offers<G>) -> BTreeSet<String> {
    let (all, forms) = G::all(offers);
    all.iter()
        .map(|offer| offer.order().unwrap().meaning())
        .chain(forms.iter().map(Form::key))
        .map(|meaning| gist(&meaning))
        .collect()
}

/// What a client has already been seen to reach. The quick tests look for each shape of offer once
/// in each kind of step, and the thorough ones in every step.
#[derive(Default)]
pub struct Reached(HashSet<(String, String)>);

impl Reached {
    pub fn leave_out(&mut self, place: String, wanted: &mut BTreeSet<String>) {
        if thorough(0, 1) == 0 {
            wanted.retain(|gist| !self.0.contains(&(place.clone(), shape(gist))));
            self.0.extend(wanted.iter().map(|gist| (place.clone(), shape(gist))));
        }
    }
}

impl<G: Screens> Order<G> {
    /// For a command that a test needs, whatever is on offer.
    fn of(by: Actor, command: G::Command) -> Self {
        Order(Intent::Commands(by, vec![command]))
    }
}
