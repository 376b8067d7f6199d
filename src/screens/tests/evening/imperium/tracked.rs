//! Six players who track everything play two rounds from their phones. They move their own cardboard
//! by the rules, and the app must agree with it after every step, mends and undos included.

use super::Evening;
use super::account::{Area, faction, values};
use crate::imperium::catalog::catalog;
use crate::imperium::table::Next;
use crate::imperium::{Phase, Setup, Table};
use crate::journal::Seat;
use crate::text::imperium::card;

const FACTIONS: [&str; 6] = [
    "Federation of Sol",
    "Emirates of Hacan",
    "Universities of Jol-Nar",
    "Nekro Virus",
    "Clan of Saar",
    "Barony of Letnev",
];
const JOL_NAR: Seat = Seat(2);
const NEKRO: Seat = Seat(3);
const PLANETS: [&str; 10] =
    ["Lodor", "Quann", "Abyz", "Fria", "Arnor", "Lor", "Bereg", "Lirta IV", "Meer", "Mecatol Rex"];
/// These have no prerequisites.
const TECHNOLOGIES: [&str; 6] = [
    "Sarween Tools",
    "Neural Motivator",
    "Plasma Scoring",
    "Antimass Deflectors",
    "Dark Energy Tap",
    "Scanlink Drone Network",
];
const RESOURCES: usize = 0;
const INFLUENCE: usize = 1;

struct Players {
    evening: Evening,
    setup: Setup,
    areas: Vec<Area>,
    /// The trade goods on each strategy card.
    on_cards: [u8; 9],
}

fn name(seat: Seat) -> String {
    format!("Seat {}", seat.0 + 1)
}

impl Players {
    fn table(&self) -> Table {
        self.evening.room.state().table().clone()
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.evening.monkey.below(odds) == 0
    }

    fn area(&mut self, seat: Seat) -> &mut Area {
        &mut self.areas[seat.index()]
    }

    /// Presses a button on the page that a seat has open.
    #[track_caller]
    fn press(&mut self, seat: Seat, button: &str) {
        self.evening.phones[seat.index()].look().press(button);
    }

    #[track_caller]
    fn press_starting(&mut self, seat: Seat, start: &str) {
        let phone = self.evening.phones[seat.index()].look();
        let button = phone
            .offers()
            .into_iter()
            .map(|offer| offer.name.clone())
            .find(|name| name.starts_with(start));
        self.press(seat, &button.unwrap_or(start.into()));
    }

    /// The same from its first tab.
    #[track_caller]
    fn begin(&mut self, seat: Seat, button: &str) {
        self.evening.phone(seat).press(button);
    }

    #[track_caller]
    fn check(&self) {
        let table = self.table();
        for (seat, area) in table.seats().zip(&self.areas) {
            assert_eq!(&Area::in_the_app(&table, seat), area, "{seat:?}");
        }
    }

    /// Does one thing, which now and then was a slip. That is undone, or mended by `mend`.
    fn act(&mut self, seat: Seat, deed: impl FnOnce(&mut Self), mend: impl FnOnce(&mut Self)) {
        let (areas, entries) = (self.areas.clone(), self.standing());
        deed(self);
        self.check();
        if self.one_in(4) {
            if self.one_in(2) {
                mend(self);
            } else {
                for _ in entries..self.standing() {
                    self.begin(seat, "Undo");
                }
            }
            self.areas = areas;
            self.check();
        }
    }

    fn standing(&self) -> usize {
        self.evening.room.game().lock().journal().standing().count()
    }

    /// In the open dialog, pays with planets of the player's own choice, and trade goods for the rest.
    fn pay(&mut self, seat: Seat, kind: usize, cost: u8) {
        let (mut left, mut chosen) = (cost, Vec::new());
        let mut ready = self.area(seat).ready(kind);
        while !ready.is_empty() && left > 0 && (left > self.area(seat).goods || !self.one_in(3)) {
            let planet = ready.swap_remove(self.evening.monkey.below(ready.len()).into());
            left = left.saturating_sub(values(&planet)[kind]);
            chosen.push(planet);
        }
        for planet in self.area(seat).ready(kind) {
            let [resources, influence] = values(&planet);
            let button =
                format!("{}: {planet} {resources}/{influence}", ["Resources", "Influence"][kind]);
            if self.evening.phones[seat.index()].look().offer(&button).unwrap().chosen
                != Some(chosen.contains(&planet))
            {
                self.press(seat, &button);
            }
        }
        // Where only a home is listed, the app does not know that goods pay the rest.
        for _ in 0..left {
            let said = self.evening.phones[seat.index()].look().shows("That covers the cost");
            if !said {
                self.press(seat, "Trade goods: one more");
            }
        }
        self.press_starting(seat, "Pay with");
        self.area(seat).goods -= left;
        self.area(seat).planets.extend(chosen.into_iter().map(|planet| (planet, true)));
    }

