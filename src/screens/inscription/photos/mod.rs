//! Playing and scoring on photos of the players' own sheets. What a press means depends on the album
//! as well as the game, so it comes back as an [`Act`], which is read when it arrives.

pub mod cards;
mod corrections;
mod doubts;
mod framing;
mod naming;
mod outlining;
pub mod pad;
mod reading;
mod scan;
#[cfg(test)]
mod tests;

use super::offers::{Offer, Offers, Order};
use super::{Node, Press, Touch, Viewpoint};
use crate::formats::card_photos::can_be_photographed;
use crate::inscription::game_box::{CardId, CardKind, Edition};
use crate::inscription::ledger::{Asset, EntryId, LedgerView};
use crate::inscription::score_pad::Typed;
use crate::inscription::sheets::layout::{Point, SIZE, is_on_sheet};
use crate::inscription::{Depth, Game, Phase, Sheet, SheetSide};
use crate::journal::{Actor, Seat};
use crate::scene::{Figure, Icon};
use crate::screens::tree::{self, Picture, Shape, Style, Target, group, text};
use crate::screens::{Draft, Objection};
use crate::session::album::{Album, Intake, Photo, Token, Wanted};
use crate::text::{Words, t};
use naming::SpotQuestion;
use outlining::Outlining;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

type Dialog = tree::Dialog<Game>;

/// The order that an act comes to, or `None` if it changes only the album or the screen.
type ActResult = Result<Option<Order>, Objection>;

/// Which photo a screen shows, and what it is doing with it. It is no part of the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PhotoState {
    viewing: Option<Sheet>,
    /// The sheet that was active when the screen was last built. The view follows a change of it.
    followed: Option<Sheet>,
    /// The grid of assets shows in place of the photo.
    shows_grid: bool,
    is_menu_open: bool,
    /// A tap on a spot changes the spot, and claims nothing.
    is_mending: bool,
    question: Option<SpotQuestion>,
    /// The spot that the next tap moves.
    moving: Option<Token>,
    outlining: Option<Outlining>,
    /// The taps on the pad that wait for the open question or outline, oldest first.
    waiting_taps: Vec<pad::PadTap>,
    /// The name of the scan whose review was left without a verdict. It is kept for later.
    put_aside: Option<String>,
    /// The card whose photo has the screen to itself.
    pub enlarged: Option<CardId>,
}

/// The field in which a phone sends the spot that its page was asking about.
const ASKED_SPOT: &str = "spot";

impl PhotoState {
    pub(super) fn page_field(&self) -> Option<(&'static str, String)> {
        Some((ASKED_SPOT, format!("{:?}", self.question.as_ref()?.token.at)))
    }

    /// Only acts open and close questions. A change that a phone made on an older page leaves them alone.
    pub(super) fn keep_questions(&mut self, before: PhotoState) {
        self.question = before.question;
        self.outlining = before.outlining;
        self.waiting_taps = before.waiting_taps;
    }
}

/// What a photo is to be taken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shot {
    Blank(Sheet),
    /// Any of that seat's sheets, but most likely this one.
    Marked(Seat, Sheet),
    /// What the open scan's photo does not show.
    UnreadParts,
    /// A card, by its place among the box's cards of that kind.
    Card(CardKind, usize),
}

/// A press that concerns the album.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    View(Sheet),
    /// A tap on the pad's photo of that sheet. Its place is in the fields.
    Tap(Sheet),
    /// A tap on the scan. Its place is in the fields.
    TapScan,
    Name(Asset),
    /// Ticks one of the look-alikes of the spot that is asked about, or takes its tick away.
    Alike(usize),
    /// Says what is drawn round a token of the scan.
    Settle(Token, doubts::Drawn),
    EarlierCardPhoto,
    /// Takes the ring off the spot that is asked about.
    RubOut,
    /// A tap on a corner of the area that is being outlined. Its place is in the fields.
    Corner,
    KeepOutline,
    /// Leaves the open outline, or else the question, without an answer.
    Skip,
    Move,
    Remove,
    Edition(Edition),
    /// The corners have been dragged to where the fields say.
    Place,
    Turn,
    Straighten,
    /// The Speaker lets that screen's photo replace the album's.
    Replace(Actor),
    /// The Speaker turns that screen's photo down.
    KeepOld(Actor),
    ScanIs(Sheet),
    /// Keeps an entry that the paper has no ring for, or strikes it out after all.
    Reverse(EntryId),
    Accept,
    /// Accepts the scan, with that said of what was typed into its list.
    AcceptWith(Typed),
    Dismiss,
}

