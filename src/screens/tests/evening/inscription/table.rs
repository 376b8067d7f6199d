//! The evening's table: its box, its photos, the game on a made-up computer, and everybody's phone.

use super::super::phone::Phone;
use super::super::room::Room;
use super::paper::Paper;
use crate::formats::boxes;
use crate::formats::spots::SharedPhoto;
use crate::inscription::game_box::{Component, Edition, GameBox, Key, Spot, Value};
use crate::inscription::sheets::layout::Spots;
use crate::inscription::tests::random::Monkey;
use crate::inscription::{Command, Dealer, Depth, Game, Setup, Sheet, SheetSide, View};
use crate::journal::{Actor, Journal, Seat};
use crate::screens::tests::session;
use crate::session::memory::Memory;
use std::rc::Rc;
use std::sync::Arc;

/// How many different papers the quick evenings copy. It is a multiple of the eight table sizes.
const PAPERS: u64 = 24;

/// How a player gets their paper into the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// On a pad, by its grid of assets.
    Grid,
    /// On a pad, by taps on photos.
    Photo,
    /// On a pad's grid, with much forgotten. The pad is compared with the paper at the end.
    Careless,
    /// These three stay on paper until the scoring.
    Typing,
    Keypad,
    Scan,
}

impl Route {
    const ALL: [Route; 6] =
        [Route::Grid, Route::Photo, Route::Careless, Route::Typing, Route::Keypad, Route::Scan];

    pub fn has_a_pad(self) -> bool {
        matches!(self, Route::Grid | Route::Photo | Route::Careless)
    }
}

pub struct Evening {
    pub monkey: Monkey,
    pub paper: Arc<Paper>,
    pub routes: Vec<Route>,
    pub phones: Vec<Phone<Game>>,
    pub room: Rc<Room<Game>>,
    /// A game whose box has all that is printed, from which people copy their answers.
    pub cardboard: Journal<Game>,
    pub side: SheetSide,
    /// The chart's trade good icons are copied wrongly, and nobody has noticed yet.
    pub is_miscopied: bool,
}

/// The house box's values, as if they were printed on cardboard in every edition.
pub fn printed_box() -> GameBox {
    let house = boxes::house();
    let mut game_box = (*house).clone();
    game_box.house = false;
    game_box.sheets.clear();
    for known in house.known() {
        let Key::Printed(_, spot) = known.key else { continue };
        for edition in Edition::ALL {
            game_box.learn(Key::Printed(edition, spot), known.value.clone());
        }
    }
    game_box
}

impl Evening {
    pub fn new(seed: u64) -> Evening {
        let mut monkey = Monkey::new(seed);
        let players = 1 + seed as usize % 8;
        // Making a paper takes longer than copying it, so the first evenings share a few.
        let deal = seed % if seed < 200 { PAPERS } else { 20 * PAPERS };
        let routes = Vec::from_iter((0..players).map(|_| monkey.pick(&Route::ALL)));
        let mut setup = Setup {
            cards: monkey.pick(&[Dealer::App, Dealer::Table]),
            side: monkey.pick(&[SheetSide::A, SheetSide::B]),
            ..Setup::for_players(players, deal)
        };
        for (player, route) in setup.players.iter_mut().zip(&routes) {
            if route.has_a_pad() {
                player.depth = Depth::Pad;
            }
        }
        let mut game_box = printed_box();
        let is_miscopied = monkey.below(3) == 0;
        if monkey.below(2) == 0 {
            forget_some(&mut game_box, &mut monkey);
        }
        if is_miscopied {
            for edition in Edition::ALL {
                game_box.learn(Key::Printed(edition, Spot::Goods(1)), Value::Number(3));
            }
        }
        let evening = Evening::with(setup, game_box, Paper::shared(players, deal));
        evening.photograph_sheets(monkey.below(2) == 0);
        evening.room.switch_faults_on(seed);
        Evening { monkey, routes, is_miscopied, ..evening }
    }

    pub fn with(setup: Setup, game_box: GameBox, paper: Arc<Paper>) -> Evening {
        let computer = Memory::default();
        let mut cardboard = Journal::new(setup.clone()).unwrap();
        cardboard.submit(Actor::Table, Command::Stock(printed_box().into()), 0).unwrap();
        let mut session = session::<Game>(setup.clone(), &computer);
        session.submit(Actor::Table, Command::Stock(game_box.into())).unwrap();
        let room = Room::new(computer, session);
        let phones = Seat::all(setup.players.len()).map(|seat| Phone::join(&room, seat)).collect();
        Evening {
            monkey: Monkey::new(setup.seed),
            paper,
            routes: Vec::new(),
            phones,
            room,
            cardboard,
            side: setup.side,
            is_miscopied: false,
        }
    }

    /// The edition that a seat has in front of it. Neighbours on side A share one, and so its spots.
    pub fn edition(&self, seat: Seat) -> Edition {
        if self.side == SheetSide::A { Edition::A(1 + seat.0 / 2) } else { Edition::B }
    }

    /// The pictures are empty, since no tap and no scan here is read from pixels.
    pub fn photograph_sheets(&self, are_named: bool) {
        for (phone, sheet) in
            self.phones.iter().flat_map(|phone| Sheet::ALL.map(|sheet| (phone, sheet)))
        {
            let slot = (sheet, self.edition(phone.seat));
            let mut spots = Spots::default();
            if are_named {
                spots.named = self.paper.spots(sheet).collect();
                // Release 0.1.0 let an owner say of any spot that it follows from another.
                for (nth, spot) in spots.named.iter_mut().enumerate() {
                    spot.follows = nth % 5 == 0;
                }
            }
            if !self.room.album.has_photo(slot) {
                self.room.album.put(SharedPhoto { slot, photo: Some(Vec::new()), spots }).unwrap();
            }
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        Seat::all(self.phones.len()).collect()
    }

    /// A player who needs the table takes their phone to where it has Wi-Fi.
    pub fn phone(&mut self, seat: Seat) -> &mut Phone<Game> {
        self.come_back(seat);
        &mut self.phones[seat.index()]
    }

    /// For the checks. No person decides anything from it that their screen or their paper lacks.
    pub fn read<T>(&self, seat: Seat, read: impl FnOnce(View) -> T) -> T {
        read(self.room.game().lock().journal().state().view(Actor::Seat(seat)))
    }

    pub fn state(&self) -> Game {
        self.room.state()
    }

    /// True once in `odds` times.
    pub fn slips(&mut self, odds: usize) -> bool {
        self.monkey.below(odds) == 0
    }
}

/// Leaves about half of the components unknown. The AI's tracks stay.
fn forget_some(game_box: &mut GameBox, monkey: &mut Monkey) {
    let mut verdicts: Vec<(Option<Component>, bool)> = Vec::new();
    for key in Vec::from_iter(game_box.known().map(|known| known.key.clone())) {
        let component = key.component();
        if !verdicts.iter().any(|(other, _)| *other == component) {
            verdicts.push((component.clone(), monkey.below(2) == 0));
        }
        if key != Key::AiSheet && verdicts.contains(&(component, true)) {
            game_box.forget(&key);
        }
    }
}
