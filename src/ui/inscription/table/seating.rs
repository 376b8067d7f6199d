//! A war's results, drawn on a picture of the seating.

use crate::inscription::table::events::Event;
use crate::inscription::table::war::War;
use crate::inscription::{Side, Stage, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::scene::inscription::seating;
use crate::screens::inscription::round::ClashWords;
use crate::text::inscription::seat_or_ai;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, layout, paint};
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

const PLACE: Vec2 = vec2(288.0, 168.0);
const HEIGHT: f32 = 660.0;

pub(super) fn show(ui: &mut Ui, view: &View, event: Event, war: &War) {
    let height = ui.available_height().clamp(3.0 * PLACE.y + PAD, HEIGHT);
    let area = layout::band(ui, height);
    let colours = palette(ui);
    let places = seating::places(view);
    let centres = area.shrink2(PLACE / 2.0);

    let table = centres.shrink2(vec2(if places.len() <= 3 { PLACE.x / 3.0 } else { 0.0 }, 0.0));
    let cloth = colours.tint(colours.red).gamma_multiply(0.5);
    let edge = Stroke::new(2.0, colours.red.gamma_multiply(0.4));
    ui.painter().rect(table, PLACE.y, cloth, edge, StrokeKind::Middle);
    let middle = Rect::from_center_size(area.center(), vec2(PLACE.x, PLACE.y - 3.0 * PAD));
    let (symbol, title) = middle.split_top_bottom_at_fraction(0.36);
    paint::icon(ui.painter(), Icon::Swords, symbol.center(), symbol.height(), colours.red);
    Text::new(event.words(), Type::Title).centred().at(ui, title);
    for (seat, spot) in places {
        let rect = Rect::from_center_size(centres.lerp_inside(Vec2::from(spot)), PLACE);
        place(ui, view, event.stage(), war, seat, rect);
    }
}

fn place(ui: &mut Ui, view: &View, stage: Stage, war: &War, seat: Option<Seat>, rect: Rect) {
    const HEAD: f32 = 26.0;
    let colours = palette(ui);
    let edge = seat.map_or(colours.line, |seat| colours.seat(view.player(seat).colour));
    paint::plate(ui.painter(), rect, colours.panel, Stroke::new(1.5, edge));
    let inner = rect.shrink(GAP);
    let (head, body) = inner.split_top_bottom_at_y(inner.top() + HEAD);
    seat_badge(ui, view, seat, head.with_max_x(head.left() + HEAD));
    Text::new(seat_or_ai(view, seat), Type::Heading)
        .at(ui, head.with_min_x(head.left() + HEAD + GAP));
    let Some(seat) = seat else {
        let strength = t!("war-ai-strength", strength = war.ai_strength.unwrap_or(0));
        Text::new(strength, Type::Title).centred().at(ui, body);
        return;
    };
    let (left, right) = body.with_min_y(body.top() + GAP * 0.75).split_left_right_at_fraction(0.5);
    for clash in war.clashes.iter().filter(|clash| clash.seat == seat) {
        let half = if clash.side == Side::Left {
            left.with_max_x(left.right() - 2.0)
        } else {
            right.with_min_x(right.left() + 2.0)
        };
        outcome(ui, ClashWords::new(view, clash, stage), half);
    }
}

fn outcome(ui: &mut Ui, clash: ClashWords, rect: Rect) {
    let colours = palette(ui);
    let colour = colours.ink(clash.ink);
    paint::plate(ui.painter(), rect, colours.tint(colour), Stroke::NONE);
    let inner = rect.shrink(GAP / 2.0);
    let (foe, rest) = inner.split_top_bottom_at_y(inner.top() + ICON);
    let (result, mark) = rest.split_top_bottom_at_y(rest.top() + ICON + GAP);
    Text::new(clash.foe, Type::Small).centred().at(ui, foe);
    Text::new(clash.result, Type::Heading).colour(colour).centred().at(ui, result);
    Text::new(clash.mark, Type::Small).colour(colours.text).centred().at(ui, mark);
}
