//! Above the table: where the game stands, undo and the menu. Below it: the one next step.

use super::{Desk, Overlay, tabs};
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Dealer, Game, Lesson, Phase, Stage, View};
use crate::journal::Actor;
use crate::phones::Presence;
use crate::scene::Icon;
use crate::session::Session;
use crate::store::prefs::Prefs;
use crate::text;
use crate::text::inscription::table;
use crate::text::t;
use crate::ui::frame::{self, PRIMARY_HEIGHT, menu_entry, primary};
use crate::ui::inscription::widgets::cards::event_button;
use crate::ui::request::Request;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, field_error, layout, paint, press};
use egui::{Align, Align2, Context, Id, Key, Layout, Stroke, Ui, vec2};

pub(super) fn top(
    ui: &mut Ui,
    desk: &mut Desk,
    session: &Session<Game>,
    prefs: &Prefs,
    has_sidebar: bool,
) {
    let (view, colours) = (desk.view, palette(ui));
    layout::row(ui, |ui| {
        if Button::symbol(Icon::Home, t!("home")).quiet().show(ui) {
            desk.out.push(Request::Home);
        }
        layout::from_right(ui, |ui| {
            if Button::symbol(Icon::Menu, t!("menu")).quiet().show(ui) {
                desk.open(Overlay::Menu);
            }
            undo_and_redo(ui, desk);
            if !view.options().score_only {
                crate::ui::phones::button(ui, desk.presence, view.seat_count(), desk.out);
            }
            if !has_sidebar
                && desk.viewer == Actor::Table
                && !view.options().score_only
                && Button::symbol(Icon::Mecatol, t!("goals")).quiet().show(ui)
            {
                desk.open(Overlay::Sidebar);
            }
            let questions = view.questions().len();
            if questions > 0
                && desk.viewer == Actor::Table
                && Button::new(t!("questions-open", count = questions)).selected(true).show(ui)
            {
                desk.open(Overlay::Questions);
            }
            if prefs.step_timer && view.phase() == Phase::Playing {
                timer(ui, &view);
            }
            if view.game_box().house {
                Text::new(t!("house-box"), Type::Strong)
                    .colour(colours.teal)
                    .centred()
                    .cell(ui, vec2(6.0 * PAD, TARGET));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| position(ui, desk));
        });
    });
    if let Some(failure) = session.save_failure() {
        frame::not_saving(ui, &failure, desk.out);
    }
}

pub(super) fn trial(ui: &mut Ui, desk: &mut Desk) {
    layout::row(ui, |ui| {
        if Button::new(t!("studio-back-to")).icon(Icon::Left).primary().show(ui) {
            desk.out.push(Request::Back);
        }
        Text::new(t!("studio-trying"), Type::Heading).show(ui);
        layout::from_right(ui, |ui| undo_and_redo(ui, desk));
    });
}

/// The title, then the seats' pads, or else a pip for each stage.
fn position(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    const PIP: f32 = 30.0;
    const TITLE_WIDTH: f32 = 290.0;
    let title = table::position(&view);
    let pads = tabs::mirroring(desk).len();
    if pads > 0 {
        let room = ui.available_width() - (pads + 1) as f32 * (TARGET + GAP / 2.0) - GAP - PAD;
        Text::new(title, Type::Heading)
            .cell(ui, vec2((0.7 * TITLE_WIDTH).min(room).max(0.0), TARGET));
        return tabs::show(ui, desk);
    }
    Text::new(title, Type::Title).cell(ui, vec2(TITLE_WIDTH.min(ui.available_width()), TARGET));
    if view.phase() != Phase::Playing || ui.available_width() < 5.0 * (PIP + GAP) {
        return;
    }
    let colours = palette(ui);
    for stage in Stage::ALL {
        let (_, rect) = ui.allocate_space(vec2(PIP, PIP));
        let (fill, stroke, ink) = match stage.cmp(&view.stage()) {
            std::cmp::Ordering::Less => (colours.tint(colours.gold), Stroke::NONE, colours.gold),
            std::cmp::Ordering::Equal => (colours.gold, Stroke::NONE, colours.on_accent),
            std::cmp::Ordering::Greater => (colours.panel, colours.outline(), colours.faint),
        };
        ui.painter().circle(rect.center(), PIP / 2.0, fill, stroke);
        paint::text(
            ui.painter(),
            rect,
            Align2::CENTER_CENTER,
            stage.numeral(),
            Type::Caption.font(),
            ink,
        );
    }
}

fn timer(ui: &mut Ui, view: &View) {
    let age = paint::age(ui, Id::unique("step timer"), (view.now().round, view.next() as u8));
    ui.request_repaint_after_secs(1.02 - age.fract() + ui.input(|input| input.predicted_dt));
    Text::new(frame::clock(age as i64), Type::Heading).cell(ui, vec2(4.0 * PAD, TARGET));
    let (_, rect) = ui.allocate_space(vec2(PAD + GAP, TARGET));
    crate::ui::widgets::icon(ui, Icon::Clock, &t!("setting-timer"), rect);
}

