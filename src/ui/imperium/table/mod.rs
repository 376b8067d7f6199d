//! The Speaker's table for Twilight Imperium: the open phase in the middle, and the players beside it.

mod agenda;
mod bars;
mod holdings;
mod objectives;
mod panels;
mod player;
mod scoreboard;
mod turns;

use crate::imperium::{Fact, Imperium, Phase, Table};
use crate::journal::{Actor, Seat};
use crate::screens::Attendance;
use crate::screens::imperium::offers::{Door, List, Offers};
use crate::session::Session;
use crate::text::imperium as words;
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::theme::{GAP, PAD, Type, palette};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, Frame, Margin, Panel, Ui};

const SIDEBAR_WIDTH: f32 = 340.0;
const PHASE_WIDTH: f32 = 880.0;

enum Overlay {
    Menu,
    Log,
    Laws,
    Objective(u8),
    Door(Door),
    Player(Seat, player::Shown),
}

/// What every part of the screen works with: something to read, and offers to take.
struct Desk<'a> {
    sender: Sender<'a, Imperium>,
    table: &'a Table,
    overriding: &'a mut bool,
    /// The dialog to open after this pass.
    opening: Option<Overlay>,
    /// The search to open over it.
    asking: Option<Search>,
}

impl<'a> std::ops::Deref for Desk<'a> {
    type Target = Sender<'a, Imperium>;

    fn deref(&self) -> &Self::Target {
        &self.sender
    }
}

impl std::ops::DerefMut for Desk<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.sender
    }
}

impl Desk<'_> {
    fn name(&self, seat: Seat) -> String {
        words::name(self.table, seat)
    }

    /// A button that opens a list. Returns whether it was pressed.
    fn list_button(&mut self, ui: &mut Ui, button: Button, list: List) -> bool {
        let pressed = button.show(ui);
        if pressed {
            self.asking = Some(Search::List(list));
        }
        pressed
    }
}

/// What is being picked from many.
enum Search {
    List(List),
    /// The outcome that a seat votes for.
    Outcome(Seat),
}

impl Search {
    /// Returns whether it stays open.
    fn show(&self, ctx: &Context, desk: &mut Desk, picker: &mut Picker) -> bool {
        let (title, offers) = match self {
            Search::List(list) => (desk.offers.list_title(list), desk.offers.list(list)),
            Search::Outcome(seat) => return agenda::search_outcomes(ctx, desk, picker, *seat),
        };
        desk.pick(ctx, picker, &title, &offers)
    }
}

#[derive(Default)]
pub struct TableScreen {
    overlay: Option<Overlay>,
    /// Lies over the overlay.
    picking: Option<(Search, Picker)>,
    overriding: bool,
    /// The seat whose earlier ballot is being mended, and in which step.
    mending: Option<(Seat, u32)>,
    unsent: Unsent<Imperium>,
}

