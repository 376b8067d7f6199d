//! A seat's live score, and where each of its points comes from.

use super::super::{Desk, Overlay};
use super::dialogs::PadDialog;
use crate::inscription::ledger::LedgerView;
use crate::inscription::{Dealer, Sheet};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::{self, Words, number, t};
use crate::ui::inscription::table::factions;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, layout, paint};
use egui::{Align2, Context, Ui, vec2};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    heading(ui, desk, ledger.seat);
    sheets(ui, desk, ledger.seat);
    tools(ui, desk, ledger);
    factions::own(ui, desk, ledger.seat);
}

/// The player's name and total.
pub(in crate::ui::inscription::table) fn heading(ui: &mut Ui, desk: &Desk, seat: Seat) {
    let colours = palette(ui);
    let (_, head) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let total = Text::new(text::inscription::table::total(&desk.view, seat), Type::Title)
        .colour(colours.gold)
        .align(Align2::RIGHT_CENTER)
        .at(ui, head.shrink2(vec2(GAP, 0.0)));
    Text::new(text::inscription::player_name(&desk.view, seat), Type::Heading)
        .at(ui, head.with_max_x(total.left() - GAP));
}

fn points(desk: &Desk, seat: Seat, sheet: Sheet) -> String {
    text::inscription::table::points(&desk.view, desk.view.subtotal(seat, sheet))
}

fn sheets(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let colours = palette(ui);
    for sheet in Sheet::ALL {
        let (icon, points) = (Icon::from(sheet), points(desk, seat, sheet));
        let (rect, pressed) = Tile::new(format!("{}: {points}", sheet.words()))
            .hint(t!("score-sources-hint"))
            .show(ui, vec2(ui.available_width(), TARGET));
        let inner = rect.shrink2(vec2(1.5 * GAP, 0.0));
        paint::icon(
            ui.painter(),
            icon,
            inner.left_center() + vec2(ICON / 2.0, 0.0),
            ICON,
            colours.ink(icon.ink()),
        );
        paint::text(
            ui.painter(),
            inner.with_min_x(inner.left() + ICON + GAP),
            Align2::LEFT_CENTER,
            &sheet.words(),
            Type::Body.font(),
            colours.text,
        );
        paint::text(
            ui.painter(),
            inner,
            Align2::RIGHT_CENTER,
            &points,
            Type::Heading.font(),
            colours.ink(icon.ink()),
        );
        if pressed {
            desk.open(Overlay::Pad(PadDialog::Sources(sheet)));
        }
    }
}

pub(in crate::ui::inscription::table) fn tools(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    layout::row(ui, |ui| {
        let dealt =
            desk.view.options().cards == Dealer::App || !desk.view.relics(ledger.seat).is_empty();
        let in_hand = desk.offers.relics_in_hand() > 0;
        let width = layout::share(ui, 2 + usize::from(dealt));
        let button = |label: String| Button::new(label).text(Type::Caption).width(width);
        if button(t!("pad-goals")).show(ui) {
            desk.open(Overlay::Sidebar);
        }
        if dealt && button(t!("relics")).selected(in_hand).accent(palette(ui).teal).show(ui) {
            desk.open(Overlay::Relics(Some(ledger.seat)));
        }
        if button(t!("adjust")).show(ui) {
            desk.open(Overlay::Pad(PadDialog::Adjust));
        }
    });
}

pub(super) fn sources(ctx: &Context, desk: &mut Desk, ledger: LedgerView, sheet: Sheet) -> bool {
    let sources = &ledger.sources()[sheet as usize];
    layout::dialog(
        ctx,
        &format!("{}: {}", sheet.words(), points(desk, ledger.seat, sheet)),
        560.0,
        |ui| {
            if sources.is_empty() {
                Text::new(t!("score-no-sources"), Type::Body).faint().show(ui);
            }
            for (source, vp) in sources {
                ui.horizontal(|ui| {
                    Text::new(number(*vp), Type::Heading)
                        .colour(palette(ui).gold)
                        .align(Align2::RIGHT_CENTER)
                        .cell(ui, vec2(2.5 * PAD, ICON + GAP));
                    Text::new(text::inscription::ledger::source(&desk.view, source), Type::Body)
                        .cell(ui, vec2(ui.available_width(), ICON + GAP));
                });
            }
            false
        },
    )
}
