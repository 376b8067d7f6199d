//! A strategy round: its three steps and the six dice.

use super::{Desk, round};
use crate::inscription::table::dice::{Dice, Face};
use crate::inscription::{Command, Dealer, Resource, Round};
use crate::scene::Icon;
use crate::text::inscription::table;
use crate::text::inscription::table::amounts;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::inscription::widgets::dice::Die;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, icon, layout, paint};
use egui::{Id, Rect, Stroke, Ui, Vec2, pos2, vec2};

const DIE: f32 = 84.0;

/// Physical dice that were tapped, before all three of their kind are.
#[derive(Default)]
pub(super) struct DiceDraft {
    /// The round and its entered dice, from which this draft started.
    from: (u8, Dice),
    black: [Option<Resource>; 3],
    focus: [Option<u8>; 3],
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round, draft: &mut DiceDraft) {
    steps(ui, round.dice.is_some());
    match round.dice {
        None => round::instruction(
            ui,
            t!("strategy-card", resources = amounts(round.event.resources())),
            table::strategy_help(&desk.view, false),
        ),
        Some(dice) => {
            let title = dice.black.map_or_else(
                || t!("strategy-dice-unknown"),
                |black| t!("strategy-card", resources = amounts(&black)),
            );
            round::instruction(ui, title, table::strategy_help(&desk.view, true));
        }
    }
    layout::panel(ui, None, |ui| match round.dice {
        Some(dice) if desk.view.options().dice == Dealer::Table => draft.show(ui, desk, dice),
        dice => tray(ui, dice.unwrap_or_default(), desk.view.now().round),
    });
    round::markers(ui, desk);
}

fn steps(ui: &mut Ui, rolled: bool) {
    const HEIGHT: f32 = 30.0;
    let (colours, width) = (palette(ui), layout::share(ui, 3));
    ui.horizontal(|ui| {
        for (step, label) in (1..).zip([t!("step-card"), t!("step-roll"), t!("step-dice")]) {
            let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));
            let open = step == if rolled { 3 } else { 1 };
            let (fill, stroke, ink) = if open {
                (colours.tint(colours.gold), Stroke::new(1.0, colours.gold), colours.gold)
            } else {
                (colours.panel, Stroke::NONE, colours.faint)
            };
            paint::plate(ui.painter(), rect, fill, stroke);
            Text::new(format!("{step}  {label}"), Type::Caption).colour(ink).centred().at(ui, rect);
        }
    });
}

/// The left and right half of `area`, for the black dice and the focus dice.
fn halves(area: Rect) -> (Rect, Rect) {
    let (left, right) = area.split_left_right_at_fraction(0.5);
    (left.with_max_x(left.right() - PAD), right.with_min_x(right.left() + PAD))
}

/// One of three equal columns.
fn third(area: Rect, position: usize) -> Rect {
    let width = area.width() / 3.0;
    Rect::from_min_size(
        pos2(area.left() + width * position as f32, area.top()),
        vec2(width, area.height()),
    )
}

fn tray(ui: &mut Ui, dice: Dice, round: u8) {
    const TOTALS: f32 = 32.0;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ICON + GAP + DIE + GAP + TOTALS));
    let settled = paint::entrance(ui, Id::unique("dice"), (round, dice.black));
    let sorted = dice.black.map(|mut faces| {
        faces.sort();
        faces
    });
    let (black, focus) = halves(area);
    ui.painter().vline(area.center().x, area.y_range(), palette(ui).outline());
    for (half, title) in [(black, t!("black-dice")), (focus, t!("focus-dice"))] {
        Text::new(title, Type::Caption)
            .centred()
            .at(ui, half.with_max_y(half.top() + ICON - GAP / 2.0));
    }
    for (position, resource) in Resource::ALL.into_iter().enumerate() {
        let face = dice.focus_face(resource);
        // Black dice lie sorted, and each total stands under the middle of its dice.
        let first = sorted.and_then(|faces| faces.iter().position(|&face| face == resource));
        let black_total = first.zip(dice.black_total(resource)).map(|(first, total)| {
            (first as f32 - position as f32 + f32::from(total - 1) / 2.0, total)
        });
        let pair = [
            (black, Die::Black(sorted.map(|faces| faces[position])), black_total, ""),
            (focus, Die::Focus(resource, face), face.map(|face| (0.0, face.icons())), "+"),
        ];
        for (half, die, total, sign) in pair {
            let column = third(half, position);
            dice::die(
                ui,
                die,
                Rect::from_center_size(
                    pos2(column.center().x, area.top() + ICON + DIE / 2.0 + 2.0),
                    Vec2::splat(DIE),
                ),
                settled,
            );
            let Some((shift, total)) = total else { continue };
            let column = column.translate(vec2(shift * column.width(), 0.0));
            let (symbol, figure) =
                column.with_min_y(area.bottom() - TOTALS).split_left_right_at_fraction(0.46);
            icon(
                ui,
                resource,
                &resource.words(),
                Rect::from_center_size(
                    symbol.right_center() - vec2(ICON * 0.8, 0.0),
                    Vec2::splat(ICON + 2.0),
                ),
            );
            Text::new(format!("{sign}{total}"), Type::Title).at(ui, figure);
        }
    }
}

