//! The rules reference on a phone.

use crate::screens::tree::{Dialog, Node, Shape, Style, group, text};
use crate::screens::{Offer, Press, Screens};
use crate::text::search::{Found, LONGEST_QUESTION, Query};
use crate::text::t;
use crate::text::topics::Topic;

const MOST_RESULTS: usize = 6;

pub(super) struct OpenRules {
    pub topic: Topic,
    /// Its words are marked in whatever is read.
    pub question: String,
    /// The results show in place of the topic.
    pub searching: bool,
}

fn link<G: Screens>(topic: Topic) -> Offer<G> {
    Offer::new(topic.article().title, Press::Rules(Some(topic)))
}

impl OpenRules {
    pub fn search(&mut self, question: &str) {
        self.question = question.chars().take(LONGEST_QUESTION).collect();
        self.searching = true;
    }

    pub fn dialog<G: Screens>(&self) -> Dialog<G> {
        let query = Query::new(&self.question);
        let mut children =
            vec![Node::Question { name: t!("rules-search"), value: self.question.clone() }];
        if self.searching && !query.is_empty() {
            children.extend(self.results(&query));
        } else {
            children.extend(self.article(&query));
        }
        Dialog::new(t!("rules"), Press::Rules(None), children)
    }

    /// Each rule, under the way to its topic.
    fn results<G: Screens>(&self, query: &Query) -> Vec<Node<G>> {
        let found = query.search(self.topic.of_the_same_game());
        if found.is_empty() {
            return vec![text(t!("rules-none"), Style::Body)];
        }
        let result = |Found { topic, paragraph }: Found| {
            let answer = Node::Marked { runs: query.marked(&paragraph) };
            group(Shape::Column, [link(topic).into(), answer])
        };
        found.into_iter().take(MOST_RESULTS).map(result).collect()
    }

    /// The topic, above the others of its game.
    fn article<G: Screens>(&self, query: &Query) -> Vec<Node<G>> {
        let article = self.topic.article();
        let mut nodes = vec![text(article.title, Style::Title)];
        let marked = |words: &String| Node::Marked { runs: query.marked(words) };
        nodes.extend(article.paragraphs.iter().map(marked));
        let others: Vec<Topic> = self.topic.of_the_same_game().collect();
        for chapter in others.chunk_by(|one, next| one.chapter() == next.chapter()) {
            let links = chapter.iter().map(|&topic| link(topic).chosen(topic == self.topic));
            nodes.extend([text(chapter[0].chapter(), Style::Small), group(Shape::Wrap, links)]);
        }
        // A new name takes the page back to its top.
        vec![group(Shape::Column, nodes).named(self.topic.article().title)]
    }
}
