//! The guide's lessons: beside the game while it is played, or in a dialog, one at a time.

use super::dialogs::Dialog;
use super::offers::Step;
use super::{Node, Offer, Viewpoint};
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::{Game, Lesson, View};
use crate::scene::inscription::sheet::{DIAGRAM, lesson_diagram};
use crate::scene::{Icon, Ink};
use crate::screens::Shortcut;
use crate::screens::tree::{self, DialogSize, Picture, Shape, Style, group, text};
use crate::text::inscription::cell_help::asset_help;
use crate::text::inscription::topics;
use crate::text::t;
use crate::text::topics::Topic;

fn diagram(view: &View, lesson: Lesson) -> Option<Node> {
    let figures = lesson_diagram(lesson, view.round().and_then(|round| round.dice));
    (!figures.is_empty()).then(|| Picture::new(DIAGRAM, &figures).named(""))
}

/// What each kind of asset does that the viewer first claimed in this step, the newest first.
fn new_assets(view: &View) -> Vec<Node> {
    let Some(ledger) = view.ledger().filter(|_| view.options().guided) else { return Vec::new() };
    let (mut met, mut nodes) = (Vec::new(), Vec::new());
    for booked in ledger.entries() {
        let asset = match booked.entry.item {
            Item::Claim(asset) => asset,
            Item::Relic(_) | Item::RelicCard(_) => Asset::Relic,
            _ => continue,
        };
        if met.contains(&Topic::of_asset(asset)) {
            continue;
        }
        met.push(Topic::of_asset(asset));
        if booked.entry.at == view.now() {
            let words = text(asset_help(asset, view.colours()), Style::Small).inked(Ink::Text);
            let note = group(Shape::Note, [super::pad::icon(asset).named(""), words]);
            nodes.insert(0, group(Shape::Panel, [note]).inked(Ink::Teal));
        }
    }
    nodes
}

/// The lessons about what is being marked now, each with its picture, under the assets that are new.
pub fn beside(view: &View) -> Vec<Node> {
    let mut nodes = new_assets(view);
    for lesson in view.lessons_for_marking() {
        let article = topics::lesson(lesson, view.seat_count());
        let mut lines = vec![text(article.title, Style::Strong)];
        for paragraph in article.paragraphs {
            lines.push(text(paragraph, Style::Small).inked(Ink::Text));
        }
        lines.extend(diagram(view, lesson));
        nodes.push(group(Shape::Panel, lines).inked(Ink::Blue));
    }
    nodes
}

/// Whether a new step starts with the guide's dialog. Lessons about marking do not cover the game
/// where there is room for them beside it.
pub fn opens_by_itself(view: &View, has_room_beside: bool) -> bool {
    let are_beside = has_room_beside && !view.lessons_for_marking().is_empty();
    !are_beside && view.lessons().iter().any(|&lesson| lesson != Lesson::Stop)
}

/// `None` in a step that has no lesson.
pub fn opener(viewpoint: Viewpoint) -> Option<Offer> {
    let open = || viewpoint.opener(t!("guide"), Dialog::Guide(0)).icon(Icon::Compass);
    (!viewpoint.view.lessons().is_empty()).then(open)
}

/// One of the open step's lessons.
pub fn dialog(viewpoint: Viewpoint, nth: usize) -> Option<tree::Dialog<Game>> {
    let lessons = viewpoint.view.lessons();
    let lesson = *lessons.get(nth)?;
    let article = topics::lesson(lesson, viewpoint.view.seat_count());
    let mut nodes = vec![text(article.title, Style::Title)];
    nodes.extend(diagram(&viewpoint.view, lesson));
    nodes.extend(article.paragraphs.into_iter().map(|paragraph| text(paragraph, Style::Lead)));

    let mut exits: Vec<Node> = Vec::new();
    if nth > 0 {
        exits.push(viewpoint.opener(t!("guide-back"), Dialog::Guide(nth - 1)).into());
    }
    if lessons.len() > 1 {
        exits.push(text(t!("guide-count", nth = nth + 1, count = lessons.len()), Style::Small));
    }
    let mut onward = if nth + 1 < lessons.len() {
        viewpoint.opener(t!("guide-next"), Dialog::Guide(nth + 1))
    } else {
        Offer::new(t!("guide-done"), viewpoint.close())
    };
    if lesson == Lesson::Stop
        && let Some(stop) = viewpoint.offers.end_early()
    {
        exits.push(stop.label(t!("guide-stop")).named(t!("guide-stop")).into());
        if let Some(Step::Press(step)) = viewpoint.offers.step() {
            onward = step;
        }
        onward = onward.label(t!("guide-go-on")).named(t!("guide-go-on"));
    }
    exits.push(onward.primary().shortcut(Shortcut::Space).into());
    nodes.push(group(Shape::Exits, exits));
    let size = if lessons.len() > 1 { DialogSize::Page } else { DialogSize::Medium };
    Some(tree::Dialog::new(t!("guide"), viewpoint.close(), nodes).sized(size))
}
