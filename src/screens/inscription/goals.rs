//! Mecatol Rex and the objectives.

use super::dialogs::Dialog;
use super::photos::cards as card_photos;
use super::players::badge;
use super::{Node, Offer, Own, Viewpoint, questions};
use crate::inscription::game_box::{CardId, CardKind, Component, Key};
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::{MAX_SEATS, Phase, Question, Sheet, View};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::Offers;
use crate::screens::tree::{Grid, Picture, Shape, Style, Subject, group, text};
use crate::text::inscription::{outlook, seat_or_ai, table};
use crate::text::{Words, number, t};

/// A row for each goal. Once the goal is won, a tick takes the place of its button to declare.
pub fn rows(own: Own) -> Vec<Node> {
    let (seat, view) = (own.seat, own.view);
    let row = |goal: Goal| {
        let (race, award) = (outlook::race(&view, own.ledger, goal), view.award(Some(seat), goal));
        let note = match &award {
            Some(award) => table::reward(&view, award),
            None => race.words(),
        };
        let open = own.opener(race.title, Dialog::Goal(goal)).named(goal.words()).icon(goal);
        let mut parts = vec![group(Shape::Column, [open.detail(note).chosen(award.is_some())])];
        if let Some(card) = card_of(&view, goal) {
            parts.extend(card_photos::photo(own.viewpoint, &card, Subject::Detail));
        }
        // What the app declares by itself can be forced in the goal's dialog.
        let offer =
            own.offers.declare(Some(seat), goal).filter(|_| view.meets(seat, goal).is_none());
        if let Some(offer) = offer {
            parts.push(offer.label(t!("phone-declare")).into());
        } else if race.is_won {
            parts.push(Picture::icon(Icon::Check).named(t!("phone-declared")));
        }
        group(Shape::Row, parts)
    };
    view.goals().iter().copied().map(row).collect()
}

/// The way to a goal's dialog from the shared screen. Its label is the name of the goal's card.
pub fn opener(viewpoint: Viewpoint, goal: Goal) -> Offer {
    let hint = table::condition(&viewpoint.view, goal).unwrap_or_else(|| t!("goal-hint"));
    let title = outlook::title(&viewpoint.view, goal);
    viewpoint.opener(title, Dialog::Goal(goal)).named(goal.words()).icon(goal).detail(hint)
}

/// An objective's card, once it is named.
pub fn card_of(view: &View, goal: Goal) -> Option<CardId> {
    let Goal::Objective(sheet) = goal else { return None };
    Some(CardKind::Objective.card(view.objective(sheet)?))
}

/// How a goal stands for the whole table.
pub fn standing(view: &View, goal: Goal) -> String {
    if !view.awards(goal).is_empty() {
        return t!("objective-flipped");
    }
    table::condition(view, goal).unwrap_or_else(|| t!("objective-open"))
}

/// The slots of Mecatol Rex that this table can fill: each one's VP, and the award that fills it.
pub fn mecatol_slots(view: &View) -> Vec<(Option<i16>, Option<Award>)> {
    let count = view.seat_count() + usize::from(view.difficulty().is_some());
    let mut awards = view.awards(Goal::Mecatol).into_iter();
    let slot = |slot: u8| match awards.next() {
        Some(award) => (award.vp, Some(award)),
        None => (view.game_box().number(&Key::MecatolVp(slot)), None),
    };
    (1..=count.min(MAX_SEATS) as u8).map(slot).collect()
}

/// The last chance to declare a goal.
pub fn last_call(viewpoint: Viewpoint) -> Vec<Node> {
    let mut nodes = vec![text(t!("last-call-title"), Style::Title)];
    match viewpoint.own() {
        Some(own) => nodes.extend(rows(own)),
        None => nodes.extend([text(t!("last-call-help"), Style::Body), overview(viewpoint)]),
    }
    nodes
}

/// Every seat against every goal, so that a forgotten one stands out.
fn overview(viewpoint: Viewpoint) -> Node {
    let view = viewpoint.view;
    let heading = |&goal: &Goal| {
        let title = if let Goal::Objective(sheet) = goal { sheet.words() } else { goal.words() };
        text(title, Style::Strong).inked(Icon::from(goal).ink())
    };
    let mut rows = Vec::new();
    for seat in view.seats() {
        let mut row = vec![viewpoint.player(seat)];
        for &goal in view.goals() {
            if let Some(offer) = viewpoint.offers.declare(Some(seat), goal) {
                row.push(offer.label("").icon(Icon::Plus).into());
            } else if let Some(award) = view.award(Some(seat), goal) {
                let name =
                    t!("goal-declare", name = seat_or_ai(&view, Some(seat)), goal = goal.words());
                let open = viewpoint.opener(t!("vp", vp = number(award.vp)), Dialog::Goal(goal));
                row.push(open.named(name).icon(goal).chosen(true).into());
            }
        }
        rows.push(row);
    }
    Grid { headings: view.goals().iter().map(heading).collect(), rows }.into()
}

