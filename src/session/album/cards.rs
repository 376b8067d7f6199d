//! The photos of cards. A new one is shown in place of the last, and none is ever deleted.

use super::Album;
use crate::formats::card_photos::{CardFile, SharedCard};
use crate::formats::{FileError, or_report, photos};
use crate::inscription::game_box::CardId;
use std::collections::BTreeMap;

/// The photo that a card is shown by.
#[derive(Clone)]
pub struct CardPhoto {
    /// Pages ask for it by this name. It cannot be guessed, so a relic's photo reaches only those
    /// who are shown the relic.
    pub name: String,
    pub has_earlier: bool,
    file: CardFile,
}

impl Album {
    pub fn card_photo(&self, card: &CardId) -> Option<CardPhoto> {
        self.state().cards.get(card).cloned()
    }

    /// Takes the cards' photos as the disk has them now.
    pub(super) fn read_cards_again(&self) {
        let mut files = self.0.storage.card_files();
        files.sort();
        let mut cards = BTreeMap::new();
        for file in files {
            let name = format!("card-{:016x}.jpg", self.0.services.random());
            let has_earlier = cards.contains_key(&file.card);
            cards.insert(file.card.clone(), CardPhoto { name, has_earlier, file });
        }
        let mut state = self.state();
        for (card, photo) in &mut cards {
            // A browser keeps what it has fetched, so an unchanged photo keeps its name.
            if let Some(known) = state.cards.get(card).filter(|known| known.file == photo.file) {
                photo.name.clone_from(&known.name);
            }
        }
        state.cards = cards;
        drop(state);
        self.announce();
    }

    /// The numbers of a card's photos on the disk, lowest first.
    fn card_numbers(&self, card: &CardId) -> Vec<i32> {
        let own = self.0.storage.card_files().into_iter().filter(|file| file.card == *card);
        let mut numbers = Vec::from_iter(own.map(|file| file.number));
        numbers.sort();
        numbers
    }

    pub fn add_card_photo(&self, SharedCard { card, photo }: SharedCard) -> Result<(), FileError> {
        let number = self.card_numbers(&card).last().map_or(1, |last| last.saturating_add(1));
        let added = self.0.storage.add_card_photo(&CardFile { card, number }, &photo);
        self.read_cards_again();
        added
    }

    /// Shows the photo before the present one, which goes to the back.
    pub fn show_earlier_card_photo(&self, card: &CardId) -> Result<(), FileError> {
        let [first, .., last] = self.card_numbers(card)[..] else { return Ok(()) };
        let file = |number| CardFile { card: card.clone(), number };
        let renamed = self.0.storage.rename_card_photo(&file(last), &file(first.saturating_sub(1)));
        self.state().cards.remove(card);
        self.read_cards_again();
        renamed
    }

    /// The photo that a card is shown by, as it is stored. One that is cut short is an error.
    pub fn stored_card_photo(&self, card: &CardId) -> Result<Option<Vec<u8>>, FileError> {
        let Some(CardPhoto { file, .. }) = self.card_photo(card) else { return Ok(None) };
        let path = self.0.storage.card_path(&file);
        let photo = self.0.storage.read_picture(&path).map_err(|problem| problem.at(&path))?;
        photos::check(&photo).map_err(|problem| problem.at_stored_photo(&path))?;
        Ok(Some(photo))
    }

    /// What cannot be read is added to `left_out`.
    pub fn shared_cards(&self, left_out: &mut Vec<FileError>) -> Vec<SharedCard> {
        let cards = Vec::from_iter(self.state().cards.keys().cloned());
        let share = |card| {
            Some(SharedCard { photo: or_report(self.stored_card_photo(&card), left_out)?, card })
        };
        cards.into_iter().filter_map(share).collect()
    }

    pub(super) fn card_file(&self, name: &str) -> Option<Vec<u8>> {
        let card = self.state().cards.values().find(|photo| photo.name == name)?.file.card.clone();
        self.stored_card_photo(&card).ok()?
    }
}
