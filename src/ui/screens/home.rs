//! The first screen: start a game, or go back to one.

use crate::formats::save::AnySave;
use crate::inscription::{Phase, Resource, View};
use crate::journal::Actor;
use crate::scene::{Icon, polygon};
use crate::store::{UserData, read};
use crate::text::inscription::player_name;
use crate::text::{Words, imperium, list, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::game_row::{self, GameRow, Pressed};
use crate::ui::widgets::{Button, Text, layout, paint, press};
use egui::{Key, Rect, ScrollArea, Stroke, Ui, vec2};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MENU_WIDTH: f32 = 420.0;
const EMBLEM: f32 = 150.0;

struct Summary {
    icon: Icon,
    title: String,
    detail: String,
}

struct SavedGame {
    path: PathBuf,
    changed: SystemTime,
    /// Read when its row first comes into view.
    summary: OnceCell<Summary>,
}

pub struct Home {
    games: Vec<SavedGame>,
}

impl Home {
    pub fn new(user_data: &UserData) -> Home {
        let unread = |(path, changed)| SavedGame { path, changed, summary: OnceCell::new() };
        Home { games: user_data.saves().into_iter().map(unread).collect() }
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        let widths = if self.games.is_empty() { MENU_WIDTH..=MENU_WIDTH } else { 860.0..=1060.0 };
        layout::page(ui, "home", widths, |ui| {
            ui.add_space(((ui.available_height() - 690.0) / 2.0).max(0.0));
            if self.games.is_empty() {
                return menu(ui, out);
            }
            layout::columns(ui, MENU_WIDTH + 3.0 * PAD, |ui, first| {
                if first {
                    ui.set_width(MENU_WIDTH);
                    menu(ui, out);
                } else {
                    self.saved_games(ui, user_data, out);
                }
            });
        });
    }

    fn saved_games(&self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        ui.add_space(PAD);
        Text::new(t!("home-games"), Type::Heading).show(ui);
        let list = ScrollArea::vertical().max_height(7.5 * (game_row::HEIGHT + GAP));
        list.show_rows(ui, game_row::HEIGHT, self.games.len(), |ui, rows| {
            for game in &self.games[rows] {
                game.show(ui, user_data, out);
            }
        });
    }
}

impl SavedGame {
    fn show(&self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        let path = &self.path;
        let Summary { icon, title, detail } =
            self.summary.get_or_init(|| summarize(user_data.place_of(path)));
        let changed = jiff::Timestamp::try_from(self.changed).unwrap_or_default();
        let date = &crate::text::sharing::date(changed.as_second());
        let row =
            GameRow { icon: *icon, title, detail, date, path, deleted: user_data.is_deleted(path) };
        match row.show(ui) {
            Some(Pressed::Open) => out.push(Request::File(FilePurpose::Open, path.clone())),
            Some(Pressed::Delete) => out.push(Request::DeleteGame(vec![path.clone()])),
            Some(Pressed::Restore) => out.push(Request::RestoreGame(vec![path.clone()])),
            None => {}
        }
    }
}

fn menu(ui: &mut Ui, out: &mut Vec<Request>) {
    let (_, rect) = ui.allocate_space(vec2(MENU_WIDTH, EMBLEM));
    emblem(ui, paint::square(rect.center(), EMBLEM));
    Text::new(t!("app-name"), Type::Hero).centred().show(ui);
    Text::new(t!("home-tagline"), Type::Body).faint().centred().show(ui);
    ui.add_space(PAD);
    let new_game = Button::new(t!("new-game")).primary().text(Type::Heading);
    if new_game.width(MENU_WIDTH).height(TARGET + PAD).show(ui) || press::key(ui, Key::Space) {
        out.push(Request::NewInscription);
    }
    let entries = [
        (Icon::Pencil, t!("just-score"), Request::ScoreOnly),
        (Icon::Compass, t!("guide-start"), Request::Learn),
        (Icon::Cube, t!("my-box"), Request::OpenBox),
        (Icon::Star, t!("history"), Request::History),
    ];
    buttons(ui, entries, 2, out);
    ui.add_space(GAP);
    let second_game =
        Button::new(t!("ti")).hint(t!("ti-home")).icon(Icon::Columns).text(Type::Heading);
    if second_game.width(MENU_WIDTH).show(ui) {
        out.push(Request::NewImperium(None));
    }
    let entries = [
        (Icon::Swords, t!("battle"), Request::Battle),
        (Icon::Planet, t!("galaxy"), Request::Galaxy),
    ];
    buttons(ui, entries, 2, out);
    ui.add_space(GAP);
    let entries = [
        (Icon::Book, t!("rules"), Request::Rules(None)),
        (Icon::Folder, t!("open-game"), Request::AskForFile(FilePurpose::Open)),
        (Icon::Gear, t!("settings"), Request::Settings),
    ];
    buttons(ui, entries, 3, out);
    Text::new(t!("home-unofficial"), Type::Small).centred().show(ui);
}

fn buttons(
    ui: &mut Ui,
    entries: impl IntoIterator<Item = (Icon, String, Request)>,
    columns: usize,
    out: &mut Vec<Request>,
) {
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, columns);
        let text = if columns > 2 { Type::Caption } else { Type::Strong };
        for (icon, label, request) in entries {
            if Button::new(label).icon(icon).text(text).width(width).show(ui) {
                out.push(request);
            }
        }
    });
}

