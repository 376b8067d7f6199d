//! Starting, opening, playing and leaving a game, whichever of the two it is.

use super::{App, Screen};
use crate::formats::save::AnySave;
use crate::formats::{FileError, Problem};
use crate::imperium;
use crate::imperium::Imperium;
use crate::inscription::{Game, GameBox, Phase, Setup};
use crate::journal::{Actor, Journal};
use crate::phones::{Host, Hosting};
use crate::screens::{Offered, Order, Screens};
use crate::session::{Session, Shared};
use crate::store::phone_keys::PhoneKeysFile;
use crate::store::{Detour, Opened, Resumed, read};
use crate::text::{self, Words, t};
use crate::ui;
use crate::ui::dialogs::AppDialog;
use crate::ui::inscription::Review;
use crate::ui::request::Exit;
use crate::ui::screens::Home;
use crate::ui::toasts::Toasts;
use egui::Context;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What the app does with an open game without knowing its rules.
pub(super) trait Running {
    fn path(&self) -> PathBuf;
    fn phone_keys_file(&self) -> PhoneKeysFile;
    fn take_given_up(&self) -> Option<FileError>;
    fn is_saved(&self) -> bool;
    fn spare_copy(&self) -> Option<PathBuf>;
    fn is_over(&self) -> bool;
    fn save_as(&self, path: &Path) -> Result<(), FileError>;
    fn seat_labels(&self) -> Vec<(String, u8)>;
    fn step(&self) -> u32;
    fn host(&self, listener: TcpListener, hosting: Hosting) -> std::io::Result<Host>;
}

impl<R: Screens> Running for Shared<R> {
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

    fn spare_copy(&self) -> Option<PathBuf> {
        self.lock().spare_copy()
    }

    fn is_over(&self) -> bool {
        self.lock().journal().state().outcome().is_some()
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

/// How the open game of Inscription stood when My box last followed it.
#[derive(Clone)]
pub(super) struct Followed {
    game_box: Arc<GameBox>,
    finished: bool,
    step: u32,
}

fn play<G: Screens>(session: &mut Session<G>, viewer: Actor, order: Order<G>, toasts: &mut Toasts) {
    let step = session.journal().state().step();
    match order.carry_out(session, viewer, step, None) {
        Ok(Some(news)) => toasts.tell(news),
        Ok(None) => toasts.clear_news(),
        Err(objection) => toasts.refuse(objection.why, objection.rule),
    }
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
        let Some(unsaved) = self.running().filter(|game| !game.is_saved()) else { return true };
        self.stack.open(AppDialog::Unsaved { exit, spare: unsaved.spare_copy() });
        false
    }

    pub(super) fn go_home(&mut self) {
        self.show(Screen::Home(Home::new(&self.user_data)));
    }

    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        if self.running().is_some_and(|game| game.path() == path) {
            self.stack.back_to_bottom();
            return;
        }
        self.user_data.read_again();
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
        let changed = std::mem::take(&mut self.user_data.changed_on_opening);
        self.warn_of_changes(&changed);
        self.resume_phones(ctx);
    }

    pub(super) fn start(&mut self, setup: Setup, house_box: bool) {
        self.user_data.read_again();
        match Journal::new(setup).map(|journal| self.user_data.start(journal, house_box)) {
            Ok(Ok(session)) => self.show(Screen::Inscription(Shared::new(session), Box::default())),
            Ok(Err(error)) => self.report(&error),
            Err(refusal) => self.toasts.tell(text::inscription::refusal(&refusal, None)),
        }
    }

    pub(super) fn start_imperium(
        &mut self,
        setup: imperium::Setup,
        galaxy: Option<imperium::galaxy::Galaxy>,
    ) {
        match Journal::new(setup).map(|journal| self.user_data.start_imperium(journal)) {
            Ok(Ok(mut session)) => {
                if galaxy.is_some() {
                    self.galaxy = None;
                    play(
                        &mut session,
                        Actor::Table,
                        crate::screens::imperium::offers::keep_galaxy(galaxy),
                        &mut self.toasts,
                    );
                }
                self.show(Screen::Imperium(Shared::new(session), Box::default()))
            }
            Ok(Err(error)) => self.report(&error),
            Err(refusal) => self.toasts.tell(text::imperium::refusal(&refusal, None)),
        }
    }

