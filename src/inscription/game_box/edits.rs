//! One change to an owner's box, which can be made again on a newer copy of it.

use super::{Card, GameBox, Key, Known, Note};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoxEdit {
    Keep(Known),
    Forget(Key),
    Card(Card),
    Note(Note),
}

impl GameBox {
    /// What the box has where an edit would go, as the edit that enters it. `None` if that is blank.
    pub fn entry_under(&self, edit: &BoxEdit) -> Option<BoxEdit> {
        match edit {
            BoxEdit::Keep(Known { key, .. }) | BoxEdit::Forget(key) => {
                self.get(key).cloned().map(BoxEdit::Keep)
            }
            BoxEdit::Card(card) => {
                let entered = |own: &Card| own.is(card) && !own.is_blank();
                self.cards().into_iter().find(entered).map(BoxEdit::Card)
            }
            BoxEdit::Note(note) => {
                let own = self.note(note.kind, &note.card);
                own.filter(|own| own.at_once || !own.text.is_empty()).map(BoxEdit::Note)
            }
        }
    }

    pub fn apply(&mut self, edit: &BoxEdit) {
        match edit {
            BoxEdit::Keep(known) => self.keep(known.clone()),
            BoxEdit::Forget(key) => self.forget(key),
            BoxEdit::Card(card) => self.put(card.clone()),
            BoxEdit::Note(note) => self.write_note(note),
        }
    }
}
