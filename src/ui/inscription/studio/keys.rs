//! The keys of the studio: one letter for each thing that can be printed. Assets have the pad's.

use crate::inscription::ledger::{Asset, Specialty};
use crate::inscription::sheets::layout::codes;
use crate::inscription::sheets::tracing::{Input, Toggle, Tool, Work};
use crate::inscription::{Resource, Sheet};
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::widgets::press;
use egui::{Event, Key, Ui};

fn code(code: impl Into<String>) -> Input {
    Input::Code(code.into())
}

fn letter_of(asset: Asset) -> Option<char> {
    let letter = key_of(asset)?.symbol_or_name().chars().next()?;
    let is_double = matches!(asset, Asset::DoubleCommodity(_));
    Some(if is_double { letter } else { letter.to_ascii_lowercase() })
}

/// What can be typed with a tool, each with its letter.
pub fn of(work: &Work) -> Vec<(char, Input)> {
    let lettered = |assets: &[Asset]| -> Vec<(char, Input)> {
        let key = |&asset: &Asset| Some((letter_of(asset)?, code(codes::of(asset))));
        assets.iter().filter_map(key).collect()
    };
    let assets = lettered(&[&Asset::STOCK[..], &Asset::IMMEDIATE, &[Asset::Relic]].concat());
    let specialties = lettered(&Specialty::ALL.map(Asset::Specialty));
    let resources = Resource::ALL.map(|resource| code(codes::of_resource(resource)));
    let resources = Vec::from_iter("qwe".chars().zip(resources));
    let mut digits = Vec::from_iter(('0'..='9').map(|digit| (digit, code(digit))));
    digits.push(('+', Input::Toggle(Toggle::AddTen)));
    let columns = vec![('d', Input::Columns(1)), ('a', Input::Columns(-1))];
    let vp = [digits[1..].to_vec(), vec![('!', Input::Toggle(Toggle::Negate))]].concat();
    let (gap, indent) = (vec![('-', code(codes::GAP))], ('i', Input::Toggle(Toggle::Indent)));
    match (work.tool, work.draft.plan.sheet()) {
        (Tool::Systems, _) => {
            let flags = [Toggle::Home, Toggle::Large, Toggle::Explored].map(Input::Toggle);
            let flags = "niy".chars().zip(flags).collect();
            [flags, lettered(&[Asset::Mecatol]), gap, assets, vp].concat()
        }
        (Tool::Planets, _) => [resources, gap, assets, vp].concat(),
        (Tool::Docks, _) => [resources, assets, vp].concat(),
        (Tool::Grid, Sheet::Industry) => vec![indent],
        (Tool::Grid, _) => [vec![('w', Input::Rows(1)), ('s', Input::Rows(-1))], columns].concat(),
        (Tool::Cells, Sheet::Industry) => {
            let breaches = Specialty::ALL.map(Asset::Specialty).into_iter().filter_map(|asset| {
                let breach = code(format!("{}{}", codes::BREACH, codes::of(asset)));
                Some((letter_of(asset)?.to_ascii_uppercase(), breach))
            });
            [gap, vec![('*', code(codes::START))], breaches.collect(), assets, vp].concat()
        }
        (Tool::Cells, _) => {
            [vec![('n', code(codes::NODE)), ('y', code(codes::ANOMALY))], gap, assets, vp].concat()
        }
        (Tool::Runs | Tool::Units, _) => [resources, specialties, digits].concat(),
        (Tool::Technologies, _) => [specialties, digits].concat(),
        (Tool::Wars, _) => [assets, digits].concat(),
        (Tool::GoodsCircles | Tool::VoteCircles, _) => [digits, columns].concat(),
        (Tool::Population | Tool::Chart, _) => digits,
        _ => Vec::new(),
    }
}

/// This pass's typing, unless it is meant for a field or a dialog.
pub(super) fn typed(ui: &Ui, work: &Work) -> Vec<Input> {
    if !press::keys_are_free(ui) {
        return Vec::new();
    }
    let (keys, on_a_button) = (of(work), ui.memory(|memory| memory.focused().is_some()));
    let input_of =
        |letter: char| keys.iter().find(|(key, _)| *key == letter).map(|bound| bound.1.clone());
    let mut inputs = Vec::new();
    // A key comes just before its text. If that text means nothing here, the key's digit may.
    let mut digit = None;
    for event in ui.input(|input| input.events.clone()) {
        match &event {
            Event::Text(text) => {
                let meant = |letter| input_of(letter).or_else(|| input_of(digit?));
                inputs.extend(text.chars().filter_map(meant));
            }
            Event::Key { key: Key::Enter, pressed: true, .. } if !on_a_button => {
                inputs.push(Input::NextLine)
            }
            Event::Key { key: Key::Backspace, pressed: true, .. } => inputs.push(Input::Back),
            Event::Key { key: Key::Delete, pressed: true, .. } => inputs.push(Input::Delete),
            _ => {}
        }
        digit = press::digit_of(&event).map(|digit| char::from(b'0' + digit));
    }
    inputs
}
