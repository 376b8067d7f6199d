//! What the window and the phones both say about a game in progress.

use crate::inscription::effects::Trigger;
use crate::inscription::ledger::{Asset, Booked, Item, LedgerView, Source};
use crate::inscription::table::council::{Ballot, Docket, Outcome, beats_ai};
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::table::war::{Clash, WarResult};
use crate::inscription::{Dealer, Depth, Phase, Resource, Stage, View};
use crate::journal::Seat;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::{ledger, player_name, seat_or_ai};
use crate::text::{Words, list, number, t};

pub fn position(view: &View) -> String {
    match view.phase() {
        Phase::Preparing => t!("phase-preparing"),
        Phase::Playing => {
            t!("stage-round", stage = view.stage().numeral(), round = view.now().round)
        }
        Phase::LastCall => t!("phase-last-call"),
        Phase::Scoring => t!("phase-scoring"),
        Phase::Finished => t!("phase-finished"),
    }
}

/// What the Speaker's one button does.
pub fn next(view: &View) -> String {
    match view.next() {
        Next::Flip if view.phase() == Phase::Preparing => t!("next-first-event"),
        Next::Flip => t!("next-event"),
        Next::Roll if view.options().dice == Dealer::Table => t!("next-rolled"),
        Next::Roll => t!("next-roll"),
        Next::Fight => t!("next-fight"),
        Next::Count | Next::CouncilDie => t!("next-count"),
        Next::LastCall => t!("next-last-call"),
        Next::Score => t!("next-score"),
        Next::Finish => t!("next-finish"),
        Next::Settle => t!("guide-finish-setup"),
        Next::Nothing => t!("rematch"),
    }
}

/// Who the table waits for. Seats on paper count only once someone
/// has ticked their marker, so that a table that does not use the ticks is not nagged.
pub fn still_marking(view: &View) -> Option<String> {
    let ticking = view.seats().any(|seat| view.marker_down(seat));
    let busy = |&seat: &Seat| {
        if view.player(seat).depth == Depth::Sheets {
            view.has_more_to_mark(seat)
        } else {
            ticking && !view.marker_down(seat)
        }
    };
    let marking: Vec<String> =
        view.seats().filter(busy).map(|seat| player_name(view, seat)).collect();
    (ticking || !marking.is_empty())
        .then(|| t!("still-marking", count = marking.len(), names = list(marking)))
}

/// Who has not yet picked one of the factions that the app dealt.
pub fn without_faction(view: &View) -> Option<String> {
    let choosing = view.phase() == Phase::Preparing
        && view.options().cards == Dealer::App
        && !view.options().guided;
    let names: Vec<String> = view
        .seats()
        .filter(|&seat| choosing && view.faction(seat).is_none())
        .map(|seat| player_name(view, seat))
        .collect();
    (!names.is_empty()).then(|| t!("no-faction-yet", names = list(names)))
}

/// What else to know when spending the card's resources, or the dice.
pub fn strategy_help(view: &View, rolled: bool) -> String {
    let taught = crate::inscription::Sheet::ALL
        .get(view.rounds().len().wrapping_sub(1))
        .filter(|_| view.is_in_opening());
    match (taught, rolled) {
        (Some(sheet), false) => t!("guide-this-sheet", sheet = sheet.words()),
        (Some(_), true) => t!("guide-black-only"),
        (None, false) => t!("strategy-card-help"),
        (None, true) => t!("strategy-dice-help"),
    }
}

/// What the outcome that won does, where the box knows it.
pub fn winning_outcome(view: &View, docket: Option<&Docket>, outcome: Outcome) -> Option<String> {
    let card = view.game_box().agenda(&docket?.first)?;
    let abilities = if outcome == Outcome::Pass { &card.pass } else { &card.fail };
    (!abilities.is_empty()).then(|| card_text(abilities, ""))
}

