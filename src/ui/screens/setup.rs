//! Setting up a game: who sits where, and what the app deals.

use crate::inscription::game_box::Edition;
use crate::inscription::{
    Challenge, Command, Dealer, Depth, Difficulty, Game, MAX_NAME, MAX_SEATS, Player, Setup, Sheet, SheetSide,
};
use crate::journal::{Actor, Journal, Seat};
use crate::scene::Icon;
use crate::session::Library;
use crate::store::prefs::Prefs;
use crate::text::{self, Words, t};
use crate::ui::dialogs::option;
use crate::ui::request::Request;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, TextField, choice, end_of_fields, focus_next_field, layout, press};
use egui::{Frame, Key, Panel, Ui, vec2};

const FIRST_TABLE: usize = 4;
const DEPTH_WIDTH: f32 = 220.0;
const NAMES_OFFERED: usize = 8;

pub struct SetupScreen {
    setup: Setup,
    house_box: bool,
    seed: String,
    /// The seat whose name field takes the keyboard next.
    naming: Option<usize>,
    /// The seat whose sheets are being chosen.
    choosing: Option<usize>,
}

enum Edit {
    Recolour,
    MakeSpeaker,
    MoveUp,
    Remove,
    ChooseSheets,
}

impl SetupScreen {
    pub fn new(prefs: &Prefs) -> SetupScreen {
        let setup = prefs.table.clone().unwrap_or_else(|| Setup::for_players(FIRST_TABLE, 0));
        SetupScreen {
            setup,
            house_box: prefs.house_box,
            seed: String::new(),
            choosing: None,
            naming: prefs.table.is_none().then_some(0),
        }
    }

    /// The remembered table, for a game that is only scored.
    pub fn score_only(mut self) -> Setup {
        self.setup.players.iter_mut().for_each(|player| player.depth = Depth::Paper);
        Setup { score_only: true, speaker: Seat(0), ..self.setup }
    }

    pub fn rematch(prefs: &Prefs, setup: Setup, house_box: bool) -> SetupScreen {
        SetupScreen { setup, house_box, naming: None, ..SetupScreen::new(prefs) }
    }

    pub fn guided(mut self) -> SetupScreen {
        self.setup = Setup { guided: true, side: SheetSide::B, difficulty: Difficulty::Easy, ..self.setup };
        self
    }

    /// `None` leaves the seed to chance.
    fn seed(&self) -> Result<Option<u64>, String> {
        let text = self.seed.trim();
        let seed = || {
            text.parse()
                .or_else(|_| Challenge::read(text).map(|challenge| challenge.seed))
                .map_err(|_| t!("challenge-mistyped"))
        };
        (!text.is_empty()).then(seed).transpose()
    }

    /// Solo players pass their seed on, in a code that should be short. At a table it must not be guessable.
    fn random_seed(&self) -> u64 {
        if self.setup.players.len() == 1 { rand::random_range(0..Challenge::SHORT_SEEDS) } else { rand::random() }
    }

    /// Why this table cannot start with its box.
    fn obstacle(&self, library: &Library) -> Option<String> {
        let stocked = |mut journal: Journal<Game>| {
            journal.submit(Actor::Table, Command::Stock(library.box_to_play(self.house_box)), 0)
        };
        let needs_layouts = !self.house_box && self.setup.players.iter().any(|player| player.depth == Depth::Sheets);
        let refused = needs_layouts.then(|| Journal::new(self.setup.clone()).and_then(stocked).err()).flatten();
        self.seed().err().or(refused.map(|refusal| text::refusal(&refusal, None)))
    }

    pub fn show(&mut self, ui: &mut Ui, library: &Library, out: &mut Vec<Request>) {
        if let Ok(challenge) = Challenge::read(&self.seed) {
            challenge.apply(&mut self.setup);
            self.house_box = challenge.house_box;
        }
        let (prefs, obstacle) = (&library.prefs, self.obstacle(library));
        let bar = Frame::new().inner_margin(vec2(PAD, GAP));
        Panel::top("setup title").frame(bar).show_separator_line(false).show(ui, |ui| {
            layout::row(ui, |ui| {
                if Button::symbol(Icon::Home, t!("home")).quiet().show(ui) {
                    out.push(Request::Home);
                }
                Text::new(if self.setup.guided { t!("guide-title") } else { t!("new-game") }, Type::Title).show(ui);
                if self.setup.guided {
                    Text::new(t!("guide-help"), Type::Small).cell(ui, vec2(ui.available_width(), TARGET));
                }
            });
        });
        Panel::bottom("setup start").frame(bar).show_separator_line(false).show(ui, |ui| {
            let start = crate::ui::table::primary(t!("setup-start")).unless(obstacle.clone());
            let pressed = layout::row(ui, |ui| {
                layout::from_right(ui, |ui| {
                    let pressed = start.show(ui);
                    Text::new(obstacle.clone().unwrap_or_default(), Type::Strong)
                        .colour(palette(ui).gold)
                        .align(egui::Align2::RIGHT_CENTER)
                        .cell(ui, vec2(ui.available_width() - GAP, TARGET));
                    pressed
                })
            }) || press::key(ui, Key::Space);
            if let (true, Ok(seed)) = (pressed && obstacle.is_none(), self.seed()) {
                let mut setup = Setup { seed: seed.unwrap_or_else(|| self.random_seed()), ..self.setup.clone() };
                for player in &mut setup.players {
                    (player.name, player.sheets) =
                        (player.name.trim().to_owned(), player.sheets.filter(|_| !self.house_box));
                }
                out.push(Request::Start { setup, house_box: self.house_box });
            }
        });
        self.choose_sheets(ui, library);
        layout::page(ui, "setup", 1100.0..=1300.0, |ui| {
            layout::columns(ui, ui.available_width() * 0.56, |ui, first| {
                layout::panel(ui, None, |ui| if first { self.seats(ui, prefs) } else { self.options(ui) })
            });
        });
    }

