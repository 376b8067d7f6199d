//! Above the table: where the game stands, the clock, undo and the menu. Below it: the next step.

use super::{Desk, Overlay};
use crate::imperium::table::timing;
use crate::imperium::{Imperium, Phase};
use crate::offers::imperium::Offer;
use crate::scene::Icon;
use crate::session::Session;
use crate::text::{imperium as words, t};
use crate::ui::frame::{self, PRIMARY_HEIGHT};
use crate::ui::request::Request;
use crate::ui::share::Share;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout, press};
use egui::{Align, Context, Key, Layout, Ui, vec2};

pub(super) fn top(ui: &mut Ui, desk: &mut Desk, session: &Session<Imperium>) {
    let table = desk.table;
    layout::row(ui, |ui| {
        desk.out.extend(
            Button::symbol(Icon::Home, t!("home")).quiet().show(ui).then_some(Request::Home),
        );
        layout::from_right(ui, |ui| {
            if Button::symbol(Icon::Menu, t!("menu")).quiet().show(ui) {
                desk.opening = Some(Overlay::Menu);
            }
            frame::undo_and_redo(ui, desk);
            crate::ui::phones::button(
                ui,
                &desk.offers.attendance.phones,
                table.players.len(),
                desk.out,
            );
            if table.phase != Phase::Finished {
                desk.out.extend(
                    Button::symbol(Icon::Planet, t!("galaxy"))
                        .quiet()
                        .show(ui)
                        .then_some(Request::Galaxy),
                );
                let battle = Button::new(t!("battle"))
                    .icon(Icon::Swords)
                    .quiet()
                    .selected(table.tray.fight.is_some());
                desk.out.extend(battle.show(ui).then_some(Request::Battle));
            }
            if let Some(pause) = desk.offers.pause() {
                clock(ui, desk, &pause);
            }
            Text::new(words::position(table), Type::Title)
                .cell(ui, vec2(ui.available_width() - GAP, TARGET));
        });
    });
    if let Some(failure) = session.save_failure() {
        frame::not_saving(ui, &failure, desk.out);
    }
}

/// The time of the turn that is under way. A press pauses it.
fn clock(ui: &mut Ui, desk: &mut Desk, pause: &Offer) {
    let label = if desk.table.paused {
        t!("ti-paused")
    } else {
        ui.request_repaint_after_secs(1.0 + ui.input(|input| input.predicted_dt));
        frame::clock(timing::times(desk.offers.journal, crate::store::system::now()).turn)
    };
    desk.button(ui, pause, |button| button.label(label).hint(&pause.name).width(8.0 * PAD));
}

pub(super) fn bottom(ui: &mut Ui, desk: &mut Desk) {
    let size = vec2(ui.available_width(), PRIMARY_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let space = press::key(ui, Key::Space);
        let Some(step) = desk.offers.step() else { return after_the_game(ui, desk, space) };
        let pressed = frame::primary(Button::offered(&step)).show(ui)
            || (space && (step.is_open() || desk.table.phase == Phase::Action));
        desk.take_if(ui, &step, pressed);
        if desk.table.phase == Phase::Action {
            super::turns::other_actions(ui, desk);
        } else if let Some(speaker) = desk.offers.new_speaker() {
            super::panels::opener(ui, desk, speaker);
        } else if step.is_open() {
            Text::new(t!("space-hint"), Type::Body).faint().show(ui);
        }
    });
}

fn after_the_game(ui: &mut Ui, desk: &mut Desk, space: bool) {
    let journal = desk.offers.journal;
    let beside = |ui: &mut Ui, icon: Icon, label: String| {
        Button::new(label).icon(icon).height(PRIMARY_HEIGHT).show(ui)
    };
    if frame::primary(Button::new(t!("rematch"))).show(ui) || space {
        desk.out.push(Request::NewImperium(Some(journal.state().rematch())));
    }
    if beside(ui, Icon::Up, t!("share"))
        && let Some(share) = Share::of_imperium(journal)
    {
        desk.out.push(Request::Share(share.into()));
    }
    if beside(ui, Icon::Grid, t!("review")) {
        desk.out.push(Request::Review(None));
    }
}

pub(super) fn menu(ctx: &Context, desk: &mut Desk) -> bool {
    layout::dialog(ctx, &t!("menu"), 420.0, |ui| {
        let requests = desk.out.len();
        if frame::menu_entry(ui, Icon::Menu, t!("log")) {
            desk.opening = Some(Overlay::Log);
        }
        frame::common_menu(ui, desk.out);
        let width = ui.available_width();
        let steps = [vec![desk.offers.undo_step()], desk.offers.rare_steps()].concat();
        let pressed = desk.grid(ui, &steps, 1, Type::Strong);
        let toggled = Button::new(t!("ti-override"))
            .icon(Icon::Pencil)
            .selected(*desk.overriding)
            .accent(palette(ui).red)
            .width(width)
            .show(ui);
        *desk.overriding ^= toggled;
        toggled || pressed || desk.out.len() > requests
    })
}
