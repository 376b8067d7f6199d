//! Passing a finished game on: as a picture, a summary, files, or a play in BG Stats.

use crate::inscription::Game;
use crate::inscription::report::report;
use crate::journal::{Actor, Journal};
use crate::scene::{Icon, result_card};
use crate::store::history::Record;
use crate::store::spreadsheet;
use crate::text::{sharing, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Button, Text, layout, qr_code};
use egui::{Context, Ui};

const CODE: f32 = 520.0;

#[derive(Clone)]
pub struct Share {
    record: Record,
    challenge: Option<String>,
    csv: Vec<u8>,
    json: String,
}

impl Share {
    /// `None` before the game has finished.
    pub fn of(journal: &Journal<Game>) -> Option<Share> {
        let view = journal.state().view(Actor::Table);
        let challenge = view.challenge().map(|challenge| challenge.code());
        Some(Share {
            record: Record::of(journal)?,
            challenge,
            csv: spreadsheet::scores(&view),
            json: format!("{:#}\n", report(&view)),
        })
    }

    pub fn of_imperium(journal: &Journal<crate::imperium::Imperium>) -> Option<Share> {
        let table = journal.state().table();
        Some(Share {
            record: Record::of(journal)?,
            challenge: None,
            csv: spreadsheet::imperium_scores(table),
            json: format!("{:#}\n", crate::imperium::report::report(table)),
        })
    }

    pub fn show(&self, ctx: &Context, out: &mut Vec<Request>) -> bool {
        layout::dialog(ctx, &t!("share"), 880.0, |ui| {
            layout::columns(ui, 880.0 - CODE - 2.0 * GAP, |ui, first| {
                if first { self.buttons(ui, out) } else { self.bg_stats(ui) }
            });
            false
        })
    }

    fn buttons(&self, ui: &mut Ui, out: &mut Vec<Request>) {
        let challenge = self.challenge.as_deref();
        let button = |ui: &mut Ui, icon: Icon, label: String| {
            Button::new(label).icon(icon).width(ui.available_width()).show(ui)
        };
        let copy = |ui: &Ui, text: String| {
            ui.copy_text(text);
            Request::Tell(t!("share-copied"))
        };
        let export = |extension, bytes: &[u8]| {
            Request::AskForFile(FilePurpose::Export { extension, bytes: bytes.into() })
        };
        out.extend(button(ui, Icon::Star, t!("share-card")).then(|| {
            Request::AskForFile(FilePurpose::Picture(result_card(&self.record, challenge).into()))
        }));
        out.extend(
            button(ui, Icon::Pencil, t!("share-summary"))
                .then(|| copy(ui, sharing::summary(&self.record, challenge))),
        );
        out.extend(
            button(ui, Icon::Grid, t!("share-csv"))
                .then(|| export("csv", &spreadsheet::as_file(&self.csv))),
        );
        out.extend(
            button(ui, Icon::Folder, t!("share-json"))
                .then(|| export("json", self.json.as_bytes())),
        );
        layout::panel(ui, None, |ui| {
            Text::new(t!("share-bg-stats"), Type::Strong).show(ui);
            Text::new(t!("share-bg-stats-help"), Type::Small).show(ui);
            out.extend(
                button(ui, Icon::Phone, t!("phones-copy"))
                    .then(|| copy(ui, sharing::bg_stats(&self.record))),
            );
        });
        let Some(code) = challenge else { return };
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(t!("challenge"), Type::Caption).show(ui);
            Text::new(code, Type::Heading).show(ui);
            Text::new(t!("challenge-help"), Type::Small).show(ui);
            out.extend(
                button(ui, Icon::Pencil, t!("challenge-copy")).then(|| copy(ui, code.to_owned())),
            );
        });
    }

    fn bg_stats(&self, ui: &mut Ui) {
        if !qr_code(ui, &t!("share-bg-stats"), &sharing::bg_stats(&self.record), CODE) {
            Text::new(t!("share-too-long"), Type::Body).faint().show(ui);
        }
    }
}
