//! Twilight Inscription on a phone: a few tabs, with the seat's next action under the thumb.

mod cards;
mod council;
mod counting;
mod dialogs;
mod entries;
mod footer;
mod goals;
mod outlook;
mod pad;
mod photos;
mod questions;
mod round;
mod sheets;
mod speaker;
mod table;

pub use sheets::photo_name;

use super::Hosted;
use super::page::{self, Button, Does, Node, Page, Picture, Prints, Shape, group};
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::LedgerView;
use crate::inscription::sheets::Aim;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::{Game, Name, Phase, Question, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::offers::inscription::photos::{Act, Photos, Pointing};
use crate::offers::inscription::{ACTIVE_SHEET, Offers, Order};
use crate::offers::{Arrival, Objection, Offered};
use crate::scene::Icon;
use crate::scene::inscription::show_own_icons;
use crate::session::album::{Album, Wanted};
use crate::session::odds_worker::OddsWorker;
use crate::text::{Words, inscription as words, t};
use dialogs::Dialog;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Play,
    Cards,
    Score,
    Table,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    tab: Tab,
    dialog: Option<Dialog>,
    /// The step of the last page, and the sheet on which a mark was then due.
    followed: Option<(u32, Option<Sheet>)>,
    sheet: Option<Sheet>,
    aim: Aim,
    /// The node on which a unit's ghost lies.
    ghost: Option<CellId>,
    /// The seats whose numbers the Speaker enters in this step, although they have a phone.
    taken_over: Vec<Seat>,
    /// How many pages of entries are left out at the newest end.
    older: usize,
    /// The open questions that were answered with "Later".
    put_off: Vec<Question>,
    /// A form that was sent is open again.
    again: bool,
    pointing: Pointing,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Tap {
    /// A press on the cell whose index is in the field `cell`.
    Cell {
        sheet: Sheet,
        aim: Aim,
    },
    Photo {
        photo: Act,
    },
}

fn photos<'a>(offers: Offers<'a>, album: &'a Album) -> Photos<'a> {
    Photos { offers, album, owner: offers.seat().map_or(Actor::Table, Actor::Seat) }
}

/// What every part of a seat's page is drawn from. It holds that seat's view, and no other.
#[derive(Clone, Copy)]
struct Own<'a> {
    offers: Offers<'a>,
    photos: Photos<'a>,
    view: View<'a>,
    ledger: LedgerView<'a>,
    seat: Seat,
    look: &'a Look,
}

impl<'a> Own<'a> {
    fn new(photos: Photos<'a>, seat: Seat, look: &'a Look) -> Own<'a> {
        let (offers, view) = (photos.offers, photos.offers.view());
        Own {
            photos,
            offers,
            view,
            ledger: view.ledger().expect("a seat's view has its ledger"),
            seat,
            look,
        }
    }

    /// Turns to this look with a change.
    fn turn(self, change: impl FnOnce(&mut Look)) -> Does {
        let mut look = self.look.clone();
        change(&mut look);
        page::look(&look)
    }

    fn open(self, dialog: Dialog) -> Does {
        self.turn(|look| look.dialog = Some(dialog))
    }

    fn opener(self, label: String, dialog: Dialog) -> Button {
        Button::new(label, self.open(dialog))
    }

    fn show_tab(self, tab: Tab) -> Does {
        self.turn(|look| *look = Look { tab, dialog: None, older: 0, ..look.clone() })
    }

    /// The first open question that has not been put off.
    fn question(self) -> Option<(Offers<'a>, Question)> {
        self.offers.open_questions().into_iter().find(|(_, it)| !self.look.put_off.contains(it))
    }

    /// The seat's own answers that can be mended, and for the Speaker everybody's.
    fn mendable(self) -> Vec<(String, Question)> {
        let mut mendable = self.offers.mendable();
        let others = self.offers.for_table().map(Offers::mendable).unwrap_or_default();
        mendable.extend(Vec::from_iter(others.into_iter().filter(|it| !mendable.contains(it))));
        mendable
    }

    /// The button that adds a line to a card, or changes it.
    fn pencil(self, kind: CardKind, card: &Name) -> Option<Node> {
        let form = self.offers.note(kind, card)?;
        let open = self.open(Dialog::Form(form.id));
        Some(Button::symbol(Picture::icon(Icon::Pencil), form.title, open).into())
    }

    /// Whether the first tab has a pad or a sheet on it.
    fn is_marking(self) -> bool {
        self.view.mirrors(self.seat)
            && !matches!(self.view.phase(), Phase::Scoring | Phase::Finished)
    }
}

impl Hosted for Game {
    type Look = Look;
    type Tap = Tap;

