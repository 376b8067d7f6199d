//! The game screen: bars above and below, the open step in the middle, and the goals beside it.

mod ai_tracks;
mod announcing;
mod bars;
mod council;
mod desk;
mod dice;
mod log;
mod pad;
mod preparing;
mod questions;
mod rail;
mod result;
mod round;
mod scoring;
mod seating;
mod sheets;
mod sidebar;
mod strategy;
mod strips;
mod tabs;

use crate::inscription::{Game, Lesson, Phase, Sheet};
use crate::journal::Actor;
use crate::screens::Attendance;
use crate::screens::inscription::offers::Offers;
use crate::screens::inscription::photos;
use crate::screens::inscription::sheets::Marking;
use crate::screens::inscription::{self as screens, Dialog, ScreenState, Viewpoint};
use crate::session::Session;
use crate::store::UserData;
use crate::text::topics::Topic;
use crate::ui::request::Request;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::theme::{GAP, PAD};
use crate::ui::widgets::{layout, press};
use desk::Desk;
use egui::{Context, Frame, Margin, Panel, Ui};

/// The least width of the open step. A narrower window moves the sidebar into a dialog.
const STEP_WIDTH: f32 = 880.0;
const WIDEST_STEP: f32 = 1100.0;
const WIDEST_RESULT: f32 = 1000.0;

/// A dialog over the table.
enum Overlay {
    Menu,
    Sidebar,
    Log,
}

#[derive(Default)]
pub struct TableScreen {
    state: ScreenState,
    overlay: Option<Overlay>,
    /// That sheet's draft is being tried out, and there is no table to run.
    trial: Option<Sheet>,
    unsent: Unsent<Game>,
    sheets: sheets::SheetScreen,
    relic_count: pad::RelicCount,
    /// The phase of the last pass. The end of the game brings the table back on screen.
    phase: Option<Phase>,
    /// The step of the last pass.
    step: Option<(u8, u8)>,
}

impl TableScreen {
    pub fn trial(sheet: Sheet) -> TableScreen {
        let mut table = TableScreen { trial: Some(sheet), ..TableScreen::default() };
        table.state.sheet = Some(sheet);
        table
    }

    /// The rules of what is on screen.
    pub fn topic(&self, game: &Game) -> Topic {
        let view = game.view(self.state.seat.map_or(Actor::Table, Actor::Seat));
        match (&self.overlay, self.state.sheet.filter(|_| view.sheets().is_some())) {
            _ if let Some(topic) = self.state.dialog.as_ref().and_then(Dialog::topic) => topic,
            (Some(Overlay::Sidebar), _) => Topic::Objectives,
            (_, Some(sheet)) if Topic::of_step(&view) == Topic::Strategy => Topic::of_sheet(sheet),
            _ if view.ledger().is_some() && Topic::of_step(&view) == Topic::Strategy => {
                Topic::Assets
            }
            _ => Topic::of_step(&view),
        }
    }

