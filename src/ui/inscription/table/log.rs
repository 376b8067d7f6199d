//! The log, newest line first.

use super::{Desk, Overlay};
use crate::inscription::Fact;
use crate::text::inscription::log::line;
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Tile, paint};
use egui::{Align2, Context, Ui, vec2};

fn opens_a_round(fact: &Fact) -> bool {
    matches!(fact, Fact::Flipped(_))
}

/// The newest line. Tapping it opens the whole log.
pub(super) fn newest(ui: &mut Ui, desk: &mut Desk) {
    let newest = desk.offers.log().next().map(|fact| line(&desk.view, fact)).unwrap_or_default();
    let tile = Tile::new(t!("log")).hint(t!("log-hint")).flat();
    let (rect, pressed) = tile.show(ui, vec2(ui.available_width(), TARGET));
    let (colours, room) = (palette(ui), rect.shrink2(vec2(1.5 * GAP, GAP / 2.0)));
    let title = paint::left(ui.painter(), room, &t!("log"), Type::Caption, colours.text);
    let room = room.with_min_x(title.right() + GAP);
    let words = paint::lines(ui.painter(), &newest, Type::Small, colours.faint, room.width(), 2);
    paint::place(ui.painter(), words, room, Align2::LEFT_CENTER);
    if pressed {
        desk.open(Overlay::Log);
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let facts: Vec<&Fact> = desk.offers.log().collect();
    crate::ui::frame::log(ctx, facts.len(), |index| {
        (line(&desk.view, facts[index]), opens_a_round(facts[index]))
    })
}
