//! A phone's page: which parts of the screen each of its tabs has.

use super::offers::Offer;
use super::{Change, Dialog, Node, Viewpoint, agenda, holdings, objectives, points, table, turn};
use crate::imperium::{Imperium, Phase};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::tree::{self, Page, Shape, Style, group, section, text};
use crate::text::{imperium as words, number, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Turn,
    Points,
    Own,
    Table,
    /// What the Speaker can do for that player.
    Player(Seat),
}

/// All of it but the dialogs.
pub(super) fn page(viewpoint: Viewpoint, seat: Seat) -> Page<Imperium> {
    let Viewpoint { offers, table, state } = viewpoint;
    let (main, back) = match state.tab {
        Tab::Turn => (turn_tab(viewpoint), None),
        Tab::Points => (points::all(viewpoint.for_itself(), seat), Some(Tab::Turn)),
        Tab::Own => (holdings::all(viewpoint.for_itself(), seat), Some(Tab::Turn)),
        Tab::Table => (table_tab(viewpoint), Some(Tab::Turn)),
        Tab::Player(other) => (player_tab(viewpoint, other), Some(Tab::Table)),
    };
    let position = if state.overriding { t!("ti-override") } else { words::position(table) };
    Page {
        header: tree::header(offers, seat, position),
        tab: tab_name(viewpoint, state.tab),
        main,
        footer: vec![group(Shape::Even, under_the_thumb(viewpoint)), tabs(viewpoint, seat)],
        dialogs: Vec::new(),
        drawers: Vec::new(),
        back: back.map(|tab| Change::Tab(tab).into()),
        fields: Vec::new(),
        asset_looks: Default::default(),
        feats: Vec::new(),
    }
}

fn turn_tab(viewpoint: Viewpoint) -> Vec<Node> {
    let Viewpoint { offers, table, .. } = viewpoint;
    let mut nodes = turn::stage(viewpoint);
    if matches!(table.phase, Phase::Scoring | Phase::Upkeep | Phase::Agenda) {
        nodes.extend(offers.new_speaker().map(Node::from));
    }
    if !matches!(table.phase, Phase::Scoring | Phase::Finished) {
        nodes.extend(section(t!("ti-objectives"), vec![objectives::cards(offers)]));
    }
    nodes.push(group(Shape::Panel, table::standings(offers)));
    nodes
}

fn table_tab(viewpoint: Viewpoint) -> Vec<Node> {
    let Viewpoint { offers, table, .. } = viewpoint;
    let mut nodes =
        Vec::from_iter(speakers_section(viewpoint).or_else(|| tree::run_the_table(offers)));
    nodes.push(offers.opener(t!("battle"), Dialog::Battle).icon(Icon::Swords).into());
    nodes.push(group(Shape::Panel, table::standings(offers)));
    nodes.extend(section(t!("ti-objectives"), vec![objectives::cards(offers)]));
    nodes.extend(section(agenda::laws_title(offers), agenda::laws(offers)));
    nodes.extend(tree::seat_options(words::topic_of_phase(table.phase)));
    nodes.extend(tree::log(table::log(offers).map(|(line, _)| line)));
    nodes
}

/// The open turn for whoever has it, and what the Speaker seldom needs.
fn speakers_section(viewpoint: Viewpoint) -> Option<Node> {
    let offers = viewpoint.offers.for_table()?;
    let mut nodes = vec![offers.undo_step().into()];
    if let Some(seat) = viewpoint.table.turn {
        nodes.push(text(t!("ti-turn-of", name = offers.name(seat)), Style::Small));
        let ballot = offers
            .ballot(seat, None)
            .map(|form| Offer::new(form.title, Change::Mend(Some(seat)).into()));
        let step = offers.step().filter(Offer::is_open);
        nodes.push(group(Shape::Even, step.into_iter().chain(ballot)));
        nodes.extend([turn::strategy_cards(offers), group(Shape::List, offers.actions())]);
    }
    nodes.extend(offers.tactical());
    nodes.extend(offers.secondary());
    nodes.extend(turn::pools(offers));
    nodes.extend(agenda::riders(offers));
    let rare =
        offers.pause(false).into_iter().chain(offers.nexus()).chain(table::rare_steps(offers));
    nodes.push(group(Shape::List, rare));
    section(t!("phone-running"), nodes)
}

fn player_tab(viewpoint: Viewpoint, seat: Seat) -> Vec<Node> {
    let Some(offers) = viewpoint.offers.for_table() else { return Vec::new() };
    let heading = vec![text(offers.name(seat), Style::Title), table::roles(offers, seat)];
    [heading, points::all(offers, seat), holdings::all(offers, seat)].concat()
}

/// The likeliest thing to do on one's own turn, or else the Speaker's next step.
fn under_the_thumb(viewpoint: Viewpoint) -> Option<Offer> {
    let offers = viewpoint.offers.for_turn().unwrap_or(viewpoint.offers);
    let step = offers.step().filter(|_| viewpoint.table.phase != Phase::Strategy)?;
    let note = step.blocked.clone();
    Some(match agenda::open_ballot(viewpoint) {
        Some(_) if viewpoint.state.tab == Tab::Turn => step,
        Some(_) => Offer::new(t!("pad-ballot-cast"), Change::Tab(Tab::Turn).into()).primary(),
        None => step.detail(note).primary(),
    })
}

fn tab_name(viewpoint: Viewpoint, tab: Tab) -> String {
    match tab {
        Tab::Turn => t!("ti-tab-turn"),
        Tab::Points => t!("ti-points"),
        Tab::Own => t!("ti-tab-own"),
        Tab::Table => t!("phone-tab-table"),
        Tab::Player(seat) => viewpoint.offers.name(seat),
    }
}

fn tabs(viewpoint: Viewpoint, seat: Seat) -> Node {
    let open =
        if let Tab::Player(_) = viewpoint.state.tab { Tab::Table } else { viewpoint.state.tab };
    let tab = |tab: Tab, icon: Icon| {
        Offer::new(tab_name(viewpoint, tab), Change::Tab(tab).into()).icon(icon).chosen(tab == open)
    };
    let score = t!("vp", vp = number(Some(viewpoint.table.total(seat))));
    tree::tabs([
        tab(Tab::Turn, Icon::Clock),
        tab(Tab::Points, Icon::Points).label(score),
        tab(Tab::Own, Icon::Planet),
        tab(Tab::Table, Icon::Menu),
    ])
}
