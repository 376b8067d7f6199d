//! Beside the fleets: where they fight, the odds, and who would be left.

use super::side_colour;
use crate::imperium::battle::{Battle, Fault, Odds, Outlook, Side, Worth};
use crate::scene::Icon;
use crate::text::imperium::{abilities, battle as words};
use crate::text::{Words, t};
use crate::ui::frame;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::plots::{self, Series};
use crate::ui::widgets::{Button, Text, choice, layout, press};
use egui::{Align2, Key, Rect, Ui, vec2};

const PLOT_HEIGHT: f32 = 220.0;
const GAIN_WIDTH: f32 = 64.0;
const MOST_LABELS: usize = 12;

pub(super) fn theatre(ui: &mut Ui, battle: &mut Battle) {
    layout::row(ui, |ui| {
        let (third, places) =
            (layout::share(ui, 3), [(false, t!("battle-space")), (true, t!("battle-ground"))]);
        battle.ground = choice(ui, &t!("battle"), Some(battle.ground), &places, 2.0 * third + GAP)
            .unwrap_or(battle.ground);
        let nebula = Button::new(t!("battle-nebula"))
            .hint(t!("battle-nebula-help"))
            .icon(Icon::Anomaly)
            .width(third);
        battle.nebula ^= !battle.ground && nebula.selected(battle.nebula).show(ui);
    });
}

/// Returns whether to roll the battle.
pub(super) fn show(ui: &mut Ui, battle: &Battle, odds: Option<&Result<Outlook, Fault>>) -> bool {
    let fault = battle.check().err();
    let roll = frame::primary(Button::new(t!("battle-begin")))
        .width(ui.available_width())
        .unless(fault.as_ref().map(Words::words));
    let rolls = roll.show(ui) || (press::key(ui, Key::Space) && fault.is_none());
    match odds {
        None => drop(layout::panel(ui, None, |ui| {
            Text::new(t!("battle-working"), Type::Body).faint().show(ui)
        })),
        Some(Ok(Outlook { odds, worths })) => {
            layout::panel(ui, None, |ui| chances(ui, odds, battle));
            if !worths.is_empty() {
                layout::panel(ui, None, |ui| gains(ui, worths));
            }
            survivors(ui, odds);
        }
        Some(Err(fault)) => drop(layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(fault.words(), Type::Body).show(ui)
        })),
    }
    rolls
}

fn gains(ui: &mut Ui, worths: &[Worth]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    Text::new(t!("battle-worth"), Type::Caption).show(ui);
    for worth in worths {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PAD + 1.5 * GAP));
        let (name, gain) = rect.split_left_right_at_x(rect.right() - GAIN_WIDTH);
        Text::new(&worth.ability.name, Type::Strong)
            .colour(side_colour(ui, worth.side))
            .at(ui, name);
        Text::new(abilities::gain(worth), Type::Strong).align(Align2::RIGHT_CENTER).at(ui, gain);
        Text::new(worth.ability.words(), Type::Small).show(ui);
    }
}

fn chances(ui: &mut Ui, odds: &Odds, battle: &Battle) {
    let mut colours = Vec::from(Side::BOTH.map(|side| side_colour(ui, side)));
    if !battle.ground {
        colours.insert(1, palette(ui).faint);
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET + 2.5 * PAD));
    let (column, mut left) = (rect.width() / colours.len() as f32, rect.left());
    for (nth, ((outcome, chance), colour)) in
        words::outcomes(odds, battle.ground).into_iter().zip(colours).enumerate()
    {
        let cell =
            Rect::from_min_size(rect.min + vec2(column * nth as f32, 0.0), vec2(column, TARGET));
        Text::new(words::percent(chance), Type::Title).colour(colour).centred().at(ui, cell);
        Text::new(outcome, Type::Caption)
            .centred()
            .at(ui, cell.translate(vec2(0.0, TARGET)).with_max_y(cell.bottom() + PAD));
        let width = rect.width() * chance as f32;
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(left..=left + width, rect.bottom() - 1.5 * GAP..=rect.bottom()),
            2.0,
            colour,
        );
        left += width;
    }
    for note in words::notes(odds, battle.ground) {
        Text::new(note, Type::Small).show(ui);
    }
    if battle.is_shielded() {
        Text::new(t!("battle-shielded"), Type::Small).colour(palette(ui).gold).show(ui);
    }
}

fn survivors(ui: &mut Ui, odds: &Odds) {
    let series = Side::BOTH.map(|side| Series {
        name: side.words(),
        colour: side_colour(ui, side),
        values: odds.survivors[side as usize].iter().skip(1).map(|chance| 100.0 * chance).collect(),
    });
    let most = series.iter().map(|series| series.values.len()).max().unwrap_or(0);
    let labels: Vec<String> =
        (1..=most)
            .map(|left| {
                if left % most.div_ceil(MOST_LABELS) == 0 {
                    left.to_string()
                } else {
                    String::new()
                }
            })
            .collect();
    plots::bars(ui, &t!("battle-survivors"), PLOT_HEIGHT, &series, &labels, false);
}
