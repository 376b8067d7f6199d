//! What stays in view at the foot of the page: what to mark, the next action, and the tabs.

use super::dialogs::Dialog;
use super::{Node, Own, Tab, cards, next_step, photos, questions, round, sheets};
use crate::inscription::Phase;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{FormId, Offer, Step};
use crate::screens::tree::{self, Shape, Style, group, text};
use crate::text::inscription::{self as words, table};
use crate::text::{Words, t};

/// `thumb` is what the open tab wants in view.
pub fn show(own: Own, thumb: Vec<Node>) -> Vec<Node> {
    let mut nodes = Vec::from_iter(strip(own));
    // An effect is resolved before anything else, so it takes the place of the payments and the
    // next step, and the sheet above keeps its room.
    let payments =
        if own.state.tab == Tab::Play { sheets::page::payments(own) } else { Vec::new() };
    if !thumb.is_empty() {
        nodes.extend(thumb);
    } else if payments.is_empty() {
        nodes.push(group(Shape::Even, actions(own)));
    } else {
        let actions = actions(own).into_iter().map(|button| button.detail(None));
        let row = payments.into_iter().chain(actions);
        nodes.push(group(Shape::Even, row).named(t!("sheet-left")));
    }
    nodes.push(tabs(own));
    nodes
}

/// What to mark on paper, and the way to a question. Under a pad it is always there, so that
/// nothing moves when it has something to say.
fn strip(own: Own) -> Option<Node> {
    let under_a_pad = own.state.tab == Tab::Play && own.is_marking() && own.offers.pad().is_some();
    let asked = own.question().map(|(_, question)| words::question(&own.view, &question));
    let mut buttons = Vec::from_iter(questions::opener(own.viewpoint));
    let prompt = photos::pad::mending_hint(own.viewpoint)
        .or_else(|| photos::pad::damage(own.viewpoint))
        .or_else(|| table::prompt_line(&own.view, own.ledger))
        .filter(|_| under_a_pad);
    let news = Some(own.offers.news().join(" ")).filter(|news| under_a_pad && !news.is_empty());
    let words = match prompt.or(asked.clone()).or(news) {
        Some(words) => words,
        None if under_a_pad => {
            let is_spending =
                own.view.round().is_some_and(|round| !round.event.resources().is_empty());
            let is_new = !super::pad::is_learnt(&own.view, own.ledger);
            let how = (is_spending && is_new)
                .then(|| photos::pad::hint(own.viewpoint).unwrap_or_else(|| t!("pad-how")));
            own.offers.ai_prompt().filter(|_| own.offers.runs_the_table).or(how).unwrap_or_default()
        }
        // The last tab keeps the button for the questions that were put off.
        None if own.state.tab == Tab::Table && !buttons.is_empty() => String::new(),
        None if own.offers.relics_in_hand() > 0
            && own.state.tab == Tab::Play
            && !own.is_marking()
            && !matches!(own.view.phase(), Phase::Scoring | Phase::Finished) =>
        {
            t!("relic-reminder")
        }
        None => return None,
    };
    if asked.is_some() {
        buttons.push(questions::later(own.viewpoint));
    } else {
        buttons.extend(cards::hand_opener(own.viewpoint, own.seat));
    }
    let words = [text(words, Style::Small).inked(Ink::Gold)];
    Some(group(Shape::Strip, words.into_iter().chain(buttons.into_iter().map(Node::from))))
}

/// The gold button sends what the table waits for from this seat. Only after that is it the
/// Speaker's next step.
fn actions(own: Own) -> Vec<Offer> {
    if let Some(form) = round::open_form(own).filter(|_| own.state.tab == Tab::Play) {
        return vec![tree::send(&form)];
    }
    let score =
        super::scoring::ScoreForm::of(*own, own.seat).filter(|_| own.state.tab == Tab::Play);
    if let Some(score) = score.filter(|score| !score.is_complete()) {
        return vec![score.complete()];
    }
    let mut buttons =
        Vec::from_iter(own.offers.marker(own.seat).map(|offer| offer.ink(Ink::Green)));
    let Some(step) = next_step::step(*own) else { return buttons };
    let note = next_step::note(*own, &step).map(next_step::Note::into_words);
    match step {
        Step::GameOver => {}
        Step::Press(_) if own.offers.step_needs_dice() => {
            let enter = own.opener(t!("sheet-enter-dice"), Dialog::TableForm(FormId::Dice));
            buttons.push(enter.detail(note).primary());
        }
        Step::Press(offer) => buttons.push(offer.detail(note)),
        Step::Cards(likely) => {
            buttons = buttons.into_iter().map(Offer::without_words).collect();
            for (_, offer) in likely {
                buttons.push(Offer { picture: None, ..offer }.primary());
            }
            buttons.push(next_step::another_card(*own).without_words().icon(Icon::Menu));
        }
    }
    buttons
}

pub fn tab_name(own: Own, tab: Tab) -> String {
    match tab {
        Tab::Play if own.view.mirrors(own.seat) => own.view.player(own.seat).depth.words(),
        Tab::Play => t!("phone-tab-round"),
        Tab::Cards => t!("phone-tab-cards"),
        Tab::Score => t!("phone-tab-score"),
        Tab::Table => t!("phone-tab-table"),
    }
}

fn tabs(own: Own) -> Node {
    let tabs = [
        (Tab::Play, Icon::Pencil),
        (Tab::Cards, Icon::Mecatol),
        (Tab::Score, Icon::Points),
        (Tab::Table, Icon::Menu),
    ];
    let shown =
        tabs.into_iter().filter(|(tab, _)| *tab != Tab::Score || own.view.mirrors(own.seat));
    tree::tabs(shown.map(|(tab, icon)| {
        let name = tab_name(own, tab);
        let label = match tab {
            Tab::Score if !own.view.hides_totals() => {
                t!("vp", vp = table::total(&own.view, own.seat))
            }
            _ => name.clone(),
        };
        Offer::new(label, own.show_tab(tab)).named(name).icon(icon).chosen(own.state.tab == tab)
    }))
}
