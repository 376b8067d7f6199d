//! Above the table: where the game stands, undo and the menu. Below it: the one next step.

use super::{Desk, Overlay, tabs};
use crate::inscription::ledger::LedgerView;
use crate::inscription::table::events::Event;
use crate::inscription::{Game, Phase, Stage, View};
use crate::journal::Actor;
use crate::scene::Icon;
use crate::scene::inscription::event_chips;
use crate::screens::inscription as screens;
use crate::screens::inscription::guide;
use crate::screens::inscription::next_step::{self, Note};
use crate::screens::inscription::offers::{Offer, Step};
use crate::session::Session;
use crate::store::prefs::Prefs;
use crate::text::inscription::{outlook, table};
use crate::text::{Words, list, t};
use crate::ui::frame::{self, PRIMARY_HEIGHT, large, menu_entry, primary};
use crate::ui::inscription::widgets::cards::event_button;
use crate::ui::inscription::{ending, moments};
use crate::ui::phones;
use crate::ui::request::Request;
use crate::ui::share::Share;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, field_error, figures, layout, name_area, paint, press};
use egui::emath::TSTransform;
use egui::{Align, Align2, Context, Id, Key, Layout, Rect, Stroke, Ui, UiBuilder, vec2};

const MENU_WIDTH: f32 = 380.0;

pub(super) fn top(
    ui: &mut Ui,
    desk: &mut Desk,
    session: &Session<Game>,
    prefs: &Prefs,
    has_sidebar: bool,
) {
    let (view, colours) = (desk.view, palette(ui));
    layout::row(ui, |ui| {
        if Button::symbol(Icon::Home, t!("home")).quiet().show(ui) {
            desk.out.push(Request::Home);
        }
        layout::from_right(ui, |ui| {
            if Button::symbol(Icon::Menu, t!("menu")).quiet().show(ui) {
                desk.open(Overlay::Menu);
            }
            frame::undo_and_redo(ui, desk);
            phones::button(ui, &desk.offers.attendance.phones, view.seat_count(), desk.out);
            let has_goals = desk.offers.viewer == Actor::Table && !view.options().score_only;
            let goals = Button::symbol(Icon::Mecatol, t!("goals")).quiet();
            if has_goals && !has_sidebar && goals.show(ui) {
                desk.open(Overlay::Sidebar);
            }
            if let Some(offer) = screens::questions::opener(desk.viewpoint) {
                desk.button(ui, &offer, |button| button);
            }
            if prefs.step_timer && view.phase() == Phase::Playing {
                timer(ui, &view);
            }
            if view.game_box().house {
                let house = Text::new(t!("house-box"), Type::Strong).colour(colours.teal);
                house.centred().cell(ui, vec2(6.0 * PAD, TARGET));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| position(ui, desk));
        });
    });
    if let Some(failure) = session.save_failure() {
        frame::not_saving(ui, &failure, desk.out);
    }
}

pub(super) fn trial(ui: &mut Ui, desk: &mut Desk) {
    layout::row(ui, |ui| {
        if Button::new(t!("studio-back-to")).icon(Icon::Left).primary().show(ui) {
            desk.out.push(Request::Back);
        }
        Text::new(t!("studio-trying"), Type::Heading).show(ui);
        layout::from_right(ui, |ui| frame::undo_and_redo(ui, desk));
    });
}

/// The title, then the seats' pads, or else a pip for each stage.
fn position(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    const PIP: f32 = 30.0;
    const TITLE_WIDTH: f32 = 290.0;
    let title = table::position(&view);
    let pads = desk.offers.mirroring().len();
    if pads > 0 {
        let room = ui.available_width() - (pads + 1) as f32 * (TARGET + GAP / 2.0) - GAP - PAD;
        Text::new(title, Type::Heading)
            .cell(ui, vec2((0.7 * TITLE_WIDTH).min(room).max(0.0), TARGET));
        return tabs::show(ui, desk);
    }
    Text::new(title, Type::Title).cell(ui, vec2(TITLE_WIDTH.min(ui.available_width()), TARGET));
    if view.phase() != Phase::Playing || ui.available_width() < 5.0 * (PIP + GAP) {
        return;
    }
    let colours = palette(ui);
    for stage in Stage::ALL {
        let (_, rect) = ui.allocate_space(vec2(PIP, PIP));
        let (fill, stroke, ink) = match stage.cmp(&view.stage()) {
            std::cmp::Ordering::Less => (colours.tint(colours.gold), Stroke::NONE, colours.gold),
            std::cmp::Ordering::Equal => (colours.gold, Stroke::NONE, colours.on_accent),
            std::cmp::Ordering::Greater => (colours.panel, colours.outline(), colours.faint),
        };
        let numeral = stage.numeral();
        ui.painter().circle(rect.center(), PIP / 2.0, fill, stroke);
        paint::centred(ui.painter(), rect, numeral, Type::Caption, ink);
    }
}

