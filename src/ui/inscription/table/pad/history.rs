//! A seat's entries, newest first. Any of them opens for correcting.

use super::super::{Desk, Overlay};
use super::dialogs::PadDialog;
use crate::inscription::ledger::{Booked, Follow};
use crate::scene::Icon;
use crate::text::{self, t};
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Button, Tile, layout, paint};
use egui::{Align, Align2, Context, ScrollArea, Ui, vec2};

pub(super) fn recent(ui: &mut Ui, desk: &mut Desk, entries: &[Booked], height: f32) {
    let rows = (height / (TARGET + ui.spacing().item_spacing.y)) as usize;
    for booked in entries.iter().rev().take(rows) {
        row(ui, desk, booked);
    }
}

fn row(ui: &mut Ui, desk: &mut Desk, booked: &Booked) {
    let (colours, entry) = (palette(ui), booked.entry);
    let (words, round) = (
        text::inscription::ledger::entry(&desk.view, entry),
        t!("round-short", round = entry.at.round),
    );
    let (rect, pressed) = Tile::new(format!("{round} {words}"))
        .hint(t!("entries-hint"))
        .flat()
        .show(ui, vec2(ui.available_width(), TARGET));
    let (inner, icon) = (rect.shrink2(vec2(GAP, 0.0)), Icon::from(entry.sheet));
    paint::icon(
        ui.painter(),
        icon,
        inner.left_center() + vec2(ICON / 2.0, 0.0),
        ICON - GAP / 2.0,
        colours.ink(icon.ink()),
    );
    let round = paint::text(
        ui.painter(),
        inner,
        Align2::RIGHT_CENTER,
        &round,
        Type::Caption.font(),
        colours.faint,
    );
    let room = inner.with_min_x(inner.left() + ICON + GAP).with_max_x(round.left() - GAP);
    let ink = if booked.follows.iter().any(|follow| matches!(follow, Follow::Overspent(_))) {
        colours.red
    } else {
        colours.text
    };
    paint::place(
        ui.painter(),
        paint::fit(ui.painter(), &words, Type::Small.font(), ink, room.width(), 2, Align::LEFT),
        room,
        Align2::LEFT_CENTER,
    );
    if pressed {
        desk.open(Overlay::Pad(PadDialog::Correct(Some(entry.id))));
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, entries: &[Booked]) -> bool {
    layout::dialog(ctx, &t!("entries-all", count = entries.len()), 560.0, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let none_played =
            desk.offers.correction(None).is_none().then(|| t!("refusal-no-such-step"));
        if Button::new(t!("entries-forgotten"))
            .icon(Icon::Plus)
            .unless(none_played)
            .width(ui.available_width())
            .show(ui)
        {
            desk.open(Overlay::Pad(PadDialog::Correct(None)));
        }
        ScrollArea::vertical().show_rows(ui, TARGET, entries.len(), |ui, rows| {
            for booked in entries.iter().rev().skip(rows.start).take(rows.len()) {
                row(ui, desk, booked);
            }
        });
        false
    })
}
