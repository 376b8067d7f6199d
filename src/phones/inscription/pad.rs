//! The score pad: the active sheet, a button for each asset, and the stock. Every button has a
//! fixed place, and works while the host is out of reach.

use super::{Own, photos};
use crate::inscription::Sheet;
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::Asset;
use crate::inscription::table::events::Kind;
use crate::offers::inscription::{ACTIVE_SHEET, Offers, Tick};
use crate::phones::page::{self, Button, Dialog, Does, Node, Picture, Shape, Style, group, text};
use crate::scene::inscription::{asset_icon, asset_token};
use crate::scene::{Icon, Ink};
use crate::text::inscription::ledger::caption;
use crate::text::inscription::table;
use crate::text::{Words, t};

pub(super) fn token(asset: Asset) -> Picture {
    Picture::square(&asset_token(asset, Picture::CENTRE, Picture::SIDE * 0.47))
}

pub(super) fn icon(asset: Asset) -> Picture {
    Picture::square(&asset_icon(asset, Picture::CENTRE, Picture::SIDE * 0.84))
}

/// The active sheet, and a button for each asset.
fn grid(own: Own) -> Vec<Node> {
    let sheets = Sheet::ALL.into_iter().filter_map(|sheet| {
        let button =
            Button::offered(&own.offers.activate(sheet)?).without_words().detail(sheet.words());
        Some(button.ink(Icon::from(sheet).ink()).setting(ACTIVE_SHEET, format!("{sheet:?}")))
    });
    let mut tiles: Vec<Button> = Offers::claimable().map(|asset| claim(own, asset)).collect();
    tiles.push(
        Button::new("", open_points(own, false))
            .name(t!("pad-other-vp"))
            .detail(t!("pad-other-vp")),
    );
    let switch = own.photos.switch(&own.look.pointing).map(|switch| photos::tile(own, switch));
    vec![group(Shape::Even, sheets.chain(switch)), group(Shape::Tiles, tiles)]
}

pub(super) fn show(own: Own) -> Vec<Node> {
    let Own { offers, view, ledger, .. } = own;
    let stock = Asset::STOCK.into_iter().filter_map(|asset| {
        Some(Button::offered(&offers.spend(asset)?).picture(icon(asset)).following_on())
    });
    let technologies = offers.technologies();
    let mut nodes = photos::pad(own).map_or_else(|| grid(own), Vec::from);
    nodes.push(group(Shape::Fives, stock).named(t!("sheet-stock")));
    nodes.push(group(
        Shape::Column,
        technologies.iter().map(|offer| Button::offered(offer).ink(Ink::Green)),
    ));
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
pub(super) fn ticks(own: Own) -> Vec<Node> {
    let tick = |Tick { icon, offer }| Button::offered(&offer).detail(None).icon(icon).into();
    own.offers.ticks().into_iter().map(tick).collect()
}

fn claim(own: Own, asset: Asset) -> Button {
    let button = match own.offers.claim(asset) {
        Some(offer) => Button::offered(&offer).following_on(),
        None => {
            Button::new("", open_points(own, true)).name(t!("pad-claim", asset = asset.words()))
        }
    };
    let caption = (!matches!(asset, Asset::Vp(_))).then(|| caption(asset));
    button.without_words().picture(token(asset)).detail(caption)
}

fn open_points(own: Own, relic: bool) -> Does {
    Does::Open(own.offers.other_points(relic).map(|form| form.title))
}

/// For other VP, and for a physical relic's.
pub(super) fn drawers(own: Own) -> Vec<Dialog> {
    let drawer = |relic: bool| {
        let form = own
            .offers
            .other_points(relic)
            .filter(|_| !relic || own.offers.claim(Asset::Relic).is_none())?;
        let values = own
            .offers
            .points(relic)
            .into_iter()
            .map(|(_, offer)| Button::offered(&offer).following_on());
        let mut children = vec![group(Shape::Tiles, values), page::form(&form)];
        if relic {
            children.push(text(t!("relic-name-help"), Style::Small));
            children.push(page::buttons(Shape::Pairs, &own.offers.relic_names(own.seat)));
        }
        Some(Dialog { title: form.title, close: Does::Open(None), children })
    };
    [false, true].into_iter().filter_map(drawer).collect()
}
