//! Laying out the children of a group.

use super::{PICTURE, Place, colour, offers, type_of};
use crate::scene::Ink;
use crate::screens::tree::{Grid, Node, Shape, Style};
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{GAP, PAD, TARGET};
use crate::ui::widgets::{NumberField, layout};
use egui::{Align, Color32, Layout, Ui, Vec2, vec2};

/// An item of a list is about this wide, and a list has at most that many to a row.
const LIST_ITEM: f32 = 145.0;
const MOST_COLUMNS: usize = 4;
const KEYS_A_ROW: usize = 5;
const STEP_NUMBER: Vec2 = vec2(1.5 * GAP, 2.5 * GAP);
const ONWARD_WIDTH: f32 = 12.0 * PAD;
const TAB_PAGE_HEIGHT: f32 = 27.0 * PAD;
const CAPTION_WIDTH: f32 = 210.0;
const COUNT_WIDTH: f32 = 40.0;
const TEXT_LINE: f32 = 32.0;
/// The first column of a grid. The others share the rest as if they were at least that many.
const GRID_NAME: f32 = 170.0;
const LEAST_GRID_COLUMNS: usize = 5;

/// The width that a node needs in a row, or `None` if it can take whatever is left.
fn fixed_width<G: Played>(ui: &Ui, node: &Node<G>, place: Place<G>) -> Option<f32> {
    match node {
        Node::Text { style: Style::Count, .. } => Some(COUNT_WIDTH),
        Node::Picture { .. } => Some(PICTURE),
        Node::Photo(photo) => Some(super::photos::room_for(photo.subject).x),
        Node::Offer(offer) => Some(offers::button(ui, offer, place).natural_width(ui)),
        Node::Stepper(stepper) if stepper.label.is_empty() => Some(NumberField::STEPPED_WIDTH),
        Node::Field(field) => super::fields::fixed_width(field),
        _ => None,
    }
}

/// Gives `content` a column of that width, in a row or anywhere else.
pub(super) fn column_of(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    // A row would start a column without a height at its middle.
    let height = if ui.layout().is_horizontal() { TARGET } else { 0.0 };
    ui.allocate_ui_with_layout(vec2(width, height), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        content(ui);
    });
}

