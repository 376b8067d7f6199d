//! The rules reference on a phone.

use super::page::{Button, Dialog, Does, Node, Shape, Style, group, text};
use crate::text::search::{Found, LONGEST_QUESTION, Query};
use crate::text::t;
use crate::text::topics::Topic;

const MOST_RESULTS: usize = 6;

pub(super) struct Reading {
    pub topic: Topic,
    /// Its words are marked in whatever is read.
    pub question: String,
    /// The results show in place of the topic.
    pub searching: bool,
}

impl Reading {
    pub fn search(&mut self, question: &str) {
        self.question = question.chars().take(LONGEST_QUESTION).collect();
        self.searching = true;
    }

    pub fn dialog(&self) -> Dialog {
        let query = Query::new(&self.question);
        let mut children =
            vec![Node::Search { name: t!("rules-search"), value: self.question.clone() }];
        if self.searching && !query.is_empty() {
            children.extend(self.results(&query));
        } else {
            children.extend(self.article(&query));
        }
        Dialog { title: t!("rules"), close: Does::Read(None), children }
    }

    /// Each with the paragraph that answers best.
    fn results(&self, query: &Query) -> Vec<Node> {
        let found = query.search(self.topic.of_the_same_game());
        if found.is_empty() {
            return vec![text(t!("rules-none"), Style::Body)];
        }
        let result = |Found { topic, paragraph }: Found| {
            let open = Button::new(topic.article().title, Does::Read(Some(topic)));
            group(Shape::Column, [open.into(), Node::Marked { runs: query.marked(&paragraph) }])
        };
        found.into_iter().take(MOST_RESULTS).map(result).collect()
    }

    /// The topic, above the others of its game.
    fn article(&self, query: &Query) -> Vec<Node> {
        let article = self.topic.article();
        let mut nodes = vec![text(article.title, Style::Title)];
        nodes.extend(
            article.paragraphs.iter().map(|words| Node::Marked { runs: query.marked(words) }),
        );
        let others: Vec<Topic> = self.topic.of_the_same_game().collect();
        for chapter in others.chunk_by(|one, next| one.chapter() == next.chapter()) {
            let link = |&topic: &Topic| {
                Button::new(topic.article().title, Does::Read(Some(topic)))
                    .selected(topic == self.topic)
            };
            nodes.extend([
                text(chapter[0].chapter(), Style::Small),
                group(Shape::Wrap, chapter.iter().map(link)),
            ]);
        }
        // A new name takes the page back to its top.
        vec![group(Shape::Column, nodes).named(self.topic.article().title)]
    }
}
