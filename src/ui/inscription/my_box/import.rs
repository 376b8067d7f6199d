//! Taking values, cards and sheets from another owner. Nothing is replaced unless it is picked here.
//! The same list asks about edits that clash with what another window has stored.

use crate::formats::bundle::{Bundle, SharedSheet};
use crate::formats::card_photos::SharedCard;
use crate::formats::spots::SharedPhoto;
use crate::inscription::Colours;
use crate::inscription::game_box::{BoxEdit, Known};
use crate::inscription::sheets::layout::Spots;
use crate::session::album::Album;
use crate::store::{Clash, UserData};
use crate::text::{Words, t};
use crate::ui::request::{Request, SheetRequest};
use crate::ui::theme::{PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, choose, layout};
use egui::{Ui, vec2};

enum Piece {
    Edit(BoxEdit),
    Sheet(SharedSheet),
    Photo(SharedPhoto),
    Card(SharedCard),
}

struct Conflict {
    offered: Piece,
    what: String,
    /// The labels for keeping what is stored and for taking what is offered.
    choices: [String; 2],
    taken: bool,
}

#[derive(Default)]
pub struct Import {
    new: Vec<Piece>,
    conflicts: Vec<Conflict>,
    /// Whether the pieces are this window's own edits, and not the content of a file.
    is_of_clashes: bool,
}

impl Import {
    pub fn new(user_data: &UserData, Bundle { game_box, sheets, photos, cards }: Bundle) -> Import {
        let (mine, mut import) = (user_data.my_box(), Import::default());
        let colours = mine.colours();
        let whole = || [t!("import-keep-mine"), t!("import-take-theirs")];
        for theirs in game_box.known() {
            let ours = mine.get(&theirs.key);
            let choices = |ours: &Known| {
                let keep = t!("import-keep", value = ours.value.words(colours));
                let take = t!("import-take", value = theirs.value.words(colours));
                (theirs.key.words(colours), [keep, take])
            };
            if ours.is_none_or(|ours| ours.value != theirs.value) {
                import.add(Piece::Edit(BoxEdit::Keep(theirs.clone())), ours.map(choices));
            }
        }
        let my_cards = mine.cards();
        for theirs in game_box.cards().into_iter().filter(|card| !card.is_blank()) {
            if let Some(ours) = my_cards.iter().find(|ours| ours.is(&theirs) && **ours != theirs) {
                let what =
                    t!("import-card", name = theirs.name().as_str(), text = theirs.words(colours));
                let clash = (!ours.is_blank()).then(|| (what, whole()));
                import.add(Piece::Edit(BoxEdit::Card(theirs)), clash);
            }
        }
        for theirs in sheets {
            let slot @ (sheet, edition) = theirs.layout.slot();
            let is_new = user_data.sheet_files.lacks_only_the_photo(&theirs);
            let ours = user_data.sheet_files.layout(slot).filter(|_| !is_new);

            if !user_data.sheet_files.has(&theirs) {
                let what = format!("{} {}", sheet.words(), edition.words());
                import.add(Piece::Sheet(theirs), ours.map(|_| (what, whole())));
            }
        }
        for theirs in photos {
            import.add_photo(&user_data.album, theirs);
        }
        for theirs in cards {
            let ours = user_data.album.stored_card_photo(&theirs.card).unwrap_or_default();
            if ours.as_ref() != Some(&theirs.photo) {
                let what = t!("import-photo", sheet = theirs.card.name.words());
                import.add(Piece::Card(theirs), ours.map(|_| (what, whole())));
            }
        }
        import
    }

