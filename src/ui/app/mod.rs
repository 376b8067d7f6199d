//! The app: its state, and one pass over the window.

mod awake;
mod box_requests;
mod files;
mod games;
mod hosting;
mod navigation;
mod play_log;
mod requests;
mod settings;
mod stored;

pub use stored::Stored;

use super::type_ahead::TypeAhead;
use crate::formats::{FileError, Problem};
use crate::imperium::Imperium;
use crate::inscription::bot::par::PAR_SCORES;
use crate::session::Shared;
use crate::session::par_worker::ParWorker;
use crate::store::UserData;
use crate::text::{Language, Words, t};
use crate::ui::dialogs::AppDialog;
use crate::ui::request::{Exit, FilePurpose, Request};
use crate::ui::screens::Home;
use crate::ui::toasts::Toasts;
use crate::ui::widgets::{paint, press};
use crate::ui::{imperium, theme};
use egui::{Context, Key, Ui, ViewportCommand};
use navigation::{Screen, Stack};

pub struct App {
    user_data: UserData,
    stack: Stack,
    /// The screen has just changed, so what widgets remember of the last one must go.
    new_screen: bool,
    /// The battle and galaxy pages live here, so that they keep their entries while closed.
    battle: imperium::BattlePage,
    galaxy: Option<imperium::GalaxyPage>,
    system_language: Language,
    /// What the window was last asked to be.
    full_screen: bool,
    /// Whether the table display is open. It shows whichever game is being played.
    has_display: bool,
    phones: Option<crate::phones::Host>,
    awake: Option<awake::Awake>,
    followed: Option<games::Followed>,
    par: ParWorker,
    /// How many scores a par is the best of. Most tests want none, since it adds a line to the save.
    pub(in crate::ui) par_scores: u8,
    toasts: Toasts,
    type_ahead: TypeAhead,
    /// When to try again what could not be written, by the window's clock.
    next_write: f64,
    /// The open game's path and step, if it was finished in the last pass. See `keep_a_copy`.
    copied: Option<(std::path::PathBuf, u32)>,
}

impl App {
    pub fn new(ctx: &Context, stored: Stored, system_language: Language) -> App {
        theme::install(ctx);
        let Stored { user_data, errors, game, window } = stored;
        window.get_or_init(|| ctx.clone());
        let mut app = App {
            stack: Stack::new(Screen::Home(Home::new(&user_data))),
            user_data,
            new_screen: false,

            battle: imperium::BattlePage::new(ctx),
            galaxy: None,

            system_language,
            full_screen: false,
            has_display: false,
            phones: None,
            awake: None,
            followed: None,
            par: ParWorker::default(),
            par_scores: if cfg!(test) { 0 } else { PAR_SCORES },
            toasts: Toasts::default(),
            type_ahead: TypeAhead::default(),
            next_write: 0.0,
            copied: None,
        };
        app.language().speak();
        for error in &errors {
            app.toasts.warn(t!("file-ignored", error = error.words()));
        }
        for path in &app.user_data.recovered {
            app.toasts.warn(t!("game-recovered", path = path.display().to_string()));
        }
        for shortage in app.user_data.my_box().shortages() {
            let path = app.user_data.folder.my_box().display().to_string();
            app.toasts.warn(t!("file-problem", path = path, problem = shortage.words()));
        }
        if let Some((path, resumed)) = game {
            app.take_up(ctx, &path, resumed);
        }
        app.new_screen = false;
        app.follow_prefs(ctx);
        app
    }

    #[cfg(test)]
    pub(in crate::ui) fn imperium(&self) -> Option<Imperium> {
        let Screen::Imperium(game, _) = self.stack.bottom() else { return None };
        Some(game.lock().journal().state().clone())
    }

