//! The list of plays.

use super::selection::{Selection, is_deleted};
use super::{Dialog, Edit, History, height_left};
use crate::plays::{Change, Correction};
use crate::scene::Icon;
use crate::store::UserData;
use crate::text::{plays, t};
use crate::ui::request::Request;
use crate::ui::theme::{GAP, TARGET, Type};
use crate::ui::widgets::game_row::{self, GameRow, Pressed};
use crate::ui::widgets::table::{Column, SortKey, Table};
use crate::ui::widgets::{Button, Text};
use egui::{Id, Ui};

const DATE_WIDTH: f32 = 88.0;

/// What was pressed in a row.
enum Press {
    Row(Pressed),
    Pencil,
}

impl History {
    pub(super) fn list(
        &mut self,
        ui: &mut Ui,
        shown: &Selection,
        user_data: &UserData,
        out: &mut Vec<Request>,
    ) {
        let play = |row: usize| &self.read.plays[shown.rows[row]];
        let saves = |row: usize| self.read.saves.get(&play(row).id).cloned();
        let date = |ui: &mut Ui, _: &mut Option<(usize, Press)>, row: usize| {
            Text::new(play(row).began.date().to_string(), Type::Small).cell(ui, ui.available_size())
        };
        let result = |ui: &mut Ui, pressed: &mut Option<(usize, Press)>, row: usize| {
            let (play, saves) = (play(row), saves(row));
            let oddities = plays::oddities(play);
            let aside = if oddities.is_empty() { plays::circumstances(play) } else { oddities };
            let game = GameRow {
                icon: if play.is_counted { Icon::Star } else { Icon::StarOutline },
                title: &plays::verdict(play),
                detail: &plays::scores(play),
                aside: &aside.join(" · "),
                path: saves.as_ref().and_then(|saves| saves.first()).map(|path| &**path),
                deleted: is_deleted(&self.read, play, user_data),
            };
            if let Some(press) = game.show(ui) {
                *pressed = Some((row, Press::Row(press)));
            }
        };
        let pencil = |ui: &mut Ui, pressed: &mut Option<(usize, Press)>, row: usize| {
            let name = t!("history-correct-play", date = play(row).began.date().to_string());
            if !is_deleted(&self.read, play(row), user_data)
                && Button::symbol(Icon::Pencil, name).quiet().show(ui)
            {
                *pressed = Some((row, Press::Pencil));
            }
        };
        // With one player chosen, the total is theirs.
        let identity = self.filter.player.as_deref().map(str::to_lowercase);
        let total = |row: usize| match &identity {
            Some(identity) => play(row).player(identity)?.total,
            None => play(row).players.iter().filter_map(|player| player.total).max(),
        };
        let newest_first = |row: usize| SortKey::Rising(row as i64);
        let columns = [
            Column::new(t!("history-column-date"), newest_first, date).width(DATE_WIDTH),
            Column::known_figures(t!("column-total"), Type::Heading, total).width(TARGET + GAP),
            Column::new(
                t!("history-column-winner"),
                |row| SortKey::words(&plays::verdict(play(row))),
                result,
            ),
            Column::new(String::new(), newest_first, pencil).width(TARGET),
        ];
        let id = Id::unique(("plays", &self.filter, shown.series, self.undos.len()));
        let mut pressed = None;
        Table::new(id, shown.rows.len(), columns)
            .scrolling(game_row::HEIGHT, height_left(ui))
            .show(ui, &mut pressed);
        let Some((row, press)) = pressed else { return };
        let (key, day) = (play(row).key.clone(), play(row).began.date().to_string());
        match (press, saves(row)) {
            (Press::Row(Pressed::Open), Some(saves)) => {
                out.push(Request::Review(saves.first().cloned()))
            }
            (Press::Row(Pressed::Delete), Some(saves)) => out.push(Request::DeleteGame(saves)),
            (Press::Row(Pressed::Restore), Some(saves)) => out.push(Request::RestoreGame(saves)),
            (Press::Pencil | Press::Row(Pressed::Open), _) => self.dialog = Some(Dialog::Play(key)),
            (Press::Row(press), None) => {
                let correction = Correction {
                    is_deleted: Some(matches!(press, Pressed::Delete)),
                    ..Correction::default()
                };
                self.just_deleted.insert(key.clone());
                let change = Change::Add(vec![(key, correction)]);
                out.push(Request::Correct(Edit {
                    change,
                    what: Some(t!("history-correct-play", date = day)),
                    player: self.filter.player.clone(),
                    seated: Vec::new(),
                }));
            }
        }
    }
}
