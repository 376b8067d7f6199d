//! Starting, opening, playing and leaving a game, whichever of the two it is.

use super::{App, Page, Screen};
use crate::imperium;
use crate::inscription::{Command, Setup};
use crate::journal::{Actor, Journal};
use crate::lan::{Host, Hosted, Hosting};
use crate::session::{Deed, Detour, Opened, Resumed, Shared};
use crate::store::FileError;
use crate::store::save::{self, AnySave};
use crate::store::ticket::TicketFile;
use crate::text::{self, Words, t, topics::Topic};
use crate::ui;
use crate::ui::dialogs::Dialog;
use crate::ui::request::{Exit, Request};
use crate::ui::screens::{Home, Review};
use crate::ui::table::Table;
use egui::Context;
use std::net::TcpListener;
use std::path::{Path, PathBuf};

/// What the app does with an open game without knowing its rules.
pub(super) trait Running {
    fn path(&self) -> PathBuf;
    fn ticket_file(&self) -> TicketFile;
    fn take_given_up(&self) -> Option<FileError>;
    fn is_saved(&self) -> bool;
    fn save_as(&self, path: &Path) -> Result<(), FileError>;
    fn chairs(&self) -> Vec<(String, u8)>;
    fn step(&self) -> u32;
    fn host(&self, listener: TcpListener, hosting: Hosting) -> std::io::Result<Host>;
}

impl<R: Hosted> Running for Shared<R> {
    fn path(&self) -> PathBuf {
        self.lock().path()
    }

    fn ticket_file(&self) -> TicketFile {
        self.lock().ticket_file()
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

    fn chairs(&self) -> Vec<(String, u8)> {
        self.lock().journal().state().chairs()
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
        match &self.screen {
            Screen::Table(game, _) => Some(game),
            Screen::Imperium(game, _) => Some(game),
            _ => None,
        }
    }

    /// Whether the open game can be left. If it is not saved, asks first.
    pub(super) fn may_leave(&mut self, exit: Exit) -> bool {
        let saved = self.running().is_none_or(|game| game.is_saved());
        if !saved {
            self.dialog = Some(Dialog::Unsaved(exit));
        }
        saved
    }

    pub(super) fn go_home(&mut self) {
        self.show(Screen::Home(Home::new(&self.library)));
    }

    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        if self.running().is_some_and(|game| game.path() == path) {
            (self.dialog, self.pages) = (None, Vec::new());
            return;
        }
        let resumed = self.library.resume_any(path);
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
            Some(Detour::NotAppendable) => self.toasts.warn(t!("detour-not-appendable", path = path)),
            None => {}
        }
        self.show(match opened {
            Opened::Inscription(game) => Screen::Table(game, Table::default()),
            Opened::Imperium(game) => Screen::Imperium(game, Default::default()),
        });
        self.resume_phones(ctx);
    }

    pub(super) fn start(&mut self, setup: Setup, house_box: bool) {
        match Journal::new(setup).map(|journal| self.library.start(journal, house_box)) {
            Ok(Ok(session)) => self.show(Screen::Table(Shared::new(session), Table::default())),
            Ok(Err(error)) => self.report(&error),
            Err(refusal) => self.toasts.tell(text::refusal(&refusal, None)),
        }
    }

    pub(super) fn start_imperium(&mut self, setup: imperium::Setup) {
        match Journal::new(setup).map(|journal| self.library.start_imperium(journal)) {
            Ok(Ok(session)) => self.show(Screen::Imperium(Shared::new(session), Default::default())),
            Ok(Err(error)) => self.report(&error),
            Err(refusal) => self.toasts.tell(text::imperium::refusal(&refusal, None)),
        }
    }

    pub(super) fn play(&mut self, request: Request) {
        match self.screen {
            Screen::Imperium(..) => self.play_imperium(request),
            _ => self.play_inscription(request),
        }
    }

    /// What is learned about the physical box goes into My box too.
    fn play_inscription(&mut self, request: Request) {
        let mut locked;
        let session = match (&mut self.trial, &self.screen) {
            (Some((session, ..)), _) => session,
            (None, Screen::Table(game, _)) => {
                locked = game.lock();
                &mut *locked
            }
            _ => return,
        };
        let journal = session.journal();
        match request {
            Request::Send(by, command) => {
                let learned = match &command {
                    Command::Learn(values) if !journal.state().view(by).game_box().house => Some(values.clone()),
                    _ => None,
                };
                if let Err(refusal) = session.submit(by, command) {
                    return self.toasts.refuse(
                        text::refusal(&refusal, Some(&session.journal().state().view(by))),
                        Topic::of_refusal(&refusal),
                    );
                }
                self.toasts.clear_news();
                if let Some(Err(error)) = learned.map(|values| self.library.learn(&values)) {
                    self.toasts.warn(t!("answer-not-kept", error = error.words()));
                }
            }
            Request::Undo(by) => {
                self.toasts.tell(undone(text::log::reach(&journal.state().view(by), &journal.undoable(by))));
                session.undo(by);
                // Undo may have reopened a finished game, which My box had left alone.
                self.library.refresh(session);
            }
            Request::Redo(by) => {
                self.toasts.tell(redone(text::log::reach(&journal.state().view(by), &journal.redoable(by))));
                session.redo(by);
            }
            _ => {}
        }
    }

    fn play_imperium(&mut self, request: Request) {
        let Screen::Imperium(game, _) = &self.screen else { return };
        let mut session = game.lock();
        let (journal, table) = (session.journal(), session.journal().state().table());
        let (deed, news) = match request {
            Request::Command(command) => (Deed::Commands(vec![command]), None),
            Request::Undo(by) => (Deed::Undo, Some(undone(text::imperium::reach(table, &journal.undoable(by))))),
            Request::Redo(by) => (Deed::Redo, Some(redone(text::imperium::reach(table, &journal.redoable(by))))),
            _ => return,
        };
        match (session.act(Actor::Table, deed, None), session.journal().state().table()) {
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
        self.dialog = None;
        self.toasts.tell(t!("saved-as", path = path.display().to_string()));
    }

    /// Of that save, or else of the open game.
    pub(super) fn review(&mut self, path: Option<PathBuf>) -> Result<(), FileError> {
        let saved = path.as_ref().map(|path| save::read_any(path).map_err(|problem| problem.at(path))).transpose()?;
        let inscription = |journal| Page::Review(Review::new(journal, path.clone()).into());
        let imperium = |journal| Page::ImperiumReview(ui::imperium::Review::new(journal, path.clone()).into());
        self.pages.extend(match (saved, &self.screen) {
            (Some(AnySave::Inscription(loaded)), _) => Some(inscription(loaded.journal)),
            (Some(AnySave::Imperium(loaded)), _) => Some(imperium(loaded.journal)),
            (None, Screen::Table(game, _)) => Some(inscription(game.lock().journal().clone())),
            (None, Screen::Imperium(game, _)) => Some(imperium(game.lock().journal().clone())),
            (None, _) => None,
        });
        self.new_screen = true;
        Ok(())
    }
}