impl<G: Played> Sender<'_, G> {
    pub(super) fn column(&mut self, ui: &mut Ui, nodes: &[Node<G>], place: Place<G>) {
        for node in nodes {
            let is_picture = matches!(node, Node::Picture { .. });
            let place = if is_picture { place.natural() } else { place.wide(ui.available_width()) };
            self.node(ui, node, place);
        }
    }

    pub(super) fn group(
        &mut self,
        ui: &mut Ui,
        shape: Shape,
        ink: Option<Ink>,
        children: &[Node<G>],
        place: Place<G>,
    ) {
        let is_inline = matches!(shape, Shape::Row | Shape::Note) && place.width.is_none();
        if is_inline {
            // In a wrapping row, the parts of a line stand one after the other.
            for child in children {
                self.node(ui, child, place);
            }
            return;
        }
        column_of(ui, place.width_in(ui), |ui| {
            if shape != Shape::Beside {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            }
            match shape {
                Shape::Panel => {
                    layout::panel(ui, colour(ui, ink), |ui| self.column(ui, children, place))
                }
                Shape::Column => self.column(ui, children, place),
                Shape::Numbered => self.numbered(ui, children, place),
                Shape::Exits => self.exits(ui, children, place),
                Shape::Beside => self.beside(ui, children, place),
                Shape::Row | Shape::Fields | Shape::Note | Shape::Strip => {
                    self.row(ui, children, place)
                }
                Shape::Captioned => layout::row(ui, |ui| {
                    for (nth, child) in children.iter().enumerate() {
                        let width = if nth == 0 { CAPTION_WIDTH } else { ui.available_width() };
                        self.node(ui, child, place.wide(width));
                    }
                }),
                Shape::Even | Shape::Choices => self.evenly(ui, children, children.len(), place),
                Shape::Answers => {
                    self.evenly(ui, children, children.len().clamp(2, MOST_COLUMNS), place)
                }
                Shape::TabPage => {
                    ui.set_min_height(TAB_PAGE_HEIGHT);
                    self.column(ui, children, place);
                }
                Shape::List => {
                    let fitting = (ui.available_width() / LIST_ITEM) as usize;
                    self.evenly(ui, children, fitting.clamp(1, MOST_COLUMNS), place.compact());
                }
                Shape::Tiles | Shape::LargeTiles | Shape::Keypad | Shape::Spaces => {
                    self.tiles(ui, shape, children)
                }
                Shape::Keys => layout::wrapped(ui, |ui| {
                    let width = layout::share(ui, KEYS_A_ROW);
                    for key in children.iter().flat_map(Node::offers) {
                        let clicked =
                            offers::button(ui, key, place.wide(width)).skipped_by_tab().show(ui);
                        self.take_if(ui, key, clicked);
                    }
                }),
                Shape::Wrap | Shape::Shelf => layout::wrapped(ui, |ui| {
                    for child in children {
                        self.node(ui, child, place.natural().compact());
                    }
                }),
            }
        });
    }

    fn numbered(&mut self, ui: &mut Ui, children: &[Node<G>], place: Place<G>) {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (number, child) in (1..).zip(children) {
            ui.horizontal_top(|ui| {
                let number = super::words(ui, &format!("{number}"), Style::Strong, Some(Ink::Gold));
                number.cell(ui, STEP_NUMBER);
                self.node(ui, child, place.natural());
            });
        }
    }

    /// They stand at the right end of their row.
    fn exits(&mut self, ui: &mut Ui, children: &[Node<G>], place: Place<G>) {
        ui.spacing_mut().item_spacing.x = GAP;
        layout::row_from_right(ui, |ui| {
            for child in children.iter().rev() {
                let is_primary = matches!(child, Node::Offer(offer) if offer.primary);
                let place = if is_primary { place.wide(ONWARD_WIDTH) } else { place.natural() };
                self.node(ui, child, place);
            }
        });
    }

    fn beside(&mut self, ui: &mut Ui, children: &[Node<G>], place: Place<G>) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = PAD;
            let width = layout::share(ui, children.len());
            for child in children {
                column_of(ui, width, |ui| {
                    ui.spacing_mut().item_spacing.x = GAP;
                    self.node(ui, child, place.wide(width));
                });
            }
        });
    }

    /// Those children that have no width of their own share what the others leave.
    fn row(&mut self, ui: &mut Ui, children: &[Node<G>], place: Place<G>) {
        let place = place.natural().compact();

        let mut widths = Vec::from_iter(children.iter().map(|child| fixed_width(ui, child, place)));
        let last_flexible = widths.iter().rposition(Option::is_none);
        // A heading in front of other words takes only its own width, as does a word that joins a
        // field to a picture.
        for (nth, (width, child)) in widths.iter_mut().zip(children).enumerate() {
            let around = &children[nth.saturating_sub(1)..];
            let joins = matches!(around, [Node::Field(_), _, Node::Picture { .. }, ..]);
            let Node::Text { text, style, .. } = child else { continue };
            let leads = matches!(style, Style::Title | Style::Strong) && Some(nth) < last_flexible;
            if joins || leads {
                let font = type_of(*style).font();
                let galley = ui.painter().layout_no_wrap(text.clone(), font, Color32::WHITE);
                *width = Some((galley.size().x + GAP).min(ui.available_width() / 2.0));
            }
        }
        let gaps = ui.spacing().item_spacing.x * children.len().saturating_sub(1) as f32;
        let left = ui.available_width() - gaps - widths.iter().flatten().sum::<f32>();
        let flexible = widths.iter().filter(|width| width.is_none()).count().max(1);
        let share = (left / flexible as f32).floor().max(TARGET);
        // A line of a sum has nothing to press, and can be lower.
        if let [Node::Text { .. }, Node::Text { style: Style::Count, .. }] = children[..] {
            ui.horizontal(|ui| {
                for (child, width) in children.iter().zip(widths) {
                    if let Node::Text { text, style, ink } = child {
                        super::words(ui, text, *style, *ink)
                            .cell(ui, vec2(width.unwrap_or(share), TEXT_LINE));
                    }
                }
            });
            return;
        }
        layout::row(ui, |ui| {
            for (child, width) in children.iter().zip(widths) {
                let width = width.unwrap_or(share);
                if child.is_empty() {
                    ui.allocate_space(vec2(width, TARGET));
                }
                let is_picture = matches!(child, Node::Picture { .. });
                self.node(ui, child, if is_picture { place } else { place.wide(width) });
            }
        });
    }

    /// In rows of that many equal cells.
    pub(super) fn evenly(
        &mut self,
        ui: &mut Ui,
        children: &[Node<G>],
        columns: usize,
        place: Place<G>,
    ) {
        if matches!(children.first(), Some(Node::Card(_))) {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        }
        let width = layout::share(ui, columns);
        let has_detail =
            |node: &Node<G>| matches!(node, Node::Offer(offer) if offers::shows_detail(offer));
        let is_detailed = children.iter().any(has_detail);
        for row in children.chunks(columns.max(1)) {
            ui.horizontal_top(|ui| {
                for child in row {
                    match child {
                        Node::Offer(offer) if is_detailed => self.detailed(ui, offer, width),
                        _ => self.node(ui, child, place.wide(width)),
                    }
                }
            });
        }
    }

    pub(super) fn matrix(&mut self, ui: &mut Ui, grid: &Grid<G>, place: Place<G>) {
        layout::panel(ui, None, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            let columns = grid.headings.len().max(LEAST_GRID_COLUMNS) as f32;
            let width = ((ui.available_width() - GRID_NAME) / columns - GAP / 2.0).floor();
            let place = place.compact();
            ui.horizontal_top(|ui| {
                ui.allocate_space(vec2(GRID_NAME, 0.0));
                for heading in &grid.headings {
                    column_of(ui, width, |ui| super::parts::heading(ui, heading));
                }
            });
            for row in &grid.rows {
                layout::row(ui, |ui| {
                    for (nth, cell) in row.iter().enumerate() {
                        self.node(ui, cell, place.wide(if nth == 0 { GRID_NAME } else { width }));
                    }
                });
            }
        });
    }
}