/// Whether nothing is entered for a seat in the open council.
pub fn is_silent(view: &View, seat: Seat) -> bool {
    !view.is_ready(seat)
        && view.round().and_then(|round| view.ballot(round, seat)) == Some(Ballot::default())
}

/// Who has sent no ballot yet, among the seats that `matter`.
pub fn still_voting(view: &View, matter: impl Fn(Seat) -> bool) -> Option<String> {
    let silent = view
        .seats()
        .filter(|&seat| view.next() == Next::Count && matter(seat) && is_silent(view, seat));
    let voting: Vec<String> = silent.map(|seat| player_name(view, seat)).collect();
    (!voting.is_empty()).then(|| t!("still-voting", names = list(voting)))
}

/// What the AI brings to the war or the council that is under way.
pub fn ai_outlook(view: &View) -> Option<String> {
    match (view.ai_number()?, view.next()) {
        (strength, Next::Fight) => Some(t!("sheet-ai-strength", strength = strength)),
        (votes, Next::Count) => {
            Some(t!("sheet-ai-votes", least = votes, most = votes.saturating_add(2)))
        }
        _ => None,
    }
}

/// Who won, in a sentence.
pub fn verdict(view: &View) -> String {
    let winners = view.seats().zip(view.result()).filter(|(_, standing)| standing.winner);
    let winners: Vec<String> = winners.map(|(seat, _)| player_name(view, seat)).collect();
    t!("winners", count = winners.len(), names = list(winners))
}

/// "2 material and 1 research".
pub fn amounts(resources: &[Resource]) -> String {
    let count = |kind: Resource| resources.iter().filter(|&&resource| resource == kind).count();
    list(
        Resource::ALL
            .into_iter()
            .filter(|&kind| count(kind) > 0)
            .map(|kind| t!("amount", count = count(kind), resource = kind.words())),
    )
}

/// What an objective asks for, where the box knows it.
pub fn condition(view: &View, goal: Goal) -> Option<String> {
    let Goal::Objective(sheet) = goal else { return None };
    let card = view.game_box().objective(view.objective(sheet)?)?;
    let needs = card
        .condition
        .as_ref()
        .map(|condition| t!("objective-needs", condition = condition.words()));
    needs.or((!card.note.is_empty()).then(|| card.note.clone()))
}

/// What to write on paper for a goal.
pub fn reward(award: &Award) -> String {
    match (award.claim.seat, award.claim.goal) {
        (None, _) => t!("reward-ai"),
        (_, Goal::Mecatol) => {
            t!("reward-mecatol", vp = number(award.vp), votes = number(award.votes))
        }
        (_, Goal::Objective(_)) => {
            t!("reward-objective", vp = number(award.vp), place = award.paid_as)
        }
    }
}

/// An agenda's two outcomes, each under its card's name unless that is the same card's.
pub fn outcomes(view: &View, docket: &Docket) -> Vec<(Option<String>, String)> {
    let starred = docket
        .counter
        .as_ref()
        .and(view.game_box().agenda(&docket.first))
        .and_then(|first| first.star_on_pass);
    let cards = [
        (Outcome::Pass, &docket.first),
        (Outcome::Fail, docket.counter.as_ref().unwrap_or(&docket.first)),
    ];
    let describe = |(outcome, name)| {
        let (card, passes) = (view.game_box().agenda(name)?, outcome == Outcome::Pass);
        let star = if starred == Some(passes) { " ★" } else { "" };
        let text = card_text(if passes { &card.pass } else { &card.fail }, &card.note);
        Some((
            (passes || docket.counter.is_some()).then(|| card.name.words()),
            format!("{}{star}: {text}", Outcome::words(&outcome)),
        ))
    };
    cards.into_iter().filter_map(describe).collect()
}

/// A Sheets seat is told to mark nothing, since the app does that.
pub fn marks_paper(view: &View, seat: Seat) -> bool {
    view.player(seat).depth != Depth::Sheets
}

