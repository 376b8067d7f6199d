//! What a player may keep track of: planets, counters, leaders, relics and captured units.

use super::Desk;
use super::pickers::Question;
use crate::imperium::Command;
use crate::imperium::catalog::{Planet, Trait};
use crate::imperium::table::holdings::{Change, Counter, Leader, ListedPlanet, MAX_ATTACHED};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::{Words, imperium as words, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, choice, layout};
use egui::{Ui, Vec2, vec2};

const LABEL_WIDTH: f32 = 220.0;

fn stepper(ui: &mut Ui, name: String, salt: (Seat, &str), value: u8, max: u8) -> Option<u8> {
    Text::new(&name, Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
    NumberField::new(&name, (&name, salt), Some(value).filter(|&value| value > 0), 0..=max.into())
        .placeholder("0")
        .steppers()
        .show(ui)
        .map(|typed| typed.unwrap_or(0) as u8)
}

pub(super) fn planets(ui: &mut Ui, desk: &mut Desk, seat: Seat, detailed: &mut Option<String>) {
    let (table, planets) = (desk.table, desk.table.planets_of(seat));
    layout::row(ui, |ui| {
        if Button::new(t!("ti-add-planet")).icon(Icon::Planet).show(ui) {
            desk.asking = Some(Question::Planet(seat));
        }
        let words = if planets.is_empty() {
            Text::new(t!("ti-planets-help"), Type::Small)
        } else {
            Text::new(words::planet_totals(table, seat), Type::Strong)
        };
        words.cell(ui, vec2(ui.available_width(), TARGET));
    });
    words::explorations(table, seat)
        .into_iter()
        .for_each(|prompt| drop(Text::new(prompt, Type::Strong).colour(palette(ui).gold).show(ui)));
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let width = layout::share(ui, 4) - TARGET - GAP / 2.0;
        for (card, listed) in &planets {
            let label = words::planet(card, listed);
            let name = if listed.exhausted {
                format!("{label}, {}", t!("ti-exhausted"))
            } else {
                label.clone()
            };
            let button = Button::new(label)
                .name(name)
                .text(Type::Caption)
                .selected(!listed.exhausted)
                .accent(palette(ui).green)
                .width(width);
            desk.offer(
                ui,
                if card.legendary { button.icon(Icon::Star) } else { button },
                Command::Track(seat, Change::Exhaust(card.name.clone(), !listed.exhausted)),
            );
            let open = detailed.as_ref() == Some(&card.name);
            if Button::symbol(Icon::Pencil, t!("ti-planet-details", planet = card.name.as_str()))
                .quiet()
                .selected(open)
                .show(ui)
            {
                *detailed = (!open).then(|| card.name.clone());
            }
        }
    });
    if let Some((card, listed)) =
        planets.iter().find(|(card, _)| detailed.as_ref() == Some(&card.name))
    {
        layout::panel(ui, None, |ui| details(ui, desk, seat, card, listed));
    }
}

fn details(ui: &mut Ui, desk: &mut Desk, seat: Seat, card: &Planet, listed: &ListedPlanet) {
    let track = |change: fn(String) -> Change| Command::Track(seat, change(card.name.clone()));
    layout::row(ui, |ui| {
        for (value, name) in
            [t!("ti-attached-resources"), t!("ti-attached-influence")].into_iter().enumerate()
        {
            if let Some(added) =
                stepper(ui, name, (seat, &card.name), listed.attached[value], MAX_ATTACHED)
            {
                let mut attached = listed.attached;
                attached[value] = added;
                desk.send(Command::Track(seat, Change::Attach(card.name.clone(), attached)));
            }
        }
    });
    layout::row(ui, |ui| {
        desk.offer(ui, Button::new(t!("ti-remove")), track(Change::Lose));
        desk.table
            .prophecy
            .then(|| desk.offer(ui, Button::new(t!("ti-purge")), track(Change::Purge)));
        if card.legendary {
            let ability = Button::new(t!("ti-legendary"))
                .icon(Icon::Star)
                .selected(!listed.ability_exhausted)
                .accent(palette(ui).green);
            desk.offer(
                ui,
                ability,
                Command::Track(
                    seat,
                    Change::ExhaustAbility(card.name.clone(), !listed.ability_exhausted),
                ),
            );
        }
    });
}

fn counter(ui: &mut Ui, desk: &mut Desk, seat: Seat, counter: Counter) {
    if let Some(count) = stepper(
        ui,
        counter.words(),
        (seat, ""),
        desk.table.holdings[seat.index()].count(counter),
        Counter::MAX,
    ) {
        desk.send(Command::Track(seat, Change::Count(counter, count)));
    }
}

pub(super) fn counters(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    Text::new(t!("ti-counters-help"), Type::Small).show(ui);
    Counter::BASE_GAME
        .into_iter()
        .for_each(|each| layout::row(ui, |ui| counter(ui, desk, seat, each)));
}

pub(super) fn leaders(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let (table, held) = (desk.table, &desk.table.holdings[seat.index()]);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    for leader in Leader::ALL {
        layout::row(ui, |ui| {
            Text::new(leader.words(), Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
            let standings = leader.standings().map(|standing| (standing, standing.words()));
            if let Some(standing) =
                choice(ui, &leader.words(), Some(held.standing(leader)), &standings, 26.0 * PAD)
                    .filter(|&standing| standing != held.standing(leader))
            {
                desk.send(Command::Track(seat, Change::Leader(leader, standing)));
            }
        });
    }
    for kind in Trait::ALL {
        layout::row(ui, |ui| {
            counter(ui, desk, seat, Counter::Fragments(kind));
            let obstacle = table
                .relics_in_play()
                .first()
                .and_then(|&relic| desk.obstacle(&Command::Forge(seat, kind, relic.clone())));
            if Button::new(t!("ti-forge"))
                .name(format!("{}: {}", t!("ti-forge"), kind.words()))
                .text(Type::Caption)
                .unless(obstacle)
                .show(ui)
            {
                desk.asking = Some(Question::Relic(seat, Some(kind)));
            }
        });
    }
    let chip = |label: String, verb: String| {
        Button::new(&label)
            .name(format!("{verb}: {label}"))
            .hint(verb)
            .icon(Icon::Cross)
            .text(Type::Caption)
    };
    layout::wrapped(ui, |ui| {
        if Button::new(t!("ti-gain-relic")).icon(Icon::Relic).width(LABEL_WIDTH).show(ui) {
            desk.asking = Some(Question::Relic(seat, None));
        }
        held.relics.iter().for_each(|relic| {
            _ = desk.offer(
                ui,
                chip(relic.clone(), t!("ti-purge")),
                Command::Track(seat, Change::PurgeRelic(relic.clone())),
            )
        });
    });
    layout::wrapped(ui, |ui| {
        if Button::new(t!("ti-capture")).icon(Icon::Lock).width(LABEL_WIDTH).show(ui) {
            desk.asking = Some(Question::Captive(seat));
        }
        for (index, &captive) in (0..).zip(&held.captives) {
            desk.offer(
                ui,
                chip(words::captive(table, captive), t!("ti-release")),
                Command::Track(seat, Change::Release(index)),
            );
        }
    });
    desk.offer(
        ui,
        Button::new(t!("ti-nexus")).icon(Icon::Wormhole).selected(table.nexus_active),
        Command::Nexus(!table.nexus_active),
    );
}
