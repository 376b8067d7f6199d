//! What the open step means for one seat: its resources, its war, its ballot or its income.

use super::super::{Desk, council};
use super::SEAM;
use crate::inscription::ledger::LedgerView;
use crate::inscription::table::events::Kind;
use crate::inscription::{Phase, Round};
use crate::scene::Icon;
use crate::screens::inscription::announcing;
use crate::screens::inscription::pad::{Pad, reminders};
use crate::screens::inscription::photos;
use crate::screens::inscription::round::{for_the_seat, step_title};
use crate::screens::tree;
use crate::text::inscription::table;
use crate::text::{Words, t};

use crate::ui::inscription::widgets::dice::{Die, die};
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, end_of_fields, focus_next_field, layout, paint};
use egui::{Id, Ui, Vec2, vec2};

const LARGEST_DIE: f32 = 52.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, pad: &Pad) {
    layout::panel(ui, None, |ui| {
        let Some(round) = desk.view.round() else {
            let is_over = desk.view.phase() == Phase::Finished;
            let words = if is_over { t!("pad-game-over") } else { t!("pad-no-round") };
            Text::new(words, Type::Body).faint().show(ui);
            return;
        };
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        title(ui, round);
        let ledger = pad.ledger;
        match round.event.kind() {
            Kind::Strategy(_) => resources(ui, desk, pad, round),
            Kind::War if round.war.is_none() => muster(ui, desk, ledger),
            _ => settled(ui, desk, ledger, round),
        }
        if let Some(own) = desk.viewpoint.own() {
            desk.nodes(ui, &reminders(own));
        }
    });
}

pub fn title(ui: &mut Ui, round: &Round) {
    let rect = layout::band(ui, ICON);
    let step = Text::new(step_title(round), Type::Small).align(egui::Align2::RIGHT_CENTER);
    let room = rect.with_max_x(step.at(ui, rect).left() - GAP);
    let ink = palette(ui).of(round.event.kind());
    Text::new(round.event.words(), Type::Strong).colour(ink).at(ui, room);
}

/// All six dice. A focus die has a lock until it counts on the active sheet.
pub fn dice(ui: &mut Ui, desk: &Desk, ledger: LedgerView, round: &Round) {
    let colours = palette(ui);
    let rolled = round.dice.unwrap_or_default();
    let side = ((ui.available_width() - 5.0 * SEAM - GAP) / 6.0).min(LARGEST_DIE);
    let settled = paint::entrance(ui, Id::unique("dice"), (desk.view.now().round, rolled.black));
    let row = layout::band(ui, side + SEAM);
    for (nth, shown) in Die::all_six(rolled).enumerate() {
        let left = nth as f32 * (side + SEAM) + if nth >= 3 { GAP } else { 0.0 };
        let rect = egui::Rect::from_min_size(row.min + vec2(left, 0.0), Vec2::splat(side));
        die(ui, shown, rect, settled);
        if let Die::Focus(resource, _) = shown
            && !ledger.active().is_some_and(|sheet| ledger.tally().has_die(sheet, resource))
        {
            let corner = rect.right_bottom() - Vec2::splat(SEAM);
            ui.painter().circle_filled(corner, 0.22 * side, colours.panel);
            paint::icon(ui.painter(), Icon::Lock, corner, 0.3 * side, colours.text);
        }
    }
}

/// The dice, and what this step gives to spend.
fn resources(ui: &mut Ui, desk: &mut Desk, pad: &Pad, round: &Round) {
    dice(ui, desk, pad.ledger, round);
    let words = match &pad.first_step {
        Some(step) if !photos::pad::is_shown(desk.viewpoint) => {
            Text::new(step, Type::Strong).gold()
        }
        _ => Text::new(table::to_spend(round), Type::Strong),
    };
    words.across(ui, 2.0 * PAD);
}

fn muster(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let Some(form) = desk.offers.muster() else { return };
    let opened = paint::age(ui, Id::unique("muster opened"), form.key()) == 0.0;
    if opened && !desk.view.is_ready(ledger.seat) {
        focus_next_field(ui);
    }
    desk.nodes(ui, &[tree::form(&form)]);
    let ai = announcing::ai_number(desk.offers);
    desk.nodes(ui, ai.as_slice());
    end_of_fields(ui);
}

/// The rounds in which a seat has nothing to count: it reads its result, or casts its ballot.
pub fn settled(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, round: &Round) {
    let view = desk.view;
    let seat = ledger.seat;
    for clash in round.war.iter().flat_map(|war| &war.clashes).filter(|clash| clash.seat == seat) {
        let words = format!("{} ({})", table::clash_result(clash), table::clash_foe(&view, clash));
        Text::new(words, Type::Strong).show(ui);
    }
    if round.event.kind() == Kind::Council {
        council::for_seat(ui, desk, round);
    } else {
        let line = desk.viewpoint.own().and_then(|own| for_the_seat(own, round));
        desk.nodes(ui, line.as_slice());
    }
}
