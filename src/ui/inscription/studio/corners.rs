//! Taking a photo in: reading it, checking its corners, and straightening it.

use crate::formats::FileError;
use crate::formats::photos::{self, Progress};
use crate::inscription::sheets::layout::Slot;
use crate::scene::Icon;
use crate::store::read;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::{framing, photo};
use crate::ui::request::{Request, SheetRequest};
use crate::ui::screens::background::in_background;
use crate::ui::theme::{GAP, PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, layout};
use crate::vision;
use egui::{Context, Rect, TextureHandle, Ui, Vec2, vec2};
use image::RgbImage;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

enum News {
    Progress(Progress),
    Read(Result<Framed, FileError>),
    Straightened(Result<Vec<u8>, FileError>),
}

struct Framed {
    image: Arc<RgbImage>,
    texture: TextureHandle,
    corners: vision::Corners,
}

pub(super) struct Corners {
    path: PathBuf,
    /// The work under way, and how far it has come.
    busy: Option<(Receiver<News>, Progress)>,
    photo: Option<Framed>,
}

impl Corners {
    pub fn load(ctx: &Context, path: PathBuf) -> Corners {
        let (file, window) = (path.clone(), ctx.clone());
        let news = in_background(ctx, move |tell| {
            let read = read::photo(&file, |progress| tell(News::Progress(progress)));
            tell(News::Progress(Progress::Searching));
            tell(News::Read(read.map_err(|problem| problem.at(&file)).map(|image| Framed {
                texture: photo::texture_of(&window, &image),
                corners: vision::find_corners(&image),
                image: image.into(),
            })));
        });
        Corners { path, busy: Some((news, Progress::Reading)), photo: None }
    }

    /// Returns whether there is more to do.
    pub fn show(&mut self, ui: &mut Ui, slot: Slot, out: &mut Vec<Request>) -> bool {
        while let Some((news, shown)) = &mut self.busy
            && let Ok(news) = news.try_recv()
        {
            match news {
                News::Progress(progress) => *shown = progress,
                News::Read(Ok(photo)) => {
                    self.photo = Some(photo);
                    self.busy = None;
                }
                News::Straightened(Ok(jpeg)) => {
                    out.push(Request::Sheet(SheetRequest::KeepPhoto(slot, jpeg)));
                    return false;
                }
                News::Read(Err(error)) | News::Straightened(Err(error)) => {
                    out.push(Request::Warn(error.words()));
                    return false;
                }
            }
        }
        let Some((_, progress)) = self.busy else { return self.place(ui) };
        let bar = Rect::from_center_size(ui.max_rect().center(), vec2(24.0 * PAD, GAP));
        framing::progress(ui, bar, progress.share());
        let above = bar.translate(-Vec2::Y * TARGET).expand2(Vec2::Y * PAD);
        Text::new(progress.words(), Type::Heading).centred().at(ui, above);
        true
    }

    fn place(&mut self, ui: &mut Ui) -> bool {
        let Some(Framed { image, texture, corners }) = &mut self.photo else { return false };
        let cancelled = layout::row_from_right(ui, |ui| {
            let crossed = (!vision::is_sheet_shaped(corners)).then(|| t!("photo-crossed"));
            if Button::new(t!("photo-straighten")).primary().unless(crossed).show(ui) {
                let (image, corners, path) = (image.clone(), *corners, self.path.clone());
                let news = in_background(ui, move |tell| {
                    let jpeg = photos::straighten(&image, &corners);
                    tell(News::Straightened(jpeg.map_err(|problem| problem.at(&path))))
                });
                self.busy = Some((news, Progress::Straightening));
            }
            if Button::new(t!("photo-turn")).icon(Icon::Turn).show(ui) {
                corners.rotate_left(1);
            }
            let cancelled = Button::new(t!("photo-cancel")).show(ui);
            Text::new(t!("photo-help"), Type::Body).across(ui, TARGET);
            cancelled
        });
        framing::corners(ui, ui.available_rect_before_wrap().shrink(PAD), texture, corners);
        !cancelled
    }
}
