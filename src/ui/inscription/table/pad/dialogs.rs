//! The dialogs over a seat's pad.

use super::super::{Desk, announcing, council, questions};
use super::{entries, history, score};
use crate::inscription::Sheet;
use crate::inscription::ledger::{Asset, EntryId};
use crate::journal::Seat;
use crate::text::inscription::player_name;
use crate::text::t;
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Text, layout, press};
use egui::{Context, Vec2};

pub(in crate::ui::inscription::table) enum PadDialog {
    Ballot,
    Sources(Sheet),
    History,
    /// `None` adds an entry that was forgotten.
    Correct(Option<EntryId>),
    Adjust,
}

impl PadDialog {
    /// Returns whether it stays open.
    pub fn show(&self, ctx: &Context, desk: &mut Desk) -> bool {
        let Some(ledger) = desk.view.ledger() else { return false };
        match *self {
            PadDialog::Ballot => ballot(ctx, desk, ledger.seat),
            PadDialog::Sources(sheet) => score::sources(ctx, desk, ledger, sheet),
            PadDialog::History => history::dialog(ctx, desk, &ledger.entries()),
            PadDialog::Correct(entry) => entries::correction(ctx, desk, entry),
            PadDialog::Adjust => entries::adjustment(ctx, desk),
        }
    }
}

/// One tap or one digit key for the usual values, and a field for the rest.
pub(in crate::ui::inscription::table) fn points(
    ctx: &Context,
    desk: &mut Desk,
    seat: Seat,
    relic: bool,
) -> bool {
    let offers = desk.offers.pad_of(seat);
    let Some(form) = offers.other_points(relic) else { return false };
    let digit = |vp: i8| u8::try_from(vp).is_ok_and(|digit| press::digit_in_dialog(ctx, digit));
    layout::dialog(ctx, &form.title, if relic { 716.0 } else { 476.0 }, |ui| {
        let mut taken = false;
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            for (vp, offer) in offers.points(relic) {
                taken |= questions::asset_offer(ui, desk, Asset::Vp(vp), &offer)
                    || desk.take_if(ui, &offer, digit(vp));
            }
        });
        taken |= layout::row(ui, |ui| questions::other_number(ui, desk, &form));
        if relic {
            Text::new(t!("relic-name-help"), Type::Caption).show(ui);
            if desk.grid(ui, &offers.relic_names(seat), 4, Type::Caption) {
                desk.open_dialog(crate::screens::inscription::Dialog::Relics(seat));
            }
        }
        taken
    })
}

fn ballot(ctx: &Context, desk: &mut Desk, seat: Seat) -> bool {
    let Some(form) = desk.offers.secret_ballot() else { return false };
    layout::dialog(ctx, &t!("ballot-title", name = player_name(&desk.view, seat)), 460.0, |ui| {
        if let Some(docket) = desk.view.round().and_then(|round| round.docket.as_ref()) {
            layout::panel(ui, Some(palette(ui).violet), |ui| {
                council::docket_text(ui, desk, docket)
            });
        }
        Text::new(form.help.clone().unwrap_or_default(), Type::Small).show(ui);
        let mut filling = desk.filling(&form);
        filling.stepper_row(ui, form.fields.get("paid"));
        filling.stepper_row(ui, form.fields.get("free"));
        filling.choice(ui, form.fields.get("side"));
        let sent = desk.send_row(ui, &form, filling, false);
        if sent {
            announcing::pass_on(desk, seat);
        }
        sent
    })
}
