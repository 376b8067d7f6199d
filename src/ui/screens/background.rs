//! Slow work for a page, on a thread of its own.

use egui::Context;
use std::sync::mpsc::{self, Receiver};

/// Whatever `work` tells arrives at the receiver, and repaints the window.
pub fn in_background<T: Send + 'static>(
    ctx: &Context,
    work: impl FnOnce(&dyn Fn(T)) + Send + 'static,
) -> Receiver<T> {
    let ((sender, news), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        work(&|news| {
            // Nobody listens once the page is closed.
            let _ = sender.send(news);
            ctx.request_repaint();
        });
    });
    news
}
