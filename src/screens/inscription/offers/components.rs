//! Copying a printed component: its rows as fields, and the reading of them.

use crate::inscription::game_box::{Colour, Component, Edition, Key, Spot, Value};
use crate::inscription::ledger::{Asset, Commodity, Track};
use crate::inscription::{GameBox, MAX_SEATS, Side, Stage};
use crate::scene::inscription::copying;
use crate::scene::inscription::printed::{self, Printed};
use crate::screens::field::{Number, Spaces};
use crate::screens::row::RowOption;
use crate::screens::tree::Picture;
use crate::screens::{Draft, Fields, Row, UNKNOWN};
use crate::text::inscription::colours;
use crate::text::t;

/// How many of a row's numbers have a button. Any other is typed.
const DIGITS: usize = 10;

/// The key and the caption of each space that a row can have.
type Places = Vec<(Key, String)>;

/// One row of a component.
struct Line {
    name: String,
    printed: Printed,
    places: Places,
    end: End,
}

enum End {
    /// It has all its places.
    Fixed,
    /// As many spaces as are copied.
    Open,
    /// As many spaces as are copied, and their number is stored under this key.
    Length(Key),
}

impl Line {
    fn new(name: String, printed: Printed, places: Places) -> Line {
        Line { name, printed, places, end: End::Fixed }
    }

    /// What a space can hold.
    fn values(&self) -> Vec<Value> {
        match self.places.first().map(|(key, _)| (key, key.range())) {
            Some((_, Some(range))) => range.map(Value::Number).collect(),
            Some((Key::Colour(_), _)) => Colour::ALL.map(Value::Colour).into(),
            _ => {
                let assets = (1..=9).map(Asset::Vp).chain(Asset::STOCK).chain(Asset::IMMEDIATE);
                assets.map(Value::Asset).collect()
            }
        }
    }

    /// What the box knows, and else what it suggests.
    fn text(&self, game_box: &GameBox) -> String {
        let value = |key: &Key| {
            game_box.get(key).map(|known| known.value.clone()).or_else(|| game_box.suggestion(key))
        };
        let mut values = Vec::from_iter(self.places.iter().map(|(key, _)| value(key)));
        let known = values.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        values.truncate(match &self.end {
            End::Length(key) if let Some(Value::Number(length)) = value(key) => length as usize,
            // The row may go on.
            End::Length(_) if known > 0 => known + 1,
            _ => known,
        });
        let words = values.iter().map(|value| value.as_ref().map_or(UNKNOWN.into(), word));
        words.collect::<Vec<_>>().join(" ")
    }

    fn field(&self, nth: usize, game_box: &GameBox) -> Spaces {
        let values = self.values();
        let typed = matches!(values[0], Value::Number(_));
        let option = |value: &Value| RowOption {
            word: word(value),
            name: value.words(game_box.colours()),
            picture: printed::space(self.printed, Some(value)),
        };
        let row = Row {
            options: values.iter().map(option).collect(),
            buttons: if typed { values.len().min(DIGITS) } else { values.len() },
            places: self.places.iter().map(|(_, caption)| caption.clone()).collect(),
            open_ended: !matches!(self.end, End::Fixed),
            typed,
            unknown: printed::space(self.printed, None),
        };
        Spaces::new(nth, self.name.clone(), self.text(game_box), row)
    }

    fn read(&self, row: &Spaces, draft: &Draft) -> Result<Vec<(Key, Value)>, String> {
        let spaces = row.read(draft)?;
        let values = self.values();
        let mut read = Vec::new();
        if let (End::Length(key), 1..) = (&self.end, spaces.len()) {
            read.push((key.clone(), Value::Number(spaces.len() as i16)));
        }
        for ((key, _), option) in self.places.iter().zip(spaces) {
            if let Some(option) = option {
                read.push((key.clone(), values[option].clone()));
            }
        }
        Ok(read)
    }
}

fn word(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        other => format!("{other:?}"),
    }
}

fn numbered(count: u8, key: impl Fn(u8) -> Key) -> Places {
    (1..=count).map(|nth| (key(nth), nth.to_string())).collect()
}

fn wars(edition: Edition, stages: &[Stage], spot: fn(Stage, Side) -> Spot) -> Places {
    let place =
        |stage: Stage, side: Side| (Key::Printed(edition, spot(stage, side)), war_box(stage, side));
    stages.iter().flat_map(|&stage| Side::ALL.map(|side| place(stage, side))).collect()
}

/// A caption for one of the eight strength boxes.
pub(super) fn war_box(stage: Stage, side: Side) -> String {
    t!("row-war", war = stage.section() + 1, side = side as u8)
}

/// What a track's VP look like.
pub fn printed_on(track: Track) -> Printed {
    match track {
        Track::Population => Printed::Points,
        Track::Councilors => Printed::PointsAfter(Asset::Vote),
        Track::Commodity(_) => Printed::PointsAfter(track.asset()),
    }
}

