//! What the open step means for one seat: its resources, its war, its ballot or its income.

use super::super::{Desk, Overlay, announcing, council};
use super::SEAM;
use super::dialogs::PadDialog;
use crate::inscription::ledger::{Asset, LedgerView};
use crate::inscription::table::council::Verdict;
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::{Phase, Resource, Round, Side};
use crate::offers::inscription::Tick;
use crate::scene::Icon;
use crate::text;
use crate::text::inscription::table;
use crate::text::{Words, number, signed, t};
use crate::ui::inscription::widgets::cards::kind_colour;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Button, NumberField, Text, end_of_fields, figures, focus_next_field, layout, paint,
};
use egui::{Id, Stroke, Ui, Vec2, vec2};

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
        for reminder in table::reminders(ledger, round.event.kind()) {
            Text::new(reminder, Type::Small).colour(palette(ui).green).show(ui);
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

/// This step's resources. Tapping one ticks it off, for players who want to keep count.
fn resources(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, round: &Round) {
    let colours = palette(ui);
    layout::wrapped(ui, |ui| {
        for Tick { icon, spent, offer } in desk.offers.ticks() {
            let rect = desk.tile(ui, &offer, Vec2::splat(TARGET), |tile| tile);
            let ink = colours.ink(icon.ink()).gamma_multiply(if spent { 0.3 } else { 1.0 });
            paint::icon(ui.painter(), icon, rect.center(), ICON + GAP, ink);
            if spent {
                let slash = [rect.shrink(GAP).left_bottom(), rect.shrink(GAP).right_top()];
                ui.painter().line_segment(slash, Stroke::new(2.5, colours.text));
            }
        }
    });
    let Some(sheet) = ledger.active() else {
        Text::new(t!("pad-pick-sheet"), Type::Strong).colour(colours.gold).show(ui);
        return;
    };
    let dice: Vec<String> = Resource::ALL
        .into_iter()
        .filter(|&resource| ledger.tally().has_die(sheet, resource))
        .map(|resource| resource.words())
        .collect();
    let mut lines = vec![t!(
        "pad-focus-dice",
        count = dice.len(),
        dice = text::list(dice),
        sheet = sheet.words()
    )];
    lines.extend(
        round
            .dice
            .filter(|dice| dice.black.is_none() || dice.focus.is_none())
            .map(|_| t!("pad-dice-not-entered")),
    );
    Text::new(lines.join(" "), Type::Small).show(ui);
}

fn muster(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let (Some(form), seat) = (desk.offers.muster(), ledger.seat) else { return };
    let mut filling = desk.filling(&form);
    // Numbers that are complete show only for as long as this form has stayed on screen.
    let (id, pass) = (Id::unique(("mustering", seat)), ui.cumulative_pass_nr());
    let stayed = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 >= pass);
    let again = Button::new(t!("pad-count-again")).icon(Icon::Check).width(ui.available_width());
    if desk.view.is_ready(seat) && !stayed && !again.show(ui) {
        return;
    }
    ui.data_mut(|data| data.insert_temp(id, pass));
    if !stayed {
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
    let incomplete = form.read(&filling.draft).err();
    desk.send_change(&form, filling);
    if Button::new(t!("pad-pass-on")).unless(incomplete).width(ui.available_width()).show(ui) {
        announcing::pass_on(desk, seat);
    }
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
        council::docket_text(ui, &view, docket);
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
        (Kind::Production, _) => drop(
            Text::new(
                t!("pad-production", count = ledger.tally().income(Asset::TradeGood)),
                Type::Body,
            )
            .show(ui),
        ),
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
