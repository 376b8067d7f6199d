//! The My box page: every printed value in one place, laid out like the component that it is on.

mod cards;
mod earlier;
mod effects;
mod import;
mod layouts;
mod sheets;
mod vocabulary;

pub use earlier::EarlierVersions;
pub use import::Import;

use crate::inscription::game_box::{BoxEdit, Card, Edition, Key, Known, Source, Value};
use crate::inscription::{GameBox, Sheet};
use crate::scene::Icon;
use crate::screens::Draft;
use crate::screens::inscription::offers::AiSheetFields;
use crate::store::UserData;
use crate::text::{Words, t};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Filling, NumberField, Text, choice, field_error, layout};
use egui::{Align, Layout, Ui, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Mecatol,
    Cards,
    Sheet(Sheet),
    Effects,
    Layouts,
}

const TABS: [Tab; 7] = [
    Tab::Mecatol,
    Tab::Cards,
    Tab::Sheet(Sheet::Expansion),
    Tab::Sheet(Sheet::Industry),
    Tab::Sheet(Sheet::Warfare),
    Tab::Effects,
    Tab::Layouts,
];

#[derive(Default)]
pub struct MyBox {
    tab: Tab,
    edition: Edition,
    ai_form_open: bool,
    /// What is typed of the AI's tracks. It stays while their form is closed.
    ai_draft: Draft,
    /// The war reward that is being picked.
    picking: Option<Key>,
    /// The card whose form is open.
    card: Option<Card>,
    /// The cards whose forms were closed before they were kept.
    unkept: Vec<Card>,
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

    fn learn(&mut self, key: Key, value: Value) {
        self.edit(BoxEdit::Keep(Known { key, value, source: Source::Owner }));
    }

    /// A value with its source under it. Emptying the field makes the value unknown again.
    fn field(&mut self, ui: &mut Ui, key: Key, width: f32) {
        let Some(range) = key.range() else { return };
        ui.allocate_ui_with_layout(vec2(width, TARGET + PAD), Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let source = self.game_box.get(&key).map(|known| known.source);
            let name = key.words(self.game_box.colours());
            let field = NumberField::new(name, &key, self.game_box.number(&key), range);
            let typed = field.placeholder("?").width(width).show_until_left(ui);
            let ink =
                if source == Some(Source::Owner) { palette(ui).green } else { palette(ui).faint };
            let words = source.map(|source| source.words()).unwrap_or_default();
            Text::new(words, Type::Tiny).colour(ink).centred().cell(ui, vec2(width, PAD));
            match typed {
                Some(Some(number)) => self.learn(key, Value::Number(number)),
                Some(None) => self.edit(BoxEdit::Forget(key)),
                None => {}
            }
        });
    }
}

impl MyBox {
    /// Whether a form holds entries that were begun on the box as it is shown now.
    pub fn has_unkept_form(&self) -> bool {
        self.ai_form_open || self.card.is_some() || !self.unkept.is_empty()
    }

