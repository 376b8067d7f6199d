//! Where the parts of a council stand, on the shared screen and on a seat's own.

use super::{Desk, announcing, round};
use crate::inscription::Round;
use crate::inscription::table::flow::Next;
use crate::screens::inscription::council;
use crate::ui::theme::GAP;
use crate::ui::widgets::{end_of_fields, focus_next_field, paint};
use egui::{Id, Ui};

/// Under the event card: the agenda, or the ones of this stage to name the table's card from.
pub(super) fn agenda(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let mut nodes = council::agenda_choice(desk.viewpoint);
    if nodes.is_empty() {
        nodes.push(council::agenda(desk.viewpoint, round));
    }
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    desk.nodes(ui, &nodes);
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let viewpoint = desk.viewpoint;
    if !round.counted {
        announcing::show(ui, desk, round, desk.view.difficulty().is_some());
        desk.nodes(ui, &council::while_voting(viewpoint, round));
        desk.nodes(ui, &crate::screens::inscription::round::income(viewpoint));
    } else if round.verdict.is_none() {
        let [title, help] = council::die_instruction(&desk.view);
        round::instruction(ui, title, help);
        black_die(ui, desk);
    } else {
        desk.nodes(ui, &council::outcome(viewpoint, round));
        desk.nodes(ui, &council::count(viewpoint, round));
    }
}

/// Beside a pad or a sheet.
pub(super) fn for_seat(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let Some(own) = desk.viewpoint.own() else { return };
    desk.nodes(ui, &council::for_seat(own, round));
    if desk.view.next() == Next::CouncilDie {
        black_die(ui, desk);
    }
    if paint::age(ui, Id::unique("council opened"), desk.view.now().round) == 0.0 {
        focus_next_field(ui);
    }
    desk.nodes(ui, &council::voting(own, round));
    end_of_fields(ui);
}

fn black_die(ui: &mut Ui, desk: &mut Desk) {
    let faces = crate::screens::inscription::round::black_die(desk.offers);
    desk.nodes(ui, &[faces]);
}
