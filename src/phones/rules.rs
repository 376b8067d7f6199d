//! The rules reference on a phone, and the way to it from a refusal.

use super::page::{self, Button, Does, Node, Picture, Shape, Style, group, text};
use crate::scene::Icon;
use crate::text::t;
use crate::text::topics::Topic;

/// Why a tap is refused, and the rule that says so, if one does.
#[derive(Clone)]
pub struct Objection {
    pub why: String,
    pub rule: Option<Topic>,
}

impl From<String> for Objection {
    fn from(why: String) -> Objection {
        Objection { why, rule: None }
    }
}

impl Objection {
    pub(super) fn link(&self) -> Option<Box<Node>> {
        self.rule
            .map(|topic| Box::new(Button::new(t!("rules-show"), Does::Read(Some(topic))).into()))
    }
}

pub(super) fn button(at: Topic) -> Node {
    Button::new(t!("rules"), Does::Read(Some(at))).picture(Picture::icon(Icon::Book)).into()
}

/// One topic, above the others of its game.
pub(super) fn dialog(open: Topic) -> Node {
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
    page::dialog(article.title, Does::Read(None), nodes)
}
