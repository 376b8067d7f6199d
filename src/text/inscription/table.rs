//! What the window and the phones both say about a game in progress.

use crate::inscription::effects::Trigger;
use crate::inscription::game_box::Technology;
use crate::inscription::ledger::{Asset, Booked, Item, LedgerView};
use crate::inscription::table::council::Ballot;
use crate::inscription::table::events::Kind;
use crate::inscription::table::flow::Next;
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::table::war::{Clash, WarResult};
use crate::inscription::{Dealer, Depth, Name, Phase, Points, Resource, Round, Sheet, Stage, View};
use crate::journal::Seat;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::{ledger, player_name, seat_or_ai};
use crate::text::{Words, list, number, t};

/// "Ana, Bo and Cy", and how many they are.
fn names(view: &View, seats: impl Iterator<Item = Seat>) -> (String, usize) {
    let names = Vec::from_iter(seats.map(|seat| player_name(view, seat)));
    let count = names.len();
    (list(names), count)
}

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

/// Who the table waits for. Seats on paper count only once someone has ticked their marker, so
/// that a table that does not use the ticks is not nagged.
pub fn marking(view: &View) -> Vec<Seat> {
    let ticking = view.seats().any(|seat| view.marker_down(seat));
    let busy = |&seat: &Seat| {
        if view.player(seat).depth == Depth::Sheets {
            view.has_more_to_mark(seat)
        } else {
            ticking && !view.marker_down(seat) && !view.is_absent(seat)
        }
    };
    view.seats().filter(busy).collect()
}

pub fn still_marking(view: &View) -> Option<String> {
    let (names, count) = names(view, marking(view).into_iter());
    (count > 0 || view.seats().any(|seat| view.marker_down(seat)))
        .then(|| t!("still-marking", count = count, names = names))
}

/// Who has not yet picked one of the factions that the app dealt.
pub fn without_faction(view: &View) -> Option<String> {
    let choosing = view.phase() == Phase::Preparing
        && view.options().cards == Dealer::App
        && !view.options().guided;
    let undecided = view
        .seats()
        .filter(|&seat| choosing && view.faction(seat).is_none() && !view.is_absent(seat));
    let (names, count) = names(view, undecided);
    (count > 0).then(|| t!("no-faction-yet", names = names))
}

/// What everybody spends in a strategy round's open step.
pub fn to_spend(round: &Round) -> String {
    match round.dice.map(|dice| dice.black) {
        None => t!("strategy-card", resources = amounts(round.event.resources())),
        Some(Some(black)) => t!("strategy-card", resources = amounts(&black)),
        Some(None) => t!("strategy-dice-unknown"),
    }
}

/// What else to know when spending the card's resources, or the dice.
pub fn strategy_help(view: &View, rolled: bool) -> String {
    let taught = Sheet::ALL.get(view.rounds().len().wrapping_sub(1));
    match (taught.filter(|_| view.is_in_opening()), rolled) {
        (Some(sheet), false) => t!("guide-this-sheet", sheet = sheet.words()),
        (Some(_), true) => t!("guide-black-only"),
        (None, false) => t!("strategy-card-help"),
        (None, true) => t!("strategy-dice-help"),
    }
}

/// Whether nothing is entered for a seat in the open council.
pub fn is_silent(view: &View, seat: Seat) -> bool {
    !view.is_ready(seat)
        && view.round().and_then(|round| view.ballot(round, seat)) == Some(Ballot::default())
}

/// Who has sent no ballot yet, among the seats that `matter`.
pub fn still_voting(view: &View, matter: impl Fn(Seat) -> bool) -> Option<String> {
    let is_due = |&seat: &Seat| view.next() == Next::Count && matter(seat) && is_silent(view, seat);
    let (names, count) = names(view, view.seats().filter(is_due));
    (count > 0).then(|| t!("still-voting", names = names))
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
    let (names, count) = names(view, winners.map(|(seat, _)| seat));
    if count == 0 && view.has_ended_early() {
        return t!("result-stopped");
    }
    t!("winners", count = count, names = names)
}

/// "2 material and 1 research".
pub fn amounts(resources: &[Resource]) -> String {
    let count = |kind: Resource| resources.iter().filter(|&&resource| resource == kind).count();
    let given = Resource::ALL.into_iter().filter(|&kind| count(kind) > 0);
    list(given.map(|kind| t!("amount", count = count(kind), resource = kind.words())))
}

/// What an objective asks for, where the box knows it.
pub fn condition(view: &View, goal: Goal) -> Option<String> {
    let Goal::Objective(sheet) = goal else { return None };
    let card = view.game_box().objective(view.objective(sheet)?)?;
    let mut parts = Vec::new();
    if let Some(condition) = &card.condition {
        parts.push(t!("objective-needs", condition = condition.words(view.colours())));
    }
    if !card.note.is_empty() {
        parts.push(card.note.clone());
    }
    (!parts.is_empty()).then(|| parts.join(" "))
}

/// What a goal pays, and for a player with paper what to write there.
pub fn reward(view: &View, award: &Award) -> String {
    match (award.claim.seat, award.claim.goal) {
        (None, _) => t!("reward-ai"),
        _ if award.vp.is_none() || award.votes.is_none() => t!("reward-unknown"),
        (Some(seat), _) if !marks_paper(view, seat) => {
            t!("reward-booked", vp = number(award.vp), votes = award.votes.unwrap_or(0))
        }
        (_, Goal::Mecatol) => {
            t!("reward-mecatol", vp = number(award.vp), votes = number(award.votes))
        }
        (_, Goal::Objective(_)) => {
            t!("reward-objective", vp = number(award.vp), place = award.paid_as)
        }
    }
}

