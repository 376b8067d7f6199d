//! The public objectives, and the status phase.

use super::{Desk, Overlay, Search, panels};
use crate::imperium::catalog::Deck;
use crate::imperium::table::points::Source;
use crate::scene::Icon;
use crate::screens::imperium::offers::List;
use crate::text::{Words, imperium as words, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, badge, layout, paint, player_label};
use egui::{Align, Align2, Color32, Context, Rect, Ui, Vec2, vec2};

const TILE_HEIGHT: f32 = 108.0;
const NAME_WIDTH: f32 = 170.0;
const MOST_COLUMNS_WITH_NEEDS: usize = 6;

fn colour(ui: &Ui, deck: Deck) -> Color32 {
    if deck == Deck::StageTwo { palette(ui).blue } else { palette(ui).orange }
}

/// Each revealed objective, with what it needs.
pub(super) fn tiles(ui: &mut Ui, desk: &mut Desk) {
    let (table, colours) = (desk.table, palette(ui));
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, 4);
        for (index, card) in table.revealed() {
            let (name, need) = (
                words::objective(table, index),
                table.need(&Source::Public(index)).map(Words::words),
            );
            let (rect, pressed) = Tile::new(&name)
                .hint(need.clone().unwrap_or_else(|| t!("ti-name-objective")))
                .show(ui, vec2(width, TILE_HEIGHT));
            let (head, rest) = rect.shrink(GAP).split_top_bottom_at_y(rect.top() + GAP + ICON);
            let worth = card.deck.points().to_string();
            let points = paint::text(
                ui.painter(),
                head,
                Align2::RIGHT_CENTER,
                &worth,
                Type::Heading.font(),
                colour(ui, card.deck),
            );
            let title = head.with_max_x(points.left() - GAP / 2.0);
            paint::text(
                ui.painter(),
                title,
                Align2::LEFT_CENTER,
                &name,
                Type::Caption.font(),
                colours.text,
            );
            let need = paint::fit(
                ui.painter(),
                &need.unwrap_or_default(),
                Type::Small.font(),
                colours.faint,
                rest.width(),
                3,
                Align::LEFT,
            );
            paint::place(ui.painter(), need, rest, Align2::LEFT_TOP);
            standing(ui, desk, index, rest.with_min_y(rest.bottom() - ICON));
            if pressed {
                desk.opening = Some(Overlay::Objective(index));
            }
        }
    });
}

