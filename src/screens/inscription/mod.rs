//! The screens of Twilight Inscription. A phone has them in a few tabs, with the seat's next action
//! under the thumb.

pub mod announcing;
pub mod cards;
pub mod council;
pub mod dialogs;
pub mod entries;
pub mod factions;
pub mod footer;
pub mod goals;
pub mod guide;
pub mod next_step;
pub mod offers;
pub mod outlook;
pub mod pad;
pub mod photos;
pub mod players;
pub mod preparing;
pub mod questions;
pub mod result;
pub mod round;
pub mod scoring;
pub mod secrets;
pub mod sheets;
pub mod speaker;
pub mod table;
mod viewpoint;

pub use dialogs::Dialog;
pub use sheets::page::photo_name;
pub use viewpoint::{Own, Viewpoint};

use crate::inscription::score_pad::Part;
use crate::inscription::sheets::Aim;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::{Game, Phase, Question, Sheet};
use crate::journal::Seat;
use crate::scene::inscription::AssetLooks;
use crate::screens::tree::{self, Workshop};
use crate::screens::{Arrival, Objection, Offered, Screens};
use crate::session::album::{Album, Wanted};
use crate::text::{Words, inscription as words, t};
use offers::{ACTIVE_SHEET, Offer, Offers, Order};
use photos::{Act, PhotoState, Photos};
use serde::{Deserialize, Serialize};

