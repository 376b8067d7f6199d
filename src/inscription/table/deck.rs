//! The event deck: its order when the app deals, and what anyone at the table can tell about it.

use super::events::{Back, Event};
use crate::inscription::Stage;
use crate::inscription::chance::{Chance, Stream};

/// Each stage alternates backs with blue at the bottom, so only stage I starts with blue.
fn top_back(stage: Stage) -> Back {
    if stage == Stage::I { Back::Blue } else { Back::Black }
}

fn cards_of(stage: Stage) -> impl Iterator<Item = Event> {
    Event::ALL.into_iter().filter(move |event| event.stage() == stage)
}

/// The whole deck, top card first.
pub fn order(seed: u64, short_stage_five: bool) -> Vec<Event> {
    let mut deck = Vec::new();
    for stage in Stage::ALL {
        let shuffled = Chance::new(seed, Stream::Events(stage)).shuffled(cards_of(stage));
        let (top, under): (Vec<Event>, Vec<Event>) =
            shuffled.into_iter().partition(|event| event.back() == top_back(stage));
        if stage == Stage::V && short_stage_five {
            deck.extend([top[0], Event::AThroneForTheTaking]);
            continue;
        }
        for (position, &event) in top.iter().enumerate() {
            deck.push(event);
            if let Some(&next) = under.get(position) {
                deck.push(next);
            }
        }
    }
    deck
}

/// The cards of a stage that may still come, in a fixed order that says nothing of the deck's.
pub fn still_to_come(stage: Stage, played: &[Event], short_stage_five: bool) -> Vec<Event> {
    if played.iter().any(|event| event.ends_the_game()) {
        return Vec::new();
    }
    let black_played =
        played.iter().any(|event| event.stage() == Stage::V && event.back() == Back::Black);
    let left_out = |event: Event| {
        short_stage_five
            && stage == Stage::V
            && (event == Event::EmpireAscendant || (black_played && event.back() == Back::Black))
    };
    cards_of(stage).filter(|&event| !played.contains(&event) && !left_out(event)).collect()
}

/// The cards that a rightly built deck could show next. After a stray card the count goes on from
/// the earliest stage that is under way, so one misplaced card does not spoil the rest.
pub fn possible_next(played: &[Event], short_stage_five: bool) -> Vec<Event> {
    let recent = played.iter().rev().take(2).map(|event| event.stage()).min().unwrap_or(Stage::I);
    for stage in Stage::ALL.into_iter().filter(|&stage| stage >= recent) {
        let left = still_to_come(stage, played, short_stage_five);
        let last = played.last().filter(|event| event.stage() == stage);
        let due = |event: &Event| {
            last.map_or(event.back() == top_back(stage), |last| event.back() != last.back())
        };
        if left.iter().any(due) {
            return left.into_iter().filter(due).collect();
        }
        if !left.is_empty() {
            return left;
        }
    }
    Vec::new()
}