/// For each player, their badge once they have scored it, and until then how much they have.
fn standing(ui: &Ui, desk: &Desk, index: u8, row: Rect) {
    let (table, source) = (desk.table, Source::Public(index));
    for seat in table.seats() {
        let along = f32::from(seat.0) * (row.width() / table.players.len() as f32).min(ICON + GAP);
        let (place, colour) = (
            Rect::from_min_size(row.min + Vec2::X * along, Vec2::splat(ICON)),
            table.players[seat.index()].colour,
        );
        if table.has(seat, &source) {
            badge(ui, seat, colour, place);
        } else if let Some((had, _)) =
            table.need(&source).and_then(|need| table.progress(seat, need))
        {
            ui.painter().text(
                place.center(),
                Align2::CENTER_CENTER,
                had,
                Type::Strong.font(),
                palette(ui).seat(colour),
            );
        }
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, index: u8) -> bool {
    let need = desk.table.need(&Source::Public(index));
    desk.table.revealed().any(|(place, _)| place == index)
        && layout::dialog(ctx, &words::objective(desk.table, index), 640.0, |ui| {
            need.inspect(|need| _ = Text::new(need.words(), Type::Lead).show(ui));
            layout::wrapped(ui, |ui| {
                let (width, green) = (layout::share(ui, 4), palette(ui).green);
                for seat in desk.table.initiative() {
                    let (offer, name) =
                        (desk.offers.objective(seat, Source::Public(index)), desk.name(seat));
                    let progress = need
                        .and_then(|need| words::needs::progress(desk.table, seat, need))
                        .unwrap_or_default();
                    desk.button(ui, &offer, |button| {
                        button.label(format!("{name} {progress}")).accent(green).width(width)
                    });
                }
            });
            layout::row(ui, |ui| {
                desk.list_button(
                    ui,
                    Button::new(t!("ti-name-objective")).icon(Icon::Pencil).quiet(),
                    List::Objective(index),
                );
                desk.offers
                    .withdraw(index)
                    .inspect(|offer| _ = desk.button(ui, offer, Button::quiet));
            });
            false
        })
}

/// Every player against every objective, in initiative order.
pub(super) fn scoring(ui: &mut Ui, desk: &mut Desk) {
    let table = desk.table;
    let has_room = table.revealed().count() <= MOST_COLUMNS_WITH_NEEDS;
    layout::row(ui, |ui| {
        Text::new(t!("ti-scoring-title"), Type::Title).show(ui);
        layout::from_right(ui, |ui| {
            let rows = desk.offers.secondary().into_iter().flat_map(|panel| panel.rows);
            rows.for_each(|row| panels::items(ui, desk, row.items));
            Text::new(t!("ti-scoring-help"), Type::Small)
                .cell(ui, vec2(ui.available_width() - GAP, TARGET));
        });
    });
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let columns = table.revealed().count() + 1;
        let width =
            ((ui.available_width() - NAME_WIDTH) / columns.max(5) as f32 - GAP / 2.0).floor();
        ui.horizontal(|ui| {
            ui.add_space(NAME_WIDTH + GAP / 2.0);
            for (index, card) in table.revealed() {
                let need =
                    table.need(&Source::Public(index)).filter(|_| has_room).map(Words::words);
                let (_, rect) =
                    ui.allocate_space(vec2(width, if has_room { 5.5 * PAD } else { TARGET }));
                let (name, below) = rect
                    .split_top_bottom_at_y(rect.top() + if has_room { 2.0 * PAD } else { TARGET });
                let style = if has_room { Type::Caption } else { Type::Tiny };
                Text::new(words::objective(table, index), style)
                    .colour(colour(ui, card.deck))
                    .centred()
                    .at(ui, name);
                need.into_iter()
                    .for_each(|need| _ = Text::new(need, Type::Tiny).centred().at(ui, below));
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
                for ((index, _), offer) in table.revealed().zip(desk.offers.public_objectives(seat))
                {
                    let need =
                        table.need(&Source::Public(index)).filter(|_| offer.chosen != Some(true));
                    let progress = need
                        .and_then(|need| words::needs::progress(table, seat, need))
                        .unwrap_or_default();
                    desk.button(ui, &offer, |button| {
                        button.label(progress).text(Type::Caption).accent(green).width(width)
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
    if !has_room {
        tiles(ui, desk);
    }
}

pub(super) fn upkeep(ui: &mut Ui, desk: &mut Desk) {
    Text::new(t!("ti-upkeep-title"), Type::Title).show(ui);
    layout::panel(ui, None, |ui| {
        layout::columns(ui, ui.available_width() * 0.58, |ui, first| {
            if first {
                return t!("ti-upkeep")
                    .lines()
                    .for_each(|step| drop(Text::new(step, Type::Lead).show(ui)));
            }
            let Some((newest, card)) = desk.table.revealed().next_back() else { return };
            layout::panel(ui, Some(colour(ui, card.deck)), |ui| {
                Text::new(words::objective(desk.table, newest), Type::Title)
                    .centred()
                    .cell(ui, vec2(ui.available_width(), 5.0 * PAD));
                let need = desk.table.need(&Source::Public(newest));
                need.inspect(|need| _ = Text::new(need.words(), Type::Lead).show(ui));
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
    desk.offers.pools().into_iter().for_each(|panel| panels::show(ui, desk, panel, None));
}