fn lines(game_box: &GameBox, component: &Component) -> Vec<Line> {
    match *component {
        Component::Colours => {
            let places = Commodity::ALL.map(|kind| (Key::Colour(kind), colours::shape(kind)));
            vec![Line::new(t!("row-colours"), Printed::Points, places.into())]
        }
        Component::Track(edition, track) => {
            let key = |space| Key::Printed(edition, Spot::Vp(track, space));
            let end = End::Length(Key::Printed(edition, Spot::Length(track)));
            let places = numbered(Spot::MAX_SPACES, key);
            vec![Line { name: t!("adjusted-vp"), printed: printed_on(track), places, end }]
        }
        Component::Goods(edition) => {
            let length = |kind| Key::Printed(edition, Spot::Length(Track::Commodity(kind)));
            let (columns, end) = match game_box.unknown(&Commodity::ALL.map(length)) {
                0 => (game_box.chart_columns(edition), End::Fixed),
                _ => (Spot::MAX_SPACES, End::Open),
            };
            let places = numbered(columns, |column| Key::Printed(edition, Spot::Goods(column)));
            let printed = Printed::Amount(Asset::TradeGood);
            vec![Line { name: t!("row-icons"), printed, places, end }]
        }
        Component::Wars(edition) => {
            let rewards = wars(edition, &Stage::WARS, Spot::WarReward);
            let penalties = wars(edition, &Stage::WARS[1..], Spot::WarPenalty);
            vec![
                Line::new(t!("row-rewards"), Printed::Points, rewards),
                Line::new(t!("row-penalties"), Printed::Penalty, penalties),
            ]
        }
        Component::Mecatol => {
            let [vp, votes] =
                [Key::MecatolVp, Key::MecatolVotes].map(|key| numbered(MAX_SEATS as u8, key));
            vec![
                Line::new(t!("adjusted-vp"), Printed::Points, vp),
                Line::new(t!("column-votes"), Printed::Amount(Asset::Vote), votes),
            ]
        }
        Component::Relic(ref name) => {
            vec![Line::new(
                t!("adjusted-vp"),
                Printed::Points,
                vec![(Key::RelicVp(name.clone()), String::new())],
            )]
        }
        Component::Objective(ref name) => {
            let places = [
                (Key::ObjectiveFirst(name.clone()), t!("row-first")),
                (Key::ObjectiveLater(name.clone()), t!("row-later")),
            ];
            vec![Line::new(t!("adjusted-vp"), Printed::Points, places.into())]
        }
    }
}

/// The number of circles that is copied with a component.
fn circles(component: &Component) -> Option<(Edition, Spot)> {
    match *component {
        Component::Goods(edition) => Some((edition, Spot::GoodsCircles)),
        Component::Track(edition, Track::Councilors) => Some((edition, Spot::VoteCircles)),
        _ => None,
    }
}

pub fn help(game_box: &GameBox, component: &Component) -> String {
    let help = match component {
        Component::Colours => t!("copy-colours"),
        Component::Track(_, Track::Population) => t!("copy-population"),
        Component::Track(_, Track::Councilors) => t!("copy-councilors"),
        Component::Track(_, Track::Commodity(_)) => t!("copy-commodity"),
        Component::Goods(_) => t!("copy-goods"),
        Component::Wars(_) => t!("copy-wars"),
        Component::Mecatol => t!("copy-mecatol"),
        Component::Objective(_) => t!("copy-objective"),
        Component::Relic(_) => t!("copy-relic"),
    };
    let is_suggested =
        |key: &Key| game_box.get(key).is_none() && game_box.suggestion(key).is_some();
    if game_box.keys_of(component).iter().any(is_suggested) {
        format!("{help} {}", t!("copy-suggested"))
    } else {
        help
    }
}

/// Where on its sheet or card a component is printed, and what to enter for the numbers shown there.
pub fn example(component: &Component) -> (Picture, String) {
    let words = match (component, copying::example(component)) {
        (Component::Colours, _) => t!("copy-example-colours"),
        (Component::Wars(_), _) => t!("copy-example-wars"),
        (_, numbers) => {
            t!(
                "copy-example",
                row = Vec::from_iter(numbers.iter().map(i8::to_string)).join("\u{a0}")
            )
        }
    };
    (Picture::new(copying::SIZE, &copying::diagram(component)), words)
}

/// A row of plain numbers that is typed, and ends where its text does.
pub(super) fn numbers(most: u8, places: u8) -> Row {
    let option = |number: u8| RowOption {
        word: number.to_string(),
        name: number.to_string(),
        picture: printed::space(Printed::Number, Some(&Value::Number(number.into()))),
    };
    Row {
        options: (0..=most).map(option).collect(),
        buttons: 0,
        places: (1..=places).map(|place| place.to_string()).collect(),
        open_ended: true,
        typed: true,
        unknown: printed::space(Printed::Number, None),
    }
}

/// Its rows, and the number of circles that is copied with it.
pub fn fields(game_box: &GameBox, component: &Component) -> Fields<'static, Vec<(Key, Value)>> {
    let lines = lines(game_box, component);
    let rows =
        Vec::from_iter(lines.iter().enumerate().map(|(nth, line)| line.field(nth, game_box)));
    let circles = circles(component).and_then(|(edition, spot)| {
        let key = Key::Printed(edition, spot);
        let count = game_box.number(&key).or(game_box.number(&Key::Printed(Edition::B, spot)));
        let count = Number::new("circles", spot.words(game_box.colours()), count, key.range()?);
        Some((key, count.or_blank(UNKNOWN.into())))
    });
    let all = rows.iter().map(Spaces::field).chain(circles.iter().map(|(_, count)| count.field()));
    Fields::new(all.collect(), move |filled| {
        let mut values = Vec::new();
        for (line, row) in lines.iter().zip(&rows) {
            values.extend(line.read(row, filled)?);
        }
        if values.is_empty() {
            return Err(t!("row-empty"));
        }
        if let Some((key, count)) = &circles {
            let missing = || t!("row-circles-missing", what = count.name.as_str());
            values.push((key.clone(), Value::Number(count.read(filled)?.ok_or_else(missing)?)));
        }
        let is_repeated = |(key, value): &(Key, Value)| {
            matches!(value, Value::Colour(_))
                && values.iter().any(|(other, same)| other != key && same == value)
        };
        if values.iter().any(is_repeated) {
            return Err(t!("row-same-colour"));
        }
        Ok(values)
    })
}