impl From<Act> for Press {
    fn from(act: Act) -> Press {
        Press::touch(Touch::Photo { photo: act })
    }
}

impl From<Shot> for Press {
    fn from(shot: Shot) -> Press {
        Press::Shoot(serde_json::to_string(&shot).unwrap_or_default())
    }
}

fn button(label: String, press: impl Into<Press>) -> Offer {
    Offer::new(label, press.into())
}

/// The answers to one question, side by side.
fn answers(offers: impl IntoIterator<Item = Offer>) -> Node {
    group(Shape::Choices, offers)
}

/// A dialog's sentences, of which the first matters most.
fn sentences(lines: Vec<String>) -> Vec<Node> {
    let style = |nth: usize| if nth == 0 { Style::Body } else { Style::Small };
    lines.into_iter().enumerate().map(|(nth, line)| text(line, style(nth))).collect()
}

/// The album's straightened photo of that name, to tap anywhere on. The known `spots` are for a
/// keyboard or a screen reader.
fn photo_node(
    name: String,
    photo: String,
    marks: &[Figure],
    spots: impl IntoIterator<Item = (String, Token)>,
    press: Press,
) -> tree::Sheet<Game> {
    let target = |(name, Token { at, radius })| Target { name, at, radius, glow: None };
    tree::Sheet {
        name,
        print: String::new(),
        photo: Some(photo),
        marks: Picture::new(SIZE, marks),
        targets: spots.into_iter().map(target).collect(),
        focus: None,
        press,
        anywhere: true,
    }
}

/// The button that reads one of a seat's paper sheets, to score it or to check the pad.
pub fn scan_button(viewpoint: Viewpoint, seat: Seat, likely: Sheet) -> Option<Node> {
    let shot = Shot::Marked(seat, likely);
    viewpoint.photos.wanted(shot)?;
    // A screen has one scan at a time, so another seat's has to be accepted or discarded first.
    if let Some(scan) = viewpoint.photos.scan() {
        let resume = viewpoint.turn(|state| state.photos.put_aside = None);
        let whose = (scan.seat != seat).then(|| viewpoint.offers.name(scan.seat));
        return Some(
            button(t!("scan-resume"), resume).detail(whose).icon(Icon::Camera).chosen(true).into(),
        );
    }
    let label = if viewpoint.view.mirrors(seat) { t!("scan-compare") } else { t!("scan-score") };
    Some(with_gallery(viewpoint, button(label, shot).icon(Icon::Camera)))
}

/// On a phone, a button that opens the camera has one beside it that opens the gallery.
fn with_gallery(viewpoint: Viewpoint, camera: Offer) -> Node {
    let (Press::Shoot(shot), false) = (&camera.press, viewpoint.offers.is_window) else {
        return camera.into();
    };
    let gallery = button(t!("photos-gallery"), Press::Pick(shot.clone()))
        .about(&camera.name)
        .icon(Icon::Folder);
    let gallery = gallery.captioned().unless(camera.blocked.clone());
    group(Shape::Row, [group(Shape::Column, [camera]), gallery.into()])
}

/// `None` while there is nothing to photograph.
pub fn menu_button(viewpoint: Viewpoint) -> Option<Offer> {
    let open = viewpoint.turn(|state| {
        state.dialog = None;
        state.photos.is_menu_open = true;
    });
    viewpoint.photos.are_in_use().then(|| button(t!("photos"), open).icon(Icon::Camera))
}

