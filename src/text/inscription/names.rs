//! The names of the game's things, and of its players.

use crate::inscription::score::{Field, Rank};
use crate::inscription::table::council::VoteResult;
use crate::inscription::table::dice::Face;
use crate::inscription::table::events::{Event, Kind};
use crate::inscription::table::goals::Goal;
use crate::inscription::{Depth, Difficulty, Moment, Name, Resource, Sheet, Side, View};
use crate::journal::Seat;
use crate::text::{Language, Words, distinct_name, message, t};

pub fn player_name(view: &View, seat: Seat) -> String {
    distinct_name(view.seats().map(|seat| &*view.player(seat).name), seat)
}

/// A card keeps its English name, unless the reader's rulebook gives another.
fn card_name(english: &str) -> String {
    let language = Language::spoken();
    if language == Language::English {
        return english.to_owned();
    }
    let words = english.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let id = format!("card-name-{}", words.join("-").to_lowercase());
    if language.bundle().has_message(&id) { message(&id, None) } else { english.to_owned() }
}

impl Words for Name {
    fn words(&self) -> String {
        card_name(self.as_str())
    }
}

impl Words for Event {
    fn words(&self) -> String {
        card_name(self.name())
    }
}

pub fn seat_or_ai(view: &View, seat: Option<Seat>) -> String {
    seat.map_or_else(|| t!("the-ai"), |seat| player_name(view, seat))
}

impl Words for Resource {
    fn words(&self) -> String {
        match self {
            Resource::Material => t!("material"),
            Resource::Influence => t!("influence"),
            Resource::Research => t!("research"),
        }
    }
}

impl Words for Face {
    fn words(&self) -> String {
        t!("face", icons = self.icons(), resource = self.resource().words())
    }
}

impl Words for Sheet {
    fn words(&self) -> String {
        match self {
            Sheet::Navigation => t!("navigation"),
            Sheet::Expansion => t!("expansion"),
            Sheet::Industry => t!("industry"),
            Sheet::Warfare => t!("warfare"),
        }
    }
}

impl Words for Side {
    fn words(&self) -> String {
        if *self == Side::Left { t!("left") } else { t!("right") }
    }
}

impl Words for Kind {
    fn words(&self) -> String {
        match self {
            Kind::Strategy(_) => t!("kind-strategy"),
            Kind::War => t!("kind-war"),
            Kind::Council => t!("kind-council"),
            Kind::Production => t!("kind-production"),
            Kind::Pause => t!("kind-pause"),
        }
    }
}

impl Words for VoteResult {
    fn words(&self) -> String {
        if *self == VoteResult::Pass { t!("pass") } else { t!("fail") }
    }
}

impl Words for Difficulty {
    fn words(&self) -> String {
        match self {
            Difficulty::Easy => t!("easy"),
            Difficulty::Medium => t!("medium"),
            Difficulty::Hard => t!("hard"),
        }
    }
}

impl Words for Rank {
    fn words(&self) -> String {
        t!("rank", rank = *self as u8)
    }
}

impl Words for Goal {
    fn words(&self) -> String {
        match self {
            Goal::Mecatol => t!("mecatol"),
            Goal::Objective(sheet) => t!("objective-of", sheet = sheet.words()),
        }
    }
}

impl Words for Moment {
    fn words(&self) -> String {
        t!("moment", round = self.round, step = self.step)
    }
}

impl Words for Field {
    fn words(&self) -> String {
        match self {
            Field::Sheet(sheet) => t!("field-sheet", sheet = sheet.words()),
            Field::Objective(sheet) => t!("objective-of", sheet = sheet.words()),
            Field::TradeGoods => t!("field-trade-goods"),
            Field::Votes => t!("field-votes"),
        }
    }
}

impl Words for Depth {
    fn words(&self) -> String {
        match self {
            Depth::Paper => t!("depth-paper"),
            Depth::Pad => t!("depth-pad"),
            Depth::Sheets => t!("depth-sheets"),
        }
    }
}
