//! Above the table: where the game stands, the clock, undo and the menu. Below it: the next step.

use super::{Desk, Overlay};
use crate::imperium::catalog::Deck;
use crate::imperium::table::timing;
use crate::imperium::{Command, Imperium, Phase};
use crate::journal::{Actor, Journal};
use crate::scene::Icon;
use crate::session::{self, Session};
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
            undo_and_redo(ui, desk.journal, desk.out);
            crate::ui::phones::button(ui, desk.presence, table.players.len(), desk.out);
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
            if table.turn.is_some() {
                clock(ui, desk);
            }
            Text::new(words::position(table), Type::Title)
                .cell(ui, vec2(ui.available_width() - GAP, TARGET));
        });
    });
    if let Some(failure) = session.save_failure() {
        frame::not_saving(ui, &failure, desk.out);
    }
}

pub fn undo_and_redo(ui: &mut Ui, journal: &Journal<Imperium>, out: &mut Vec<Request>) {
    let reach = [journal.undoable(Actor::Table), journal.redoable(Actor::Table)];
    frame::undo_and_redo(
        ui,
        Actor::Table,
        reach.map(|actions| words::reach(journal.state().table(), &actions)),
        out,
    );
}

/// The time of the turn that is under way. A press pauses it.
fn clock(ui: &mut Ui, desk: &mut Desk) {
    let paused = desk.table.paused;
    let (label, name) = if paused {
        (t!("ti-paused"), t!("ti-resume"))
    } else {
        (frame::clock(timing::times(desk.journal, session::now()).turn), t!("ti-pause"))
    };
    if Button::new(label)
        .name(&name)
        .hint(name)
        .icon(Icon::Clock)
        .selected(paused)
        .width(8.0 * PAD)
        .show(ui)
    {
        desk.send(Command::Pause(!paused));
    }
    if !paused {
        ui.request_repaint_after_secs(1.0 + ui.input(|input| input.predicted_dt));
    }
}

pub(super) fn bottom(ui: &mut Ui, desk: &mut Desk) {
    let table = desk.table;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), PRIMARY_HEIGHT),
        Layout::right_to_left(Align::Center),
        |ui| {
            let obstacle = table.obstacle().map(|refusal| words::refusal(&refusal, Some(table)));
            let pressed = frame::primary(words::next(table)).unless(obstacle.clone()).show(ui)
                || (press::key(ui, Key::Space) && obstacle.is_none());
            let beside = |ui: &mut Ui, icon: Icon, label: String| {
                Button::new(label).icon(icon).height(PRIMARY_HEIGHT).show(ui)
            };
            if table.phase == Phase::Finished {
                desk.out.extend(
                    pressed.then(|| Request::NewImperium(Some(desk.journal.state().rematch()))),
                );
                if beside(ui, Icon::Up, t!("share")) {
                    desk.out.extend(
                        Share::of_imperium(desk.journal).map(|share| Request::Share(share.into())),
                    );
                }
                return desk
                    .out
                    .extend(beside(ui, Icon::Grid, t!("review")).then_some(Request::Review(None)));
            }
            pressed.then(|| desk.send(Command::Advance));
            if table.phase == Phase::Action {
                super::turns::other_actions(ui, desk);
            } else if obstacle.is_none() {
                Text::new(t!("space-hint"), Type::Body).faint().show(ui);
            }
        },
    );
}

pub(super) fn menu(ctx: &Context, desk: &mut Desk) -> bool {
    layout::dialog(ctx, &t!("menu"), 420.0, |ui| {
        let requests = desk.out.len();
        if frame::menu_entry(ui, Icon::Menu, t!("log")) {
            desk.opening = Some(Overlay::Log);
        }
        frame::common_menu(ui, desk.out);
        let width = ui.available_width();
        if !matches!(desk.table.phase, Phase::Preparing | Phase::Finished) {
            for deck in [Deck::StageOne, Deck::StageTwo] {
                desk.offer(
                    ui,
                    Button::new(t!("ti-reveal-extra", points = deck.points())).width(width),
                    Command::RevealExtra(deck),
                );
            }
            desk.offer(
                ui,
                Button::new(t!("end-early")).icon(Icon::Star).width(width),
                Command::End,
            );
        }
        let toggled = Button::new(t!("ti-override"))
            .icon(Icon::Pencil)
            .selected(*desk.overriding)
            .accent(palette(ui).red)
            .width(width)
            .show(ui);
        *desk.overriding ^= toggled;
        toggled || desk.out.len() > requests
    })
}
