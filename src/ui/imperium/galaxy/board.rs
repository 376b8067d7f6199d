//! The board: select a system to see what is adjacent, and drag a tile onto another to swap them.

use super::{GalaxyPage, Selection};
use crate::imperium::Table;
use crate::imperium::galaxy::Spot;
use crate::scene::imperium::galaxy::{HEX, centre, outline};
use crate::scene::{Dash, Figure, Icon, Ink};
use crate::text::imperium::galaxy as words;
use crate::text::{Words, t};
use crate::ui::widgets::figures;
use egui::emath::TSTransform;
use egui::{CursorIcon, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

pub(super) fn show(ui: &mut Ui, area: Rect, page: &mut GalaxyPage, table: Option<&Table>) {
    let (chart, galaxy) = (page.chart(table), &page.draft.galaxy);
    let scale = (area.size() / Vec2::from(chart.size())).min_elem().max(0.1);
    let to_screen = TSTransform::new(area.center().to_vec2(), scale);
    let mut places = Vec::new();
    for (position, spot) in galaxy.spots() {
        let name = t!("galaxy-position", position = position, what = spot.words());
        places.push((Selection::Position(position), centre(position), name));
    }
    for (tile, at) in chart.off_board() {
        places.push((Selection::Beside(tile.number), at, words::tile(tile)));
    }
    let pointer = ui.input(|input| input.pointer.interact_pos()).map(|at| to_screen.inverse() * at);
    let under_pointer = pointer.and_then(|pointer| {
        let distance = |position: usize| Pos2::from(centre(position)).distance(pointer);
        let positions = galaxy.spots().map(|(position, _)| position);
        let near = positions.filter(|&position| distance(position) < HEX);
        near.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    });

    let mut picture = chart.figures([0.0; 2], false);
    let (mut selected, mut dragged) = (page.selected, None);
    let adjacent = page.adjacent();
    let mark =
        |position: usize, width: f32, ink: Ink, dash| outline(centre(position), width, ink, dash);
    for position in galaxy.warnings().iter().flat_map(|warning| warning.positions) {
        picture.push(mark(position, 0.7, Ink::Red, Dash::Dashed));
    }
    let unsure = page.draft.unsure_homes().to_vec();
    picture.extend(unsure.iter().map(|&position| mark(position, 0.5, Ink::Gold, Dash::Dashed)));
    for (position, _) in page.draft.locks() {
        let [x, y] = centre(position);
        let (centre, size) = ([x - 0.72 * HEX, y], 0.3 * HEX);
        picture.push(Figure::Icon { icon: Icon::Lock, centre, size, paint: Ink::Gold.into() });
        picture.push(mark(position, 0.4, Ink::Gold, Dash::Solid));
    }
    for (place, at, name) in places {
        // Rectangles of this size tile the board as bricks do.
        let rect = to_screen * Rect::from_center_size(at.into(), HEX * Vec2::new(1.5, 1.73));
        let id = ui.auto_id_with(("hex", at.map(|value| value as i32)));
        let response = ui.interact(rect, id, Sense::click_and_drag());
        let is_selected = page.selected == Some(place);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &name));
        if response.clicked() {
            selected = if is_selected { None } else { Some(place) };
        }
        if let (Selection::Position(position), true) = (place, response.dragged()) {
            dragged = Some(position).filter(|_| galaxy.spot(position) != Spot::Nothing);
        }
        if is_selected {
            picture.push(outline(at, 1.0, Ink::Gold, Dash::Solid));
        } else if adjacent.contains(&place) {
            picture.push(outline(at, 0.8, Ink::Teal, Dash::Solid));
        } else if response.hovered() || response.has_focus() {
            picture.push(outline(at, 0.5, Ink::Text, Dash::Solid));
        }
    }
    if let Some((position, pointer)) = dragged.zip(pointer) {
        ui.set_cursor_icon(CursorIcon::Grabbing);
        let paint = Ink::Paper.faded(0.8);
        picture.push(Figure::Disc { centre: centre(position), radius: 0.85 * HEX, paint });
        picture.extend(under_pointer.map(|target| mark(target, 1.0, Ink::Gold, Dash::Solid)));
        picture.extend(chart.spot(position, pointer.into(), false));
    }
    figures::draw(ui.painter(), &picture, to_screen);

    match selected {
        Some(Selection::Position(position)) if unsure.contains(&position) => {
            page.edit(|galaxy| galaxy.toggle_home(position, &unsure))
        }
        _ => page.selected = selected,
    }
    let dropped = std::mem::replace(&mut page.dragged, dragged).filter(|_| dragged.is_none());
    if let Some((from, to)) = dropped.zip(under_pointer).filter(|(from, to)| from != to) {
        page.edit(|galaxy| galaxy.swap(from, to));
    }
}

impl GalaxyPage {
    /// What is adjacent to the selection, on the board and beside it.
    pub(super) fn adjacent(&self) -> Vec<Selection> {
        let Some(selected) = self.selected else { return Vec::new() };
        let (galaxy, beside) = (&self.draft.galaxy, self.chart(None).off_board());
        let linked = |tile| galaxy.through_wormholes(tile, self.nexus_active);
        match selected {
            Selection::Position(position) => {
                let near = galaxy.adjacent(position, self.nexus_active).into_iter();
                let far = beside.iter().filter(|(tile, _)| linked(tile).contains(&position));
                let far = far.map(|(tile, _)| Selection::Beside(tile.number));
                near.map(Selection::Position).chain(far).collect()
            }
            Selection::Beside(number) => {
                let tiles = beside.iter().filter(|(tile, _)| tile.number == number);
                tiles.flat_map(|(tile, _)| linked(tile)).map(Selection::Position).collect()
            }
        }
    }
}
