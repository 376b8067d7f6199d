//! Asking what is printed on a spot, and keeping the answer.

use super::{Act, Choice, Outcome, Photos, Pointing, Prompt, Shown};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Point, PrintedAsset};
use crate::inscription::{SeatCommand, Sheet};
use crate::scene::Icon;
use crate::screens::Objection;
use crate::screens::inscription::offers::Offers;
use crate::session::album::{Photo, Token};
use crate::text::inscription::ledger::caption;
use crate::text::{Words, capitalized, t};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MOST_CUTOUTS: usize = 8;
const OTHER_VP: [i8; 10] = [6, 7, 8, 9, 10, 11, 12, -2, -3, -4];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Asking {
    pub sheet: Sheet,
    pub token: Token,
    pub why: Why,
    pub likely: Option<Asset>,
    /// How many unnamed tokens look the same.
    pub alikes: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Why {
    /// It is claimed once it has a name.
    Ring,
    /// It only gets a name.
    Note,
    /// It has that one now.
    Mend(Asset),
    /// It is ringed on the scan.
    Scan,
    /// The pad has counted such an asset, for that entry.
    Follows(Asset, String),
}

fn naming(asset: Asset, label: String) -> Choice {
    let name = t!("spots-name", asset = asset.words());
    Choice { name, asset: Some(asset), ..Choice::new(label, Act::Name(asset)) }
}

impl Photos<'_> {
    pub(super) fn ask(self, photo: Option<&Photo>, sheet: Sheet, token: Token, why: Why) -> Asking {
        let unnamed = photo.filter(|_| !matches!(why, Why::Mend(_)));
        let likely = unnamed.and_then(|photo| self.album.likeliest(photo, token));
        Asking {
            sheet,
            token,
            why,
            likely,
            alikes: unnamed.map_or(0, |it| it.look_alikes(token).len()),
        }
    }

    fn photo_asked_about(self, asking: &Asking) -> Option<Arc<Photo>> {
        match asking.why {
            Why::Scan => self.blank_of(&self.scan()?),
            _ => self.own_photo(asking.sheet),
        }
    }

    /// The ring would stay behind if its spot were moved, and the asset could be claimed again.
    fn is_ringed(self, asking: &Asking) -> bool {
        let rings = self.offers.pad().map(|pad| pad.rings(asking.sheet)).unwrap_or_default();
        rings.iter().any(|it| it.ring.round.covers(asking.token.at))
    }

    pub(super) fn question(self, asking: &Asking, pointing: &Pointing) -> Prompt {
        let mut prompt = Prompt::new(t!("spots-what"), Act::Back);
        if let Some(photo) = self.photo_asked_about(asking) {
            let mut tokens = vec![asking.token];
            if pointing.with_alikes && asking.alikes > 0 {
                tokens.extend(photo.look_alikes(asking.token).into_iter().take(MOST_CUTOUTS - 1));
            }
            prompt.shown =
                Shown::Cutouts(tokens.into_iter().map(|it| photo.cutout_name(it)).collect());
        }
        match &asking.why {
            Why::Follows(asset, cause) => {
                prompt.title = t!("spots-follows-title");
                prompt.lines =
                    vec![t!("spots-follows", asset = asset.words(), cause = cause.as_str())];
                let same = Choice::new(t!("spots-follows-same"), Act::Follows(true)).primary();
                prompt.rows =
                    vec![vec![Choice::new(t!("spots-follows-other"), Act::Follows(false)), same]];
                return prompt;
            }
            Why::Mend(_) => prompt.rows.push(vec![
                Choice {
                    blocked: self.is_ringed(asking).then(|| t!("spots-ringed")),
                    ..Choice::new(t!("spots-move"), Act::Move)
                },
                Choice::new(t!("spots-remove"), Act::Remove).icon(Icon::Bin),
            ]),
            Why::Ring | Why::Note | Why::Scan => {
                let likely = asking.likely.map(|it| naming(it, capitalized(&it.words())).primary());
                let likely = likely
                    .map(|it| Choice { name: t!("spots-likely", asset = it.label.as_str()), ..it });
                // One ring is asked about after another, so each button keeps its place.
                let none = Choice {
                    blocked: Some(t!("spots-unlike")),
                    ..Choice::new(t!("spots-unlike"), Act::Back)
                };
                prompt
                    .rows
                    .push(Vec::from_iter(likely.or((asking.why == Why::Scan).then_some(none))));
            }
        }
        let mut last = Vec::from_iter(
            (asking.why == Why::Scan).then(|| Choice::new(t!("scan-no-ring"), Act::Remove)),
        );
        if asking.alikes > 0 {
            let switch = Choice::new(
                t!("spots-alikes", count = asking.alikes),
                Act::WithAlikes(!pointing.with_alikes),
            );
            last.push(
                switch
                    .icon(if pointing.with_alikes { Icon::Check } else { Icon::Plus })
                    .chosen(pointing.with_alikes),
            );
        }
        prompt.rows.push(last);
        prompt.rows.retain(|row| !row.is_empty());
        let words = |asset: Asset| {
            if matches!(asset, Asset::Vp(_)) { String::new() } else { caption(asset) }
        };
        let tile =
            |asset: Asset| naming(asset, words(asset)).chosen(asking.why == Why::Mend(asset));
        prompt.tiles = Offers::claimable().chain(OTHER_VP.map(Asset::Vp)).map(tile).collect();
        prompt
    }

    /// Each takes the place of the spot under it.
    fn keep(self, photo: &Photo, new: Vec<PrintedAsset>) -> Result<(), Objection> {
        let change = |spots: &mut Vec<PrintedAsset>| {
            spots.retain(|old| !new.iter().any(|it| old.covers(it.at)));
            spots.extend(&new);
        };
        self.album.change_spots(photo.slot, change).map_err(|error| error.words().into())
    }

    fn take_off(self, photo: &Photo, token: Token) -> Result<PrintedAsset, Objection> {
        let spot =
            *photo.named.iter().find(|it| it.covers(token.at)).ok_or_else(|| t!("spots-traced"))?;
        self.album
            .change_spots(photo.slot, |all| all.retain(|it| *it != spot))
            .map_err(|it| it.words())?;
        Ok(spot)
    }

    pub(super) fn move_spot(self, photo: &Photo, from: Token, to: Point) -> Result<(), Objection> {
        let (spot, Token { at, radius }) = (self.take_off(photo, from)?, photo.token_near(to));
        self.keep(photo, vec![PrintedAsset { at, radius, ..spot }])
    }

    pub(super) fn answer(self, act: Act, pointing: &mut Pointing) -> Outcome {
        let Some(asking) = pointing.asking.take() else { return Ok(None) };
        let is_ringed = self.is_ringed(&asking);
        let (photo, Asking { sheet, token, why, .. }) = (self.photo_asked_about(&asking), asking);
        match (act, &why, &photo) {
            (Act::Name(asset), _, Some(photo)) => {
                let with_alikes = pointing.with_alikes && !matches!(why, Why::Mend(_));
                let alikes = if with_alikes { photo.look_alikes(token) } else { Vec::new() };
                self.keep(
                    photo,
                    alikes.into_iter().chain([token]).map(|it| it.named(asset)).collect(),
                )?;
                if why == Why::Ring {
                    return Ok(self.ring(sheet, token.named(asset), pointing));
                }
            }
            (Act::Name(asset), Why::Scan, None) => self.change_scan(|scan| {
                scan.marks
                    .iter_mut()
                    .filter(|it| it.token == token)
                    .for_each(|it| it.asset = Some(asset));
            }),
            (Act::Follows(follows), &Why::Follows(asset, _), Some(photo)) => {
                let printed = PrintedAsset { follows, ..token.named(asset) };
                if follows {
                    self.keep(photo, vec![printed])?;
                }
                let ring = SeatCommand::Ring { sheet, printed, round: None };
                return Ok(self.offers.pad().map(|pad| self.order(pad, ring)));
            }
            (Act::Remove, Why::Scan, _) => {
                self.change_scan(|scan| scan.marks.retain(|it| it.token != token))
            }
            (Act::Remove, _, Some(photo)) => _ = self.take_off(photo, token)?,
            (Act::Move, ..) if !is_ringed => pointing.moving = Some(token),
            _ => {}
        }
        if why == Why::Scan {
            self.ask_about_next_ring(pointing);
        }
        Ok(None)
    }
}
