//! Photos of the players' own sheets: a picture to tap on, and the dialogs about them.

use super::{Desk, Overlay};
use crate::scene::Icon;
use crate::screens::inscription::offers::photos::Pointing;
use crate::screens::inscription::offers::photos::{Act, Board, Choice, Prompt, Shown, Touch};
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::inscription::widgets::{framing, photo};
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, PAD, RADIUS, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, figures, layout, paint, press};
use egui::{
    Align2, Context, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

const WIDTH: f32 = 660.0;
const SIDE_WIDTH: f32 = 400.0;
const PICTURE: Vec2 = vec2(716.0, 560.0);
const TILE: Vec2 = vec2(70.0, 58.0);
const CUTOUT: f32 = 72.0;
/// In points: by how much a click may miss what is printed.
const MISS: f32 = 6.0;

/// What the screen keeps of the photos from one pass to the next.
#[derive(Default)]
pub(super) struct Viewing {
    pub pointing: Pointing,
    /// Each is for the picture of that name: the pad's, and a dialog's.
    lenses: [(String, Lens); 2],
}

impl Desk<'_> {
    pub(super) fn act(&mut self, ctx: &Context, act: Act, touch: Touch) {
        let photos = self.photos;
        if let Act::Shoot(shot) = act {
            self.out.extend(
                photos.wanted(shot).map(|it| Request::AskForFile(FilePurpose::SheetPhoto(it))),
            );
        }
        match photos.act(act, touch, &mut self.viewing.pointing) {
            Ok(order) => order.into_iter().for_each(|order| self.send(order)),
            Err(objection) => self.out.push(Request::Refuse(objection)),
        }
        if let Some((seat, sheet)) = self.viewing.pointing.counted.take() {
            self.open(Overlay::Count(seat, sheet));
        }
        press::screen_changed(ctx);
        ctx.request_repaint();
    }

    /// Returns whether it was pressed.
    pub(super) fn choose(
        &mut self,
        ui: &mut Ui,
        choice: Choice,
        style: impl FnOnce(Button) -> Button,
    ) -> bool {
        let mut button = Button::new(choice.label).name(choice.name).unless(choice.blocked);
        if let Some(icon) = choice.icon.or(choice.asset.map(Icon::from)) {
            button = button.icon(icon);
        }
        if let Some(chosen) = choice.chosen {
            button = button.selected(chosen);
        }
        let pressed = style(if choice.primary { button.primary() } else { button }).show(ui);
        if pressed {
            self.act(ui, choice.act, Touch::default());
        }
        pressed
    }
}

/// The picture fills `room`, with two buttons that zoom in its corner.
pub(super) fn board(ui: &mut Ui, desk: &mut Desk, board: Board, room: Rect, in_dialog: bool) {
    let (shown, lens) = &mut desk.viewing.lenses[usize::from(in_dialog)];
    if *shown != board.photo {
        (*shown, *lens) = (board.photo.clone(), Lens::default());
    }
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
    ui.shrink_clip_rect(room);
    let id = Id::unique(("board", in_dialog));
    let response = ui.interact(room, id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &board.name));
    let to_screen = lens.steer(ui, room, response.drag_delta());
    match photo::of_album(ui, &board.photo) {
        Some(texture) => photo::paint(ui.painter(), &texture, photo::sheet_rect(to_screen), 1.0),
        None => {
            paint::plate(ui.painter(), photo::sheet_rect(to_screen), palette(ui).well, Stroke::NONE)
        }
    }
    figures::draw(ui.painter(), &board.marks, to_screen);
    let mut tapped = response.interact_pointer_pos().filter(|_| press::clicked(&response));
    for (nth, (name, token)) in board.targets.iter().enumerate() {
        let rect = to_screen
            * Rect::from_center_size(Pos2::from(token.at), Vec2::splat(1.4 * token.radius));
        let spot = ui.interact(rect, Id::unique(("spot", in_dialog, nth)), Sense::click());
        spot.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        if spot.has_focus() {
            ui.painter().rect_stroke(
                rect,
                RADIUS,
                Stroke::new(2.0, palette(ui).text),
                StrokeKind::Outside,
            );
        }
        tapped = press::clicked(&spot).then(|| rect.center()).or(tapped);
        spot.on_hover_text(name);
    }
    let at = tapped.map(|at| (to_screen.inverse() * at).into());
    if let Some(act) = board.act.filter(|_| at.is_some()) {
        desk.act(ui, act, Touch { at, reach: MISS / to_screen.scaling, corners: None });
    }
}

