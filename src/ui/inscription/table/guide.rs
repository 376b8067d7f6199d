//! The guide's lessons: beside the game while it is played, or large, one at a time.

use super::Desk;
use crate::inscription::Lesson;
use crate::scene::inscription::sheet::lesson_diagram;
use crate::screens::inscription::offers::Step;
use crate::text::t;
use crate::ui::theme::{PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, figures, layout};
use egui::{Context, Key, Modifiers, Ui, vec2};

/// Room for the longest lesson, so that the buttons stay where they are.
const TEXT_HEIGHT: f32 = 150.0;

fn picture(ui: &mut Ui, desk: &Desk, lesson: Lesson, scale: f32) {
    let figures = lesson_diagram(lesson, desk.view.round().and_then(|round| round.dice));
    if !figures.is_empty() {
        figures::diagram(ui, &figures, scale);
    }
}

pub(super) fn beside(ui: &mut Ui, desk: &Desk) {
    let (lessons, colours) = (desk.view.lessons_for_marking(), palette(ui));
    for &lesson in &lessons {
        let article = crate::text::inscription::topics::lesson(lesson);
        layout::panel(ui, Some(colours.blue), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            Text::new(article.title, Type::Strong).show(ui);
            picture(ui, desk, lesson, if lessons.len() > 1 { 0.6 } else { 0.9 });
            for paragraph in article.paragraphs {
                Text::new(paragraph, Type::Small).colour(colours.text).show(ui);
            }
        });
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, nth: &mut usize) -> bool {
    let lessons = desk.view.lessons();
    let Some(&lesson) = lessons.get(*nth) else { return false };
    let (article, last) =
        (crate::text::inscription::topics::lesson(lesson), *nth + 1 == lessons.len());
    layout::dialog(ctx, &t!("guide"), 720.0, |ui| {
        Text::new(&article.title, Type::Title).show(ui);
        picture(ui, desk, lesson, 2.6);
        ui.vertical(|ui| {
            ui.set_min_height(TEXT_HEIGHT);
            article
                .paragraphs
                .iter()
                .for_each(|paragraph| drop(Text::new(paragraph, Type::Lead).show(ui)));
        });
        layout::row(ui, |ui| {
            if *nth > 0 && Button::new(t!("guide-back")).show(ui) {
                *nth -= 1;
            }
            if lessons.len() > 1 {
                Text::new(t!("guide-count", nth = *nth + 1, count = lessons.len()), Type::Small)
                    .cell(ui, vec2(6.0 * PAD, TARGET));
            }
            layout::from_right(ui, |ui| {
                let label = match lesson {
                    Lesson::Stop => t!("guide-go-on"),
                    _ if last => t!("guide-done"),
                    _ => t!("guide-next"),
                };
                let onward = Button::new(label).primary().width(12.0 * PAD).show(ui);
                if onward
                    || (ui.memory(|memory| memory.focused().is_none())
                        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space)))
                {
                    *nth += 1;
                    match desk.offers.step().filter(|_| lesson == Lesson::Stop) {
                        Some(Step::Press(offer)) => desk.take(&offer),
                        Some(Step::Cards(_) | Step::GameOver) | None => {}
                    }
                    ui.request_repaint();
                }
                let stop = desk.offers.end_early().filter(|_| lesson == Lesson::Stop);
                let stopped = stop.is_some_and(|offer| {
                    desk.button(ui, &offer, |button| {
                        button.label(t!("guide-stop")).name(t!("guide-stop"))
                    })
                });
                stopped || *nth == lessons.len()
            })
        })
    })
}
