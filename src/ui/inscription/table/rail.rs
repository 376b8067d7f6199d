//! Down the left of a seat's screen: its points, the race for each goal, and the AI.

use super::Desk;
use crate::inscription::Sheet;
use crate::inscription::ledger::LedgerView;
use crate::inscription::table::goals::Goal;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::{Own, offers::Offer};
use crate::text::inscription::{outlook, player_name, table};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice::{Die, die};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, layout, name_area, paint};
use egui::{Align2, Rect, Ui, Vec2, vec2};

pub(super) const WIDTH: f32 = 264.0;
pub(super) const TILE_HEIGHT: f32 = TARGET + GAP / 2.0;
const SEAM: f32 = 3.0;

/// `sheets` fills the row under the player's name, `last` follows the goals, and `tools` fills the row
/// at the foot.
pub(super) fn show(
    ui: &mut Ui,
    desk: &mut Desk,
    own: Own,
    rect: Rect,
    sheets: impl FnOnce(&mut Ui, &mut Desk),
    last: impl FnOnce(&mut Ui, &mut Desk),
    tools: impl FnOnce(&mut Ui, &mut Desk),
) {
    let (above, foot) = rect.split_top_bottom_at_y(rect.bottom() - TARGET);
    let between = layout::within(ui, above, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        heading(ui, desk, own.seat);
        layout::row(ui, |ui| sheets(ui, desk));
        ui.available_rect_before_wrap().with_max_y(above.bottom() - SEAM)
    });
    layout::column(ui, "rail", between, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        desk.lessons(ui);
        for &goal in desk.view.goals() {
            race(ui, desk, own.ledger, goal);
        }
        last(ui, desk);
    });
    layout::within(ui, foot, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        layout::row(ui, |ui| tools(ui, desk));
    });
}

/// The player's name and total, and the next score to aim for.
fn heading(ui: &mut Ui, desk: &Desk, seat: Seat) {
    let head = layout::band(ui, 2.0 * PAD);
    let total = Text::new(table::total(&desk.view, seat), Type::Title).colour(palette(ui).gold);
    let total = total.align(Align2::RIGHT_CENTER).at(ui, head.shrink2(vec2(GAP / 2.0, 0.0)));
    Text::new(player_name(&desk.view, seat), Type::Heading)
        .at(ui, head.with_max_x(total.left() - GAP));
    // The line is kept free while par is worked out, so that nothing moves when it arrives.
    let target = outlook::target(&desk.view, seat);
    if target.is_some() || desk.view.game_box().house {
        Text::new(target.unwrap_or_default(), Type::Small).gold().across(ui, PAD);
    }
}

/// A sheet's icon over the offer's label, with a pencil while that sheet is being marked.
pub(super) fn sheet_tile(ui: &mut Ui, desk: &mut Desk, offer: &Offer, sheet: Sheet, width: f32) {
    let icon = Icon::from(sheet);
    let colours = palette(ui);
    let ink = colours.of(icon);
    let (rect, clicked) = Tile::offered(offer).accent(ink).show(ui, vec2(width, TILE_HEIGHT));
    let (above, below) = rect.shrink(SEAM).split_top_bottom_at_fraction(0.55);
    paint::icon(ui.painter(), icon, above.center(), ICON, ink);
    paint::centred(ui.painter(), below, &offer.label, Type::Strong, ink);
    let is_spending = desk.view.round().is_some_and(|round| !round.event.resources().is_empty());
    if is_spending && desk.view.ledger().is_some_and(|ledger| ledger.active() == Some(sheet)) {
        let corner = rect.right_top() + vec2(-GAP - 1.0, GAP + 1.0);
        paint::icon(ui.painter(), Icon::Pencil, corner, 0.6 * ICON, colours.gold);
    }
    desk.take_if_pressed(ui, offer, clicked);
}

/// A goal: its value, how near the AI is, and under those how near the player is.
fn race(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, goal: Goal) {
    let race = outlook::race(&desk.view, ledger, goal);
    let colours = palette(ui);
    let width = ui.available_width();
    let lines =
        paint::lines(ui.painter(), &race.progress, Type::Small, colours.faint, width - PAD, 6);
    let below = if race.progress.is_empty() { 0.0 } else { lines.size().y };
    let tile = Tile::new(goal.words()).hint(race.words()).flat();
    let size = vec2(width, (ICON + GAP + below).max(2.0 * PAD));
    let (rect, pressed) = tile.selected(race.is_won).accent(colours.green).show(ui, size);
    let inner = rect.shrink2(vec2(GAP, GAP / 2.0));
    let (mut head, rest) = inner.split_top_bottom_at_y(inner.bottom() - below);
    let icon = Icon::from(goal);
    let centre = head.left_center() + vec2(GAP, 0.0);
    paint::icon(ui.painter(), icon, centre, PAD, colours.of(icon));
    let value = Text::new(&race.value, Type::Caption).colour(colours.gold);
    head.max.x = value.align(Align2::RIGHT_CENTER).at(ui, head).left() - GAP;
    if let Some((face, count)) = race.ai {
        let place = paint::square(head.right_center() - vec2(GAP, 0.0), PAD);
        die(ui, Die::Focus(face.resource(), Some(face)), place, 1.0);
        let ink = if count == 1 { colours.red } else { colours.teal };
        let words = Text::new(t!("race-ai-short", count = count), Type::Tiny).colour(ink);
        let room = head.with_max_x(place.left() - SEAM);
        head.max.x = words.align(Align2::RIGHT_CENTER).at(ui, room).left() - SEAM;
    }
    let title = Text::new(&race.title, Type::Caption).colour(colours.text);
    title.at(ui, head.with_min_x(head.left() + PAD + 0.75 * GAP));
    if !race.progress.is_empty() {
        name_area(ui, rest, &race.progress);
        paint::place(ui.painter(), lines, rest, Align2::LEFT_TOP);
    }
    if pressed {
        desk.open_dialog(crate::screens::inscription::Dialog::Goal(goal));
    }
}
