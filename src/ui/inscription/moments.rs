//! A banner that marks a feat for a few seconds. It takes no press, and holds nothing up.

use crate::inscription::Game;
use crate::scene::Icon;
use crate::text::inscription::moments::{Feat, feats};
use crate::ui::theme::{self, GAP, palette};
use crate::ui::widgets::{name_area, paint};
use egui::{Align, Align2, Id, Rect, Stroke, Ui, vec2};

const SECONDS: f64 = 4.0;

#[derive(Clone, Default)]
struct Seen {
    keys: Vec<String>,
    newest: Vec<Feat>,
    /// When those came.
    since: f64,
}

/// The feats that have only just become known. Those of a game that was just opened are not new.
fn newest(ui: &Ui, game: &Game) -> Seen {
    let (id, now) = (Id::unique("feats"), ui.input(|input| input.time));
    let mut all = feats(game);
    let keys = Vec::from_iter(all.iter().map(|feat| feat.key.clone()));
    let mut seen: Seen =
        ui.data(|data| data.get_temp(id)).unwrap_or(Seen { keys: keys.clone(), ..Seen::default() });
    all.retain(|feat| !seen.keys.contains(&feat.key));
    if !all.is_empty() {
        (seen.newest, seen.since) = (all, now);
    }
    seen.newest.retain(|feat| keys.contains(&feat.key) && now < seen.since + SECONDS);
    seen.keys = keys;
    ui.data_mut(|data| data.insert_temp(id, seen.clone()));
    seen
}

/// `scale` is 1 for a bar of the window.
pub fn show(ui: &mut Ui, game: &Game, area: Rect, scale: f32) {
    let Seen { newest, since, .. } = newest(ui, game);
    let Some(first) = newest.first() else { return };
    ui.request_repaint_after_secs((since + SECONDS - ui.input(|input| input.time)) as f32 + 0.5);
    let (colours, icon) = (palette(ui), first.goal.map_or(Icon::Swords, Icon::from));
    let arrived = paint::entrance(ui, Id::unique("feat").with(scale.to_bits()), since.to_bits());
    let rect = area.scale_from_center(0.85 + 0.15 * arrived);
    let (ink, painter) = (colours.of(icon), ui.painter_at(rect.expand(2.0)));
    paint::plate(&painter, rect, colours.tint(ink), Stroke::new(2.0 * scale, ink));
    let (symbol, room) = rect.split_left_right_at_x(rect.left() + 1.3 * rect.height());
    for ring in 1..=3 {
        let pen = Stroke::new(1.5 * scale, ink.gamma_multiply(0.4 / ring as f32));
        painter.circle_stroke(symbol.center(), 0.5 * rect.height() * ring as f32 * arrived, pen);
    }
    paint::icon(&painter, icon, symbol.center(), 0.66 * rect.height(), ink);
    let words = Vec::from_iter(newest.iter().map(|feat| feat.words.as_str())).join(" ");
    let room = room.shrink2(vec2(GAP, 0.0));
    let galley = paint::fit(
        &painter,
        &words,
        theme::strong(22.0 * scale),
        colours.text,
        room.width(),
        2,
        Align::LEFT,
    );
    paint::place(&painter, galley, room, Align2::LEFT_CENTER);
    name_area(ui, rect, &words);
}
