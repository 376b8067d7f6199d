//! The dialogs over a seat's pad.

use super::super::{Desk, council, questions, tabs};
use super::entries::{Adjustment, Mending};
use super::{history, score};
use crate::inscription::ledger::{Asset, Item, LedgerView};
use crate::inscription::table::council::{Ballot, MAX_VOTES, Outcome};
use crate::inscription::{Question, SeatCommand, Sheet};
use crate::text::inscription::player_name;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::assets::asset_button;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, choice, field_error, layout, number_entry};
use egui::{Context, Key, Modifiers, Ui, Vec2, vec2};

pub(in crate::ui::inscription::table) enum PadDialog {
    /// Asks for the value of a VP asset, or of a physical relic.
    Points {
        relic: bool,
    },
    Ballot(Ballot),
    Sources(Sheet),
    History,
    Correct(Mending),
    Adjust(Adjustment),
    /// Asks a question again.
    Mend(Question),
}

impl PadDialog {
    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        let Some(ledger) = desk.view.ledger() else { return false };
        match self {
            PadDialog::Points { relic } => layout::dialog(
                ctx,
                &if *relic { t!("points-relic") } else { t!("points-title") },
                476.0,
                |ui| {
                    let item = points(ui).map(|vp| {
                        if *relic { Item::Relic(vp) } else { Item::Claim(Asset::Vp(vp)) }
                    });
                    item.zip(ledger.active())
                        .map(|(item, sheet)| {
                            desk.send_for(ledger.seat, SeatCommand::Book(sheet, item))
                        })
                        .is_some()
                },
            ),
            PadDialog::Ballot(draft) => layout::dialog(
                ctx,
                &t!("ballot-title", name = player_name(&desk.view, ledger.seat)),
                460.0,
                |ui| ballot(ui, desk, ledger, draft),
            ),
            PadDialog::Sources(sheet) => score::sources(ctx, desk, ledger, *sheet),
            PadDialog::History => history::dialog(ctx, desk, &ledger.entries()),
            PadDialog::Correct(mending) => mending.dialog(ctx, desk, ledger),
            PadDialog::Adjust(adjustment) => adjustment.dialog(ctx, desk, ledger),
            PadDialog::Mend(question) => layout::dialog(ctx, &t!("questions-title"), 620.0, |ui| {
                questions::ask(ui, desk, question)
            }),
        }
    }
}

/// One tap or one digit key for the usual values, and a field for the rest.
fn points(ui: &mut Ui) -> Option<i8> {
    let digit = |vp: &i8| {
        !ui.text_edit_focused()
            && Key::from_name(&vp.to_string())
                .is_some_and(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)))
    };
    let mut chosen = (0..=9).find(digit);
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        for vp in (0..=14).chain(-5..=-1) {
            chosen = asset_button(ui, Asset::Vp(vp), Asset::Vp(vp).words(), false)
                .then_some(vp)
                .or(chosen);
        }
    });
    layout::row(ui, |ui| number_entry(ui, t!("pad-other-vp"), -99..=99))
        .map(|vp| vp as i8)
        .or(chosen)
}

fn ballot(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, draft: &mut Ballot) -> bool {
    let (held, solo) = (ledger.tally().held(Asset::Vote), desk.view.difficulty().is_some());
    if let Some(docket) = desk.view.round().and_then(|round| round.docket.as_ref()) {
        layout::panel(ui, Some(palette(ui).violet), |ui| {
            council::docket_text(ui, &desk.view, docket)
        });
    }
    Text::new(t!("ballot-help"), Type::Small).show(ui);
    let stepper = |ui: &mut Ui, label: String, name: String, value: u8, max: u8| {
        layout::row(ui, |ui| {
            Text::new(label, Type::Strong)
                .cell(ui, vec2(ui.available_width() - NumberField::STEPPED_WIDTH - GAP, TARGET));
            let field = NumberField::new(
                &name,
                (&name, ledger.seat),
                (value > 0).then_some(value),
                0..=max.into(),
            )
            .placeholder("0");
            field.steppers().show(ui).map_or(value, |typed| typed.unwrap_or(0) as u8)
        })
    };
    let paid = stepper(ui, t!("ballot-stock", held = held), t!("ballot-paid"), draft.paid(), held);
    draft.free = stepper(
        ui,
        t!("ballot-free"),
        t!("ballot-free"),
        draft.free,
        MAX_VOTES.saturating_sub(held),
    );
    draft.votes = paid + draft.free;
    if !solo {
        let sides = [Outcome::Pass, Outcome::Fail].map(|side| (side, side.words()));
        // As at the table, picking a side casts one vote if there is none yet.
        if let Some(side) = choice(ui, &t!("ballot-side"), draft.side, &sides, ui.available_width())
        {
            (draft.side, draft.votes) = (Some(side), draft.votes.max(held.min(1)));
            ui.request_repaint();
        }
    }
    let obstacle = field_error(ui).or_else(|| {
        (!solo && draft.votes > 0 && draft.side.is_none()).then(|| t!("ballot-no-side"))
    });
    if let Some(obstacle) = &obstacle {
        Text::new(obstacle, Type::Small).colour(palette(ui).gold).show(ui);
    }
    let label = if draft.votes == 0 && obstacle.is_none() {
        t!("abstain")
    } else {
        t!("ballot-lock", votes = draft.votes)
    };
    let locked = Button::new(label)
        .primary()
        .unless(obstacle)
        .width(ui.available_width())
        .height(TARGET + PAD / 2.0)
        .show(ui);
    if locked {
        desk.send_for(ledger.seat, SeatCommand::Ballot(*draft));
        tabs::pass_on(desk, ledger.seat);
    }
    locked
}
