//! What the screens of both games have round their edges: the one next step, undo, and the menu.

use crate::formats::FileError;
use crate::scene::Icon;
use crate::screens::Offer;
use crate::text::{Words, t};
use crate::ui::request::{FilePurpose, Played, Request};
use crate::ui::sender::Sender;
use crate::ui::share::Share;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::tree;
use crate::ui::widgets::{Button, Text, layout, press};
use egui::{Context, Key, Modifiers, ScrollArea, Ui, vec2};
use std::path::PathBuf;

const PRIMARY_WIDTH: f32 = 314.0;
pub const PRIMARY_HEIGHT: f32 = 60.0;

/// The one button that says what happens next.
pub fn primary(button: Button) -> Button {
    large(button).primary()
}

/// The same button while it is too early for it.
pub fn large(button: Button) -> Button {
    button.text(Type::Heading).width(PRIMARY_WIDTH).height(PRIMARY_HEIGHT)
}

/// A setup screen's bottom bar. Returns whether to start.
pub fn start_bar(ui: &mut Ui, obstacle: Option<String>) -> bool {
    let pressed = layout::bottom_bar(ui, "setup start", |ui| {
        layout::row_from_right(ui, |ui| {
            let pressed = primary(Button::new(t!("setup-start"))).unless(obstacle.clone()).show(ui);
            let reason = Text::new(obstacle.clone().unwrap_or_default(), Type::Strong).gold();
            reason.align(egui::Align2::RIGHT_CENTER).rest_of_row(ui);
            pressed
        })
    });
    (pressed || press::key(ui, Key::Space)) && obstacle.is_none()
}

/// The redo and undo buttons with their keys, for a row that is filled from the right.
pub fn undo_and_redo<G: Played>(ui: &mut Ui, sender: &mut Sender<G>) {
    let (redo_key, undo_key) = (press::redo_key(ui), press::undo_key(ui));
    for (offer, key) in [(sender.offers.redo(), redo_key), (sender.offers.undo(), undo_key)] {
        let button = Button::offered(&offer).without_label().quiet();
        let pressed = button.show(ui) || key;
        sender.take_if(ui, &offer, pressed);
    }
}

/// For a page that keeps its own steps. Returns whether to take one back.
pub fn undo(ui: &mut Ui, possible: bool) -> bool {
    let button = Button::symbol(Icon::Undo, t!("undo")).quiet();
    let pressed = button.unless((!possible).then(|| t!("nothing-to-undo"))).show(ui);
    pressed || (press::chord(ui, Modifiers::COMMAND, Key::Z) && possible)
}

pub fn not_saving(ui: &mut Ui, failure: &FileError, out: &mut Vec<Request>) {
    layout::panel(ui, Some(palette(ui).red), |ui| {
        layout::row_from_right(ui, |ui| {
            if Button::new(t!("save-as")).show(ui) {
                out.push(Request::AskForFile(FilePurpose::SaveAs));
            }
            Text::new(t!("not-saving", error = failure.words()), Type::Body).across(ui, TARGET);
        });
    });
}

pub fn menu_entry(ui: &mut Ui, icon: Icon, label: String) -> bool {
    Button::new(label).icon(icon).show_wide(ui)
}

/// The menu's entries that every game has.
pub fn common_menu(ui: &mut Ui, out: &mut Vec<Request>) {
    let entries = [
        (Icon::Book, t!("rules-hint"), Request::Rules(None)),
        (Icon::Folder, t!("save-as"), Request::AskForFile(FilePurpose::SaveAs)),
        (Icon::Folder, t!("open-game"), Request::AskForFile(FilePurpose::Open)),
        (Icon::Gear, t!("settings"), Request::Settings),
    ];
    for (icon, label, request) in entries {
        if menu_entry(ui, icon, label) {
            out.push(request);
        }
    }
}

/// `line` words one of the log's lines, and says whether it is a heading.
pub fn log(ctx: &Context, count: usize, line: impl Fn(usize) -> (String, bool)) -> bool {
    layout::dialog(ctx, &t!("log"), 860.0, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        ScrollArea::vertical().show_rows(ui, ICON, count, |ui, rows| {
            for (words, heading) in rows.map(line) {
                let text = Text::new(words, if heading { Type::Strong } else { Type::Body });
                let text = if heading { text.gold() } else { text };
                text.across(ui, ICON);
            }
        });
        false
    })
}

/// The top of either game's review. `path` is its save, unless that is the open game.
pub fn review_bar(
    ui: &mut Ui,
    title: String,
    path: Option<&PathBuf>,
    rematch: impl FnOnce() -> Request,
    share: impl FnOnce() -> Option<Share>,
    out: &mut Vec<Request>,
) {
    let back = layout::title_bar(ui, title, |ui| {
        if Button::new(t!("rematch")).icon(Icon::Redo).primary().show(ui) {
            out.push(rematch());
        }
        if Button::new(t!("share")).show(ui)
            && let Some(share) = share()
        {
            out.push(Request::Share(share.into()));
        }
        if let Some(path) = path
            && Button::new(t!("history-open")).show(ui)
        {
            out.push(Request::File(FilePurpose::Open, path.clone()));
        }
    });
    if back {
        out.push(Request::Back);
    }
}

/// A screen's next steps, from the right end of its bottom bar. The last one is the main one.
pub fn next_steps<G: Played>(ui: &mut Ui, sender: &mut Sender<G>, offers: &[Offer<G>]) {
    for offer in offers.iter().rev() {
        let button = tree::button(ui, offer, Default::default()).height(PRIMARY_HEIGHT);
        let clicked = (if offer.primary { primary(button) } else { button }).show(ui);
        sender.take_if_pressed(ui, offer, clicked);
    }
}

/// The bar at the foot of a screen. Its content is laid out from the right.
pub fn bottom_bar(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    layout::bottom_bar(ui, "bottom bar", |ui| {
        let size = vec2(ui.available_width(), PRIMARY_HEIGHT);
        ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(egui::Align::Center), content);
    });
}
