//! A game round by round: its event, what was done in it, and the sheets as they then stood.

use crate::inscription::sheets::layout::SIZE;
use crate::inscription::{Fact, Game, Sheet};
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
    /// From 0.
    round: usize,
    seat: u8,
}

impl Replay {
    /// `states` starts with the game before its first card.
    pub fn show(&mut self, ui: &mut Ui, journal: &Journal<Game>, states: &[Game]) {
        let (rounds, seat) = (states.len().saturating_sub(1), Seat(self.seat));
        let Some(game) = states.get(self.round + 1) else { return };
        let (_, area) = ui.allocate_space(ui.available_size());
        let (side, rest) = area.split_left_right_at_x(area.left() + CARD.x);
        let view = game.view(Actor::Seat(seat));
        let picture = view
            .sheets()
            .map_or(0.0, |_| (rest.height() * SIZE[0] / SIZE[1]).min(rest.width() * 0.7));
        let (log, sheets) =
            rest.with_min_x(rest.left() + PAD).split_left_right_at_x(rest.right() - picture);

        layout::column(ui, "log", log.with_max_x(log.right() - GAP), |ui| {
            let mut flipped = 0;
            let facts = journal.standing().flat_map(|action| &action.facts).filter(|fact| {
                flipped += usize::from(matches!(fact, Fact::Flipped(_)));
                flipped == self.round + 1
            });
            let readable = journal.state().view(Actor::Table);
            for fact in facts.filter(|fact| {
                readable.may_read(fact) && !matches!(fact, Fact::MarkerDown(..) | Fact::Score(..))
            }) {
                Text::new(text::inscription::log::line(&readable, fact), Type::Body).show(ui);
            }
        });
        if let Some(own) = view.sheets() {
            let scale = (sheets.width() - GAP) / 2.0 / SIZE[0];
            for (sheet, corner) in Sheet::ALL.into_iter().zip([
                vec2(0.0, 0.0),
                vec2(1.0, 0.0),
                vec2(0.0, 1.0),
                vec2(1.0, 1.0),
            ]) {
                let Some(board) = own.board(sheet) else { continue };
                let to_screen = TSTransform::new(
                    sheets.min.to_vec2()
                        + corner * (Vec2::from(SIZE) * scale + Vec2::splat(GAP / 2.0)),
                    scale,
                );
                figures::draw_still(
                    ui.painter(),
                    Id::unique(("replay", sheet)),
                    std::ptr::from_ref(board.layout).addr(),
                    to_screen,
                    || art(board.layout, view.game_box(), Ground::Paper),
                );
                figures::draw(ui.painter(), &marks(&view, &own, seat, sheet), to_screen);
            }
        }
        layout::column(ui, "round", Rect::from_min_size(side.min, side.size()), |ui| {
            layout::row(ui, |ui| {
                let step = |ui: &mut Ui, icon: Icon, name: String, key: Key| {
                    Button::symbol(icon, name).show(ui) || press::key(ui, key)
                };
                let earlier = step(ui, Icon::Left, t!("review-earlier"), Key::ArrowLeft);
                let words = t!("review-round", round = self.round + 1, rounds = rounds);
                Text::new(words, Type::Strong)
                    .centred()
                    .cell(ui, vec2(ui.available_width() - TARGET - GAP, TARGET));
                let later = step(ui, Icon::Right, t!("review-later"), Key::ArrowRight);
                if earlier || later {
                    self.round = if later {
                        (self.round + 1).min(rounds - 1)
                    } else {
                        self.round.saturating_sub(1)
                    };
                    ui.request_repaint();
                }
            });
            if let Some(round) = view.rounds().last() {
                event_card(ui, round.event, view.now().round, CARD);
            }
            layout::wrapped(ui, |ui| {
                let width = layout::share(ui, 2);
                for other in view.seats() {
                    let points = number(Some(game.view(Actor::Seat(other)).total(other).known));
                    let label = t!(
                        "history-score",
                        name = text::shortened(
                            &player_name(&view, other),
                            (width / ICON * 2.0) as usize
                        ),
                        total = points
                    );
                    if Button::new(label)
                        .text(Type::Caption)
                        .selected(other == seat)
                        .width(width)
                        .show(ui)
                    {
                        self.seat = other.0;
                        ui.request_repaint();
                    }
                }
            });
        });
    }
}
