//! Copying the printed parts of the box, one at a time, with the same rows that a game asks with.

use super::Page;
use crate::inscription::game_box::{BoxEdit, Component, Edition, Key, Known, Source, Spot, Value};
use crate::inscription::ledger::{Commodity, Track};
use crate::inscription::{GameBox, Sheet};
use crate::scene::Icon;
use crate::screens::inscription::offers::{AiSheetFields, AiStep, components};
use crate::screens::tree::Picture;
use crate::screens::{Draft, Input};
use crate::text::{Words, list, t};
use crate::ui::request::Request;
use crate::ui::theme::{GAP, PAD, TARGET, Type};
use crate::ui::widgets::{
    Button, Filling, Text, choose, end_of_fields, field_error, figures, focus_next_field, layout,
};
use egui::{Ui, Vec2, vec2};
use std::collections::HashMap;

const DIAGRAM_WIDTH: f32 = 420.0;
const LIST_WIDTH: f32 = 236.0;

/// What is copied in one go.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Printed(Component),
    AiTracks,
}

impl Part {
    /// The parts of one edition's sheets, then the colours, Mecatol Rex and the AI's tracks.
    pub fn of_sheets(edition: Edition) -> Vec<Part> {
        let own = Sheet::ALL.into_iter().flat_map(|sheet| Component::of_sheet(edition, sheet));
        let components = own.chain([Component::Colours, Component::Mecatol]);
        components.map(Part::Printed).chain([Part::AiTracks]).collect()
    }

    pub fn of_cards(game_box: &GameBox, with_relics: bool) -> Vec<Part> {
        let objectives = Sheet::ALL.into_iter().flat_map(|sheet| game_box.objectives_for(sheet));
        let objectives = objectives.map(|card| Component::Objective(card.name.clone()));
        let relics = game_box.relics.iter().map(|card| Component::Relic(card.name.clone()));
        objectives.chain(relics.filter(|_| with_relics)).map(Part::Printed).collect()
    }

    fn keys(&self, game_box: &GameBox) -> Vec<Key> {
        match self {
            Part::Printed(component) => game_box.keys_of(component),
            Part::AiTracks => vec![Key::AiSheet],
        }
    }

    /// The chart's icons count only once its columns are known, so that no progress is taken back.
    pub fn is_copied(&self, game_box: &GameBox) -> bool {
        let mut keys = self.keys(game_box);
        if let Part::Printed(Component::Goods(edition)) = *self {
            keys.extend(
                Commodity::ALL
                    .map(|kind| Key::Printed(edition, Spot::Length(Track::Commodity(kind)))),
            );
        }
        game_box.unknown(&keys) == 0
    }

    fn words(&self, game_box: &GameBox) -> String {
        match self {
            Part::Printed(component) => component.words(game_box.colours()),
            Part::AiTracks => t!("key-ai-sheet"),
        }
    }

    fn icon(&self, game_box: &GameBox) -> Icon {
        match self {
            Part::Printed(component) if let Some((_, sheet)) = component.sheet() => sheet.into(),
            Part::Printed(Component::Objective(name))
                if let Some(card) = game_box.objective(name) =>
            {
                card.sheet.into()
            }
            Part::Printed(Component::Colours) => Sheet::Industry.into(),
            Part::Printed(Component::Relic(_)) => Icon::Relic,
            Part::Printed(_) => Icon::Mecatol,
            Part::AiTracks => Icon::Robot,
        }
    }
}

/// The editor, and which part it is on.
#[derive(Default)]
pub(super) struct Copying {
    open: Option<Part>,
    /// What is entered and not kept yet. It stays while another part is open.
    drafts: HashMap<Part, Draft>,
    ai_step: usize,
    /// The open part has taken the keyboard since it was turned to.
    has_keyboard: bool,
}

impl Copying {
    pub fn has_unkept(&self) -> bool {
        self.drafts.values().any(|draft| !draft.is_empty())
    }

    /// The parts down the left, and the open one beside them.
    pub fn beside_a_list(&mut self, ui: &mut Ui, page: &mut Page, parts: &[Part]) {
        layout::columns(ui, LIST_WIDTH, |ui, first| {
            if first {
                self.list(ui, page.game_box, parts, 1)
            } else {
                self.editor(ui, page, parts)
            }
        });
    }

    pub fn above_a_list(&mut self, ui: &mut Ui, page: &mut Page, parts: &[Part]) {
        self.editor(ui, page, parts);
        self.list(ui, page.game_box, parts, 8);
    }

    /// The open part. Until one is chosen, that is the first which is not copied yet.
    fn open(&mut self, game_box: &GameBox, parts: &[Part]) -> Option<Part> {
        if !self.open.as_ref().is_some_and(|open| parts.contains(open)) {
            self.open =
                parts.iter().find(|part| !part.is_copied(game_box)).or(parts.first()).cloned();
        }
        self.open.clone()
    }

