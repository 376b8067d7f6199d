//! Taking a photo in: reading it, dragging four corners onto the sheet's, and straightening it.

use crate::inscription::sheets::layout::Slot;
use crate::scene::Icon;
use crate::store::FileError;
use crate::store::photos::{self, Progress};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::photo;
use crate::ui::request::{Request, SheetRequest};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout, paint};
use egui::{
    Align2, Context, Id, Key, Rect, Role, Sense, Shape, Stroke, TextureHandle, Ui, Vec2,
    WidgetInfo, vec2,
};
use image::RgbImage;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

/// Where the corners start, as a fraction of the photo from its edges.
const INSET: f32 = 0.06;
const GUIDES: usize = 4;

enum News {
    Progress(Progress),
    Read(Result<(Arc<RgbImage>, TextureHandle), FileError>),
    Straightened(Result<Vec<u8>, FileError>),
}

pub(super) struct Corners {
    path: PathBuf,
    /// The work under way, and how far it has come.
    busy: Option<(Receiver<News>, f32, String)>,
    photo: Option<(Arc<RgbImage>, TextureHandle)>,
    corners: photos::Corners,
}

fn in_background(
    ctx: &Context,
    work: impl FnOnce(&dyn Fn(News)) + Send + 'static,
) -> Receiver<News> {
    let ((sender, news), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        work(&|news| {
            // Nobody listens once the studio is closed.
            let _ = sender.send(news);
            ctx.request_repaint();
        });
    });
    news
}

impl Corners {
    pub fn load(ctx: &Context, path: PathBuf) -> Corners {
        let (file, window) = (path.clone(), ctx.clone());
        let news = in_background(ctx, move |tell| {
            let read = photos::read(&file, |progress| tell(News::Progress(progress)))
                .map_err(|problem| problem.at(&file));
            tell(News::Read(
                read.map(|image| (photo::texture_of(&window, &image), image))
                    .map(|(texture, image)| (image.into(), texture)),
            ));
        });
        let (near, far) = (INSET, 1.0 - INSET);
        Corners {
            path,
            busy: Some((news, 0.0, t!("photo-reading"))),
            photo: None,
            corners: [[near, near], [far, near], [far, far], [near, far]],
        }
    }

    /// Returns whether there is more to do.
    pub fn show(&mut self, ui: &mut Ui, slot: Slot, out: &mut Vec<Request>) -> bool {
        while let Some(news) = self.busy.as_ref().and_then(|(news, ..)| news.try_recv().ok()) {
            match (news, &mut self.busy) {
                (News::Progress(progress), Some((_, share, words))) => {
                    (*share, *words) = [
                        (0.1, t!("photo-reading")),
                        (0.3, t!("photo-decoding")),
                        (0.8, t!("photo-scaling")),
                    ][progress as usize]
                        .clone()
                }
                (News::Read(Ok(photo)), _) => (self.photo, self.busy) = (Some(photo), None),
                (News::Straightened(Ok(jpeg)), _) => {
                    out.push(Request::Sheet(SheetRequest::KeepPhoto(slot, jpeg)));
                    return false;
                }
                (News::Read(Err(error)) | News::Straightened(Err(error)), _) => {
                    out.push(Request::Warn(error.words()));
                    return false;
                }
                _ => {}
            }
        }
        match (&self.busy, self.photo.clone()) {
            (None, Some((image, texture))) => self.place(ui, image, &texture),
            (busy, _) => {
                let (share, words) = busy
                    .as_ref()
                    .map_or((0.0, String::new()), |(_, share, words)| (*share, words.clone()));
                let bar = Rect::from_center_size(ui.max_rect().center(), vec2(24.0 * PAD, GAP));
                paint::plate(ui.painter(), bar, palette(ui).raised, Stroke::NONE);
                paint::plate(
                    ui.painter(),
                    bar.split_left_right_at_fraction(share).0,
                    palette(ui).gold,
                    Stroke::NONE,
                );
                Text::new(words, Type::Heading)
                    .centred()
                    .at(ui, bar.translate(-Vec2::Y * TARGET).expand2(Vec2::Y * PAD));
                true
            }
        }
    }

