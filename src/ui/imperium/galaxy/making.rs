//! Where a galaxy comes from: a layout that is dealt or generated, a map string, or tile by tile.

use super::LONGEST_PASTE;
use super::{Draft, GalaxyPage, Selection, first_layout};
use crate::imperium::catalog::{self, Trait};
use crate::imperium::galaxy::{Fault, ParsedMap, Spot, Wishes, lanes, layouts};
use crate::scene::{self, Icon};
use crate::text::{Words, imperium as words, t};
use crate::ui::request::Request;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};

use crate::ui::widgets::{Button, Text, TextField, choice, figures, layout};
use egui::emath::TSTransform;
use egui::{Context, Ui, Vec2, vec2};

const LONGEST_SEED: usize = 19;
/// Seeds that the app draws are short enough to read out.
const DRAWN_SEEDS: u64 = 1_000_000;

#[derive(Default)]
pub(super) struct Import {
    text: String,
    focused: bool,
}

pub(super) fn show(ui: &mut Ui, page: &mut GalaxyPage, out: &mut Vec<Request>) {
    let width = ui.available_width();
    board(ui, page, width);
    ui.add_space(GAP);
    let typed =
        Some(page.seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse::<u64>).transpose();
    let error = typed.is_err().then(|| t!("galaxy-seed-digits"));
    let field = TextField::new(t!("setup-seed"), width, LONGEST_SEED).error(error.clone());
    field.placeholder(t!("galaxy-seed-help")).show(ui, &mut page.seed);
    let generates =
        Button::new(t!("galaxy-generate")).primary().unless(error.clone()).width(width).show(ui);
    if Button::new(t!("galaxy-deal")).unless(error).width(width).show(ui) || generates {
        let layout = page.layout;
        let seed = typed.ok().flatten().unwrap_or_else(|| rand::random_range(0..DRAWN_SEEDS));
        let draft = if generates {
            let (prophecy, locked) = (page.prophecy, page.draft.locks());
            let wishes = Wishes { prophecy, legendaries: prophecy && page.legendaries, locked };
            Draft { locked: page.draft.locked.clone(), ..Draft::of(layout.generate(&wishes, seed)) }
        } else {
            Draft { deal: Some(layout.deal(page.prophecy, seed)), ..Draft::of(layout.board()) }
        };
        page.replace(Draft { seed: Some(seed), ..draft });
    }
    let seed = page.draft.seed.map(|seed| t!("galaxy-seed", seed = seed.to_string()));
    Text::new(seed.unwrap_or_default(), Type::Small).cell(ui, vec2(width, ICON));
    if Button::new(t!("galaxy-import")).icon(Icon::Pencil).width(width).show(ui) {
        page.importing = Some(Import::default());
    }
    if Button::new(t!("galaxy-copy")).icon(Icon::Up).width(width).show(ui) {
        ui.copy_text(page.draft.galaxy.to_string());
        out.push(Request::Tell(t!("share-copied")));
    }
    ui.add_space(GAP);
    legend(ui, page.prophecy);
}

fn board(ui: &mut Ui, page: &mut GalaxyPage, width: f32) {
    Text::new(t!("galaxy-players"), Type::Caption).show(ui);
    let mut counts: Vec<(usize, String)> =
        layouts().iter().map(|layout| (layout.players, layout.players.to_string())).collect();
    counts.dedup();
    let players = choice(ui, &t!("galaxy-players"), Some(page.layout.players), &counts, width);
    let fitting = layouts().iter().filter(|layout| layout.players == page.layout.players);
    let kinds = Vec::from_iter(fitting.map(|layout| (layout, layout.kind.words())));
    let chosen = choice(ui, &t!("galaxy-layout"), Some(page.layout), &kinds, width)
        .or(players.map(first_layout));
    if let Some(layout) = chosen.filter(|&layout| layout != page.layout) {
        page.layout = layout;
        page.prophecy |= layout.needs_prophecy();
        page.replace(Draft::of(layout.board()));
    }
    if Button::new(words::PROPHECY).selected(page.prophecy).width(width).show(ui) {
        page.prophecy = !page.prophecy;
    }
    page.prophecy |= page.layout.needs_prophecy();
    let legendaries = Button::new(t!("galaxy-legendaries")).selected(page.legendaries).width(width);
    if page.prophecy && legendaries.show(ui) {
        page.legendaries = !page.legendaries;
    }
}

fn legend(ui: &mut Ui, prophecy: bool) {
    let entry = |ui: &mut Ui, figure: scene::Figure, meaning: String| {
        let rect = layout::band(ui, ICON);
        let middle = rect.left_center().to_vec2() + Vec2::X * GAP;
        figures::draw(ui.painter(), &[figure], TSTransform::from_translation(middle));
        Text::new(meaning, Type::Small).at(ui, rect.with_min_x(rect.left() + PAD + GAP));
    };
    Text::new(t!("galaxy-values"), Type::Small).show(ui);
    for kind in Trait::ALL {
        entry(ui, scene::imperium::galaxy::planet_body(Some(kind), [0.0; 2], 7.0), kind.words());
    }
    if prophecy {
        let paint = scene::Ink::Text.faded(0.5);
        let icon = scene::Figure::Icon { icon: Icon::Compass, centre: [0.0; 2], size: PAD, paint };
        entry(ui, icon, t!("galaxy-frontier"));
    }
}

pub(super) fn dialogs(ctx: &Context, page: &mut GalaxyPage) {
    if let Some(mut import) = page.importing.take() {
        let open = layout::dialog(ctx, &t!("galaxy-import"), 900.0, |ui| {
            let Some(ParsedMap { galaxy, doubts }) = import.show(ui) else { return false };
            page.replace(Draft { doubts, ..Draft::of(galaxy) });
            true
        });
        page.importing = open.then_some(import);
    }
    if let Some((position, mut picker)) = page.choosing.take() {
        let mut spots = vec![Spot::Open, Spot::Home, Spot::Nothing];
        let tiles = catalog::catalog().tiles.iter().filter(|tile| page.prophecy || !tile.prophecy);
        spots.extend(tiles.map(|tile| Spot::System(tile.number)));
        if page.prophecy {
            spots.extend(lanes().map(Spot::Lane));
        }
        let picks = spots.into_iter().map(|spot| (spot.words(), spot)).collect();
        let open = picker.show(ctx, &t!("galaxy-choose"), picks, |spot| {
            page.edit(|galaxy| galaxy.put(position, spot));
            page.selected = Some(Selection::Position(position));
        });
        page.choosing = open.then_some((position, picker));
    }
}

impl Import {
    fn show(&mut self, ui: &mut Ui) -> Option<ParsedMap> {
        let field = TextField::across(ui, &t!("galaxy-string"), LONGEST_PASTE);
        let entered = field.prompt(ui, &mut self.text, &mut self.focused);
        let read = self.text.parse::<ParsedMap>();
        let fault = read.as_ref().err();
        let button = Button::new(t!("galaxy-use")).primary().unless(fault.map(Words::words));
        let shown = fault.filter(|fault| **fault != Fault::Empty).map(Words::words);
        let shown = Text::new(shown.unwrap_or_default(), Type::Body).colour(palette(ui).red);
        let confirmed = layout::row_from_right(ui, |ui| {
            let pressed = button.show(ui);
            shown.rest_of_row(ui);
            pressed
        });
        read.ok().filter(|_| confirmed || entered)
    }
}
