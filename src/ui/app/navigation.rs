//! Where the user is: one stack of screens. A game stays open under whatever is put on top of it.

use crate::imperium::Imperium;
use crate::inscription::Game;
use crate::session::{Session, Shared};
use crate::ui::dialogs::AppDialog;
use crate::ui::screens::{History, Home};
use crate::ui::{imperium, inscription};

pub(super) enum Screen {
    Home(Home),
    InscriptionSetup(inscription::SetupScreen),
    Inscription(Shared<Game>, Box<inscription::table::TableScreen>),
    InscriptionReview(Box<inscription::Review>),
    MyBox(inscription::MyBox),
    Studio(Box<inscription::Studio>),
    Trial(Box<Trial>),
    ImperiumSetup(imperium::SetupScreen),
    Imperium(Shared<Imperium>, Box<imperium::TableScreen>),
    ImperiumReview(Box<imperium::Review>),
    /// `App` holds the state of this page and of `Galaxy`, so that it outlasts them.
    Battle,
    Galaxy,
    History(Box<History>),
    /// The only kind that leaves the screen under it in view.
    AppDialog(AppDialog),
}

/// A throwaway game on a sheet from the studio.
pub(super) struct Trial {
    pub session: Session<Game>,
    pub table: inscription::table::TableScreen,
    /// Where it is saved, until this is dropped.
    pub _folder: tempfile::TempDir,
}

/// It is never empty. The bottom is the home screen, a setup screen or the open game.
pub(super) struct Stack(Vec<Screen>);

impl Stack {
    pub fn new(bottom: Screen) -> Stack {
        Stack(vec![bottom])
    }

    pub fn bottom(&self) -> &Screen {
        &self.0[0]
    }

    pub fn bottom_mut(&mut self) -> &mut Screen {
        &mut self.0[0]
    }

    /// How many screens there are, without the dialogs.
    pub fn depth(&self) -> usize {
        self.0.iter().filter(|screen| !matches!(screen, Screen::AppDialog(_))).count()
    }

    /// The screen that fills the window.
    pub fn page(&self) -> &Screen {
        &self.0[self.depth() - 1]
    }

    pub fn page_mut(&mut self) -> &mut Screen {
        let depth = self.depth();
        &mut self.0[depth - 1]
    }

    /// Opens a screen over the others, and closes the dialogs.
    pub fn push(&mut self, page: Screen) {
        self.0.truncate(self.depth());
        self.0.push(page);
    }

    /// Closes the screen on top, unless it is the last.
    pub fn back(&mut self) {
        self.0.truncate((self.depth() - 1).max(1));
    }

    pub fn back_to_bottom(&mut self) {
        self.0.truncate(1);
    }

    /// The rules open over another dialog. Any other takes its place.
    pub fn open(&mut self, dialog: AppDialog) {
        let is_rules = |dialog: &AppDialog| matches!(dialog, AppDialog::Rules(_));
        self.retain_dialogs(|open| is_rules(&dialog) && !is_rules(open));
        self.0.push(Screen::AppDialog(dialog));
    }

    /// The dialog on top.
    pub fn dialog(&mut self) -> Option<&mut AppDialog> {
        match self.0.last_mut() {
            Some(Screen::AppDialog(dialog)) => Some(dialog),
            _ => None,
        }
    }

    pub fn close_dialogs(&mut self) {
        self.0.truncate(self.depth());
    }

    /// Goes through the dialogs from the lowest, and closes those for which `stays` is false.
    pub fn retain_dialogs(&mut self, mut stays: impl FnMut(&mut AppDialog) -> bool) {
        self.0.retain_mut(|screen| match screen {
            Screen::AppDialog(dialog) => stays(dialog),
            _ => true,
        });
    }
}
