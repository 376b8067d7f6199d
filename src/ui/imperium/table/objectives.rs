//! The public objectives, and the status phase.

use super::{Desk, Overlay, Search};
use crate::imperium::catalog::Deck;
use crate::imperium::table::points::Source;
use crate::offers::imperium::List;
use crate::scene::Icon;
use crate::text::{imperium as words, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, badge, layout, paint, player_label};
use egui::{Align, Align2, Color32, Context, Rect, Ui, Vec2, vec2};

const TILE_HEIGHT: f32 = 76.0;
const NAME_WIDTH: f32 = 170.0;

fn colour(ui: &Ui, deck: Deck) -> Color32 {
    if deck == Deck::StageTwo { palette(ui).blue } else { palette(ui).orange }
}

/// Each revealed objective, with who has scored it.
pub(super) fn tiles(ui: &mut Ui, desk: &mut Desk) {
    let (table, colours) = (desk.table, palette(ui));
    Text::new(t!("ti-objectives"), Type::Caption).show(ui);
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, 5);
        for (index, card) in (0..).zip(&table.objectives) {
            let name = words::objective(table, index);
            let (rect, pressed) = Tile::new(&name).show(ui, vec2(width, TILE_HEIGHT));
            let inner = rect.shrink(GAP);
            let points = paint::text(
                ui.painter(),
                inner,
                Align2::RIGHT_TOP,
                &card.deck.points().to_string(),
                Type::Heading.font(),
                colour(ui, card.deck),
            );
            let title = paint::fit(
                ui.painter(),
                &name,
                Type::Caption.font(),
                colours.text,
                points.left() - inner.left() - GAP / 2.0,
                2,
                Align::LEFT,
            );
            paint::place(ui.painter(), title, inner, Align2::LEFT_TOP);
            for (nth, seat) in
                table.seats().filter(|&seat| table.has(seat, &Source::Public(index))).enumerate()
            {
                let at = inner.left_bottom()
                    + vec2(nth as f32 * (inner.width() / 8.0).min(ICON + 2.0), -ICON);
                badge(
                    ui,
                    seat,
                    table.players[seat.index()].colour,
                    Rect::from_min_size(at, Vec2::splat(ICON)),
                );
            }
            if pressed {
                desk.opening = Some(Overlay::Objective(index));
            }
        }
    });
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, index: u8) -> bool {
    usize::from(index) < desk.table.objectives.len()
        && layout::dialog(ctx, &words::objective(desk.table, index), 640.0, |ui| {
            layout::wrapped(ui, |ui| {
                let (width, green) = (layout::share(ui, 4), palette(ui).green);
                for seat in desk.table.initiative() {
                    let (offer, name) =
                        (desk.offers.objective(seat, Source::Public(index)), desk.name(seat));
                    desk.button(ui, &offer, |button| button.label(name).accent(green).width(width));
                }
            });
            if Button::new(t!("ti-name-objective")).icon(Icon::Pencil).quiet().show(ui) {
                desk.asking = Some(Search::List(List::Objective(index)));
            }
            false
        })
}

/// Every player against every objective, in initiative order.
pub(super) fn scoring(ui: &mut Ui, desk: &mut Desk) {
    let table = desk.table;
    Text::new(t!("ti-scoring-title"), Type::Title).show(ui);
    Text::new(t!("ti-scoring-help"), Type::Body).faint().show(ui);
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let columns = table.objectives.len() + 1;
        let width =
            ((ui.available_width() - NAME_WIDTH) / columns.max(5) as f32 - GAP / 2.0).floor();
        ui.horizontal(|ui| {
            ui.add_space(NAME_WIDTH + GAP / 2.0);
            for (index, card) in (0..).zip(&table.objectives) {
                let style = if columns > 7 { Type::Tiny } else { Type::Caption };
                Text::new(words::objective(table, index), style)
                    .colour(colour(ui, card.deck))
                    .centred()
                    .cell(ui, vec2(width, TARGET));
            }
            Text::new(t!("ti-secret"), Type::Caption).centred().cell(ui, vec2(width, TARGET));
        });
        for seat in table.initiative() {
            layout::row(ui, |ui| {
                let player = &table.players[seat.index()];
                player_label(
                    ui,
                    (seat, player.colour),
                    desk.name(seat),
                    player.faction.clone(),
                    NAME_WIDTH,
                );
                let green = palette(ui).green;
                for offer in desk.offers.public_objectives(seat) {
                    desk.button(ui, &offer, |button| {
                        button.without_label().accent(green).width(width)
                    });
                }
                let secrets = Button::new(table.scored_secrets(seat).len().to_string())
                    .name(t!("ti-secret-of", name = desk.name(seat)));
                if secrets.icon(Icon::Lock).width(width).show(ui) {
                    desk.asking = Some(Search::List(List::Secret(seat)));
                }
            });
        }
    });
}

pub(super) fn upkeep(ui: &mut Ui, desk: &mut Desk) {
    Text::new(t!("ti-upkeep-title"), Type::Title).show(ui);
    let newest = desk.table.objectives.len().saturating_sub(1) as u8;
    layout::panel(ui, None, |ui| {
        layout::columns(ui, ui.available_width() * 0.58, |ui, first| {
            if first {
                return t!("ti-upkeep")
                    .lines()
                    .for_each(|step| drop(Text::new(step, Type::Lead).show(ui)));
            }
            let Some(card) = desk.table.objectives.last() else { return };
            layout::panel(ui, Some(colour(ui, card.deck)), |ui| {
                Text::new(words::objective(desk.table, newest), Type::Title)
                    .centred()
                    .cell(ui, vec2(ui.available_width(), 7.0 * PAD));
                if card.name.is_none()
                    && Button::new(t!("ti-name-objective"))
                        .icon(Icon::Pencil)
                        .width(ui.available_width())
                        .show(ui)
                {
                    desk.asking = Some(Search::List(List::Objective(newest)));
                }
            });
        });
    });
    tiles(ui, desk);
}
