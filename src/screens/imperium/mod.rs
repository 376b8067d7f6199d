//! Twilight Imperium on a phone: "your turn", picks, votes, secrets, and what the seat keeps track of.

mod agenda;
mod holdings;
pub mod offers;
mod panels;
mod points;
mod table;
mod turn;

use crate::imperium::{Imperium, Table};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::screens::tree::{self, Shape, Workshop, group};
use crate::screens::{Arrival, Objection, Screens};
use crate::session::album::Album;
use crate::session::odds_worker::OddsWorker;
use crate::text::{imperium as words, number, t};
use offers::{Door, FormId, List, Offer, Offers, Order};
use serde::{Deserialize, Serialize};

pub type Node = tree::Node<Imperium>;
pub type Press = crate::screens::Press<Imperium>;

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
pub struct ScreenState {
    tab: Tab,
    /// With whose offers are in it: the seat's own, or the Speaker's.
    dialog: Option<(Dialog, Actor)>,
    overriding: bool,
    /// The step of the last page.
    followed: u32,
}

/// On a map. The field `cell` says which of the doors opens.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Touch {
    doors: Vec<Door>,
    by: Actor,
}

/// What a seat's page is drawn from.
#[derive(Clone, Copy)]
struct Own<'a> {
    offers: Offers<'a>,
    table: &'a Table,
    seat: Seat,
    state: &'a ScreenState,
}

impl<'a> Own<'a> {
    /// Turns to this look with a change.
    fn turn(self, change: impl FnOnce(&mut ScreenState)) -> Press {
        let mut state = self.state.clone();
        change(&mut state);
        Press::Change(state)
    }

    fn show_tab(self, tab: Tab) -> Press {
        self.turn(|state| *state = ScreenState { tab, dialog: None, ..state.clone() })
    }

    fn open(self, offers: Offers, dialog: Dialog) -> Press {
        self.turn(|state| state.dialog = Some((dialog, offers.viewer)))
    }

    /// A button that opens a list of these offers.
    fn list(self, offers: Offers, list: List) -> Offer {
        Offer::new(offers.list_title(&list), self.open(offers, Dialog::Door(Door::List(list))))
    }

    /// The offers for this seat's points and holdings. Only the table's can override the rules.
    fn for_itself(self) -> Offers<'a> {
        self.offers.for_table().filter(|_| self.offers.overriding).unwrap_or(self.offers)
    }

    fn dialog(self, odds: &mut OddsWorker) -> Option<tree::Dialog<crate::imperium::Imperium>> {
        let (dialog, by) = self.state.dialog.as_ref()?;
        let offers = if *by == Actor::Table { self.offers.for_table()? } else { self.offers };
        let (title, children) = match dialog {
            Dialog::Door(Door::List(list)) => {
                let mut choices = offers.list(list);
                choices.sort_by_key(|offer| !offer.is_open());
                (offers.list_title(list), vec![tree::search(Shape::List, choices)])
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
                let mut buttons = Vec::from_iter(others.iter().cloned());
                if let FormId::Attachments(seat, planet) = id {
                    buttons.insert(
                        0,
                        panels::opener(self, offers, offers.attachment_opener(*seat, planet)),
                    );
                }
                (form.title.clone(), vec![group(Shape::List, buttons), tree::form(&form)])
            }
        };
        Some(tree::Dialog::new(title, self.turn(|state| state.dialog = None), children))
    }
}

impl Screens for Imperium {
    type State = ScreenState;
    type Change = ScreenState;
    type Touch = Touch;

    fn page(
        offers: Offers,
        seat: Seat,
        state: &mut ScreenState,
        workshop: &mut Workshop,
    ) -> tree::Page<Self> {
        let table = offers.table();
        if std::mem::replace(&mut state.followed, table.steps) != table.steps
            && offers.calls_the_viewer()
        {
            state.tab = Tab::Turn;
        }
        // The Speaker's token may have gone to another player.
        state.overriding &= offers.speaks;
        if matches!(state.tab, Tab::Player(other) if !offers.speaks || other.index() >= table.players.len())
        {
            state.tab = Tab::Table;
        }
        let own =
            Own { offers: Offers { overriding: state.overriding, ..offers }, table, seat, state };
        let main = match state.tab {
            Tab::Turn => turn::tab(own),
            Tab::Points => points::show(own, own.for_itself(), seat),
            Tab::Own => holdings::show(own, own.for_itself(), seat),
            Tab::Table => table::tab(own),
            Tab::Player(other) => table::player(own, other),
        };
        let back = match state.tab {
            Tab::Turn => None,
            Tab::Player(_) => Some(Tab::Table),
            _ => Some(Tab::Turn),
        };
        let position = if state.overriding { t!("ti-override") } else { words::position(table) };
        tree::Page {
            header: tree::header(offers, seat, position),
            tab: tab_name(own, state.tab),
            main,
            footer: vec![group(Shape::Even, turn::thumb(own)), tabs(own)],
            dialogs: Vec::from_iter(own.dialog(&mut workshop.odds)),
            drawers: Vec::new(),
            back: back.map(|tab| own.show_tab(tab)),
            fields: Vec::new(),
        }
    }

    fn change(_: Offers, state: &mut ScreenState, change: ScreenState) {
        *state = change;
    }

    fn touch(
        _: Offers,
        touch: Touch,
        arrival: &Arrival,
        state: &mut ScreenState,
        _: &Album,
    ) -> Result<Option<Order>, Objection> {
        let door = arrival
            .fields
            .get("cell")
            .and_then(|cell| touch.doors.get(cell.parse::<usize>().ok()?));
        state.dialog = door.map(|door| (Dialog::Door(door.clone()), touch.by));
        Ok(None)
    }

    fn after_order(state: &mut ScreenState) {
        state
            .dialog
            .take_if(|(dialog, _)| !matches!(dialog, Dialog::Door(door) if door.stays_open()));
    }

    fn is_overriding(state: &ScreenState) -> bool {
        state.overriding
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

fn tabs(own: Own) -> Node {
    let open = if matches!(own.state.tab, Tab::Player(_)) { Tab::Table } else { own.state.tab };
    let tabs = [
        (Tab::Turn, Icon::Clock),
        (Tab::Points, Icon::Points),
        (Tab::Own, Icon::Planet),
        (Tab::Table, Icon::Menu),
    ];
    tree::tabs(tabs.map(|(tab, icon)| {
        let name = tab_name(own, tab);
        let label = if tab == Tab::Points {
            t!("vp", vp = number(Some(own.table.total(own.seat))))
        } else {
            name.clone()
        };
        Offer::new(label, own.show_tab(tab)).named(name).icon(icon).chosen(open == tab)
    }))
}
