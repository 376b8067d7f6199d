//! The dialogs that belong to the app and not to one screen.

use crate::phones::Host;
use crate::scene::Icon;
use crate::store::prefs::Prefs;
use crate::text::topics::Topic;
use crate::text::{Language, t};
use crate::ui::inscription::Import;
use crate::ui::phones::PhonesDialog;
use crate::ui::request::{Exit, FilePurpose, Request};
use crate::ui::rules::Reference;
use crate::ui::share::Share;
use crate::ui::theme::{TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, TextField, choice, layout};
use egui::{Context, Ui, vec2};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

pub const SCALES: [u16; 5] = [75, 100, 125, 150, 200];
const WIDTH: f32 = 560.0;
pub const LABEL_WIDTH: f32 = 150.0;
const LONGEST_PATH: usize = 4096;

pub enum Dialog {
    File(FileDialog),
    Settings,
    Unsaved(Exit),
    Import(Import),
    Phones(PhonesDialog),
    Share(Box<Share>),
    Rules(Reference),
}

impl Dialog {
    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        prefs: &mut Prefs,
        host: Option<&Host>,
        out: &mut Vec<Request>,
    ) -> bool {
        match self {
            Dialog::Rules(reference) => reference.show(ctx),
            Dialog::Share(share) => share.show(ctx, out),
            Dialog::Phones(phones) => phones.show(ctx, host, out),
            Dialog::File(file) => {
                layout::dialog(ctx, &file.title(), WIDTH, |ui| file.show(ui, out))
            }
            Dialog::Import(import) => {
                layout::dialog(ctx, &t!("box-import-title"), 1.3 * WIDTH, |ui| import.show(ui, out))
            }
            Dialog::Settings => {
                layout::dialog(ctx, &t!("settings"), 1.15 * WIDTH, |ui| settings(ui, prefs, out))
            }
            Dialog::Unsaved(exit) => {
                layout::dialog(ctx, &t!("unsaved-title"), WIDTH, |ui| unsaved(ui, *exit, out))
            }
        }
    }
}

/// Asks for a path. The system's file chooser is only one way: where it is missing it returns at
/// once, just as if it had been cancelled.
pub struct FileDialog {
    pub purpose: FilePurpose,
    path: String,
    focused: bool,
    chooser: Option<Receiver<Option<PathBuf>>>,
    /// Why the last path did not work.
    pub error: Option<String>,
}

impl FileDialog {
    pub fn new(purpose: FilePurpose) -> FileDialog {
        FileDialog { purpose, path: String::new(), focused: false, chooser: None, error: None }
    }

    fn title(&self) -> String {
        match self.purpose {
            FilePurpose::Open => t!("open-game"),
            FilePurpose::SaveAs | FilePurpose::Export { .. } => t!("save-as"),
            FilePurpose::ImportBox => t!("box-import-title"),
            FilePurpose::ExportBox { .. } => t!("box-export-title"),
            FilePurpose::Photo | FilePurpose::SheetPhoto(_) => t!("photo-title"),
            FilePurpose::Picture(_) => t!("picture-title"),
        }
    }

    fn request(&self, path: PathBuf) -> Request {
        let ended = self
            .purpose
            .extension()
            .filter(|_| path.extension().is_none())
            .map(|extension| path.with_extension(extension));
        Request::File(self.purpose.clone(), ended.unwrap_or(path))
    }

    /// A path as people paste it: perhaps quoted, perhaps from `~`.
    fn typed_path(&self) -> PathBuf {
        let text = self.path.trim().trim_matches(['"', '\'']);
        let from_home =
            text.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = from_home.unwrap_or_else(|| text.into());
        std::path::absolute(&path).unwrap_or(path)
    }

    fn browse(&mut self, ctx: &Context) {
        let (found, chooser) = mpsc::channel();
        let (ctx, purpose) = (ctx.clone(), self.purpose.clone());
        std::thread::spawn(move || {
            let dialog = rfd::FileDialog::new();
            let _ =
                found.send(if purpose.reads() { dialog.pick_file() } else { dialog.save_file() });
            ctx.request_repaint();
        });
        self.chooser = Some(chooser);
    }