    /// A photo or spots that the album lacks are new. A damaged photo counts as none.
    fn add_photo(&mut self, album: &Album, theirs: SharedPhoto) {
        let slot @ (sheet, edition) = theirs.slot;
        let sheet = format!("{} {}", sheet.words(), edition.words());
        let question = |what| Some((what, [t!("import-keep-mine"), t!("import-take-theirs")]));
        let our_photo = album.stored_photo(slot).unwrap_or_default();
        let mut damaged = Vec::new();
        let our_spots = album.stored(slot, false, &mut damaged).map(|ours| ours.spots);
        let photos_differ =
            our_photo.is_some() && theirs.photo.is_some() && our_photo != theirs.photo;
        if photos_differ || !damaged.is_empty() {
            return self.add(Piece::Photo(theirs), question(t!("import-photo", sheet = sheet)));
        }
        let spots = our_spots.clone().unwrap_or_else(|| theirs.spots.clone());
        let photo = theirs.photo.filter(|_| our_photo.is_none());
        if photo.is_some() || (our_spots.is_none() && spots != Spots::default()) {
            self.add(Piece::Photo(SharedPhoto { slot, photo, spots: spots.clone() }), None);
        }
        if spots != theirs.spots && theirs.spots != Spots::default() {
            let only_spots = SharedPhoto { slot, photo: None, spots: theirs.spots };
            self.add(Piece::Photo(only_spots), question(t!("import-spots", sheet = sheet)));
        }
    }

    pub fn of_clashes(clashes: Vec<Clash>, colours: Colours) -> Import {
        let mut import = Import { is_of_clashes: true, ..Import::default() };
        for Clash { ours, stored } in clashes {
            let whole = [t!("clash-keep-theirs"), t!("clash-take-mine")];
            let card = |name: &str, text: String| t!("import-card", name = name, text = text);
            let question = match stored {
                BoxEdit::Keep(Known { key, value, .. }) => {
                    let take = match &ours {
                        BoxEdit::Keep(ours) => t!("import-take", value = ours.value.words(colours)),
                        _ => t!("clash-forget"),
                    };
                    (key.words(colours), [t!("import-keep", value = value.words(colours)), take])
                }
                BoxEdit::Forget(key) => (key.words(colours), whole),
                BoxEdit::Card(stored) => {
                    (card(stored.name().as_str(), stored.words(colours)), whole)
                }
                BoxEdit::Note(stored) => (card(stored.card.as_str(), stored.text), whole),
            };
            import.add(Piece::Edit(ours), Some(question));
        }
        import
    }

    pub fn title(&self) -> String {
        if self.is_of_clashes { t!("clash-title") } else { t!("box-import-title") }
    }

    fn add(&mut self, offered: Piece, clash: Option<(String, [String; 2])>) {
        match clash {
            None => self.new.push(offered),
            Some((what, choices)) => {
                self.conflicts.push(Conflict { offered, what, choices, taken: false })
            }
        }
    }

    /// Returns whether the import was made.
    pub fn show(&mut self, ui: &mut Ui, out: &mut Vec<Request>) -> bool {
        if self.new.is_empty() && self.conflicts.is_empty() {
            Text::new(t!("import-nothing-new"), Type::Body).show(ui);
            return false;
        }
        let (summary, apply) = if self.is_of_clashes {
            (t!("clash-summary"), t!("clash-apply"))
        } else {
            let conflicts = self.conflicts.len();
            (t!("import-summary", new = self.new.len(), conflicts = conflicts), t!("import-apply"))
        };
        Text::new(summary, Type::Body).show(ui);
        for Conflict { what, choices: [keep, take], taken, .. } in &mut self.conflicts {
            layout::row(ui, |ui| {
                Text::new(what.as_str(), Type::Body)
                    .cell(ui, vec2(ui.available_width() - 20.0 * PAD, TARGET));
                choose(ui, what, taken, &[(false, keep.clone()), (true, take.clone())]);
            });
        }
        if !layout::row_from_right(ui, |ui| Button::new(apply).primary().show(ui)) {
            return false;
        }
        if !self.is_of_clashes {
            let taken = self.conflicts.iter().filter(|conflict| conflict.taken).count();
            // It comes first, so that a failure of what follows takes its place.
            out.push(Request::Tell(t!("import-done", count = self.new.len() + taken)));
        }
        let mut edits = Vec::new();
        let taken = self.conflicts.drain(..).filter(|conflict| conflict.taken);
        for piece in self.new.drain(..).chain(taken.map(|conflict| conflict.offered)) {
            match piece {
                Piece::Edit(edit) => edits.push(edit),
                Piece::Card(card) => out.push(Request::Sheet(SheetRequest::PutCardPhoto(card))),
                Piece::Sheet(sheet) => out.push(Request::Sheet(SheetRequest::Put(sheet))),
                Piece::Photo(photo) => out.push(Request::Sheet(SheetRequest::PutPhoto(photo))),
            }
        }
        out.push(Request::EditBox(edits));
        true
    }
}
