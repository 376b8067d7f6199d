//! The names of printed values, and the questions that ask for them.

use crate::inscription::Colours;
use crate::inscription::game_box::{Component, Edition, Key, Source, Spot, Value};
use crate::inscription::{Dealer, Question, View};
use crate::text::inscription::colours::shape;
use crate::text::inscription::player_name;
use crate::text::{Words, capitalized, number, t};

pub fn question(view: &View, question: &Question) -> String {
    let colours = view.colours();
    match question {
        Question::Objective(sheet) => t!("ask-objective", sheet = sheet.words()),
        Question::Component(component) => t!("ask-component", what = component.words(colours)),
        Question::Value(Key::RelicVp(name)) => t!("ask-relic-vp", name = name.words()),
        Question::Edition(seat, sheet) => {
            t!("ask-edition", name = player_name(view, *seat), sheet = sheet.words())
        }
        Question::RelicVp(seat, _) if view.options().cards == Dealer::App => {
            t!("relic-draw-for", name = player_name(view, *seat))
        }
        Question::RelicVp(seat, _) => t!("ask-drawn-relic", name = player_name(view, *seat)),
        Question::Value(key) => key.words(colours),
    }
}

impl Component {
    pub fn words(&self, colours: Colours) -> String {
        let part = capitalized(&match self {
            Component::Colours => t!("component-colours"),
            Component::Track(_, track) => track.words(colours),
            Component::Goods(_) => t!("component-goods"),
            Component::Wars(_) => t!("component-wars"),
            Component::Mecatol => t!("component-mecatol"),
            Component::Objective(name) | Component::Relic(name) => name.words(),
        });
        match self.sheet() {
            Some((edition, sheet)) => format!("{part} ({} {})", sheet.words(), edition.words()),
            None => part,
        }
    }
}

impl Spot {
    pub fn words(&self, colours: Colours) -> String {
        match *self {
            Spot::Length(track) => t!("spot-length", track = track.words(colours)),
            Spot::Vp(track, space) => t!("spot-vp", track = track.words(colours), space = space),
            Spot::Goods(column) => t!("spot-goods", column = column),
            Spot::GoodsCircles => t!("spot-goods-circles"),
            Spot::VoteCircles => t!("spot-vote-circles"),
            Spot::WarReward(stage, side) => {
                t!("spot-war-reward", war = stage.section() + 1, side = side.words())
            }
            Spot::WarPenalty(stage, side) => {
                t!("spot-war-penalty", war = stage.section() + 1, side = side.words())
            }
        }
    }
}

impl Words for Edition {
    fn words(&self) -> String {
        match self {
            Edition::B => "B".into(),
            Edition::A(number) => format!("{number}A"),
        }
    }
}

impl Words for Source {
    fn words(&self) -> String {
        match self {
            Source::Rulebook => t!("source-rulebook"),
            Source::Community => t!("source-community"),
            Source::Owner => t!("source-owner"),
            Source::House => t!("house-box"),
        }
    }
}

impl Key {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Key::MecatolVp(slot) => t!("key-mecatol-vp", slot = *slot),
            Key::MecatolVotes(slot) => t!("key-mecatol-votes", slot = *slot),
            Key::ObjectiveFirst(name) => t!("key-objective-first", name = name.words()),
            Key::ObjectiveLater(name) => t!("key-objective-later", name = name.words()),
            Key::RelicVp(name) => t!("key-relic-vp", name = name.words()),
            Key::Printed(edition, spot) => {
                t!("key-printed", spot = spot.words(colours), edition = edition.words())
            }
            Key::AiSheet => t!("key-ai-sheet"),
            Key::Colour(commodity) => t!("key-colour", shape = shape(*commodity)),
        }
    }
}

impl Value {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Value::Number(value) => number(Some(*value)),
            Value::Asset(asset) => asset.words(colours),
            Value::Colour(colour) => colour.words(),
            Value::Ai(_) => t!("value-entered"),
        }
    }
}
