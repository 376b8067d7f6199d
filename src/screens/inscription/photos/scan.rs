//! The player's last word on what was read from a marked sheet.

use super::corrections;
use super::naming::Purpose;
use super::outlining::{self, Outlining};
use super::reading::Reading;
use super::{Act, ActResult, Dialog, PhotoState, Photos, answers, button, doubts, photo_node};
use crate::inscription::ledger::{Asset, Change, LedgerView};
use crate::inscription::score_pad::{Part, Ringed, ScorePadView, Typed};
use crate::inscription::sheets::layout::{Area, Point};
use crate::inscription::{Colours, Command, SeatCommand, Sheet};
use crate::journal::{Actor, sum};
use crate::scene::inscription::{asset_token, sheet::brackets};
use crate::scene::{Icon, Ink};
use crate::screens::Shortcut;
use crate::screens::inscription::offers::Offer;
use crate::screens::inscription::{Node, Viewpoint};
use crate::screens::tree::{Shape, Style, group, text};
use crate::session::album::{Intake, Mark, Photo, Scan, Token};
use crate::text::inscription::{refusal, scoring, table};
use crate::text::{Words, number, t};
use crate::vision::distance;
use std::sync::Arc;

/// In millimetres: the radius of the asset that is drawn beside a ring.
const LABEL_RADIUS: f32 = 2.4;
/// In radii of a token: how far out its brackets stand, so that the marker's ring shows between them.
const BRACKETS: f32 = 1.35;

/// The dialog in which a scan is checked. Closing it keeps the scan and its corrections, and
/// **Discard** drops them.
pub(super) fn review(viewpoint: Viewpoint, scan: &Scan) -> Dialog {
    let Viewpoint { photos, view, state, .. } = viewpoint;
    let reading = photos.read(scan);
    let is_mending = state.photos.is_mending;

    let help = if is_mending { t!("scan-mend-help") } else { t!("scan-help") };
    let mut nodes = doubts::rings(viewpoint, &reading);
    nodes.extend(doubts::warnings(viewpoint, &reading));
    // The window has the picture beside the rest. On a phone it comes after what has to be checked.
    let place = if viewpoint.offers.is_window { 0 } else { nodes.len() };
    nodes.insert(place, picture(&reading, view.colours()));
    nodes
        .push(text(format!("{} {help}", t!("scan-found", rings = scan.marks.len())), Style::Small));
    if scan.edition.is_none() {
        let choice = |&sheet: &Sheet| {
            button(sheet.words(), Act::ScanIs(sheet)).icon(sheet).chosen(sheet == scan.sheet)
        };
        nodes.extend(Sheet::ALL.chunks(2).map(|pair| answers(pair.iter().map(choice))));
    }
    let unnamed = reading.unnamed().count();
    if unnamed > 0 {
        nodes.push(text(t!("scan-blue"), Style::Small));
    }
    let accepts =
        match (reading.lacking_area(), photos.pad_of(scan.seat), view.score_pad(scan.seat)) {
            (Some(area), ..) => vec![button(t!("outline-title", area = area.words()), Act::Accept)],
            _ if unnamed > 0 => vec![button(t!("scan-name-rings", count = unnamed), Act::Accept)],
            (_, Some(pad), _) => vec![comparison(viewpoint, &reading, pad, &mut nodes)],
            (_, _, Some(pad)) => outcome(&reading, pad, &mut nodes),
            _ => vec![button(t!("scan-accept"), Act::Accept).unless(Some(t!("refusal-not-now")))],
        };
    let mend =
        button(t!("spots-mend"), viewpoint.turn(|state| state.photos.is_mending = !is_mending));

    nodes.push(answers([
        mend.icon(Icon::Pencil).chosen(is_mending),
        button(t!("scan-discard"), Act::Dismiss).icon(Icon::Bin),
    ]));
    // These buttons stay in view while the rest scrolls. Of two, the app can favour neither.
    nodes.push(answers(match <[Offer; 1]>::try_from(accepts) {
        Ok([accept]) => {
            vec![with_unread(viewpoint, &reading, accept).primary().shortcut(Shortcut::Space)]
        }
        Err(both) => both,
    }));
    let put_aside = viewpoint.turn(|state| {
        state.photos.put_aside = Some(scan.preview.name.clone());
        state.photos.is_mending = false;
    });
    Dialog::new(
        format!("{}: {}", viewpoint.offers.name(scan.seat), scan.sheet.words()),
        put_aside,
        nodes,
    )
}