    pub(super) fn play_inscription(&mut self, viewer: Actor, order: Order<Game>) {
        match self.stack.page_mut() {
            Screen::Trial(trial) => play(&mut trial.session, viewer, order, &mut self.toasts),
            Screen::Inscription(game, _) => play(&mut game.lock(), viewer, order, &mut self.toasts),
            _ => {}
        }
        self.follow_box();
    }

    pub(super) fn play_imperium(&mut self, order: Order<Imperium>) {
        if let Screen::Imperium(game, _) = self.stack.bottom() {
            play(&mut game.lock(), Actor::Table, order, &mut self.toasts);
        } else if let Err(objection) = self.battle.play(order) {
            self.toasts.refuse(objection.why, objection.rule);
        }
    }

    pub(super) fn follow_par(&mut self, ctx: &Context) {
        if let Screen::Inscription(game, _) = self.stack.bottom() {
            let window = ctx.clone();
            self.par.follow(
                &mut game.lock(),
                self.par_scores,
                Arc::new(move || window.request_repaint()),
            );
        }
    }

    /// What is answered in the open game goes into My box too, and leaves it again if it is undone.
    pub(super) fn follow_box(&mut self) {
        let Screen::Inscription(game, _) = self.stack.bottom() else {
            self.followed = None;
            return;
        };
        let session = game.lock();
        let view = session.journal().state().view(Actor::Table);
        let step = session.journal().state().step();
        let now = Followed {
            game_box: view.shared_box(),
            finished: view.phase() == Phase::Finished,
            step,
        };
        if self.followed.as_ref().is_none_or(|before| before.step != step) {
            self.user_data.note_habits(session.journal().state());
        }
        drop(session);
        let Some(before) = self.followed.replace(now.clone()) else { return };
        if !Arc::ptr_eq(&before.game_box, &now.game_box)
            && let Err(error) = self.user_data.follow(&before.game_box, &now.game_box)
        {
            match error.problem {
                Problem::EditWaits(_) => self.toasts.set_edit_waits(Some(error.words())),
                _ => self.toasts.warn(t!("answer-not-kept", error = error.words())),
            }
        }
        // A finished game takes no values from My box, so it catches up when its end is undone.
        if before.finished && !now.finished {
            self.refresh_game(&[]);
        }
    }

    pub(super) fn save_as(&mut self, path: &Path) {
        if let Some(Err(error)) = self.running().map(|game| game.save_as(path)) {
            return self.report(&error);
        }
        self.stack.close_dialogs();
        self.toasts.tell(t!("saved-as", path = path.display().to_string()));
    }

    /// Opens the review of that save, or else of the open game.
    pub(super) fn review(&mut self, path: Option<PathBuf>) -> Result<(), FileError> {
        let read = |path: &Path| read::any_save(path).map_err(|problem| problem.at(path));
        let saved = path.as_deref().map(read).transpose()?;
        let inscription =
            |journal| Screen::InscriptionReview(Review::new(journal, path.clone()).into());
        let imperium = |journal| {
            Screen::ImperiumReview(ui::imperium::Review::new(journal, path.clone()).into())
        };
        self.new_screen = true;
        let review = match (saved, self.stack.bottom()) {
            (Some(AnySave::Inscription(loaded)), _) => inscription(loaded.journal),
            (Some(AnySave::Imperium(loaded)), _) => imperium(loaded.journal),
            (None, Screen::Inscription(game, _)) => inscription(game.lock().journal().clone()),
            (None, Screen::Imperium(game, _)) => imperium(game.lock().journal().clone()),
            (None, _) => return Ok(()),
        };
        self.stack.push(review);
        Ok(())
    }
}
