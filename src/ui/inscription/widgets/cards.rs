//! Cards that look like cards.

use crate::inscription::table::events::Event;
use crate::scene::Icon;
use crate::screens::inscription::offers::Offer;
use crate::text::Words;
use crate::ui::theme::{GAP, ICON, PAD, RADIUS, SHADOW, Type, palette};
use crate::ui::widgets::{Text, Tile, icon, paint};
use egui::{Align2, Id, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

/// An event's icons, each with its name.
fn symbols(event: Event) -> Vec<(Icon, String)> {
    let names = event.resources().iter().map(Words::words).chain([event.kind().words()]);
    crate::scene::inscription::event_icons(event).into_iter().zip(names).collect()
}

/// The event in play. It turns face up when `round` changes.
pub fn event_card(ui: &mut Ui, event: Event, round: u8, size: Vec2) {
    // A low card has a smaller title and smaller symbols.
    let (symbol_size, title) =
        if size.y < size.x { (34.0, Type::Heading) } else { (56.0, Type::Title) };
    let (_, slot) = ui.allocate_space(size);
    let (colours, accent) = (palette(ui), palette(ui).of(event.kind()));
    let turned = paint::entrance(ui, Id::unique("event card"), (event, round));
    let rect = slot.scale_from_center2(vec2(0.1 + 0.9 * turned, 1.0));
    ui.painter().rect_filled(rect.translate(vec2(0.0, GAP / 2.0)), 1.6 * RADIUS, SHADOW);
    let edge = Stroke::new(2.0, accent);
    ui.painter().rect(rect, 1.6 * RADIUS, colours.tint(accent), edge, StrokeKind::Inside);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(slot));
    ui.shrink_clip_rect(rect.shrink(GAP));
    let inner = slot.shrink2(vec2(PAD, PAD.min(size.y / 12.0)));
    let art_top = inner.center().y.max(inner.top() + 3.0 * ICON);
    let art = inner.with_min_y(art_top);
    for ring in 1..=4 {
        let pen = Stroke::new(1.0, accent.gamma_multiply(0.3 / ring as f32));
        ui.painter().circle_stroke(art.center(), 34.0 * ring as f32, pen);
    }
    let head = inner.with_max_y(inner.top() + ICON);
    Text::new(event.kind().words().to_uppercase(), Type::Caption).colour(accent).at(ui, head);
    let stage = Text::new(event.stage().numeral(), Type::Strong).colour(accent);
    stage.align(Align2::RIGHT_CENTER).at(ui, head);
    let foot = art.top() + (art.height() - symbol_size) / 5.0;
    let between = inner.with_min_y(head.bottom()).with_max_y(foot);
    Text::new(event.words(), title).centred().at(ui, between);
    let symbols = symbols(event);
    let size = if event.resources().is_empty() { 1.4 * symbol_size } else { symbol_size };
    for (position, (symbol, name)) in symbols.iter().enumerate() {
        let offset = (position as f32 - (symbols.len() - 1) as f32 / 2.0) * (symbol_size + GAP);
        icon(ui, *symbol, name, paint::square(art.center() + vec2(offset, 0.0), size));
    }
}

/// An event's name with its symbols on the right, inside `rect`.
pub fn event_line(ui: &Ui, event: Event, rect: Rect, style: Type) {
    let (colours, size) = (palette(ui), style.font().size + 2.0);
    let mut right = rect.right();
    for (symbol, _) in symbols(event).iter().rev() {
        let centre = pos2(right - size / 2.0, rect.center().y);
        paint::icon(ui.painter(), *symbol, centre, size, colours.of(*symbol));
        right -= size + 1.0;
    }
    let rows = if rect.height() > 2.5 * size { 2 } else { 1 };
    let width = right - rect.left() - 2.0;
    let galley = paint::lines(ui.painter(), &event.words(), style, colours.text, width, rows);
    paint::place(ui.painter(), galley, rect, Align2::LEFT_CENTER);
}

/// A small card to tap when the real one was flipped.
pub fn event_button(ui: &mut Ui, event: Event, offer: &Offer, size: Vec2) -> bool {
    let tile = Tile::offered(offer).accent(palette(ui).of(event.kind()));
    let (rect, pressed) = tile.selected(true).show(ui, size);
    event_line(ui, event, rect.shrink2(vec2(1.25 * GAP, 0.0)), Type::Strong);
    pressed
}