    /// Which of the traced sheets a seat plays on.
    fn choose_sheets(&mut self, ui: &Ui, library: &Library) {
        self.choosing.take_if(|&mut index| {
            let editions = self.setup.players[index].sheets.get_or_insert([Edition::B; 4]);
            !layout::dialog(ui, &t!("setup-sheets", number = index + 1), 680.0, |ui| {
                for (sheet, chosen) in Sheet::ALL.into_iter().zip(editions) {
                    let traced = Edition::ALL
                        .into_iter()
                        .filter(|&edition| edition == *chosen || library.shelf.layout((sheet, edition)).is_some());
                    option(
                        ui,
                        sheet.words(),
                        chosen,
                        &traced.map(|edition| (edition, edition.words())).collect::<Vec<_>>(),
                    );
                }
                layout::row(ui, |ui| layout::from_right(ui, |ui| Button::new(t!("done")).primary().show(ui)))
            })
        });
    }

    fn seats(&mut self, ui: &mut Ui, prefs: &Prefs) {
        Text::new(t!("setup-seats"), Type::Heading).show(ui);
        Text::new(t!("setup-seats-help"), Type::Small).show(ui);
        let mut edit = None;
        for index in 0..self.setup.players.len() {
            edit = layout::row(ui, |ui| self.seat(ui, index)).map(|edit| (index, edit)).or(edit);
        }
        end_of_fields(ui);
        if let Some((index, edit)) = edit {
            self.apply(index, edit);
        }
        let players = &mut self.setup.players;
        let full = (players.len() == MAX_SEATS).then(|| t!("refusal-seat-count", max = MAX_SEATS));
        let absent: Vec<&String> = prefs
            .names
            .iter()
            .filter(|name| players.iter().all(|player| player.name != **name))
            .take(NAMES_OFFERED)
            .collect();
        layout::wrapped(ui, |ui| {
            if Button::new(t!("add-player")).icon(Icon::Plus).unless(full).show(ui) {
                self.naming = Some(players.len());
                players.push(Player::joining(players.iter()));
            }
            for name in absent {
                let free = players.iter().position(|player| player.name.is_empty()).unwrap_or(players.len());
                if free < MAX_SEATS
                    && Button::new(name).name(t!("setup-seat-name", name = name.as_str())).text(Type::Body).show(ui)
                {
                    if free == players.len() {
                        players.push(Player::joining(players.iter()));
                    }
                    players[free].name.clone_from(name);
                }
            }
        });
    }

    fn seat(&mut self, ui: &mut Ui, index: usize) -> Option<Edit> {
        let (count, number, is_speaker) = (self.setup.players.len(), index + 1, self.setup.speaker.index() == index);
        let player = &mut self.setup.players[index];
        let colour = Button::new(number.to_string())
            .name(t!("setup-colour", number = number))
            .hint(t!("setup-colour", number = number));
        let mut edit =
            colour.primary().accent(palette(ui).seat(player.colour)).width(TARGET).show(ui).then_some(Edit::Recolour);
        if self.naming.take_if(|naming| *naming == index).is_some() {
            focus_next_field(ui);
        }
        let own_sheets = player.depth == Depth::Sheets && !self.house_box;
        let width = ui.available_width() - (3.0 + f32::from(u8::from(own_sheets))) * (TARGET + GAP) - DEPTH_WIDTH - GAP;
        TextField::new(t!("name-of-seat", number = number), width, MAX_NAME)
            .placeholder(t!("seat-number", number = number))
            .show(ui, &mut player.name);
        if own_sheets && Button::symbol(Icon::Grid, t!("setup-sheets", number = number)).show(ui) {
            edit = Some(Edit::ChooseSheets);
        }
        let depths = Depth::ALL.map(|depth| (depth, depth.words()));
        player.depth = choice(ui, &t!("setup-depth", number = number), Some(player.depth), &depths, DEPTH_WIDTH)
            .unwrap_or(player.depth);
        let buttons = [
            (
                Button::symbol(
                    if is_speaker { Icon::Star } else { Icon::StarOutline },
                    t!("setup-speaker", number = number),
                )
                .selected(is_speaker),
                Edit::MakeSpeaker,
            ),
            (
                Button::symbol(Icon::Up, t!("setup-move", number = number))
                    .unless((index == 0).then(|| t!("setup-first-seat"))),
                Edit::MoveUp,
            ),
            (
                Button::symbol(Icon::Cross, t!("setup-remove", number = number))
                    .unless((count == 1).then(|| t!("refusal-seat-count", max = MAX_SEATS))),
                Edit::Remove,
            ),
        ];
        for (button, action) in buttons {
            edit = button.quiet().show(ui).then_some(action).or(edit);
        }
        edit
    }

