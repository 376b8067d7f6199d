//! One player's dialog: their points, and whatever else they keep track of.

use super::{Desk, holdings, panels};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::imperium::offers::List;
use crate::text::{imperium as words, number, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, choice, layout};
use egui::{Context, Ui, Vec2, vec2};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Points,
    Planets,
    Technologies,
    Counters,
    Seat,
    Leaders,
}

#[derive(Default)]
pub(super) struct Shown {
    tab: Tab,
    /// The planet whose attachments and ability are shown.
    planet: Option<&'static str>,
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, seat: Seat, shown: &mut Shown) -> bool {
    let title =
        format!("{} · {}", desk.name(seat), t!("vp", vp = number(Some(desk.table.total(seat)))));
    layout::dialog(ctx, &title, 900.0, |ui| {
        let tabs = [
            (Tab::Points, t!("ti-points")),
            (Tab::Planets, t!("ti-planets")),
            (Tab::Technologies, t!("ti-technologies")),
            (Tab::Counters, t!("ti-counters")),
            (Tab::Seat, t!("ti-faction")),
            (Tab::Leaders, t!("ti-leaders")),
        ];
        let tabs = &tabs[..if desk.table.prophecy { 6 } else { 5 }];
        shown.tab = choice(ui, &desk.name(seat), Some(shown.tab), tabs, ui.available_width())
            .unwrap_or(shown.tab);
        ui.vertical(|ui| {
            // The tabs stay where they are.
            ui.set_min_height(27.0 * PAD);
            match shown.tab {
                Tab::Points => layout::columns(ui, ui.available_width() * 0.5, |ui, first| {
                    if first { sources(ui, desk, seat) } else { gains(ui, desk, seat) }
                }),
                Tab::Planets => holdings::planets(ui, desk, seat, &mut shown.planet),
                Tab::Technologies => panels::content(ui, desk, desk.offers.technologies(seat)),
                Tab::Seat => seating(ui, desk, seat),
                Tab::Counters => holdings::counters(ui, desk, seat),
                Tab::Leaders => holdings::leaders(ui, desk, seat),
            }
        });
        layout::row(ui, |ui| roles(ui, desk, seat));
        false
    })
}

fn seating(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let form = desk.offers.names(seat);
    layout::row(ui, |ui| {
        let (mut filling, mut entered, width) = (desk.filling(&form), false, layout::share(ui, 3));
        for field in &form.fields.all {
            entered |= filling.text(ui, Some(field), width, field.name.clone());
        }
        desk.send_button(ui, &form, filling, entered, |button| button);
    });
    panels::content(ui, desk, desk.offers.seating(seat));
    desk.offers.faction(seat).into_iter().for_each(|panel| panels::show(ui, desk, panel, None));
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
                    let lose = desk.offers.lose(seat, source);
                    desk.button(ui, &lose, |button| button.text(Type::Caption));
                    desk.list_button(
                        ui,
                        button(t!("ti-move")),
                        List::MovePoint(seat, source.clone()),
                    );
                }
                Text::new(&name, Type::Body).cell(ui, vec2(ui.available_width() - GAP, TARGET));
            });
        });
    }
}

fn gains(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let (offers, green) = (desk.offers, palette(ui).green);
    Text::new(t!("ti-gain"), Type::Caption).show(ui);
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let (width, secret) = (layout::share(ui, 3), words::source_kind(1));
        let button = Button::new(&secret).name(format!("{}: {secret}", t!("ti-gain")));
        desk.list_button(ui, button.text(Type::Caption).width(width), List::Secret(seat));
        let support = Button::new(words::SUPPORT).text(Type::Caption).width(width);
        desk.list_button(ui, support, List::Support(seat));
        for offer in [offers.gains(seat), offers.public_objectives(seat)].concat() {
            desk.button(ui, &offer, |button| button.text(Type::Caption).accent(green).width(width));
        }
    });
    let form = offers.other_points(seat);
    Text::new(&form.title, Type::Caption).show(ui);
    layout::row(ui, |ui| {
        let mut filling = desk.filling(&form);
        filling.number(ui, form.fields.get("points"), |field| field);
        let entered = filling.text(
            ui,
            form.fields.get("reason"),
            ui.available_width() - TARGET - GAP,
            t!("adjust-reason"),
        );
        desk.send_button(ui, &form, filling, entered, |button| {
            button.icon(Icon::Check).without_label()
        });
    });
}

fn roles(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let width = layout::share(ui, 4);
    for offer in desk.offers.roles(seat) {
        desk.button(ui, &offer, |button| button.text(Type::Caption).width(width));
    }
    if let Some(cards) = desk.offers.give_card(seat) {
        desk.list_button(
            ui,
            Button::new(t!("ti-give-card")).text(Type::Caption).width(width),
            cards,
        );
    }
}