pub type Node = tree::Node<Game>;
pub type Press = crate::screens::Press<Game>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Play,
    Cards,
    Score,
    Table,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ScreenState {
    pub tab: Tab,
    /// The seat whose pad the window shows in place of the table.
    pub seat: Option<Seat>,
    pub dialog: Option<Dialog>,
    /// The step of the last page.
    pub followed_step: Option<u32>,
    pub followed_sheets: Option<sheets::Followed>,
    /// The sheet in view. Without one, the window shows all four.
    pub sheet: Option<Sheet>,
    pub aim: Aim,
    /// The node on which a unit's ghost lies.
    pub ghost: Option<CellId>,
    /// The seat whose secrets the window may show, for as long as it stays with that seat.
    pub shown: Option<Seat>,
    /// How many pages of entries are left out at the newest end.
    pub older: usize,
    /// The open questions that were answered with "Later".
    pub put_off: Vec<Question>,
    /// The player has opened a form that would be closed: one that was sent already, or the ballot
    /// behind the quick answers against the AI.
    pub again: bool,
    /// Which of the AI's tracks the window is copying.
    pub ai_step: usize,
    pub photos: PhotoState,
    pub scoring: scoring::ScoringState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Touch {
    /// A press on the cell whose index is in the field `cell`.
    Cell {
        sheet: Sheet,
        aim: Aim,
    },
    Photo {
        photo: Act,
    },
    /// A keystroke in that part of a seat's score pad. Its whole text is in the fields.
    Typed {
        typed_for: Seat,
        part: Part,
    },
    /// Says that a seat's score is complete, and turns to the next player's.
    Complete {
        complete: Seat,
    },
    /// Draws a relic, and shows that player their hand.
    Relic {
        drawn_for: Seat,
    },
    /// Shows in the window what a seat keeps on its phone.
    Show {
        shown: Seat,
        what: secrets::Secret,
    },
}

impl Screens for Game {
    type State = ScreenState;
    type Change = ScreenState;
    type Touch = Touch;

    fn page(
        offers: Offers,
        seat: Seat,
        state: &mut ScreenState,
        workshop: &mut Workshop,
    ) -> tree::Page<Self> {
        let album = workshop.album.clone();
        follow(offers, &album, state);
        let own =
            Viewpoint::new(offers, &album, state).own().expect("a seat's view has its ledger");
        let mut position = words::table::position(&own.view);
        if let Some(round) = own.view.round().filter(|_| own.view.sheets().is_some()) {
            position = format!("{position} · {}", round.event.words());
        }
        if own.view.game_box().house {
            position = format!("{position} · {}", t!("house-box"));
        }
        let (main, thumb) = match state.tab {
            Tab::Play => play(own, workshop),
            Tab::Cards => (cards::tab(own), Vec::new()),
            Tab::Score => (entries::tab(own), Vec::new()),
            Tab::Table => (table::tab(own), Vec::new()),
        };
        let active = own.ledger.active().filter(|_| offers.pad().is_some());
        tree::Page {
            header: tree::header(offers, seat, position),
            tab: footer::tab_name(own, state.tab),
            main,
            footer: footer::show(own, thumb),
            dialogs: Vec::from_iter(
                photos::dialog(own.viewpoint)
                    .or_else(|| state.dialog.as_ref()?.on_a_phone(own, workshop)),
            ),
            drawers: if state.tab == Tab::Play && own.is_marking() {
                pad::drawers(own)
            } else {
                Vec::new()
            },
            back: (state.tab != Tab::Play).then(|| own.show_tab(Tab::Play)),
            fields: active
                .map(|sheet| (ACTIVE_SHEET, format!("{sheet:?}")))
                .into_iter()
                .chain(state.photos.page_field())
                .collect(),
            asset_looks: AssetLooks { colours: own.view.colours(), own_icons: album.own_icons() },
            feats: words::moments::feats(offers.game()),
        }
    }

    fn change(_: Offers, state: &mut ScreenState, change: ScreenState) {
        let before = std::mem::replace(state, change);
        state.photos.keep_questions(before.photos);
    }

    fn touch(
        offers: Offers,
        touch: Touch,
        arrival: &Arrival,
        state: &mut ScreenState,
        album: &Album,
    ) -> Result<Option<Order>, Objection> {
        match touch {
            Touch::Cell { sheet, aim } => sheets::press(offers, sheet, aim, arrival, state),
            Touch::Relic { drawn_for } if drawn_for.index() < offers.view().seat_count() => {
                if !offers.attendance.has_phone(drawn_for) {
                    state.dialog = Some(Dialog::Relics(drawn_for));
                }
                Ok(offers.draw_relic(drawn_for).and_then(|offer| offer.order()))
            }
            Touch::Relic { .. } => Ok(None),
            Touch::Show { shown, what } => Ok(secrets::show(offers, shown, what, state)),
            Touch::Typed { typed_for, part } => {
                Ok(scoring::typed(offers, typed_for, part, arrival.fields))
            }
            Touch::Complete { complete } => scoring::complete(offers, complete, state).map(Some),
            Touch::Photo { photo } => {
                let photos =
                    Photos::new(offers, album).tapped_in(offers::round_tapped_in(offers, arrival));
                photos.act(photo, arrival.fields, &mut state.photos)
            }
        }
    }

    fn wanted(offers: Offers, album: &Album, shot: &str) -> Option<Wanted> {
        Photos::new(offers, album).wanted(serde_json::from_str(shot).ok()?)
    }

    fn after_order(state: &mut ScreenState) {
        if let Some(Dialog::SetUp(step)) = &mut state.dialog {
            step.answered = true;
        }
        state.dialog.take_if(|dialog| !dialog.stays_open());
        state.ghost = None;
        state.again = false;
    }
}

/// Turns the screen to what the table now waits for.
pub fn follow(offers: Offers, album: &Album, state: &mut ScreenState) {
    let step = offers.game().step();
    if state.followed_step.replace(step) != Some(step) {
        state.again = false;

        state.put_off.retain(|question| !offers.is_due(question));
        if offers.calls_everyone() {
            state.tab = Tab::Play;
            state.dialog = None;
        }
    }
    sheets::follow(offers, state);
    Photos::new(offers, album).follow(&mut state.photos);
    scoring::follow(offers, state);
    if state.tab == Tab::Score && !offers.seat().is_some_and(|seat| offers.view().mirrors(seat)) {
        state.tab = Tab::Play;
    }
    if state.dialog == Some(Dialog::Question)
        && Viewpoint::new(offers, album, state).question().is_none()
    {
        state.dialog = None;
    }
    questions::follow_set_up(offers, state);
}

/// The main part of the first tab, and what stays in view under it.
fn play(own: Own, workshop: &mut Workshop) -> (Vec<Node>, Vec<Node>) {
    let mut main = round::step(own);
    if speaker::is_on_first_tab(own) {
        // The list of factions is long.
        let place = if own.view.phase() == Phase::Preparing { 0 } else { main.len() };
        main.splice(place..place, speaker::due(own));
    }
    main.splice(
        0..0,
        questions::set_up_offer(own.viewpoint)
            .into_iter()
            .chain(photos::reminder(own.viewpoint))
            .chain(pad::changed_incomes(own.viewpoint)),
    );
    let news = round::news(own);
    match sheets::Marking::of(own) {
        Some(marking)
            if own.view.phase() != Phase::Preparing || marking.sheets.grant().is_some() =>
        {
            let thumb = sheets::page::show(&marking, workshop, &mut main, news);
            return (main, thumb);
        }
        None if own.is_marking() => {
            main.extend(pad::show(own));
            main.extend(news);
            main.extend(outlook::show(own, own.ledger.active()));
        }
        _ => {
            main.extend(news);
            main.extend(guide::beside(&own.view));
            if own.view.round().is_some() && round::open_form(own).is_none() {
                main.extend(goals::rows(own));
                main.extend(outlook::to_come(&own.view));
                main.extend(outlook::target(own));
            }
            main.extend(outlook::ai(own).filter(|_| own.view.round().is_some()));
        }
    }
    (main, Vec::new())
}
