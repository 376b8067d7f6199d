//! The app: which screen shows, and the one place where requests are carried out.

mod box_requests;
mod games;
mod hosting;
mod settings;
mod stored;

pub use stored::Stored;

use crate::imperium::Imperium;
use crate::inscription::Game;
use crate::session::{Session, Shared, UserData};
use crate::store::FileError;
use crate::text::topics::Topic;
use crate::text::{self, Language, Words, t};
use crate::ui::dialogs::{Dialog, FileDialog};
use crate::ui::inscription::table::TableScreen;
use crate::ui::inscription::{MyBox, Review, SetupScreen, Studio};
use crate::ui::phones::PhonesDialog;
use crate::ui::request::{Exit, FilePurpose, Request};
use crate::ui::rules::Reference;
use crate::ui::screens::{History, Home};
use crate::ui::toasts::Toasts;
use crate::ui::widgets::{paint, press};
use crate::ui::{imperium, theme};
use egui::{Context, Key, Modifiers, Ui, ViewportCommand};

enum Screen {
    Home(Home),
    InscriptionSetup(SetupScreen),
    Inscription(Shared<Game>, TableScreen),
    ImperiumSetup(imperium::SetupScreen),
    Imperium(Shared<Imperium>, imperium::TableScreen),
}

/// Lies over the screen, so that a game stays open behind it.
enum Page {
    History(History),
    Review(Box<Review>),
    ImperiumReview(Box<imperium::Review>),
    Battle,
    Galaxy,
}

pub struct App {
    user_data: UserData,
    screen: Screen,
    /// The screen has just changed, so what widgets remember of the last one must go.
    new_screen: bool,
    /// Lies over the screen, so that a game stays open behind it.
    my_box: Option<MyBox>,
    /// Lies over My box.
    studio: Option<Studio>,
    /// Lies over the studio: a throwaway game, its screen, and the folder that it is saved in.
    trial: Option<(Session<Game>, TableScreen, tempfile::TempDir)>,
    pages: Vec<Page>,
    /// These two keep what was entered while they are closed.
    battle: imperium::BattlePage,
    galaxy: Option<imperium::GalaxyPage>,
    dialog: Option<Dialog>,
    /// Lies over any dialog.
    rules: Option<Reference>,
    system_language: Language,
    /// What the window was last asked to be.
    full_screen: bool,
    phones: Option<hosting::Phones>,
    toasts: Toasts,
}

impl App {
    pub fn new(ctx: &Context, stored: Stored, system_language: Language) -> App {
        theme::install(ctx);
        let Stored { user_data, errors, game, window } = stored;
        window.get_or_init(|| ctx.clone());
        let mut app = App {
            screen: Screen::Home(Home::new(&user_data)),
            user_data,
            new_screen: false,
            my_box: None,
            studio: None,
            trial: None,
            dialog: None,
            pages: Vec::new(),
            battle: Default::default(),
            galaxy: None,
            rules: None,
            system_language,
            full_screen: false,
            phones: None,
            toasts: Toasts::default(),
        };
        app.language().speak();
        errors.iter().for_each(|error| app.toasts.warn(t!("file-ignored", error = error.words())));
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
        if let Screen::Imperium(game, _) = &self.screen {
            Some(game.lock().journal().state().clone())
        } else {
            None
        }
    }