/// The button that accepts a scan, with what becomes of any spots that could not be read.
fn with_unread(viewpoint: Viewpoint, reading: &Reading, accept: Offer) -> Offer {
    match reading.hidden().len() {
        0 => accept,
        _ if viewpoint.view.mirrors(reading.scan.seat) => accept.detail(t!("scan-unread-stays")),
        count => accept.detail(t!("scan-without-unread", count = count)),
    }
}

/// Adds to `nodes` what a Paper seat's new list is and what it replaces. Returns the button that
/// accepts it, or one for each reading of a typed number that the photo has a new ring of.
fn outcome(reading: &Reading, pad: ScorePadView, nodes: &mut Vec<Node>) -> Vec<Offer> {
    let sheet = reading.scan.sheet;
    let ringed = reading.ringed(&reading.scan.marks);
    let total = |list: &str| sum::total(list).ok().flatten();
    let vp = |list: &str| number(total(list).and_then(|total| i32::try_from(total).ok()));
    let accept = |name: String, act: Act, list: &str| {
        button(name, act).label(format!("{}: {}", t!("scan-accept"), t!("vp", vp = vp(list))))
    };
    let gold = |words: String| text(words, Style::Body).inked(Ink::Gold);
    let (old, alone) = (pad.text(Part::List(sheet)), pad.sum_of(sheet, &ringed));
    let [new, with_both] =
        [Typed::Kept, Typed::KeptBesideRings].map(|typed| pad.list_with(sheet, &ringed, typed));
    nodes.push(text(t!("scan-points", list = new.as_str(), vp = vp(&new)), Style::Strong));
    let mut buttons = vec![accept(t!("scan-accept"), Act::Accept, &new)];
    if let Some(alike) = total(&with_both).zip(total(&new)).map(|(both, once)| both - once)
        && alike != 0
    {
        nodes.push(gold(t!("scan-typed-alike", vp = alike)));
        let other_mark = t!("scan-other-mark", vp = alike);
        buttons = vec![
            buttons.remove(0).detail(t!("scan-same-mark", vp = alike)),
            accept(other_mark.clone(), Act::AcceptWith(Typed::KeptBesideRings), &with_both)
                .detail(other_mark),
        ];
    } else if total(&new) != Some(alone) {
        nodes.push(gold(t!("scan-with-typed")));
        buttons = vec![buttons.remove(0).detail(t!("scan-alone", vp = alone))];
    } else if !old.is_empty() && total(old) != total(&new) {
        nodes.push(gold(t!("scan-replaces", list = old)));
    }
    if total(&new) != Some(alone) {
        let only = t!("scan-only-photo", vp = alone);
        nodes.push(button(only, Act::AcceptWith(Typed::Dropped)).into());
    }
    if let count @ 1.. = corrections::carried_over(reading.scan) {
        nodes.push(gold(t!("scan-carried-over", count = count)));
    }
    if reading.scan.has_lost_corrections {
        nodes.push(gold(t!("scan-corrections-lost")));
    }
    if let Some((read, kept)) = ringed.unspent.zip(pad.unspent_with(sheet, &ringed)) {
        nodes.push(text(t!("scan-unspent", goods = read[0], votes = read[1]), Style::Body));
        if read.map(|count| count.to_string()) != kept {
            let [goods, votes] = kept;
            nodes.push(gold(t!("scan-unspent-typed", goods = goods, votes = votes)));
        }
    }
    nodes.push(text(t!("scan-handwritten"), Style::Small));
    buttons
}

