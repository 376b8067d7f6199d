//! The dialogs over a seat's pad.

use super::super::{Desk, announcing, council};
use crate::journal::Seat;
use crate::text::inscription::player_name;
use crate::text::t;
use crate::ui::theme::{Type, palette};
use crate::ui::widgets::{Text, layout};
use egui::Context;

pub(in crate::ui::inscription::table) enum PadDialog {
    Ballot,
}

impl PadDialog {
    /// Returns whether it stays open.
    pub fn show(&self, ctx: &Context, desk: &mut Desk) -> bool {
        let Some(ledger) = desk.view.ledger() else { return false };
        match *self {
            PadDialog::Ballot => ballot(ctx, desk, ledger.seat),
        }
    }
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