    #[cfg(test)]
    pub(in crate::ui) fn session(&self) -> Option<std::sync::MutexGuard<'_, Session<Game>>> {
        match &self.screen {
            Screen::Inscription(game, _) => Some(game.lock()),
            _ => None,
        }
    }

    /// Shows an error where the user is looking: in the file dialog if that is open.
    fn report(&mut self, error: &FileError) {
        match &mut self.dialog {
            Some(Dialog::File(dialog)) => dialog.error = Some(error.words()),
            _ => self.toasts.warn(error.words()),
        }
    }

    fn hear_other_threads(&mut self) {
        self.hear_phones();
        let given_up = self.running().and_then(|game| game.take_given_up());
        for notice in given_up.into_iter().chain(self.user_data.sheet_files.conflicts.drain(..)) {
            self.toasts.warn(notice.words());
        }
    }

    fn show(&mut self, screen: Screen) {
        self.toasts.clear_news();
        self.hear_other_threads();
        self.phones = None;
        if let Some(left) = self.running() {
            self.user_data.note_closed(&left.path());
        }
        self.pages.clear();
        if let Screen::Imperium(game, _) = &screen {
            self.galaxy.take_if(|page| !page.suits(game.lock().journal().state().table()));
        }
        (self.screen, self.my_box, self.dialog, self.new_screen) = (screen, None, None, true);
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) -> Result<(), FileError> {
        match request {
            Request::Inscription(..)
            | Request::Imperium(_)
            | Request::Undo(_)
            | Request::Redo(_) => self.play(request),
            Request::Home
            | Request::NewInscription
            | Request::Rematch { .. }
            | Request::NewImperium(_)
            | Request::File(FilePurpose::Open, _)
                if !self.may_leave(Exit::Home) => {}
            Request::Home | Request::Abandon(Exit::Home) => self.go_home(),
            Request::Abandon(Exit::Quit) => {
                self.show(Screen::Home(Home::new(&self.user_data)));
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Request::NewInscription => {
                self.show(Screen::InscriptionSetup(SetupScreen::new(&self.user_data.prefs)))
            }
            Request::Learn => self
                .show(Screen::InscriptionSetup(SetupScreen::new(&self.user_data.prefs).guided())),
            Request::Rematch { setup, house_box } => self.show(Screen::InscriptionSetup(
                SetupScreen::rematch(&self.user_data.prefs, setup, house_box),
            )),
            Request::History => self.pages.push(Page::History(History::open(ctx, &self.user_data))),
            Request::DeleteGame(saves) => {
                saves.iter().try_for_each(|path| self.user_data.delete_game(path))?
            }
            Request::RestoreGame(saves) => {
                saves.iter().try_for_each(|path| self.user_data.restore_game(path))?
            }
            Request::Review(path) => self.review(path)?,
            Request::NewImperium(table) => self.show(Screen::ImperiumSetup(
                imperium::SetupScreen::new(&self.user_data.prefs, table),
            )),
            Request::StartImperium(setup) => self.start_imperium(setup),
            Request::Battle => self.pages.push(Page::Battle),
            Request::Galaxy => self.pages.push(Page::Galaxy),
            Request::Back => drop(self.pages.pop()),
            Request::Share(share) => self.dialog = Some(Dialog::Share(share)),
            Request::Rules(topic) => {
                self.rules = Some(Reference::at(topic.unwrap_or_else(|| self.topic())));
                self.toasts.clear_news();
            }
            Request::Refuse(message, topic) => self.toasts.refuse(message, Some(topic)),
            Request::ScoreOnly => {
                self.start(SetupScreen::new(&self.user_data.prefs).score_only(), false)
            }
            Request::StartInscription { setup, house_box } => {
                self.user_data.prefs.remember_table(&setup);
                self.user_data.prefs.house_box = house_box;
                self.start(setup, house_box);
            }
            Request::AskForFile(purpose) => {
                self.dialog = Some(Dialog::File(FileDialog::new(purpose)))
            }
            Request::File(purpose, path) => self.use_file(ctx, purpose, path)?,
            Request::OpenBox => self.my_box = Some(MyBox::default()),
            Request::CloseBox => self.my_box = None,
            Request::EditBox(edit) => self.edit_box(edit)?,
            Request::Sheet(request) => self.tend_sheets(ctx, request)?,
            Request::EndTrial => (self.trial, self.new_screen) = (None, true),
            Request::Tell(message) => self.toasts.tell(message),
            Request::Warn(message) => self.toasts.warn(message),
            Request::ShowPhones => {
                self.dialog =
                    self.running().map(|game| Dialog::Phones(PhonesDialog::new(game.seat_labels())))
            }
            Request::Phones(request) => self.tend_phones(ctx, request),
            Request::Settings => self.dialog = Some(Dialog::Settings),
        }
        Ok(())
    }

    /// The rule that has just refused something, or else those of what is on screen.
    fn topic(&self) -> Topic {
        self.toasts.topic().unwrap_or_else(|| match &self.screen {
            _ if self.my_box.is_some() => Topic::Boxes,
            _ if matches!(self.pages.last(), Some(Page::Battle | Page::Galaxy)) => {
                Topic::ImperiumTactical
            }
            Screen::Inscription(game, table) => table.topic(game.lock().journal().state()),
            Screen::Imperium(game, _) => {
                text::imperium::topic_of_phase(game.lock().journal().state().table().phase)
            }
            Screen::ImperiumSetup(_) => Topic::ImperiumRound,
            _ => Topic::Overview,
        })
    }

    /// Differs whenever other buttons have taken the place of those on screen.
    fn arrangement(&self) -> impl PartialEq + use<> {
        let step = self.running().map(|game| game.step());
        (
            std::mem::discriminant(&self.screen),
            [self.my_box.is_some(), self.studio.is_some(), self.trial.is_some()],
            self.pages.len(),
            step,
        )
    }
}

