//! The My box page: the printed parts, the cards' effects and the owner's layouts.

mod earlier;
mod effects;
mod import;
mod layouts;
mod parts;
mod vocabulary;

pub use earlier::EarlierVersions;
pub use import::Import;

use crate::inscription::GameBox;
use crate::inscription::game_box::{BoxEdit, Card, Edition};
use crate::scene::Icon;
use crate::store::UserData;
use crate::text::{Words, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, TARGET, Type};
use crate::ui::widgets::{Button, Text, choose, layout};
use egui::Ui;
use parts::{Copying, Part};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Sheets,
    Cards,
    Effects,
    Layouts,
}

#[derive(Default)]
pub struct MyBox {
    tab: Tab,
    edition: Edition,
    copying: Copying,
    /// The card whose form is open.
    card: Option<Card>,
    /// The cards whose forms were closed before they were kept.
    unkept: Vec<Card>,
    /// A relic that has just been copied would give away who has drawn it.
    hides_relics: bool,
}

/// The box, and the queue for changes to it.
struct Page<'a> {
    game_box: &'a GameBox,
    out: &'a mut Vec<Request>,
}

impl Page<'_> {
    fn edit(&mut self, edit: BoxEdit) {
        self.out.push(Request::EditBox(vec![edit]));
    }
}

impl MyBox {
    pub fn new(hides_relics: bool) -> MyBox {
        MyBox { hides_relics, ..MyBox::default() }
    }

    /// Whether a form holds entries that were begun on the box as it is shown now.
    pub fn has_unkept_form(&self) -> bool {
        self.copying.has_unkept() || self.card.is_some() || !self.unkept.is_empty()
    }

    fn parts(&self, game_box: &GameBox, tab: Tab) -> Vec<Part> {
        match tab {
            Tab::Sheets => Part::of_sheets(self.edition),
            Tab::Cards => Part::of_cards(game_box, !self.hides_relics),
            Tab::Effects | Tab::Layouts => Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        let game_box = &**user_data.my_box();
        let page = &mut Page { game_box, out };
        layout::top_bar(ui, "my box", |ui| self.heading(ui, page));
        layout::page(ui, self.tab, 1100.0..=1400.0, |ui| {
            self.tabs(ui, game_box);
            let parts = self.parts(game_box, self.tab);
            match self.tab {
                Tab::Sheets => self.copying.beside_a_list(ui, page, &parts),
                Tab::Cards => {
                    self.copying.above_a_list(ui, page, &parts);
                    if self.hides_relics {
                        Text::new(t!("box-relics-hidden"), Type::Small).show(ui);
                    }
                }
                Tab::Effects => {
                    if let Some(card) = effects::list(ui, game_box) {
                        let draft = self.unkept.extract_if(.., |unkept| unkept.is(&card)).next();
                        self.card = draft.or(Some(card));
                    }
                }
                Tab::Layouts => layouts::show(ui, page, &user_data.sheet_files, self.edition),
            }
        });
        let requests = page.out.len();
        if let Some(mut card) = self.card.take() {
            if effects::form(ui, page, &mut card) {
                self.card = Some(card);
            } else if page.out.len() == requests && !game_box.cards().contains(&card) {
                self.unkept.push(card);
            }
        }
    }

    fn heading(&mut self, ui: &mut Ui, page: &mut Page) {
        layout::row(ui, |ui| {
            if Button::symbol(Icon::Left, t!("back")).quiet().show(ui) {
                page.out.push(Request::Back);
            }
            Text::new(t!("my-box"), Type::Title).show(ui);
            layout::from_right(ui, |ui| {
                for (label, purpose) in [
                    (t!("box-export-photos"), FilePurpose::ExportBox { photos: true }),
                    (t!("box-export"), FilePurpose::ExportBox { photos: false }),
                    (t!("box-import"), FilePurpose::ImportBox),
                ] {
                    if Button::new(label).icon(Icon::Folder).show(ui) {
                        page.out.push(Request::AskForFile(purpose));
                    }
                }
                Text::new(t!("box-help"), Type::Body).faint().rest_of_row(ui);
            });
        });
    }

    /// The tabs with how much of each is copied, and the edition of the sheets.
    fn tabs(&mut self, ui: &mut Ui, game_box: &GameBox) {
        let editions_width = Edition::ALL.len() as f32 * (TARGET + GAP / 2.0);
        let tabs = [
            (Tab::Sheets, Icon::Grid, t!("box-sheets")),
            (Tab::Cards, Icon::Relic, t!("box-cards")),
            (Tab::Effects, Icon::Faction, t!("box-effects")),
            (Tab::Layouts, Icon::Pencil, t!("box-layouts")),
        ];
        layout::row(ui, |ui| {
            let width = (ui.available_width() - editions_width) / tabs.len() as f32 - GAP;
            for (tab, icon, name) in tabs {
                let parts = self.parts(game_box, tab);
                let copied = parts.iter().filter(|part| part.is_copied(game_box)).count();
                let label = if parts.is_empty() {
                    name.clone()
                } else {
                    t!("box-tab", name = name.as_str(), copied = copied, all = parts.len())
                };
                if Button::new(label)
                    .name(name)
                    .icon(icon)
                    .selected(self.tab == tab)
                    .width(width)
                    .show(ui)
                {
                    self.tab = tab;
                }
            }
            if matches!(self.tab, Tab::Sheets | Tab::Layouts) {
                let editions = Edition::ALL.map(|edition| (edition, edition.words()));
                choose(ui, &t!("box-edition"), &mut self.edition, &editions);
            }
        });
    }
}
