//! The player's last word on what was read from a marked sheet.

use super::naming::Purpose;
use super::pad::RING;
use super::{Act, ActResult, Dialog, PhotoState, Photos, answers, button, photo_node, sentences};
use crate::inscription::Colours;
use crate::inscription::ledger::{Asset, Count, Item, LedgerView};
use crate::inscription::sheets::layout::Point;
use crate::inscription::{Command, SeatCommand, Sheet};
use crate::scene::inscription::asset_token;
use crate::scene::inscription::sheet::ring_marks;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::Node;
use crate::screens::inscription::offers::Order;
use crate::session::album::{Intake, Mark, Photo, Scan, Token};
use crate::text::{Words, capitalized, t};
use crate::vision::distance;
use std::sync::Arc;

/// In millimetres: the radius of the asset that is drawn beside a ring.
const LABEL_RADIUS: f32 = 2.8;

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
    let entries = pad.entries();
    let entered =
        entries.iter().filter(|booked| booked.entry.sheet == sheet && is_one(&booked.entry.item));
    entered.count() + pad.follow_ons(sheet).iter().filter(|(_, earned)| *earned == asset).count()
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

    /// The rings of a scan, each with the asset in it where that is known.
    fn marks(self, scan: &Scan) -> Vec<Mark> {
        let blank = self.blank_of(scan);
        let named = |mark: &Mark| Some(blank.as_ref()?.spot_near(mark.token.at)?.asset);
        scan.marks.iter().map(|mark| Mark { asset: named(mark).or(mark.asset), ..*mark }).collect()
    }

    /// Leaves out a trade good or a vote that is ringed where it was claimed, since it has been
    /// circled again among the others of its kind.
    fn counted(self, scan: &Scan) -> Vec<Mark> {
        let mut marks = self.marks(scan);
        if let Some(blank) = self.blank_of(scan) {
            marks.retain(|mark| match mark.asset {
                Some(asset) if is_circled_on_industry(asset) => {
                    blank.is_in_a_row_of(asset, mark.token)
                }
                _ => true,
            });
        }
        marks
    }

    pub(super) fn review(self, scan: &Scan) -> Dialog {
        let marks = self.marks(scan);
        let doubtful = marks.iter().filter(|mark| !mark.sure).count();
        let unnamed = marks.iter().filter(|mark| mark.asset.is_none()).count();
        let mut lines =
            vec![t!("scan-found", rings = marks.len(), doubtful = doubtful), t!("scan-help")];
        let mut rows = Vec::new();
        if scan.edition.is_none() {
            let choice = |&sheet: &Sheet| {
                button(sheet.words(), Act::ScanIs(sheet)).icon(sheet).chosen(sheet == scan.sheet)
            };
            rows.extend(Sheet::ALL.chunks(2).map(|pair| answers(pair.iter().map(choice))));
        }
        let accept = match self.offers.pad().filter(|pad| pad.seat == scan.seat) {
            _ if unnamed > 0 => t!("scan-name-rings", count = unnamed),
            Some(pad) => {
                let differences = differences(pad, scan.sheet, &self.counted(scan));
                if differences.is_empty() {
                    lines.push(t!("scan-agrees"));
                }
                for Difference { asset, on_paper, on_pad } in differences {
                    let name = capitalized(&asset.words(pad.colours()));
                    lines.push(t!("scan-differs", asset = name, paper = on_paper, pad = on_pad));
                    if on_paper > on_pad {
                        let label = t!("scan-enter", asset = asset.words(pad.colours()));
                        rows.push(answers([button(label, Act::Enter(asset)).icon(Icon::Plus)]));
                    }
                }
                t!("done")
            }
            None => {
                let vp = |mark: &Mark| {
                    if let Some(Asset::Vp(vp)) = mark.asset { i16::from(vp) } else { 0 }
                };
                lines.push(t!("scan-points", vp = marks.iter().map(vp).sum::<i16>()));
                t!("scan-accept")
            }
        };
        lines.push(t!("photos-untried"));
        rows.push(answers([button(accept, Act::Accept).primary()]));
        let title = format!("{}: {}", self.offers.name(scan.seat), scan.sheet.words());
        let picture = picture(scan, &marks, self.offers.view().colours());
        let nodes = [vec![picture], sentences(lines), rows].concat();
        Dialog::new(title, Act::Dismiss.into(), nodes)
    }

    /// A tap adds a ring. Another slashes it if its asset can be spent, and the next takes it away.
    pub(super) fn tap_scan(self, at: Point, state: &mut PhotoState) {
        let Some(scan) = self.scan() else { return };
        let blank = self.blank_of(&scan);
        let marks = self.marks(&scan);
        let spot = blank.as_ref().and_then(|blank| blank.spot_near(at));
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
            state.question = Some(self.ask(blank.as_deref(), scan.sheet, token, Purpose::Scan));
        }
    }

    pub(super) fn ask_about_next_ring(self, state: &mut PhotoState) {
        let Some(scan) = self.scan() else { return };
        let blank = self.blank_of(&scan);
        let next = self.marks(&scan).into_iter().find(|mark| mark.asset.is_none());
        state.question =
            next.map(|mark| self.ask(blank.as_deref(), scan.sheet, mark.token, Purpose::Scan));
    }

    /// The asset is ringed where the paper has a ring and the pad has none, so that it is not
    /// claimed again.
    pub(super) fn enter(self, asset: Asset) -> Option<Order> {
        let scan = self.scan()?;
        let sheet = scan.sheet;
        let rings = self.offers.pad()?.rings(sheet);
        let is_missed = |mark: &Mark| {
            mark.asset == Some(asset)
                && !rings.iter().any(|drawn| drawn.ring.round.covers(mark.token.at))
        };
        self.order(match self.counted(&scan).into_iter().find(is_missed) {
            Some(mark) => {
                SeatCommand::Ring { sheet, printed: mark.token.named(asset), round: None }
            }
            None => SeatCommand::Book(sheet, Item::Claim(asset)),
        })
    }

    pub(super) fn accept(self, state: &mut PhotoState) -> ActResult {
        self.ask_about_next_ring(state);
        let Some(scan) = self.scan().filter(|_| state.question.is_none()) else { return Ok(None) };
        let Scan { seat, sheet, edition, .. } = scan;
        // A pad is only compared with its scan.
        if self.offers.view().mirrors(seat) {
            self.album.dismiss(self.owner);
            return Ok(None);
        }
        let mut commands = Vec::new();
        if let Some(edition) = edition.filter(|_| self.edition(Some(seat), sheet).is_none()) {
            commands.push(Command::Seat(seat, SeatCommand::Edition(sheet, edition)));
        }
        let rings =
            self.counted(&scan).into_iter().filter_map(|mark| Some((mark.asset?, mark.slashed)));
        commands
            .push(Command::Seat(seat, SeatCommand::Count(Count::Ringed(sheet, rings.collect()))));
        let offers = self.offers.acting_for(seat);
        let offer = offers.offer_by(offers.sender(), String::new(), commands);
        if let Some(why) = offer.blocked {
            return Err(why.into());
        }
        self.album.dismiss(self.owner);
        state.counted = Some((seat, sheet));
        Ok(offer.order())
    }
}

