//! The player's last word on what was read from a marked sheet.

use super::naming::Why;
use super::pad::RING;
use super::{Act, Board, Choice, Outcome, Photos, Pointing, Prompt, Shown};
use crate::inscription::ledger::{Asset, Count, Item, LedgerView};
use crate::inscription::sheets::layout::Point;
use crate::inscription::{Command, SeatCommand, Sheet};
use crate::scene::inscription::asset_token;
use crate::scene::inscription::sheet::ring_marks;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::Order;
use crate::session::album::{Intake, Mark, Photo, Scan, Token};
use crate::text::{Words, capitalized, t};
use crate::vision::distance;
use std::sync::Arc;

/// How many of an asset the pad has on a sheet. Trade goods and votes have their circles on
/// Industry, where those that are left count.
fn on_the_pad(pad: LedgerView, sheet: Sheet, asset: Asset) -> usize {
    if is_circled_on_industry(asset) {
        return pad.tally().held(asset).into();
    }
    let is_one = |item: &Item| match item {
        Item::Relic(_) | Item::RelicCard(_) => asset == Asset::Relic,
        item => *item == Item::Claim(asset),
    };
    let entered =
        pad.entries().iter().filter(|it| it.entry.sheet == sheet && is_one(&it.entry.item)).count();
    entered + pad.follow_ons(sheet).iter().filter(|(_, it)| *it == asset).count()
}

fn is_circled_on_industry(asset: Asset) -> bool {
    matches!(asset, Asset::TradeGood | Asset::Vote)
}