    fn unknown(&self, game_box: &GameBox, tab: Tab) -> usize {
        game_box.unknown(&match tab {
            Tab::Mecatol => game_box.mecatol_keys(),
            Tab::Cards => game_box.card_keys(),
            Tab::Sheet(sheet) => game_box.sheet_keys(self.edition, sheet),
            Tab::Effects | Tab::Layouts => Vec::new(),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, user_data: &UserData, out: &mut Vec<Request>) {
        let game_box = &**user_data.my_box();
        let page = &mut Page { game_box, out };
        layout::top_bar(ui, "my box", |ui| self.heading(ui, page));
        layout::page(ui, self.tab, 1100.0..=1248.0, |ui| {
            self.tabs(ui, game_box);
            match self.tab {
                Tab::Mecatol => self.ai_form_open |= cards::mecatol(ui, page),
                Tab::Cards => cards::show(ui, page),
                Tab::Effects => {
                    if let Some(card) = effects::list(ui, game_box) {
                        let draft = self.unkept.extract_if(.., |unkept| unkept.is(&card)).next();
                        self.card = draft.or(Some(card));
                    }
                }
                Tab::Sheet(sheet) => {
                    self.choose_edition(ui);
                    sheets::show(ui, page, self.edition, sheet, &mut self.picking);
                }
                Tab::Layouts => {
                    self.choose_edition(ui);
                    layouts::show(ui, page, &user_data.sheet_files, self.edition);
                }
            }
        });
        let requests = page.out.len();
        if let Some(mut card) = self.card.take() {
            if effects::form(ui, page, &mut card) {
                self.card = Some(card);
            } else if page.out.len() == requests {
                self.unkept.push(card);
            }
        }
        if self.ai_form_open {
            self.ai_form_open = self.ai_form(ui, page);
        }
    }

    fn choose_edition(&mut self, ui: &mut Ui) {
        layout::row(ui, |ui| {
            let editions = Edition::ALL.map(|edition| (edition, edition.words()));
            let picked = choice(ui, &t!("box-edition"), Some(self.edition), &editions, 32.0 * PAD);
            self.edition = picked.unwrap_or(self.edition);
            Text::new(t!("box-edition-help"), Type::Small).show(ui);
        });
    }

    /// Returns whether it stays open.
    fn ai_form(&mut self, ctx: &egui::Context, page: &mut Page) -> bool {
        let fields = AiSheetFields::new(page.game_box.ai_sheet());
        layout::dialog(ctx, &t!("key-ai-sheet"), 940.0, |ui| {
            let mut filling = Filling::new("AI tracks".into(), std::mem::take(&mut self.ai_draft));
            let tables = fields.tables();
            let all = Vec::from_iter(tables.iter().flat_map(|table| table.fields().cloned()));
            for table in &tables {
                filling.table(ui, table, &all);
            }
            let sheet = fields.read(&filling.draft);
            let obstacle = field_error(ui).or(sheet.clone().err());
            let pressed = layout::row_from_right(ui, |ui| {
                let pressed =
                    Button::new(t!("ai-form-save")).primary().unless(obstacle.clone()).show(ui);
                let obstacle = Text::new(obstacle.unwrap_or_default(), Type::Small);
                obstacle.colour(palette(ui).gold).across(ui, TARGET);
                pressed
            });
            match sheet {
                Ok(sheet) if pressed => page.learn(Key::AiSheet, Value::Ai(sheet.into())),
                _ => self.ai_draft = filling.draft,
            }
            pressed
        })
    }

    fn heading(&self, ui: &mut Ui, page: &mut Page) {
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
                let unknown: usize =
                    TABS.into_iter().map(|tab| self.unknown(page.game_box, tab)).sum();
                let words = t!("box-unknown", count = unknown, edition = self.edition.words());
                Text::new(words, Type::Body).faint().rest_of_row(ui);
            });
        });
    }

    fn tabs(&mut self, ui: &mut Ui, game_box: &GameBox) {
        layout::row(ui, |ui| {
            let width = layout::share(ui, TABS.len());
            for tab in TABS {
                let (icon, name) = match tab {
                    Tab::Mecatol => (Icon::Mecatol, t!("mecatol")),
                    Tab::Cards => (Icon::Relic, t!("box-cards")),
                    Tab::Sheet(sheet) => (sheet.into(), sheet.words()),
                    Tab::Effects => (Icon::Faction, t!("box-effects")),
                    Tab::Layouts => (Icon::Pencil, t!("box-layouts")),
                };
                let label =
                    t!("box-tab", name = name.as_str(), unknown = self.unknown(game_box, tab));
                let button = Button::new(label).name(name).icon(icon);
                if button.selected(self.tab == tab).width(width).show(ui) {
                    self.tab = tab;
                }
            }
        });
    }
}
