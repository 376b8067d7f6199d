//! The open step as one seat sees it: the event, the dice, its own numbers and the result.

use super::{Node, Offer, Own, Viewpoint, council, factions, goals, guide, preparing, result};
use crate::inscription::ledger::{Item, LedgerView};
use crate::inscription::table::dice::{Dice, Face};
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::table::war::{Clash, WarResult};
use crate::inscription::{Depth, Fact, Phase, Resource, Round, Side, Stage, View};
use crate::journal::{Actor, Seat};
use crate::scene::{self, Figure, Icon, Ink};
use crate::screens::Presence;
use crate::screens::inscription::offers::Form;
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::inscription::effects::card_text;
use crate::text::inscription::{ledger, log, player_name, table};
use crate::text::{Words, number, t};

pub fn step(own: Own) -> Vec<Node> {
    let view = own.view;
    let mut nodes = Vec::new();
    match (view.phase(), view.round()) {
        _ if preparing::is_open(&view) => {
            nodes.push(factions::own(own));
            nodes.extend(preparing::checklist(&view));
        }
        (_, Some(round)) => nodes.extend(event(own, round)),
        (Phase::LastCall, _) => nodes.extend(goals::last_call(*own)),
        (Phase::Finished, _) => nodes.extend(result::summary(&view)),
        (Phase::Scoring, _) => nodes.extend(super::scoring::page(*own, own.seat)),
        _ => {}
    }
    if !own.offers.ballots_against_ai().is_empty() && !own.state.again {
        nodes.push(group(Shape::List, council::ballots_against_ai(own)));
        return nodes;
    }
    match (open_form(own), sent(own)) {
        (Some(form), _) => nodes.push(tree::fields(&form)),
        (None, _) if view.is_absent(own.seat) => {
            nodes.extend(own.offers.absence(own.seat).map(Node::from))
        }
        (None, sent)
            if matches!(view.next(), Next::Fight | Next::Count)
                && !own.offers.may_send_hidden(own.seat)
                && (sent.is_some() || !view.is_ready(own.seat)) =>
        {
            let is_hidden = sent.is_some() && !view.is_entered_aloud(own.seat);
            let note = if is_hidden { t!("phone-sent-locked") } else { t!("phone-call-out") };
            let lines = [text(sent.unwrap_or_default(), Style::Strong), text(note, Style::Body)];
            nodes.push(group(Shape::Panel, lines).inked(if is_hidden {
                Ink::Green
            } else {
                Ink::Gold
            }));
        }
        (None, Some(words)) => {
            let note = t!("phone-sent");
            let button = Offer::new(words, own.turn(|state| state.again = true)).detail(note);
            nodes.push(button.icon(Icon::Check).chosen(true).ink(Ink::Green).into());
        }
        (None, None) => {}
    }
    if view.lessons() != view.lessons_for_marking() {
        nodes.extend(guide::opener(*own).map(Node::from));
    }
    nodes
}

