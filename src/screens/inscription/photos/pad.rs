//! A photo as the pad: a tap rings an asset, and another slashes it.

use super::naming::Purpose;
use super::outlining::{self, Outlining};
use super::{Act, ActResult, PhotoState, Photos, button, menu_button, photo_node};
use crate::inscription::ledger::{Asset, Drawn, Item, LedgerView};
use crate::inscription::sheets::layout::{Area, Point, PrintedAsset};
use crate::inscription::{Command, Game, SeatCommand, Sheet};
use crate::scene::inscription::asset_token;
use crate::scene::inscription::sheet::ring_marks;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{Offer, Order, sheet_key};
use crate::screens::inscription::{Press, Tab, Viewpoint};
use crate::screens::{Objection, tree};
use crate::session::Intent;
use crate::session::album::Token;
use crate::text::{Words, number, t};
use serde::{Deserialize, Serialize};

/// How much larger a ring is than what it goes round.
const RING: f32 = 1.15;

/// A tap on the pad's photo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PadTap {
    pub sheet: Sheet,
    pub at: Point,
    pub round: u8,
    /// The same place was tapped again while this tap waited, which spends its asset.
    pub is_spent: bool,
}

/// The parts of a pad that is a photo.
pub struct PhotoPad {
    /// One for each sheet.
    pub tabs: [Offer; 4],
    pub photo: tree::Sheet<Game>,
}

/// `None` while the grid shows.
pub fn show(viewpoint: Viewpoint) -> Option<PhotoPad> {
    let state = &viewpoint.state.photos;
    let shown = viewpoint.photos.shown(state)?;
    let pad = viewpoint.offers.pad()?;
    let photo = viewpoint.photos.own_photo(shown)?;
    let tabs = Sheet::ALL.map(|sheet| {
        let label = if pad.active() == Some(sheet) { t!("sheet-active") } else { sheet.words() };
        button(label, Act::View(sheet))
            .named(t!("sheet-view", sheet = sheet.words()))
            .icon(sheet)
            .ink(Icon::from(sheet).ink())
            .chosen(sheet == shown)
            .shortcut(sheet_key(sheet))
    });
    let mut marks = Vec::from_iter(
        photo.own.outlines.iter().flat_map(|outline| outlining::figures(outline, Ink::Blue)),
    );
    if state.is_mending {
        marks.extend(photo.spots().flat_map(|spot| asset_token(spot.asset, spot.at, spot.radius)));
    } else {
        for Drawn { ring, slashed, .. } in pad.rings(shown) {
            marks.extend(ring_marks(ring.round.at, RING * ring.round.radius, slashed, Ink::Orange));
        }
    }
    if let Some(token) = state.moving.or(state.question.as_ref().map(|question| question.token)) {
        marks.extend(ring_marks(token.at, RING * token.radius, false, Ink::Teal));
    }
    for tap in state.waiting_taps.iter().filter(|tap| tap.sheet == shown) {
        marks.extend(ring_marks(
            tap.at,
            RING * Token::around(tap.at).radius,
            tap.is_spent,
            Ink::Teal,
        ));
    }
    let spots = photo.spots().map(|spot| (spot.asset.words(pad.colours()), Token::of(spot)));
    let photo = photo_node(shown.words(), photo.name(), &marks, spots, Act::Tap(shown).into());
    Some(PhotoPad { tabs, photo })
}

pub fn is_shown(viewpoint: Viewpoint) -> bool {
    viewpoint.photos.shown(&viewpoint.state.photos).is_some()
}

/// The way to the other of the photo and the grid, or out of mending. Without a photo, it is the
/// way to take one.
pub fn switch(viewpoint: Viewpoint) -> Option<Offer> {
    let photos = viewpoint.photos;
    let showing_grid = |grid| viewpoint.turn(|state| photos.show_grid(grid, &mut state.photos));
    if !photos.has_any() {
        menu_button(viewpoint)
    } else if !is_shown(viewpoint) {
        Some(button(t!("photos-show"), showing_grid(false)).icon(Icon::Camera))
    } else if viewpoint.state.photos.is_mending {
        Some(button(t!("done"), mending(viewpoint, false)).icon(Icon::Check).chosen(true))
    } else {
        Some(button(t!("photos-grid"), showing_grid(true)).icon(Icon::Grid))
    }
}

