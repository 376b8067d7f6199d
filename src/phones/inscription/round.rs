//! The open step as one seat sees it: the event, the dice, the result, and what to do next.

use super::taps::Tap;
use super::{Own, act, cards, forms};
use crate::inscription::ledger::Asset;
use crate::inscription::table::council::Verdict;
use crate::inscription::table::dice::{Dice, Face};
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::table::war::{MAX_STRENGTH, WarResult};
use crate::inscription::{Dealer, Depth, Phase, Refusal, Resource, Round, SeatCommand, Side};
use crate::phones::page::{Button, Node, Picture, Shape, Style, group, tap, text};
use crate::scene::{self, Icon, Ink};
use crate::text as words;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, number, t};

pub(super) fn step(own: Own) -> Vec<Node> {
    let Own { view, seat, .. } = own;
    let mut nodes = match (view.phase(), view.round()) {
        (Phase::Preparing, _) if view.is_in_opening() => {
            vec![text(t!("guide-title"), Style::Title), text(t!("guide-help"), Style::Body)]
        }
        _ if view.is_settling() => vec![cards::faction(own)],
        (_, Some(round)) => event(own, round),
        (Phase::Preparing, _) => vec![cards::faction(own)],
        (Phase::LastCall, _) => {
            [vec![text(t!("last-call-title"), Style::Title)], cards::goals(own)]
                .into_iter()
                .flatten()
                .collect()
        }
        (Phase::Finished, _) => result(own),
        _ => vec![forms::scores(own)],
    };
    if view.options().speaker == seat {
        nodes.extend(for_the_speaker(own));
    }
    nodes
}

fn event(own: Own, round: &Round) -> Vec<Node> {
    let Own { view, ledger, seat, .. } = own;
    let (kind, depth) = (round.event.kind(), view.player(seat).depth);
    let ink = Icon::from(kind).ink();
    // A seat that mirrors its sheets needs the room for them.
    let style = if depth == Depth::Paper { Style::Title } else { Style::Strong };
    let symbols = round
        .event
        .resources()
        .iter()
        .map(|&resource| Picture::icon(resource).named(resource.words()));
    let symbols: Vec<Node> = symbols
        .chain(round.event.resources().is_empty().then(|| Picture::icon(kind).named(kind.words())))
        .collect();
    let mut card = vec![group(
        Shape::Row,
        [text(round.event.words(), style).inked(ink)].into_iter().chain(symbols),
    )];
    let mut below = Vec::new();
    let ballot = view.ballot(round, seat).unwrap_or_default();
    card.extend(round.docket.iter().flat_map(|docket| table::outcomes(&view, docket)).flat_map(
        |(name, outcome)| {
            name.map(|name| text(name, Style::Strong))
                .into_iter()
                .chain([text(outcome, Style::Small)])
        },
    ));
    match (kind, round.dice, round.verdict) {
        (Kind::Strategy(_), None, _) if depth == Depth::Paper => {
            card.push(text(
                t!("strategy-card", resources = table::amounts(round.event.resources())),
                Style::Strong,
            ));
            card.push(text(table::strategy_help(&view, false), Style::Small));
        }
        (Kind::Strategy(_), Some(dice), _) if depth == Depth::Paper => {
            let spend =
                dice.black.map(|black| t!("strategy-card", resources = table::amounts(&black)));
            card.push(text(spend.unwrap_or_else(|| t!("strategy-dice-unknown")), Style::Strong));
            card.extend(tray(dice).into_iter().map(|dice| group(Shape::Even, dice)));
            card.push(text(table::strategy_help(&view, true), Style::Small));
        }
        (Kind::Strategy(_), Some(dice), _) => {
            card.push(group(Shape::Row, tray(dice).into_iter().flatten()))
        }
        (Kind::Strategy(_), ..) => {}
        (Kind::War, ..) if round.war.is_some() => below.extend(clashes(own, round)),
        (Kind::War, ..) if depth == Depth::Sheets => {
            let [left, right] = Side::ALL.map(|side| number(ledger.strength(side)));
            card.push(text(t!("sheet-strength", left = left, right = right), Style::Body));
        }
        (Kind::War, ..) => below.push(forms::war(own)),
        (Kind::Production, ..) if depth == Depth::Paper => {
            card.push(text(t!("production-help"), Style::Body))
        }
        (Kind::Production, ..) => card.push(text(
            t!("pad-production", count = ledger.tally().income(Asset::TradeGood)),
            Style::Body,
        )),
        (Kind::Pause, ..) => card.push(text(t!("pause-help"), Style::Body)),
        (Kind::Council, _, Some(Verdict::Table { outcome, .. })) => {
            card.push(text(t!("council-outcome", outcome = outcome.words()), Style::Title));
            let cast = view.voting_order().into_iter().filter_map(|voter| {
                let ballot = view.ballot(round, voter).filter(|ballot| ballot.votes > 0)?;
                Some(t!(
                    "council-cast",
                    name = player_name(&view, voter),
                    votes = ballot.votes,
                    side = ballot.side?.words()
                ))
            });
            card.extend(cast.map(|line| text(line, Style::Small)));
            card.extend(
                (depth == Depth::Paper && ballot.votes > 0)
                    .then(|| text(t!("council-spend"), Style::Strong)),
            );
        }
        (Kind::Council, _, Some(Verdict::Ai { votes, .. })) => {
            card.extend([
                text(t!("council-ai-casts", votes = votes), Style::Strong),
                text(table::against_ai(&view, own.seat, ballot, votes), Style::Body),
            ]);
        }
        (Kind::Council, ..) if round.counted => {
            card.push(text(t!("refusal-die-missing"), Style::Body))
        }
        (Kind::Council, ..) => below.push(forms::ballot(own, ballot)),
    }
    card.extend(
        table::ai_outlook(&view).map(|outlook| text(outlook, Style::Small).inked(Ink::Teal)),
    );
    [group(Shape::Panel, card).inked(ink)].into_iter().chain(below).collect()
}

