//! Asking what is printed on a spot, and keeping the answer.

use super::pad::PadTap;
use super::{Act, ActResult, Dialog, PhotoState, Photos, answers, button};
use crate::inscription::ledger::{Asset, Drawn};
use crate::inscription::sheets::layout::{Point, PrintedAsset};
use crate::inscription::{Command, SeatCommand, Sheet};
use crate::scene::{Figure, Icon};
use crate::screens::Objection;
use crate::screens::inscription::offers::{Offer, Offers, Order};
use crate::screens::inscription::{Node, Viewpoint, pad};
use crate::screens::tree::{Picture, Shape, Style, group, text};
use crate::session::album::{Photo, Token};
use crate::text::{Words, capitalized, t};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// More than this would not fit beside the assets. The rest are offered at the next such spot.
const MOST_ALIKES: usize = 20;
const OTHER_VP: [i8; 10] = [6, 7, 8, 9, 10, 11, 12, -2, -3, -4];

/// The open question about one spot of a photo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SpotQuestion {
    sheet: Sheet,
    pub token: Token,
    pub purpose: Purpose,
    likely: Option<Asset>,
    /// The tokens that look like it and are named as it is, each with whether it is to get the same name.
    alikes: Vec<(Token, bool)>,
}

/// Why a spot is asked about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Purpose {
    /// That tap claims it once it has a name.
    Ring(PadTap),
    /// It only gets a name.
    Note,
    /// It is named as that asset, which may be wrong.
    Mend(Asset),
    /// It is on the scan, and may have a name already.
    Scan(Option<Asset>),
}

impl Purpose {
    /// The name that the spot has so far.
    fn name(&self) -> Option<Asset> {
        match *self {
            Purpose::Mend(asset) => Some(asset),
            Purpose::Scan(asset) => asset,
            Purpose::Ring(_) | Purpose::Note => None,
        }
    }
}

impl SpotQuestion {
    pub(super) fn dialog(&self, viewpoint: Viewpoint) -> Dialog {
        let colours = viewpoint.view.colours();

        let mut nodes = self.cutouts(viewpoint.photos);

        let tiles = Offers::claimable().chain(OTHER_VP.map(Asset::Vp)).map(|asset| {
            pad::asset_tile(button(String::new(), Act::Name(asset)), asset, colours)
                .named(t!("spots-name", asset = asset.words(colours)))
                .chosen(self.purpose.name() == Some(asset))
        });
        // What is likeliest comes after the tiles, under the thumb.
        nodes.push(group(Shape::Tiles, tiles));
        let mut last_row = Vec::new();
        if self.purpose == Purpose::Scan(None) {
            last_row.push(button(t!("scan-no-ring"), Act::Remove));
        }
        last_row.extend(self.likely_answers(viewpoint));
        if !last_row.is_empty() {
            nodes.push(answers(last_row));
        }
        Dialog::new(t!("spots-what"), Act::Skip.into(), nodes)
    }

    /// The token as it is printed, and its look-alikes to tick.
    fn cutouts(&self, photos: Photos) -> Vec<Node> {
        let Some(photo) = photos.photo_asked_about(self) else { return Vec::new() };
        let picture = |token| {
            Picture::square(&[Figure::Cutout {
                picture: photo.cutout_name(token),
                centre: Picture::CENTRE,
                size: [Picture::SIDE; 2],
                otherwise: Vec::new(),
            }])
        };
        let mut nodes = vec![group(Shape::Even, [picture(self.token).named("")])];
        if !self.alikes.is_empty() {
            let ticked = self.alikes.iter().filter(|(_, is_ticked)| *is_ticked).count();
            let tile = |(nth, &(token, is_ticked)): (usize, &(Token, bool))| {
                Offer::symbol(
                    picture(token),
                    t!("spots-alike", number = nth + 1),
                    Act::Alike(nth).into(),
                )
                .chosen(is_ticked)
            };
            nodes.push(text(t!("spots-alikes", count = ticked), Style::Small));
            nodes.push(group(Shape::Tiles, self.alikes.iter().enumerate().map(tile)));
            nodes.push(text(t!("spots-pick"), Style::Small));
        }
        nodes
    }

    pub(super) fn switch_alike(&mut self, nth: usize) {
        if let Some((_, is_ticked)) = self.alikes.get_mut(nth) {
            *is_ticked = !*is_ticked;
        }
    }