/// The form that the table waits for from this seat, unless it is sent and closed.
pub fn open_form(own: Own<'_>) -> Option<Form<'_>> {
    let offers = own.offers;
    let form = offers.muster().or_else(|| offers.secret_ballot());
    let is_due = sent(own).is_none() && offers.ballots_against_ai().is_empty();
    form.filter(|_| own.state.again || is_due)
}

/// What this seat has sent of that form, in words.
fn sent(own: Own) -> Option<String> {
    let Own { ledger, seat, .. } = own;
    let view = own.view;
    match view.next() {
        Next::Fight if view.sheets().is_none() => Some(t!(
            "sheet-strength",
            left = ledger.strength(Side::Left)?,
            right = ledger.strength(Side::Right)?
        )),
        Next::Count => {
            let cast =
                view.ballot(view.round()?, seat).filter(|cast| cast.secret || cast.votes > 0)?;
            let side =
                cast.side.filter(|_| cast.votes > 0).map(|side| format!(": {}", side.words()));
            Some(t!("phone-ballot", votes = cast.votes) + &side.unwrap_or_default())
        }

        _ => None,
    }
}

fn event(own: Own, round: &Round) -> Vec<Node> {
    let view = own.view;
    let (kind, on_paper) = (round.event.kind(), !view.mirrors(own.seat));
    let ink = Icon::from(kind).ink();
    if own.offers.pad().is_some() && matches!(kind, Kind::Strategy(_)) {
        // One low row leaves the rest to the pad.
        let title = text(round.event.words(), Style::Strong).inked(ink);
        let spent = group(Shape::Even, given(round)).named(table::to_spend(round));
        return vec![group(Shape::Strip, [title, spent])];
    }
    if !on_paper && matches!(kind, Kind::Strategy(_)) {
        // At Sheets depth, the resources are shown beside the sheets' tabs.
        return Vec::new();
    }
    let mut symbols = card_resources(round);
    if symbols.is_empty() {
        symbols.push(Picture::icon(kind).named(kind.words()));
    }
    let (style, shape) =
        if on_paper { (Style::Title, Shape::Row) } else { (Style::Strong, Shape::Strip) };
    let mut card = vec![group(shape, [text(round.event.words(), style).inked(ink)]).with(symbols)];
    match (kind, round.dice) {
        (Kind::Strategy(_), dice) => {
            let (title, help) = instruction(&view, round).unwrap_or_default();
            card.push(text(title, Style::Strong));
            card.extend(dice.into_iter().flat_map(tray).map(|dice| group(Shape::Even, dice)));
            card.push(text(help, Style::Small));
        }
        (Kind::War | Kind::Production | Kind::Pause, _) => card.extend(for_the_seat(own, round)),
        (Kind::Council, _) => {
            card.extend(council::for_seat(own, round));
            card.extend(council::count(own.viewpoint, round));
        }
    }
    card.extend(table::ai_outlook(&view).map(|words| text(words, Style::Small).inked(Ink::Teal)));
    [group(Shape::Panel, card).inked(ink)].into_iter().chain(clashes(own, round)).collect()
}

/// What the table does in this round, and how. A war and a council have words of their own.
pub fn instruction(view: &View, round: &Round) -> Option<(String, String)> {
    match round.event.kind() {
        Kind::Strategy(_) => {
            Some((table::to_spend(round), table::strategy_help(view, round.dice.is_some())))
        }
        Kind::Production => {
            Some((t!("production-title"), table::for_paper(view, t!("production-help"))))
        }
        Kind::Pause => Some((t!("pause-title"), t!("pause-help"))),
        Kind::War | Kind::Council => None,
    }
}

/// The three steps of a strategy round, numbered, each with whether it is the open one.
pub fn strategy_steps(round: &Round) -> [(String, bool); 3] {
    let open = if round.dice.is_some() { 3 } else { 1 };
    let steps = [(1, t!("step-card")), (2, t!("step-roll")), (3, t!("step-dice"))];
    steps.map(|(step, label)| (format!("{step}  {label}"), step == open))
}

/// The open step in a word or two, to stand beside the event's name.
pub fn step_title(round: &Round) -> String {
    match (round.event.kind(), round.dice) {
        (Kind::Strategy(_), None) => t!("step-card-short"),
        (Kind::Strategy(_), Some(_)) => t!("step-dice-short"),
        (kind, _) => kind.words(),
    }
}

/// A seat's "marker down" tick on the shared screen.
pub struct Marker {
    pub name: String,
    pub is_down: bool,
    /// Says so if the player has left, or their phone is away.
    pub away: Option<String>,
    /// A sheet has none: its marker is down once it has nothing left to mark.
    pub offer: Option<Offer>,
}

pub fn marker(viewpoint: Viewpoint, seat: Seat) -> Marker {
    let offers = viewpoint.offers;
    Marker {
        name: offers.marker_name(seat),
        is_down: viewpoint.view.is_ready(seat),
        away: if viewpoint.view.is_absent(seat) {
            Some(t!("absent"))
        } else {
            (offers.attendance.phone(seat) == Presence::Away).then(|| t!("phones-away"))
        },
        offer: offers.marker(seat),
    }
}

/// What a production or a council gives the seats that mirror their sheets. The app has booked it.
pub fn income(viewpoint: Viewpoint) -> Vec<Node> {
    let view = viewpoint.view;
    let mut lines = Vec::new();
    for seat in viewpoint.offers.mirroring() {
        let Some(own) = viewpoint.offers.game().view(Actor::Seat(seat)).ledger() else { continue };
        let prompts = if table::marks_paper(&view, seat) {
            let entries = own.entries();
            let paid = entries.iter().filter(|booked| {
                booked.entry.at == view.now()
                    && matches!(booked.entry.item, Item::Income(..) | Item::Earned(..))
            });
            Vec::from_iter(paid.flat_map(|booked| ledger::prompts(booked, view.colours())))
                .join(" ")
        } else if view.next() == Next::Count {
            continue;
        } else {
            table::production(own)
        };
        if prompts.is_empty() {
            continue;
        }
        let line = t!("income-line", name = player_name(&view, seat), prompts = prompts);
        lines.push(text(line, Style::Strong));
    }
    lines
}

/// What a war, a production or a pause means for a seat that has nothing to enter.
pub fn for_the_seat(own: Own, round: &Round) -> Option<Node> {
    let words = match round.event.kind() {
        Kind::War if round.war.is_none() && own.view.player(own.seat).depth == Depth::Sheets => {
            let [left, right] = Side::ALL.map(|side| number(own.ledger.strength(side)));
            t!("sheet-strength", left = left, right = right)
        }
        Kind::Production if own.view.mirrors(own.seat) => table::production(own.ledger),
        Kind::Production | Kind::Pause => instruction(&own.view, round)?.1,
        _ => return None,
    };
    Some(text(words, Style::Body))
}

/// The three faces of a black die, to tap the one that the table rolled. It is empty unless the
/// step waits for that.
pub fn black_die(offers: super::offers::Offers) -> Node {
    group(Shape::Spaces, offers.black_die())
}

fn card_resources(round: &Round) -> Vec<Node> {
    let resources = round.event.resources().iter();
    resources.map(|&resource| Picture::icon(resource).named(resource.words())).collect()
}

/// What the open step gives: the card's resources, and then the dice.
pub fn given(round: &Round) -> Vec<Node> {
    match round.dice {
        Some(dice) => tray(dice).into_iter().flatten().collect(),
        None => card_resources(round),
    }
}

/// The same for one seat, with a lock on each focus die that does not count on its active sheet.
pub fn given_to(ledger: LedgerView, round: &Round) -> Vec<Node> {
    let Some(dice) = round.dice else { return given(round) };
    let focus = |resource: Resource| {
        let face = dice.focus_face(resource)?;
        let mut figures = scene::inscription::die(face, false, Picture::CENTRE, Picture::SIDE);
        if !ledger.active().is_some_and(|sheet| ledger.tally().has_die(sheet, resource)) {
            let (corner, side) = ([0.76 * Picture::SIDE; 2], 0.48 * Picture::SIDE);
            figures.push(Figure::Disc {
                centre: corner,
                radius: side / 2.0,
                paint: Ink::Paper.into(),
            });
            figures.push(Figure::icon(Icon::Lock, corner, 0.75 * side));
        }
        Some(Picture::square(&figures).named(t!("focus-die", face = face.words())))
    };
    let black = tray(Dice { focus: None, ..dice }).into_iter().flatten();
    black.chain(Resource::ALL.into_iter().filter_map(focus)).collect()
}

/// The goals that have just been taken, and the relics that others played in this round.
pub fn news(own: Own) -> Vec<Node> {
    let facts = own.offers.journal.standing().rev().flat_map(|action| action.facts.iter().rev());
    let taken = own.offers.news().into_iter();
    let mut nodes = Vec::from_iter(taken.map(|line| text(line, Style::Strong).inked(Ink::Teal)));
    let view = own.view;
    let this_round = facts.take_while(|fact| !matches!(fact, Fact::Flipped(_)));
    for fact in this_round.filter(|_| view.round().is_some()) {
        if let Fact::RelicPlayed(seat, name) = fact
            && (*seat != own.seat || view.sheets().is_none())
        {
            let card = view.game_box().relic(name);
            let card = card.filter(|card| !card.abilities.is_empty() || !card.note.is_empty());
            let words = card.map(|card| card_text(&card.abilities, &card.note, view.colours()));
            let panel = group(Shape::Panel, [text(log::line(&view, fact), Style::Strong)]);
            nodes.push(panel.with(words.map(|words| text(words, Style::Small))).inked(Ink::Teal));
        }
    }
    nodes
}

pub(super) fn die(face: Face, is_black: bool) -> Picture {
    Picture::square(&scene::inscription::die(face, is_black, Picture::CENTRE, Picture::SIDE))
}

pub(super) fn rolled_black(face: Resource) -> Node {
    die(Face::Single(face), true).named(t!("black-die", face = face.words()))
}

/// The black dice and the focus dice, where they are known.
fn tray(dice: Dice) -> Vec<Vec<Node>> {
    let black = dice.black.map(|mut faces| {
        faces.sort();
        faces.map(rolled_black).into()
    });
    let faces = Resource::ALL.into_iter().filter_map(|resource| dice.focus_face(resource));
    let focus = faces.map(|face| die(face, false).named(t!("focus-die", face = face.words())));
    black.into_iter().chain(dice.focus.map(|_| focus.collect())).collect()
}

/// One side of a war, as its player reads it.
pub struct ClashWords {
    pub foe: String,
    pub result: String,
    /// What to mark for it.
    pub mark: String,
    pub ink: Ink,
}

impl ClashWords {
    pub fn new(view: &View, clash: &Clash, stage: Stage) -> Self {
        ClashWords {
            foe: table::clash_foe(view, clash),
            result: table::clash_result(clash),
            mark: table::clash_mark(view, clash, stage),
            ink: match clash.result() {
                WarResult::Win => Ink::Green,
                WarResult::Tie => Ink::Text,
                WarResult::Loss => Ink::Red,
            },
        }
    }
}

fn clashes(own: Own, round: &Round) -> Option<Node> {
    let panel = |clash: &Clash| {
        let words = ClashWords::new(&own.view, clash, round.event.stage());
        let result = text(words.result, Style::Strong).inked(words.ink);
        let lines = [text(words.foe, Style::Small), result, text(words.mark, Style::Small)];
        group(Shape::Panel, lines).inked(words.ink)
    };
    let clashes = round.war.as_ref()?.clashes.iter().filter(|clash| clash.seat == own.seat);
    Some(group(Shape::Even, clashes.map(panel)))
}
