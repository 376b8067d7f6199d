//! Setting up a game: who sits where, and what the app deals.

mod quick;

use super::Way;
use crate::inscription::game_box::Edition;
use crate::inscription::{
    Challenge, Dealer, Depth, Difficulty, MAX_NAME, MAX_SEATS, Player, Setup, Sheet, SheetSide,
};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::offers::obstacle_to_start;
use crate::store::UserData;
use crate::store::history::{self, History};
use crate::store::prefs::{Prefs, Table};
use crate::text::{Words, t};
use crate::ui::dialogs::option;
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::screens::background::in_background;
use crate::ui::screens::seats::{Seated, Seats};
use crate::ui::theme::{GAP, PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, TextField, choice, end_of_fields, layout};
use egui::Ui;
use std::sync::mpsc::Receiver;

const DEPTH_WIDTH: f32 = 220.0;

pub struct SetupScreen {
    way: Way,
    setup: Setup,
    house_box: bool,
    /// The Speaker is the starred player, and is not drawn.
    is_starred: bool,
    /// The options that few tables change are in view.
    is_unfolded: bool,
    /// The finished games, as they are read. They give each player's best.
    news: Option<Receiver<History>>,
    history: History,
    /// The names to offer: those of the last games, and then the rest of History's.
    names: Vec<String>,
    seed: String,
    /// The seat whose name field takes the keyboard next.
    naming: Option<usize>,
    /// The seat whose sheets are being chosen.
    choosing: Option<usize>,
}

impl Seated for Player {
    fn nameless(colour: u8) -> Player {
        Player { colour, ..Player::default() }
    }

    fn name_and_colour(&mut self) -> (&mut String, &mut u8) {
        (&mut self.name, &mut self.colour)
    }

    fn own_width(&self) -> f32 {
        DEPTH_WIDTH + if self.depth == Depth::Sheets { TARGET + GAP } else { 0.0 }
    }
}

fn seats<'a>(
    setup: &'a mut Setup,
    starred: &'a mut bool,
    naming: &'a mut Option<usize>,
) -> Seats<'a, Player> {
    let Setup { players, speaker, .. } = setup;
    Seats {
        players,
        speaker,
        starred,
        naming,
        counts: 1..=MAX_SEATS,
        limit: t!("refusal-seat-count", max = MAX_SEATS),
    }
}

impl SetupScreen {
    pub fn new(prefs: &Prefs, way: Way) -> SetupScreen {
        let Table { setup, house_box, random_speaker } = way.last_table(prefs);
        SetupScreen {
            way,
            naming: setup
                .players
                .iter()
                .position(|player| player.name.is_empty())
                .filter(|_| way == Way::Night),
            setup,
            house_box,
            is_starred: !random_speaker,
            is_unfolded: false,
            news: None,
            history: History::default(),
            names: prefs.names.clone(),
            seed: String::new(),
            choosing: None,
        }
    }

    /// The remembered table, for a game that is only scored.
    pub fn score_only(mut self) -> Setup {
        for player in &mut self.setup.players {
            player.depth = Depth::Paper;
        }
        Setup { guided: false, score_only: true, speaker: Seat(0), ..self.setup }
    }

