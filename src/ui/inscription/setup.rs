//! Setting up a game: who sits where, and what the app deals.

use crate::inscription::game_box::Edition;
use crate::inscription::{
    Challenge, Dealer, Depth, Difficulty, MAX_NAME, MAX_SEATS, Player, Setup, Sheet, SheetSide,
};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::offers::obstacle_to_start;
use crate::store::UserData;
use crate::store::prefs::Prefs;
use crate::text::{Words, t};
use crate::ui::dialogs::option;
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::screens::seats::{Seated, Seats};
use crate::ui::theme::{GAP, TARGET, Type};
use crate::ui::widgets::{Button, Text, TextField, choice, layout};
use egui::Ui;

const FIRST_TABLE: usize = 4;
const DEPTH_WIDTH: f32 = 220.0;

pub struct SetupScreen {
    setup: Setup,
    house_box: bool,
    seed: String,
    /// The seat whose name field takes the keyboard next.
    naming: Option<usize>,
    /// The seat whose sheets are being chosen.
    choosing: Option<usize>,
}

impl Seated for Player {
    fn nameless(colour: u8) -> Player {
        Player { name: String::new(), colour, depth: Depth::Paper, sheets: None }
    }

    fn name_and_colour(&mut self) -> (&mut String, &mut u8) {
        (&mut self.name, &mut self.colour)
    }