fn timer(ui: &mut Ui, view: &View) {
    let age = paint::age(ui, Id::unique("step timer"), (view.now().round, view.next() as u8));
    ui.request_repaint_after_secs(1.02 - age.fract() + ui.input(|input| input.predicted_dt));
    Text::new(crate::text::minutes_and_seconds(age as i64), Type::Heading)
        .cell(ui, vec2(4.0 * PAD, TARGET));
    let (_, rect) = ui.allocate_space(vec2(PAD + GAP, TARGET));
    crate::ui::widgets::icon(ui, Icon::Clock, &t!("setting-timer"), rect);
}

pub(super) fn bottom(ui: &mut Ui, desk: &mut Desk) {
    let Some(step) = next_step::step(desk.viewpoint) else { return };
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), PRIMARY_HEIGHT));
    if let Some(ledger) = desk.view.ledger().filter(|_| desk.view.round().is_some()) {
        rect.min.x = ahead(ui, &desk.view, ledger, rect) + GAP;
    }
    let is_unread = is_result_unread(ui, &desk.view);
    let bar = rect;
    let mut has_an_obstacle = false;
    let builder = UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center));
    ui.scope_builder(builder, |ui| {
        let error = field_error(ui);
        match &step {
            Step::Press(offer) => {
                let offer = offer.clone().unless(error.clone());
                let button = large(Button::offered(&offer));
                let clicked = (if offer.primary { button.primary() } else { button }).show(ui);
                if offer.is_open() && is_unread {
                    desk.take_if(ui, &offer, clicked);
                } else if offer.is_open() {
                    desk.take_if_pressed(ui, &offer, clicked);
                }
            }
            Step::Cards(cards) => possible_cards(ui, desk, cards),
            Step::GameOver if ending::beat(ui, &desk.view).is_some() => {
                if large(Button::new(t!("result-skip"))).show(ui) || press::key(ui, Key::Space) {
                    ending::skip(ui);
                }
            }
            Step::GameOver => after_the_game(ui, desk),
        }
        if let Some(guide) = guide::opener(desk.viewpoint) {
            desk.button(ui, &guide, |button| button.height(PRIMARY_HEIGHT));
        }
        let news = desk.offers.news().join(" ");
        let colours = palette(ui);
        let note = error.map(Note::Obstacle).or_else(|| next_step::note(desk.viewpoint, &step));
        has_an_obstacle = matches!(note, Some(Note::Obstacle(_)));
        let hint = match note {
            Some(Note::Obstacle(words)) => Text::new(words, Type::Strong).colour(colours.gold),
            _ if !news.is_empty() => Text::new(news, Type::Strong).colour(colours.teal),
            Some(Note::Warning(words)) => Text::new(words, Type::Body).colour(colours.gold),
            Some(Note::Remark(words)) => Text::new(words, Type::Body).faint(),
            None if ui.text_edit_focused()
                || matches!(step, Step::GameOver)
                || desk.view.now().round > 1 =>
            {
                return;
            }
            None => Text::new(t!("space-hint"), Type::Body).faint(),
        };
        ui.add_space(GAP);
        hint.align(Align2::RIGHT_CENTER).across(ui, PRIMARY_HEIGHT);
    });
    // The banner leaves room for the reason why the table cannot go on.
    let share = if has_an_obstacle { 0.3 } else { 0.6 };
    moments::show(ui, desk.offers.game(), bar.with_max_x(bar.left() + share * bar.width()), 1.0);
}