    fn list(&mut self, ui: &mut Ui, game_box: &GameBox, parts: &[Part], columns: usize) {
        let open = self.open(game_box, parts);
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            let width = layout::share(ui, columns);
            for part in parts {
                let icon = if part.is_copied(game_box) { Icon::Check } else { part.icon(game_box) };
                let button =
                    Button::new(part.words(game_box)).icon(icon).text(Type::Caption).width(width);
                if button.selected(open.as_ref() == Some(part)).skipped_by_tab().show(ui) {
                    self.open = Some(part.clone());
                    self.has_keyboard = false;
                    ui.request_repaint();
                }
            }
        });
    }

    fn editor(&mut self, ui: &mut Ui, page: &mut Page, parts: &[Part]) {
        let game_box = page.game_box;
        let Some(part) = self.open(game_box, parts) else { return };
        let mut filling =
            Filling::new(format!("{part:?}"), self.drafts.remove(&part).unwrap_or_default());
        let is_kept = layout::panel(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            let enter = ui.input(|input| input.key_pressed(egui::Key::Enter));
            if !std::mem::replace(&mut self.has_keyboard, true) {
                focus_next_field(ui);
            }
            let values = match &part {
                Part::Printed(component) => printed(ui, game_box, component, &mut filling),
                Part::AiTracks => self.ai_tracks(ui, game_box, &mut filling),
            };
            let is_entered = end_of_fields(ui) && enter;
            let values = field_error(ui).map_or(values, Err);
            last_row(ui, page, &part, values, !filling.draft.is_empty(), is_entered)
        });
        if !is_kept {
            self.drafts.insert(part, filling.draft);
            return;
        }
        let mut later = parts.iter().skip_while(|other| **other != part).skip(1);
        if let Some(next) = later.find(|next| !next.is_copied(game_box)) {
            self.open = Some(next.clone());
            self.has_keyboard = false;
        }
    }

    fn ai_tracks(&mut self, ui: &mut Ui, game_box: &GameBox, filling: &mut Filling) -> Values {
        heading(
            ui,
            t!("key-ai-sheet"),
            String::new(),
            AiSheetFields::example(),
            0.6 * DIAGRAM_WIDTH,
        );
        let fields = AiSheetFields::new(game_box.ai_sheet());
        let steps = fields.steps();
        let titles = Vec::from_iter(steps.iter().map(|step| step.title.clone()).enumerate());
        choose(ui, &t!("the-ai"), &mut self.ai_step, &titles);
        let all = Vec::from_iter(steps.iter().flat_map(|step| step.table.fields().cloned()));
        let AiStep { table, rows, .. } = &steps[self.ai_step];
        filling.table(ui, table, &all);
        for row in rows {
            filling.row(ui, row);
        }
        Ok(vec![(Key::AiSheet, Value::Ai(fields.read(&filling.draft)?.into()))])
    }
}

/// What the fields come to, or what they lack.
type Values = Result<Vec<(Key, Value)>, String>;

fn heading(
    ui: &mut Ui,
    title: String,
    help: String,
    (diagram, example): (Picture, String),
    room: f32,
) {
    layout::columns(ui, room, |ui, first| {
        if first {
            let [width, height] = diagram.size();
            let rect = layout::band(ui, room * height / width + GAP);
            return figures::picture(ui.painter(), &diagram, rect);
        }
        Text::new(&title, Type::Heading).show(ui);
        if !help.is_empty() {
            Text::new(&help, Type::Body).show(ui);
        }
        Text::new(&example, Type::Body).faint().show(ui);
    });
}

fn printed(
    ui: &mut Ui,
    game_box: &GameBox,
    component: &Component,
    filling: &mut Filling,
) -> Values {
    let help = components::help(game_box, component);
    heading(
        ui,
        component.words(game_box.colours()),
        help,
        components::example(component),
        DIAGRAM_WIDTH,
    );
    let fields = components::fields(game_box, component);
    for field in &fields.all {
        if matches!(field.input, Input::Row(_)) {
            filling.row(ui, field);
        } else {
            layout::row(ui, |ui| {
                Text::new(&field.name, Type::Caption).cell(ui, vec2(14.0 * PAD, TARGET));
                filling.number(ui, field, |number| number.steppers());
            });
        }
    }
    fields.read(&filling.draft)
}

/// Keeps the part or clears it, and says where its values are from. Returns whether it was kept.
fn last_row(
    ui: &mut Ui,
    page: &mut Page,
    part: &Part,
    values: Values,
    is_begun: bool,
    is_entered: bool,
) -> bool {
    let game_box = page.game_box;
    let keys = part.keys(game_box);
    let known = Vec::from_iter(keys.iter().filter_map(|key| game_box.get(key)));
    layout::row_from_right(ui, |ui| {
        let keep = Button::new(t!("answer-keep")).primary().width(9.0 * PAD);
        let is_pressed = keep.unless(values.clone().err()).show(ui) || is_entered;
        if !known.is_empty()
            && Button::new(t!("box-clear")).hint(t!("box-clear-help")).skipped_by_tab().show(ui)
        {
            page.out.push(Request::EditBox(
                known.iter().map(|known| BoxEdit::Forget(known.key.clone())).collect(),
            ));
        }
        let mut sources = Vec::from_iter(known.iter().map(|known| known.source.words()));
        sources.sort();
        sources.dedup();
        match &values {
            Err(obstacle) if is_begun => Text::new(obstacle, Type::Body).gold(),
            Ok(_) if is_begun => Text::new(t!("box-unkept"), Type::Body).gold(),
            _ if sources.is_empty() => Text::new("", Type::Small),
            _ => Text::new(t!("box-sources", sources = list(sources)), Type::Small),
        }
        .rest_of_row(ui);
        let (true, Ok(mut values)) = (is_pressed, values) else { return false };
        values.retain(|(key, value)| game_box.get(key).is_none_or(|known| known.value != *value));
        let keep = |(key, value)| BoxEdit::Keep(Known { key, value, source: Source::Owner });
        page.out.push(Request::EditBox(values.into_iter().map(keep).collect()));
        true
    })
}
