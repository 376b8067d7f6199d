//! Dice that look like dice.

use crate::inscription::Resource;
use crate::inscription::table::dice::{Dice, Face};
use crate::scene;
use crate::text::{Words, t};
use crate::ui::theme::{BLACK_DIE, LIGHT, SHADOW, palette};
use crate::ui::widgets::{figures, name_area, paint};
use egui::emath::TSTransform;
use egui::{Color32, Painter, Rect, StrokeKind, Ui, vec2};

#[derive(Clone, Copy)]
pub enum Die {
    /// A face of `None` is a die that has not been rolled.
    Black(Option<Resource>),
    Focus(Resource, Option<Face>),
}

impl Die {
    /// The black dice, sorted, and then the focus dice.
    pub fn all_six(dice: Dice) -> impl Iterator<Item = Die> {
        let mut black = [0, 1, 2].map(|nth| dice.black.map(|faces| faces[nth]));
        black.sort();
        let focus = Resource::ALL.map(|resource| Die::Focus(resource, dice.focus_face(resource)));
        black.map(Die::Black).into_iter().chain(focus)
    }
}

/// A focus face's one or two icons, in a square.
pub fn face(painter: &Painter, face: Face, rect: Rect, colour: Color32) {
    let size = rect.size().min_elem();
    let (offsets, scale): (&[f32], f32) =
        if face.icons() == 2 { (&[-0.25, 0.25], 0.5) } else { (&[0.0], 0.8) };
    for &offset in offsets {
        let centre = rect.center() + vec2(offset, offset) * size;
        paint::icon(painter, face.resource().into(), centre, size * scale, colour);
    }
}

/// `settled` runs from 0 to 1 as the die comes to rest.
pub fn die(ui: &mut Ui, die: Die, rect: Rect, settled: f32) {
    let (body, shown, name) = match die {
        Die::Black(shown) => {
            let name = shown.map(|face| t!("black-die", face = face.words()));
            (BLACK_DIE, shown.map(Face::Single), name)
        }
        Die::Focus(resource, shown) => {
            (LIGHT.of(resource), shown, shown.map(|face| t!("focus-die", face = face.words())))
        }
    };
    let (painter, size) = (ui.painter(), rect.width());
    let corner = size * 0.2;
    let (Some(shown), Some(name)) = (shown, name) else {
        let edge = palette(ui).outline();
        painter.rect(rect, corner, body.gamma_multiply(0.16), edge, StrokeKind::Inside);
        return;
    };
    let lifted = rect.translate(vec2(0.0, -(1.0 - settled) * size * 0.3));
    let top = lifted.scale_from_center(0.7 + 0.3 * settled);
    painter.rect_filled(top.translate(vec2(0.0, size * 0.06)), corner, SHADOW);
    let figures = scene::inscription::die(
        shown,
        matches!(die, Die::Black(_)),
        top.center().into(),
        top.width(),
    );
    figures::draw(painter, &figures, TSTransform::IDENTITY);
    name_area(ui, rect, &name).on_hover_text(name);
}