/// Before the first card of a box's first game, while a sheet has no blank photo: why to take one now, and the way.
pub fn reminder(viewpoint: Viewpoint) -> Option<Node> {
    let Viewpoint { offers, photos, view, .. } = viewpoint;
    let has_photo = |seat: Seat, sheet: Sheet| {
        let edition = photos.edition(Some(seat), sheet);
        edition.is_some_and(|edition| photos.album.has_photo((sheet, edition)))
    };
    let lacks_one = |seat: Seat| {
        view.player(seat).depth != Depth::Sheets
            && Sheet::ALL.into_iter().any(|sheet| !has_photo(seat, sheet))
    };
    let mut seats = view.seats().filter(|&seat| offers.acts_for(seat));
    if view.phase() != Phase::Preparing || photos.album.was_offered() || !seats.any(lacks_one) {
        return None;
    }
    let line = [text(t!("photos-reminder"), Style::Body), menu_button(viewpoint)?.into()];
    Some(group(Shape::Panel, [group(Shape::Row, line)]))
}

fn menu(viewpoint: Viewpoint) -> Dialog {
    let photos = viewpoint.photos;
    let take_blank = |&sheet: &Sheet| {
        let photo = photos.own_photo(sheet);
        let is_traced = photo.as_ref().is_some_and(|photo| photo.traced.is_some());
        let photo = photo.filter(|photo| photo.damage().is_none());
        button(sheet.words(), Shot::Blank(sheet))
            .named(t!("photos-take", sheet = sheet.words()))
            .icon(if photo.is_some() { Icon::Check } else { Icon::Camera })
            .chosen(photo.is_some())
            .unless(is_traced.then(|| t!("photos-traced")))
    };
    let mut nodes = sentences(vec![t!("photos-help"), t!("photos-untried")]);
    let a_row = if viewpoint.offers.is_window { 2 } else { 1 };
    let row = |sheets: &[Sheet]| {
        group(Shape::Choices, sheets.iter().map(|sheet| with_gallery(viewpoint, take_blank(sheet))))
    };
    nodes.extend(Sheet::ALL.chunks(a_row).map(row));
    if let Some(ledger) = viewpoint.offers.pad().filter(|_| photos.has_any()) {
        let likely = ledger.active().unwrap_or(Sheet::Navigation);
        let mend = button(t!("spots-mend"), pad::mending(viewpoint, true)).icon(Icon::Pencil);
        // Once the scoring begins, no pad shows the photo.
        let shows_a_pad = !matches!(viewpoint.view.phase(), Phase::Scoring | Phase::Finished);
        let mend = shows_a_pad.then(|| mend.into());
        let tools =
            Vec::from_iter(scan_button(viewpoint, ledger.seat, likely).into_iter().chain(mend));
        nodes.extend(tools.chunks(a_row).map(|row| group(Shape::Choices, row.to_vec())));
    }
    Dialog::new(t!("photos"), viewpoint.turn(|state| state.photos.is_menu_open = false), nodes)
}

/// The dialog about photos that lies over the screen, if one does.
pub fn dialog(viewpoint: Viewpoint) -> Option<Dialog> {
    let photos = viewpoint.photos;
    let state = &viewpoint.state.photos;
    if !photos.are_in_use() {
        return None;
    }
    let is_put_aside = |intake: &mut Intake| match intake {
        Intake::Scan(scan) => state.put_aside.as_ref() == Some(&scan.preview.name),
        _ => false,
    };
    let mut intake = photos.album.intake(photos.owner);
    intake.take_if(is_put_aside);
    let outlining = state.outlining.as_ref().and_then(|outlining| outlining.dialog(viewpoint));
    match (intake, &state.question) {
        (None | Some(Intake::Scan(_)), _) if outlining.is_some() => outlining,
        (None | Some(Intake::Scan(_)), Some(question)) => Some(question.dialog(viewpoint)),
        (Some(Intake::Scan(_)), None) => Some(scan::review(viewpoint, &photos.scan()?)),
        (Some(intake), _) => framing::dialog(viewpoint, &intake),
        (None, None) if state.is_menu_open => Some(menu(viewpoint)),
        (None, None) => cards::enlarged(viewpoint).or_else(|| framing::replacement(viewpoint)),
    }
}

