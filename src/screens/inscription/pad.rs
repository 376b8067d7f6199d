//! The score pad: the active sheet, a button for each asset, and the stock. Every button has a
//! fixed place, and on a phone it works while the host is out of reach.

use super::offers::{ACTIVE_SHEET, Offers, sheet_key};
use super::{Dialog, Node, Offer, Own, Press, Viewpoint, photos};
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::{Asset, ChangedIncome, Item, LedgerView};
use crate::inscription::table::events::Kind;
use crate::inscription::{Colours, Game, Phase, SeatCommand, Sheet, View};
use crate::journal::Seat;
use crate::scene::inscription::{asset_icon, asset_token};
use crate::scene::{Icon, Ink};
use crate::screens::Shortcut;
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::inscription::ledger::caption;
use crate::text::inscription::{ledger, table};
use crate::text::t;

/// An asset in its dotted or dashed outline.
pub fn token(asset: Asset) -> Picture {
    Picture::square(&asset_token(asset, Picture::CENTRE, Picture::SIDE * 0.47))
}

pub fn icon(asset: Asset) -> Picture {
    Picture::square(&asset_icon(asset, Picture::CENTRE, Picture::SIDE * 0.84))
}

/// The offer with an asset's token and caption in place of its label.
pub fn asset_tile(offer: Offer, asset: Asset, colours: Colours) -> Offer {
    let caption = (!matches!(asset, Asset::Vp(_))).then(|| caption(asset, colours));
    offer.without_words().picture(token(asset)).detail(caption)
}

/// The buttons of one seat's pad, which a phone, the window's pad and its strips each arrange.
pub struct Pad<'a> {
    pub ledger: LedgerView<'a>,
    /// Each makes its sheet the active one.
    pub sheets: Vec<(Sheet, Offer)>,
    pub claims: Vec<(Asset, Offer)>,
    /// The assets that the active sheet is known to have. It is empty if the box knows none.
    pub usual: Vec<(Asset, Offer)>,
    pub other_vp: Offer,
    /// Each spends one, and is labelled with how many are held.
    pub stock: Vec<(Asset, Offer)>,
    /// Those of the active sheet.
    pub technologies: Vec<Offer>,
    /// What to do before anything can be entered, if that is still to be done.
    pub first_step: Option<String>,
}