    pub fn rematch(
        prefs: &Prefs,
        setup: Setup,
        house_box: bool,
        same_deal: Option<Challenge>,
    ) -> SetupScreen {
        let seed = same_deal.map(|deal| deal.code()).unwrap_or_default();
        let way = if setup.players.len() == 1 { Way::Solo } else { Way::Night };
        SetupScreen {
            setup,
            house_box,
            is_unfolded: way == Way::Night && !seed.is_empty(),
            seed,
            naming: None,
            ..SetupScreen::new(prefs, way)
        }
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
        let stocked = || obstacle_to_start(self.setup.clone(), user_data.my_box_to_play());
        self.seed().err().or_else(|| needs_layouts.then(stocked).flatten())
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        if let Ok(challenge) = Challenge::read(&self.seed) {
            challenge.apply(&mut self.setup);
            self.house_box = challenge.house_box;
        }
        let news = self.news.get_or_insert_with(|| {
            let folder = user_data.folder.clone();
            in_background(ui, move |tell| history::read(&folder, tell))
        });
        if let Some(history) = news.try_iter().last() {
            let mut seen = std::collections::HashSet::new();
            let names = user_data
                .prefs
                .names
                .iter()
                .cloned()
                .chain(crate::plays::statistics::names(&history.oldest_first()));
            self.names = names.filter(|name| seen.insert(name.to_lowercase())).collect();
            self.history = history;
        }
        let obstacle = self.obstacle(user_data);

        layout::top_bar(ui, "setup title", |ui| {
            layout::row(ui, |ui| {
                if Button::symbol(Icon::Home, t!("home")).quiet().show(ui) {
                    out.push(Request::Home);
                }
                let title = if self.setup.guided { t!("guide-title") } else { self.way.title() };
                Text::new(title, Type::Title).show(ui);
            });
        });
        if self.way == Way::Learn {
            return self.learning(ui, out);
        }
        if let (true, Ok(seed)) = (frame::start_bar(ui, obstacle), self.seed()) {
            out.push(Request::StartInscription { way: Some(self.way), table: self.table(seed) });
        }
        self.choose_sheets(ui, user_data);
        layout::page(ui, "setup", 1100.0..=1300.0, |ui| {
            if self.way == Way::Solo {
                self.todays_challenge(ui, out);
            }
            layout::columns(ui, ui.available_width() * 0.56, |ui, first| {
                layout::panel(ui, None, |ui| match (first, self.way) {
                    (true, Way::Solo) => self.solo(ui),
                    (true, _) => self.seats(ui),
                    (false, _) => self.options(ui),
                })
            });
        });
    }

    /// The table as it starts.
    fn table(&self, seed: Option<u64>) -> Table {
        let mut setup =
            Setup { seed: seed.unwrap_or_else(|| self.random_seed()), ..self.setup.clone() };
        if !self.is_starred {
            setup.speaker = Seat(rand::random_range(0..setup.players.len() as u8));
        }
        self.completed(setup, self.house_box)
    }

    /// Trims the names, and gives each player their sheets and their best score.
    fn completed(&self, mut setup: Setup, house_box: bool) -> Table {
        let is_solo = setup.players.len() == 1;
        for player in &mut setup.players {
            player.name = player.name.trim().to_owned();
            player.best = self
                .history
                .best(&player.name, house_box)
                .filter(|_| is_solo || !player.name.is_empty());
        }
        if house_box {
            setup.deal_house_sheets();
        }
        Table { setup, house_box, random_speaker: !self.is_starred }
    }