/// Whether a war or a council has only just been settled. A second Space then is a slip, which would
/// flip the next card before anybody has read what to circle.
fn is_result_unread(ui: &Ui, view: &View) -> bool {
    const SECONDS: f32 = 0.45;
    let is_settled =
        view.round().is_some_and(|round| round.war.is_some() || round.verdict.is_some());
    paint::age(ui, Id::unique("round settled"), is_settled) < SECONDS && is_settled
}

/// On a seat's screen: what may still come in this stage, and the coming war. Returns its right edge.
fn ahead(ui: &mut Ui, view: &View, ledger: LedgerView, bar: Rect) -> f32 {
    const CHIP: f32 = 24.0;
    let room = bar.with_max_x(bar.left() + 0.4 * bar.width());
    let (top, bottom) = room.split_top_bottom_at_y(room.top() + CHIP + 1.0);
    let events = view.still_to_come();
    let (width, chips) = event_chips(&events, CHIP);
    let title = Text::new(outlook::to_come_title(view), Type::Small);
    let title = title.at(ui, top.with_max_x(top.right() - width - GAP));
    let corner = vec2(title.right() + GAP, top.center().y - CHIP / 2.0);
    figures::draw(ui.painter(), &chips, TSTransform::from_translation(corner));
    let names = list(events.iter().map(Words::words));
    let chips = Rect::from_min_size(corner.to_pos2(), vec2(width, CHIP));
    name_area(ui, chips, &names).on_hover_text(names);
    let war = Text::new(outlook::coming_war(view, ledger).unwrap_or_default(), Type::Small);
    war.colour(palette(ui).text).at(ui, bottom).right().max(chips.right())
}

fn side_button(ui: &mut Ui, icon: Icon, label: String) -> bool {
    Button::new(label).icon(icon).height(PRIMARY_HEIGHT).show(ui)
}

fn after_the_game(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    let rematch = |same_deal| Request::Rematch {
        setup: view.rematch(),
        house_box: view.game_box().house,
        same_deal,
    };
    if primary(Button::new(t!("rematch"))).show(ui) {
        desk.out.push(rematch(None));
    }
    if let Some(deal) = view.challenge().filter(|deal| deal.house_box)
        && side_button(ui, Icon::Redo, t!("same-deal"))
    {
        desk.out.push(rematch(Some(deal)));
    }
    if side_button(ui, Icon::Up, t!("share"))
        && let Some(share) = Share::of(desk.offers.journal)
    {
        desk.out.push(Request::Share(share.into()));
    }
    if side_button(ui, Icon::Grid, t!("review")) {
        desk.out.push(Request::Review(None));
    }
}

/// With the table's own deck, the cards that can come next stand where the button would.
fn possible_cards(ui: &mut Ui, desk: &mut Desk, possible: &[(Event, Offer)]) {
    const CARD_WIDTH: f32 = 230.0;
    let another = next_step::another_card(desk.viewpoint);
    desk.button(ui, &another, |button| button.height(PRIMARY_HEIGHT));
    let width = layout::share(ui, possible.len()).min(CARD_WIDTH);
    for (event, offer) in possible.iter().rev() {
        let clicked = event_button(ui, *event, offer, vec2(width, PRIMARY_HEIGHT));
        desk.take_if_pressed(ui, offer, clicked);
    }
}

pub(super) fn menu(ctx: &Context, desk: &mut Desk) -> bool {
    layout::dialog(ctx, &t!("menu"), MENU_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let requests = desk.out.len();
        if menu_entry(ui, Icon::Menu, t!("log")) {
            desk.open(Overlay::Log);
        }
        let mut pressed = offered_entries(ui, desk, screens::table::menu(desk.viewpoint));
        if menu_entry(ui, Icon::Screen, t!("display")) {
            desk.out.push(Request::ToggleDisplay);
        }
        if menu_entry(ui, Icon::Cube, t!("my-box")) {
            desk.out.push(Request::OpenBox);
        }
        frame::common_menu(ui, desk.out);
        pressed |= offered_entries(ui, desk, screens::table::rare_steps(desk.offers));
        pressed || desk.out.len() > requests
    })
}

/// Returns whether one was pressed.
fn offered_entries(ui: &mut Ui, desk: &mut Desk, offers: Vec<Offer>) -> bool {
    let width = ui.available_width();
    let mut pressed = false;
    for offer in &offers {
        pressed |= desk.button(ui, offer, |button| button.width(width));
    }
    pressed
}
