//! Starting, opening, playing and leaving a game, whichever of the two it is.

use super::{App, Screen};
use crate::imperium;
use crate::inscription::{Command, Setup};
use crate::journal::{Actor, Journal};
use crate::phones::{Host, Hosted, Hosting};
use crate::session::{Detour, Intent, Opened, Resumed, Shared};
use crate::store::FileError;
use crate::store::phone_keys::PhoneKeysFile;
use crate::store::save::{self, AnySave};
use crate::text::topics::Topic;
use crate::text::{self, Words, t};
use crate::ui;
use crate::ui::dialogs::Dialog;
use crate::ui::inscription::Review;
use crate::ui::request::{Exit, Request};
use crate::ui::screens::Home;

use egui::Context;
use std::net::TcpListener;
use std::path::{Path, PathBuf};

/// What the app does with an open game without knowing its rules.
pub(super) trait Running {
    fn path(&self) -> PathBuf;
    fn phone_keys_file(&self) -> PhoneKeysFile;
    fn take_given_up(&self) -> Option<FileError>;
    fn is_saved(&self) -> bool;
    fn save_as(&self, path: &Path) -> Result<(), FileError>;
    fn seat_labels(&self) -> Vec<(String, u8)>;
    fn step(&self) -> u32;
    fn host(&self, listener: TcpListener, hosting: Hosting) -> std::io::Result<Host>;
}

impl<R: Hosted> Running for Shared<R> {
    fn path(&self) -> PathBuf {
        self.lock().path()
    }

    fn phone_keys_file(&self) -> PhoneKeysFile {
        self.lock().phone_keys_file()
    }

    fn take_given_up(&self) -> Option<FileError> {
        self.lock().take_given_up()
    }

    fn is_saved(&self) -> bool {
        self.lock().is_saved()
    }

    fn save_as(&self, path: &Path) -> Result<(), FileError> {
        self.lock().save_as(path)
    }

    fn seat_labels(&self) -> Vec<(String, u8)> {
        self.lock().journal().state().seat_labels()
    }

    fn step(&self) -> u32 {
        self.lock().journal().state().step()
    }

    fn host(&self, listener: TcpListener, hosting: Hosting) -> std::io::Result<Host> {
        Host::start(self.clone(), listener, hosting)
    }
}

fn undone(reach: Option<String>) -> String {
    reach.map_or_else(|| t!("nothing-to-undo"), |what| t!("undone", what = what))
}

fn redone(reach: Option<String>) -> String {
    reach.map_or_else(|| t!("nothing-to-redo"), |what| t!("redone", what = what))
}

impl App {
    pub(super) fn running(&self) -> Option<&dyn Running> {
        match self.stack.bottom() {
            Screen::Inscription(game, _) => Some(game),
            Screen::Imperium(game, _) => Some(game),
            _ => None,
        }
    }

    /// Whether the open game can be left. If it is not saved, asks first.
    pub(super) fn may_leave(&mut self, exit: Exit) -> bool {
        let saved = self.running().is_none_or(|game| game.is_saved());
        if !saved {
            self.stack.open(Dialog::Unsaved(exit));
        }
        saved
    }

