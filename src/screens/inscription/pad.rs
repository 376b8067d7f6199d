//! The score pad: the active sheet, a button for each asset, and the stock. Every button has a
//! fixed place, and works while the host is out of reach.

use super::{Node, Offer, Press};
use super::{Own, photos};
use crate::inscription::Sheet;
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::Asset;
use crate::inscription::table::events::Kind;
use crate::scene::inscription::{asset_icon, asset_token};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{ACTIVE_SHEET, Offers, Tick};
use crate::screens::tree::{self, Dialog, Picture, Shape, Style, group, text};
use crate::text::inscription::ledger::caption;
use crate::text::inscription::table;
use crate::text::{Words, t};

pub fn token(asset: Asset) -> Picture {
    Picture::square(&asset_token(asset, Picture::CENTRE, Picture::SIDE * 0.47))
}

pub fn icon(asset: Asset) -> Picture {
    Picture::square(&asset_icon(asset, Picture::CENTRE, Picture::SIDE * 0.84))
}

/// The active sheet, and a button for each asset.
fn grid(own: Own) -> Vec<Node> {
    let sheets = Sheet::ALL.into_iter().filter_map(|sheet| {
        let button = (own.offers.activate(sheet)?).without_words().detail(sheet.words());
        Some(button.ink(Icon::from(sheet).ink()).setting(ACTIVE_SHEET, format!("{sheet:?}")))
    });
    let mut tiles: Vec<Offer> = Offers::claimable().map(|asset| claim(own, asset)).collect();
    tiles.push(
        Offer::new("", open_points(own, false))
            .named(t!("pad-other-vp"))
            .detail(t!("pad-other-vp")),
    );
    let switch = photos::pad::switch(own.viewpoint).map(Offer::captioned);
    vec![group(Shape::Even, sheets.chain(switch)), group(Shape::Tiles, tiles)]
}

/// The sheets' tabs and the photo, unless the grid shows.
fn photo(own: Own) -> Option<Vec<Node>> {
    let pad = photos::pad::show(own.viewpoint)?;
    let tabs = pad.tabs.into_iter().chain(photos::pad::switch(own.viewpoint));
    Some(vec![
        group(Shape::Even, tabs.map(Offer::captioned)),
        Node::Sheet(pad.photo.into()),
        group(Shape::Shelf, photos::menu_button(own.viewpoint)),
    ])
}

pub fn show(own: Own) -> Vec<Node> {
    let Own { ledger, .. } = own;
    let offers = own.offers;
    let view = own.view;
    let stock = Asset::STOCK
        .into_iter()
        .filter_map(|asset| Some((offers.spend(asset)?).picture(icon(asset)).following_on()));
    let technologies = offers.technologies();
    let mut nodes = photo(own).unwrap_or_else(|| grid(own));
    nodes.push(group(Shape::Keypad, stock).named(t!("sheet-stock")));
    nodes
        .push(group(Shape::Column, technologies.iter().map(|offer| offer.clone().ink(Ink::Green))));
    // In a strategy round, the active sheet's technologies are listed anyway.
    let kind = view.round().map(|round| round.event.kind());
    let kind = kind.filter(|kind| !matches!(kind, Kind::Strategy(_)));
    for (card, reminder) in kind.into_iter().flat_map(|kind| table::reminders(ledger, kind)) {
        let line = [text(reminder, Style::Small).inked(Ink::Green)].into_iter();
        nodes.push(group(Shape::Row, line.chain(own.pencil(CardKind::Technology, &card))));
    }
    nodes
}

/// What is left to spend of each kind. A tap ticks one off.
pub fn ticks(own: Own) -> Vec<Node> {
    let tick = |Tick { icon, offer }| offer.clone().detail(None).icon(icon).into();
    own.offers.ticks().into_iter().map(tick).collect()
}

fn claim(own: Own, asset: Asset) -> Offer {
    let button = match own.offers.claim(asset) {
        Some(offer) => offer.clone().following_on(),
        None => {
            Offer::new("", open_points(own, true)).named(t!("pad-claim", asset = asset.words()))
        }
    };
    asset_tile(button, asset)
}

/// The offer with an asset's token and caption in place of its label.
pub fn asset_tile(button: Offer, asset: Asset) -> Offer {
    let caption = (!matches!(asset, Asset::Vp(_))).then(|| caption(asset));
    button.without_words().picture(token(asset)).detail(caption)
}

fn open_points(own: Own, relic: bool) -> Press {
    Press::Drawer(own.offers.other_points(relic).map(|form| form.title))
}

/// For other VP, and for a physical relic's.
pub fn drawers(own: Own) -> Vec<Dialog<crate::inscription::Game>> {
    let drawer = |relic: bool| {
        let form = own
            .offers
            .other_points(relic)
            .filter(|_| !relic || own.offers.claim(Asset::Relic).is_none())?;
        let values =
            own.offers.points(relic).into_iter().map(|(_, offer)| offer.clone().following_on());
        let mut children = vec![group(Shape::Tiles, values), tree::form(&form)];
        if relic {
            children.push(text(t!("relic-name-help"), Style::Small));
            children.push(group(Shape::List, &own.offers.relic_names(own.seat)));
        }
        Some(Dialog::new(form.title, Press::Drawer(None), children))
    };
    [false, true].into_iter().filter_map(drawer).collect()
}
