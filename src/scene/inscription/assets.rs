//! How an asset is drawn: its icon, in a dashed circle if it is kept and a dotted one if not.

use crate::inscription::ledger::{Asset, Commodity};
use crate::inscription::{Colours, Side};
use crate::scene::{Dash, Figure, Icon, Ink, Point, moved};
use crate::text::number;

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

/// How the assets look at one table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetLooks {
    pub colours: Colours,
    /// The album's pictures that stand in for our icons.
    pub own_icons: Vec<(Asset, String)>,
}

impl AssetLooks {
    /// What is drawn for a [`Figure::Asset`].
    pub fn figures(&self, asset: Asset, centre: Point, size: f32) -> Vec<Figure> {
        let otherwise = drawn_icon(asset, centre, size, self.colours);
        let Some((_, picture)) = self.own_icons.iter().find(|(of, _)| *of == asset) else {
            return otherwise;
        };
        vec![Figure::Cutout {
            picture: picture.clone(),
            centre,
            size: [CUTOUT * size; 2],
            otherwise,
        }]
    }

    /// The assets that have a colour or a picture of their own.
    pub(in crate::scene) fn customised(&self) -> impl Iterator<Item = Asset> {
        let coloured = Commodity::ALL.into_iter().filter(|&kind| self.colours.of(kind).is_some());
        let coloured =
            coloured.flat_map(|kind| [Asset::Commodity(kind), Asset::DoubleCommodity(kind)]);
        coloured.chain(self.own_icons.iter().map(|(asset, _)| *asset))
    }
}

/// Our own icon for an asset.
pub(in crate::scene) fn drawn_icon(
    asset: Asset,
    centre: Point,
    size: f32,
    colours: Colours,
) -> Vec<Figure> {
    let icon = Icon::from(asset);
    let ink = match asset {
        Asset::Commodity(kind) | Asset::DoubleCommodity(kind) => {
            colours.of(kind).map_or(icon.ink(), Ink::from)
        }
        _ => icon.ink(),
    };
    match asset {
        Asset::Vp(vp) => {
            let [ink, numeral] =
                if vp < 0 { [Ink::Red, Ink::OnAccent] } else { [Ink::Brass, Ink::Night] };
            let text = number(Some(vp));
            let height = size * if text.chars().count() > 1 { 0.66 } else { 0.82 };
            let ground = Figure::painted_icon(icon, centre, size * 1.16, ink);
            vec![ground, Figure::centred(text, centre, height, numeral)]
        }
        Asset::Focus(_) => vec![
            Figure::plate(centre, [size * 0.96; 2], size * 0.22, ink),
            Figure::painted_icon(icon, centre, size * 0.72, Ink::OnAccent),
        ],
        Asset::DoubleCommodity(_) => {
            let places = [-0.26, 0.26].map(|by| moved(centre, by * size, by * size * 0.55));
            places.map(|at| Figure::painted_icon(icon, at, size * 0.62, ink)).to_vec()
        }
        _ => vec![Figure::painted_icon(icon, centre, size, ink)],
    }
}

/// An asset without its outline, `size` across.
pub fn asset_icon(asset: Asset, centre: Point, size: f32) -> Vec<Figure> {
    vec![Figure::Asset { asset, centre, size }]
}

pub fn asset_token(asset: Asset, centre: Point, radius: f32) -> Vec<Figure> {
    let dash = if asset.is_stock() { Dash::Dashed } else { Dash::Dotted };
    let paint = Ink::Text.faded(0.6);
    let outline = Figure::Ring { centre, radius, width: radius * TOKEN_OUTLINE, paint, dash };
    vec![Figure::Asset { asset, centre, size: radius * TOKEN_ICON }, outline]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inscription::GameBox;
    use crate::inscription::game_box::{Colour, Key, Value};
    use crate::scene::asset_fragments;

    #[test]
    fn a_phone_is_sent_only_the_assets_with_a_look_of_their_own() {
        let mut game_box = GameBox::default();
        game_box.learn(Key::Colour(Commodity::Round), Value::Colour(Colour::Blue));
        let own_icons = vec![(Asset::Vp(2), "two.png".to_owned())];
        let sent = asset_fragments(&AssetLooks { colours: game_box.colours(), own_icons });
        assert_eq!(
            Vec::from_iter(sent.keys()),
            ["Commodity(Round)", "DoubleCommodity(Round)", "Vp(2)"]
        );
        assert!(sent["Commodity(Round)"].contains("#4493f5"));
        assert!(sent["Vp(2)"].contains(r#"href="two.png""#));
    }
}
