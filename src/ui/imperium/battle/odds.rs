//! Beside the fleets: where they fight, the odds, and who would be left.

use super::side_colour;
use crate::imperium::Unit;
use crate::imperium::battle::{Battle, Fault, Odds, Side};
use crate::scene::Icon;
use crate::text::imperium::battle as words;
use crate::text::{Words, t};
use crate::ui::frame;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::plots::{self, Series};
use crate::ui::widgets::{Button, Text, choice, layout, press};
use egui::{Key, Rect, Ui, vec2};

const PLOT_HEIGHT: f32 = 220.0;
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
pub(super) fn show(ui: &mut Ui, battle: &Battle, odds: Option<&Result<Odds, Fault>>) -> bool {
    match odds {
        None => drop(layout::panel(ui, None, |ui| {
            Text::new(t!("battle-working"), Type::Body).faint().show(ui)
        })),
        Some(Ok(odds)) => {
            layout::panel(ui, None, |ui| chances(ui, odds));
            survivors(ui, odds);
        }
        Some(Err(fault)) => drop(layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(fault.words(), Type::Body).show(ui)
        })),
    }
    if battle.ground
        && battle.is_shielded()
        && battle.fleet(Side::Attacker).squad(Unit::Dreadnought).count > 0
    {
        Text::new(t!("battle-shielded"), Type::Small).colour(palette(ui).gold).show(ui);
    }
    Text::new(t!("battle-not-modelled"), Type::Small).show(ui);
    let fault = battle.check().err();
    let roll = frame::primary(Button::new(t!("battle-begin")))
        .width(ui.available_width())
        .unless(fault.as_ref().map(Words::words));
    roll.show(ui) || (press::key(ui, Key::Space) && fault.is_none())
}

fn chances(ui: &mut Ui, odds: &Odds) {
    let colours =
        [side_colour(ui, Side::Attacker), palette(ui).faint, side_colour(ui, Side::Defender)];
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET + 2.5 * PAD));
    let (third, mut left) = (rect.width() / 3.0, rect.left());
    for (nth, ((outcome, chance), colour)) in
        words::outcomes(odds).into_iter().zip(colours).enumerate()
    {
        let cell =
            Rect::from_min_size(rect.min + vec2(third * nth as f32, 0.0), vec2(third, TARGET));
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
    if odds.endless > 0.0 {
        Text::new(t!("battle-endless", chance = words::percent(odds.endless)), Type::Small)
            .show(ui);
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
