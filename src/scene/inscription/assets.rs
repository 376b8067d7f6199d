//! How an asset is drawn: its icon, in a dashed circle if it is kept and a dotted one if not.

use crate::inscription::Side;
use crate::inscription::ledger::Asset;
use crate::scene::{Dash, Figure, Icon, Ink, Paint, Point};
use std::cell::RefCell;

/// The size of a token's icon and the width of its outline, as multiples of its radius.
const TOKEN_ICON: f32 = 1.24;
const TOKEN_OUTLINE: f32 = 0.085;
/// A picture from the album is this much larger than our icon, since it has a margin of its own.
const CUTOUT: f32 = 1.4;

impl From<Asset> for Icon {
    fn from(asset: Asset) -> Icon {
        match asset {
            Asset::Vp(_) => Icon::Points,
            Asset::Planet => Icon::Planet,
            Asset::TradeGood => Icon::TradeGood,
            Asset::Vote => Icon::Vote,
            Asset::Specialty(specialty) => {
                [Icon::Propulsion, Icon::Biotic, Icon::Cybernetic, Icon::Crosshair]
                    [specialty as usize]
            }
            Asset::Focus(resource) => resource.into(),
            Asset::Commodity(commodity) | Asset::DoubleCommodity(commodity) => {
                [Icon::Triangle, Icon::Diamond, Icon::Round][commodity as usize]
            }
            Asset::Councilor => Icon::Councilor,
            Asset::Population => Icon::Population,
            Asset::Faction => Icon::Faction,
            Asset::Relic => Icon::Relic,
            Asset::Neighbor(Side::Left) => Icon::ArrowLeft,
            Asset::Neighbor(Side::Right) => Icon::ArrowRight,
            Asset::Mecatol => Icon::Mecatol,
        }
    }
}

thread_local! {
    /// The pictures that stand in for our icons. Like the language, they are set for the thread.
    static OWN_ICONS: RefCell<Vec<(Asset, String)>> = const { RefCell::new(Vec::new()) };
}

/// Sets the pictures that stand in for our icons, and returns whether they have changed.
pub fn show_own_icons(icons: Vec<(Asset, String)>) -> bool {
    OWN_ICONS.with_borrow_mut(|shown| std::mem::replace(shown, icons) != *shown)
}

pub fn own_icons() -> Vec<(Asset, String)> {
    OWN_ICONS.with_borrow(Clone::clone)
}

/// An asset without its outline, `size` across.
pub fn asset_icon(asset: Asset, centre: Point, size: f32) -> Vec<Figure> {
    let own = OWN_ICONS.with_borrow(|icons| icons.iter().find(|(of, _)| *of == asset).cloned());
    let otherwise = drawn_icon(asset, centre, size);
    match own {
        Some((_, picture)) => {
            vec![Figure::Cutout { picture, centre, size: CUTOUT * size, otherwise }]
        }
        None => otherwise,
    }
}

fn drawn_icon(asset: Asset, centre: Point, size: f32) -> Vec<Figure> {
    let icon = Icon::from(asset);
    let [x, y] = centre;
    let paint = Paint::from(icon.ink());
    match asset {
        Asset::Vp(vp) => {
            let inks = if vp < 0 { [Ink::Red, Ink::OnAccent] } else { [Ink::Brass, Ink::Night] };
            let [paint, numeral] = inks.map(Paint::from);
            let text = vp.to_string().replace('-', "−");
            let height = size * if text.chars().count() > 1 { 0.66 } else { 0.82 };
            vec![
                Figure::Icon { icon, centre, size: size * 1.16, paint },
                Figure::Text { text, at: centre, centred: true, size: height, paint: numeral },
            ]
        }
        Asset::Focus(_) => vec![
            Figure::Plate { centre, size: [size * 0.96; 2], corner: size * 0.22, paint },
            Figure::Icon { icon, centre, size: size * 0.72, paint: Ink::OnAccent.into() },
        ],
        Asset::DoubleCommodity(_) => [-0.26, 0.26]
            .map(|offset| Figure::Icon {
                icon,
                centre: [x + offset * size, y + offset * size * 0.55],
                size: size * 0.62,
                paint,
            })
            .to_vec(),
        _ => vec![Figure::Icon { icon, centre, size, paint }],
    }
}

pub fn asset_token(asset: Asset, centre: Point, radius: f32) -> Vec<Figure> {
    let dash = if asset.is_stock() { Dash::Dashed } else { Dash::Dotted };
    let mut figures = asset_icon(asset, centre, radius * TOKEN_ICON);
    figures.push(Figure::Ring {
        centre,
        radius,
        width: radius * TOKEN_OUTLINE,
        paint: Ink::Text.faded(0.6),
        dash,
    });
    figures
}