    #[cfg(test)]
    pub(in crate::ui) fn session(
        &self,
    ) -> Option<std::sync::MutexGuard<'_, crate::session::Session<crate::inscription::Game>>> {
        let Screen::Inscription(game, _) = self.stack.bottom() else { return None };
        Some(game.lock())
    }

    /// Shows an error where the user is looking: in the file dialog if that is open.
    fn report(&mut self, error: &FileError) {
        self.toasts.clear_news();
        match (&error.problem, self.stack.dialog()) {
            (Problem::EditWaits(_), _) => self.toasts.set_edit_waits(Some(error.words())),
            (_, Some(AppDialog::File(dialog))) => dialog.refuse(error),
            _ => self.toasts.warn(error.words()),
        }
    }

    fn hear_other_threads(&mut self) {
        self.hear_phones();
        self.follow_box();
        let given_up = self.running().and_then(|game| game.take_given_up());
        for notice in given_up.into_iter().chain(self.user_data.sheet_files.conflicts.drain(..)) {
            self.toasts.warn(notice.words());
        }
    }

    /// Tries the edits and settings that could not be written again, every few seconds.
    fn write_the_rest(&mut self, ctx: &Context) {
        const PAUSE_IN_SECONDS: f64 = 2.0;
        let now = ctx.input(|input| input.time);
        if now >= self.next_write && self.user_data.write_the_rest() {
            self.next_write = now + PAUSE_IN_SECONDS;
        }
        if !self.user_data.has_unwritten_edits() {
            self.toasts.set_edit_waits(None);
        }
        if now < self.next_write {
            ctx.request_repaint_after_secs((self.next_write - now) as f32);
        }
    }

    pub fn open_display(&mut self) {
        self.has_display = true;
    }

    fn show(&mut self, screen: Screen) {
        self.toasts.clear_news();
        self.hear_other_threads();
        self.phones = None;
        self.user_data.album.dismiss_all();
        if let Some(left) = self.running() {
            self.user_data.note_closed(&left.path());
        }

        if let (Screen::Imperium(game, _), Some(page)) = (&screen, &self.galaxy)
            && !page.suits(game.lock().journal().state().table())
        {
            self.galaxy = None;
        }
        self.stack = Stack::new(screen);
        self.followed = None;
        self.par = ParWorker::default();
        self.follow_box();
        self.new_screen = true;
    }

    /// Differs whenever other buttons have taken the place of those on screen.
    fn arrangement(&self) -> impl PartialEq + use<> {
        let step = self.running().map(|game| game.step());
        (std::mem::discriminant(self.stack.page()), self.stack.depth(), step)
    }
}

impl eframe::App for App {
    /// Runs while the window is hidden too.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.hear_other_threads();
        self.follow_par(ctx);
        self.write_the_rest(ctx);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        if self.type_ahead.hold_back(&mut input.events) {
            ctx.request_repaint();
        }
    }

    /// On macOS, Cmd+Q comes here with no request to close, and the app is never dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.phones = None;
        self.follow_box();
        self.user_data.write_the_rest();
        if let Some(game) = self.running() {
            // Waits until every action is in the save or in its spare copy.
            game.is_saved();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.pass(ui);
    }
}

impl App {
    fn show_page(&mut self, ui: &mut Ui, out: &mut Vec<Request>) {
        let (attendance, user_data) = (self.attendance(), &self.user_data);
        let imperium = match self.stack.bottom() {
            Screen::Imperium(game, _) => Some(game.clone()),
            _ => None,
        };
        match self.stack.page_mut() {
            Screen::Home(home) => home.show(ui, user_data, out),
            Screen::History(history) => history.show(ui, user_data, out),
            Screen::InscriptionSetup(setup) => setup.show(ui, user_data, out),
            Screen::Inscription(game, table) => {
                table.show(ui, &game.lock(), user_data, &attendance, out)
            }
            Screen::InscriptionReview(review) => review.show(ui, out),
            Screen::MyBox(page) => page.show(ui, user_data, out),
            Screen::Studio(studio) => studio.show(ui, user_data, out),
            Screen::Trial(trial) => {
                trial.table.show(ui, &trial.session, user_data, &attendance, out)
            }
            Screen::ImperiumSetup(setup) => setup.show(ui, &user_data.prefs, out),
            Screen::Imperium(game, table) => {
                table.show(ui, &game.lock(), &attendance, &user_data.album, out)
            }
            Screen::ImperiumReview(review) => review.show(ui, out),
            Screen::Battle => {
                let session = imperium.as_ref().map(Shared::lock);
                let journal = session.as_ref().map(|session| session.journal());
                self.battle.show(ui, journal, &user_data.album, out);
                drop(session);
                self.battle.wait_for_usual_odds(ui);
            }
            Screen::Galaxy => {
                let session = imperium.as_ref().map(Shared::lock);
                let game = session.as_ref().map(|session| session.journal().state());
                let table = game.map(Imperium::table);
                let page = self.galaxy.get_or_insert_with(|| imperium::GalaxyPage::new(table));
                page.show(ui, table, out);
            }
            Screen::AppDialog(_) => {}
        }
    }