    fn apply(&mut self, index: usize, edit: Edit) {
        let (players, speaker) = (&mut self.setup.players, &mut self.setup.speaker.0);
        let seat = index as u8;
        match edit {
            Edit::Recolour => {
                // Takes the next free colour, or swaps when all are in use.
                let old = players[index].colour;
                let mut later = (1..MAX_SEATS as u8).map(|step| old.wrapping_add(step) % MAX_SEATS as u8);
                let new = later
                    .clone()
                    .find(|&colour| players.iter().all(|player| player.colour != colour))
                    .or(later.next())
                    .unwrap_or(old);
                players.iter_mut().filter(|player| player.colour == new).for_each(|player| player.colour = old);
                players[index].colour = new;
            }
            Edit::ChooseSheets => self.choosing = Some(index),
            Edit::MakeSpeaker => *speaker = seat,
            Edit::MoveUp => {
                players.swap(index - 1, index);
                if *speaker == seat || *speaker + 1 == seat {
                    *speaker = 2 * seat - 1 - *speaker;
                }
            }
            Edit::Remove => {
                players.remove(index);
                *speaker = if *speaker == seat { 0 } else { *speaker - u8::from(*speaker > seat) };
            }
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        let error = self.seed().err();
        let setup = &mut self.setup;
        Text::new(t!("setup-table"), Type::Heading).show(ui);
        let was_house = self.house_box;
        option(ui, t!("setup-box"), &mut self.house_box, &[(false, t!("my-box")), (true, t!("house-box"))]);
        if self.house_box != was_house {
            // The house box has no cardboard, and My box does not know the cards' text.
            (setup.cards, setup.side) = (if self.house_box { Dealer::App } else { Dealer::Table }, SheetSide::B);
            if setup.guided {
                setup
                    .players
                    .iter_mut()
                    .for_each(|player| player.depth = if self.house_box { Depth::Sheets } else { Depth::Paper });
            }
        }
        Text::new(if self.house_box { t!("setup-house-box-help") } else { t!("setup-my-box-help") }, Type::Small)
            .show(ui);
        let dealers = [(Dealer::App, t!("dealer-app")), (Dealer::Table, t!("dealer-table"))];
        option(ui, t!("setup-events"), &mut setup.events, &dealers);
        option(ui, t!("setup-dice"), &mut setup.dice, &dealers);
        if setup.guided {
            return;
        }
        if !self.house_box {
            option(ui, t!("setup-cards"), &mut setup.cards, &dealers);
            option(
                ui,
                t!("setup-side"),
                &mut setup.side,
                &[(SheetSide::A, t!("side-a")), (SheetSide::B, t!("side-b"))],
            );
        }
        option(
            ui,
            t!("setup-stage-five"),
            &mut setup.short_stage_five,
            &[(false, t!("stage-five-full")), (true, t!("stage-five-short"))],
        );
        if setup.players.iter().any(|player| player.depth != Depth::Paper) {
            option(
                ui,
                t!("setup-totals"),
                &mut setup.hide_totals,
                &[(false, t!("totals-shown")), (true, t!("totals-hidden"))],
            );
        }
        if setup.players.len() <= 2 {
            option(
                ui,
                t!("difficulty"),
                &mut setup.difficulty,
                &Difficulty::ALL.map(|difficulty| (difficulty, difficulty.words())),
            );
        }
        let width = ui.available_width();
        TextField::new(t!("setup-seed"), width, MAX_NAME)
            .placeholder(t!("setup-seed-help"))
            .error(error)
            .show(ui, &mut self.seed);
        let code = self
            .seed()
            .ok()
            .flatten()
            .and_then(|seed| Challenge::of(&Setup { seed, ..self.setup.clone() }, self.house_box))
            .map(|challenge| challenge.code());
        if let Some(code) = code {
            Text::new(
                if Challenge::read(&self.seed).is_ok() {
                    t!("challenge-locked")
                } else {
                    t!("challenge-is", code = code)
                },
                Type::Small,
            )
            .show(ui);
        }
    }
}
