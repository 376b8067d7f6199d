//! The names of the files that hold photos of cards, such as `agenda.Arms_Race.1.jpg`.

use crate::inscription::game_box::{CardId, CardKind};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// A space becomes an underscore afterwards, which keeps a name readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'-');
/// The kinds of card that can be photographed, each with the word that starts its files' names.
pub const KINDS: [(CardKind, &str); 4] = [
    (CardKind::Faction, "faction"),
    (CardKind::Objective, "objective"),
    (CardKind::Agenda, "agenda"),
    (CardKind::Relic, "relic"),
];

/// One photo of a card. The one with the highest number is shown, and the others are kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardFile {
    pub card: CardId,
    pub number: i32,
}

/// What a shared box has of one photographed card.
#[derive(Clone)]
pub struct SharedCard {
    pub card: CardId,
    pub photo: Vec<u8>,
}

pub fn can_be_photographed(kind: CardKind) -> bool {
    KINDS.iter().any(|(other, _)| *other == kind)
}

impl CardFile {
    pub fn name(&self) -> String {
        let kind =
            KINDS.iter().find(|(kind, _)| *kind == self.card.kind).map_or("", |(_, word)| word);
        let name =
            utf8_percent_encode(self.card.name.as_str(), ESCAPED).to_string().replace(' ', "_");
        format!("{kind}.{name}.{}.jpg", self.number)
    }

    /// `None` for a file of any other name.
    pub fn named(file_name: &str) -> Option<CardFile> {
        let [word, name, number, _] = Vec::from_iter(file_name.split('.')).try_into().ok()?;
        let (kind, _) = KINDS.into_iter().find(|(_, other)| *other == word)?;
        let name = name.replace('_', " ");
        let name = percent_decode_str(&name).decode_utf8().ok()?;
        let file =
            CardFile { card: kind.card(&name.as_ref().into()), number: number.parse().ok()? };
        (file.name() == file_name).then_some(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_stays_inside_one_file_name_and_comes_back() {
        for name in ["Arms Race", "../a_b.c", "Vuil'raith: żółć"] {
            let file = CardFile { card: CardKind::Relic.card(&name.into()), number: -2 };
            assert!(!file.name().contains(['/', ':']));
            assert_eq!(CardFile::named(&file.name()), Some(file));
        }
        assert_eq!(CardFile::named("holiday.jpg"), None);
    }
}
