//! The dialogs that belong to the app and not to one screen.

use super::screens::Importing;
use crate::phones::Host;
use crate::store::UserData;
use crate::store::prefs::Prefs;
use crate::text::topics::Topic;
use crate::text::{Language, t};
use crate::ui::file_dialog::FileDialog;
use crate::ui::inscription::{EarlierVersions, Import};
use crate::ui::phones::PhonesDialog;
use crate::ui::request::{Exit, FilePurpose, Request};
use crate::ui::rules::Reference;
use crate::ui::share::Share;
use crate::ui::theme::{TARGET, Type};
use crate::ui::widgets::{Button, Text, choose, layout};
use egui::{Context, Ui, vec2};
use std::path::{Path, PathBuf};

pub const SCALES: [u16; 5] = [75, 100, 125, 150, 200];
const WIDTH: f32 = 560.0;
pub const LABEL_WIDTH: f32 = 150.0;

pub enum AppDialog {
    File(FileDialog),
    Settings,
    /// `spare` is the copy that has the whole game, if one could be written.
    Unsaved {
        exit: Exit,
        spare: Option<PathBuf>,
    },
    EarlierVersions(EarlierVersions),
    Import(Import),
    Importing(Box<Importing>),
    Phones(PhonesDialog),
    Share(Box<Share>),
    Rules(Reference),
}

impl AppDialog {
    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        user_data: &mut UserData,
        host: Option<&Host>,
        out: &mut Vec<Request>,
    ) -> bool {
        match self {
            AppDialog::Rules(reference) => reference.show(ctx),
            AppDialog::Importing(importing) => importing.show(ctx, out),
            AppDialog::Share(share) => share.show(ctx, out),
            AppDialog::Phones(phones) => phones.show(ctx, host, out),
            AppDialog::File(file) => {
                layout::dialog(ctx, &file.title(), WIDTH, |ui| file.show(ui, out))
            }
            AppDialog::Import(import) => {
                layout::dialog(ctx, &import.title(), 1.3 * WIDTH, |ui| import.show(ui, out))
            }
            AppDialog::Settings => layout::dialog(ctx, &t!("settings"), 1.15 * WIDTH, |ui| {
                settings(ui, &mut user_data.prefs, out);
                data_folder(ui, user_data.folder.root(), out);
                false
            }),
            AppDialog::EarlierVersions(versions) => versions.show(ctx, out),
            AppDialog::Unsaved { exit, spare } => {
                layout::dialog(ctx, &t!("unsaved-title"), WIDTH, |ui| {
                    unsaved(ui, *exit, spare.as_deref(), out)
                })
            }
        }
    }
}

/// A labelled row of choices that sets `value`.
pub fn option<T: Copy + PartialEq>(
    ui: &mut Ui,
    topic: String,
    value: &mut T,
    options: &[(T, String)],
) {
    layout::row(ui, |ui| {
        Text::new(&topic, Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
        choose(ui, &topic, value, options);
    });
}

fn settings(ui: &mut Ui, prefs: &mut Prefs, out: &mut Vec<Request>) {
    let mut languages = vec![(None, t!("language-system"))];
    languages.extend(Language::ALL.map(|language| (Some(language), language.name().into())));
    let mut language = prefs.language.as_ref().map(|tag| Language::preferred([tag]));
    option(ui, t!("setting-language"), &mut language, &languages);
    prefs.language = language.map(|language| language.tag().into());
    let switch = [(true, t!("on")), (false, t!("off"))];
    let themes = [(false, t!("theme-dark")), (true, t!("theme-light"))];
    option(ui, t!("setting-theme"), &mut prefs.light, &themes);
    let scales = SCALES.map(|scale| (scale, t!("percent", percent = scale)));
    option(ui, t!("setting-scale"), &mut prefs.scale, &scales);
    Text::new(t!("setting-scale-help"), Type::Small).show(ui);
    option(ui, t!("setting-motion"), &mut prefs.motion, &switch);
    option(ui, t!("setting-timer"), &mut prefs.step_timer, &switch);
    let icons = [(false, t!("icons-drawn")), (true, t!("icons-own"))];
    option(ui, t!("setting-icons"), &mut prefs.own_icons, &icons);
    option(ui, t!("setting-full-screen"), &mut prefs.full_screen, &switch);
    if Button::new(Topic::Shortcuts.article().title).show_wide(ui) {
        out.push(Request::Rules(Some(Topic::Shortcuts)));
    }
}

fn data_folder(ui: &mut Ui, path: &Path, out: &mut Vec<Request>) {
    layout::row(ui, |ui| {
        Text::new(t!("data-folder"), Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
        let width = layout::share(ui, 3);
        for (label, request) in [
            (t!("data-folder-open"), Request::OpenDataFolder),
            (t!("backup"), Request::AskForFile(FilePurpose::Backup)),
            (t!("restore"), Request::AskForFile(FilePurpose::ImportPlays)),
        ] {
            if Button::new(label).text(Type::Caption).width(width).show(ui) {
                out.push(request);
            }
        }
    });
    Text::new(path.display().to_string(), Type::Small).show(ui);
}

fn unsaved(ui: &mut Ui, exit: Exit, spare: Option<&Path>, out: &mut Vec<Request>) -> bool {
    let (help, leave) = match spare {
        Some(path) => {
            (t!("unsaved-spare", path = path.display().to_string()), t!("unsaved-leave-spare"))
        }
        None => (t!("unsaved-help"), t!("unsaved-leave")),
    };
    Text::new(help, Type::Body).show(ui);
    layout::row(ui, |ui| {
        if Button::new(t!("save-as")).primary().show(ui) {
            out.push(Request::AskForFile(FilePurpose::SaveAs));
        }
        if Button::new(leave).show(ui) {
            out.push(Request::Abandon(exit));
        }
    });
    false
}
