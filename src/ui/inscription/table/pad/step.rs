//! What the open step means for one seat: its resources, its war, its ballot or its income.

use super::super::{Desk, Overlay, council, notes};
use super::SEAM;
use super::dialogs::PadDialog;
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::{Asset, LedgerView};
use crate::inscription::table::council::Verdict;
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::{Phase, Round, Side};
use crate::offers::inscription::Tick;
use crate::scene::Icon;
use crate::text;
use crate::text::inscription::table;
use crate::text::{Words, number, signed, t};
use crate::ui::inscription::widgets::cards::kind_colour;
use crate::ui::inscription::widgets::dice::{Die, die};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Button, NumberField, Text, end_of_fields, figures, focus_next_field, layout, paint,
};
use egui::{Align2, Id, Ui, Vec2, vec2};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let Some(round) = desk.view.round() else {
        layout::panel(ui, None, |ui| {
            Text::new(
                if desk.view.phase() == Phase::Finished {
                    t!("pad-game-over")
                } else {
                    t!("pad-no-round")
                },
                Type::Body,
            )
            .faint()
            .show(ui)
        });
        return;
    };
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        title(ui, round);
        match round.event.kind() {
            Kind::Strategy(_) => resources(ui, desk, ledger, round),
            Kind::War if round.war.is_none() => muster(ui, desk, ledger),
            _ => settled(ui, desk, ledger, round),
        }
        for (card, reminder) in table::reminders(ledger, round.event.kind()) {
            let line = Text::new(reminder, Type::Small).colour(palette(ui).green);
            notes::beside(ui, desk, (CardKind::Technology, &card), [line]);
        }
    });
}

pub(in crate::ui::inscription::table) fn title(ui: &mut Ui, round: &Round) {
    let step = match (round.event.kind(), round.dice) {
        (Kind::Strategy(_), None) => t!("step-card-short"),
        (Kind::Strategy(_), Some(_)) => t!("step-dice-short"),
        (kind, _) => kind.words(),
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ICON));
    let step = Text::new(step, Type::Small).align(egui::Align2::RIGHT_CENTER).at(ui, rect);
    Text::new(round.event.words(), Type::Strong)
        .colour(kind_colour(ui, round.event.kind()))
        .at(ui, rect.with_max_x(step.left() - GAP));
}

/// All six dice, and this step's resources. Tapping one ticks it off, for players who keep count.
fn resources(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, round: &Round) {
    const DIE: f32 = 52.0;
    let colours = palette(ui);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (nth, shown) in Die::all_six(round.dice.unwrap_or_default()).enumerate() {
            ui.add_space(if nth == 3 { PAD } else { 0.0 });
            let (_, rect) = ui.allocate_space(vec2(DIE, DIE + GAP / 2.0));
            die(ui, shown, rect.with_max_y(rect.top() + DIE), 1.0);
            if let Die::Focus(resource, _) = shown
                && !ledger.active().is_some_and(|sheet| ledger.tally().has_die(sheet, resource))
            {
                let corner = rect.right_bottom() - Vec2::splat(GAP / 2.0);
                ui.painter().circle_filled(corner, 0.55 * ICON, colours.panel);
                paint::icon(ui.painter(), Icon::Lock, corner, 0.75 * ICON, colours.text);
            }
        }
    });
    layout::row(ui, |ui| {
        for Tick { icon, offer } in desk.offers.ticks() {
            let rect = desk.tile(ui, &offer, vec2(TARGET + PAD, TARGET), |tile| tile).shrink(GAP);
            let mut painter = ui.painter().clone();
            painter.set_opacity(if offer.label == "0" { 0.35 } else { 1.0 });
            paint::icon(
                &painter,
                icon,
                rect.left_center() + vec2(ICON / 2.0, 0.0),
                ICON + 2.0,
                colours.ink(icon.ink()),
            );
            paint::text(
                &painter,
                rect,
                Align2::RIGHT_CENTER,
                &offer.label,
                Type::Heading.font(),
                colours.text,
            );
        }
        let words = match ledger.active() {
            None => Text::new(t!("pad-pick-sheet"), Type::Caption).colour(colours.gold),
            _ if round.dice.is_some_and(|dice| dice.black.is_none() || dice.focus.is_none()) => {
                Text::new(t!("pad-dice-not-entered"), Type::Small)
            }
            _ => Text::new(t!("sheet-left"), Type::Small),
        };
        words.cell(ui, vec2(ui.available_width(), TARGET));
    });
}

