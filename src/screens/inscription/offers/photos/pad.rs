//! A photo as the pad: a tap rings an asset, and another slashes it.

use super::naming::{Asking, Why};
use super::{Act, Board, Choice, Outcome, Photos, Pointing};
use crate::inscription::ledger::{Asset, Drawn, Entry, LedgerView};
use crate::inscription::sheets::layout::{Point, PrintedAsset};
use crate::inscription::{Command, SeatCommand, Sheet};
use crate::scene::inscription::asset_token;
use crate::scene::inscription::sheet::ring_marks;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::Order;
use crate::session::album::Token;
use crate::text::inscription::ledger;
use crate::text::{Words, t};

/// How much larger a ring is than what it goes round.
pub(super) const RING: f32 = 1.15;

/// The entry that the pad has told its player to circle this asset for, unless that is done.
fn awaited<'a>(pad: &'a LedgerView, sheet: Sheet, asset: Asset) -> Option<&'a Entry> {
    let is_one = |drawn: &&Drawn| drawn.ring.round.follows && drawn.ring.round.asset == asset;
    let ringed = pad.rings(sheet).iter().filter(is_one).count();
    let follow_ons = pad.follow_ons(sheet).into_iter().filter(|(_, it)| *it == asset);
    follow_ons.skip(ringed).last().map(|(entry, _)| entry)
}