    fn produce(&mut self, seat: Seat, button: &str) {
        let cruisers = 1 + self.evening.monkey.below(2);
        let cost = 2 * cruisers - u8::from(self.area(seat).technologies.contains("Sarween Tools"));
        if !self.area(seat).can_pay(RESOURCES, cost) {
            return;
        }
        let button = format!("{}: {button}", name(seat));
        let deed = |players: &mut Self| {
            players.begin(seat, &button);
            for _ in 0..cruisers {
                players.press(seat, "Cruiser: one more");
            }
            players.pay(seat, RESOURCES, cost);
        };
        self.act(seat, deed, |players| {
            players.begin(seat, &button);
            players.press_starting(seat, &format!("{}: Take back", name(seat)));
        });
    }

    fn take_a_planet(&mut self, seat: Seat) {
        let planet = self.evening.monkey.pick(&PLANETS);
        let is_guarded = planet == "Mecatol Rex"
            && self.areas.iter().all(|area| !area.planets.contains_key(planet));
        if self.area(seat).planets.contains_key(planet)
            || (is_guarded && !self.area(seat).can_pay(INFLUENCE, 6))
        {
            return;
        }
        let deed = |players: &mut Self| {
            players.begin(seat, &format!("{}: Take a planet", name(seat)));
            players.press_starting(seat, &format!("{planet} "));
            if is_guarded {
                players.pay(seat, INFLUENCE, 6);
            }
            for area in &mut players.areas {
                area.planets.remove(planet);
            }
            players.area(seat).planets.insert(planet.into(), true);
            players.area(seat).goods += u8::from(FACTIONS[seat.index()] == "Clan of Saar");
        };
        self.act(seat, deed, |players| {
            for button in ["Mine", &format!("More about {planet}"), "Remove"] {
                if button == "Mine" {
                    players.begin(seat, button)
                } else {
                    players.press(seat, button)
                }
            }
        });
    }

    fn research(&mut self, seat: Seat, fee: u8) {
        let owned = self.area(seat).technologies.clone();
        let Some(technology) = TECHNOLOGIES.into_iter().find(|name| !owned.contains(*name)) else {
            return;
        };
        if !self.area(seat).can_pay(RESOURCES, fee) {
            return;
        }
        let deed = |players: &mut Self| {
            if seat == NEKRO {
                players.begin(seat, &format!("{}: Tokens +3", name(seat)));
                players.area(seat).gain_tokens(3);
            } else {
                players.begin(seat, &format!("{}: Research", name(seat)));
                players.press(seat, technology);
                players.area(seat).technologies.insert(technology.into());
            }
            if fee > 0 {
                players.pay(seat, RESOURCES, fee);
            }
        };
        self.act(seat, deed, |players| {
            players.press_starting(seat, &format!("{}: Take back", name(seat)))
        });
    }

    /// What a seat chooses to do with the card that was just played.
    fn resolve(&mut self, seat: Seat, number: u8, is_primary: bool) {
        match number {
            1 if self.area(seat).can_pay(INFLUENCE, 3)
                && self.area(seat).tokens_in_reserve() > 0 =>
            {
                self.begin(seat, &format!("{}: Buy tokens", name(seat)));
                self.pay(seat, INFLUENCE, 3);
                self.begin(seat, &format!("{}: Move tokens", name(seat)));
                self.press(seat, &format!("{}: Tactic → Strategy", name(seat)));
                self.area(seat).strategy += 1;
            }
            2 => {
                self.begin(seat, &format!("{}: Ready planets", name(seat)));
                let exhausted = Vec::from_iter(
                    self.area(seat)
                        .planets
                        .iter()
                        .filter(|planet| *planet.1)
                        .map(|planet| planet.0.clone())
                        .take(2),
                );
                for planet in exhausted {
                    self.press_starting(seat, &format!("{planet} "));
                    self.area(seat).planets.insert(planet, false);
                }
            }
            5 => self.area(seat).commodities = faction(&self.setup, seat).commodities,
            6 if !is_primary => self.produce(seat, "Produce at home"),
            7 if is_primary || seat == JOL_NAR => {
                let before = self.area(seat).clone();
                self.research(seat, 0);
                if *self.area(seat) != before {
                    self.research(seat, 6);
                }
            }
            7 => self.research(seat, 4),
            _ => {}
        }
    }

