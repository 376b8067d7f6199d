//! Searching the rules with a question in everyday words.

use super::topics::Topic;
use super::{Language, t};
use deunicode::deunicode;
use snowball_stemmers_rs::{Algorithm, Stemmer};

/// The longest question, in characters.
pub const LONGEST_QUESTION: usize = 80;
/// The constants of Okapi BM25: how soon a repeated word stops counting, and how much a long
/// paragraph is marked down.
const SATURATION: f32 = 1.2;
const LENGTH_WEIGHT: f32 = 0.2;
/// A word in a topic's title, and one in a rule's everyday questions, count as this many in the rule.
const TITLE_WEIGHT: f32 = 1.5;
const QUESTION_WEIGHT: f32 = 2.0;
const MOST_RESULTS: usize = 12;
/// A shorter stem is matched only whole.
const SHORTEST_PREFIX: usize = 4;

/// A word in lower case and without accents, since people search as they type.
struct Word {
    whole: String,
    stem: String,
}

impl Word {
    fn new(word: &str) -> Word {
        let stemmer = Stemmer::create(match Language::spoken() {
            Language::English => Algorithm::English,
            Language::French => Algorithm::French,
            Language::Polish => Algorithm::Polish,
        });
        let word = word.to_lowercase();
        Word { whole: deunicode(&word), stem: deunicode(&stemmer.stem(&word)) }
    }

    /// A word that is half typed, or typed without its accents, has another stem but the same start.
    fn is_form_of(&self, other: &Word) -> bool {
        let starts = |word: &Word, with: &Word| {
            with.stem.len() >= SHORTEST_PREFIX && word.whole.starts_with(&with.stem)
        };
        let is_same = self.stem == other.stem || self.whole == other.whole;
        is_same || starts(other, self) || starts(self, other)
    }
}

fn words(text: &str) -> impl Iterator<Item = Word> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Word::new)
}

/// A rule that was found: one paragraph of a topic.
pub struct Found {
    pub topic: Topic,
    pub paragraph: String,
}

/// For each word that matters in a question, that word and those that the rules use for it.
pub struct Query(Vec<Vec<Word>>);

impl Query {
    pub fn new(question: &str) -> Query {
        let fillers: Vec<Word> = words(&t!("rules-fillers")).collect();
        let synonyms = t!("rules-synonyms");
        let mut terms = Vec::new();
        for word in words(question) {
            if fillers.iter().all(|filler| filler.whole != word.whole) {
                let mut lines = synonyms.lines().map(|line| words(line).collect::<Vec<_>>());
                let line = lines.find(|line| line.iter().any(|synonym| synonym.stem == word.stem));
                terms.push([word].into_iter().chain(line.into_iter().flatten()).collect());
            }
        }
        Query(terms)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `text` in runs, each with whether it matches.
    pub fn marked(&self, text: &str) -> Vec<(String, bool)> {
        let letters: Vec<char> = text.chars().collect();
        let mut runs: Vec<(String, bool)> = Vec::new();
        for run in letters.chunk_by(|one, next| one.is_alphanumeric() == next.is_alphanumeric()) {
            let run = String::from_iter(run);
            let word = words(&run).next().filter(|_| !self.is_empty());
            let matches = word.is_some_and(|word| self.0.iter().any(|term| is_one_of(&word, term)));
            match runs.last_mut() {
                Some((last, same)) if *same == matches => last.push_str(&run),
                _ => runs.push((run, matches)),
            }
        }
        runs
    }

    /// The rules that answer, the best first. BM25 ranks each with its questions and its topic's title.
    pub fn search(&self, topics: impl Iterator<Item = Topic>) -> Vec<Found> {
        let count = |text: &str| {
            let words: Vec<Word> = words(text).collect();
            let hits =
                |term: &Vec<Word>| words.iter().filter(|word| is_one_of(word, term)).count() as f32;
            (self.0.iter().map(hits).collect::<Vec<f32>>(), words.len() as f32)
        };
        let mut passages = Vec::new();
        for topic in topics.filter(|_| !self.is_empty()) {
            let article = topic.article();
            let (in_title, _) = count(&article.title);
            for (paragraph, questions) in article.paragraphs.into_iter().zip(&article.questions) {
                let (mut hits, length) = count(&paragraph);
                let (in_questions, _) = count(questions);
                for (term, hits) in hits.iter_mut().enumerate() {
                    *hits += TITLE_WEIGHT * in_title[term] + QUESTION_WEIGHT * in_questions[term];
                }
                passages.push((Found { topic, paragraph }, hits, length));
            }
        }
        let all = passages.len() as f32;
        let usual_length = passages.iter().map(|(.., length)| length).sum::<f32>() / all;
        let rarity = |term: usize| {
            let with_it = passages.iter().filter(|(_, hits, _)| hits[term] > 0.0).count() as f32;
            (1.0 + (all - with_it + 0.5) / (with_it + 0.5)).ln()
        };
        let rarities: Vec<f32> = (0..self.0.len()).map(rarity).collect();
        let mut scored = Vec::new();
        for (found, hits, length) in passages {
            let damping =
                SATURATION * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * length / usual_length);
            let terms = hits.iter().zip(&rarities);
            let score: f32 = terms.map(|(hits, rarity)| rarity * hits / (hits + damping)).sum();
            scored.push((score, found));
        }
        scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        scored.retain(|(score, _)| *score > 0.0);
        scored.into_iter().take(MOST_RESULTS).map(|(_, found)| found).collect()
    }
}