/// One screen's offers, with the album.
#[derive(Clone, Copy)]
pub struct Photos<'a> {
    offers: Offers<'a>,
    pub album: &'a Album,
    /// Whose screen it is. The window's is the table's, whichever pad it shows.
    owner: Actor,
    /// The round in which the press was made that is being read.
    round: u8,
}

impl<'a> Photos<'a> {
    pub fn new(offers: Offers<'a>, album: &'a Album) -> Self {
        Photos {
            offers,
            album,
            owner: if offers.is_window { Actor::Table } else { offers.viewer },
            round: offers.view().now().round,
        }
    }

    pub(super) fn tapped_in(self, round: u8) -> Self {
        Photos { round, ..self }
    }

    /// The house sheets are not printed, so there is nothing to photograph.
    fn are_in_use(self) -> bool {
        let view = self.offers.view();
        !view.game_box().house && view.phase() != Phase::Finished
    }

    /// A game that is only scored can lose a seat while its photo is on the way.
    fn is_seated(self, seat: Seat) -> bool {
        seat.index() < self.offers.view().seat_count()
    }

    fn edition(self, seat: Option<Seat>, sheet: Sheet) -> Option<Edition> {
        let view = self.offers.view();
        match seat {
            Some(seat) => view.print(seat).editions[sheet as usize],
            None => (view.options().side == SheetSide::B).then_some(Edition::B),
        }
    }

