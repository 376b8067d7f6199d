//! Beside the open step: Mecatol Rex, the objectives, relics and the log.

use super::{Desk, Overlay, guide, log};
use crate::inscription::game_box::Key;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Dealer, MAX_SEATS, Sheet};
use crate::scene::Icon;
use crate::text::{Words, number, t};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Button, Tile, layout, paint};
use egui::{Align2, Context, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, with_log: bool) {
    let height = ui.available_height();
    ScrollArea::vertical().id_salt("sidebar").show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.75 * GAP;
        let top = ui.cursor().top();
        let goals = desk.view.goals();
        guide::beside(ui, desk);
        mecatol(ui, desk);
        for sheet in Sheet::ALL.into_iter().filter(|&sheet| goals.contains(&Goal::Objective(sheet)))
        {
            objective(ui, desk, sheet);
        }
        let relics = Button::new(t!("relics-left", count = desk.view.relics_left()))
            .icon(Icon::Relic)
            .width(ui.available_width());
        if desk.view.options().cards == Dealer::App
            && desk.view.ledger().is_none()
            && relics.show(ui)
        {
            desk.open(Overlay::Relics(None));
        }
        if with_log {
            log::recent(ui, desk, height - (ui.cursor().top() - top));
        }
    });
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    layout::dialog(ctx, &t!("goals"), super::SIDEBAR_WIDTH, |ui| {
        show(ui, desk, false);
        false
    })
}

/// A goal's tile, which opens its dialog. Returns the room inside it.
fn goal_tile(ui: &mut Ui, desk: &mut Desk, goal: Goal, height: f32) -> Rect {
    let (rect, pressed) = Tile::new(goal.words())
        .hint(
            crate::text::inscription::table::condition(&desk.view, goal)
                .unwrap_or_else(|| t!("goal-hint")),
        )
        .show(ui, vec2(ui.available_width(), height));
    if pressed {
        desk.open(Overlay::Goal(goal));
    }
    rect.shrink2(vec2(1.5 * GAP, GAP))
}

fn mecatol(ui: &mut Ui, desk: &mut Desk) {
    const SLOT: f32 = 28.0;
    let (view, colours) = (desk.view, palette(ui));
    let inner = goal_tile(ui, desk, Goal::Mecatol, 104.0);
    let (head, slots) = inner.split_top_bottom_at_y(inner.top() + SLOT);
    paint::icon(
        ui.painter(),
        Icon::Mecatol,
        pos2(head.left() + SLOT / 2.0, head.center().y),
        SLOT - 2.0,
        colours.gold,
    );
    paint::text(
        ui.painter(),
        head.with_min_x(head.left() + SLOT + GAP),
        Align2::LEFT_CENTER,
        &t!("mecatol"),
        Type::Heading.font(),
        colours.text,
    );
    let awards = view.awards(Goal::Mecatol);
    let count = (view.seat_count() + usize::from(view.difficulty().is_some())).min(MAX_SEATS);
    let width = slots.width() / count.max(6) as f32;
    for slot in 0..count {
        let centre =
            pos2(slots.left() + width * (slot as f32 + 0.5), slots.top() + GAP + SLOT / 2.0);
        let (vp, ink) = match awards.get(slot) {
            Some(award) => {
                seat_badge(
                    ui,
                    &view,
                    award.claim.seat,
                    Rect::from_center_size(centre, Vec2::splat(SLOT)),
                );
                (award.vp, colours.gold)
            }
            None => {
                ui.painter().circle(centre, SLOT / 2.0, colours.well, colours.outline());
                (view.game_box().number(&Key::MecatolVp(slot as u8 + 1)), colours.faint)
            }
        };
        let under = Rect::from_center_size(centre + vec2(0.0, SLOT - 2.0), vec2(width + GAP, ICON));
        paint::text(
            ui.painter(),
            under,
            Align2::CENTER_CENTER,
            &if count > 6 { number(vp) } else { t!("vp", vp = number(vp)) },
            Type::Caption.font(),
            ink,
        );
    }
}

fn objective(ui: &mut Ui, desk: &mut Desk, sheet: Sheet) {
    const SYMBOL: f32 = 26.0;
    let (view, colours, goal) = (desk.view, palette(ui), Goal::Objective(sheet));
    let inner = goal_tile(ui, desk, goal, 56.0);
    let icon = Icon::from(sheet);
    paint::icon(
        ui.painter(),
        icon,
        pos2(inner.left() + SYMBOL / 2.0, inner.center().y),
        SYMBOL,
        colours.ink(icon.ink()),
    );
    let (top, bottom) =
        inner.with_min_x(inner.left() + SYMBOL + 1.25 * GAP).split_top_bottom_at_fraction(0.5);
    let awards = view.awards(goal);
    let offer = view.on_offer(sheet).map(|vp| t!("vp", vp = vp)).unwrap_or_default();
    let value = paint::text(
        ui.painter(),
        top,
        Align2::RIGHT_CENTER,
        &offer,
        Type::Strong.font(),
        if awards.is_empty() { colours.gold } else { colours.faint },
    );
    let name = view.objective(sheet).map_or_else(|| goal.words(), Words::words);
    paint::text(
        ui.painter(),
        top.with_max_x(value.left() - GAP),
        Align2::LEFT_CENTER,
        &name,
        Type::Strong.font(),
        colours.text,
    );
    let state = match crate::text::inscription::table::condition(&view, goal) {
        _ if !awards.is_empty() => t!("objective-flipped"),
        Some(condition) => condition,
        _ => t!("objective-open"),
    };
    let state = paint::text(
        ui.painter(),
        bottom,
        Align2::LEFT_CENTER,
        &state,
        Type::Small.font(),
        colours.faint,
    );
    for (position, award) in awards.iter().enumerate() {
        let centre =
            pos2(state.right() + PAD + position as f32 * (ICON + 2.0), bottom.center().y + 1.0);
        seat_badge(ui, &view, award.claim.seat, Rect::from_center_size(centre, Vec2::splat(ICON)));
    }
}