    fn page(
        offers: Offers,
        seat: Seat,
        look: &mut Look,
        prints: &mut Prints,
        _: &mut OddsWorker,
    ) -> Page {
        words::colours::take_from(offers.view().game_box());
        let album = prints.album.clone();
        show_own_icons(album.own_icons());
        follow(photos(offers, &album), seat, look);
        let own = Own::new(photos(offers, &album), seat, look);
        let mut position = words::table::position(&own.view);
        if let Some(round) = own.view.round().filter(|_| own.view.sheets().is_some()) {
            position = format!("{position} · {}", round.event.words());
        }
        if own.view.game_box().house {
            position = format!("{position} · {}", t!("house-box"));
        }
        let (main, thumb) = match look.tab {
            Tab::Play => play(own, prints),
            Tab::Cards => (cards::tab(own), Vec::new()),
            Tab::Score => (entries::tab(own), Vec::new()),
            Tab::Table => (table::tab(own), Vec::new()),
        };
        let active = own.ledger.active().filter(|_| offers.pad().is_some());
        Page {
            header: page::header(offers, seat, position),
            main: group(Shape::Main, main).named(footer::tab_name(own, look.tab)),
            footer: footer::show(own, thumb),
            dialog: photos::dialog(own).or_else(|| look.dialog.as_ref()?.show(own, prints)),
            drawers: if look.tab == Tab::Play && own.is_marking() {
                pad::drawers(own)
            } else {
                Vec::new()
            },
            back: (look.tab != Tab::Play).then(|| own.show_tab(Tab::Play)),
            fields: Vec::from_iter(active.map(|sheet| (ACTIVE_SHEET, format!("{sheet:?}")))),
        }
    }

    fn read(
        offers: Offers,
        tap: Tap,
        arrival: &Arrival,
        look: &mut Look,
        album: &Album,
    ) -> Result<Option<Order>, Objection> {
        match tap {
            Tap::Cell { sheet, aim } => sheets::press(offers, (sheet, aim), arrival, look),
            Tap::Photo { photo } => {
                photos(offers, album).act(photo, photos::touch(arrival), &mut look.pointing)
            }
        }
    }

    fn wanted(offers: Offers, album: &Album, shot: &str) -> Option<Wanted> {
        photos(offers, album).wanted(serde_json::from_str(shot).ok()?)
    }

    fn after_order(look: &mut Look) {
        if let Some(Dialog::SetUp(step)) = &mut look.dialog {
            step.answered = true;
        }
        look.dialog.take_if(|dialog| !dialog.stays_open());
        look.ghost = None;
        // The rest of the score is still to be typed and sent after a count.
        look.again &= matches!(look.dialog, Some(Dialog::Count(..)));
    }
}

/// Turns the page to what the table now waits for.
fn follow(photos: Photos, seat: Seat, look: &mut Look) {
    let (offers, sheets) = (photos.offers, photos.offers.view().sheets());
    let (step, due) = (offers.game().step(), sheets.as_ref().and_then(|sheets| sheets.due()));
    let before = look.followed.replace((step, due));
    if before.is_none_or(|(before, _)| before != step) {
        look.again = false;
        look.aim.by_hand = false;
        look.taken_over.clear();
        look.put_off.retain(|question| !offers.is_due(question));
        if offers.calls_everyone() {
            look.tab = Tab::Play;
            look.dialog = None;
        }
    }
    if before != look.followed {
        look.sheet = due.or(look.sheet);
        look.aim.paying = None;
        look.ghost = None;
    }
    if let Some(sheets) = &sheets {
        look.aim.settle(sheets);
    }
    photos.follow(&mut look.pointing);
    if let Some((counted, sheet)) = look.pointing.counted.take() {
        look.dialog = Some(Dialog::Count(counted, sheet));
        look.again |= counted == seat;
    }
    if look.tab == Tab::Score && !offers.view().mirrors(seat) {
        look.tab = Tab::Play;
    }
    if look.dialog == Some(Dialog::Question) && Own::new(photos, seat, look).question().is_none() {
        look.dialog = None;
    }
    if let Some(Dialog::SetUp(step)) = &mut look.dialog {
        *step = offers.set_up_at(*step);
        if step.nth >= offers.set_up_steps().len() {
            // The AI's tracks come last, where the table has an AI.
            look.dialog = offers.ai_sheet().map(|form| Dialog::TableForm(form.id));
        }
    }
}

/// The main part of the first tab, and what stays in view under it.
fn play(own: Own, prints: &mut Prints) -> (Vec<Node>, Vec<Node>) {
    let mut main = round::step(own);
    if speaker::is_on_first_tab(own) {
        // The list of factions is long.
        let place = if own.view.phase() == Phase::Preparing { 0 } else { main.len() };
        main.splice(place..place, speaker::due(own));
    }
    main.splice(0..0, questions::set_up_offer(own).into_iter().chain(photos::reminder(own)));
    let news = round::news(own);
    match own.view.sheets() {
        Some(marked) if own.view.phase() != Phase::Preparing || marked.grant().is_some() => {
            let thumb = sheets::show(own, &marked, prints, &mut main, news);
            return (main, thumb);
        }
        None if own.is_marking() => {
            main.extend(pad::show(own));
            main.extend(news);
            main.extend(outlook::show(own, own.ledger.active()));
        }
        _ => {
            main.extend(news);
            main.extend(outlook::lessons(own));
            main.extend(outlook::ai(own).filter(|_| own.view.round().is_some()));
        }
    }
    (main, Vec::new())
}
