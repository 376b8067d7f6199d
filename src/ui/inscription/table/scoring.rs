//! The final scoring: a tab for each player, and the score of one of them.

use super::desk::Desk;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::scoring::{self, ScoreForm};
use crate::screens::inscription::{Dialog, Node};
use crate::screens::tree::{Shape, group};
use crate::screens::{Shortcut, tree};
use crate::text::inscription::player_name;
use crate::text::{Words, t};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::tree::Place;
use crate::ui::widgets::{Button, end_of_fields, focus_next_field, layout, paint};
use egui::{Event, Id, Ui};

pub(super) const WIDTH: f32 = 1248.0;
/// The tabs are as wide as if there were at least this many.
const LEAST_TABS: usize = 4;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let viewpoint = desk.viewpoint;
    let view = desk.view;
    ui.spacing_mut().item_spacing.y = GAP;
    let width = layout::share_with_gap(ui, view.seat_count().max(LEAST_TABS), GAP / 2.0);
    if view.options().score_only {
        let is_untouched = view.seats().all(|seat| {
            view.player(seat).name.is_empty()
                && !view.score_pad(seat).is_some_and(|pad| pad.is_complete())
        });
        if paint::age(ui, Id::unique("scoring opened"), ()) == 0.0 && is_untouched {
            focus_next_field(ui);
        }
        // The names are a row of their own, so that Tab goes from one to the next.
        layout::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for seat in view.seats() {
                name(ui, desk, seat, width);
            }
        });
    }
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for seat in view.seats() {
            ui.vertical(|ui| {
                ui.set_width(width);
                desk.node(
                    ui,
                    &scoring::opener(viewpoint, seat).into(),
                    Place::default().wide(width),
                );
            });
        }
    });
    let Some(form) = ScoreForm::shown(viewpoint) else { return };
    // A long form scrolls under the tabs, which say whose it is.
    egui::ScrollArea::vertical().id_salt("score").auto_shrink(false).show(ui, |ui| {
        desk.nodes(ui, &form.parts());
        end_of_fields(ui);
        let lacks_votes = form.lacks_only_its_votes();
        if paint::age(ui, Id::unique("votes asked for"), lacks_votes) == 0.0 && lacks_votes {
            ui.scroll_to_cursor(None);
            if !ui.text_edit_focused() {
                desk.press(form.opener().press, Default::default());
                ui.request_repaint();
            }
        }
        let mut last_row = scoring::table_options(viewpoint);
        if !form.is_the_next_step() {
            last_row.push(form.complete().into());
        }
        desk.node(ui, &group(Shape::Wrap, last_row), Place::default());
    });
}

/// In a game that is only scored, a player's name and faction are entered here.
fn name(ui: &mut Ui, desk: &mut Desk, seat: Seat, width: f32) {
    let Some(form) = desk.offers.rename(seat) else { return };
    desk.node(ui, &tree::form(&form), Place::default().wide(width - TARGET - GAP / 2.0));
    let name = t!("faction-of", name = player_name(&desk.view, seat));
    let faction = desk.view.faction(seat);
    let button = Button::symbol(Icon::Faction, &name).hint(faction.map_or(name, Words::words));
    if button.selected(faction.is_some()).skipped_by_tab().show(ui) {
        desk.open_dialog(Dialog::Faction(seat));
    }
}

/// The letters that answer a question work in a list too, which takes only numbers.
pub(super) fn answer_from_a_field(ui: &Ui, desk: &mut Desk, question: &Node) {
    if !ui.text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    for offer in question.offers() {
        let Some(Shortcut::Letter(letter)) = offer.shortcut else { continue };
        let is_it = |event: &mut Event| matches!(event, Event::Text(text) if text.eq_ignore_ascii_case(&letter.to_string()));
        let is_typed = ui.input_mut(|input| input.events.extract_if(.., is_it).count() > 0);
        desk.take_if(ui, offer, is_typed);
    }
}
