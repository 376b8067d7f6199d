//! One player's dialog: their points, and whatever else they keep track of.

use super::pickers::Question;
use super::{Desk, holdings};
use crate::imperium::Command;
use crate::imperium::table::points::{MAX_POINTS, MAX_REASON, Source};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::{imperium as words, number, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, TextField, choice, layout};
use egui::{Context, Ui, Vec2, vec2};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Points,
    Planets,
    Counters,
    Leaders,
}

#[derive(Default)]
pub(super) struct Draft {
    tab: Tab,
    reason: String,
    points: Option<i16>,
    /// The planet whose attachments and ability are shown.
    planet: Option<String>,
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, seat: Seat, draft: &mut Draft) -> bool {
    let title =
        format!("{} · {}", desk.name(seat), t!("vp", vp = number(Some(desk.table.total(seat)))));
    layout::dialog(ctx, &title, 900.0, |ui| {
        let tabs = [
            (Tab::Points, t!("ti-points")),
            (Tab::Planets, t!("ti-planets")),
            (Tab::Counters, t!("ti-counters")),
            (Tab::Leaders, t!("ti-leaders")),
        ];
        let tabs = &tabs[..if desk.table.prophecy { 4 } else { 3 }];
        draft.tab = choice(ui, &desk.name(seat), Some(draft.tab), tabs, ui.available_width())
            .unwrap_or(draft.tab);
        ui.vertical(|ui| {
            // The tabs stay where they are.
            ui.set_min_height(27.0 * PAD);
            match draft.tab {
                Tab::Points => layout::columns(ui, ui.available_width() * 0.5, |ui, first| {
                    if first { sources(ui, desk, seat) } else { gains(ui, desk, seat, draft) }
                }),
                Tab::Planets => holdings::planets(ui, desk, seat, &mut draft.planet),
                Tab::Counters => holdings::counters(ui, desk, seat),
                Tab::Leaders => holdings::leaders(ui, desk, seat),
            }
        });
        layout::row(ui, |ui| roles(ui, desk, seat));
        false
    })
}

fn sources(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let table = desk.table;
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    if table.sources(seat).is_empty() {
        Text::new(t!("ti-no-points"), Type::Body).faint().show(ui);
    }
    for (source, points) in table.sources(seat) {
        let name = words::source(table, source);
        layout::row(ui, |ui| {
            Text::new(number(Some(points)), Type::Heading)
                .colour(palette(ui).gold)
                .centred()
                .cell(ui, vec2(2.0 * PAD, TARGET));
            layout::from_right(ui, |ui| {
                let button = |label: String| {
                    Button::new(&label).name(format!("{label}: {name}")).text(Type::Caption)
                };
                if points > 0 {
                    desk.offer(
                        ui,
                        button(t!("ti-lose")),
                        Command::Score(seat, source.clone(), -table.worth(source)),
                    );
                    if button(t!("ti-move")).show(ui) {
                        desk.asking = Some(Question::MovePoint(seat, source.clone()));
                    }
                }
                Text::new(&name, Type::Body).cell(ui, vec2(ui.available_width() - GAP, TARGET));
            });
        });
    }
}

fn gains(ui: &mut Ui, desk: &mut Desk, seat: Seat, draft: &mut Draft) {
    let table = desk.table;
    Text::new(t!("ti-gain"), Type::Caption).show(ui);
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let width = layout::share(ui, 3);
        let button = |label: String| {
            Button::new(&label)
                .name(format!("{}: {label}", t!("ti-gain")))
                .text(Type::Caption)
                .width(width)
        };
        if button(words::source_kind(1)).show(ui) {
            desk.asking = Some(Question::Secret(seat));
        }
        let public = (0..table.objectives.len() as u8)
            .map(Source::Public)
            .filter(|source| !table.has(seat, source));
        for source in [
            Source::Custodians,
            Source::Imperial,
            Source::Agenda,
            Source::Relic,
            Source::Promissory,
        ]
        .into_iter()
        .chain(public)
        {
            desk.offer(
                ui,
                button(words::source(table, &source)),
                Command::Score(seat, source.clone(), table.worth(&source)),
            );
        }
    });
    Text::new(words::source_kind(Source::Other(String::new()).kind()), Type::Caption).show(ui);
    layout::row(ui, |ui| {
        let amount = NumberField::new(
            t!("adjust-by"),
            "other points",
            draft.points,
            (-MAX_POINTS).into()..=MAX_POINTS.into(),
        );
        draft.points = amount.placeholder("1").show(ui).unwrap_or(draft.points);
        TextField::new(t!("adjust-reason"), ui.available_width() - TARGET - GAP, MAX_REASON)
            .placeholder(t!("adjust-reason"))
            .show(ui, &mut draft.reason);
        let command = Command::Score(
            seat,
            Source::Other(draft.reason.trim().to_owned()),
            draft.points.unwrap_or(1) as i8,
        );
        if desk.offer(ui, Button::symbol(Icon::Check, t!("ti-score")), command) {
            (draft.reason, draft.points) = Default::default();
        }
    });
}

fn roles(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let (table, width) = (desk.table, layout::share(ui, 4));
    let button = |label: String, has: bool| {
        Button::new(label).text(Type::Caption).selected(has).width(width)
    };
    desk.offer(
        ui,
        button(t!("ti-make-speaker"), table.speaker == seat).icon(Icon::Star),
        Command::Speaker(seat),
    );
    desk.offer(ui, button(t!("ti-give-turn"), table.turn == Some(seat)), Command::GiveTurn(seat));
    desk.offer(
        ui,
        button(t!("ti-zero"), table.zero == Some(seat)),
        Command::Zero(Some(seat).filter(|_| table.zero != Some(seat))),
    );
    if *desk.overriding && button(t!("ti-give-card"), false).show(ui) {
        desk.asking = Some(Question::Card(seat));
    }
}
