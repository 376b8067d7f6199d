//! A seat's goals, relics and faction, and the questions that only the cardboard can answer.

use super::taps::Tap;
use super::{Own, act, forms, pad};
use crate::inscription::game_box::{Edition, Key, Value};
use crate::inscription::ledger::Asset;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Dealer, Name, Phase, Question, SeatCommand};
use crate::phones::page::{Button, Node, Picture, Shape, Style, group, tap, text};
use crate::phones::rules;
use crate::scene::{Icon, Ink};
use crate::text as words;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::{seat_or_ai, table};
use crate::text::topics::Topic;
use crate::text::{Words, list, number, t};

pub(super) fn tab(own: Own) -> Vec<Node> {
    let question = own.view.questions().first().map(|asked| question(own, asked));
    question
        .into_iter()
        .chain(relics(own))
        .chain(goals(own))
        .chain((!own.view.is_in_opening()).then(|| faction(own)))
        .chain([rules::button(Topic::of_step(&own.view)), crate::phones::page::languages()])
        .collect()
}

pub(super) fn goals(own: Own) -> Vec<Node> {
    let Own { view, seat, .. } = own;
    let noticed = view.sheets().map(|sheets| sheets.noticed()).unwrap_or_default();
    let goal = |goal: Goal| {
        let name = if let Goal::Objective(sheet) = goal {
            view.objective(sheet).map(Words::words)
        } else {
            None
        };
        let reached: Vec<String> =
            view.awards(goal).iter().map(|award| seat_or_ai(&view, award.claim.seat)).collect();
        let mut lines = vec![text(name.unwrap_or_else(|| goal.words()), Style::Strong)];
        lines.extend(table::condition(&view, goal).map(|condition| text(condition, Style::Small)));
        lines.extend(
            (!reached.is_empty())
                .then(|| text(t!("phone-reached", names = list(reached)), Style::Small)),
        );
        let award = view.award(Some(seat), goal);
        lines.extend(award.map(|award| text(table::reward(&award), Style::Small).inked(Ink::Gold)));
        let declare = (award.is_none()
            && !matches!(view.phase(), Phase::Preparing | Phase::Finished))
        .then(|| {
            let button = Button::new(t!("phone-declare"), tap(Tap::Declare(goal)))
                .name(t!("sheet-declare", name = goal.words()));
            (if noticed.iter().any(|&sheet| goal == Goal::Objective(sheet)) {
                button.primary()
            } else {
                button
            })
            .into()
        });
        group(
            Shape::Panel,
            [group(
                Shape::Row,
                [Picture::icon(goal).named(goal.words()), group(Shape::Column, lines)]
                    .into_iter()
                    .chain(declare),
            )],
        )
    };
    view.goals().iter().copied().map(goal).collect()
}

fn relics(own: Own) -> Vec<Node> {
    let Own { view, seat, .. } = own;
    let mut nodes = Vec::new();
    for (name, played) in
        view.relics(seat).into_iter().filter_map(|relic| Some((relic.name?, relic.played)))
    {
        let key = Key::RelicVp(name.clone());
        let vp = view.game_box().number(&key);
        let play = Button::new(t!("relic-play"), act(SeatCommand::PlayRelic(name.clone())))
            .name(t!("relic-play-card", card = name.words()));
        let heading =
            [Picture::icon(Icon::Relic).named(t!("relics")), text(name.words(), Style::Strong)];
        let mut lines =
            vec![group(Shape::Row, heading.into_iter().chain((!played).then(|| play.into())))];
        lines.extend(
            view.game_box()
                .relic(name)
                .map(|card| text(card_text(&card.abilities, &card.note), Style::Body)),
        );
        lines.push(text(t!("relic-write", vp = number(vp)), Style::Small));
        nodes.push(group(Shape::Panel, lines).inked(if played { Ink::Text } else { Ink::Teal }));
        nodes.extend(vp.is_none().then(|| question(own, &Question::Value(key))));
    }
    // A pad or a sheet draws a relic with its asset.
    if view.options().cards == Dealer::App && !view.mirrors(seat) && view.phase() == Phase::Playing
    {
        let empty = (view.relics_left() == 0).then(|| t!("refusal-relic-deck-empty"));
        nodes.push(
            Button::new(t!("phone-draw-relic"), act(SeatCommand::DrawRelic))
                .picture(Picture::icon(Icon::Relic))
                .unless(empty)
                .into(),
        );
    }
    nodes
}