/// Mecatol Rex, with the three resources in orbit.
fn emblem(ui: &Ui, rect: Rect) {
    let (colours, painter, radius) = (palette(ui), ui.painter(), rect.width() * 0.42);
    let rim = Stroke::new(2.0, colours.gold);
    painter.circle(rect.center(), radius * 0.66, colours.tint(colours.gold), rim);
    painter.circle_stroke(rect.center(), radius, Stroke::new(1.5, colours.line));
    paint::icon(painter, Icon::Mecatol, rect.center(), radius * 0.8, colours.gold);
    for (resource, at) in Resource::ALL.into_iter().zip(polygon(rect.center().into(), radius, 3)) {
        let icon = Icon::from(resource);
        painter.circle(at.into(), radius * 0.25, colours.panel, colours.outline());
        paint::icon(painter, icon, at.into(), radius * 0.3, colours.of(icon));
    }
}

fn summarize(path: &Path) -> Summary {
    let saved = match read::any_save(path) {
        Ok(saved) => saved,
        Err(problem) => {
            let title = path.file_name().unwrap_or_default().to_string_lossy().into();
            return Summary { icon: Icon::Cross, title, detail: problem.words() };
        }
    };
    let (title, mut details, running) = match &saved {
        AnySave::Inscription(loaded) => {
            let view = loaded.journal.state().view(Actor::Table);
            let mut details = vec![progress(&view)];
            if view.game_box().house {
                details.push(t!("house-box"));
            }
            (list(view.seats().map(|seat| player_name(&view, seat))), details, Icon::Compass)
        }
        AnySave::Imperium(loaded) => {
            let table = loaded.journal.state().table();
            let names = list(table.seats().map(|seat| imperium::name(table, seat)));
            let position = imperium::verdict(table).unwrap_or_else(|| imperium::position(table));
            (names, vec![t!("ti"), position], Icon::Swords)
        }
    };
    if saved.damage().is_some() {
        details.push(t!("home-damaged"));
    }
    let icon = if saved.record().is_some() { Icon::Star } else { running };
    Summary { icon, title, detail: details.join(" · ") }
}

fn progress(view: &View) -> String {
    match view.phase() {
        Phase::Preparing => t!("phase-preparing"),
        Phase::Playing => {
            t!("stage-round", stage = view.stage().numeral(), round = view.now().round)
        }
        Phase::LastCall | Phase::Scoring => t!("phase-scoring"),
        Phase::Finished => crate::text::inscription::table::verdict(view),
    }
}