impl Photos<'_> {
    pub fn has_any(self) -> bool {
        let has = |sheet: Sheet| self.own_photo(sheet).is_some();
        // Counting them all starts the study of each.
        self.are_in_use()
            && self.offers.pad().is_some()
            && Sheet::ALL.into_iter().filter(|&it| has(it)).count() > 0
    }

    /// Turns to a sheet that has just become active.
    pub fn follow(self, pointing: &mut Pointing) {
        let active = self.offers.pad().and_then(|pad| pad.active());
        if std::mem::replace(&mut pointing.followed, active) != active {
            pointing.viewing = active.or(pointing.viewing);
        }
    }

    /// The sheet whose photo shows in place of the grid.
    pub fn shown(self, pointing: &Pointing) -> Option<Sheet> {
        let first = || Sheet::ALL.into_iter().find(|&sheet| self.own_photo(sheet).is_some());
        let sheet = pointing.viewing.or_else(first).filter(|_| !pointing.grid && self.has_any());
        sheet.filter(|&sheet| self.own_photo(sheet).is_some())
    }

    /// A second tap on its tab makes a sheet active. So does the first if it has no photo, since the
    /// grid enters on the active sheet.
    pub(super) fn view(self, sheet: Sheet, pointing: &mut Pointing) -> Option<Order> {
        let is_meant = self.shown(pointing) == Some(sheet) || self.own_photo(sheet).is_none();
        (pointing.viewing, pointing.moving) = (Some(sheet), None);
        let offer = self.offers.activate(sheet).filter(|_| is_meant)?;
        offer.order().filter(|_| offer.is_open() && offer.chosen != Some(true))
    }

    pub fn tabs(self, shown: Sheet) -> [Choice; 4] {
        let active = self.offers.pad().and_then(|pad| pad.active());
        Sheet::ALL.map(|sheet| {
            let label = if active == Some(sheet) { t!("sheet-active") } else { sheet.words() };
            let choice = Choice::new(label, Act::View(sheet)).icon(sheet).chosen(sheet == shown);
            Choice { name: t!("sheet-view", sheet = sheet.words()), ..choice }
        })
    }

    /// The way to the other of the photo and the grid, or out of mending. Without a photo, the way
    /// to take one.
    pub fn switch(self, pointing: &Pointing) -> Option<Choice> {
        Some(match self.shown(pointing) {
            Some(_) if pointing.mending => {
                Choice::new(t!("done"), Act::Mend(false)).icon(Icon::Check).chosen(true)
            }
            Some(_) => Choice::new(t!("photos-grid"), Act::Grid(true)).icon(Icon::Grid),
            None if self.has_any() => {
                Choice::new(t!("photos-show"), Act::Grid(false)).icon(Icon::Camera)
            }
            None => return self.are_in_use().then(|| self.menu_choice()),
        })
    }

    /// What a tap on the photo does, unless it plays.
    pub fn mending_hint(self, pointing: &Pointing) -> Option<String> {
        let is_mending = pointing.mending && self.shown(pointing).is_some();
        is_mending.then(|| {
            if pointing.moving.is_some() { t!("spots-move-help") } else { t!("spots-mend-help") }
        })
    }

    pub fn board(self, sheet: Sheet, pointing: &Pointing) -> Option<Board> {
        let (pad, photo) = (self.offers.pad()?, self.own_photo(sheet)?);
        let (rings, mut marks) = (pad.rings(sheet), Vec::new());
        if pointing.mending {
            marks.extend(photo.spots().flat_map(|it| asset_token(it.asset, it.at, it.radius)));
        } else {
            for Drawn { ring, slashed, .. } in &rings {
                marks.extend(ring_marks(
                    ring.round.at,
                    RING * ring.round.radius,
                    *slashed,
                    Ink::Orange,
                ));
            }
        }
        if let Some(token) = pointing.moving.or(pointing.asking.as_ref().map(|it| it.token)) {
            marks.extend(ring_marks(token.at, RING * token.radius, false, Ink::Teal));
        }
        let targets = photo.spots().map(|spot| (spot.asset.words(), Token::of(spot))).collect();
        Some(Board {
            name: sheet.words(),
            photo: photo.name(),
            marks,
            targets,
            act: Some(Act::Tap(sheet)),
        })
    }

    pub(super) fn tap(self, sheet: Sheet, at: Point, pointing: &mut Pointing) -> Outcome {
        let (pad, photo) =
            self.offers.pad().zip(self.own_photo(sheet)).ok_or_else(|| t!("phone-late"))?;
        if let Some(moved) = pointing.moving.take() {
            return self.move_spot(&photo, moved, at).map(|()| None);
        }
        let spot = photo.spot_near(at);
        let token = spot.as_ref().map_or_else(|| photo.token_near(at), Token::of);
        let drawn = pad.rings(sheet).into_iter().find(|it| it.ring.round.covers(token.at));
        let why = match (spot, drawn) {
            (Some(spot), _) if pointing.mending => Why::Mend(spot.asset),
            (None, _) if pointing.mending => Why::Note,
            (_, Some(drawn)) => return Ok(Some(self.order(pad, SeatCommand::Slash(drawn.number)))),
            (Some(spot), None) => return Ok(self.ring(sheet, spot, pointing)),
            (None, None) => Why::Ring,
        };
        pointing.asking = Some(self.ask(Some(&photo), sheet, token, why));
        Ok(None)
    }

    pub(super) fn order(self, pad: LedgerView, command: SeatCommand) -> Order {
        Order::new(self.offers.sender(), vec![Command::Seat(pad.seat, command)])
    }

    /// The chart's VP and a round's income are circled on paper too, but the pad has counted them.
    /// It asks which is meant, the first time that a spot could be either.
    pub(super) fn ring(
        self,
        sheet: Sheet,
        mut printed: PrintedAsset,
        pointing: &mut Pointing,
    ) -> Option<Order> {
        let (pad, now) = (self.offers.pad()?, self.offers.view().now().round);
        match awaited(&pad, sheet, printed.asset) {
            Some(cause) if !printed.follows && cause.at.round + 1 >= now => {
                let why = Why::Follows(printed.asset, ledger::entry(&self.offers.view(), cause));
                pointing.asking = Some(Asking {
                    sheet,
                    token: Token::of(&printed),
                    why,
                    likely: None,
                    alikes: 0,
                });
                return None;
            }
            // A card's trade goods and votes go into the same circles as the income.
            None if printed.asset.is_stock() => printed.follows = false,
            _ => {}
        }
        Some(self.order(pad, SeatCommand::Ring { sheet, printed, round: None }))
    }
}
