//! What a player may keep track of: planets, counters, leaders, relics and captured units.

use super::{Desk, panels};
use crate::imperium::catalog::Trait;
use crate::imperium::table::holdings::Counter;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::imperium::offers::List;
use crate::text::{Words, imperium as words, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, layout};
use egui::{Ui, Vec2, vec2};

const LABEL_WIDTH: f32 = 220.0;

/// `detailed` is the planet whose attachments and ability are shown.
pub(super) fn planets(
    ui: &mut Ui,
    desk: &mut Desk,
    seat: Seat,
    detailed: &mut Option<&'static str>,
) {
    let (table, planets) = (desk.table, desk.offers.planets(seat));
    layout::row(ui, |ui| {
        desk.list_button(
            ui,
            Button::new(t!("ti-add-planet")).icon(Icon::Planet),
            List::Planet(seat),
        );
        let words = if planets.is_empty() {
            Text::new(t!("ti-planets-help"), Type::Small)
        } else {
            Text::new(words::planet_totals(table, seat), Type::Strong)
        };
        words.cell(ui, vec2(ui.available_width(), TARGET));
    });
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let (width, green) = (layout::share(ui, 4) - TARGET - GAP / 2.0, palette(ui).green);
        for (planet, flip) in planets {
            desk.button(ui, &flip, |button| button.text(Type::Caption).accent(green).width(width));
            let open = *detailed == Some(planet);
            if Button::symbol(Icon::Pencil, t!("ti-planet-details", planet = planet))
                .quiet()
                .selected(open)
                .show(ui)
            {
                *detailed = (!open).then_some(planet);
            }
        }
    });
    if let Some(planet) = *detailed {
        details(ui, desk, seat, planet);
    }
    for (_, prompt) in words::explorations(table, seat) {
        Text::new(prompt, Type::Strong).colour(palette(ui).gold).show(ui);
    }
}

fn details(ui: &mut Ui, desk: &mut Desk, seat: Seat, planet: &str) {
    let Some(form) = desk.offers.attachments(seat, planet) else { return };
    layout::panel(ui, None, |ui| {
        let mut filling = desk.filling(&form);
        layout::row(ui, |ui| {
            for field in &form.fields.all {
                Text::new(&field.name, Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
                filling.number(ui, Some(field), NumberField::steppers);
            }
        });
        desk.send_change(&form, filling);
        panels::opener(ui, desk, desk.offers.attachment_opener(seat, planet));
        let options = desk.offers.planet_options(seat, planet);
        desk.grid(ui, &options, 4, Type::Strong);
    });
}

/// Its name, and its number between the two steps.
fn counter(ui: &mut Ui, desk: &mut Desk, seat: Seat, counter: Counter) {
    let (form, [less, more]) = (desk.offers.counters(seat), desk.offers.count(seat, counter));
    let mut filling = desk.filling(&form);
    Text::new(counter.words(), Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
    desk.button(ui, &less, |button| button.without_label().skipped_by_tab());
    filling.number(ui, form.fields.get(counter), |field| field);
    desk.button(ui, &more, |button| button.without_label().skipped_by_tab());
    desk.send_change(&form, filling);
}

pub(super) fn counters(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    Text::new(t!("ti-counters-help"), Type::Small).show(ui);
    for each in Counter::BASE_GAME {
        layout::row(ui, |ui| counter(ui, desk, seat, each));
    }
}

pub(super) fn leaders(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let offers = desk.offers;
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    words::factions::commander(desk.table, seat)
        .into_iter()
        .for_each(|need| _ = Text::new(need, Type::Body).show(ui));
    for (leader, standings) in offers.leaders(seat) {
        layout::row(ui, |ui| {
            Text::new(leader.words(), Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
            for offer in standings {
                desk.button(ui, &offer, |button| button.width(8.5 * PAD));
            }
        });
    }
    for kind in Trait::ALL {
        layout::row(ui, |ui| {
            counter(ui, desk, seat, Counter::Fragments(kind));
            let button = Button::new(t!("ti-forge"))
                .name(format!("{}: {}", t!("ti-forge"), kind.words()))
                .text(Type::Caption);
            match offers.forge(seat, kind) {
                Ok(relics) => desk.list_button(ui, button, relics),
                Err(why) => button.unless(Some(why)).show(ui),
            };
        });
    }
    let rows = [
        (List::Relic(seat, None), Icon::Relic, offers.relics(seat)),
        (List::Captive(seat), Icon::Lock, offers.captives(seat)),
    ];
    for (list, icon, held) in rows {
        layout::wrapped(ui, |ui| {
            desk.list_button(
                ui,
                Button::new(offers.list_title(&list)).icon(icon).width(LABEL_WIDTH),
                list,
            );
            for offer in held {
                desk.button(ui, &offer, |button| button.text(Type::Caption));
            }
        });
    }
    if let Some(nexus) = offers.nexus() {
        desk.button(ui, &nexus, |button| button);
    }
}
