//! Photos of cards: taking one where the card is named, and showing it there from then on.

use super::{Act, Dialog, Shot, answers, button, with_gallery};
use crate::formats::card_photos::can_be_photographed;
use crate::inscription::game_box::CardId;
use crate::scene::{Figure, Icon};
use crate::screens::inscription::offers::Offer;
use crate::screens::inscription::{Node, Viewpoint};
use crate::screens::tree::{Photo, Picture, Shape, Subject, group};
use crate::text::{Words, t};

/// The album's name for the photo of a card, if it has one.
pub fn photo_name(viewpoint: Viewpoint, card: &CardId) -> Option<String> {
    let photo = viewpoint.photos.album.card_photo(card)?;
    viewpoint.photos.are_in_use().then_some(photo.name)
}

fn enlarge(viewpoint: Viewpoint, card: &CardId) -> Offer {
    let press = viewpoint.turn(|state| state.photos.enlarged = Some(card.clone()));
    let figures = photo_name(viewpoint, card).map(|picture| Figure::Cutout {
        picture,
        centre: Picture::CENTRE,
        size: [Picture::SIDE; 2],
        otherwise: Vec::new(),
    });
    Offer::symbol(
        Picture::square(figures.as_slice()),
        t!("card-enlarge", card = card.name.words()),
        press,
    )
}

/// A card's photo, if it has one. A tap enlarges it.
pub fn photo(viewpoint: Viewpoint, card: &CardId, subject: Subject) -> Option<Node> {
    let photo = photo_name(viewpoint, card)?;
    Some(
        Photo { name: card.name.words(), photo, subject, offer: Some(enlarge(viewpoint, card)) }
            .into(),
    )
}

fn shot(viewpoint: Viewpoint, card: &CardId) -> Option<Shot> {
    if !viewpoint.photos.are_in_use() || !can_be_photographed(card.kind) {
        return None;
    }
    let mut names = viewpoint.view.game_box().names(card.kind).into_iter();
    Some(Shot::Card(card.kind, names.position(|name| *name == card.name)?))
}

/// The button that photographs a card, while that has no photo.
pub fn camera(viewpoint: Viewpoint, card: &CardId) -> Option<Node> {
    let shot = shot(viewpoint, card).filter(|_| photo_name(viewpoint, card).is_none())?;
    let name = t!("card-take", card = card.name.words());
    Some(Offer::symbol(Picture::icon(Icon::Camera), name, shot.into()).into())
}

/// For a row that has no room for a photo: the button that shows it, or else the one that takes it.
pub fn enlarger_or_camera(viewpoint: Viewpoint, card: &CardId) -> Option<Node> {
    match photo_name(viewpoint, card) {
        Some(_) => Some(enlarge(viewpoint, card).into()),
        None => camera(viewpoint, card),
    }
}

pub(super) fn enlarged(viewpoint: Viewpoint) -> Option<Dialog> {
    let card = viewpoint.state.photos.enlarged.as_ref()?;
    let photo = viewpoint.photos.album.card_photo(card)?;
    let again = button(t!("card-retake"), shot(viewpoint, card)?).icon(Icon::Camera);
    let mut nodes = vec![
        Photo {
            name: card.name.words(),
            photo: photo.name,
            subject: Subject::Enlarged,
            offer: None,
        }
        .into(),
        with_gallery(viewpoint, again),
    ];
    let close = viewpoint.turn(|state| state.photos.enlarged = None);
    let earlier = photo
        .has_earlier
        .then(|| button(t!("card-earlier"), Act::EarlierCardPhoto).icon(Icon::Undo));
    let last_row = earlier.into_iter().chain([button(t!("done"), close.clone()).primary()]);
    if viewpoint.offers.is_window {
        let again = nodes.split_off(1);
        nodes.push(group(Shape::Exits, again).with(last_row));
    } else {
        nodes.push(answers(last_row));
    }
    Some(Dialog::new(card.name.words(), close, nodes))
}