/// For the picture that `board` shows.
pub(super) fn zoom_buttons(ui: &mut Ui, desk: &mut Desk, in_dialog: bool) {
    desk.viewing.lenses[usize::from(in_dialog)].1.buttons(ui, |button| button);
}

pub(super) fn reminder(ui: &mut Ui, desk: &mut Desk) {
    let Some((words, choice)) = desk.photos.reminder() else { return };
    layout::panel(ui, None, |ui| {
        layout::row(ui, |ui| {
            layout::from_right(ui, |ui| {
                desk.choose(ui, choice, |button| button);
                Text::new(words, Type::Body).cell(ui, vec2(ui.available_width() - GAP, TARGET));
            })
        })
    });
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) {
    let Some(Prompt { title, lines, shown, rows, tiles, close }) =
        desk.photos.prompt(&desk.viewing.pointing)
    else {
        return;
    };
    let has_picture = matches!(shown, Shown::Corners { .. } | Shown::Board(_));
    let width = if has_picture { PICTURE.x + PAD + SIDE_WIDTH } else { WIDTH };
    let stays = layout::dialog(ctx, &title, width, |ui| {
        let words = |ui: &mut Ui, desk: &mut Desk| {
            for (nth, line) in lines.into_iter().enumerate() {
                Text::new(line, if nth == 0 { Type::Body } else { Type::Small }).show(ui);
            }
            for row in rows {
                layout::row(ui, |ui| {
                    let width = layout::share(ui, row.len());
                    row.into_iter().for_each(|it| _ = desk.choose(ui, it, |it| it.width(width)));
                });
            }
        };
        if has_picture {
            let (_, area) = ui.allocate_space(vec2(width, PICTURE.y));
            let (room, side) = area.split_left_right_at_x(area.left() + PICTURE.x);
            let zooms = matches!(shown, Shown::Board(_));
            picture(ui, desk, shown, room);
            layout::column(ui, "photo words", side.with_min_x(side.left() + PAD), |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                if zooms {
                    layout::row(ui, |ui| zoom_buttons(ui, desk, true));
                }
                words(ui, desk);
            });
            return false;
        }
        ui.spacing_mut().item_spacing.y = GAP;
        let height = match shown {
            Shown::Progress(_) => GAP,
            Shown::Cutouts(_) => CUTOUT,
            _ => 0.0,
        };
        let (_, room) = ui.allocate_space(vec2(width, height));
        picture(ui, desk, shown, room);
        words(ui, desk);
        if !tiles.is_empty() {
            layout::wrapped(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0 - 1.0);
                tiles.into_iter().for_each(|it| tile(ui, desk, it));
            });
        }
        false
    });
    if !stays {
        desk.act(ctx, close, Touch::default());
    }
}

fn picture(ui: &mut Ui, desk: &mut Desk, shown: Shown, room: Rect) {
    match shown {
        Shown::Nothing => {}
        Shown::Progress(share) => framing::progress(ui, room, share),
        Shown::Board(shown) => board(ui, desk, shown, room, true),
        Shown::Corners { photo, corners, .. } => {
            let mut dragged = corners;
            if let Some(texture) = photo::of_album(ui, &photo) {
                framing::corners(ui, room.shrink(PAD + 2.0), &texture, &mut dragged);
            }
            if dragged != corners {
                desk.act(ui, Act::Place, Touch { corners: Some(dragged), ..Touch::default() });
            }
        }
        Shown::Cutouts(names) => {
            for (nth, name) in names.iter().enumerate() {
                let along = (nth as f32 - (names.len() - 1) as f32 / 2.0) * (CUTOUT + GAP);
                let rect =
                    Rect::from_center_size(room.center() + Vec2::X * along, Vec2::splat(CUTOUT));
                photo::of_album(ui, name).inspect(|it| photo::paint(ui.painter(), it, rect, 1.0));
            }
        }
    }
}

fn tile(ui: &mut Ui, desk: &mut Desk, choice: Choice) {
    let (rect, pressed) =
        Tile::new(choice.name).selected(choice.chosen == Some(true)).show(ui, TILE);
    let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - PAD);
    if let Some(asset) = choice.asset {
        let centre = if choice.label.is_empty() { rect.center() } else { picture.center() };
        figures::token(ui.painter(), asset, centre, TARGET - GAP);
    }
    paint::text(
        ui.painter(),
        words,
        Align2::CENTER_TOP,
        &choice.label,
        Type::Tiny.font(),
        palette(ui).faint,
    );
    if pressed {
        desk.act(ui, choice.act, Touch::default());
    }
}
