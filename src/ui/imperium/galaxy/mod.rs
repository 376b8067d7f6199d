//! The galaxy page: how to make one on the left, the board, and what it means on the right.

mod board;
mod findings;
mod making;

use crate::imperium::Table;
use crate::imperium::galaxy::{Deal, Doubt, Galaxy, Layout, layouts};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::scene::imperium::galaxy::Chart;
use crate::screens::imperium::offers::{keep_galaxy, set_nexus};
use crate::text::{imperium as words, t};
use crate::ui::frame;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, PAD};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{Button, layout};
use egui::Ui;

const SIDE_WIDTH: f32 = 290.0;
/// Far more than any map string takes, so that one which is cut here is refused anyway.
pub(super) const LONGEST_PASTE: usize = 4000;
const FIRST_TABLE: usize = 6;

/// What the board shows. Undo goes back through these.
#[derive(Clone)]
struct Draft {
    galaxy: Galaxy,
    deal: Option<Deal>,
    /// What it was dealt or generated from.
    seed: Option<u64>,
    /// What its map string left unsaid, until the user settles it.
    doubts: Vec<Doubt>,
    /// The tiles that the generator leaves where they lie.
    locked: Vec<u8>,
}

impl Draft {
    fn of(galaxy: Galaxy) -> Draft {
        Draft { galaxy, deal: None, seed: None, doubts: Vec::new(), locked: Vec::new() }
    }

    /// The positions on which a tap makes a home or a hole.
    fn unsure_homes(&self) -> &[usize] {
        let positions = self.doubts.iter().find_map(|doubt| match doubt {
            Doubt::Homes(positions) => Some(&positions[..]),
            _ => None,
        });
        positions.unwrap_or_default()
    }

    /// The position and the number of each locked tile that is on the board.
    fn locks(&self) -> Vec<(usize, u8)> {
        let placed = |&tile: &u8| Some((self.galaxy.position_of(tile)?, tile));
        self.locked.iter().filter_map(placed).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Selection {
    Position(usize),
    /// A tile beside the board, by its number.
    Beside(u8),
}

pub struct GalaxyPage {
    layout: &'static Layout,
    prophecy: bool,
    legendaries: bool,
    nexus_active: bool,
    seed: String,
    draft: Draft,
    earlier: Vec<Draft>,
    selected: Option<Selection>,
    dragged: Option<usize>,
    importing: Option<making::Import>,
    choosing: Option<(usize, Picker)>,
}

fn first_layout(players: usize) -> &'static Layout {
    layouts().iter().find(|layout| layout.players == players).unwrap_or(&layouts()[0])
}

impl GalaxyPage {
    /// With a game, it shows the galaxy that is kept there, or else a board for its players.
    pub fn new(table: Option<&Table>) -> GalaxyPage {
        let layout = first_layout(table.map_or(FIRST_TABLE, |table| table.players.len()));
        let kept = table.and_then(|table| table.galaxy.clone());
        GalaxyPage {
            layout,
            prophecy: table.is_some_and(|table| table.prophecy),
            legendaries: false,
            nexus_active: false,
            seed: String::new(),
            draft: Draft::of(kept.unwrap_or_else(|| layout.board())),
            earlier: Vec::new(),
            selected: None,
            dragged: None,
            importing: None,
            choosing: None,
        }
    }

    /// Whether what was made before a game opened can still become its galaxy.
    pub fn suits(&self, table: &Table) -> bool {
        table.galaxy.is_none()
            && self.prophecy == table.prophecy
            && self.draft.galaxy.homes().len() == table.players.len()
    }

    fn replace(&mut self, draft: Draft) {
        self.prophecy |= draft.galaxy.needs_prophecy();
        self.earlier.push(std::mem::replace(&mut self.draft, draft));
        self.selected = None;
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Galaxy)) {
        let mut draft = self.draft.clone();
        edit(&mut draft.galaxy);
        self.replace(draft);
    }

    fn chart(&self, table: Option<&Table>) -> Chart<'_> {
        let count = self.draft.galaxy.homes().len().max(self.layout.players);
        let table = table.filter(|table| table.players.len() == count);
        let home = |seat: Seat| match table {
            Some(table) => (words::name(table, seat), table.colour_of(seat)),
            None => (t!("seat-number", number = seat.0 + 1), seat.0),
        };
        let homes = (0..count as u8).map(Seat).map(home).collect();
        let galaxy = &self.draft.galaxy;
        Chart { galaxy, prophecy: self.prophecy, nexus_active: self.nexus_active, homes }
    }

    pub fn show(&mut self, ui: &mut Ui, table: Option<&Table>, out: &mut Vec<Request>) {
        self.nexus_active = table.map_or(self.nexus_active, |table| table.nexus_active);
        if layout::title_bar(ui, t!("galaxy"), |ui| self.tools(ui, table, out)) {
            out.push(Request::Back);
        }
        layout::need_width(ui, 4.0 * SIDE_WIDTH);
        let area = ui.available_rect_before_wrap().shrink2(egui::vec2(PAD, GAP));
        let before = (self.earlier.len(), self.selected);
        let left = area.with_max_x(area.left() + SIDE_WIDTH);
        layout::column(ui, "making", left, |ui| making::show(ui, self, out));
        board::show(ui, area.shrink2(egui::vec2(SIDE_WIDTH + GAP, 0.0)), self, table);
        let right = area.with_min_x(area.right() - SIDE_WIDTH);
        layout::column(ui, "findings", right, |ui| findings::show(ui, self, table));
        making::dialogs(ui, self);
        if table.is_some_and(|table| table.nexus_active != self.nexus_active) {
            out.push(Request::Imperium(set_nexus(self.nexus_active)));
        }
        if before != (self.earlier.len(), self.selected) {
            ui.request_repaint();
        }
    }

    fn tools(&mut self, ui: &mut Ui, table: Option<&Table>, out: &mut Vec<Request>) {
        if frame::undo(ui, !self.earlier.is_empty())
            && let Some(earlier) = self.earlier.pop()
        {
            self.draft = earlier;
            self.selected = None;
        }
        if let Some(table) = table {
            let kept = table.galaxy.as_ref() == Some(&self.draft.galaxy);
            let button = if kept {
                Button::new(t!("galaxy-kept")).icon(Icon::Check).selected(true)
            } else {
                Button::new(t!("galaxy-keep")).primary()
            };
            if button.show(ui) {
                let galaxy = if kept { None } else { Some(self.draft.galaxy.clone()) };
                out.push(Request::Imperium(keep_galaxy(galaxy)));
            }
        }
        if Button::new(t!("galaxy-picture")).icon(Icon::Folder).show(ui) {
            out.push(Request::AskForFile(FilePurpose::Picture(self.chart(table).svg().into())));
        }
    }
}
