//! Above the table: where the game stands, the clock, undo and the menu. Below it: the next step.

use super::Overlay;
use crate::imperium::table::timing;
use crate::imperium::{Imperium, Phase};
use crate::scene::Icon;
use crate::screens::Shortcut;
use crate::screens::imperium::table;
use crate::session::Session;
use crate::text::{hours_and_minutes, imperium as words, minutes_and_seconds, t};
use crate::ui::frame::{self, PRIMARY_HEIGHT};
use crate::ui::request::Request;
use crate::ui::sender::Sender;
use crate::ui::share::Share;
use crate::ui::theme::{PAD, TARGET, Type};
use crate::ui::tree;
use crate::ui::widgets::{Button, Text, layout};
use egui::{Context, Ui};

pub(super) fn top(
    ui: &mut Ui,
    sender: &mut Sender<Imperium>,
    session: &Session<Imperium>,
    overlay: &mut Option<Overlay>,
) {
    let table = sender.offers.table();
    layout::row(ui, |ui| {
        if Button::symbol(Icon::Home, t!("home")).quiet().show(ui) {
            sender.out.push(Request::Home);
        }
        layout::from_right(ui, |ui| {
            if Button::symbol(Icon::Menu, t!("menu")).quiet().show(ui) {
                *overlay = Some(Overlay::Menu);
            }
            frame::undo_and_redo(ui, sender);
            let phones = &sender.offers.attendance.phones;
            crate::ui::phones::button(ui, phones, table.players.len(), sender.out);
            if table.phase != Phase::Finished {
                if Button::symbol(Icon::Planet, t!("galaxy")).quiet().show(ui) {
                    sender.out.push(Request::Galaxy);
                }
                let battle = Button::new(t!("battle")).icon(Icon::Swords).quiet();
                if battle
                    .selected(table.tray.fight.is_some() || words::battle::parties(table).is_some())
                    .show(ui)
                {
                    sender.out.push(Request::Battle);
                }
            }
            clocks(ui, sender);
            Text::new(words::position(table), Type::Title).rest_of_row(ui);
        });
    });
    if let Some(failure) = session.save_failure() {
        frame::not_saving(ui, &failure, sender.out);
    }
}

/// The time of the turn that is under way, which a press stops or starts, and that of the game.
fn clocks(ui: &mut Ui, sender: &mut Sender<Imperium>) {
    let table = sender.offers.table();
    let times = timing::times(sender.offers.journal, crate::store::system::now());
    let is_running = !table.paused && !matches!(table.phase, Phase::Preparing | Phase::Finished);
    if is_running {
        let seconds = if table.turn.is_some() && times.resolving.is_none() {
            1
        } else {
            60 - times.game % 60
        };
        ui.request_repaint_after_secs(seconds as f32 + ui.input(|input| input.predicted_dt));
    }
    if let Some(pause) = sender.offers.pause(times.resolving.is_some()) {
        let label = if table.paused {
            t!("ti-paused")
        } else if times.resolving.is_some() {
            t!("ti-clock-stands")
        } else {
            minutes_and_seconds(times.turn)
        };
        sender.button(ui, &pause, |button| button.label(label).hint(&pause.name).width(8.0 * PAD));
    }
    if table.phase != Phase::Preparing {
        Text::new(t!("ti-game-time", time = hours_and_minutes(times.game)), Type::Small)
            .centred()
            .cell(ui, egui::vec2(5.5 * PAD, TARGET));
    }
}

pub(super) fn bottom(ui: &mut Ui, sender: &mut Sender<Imperium>) {
    let offers = sender.offers;
    let Some(mut step) = offers.step() else { return after_the_game(ui, sender) };
    let is_action_phase = offers.table().phase == Phase::Action;
    if step.is_open() || is_action_phase {
        step = step.shortcut(Shortcut::Space);
    }
    let mut steps =
        if is_action_phase { offers.actions() } else { Vec::from_iter(offers.new_speaker()) };
    // Passing stands furthest from the usual action.
    steps.reverse();
    let has_hint = steps.is_empty() && step.is_open();
    steps.push(step.primary());
    frame::next_steps(ui, sender, &steps);
    if has_hint {
        Text::new(t!("space-hint"), Type::Body).faint().show(ui);
    }
}

fn after_the_game(ui: &mut Ui, sender: &mut Sender<Imperium>) {
    let journal = sender.offers.journal;
    let beside = |ui: &mut Ui, icon: Icon, label: String| {
        Button::new(label).icon(icon).height(PRIMARY_HEIGHT).show(ui)
    };
    if frame::primary(Button::new(t!("rematch"))).show(ui) {
        sender.out.push(Request::NewImperium(Some(journal.state().rematch())));
    }
    if beside(ui, Icon::Up, t!("share"))
        && let Some(share) = Share::of_imperium(journal)
    {
        sender.out.push(Request::Share(share.into()));
    }
    if beside(ui, Icon::Grid, t!("review")) {
        sender.out.push(Request::Review(None));
    }
}

/// Returns what is open after it.
pub(super) fn menu(ctx: &Context, sender: &mut Sender<Imperium>) -> Option<Overlay> {
    let mut next = Overlay::Menu;
    let stays = layout::dialog(ctx, &t!("menu"), 420.0, |ui| {
        let requests = sender.out.len();
        if frame::menu_entry(ui, Icon::Menu, t!("log")) {
            next = Overlay::Log;
        }
        if frame::menu_entry(ui, Icon::Screen, t!("display")) {
            sender.out.push(Request::ToggleDisplay);
        }
        frame::common_menu(ui, sender.out);
        let mut is_done = sender.out.len() > requests;
        let undo = [sender.offers.undo_step()];
        for step in undo.into_iter().chain(table::rare_steps(sender.offers)) {
            let clicked = tree::button(ui, &step, tree::Place::default()).show_wide(ui);
            is_done |= sender.take_if(ui, &step, clicked);
        }
        is_done
    });
    stays.then_some(next)
}