/// The scan with its rings: green where all is known, blue where the asset is not, and red in doubt.
fn picture(scan: &Scan, marks: &[Mark], colours: Colours) -> Node {
    let mut figures = Vec::new();
    for &Mark { token: Token { at, radius }, slashed, sure, asset } in marks {
        let ink = match asset {
            _ if !sure => Ink::Red,
            Some(_) => Ink::Green,
            None => Ink::Blue,
        };
        figures.extend(ring_marks(at, RING * radius, slashed, ink));
        if let Some(asset) = asset {
            figures.extend(asset_token(asset, [at[0] + radius, at[1] - radius], LABEL_RADIUS));
        }
    }
    let spots = marks.iter().map(|mark| {
        let name = mark.asset.map(|asset| asset.words(colours));
        (name.unwrap_or_else(|| t!("scan-unnamed-ring")), mark.token)
    });
    let photo = scan.preview.name.clone();
    Node::Sheet(photo_node(scan.sheet.words(), photo, &figures, spots, Act::TapScan.into()).into())
}

/// An asset of which paper and pad have different numbers.
struct Difference {
    asset: Asset,
    on_paper: usize,
    on_pad: usize,
}

fn differences(pad: LedgerView, sheet: Sheet, marks: &[Mark]) -> Vec<Difference> {
    let assets = (-9..=20).map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE);
    let mut differences = Vec::new();
    for asset in assets.chain([Asset::Relic]) {
        if sheet != Sheet::Industry && is_circled_on_industry(asset) {
            continue;
        }
        let counts = |mark: &&Mark| {
            mark.asset == Some(asset) && !(mark.slashed && is_circled_on_industry(asset))
        };
        let on_paper = marks.iter().filter(counts).count();
        let on_pad = on_the_pad(pad, sheet, asset);
        if on_paper != on_pad {
            differences.push(Difference { asset, on_paper, on_pad });
        }
    }
    differences
}
