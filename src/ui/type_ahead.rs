//! Keeps fast typing in its order. egui takes all of a pass's keys at once, so whatever follows Enter
//! or Tab in that pass would go to the field that is being left.

use egui::{Event, Key};
use std::collections::VecDeque;

#[derive(Default)]
pub struct TypeAhead {
    waiting: VecDeque<Event>,
    /// The last pass moved the keyboard, and the next field takes it in this one.
    is_moving: bool,
}

fn moves_the_keyboard(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { key: Key::Enter | Key::Tab | Key::Space, pressed: true, repeat: false, .. }
    )
}

/// A click takes the keyboard from its field, and so would drop what is typed in its pass. A shortcut
/// such as Undo is read before any field is drawn.
fn acts_before_the_fields(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } => true,
        Event::Key { pressed, modifiers, .. } => *pressed && modifiers.command,
        _ => false,
    }
}

impl TypeAhead {
    /// Leaves in `events` those that this pass may have. Returns whether another pass has to follow.
    pub fn hold_back(&mut self, events: &mut Vec<Event>) -> bool {
        self.waiting.extend(events.drain(..));
        if !std::mem::take(&mut self.is_moving) {
            let would_overtake = |next: &Event, taken: &[Event]| {
                acts_before_the_fields(next)
                    && taken.iter().any(|event| matches!(event, Event::Text(_)))
            };
            while let Some(event) = self.waiting.pop_front_if(|next| !would_overtake(next, events))
            {
                self.is_moving = moves_the_keyboard(&event);
                events.push(event);
                if self.is_moving {
                    events.extend(
                        self.waiting
                            .pop_front_if(|next| matches!(next, Event::Text(text) if text == " ")),
                    );
                    break;
                }
            }
        }
        self.is_moving || !self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_or_an_undo_waits_for_what_was_typed_before_it() {
        let click = Event::PointerButton {
            pos: egui::Pos2::ZERO,
            button: egui::PointerButton::Primary,
            pressed: true,
            modifiers: Default::default(),
        };
        let undo = Event::Key {
            key: Key::Z,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::COMMAND,
        };
        for next in [click, undo] {
            let (word, mut queue) = (Event::Text("house".into()), TypeAhead::default());
            let passes = [vec![word.clone(), next.clone()], vec![]]
                .map(|mut events| (queue.hold_back(&mut events), events));
            assert_eq!(passes, [(true, vec![word]), (false, vec![next])]);
        }
    }

    #[test]
    fn what_is_typed_after_enter_waits_for_the_next_field() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        let [four, seven] = ["4", "7"].map(|digit| Event::Text(digit.into()));
        let mut queue = TypeAhead::default();
        let passes = [vec![four.clone(), enter.clone(), seven.clone()], vec![], vec![]]
            .map(|mut events| (queue.hold_back(&mut events), events));
        assert_eq!(passes, [(true, vec![four, enter]), (true, vec![]), (false, vec![seven])]);
    }
}
