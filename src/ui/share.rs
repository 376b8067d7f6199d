//! Passing a finished game on: as a picture, a summary, files, or a play in BG Stats.

use crate::formats::record::Record;
use crate::formats::spreadsheet;
use crate::inscription::Game;
use crate::inscription::report::report;
use crate::journal::{Actor, Journal};
use crate::scene::{Icon, ResultCard, result_card};
use crate::text::{Language, sharing, t};
use crate::ui::frame::menu_entry;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{DARK, GAP, Type, palette};
use crate::ui::widgets::{Button, Text, figures, layout, name_area, qr_code, qr_modules};
use egui::{Context, Frame, Id, StrokeKind, Ui};
use std::cell::OnceCell;

const PREVIEW_WIDTH: f32 = 520.0;

#[derive(Clone)]
pub struct Share {
    record: Record,
    bg_stats_link: String,
    challenge: Option<String>,
    csv: Vec<u8>,
    json: String,
    /// It is drawn when it is first shown.
    card: OnceCell<ResultCard>,
    /// The QR code fills the window.
    enlarged: bool,
}

impl Share {
    /// `None` before the game has finished.
    pub fn of(journal: &Journal<Game>) -> Option<Share> {
        let view = journal.state().view(Actor::Table);
        let challenge = view.challenge().map(|challenge| challenge.code());
        let record = Record::of(journal)?;
        let csv = spreadsheet::scores(&view, Language::spoken().cell_separator());
        Some(Share { challenge, ..Share::new(record, csv, report(&view)) })
    }

    pub fn of_imperium(journal: &Journal<crate::imperium::Imperium>) -> Option<Share> {
        let table = journal.state().table();
        let record = Record::of(journal)?;
        let csv = spreadsheet::imperium_scores(table, Language::spoken().cell_separator());
        Some(Share::new(record, csv, crate::imperium::report::report(table)))
    }

    fn new(record: Record, csv: Vec<u8>, report: impl std::fmt::Display) -> Share {
        let bg_stats_link = sharing::bg_stats(&record);
        let json = format!("{report:#}\n");
        Share {
            record,
            bg_stats_link,
            challenge: None,
            csv,
            json,
            card: OnceCell::new(),
            enlarged: false,
        }
    }

    pub fn show(&mut self, ctx: &Context, out: &mut Vec<Request>) -> bool {
        if self.enlarged {
            self.enlarged = self.large_code(ctx);
            return true;
        }
        layout::dialog(ctx, &t!("share"), 880.0, |ui| {
            layout::columns(ui, 880.0 - PREVIEW_WIDTH - 2.0 * GAP, |ui, first| {
                if first { self.buttons(ui, out) } else { self.preview(ui, out) }
            });
            false
        })
    }

    fn buttons(&mut self, ui: &mut Ui, out: &mut Vec<Request>) {
        let challenge = self.challenge.clone();
        let challenge = challenge.as_deref();

        let copy = |ui: &Ui, text: String| {
            ui.copy_text(text);
            Request::Tell(t!("share-copied"))
        };
        let export = |extension, bytes: &[u8]| {
            Request::AskForFile(FilePurpose::Export { extension, bytes: bytes.into() })
        };

        if menu_entry(ui, Icon::Pencil, t!("share-summary")) {
            out.push(copy(ui, sharing::summary(&self.record, challenge)));
        }
        if menu_entry(ui, Icon::Grid, t!("share-csv")) {
            out.push(export("csv", &spreadsheet::as_file(&self.csv)));
        }
        if menu_entry(ui, Icon::Folder, t!("share-json")) {
            out.push(export("json", self.json.as_bytes()));
        }
        layout::panel(ui, None, |ui| {
            Text::new(t!("share-bg-stats"), Type::Strong).show(ui);
            if qr_modules(ui, &self.bg_stats_link).is_none() {
                Text::new(t!("share-too-long"), Type::Small).show(ui);
            } else {
                Text::new(t!("share-bg-stats-help"), Type::Small).show(ui);
                self.enlarged = menu_entry(ui, Icon::Grid, t!("share-show-code"));
            }
            if menu_entry(ui, Icon::Phone, t!("phones-copy")) {
                out.push(copy(ui, self.bg_stats_link.clone()));
            }
        });
        let Some(code) = challenge else { return };
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(t!("challenge"), Type::Caption).show(ui);
            Text::new(code, Type::Heading).show(ui);
            Text::new(t!("challenge-help"), Type::Small).show(ui);
            if menu_entry(ui, Icon::Pencil, t!("challenge-copy")) {
                out.push(copy(ui, code.to_owned()));
            }
        });
    }

    /// The card is dark in both themes, as its file is.
    fn preview(&self, ui: &mut Ui, out: &mut Vec<Request>) {
        let card = self.card.get_or_init(|| {
            result_card(&self.record, self.challenge.as_deref(), &crate::store::fonts::FONTS)
        });
        let rect = layout::band(ui, ui.available_width() * card.size[1] / card.size[0]);
        figures::draw_in(
            &ui.painter_at(rect),
            &DARK,
            &card.figures,
            figures::fitting(card.size, rect),
        );
        ui.painter().rect_stroke(rect, 0.0, palette(ui).outline(), StrokeKind::Outside);
        name_area(ui, rect, &t!("share-preview"));
        if Button::new(t!("share-card")).icon(Icon::Star).primary().show_wide(ui) {
            out.push(Request::AskForFile(FilePurpose::Picture(card.svg().into())));
        }
    }

    /// Returns whether it stays open.
    fn large_code(&self, ctx: &Context) -> bool {
        let side = ctx.content_rect().size().min_elem();
        let content = |ui: &mut Ui| {
            qr_code(ui, &t!("share-bg-stats"), &self.bg_stats_link, side);
            Button::symbol(Icon::Cross, t!("close")).show(ui)
        };
        let modal = layout::front_modal(ctx, Id::unique("large code")).frame(Frame::NONE);
        let modal = modal.show(ctx, |ui| ui.horizontal_top(content).inner);
        !(modal.inner || modal.should_close())
    }
}
