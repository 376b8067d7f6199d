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

use crate::inscription::game_box::CardId;
use crate::inscription::{Game, Phase, Sheet};
use crate::journal::Actor;
use crate::screens::Attendance;
use crate::screens::inscription::offers::Offers;
use crate::screens::inscription::scoring::ScoreForm;
use crate::screens::inscription::sheets::Marking;
use crate::screens::inscription::{self as screens, Dialog, ScreenState, Viewpoint, guide, photos};
use crate::session::Session;
use crate::store::UserData;
use crate::store::prefs::Prefs;
use crate::text::topics::Topic;
use crate::ui::request::Request;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::theme::{GAP, PAD};
use crate::ui::widgets::layout;
use desk::Desk;
use egui::{Context, Frame, Margin, Panel, Ui};

/// The least width of the open step. A narrower window moves the sidebar into a dialog.
const STEP_WIDTH: f32 = 880.0;
const WIDEST_STEP: f32 = 1100.0;
const WIDEST_RESULT: f32 = 1000.0;

/// A dialog that only the window has.
enum Overlay {
    Menu,
    /// The sidebar of a window that is too narrow for it.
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
}

impl TableScreen {
    pub fn trial(sheet: Sheet) -> TableScreen {
        let mut table = TableScreen { trial: Some(sheet), ..TableScreen::default() };
        table.state.sheet = Some(sheet);
        table
    }

    /// The rules of what is on screen.
    pub fn topic(&self, game: &Game) -> Topic {
        if let Some(topic) = self.state.dialog.as_ref().and_then(Dialog::topic) {
            return topic;
        }
        let view = game.view(self.viewer());
        let sheet = self.state.sheet.filter(|_| view.sheets().is_some());
        match Topic::of_step(&view) {
            _ if matches!(self.overlay, Some(Overlay::Sidebar)) => Topic::Objectives,
            Topic::Strategy if let Some(sheet) = sheet => Topic::of_sheet(sheet),
            Topic::Strategy if view.ledger().is_some() => Topic::Assets,
            topic => topic,
        }
    }

    pub fn enlarged_card(&self) -> Option<&CardId> {
        self.state.photos.enlarged.as_ref()
    }

    fn viewer(&self) -> Actor {
        self.state.seat.map_or(Actor::Table, Actor::Seat)
    }

    /// Turns to the screen that a new phase calls for, and away from a seat that has no pad any more.
    fn choose_viewer(&mut self, offers: Offers) {
        let phase = offers.view().phase();
        if self.phase.replace(phase) != Some(phase) {
            match offers.opening_screen() {
                Some(Actor::Seat(seat)) => self.state.seat = Some(seat),
                Some(Actor::Table) => self.state.seat = None,
                None => {}
            }
        }
        self.state.seat = self.state.seat.filter(|seat| offers.mirroring().contains(seat));
        screens::secrets::guard(offers, &mut self.state);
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
        self.choose_viewer(Offers::in_window(journal, &attendance, Actor::Table));
        let offers = Offers::in_window(journal, &attendance, self.viewer());
        let has_sidebar = self.state.seat.is_none()
            && ui.available_width() >= STEP_WIDTH + sidebar::WIDTH + 2.0 * PAD
            && !matches!(offers.view().phase(), Phase::Scoring | Phase::Finished);
        // The reveal starts only if its clock has seen the game unfinished, so it runs every pass.
        super::ending::beat(ui, &offers.view());
        let step_before = self.state.followed_step;
        screens::follow(offers, &user_data.album, &mut self.state);
        let has_room_for_lessons = has_sidebar || self.state.seat.is_some();
        if step_before != self.state.followed_step
            && guide::opens_by_itself(&offers.view(), has_room_for_lessons)
        {
            self.state.dialog = Some(Dialog::Guide(0));
        }
        if self.state.dialog.is_some() {
            self.overlay = None;
        }

        let state = self.state.clone();
        let desk = &mut Desk {
            viewpoint: Viewpoint::new(offers, &user_data.album, &state),
            trial: self.trial,
            sender: Sender { offers, unsent: &mut self.unsent, out },
            sheet_files: &user_data.sheet_files,
            view: offers.view(),
            opening: None,
        };
        edges(ui, desk, session, &user_data.prefs, has_sidebar);
        self.relic_count.follow(desk);
        middle(ui, desk, &mut self.sheets);
        if let Some(overlay) = &self.overlay
            && !overlay.show(ui, desk)
        {
            self.overlay = None;
        }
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
        if let Some(overlay) = desk.opening.take() {
            self.overlay = Some(overlay);
            self.state.dialog = None;
            ui.request_repaint();
        }
    }
}

