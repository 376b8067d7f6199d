//! Passing a finished game on: as a picture, a summary, files, or a play in BG Stats.

use crate::formats::record::Record;
use crate::formats::spreadsheet;
use crate::inscription::Game;
use crate::inscription::report::report;
use crate::journal::{Actor, Journal};
use crate::scene::{Icon, result_card};
use crate::text::{Language, sharing, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Button, Text, layout, qr_code, qr_modules};
use egui::{Context, Frame, Id, Ui};

const CODE: f32 = 520.0;
/// In pixels. A code with smaller modules gets the whole window.
const LEAST_MODULE: f32 = 5.0;

#[derive(Clone)]
pub struct Share {
    record: Record,
    bg_stats_link: String,
    challenge: Option<String>,
    csv: Vec<u8>,
    json: String,
    /// The QR code fills the window.
    enlarged: bool,
}

impl Share {
    /// `None` before the game has finished.
    pub fn of(journal: &Journal<Game>) -> Option<Share> {
        let view = journal.state().view(Actor::Table);
        let challenge = view.challenge().map(|challenge| challenge.code());
        let record = Record::of(journal)?;
        Some(Share {
            bg_stats_link: sharing::bg_stats(&record),
            record,
            challenge,
            csv: spreadsheet::scores(&view, Language::spoken().cell_separator()),
            enlarged: false,
            json: format!("{:#}\n", report(&view)),
        })
    }

    pub fn of_imperium(journal: &Journal<crate::imperium::Imperium>) -> Option<Share> {
        let table = journal.state().table();
        let record = Record::of(journal)?;
        Some(Share {
            bg_stats_link: sharing::bg_stats(&record),
            record,
            challenge: None,
            csv: spreadsheet::imperium_scores(table, Language::spoken().cell_separator()),
            enlarged: false,
            json: format!("{:#}\n", crate::imperium::report::report(table)),
        })
    }

    pub fn show(&mut self, ctx: &Context, out: &mut Vec<Request>) -> bool {
        if self.enlarged {
            self.enlarged = self.large_code(ctx);
            return true;
        }
        layout::dialog(ctx, &t!("share"), 880.0, |ui| {
            layout::columns(ui, 880.0 - CODE - 2.0 * GAP, |ui, first| {
                if first { self.buttons(ui, out) } else { self.bg_stats(ui) }
            });
            false
        })
    }

    fn buttons(&self, ui: &mut Ui, out: &mut Vec<Request>) {
        let challenge = self.challenge.as_deref();
        let button =
            |ui: &mut Ui, icon: Icon, label: String| Button::new(label).icon(icon).show_wide(ui);
        let copy = |ui: &Ui, text: String| {
            ui.copy_text(text);
            Request::Tell(t!("share-copied"))
        };
        let export = |extension, bytes: &[u8]| {
            Request::AskForFile(FilePurpose::Export { extension, bytes: bytes.into() })
        };
        if button(ui, Icon::Star, t!("share-card")) {
            out.push(Request::AskForFile(FilePurpose::Picture(
                result_card(&self.record, challenge, &crate::store::fonts::FONTS).into(),
            )));
        }
        if button(ui, Icon::Pencil, t!("share-summary")) {
            out.push(copy(ui, sharing::summary(&self.record, challenge)));
        }
        if button(ui, Icon::Grid, t!("share-csv")) {
            out.push(export("csv", &spreadsheet::as_file(&self.csv)));
        }
        if button(ui, Icon::Folder, t!("share-json")) {
            out.push(export("json", self.json.as_bytes()));
        }
        layout::panel(ui, None, |ui| {
            Text::new(t!("share-bg-stats"), Type::Strong).show(ui);
            Text::new(t!("share-bg-stats-help"), Type::Small).show(ui);
            if button(ui, Icon::Phone, t!("phones-copy")) {
                out.push(copy(ui, self.bg_stats_link.clone()));
            }
        });
        let Some(code) = challenge else { return };
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(t!("challenge"), Type::Caption).show(ui);
            Text::new(code, Type::Heading).show(ui);
            Text::new(t!("challenge-help"), Type::Small).show(ui);
            if button(ui, Icon::Pencil, t!("challenge-copy")) {
                out.push(copy(ui, code.to_owned()));
            }
        });
    }

    fn bg_stats(&mut self, ui: &mut Ui) {
        let link = &self.bg_stats_link;
        let Some(modules) = qr_modules(ui, link) else {
            Text::new(t!("share-too-long"), Type::Body).faint().show(ui);
            return;
        };
        if CODE * ui.pixels_per_point() >= LEAST_MODULE * modules as f32 {
            qr_code(ui, &t!("share-bg-stats"), link, CODE);
        } else {
            let button = Button::new(t!("share-show-code")).icon(Icon::Phone).text(Type::Heading);
            self.enlarged = button.width(CODE).height(CODE / 2.0).show(ui);
        }
    }

    /// Returns whether it stays open.
    fn large_code(&self, ctx: &Context) -> bool {
        let modal =
            layout::front_modal(ctx, Id::unique("large code")).frame(Frame::NONE).show(ctx, |ui| {
                ui.horizontal_top(|ui| {
                    let side = ctx.content_rect().size().min_elem();
                    qr_code(ui, &t!("share-bg-stats"), &self.bg_stats_link, side);
                    Button::symbol(Icon::Cross, t!("close")).show(ui)
                })
                .inner
            });
        !(modal.inner || modal.should_close())
    }
}