fn undo_and_redo(ui: &mut Ui, desk: &mut Desk) {
    let reach = [desk.journal.undoable(desk.viewer), desk.journal.redoable(desk.viewer)]
        .map(|actions| text::inscription::log::reach(&desk.view, &actions));
    frame::undo_and_redo(ui, desk.viewer, reach, desk.out);
}

pub(super) fn bottom(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    let waiting = table::without_faction(&view)
        .or_else(|| table::still_voting(&view, |seat| desk.phone(seat) != Presence::NoPhone))
        .or_else(|| table::still_marking(&view, |_| true));
    let obstacle = field_error(ui).or_else(|| {
        view.obstacle()
            .filter(|_| view.next() != Next::Nothing)
            .map(|refusal| text::inscription::refusal(&refusal, Some(&view)))
    });
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), PRIMARY_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            let taps_a_card = view.next() == Next::Flip
                && view.options().events == Dealer::Table
                && obstacle.is_none();
            if taps_a_card {
                possible_cards(ui, desk);
            } else if primary(table::next(&view)).unless(obstacle.clone()).show(ui)
                || (press::key(ui, Key::Space) && obstacle.is_none())
            {
                match view.next() {
                    Next::Nothing => desk.out.push(Request::Rematch {
                        setup: view.rematch(),
                        house_box: view.game_box().house,
                    }),
                    // The guide asks whether to go on only once the round has been played out.
                    _ if view.lessons() == [Lesson::Stop] => desk.open(Overlay::Guide(0)),
                    _ => desk.speak(Command::Advance),
                }
            }
            let side_button = |ui: &mut Ui, icon: Icon, label: String| {
                Button::new(label).icon(icon).height(PRIMARY_HEIGHT).show(ui)
            };
            if view.next() == Next::Nothing {
                if side_button(ui, Icon::Up, t!("share")) {
                    desk.out.extend(
                        crate::ui::share::Share::of(desk.journal)
                            .map(|share| Request::Share(share.into())),
                    );
                }
                desk.out.extend(
                    side_button(ui, Icon::Grid, t!("review")).then_some(Request::Review(None)),
                );
            }
            if !view.lessons().is_empty() && side_button(ui, Icon::Compass, t!("guide")) {
                desk.open(Overlay::Guide(0));
            }
            let hint = match obstacle {
                Some(obstacle) => Text::new(obstacle, Type::Strong).colour(palette(ui).gold),
                None if taps_a_card => Text::new(t!("refusal-tap-the-card"), Type::Body).faint(),
                None if let Some(blank) =
                    table::left_blank(&view).filter(|_| waiting.is_none()) =>
                {
                    Text::new(blank, Type::Body).colour(palette(ui).gold)
                }
                None if let Some(waiting) = waiting => {
                    let losing = view.seats().any(|seat| view.has_more_to_mark(seat));
                    Text::new(waiting, Type::Body).colour(if losing {
                        palette(ui).gold
                    } else {
                        palette(ui).faint
                    })
                }
                None => Text::new(
                    if ui.text_edit_focused() { String::new() } else { t!("space-hint") },
                    Type::Body,
                )
                .faint(),
            };
            ui.add_space(GAP);
            hint.align(Align2::RIGHT_CENTER).cell(ui, vec2(ui.available_width(), PRIMARY_HEIGHT));
        },
    );
}

/// With the table's own deck, the cards that can come next stand where the button would.
fn possible_cards(ui: &mut Ui, desk: &mut Desk) {
    const CARD_WIDTH: f32 = 230.0;
    let possible = desk.view.possible_next();
    if Button::new(t!("another-card")).height(PRIMARY_HEIGHT).show(ui) {
        desk.open(Overlay::AnyEvent);
    }
    let width = layout::share(ui, possible.len()).min(CARD_WIDTH);
    for &event in possible.iter().rev() {
        let key = possible.len() == 1 && press::key(ui, Key::Space);
        if event_button(ui, event, vec2(width, PRIMARY_HEIGHT), true) || key {
            desk.speak(Command::Flip(event));
        }
    }
}

pub(super) fn menu(ctx: &Context, desk: &mut Desk) -> bool {
    let view = desk.view;
    layout::dialog(ctx, &t!("menu"), 380.0, |ui| {
        let requests = desk.out.len();
        if menu_entry(ui, Icon::Menu, t!("log")) {
            desk.open(Overlay::Log);
        }
        if !view.options().score_only
            && view.phase() != Phase::Finished
            && menu_entry(ui, Icon::Pencil, t!("depths"))
        {
            desk.open(Overlay::Depths);
        }
        desk.out.extend(menu_entry(ui, Icon::Material, t!("my-box")).then_some(Request::OpenBox));
        frame::common_menu(ui, desk.out);
        if view.phase() == Phase::Playing
            && view.ai_tracks().is_some()
            && menu_entry(ui, Icon::Robot, t!("ai-to-paper"))
        {
            desk.speak(Command::TrackAi(false));
        }
        if view.phase() == Phase::Playing && menu_entry(ui, Icon::Star, t!("end-early")) {
            desk.speak(Command::EndEarly);
        }
        desk.out.len() > requests
    })
}