/// A relic's VP, and for a player with paper where to write them.
pub fn relic_worth(view: &View, seat: Seat, vp: Option<i16>) -> String {
    if marks_paper(view, seat) {
        ledger::relic_vp(vp)
    } else {
        vp.map(|vp| t!("vp", vp = number(Some(vp)))).unwrap_or_default()
    }
}

/// Whether a seat has paper to mark. For a Sheets seat the app does the marking.
pub fn marks_paper(view: &View, seat: Seat) -> bool {
    view.player(seat).depth != Depth::Sheets
}

/// Returns an instruction for paper, or a note that nobody at the table has any.
pub fn for_paper(view: &View, order: String) -> String {
    if view.seats().any(|seat| marks_paper(view, seat)) { order } else { t!("all-on-screen") }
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
    let foe = view.neighbor(clash.seat, clash.side);
    t!("war-against", side = clash.side.words(), name = seat_or_ai(view, foe))
}

/// What to mark on paper after a war.
pub fn clash_mark(view: &View, clash: &Clash, stage: Stage) -> String {
    let print = view.print(clash.seat);
    match clash.result() {
        _ if !marks_paper(view, clash.seat) => t!("war-marked"),
        WarResult::Win => match print.war_reward(stage, clash.side) {
            Ok(asset) => t!("war-win-mark-known", asset = asset.words(view.colours())),
            Err(_) => t!("war-win-mark"),
        },
        WarResult::Tie => t!("war-tie-mark"),
        WarResult::Loss => match print.war_penalty(stage, clash.side) {
            Ok(vp) => t!("war-loss-mark-known", vp = number(Some(-vp))),
            Err(_) => t!("war-loss-mark"),
        },
    }
}

/// The points that are known, with a "+?" while more are pending.
pub fn points(view: &View, points: Points) -> String {
    let known = number(Some(points.known));
    if view.hides_totals() {
        t!("score-hidden")
    } else if points.pending {
        t!("score-pending", known = known)
    } else {
        known
    }
}

pub fn total(view: &View, seat: Seat) -> String {
    points(view, view.total(seat))
}

/// What the chart pays a seat in this production.
pub fn production(own: LedgerView) -> String {
    match own.tally().sure_income(Asset::TradeGood) {
        Some(count) => t!("pad-production", count = count),
        None => t!("prompt-income-unknown"),
    }
}

/// The player's last entry in this step, or both of the wars just fought. Each comes with what to
/// mark on paper for it, which may be empty.
pub fn prompts(view: &View, own: LedgerView, entries: &[Booked]) -> Vec<(String, String)> {
    let in_step = || entries.iter().filter(|booked| booked.entry.at == view.now());
    // An entry of this step may have been put into an earlier one.
    let first = in_step().map(|booked| booked.entry.id).min();
    let since = entries
        .iter()
        .map(|booked| booked.entry)
        .filter(|entry| first.is_some_and(|first| entry.id >= first));
    let Some(newest) = since.max_by_key(|entry| entry.id) else { return Vec::new() };
    let shown = entries.iter().filter(|booked| {
        let is_of_the_war = booked.entry.item.is_spoils() && newest.item.is_spoils();
        booked.entry.id == newest.id || (is_of_the_war && booked.entry.at == newest.at)
    });
    let with_prompt = |booked: &Booked| {
        let claims = |asset| booked.entry.item == Item::Claim(asset);
        let mut prompts = match view.award(Some(own.seat), Goal::Mecatol) {
            Some(award) if claims(Asset::Mecatol) => vec![reward(view, &award)],
            _ => ledger::prompts(booked, view.colours()),
        };
        let faction = view.faction(own.seat).and_then(|name| view.game_box().faction(name));
        if let Some(card) = faction.filter(|card| claims(Asset::Faction) && !card.note.is_empty()) {
            prompts.push(card.note.clone());
        }
        (ledger::entry(view, booked.entry), prompts.join(" "))
    };
    shown.map(with_prompt).collect()
}

/// All of [`prompts`] on one line.
pub fn prompt_line(view: &View, own: LedgerView) -> Option<String> {
    let prompts = prompts(view, own, &own.entries());
    let lines: Vec<_> =
        prompts.iter().map(|(entry, prompt)| format!("{entry}. {prompt}")).collect();
    (!lines.is_empty()).then(|| lines.join(" "))
}

/// The unlocked technologies that matter in this round, each with a line of its name and text.
pub fn reminders(own: LedgerView, kind: Kind) -> Vec<(Name, String)> {
    let is_due = |card: &&Technology| {
        let has = |when| card.abilities.iter().any(|ability| ability.when == when);
        match kind {
            Kind::Strategy(_) => own.active() == Some(card.sheet),
            Kind::Production => has(Trigger::Production),
            Kind::Council => has(Trigger::Council),
            Kind::War => has(Trigger::WarWon),
            Kind::Pause => false,
        }
    };
    let reminder = |card: &Technology| {
        let text = card_text(&card.abilities, &card.note, own.colours());
        (card.name.clone(), format!("{}. {text}", card.name.words()))
    };
    own.technologies().filter(is_due).map(reminder).collect()
}

pub fn chart_title(own: LedgerView) -> String {
    let income = |asset: Asset| number(own.tally().sure_income(asset));
    t!("chart-title", goods = income(Asset::TradeGood), votes = income(Asset::Vote))
}