/// Adds what would make the pad match its paper to `nodes`, and returns the button that does it.
fn comparison(
    viewpoint: Viewpoint,
    reading: &Reading,
    pad: LedgerView,
    nodes: &mut Vec<Node>,
) -> Offer {
    let view = viewpoint.view;
    let sheet = reading.scan.sheet;
    let (changes, after) = match pad.changes(sheet, &reading.drawing()) {
        Ok(matched) => matched,
        Err(why) => {
            let why = refusal(&why, Some(&view));
            nodes.push(text(&why, Style::Body).inked(Ink::Gold));
            return button(t!("scan-match"), Act::Accept).unless(Some(why));
        }
    };
    let mut lines = Vec::new();
    let mut ringless = Vec::new();
    for change in &changes {
        let words = scoring::change(&view, change);
        match *change {
            Change::Ringless { ref entry, stays } => {
                let (fate, icon) = if stays {
                    (t!("change-stays"), Icon::Check)
                } else {
                    (t!("change-goes"), Icon::Cross)
                };
                ringless.push(
                    button(words, Act::Reverse(entry.id)).detail(fate).icon(icon).chosen(stays),
                );
            }
            _ => lines.push(words),
        }
    }
    lines.sort();
    let line = |run: &[String]| match run.len() {
        1 => text(&run[0], Style::Strong),
        times => text(format!("{times} × {}", run[0]), Style::Strong),
    };
    let mut said = Vec::from_iter(lines.chunk_by(|one, next| one == next).map(line));
    if !ringless.is_empty() {
        said.extend([text(t!("change-ringless"), Style::Small), group(Shape::Column, ringless)]);
    }
    let kept = after.view(Actor::Seat(pad.seat)).ledger().map_or(0, |pad| pad.vp_in_areas(sheet));
    if kept != reading.vp_in_areas() {
        let differs = t!(
            "scan-areas-differ",
            paper = number(Some(reading.vp_in_areas())),
            pad = number(Some(kept))
        );
        said.push(text(differs, Style::Body).inked(Ink::Gold));
    }
    let [from, to] =
        [view, after.view(viewpoint.offers.viewer)].map(|view| table::total(&view, pad.seat));
    if from != to {
        let total = t!("change-row", part = t!("column-total"), from = from, to = to);
        said.insert(0, text(total, Style::Strong).inked(Ink::Gold));
    }
    if said.is_empty() {
        said.push(text(t!("scan-agrees"), Style::Strong).inked(Ink::Green));
    }
    nodes.extend(said);
    let changes_it =
        changes.iter().any(|change| !matches!(change, Change::Ringless { stays: true, .. }));
    button(if changes_it { t!("scan-match") } else { t!("done") }, Act::Accept)
}

/// The scan with its rings: green where all is known, blue where the asset is not, and red in doubt.
fn picture(reading: &Reading, colours: Colours) -> Node {
    let Reading { scan, blank, .. } = reading;
    let own = blank.as_ref().map_or(&scan.own, |blank| &blank.own);
    let mut figures = Vec::from_iter(
        own.outlines.iter().flat_map(|outline| outlining::figures(outline, Ink::Blue)),
    );
    figures.extend(doubts::shading(reading));
    let mut spots = Vec::new();
    for mark in &scan.marks {
        let (Token { at, radius }, asset) = (mark.token, reading.asset(mark));
        let ink = match asset {
            _ if !mark.sure => Ink::Red,
            Some(_) => Ink::Green,
            None => Ink::Blue,
        };
        figures.extend(brackets(at, BRACKETS * radius, mark.slashed, ink));
        if let Some(asset) = asset.filter(|_| !reading.area_at(at).is_some_and(Area::is_a_row)) {
            figures.extend(asset_token(
                asset,
                [at[0] + BRACKETS * radius, at[1] - BRACKETS * radius],
                LABEL_RADIUS,
            ));
        }
        spots.push((
            asset.map_or_else(|| t!("scan-unnamed-ring"), |asset| asset.words(colours)),
            mark.token,
        ));
    }
    let photo = scan.preview.name.clone();
    Node::Sheet(photo_node(scan.sheet.words(), photo, &figures, spots, Act::TapScan.into()).into())
}