/// The press that starts or ends the mending of spots.
pub(super) fn mending(viewpoint: Viewpoint, is_mending: bool) -> Press {
    viewpoint.turn(|state| {
        viewpoint.photos.show_grid(false, &mut state.photos);
        state.tab = Tab::Play;
        state.photos.is_mending = is_mending;
        state.photos.is_menu_open = false;
        state.photos.moving = None;
    })
}

/// What a tap on the photo does, if one shows, or that it is damaged.
pub fn hint(viewpoint: Viewpoint) -> Option<String> {
    damage(viewpoint)
        .or_else(|| mending_hint(viewpoint))
        .or_else(|| is_shown(viewpoint).then(|| t!("photos-how")))
}

pub fn damage(viewpoint: Viewpoint) -> Option<String> {
    let photo = viewpoint.photos.own_photo(viewpoint.photos.shown(&viewpoint.state.photos)?)?;
    photo.damage().map(|error| error.problem.words())
}

/// What a tap on the photo does while its spots are being mended.
pub fn mending_hint(viewpoint: Viewpoint) -> Option<String> {
    let state = &viewpoint.state.photos;
    if !state.is_mending || !is_shown(viewpoint) {
        return None;
    }
    Some(if state.moving.is_some() { t!("spots-move-help") } else { t!("spots-mend-help") })
}

/// The answer to a tap in an area: what the app has there already.
fn kept_by_the_app(pad: LedgerView, area: Area) -> String {
    let row = |asset: Asset| {
        t!("area-kept-row", ringed = pad.tally().claimed(asset), slashed = pad.tally().spent(asset))
    };
    let vp = |sheet: Sheet| t!("area-kept-vp", vp = number(Some(pad.vp_in_areas(sheet))));
    match area {
        Area::Population => vp(Sheet::Expansion),
        Area::Chart => vp(Sheet::Industry),
        Area::Goods => row(Asset::TradeGood),
        Area::Votes => row(Asset::Vote),
        Area::LeftWars | Area::RightWars => vp(Sheet::Warfare),
    }
}

