//! Twilight Inscription on a phone: three tabs, with the seat's next action under the thumb.

mod cards;
mod entries;
mod forms;
mod pad;
mod round;
mod sheets;
mod taps;

pub use sheets::photo_name;

use super::page::{self, Button, Does, Node, Picture, Prints, Shape, group};
use super::{Hosted, Objection, Tapped};
use crate::inscription::ledger::{EntryId, LedgerView};
use crate::inscription::sheets::{Aim, CellId};
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Game, Phase, Refusal, SeatCommand, Sheet, View};
use crate::journal::{Actor, Journal, Seat};
use crate::scene::Icon;
use crate::text;
use crate::text::inscription::player_name;
use crate::text::t;
use crate::text::topics::Topic;
use serde::{Deserialize, Serialize};
use taps::Tap;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Play,
    Cards,
    Score,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Dialog {
    Points {
        relic: bool,
    },
    /// The ways to mark a cell.
    Ways(Sheet, CellId),
    Sources(Sheet),
    /// `None` adds an entry that was forgotten.
    Correct(Option<EntryId>),
    Adjust,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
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
    /// How many pages of entries are left out at the newest end.
    older: usize,
    /// A form that was sent is open again.
    again: bool,
}

/// What every part of a seat's page is drawn from. It holds that seat's view, and no other.
#[derive(Clone, Copy)]
struct Own<'a> {
    view: View<'a>,
    ledger: LedgerView<'a>,
    seat: Seat,
    look: Look,
}

impl<'a> Own<'a> {
    fn new(game: &'a Game, seat: Seat, look: Look) -> Own<'a> {
        let view = game.view(Actor::Seat(seat));
        Own { view, ledger: view.ledger().expect("a seat's view has its ledger"), seat, look }
    }

    fn open(&self, dialog: Dialog) -> Does {
        page::look(&Look { dialog: Some(dialog), ..self.look })
    }

    fn dialog(&self, title: String, children: Vec<Node>) -> Node {
        page::dialog(title, page::look(&Look { dialog: None, ..self.look }), children)
    }
}

fn act(command: SeatCommand) -> Does {
    page::tap(Tap::Seat(command))
}

const STEPS_A_ROUND: u32 = 16;

impl Hosted for Game {
    type Look = Look;
    type Tap = Tap;

    fn seat_labels(&self) -> Vec<(String, u8)> {
        let view = self.view(Actor::Table);
        view.seats().map(|seat| (player_name(&view, seat), view.player(seat).colour)).collect()
    }

    fn speaker(&self) -> Seat {
        self.view(Actor::Table).options().speaker
    }

    fn step(&self) -> u32 {
        let view = self.view(Actor::Table);
        u32::from(view.now().round) * STEPS_A_ROUND + view.next() as u32
    }

    fn page(journal: &Journal<Game>, seat: Seat, look: &mut Look, prints: &mut Prints) -> Node {
        follow(journal.state(), seat, look);
        let own = Own::new(journal.state(), seat, *look);
        let (view, by) = (&own.view, Actor::Seat(seat));
        let reach = [journal.undoable(by), journal.redoable(by)]
            .map(|actions| text::inscription::log::reach(view, &actions));
        let mut position = text::inscription::table::position(view);
        if view.game_box().house {
            position = format!("{position} · {}", t!("house-box"));
        }
        let header = page::header(
            Picture::badge(seat, view.player(seat).colour),
            player_name(view, seat),
            position,
            reach,
        );
        let (main, thumb) = match look.tab {
            Tab::Play => play(own, prints),
            Tab::Cards => (cards::tab(own), Vec::new()),
            Tab::Score => (entries::tab(own), Vec::new()),
        };
        let footer = thumb.into_iter().chain(round::actions(own)).chain([tabs(own)]);
        let dialog = look.dialog.and_then(|dialog| match dialog {
            Dialog::Points { relic } => pad::points(own, relic),
            Dialog::Ways(sheet, cell) => sheets::ways(own, sheet, cell),
            Dialog::Sources(sheet) => Some(entries::sources(own, sheet)),
            Dialog::Correct(entry) => entries::correction(own, entry),
            Dialog::Adjust => Some(entries::adjustment(own)),
        });
        let main = group(Shape::Main, main).named(look.tab.words(own));
        group(Shape::Page, [header, main, group(Shape::Footer, footer)].into_iter().chain(dialog))
    }

    fn read(
        &self,
        tapped: Tapped<Tap>,
        look: &mut Look,
    ) -> Result<Vec<(Actor, Command)>, Objection> {
        taps::read(self, tapped, look)
    }

    fn explain(&self, seat: Seat, refusal: &Refusal) -> Objection {
        Objection {
            why: text::inscription::refusal(refusal, Some(&self.view(Actor::Seat(seat)))),
            rule: Topic::of_refusal(refusal),
        }
    }
}

/// Turns the page to what the table now waits for.
fn follow(game: &Game, seat: Seat, look: &mut Look) {
    let own = Own::new(game, seat, *look);
    let sheets = own.view.sheets();
    let (step, due) = (game.step(), sheets.as_ref().and_then(|sheets| sheets.due()));
    let before = look.followed.replace((step, due));
    if before.is_none_or(|(before, _)| before != step) {
        (look.again, look.aim.by_hand) = (false, false);
        if matches!(own.view.next(), Next::Fight | Next::Count | Next::Finish | Next::Nothing) {
            (look.tab, look.dialog) = (Tab::Play, None);
        }
    }
    if before != look.followed {
        (look.sheet, look.aim.paying, look.ghost) = (due.or(look.sheet), None, None);
    }
    if let Some(sheets) = &sheets {
        look.aim.settle(sheets);
    }
}

/// The main part of the first tab, and what stays in view under it.
fn play(own: Own, prints: &mut Prints) -> (Vec<Node>, Vec<Node>) {
    let mut main = round::step(own);
    main.extend(own.view.questions().first().map(|question| cards::question(own, question)));
    let marking = !matches!(own.view.phase(), Phase::Scoring | Phase::Finished);
    let thumb = match own.view.sheets() {
        Some(marked) if marking => sheets::show(own, &marked, prints, &mut main),
        None if marking && own.view.mirrors(own.seat) => pad::show(own, &mut main),
        _ => Vec::new(),
    };
    (main, thumb)
}

impl Tab {
    fn words(self, own: Own) -> String {
        match self {
            Tab::Play if own.view.mirrors(own.seat) => {
                text::Words::words(&own.view.player(own.seat).depth)
            }
            Tab::Play => t!("phone-tab-round"),
            Tab::Cards => t!("phone-tab-cards"),
            Tab::Score => t!("phone-tab-score"),
        }
    }
}

fn tabs(own: Own) -> Node {
    let score = own.view.mirrors(own.seat).then_some((Tab::Score, Icon::Points));
    let tabs = [(Tab::Play, Icon::Pencil), (Tab::Cards, Icon::Mecatol)]
        .into_iter()
        .chain(score)
        .map(|(tab, icon)| {
            let name = tab.words(own);
            let total = own.view.running_total(own.seat).filter(|_| tab == Tab::Score);
            let label = total
                .map_or_else(|| name.clone(), |total| t!("vp", vp = text::number(Some(total))));
            let look = Look { tab, dialog: None, older: 0, ..own.look };
            Button::new(label, page::look(&look))
                .name(name)
                .picture(Picture::icon(icon))
                .selected(own.look.tab == tab)
        });
    group(Shape::Even, tabs)
}