fn is_one_of(word: &Word, term: &[Word]) -> bool {
    term.iter().any(|wanted| wanted.is_form_of(word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Topic::*;

    fn best(question: &str, game: Topic) -> Option<Topic> {
        Query::new(question).search(game.of_the_same_game()).first().map(|found| found.topic)
    }

    /// The questions are model-written. Each has the topics that answer it.
    #[test]
    fn everyday_questions_find_their_answer_first() {
        let english: &[(&str, &[Topic])] = &[
            ("can I spend a trade good during war", &[TradeGood]),
            ("do I have to spend all resources", &[Resources]),
            ("wormhole twice", &[Navigation]),
            ("can I keep leftover dice for next round", &[Resources]),
            ("tie vote", &[Council]),
            ("who wins a tie on points", &[Scoring]),
            ("can I save resources for later?", &[Resources]),
            ("how do I unlock a focus die", &[FocusDice, Focus]),
            ("can units be rotated", &[Deploying]),
            ("what does per active mean", &[Technologies]),
            ("two players reach mecatol at the same time", &[Mecatol]),
            ("I forgot to declare an objective", &[Objectives]),
            ("building space docks", &[Expansion, Planet]),
            ("scrapping next to a claimed space", &[Industry]),
            ("can I look at other players' sheets", &[Overview]),
            ("are relics secret", &[Relic]),
            ("how many VP to beat the AI on hard", &[Ranks]),
        ];
        let french: &[(&str, &[Topic])] = &[
            ("dois-je dépenser toutes mes ressources", &[Resources]),
            ("trou de ver deux fois", &[Navigation]),
            ("egalite des votes", &[Council]),
            ("qui gagne si on a le meme score", &[Scoring]),
            ("peut-on tourner une unité", &[Deploying]),
            ("dépenser une marchandise pendant une guerre", &[TradeGood]),
            ("les reliques sont-elles secrètes ?", &[Relic]),
            ("COMMODITE", &[Commodity]),
            ("j'ai oublié de déclarer un objectif", &[Objectives]),
        ];
        let polish: &[(&str, &[Topic])] = &[
            ("czy muszę wydać wszystkie zasoby", &[Resources]),
            ("tunel dwa razy", &[Navigation]),
            ("remis w głosowaniu", &[Council]),
            ("czy mogę obrócić jednostkę", &[Deploying]),
            ("jak odblokowac kosc intensyfikacji", &[FocusDice, Focus]),
            ("ile są warte dobra handlowe na koniec", &[TradeGood, Scoring]),
            ("zapomniałem zgłosić zadania", &[Objectives]),
            ("budowa stoczni", &[Expansion, Planet]),
        ];
        let mut missed = Vec::new();
        for (language, questions) in Language::ALL.into_iter().zip([english, french, polish]) {
            language.speak();
            for (question, answers) in questions {
                let found = best(question, Overview);
                if !found.is_some_and(|topic| answers.contains(&topic)) {
                    missed.push((question, found));
                }
            }
        }
        assert!(missed.is_empty(), "{missed:#?}");
    }

    #[test]
    fn eight_in_ten_unseen_questions_find_their_rule_first() {
        let lines = include_str!("../../tests/fixtures/rules-questions.tsv").lines();
        let (mut count, mut missed) = (0, Vec::new());
        for line in lines.filter(|line| !line.starts_with('#')) {
            let [language, question, answers] = Vec::from_iter(line.split('\t'))[..] else {
                panic!("{line}")
            };
            Language::preferred([language]).speak();
            let first = Query::new(question).search(Overview.of_the_same_game()).remove(0);
            let nth =
                first.topic.article().paragraphs.iter().position(|rule| *rule == first.paragraph);
            let found = format!("{:?} {}", first.topic, nth.unwrap() + 1);
            count += 1;
            if !answers.split(',').any(|answer| answer == found) {
                missed.push((question, found));
            }
        }
        println!("{} of {count} come first. Missed: {missed:#?}", count - missed.len());
        assert!(count == 40 && missed.len() <= 8, "{missed:#?}");
    }

    #[test]
    fn every_rule_has_everyday_questions_in_every_language() {
        for language in Language::ALL {
            language.speak();
            for topic in Topic::ALL.iter().filter(|topic| !topic.is_about_the_app()) {
                assert!(
                    topic.article().questions.iter().all(|asked| asked.ends_with(['?', '.'])),
                    "{topic:?}"
                );
            }
        }
    }

    #[test]
    fn a_search_stays_in_its_game_and_marks_what_it_found() {
        assert_eq!(best("tie vote", ImperiumRound), Some(ImperiumAgenda));
        assert_eq!(
            [best("wormhole twice zzz", Overview), best("zzz", Overview)],
            [Some(Navigation), None]
        );
        let marked = Query::new("can I use wormholes").marked("Each wormhole is used once.");
        let found: Vec<_> =
            marked.iter().filter(|(_, matches)| *matches).map(|(run, _)| run).collect();
        assert_eq!(found, ["wormhole", "used"]);
    }
}