    fn likely_answers(&self, viewpoint: Viewpoint) -> Vec<Offer> {
        match (&self.purpose, self.likely) {
            (Purpose::Mend(_), _) if viewpoint.photos.ring_on(self).is_some() => {
                vec![button(t!("spots-rub-out"), Act::RubOut).icon(Icon::Cross)]
            }
            (Purpose::Mend(_), _) => vec![
                button(t!("spots-move"), Act::Move),
                button(t!("spots-remove"), Act::Remove).icon(Icon::Bin),
            ],
            (_, Some(asset)) => {
                let label = capitalized(&asset.words(viewpoint.view.colours()));
                let name = t!("spots-likely", asset = label.as_str());
                let likely = button(label, Act::Name(asset)).named(name).primary();
                // A VP token would only repeat the number, in gold on gold.
                vec![if matches!(asset, Asset::Vp(_)) {
                    likely
                } else {
                    likely.picture(pad::token(asset))
                }]
            }
            // One ring is asked about after another, so each button keeps its place.
            (Purpose::Scan(None), None) => {
                let unlike = t!("spots-unlike");
                vec![button(unlike.clone(), viewpoint.turn(|_| {})).unless(Some(unlike))]
            }
            (_, None) => Vec::new(),
        }
    }
}

impl Photos<'_> {
    pub(super) fn ask(
        self,
        photo: Option<&Photo>,
        sheet: Sheet,
        token: Token,
        purpose: Purpose,
    ) -> SpotQuestion {
        let unnamed = photo.filter(|_| purpose.name().is_none());
        let likely = unnamed.and_then(|photo| self.album.likeliest(photo, token));
        let mut alikes =
            photo.map(|photo| photo.look_alikes(token, purpose.name())).unwrap_or_default();
        alikes.truncate(MOST_ALIKES);
        SpotQuestion { sheet, token, purpose, likely, alikes }
    }

    fn photo_asked_about(self, question: &SpotQuestion) -> Option<Arc<Photo>> {
        match question.purpose {
            Purpose::Scan(_) => self.blank_of(&self.scan()?),
            _ => self.own_photo(question.sheet),
        }
    }

    /// A spot with a ring is not moved, since the ring would stay behind.
    fn ring_on(self, question: &SpotQuestion) -> Option<Drawn> {
        let rings = self.offers.pad()?.rings(question.sheet);
        rings
            .into_iter()
            .find(|drawn| drawn.ring.entry.is_some() && drawn.ring.round.covers(question.token.at))
    }

    fn keep(self, photo: &Photo, new: &[PrintedAsset]) -> Result<(), Objection> {
        self.album
            .change_spots(photo.slot, |spots| spots.name(new))
            .map_err(|error| t!("spots-not-stored", why = error.words()).into())
    }

    fn remove_spot(self, photo: &Photo, token: Token) -> Result<PrintedAsset, Objection> {
        let named = photo.own.named.iter().find(|spot| spot.covers(token.at));
        let removed = *named.ok_or_else(|| t!("spots-traced"))?;
        self.album
            .change_spots(photo.slot, |spots| spots.named.retain(|spot| *spot != removed))
            .map_err(|error| error.words())?;
        Ok(removed)
    }

    pub(super) fn move_spot(self, photo: &Photo, from: Token, to: Point) -> Result<(), Objection> {
        let spot = self.remove_spot(photo, from)?;
        let Token { at, radius } = photo.token_near(to);
        self.keep(photo, &[PrintedAsset { at, radius, ..spot }])
    }

    pub(super) fn answer(self, act: Act, state: &mut PhotoState) -> ActResult {
        let Some(question) = state.question.take() else { return Ok(None) };
        let SpotQuestion { token, ref purpose, .. } = question;
        let mut order = None;
        match (act, purpose, &self.photo_asked_about(&question)) {
            (Act::Name(asset), _, Some(photo)) => {
                let ticked = question.alikes.iter().filter(|(_, is_ticked)| *is_ticked);
                let tokens = ticked.map(|(alike, _)| *alike).chain([token]);
                let named = Vec::from_iter(tokens.map(|token| token.named(asset)));
                self.keep(photo, &named)?;

                order = match purpose {
                    Purpose::Ring(tap) => self.ring(*tap, token.named(asset)),
                    _ => Some(Order::new(
                        self.offers.sender(),
                        named
                            .into_iter()
                            .map(|spot| Command::RenameSpot(photo.slot, spot))
                            .collect(),
                    )),
                };
            }
            (Act::Name(asset), Purpose::Scan(_), None) => {
                self.change_scan(|scan| scan.own.name(&[token.named(asset)]))
            }
            (Act::RubOut, ..) => {
                order = self
                    .ring_on(&question)
                    .and_then(|drawn| self.order(SeatCommand::RubOut(drawn.number)))
            }
            (Act::Remove, Purpose::Scan(_), _) => {
                self.change_scan(|scan| scan.marks.retain(|mark| mark.token != token))
            }
            (Act::Remove, _, Some(photo)) => _ = self.remove_spot(photo, token)?,
            (Act::Move, ..) if self.ring_on(&question).is_none() => state.moving = Some(token),
            _ => {}
        }
        if *purpose == Purpose::Scan(None) && !state.is_mending {
            self.ask_about_next_ring(state);
        }
        Ok(order)
    }
}
