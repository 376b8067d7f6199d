//! Taking values, cards and sheets from another owner. Nothing is replaced unless it is picked here.

use crate::formats::bundle::{Bundle, SharedSheet};
use crate::formats::spots::SharedPhoto;
use crate::inscription::game_box::{BoxEdit, Card, Known};
use crate::store::UserData;
use crate::text::{Words, t};
use crate::ui::request::{Request, SheetRequest};
use crate::ui::theme::{PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, choice, layout};
use egui::{Ui, vec2};

enum Piece {
    Value(Known),
    Card(Card),
    Sheet(SharedSheet),
    Photo(SharedPhoto),
}

struct Conflict {
    theirs: Piece,
    what: String,
    /// The labels for keeping ours and for taking theirs.
    choices: [String; 2],
    taken: bool,
}

#[derive(Default)]
pub struct Import {
    new: Vec<Piece>,
    conflicts: Vec<Conflict>,
}

impl Import {
    pub fn new(user_data: &UserData, Bundle { game_box, sheets, photos }: Bundle) -> Import {
        let (mine, mut import) = (user_data.my_box(), Import::default());
        let whole = || [t!("import-keep-mine"), t!("import-take-theirs")];
        for theirs in game_box.known() {
            let ours = mine.get(&theirs.key);
            let choices = |ours: &Known| {
                (
                    theirs.key.words(),
                    [
                        t!("import-keep", value = ours.value.words()),
                        t!("import-take", value = theirs.value.words()),
                    ],
                )
            };
            if ours.is_none_or(|ours| ours.value != theirs.value) {
                import.add(Piece::Value(theirs.clone()), ours.map(choices));
            }
        }
        let my_cards = mine.cards();
        for theirs in game_box.cards().into_iter().filter(|card| !card.is_blank()) {
            if let Some(ours) = my_cards.iter().find(|ours| ours.is(&theirs) && **ours != theirs) {
                let what = t!("import-card", name = theirs.name().as_str(), text = theirs.words());
                import.add(Piece::Card(theirs), (!ours.is_blank()).then(|| (what, whole())));
            }
        }
        for theirs in sheets {
            let (slot @ (sheet, edition), draft) =
                (theirs.layout.slot(), theirs.layout.draft.clone());
            let ours = user_data.sheet_files.layout(slot);
            if ours.is_none_or(|ours| ours.draft != draft || theirs.photo.is_some()) {
                import.add(
                    Piece::Sheet(theirs),
                    ours.map(|_| (format!("{} {}", sheet.words(), edition.words()), whole())),
                );
            }
        }
        for theirs in photos {
            let (sheet, edition) = theirs.slot;
            let what = t!("import-photo", sheet = format!("{} {}", sheet.words(), edition.words()));
            let mut damaged = Vec::new();
            match user_data.album.stored(theirs.slot, true, &mut damaged) {
                None if damaged.is_empty() => import.add(Piece::Photo(theirs), None),
                Some(ours)
                    if ours.spots == theirs.spots
                        && (theirs.photo.is_none() || ours.photo == theirs.photo) => {}
                _ => import.add(Piece::Photo(theirs), Some((what, whole()))),
            }
        }
        import
    }

    fn add(&mut self, theirs: Piece, clash: Option<(String, [String; 2])>) {
        match clash {
            None => self.new.push(theirs),
            Some((what, choices)) => {
                self.conflicts.push(Conflict { theirs, what, choices, taken: false })
            }
        }
    }

    /// Returns whether the import was made.
    pub fn show(&mut self, ui: &mut Ui, out: &mut Vec<Request>) -> bool {
        Text::new(
            t!("import-summary", new = self.new.len(), conflicts = self.conflicts.len()),
            Type::Body,
        )
        .show(ui);
        for Conflict { what, choices: [keep, take], taken, .. } in &mut self.conflicts {
            layout::row(ui, |ui| {
                Text::new(what.as_str(), Type::Body)
                    .cell(ui, vec2(ui.available_width() - 20.0 * PAD, TARGET));
                *taken = choice(
                    ui,
                    what,
                    Some(*taken),
                    &[(false, keep.clone()), (true, take.clone())],
                    ui.available_width(),
                )
                .unwrap_or(*taken);
            });
        }
        if !layout::row(ui, |ui| {
            layout::from_right(ui, |ui| Button::new(t!("import-apply")).primary().show(ui))
        }) {
            return false;
        }
        let mut edits = Vec::new();
        for piece in self.new.drain(..).chain(
            self.conflicts
                .drain(..)
                .filter(|conflict| conflict.taken)
                .map(|conflict| conflict.theirs),
        ) {
            match piece {
                Piece::Value(known) => edits.push(BoxEdit::Keep(known)),
                Piece::Card(card) => edits.push(BoxEdit::Card(card)),
                Piece::Sheet(sheet) => out.push(Request::Sheet(SheetRequest::Put(sheet))),
                Piece::Photo(photo) => out.push(Request::Sheet(SheetRequest::PutPhoto(photo))),
            }
        }
        out.push(Request::EditBox(edits));
        true
    }
}
