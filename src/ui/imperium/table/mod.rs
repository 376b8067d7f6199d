//! The Speaker's table for Twilight Imperium: the open phase in the middle, and the players beside it.

mod agenda;
pub(super) mod bars;
mod holdings;
mod objectives;
mod pickers;
mod player;
mod scoreboard;
mod turns;

use crate::imperium::{Command, Fact, Imperium, Phase, Table};
use crate::journal::{Journal, Seat};
use crate::phones::Presence;
use crate::session::Session;
use crate::text::imperium as words;
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::theme::{GAP, PAD, Type};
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
    Player(Seat, player::Draft),
}

/// What every part of the screen works with: something to read, and a queue to write to.
struct Desk<'a> {
    journal: &'a Journal<Imperium>,
    table: &'a Table,
    presence: &'a [Presence],
    overriding: &'a mut bool,
    out: &'a mut Vec<Request>,
    opening: Option<Overlay>,
    asking: Option<pickers::Question>,
}

impl Desk<'_> {
    fn send(&mut self, command: Command) {
        self.out.push(Request::Imperium(if *self.overriding {
            Command::Override(command.into())
        } else {
            command
        }));
    }

    /// Why the table would refuse a command, as things stand.
    fn obstacle(&self, command: &Command) -> Option<String> {
        use crate::journal::{Actor, Rules};
        let command = if *self.overriding {
            Command::Override(command.clone().into())
        } else {
            command.clone()
        };
        self.journal
            .state()
            .decide(Actor::Table, command)
            .err()
            .map(|refusal| words::refusal(&refusal, Some(self.table)))
    }

    /// A button that sends its command, or says why it cannot.
    fn offer(&mut self, ui: &mut Ui, button: Button, command: Command) -> bool {
        let pressed = button.unless(self.obstacle(&command)).show(ui);
        pressed.then(|| self.send(command));
        pressed
    }

    fn name(&self, seat: Seat) -> String {
        words::name(self.table, seat)
    }
}

#[derive(Default)]
pub struct TableScreen {
    overlay: Option<Overlay>,
    /// Lies over the overlay.
    picking: Option<(pickers::Question, Picker)>,
    overriding: bool,
    ballot: agenda::Draft,
}

impl TableScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session<Imperium>,
        presence: &[Presence],
        out: &mut Vec<Request>,
    ) {
        let (journal, table) = (session.journal(), session.journal().state().table());
        let desk = &mut Desk {
            journal,
            table,
            presence,
            overriding: &mut self.overriding,
            out,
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
        layout::page(ui, table.phase, PHASE_WIDTH..=1100.0, |ui| match table.phase {
            Phase::Preparing => {
                Text::new(crate::text::t!("prepare-title"), Type::Title).show(ui);
                layout::panel(ui, None, |ui| {
                    layout::numbered(ui, words::checklist(table.prophecy))
                });
            }
            Phase::Strategy => turns::strategy(ui, desk),
            Phase::Action => turns::action(ui, desk),
            Phase::Scoring => objectives::scoring(ui, desk),
            Phase::Upkeep => objectives::upkeep(ui, desk),
            Phase::Agenda => agenda::show(ui, desk, &mut self.ballot),
            Phase::Finished => super::review::result(ui, table),
        });
        layout::need_width(ui, PHASE_WIDTH + SIDEBAR_WIDTH + 2.0 * PAD);

        if table.phase == Phase::Finished {
            self.picking = None;
            self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Menu | Overlay::Log));
        }
        self.overlay.take_if(|overlay| !overlay.show(ui, desk));
        self.picking.take_if(|(question, picker)| !question.show(ui, desk, picker));
        if desk.opening.is_some() || desk.asking.is_some() {
            self.overlay = desk.opening.take().or(self.overlay.take());
            self.picking = desk.asking.take().map(|question| (question, Picker::default()));
            ui.request_repaint();
        }
    }
}

impl Overlay {
    /// Returns whether it stays open.
    fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        match self {
            Overlay::Menu => bars::menu(ctx, desk),
            Overlay::Laws => agenda::laws(ctx, desk),
            Overlay::Objective(index) => objectives::dialog(ctx, desk, *index),
            Overlay::Player(seat, draft) => player::dialog(ctx, desk, *seat, draft),
            Overlay::Log => {
                let facts =
                    desk.journal.standing().rev().flat_map(|action| action.facts.iter().rev());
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