/// A goal's dialog: its card, who can declare it, and who has.
pub fn details(viewpoint: Viewpoint, goal: Goal) -> Vec<Node> {
    let view = viewpoint.view;
    let mut nodes = Vec::new();
    if let Goal::Objective(sheet) = goal {
        nodes.extend(card(viewpoint, sheet));
    }
    let (declarations, mut awards) = (viewpoint.offers.declarations(goal), view.awards(goal));
    // A claim that is moved keeps its row.
    awards.sort_by_key(|award| (award.claim.seat.is_none(), award.claim.seat));
    if view.phase() == Phase::Preparing {
        nodes.push(text(t!("goal-not-yet"), Style::Small));
    } else if !declarations.is_empty() {
        nodes.push(text(t!("goal-who", moment = view.now().words()), Style::Small));
        nodes.push(group(Shape::Answers, declarations));
    } else if awards.is_empty() {
        nodes.push(text(t!("objective-open"), Style::Body));
    }
    nodes.push(group(Shape::Column, awards.iter().map(|award| claim(viewpoint, award))));
    if let Some(question) = view.questions().iter().find(|asked| is_about(asked, &view, goal)) {
        nodes.push(questions::ask(viewpoint.offers, question));
    }
    nodes.push(viewpoint.exit(t!("done"), &nodes));
    nodes
}

/// A sheet's objective card, or the cards to name it from.
fn card(viewpoint: Viewpoint, sheet: Sheet) -> Vec<Node> {
    let view = viewpoint.view;
    let cards = viewpoint.offers.objective_cards(sheet);
    let mut nodes = Vec::new();
    if !cards.is_empty() {
        nodes.push(text(t!("ask-objective", sheet = sheet.words()), Style::Small));
        nodes.push(group(Shape::Answers, &cards));
    }
    if let Some(card) = view.objective(sheet) {
        if cards.is_empty() {
            nodes.push(text(card.words(), Style::Title));
        }
        let condition = table::condition(&view, Goal::Objective(sheet));
        let condition = text(condition.unwrap_or_else(|| card.words()), Style::Body);
        let pencil = viewpoint.pencil(CardKind::Objective, card);
        let card = CardKind::Objective.card(card);
        let camera = card_photos::camera(viewpoint, &card);
        nodes
            .push(group(Shape::Row, [group(Shape::Column, [condition])]).with(camera).with(pencil));
        nodes.extend(card_photos::photo(viewpoint, &card, Subject::Card));
    }
    nodes
}

fn is_about(question: &Question, view: &View, goal: Goal) -> bool {
    match (question, goal) {
        (Question::Component(Component::Mecatol), Goal::Mecatol) => true,
        (Question::Component(Component::Objective(name)), Goal::Objective(sheet)) => {
            view.objective(sheet) == Some(name)
        }
        _ => false,
    }
}

/// A claim with its reward. The Speaker can move it to the step in which it was announced.
fn claim(viewpoint: Viewpoint, award: &Award) -> Node {
    let (view, claim) = (viewpoint.view, award.claim);
    let who = format!("{} · {}", seat_or_ai(&view, claim.seat), claim.at.words());
    let words = [
        group(Shape::Note, [badge(&view, claim.seat).named(""), text(who, Style::Strong)]),
        group(Shape::Note, [text(table::reward(&view, award), Style::Body).inked(Ink::Gold)]),
    ];
    // The shared screen cannot touch a claim that it does not see yet.
    let sees_it = |table: &Offers| table.view().award(claim.seat, claim.goal).is_some();
    let table = viewpoint.offers.for_table().filter(sees_it);
    let moves = table.and_then(|table| table.redate(claim)).into_iter().flatten();
    let withdraw = viewpoint.offers.withdraw(claim).or_else(|| table?.withdraw(claim));
    let buttons = moves.chain(withdraw).map(Offer::without_words);
    group(Shape::Row, [group(Shape::Beside, words)]).with(buttons)
}