    /// Whose screen shows in this pass.
    fn viewer(&mut self, offers: Offers) -> Actor {
        let phase = offers.view().phase();
        if self.phase.replace(phase) != Some(phase) {
            match offers.opening_screen() {
                Some(Actor::Seat(seat)) => self.state.seat = Some(seat),
                Some(Actor::Table) => self.state.seat = None,
                None => {}
            }
        }
        self.state.seat.take_if(|seat| !offers.mirroring().contains(seat));
        self.state.seat.map_or(Actor::Table, Actor::Seat)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session<Game>,
        user_data: &UserData,
        attendance: &Attendance,
        out: &mut Vec<Request>,
    ) {
        let journal = session.journal();
        let attendance = self.unsent.attendance(attendance, journal.state());
        let offers = Offers::in_window(journal, &attendance, Actor::Table);
        let step = (offers.view().now().round, offers.view().next() as u8);
        let step_opened = self.step.replace(step) != Some(step);
        let viewer = self.viewer(offers);
        let offers = Offers { viewer, ..offers };
        screens::follow(offers, &user_data.album, &mut self.state);
        let state = self.state.clone();
        let desk = &mut Desk {
            viewpoint: Viewpoint::new(offers, &user_data.album, &state),
            trial: self.trial,
            sender: Sender { offers, unsent: &mut self.unsent, out },
            sheet_files: &user_data.sheet_files,
            viewer,
            view: offers.view(),
            opening: None,
            turning_to: None,
        };
        let (phase, roomy) =
            (desk.view.phase(), ui.available_width() >= STEP_WIDTH + sidebar::WIDTH + 2.0 * PAD);
        let has_sidebar =
            roomy && viewer == Actor::Table && !matches!(phase, Phase::Scoring | Phase::Finished);
        let bar = crate::ui::frame::bar();
        Panel::top("table top").frame(bar).show_separator_line(false).show(ui, |ui| {
            if self.trial.is_some() {
                bars::trial(ui, desk)
            } else {
                bars::top(ui, desk, session, &user_data.prefs, has_sidebar)
            }
        });
        if self.trial.is_none() {
            Panel::bottom("table bottom")
                .frame(bar)
                .show_separator_line(false)
                .show(ui, |ui| bars::bottom(ui, desk));
        }
        if !state.dialog.as_ref().is_some_and(Dialog::asks_questions) {
            questions::dock(ui, desk);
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
                .exact_size(sidebar::WIDTH)
                .show(ui, |ui| sidebar::show(ui, desk, true));
        }

        let is_beside =
            (has_sidebar || viewer != Actor::Table) && !desk.view.lessons_for_marking().is_empty();
        if step_opened
            && !is_beside
            && desk.view.lessons().iter().any(|&lesson| lesson != Lesson::Stop)
        {
            desk.open_dialog(Dialog::Guide(0));
        }
        self.relic_count.follow(desk);
        match phase {
            _ if let Some(marking) = desk.viewpoint.own().and_then(Marking::of) => {
                layout::page(ui, "sheets", sheets::WIDTHS, |ui| {
                    self.sheets.show(ui, desk, &marking)
                })
            }
            _ if let Some(own) = desk.viewpoint.own() => {
                layout::page(ui, "pad", pad::WIDTH..=pad::WIDTH, |ui| pad::show(ui, desk, own))
            }
            Phase::Preparing | Phase::Playing | Phase::LastCall => {
                layout::page(ui, step, STEP_WIDTH..=WIDEST_STEP, |ui| open_step(ui, desk))
            }
            Phase::Scoring => layout::page(ui, step, scoring::WIDTH..=scoring::WIDTH, |ui| {
                scoring::show(ui, desk)
            }),
            Phase::Finished => {
                layout::page(ui, step, STEP_WIDTH..=WIDEST_RESULT, |ui| result::show(ui, desk))
            }
        }
        self.overlay.take_if(|overlay| !overlay.show(ui, desk));
        match state.dialog.as_ref().and_then(|dialog| dialog.show(desk.viewpoint)) {
            // The sheet has drawn it beside its cell.
            Some(_) if matches!(state.dialog, Some(Dialog::Ways(..))) => {}
            Some(dialog) => desk.dialog(ui, &dialog),
            None => self.state.dialog = None,
        }
        if let Some(dialog) = photos::dialog(desk.viewpoint) {
            desk.dialog(ui, &dialog);
        }
        desk.confirm_losses(ui);
        desk.settle(ui, &mut self.state, &user_data.album);
        let is_ballot = |request: &Request| matches!(request, Request::Inscription(_, order) if order.casts_a_ballot());
        if let Some(seat) = state.seat.filter(|_| desk.out.iter().any(is_ballot)) {
            screens::announcing::pass_on(offers, &mut self.state, seat);
        }
        if let Some(viewer) = desk.turning_to {
            self.state.seat = if let Actor::Seat(seat) = viewer { Some(seat) } else { None };
            press::screen_changed(ui);
            ui.request_repaint();
        }
        // A dialog that opens takes the place of the one that was open.
        if let Some(overlay) = desk.opening.take() {
            self.overlay = Some(overlay);
            self.state.dialog = None;
            ui.request_repaint();
        } else if self.state.dialog.is_some() {
            self.overlay = None;
        }
    }
}

/// The middle of the shared screen, until the scoring.
fn open_step(ui: &mut Ui, desk: &mut Desk) {
    if screens::preparing::is_open(&desk.view) {
        preparing::show(ui, desk);
    } else if desk.view.phase() == Phase::LastCall {
        let last_call = screens::goals::last_call(desk.viewpoint);
        desk.nodes(ui, &last_call);
    } else {
        round::show(ui, desk);
    }
}

impl Overlay {
    /// Returns whether it stays open.
    fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        match self {
            Overlay::Menu => bars::menu(ctx, desk),
            Overlay::Sidebar => sidebar::dialog(ctx, desk),
            Overlay::Log => log::dialog(ctx, desk),
        }
    }
}
