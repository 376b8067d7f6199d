//! What every part of the game screen works with: something to read, and offers to take.

use super::Overlay;
use crate::inscription::{Game, Layout, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::screens::Draft;
use crate::screens::inscription::{Dialog, Node, Press, Viewpoint, cards, factions, guide};
use crate::store::sheet_files::SheetFiles;
use crate::ui::sender::Sender;
use crate::ui::tree::Place;
use crate::ui::widgets::press;
use egui::Ui;

pub(super) struct Desk<'a> {
    pub sender: Sender<'a, Game>,
    pub viewpoint: Viewpoint<'a>,
    pub sheet_files: &'a SheetFiles,
    /// The sheet whose draft is being tried out.
    pub trial: Option<Sheet>,
    pub view: View<'a>,
    /// The dialog to open after this pass.
    pub opening: Option<Overlay>,
}

impl<'a> std::ops::Deref for Desk<'a> {
    type Target = Sender<'a, Game>;

    fn deref(&self) -> &Self::Target {
        &self.sender
    }
}

impl std::ops::DerefMut for Desk<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.sender
    }
}

impl<'a> Desk<'a> {
    /// What a seat would see on its own screen.
    pub fn view_of(&self, seat: Seat) -> View<'a> {
        self.offers.game().view(Actor::Seat(seat))
    }

    pub fn photo_under(&self, layout: &Layout) -> Option<std::path::PathBuf> {
        match self.trial {
            Some(sheet) if sheet == layout.sheet() => {
                Some(self.sheet_files.draft_photo(layout.slot()))
            }
            _ => self.sheet_files.photo_under(layout),
        }
    }

    /// Takes a press that puts another screen in place of this one.
    pub fn turn(&mut self, ui: &Ui, turn: Press) {
        press::screen_changed(ui);
        self.press(turn, Draft::default());
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        let press = self.viewpoint.open(dialog);
        self.press(press, Draft::default());
    }

    /// The guide's lessons about what is being marked.
    pub fn lessons(&mut self, ui: &mut Ui) {
        let lessons = guide::beside(&self.view);
        self.compact_nodes(ui, &lessons);
    }

    /// The viewer's cards, with the technologies of that sheet.
    pub fn hand(&mut self, ui: &mut Ui, sheet: Option<Sheet>) {
        let Some(own) = self.viewpoint.own() else { return };
        let mut nodes = cards::hand(own, sheet);
        nodes.extend(factions::late_choice(own));
        self.compact_nodes(ui, &nodes);
    }

    fn compact_nodes(&mut self, ui: &mut Ui, nodes: &[Node]) {
        for node in nodes {
            self.node(ui, node, Place::default().compact().wide(ui.available_width()));
        }
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.opening = Some(overlay);
    }
}
