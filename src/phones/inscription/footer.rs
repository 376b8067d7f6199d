//! What stays in view at the foot of the page: what to mark, the next action, and the tabs.

use super::dialogs::Dialog;
use super::{Own, Tab, round};
use crate::offers::inscription::{FormId, Offer, Step};
use crate::phones::page::{self, Button, Node, Shape, Style, group, text};
use crate::scene::{Icon, Ink};
use crate::text::inscription::{self as words, table};
use crate::text::{Words, number, t};

/// `thumb` is what the open tab wants in view.
pub(super) fn show(own: Own, thumb: Vec<Node>) -> Vec<Node> {
    let mut nodes = Vec::from_iter(strip(own));
    nodes.extend(thumb);
    nodes.extend([group(Shape::Even, actions(own)), tabs(own)]);
    nodes
}

/// What to mark on paper, and the way to a question. Under a pad it is always there, so that
/// nothing moves when it has something to say.
fn strip(own: Own) -> Option<Node> {
    let questions = own.questions();
    let under_a_pad = own.look.tab == Tab::Play && own.is_marking() && own.offers.pad().is_some();
    let prompts = table::prompts(&own.view, own.ledger, &own.ledger.entries());
    let prompts: Vec<String> =
        prompts.into_iter().map(|(entry, prompt)| format!("{entry}. {prompt}")).collect();
    let words = match questions.first() {
        _ if under_a_pad && !prompts.is_empty() => prompts.join(" "),
        Some((_, question)) => words::question(&own.view, question),
        None if under_a_pad => {
            own.offers.ai_prompt().filter(|_| own.offers.speaks).unwrap_or_default()
        }
        None => return None,
    };
    let button = match own.offers.relics_in_hand() {
        _ if !questions.is_empty() => Some(
            own.opener(t!("questions-open", count = questions.len()), Dialog::Question)
                .selected(true),
        ),
        0 => None,
        count => Some(
            Button::new(t!("sheet-relics-in-hand", count = count), own.show_tab(Tab::Cards))
                .icon(Icon::Relic),
        ),
    };
    Some(group(
        Shape::Strip,
        [text(words, Style::Small).inked(Ink::Gold)].into_iter().chain(button.map(Node::from)),
    ))
}

/// The gold button sends what the table waits for from this seat. Only after that is it the
/// Speaker's next step.
fn actions(own: Own) -> Vec<Button> {
    if let Some(form) = round::open_form(own).filter(|_| own.look.tab == Tab::Play) {
        return vec![page::send(&form)];
    }
    let mut buttons = Vec::from_iter(
        own.offers.marker(own.seat).map(|offer| Button::offered(&offer).ink(Ink::Green)),
    );
    match own.offers.step() {
        None | Some(Step::GameOver) => {}
        Some(Step::Press(offer)) if own.offers.step_needs_dice() => {
            let enter = own.opener(t!("sheet-enter-dice"), Dialog::TableForm(FormId::Dice));
            buttons.push(enter.detail(offer.blocked).primary());
        }
        Some(Step::Press(offer)) => {
            let note = offer.blocked.clone().or_else(|| own.offers.waiting_for());
            buttons.push(Button::offered(&offer).detail(note).primary());
        }
        Some(Step::Cards(likely)) => {
            buttons = buttons.into_iter().map(Button::without_words).collect();
            buttons.extend(likely.iter().map(|(_, offer)| {
                Button::offered(&Offer { icon: None, ..offer.clone() }).primary()
            }));
            buttons.push(
                own.opener(t!("another-card"), Dialog::AnyEvent).without_words().icon(Icon::Menu),
            );
        }
    }
    buttons
}

pub(super) fn tab_name(own: Own, tab: Tab) -> String {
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
    page::tabs(shown.map(|(tab, icon)| {
        let name = tab_name(own, tab);
        let label = match own.view.running_total(own.seat) {
            Some(total) if tab == Tab::Score => t!("vp", vp = number(Some(total))),
            _ => name.clone(),
        };
        (icon, name, label, own.look.tab == tab, own.show_tab(tab))
    }))
}