/// The black dice and the focus dice, where they are known.
fn tray(dice: Dice) -> Vec<Vec<Node>> {
    let die = |face: Face, black: bool, name: String| {
        Picture::square(&scene::inscription::die(face, black, Picture::CENTRE, Picture::SIDE))
            .named(name)
    };
    let black = dice.black.map(|mut faces| {
        faces.sort();
        faces
            .into_iter()
            .map(|face| die(Face::Single(face), true, t!("black-die", face = face.words())))
            .collect()
    });
    let faces = Resource::ALL.into_iter().filter_map(|resource| dice.focus_face(resource));
    let focus = dice.focus.map(|_| {
        faces.map(|face| die(face, false, t!("focus-die", face = face.words()))).collect()
    });
    black.into_iter().chain(focus).collect()
}

fn clashes(own: Own, round: &Round) -> Option<Node> {
    let clashes =
        round.war.as_ref()?.clashes.iter().filter(|clash| clash.seat == own.seat).map(|clash| {
            let ink = match clash.result() {
                WarResult::Win => Ink::Green,
                WarResult::Tie => Ink::Text,
                WarResult::Loss => Ink::Red,
            };
            let lines = [
                text(table::clash_foe(&own.view, clash), Style::Small),
                text(table::clash_result(clash), Style::Strong).inked(ink),
                text(table::clash_mark(&own.view, clash, round.event.stage()), Style::Small),
            ];
            group(Shape::Panel, lines).inked(ink)
        });
    Some(group(Shape::Even, clashes))
}

fn result(own: Own) -> Vec<Node> {
    let view = own.view;
    let mut standings: Vec<_> = view.seats().zip(view.result()).collect();
    standings.sort_by_key(|(_, standing)| standing.place);
    let rows =
        standings.into_iter().map(|(seat, standing)| {
            let name = [text(player_name(&view, seat), Style::Strong)]
                .into_iter()
                .chain(standing.rank.map(|rank| text(rank.words(), Style::Small)));
            let total = text(number(standing.score.total()), Style::Title)
                .inked(if standing.winner { Ink::Gold } else { Ink::Text });
            group(
                Shape::Row,
                [
                    Picture::badge(seat, view.player(seat).colour).named(""),
                    group(Shape::Column, name),
                    total,
                ],
            )
        });
    vec![text(table::verdict(&view), Style::Title).inked(Ink::Gold), group(Shape::Panel, rows)]
}

/// What the table's own cards, dice and AI sheet have to be told.
fn for_the_speaker(own: Own) -> Option<Node> {
    let view = own.view;
    let faces = || {
        let face = |face: Resource| {
            Button::symbol(
                Picture::icon(face),
                t!("rolled-face", face = face.words()),
                tap(Tap::Die(face)),
            )
            .primary()
        };
        group(Shape::Even, Resource::ALL.map(face))
    };
    match view.obstacle() {
        Some(Refusal::DieMissing) => {
            Some(group(Shape::Panel, [text(t!("refusal-die-missing"), Style::Strong), faces()]))
        }
        Some(Refusal::BlackDiceMissing | Refusal::FocusDiceMissing) => {
            Some(forms::dice(view.round()?.dice?))
        }
        Some(Refusal::AiNumberMissing) => {
            let name = if view.next() == Next::Fight { t!("ai-strength") } else { t!("ai-votes") };
            Some(forms::one_number(name, 0..=MAX_STRENGTH.into(), Tap::AiNumber))
        }
        None if view.next() == Next::Flip && view.options().events == Dealer::Table => {
            let cards = view.possible_next().into_iter().map(|event| {
                let button = Button::new(event.words(), tap(Tap::Flip(event)))
                    .name(t!("flip-event", event = event.words()));
                button.picture(Picture::icon(event.kind())).primary().into()
            });
            Some(group(
                Shape::Panel,
                [text(t!("refusal-tap-the-card"), Style::Strong)].into_iter().chain(cards),
            ))
        }
        _ => None,
    }
}

/// The seat's marker, and for the Speaker the table's next step.
pub(super) fn actions(own: Own) -> Option<Node> {
    let Own { view, seat, .. } = own;
    let mut buttons = Vec::new();
    let marking = view
        .round()
        .is_some_and(|round| matches!(round.event.kind(), Kind::Strategy(_) | Kind::Production));
    if marking && view.seat_count() > 1 && table::marks_paper(&view, seat) {
        let down = view.marker_down(seat);
        let button = Button::new(t!("phone-marker-down"), act(SeatCommand::MarkerDown(!down)));
        buttons.push(
            button
                .picture(Picture::icon(if down { Icon::Check } else { Icon::Pencil }))
                .selected(down)
                .ink(Ink::Green),
        );
    }
    let taps_a_card = view.next() == Next::Flip && view.options().events == Dealer::Table;
    if view.options().speaker == seat && view.next() != Next::Nothing && !taps_a_card {
        let obstacle =
            view.obstacle().map(|refusal| words::inscription::refusal(&refusal, Some(&view)));
        let button = Button::new(table::next(&view), tap(Tap::Advance)).primary().unless(obstacle);
        buttons.push(
            match table::still_voting(&view, |_| true)
                .or_else(|| table::still_marking(&view, |other| other != seat))
            {
                Some(waiting) => button.detail(waiting),
                None => button,
            },
        );
    }
    (!buttons.is_empty()).then(|| group(Shape::Even, buttons))
}