    pub(super) fn go_home(&mut self) {
        self.show(Screen::Home(Home::new(&self.user_data)));
    }

    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        if self.running().is_some_and(|game| game.path() == path) {
            self.stack.back_to_bottom();
            return;
        }
        let resumed = self.user_data.resume_any(path);
        self.take_up(ctx, path, resumed);
    }

    pub(super) fn take_up(&mut self, ctx: &Context, path: &Path, resumed: Resumed) {
        let (opened, detour) = match resumed {
            Ok(resumed) => resumed,
            Err(error) => return self.report(&error),
        };
        let path = path.display().to_string();
        match detour {
            Some(Detour::Damaged(damage)) => {
                self.toasts.warn(t!("detour-damaged", path = path, damage = damage.words()))
            }
            Some(Detour::NotAppendable) => {
                self.toasts.warn(t!("detour-not-appendable", path = path))
            }
            None => {}
        }
        self.show(match opened {
            Opened::Inscription(game) => Screen::Inscription(game, Box::default()),
            Opened::Imperium(game) => Screen::Imperium(game, Default::default()),
        });
        self.resume_phones(ctx);
    }

    pub(super) fn start(&mut self, setup: Setup, house_box: bool) {
        match Journal::new(setup).map(|journal| self.user_data.start(journal, house_box)) {
            Ok(Ok(session)) => self.show(Screen::Inscription(Shared::new(session), Box::default())),
            Ok(Err(error)) => self.report(&error),
            Err(refusal) => self.toasts.tell(text::inscription::refusal(&refusal, None)),
        }
    }

    pub(super) fn start_imperium(&mut self, setup: imperium::Setup) {
        match Journal::new(setup).map(|journal| self.user_data.start_imperium(journal)) {
            Ok(Ok(session)) => {
                self.show(Screen::Imperium(Shared::new(session), Default::default()))
            }
            Ok(Err(error)) => self.report(&error),
            Err(refusal) => self.toasts.tell(text::imperium::refusal(&refusal, None)),
        }
    }

    pub(super) fn play(&mut self, request: Request) {
        match self.stack.bottom() {
            Screen::Imperium(..) => self.play_imperium(request),
            _ => self.play_inscription(request),
        }
    }

    /// What is learned about the physical box goes into My box too.
    fn play_inscription(&mut self, request: Request) {
        let (game, mut locked);
        let session = match self.stack.page_mut() {
            Screen::Trial(trial) => &mut trial.session,
            Screen::Inscription(shared, _) => {
                game = shared.clone();
                locked = game.lock();
                &mut *locked
            }
            _ => return,
        };
        let journal = session.journal();
        match request {
            Request::Inscription(by, command) => {
                let learned = match &command {
                    Command::Learn(values) if !journal.state().view(by).game_box().house => {
                        Some(values.clone())
                    }
                    _ => None,
                };
                if let Err(refusal) = session.submit(by, command) {
                    return self.toasts.refuse(
                        text::inscription::refusal(
                            &refusal,
                            Some(&session.journal().state().view(by)),
                        ),
                        Topic::of_refusal(&refusal),
                    );
                }
                self.toasts.clear_news();
                if let Some(Err(error)) = learned.map(|values| self.user_data.learn(&values)) {
                    self.toasts.warn(t!("answer-not-kept", error = error.words()));
                }
            }
            Request::Undo(by) => {
                self.toasts.tell(undone(text::inscription::log::reach(
                    &journal.state().view(by),
                    &journal.undoable(by),
                )));
                session.undo(by);
                // Undo may have reopened a finished game, which My box had left alone.
                self.user_data.refresh(session);
            }
            Request::Redo(by) => {
                self.toasts.tell(redone(text::inscription::log::reach(
                    &journal.state().view(by),
                    &journal.redoable(by),
                )));
                session.redo(by);
            }
            _ => {}
        }
    }

    fn play_imperium(&mut self, request: Request) {
        let Screen::Imperium(game, _) = self.stack.bottom() else { return };
        let mut session = game.lock();
        let (journal, table) = (session.journal(), session.journal().state().table());
        let (intent, news) = match request {
            Request::Imperium(command) => (Intent::Commands(vec![command]), None),
            Request::Undo(by) => {
                (Intent::Undo, Some(undone(text::imperium::reach(table, &journal.undoable(by)))))
            }
            Request::Redo(by) => {
                (Intent::Redo, Some(redone(text::imperium::reach(table, &journal.redoable(by)))))
            }
            _ => return,
        };
        match (session.act(Actor::Table, intent, None), session.journal().state().table()) {
            (Err(refusal), table) => self.toasts.refuse(
                text::imperium::refusal(&refusal, Some(table)),
                Some(text::imperium::topic_of_refusal(&refusal, table.phase)),
            ),
            (Ok(()), _) if let Some(news) = news => self.toasts.tell(news),
            (Ok(()), _) => self.toasts.clear_news(),
        }
    }

    pub(super) fn save_as(&mut self, path: &Path) {
        if let Some(Err(error)) = self.running().map(|game| game.save_as(path)) {
            return self.report(&error);
        }
        self.stack.close_dialogs();
        self.toasts.tell(t!("saved-as", path = path.display().to_string()));
    }

    /// Of that save, or else of the open game.
    pub(super) fn review(&mut self, path: Option<PathBuf>) -> Result<(), FileError> {
        let saved = path
            .as_ref()
            .map(|path| save::read_any(path).map_err(|problem| problem.at(path)))
            .transpose()?;
        let inscription =
            |journal| Screen::InscriptionReview(Review::new(journal, path.clone()).into());
        let imperium = |journal| {
            Screen::ImperiumReview(ui::imperium::Review::new(journal, path.clone()).into())
        };
        let review = match (saved, self.stack.bottom()) {
            (Some(AnySave::Inscription(loaded)), _) => Some(inscription(loaded.journal)),
            (Some(AnySave::Imperium(loaded)), _) => Some(imperium(loaded.journal)),
            (None, Screen::Inscription(game, _)) => {
                Some(inscription(game.lock().journal().clone()))
            }
            (None, Screen::Imperium(game, _)) => Some(imperium(game.lock().journal().clone())),
            (None, _) => None,
        };
        if let Some(review) = review {
            self.stack.push(review);
        }
        self.new_screen = true;
        Ok(())
    }
}