    /// That seat's pad, if this screen may compare it with its paper.
    fn pad_of(self, seat: Seat) -> Option<LedgerView<'a>> {
        let may_look =
            self.offers.seat() == Some(seat) || self.offers.view().phase() == Phase::Scoring;
        self.offers.pad_of(seat).pad().filter(|pad| pad.seat == seat && may_look)
    }

    fn own_photo(self, sheet: Sheet) -> Option<Arc<Photo>> {
        self.album.photo((sheet, self.edition(self.offers.seat(), sheet)?))
    }

    /// `None` if this screen may not send such a photo now.
    pub fn wanted(self, shot: Shot) -> Option<Wanted> {
        match shot {
            _ if !self.are_in_use() => None,
            Shot::Blank(sheet) => {
                Some(Wanted::Blank(sheet, self.edition(self.offers.seat(), sheet)))
            }
            Shot::Card(kind, nth) if can_be_photographed(kind) => {
                Some(Wanted::Card(kind.card(self.offers.view().game_box().names(kind).get(nth)?)))
            }
            Shot::Card(..) => None,
            Shot::UnreadParts => self.scan().map(|_| Wanted::UnreadParts),
            Shot::Marked(seat, _) if !self.is_seated(seat) => None,
            Shot::Marked(seat, likely) => {
                let is_scored_on_paper =
                    self.offers.view().score_pad(seat).is_some_and(|pad| pad.is_on_paper());
                let acts_for_it = self.offers.acting_for(seat).acts_for(seat);
                if self.pad_of(seat).is_none() && !(is_scored_on_paper && acts_for_it) {
                    return None;
                }
                let mut slots = Vec::new();
                for sheet in Sheet::ALL {
                    match self.edition(Some(seat), sheet) {
                        Some(edition) => slots.push((sheet, edition)),
                        None => slots.extend(Edition::ALL.map(|edition| (sheet, edition))),
                    }
                }
                // A photo that matches no clean one is of a sheet that has none.
                let lacks = |sheet: &Sheet| {
                    !slots.iter().any(|&slot| slot.0 == *sheet && self.album.has_photo(slot))
                };
                let likely = [likely].into_iter().chain(Sheet::ALL).find(lacks).unwrap_or(likely);
                Some(Wanted::Marked { seat, slots, likely })
            }
        }
    }

    /// `fields` are those that a picture sends with a press.
    pub(super) fn act(self, act: Act, fields: &Draft, state: &mut PhotoState) -> ActResult {
        match act {
            _ if !self.are_in_use() => return Err(Objection::late()),
            // An answer that was tapped twice is not for the next question.
            Act::Name(_) | Act::Alike(_) | Act::Skip | Act::Remove
                if fields.get(ASKED_SPOT).is_some_and(|shown| {
                    state.page_field().is_none_or(|(_, asked)| asked != shown)
                }) => {}
            Act::View(sheet) => return Ok(self.view(sheet, state)),
            Act::Tap(sheet) => {
                if let Some(at) = place_meant(fields, self.own_photo(sheet)) {
                    return self
                        .tap(pad::PadTap { sheet, at, round: self.round, is_spent: false }, state);
                }
            }
            Act::TapScan => {
                let blank = self.scan().and_then(|scan| self.blank_of(&scan));
                if let Some(at) = place_meant(fields, blank) {
                    self.tap_scan(at, state);
                }
            }
            Act::Corner => {
                if let (Some(outlining), Some(at)) =
                    (&mut state.outlining, place_meant(fields, None))
                {
                    outlining.place_corner(at);
                }
            }
            Act::KeepOutline => {
                self.keep_outline(state)?;
                return self.with_waiting_taps(None, state);
            }
            Act::Skip if state.outlining.take().is_some() => state.waiting_taps.clear(),
            Act::Skip => {
                state.question = None;
                return self.with_waiting_taps(None, state);
            }
            Act::Name(_) | Act::RubOut | Act::Move | Act::Remove => {
                let order = self.answer(act, state)?;
                return self.with_waiting_taps(order, state);
            }
            Act::Edition(_) | Act::Place | Act::Turn => self.frame(act, fields),
            Act::Straighten => return self.straighten(state),
            Act::Replace(_) | Act::KeepOld(_) if !self.offers.runs_the_table => {
                return Err(t!("refusal-speaker-only").into());
            }
            Act::Alike(nth) => {
                if let Some(question) = &mut state.question {
                    question.switch_alike(nth);
                }
            }
            Act::Settle(token, drawn) => {
                self.change_scan(|scan| doubts::settle(scan, token, drawn))
            }
            Act::EarlierCardPhoto => {
                if let Some(card) = &state.enlarged {
                    self.album.show_earlier_card_photo(card).map_err(|error| error.words())?;
                }
            }
            Act::Replace(owner) => self.album.answer(owner, self.owner, true),
            Act::KeepOld(owner) => self.album.answer(owner, self.owner, false),
            Act::ScanIs(sheet) => self.change_scan(|scan| {
                if scan.edition.is_none() {
                    scan.sheet = sheet;
                }
            }),
            Act::Reverse(entry) => self.change_scan(|scan| {
                match scan.reversed.iter().position(|&other| other == entry) {
                    Some(nth) => _ = scan.reversed.remove(nth),
                    None => scan.reversed.push(entry),
                }
            }),
            Act::Accept => return self.accept(state, Typed::Kept),
            Act::AcceptWith(typed) => return self.accept(state, typed),
            Act::Dismiss => {
                state.question = None;
                state.is_mending = false;
                self.album.dismiss(self.owner);
            }
        }
        Ok(None)
    }
}

/// Where a tap was meant to land, which is on what the photo has printed if it only just missed that.
fn place_meant(fields: &Draft, photo: Option<Arc<Photo>>) -> Option<Point> {
    let at = tree::read_tap(fields).filter(|&at| is_on_sheet(at))?;
    Some(photo.map_or(at, |photo| photo.meant(at)))
}
