//! Beside the draft: how the tool works, what is typed in the selected part, and a button for each key.

use super::keys;
use crate::inscription::MAX_NAME;
use crate::inscription::sheets::layout::codes;
use crate::inscription::sheets::tracing::{Input, Part, SHAPE_SIDE, Toggle, Work};
use crate::scene::Icon;
use crate::text::{self, t};
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, TextField, Tile, figures, layout, paint};
use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

pub(super) fn show(ui: &mut Ui, work: &Work, inputs: &mut Vec<Input>) {
    let colours = palette(ui);
    let help = Text::new(text::inscription::studio::help(work), Type::Small).colour(colours.text);
    layout::panel(ui, Some(colours.gold), |ui| help.show(ui));
    if !work.draft.far_handles(work.tool).is_empty() {
        Text::new(t!("studio-size-help"), Type::Small).show(ui);
    }
    if let Some(part) = work.selected.filter(|part| *part != Part::Dice) {
        selected(ui, work, part, inputs);
    }
    layout::wrapped(ui, |ui| {
        for (letter, input) in keys::of(work) {
            let name = text::inscription::studio::input(&input, figures::commodity_colours(ui));
            let key = letter.to_string();
            let tile = Tile::new(t!("studio-key", what = name.as_str(), key = key.as_str()));
            let (rect, pressed) = tile.hint(name).show(ui, Vec2::splat(TARGET));
            symbol(ui, &input, rect.shrink(GAP + 1.0).translate(vec2(-2.0, 2.0)));
            if !letter.is_ascii_digit() {
                let room = rect.shrink2(vec2(4.0, 1.0));
                let corner = Align2::RIGHT_TOP;
                paint::text(ui.painter(), room, corner, &key, Type::Caption, colours.text);
            }
            if pressed {
                inputs.push(input);
            }
        }
    });
}

fn selected(ui: &mut Ui, work: &Work, part: Part, inputs: &mut Vec<Input>) {
    if !matches!(part, Part::Cells | Part::System(_) | Part::Wormhole(_)) {
        lines(ui, work);
    }
    layout::row(ui, |ui| {
        let width = layout::share(ui, 3);
        for (label, input) in [
            (t!("studio-next-line"), Input::NextLine),
            (t!("studio-back"), Input::Back),
            (t!("studio-delete"), Input::Delete),
        ] {
            if Button::new(label).text(Type::Caption).width(width).show(ui) {
                inputs.push(input);
            }
        }
    });
    if let (Part::Planet(_) | Part::Unit(_), Some(name)) = (part, work.draft.name_of(part)) {
        let mut name = name.to_string();
        let field = TextField::new(t!("studio-name"), ui.available_width(), MAX_NAME);
        if field.placeholder(t!("studio-name")).show(ui, &mut name).changed() {
            inputs.push(Input::Rename(name.as_str().into()));
        }
    }
    if let Part::Unit(unit) = part {
        for row in 0..SHAPE_SIDE {
            ui.horizontal(|ui| {
                for column in 0..SHAPE_SIDE {
                    let is_set = work.draft.shape_has(unit, column, row);
                    let red = palette(ui).red;
                    let tile = Tile::new(t!("studio-shape", row = row + 1, column = column + 1));
                    let size = vec2(TARGET, TARGET * 0.6);
                    let (rect, pressed) = tile.selected(is_set).accent(red).show(ui, size);
                    ui.painter().circle_filled(rect.center(), if is_set { GAP } else { 2.0 }, red);
                    if pressed {
                        inputs.push(Input::Shape(column, row));
                    }
                }
            });
        }
    }
}

/// What is typed so far, with a bar where the next key lands.
fn lines(ui: &mut Ui, work: &Work) {
    let count = work.lines.len().max(work.cursor.0 + 1);
    let widest = work.lines.iter().map(Vec::len).max().unwrap_or(0) + 1;
    let step = ((ui.available_width() - GAP) / widest as f32).min(ICON + GAP / 2.0);
    let area = layout::band(ui, count as f32 * step + GAP);
    paint::plate(ui.painter(), area, palette(ui).well, palette(ui).outline());
    let place = |line: usize, place: usize| {
        let corner = area.min + vec2(place as f32, line as f32) * step + Vec2::splat(GAP / 2.0);
        Rect::from_min_size(corner, Vec2::splat(step))
    };
    for (line, codes) in work.lines.iter().enumerate() {
        for (index, code) in codes.iter().enumerate() {
            symbol(ui, &Input::Code(code.clone()), place(line, index).shrink(2.0));
        }
    }
    let cursor = place(work.cursor.0, work.cursor.1);
    ui.painter().vline(cursor.left(), cursor.y_range(), Stroke::new(2.0, palette(ui).gold));
}

fn symbol(ui: &Ui, input: &Input, rect: Rect) {
    let (painter, colours, size) = (ui.painter(), palette(ui), rect.width());
    let icon = |icon: Icon| paint::icon(painter, icon, rect.center(), size, colours.of(icon));
    let word = |word: &str| {
        painter.text(rect.center(), Align2::CENTER_CENTER, word, Type::Strong.font(), colours.text);
    };
    match input {
        Input::Code(code) if code.parse::<i8>().is_ok() => word(code),
        Input::Code(code) if let Some(resource) = codes::resource(code) => icon(resource.into()),
        Input::Code(code) if let Some(asset) = codes::asset(code) => {
            figures::asset_icon(painter, asset, rect.center(), size)
        }
        Input::Code(code)
            if let Some(asset) = code.strip_prefix(codes::BREACH).and_then(codes::asset) =>
        {
            icon(Icon::Cross);
            figures::asset_icon(painter, asset, rect.center(), size * 0.7);
        }
        Input::Code(code) if code == codes::START => icon(Icon::Cross),
        Input::Code(code) if code == codes::ANOMALY => icon(Icon::Anomaly),
        Input::Code(code) if code == codes::NODE => word("•"),
        Input::Toggle(Toggle::Home) => icon(Icon::Home),
        Input::Toggle(Toggle::Large) => {
            _ = painter.circle_stroke(rect.center(), size / 2.0, Stroke::new(2.0, colours.blue))
        }
        Input::Toggle(Toggle::Explored) => {
            let pen = Stroke::new(3.0, colours.orange);
            painter.line_segment([rect.left_bottom(), rect.center_top()], pen);
        }
        Input::Toggle(Toggle::Indent) => icon(Icon::Flip),
        Input::Toggle(Toggle::AddTen) => word("10"),
        Input::Toggle(Toggle::Negate) => word("±"),
        Input::Rows(more) => word(if *more > 0 { "↕+" } else { "↕−" }),
        Input::Columns(more) => word(if *more > 0 { "↔+" } else { "↔−" }),
        _ => word("–"),
    }
}