impl TableScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session<Imperium>,
        attendance: &Attendance,
        out: &mut Vec<Request>,
    ) {
        let (journal, table) = (session.journal(), session.journal().state().table());
        let attendance = self.unsent.attendance(attendance, journal.state());
        let offers = Offers {
            overriding: self.overriding,
            ..Offers::in_window(journal, &attendance, Actor::Table)
        };
        let sender = Sender { offers, unsent: &mut self.unsent, out };
        let desk = &mut Desk {
            sender,
            table,
            overriding: &mut self.overriding,
            opening: None,
            asking: None,
        };
        Panel::top("imperium top")
            .frame(frame::bar())
            .show_separator_line(false)
            .show(ui, |ui| bars::top(ui, desk, session));
        Panel::bottom("imperium bottom")
            .frame(frame::bar())
            .show_separator_line(false)
            .show(ui, |ui| bars::bottom(ui, desk));
        let beside = Frame::new().inner_margin(Margin {
            left: 0,
            right: PAD as i8,
            top: GAP as i8,
            bottom: 0,
        });
        Panel::right("scoreboard")
            .frame(beside)
            .show_separator_line(false)
            .resizable(false)
            .exact_size(SIDEBAR_WIDTH)
            .show(ui, |ui| scoreboard::show(ui, desk));
        layout::page(ui, table.phase, PHASE_WIDTH..=1100.0, |ui| {
            if let Some(words) = words::pending_win(table) {
                Text::new(words, Type::Lead).colour(palette(ui).gold).show(ui);
            }
            match table.phase {
                Phase::Preparing => preparing(ui, desk),
                Phase::Strategy => turns::strategy(ui, desk),
                Phase::Action => turns::action(ui, desk),
                Phase::Scoring => return objectives::scoring(ui, desk),
                Phase::Upkeep => objectives::upkeep(ui, desk),
                Phase::Agenda => agenda::show(ui, desk, &mut self.mending),
                Phase::Finished => return super::review::result(ui, table),
            }
            objectives::tiles(ui, desk);
        });
        layout::need_width(ui, PHASE_WIDTH + SIDEBAR_WIDTH + 2.0 * PAD);

        if table.phase == Phase::Finished {
            self.picking = None;
            self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Menu | Overlay::Log));
        }
        let requests = desk.out.len();
        self.overlay.take_if(|overlay| !overlay.show(ui, desk));
        self.picking.take_if(|(search, picker)| !search.show(ui, desk, picker));
        desk.confirm_losses(ui);
        if desk.out.len() > requests {
            self.overlay
                .take_if(|overlay| matches!(overlay, Overlay::Door(it) if !it.stays_open()));
        }
        if desk.opening.is_some() || desk.asking.is_some() {
            self.overlay = desk.opening.take().or(self.overlay.take());
            self.picking = desk.asking.take().map(|question| (question, Picker::default()));
            ui.request_repaint();
        }
    }
}

/// What each faction starts with, and then what everyone does.
fn preparing(ui: &mut Ui, desk: &mut Desk) {
    layout::row(ui, |ui| {
        Text::new(crate::text::t!("prepare-title"), Type::Title).show(ui);
        if let Some(offer) = desk.offers.count_tokens() {
            layout::from_right(ui, |ui| desk.button(ui, &offer, |button| button));
        }
    });
    let factions: Vec<Seat> =
        desk.table.seats().filter(|&seat| desk.table.faction(seat).is_some()).collect();
    for pair in factions.chunks(2) {
        layout::columns(ui, (ui.available_width() - PAD) / 2.0, |ui, first| {
            let Some(&seat) = pair.get(usize::from(!first)) else { return };
            let colour = palette(ui).seat(desk.table.players[seat.index()].colour);
            desk.offers
                .faction(seat)
                .into_iter()
                .for_each(|panel| panels::show(ui, desk, panel, Some(colour)));
        });
    }
    layout::panel(ui, None, |ui| {
        layout::numbered(ui, words::checklist(desk.offers.journal.setup()))
    });
}

impl Overlay {
    /// Returns whether it stays open.
    fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        match self {
            Overlay::Menu => bars::menu(ctx, desk),
            Overlay::Door(door) => panels::dialog(ctx, desk, door),
            Overlay::Laws => agenda::laws(ctx, desk),
            Overlay::Objective(index) => objectives::dialog(ctx, desk, *index),
            Overlay::Player(seat, shown) => player::dialog(ctx, desk, *seat, shown),
            Overlay::Log => {
                let facts = desk
                    .offers
                    .journal
                    .standing()
                    .rev()
                    .flat_map(|action| action.facts.iter().rev());
                let lines: Vec<(String, bool)> = facts
                    .filter_map(|fact| {
                        Some((words::line(desk.table, fact)?, matches!(fact, Fact::Began(_))))
                    })
                    .collect();
                frame::log(ctx, lines.len(), |index| lines[index].clone())
            }
        }
    }
}