/// The bars, the open question, what else waits for an answer, and the sidebar.
fn edges(ui: &mut Ui, desk: &mut Desk, session: &Session<Game>, prefs: &Prefs, has_sidebar: bool) {
    if desk.trial.is_some() {
        layout::top_bar(ui, "table top", |ui| bars::trial(ui, desk));
    } else {
        layout::top_bar(ui, "table top", |ui| bars::top(ui, desk, session, prefs, has_sidebar));
        layout::bottom_bar(ui, "table bottom", |ui| bars::bottom(ui, desk));
    }
    if !desk.viewpoint.state.dialog.as_ref().is_some_and(Dialog::asks_questions) {
        questions::dock(ui, desk);
    }
    let mut notices = screens::pad::changed_incomes(desk.viewpoint);
    if let Some(score) = ScoreForm::shown(desk.viewpoint).filter(|_| desk.offers.seat().is_none()) {
        let doubt = score.first_doubt();
        if let Some(doubt) = doubt.as_ref().filter(|_| !desk.view.options().score_only) {
            scoring::answer_from_a_field(ui, desk, doubt);
        }
        notices.extend(doubt);
    }
    if !notices.is_empty() {
        let frame = Frame::new().inner_margin(Margin::symmetric(PAD as i8, GAP as i8));
        Panel::bottom("notices")
            .frame(frame)
            .show_separator_line(false)
            .resizable(false)
            .show(ui, |ui| desk.nodes(ui, &notices));
        crate::ui::toasts::show_above(ui, ui.available_rect_before_wrap().bottom());
    }
    if has_sidebar {
        let margin = Margin { left: 0, ..Margin::symmetric(PAD as i8, GAP as i8) };
        Panel::right("sidebar")
            .frame(Frame::new().inner_margin(margin))
            .show_separator_line(false)
            .resizable(false)
            .exact_size(sidebar::WIDTH)
            .show(ui, |ui| sidebar::show(ui, desk, true));
    }
}

/// A seat's sheets or its pad, or else the table's open step.
fn middle(ui: &mut Ui, desk: &mut Desk, sheet_screen: &mut sheets::SheetScreen) {
    let step = desk.viewpoint.state.followed_step;
    match (desk.viewpoint.own(), desk.view.phase()) {
        (Some(own), _) if let Some(marking) = Marking::of(own) => {
            layout::page(ui, "sheets", sheets::WIDTHS, |ui| sheet_screen.show(ui, desk, &marking))
        }
        (Some(own), _) => {
            layout::page(ui, "pad", pad::WIDTH..=pad::WIDTH, |ui| pad::show(ui, desk, own))
        }
        (None, Phase::Preparing | Phase::Playing | Phase::LastCall) => {
            layout::page(ui, step, STEP_WIDTH..=WIDEST_STEP, |ui| open_step(ui, desk))
        }
        (None, Phase::Scoring) => {
            layout::page(ui, step, scoring::WIDTH..=scoring::WIDTH, |ui| scoring::show(ui, desk))
        }
        (None, Phase::Finished) => {
            layout::page(ui, step, STEP_WIDTH..=WIDEST_RESULT, |ui| result::show(ui, desk))
        }
    }
}

/// What the shared screen shows until the scoring.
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
    fn show(&self, ctx: &Context, desk: &mut Desk) -> bool {
        match self {
            Overlay::Menu => bars::menu(ctx, desk),
            Overlay::Sidebar => sidebar::dialog(ctx, desk),
            Overlay::Log => log::dialog(ctx, desk),
        }
    }
}
