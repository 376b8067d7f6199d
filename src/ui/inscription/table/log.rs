//! The log, newest line first.

use super::{Desk, Overlay};
use crate::inscription::Fact;
use crate::text::{self, t};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Tile, paint};
use egui::{Align, Align2, Context, Ui, vec2};

fn opens_a_round(fact: &Fact) -> bool {
    matches!(fact, Fact::Flipped(_))
}

/// As many of the newest lines as fit in `height`. Tapping them opens the whole log.
pub(super) fn recent(ui: &mut Ui, desk: &mut Desk, height: f32) {
    let (rect, pressed) = Tile::new(t!("log"))
        .hint(t!("log-hint"))
        .flat()
        .show(ui, vec2(ui.available_width(), height.max(2.0 * TARGET)));
    let (colours, mut room) = (palette(ui), rect.shrink2(vec2(1.5 * GAP, GAP)));
    room.min.y = paint::text(
        ui.painter(),
        room,
        Align2::LEFT_TOP,
        &t!("log"),
        Type::Caption.font(),
        colours.faint,
    )
    .bottom();
    for fact in desk.offers.log() {
        let ink = if opens_a_round(fact) { colours.text } else { colours.faint };
        let galley = paint::fit(
            ui.painter(),
            &text::inscription::log::line(&desk.view, fact),
            Type::Small.font(),
            ink,
            room.width(),
            3,
            Align::LEFT,
        );
        room.min.y += GAP / 2.0;
        if galley.size().y > room.height() {
            break;
        }
        room.min.y = paint::place(ui.painter(), galley, room, Align2::LEFT_TOP).bottom();
    }
    if pressed {
        desk.open(Overlay::Log);
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let facts: Vec<&Fact> = desk.offers.log().collect();
    crate::ui::frame::log(ctx, facts.len(), |index| {
        (text::inscription::log::line(&desk.view, facts[index]), opens_a_round(facts[index]))
    })
}
