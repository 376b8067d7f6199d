//! The window's frame for a table of Twilight Imperium: the open phase in the middle, and the
//! players beside it.

mod bars;

use crate::imperium::{Imperium, Phase};
use crate::journal::Actor;
use crate::screens::Attendance;
use crate::screens::imperium::offers::Offers;
use crate::screens::imperium::{ScreenState, Viewpoint, agenda, table, turn};
use crate::session::Session;
use crate::session::album::Album;
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::theme::{GAP, PAD};
use crate::ui::tree::Place;
use crate::ui::widgets::{focus_next_field, layout, paint, press};
use egui::{Frame, Id, Key, Margin, Panel, Ui};

const SIDEBAR_WIDTH: f32 = 340.0;
const PHASE_WIDTH: f32 = 880.0;
/// More players than this have lower rows, so that they all fit.
const MOST_TALL_ROWS: usize = 6;

/// The dialogs that only the window has.
#[derive(Clone, Copy)]
enum Overlay {
    Menu,
    Log,
}

#[derive(Default)]
pub struct TableScreen {
    state: ScreenState,
    overlay: Option<Overlay>,
    unsent: Unsent<Imperium>,
}

impl TableScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session<Imperium>,
        attendance: &Attendance,
        album: &Album,
        out: &mut Vec<Request>,
    ) {
        let attendance = self.unsent.attendance(attendance, session.journal().state());
        let offers = Offers::in_window(session.journal(), &attendance, Actor::Table);
        self.state.follow(offers);
        let dialogs = self.state.dialogs(offers, None);
        let offers = Offers { overriding: self.state.overriding, ..offers };
        let viewpoint = Viewpoint::new(offers, &self.state);
        let table = offers.table();
        let sender = &mut Sender { offers, unsent: &mut self.unsent, out };

        layout::top_bar(ui, "imperium top", |ui| bars::top(ui, sender, session, &mut self.overlay));
        frame::bottom_bar(ui, |ui| bars::bottom(ui, sender));
        let margin = Margin { left: 0, right: PAD as i8, top: GAP as i8, bottom: 0 };
        let sidebar = Panel::right("scoreboard").frame(Frame::new().inner_margin(margin));
        let sidebar = sidebar.show_separator_line(false).resizable(false).exact_size(SIDEBAR_WIDTH);
        sidebar.show(ui, |ui| scoreboard(ui, sender));
        layout::page(ui, table.phase, PHASE_WIDTH..=1100.0, |ui| {
            if table.phase == Phase::Finished {
                return super::review::result(ui, table);
            }
            give_the_ballot_the_keyboard(ui, sender, viewpoint);
            sender.nodes(ui, &turn::stage(viewpoint));
            if table.phase != Phase::Scoring {
                sender.nodes(ui, &[table::objectives(offers)]);
            }
        });
        layout::need_width(ui, PHASE_WIDTH + SIDEBAR_WIDTH + 2.0 * PAD);

        self.overlay = match self.overlay {
            Some(Overlay::Menu) => bars::menu(ui, sender),
            Some(Overlay::Log) => {
                let lines = Vec::from_iter(table::log(offers));
                frame::log(ui, lines.len(), |index| lines[index].clone()).then_some(Overlay::Log)
            }
            None => None,
        };
        for dialog in &dialogs {
            sender.dialog(ui, dialog);
        }
        sender.confirm_losses(ui);
        sender.settle(ui, &mut self.state, album);
        if self.state.take_battle() {
            sender.out.push(Request::Battle);
        }
    }
}

fn scoreboard(ui: &mut Ui, sender: &mut Sender<Imperium>) {
    layout::column(ui, "players", ui.available_rect_before_wrap(), |ui| {
        let rows = table::standings(sender.offers);
        let place = Place::default().wide(ui.available_width());
        for row in &rows {
            sender.node(ui, row, if rows.len() > MOST_TALL_ROWS { place.compact() } else { place });
        }
        for node in table::under_the_standings(sender.offers) {
            sender.node(ui, &node, place.compact());
        }
    });
}

/// A ballot's votes can be typed as soon as it opens. While it is empty, Space still abstains.
fn give_the_ballot_the_keyboard(ui: &Ui, sender: &mut Sender<Imperium>, viewpoint: Viewpoint) {
    let Some((seat, offers, form)) = agenda::open_ballot(viewpoint) else { return };
    if paint::age(
        ui,
        Id::unique("ballot opened"),
        (viewpoint.table.steps, seat, &viewpoint.state.ticked),
    ) == 0.0
    {
        focus_next_field(ui);
    }
    let is_uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
    let is_empty = sender.filling(&form).draft.is_empty()
        && viewpoint.state.mending.is_none()
        && viewpoint.state.ticked.is_none();
    if let Some(step) = offers.step().filter(|_| is_empty && is_uncovered && ui.text_edit_focused())
        && press::take_key(ui, Key::Space)
    {
        sender.take(&step);
    }
}