impl DiceDraft {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk, entered: Dice) {
        const SEAM: f32 = 4.0;
        let from = (desk.view.now().round, entered);
        if self.from != from {
            let same_round = self.from.0 == from.0;
            let black = if same_round && self.from.1.black == entered.black {
                self.black
            } else {
                spread(entered.black)
            };
            let focus = if same_round && self.from.1.focus == entered.focus {
                self.focus
            } else {
                spread(entered.focus)
            };
            *self = DiceDraft { from, black, focus };
        }
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), ICON + 3.0 * (TARGET + SEAM)));
        let ((black, focus), colours) = (halves(area), palette(ui));
        let focus_title = if desk.view.ai_tracks().is_some() || desk.view.needs_all_dice() {
            t!("focus-dice-needed")
        } else {
            t!("focus-dice-optional")
        };
        for (half, title) in [
            (
                black,
                if desk.view.needs_all_dice() {
                    t!("black-dice-needed")
                } else {
                    t!("black-dice-optional")
                },
            ),
            (focus, focus_title),
        ] {
            Text::new(title, Type::Caption)
                .centred()
                .at(ui, half.with_max_y(half.top() + ICON - SEAM));
        }
        let mut option =
            |half: Rect, column: usize, row: usize, face: Face, name: String, selected: bool| {
                let column = third(half, column).shrink2(vec2(SEAM / 2.0, 0.0));
                let rect = Rect::from_min_size(
                    pos2(column.left(), area.top() + ICON + SEAM + row as f32 * (TARGET + SEAM)),
                    vec2(column.width(), TARGET),
                );
                let ink = colours.ink(Icon::from(face.resource()).ink());
                let (_, pressed) = layout::within(ui, rect, |ui| {
                    Tile::new(&name).hint(name).selected(selected).accent(ink).show(ui, rect.size())
                });
                dice::face(
                    ui.painter(),
                    face,
                    Rect::from_center_size(rect.center(), Vec2::splat(TARGET - GAP - SEAM)),
                    ink,
                );
                pressed
            };
        let mut tapped = false;
        for (die, shown) in self.black.iter_mut().enumerate() {
            for (row, face) in Resource::ALL.into_iter().enumerate() {
                if option(
                    black,
                    die,
                    row,
                    Face::Single(face),
                    t!("black-die-number", number = die + 1, face = face.words()),
                    *shown == Some(face),
                ) {
                    (*shown, tapped) = (Some(face), true);
                }
            }
        }
        for (resource, shown) in Resource::ALL.into_iter().zip(&mut self.focus) {
            for (row, face) in
                [Face::Single(resource), Face::Double(resource)].into_iter().enumerate()
            {
                if option(
                    focus,
                    resource as usize,
                    row,
                    face,
                    t!("rolled-face", face = face.words()),
                    *shown == Some(face.icons()),
                ) {
                    (*shown, tapped) = (Some(face.icons()), true);
                }
            }
        }
        let dice = Dice::tapped(self.black, self.focus);
        if tapped && dice != entered {
            desk.speak(Command::Dice(dice));
        }
    }
}

fn spread<T: Copy>(faces: Option<[T; 3]>) -> [Option<T>; 3] {
    faces.map_or([None; 3], |faces| faces.map(Some))
}