    fn place(&mut self, ui: &mut Ui, image: Arc<RgbImage>, texture: &TextureHandle) -> bool {
        let cancelled = layout::row(ui, |ui| {
            layout::from_right(ui, |ui| {
                if Button::new(t!("photo-straighten"))
                    .primary()
                    .unless((!photos::is_sheet_shaped(&self.corners)).then(|| t!("photo-crossed")))
                    .show(ui)
                {
                    let (corners, path) = (self.corners, self.path.clone());
                    let news = in_background(ui, move |tell| {
                        tell(News::Straightened(
                            photos::straighten(&image, &corners)
                                .map_err(|problem| problem.at(&path)),
                        ))
                    });
                    self.busy = Some((news, 0.5, t!("photo-straightening")));
                }
                if Button::new(t!("photo-turn")).icon(Icon::Turn).show(ui) {
                    self.corners.rotate_left(1);
                }
                let cancelled = Button::new(t!("photo-cancel")).show(ui);
                Text::new(t!("photo-help"), Type::Body)
                    .cell(ui, vec2(ui.available_width(), TARGET));
                cancelled
            })
        });
        let (room, colours) = (ui.available_rect_before_wrap().shrink(PAD), palette(ui));
        let rect = Rect::from_center_size(
            room.center(),
            texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem(),
        );
        photo::paint(ui.painter(), texture, rect, 1.0);
        ui.interact(rect, Id::unique("photo"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("photo-name")));
        let on_screen = |point: [f32; 2]| rect.lerp_inside(Vec2::from(point));
        if photos::is_sheet_shaped(&self.corners) {
            let project = photos::perspective(&self.corners);
            for at in (1..GUIDES).map(|guide| guide as f32 / GUIDES as f32) {
                for ends in [[[at, 0.0], [at, 1.0]], [[0.0, at], [1.0, at]]] {
                    ui.painter().line_segment(
                        ends.map(|end| on_screen(project(end))),
                        Stroke::new(1.0, colours.gold.gamma_multiply(0.5)),
                    );
                }
            }
        }
        ui.painter().add(Shape::closed_line(
            self.corners.map(on_screen).to_vec(),
            Stroke::new(2.0, colours.gold),
        ));
        for (index, corner) in self.corners.iter_mut().enumerate() {
            let name = t!("photo-corner", corner = index);
            let response = ui.interact(
                Rect::from_center_size(on_screen(*corner), Vec2::splat(TARGET)),
                Id::unique(("corner", index)),
                Sense::drag(),
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            // The arrow keys move a corner that has the keyboard.
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(
                    response.id,
                    egui::EventFilter {
                        horizontal_arrows: true,
                        vertical_arrows: true,
                        ..Default::default()
                    },
                )
            });
            let arrow = |key: Key| {
                f32::from(u8::from(
                    response.has_focus() && ui.input(|input| input.key_pressed(key)),
                ))
            };
            let nudge = vec2(
                arrow(Key::ArrowRight) - arrow(Key::ArrowLeft),
                arrow(Key::ArrowDown) - arrow(Key::ArrowUp),
            );
            let at = response.interact_pointer_pos().unwrap_or(on_screen(*corner) + 2.0 * nudge);
            *corner = ((rect.clamp(at) - rect.min) / rect.size()).into();
            let at = on_screen(*corner);
            ui.painter().circle_stroke(
                at,
                PAD,
                Stroke::new(3.0, if response.has_focus() { colours.text } else { colours.gold }),
            );
            let label = Rect::from_center_size(
                at + Vec2::X * (at.x - rect.center().x).signum() * 4.5 * PAD,
                vec2(6.0 * PAD, PAD + GAP),
            );
            paint::plate(ui.painter(), label, colours.gold, Stroke::NONE);
            paint::text(
                ui.painter(),
                label,
                Align2::CENTER_CENTER,
                &name,
                Type::Caption.font(),
                colours.on_accent,
            );
        }
        !cancelled
    }
}
