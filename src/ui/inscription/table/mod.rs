//! The game screen: bars above and below, the open step in the middle, and the goals beside it.

mod ai_form;
mod ai_tracks;
mod bars;
mod council;
mod depths;
mod factions;
mod goals;
mod guide;
mod log;
mod pad;
mod preparing;
mod questions;
mod relics;
mod result;
mod round;
mod scoring;
mod seating;
mod sheets;
mod sidebar;
mod strategy;
mod tabs;
mod war;

pub use ai_form::AiForm;

use crate::inscription::ledger::Holdings;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, Game, Lesson, Phase, SeatCommand, Sheet, View};
use crate::journal::{Actor, Journal, Seat};
use crate::phones::Presence;
use crate::session::{Session, UserData};
use crate::store::sheet_files::SheetFiles;
use crate::text::topics::Topic;
use crate::ui::request::Request;
use crate::ui::theme::{GAP, PAD};
use crate::ui::widgets::{layout, press};
use egui::{Context, Frame, Margin, Panel, Ui};

const SIDEBAR_WIDTH: f32 = 330.0;
/// The least width of the open step. A narrower window moves the sidebar into a dialog.
const STEP_WIDTH: f32 = 880.0;

/// A dialog over the table.
enum Overlay {
    Menu,
    /// Which of the open step's lessons shows.
    Guide(usize),
    Sidebar,
    Goal(Goal),
    Faction(Seat),
    Relics(Option<Seat>),
    Questions,
    AnyEvent,
    AiForm(Box<ai_form::AiForm>),
    Log,
    Depths,
    Holdings(Seat, Box<Holdings>),
    Pad(pad::dialogs::PadDialog),
}

/// What every part of the game screen works with: something to read, and a queue to write to.
struct Desk<'a> {
    journal: &'a Journal<Game>,
    sheet_files: &'a SheetFiles,
    /// By seat; empty while phones are off.
    presence: &'a [Presence],
    taken_over: &'a mut Vec<(u8, Seat)>,
    viewer: Actor,
    view: View<'a>,
    out: &'a mut Vec<Request>,
    /// The dialog to open after this pass.
    opening: Option<Overlay>,
    /// Whose screen to show after this pass.
    turning_to: Option<Actor>,
}

impl Desk<'_> {
    fn phone(&self, seat: Seat) -> Presence {
        self.presence.get(seat.index()).copied().unwrap_or_default()
    }

    fn send(&mut self, command: Command) {
        self.out.push(Request::Inscription(self.viewer, command));
    }

    fn send_for(&mut self, seat: Seat, command: SeatCommand) {
        // The Speaker may act for any seat, and a pad only for its own.
        let command = Command::Seat(seat, command);
        if self.viewer == Actor::Seat(seat) { self.send(command) } else { self.speak(command) }
    }

    /// Takes the table's next step, which the Speaker can do from any pad too.
    fn speak(&mut self, command: Command) {
        self.out.push(Request::Inscription(Actor::Table, command));
    }

    fn tell(&mut self, message: String) {
        self.out.push(Request::Tell(message));
    }

    fn look_at(&mut self, viewer: Actor) {
        self.turning_to = Some(viewer);
    }

    fn open(&mut self, overlay: Overlay) {
        self.opening = Some(overlay);
    }
}

#[derive(Default)]
pub struct TableScreen {
    /// The seat whose pad is on screen in place of the table.
    seat: Option<Seat>,
    overlay: Option<Overlay>,
    /// The rounds in which the Speaker enters a seat's numbers, although it has a phone.
    taken_over: Vec<(u8, Seat)>,
    /// A layout is being tried out, and there is no table to run.
    trial: bool,
    dice: strategy::DiceDraft,
    sheets: sheets::SheetScreen,
    /// The phase of the last pass. The end of the game brings the table back on screen.
    phase: Option<Phase>,
    /// The step whose lessons have come up.
    taught: Option<(u8, u8)>,
}

impl TableScreen {
    pub fn trial(sheet: Sheet) -> TableScreen {
        let mut table = TableScreen { trial: true, ..TableScreen::default() };
        table.sheets.view(Some(sheet));
        table
    }