impl<'a> Pad<'a> {
    /// `None` unless that seat has a pad.
    pub fn of(viewpoint: Viewpoint<'a>, seat: Seat) -> Option<Pad<'a>> {
        let offers = viewpoint.offers.pad_of(seat);
        let ledger = offers.pad()?;
        let first_step = ledger.active().is_none().then(|| t!("pad-pick-sheet"));
        let ask_for_points = |label: String, relic: bool| {
            if offers.is_window {
                viewpoint.opener(label, Dialog::Points { seat, relic }).unless(first_step.clone())
            } else {
                Offer::new(label, Press::Drawer(offers.other_points(relic).map(|form| form.title)))
            }
        };
        let activate = |sheet: Sheet| {
            let offer = offers.activate(sheet)?.ink(Icon::from(sheet).ink());
            Some((
                sheet,
                offer.shortcut(sheet_key(sheet)).setting(ACTIVE_SHEET, format!("{sheet:?}")),
            ))
        };
        let claim = |asset: Asset| {
            let offer = match offers.claim(asset) {
                Some(offer) => offer.following_on(),
                None => {
                    ask_for_points(t!("pad-claim", asset = asset.words(ledger.colours())), true)
                }
            };
            (asset, asset_tile(offer, asset, ledger.colours()))
        };
        let spend =
            |asset: Asset| Some((asset, offers.spend(asset)?.picture(icon(asset)).following_on()));
        Some(Pad {
            ledger,
            sheets: Sheet::ALL.into_iter().filter_map(activate).collect(),
            claims: Offers::claimable().map(claim).collect(),
            usual: ledger
                .active()
                .into_iter()
                .flat_map(|sheet| usual_assets(&viewpoint.view, sheet))
                .map(claim)
                .collect(),
            other_vp: ask_for_points(t!("pad-other-vp"), false).shortcut(Shortcut::Letter('V')),
            stock: Asset::STOCK.into_iter().filter_map(spend).collect(),
            technologies: offers
                .technologies()
                .into_iter()
                .map(|card| card.ink(Ink::Green))
                .collect(),
            first_step,
        })
    }
}

/// Whether a pad's player needs no more telling how a pad works.
pub fn is_learnt(view: &View, ledger: LedgerView) -> bool {
    const ENOUGH: usize = 8;
    let entries = ledger.entries();
    !view.game_box().usual.is_empty()
        || entries.iter().any(|booked| matches!(booked.entry.item, Item::Spend(_)))
        || entries.len() >= ENOUGH
}

/// The assets that a sheet is known to have, in the order that they have among all.
fn usual_assets(view: &View, sheet: Sheet) -> Vec<Asset> {
    let known = view.game_box().assets_on(sheet);
    let points = (1..=i8::MAX).chain((i8::MIN..0).rev()).map(Asset::Vp);
    let others = Offers::claimable().filter(|asset| !matches!(asset, Asset::Vp(_)));
    points.chain(others).filter(|asset| known.contains(asset)).collect()
}

fn knows_any(view: &View) -> bool {
    !(view.game_box().sheets.is_empty() && view.game_box().usual.is_empty())
}

/// A button for every asset, and for any other number of VP.
fn all_assets(pad: &Pad) -> Node {
    let claims = pad.claims.iter().map(|(_, offer)| offer.clone());
    group(Shape::Tiles, claims.chain([pad.other_vp.clone().captioned()]))
}

/// The active sheet's own assets if the box knows them, with the way to the others. Else all.
fn assets(own: Own, pad: &Pad) -> (Node, Option<Offer>) {
    let labelled = |(asset, offer): &(Asset, Offer)| {
        offer.clone().detail(caption(*asset, pad.ledger.colours()))
    };
    let tiles = match &pad.first_step {
        Some(step) if knows_any(&own.view) => {
            group(Shape::LargeTiles, [text(step, Style::Strong).inked(Ink::Gold)])
        }
        _ if pad.usual.is_empty() => return (all_assets(pad), None),
        _ => group(Shape::LargeTiles, pad.usual.iter().map(labelled)),
    };
    let more = Offer::new(t!("sheet-more"), Press::Drawer(Some(t!("pad-all-assets"))));
    (tiles, Some(more.icon(Icon::Plus)))
}

/// A phone's pad: the sheets, the assets or the photo, the stock and the technologies.
pub fn show(own: Own) -> Vec<Node> {
    let Some(pad) = Pad::of(own.viewpoint, own.seat) else { return Vec::new() };
    let switch = photos::pad::switch(own.viewpoint);
    let (tiles, mut more) = assets(own, &pad);
    let mut nodes = match photos::pad::show(own.viewpoint) {
        Some(shown) => {
            more = None;
            vec![
                group(Shape::Even, shown.tabs.into_iter().chain(switch).map(Offer::captioned)),
                Node::Sheet(shown.photo.into()),
                group(Shape::Shelf, photos::menu_button(own.viewpoint)),
            ]
        }
        None => {
            let sheets = pad.sheets.iter().map(|(_, offer)| offer.clone());
            vec![group(Shape::Even, sheets.chain(switch).map(Offer::captioned)), tiles]
        }
    };
    let stock = pad
        .stock
        .into_iter()
        .map(|(asset, offer)| offer.detail(caption(asset, pad.ledger.colours())));
    nodes.push(group(Shape::Keypad, stock).named(t!("sheet-stock")));
    // What they do is under the pad, among the player's cards.
    let technologies = pad.technologies.into_iter().map(|card| card.detail(None));
    nodes.push(group(Shape::Choices, technologies.chain(more)));
    nodes.extend(reminders(own));
    nodes
}

/// One line of what a pad tells its player to mark on paper.
pub enum ToMark {
    /// What was entered.
    Entry(String),
    /// What to mark for it.
    Mark(String),
    /// Why there is nothing to mark.
    Nothing(String),
}

/// The lines for the player's last entry, or for both of the wars just fought.
pub fn to_mark(viewpoint: Viewpoint, ledger: LedgerView) -> Vec<ToMark> {
    let mut lines = Vec::new();
    for (entry, mark) in table::prompts(&viewpoint.view, ledger, &ledger.entries()) {
        lines.push(ToMark::Entry(entry));
        if mark.is_empty() {
            lines.push(ToMark::Nothing(t!("prompt-nothing")));
        } else {
            lines.push(ToMark::Mark(mark));
        }
    }
    if lines.is_empty() {
        lines.push(ToMark::Nothing(match ledger.active() {
            Some(_) => t!("prompt-none-yet"),
            None if photos::pad::is_shown(viewpoint) => t!("photos-first-tap"),
            None => t!("prompt-no-sheet"),
        }));
    }
    lines
}

/// The incomes that are no longer what the players of this screen were told to circle.
pub fn changed_incomes(viewpoint: Viewpoint) -> Vec<Node> {
    let Viewpoint { offers, view, .. } = viewpoint;
    let mut nodes = Vec::new();
    for seat in view.seats().filter(|_| view.phase() != Phase::Finished) {
        let is_told_here = offers.seat() == Some(seat)
            || (offers.runs_the_table && !offers.attendance.has_phone(seat));
        let own = offers.pad_of(seat);
        let Some(pad) = own.pad().filter(|_| is_told_here) else { continue };
        let line = |changed: &ChangedIncome| {
            let words = ledger::changed_income(changed);
            text(t!("income-line", name = offers.name(seat), prompts = words), Style::Strong)
        };
        let lines = Vec::from_iter(pad.changed_incomes().iter().map(line));
        if !lines.is_empty() {
            let noted = own
                .for_seat(seat, t!("done"), SeatCommand::NoteIncomes)
                .named(t!("income-noted", name = offers.name(seat)));
            let row = group(Shape::Row, [group(Shape::Column, lines), noted.into()]);
            nodes.push(group(Shape::Panel, [row]).inked(Ink::Gold));
        }
    }
    nodes
}

/// The unlocked technologies that have a say in this round.
pub fn reminders(own: Own) -> Vec<Node> {
    let reminders = match own.view.round().map(|round| round.event.kind()) {
        // In a strategy round, the active sheet's technologies are listed anyway.
        None | Some(Kind::Strategy(_)) => Vec::new(),
        Some(kind) => table::reminders(own.ledger, kind),
    };
    let line = |(card, reminder)| {
        let words = [text(reminder, Style::Small).inked(Ink::Green)];
        group(Shape::Row, words.into_iter().chain(own.pencil(CardKind::Technology, &card)))
    };
    reminders.into_iter().map(line).collect()
}

/// A dialog's title and content, for other VP or for a physical relic's.
pub fn points(offers: Offers, relic: bool) -> Option<(String, Vec<Node>)> {
    let form = offers.other_points(relic)?;
    let values = offers.points(relic).into_iter().map(|(vp, offer)| {
        let tile = asset_tile(offer, Asset::Vp(vp), offers.view().colours()).following_on();
        match u8::try_from(vp) {
            Ok(digit @ 0..=9) => tile.shortcut(Shortcut::Digit(digit)),
            _ => tile,
        }
    });
    let nodes = vec![group(Shape::Tiles, values), tree::form(&form)];
    Some((form.title, nodes))
}

/// A phone has the dialogs for points and for the rarer assets ready, so that they open without the host.
pub fn drawers(own: Own) -> Vec<tree::Dialog<Game>> {
    let has_physical_relics = own.offers.claim(Asset::Relic).is_none();
    let relics = has_physical_relics.then(|| points(own.offers, true)).flatten();
    let drawer = |(title, nodes)| tree::Dialog::new(title, Press::Drawer(None), nodes);
    let pad = if knows_any(&own.view) { Pad::of(own.viewpoint, own.seat) } else { None };
    let all = pad.map(|pad| (t!("pad-all-assets"), vec![all_assets(&pad)]));
    points(own.offers, false).into_iter().chain(relics).chain(all).map(drawer).collect()
}