impl eframe::App for App {
    /// Runs while the window is hidden too.
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.hear_other_threads();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.pass(ui);
    }
}

impl App {
    pub(in crate::ui) fn pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.language().speak();
        press::drop_key_repeats(&ctx);
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_leave(Exit::Quit) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        let dropped = match (&self.studio, &self.my_box) {
            (Some(_), _) => FilePurpose::Photo,
            (None, Some(_)) => FilePurpose::ImportBox,
            (None, None) => FilePurpose::Open,
        };
        let mut requests: Vec<Request> = ctx
            .input(|input| {
                input
                    .raw
                    .dropped_files
                    .first()
                    .map(|file| Request::File(dropped, file.path().to_owned()))
            })
            .into_iter()
            .collect();

        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F1))
            && self.rules.take().is_none()
        {
            requests.push(Request::Rules(None));
        }
        paint::sky(ui.painter(), ctx.content_rect(), theme::palette(&ctx));
        let presence = self.presence();
        match &mut self.screen {
            _ if let Some((session, table, _)) = &mut self.trial => {
                table.show(ui, session, &self.user_data, &[], &mut requests)
            }
            _ if let Some(studio) = &mut self.studio => {
                studio.show(ui, &self.user_data, &mut requests)
            }
            _ if let Some(page) = &mut self.my_box => page.show(ui, &self.user_data, &mut requests),
            _ if let Some(page) = self.pages.last_mut() => match page {
                Page::History(history) => history.show(ui, &self.user_data, &mut requests),
                Page::Review(review) => review.show(ui, &mut requests),
                Page::ImperiumReview(review) => review.show(ui, &mut requests),
                Page::Battle | Page::Galaxy => {
                    let session = if let Screen::Imperium(game, _) = &self.screen {
                        Some(game.lock())
                    } else {
                        None
                    };
                    let journal = session.as_ref().map(|session| session.journal());
                    let table = journal.map(|journal| journal.state().table());
                    match page {
                        Page::Battle => self.battle.show(ui, journal, &mut requests),
                        _ => self
                            .galaxy
                            .get_or_insert_with(|| imperium::GalaxyPage::new(table))
                            .show(ui, table, &mut requests),
                    }
                }
            },
            Screen::ImperiumSetup(setup) => setup.show(ui, &self.user_data.prefs, &mut requests),
            Screen::Imperium(game, screen) => {
                screen.show(ui, &game.lock(), &presence, &mut requests)
            }
            Screen::Home(home) => home.show(ui, &self.user_data, &mut requests),
            Screen::InscriptionSetup(setup) => setup.show(ui, &self.user_data, &mut requests),
            Screen::Inscription(game, table) => {
                table.show(ui, &game.lock(), &self.user_data, &presence, &mut requests)
            }
        }
        let host = self.phones.as_ref().map(|phones| &phones.host);
        self.dialog
            .take_if(|dialog| !dialog.show(&ctx, &mut self.user_data.prefs, host, &mut requests));
        self.rules.take_if(|rules| !rules.show(&ctx));
        if let Some((host, game)) = host.zip(self.running()) {
            super::phones::seat_requests(&ctx, host, &game.seat_labels(), &mut requests);
        }
        self.toasts.show(&ctx, &mut requests);

        let before = self.arrangement();
        for request in requests {
            let repeatable = matches!(request, Request::Undo(_) | Request::Redo(_));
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
        self.follow_prefs(&ctx);
        if let Err(error) = self.user_data.store_prefs() {
            self.toasts.warn(error.words());
        }
    }
}