    fn play_a_card(&mut self, seat: Seat, number: u8) {
        self.begin(seat, &format!("Play {}", card(number)));
        match number {
            1 => self.area(seat).gain_tokens(3),
            5 => self.area(seat).goods += 3,
            6 => self.area(seat).gain_tokens(1),
            _ => {}
        }
        self.resolve(seat, number, true);
        self.check();
        for other in Seat::all(6).filter(|&other| other != seat) {
            let is_waived = number == 5 && self.one_in(2);
            if is_waived {
                self.begin(seat, &format!("{} for free", name(other)));
            }
            let token = u8::from(
                number != 1
                    && !is_waived
                    && (number, FACTIONS[other.index()]) != (5, "Emirates of Hacan"),
            );
            if self.area(other).strategy < token || self.one_in(3) {
                continue;
            }
            let (button, areas) = (format!("Follow {}", card(number)), self.areas.clone());
            self.begin(other, &button);
            self.area(other).strategy -= token;
            self.resolve(other, number, false);
            self.check();
            if self.one_in(4) {
                self.begin(other, &button);
                self.areas = areas;
            }
        }
    }

    fn take_a_turn(&mut self, seat: Seat, table: &Table) {
        if self.area(seat).tactic > 0 && !self.one_in(3) {
            self.take_a_planet(seat);
            if self.one_in(2) {
                self.produce(seat, "Produce");
            }
            self.begin(seat, "Tactical action");
            self.area(seat).tactic -= 1;
        } else if let Some(&number) = table.unused_cards(seat).first() {
            self.play_a_card(seat, number);
        } else {
            self.begin(seat, "Pass");
        }
    }

    /// The ballot is ticked, and may then be ticked differently or withdrawn.
    fn vote(&mut self, seat: Seat) {
        let before = self.area(seat).clone();
        let ready =
            if self.table().tracks_planets() { before.ready(INFLUENCE) } else { Vec::new() };
        self.evening.phone(seat);
        let mut ticked: Vec<String> = Vec::new();
        for attempt in 0..1 + self.evening.monkey.below(2) {
            if attempt > 0 {
                self.press_starting(
                    seat,
                    &if ticked.is_empty() {
                        format!("{} abstains", name(seat))
                    } else {
                        format!("{}: For", name(seat))
                    },
                );
            }
            for planet in &ready {
                if self.one_in(2) {
                    self.press(seat, &format!("{planet} {}", values(planet)[INFLUENCE]));
                    if ticked.extract_if(.., |other| other == planet).count() == 0 {
                        ticked.push(planet.clone());
                    }
                }
            }
            self.press(seat, if ticked.is_empty() { "Abstain" } else { "Vote: For" });
            *self.area(seat) = before.clone();
            self.area(seat).planets.extend(ticked.iter().map(|planet| (planet.clone(), true)));
            self.check();
        }
    }

    fn go_on(&mut self, table: &Table) {
        self.evening.runner().press(&crate::text::imperium::next(table)).go_on_anyway();
    }

    fn step(&mut self, table: &Table) {
        match table.next() {
            Next::Pick(seat) => {
                let number = self.evening.monkey.pick(&table.free_cards());
                self.begin(seat, &card(number));
                self.area(seat).goods += std::mem::take(&mut self.on_cards[usize::from(number)]);
                if self.table().phase == Phase::Action {
                    for number in self.table().free_cards() {
                        self.on_cards[usize::from(number)] += 1;
                    }
                }
            }
            Next::Tactical(seat) => self.take_a_turn(seat, table),
            Next::Abstain(seat) => self.vote(seat),
            Next::SkipAgenda => {
                let agenda = catalog()
                    .agendas(true)
                    .filter(|card| ["Ixthian Artifact", "Shared Research"].contains(&&*card.name))
                    .find(|card| !table.is_law(&card.name));
                self.evening.runner().press("Name the agenda").press(&agenda.unwrap().name);
            }
            Next::Resolve if table.obstacle().is_some() => self.begin(table.speaker, "Decide: For"),
            next => {
                self.go_on(table);
                for (area, faction) in self.areas.iter_mut().zip(FACTIONS) {
                    match next {
                        Next::Reveal => {
                            area.gain_tokens(if faction == "Federation of Sol" { 3 } else { 2 })
                        }
                        Next::AgendaPhase | Next::Round => area.ready_all(),
                        _ => {}
                    }
                }
            }
        }
    }
}

pub fn play(seed: u64) {
    let mut setup = Setup { prophecy: true, ..Setup::for_players(6, seed) };
    for (player, faction) in setup.players.iter_mut().zip(FACTIONS) {
        player.faction = Some(faction.into());
    }
    let areas = Seat::all(6).map(|seat| Area::at_the_start(faction(&setup, seat))).collect();
    let mut players = Players {
        evening: Evening::new(setup.clone(), Seat::all(6)),
        setup,
        areas,
        on_cards: [0; 9],
    };
    players.evening.runner().press("Count tokens and goods").press("Start round 1");
    players.evening.room.switch_faults_on(seed);
    loop {
        let table = players.table();
        if table.round() > 2 {
            return;
        }
        players.evening.room.let_time_pass(&mut players.evening.phones);
        players.step(&table);
        players.check();
    }
}