impl Photos<'_> {
    pub(super) fn scan(self) -> Option<Scan> {
        match self.album.intake(self.owner)? {
            Intake::Scan(mut scan) if self.is_seated(scan.seat) => {
                self.carry_over(&mut scan);
                Some(scan)
            }
            _ => None,
        }
    }

    pub(super) fn change_scan(self, change: impl FnOnce(&mut Scan)) {
        let Some(mut changed) = self.scan() else { return };
        change(&mut changed);
        self.album.change_intake(self.owner, |intake| {
            if let Intake::Scan(scan) = intake {
                *scan = changed;
            }
        });
    }

    pub(super) fn blank_of(self, scan: &Scan) -> Option<Arc<Photo>> {
        self.album.photo((scan.sheet, scan.edition?))
    }

    /// A tap adds a ring. Another slashes it if its asset can be spent, and the next takes it away.
    pub(super) fn tap_scan(self, at: Point, state: &mut PhotoState) {
        let Some(scan) = self.scan() else { return };
        let reading = self.read(&scan);
        let blank = reading.blank.as_deref();
        let spot = reading.spot_near(at);
        let token = match (&spot, blank) {
            (Some(spot), _) => Token::of(spot),
            (None, Some(blank)) => blank.token_near(at),
            (None, None) => Token::around(at),
        };
        if state.is_mending {
            match (spot, reading.area_at(token.at)) {
                (_, Some(area)) if area.is_a_row() || spot.is_none() => {
                    state.outlining = Some(Outlining::new(blank.map(|blank| blank.slot), area))
                }
                _ => {
                    state.question = Some(self.ask(
                        blank,
                        scan.sheet,
                        token,
                        Purpose::Scan(spot.map(|spot| spot.asset)),
                    ))
                }
            }
            return;
        }
        let is_hit = |mark: &Mark| distance(mark.token.at, token.at) <= mark.token.radius;
        let new = Mark { token, slashed: false, sure: true };
        let mut marks = scan.marks.clone();
        match marks.iter().position(is_hit) {
            Some(nth)
                if reading.asset(&marks[nth]).is_some_and(Asset::is_stock)
                    && !marks[nth].slashed =>
            {
                marks[nth] = Mark { slashed: true, sure: true, ..marks[nth] }
            }
            Some(nth) => _ = marks.remove(nth),
            None => {
                marks.push(new);
                if reading.asset(&new).is_none() {
                    state.question = Some(self.ask(blank, scan.sheet, token, Purpose::Scan(None)));
                }
            }
        }
        self.change_scan(|scan| scan.marks = marks);
    }

    pub(super) fn ask_about_next_ring(self, state: &mut PhotoState) {
        let Some(scan) = self.scan() else { return };
        let reading = self.read(&scan);
        let next = reading.unnamed().next().filter(|_| reading.lacking_area().is_none());
        state.question = next.map(|mark| {
            self.ask(reading.blank.as_deref(), scan.sheet, mark.token, Purpose::Scan(None))
        });
    }

    /// Asks for an outline or a name while one is lacking, and else takes the scan into the game.
    pub(super) fn accept(self, state: &mut PhotoState, typed: Typed) -> ActResult {
        let Some(scan) = self.scan() else { return Ok(None) };
        let reading = self.read(&scan);
        state.is_mending = false;
        state.put_aside = None;
        state.outlining = reading
            .lacking_area()
            .map(|area| Outlining::new(reading.blank.as_ref().map(|blank| blank.slot), area));
        self.ask_about_next_ring(state);
        if state.outlining.is_some() || state.question.is_some() {
            return Ok(None);
        }
        let Scan { seat, sheet, edition, .. } = scan;
        let mut commands = Vec::new();
        if let Some(edition) = edition.filter(|_| self.edition(Some(seat), sheet).is_none()) {
            commands.push(SeatCommand::Edition(sheet, edition));
        }
        commands.push(if self.offers.view().mirrors(seat) {
            SeatCommand::Match(sheet, reading.drawing())
        } else {
            let corrected = reading
                .blank
                .iter()
                .flat_map(|blank| corrections::corrected_spots(&scan, blank))
                .collect();
            SeatCommand::AcceptPhoto(
                sheet,
                Ringed { corrected, ..reading.ringed(&scan.marks) },
                typed,
            )
        });
        let offers = self.offers.acting_for(seat);
        let commands = commands.into_iter().map(|command| Command::Seat(seat, command)).collect();
        let offer = offers.offer_by(offers.sender(), String::new(), commands);
        if let Some(why) = offer.blocked {
            return Err(why.into());
        }
        self.album.dismiss(self.owner);
        state.is_menu_open = false;
        Ok(offer.order())
    }
}