/// What a seat's ballot against the AI comes to.
pub fn against_ai(view: &View, seat: Seat, ballot: Ballot, ai_votes: u8) -> String {
    let outcome =
        if beats_ai(ballot, ai_votes) { t!("council-positive") } else { t!("council-negative") };
    match ballot.paid() {
        votes @ 1.. if marks_paper(view, seat) => {
            format!("{outcome} {}", t!("council-cross-out", votes = votes))
        }
        _ => outcome,
    }
}

/// "Win 6:3".
pub fn clash_result(clash: &Clash) -> String {
    let result = match clash.result() {
        WarResult::Win => t!("war-win"),
        WarResult::Tie => t!("war-tie"),
        WarResult::Loss => t!("war-loss"),
    };
    format!("{result} {}:{}", clash.strength, clash.against)
}

pub fn clash_foe(view: &View, clash: &Clash) -> String {
    t!(
        "war-against",
        side = clash.side.words(),
        name = seat_or_ai(view, view.neighbor(clash.seat, clash.side))
    )
}

/// What to mark on paper after a war.
pub fn clash_mark(view: &View, clash: &Clash, stage: Stage) -> String {
    match clash.result() {
        _ if !marks_paper(view, clash.seat) => t!("war-marked"),
        WarResult::Win => t!("war-win-mark"),
        WarResult::Tie => t!("war-tie-mark"),
        WarResult::Loss if stage == Stage::II => t!("war-first-loss-mark"),
        WarResult::Loss => t!("war-loss-mark"),
    }
}

/// The points that are known, with a "+?" while more are pending.
pub fn points(view: &View, sources: &[(Source, Option<i16>)]) -> String {
    if view.hides_totals() {
        return t!("score-hidden");
    }
    let known = number(Some(sources.iter().filter_map(|(_, vp)| *vp).map(i32::from).sum::<i32>()));
    if sources.iter().all(|(_, vp)| vp.is_some()) {
        known
    } else {
        t!("score-pending", known = known)
    }
}

/// The player's last entry in this step, or both of the wars just fought, each with what to mark on
/// paper for it. That may be nothing.
pub fn prompts(view: &View, own: LedgerView, entries: &[Booked]) -> Vec<(String, String)> {
    let in_step = || entries.iter().filter(|booked| booked.entry.at == view.now());
    let Some(newest) = in_step().map(|booked| booked.entry).max_by_key(|entry| entry.id) else {
        return Vec::new();
    };
    let shown = in_step().filter(|booked| {
        booked.entry.id == newest.id || (booked.entry.item.is_spoils() && newest.item.is_spoils())
    });
    let with_prompt = |booked: &Booked| {
        let mecatol = view
            .award(Some(own.seat), Goal::Mecatol)
            .filter(|_| booked.entry.item == Item::Claim(Asset::Mecatol));
        (
            ledger::entry(view, booked.entry),
            mecatol.map_or_else(|| ledger::prompts(booked).join(" "), |award| reward(&award)),
        )
    };
    shown.map(with_prompt).collect()
}

/// The unlocked technologies that have a say in this round.
pub fn reminders(own: LedgerView, kind: Kind) -> Vec<String> {
    let due = |when: Trigger| {
        matches!(
            (when, kind),
            (Trigger::Production, Kind::Production)
                | (Trigger::Council, Kind::Council)
                | (Trigger::WarWon, Kind::War)
        )
    };
    own.technologies()
        .filter(|card| {
            (matches!(kind, Kind::Strategy(_)) && own.active() == Some(card.sheet))
                || card.abilities.iter().any(|ability| due(ability.when))
        })
        .map(|card| format!("{}. {}", card.name.words(), card_text(&card.abilities, &card.note)))
        .collect()
}

pub fn chart_title(own: LedgerView) -> String {
    let income = |asset: Asset| number(own.tally().sure_income(asset));
    t!("chart-title", goods = income(Asset::TradeGood), votes = income(Asset::Vote))
}
