//! Giving a player another name in all their plays. The name of a known player merges the two.

use super::Edit;
use crate::inscription::MAX_NAME;
use crate::plays::{Change, Play, tidy};
use crate::store::history::History;
use crate::text::t;
use crate::ui::request::Request;
use crate::ui::theme::{PAD, Type};
use crate::ui::widgets::{Button, Text, TextField, layout};
use egui::{Context, Ui};
use std::collections::BTreeSet;

const NAMES_OFFERED: usize = 12;

pub(super) struct Renaming {
    name: String,
    typed: String,
    has_focus: bool,
    /// The other names under which their plays were recorded.
    recorded_as: BTreeSet<String>,
    /// The identities of everybody who has sat at a table with them.
    met: BTreeSet<String>,
}

impl Renaming {
    pub fn of(name: &str, history: &History) -> Renaming {
        let identity = Some(name.to_lowercase());
        let (mut recorded_as, mut met) = (BTreeSet::new(), BTreeSet::new());
        for (recorded, play) in history.recorded.iter().zip(&history.plays) {
            let Some(seat) = play.players.iter().position(|player| player.identity() == identity)
            else {
                continue;
            };
            met.extend(
                play.players
                    .iter()
                    .filter(|other| other.identity() != identity)
                    .filter_map(|other| other.identity()),
            );
            let was = &recorded.players[seat];
            let is_listed =
                recorded_as.iter().any(|name: &String| was.identity() == Some(name.to_lowercase()));
            if !was.is_anonymous && was.identity() != identity && !is_listed {
                recorded_as.insert(was.name.clone());
            }
        }
        Renaming { name: name.to_owned(), typed: String::new(), has_focus: false, recorded_as, met }
    }

    fn is_theirs(&self, play: &Play, seat: usize) -> bool {
        play.players[seat].identity() == Some(self.name.to_lowercase())
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        history: &History,
        known: &[String],
        out: &mut Vec<Request>,
    ) -> bool {
        layout::dialog(
            ctx,
            &t!("history-rename-title", name = self.name.as_str()),
            40.0 * PAD,
            |ui| {
                Text::new(t!("history-rename-help"), Type::Body).faint().show(ui);
                let is_entered = TextField::across(ui, &t!("history-new-name"), MAX_NAME).prompt(
                    ui,
                    &mut self.typed,
                    &mut self.has_focus,
                );
                let own = self.name.to_lowercase();
                layout::wrapped(ui, |ui| {
                    let others = known.iter().filter(|other| {
                        other.to_lowercase() != own && !self.met.contains(&other.to_lowercase())
                    });
                    for other in others.take(NAMES_OFFERED) {
                        if Button::new(other)
                            .text(Type::Body)
                            .selected(*other == self.typed)
                            .show(ui)
                        {
                            self.typed.clone_from(other);
                        }
                    }
                });
                let typed = tidy(&self.typed);
                let other = known.iter().find(|other| {
                    other.to_lowercase() == typed.to_lowercase() && other.to_lowercase() != own
                });
                let obstacle = match other {
                    _ if typed.is_empty() => Some(t!("history-new-name")),
                    Some(other) if self.met.contains(&other.to_lowercase()) => Some(t!(
                        "history-have-met",
                        name = self.name.as_str(),
                        other = other.as_str()
                    )),
                    _ => None,
                };
                let label = other.map_or_else(
                    || t!("rename"),
                    |other| t!("history-merge", name = other.as_str()),
                );
                let is_pressed = layout::row_from_right(ui, |ui| {
                    let is_pressed = Button::new(label).primary().unless(obstacle.clone()).show(ui);
                    Text::new(
                        obstacle.clone().filter(|_| !typed.is_empty()).unwrap_or_default(),
                        Type::Small,
                    )
                    .gold()
                    .rest_of_row(ui);
                    is_pressed
                });
                if (is_pressed || is_entered) && obstacle.is_none() {
                    let new = other.cloned().unwrap_or(typed);
                    let change = Change::of_names(&history.plays, |play, seat| {
                        self.is_theirs(play, seat).then(|| new.clone())
                    });
                    let what = t!("history-renamed", old = self.name.as_str(), new = new.as_str());
                    out.push(Request::Correct(Edit {
                        change,
                        what: Some(what),
                        player: Some(new),
                        seated: Vec::new(),
                    }));
                }
                self.ways_back(ui, history, out);
                false
            },
        )
    }

    /// For each name that has been merged into this one, the button that takes its plays out again.
    fn ways_back(&self, ui: &mut Ui, history: &History, out: &mut Vec<Request>) {
        for old in &self.recorded_as {
            let label = t!("history-split", name = old.as_str());
            if Button::new(&label).text(Type::Body).show_wide(ui) {
                let is_that = |recorded: &Play, seat: usize| {
                    recorded.players[seat].identity() == Some(old.to_lowercase())
                        && self.is_theirs(&history.corrections.applied_to(recorded), seat)
                };
                let change = Change::of_names(&history.recorded, |recorded, seat| {
                    is_that(recorded, seat).then(|| old.clone())
                });
                out.push(Request::Correct(Edit {
                    change,
                    what: Some(label),
                    player: Some(old.clone()),
                    seated: Vec::new(),
                }));
            }
        }
    }
}