    /// Returns whether the display stays open. Without a game it waits for the next one.
    fn show_display(&self, ctx: &Context) -> bool {
        let link = self.phones.as_ref().map(|host| host.url());
        let link = link.as_deref();
        match self.stack.bottom() {
            Screen::Inscription(game, table) => super::display::window(ctx, |ui, rect| {
                super::inscription::display::paint(
                    ui,
                    rect,
                    game.lock().journal().state(),
                    link,
                    table.enlarged_card(),
                )
            }),
            Screen::Imperium(game, _) => super::display::window(ctx, |ui, rect| {
                imperium::display::paint(
                    ui,
                    rect,
                    game.lock().journal(),
                    link,
                    crate::store::system::now(),
                )
            }),
            _ => true,
        }
    }

    fn purpose_of_a_dropped_file(&mut self) -> FilePurpose {
        if let Some(AppDialog::File(dialog)) = self.stack.dialog()
            && dialog.purpose.reads()
        {
            return dialog.purpose.clone();
        }
        match self.stack.page() {
            Screen::Studio(_) | Screen::Trial(_) => FilePurpose::Photo,
            Screen::MyBox(_) => FilePurpose::ImportBox,
            Screen::History(_) => FilePurpose::ImportPlays,
            _ => FilePurpose::Open,
        }
    }

    pub(in crate::ui) fn pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.language().speak();
        self.follow_colours(&ctx);
        press::drop_key_repeats(&ctx);
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_leave(Exit::Quit) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        let mut requests = Vec::new();
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = dropped {
            requests.push(Request::File(self.purpose_of_a_dropped_file(), path));
        }

        if press::take_key(&ctx, Key::F1) {
            match self.stack.dialog() {
                Some(AppDialog::Rules(_)) => {
                    self.stack.retain_dialogs(|open| !matches!(open, AppDialog::Rules(_)))
                }
                _ => requests.push(Request::Rules(None)),
            }
        }

        self.follow_other_windows(&ctx);
        paint::sky(ui.painter(), ctx.content_rect(), theme::palette(&ctx));
        self.show_page(ui, &mut requests);
        let host = self.phones.as_ref();
        let user_data = &mut self.user_data;
        self.stack.retain_dialogs(|dialog| dialog.show(&ctx, user_data, host, &mut requests));
        if let Some((host, game)) = host.zip(self.running()) {
            super::phones::seat_requests(&ctx, host, &game.seat_labels(), &mut requests);
        }
        self.toasts.show(&ctx, &mut requests);
        if self.has_display {
            self.has_display = self.show_display(&ctx);
        }

        let before = self.arrangement();
        for request in requests {
            let repeatable = match &request {
                Request::Inscription(_, order) => order.is_undo_or_redo(),
                Request::Imperium(order) => order.is_undo_or_redo(),
                _ => false,
            };
            if let Err(error) = self.carry_out(&ctx, request) {
                self.report(&error);
            }
            if std::mem::take(&mut self.new_screen) {
                ctx.data_mut(|data| data.clear());
            }
            if !repeatable && self.arrangement() != before {
                press::screen_changed(&ctx);
            }
            ctx.request_repaint();
        }
        self.keep_a_copy();
        let is_playing = self.running().is_some_and(|game| !game.is_over());
        self.awake = is_playing.then(|| self.awake.take().unwrap_or_else(awake::Awake::new));
        self.follow_prefs(&ctx);
        if let Err(error) = self.user_data.store_prefs() {
            self.toasts.warn(error.words());
        }
    }
}
