//! A game round by round: its event, what was done in it, and the sheets as they then stood.

use crate::inscription::sheets::layout::SIZE;
use crate::inscription::{Fact, Game, Sheet, View};
use crate::journal::{Actor, Journal, Seat};
use crate::scene::Icon;
use crate::scene::inscription::sheet::{Ground, art, marks};
use crate::text;
use crate::text::inscription::player_name;
use crate::text::{number, t};
use crate::ui::inscription::widgets::cards::event_card;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, figures, layout, press};
use egui::emath::TSTransform;
use egui::{Id, Key, Rect, Ui, Vec2, vec2};

const CARD: Vec2 = vec2(236.0, 270.0);

#[derive(Default)]
pub(super) struct Replay {
    /// The round that is shown, counted from 0.
    round: usize,
    seat: u8,
}

impl Replay {
    /// `states` starts with the game before its first card.
    pub fn show(&mut self, ui: &mut Ui, journal: &Journal<Game>, states: &[Game]) {
        let seat = Seat(self.seat);
        let Some(game) = states.get(self.round + 1) else { return };
        let (_, area) = ui.allocate_space(ui.available_size());
        let (side, rest) = area.split_left_right_at_x(area.left() + CARD.x);
        let view = game.view(Actor::Seat(seat));
        let fitting = (rest.height() * SIZE[0] / SIZE[1]).min(rest.width() * 0.7);
        let picture = if view.sheets().is_some() { fitting } else { 0.0 };
        let (log, sheets) =
            rest.with_min_x(rest.left() + PAD).split_left_right_at_x(rest.right() - picture);

        layout::column(ui, "log", log.with_max_x(log.right() - GAP), |ui| self.log(ui, journal));
        paint_sheets(ui, &view, seat, sheets);
        layout::column(ui, "round", side, |ui| {
            layout::row(ui, |ui| self.choose_round(ui, states.len() - 1));
            if let Some(round) = view.rounds().last() {
                event_card(ui, round.event, view.now().round, CARD);
            }
            layout::wrapped(ui, |ui| self.choose_seat(ui, game, &view, seat));
        });
    }

    fn log(&self, ui: &mut Ui, journal: &Journal<Game>) {
        let readable = journal.state().view(Actor::Table);
        let mut flipped = 0;
        for fact in journal.standing().flat_map(|action| &action.facts) {
            flipped += usize::from(matches!(fact, Fact::Flipped(_)));
            let is_routine = matches!(
                fact,
                Fact::MarkerDown(..)
                    | Fact::Score(..)
                    | Fact::Entered(..)
                    | Fact::Included(..)
                    | Fact::Completed(..)
            );
            if flipped == self.round + 1 && readable.may_read(fact) && !is_routine {
                Text::new(text::inscription::log::line(&readable, fact), Type::Body).show(ui);
            }
        }
    }

    fn choose_round(&mut self, ui: &mut Ui, rounds: usize) {
        let step = |ui: &mut Ui, icon: Icon, name: String, key: Key| {
            Button::symbol(icon, name).show(ui) || press::key(ui, key)
        };
        let earlier = step(ui, Icon::Left, t!("review-earlier"), Key::ArrowLeft);
        let words = t!("review-round", round = self.round + 1, rounds = rounds);
        let size = vec2(ui.available_width() - TARGET - GAP, TARGET);
        Text::new(words, Type::Strong).centred().cell(ui, size);
        if step(ui, Icon::Right, t!("review-later"), Key::ArrowRight) {
            self.round = (self.round + 1).min(rounds - 1);
            ui.request_repaint();
        } else if earlier {
            self.round = self.round.saturating_sub(1);
            ui.request_repaint();
        }
    }

    fn choose_seat(&mut self, ui: &mut Ui, game: &Game, view: &View, shown: Seat) {
        let width = layout::share(ui, 2);
        for seat in view.seats() {
            let points = number(Some(game.view(Actor::Seat(seat)).total(seat).known));
            let name = text::shortened(&player_name(view, seat), (width / ICON * 2.0) as usize);
            let button = Button::new(t!("history-score", name = name, total = points));
            if button.text(Type::Caption).selected(seat == shown).width(width).show(ui) {
                self.seat = seat.0;
                ui.request_repaint();
            }
        }
    }
}

/// A seat's four sheets, two by two, if it has any on screen.
fn paint_sheets(ui: &Ui, view: &View, seat: Seat, room: Rect) {
    let Some(own) = view.sheets() else { return };
    let scale = (room.width() - GAP) / 2.0 / SIZE[0];
    let step = Vec2::from(SIZE) * scale + Vec2::splat(GAP / 2.0);
    let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
    for (sheet, corner) in Sheet::ALL.into_iter().zip(corners) {
        let Some(board) = own.board(sheet) else { continue };
        let to_screen = TSTransform::new(room.min.to_vec2() + corner * step, scale);
        let version = std::ptr::from_ref(board.layout).addr();
        let print = || art(board.layout, view.game_box(), Ground::Paper);
        figures::draw_still(ui.painter(), Id::unique(("replay", sheet)), version, to_screen, print);
        figures::draw(ui.painter(), &marks(view, &own, seat, sheet), to_screen);
    }
}
