//! The room: a made-up computer that hosts one game, and can be restarted.

use super::phone::Phone;
use crate::formats::phone_keys::PhoneKeys;
use crate::inscription::tests::random::Monkey;
use crate::journal::{Actor, Seat};
use crate::screens::viewer::{Lobby, Request, Roster};
use crate::screens::{Attendance, Offers, Presence, Screens};
use crate::session::Wake;
use crate::session::album::Album;
use crate::session::memory::Memory;
use crate::session::{Session, Shared};
use crate::text::t;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub struct Room<G: Screens> {
    pub computer: Memory,
    pub album: Album,
    /// The phone keys, as they are on disk.
    keys: Arc<Mutex<PhoneKeys>>,
    running: RefCell<(Shared<G>, Arc<Lobby>)>,
    /// Decides which faults happen. Without it there are none.
    faults: RefCell<Option<Monkey>>,
    /// How often the host has told its phones to look again.
    redraws: Arc<AtomicU64>,
}

/// Starts to host a game, as `phones::Host` does.
fn host<G: Screens>(
    mut session: Session<G>,
    album: &Album,
    keys: &Arc<Mutex<PhoneKeys>>,
    redraws: &Arc<AtomicU64>,
) -> (Shared<G>, Arc<Lobby>) {
    let redraws = redraws.clone();
    let redraw: Wake = Arc::new(move || _ = redraws.fetch_add(1, Ordering::Relaxed));
    album.serve(redraw.clone());
    session.on_change(redraw.clone());
    let (known, file) = (keys.lock().unwrap().clone(), keys.clone());
    let store = move |keys: &PhoneKeys| {
        *file.lock().unwrap() = keys.clone();
        Ok(())
    };
    let lobby = Lobby {
        key: String::new(),
        album: album.clone(),
        photos: Default::default(),
        roster: Roster::new(known, Box::new(store)).into(),
        redraw,
        wake_window: Arc::new(|| {}),
    };
    (Shared::new(session), Arc::new(lobby))
}

impl<G: Screens> Room<G> {
    pub fn new(computer: Memory, session: Session<G>) -> Rc<Self> {
        let (album, keys) = (computer.album(), Arc::new(Mutex::new(PhoneKeys::new(0))));
        let redraws = Arc::default();
        let running = RefCell::new(host(session, &album, &keys, &redraws));
        Rc::new(Room { computer, album, keys, running, faults: RefCell::default(), redraws })
    }

    pub fn switch_faults_on(&self, seed: u64) {
        self.faults.replace(Some(Monkey::new(!seed)));
    }

    /// True once in `odds` times, while faults are on.
    pub fn has_fault(&self, odds: usize) -> bool {
        self.faults.borrow_mut().as_mut().is_some_and(|monkey| monkey.below(odds) == 0)
    }

    pub fn game(&self) -> Shared<G> {
        self.running.borrow().0.clone()
    }

    pub fn redraws(&self) -> u64 {
        self.redraws.load(Ordering::Relaxed)
    }

    pub fn lobby(&self) -> Arc<Lobby> {
        self.running.borrow().1.clone()
    }

    pub fn state(&self) -> G {
        self.game().lock().journal().state().clone()
    }

    pub fn pass_seconds(&self, seconds: u64) {
        self.computer.pass_time(Duration::from_secs(seconds));
    }

    pub fn attendance(&self) -> Attendance {
        let step = self.game().lock().journal().state().step();
        self.lobby().roster().attendance(step)
    }

    pub fn runner(&self) -> Seat {
        self.lobby().roster().runner().unwrap()
    }

    /// Reads the offers of the window, as it shows the table.
    pub fn in_window<T>(&self, read: impl FnOnce(Offers<G>) -> T) -> T {
        let (attendance, game) = (self.attendance(), self.game());
        read(Offers::in_window(game.lock().journal(), &attendance, Actor::Table))
    }

    /// Sends a command from the window.
    #[track_caller]
    pub fn send(&self, command: G::Command) {
        let name = format!("{command:?}");
        assert!(self.game().lock().submit(Actor::Table, command).is_ok(), "{name}");
    }

    /// The app is killed, and opens the game again from its save.
    pub fn restart(&self) {
        let path = self.game().lock().path();
        let session = self.computer.reopen(&path).unwrap();
        self.running.replace(host(session, &self.album, &self.keys, &self.redraws));
    }

    /// What can happen to a table's phones between two steps of its game.
    pub fn let_time_pass(self: &Rc<Self>, phones: &mut [Phone<G>]) {
        self.pass_seconds(20);
        if self.has_fault(60) {
            self.restart();
        }
        for nth in 0..phones.len() {
            if self.has_fault(2) {
                phones[nth].link.sleep();
            }
            if phones[nth].link.is_in_reach && self.has_fault(250) {
                self.change_phones(&mut phones[nth]);
            }
            if phones[nth].link.is_in_reach && self.has_fault(200) {
                self.ask_to_run(phones, nth);
            }
        }
    }

    /// A battery dies, and its player takes the seat on a borrowed phone.
    fn change_phones(self: &Rc<Self>, phone: &mut Phone<G>) {
        phone.link.sleep();
        let mut borrowed = Phone::join(self, phone.seat);
        assert!(!borrowed.is_seated(), "a seat was taken from its phone unasked");
        self.lobby().answer(Request::Seat(phone.seat), true, &self.game());
        assert!(borrowed.look().is_seated());
        *phone = borrowed;
    }

    fn ask_to_run(&self, phones: &mut [Phone<G>], nth: usize) {
        let (runner, seat) = (self.runner(), phones[nth].seat);
        if runner == seat {
            return;
        }
        phones[nth]
            .look()
            .go_home()
            .press(&t!("phone-tab-table"))
            .press(&t!("phone-run"))
            .go_home();
        if self.attendance().phone(runner) == Presence::Here {
            match phones.iter_mut().find(|phone| phone.seat == runner && phone.link.is_in_reach) {
                Some(phone) => _ = phone.look().press(&t!("phones-grant")),
                None => self.lobby().answer(Request::Run(seat), true, &self.game()),
            }
        }
        assert_eq!(self.runner(), seat);
    }
}
