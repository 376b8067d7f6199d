//! One printed space of a track, a chart or a card, as it looks while it is copied.

use super::{asset_icon, asset_token};
use crate::inscription::game_box::Value;
use crate::inscription::ledger::Asset;
use crate::scene::{Figure, Ink, Paint};

/// The width and height of a space's picture.
pub const SPACE: [f32; 2] = [44.0, 30.0];

const TEXT_SIZE: f32 = 16.0;
/// The sizes of VP that fill a space, and of an icon that shares one.
const LONE_ICON: f32 = 22.0;
const PAIRED_ICON: f32 = 17.0;

/// What a number in a space stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printed {
    Points,
    /// A number that has no icon.
    Number,
    /// VP that are lost.
    Penalty,
    /// The VP that follow that icon.
    PointsAfter(Asset),
    /// The number says how many of that asset there are.
    Amount(Asset),
}

/// A `value` of `None` is a space that has not been copied yet.
pub fn space(printed: Printed, value: Option<&Value>) -> Vec<Figure> {
    space_from(0.0, printed, value)
}

/// Draws a space that starts at `left`, for one that is further along a row.
pub fn space_from(left: f32, printed: Printed, value: Option<&Value>) -> Vec<Figure> {
    let at = |x: f32| [left + x, SPACE[1] / 2.0];
    let middle = at(SPACE[0] / 2.0);
    let words = |text: &str, x: f32, paint: Paint| Figure::centred(text, at(x), TEXT_SIZE, paint);
    let icon = |asset: Asset, x: f32, size: f32| Figure::Asset { asset, centre: at(x), size };
    let faint = Ink::Text.faded(0.55);
    let points = |vp: i16| Asset::Vp(vp as i8);
    match (value, printed) {
        (Some(&Value::Asset(asset)), _) => asset_token(asset, middle, 14.5),
        (Some(&Value::Colour(colour)), _) => {
            vec![Figure::plate(middle, [32.0, 22.0], 5.0, Ink::from(colour))]
        }
        (Some(Value::Number(number)), Printed::Number) => {
            vec![words(&number.to_string(), SPACE[0] / 2.0, Ink::Text.into())]
        }
        (Some(&Value::Number(vp)), Printed::Points) => asset_icon(points(vp), middle, LONE_ICON),
        (Some(&Value::Number(vp)), Printed::Penalty) => asset_icon(points(-vp), middle, LONE_ICON),
        (Some(Value::Number(0)), Printed::PointsAfter(asset)) => asset_icon(asset, middle, 18.0),
        (Some(&Value::Number(vp)), Printed::PointsAfter(asset)) => {
            vec![icon(asset, 11.0, PAIRED_ICON), icon(points(vp), 32.0, 19.0)]
        }
        (Some(Value::Number(0)), Printed::Amount(_)) => vec![words("0", SPACE[0] / 2.0, faint)],
        (Some(Value::Number(count)), Printed::Amount(asset)) => {
            vec![words(&count.to_string(), 11.0, Ink::Text.into()), icon(asset, 31.0, PAIRED_ICON)]
        }
        (None, Printed::PointsAfter(asset)) => {
            vec![icon(asset, 13.0, PAIRED_ICON), words("?", 32.0, faint)]
        }
        (None | Some(Value::Ai(_)), _) => vec![words("?", SPACE[0] / 2.0, faint)],
    }
}