impl Photos<'_> {
    pub(super) fn has_any(self) -> bool {
        // This counts them all, since asking the album for a photo starts its analysis.
        self.are_in_use()
            && self.offers.pad().is_some()
            && Sheet::ALL.into_iter().filter_map(|sheet| self.own_photo(sheet)).count() > 0
    }

    /// Turns to a sheet that has just become active, and drops an outline whose photo was refused.
    pub fn follow(self, state: &mut PhotoState) {
        if self.album.intake(self.owner).is_none() {
            state
                .outlining
                .take_if(|open| open.slot.is_some_and(|slot| !self.album.has_photo(slot)));
        }
        let active = self.offers.pad().and_then(|pad| pad.active());
        if state.followed != active {
            state.followed = active;
            state.viewing = active.or(state.viewing);
        }
    }

    /// The sheet whose photo shows in place of the grid.
    fn shown(self, state: &PhotoState) -> Option<Sheet> {
        if state.shows_grid || !self.has_any() {
            return None;
        }
        let has_photo = |sheet: &Sheet| self.own_photo(*sheet).is_some();
        state.viewing.or_else(|| Sheet::ALL.into_iter().find(has_photo)).filter(has_photo)
    }

    fn show_grid(self, shows_grid: bool, state: &mut PhotoState) {
        state.shows_grid = shows_grid;
        state.viewing.take_if(|sheet| self.own_photo(*sheet).is_none());
    }

    /// A second tap on its tab makes a sheet active. So does the first if it has no photo, since the
    /// grid enters on the active sheet.
    pub(super) fn view(self, sheet: Sheet, state: &mut PhotoState) -> Option<Order> {
        let is_meant = self.shown(state) == Some(sheet) || self.own_photo(sheet).is_none();
        state.viewing = Some(sheet);
        state.moving = None;
        let offer = self.offers.activate(sheet)?;
        offer.order().filter(|_| is_meant && offer.is_open() && offer.chosen != Some(true))
    }

    pub(super) fn tap(self, tap: PadTap, state: &mut PhotoState) -> ActResult {
        let PadTap { sheet, at, .. } = tap;
        let (Some(pad), Some(photo)) = (self.offers.pad(), self.own_photo(sheet)) else {
            return Err(Objection::late());
        };
        if let Some(moved) = state.moving.take() {
            self.move_spot(&photo, moved, at)?;
            return Ok(None);
        }
        let spot = photo.spot_near(at);
        let token = spot.as_ref().map_or_else(|| photo.token_near(at), Token::of);
        // A phone that was out of reach sends its taps together, and each may have to be asked about.
        let asked = state.question.iter_mut().filter_map(|question| match &mut question.purpose {
            Purpose::Ring(tap) => Some(tap),
            _ => None,
        });
        if let Some(waiting) = asked
            .chain(&mut state.waiting_taps)
            .find(|other| other.sheet == sheet && token.is_near(other.at))
        {
            waiting.is_spent = true;
            return Ok(None);
        }
        if let Some(area) = outlining::lacking(&photo) {
            state.outlining.get_or_insert(Outlining::new(Some(photo.slot), area));
            state.waiting_taps.push(tap);
            return Ok(None);
        }
        let drawn = pad
            .rings(sheet)
            .into_iter()
            .find(|drawn| drawn.ring.entry.is_some() && drawn.ring.round.covers(token.at));
        let purpose = match (photo.area_at(token.at), spot, drawn) {
            (Some(area), ..) if state.is_mending => {
                state.outlining = Some(Outlining::new(Some(photo.slot), area));
                return Ok(None);
            }
            (Some(area), _, None) => return Err(kept_by_the_app(pad, area).into()),
            (_, Some(spot), _) if state.is_mending => Purpose::Mend(spot.asset),
            (_, None, _) if state.is_mending => Purpose::Note,
            (None, _, Some(drawn)) if drawn.ring.round.asset.is_stock() && !drawn.slashed => {
                return Ok(self.order(SeatCommand::Slash(drawn.number)));
            }
            (_, _, Some(drawn)) => Purpose::Mend(drawn.ring.round.asset),
            (_, Some(spot), None) => {
                return Ok(self.ring(tap, PrintedAsset { follows: false, ..spot }));
            }
            (_, None, None) => Purpose::Ring(tap),
        };
        if state.question.is_none() {
            state.question = Some(self.ask(Some(&photo), sheet, token, purpose));
        } else if purpose == Purpose::Ring(tap) {
            state.waiting_taps.push(tap);
        }
        Ok(None)
    }

    /// Claims what is printed where that tap landed, in the round in which it was made.
    pub(super) fn ring(self, tap: PadTap, printed: PrintedAsset) -> Option<Order> {
        let PadTap { sheet, round, is_spent, .. } = tap;
        let round = Some(round).filter(|round| (1..self.offers.view().now().round).contains(round));
        let mut commands = vec![SeatCommand::Ring { sheet, printed, round }];
        if is_spent && printed.asset.is_stock() {
            commands.push(SeatCommand::Book(sheet, Item::Spend(printed.asset)));
        }
        let seat = self.offers.seat()?;
        Some(Order::new(
            self.offers.sender(),
            commands.into_iter().map(|command| Command::Seat(seat, command)).collect(),
        ))
    }

    /// Adds the taps that have waited to an order, as far as the next one that has to be asked about.
    pub(super) fn with_waiting_taps(
        self,
        order: Option<Order>,
        state: &mut PhotoState,
    ) -> ActResult {
        let (mut orders, mut objection) = (Vec::from_iter(order), None);
        while state.question.is_none()
            && state.outlining.is_none()
            && !state.waiting_taps.is_empty()
        {
            match self.tap(state.waiting_taps.remove(0), state) {
                Ok(order) => orders.extend(order),
                Err(why) => objection = Some(why),
            }
        }
        if orders.is_empty() {
            return objection.map_or(Ok(None), Err);
        }
        let commands = orders.into_iter().flat_map(|order| match order.0 {
            Intent::Commands(_, commands) => commands,
            _ => Vec::new(),
        });
        Ok(Some(Order::new(self.offers.sender(), commands.collect())))
    }

    /// The order for the viewer's own seat. The shared screen has none.
    pub(super) fn order(self, command: SeatCommand) -> Option<Order> {
        Some(Order::new(self.offers.sender(), vec![Command::Seat(self.offers.seat()?, command)]))
    }
}