pub(super) fn faction(own: Own) -> Node {
    let Own { view, seat, .. } = own;
    let abilities = |name: &Name| {
        view.game_box()
            .faction(name)
            .filter(|card| !card.abilities.is_empty() || !card.note.is_empty())
            .map(|card| card_text(&card.abilities, &card.note))
    };
    if let Some(name) =
        view.faction(seat).filter(|_| view.phase() != Phase::Preparing || view.sheets().is_some())
    {
        let heading = group(
            Shape::Row,
            [Picture::icon(Icon::Faction).named(t!("factions")), text(name.words(), Style::Strong)],
        );
        return group(
            Shape::Panel,
            [heading].into_iter().chain(abilities(name).map(|words| text(words, Style::Small))),
        )
        .inked(Ink::Violet);
    }
    let choices = view.faction_choices(seat).into_iter().map(|name| {
        let button = Button::new(name.words(), act(SeatCommand::Faction(name.clone())))
            .selected(view.faction(seat) == Some(&name));
        match abilities(&name) {
            Some(words) => button.detail(words),
            None => button,
        }
    });
    let shape = if view.options().cards == Dealer::App { Shape::Column } else { Shape::Wrap };
    group(Shape::Panel, [text(t!("faction-choose"), Style::Strong), group(shape, choices)])
}

pub(super) fn question(own: Own, asked: &Question) -> Node {
    let view = own.view;
    let answer = |key: &Key, value: Value, words: String| {
        Button::new(&words, tap(Tap::Answer(key.clone(), Some(value))))
            .name(t!("answer", answer = words))
    };
    let answers = match asked {
        Question::Objective(sheet) => {
            let cards = view.game_box().objectives_for(*sheet).map(|card| {
                Button::new(card.name.words(), tap(Tap::Objective(*sheet, card.name.clone())))
            });
            vec![group(Shape::Column, cards)]
        }
        Question::Edition(_, sheet) => {
            vec![group(
                Shape::Tiles,
                Edition::ALL.map(|edition| {
                    Button::new(edition.words(), act(SeatCommand::Edition(*sheet, edition)))
                }),
            )]
        }
        Question::RelicVp(_, entry) => {
            vec![forms::one_number(t!("points-relic"), 0..=30, Tap::RelicVp(*entry))]
        }
        Question::Value(key) if let Some(range) = key.range() => {
            let quick = key
                .likely()
                .filter(|number| range.contains(number))
                .map(|number| answer(key, Value::Number(number), number.to_string()));
            let mut answers = vec![
                group(Shape::Tiles, quick),
                forms::one_number(
                    t!("phone-other-number"),
                    range.clone(),
                    Tap::Answer(key.clone(), None),
                ),
            ];
            let no_space = view.game_box().ending_before(key).map(|(length, value)| {
                Button::new(t!("answer-no-space"), tap(Tap::Answer(length, Some(value))))
            });
            answers.extend(no_space.map(Node::from));
            answers
        }
        Question::Value(key) => {
            let assets = (1..=6).map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE);
            vec![group(
                Shape::Tiles,
                assets.map(|asset| {
                    answer(key, Value::Asset(asset), asset.words())
                        .label("")
                        .picture(pad::token(asset))
                }),
            )]
        }
    };
    let asking = words::inscription::question(&view, asked);
    let lines =
        [text(&asking, Style::Strong), text(t!("pad-questions-later", count = 0), Style::Small)];
    group(Shape::Panel, lines.into_iter().chain(answers)).inked(Ink::Gold).named(asking)
}
