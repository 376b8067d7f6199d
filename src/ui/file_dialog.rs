//! Asks for a path. The system's file chooser is only one way: where it is missing it returns at
//! once, just as if it had been cancelled.

use crate::formats::{FileError, Problem};
use crate::scene::Icon;
use crate::text::{Words, sharing, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{Type, palette};
use crate::ui::widgets::{Button, Text, TextField, layout};
use egui::{Context, Ui};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

const LONGEST_PATH: usize = 4096;

pub struct FileDialog {
    pub purpose: FilePurpose,
    path: String,
    /// For a file to write: its folder and name, until others are given.
    suggestion: Option<(PathBuf, String)>,
    focused: bool,
    chooser: Option<Receiver<Option<PathBuf>>>,
    /// Why the last path did not work.
    error: Option<String>,
    /// The last path, if it was refused because a file is there already.
    taken: Option<PathBuf>,
}

fn suggestion(purpose: &FilePurpose) -> Option<(PathBuf, String)> {
    let extension = purpose.extension()?;
    let what = match purpose {
        FilePurpose::SaveAs => t!("file-name-game"),
        FilePurpose::ExportBox { .. } => t!("file-name-box"),
        FilePurpose::Picture(_) => t!("file-name-picture"),
        FilePurpose::Backup => t!("file-name-backup"),
        _ => t!("file-name-scores"),
    };
    let user = directories::UserDirs::new()?;
    let folder = user.document_dir().unwrap_or(user.home_dir());
    let today = sharing::day(jiff::Timestamp::now().as_second());
    Some((folder.to_owned(), format!("twilight-{what}-{today}.{extension}")))
}

impl FileDialog {
    pub fn new(purpose: FilePurpose) -> FileDialog {
        FileDialog {
            suggestion: suggestion(&purpose),
            purpose,
            path: String::new(),
            focused: false,
            chooser: None,
            error: None,
            taken: None,
        }
    }

    /// Says why the path did not work, and gives its field the keyboard again.
    pub fn refuse(&mut self, error: &FileError) {
        self.error = Some(error.words());
        self.taken = matches!(error.problem, Problem::Exists).then(|| error.path.clone());
        self.focused = false;
    }

    pub fn title(&self) -> String {
        match self.purpose {
            FilePurpose::Open => t!("open-game"),
            FilePurpose::SaveAs | FilePurpose::Export { .. } => t!("save-as"),
            FilePurpose::ImportBox => t!("box-import-title"),
            FilePurpose::ImportPlays => t!("history-import"),
            FilePurpose::Backup => t!("backup"),
            FilePurpose::ExportBox { .. } => t!("box-export-title"),
            FilePurpose::Photo | FilePurpose::SheetPhoto(_) => t!("photo-title"),
            FilePurpose::Picture(_) => t!("picture-title"),
        }
    }

    /// `is_confirmed` says that the user has agreed to replace a file at this path, here or in the
    /// system's chooser. That does not hold for a path to which an extension is added.
    fn request(&self, path: PathBuf, is_confirmed: bool) -> Request {
        let purpose = self.purpose.clone();
        match purpose.extension() {
            Some(end) if path.extension().is_none() => {
                Request::File(purpose, path.with_extension(end))
            }
            Some(_) if is_confirmed => Request::Replace(purpose, path),
            _ => Request::File(purpose, path),
        }
    }

    /// A path as people paste it: perhaps quoted, perhaps from `~`. A name alone goes into the
    /// suggested folder.
    fn typed_path(&self) -> Option<PathBuf> {
        let text = self.path.trim().trim_matches(['"', '\'']);
        let from_home =
            text.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = from_home.unwrap_or_else(|| text.into());
        match &self.suggestion {
            Some((folder, name)) if text.is_empty() => Some(folder.join(name)),
            Some((folder, name)) if folder.join(&path).is_dir() => {
                Some(folder.join(path).join(name))
            }
            Some((folder, _)) => Some(folder.join(path)),
            None => std::path::absolute(path).ok(),
        }
    }

    fn browse(&mut self, ctx: &Context) {
        let (found, chooser) = mpsc::channel();
        let (ctx, suggestion, reads) = (ctx.clone(), self.suggestion.clone(), self.purpose.reads());
        std::thread::spawn(move || {
            let mut dialog = rfd::FileDialog::new();
            if let Some((folder, name)) = suggestion {
                dialog = dialog.set_directory(folder).set_file_name(name);
            }
            let _ = found.send(if reads { dialog.pick_file() } else { dialog.save_file() });
            ctx.request_repaint();
        });
        self.chooser = Some(chooser);
    }

    pub fn show(&mut self, ui: &mut Ui, out: &mut Vec<Request>) -> bool {
        if let Some(chosen) = self.chooser.as_ref().and_then(|chooser| chooser.try_recv().ok()) {
            self.chooser = None;
            self.error = None;
            match chosen {
                Some(path) => out.push(self.request(path, true)),
                None => self.error = Some(t!("file-none-chosen")),
            }
        }
        let reads = self.purpose.reads();
        let help = if reads { t!("file-open-help") } else { t!("file-save-help") };
        Text::new(help, Type::Body).faint().show(ui);
        if matches!(self.purpose, FilePurpose::Picture(_)) {
            Text::new(t!("picture-help"), Type::Body).faint().show(ui);
        }

        if self.purpose == FilePurpose::ImportPlays {
            Text::new(t!("history-import-help"), Type::Body).faint().show(ui);
        }
        let before = self.path.clone();
        let suggested = self.suggestion.as_ref().map(|(folder, name)| folder.join(name));
        let entered = TextField::new(t!("file-path"), ui.available_width(), LONGEST_PATH)
            .placeholder(suggested.map_or(t!("file-path"), |path| path.display().to_string()))
            .prompt(ui, &mut self.path, &mut self.focused);
        if self.path != before {
            self.error = None;
            self.taken = None;
        }
        if let Some(error) = &self.error {
            Text::new(error, Type::Body).colour(palette(ui).red).show(ui);
        }
        let path = self.typed_path();
        layout::row(ui, |ui| {
            let browse = Button::new(t!("file-browse")).icon(Icon::Folder);
            if browse.unless(self.chooser.as_ref().map(|_| t!("file-chooser-open"))).show(ui) {
                self.browse(ui);
            }
            if let Some(taken) = &self.taken
                && Button::new(t!("file-replace")).show(ui)
            {
                out.push(self.request(taken.clone(), true));
            }
            let verb = if reads { t!("file-open") } else { t!("file-save") };
            let obstacle = path.is_none().then(|| t!("file-no-path"));
            let confirm = Button::new(verb).primary().unless(obstacle);
            let is_confirmed = layout::from_right(ui, |ui| confirm.show(ui)) || entered;
            if is_confirmed && let Some(path) = path {
                out.push(self.request(path, false));
            }
        });
        false
    }
}
