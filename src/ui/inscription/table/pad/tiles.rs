//! A pad's assets as labelled tiles that fill a rectangle: the active sheet's own, or all of them.

use super::super::desk::Desk;
use crate::inscription::ledger::Asset;
use crate::scene::Icon;
use crate::screens::inscription::offers::Offer;
use crate::screens::inscription::pad::Pad;
use crate::text::inscription::ledger::caption;
use crate::text::t;
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Tile, figures, layout, paint, press};
use egui::{Align2, Id, Key, Modifiers, Painter, Rect, Ui, Vec2, vec2};

const SEAM: f32 = 3.0;
const LARGEST: Vec2 = vec2(150.0, 124.0);
const BLOCKED_OPACITY: f32 = 0.4;
/// A tile at least this wide has larger words.
const ROOMY: f32 = 84.0;

/// The places of that many tiles, in the grid in which they are largest.
pub fn places(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let cell = move |columns: usize| {
        let rows = count.div_ceil(columns);
        ((area.size() + Vec2::splat(SEAM)) / vec2(columns as f32, rows as f32)).min(LARGEST)
    };
    let columns = (1..=count)
        .max_by(|&a, &b| cell(a).min_elem().total_cmp(&cell(b).min_elem()).then(b.cmp(&a)))
        .unwrap_or(1);
    (0..count).map(move |nth| {
        let corner =
            area.min + cell(columns) * vec2((nth % columns) as f32, (nth / columns) as f32);
        Rect::from_min_size(corner, cell(columns) - Vec2::splat(SEAM))
    })
}

/// Draws a tile with words at its foot. Returns a painter for its picture, where that goes, and
/// whether the tile was pressed.
pub fn labelled(
    ui: &mut Ui,
    tile: Tile,
    is_open: bool,
    words: &str,
    rect: Rect,
) -> (Painter, Rect, bool) {
    let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
    let mut painter = ui.painter().clone();
    painter.set_opacity(if is_open { 1.0 } else { BLOCKED_OPACITY });
    let (style, height) = if rect.width() >= ROOMY && rect.height() >= ROOMY {
        (Type::Strong, ICON + GAP)
    } else {
        (Type::Tiny, PAD)
    };
    let (above, below) = rect.shrink(2.0).split_top_bottom_at_y(rect.bottom() - height - 2.0);
    let styles = if style == Type::Tiny { [style; 3] } else { [style, Type::Caption, Type::Tiny] };
    let words = paint::largest(&painter, words, styles, palette(ui).text, below.size());
    paint::place(&painter, words, below, Align2::CENTER_CENTER);
    (painter, paint::square(above.center(), above.size().min_elem().min(4.5 * PAD) - 2.0), pressed)
}

/// `owner` is the player's name on a screen that several share. Only a pad of one's own has keys.
pub fn show(ui: &mut Ui, desk: &mut Desk, pad: &Pad, area: Rect, owner: Option<&str>) {
    let id = Id::unique("pad with all its assets");
    // It folds away again for the next player, sheet or step.
    let occasion = (pad.ledger.seat, pad.ledger.active(), desk.view.now());
    let is_unfolded = ui.data(|data| data.get_temp(id)) == Some(occasion);
    let shows_all = is_unfolded || pad.usual.is_empty();
    let claims = if shows_all { &pad.claims } else { &pad.usual };
    let named = |offer: &Offer| owner.map_or(offer.clone(), |name| offer.clone().of(name));
    let mut places =
        places(area, claims.len() + usize::from(shows_all) + usize::from(!pad.usual.is_empty()));

    for ((asset, offer), rect) in claims.iter().zip(&mut places) {
        let (offer, words) = (named(offer), caption(*asset, pad.ledger.colours()));
        let (painter, picture, pressed) =
            labelled(ui, Tile::offered(&offer).hint(&offer.name), offer.is_open(), &words, rect);
        figures::token(&painter, *asset, picture.center(), picture.width());
        if let Some(key) = key_of(*asset)
            .filter(|_| owner.is_none() && !matches!(asset, Asset::DoubleCommodity(_)))
        {
            let ink = palette(ui).faint.gamma_multiply(0.7);
            paint::text(
                &painter,
                rect.shrink(SEAM + 1.0),
                Align2::RIGHT_TOP,
                Key::symbol_or_name(key),
                Type::Tiny,
                ink,
            );
        }
        desk.take_if(ui, &offer, pressed);
    }
    let mut with_icon = |ui: &mut Ui, tile: Tile, is_open: bool, icon: Icon, words: &str| {
        let Some(rect) = places.next() else { return false };
        let (painter, picture, pressed) = labelled(ui, tile, is_open, words, rect);
        paint::icon(&painter, icon, picture.center(), 0.6 * picture.width(), palette(ui).of(icon));
        pressed
    };
    let other = named(&pad.other_vp);
    let other_tile = match owner {
        Some(_) => Tile::offered(&other).hint(&other.name),
        None => Tile::offered(&other),
    };
    let is_pressed =
        shows_all && with_icon(ui, other_tile, other.is_open(), Icon::Points, &other.label);
    desk.take_if(ui, &other, is_pressed);
    let (icon, words) =
        if is_unfolded { (Icon::Minus, t!("pad-fewer")) } else { (Icon::Plus, t!("sheet-more")) };
    if !pad.usual.is_empty() && with_icon(ui, Tile::new(&words), true, icon, &words) {
        ui.data_mut(|data| {
            if is_unfolded {
                data.remove_by_type::<Occasion>()
            } else {
                _ = data.insert_temp::<Occasion>(id, occasion)
            }
        });
        press::screen_changed(ui);
        ui.request_repaint();
    }
    if owner.is_none() {
        take_keys(ui, desk, pad);
    }
}

type Occasion =
    (crate::journal::Seat, Option<crate::inscription::Sheet>, crate::inscription::Moment);

/// A key claims its asset whether or not that has a tile.
fn take_keys(ui: &Ui, desk: &mut Desk, pad: &Pad) {
    desk.take_if_pressed(ui, &pad.other_vp, false);
    for (asset, offer) in &pad.claims {
        let held = if matches!(asset, Asset::DoubleCommodity(_)) {
            Modifiers::SHIFT
        } else {
            Modifiers::NONE
        };
        desk.take_if(ui, offer, key_of(*asset).is_some_and(|key| press::chord(ui, held, key)));
    }
}