    fn own_width(&self) -> f32 {
        DEPTH_WIDTH + if self.depth == Depth::Sheets { TARGET + GAP } else { 0.0 }
    }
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
        for player in &mut self.setup.players {
            player.depth = Depth::Paper;
        }
        Setup { score_only: true, speaker: Seat(0), ..self.setup }
    }

    pub fn rematch(prefs: &Prefs, setup: Setup, house_box: bool) -> SetupScreen {
        SetupScreen { setup, house_box, naming: None, ..SetupScreen::new(prefs) }
    }

    pub fn guided(mut self) -> SetupScreen {
        self.setup.guided = true;
        self.setup.side = SheetSide::B;
        self.setup.difficulty = Difficulty::Easy;
        self
    }

    /// `None` leaves the seed to chance.
    fn seed(&self) -> Result<Option<u64>, String> {
        let text = self.seed.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let seed = text.parse().or_else(|_| Challenge::read(text).map(|challenge| challenge.seed));
        seed.map(Some).map_err(|_| t!("challenge-mistyped"))
    }

    /// Solo players pass their seed on, in a code that should be short. At a table it must not be guessable.
    fn random_seed(&self) -> u64 {
        if self.setup.players.len() == 1 {
            rand::random_range(0..Challenge::SHORT_SEEDS)
        } else {
            rand::random()
        }
    }

    /// Why this table cannot start with its box.
    fn obstacle(&self, user_data: &UserData) -> Option<String> {
        let needs_layouts = !self.house_box
            && self.setup.players.iter().any(|player| player.depth == Depth::Sheets);
        let stocked =
            || obstacle_to_start(self.setup.clone(), user_data.box_to_play(self.house_box));
        self.seed().err().or_else(|| needs_layouts.then(stocked).flatten())
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        if let Ok(challenge) = Challenge::read(&self.seed) {
            challenge.apply(&mut self.setup);
            self.house_box = challenge.house_box;
        }
        let (prefs, obstacle) = (&user_data.prefs, self.obstacle(user_data));

        layout::top_bar(ui, "setup title", |ui| {
            layout::row(ui, |ui| {
                if Button::symbol(Icon::Home, t!("home")).quiet().show(ui) {
                    out.push(Request::Home);
                }
                let title = if self.setup.guided { t!("guide-title") } else { t!("new-game") };
                Text::new(title, Type::Title).show(ui);
                if self.setup.guided {
                    Text::new(t!("guide-help"), Type::Small).across(ui, TARGET);
                }
            });
        });
        if let (true, Ok(seed)) = (frame::start_bar(ui, obstacle), self.seed()) {
            let mut setup =
                Setup { seed: seed.unwrap_or_else(|| self.random_seed()), ..self.setup.clone() };
            for player in &mut setup.players {
                player.name = player.name.trim().to_owned();
                player.sheets = player.sheets.filter(|_| !self.house_box);
            }
            out.push(Request::StartInscription { setup, house_box: self.house_box });
        }
        self.choose_sheets(ui, user_data);
        layout::page(ui, "setup", 1100.0..=1300.0, |ui| {
            layout::columns(ui, ui.available_width() * 0.56, |ui, first| {
                layout::panel(ui, None, |ui| {
                    if first { self.seats(ui, prefs) } else { self.options(ui) }
                })
            });
        });
    }

    /// Which of the traced sheets a seat plays on.
    fn choose_sheets(&mut self, ui: &Ui, user_data: &UserData) {
        let Some(index) = self.choosing.take() else { return };
        // A screen reader can remove the seat from behind the dialog.
        let Some(player) = self.setup.players.get_mut(index) else { return };
        let editions = player.sheets.get_or_insert([Edition::B; 4]);
        let stays_open = layout::dialog(ui, &t!("setup-sheets", number = index + 1), 680.0, |ui| {
            for (sheet, chosen) in Sheet::ALL.into_iter().zip(editions) {
                let traced = Edition::ALL.into_iter().filter(|&edition| {
                    edition == *chosen || user_data.sheet_files.layout((sheet, edition)).is_some()
                });
                let traced = Vec::from_iter(traced.map(|edition| (edition, edition.words())));
                option(ui, sheet.words(), chosen, &traced);
            }
            layout::row_from_right(ui, |ui| Button::new(t!("done")).primary().show(ui))
        });
        self.choosing = stays_open.then_some(index);
    }

    fn seats(&mut self, ui: &mut Ui, prefs: &Prefs) {
        Text::new(t!("setup-seats"), Type::Heading).show(ui);
        Text::new(t!("setup-seats-help"), Type::Small).show(ui);
        let Setup { players, speaker, .. } = &mut self.setup;
        let seats = Seats {
            players,
            speaker,
            starred: &mut true,
            naming: &mut self.naming,
            counts: 1..=MAX_SEATS,
            limit: t!("refusal-seat-count", max = MAX_SEATS),
        };
        seats.show(ui, &prefs.names, |ui, index, player| {
            let only_house = self.house_box.then(|| t!("setup-house-box-help"));
            let sheets = Button::symbol(Icon::Grid, t!("setup-sheets", number = index + 1));
            if player.depth == Depth::Sheets && sheets.unless(only_house).show(ui) {
                self.choosing = Some(index);
            }
            let depths = Depth::ALL.map(|depth| (depth, depth.words()));
            let topic = t!("setup-depth", number = index + 1);
            let picked = choice(ui, &topic, Some(player.depth), &depths, DEPTH_WIDTH);
            player.depth = picked.unwrap_or(player.depth);
        });
    }

    fn options(&mut self, ui: &mut Ui) {
        let error = self.seed().err();
        let setup = &mut self.setup;
        Text::new(t!("setup-table"), Type::Heading).show(ui);
        let was_house = self.house_box;
        let boxes = [(false, t!("my-box")), (true, t!("house-box"))];
        option(ui, t!("setup-box"), &mut self.house_box, &boxes);
        if self.house_box != was_house {
            // The house box has no cardboard, and My box does not know the cards' text.
            setup.cards = if self.house_box { Dealer::App } else { Dealer::Table };
            setup.side = SheetSide::B;
            if setup.guided {
                for player in &mut setup.players {
                    player.depth = if self.house_box { Depth::Sheets } else { Depth::Paper }
                }
            }
        }
        let help =
            if self.house_box { t!("setup-house-box-help") } else { t!("setup-my-box-help") };
        Text::new(help, Type::Small).show(ui);
        let dealers = [(Dealer::App, t!("dealer-app")), (Dealer::Table, t!("dealer-table"))];
        option(ui, t!("setup-events"), &mut setup.events, &dealers);
        option(ui, t!("setup-dice"), &mut setup.dice, &dealers);
        if setup.guided {
            return;
        }
        if !self.house_box {
            option(ui, t!("setup-cards"), &mut setup.cards, &dealers);
            let sides = [(SheetSide::A, t!("side-a")), (SheetSide::B, t!("side-b"))];
            option(ui, t!("setup-side"), &mut setup.side, &sides);
        }
        let lengths = [(false, t!("stage-five-full")), (true, t!("stage-five-short"))];
        option(ui, t!("setup-stage-five"), &mut setup.short_stage_five, &lengths);
        if setup.players.iter().any(|player| player.depth != Depth::Paper) {
            let totals = [(false, t!("totals-shown")), (true, t!("totals-hidden"))];
            option(ui, t!("setup-totals"), &mut setup.hide_totals, &totals);
        }
        if setup.players.len() <= 2 {
            let levels = Difficulty::ALL.map(|difficulty| (difficulty, difficulty.words()));
            option(ui, t!("difficulty"), &mut setup.difficulty, &levels);
        }
        let field = TextField::new(t!("setup-seed"), ui.available_width(), MAX_NAME);
        field.placeholder(t!("setup-seed-help")).error(error).show(ui, &mut self.seed);
        let Ok(Some(seed)) = self.seed() else { return };
        if let Some(challenge) =
            Challenge::of(&Setup { seed, ..self.setup.clone() }, self.house_box)
        {
            let words = match Challenge::read(&self.seed) {
                Ok(_) => t!("challenge-locked"),
                Err(_) => t!("challenge-is", code = challenge.code()),
            };
            Text::new(words, Type::Small).show(ui);
        }
    }
}
