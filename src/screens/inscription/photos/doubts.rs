//! What a scan is unsure of: its doubtful rings, and the parts that its photo does not show.

use super::reading::Reading;
use super::{Act, Shot, answers, button, framing, with_gallery};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::SIZE;
use crate::scene::{Figure, Icon, Ink};
use crate::screens::inscription::{Node, Viewpoint};
use crate::screens::tree::{Photo, Shape, Style, Subject, group, text};
use crate::session::album::{Mark, Scan, Token};
use crate::text::{capitalized, t};
use crate::vision::Unread;
use serde::{Deserialize, Serialize};

/// What the marker has left round a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drawn {
    Nothing,
    Ring,
    SlashedRing,
}

pub(super) fn settle(scan: &mut Scan, token: Token, drawn: Drawn) {
    if scan.doubts.iter().all(|(doubt, _)| *doubt != token) {
        return;
    }
    scan.marks.retain(|mark| !mark.token.is_near(token.at));
    if drawn != Drawn::Nothing {
        scan.marks.push(Mark { token, slashed: drawn == Drawn::SlashedRing, sure: true });
    }
}

/// Each doubtful ring that would change the result, enlarged. It keeps its place once it is answered.
pub(super) fn rings(viewpoint: Viewpoint, reading: &Reading) -> Vec<Node> {
    let mut nodes = Vec::new();
    for (token, close_up) in reading.scan.doubts.iter().filter(|(token, _)| reading.matters(*token))
    {
        let asset = reading.asset_at(token.at);
        let name = asset.map_or_else(
            || t!("scan-unnamed-ring"),
            |asset| capitalized(&asset.words(viewpoint.view.colours())),
        );
        let now = match reading.scan.marks.iter().find(|mark| mark.token.is_near(token.at)) {
            None => Drawn::Nothing,
            Some(mark) if mark.slashed && asset.is_none_or(Asset::is_stock) => Drawn::SlashedRing,
            Some(_) => Drawn::Ring,
        };
        let mut choices =
            vec![(t!("scan-ringed"), Drawn::Ring), (t!("scan-not-ringed"), Drawn::Nothing)];
        if asset.is_some_and(Asset::is_stock) || now == Drawn::SlashedRing {
            choices.insert(1, (t!("scan-slashed"), Drawn::SlashedRing));
        }
        let choice = |(label, drawn)| {
            button(label, Act::Settle(*token, drawn)).under(&name).chosen(drawn == now)
        };
        let question = group(
            Shape::Column,
            [text(&name, Style::Small), answers(choices.into_iter().map(choice))],
        );
        let photo =
            Photo { name, photo: close_up.name.clone(), subject: Subject::Detail, offer: None };
        nodes.push(group(Shape::Row, [photo.into(), question]));
    }
    if !nodes.is_empty() {
        nodes
            .insert(0, text(t!("scan-doubts", count = nodes.len()), Style::Strong).inked(Ink::Red));
    }
    nodes
}

/// What is wrong with the photo, and the way to add another.
pub(super) fn warnings(viewpoint: Viewpoint, reading: &Reading) -> Vec<Node> {
    let warning = |words: String| text(words, Style::Body).inked(Ink::Gold);
    let mut nodes = Vec::from_iter(reading.scan.failure.as_deref().map(framing::why).map(warning));
    if reading.blank.is_some() && reading.scan.marks.is_empty() {
        nodes.push(warning(t!("scan-no-rings")));
    }
    if reading.scan.is_blurred {
        nodes.push(warning(t!("scan-blurred")));
    }
    let hidden = reading.hidden().len();
    if hidden > 0 {
        nodes.push(warning(t!("scan-unread", count = hidden)));
        nodes.push(with_gallery(
            viewpoint,
            button(t!("scan-add-photo"), Shot::UnreadParts).icon(Icon::Camera),
        ));
    }
    nodes
}

/// Shades the unread squares, while they hide something that matters.
pub(super) fn shading(reading: &Reading) -> Vec<Figure> {
    if reading.hidden().is_empty() {
        return Vec::new();
    }
    let side = Unread::SIDE * SIZE[0];
    let square = |corner: [f32; 2]| Figure::Plate {
        centre: corner.map(|along| along * SIZE[0] + side / 2.0),
        size: [side; 2],
        corner: 0.0,
        paint: Ink::Gold.faded(0.3),
    };
    reading.scan.unread.squares().map(square).collect()
}
