//! What a player weighs before a mark: the race for each goal, the coming war, and the AI.

use super::{player_name, seat_or_ai, table};
use crate::inscription::Stage;
use crate::inscription::effects::Condition;
use crate::inscription::game_box::Key;
use crate::inscription::ledger::LedgerView;
use crate::inscription::score::Rank;
use crate::inscription::table::dice::Face;
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::{Side, View};
use crate::journal::Seat;
use crate::text::{Words, either, list, number, signed, t};

/// One goal, as it stands for the viewer.
pub struct Race {
    pub title: String,
    /// What the viewer got for it, or would get now. Empty while that is unknown.
    pub value: String,
    /// What it needs, and how far the viewer is.
    pub progress: String,
    /// The viewer has it, or gets it as the step closes.
    pub is_won: bool,
    /// The face that leads the AI to it, and how many more of that it needs.
    pub ai: Option<(Face, u8)>,
}

pub fn race(view: &View, own: LedgerView, goal: Goal) -> Race {
    let awards = view.awards(goal);
    let award = view.award(Some(own.seat), goal);
    let vp = match (award, goal) {
        (Some(award), _) => award.vp,
        (None, Goal::Objective(sheet)) => view.on_offer(sheet),
        (None, Goal::Mecatol) => view.game_box().number(&Key::MecatolVp(view.mecatol_on_offer())),
    };
    let is_met = view.meets(own.seat, goal) == Some(true);
    let rivals = awards.iter().map(|award| seat_or_ai(view, award.claim.seat));
    let mut lines = Vec::from_iter(match award {
        Some(_) => None,
        None if is_met => Some(t!("race-met")),
        None => needs(view, goal),
    });
    if award.is_none() && !awards.is_empty() {
        lines.push(t!("phone-reached", names = list(rivals)));
    }
    let tracks = view.ai_tracks().filter(|_| award.is_none() && !view.is_in_opening());
    Race {
        title: title(view, goal),
        value: vp.map(|vp| t!("vp", vp = number(Some(vp)))).unwrap_or_default(),
        progress: lines.join(" · "),
        is_won: award.is_some() || is_met,
        ai: tracks
            .and_then(|(sheet, marks)| marks.way_to(sheet, goal))
            .filter(|&(_, count)| count > 0),
    }
}

impl Race {
    pub fn ai_words(&self) -> Option<String> {
        self.ai.map(|(face, count)| t!("race-ai", count = count, face = face.words()))
    }

    /// The race on one line, without its title.
    pub fn words(&self) -> String {
        let parts = [self.value.clone(), self.progress.clone()].into_iter().chain(self.ai_words());
        Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" · ")
    }
}

/// The name of a goal's card, or else the goal's own.
pub fn title(view: &View, goal: Goal) -> String {
    let card = if let Goal::Objective(sheet) = goal { view.objective(sheet) } else { None };
    card.map_or_else(|| goal.words(), Words::words)
}

/// "10 of 11 systems claimed", or the plain condition where the app cannot count.
fn needs(view: &View, goal: Goal) -> Option<String> {
    let Goal::Objective(sheet) = goal else { return None };
    let card = view.game_box().objective(view.objective(sheet)?)?;
    let counted = card.condition.as_ref().map(|condition| progress(view, condition));
    counted.or_else(|| table::condition(view, goal))
}

fn progress(view: &View, condition: &Condition) -> String {
    let each = |parts: &[Condition]| Vec::from_iter(parts.iter().map(|part| progress(view, part)));
    match condition {
        Condition::AtLeast(least, count) => {
            let Some(have) = view.count(*count) else { return condition.words(view.colours()) };
            t!("race-progress", have = have, least = *least, what = count.words(view.colours()))
        }
        Condition::All(parts) => each(parts).join(", "),
        Condition::Any(parts) => either(each(parts)),
    }
}

/// The news that a goal has just been taken, although nobody declared it.
pub fn taken(view: &View, award: &Award) -> String {
    let goal = title(view, award.claim.goal);
    match (award.claim.seat, award.vp) {
        (None, _) => t!("news-ai", goal = goal),
        (Some(seat), Some(vp)) => {
            t!("news-scored", name = player_name(view, seat), goal = goal, vp = vp)
        }
        (Some(seat), None) => t!("news-met", name = player_name(view, seat), goal = goal),
    }
}

/// The AI's strength so far in that stage's war, if its tracks are on screen.
pub fn ai_strength(view: &View, stage: Stage) -> Option<String> {
    let (sheet, marks) = view.ai_tracks().filter(|_| !view.is_in_opening())?;
    Some(t!("outlook-ai-strength", strength = sheet.strength.value(&marks.strength, stage)))
}

/// The viewer's strength so far, and the AI's. A pad knows only its bonuses.
pub fn coming_war(view: &View, own: LedgerView) -> Option<String> {
    let stage = view.coming_war()?;
    let [left, right] = Side::ALL.map(|side| match view.sheets() {
        Some(sheets) => sheets.strength(stage.section() as u8, side).to_string(),
        None => t!("outlook-nodes", bonus = signed(own.tally().strength(side))),
    });
    let has_bonus = Side::ALL.into_iter().any(|side| own.tally().strength(side) != 0);
    let mut war = if view.sheets().is_some() || has_bonus {
        t!("outlook-war", stage = stage.numeral(), left = left, right = right)
    } else {
        t!("outlook-war-nodes", stage = stage.numeral())
    };
    if has_bonus && view.sheets().is_some() {
        let [left, right] = Side::ALL.map(|side| signed(own.tally().strength(side)));
        war = format!("{war} {}", t!("outlook-bonus", left = left, right = right));
    }
    if let Some(ai) = ai_strength(view, stage) {
        war = format!("{war} {ai}");
    }
    if let Some(count @ 1..) = view.sheets().map(|sheets| sheets.free_votes()) {
        war = format!("{war} {}", t!("outlook-free-votes", count = count));
    }
    Some(war)
}

/// What there is to aim for: the score that beats the AI, after that the next title, and par.
pub fn target(view: &View, seat: Seat) -> Option<String> {
    // With hidden totals, a new aim would give the total away.
    let total = if view.hides_totals() { 0 } else { view.total(seat).known };
    let next = view.difficulty().and_then(|difficulty| {
        let needed = difficulty.points_to_win();
        if total < needed {
            return Some(t!("outlook-target", needed = needed, difficulty = difficulty.words()));
        }
        Rank::after(total, difficulty)
            .map(|(rank, needed)| t!("outlook-rank", needed = needed, rank = rank.words()))
    });
    let aims =
        Vec::from_iter(next.into_iter().chain(view.par().map(|par| t!("par-is", par = par.total))));
    (!aims.is_empty()).then(|| aims.join(" · "))
}

pub fn to_come_title(view: &View) -> String {
    t!("still-to-come", count = view.still_to_come().len(), stage = view.stage().numeral())
}
