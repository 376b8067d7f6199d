//! One change to an owner's box, which can be made again on a newer copy of it.

use super::{Card, GameBox, Key, Known, Note};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum BoxEdit {
    Keep(Known),
    Forget(Key),
    Card(Card),
    Note(Note),
}

impl GameBox {
    pub fn apply(&mut self, edit: &BoxEdit) {
        match edit {
            BoxEdit::Keep(known) => self.keep(known.clone()),
            BoxEdit::Forget(key) => self.forget(key),
            BoxEdit::Card(card) => self.put(card.clone()),
            BoxEdit::Note(note) => self.write_note(note),
        }
    }
}