    /// The rules of what is on screen.
    pub fn topic(&self, game: &Game) -> Topic {
        let view = game.view(self.seat.map_or(Actor::Table, Actor::Seat));
        match (&self.overlay, self.sheets.viewing().filter(|_| view.sheets().is_some())) {
            (Some(Overlay::Goal(Goal::Mecatol)), _) => Topic::Mecatol,
            (Some(Overlay::Goal(_) | Overlay::Sidebar), _) => Topic::Objectives,
            (Some(Overlay::Relics(_)), _) => Topic::Relic,
            (Some(Overlay::Faction(_)), _) => Topic::Faction,
            (Some(Overlay::AiForm(_)), _) => Topic::Ai,
            (Some(Overlay::Questions), _) => Topic::Boxes,
            (_, Some(sheet)) if Topic::of_step(&view) == Topic::Strategy => Topic::of_sheet(sheet),
            _ if view.ledger().is_some() && Topic::of_step(&view) == Topic::Strategy => {
                Topic::Assets
            }
            _ => Topic::of_step(&view),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session<Game>,
        user_data: &UserData,
        presence: &[Presence],
        out: &mut Vec<Request>,
    ) {
        let journal = session.journal();
        let table = journal.state().view(Actor::Table);
        let ending = matches!(table.phase(), Phase::LastCall | Phase::Scoring | Phase::Finished);
        let moved_on = self.phase.replace(table.phase()) != Some(table.phase());
        self.seat.take_if(|seat| {
            seat.index() >= table.seat_count() || !table.mirrors(*seat) || (ending && moved_on)
        });
        if moved_on
            && presence.is_empty()
            && table.phase() == Phase::Playing
            && table.seat_count() == 1
            && table.mirrors(Seat(0))
        {
            self.seat = Some(Seat(0));
        }
        let viewer = self.seat.map_or(Actor::Table, Actor::Seat);
        let desk = &mut Desk {
            journal,
            sheet_files: &user_data.sheet_files,
            presence,
            taken_over: &mut self.taken_over,
            viewer,
            view: journal.state().view(viewer),
            out,
            opening: None,
            turning_to: None,
        };
        let (phase, roomy) =
            (desk.view.phase(), ui.available_width() >= STEP_WIDTH + SIDEBAR_WIDTH + 2.0 * PAD);
        let has_sidebar =
            roomy && viewer == Actor::Table && !matches!(phase, Phase::Scoring | Phase::Finished);
        let bar = crate::ui::frame::bar();
        Panel::top("table top").frame(bar).show_separator_line(false).show(ui, |ui| {
            if self.trial {
                bars::trial(ui, desk)
            } else {
                bars::top(ui, desk, session, &user_data.prefs, has_sidebar)
            }
        });
        if !self.trial {
            Panel::bottom("table bottom")
                .frame(bar)
                .show_separator_line(false)
                .show(ui, |ui| bars::bottom(ui, desk));
        }
        if has_sidebar {
            let frame = Frame::new().inner_margin(Margin {
                left: 0,
                right: PAD as i8,
                top: GAP as i8,
                bottom: GAP as i8,
            });
            Panel::right("sidebar")
                .frame(frame)
                .show_separator_line(false)
                .resizable(false)
                .exact_size(SIDEBAR_WIDTH)
                .show(ui, |ui| sidebar::show(ui, desk, true));
        }
        let step = (desk.view.now().round, desk.view.next() as u8);
        if self.taught.replace(step) != Some(step)
            && desk.view.lessons().iter().any(|&lesson| lesson != Lesson::Stop)
        {
            desk.open(Overlay::Guide(0));
        }
        match phase {
            _ if let Some((ledger, marked)) = desk.view.ledger().zip(desk.view.sheets()) => {
                layout::page(ui, "sheets", sheets::WIDTHS, |ui| {
                    self.sheets.show(ui, desk, ledger, &marked, &mut self.dice)
                })
            }
            _ if let Some(ledger) = desk.view.ledger() => {
                layout::page(ui, "pad", pad::WIDTH..=pad::WIDTH, |ui| pad::show(ui, desk, ledger))
            }
            Phase::Preparing => {
                layout::page(ui, step, STEP_WIDTH..=1100.0, |ui| preparing::show(ui, desk))
            }
            Phase::Playing if desk.view.is_settling() => {
                layout::page(ui, step, STEP_WIDTH..=1100.0, |ui| preparing::show(ui, desk))
            }
            Phase::Playing => layout::page(ui, step, STEP_WIDTH..=1100.0, |ui| {
                round::show(ui, desk, &mut self.dice)
            }),
            Phase::LastCall => {
                layout::page(ui, step, STEP_WIDTH..=1100.0, |ui| goals::last_call(ui, desk))
            }
            Phase::Scoring => layout::page(ui, step, scoring::WIDTH..=scoring::WIDTH, |ui| {
                scoring::show(ui, desk)
            }),
            Phase::Finished => {
                layout::page(ui, step, STEP_WIDTH..=1000.0, |ui| result::show(ui, desk))
            }
        }
        self.overlay.take_if(|overlay| !overlay.show(ui, desk));
        if let Some(viewer) = desk.turning_to {
            self.seat = if let Actor::Seat(seat) = viewer { Some(seat) } else { None };
            press::screen_changed(ui);
            ui.request_repaint();
        }
        if let Some(overlay) = desk.opening.take() {
            self.overlay = Some(overlay);
            ui.request_repaint();
        }
    }
}

impl Overlay {
    /// Returns whether it stays open.
    fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        match self {
            Overlay::Guide(nth) => guide::dialog(ctx, desk, nth),
            Overlay::Menu => bars::menu(ctx, desk),
            Overlay::Sidebar => sidebar::dialog(ctx, desk),
            Overlay::Goal(goal) => goals::dialog(ctx, desk, *goal),
            Overlay::Faction(seat) => factions::dialog(ctx, desk, *seat),
            Overlay::Relics(looking) => relics::dialog(ctx, desk, looking),
            Overlay::Questions => questions::dialog(ctx, desk),
            Overlay::AnyEvent => round::any_event(ctx, desk),
            Overlay::AiForm(form) => form.dialog(ctx, desk),
            Overlay::Log => log::dialog(ctx, desk),
            Overlay::Depths => depths::dialog(ctx, desk),
            Overlay::Holdings(seat, held) => depths::holdings(ctx, desk, *seat, held),
            Overlay::Pad(dialog) => dialog.show(ctx, desk),
        }
    }
}
