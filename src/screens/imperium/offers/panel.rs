//! Offers that belong together, with their words. Each client has one way to lay a panel out.

use super::battles::Leaf;
use super::{Basket, List, Offer, Offers};
use crate::imperium::battle::Battle;
use crate::journal::Seat;
use crate::scene::{Figure, Icon, Point};
use crate::text::t;
use serde::{Deserialize, Serialize};

/// What a button opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Door {
    List(List),
    /// The strategy card that was played this round.
    Played(u8),
    /// Those that were played before the last.
    Earlier,
    /// The galaxy, on which that seat picks a system, and the tile that it has picked.
    Map(Seat),
    System(Seat, u8),
    Production(Seat, Basket),
    Riders(Seat),
    Battle(Box<Battle>, Leaf),
}

impl Door {
    /// After an order from its panel. A system may have more planets to take, and a card or a
    /// battle more to do.
    pub fn stays_open(&self) -> bool {
        matches!(self, Door::System(..) | Door::Played(_) | Door::Battle(..))
    }
}

pub struct Opener {
    pub label: String,
    /// For a screen reader.
    pub name: String,
    /// Smaller words under the label.
    pub detail: Option<String>,
    pub icon: Option<Icon>,
    pub chosen: bool,
    pub door: Door,
}

impl Opener {
    pub(super) fn new(label: String, door: Door) -> Opener {
        Opener { name: label.clone(), label, detail: None, icon: None, chosen: false, door }
    }

    pub(super) fn icon(self, icon: Icon) -> Opener {
        Opener { icon: Some(icon), ..self }
    }

    /// Named "`topic`: label".
    pub(super) fn under(self, topic: &str) -> Opener {
        Opener { name: format!("{topic}: {}", self.label), ..self }
    }

    pub(super) fn chosen(self, chosen: bool) -> Opener {
        Opener { chosen, ..self }
    }

    /// A minus and a plus for `what`. Each leads to the door that `stepped` makes of -1 or 1.
    pub(super) fn steps(what: &str, stepped: impl Fn(i8) -> Door) -> [Opener; 2] {
        let (less, more) = (t!("field-less", field = what), t!("field-more", field = what));
        [(less, Icon::Minus, -1), (more, Icon::Plus, 1)].map(|(name, icon, by)| Opener {
            name,
            ..Opener::new(String::new(), stepped(by)).icon(icon)
        })
    }

    /// Two quick presses mean it twice.
    pub fn repeats(&self) -> bool {
        matches!(self.icon, Some(Icon::Plus | Icon::Minus))
    }
}

pub enum Item {
    Offer(Offer),
    Opener(Opener),
}

impl From<Offer> for Item {
    fn from(offer: Offer) -> Item {
        Item::Offer(offer)
    }
}

impl From<Opener> for Item {
    fn from(opener: Opener) -> Item {
        Item::Opener(opener)
    }
}

pub struct Row {
    /// What its items are about. It may be empty.
    pub words: String,
    pub items: Vec<Item>,
}

pub struct Map {
    pub size: [f32; 2],
    pub figures: Vec<Figure>,
    pub systems: Vec<(Point, Opener)>,
}

#[derive(Default)]
pub struct Panel {
    pub title: String,
    pub lines: Vec<String>,
    pub map: Option<Map>,
    pub rows: Vec<Row>,
    /// They come under the rows, where they can appear without moving a button.
    pub footnotes: Vec<String>,
}

impl Panel {
    pub(super) fn new(title: String, lines: impl IntoIterator<Item = String>) -> Panel {
        Panel { title, lines: lines.into_iter().collect(), ..Panel::default() }
    }

    /// Adds a row, unless there is nothing to put in it.
    pub(super) fn row(
        &mut self,
        words: impl Into<String>,
        items: impl IntoIterator<Item = impl Into<Item>>,
    ) {
        let items: Vec<Item> = items.into_iter().map(Into::into).collect();
        self.rows.extend((!items.is_empty()).then(|| Row { words: words.into(), items }));
    }
}

impl Offers<'_> {
    pub(super) fn opener(self, list: List) -> Opener {
        Opener::new(self.list_title(&list), Door::List(list))
    }

    /// `None` for a list or a battle, and once what the door led to is gone.
    pub fn behind(self, door: &Door) -> Option<Panel> {
        match door {
            Door::List(_) | Door::Battle(..) => None,
            Door::Earlier => {
                let mut panel = Panel::new(t!("ti-played-earlier"), []);
                panel.row("", self.earlier_cards());
                Some(panel).filter(|panel| !panel.rows.is_empty())
            }
            Door::Played(card) => self.played(self.table().play_of(*card)?),
            Door::Map(seat)
            | Door::System(seat, _)
            | Door::Production(seat, _)
            | Door::Riders(seat)
                if !self.serves(*seat) =>
            {
                None
            }
            Door::Map(seat) => self.map(*seat),
            Door::System(seat, tile) => self.system(*seat, *tile),
            Door::Production(seat, basket) => Some(self.production(*seat, basket)),
            Door::Riders(seat) => self.riders_of(*seat),
        }
    }
}
