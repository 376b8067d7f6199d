//! The open phase as one seat sees it.

use super::Own;
use super::taps::Tap;
use crate::imperium::table::agenda::{MAX_VOTES, Vote};
use crate::imperium::table::{Action, Next, STRATEGY_CARDS};
use crate::imperium::{Phase, Refusal};
use crate::phones::page::{
    Button, Node, Picture, Shape, Style, check, choice, form, group, number_field, tap, text,
};
use crate::scene::Ink;
use crate::text::{Words, imperium as words, number, t};

pub(super) fn tab(own: Own) -> Vec<Node> {
    let Own { view, seat } = own;
    let mine = view.turn == Some(seat);
    let mut nodes: Vec<Node> = match view.turn {
        Some(_) if mine => {
            vec![
                group(Shape::Panel, [text(t!("ti-your-turn"), Style::Title).inked(Ink::Gold)])
                    .inked(Ink::Gold),
            ]
        }
        Some(other) => vec![text(t!("ti-turn-of", name = words::name(&view, other)), Style::Title)],
        None => Vec::from_iter(
            words::verdict(&view).map(|verdict| text(verdict, Style::Title).inked(Ink::Gold)),
        ),
    };
    match (view.phase, &view.vote) {
        (Phase::Preparing, _) => nodes.extend(
            words::checklist(view.prophecy).into_iter().map(|step| text(step, Style::Body)),
        ),
        (Phase::Strategy, _) if mine => nodes.extend(
            STRATEGY_CARDS.filter(|&card| view.holder_of(card).is_none()).map(|card| {
                let goods = view.goods.get(&card).map(|&goods| t!("ti-goods", count = goods));
                Button::new(words::card(card), tap(Tap::Pick(card)))
                    .detail(goods.unwrap_or_default())
                    .into()
            }),
        ),
        (Phase::Action, _) => nodes.extend(action(own, mine)),
        (Phase::Scoring, _) => nodes.extend(
            [text(t!("ti-scoring-help"), Style::Body)]
                .into_iter()
                .chain(super::own::objectives(own)),
        ),
        (Phase::Upkeep, _) => {
            nodes.extend(t!("ti-upkeep").lines().map(|step| text(step, Style::Body)))
        }
        (Phase::Agenda, Some(vote)) => nodes.extend(agenda(own, vote, mine)),
        _ => {}
    }
    let order =
        if view.phase == Phase::Finished { view.ranking.clone() } else { view.initiative() };
    let rows = order.into_iter().map(|other| {
        let cards = view
            .cards_of(other)
            .iter()
            .map(|&card| words::card(card))
            .chain(view.passed.contains(&other).then(|| t!("ti-passed")));
        let name = group(
            Shape::Column,
            [
                text(words::name(&view, other), Style::Strong),
                text(cards.collect::<Vec<_>>().join(" · "), Style::Small),
            ],
        );
        group(
            Shape::Row,
            [
                Picture::badge(other, view.players[other.index()].colour).named(""),
                name,
                text(number(Some(view.total(other))), Style::Strong).inked(Ink::Gold),
            ],
        )
    });
    nodes.push(group(Shape::Panel, rows));
    nodes
}

fn action(Own { view, seat }: Own, mine: bool) -> Vec<Node> {
    let mut buttons = Vec::new();
    if let Some(played) = view.secondary.as_ref().filter(|played| played.seat != seat) {
        let follows = played.followers.contains(&seat);
        buttons.push(
            Button::new(
                t!("ti-follow", card = words::card(played.card)),
                tap(Tap::Follow(!follows)),
            )
            .selected(follows)
            .ink(Ink::Green),
        );
    }
    let unused = view.unused_cards(seat);
    let actions = unused
        .iter()
        .map(|&card| Action::Strategic(card))
        .chain([Action::Component, Action::Pass])
        .filter(|_| mine);
    buttons.extend(actions.map(|action| {
        let obstacle = (action == Action::Pass && !unused.is_empty())
            .then(|| words::refusal(&Refusal::CardsUnused, None));
        Button::new(action.words(), tap(Tap::Act(action))).unless(obstacle)
    }));
    buttons
        .into_iter()
        .map(Node::from)
        .chain(mine.then(|| text(t!("ti-tactical-steps"), Style::Small)))
        .collect()
}

fn agenda(Own { view, seat }: Own, vote: &Vote, mine: bool) -> Vec<Node> {
    let heading =
        [text(&vote.motion.name, Style::Strong), text(vote.motion.election.words(), Style::Small)];
    let tally = view.tally().into_iter().map(|(choice, votes)| {
        text(format!("{votes}  {}", words::choice(&view, &choice)), Style::Body)
    });
    let outcome = vote.outcome.as_ref().map(|outcome| {
        text(t!("ti-outcome", choice = words::choice(&view, outcome)), Style::Title)
    });
    let card =
        group(Shape::Panel, heading.into_iter().chain(tally).chain(outcome)).inked(Ink::Violet);
    let ballot = mine.then(|| {
        let ready = view
            .planets_of(seat)
            .into_iter()
            .filter(|(card, listed)| !listed.exhausted && listed.values(card)[1] > 0);
        let planets: Vec<Node> = ready
            .map(|(card, listed)| {
                check(&card.name, format!("{} {}", card.name, listed.values(card)[1]))
            })
            .collect();
        let votes = number_field(
            "votes",
            if planets.is_empty() { t!("column-votes") } else { t!("ballot-free") },
            None,
            "0",
            0..=MAX_VOTES.into(),
        );
        let outcomes = choice(
            "outcome",
            t!("ti-other-choice"),
            view.choices(vote.motion.election).iter().map(|each| words::choice(&view, each)),
            None,
        );
        form(
            t!("pad-ballot-cast"),
            vec![group(Shape::Wrap, planets), votes, outcomes],
            Button::new(t!("phone-send-ballot"), tap(Tap::Vote)),
        )
    });
    [card].into_iter().chain(ballot).collect()
}

/// The likeliest thing to do on one's own turn, or else the Speaker's next step.
pub(super) fn thumb(Own { view, seat }: Own) -> Option<Node> {
    let button = match view.next() {
        Next::Tactical(turn) if turn == seat => {
            Button::new(t!("ti-tactical"), tap(Tap::Act(Action::Tactical))).primary()
        }
        Next::Abstain(turn) if turn == seat => Button::new(t!("abstain"), tap(Tap::Abstain)),
        Next::Tactical(_) | Next::Abstain(_) | Next::Pick(_) | Next::Nothing => return None,
        _ if view.speaker == seat => Button::new(words::next(&view), tap(Tap::Advance))
            .primary()
            .unless(view.obstacle().map(|refusal| words::refusal(&refusal, Some(&view)))),
        _ => return None,
    };
    Some(button.into())
}