impl Photos<'_> {
    pub(super) fn scan(self) -> Option<Scan> {
        match self.album.intake(self.owner)? {
            Intake::Scan(scan) if self.is_seated(scan.seat) => Some(scan),
            _ => None,
        }
    }

    pub(super) fn change_scan(self, change: impl FnOnce(&mut Scan)) {
        self.album.change_intake(self.owner, |intake| {
            if let Intake::Scan(scan) = intake {
                change(scan);
            }
        });
    }

    pub(super) fn blank_of(self, scan: &Scan) -> Option<Arc<Photo>> {
        self.album.photo((scan.sheet, scan.edition?))
    }

    /// Each with what is in it, where that is known.
    fn marks(self, scan: &Scan) -> Vec<Mark> {
        let blank = self.blank_of(scan);
        let named = |mark: &Mark| Some(blank.as_ref()?.spot_near(mark.token.at)?.asset);
        scan.marks.iter().map(|mark| Mark { asset: named(mark).or(mark.asset), ..*mark }).collect()
    }

    /// Leaves out a trade good or a vote that is ringed where it was claimed, since it has been
    /// circled again among the others of its kind.
    fn counted(self, scan: &Scan) -> Vec<Mark> {
        let (blank, mut marks) = (self.blank_of(scan), self.marks(scan));
        marks.retain(|mark| match (mark.asset.filter(|&it| is_circled_on_industry(it)), &blank) {
            (Some(asset), Some(blank)) => blank.is_in_a_row_of(asset, mark.token),
            _ => true,
        });
        marks
    }

    pub(super) fn review(self, scan: &Scan) -> Prompt {
        let (marks, mut figures) = (self.marks(scan), Vec::new());
        for Mark { token: Token { at, radius }, slashed, sure, asset } in marks.iter().copied() {
            let ink = if sure && asset.is_some() {
                Ink::Green
            } else if sure {
                Ink::Blue
            } else {
                Ink::Red
            };
            figures.extend(ring_marks(at, RING * radius, slashed, ink));
            let corner = [at[0] + radius, at[1] - radius];
            figures.extend(asset.into_iter().flat_map(|asset| asset_token(asset, corner, 2.8)));
        }
        let target = |it: &Mark| {
            (it.asset.map_or_else(|| t!("scan-unnamed-ring"), |it| it.words()), it.token)
        };
        let (name, photo, targets) =
            (scan.sheet.words(), scan.preview.name.clone(), marks.iter().map(target).collect());
        let board = Board { name, photo, marks: figures, targets, act: Some(Act::TapScan) };
        let mut prompt = Prompt::new(
            format!("{}: {}", self.offers.name(scan.seat), scan.sheet.words()),
            Act::Dismiss,
        );
        prompt.shown = Shown::Board(board);
        let (doubtful, unnamed) = (
            marks.iter().filter(|it| !it.sure).count(),
            marks.iter().filter(|it| it.asset.is_none()).count(),
        );
        prompt.lines =
            vec![t!("scan-found", rings = marks.len(), doubtful = doubtful), t!("scan-help")];
        if scan.edition.is_none() {
            let choice = |&sheet: &Sheet| {
                Choice::new(sheet.words(), Act::ScanIs(sheet))
                    .icon(sheet)
                    .chosen(sheet == scan.sheet)
            };
            prompt.rows.extend(Sheet::ALL.chunks(2).map(|pair| pair.iter().map(choice).collect()));
        }
        let accept = match self.offers.pad().filter(|pad| pad.seat == scan.seat) {
            _ if unnamed > 0 => t!("scan-name-rings", count = unnamed),
            Some(pad) => {
                differences(pad, scan.sheet, &self.counted(scan), &mut prompt);
                t!("done")
            }
            None => {
                let vp = |mark: &Mark| {
                    if let Some(Asset::Vp(vp)) = mark.asset { i16::from(vp) } else { 0 }
                };
                prompt.lines.push(t!("scan-points", vp = marks.iter().map(vp).sum::<i16>()));
                t!("scan-accept")
            }
        };
        prompt.lines.push(t!("photos-untried"));
        prompt.rows.push(vec![Choice::new(accept, Act::Accept).primary()]);
        prompt
    }

    /// A tap adds a ring. Another slashes it if its asset can be spent, and the next takes it away.
    pub(super) fn tap_scan(self, at: Point, pointing: &mut Pointing) {
        let Some(scan) = self.scan() else { return };
        let (blank, marks) = (self.blank_of(&scan), self.marks(&scan));
        let spot = blank.as_ref().and_then(|it| it.spot_near(at));
        let token = match (&spot, &blank) {
            (Some(spot), _) => Token::of(spot),
            (None, Some(blank)) => blank.token_near(at),
            (None, None) => Token::around(at),
        };
        let is_hit = |mark: &Mark| distance(mark.token.at, token.at) <= mark.token.radius;
        let hit = marks.iter().position(is_hit);
        self.change_scan(|scan| match hit.filter(|&nth| nth < scan.marks.len()) {
            Some(nth) if marks[nth].asset.is_some_and(Asset::is_stock) && !marks[nth].slashed => {
                scan.marks[nth] = Mark { slashed: true, sure: true, ..scan.marks[nth] };
            }
            Some(nth) => _ = scan.marks.remove(nth),
            None => scan.marks.push(Mark { token, slashed: false, sure: true, asset: None }),
        });
        if hit.is_none() && spot.is_none() {
            pointing.asking = Some(self.ask(blank.as_deref(), scan.sheet, token, Why::Scan));
        }
    }

    pub(super) fn ask_about_next_ring(self, pointing: &mut Pointing) {
        let Some(scan) = self.scan() else { return };
        let next = self.marks(&scan).into_iter().find(|mark| mark.asset.is_none());
        pointing.asking = next
            .map(|it| self.ask(self.blank_of(&scan).as_deref(), scan.sheet, it.token, Why::Scan));
    }

    /// It is ringed where the paper has a ring and the pad has none, so that it is not claimed again.
    pub(super) fn enter(self, asset: Asset) -> Option<Order> {
        let (pad, scan) = (self.offers.pad()?, self.scan()?);
        let (sheet, rings) = (scan.sheet, pad.rings(scan.sheet));
        let is_missed = |mark: &Mark| {
            mark.asset == Some(asset) && !rings.iter().any(|it| it.ring.round.covers(mark.token.at))
        };
        Some(self.order(
            pad,
            match self.counted(&scan).into_iter().find(is_missed) {
                Some(mark) => {
                    SeatCommand::Ring { sheet, printed: mark.token.named(asset), round: None }
                }
                None => SeatCommand::Book(sheet, Item::Claim(asset)),
            },
        ))
    }

    pub(super) fn accept(self, pointing: &mut Pointing) -> Outcome {
        self.ask_about_next_ring(pointing);
        let Some(scan) = self.scan().filter(|_| pointing.asking.is_none()) else { return Ok(None) };
        let rings = self.counted(&scan).into_iter().filter_map(|it| Some((it.asset?, it.slashed)));
        let count = SeatCommand::Count(Count::Ringed(scan.sheet, rings.collect()));
        let (offers, mut commands) = (self.offers.acting_for(scan.seat), Vec::new());
        if !self.offers.view().mirrors(scan.seat) {
            let is_news = self.edition(Some(scan.seat), scan.sheet).is_none();
            commands.extend(
                scan.edition.filter(|_| is_news).map(|it| SeatCommand::Edition(scan.sheet, it)),
            );
            commands.push(count);
        }
        let commands: Vec<_> =
            commands.into_iter().map(|it| Command::Seat(scan.seat, it)).collect();
        let offer = (!commands.is_empty())
            .then(|| offers.offer_by(offers.sender(), String::new(), commands));
        if let Some(why) = offer.as_ref().and_then(|it| it.blocked.clone()) {
            return Err(why.into());
        }
        self.album.dismiss(self.owner);
        pointing.counted = offer.as_ref().map(|_| (scan.seat, scan.sheet));
        Ok(offer.and_then(|offer| offer.order()))
    }
}

/// Adds a line for each asset of which paper and pad have different numbers.
fn differences(pad: LedgerView, sheet: Sheet, marks: &[Mark], prompt: &mut Prompt) {
    let mut assets: Vec<Asset> =
        (-9..=20).map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE).collect();
    assets.extend([Asset::Relic]);
    assets.retain(|&asset| sheet == Sheet::Industry || !is_circled_on_industry(asset));
    let before = prompt.lines.len();
    for asset in assets {
        let counts = |mark: &&Mark| {
            mark.asset == Some(asset) && !(mark.slashed && is_circled_on_industry(asset))
        };
        let (paper, entered) = (marks.iter().filter(counts).count(), on_the_pad(pad, sheet, asset));
        if paper != entered {
            prompt.lines.push(t!(
                "scan-differs",
                asset = capitalized(&asset.words()),
                paper = paper,
                pad = entered
            ));
        }
        if paper > entered {
            let enter = Choice::new(t!("scan-enter", asset = asset.words()), Act::Enter(asset));
            prompt.rows.push(vec![enter.icon(Icon::Plus)]);
        }
    }
    prompt.lines.extend((prompt.lines.len() == before).then(|| t!("scan-agrees")));
}