    fn show(&mut self, ui: &mut Ui, out: &mut Vec<Request>) -> bool {
        if let Some(chosen) = self.chooser.as_ref().and_then(|chooser| chooser.try_recv().ok()) {
            self.chooser = None;
            self.error = chosen.is_none().then(|| t!("file-none-chosen"));
            out.extend(chosen.map(|path| self.request(path)));
        }
        Text::new(
            if self.purpose.reads() { t!("file-open-help") } else { t!("file-save-help") },
            Type::Body,
        )
        .faint()
        .show(ui);
        if matches!(self.purpose, FilePurpose::Picture(_)) {
            Text::new(t!("picture-help"), Type::Body).faint().show(ui);
        }

        let entered = TextField::new(t!("file-path"), ui.available_width(), LONGEST_PATH)
            .placeholder(t!("file-path"))
            .prompt(ui, &mut self.path, &mut self.focused);
        if let Some(error) = &self.error {
            Text::new(error, Type::Body).colour(palette(ui).red).show(ui);
        }
        let empty = self.path.trim().is_empty();
        layout::row(ui, |ui| {
            if Button::new(t!("file-browse"))
                .icon(Icon::Folder)
                .unless(self.chooser.as_ref().map(|_| t!("file-chooser-open")))
                .show(ui)
            {
                self.browse(ui);
            }
            let confirm =
                Button::new(if self.purpose.reads() { t!("file-open") } else { t!("file-save") })
                    .primary()
                    .unless(empty.then(|| t!("file-no-path")));
            if layout::from_right(ui, |ui| confirm.show(ui)) || (entered && !empty) {
                out.push(self.request(self.typed_path()));
            }
        });
        false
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
        *value = choice(ui, &topic, Some(*value), options, ui.available_width()).unwrap_or(*value);
    });
}

fn settings(ui: &mut Ui, prefs: &mut Prefs, out: &mut Vec<Request>) -> bool {
    let languages: Vec<_> = [(None, t!("language-system"))]
        .into_iter()
        .chain(Language::ALL.map(|language| (Some(language), language.name().into())))
        .collect();
    let mut language = prefs.language.as_ref().map(|tag| Language::preferred([tag]));
    option(ui, t!("setting-language"), &mut language, &languages);
    prefs.language = language.map(|language| language.tag().into());
    let switch = [(true, t!("on")), (false, t!("off"))];
    option(
        ui,
        t!("setting-theme"),
        &mut prefs.light,
        &[(false, t!("theme-dark")), (true, t!("theme-light"))],
    );
    option(
        ui,
        t!("setting-scale"),
        &mut prefs.scale,
        &SCALES.map(|scale| (scale, t!("percent", percent = scale))),
    );
    Text::new(t!("setting-scale-help"), Type::Small).show(ui);
    option(ui, t!("setting-motion"), &mut prefs.motion, &switch);
    option(ui, t!("setting-timer"), &mut prefs.step_timer, &switch);
    option(
        ui,
        t!("setting-icons"),
        &mut prefs.own_icons,
        &[(false, t!("icons-drawn")), (true, t!("icons-own"))],
    );
    option(ui, t!("setting-full-screen"), &mut prefs.full_screen, &switch);
    out.extend(
        Button::new(Topic::Shortcuts.article().title)
            .width(ui.available_width())
            .show(ui)
            .then_some(Request::Rules(Some(Topic::Shortcuts))),
    );
    false
}

fn unsaved(ui: &mut Ui, exit: Exit, out: &mut Vec<Request>) -> bool {
    Text::new(t!("unsaved-help"), Type::Body).show(ui);
    layout::row(ui, |ui| {
        if Button::new(t!("save-as")).primary().show(ui) {
            out.push(Request::AskForFile(FilePurpose::SaveAs));
        }
        if Button::new(t!("unsaved-leave")).show(ui) {
            out.push(Request::Abandon(exit));
        }
    });
    false
}
