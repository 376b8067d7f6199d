//! The log, newest line first.

use super::{Desk, Overlay};
use crate::inscription::Fact;
use crate::text::inscription::log::line;
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Tile, paint};
use egui::{Align2, Context, Ui, vec2};

/// A longer line is cut in the sidebar.
const MOST_ROWS: usize = 3;

fn opens_a_round(fact: &Fact) -> bool {
    matches!(fact, Fact::Flipped(_))
}

/// As many of the newest lines as fit in `height`. Tapping them opens the whole log.
pub(super) fn recent(ui: &mut Ui, desk: &mut Desk, height: f32) {
    let size = vec2(ui.available_width(), height.max(2.0 * TARGET));
    let title = t!("log");
    let (rect, pressed) = Tile::new(&title).hint(t!("log-hint")).flat().show(ui, size);
    let (colours, painter) = (palette(ui), ui.painter());
    let mut room = rect.shrink2(vec2(1.5 * GAP, GAP));
    let title = paint::text(painter, room, Align2::LEFT_TOP, &title, Type::Caption, colours.faint);
    room.min.y = title.bottom();
    for fact in desk.offers.log() {
        let ink = if opens_a_round(fact) { colours.text } else { colours.faint };
        let words = line(&desk.view, fact);
        let galley = paint::lines(painter, &words, Type::Small, ink, room.width(), MOST_ROWS);
        room.min.y += GAP / 2.0;
        if galley.size().y > room.height() {
            break;
        }
        room.min.y = paint::place(painter, galley, room, Align2::LEFT_TOP).bottom();
    }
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
