//! What the open step means for one seat: its resources, its war, its ballot or its income.

use super::super::{Desk, council, tabs};
use super::SEAM;
use crate::inscription::ledger::{Asset, LedgerView, Muster};
use crate::inscription::table::council::Verdict;
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Phase, Resource, Round, SeatCommand, Side};
use crate::scene::Icon;
use crate::text;
use crate::text::inscription::{seat_or_ai, table};
use crate::text::{Words, number, signed, t};
use crate::ui::inscription::widgets::cards::kind_colour;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Button, NumberField, Text, Tile, end_of_fields, figures, focus_next_field, layout, paint,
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
    let (resources, ticked, colours) = (ledger.resources(), ledger.ticked(), palette(ui));
    layout::wrapped(ui, |ui| {
        for (index, kind) in Resource::ALL.map(Some).into_iter().chain([None]).enumerate() {
            let (icon, name) = kind
                .map_or((Icon::TradeGood, Asset::TradeGood.words()), |resource| {
                    (resource.into(), resource.words())
                });
            for nth in 0..resources.iter().filter(|&&resource| resource == kind).count() as u8 {
                let spent = nth < ticked[index];
                let tile = Tile::new(t!("pad-tick", resource = name.as_str(), nth = nth + 1))
                    .hint(t!("pad-tick-hint", resource = name.as_str()));
                let (rect, pressed) = tile.show(ui, Vec2::splat(TARGET));
                paint::icon(
                    ui.painter(),
                    icon,
                    rect.center(),
                    ICON + GAP,
                    colours.ink(icon.ink()).gamma_multiply(if spent { 0.3 } else { 1.0 }),
                );
                if spent {
                    ui.painter().line_segment(
                        [rect.shrink(GAP).left_bottom(), rect.shrink(GAP).right_top()],
                        Stroke::new(2.5, colours.text),
                    );
                }
                if pressed {
                    let mut ticked = ticked;
                    ticked[index] = if spent { nth } else { nth + 1 };
                    desk.send_for(ledger.seat, SeatCommand::Tick(ticked));
                }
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
    let (view, seat, bonus) = (desk.view, ledger.seat, ledger.war_technology_bonus());
    // Numbers that are complete show only for as long as this form has stayed on screen.
    let (id, pass) = (Id::unique(("mustering", seat)), ui.cumulative_pass_nr());
    let stayed = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 >= pass);
    if view.is_ready(seat) && !stayed {
        if Button::new(t!("pad-count-again")).icon(Icon::Check).width(ui.available_width()).show(ui)
        {
            Side::ALL
                .into_iter()
                .for_each(|side| desk.send_for(seat, SeatCommand::Muster(side, Muster::default())));
        }
        return;
    }
    ui.data_mut(|data| data.insert_temp(id, pass));
    if !stayed {
        focus_next_field(ui);
    }
    let [left, right] = Side::ALL.map(|side| seat_or_ai(&view, view.neighbor(seat, side)));
    Text::new(t!("pad-war-help", left = left, right = right), Type::Small).show(ui);
    for side in Side::ALL {
        let muster = ledger.muster(side);
        let changed = layout::row(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ICON + GAP, TARGET));
            figures::asset_icon(ui.painter(), Asset::Neighbor(side), rect.center(), ICON);
            let field = NumberField::new(
                t!("pad-nodes", side = side.words()),
                ("nodes", view.now().round, seat, side),
                muster.nodes,
                0..=MAX_STRENGTH.into(),
            );
            let mut changed = field
                .steppers()
                .show(ui)
                .map(|nodes| Muster { nodes: nodes.map(|nodes| nodes as u8), ..muster });
            if let Some(technology) = ledger.war_technology() {
                let button = Button::new(format!("{} {}", technology.name.words(), signed(bonus)))
                    .name(format!("{}: {}", technology.name.words(), side.words()))
                    .text(Type::Caption);
                if button
                    .hint(text::inscription::effects::card_text(&technology.abilities, ""))
                    .selected(muster.technology)
                    .accent(palette(ui).green)
                    .width(7.0 * PAD)
                    .show(ui)
                {
                    changed = Some(Muster { technology: !muster.technology, ..muster });
                }
            }
            let standing = ledger.tally().strength(side);
            let sum = if standing == 0 { String::new() } else { format!("{} ", signed(standing)) };
            Text::new(format!("{sum}= {}", number(ledger.strength(side))), Type::Heading)
                .centred()
                .cell(ui, vec2(ui.available_width(), TARGET));
            changed
        });
        if let Some(muster) = changed {
            desk.send_for(seat, SeatCommand::Muster(side, muster));
        }
    }
    end_of_fields(ui);
    if Button::new(t!("pad-pass-on"))
        .unless((!view.is_ready(seat)).then(|| t!("pad-war-missing")))
        .width(ui.available_width())
        .show(ui)
    {
        tabs::pass_on(desk, seat);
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
                tabs::open_ballot(desk, seat);
            }
        }
        _ => {}
    }
}
