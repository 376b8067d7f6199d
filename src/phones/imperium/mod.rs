//! Twilight Imperium on a phone: "your turn", picks, votes, secrets, and what the seat keeps track of.

mod agenda;
mod holdings;
mod panels;
mod points;
mod table;
mod turn;

use super::Hosted;
use super::page::{self, Button, Does, Page, Prints, Shape, group};
use crate::imperium::{Imperium, Table};
use crate::journal::{Actor, Seat};
use crate::offers::imperium::{Door, FormId, List, Offers, Order};
use crate::offers::{Arrival, Objection};
use crate::scene::Icon;
use crate::session::album::Album;
use crate::session::odds_worker::OddsWorker;
use crate::text::{imperium as words, number, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Turn,
    Points,
    Own,
    Table,
    /// What the Speaker can do for that player.
    Player(Seat),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Dialog {
    Door(Door),
    Form(FormId),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    tab: Tab,
    /// With whose offers are in it: the seat's own, or the Speaker's.
    dialog: Option<(Dialog, Actor)>,
    overriding: bool,
    /// The step of the last page.
    followed: u32,
}

/// On a map. The field `cell` says which of the doors opens.
#[derive(Serialize, Deserialize)]
pub struct Tap {
    doors: Vec<Door>,
    by: Actor,
}

/// What a seat's page is drawn from.
#[derive(Clone, Copy)]
struct Own<'a> {
    offers: Offers<'a>,
    table: &'a Table,
    seat: Seat,
    look: &'a Look,
}

impl<'a> Own<'a> {
    /// Turns to this look with a change.
    fn turn(self, change: impl FnOnce(&mut Look)) -> Does {
        let mut look = self.look.clone();
        change(&mut look);
        page::look(&look)
    }

    fn show_tab(self, tab: Tab) -> Does {
        self.turn(|look| *look = Look { tab, dialog: None, ..look.clone() })
    }

    fn open(self, offers: Offers, dialog: Dialog) -> Does {
        self.turn(|look| look.dialog = Some((dialog, offers.viewer)))
    }

    /// A button that opens a list of these offers.
    fn list(self, offers: Offers, list: List) -> Button {
        Button::new(offers.list_title(&list), self.open(offers, Dialog::Door(Door::List(list))))
    }

    /// The offers for this seat's points and holdings. Only the table's can override the rules.
    fn for_itself(self) -> Offers<'a> {
        self.offers.for_table().filter(|_| self.offers.overriding).unwrap_or(self.offers)
    }

    fn dialog(self, odds: &mut OddsWorker) -> Option<page::Dialog> {
        let (dialog, by) = self.look.dialog.as_ref()?;
        let offers = if *by == Actor::Table { self.offers.for_table()? } else { self.offers };
        let (title, children) = match dialog {
            Dialog::Door(Door::List(list)) => {
                let mut choices = offers.list(list);
                choices.sort_by_key(|offer| !offer.is_open());
                (
                    offers.list_title(list),
                    page::search(Shape::Pairs, choices.iter().map(Button::offered).collect()),
                )
            }
            Dialog::Door(door) => {
                let panel = match door {
                    Door::Battle(battle, leaf) => offers.battle(battle, *leaf, odds),
                    _ => offers.behind(door)?,
                };
                (panel.title.clone(), panels::content(self, offers, panel))
            }
            Dialog::Form(id) => {
                let form = offers.form(id)?;
                let others = match id {
                    FormId::Attachments(seat, planet) => offers.planet_options(*seat, planet),
                    FormId::Ballot(seat) => Vec::from_iter(offers.abstain(*seat)),
                    _ => Vec::new(),
                };
                let mut buttons = Vec::from_iter(others.iter().map(Button::offered));
                if let FormId::Attachments(seat, planet) = id {
                    buttons.insert(
                        0,
                        panels::opener(self, offers, offers.attachment_opener(*seat, planet)),
                    );
                }
                (form.title.clone(), vec![group(Shape::Pairs, buttons), page::form(&form)])
            }
        };
        Some(page::Dialog { title, close: self.turn(|look| look.dialog = None), children })
    }
}

impl Hosted for Imperium {
    type Look = Look;
    type Tap = Tap;

    fn page(
        offers: Offers,
        seat: Seat,
        look: &mut Look,
        _: &mut Prints,
        odds: &mut OddsWorker,
    ) -> Page {
        let table = offers.table();
        if std::mem::replace(&mut look.followed, table.steps) != table.steps
            && offers.calls_the_viewer()
        {
            look.tab = Tab::Turn;
        }
        // The Speaker's token may have gone to another player.
        look.overriding &= offers.speaks;
        if matches!(look.tab, Tab::Player(other) if !offers.speaks || other.index() >= table.players.len())
        {
            look.tab = Tab::Table;
        }
        let own =
            Own { offers: Offers { overriding: look.overriding, ..offers }, table, seat, look };
        let main = match look.tab {
            Tab::Turn => turn::tab(own),
            Tab::Points => points::show(own, own.for_itself(), seat),
            Tab::Own => holdings::show(own, own.for_itself(), seat),
            Tab::Table => table::tab(own),
            Tab::Player(other) => table::player(own, other),
        };
        let back = match look.tab {
            Tab::Turn => None,
            Tab::Player(_) => Some(Tab::Table),
            _ => Some(Tab::Turn),
        };
        let position = if look.overriding { t!("ti-override") } else { words::position(table) };
        Page {
            header: page::header(offers, seat, position),
            main: group(Shape::Main, main).named(tab_name(own, look.tab)),
            footer: vec![group(Shape::Even, turn::thumb(own)), tabs(own)],
            dialog: own.dialog(odds),
            drawers: Vec::new(),
            back: back.map(|tab| own.show_tab(tab)),
            fields: Vec::new(),
        }
    }

    fn read(
        _: Offers,
        tap: Tap,
        arrival: &Arrival,
        look: &mut Look,
        _: &Album,
    ) -> Result<Option<Order>, Objection> {
        let door =
            arrival.fields.get("cell").and_then(|cell| tap.doors.get(cell.parse::<usize>().ok()?));
        look.dialog = door.map(|door| (Dialog::Door(door.clone()), tap.by));
        Ok(None)
    }

    fn after_order(look: &mut Look) {
        look.dialog
            .take_if(|(dialog, _)| !matches!(dialog, Dialog::Door(door) if door.stays_open()));
    }

    fn is_overriding(look: &Look) -> bool {
        look.overriding
    }
}

fn tab_name(own: Own, tab: Tab) -> String {
    match tab {
        Tab::Turn => t!("ti-tab-turn"),
        Tab::Points => t!("ti-points"),
        Tab::Own => t!("ti-tab-own"),
        Tab::Table => t!("phone-tab-table"),
        Tab::Player(seat) => words::name(own.table, seat),
    }
}

fn tabs(own: Own) -> page::Node {
    let open = if matches!(own.look.tab, Tab::Player(_)) { Tab::Table } else { own.look.tab };
    let tabs = [
        (Tab::Turn, Icon::Clock),
        (Tab::Points, Icon::Points),
        (Tab::Own, Icon::Planet),
        (Tab::Table, Icon::Menu),
    ];
    page::tabs(tabs.map(|(tab, icon)| {
        let name = tab_name(own, tab);
        let label = if tab == Tab::Points {
            t!("vp", vp = number(Some(own.table.total(own.seat))))
        } else {
            name.clone()
        };
        (icon, name, label, open == tab, own.show_tab(tab))
    }))
}
