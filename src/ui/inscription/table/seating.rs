//! A war's results, drawn on a picture of the seating.

use crate::inscription::table::events::Event;
use crate::inscription::table::war::War;
use crate::inscription::{Side, Stage, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::round::ClashWords;
use crate::text::inscription::seat_or_ai;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, layout, paint};
use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

const PLACE: Vec2 = vec2(272.0, 138.0);
const HEIGHT: f32 = 540.0;

/// Where the places lie on a three by three grid, clockwise, for 2 to 8 of them.
fn ring(count: usize) -> &'static [[f32; 2]] {
    match count {
        ..=2 => &[[0.5, 1.0], [0.5, 0.0]],
        3 => &[[0.5, 0.0], [0.92, 0.85], [0.08, 0.85]],
        4 => &[[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]],
        5 => &[[0.5, 0.0], [1.0, 0.42], [0.8, 1.0], [0.2, 1.0], [0.0, 0.42]],
        6 => &[[0.22, 0.0], [0.78, 0.0], [1.0, 0.5], [0.78, 1.0], [0.22, 1.0], [0.0, 0.5]],
        7 => {
            &[[0.0, 0.0], [0.5, 0.0], [1.0, 0.0], [1.0, 0.5], [0.78, 1.0], [0.22, 1.0], [0.0, 0.5]]
        }
        _ => &[
            [0.0, 0.0],
            [0.5, 0.0],
            [1.0, 0.0],
            [1.0, 0.5],
            [1.0, 1.0],
            [0.5, 1.0],
            [0.0, 1.0],
            [0.0, 0.5],
        ],
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, event: Event, war: &War) {
    let height = ui.available_height().clamp(3.0 * PLACE.y + PAD, HEIGHT);
    let area = layout::band(ui, height);
    let colours = palette(ui);
    let mut places: Vec<Option<Seat>> = view.seats().map(Some).collect();
    if view.difficulty().is_some() {
        // The AI sits on each player's free side. Clockwise, the next place is on one's left.
        let after_first = view.neighbor(Seat(0), Side::Left).is_none();
        places.insert(if after_first { 1 } else { places.len() }, None);
    }
    let centres = area.shrink2(PLACE / 2.0);

    let table = centres.shrink2(vec2(if places.len() <= 3 { PLACE.x / 3.0 } else { 0.0 }, 0.0));
    let cloth = colours.tint(colours.red).gamma_multiply(0.5);
    let edge = Stroke::new(2.0, colours.red.gamma_multiply(0.4));
    ui.painter().rect(table, PLACE.y, cloth, edge, StrokeKind::Middle);
    let middle = Rect::from_center_size(area.center(), vec2(PLACE.x, PLACE.y - PAD));
    let (symbol, title) = middle.split_top_bottom_at_fraction(0.36);
    paint::icon(ui.painter(), Icon::Swords, symbol.center(), symbol.height(), colours.red);
    Text::new(event.words(), Type::Title).centred().at(ui, title);
    for (&seat, &spot) in places.iter().zip(ring(places.len())) {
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