    fn solo(&mut self, ui: &mut Ui) {
        self.choose_box(ui);
        let player = &mut self.setup.players[0];
        option(
            ui,
            t!("setup-you-mark"),
            &mut player.depth,
            &Depth::ALL.map(|depth| (depth, depth.words())),
        );
        Text::new(t!("setup-depths-help"), Type::Small).show(ui);
        if player.depth == Depth::Sheets
            && !self.house_box
            && Button::new(t!("setup-sheets", number = 1)).icon(Icon::Grid).show_wide(ui)
        {
            self.choosing = Some(0);
        }
        let name = TextField::new(t!("name-of-seat", number = 1), ui.available_width(), MAX_NAME);
        name.placeholder(t!("setup-your-name")).show(ui, &mut player.name);
        end_of_fields(ui);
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

    fn seats(&mut self, ui: &mut Ui) {
        Text::new(t!("setup-seats"), Type::Heading).show(ui);
        Text::new(t!("setup-seats-help"), Type::Small).show(ui);
        let seats = seats(&mut self.setup, &mut self.is_starred, &mut self.naming);
        seats.show(ui, &self.names, |ui, index, player| {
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
        Text::new(t!("setup-depths-help"), Type::Small).show(ui);
    }

    fn choose_box(&mut self, ui: &mut Ui) {
        let (setup, was_house) = (&mut self.setup, self.house_box);
        let boxes = [(false, t!("my-box")), (true, t!("house-box"))];
        option(ui, t!("setup-box"), &mut self.house_box, &boxes);
        if self.house_box != was_house {
            // The house box has no cardboard, and My box does not know the cards' text.
            setup.cards = if self.house_box { Dealer::App } else { Dealer::Table };
            setup.side = SheetSide::B;
            for player in &mut setup.players {
                player.sheets = None;
                if self.way == Way::Solo {
                    player.depth = if self.house_box { Depth::Sheets } else { Depth::Paper };
                }
            }
        }
        let help =
            if self.house_box { t!("setup-house-box-help") } else { t!("setup-my-box-help") };
        Text::new(help, Type::Small).show(ui);
    }

    fn options(&mut self, ui: &mut Ui) {
        layout::row_from_right(ui, |ui| {
            let (label, icon) = if self.is_unfolded {
                (t!("setup-fewer"), Icon::Up)
            } else {
                (t!("setup-more"), Icon::Down)
            };
            if Button::new(label).icon(icon).text(Type::Caption).width(12.0 * PAD).show(ui) {
                self.is_unfolded = !self.is_unfolded;
            }
            Text::new(t!("setup-table"), Type::Heading).across(ui, TARGET);
        });
        if self.way == Way::Night && self.is_unfolded {
            self.choose_box(ui);
        }
        if self.setup.players.len() <= 2 {
            let levels = Difficulty::ALL.map(|difficulty| (difficulty, difficulty.words()));
            option(ui, t!("difficulty"), &mut self.setup.difficulty, &levels);
        }
        if self.house_box && self.setup.is_all_on_screen() {
            let sides = [(SheetSide::A, t!("house-side-a")), (SheetSide::B, t!("house-side-b"))];
            option(ui, t!("setup-side"), &mut self.setup.side, &sides);
        } else if self.house_box {
            self.setup.side = SheetSide::B;
        }
        if self.is_unfolded {
            self.rare_options(ui);
        } else if self.way == Way::Night {
            let speakers = [(true, t!("ti-speaker-starred")), (false, t!("ti-speaker-random"))];
            option(ui, t!("speaker"), &mut self.is_starred, &speakers);
            Text::new(self.summary(), Type::Body).faint().show(ui);
            Text::new(t!("setup-phones-next"), Type::Body).faint().show(ui);
        }
        if self.way == Way::Solo || self.is_unfolded {
            self.choose_seed(ui);
        }
    }

    /// The folded options that decide what to take out of the box.
    fn summary(&self) -> String {
        let dealer =
            |dealer| if dealer == Dealer::App { t!("dealer-app") } else { t!("dealer-table") };
        let side = if self.setup.side == SheetSide::A { t!("side-a") } else { t!("side-b") };
        let rows = [
            (t!("setup-box"), if self.house_box { t!("house-box") } else { t!("my-box") }),
            (t!("setup-side"), side),
            (t!("setup-events"), dealer(self.setup.events)),
            (t!("setup-dice"), dealer(self.setup.dice)),
        ];
        rows.map(|(what, choice)| t!("loss-of", name = what, what = choice)).join("\n")
    }

    fn rare_options(&mut self, ui: &mut Ui) {
        let setup = &mut self.setup;
        let dealers = [(Dealer::App, t!("dealer-app")), (Dealer::Table, t!("dealer-table"))];
        option(ui, t!("setup-events"), &mut setup.events, &dealers);
        option(ui, t!("setup-dice"), &mut setup.dice, &dealers);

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
    }

    fn choose_seed(&mut self, ui: &mut Ui) {
        let field = TextField::new(t!("setup-seed"), ui.available_width(), MAX_NAME);
        field.placeholder(t!("setup-seed-help")).error(self.seed().err()).show(ui, &mut self.seed);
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
