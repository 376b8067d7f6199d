//! The rules reference on a phone.

use super::page::{Button, Dialog, Does, Node, Shape, Style, group, text};
use crate::text::topics::Topic;

/// One topic, above the others of its game.
pub(super) fn dialog(open: Topic) -> Dialog {
    let article = open.article();
    let mut nodes: Vec<Node> =
        article.paragraphs.into_iter().map(|words| text(words, Style::Body)).collect();
    let others: Vec<Topic> = open.of_the_same_game().collect();
    for chapter in others.chunk_by(|one, next| one.chapter() == next.chapter()) {
        let link = |&topic: &Topic| {
            Button::new(topic.article().title, Does::Read(Some(topic))).selected(topic == open)
        };
        nodes.extend([
            text(chapter[0].chapter(), Style::Small),
            group(Shape::Wrap, chapter.iter().map(link)),
        ]);
    }
    Dialog { title: article.title, close: Does::Read(None), children: nodes }
}
