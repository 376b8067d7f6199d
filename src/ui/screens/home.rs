//! The first screen: start a game, or go back to one.

use crate::formats::save::AnySave;
use crate::inscription::{Phase, Resource, View};
use crate::journal::Actor;
use crate::scene::{Icon, polygon};
use crate::store::{UserData, read};
use crate::text::inscription::player_name;
use crate::text::{Words, imperium, list, t};
use crate::ui::inscription::Way;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{DARK, GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::game_row::{self, GameRow, Pressed};
use crate::ui::widgets::{Button, Text, Tile, layout, paint, press};
use egui::{Align2, Key, Rect, ScrollArea, Stroke, Ui, vec2};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MENU_WIDTH: f32 = 580.0;
const WAY_HEIGHT: f32 = 84.0;
const EMBLEM: f32 = 132.0;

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
        let widths = if self.games.is_empty() { MENU_WIDTH..=MENU_WIDTH } else { 1100.0..=1200.0 };
        layout::page(ui, "home", widths, |ui| {
            ui.add_space(((ui.available_height() - 640.0) / 2.0).max(0.0));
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
        let row = GameRow {
            icon: *icon,
            title,
            detail,
            aside: date,
            path: Some(path),
            deleted: user_data.is_deleted(path),
        };
        match row.show(ui) {
            Some(Pressed::Open) => out.push(Request::File(FilePurpose::Open, path.clone())),
            Some(Pressed::Delete) => out.push(Request::DeleteGame(vec![path.clone()])),
            Some(Pressed::Restore) => out.push(Request::RestoreGame(vec![path.clone()])),
            None => {}
        }
    }
}

fn menu(ui: &mut Ui, out: &mut Vec<Request>) {
    let head = layout::band(ui, EMBLEM);
    let (left, words) = head.split_left_right_at_x(head.left() + EMBLEM + PAD);
    emblem(ui, left.with_max_x(left.left() + EMBLEM));
    let (name, tagline) = words.split_top_bottom_at_fraction(0.62);
    Text::new(t!("app-name"), Type::Hero)
        .align(Align2::LEFT_BOTTOM)
        .at(ui, name.with_min_y(name.bottom() - 3.6 * PAD));
    Text::new(t!("home-tagline"), Type::Body).faint().align(Align2::LEFT_TOP).at(ui, tagline);
    let ways = [
        (Way::Night, Icon::Mecatol, t!("home-night-help")),
        (Way::Solo, Icon::Robot, t!("home-solo-help")),
        (Way::Learn, Icon::Compass, t!("home-learn-help")),
    ];
    for (way, icon, help) in ways {
        if large_button(ui, icon, &way.title(), &help, way == Way::Night)
            || (way == Way::Night && press::key(ui, Key::Space))
        {
            out.push(Request::NewInscription(way));
        }
    }
    ui.add_space(GAP);
    let entries = [
        (Icon::Pencil, t!("just-score"), Request::ScoreOnly),
        (Icon::Star, t!("history"), Request::History),
        (Icon::Cube, t!("my-box"), Request::OpenBox),
        (Icon::Columns, t!("ti"), Request::NewImperium(None)),
    ];
    buttons(ui, entries, 2, out);
    let entries = [
        (Icon::Book, t!("rules"), Request::Rules(None)),
        (Icon::Folder, t!("open-game"), Request::AskForFile(FilePurpose::Open)),
        (Icon::Gear, t!("settings"), Request::Settings),
    ];
    buttons(ui, entries, 3, out);
    Text::new(t!("home-unofficial"), Type::Small).centred().show(ui);
}

/// A large button, with a line that says whom it is for.
pub fn large_button(ui: &mut Ui, icon: Icon, title: &str, help: &str, is_primary: bool) -> bool {
    let colours = palette(ui);
    let tile = if is_primary { Tile::new(title).primary() } else { Tile::new(title) };
    let (rect, pressed) = tile.show(ui, vec2(ui.available_width(), WAY_HEIGHT));
    let [symbol, strong, faint] = if is_primary {
        [DARK.on_accent; 3]
    } else {
        [colours.of(icon), colours.text, colours.faint]
    };
    let (left, words) = rect.shrink(GAP).split_left_right_at_x(rect.left() + WAY_HEIGHT);
    paint::icon(ui.painter(), icon, left.center(), TARGET, symbol);
    let (above, below) = words.split_top_bottom_at_fraction(0.58);
    paint::left(ui.painter(), above, title, Type::Title, strong);
    Text::new(help, Type::Body).colour(faint).at(ui, below);
    pressed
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