fn muster(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let Some(form) = desk.offers.muster() else { return };
    let mut filling = desk.filling(&form);
    let opened = paint::age(ui, Id::unique("muster opened"), form.key()) == 0.0;
    if opened && !desk.view.is_ready(ledger.seat) {
        focus_next_field(ui);
    }
    Text::new(form.help.clone().unwrap_or_default(), Type::Small).show(ui);
    for side in Side::ALL {
        layout::row(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ICON + GAP, TARGET));
            figures::asset_icon(ui.painter(), Asset::Neighbor(side), rect.center(), ICON);
            filling.number(ui, form.fields.get(side), NumberField::steppers);
            if let Some(card) = ledger.war_technology() {
                let label =
                    format!("{} {}", card.name.words(), signed(ledger.war_technology_bonus()));
                let (hint, green) =
                    (text::inscription::effects::card_text(&card.abilities, ""), palette(ui).green);
                let switch = form.fields.get(("technology", side));
                filling.switch(ui, switch, |button| {
                    button.label(label).hint(hint).accent(green).width(7.0 * PAD)
                });
            }
            let standing = ledger.tally().strength(side);
            let sum = if standing == 0 { String::new() } else { format!("{} ", signed(standing)) };
            Text::new(format!("{sum}= {}", number(ledger.strength(side))), Type::Heading)
                .centred()
                .cell(ui, vec2(ui.available_width(), TARGET));
        });
    }
    end_of_fields(ui);
    desk.send_change(&form, filling);
}

/// The rounds in which a seat has nothing to count: it reads its result, or casts its ballot.
pub(in crate::ui::inscription::table) fn settled(
    ui: &mut Ui,
    desk: &mut Desk,
    ledger: LedgerView,
    round: &Round,
) {
    let (view, seat) = (desk.view, ledger.seat);
    if let Some(docket) = &round.docket {
        council::docket_text(ui, desk, docket);
    }
    for clash in round.war.iter().flat_map(|war| &war.clashes).filter(|clash| clash.seat == seat) {
        Text::new(
            format!("{} ({})", table::clash_result(clash), table::clash_foe(&view, clash)),
            Type::Strong,
        )
        .show(ui);
    }
    let ballot = view.ballot(round, seat).unwrap_or_default();
    match (round.event.kind(), round.verdict) {
        (Kind::Production, _) => drop(Text::new(table::production(ledger), Type::Body).show(ui)),
        (Kind::Pause, _) => drop(Text::new(t!("pause-help"), Type::Body).show(ui)),
        (_, Some(Verdict::Table { outcome, .. })) => {
            Text::new(t!("council-outcome", outcome = outcome.words()), Type::Heading).show(ui);
            if let Some(effect) = table::winning_outcome(&view, round.docket.as_ref(), outcome)
                .filter(|_| view.sheets().is_none())
            {
                Text::new(effect, Type::Strong).colour(palette(ui).gold).show(ui);
            }
        }
        (_, Some(Verdict::Ai { votes, .. })) => {
            let words = table::against_ai(&view, seat, ballot, votes);
            Text::new(format!("{}. {words}", t!("council-ai-casts", votes = votes)), Type::Body)
                .show(ui);
        }
        _ if view.next() == Next::Count => {
            let button = if ballot.secret {
                Button::new(t!("pad-ballot-change")).icon(Icon::Check)
            } else {
                Button::new(t!("pad-ballot-cast")).icon(Icon::Vote)
            };
            if button.selected(!ballot.secret).width(ui.available_width()).show(ui) {
                desk.open(Overlay::Pad(PadDialog::Ballot));
            }
        }
        _ => {}
    }
}
