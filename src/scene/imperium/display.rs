//! The table display: whose turn it is, the open vote or battle, the objectives and the players.

use super::{card_ink, die, side_ink};
use crate::imperium::battle::{Fight, Side};
use crate::imperium::catalog::Deck;
use crate::imperium::table::agenda::Vote;
use crate::imperium::table::points::Source;
use crate::imperium::table::timing::Times;
use crate::imperium::{Phase, Table};
use crate::journal::Seat;
use crate::scene::display::{self, FAINT, HEIGHT, MARGIN, PLATE, SMALLEST};
use crate::scene::{Figure, Icon, Ink, Paint, Point, seat_badge};
use crate::text::imperium::{self as words, battle, effects, needs};
use crate::text::{Words, hours_and_minutes, minutes_and_seconds, number, t};

/// The players' column takes this share of the width, within these limits.
const PLAYERS_SHARE: f32 = 0.42;
const PLAYERS_WIDTHS: [f32; 2] = [560.0, 760.0];
const TALLEST_PLAYER: f32 = 150.0;
/// A lower row has no room for a player's tokens and goods.
const LEAST_FOR_STOCK: f32 = 130.0;
const GAP: f32 = 10.0;
const HEADLINE_Y: f32 = 140.0;
const BODY_TOP: f32 = 200.0;
const BOTTOM: f32 = HEIGHT - MARGIN;
const OBJECTIVES_TOP: f32 = 400.0;
/// More objectives than this stand in two columns, without what they need.
const MOST_WITH_NEEDS: usize = 4;
const DIE_RADIUS: f32 = 34.0;
const CODE_SIDE: f32 = 440.0;

/// Draws the display, which everybody sees. During setup, `has_code` makes it invite the players to
/// scan a QR code, and it then returns the middle and the side of the place for that code too.
pub fn display(
    table: &Table,
    times: &Times,
    width: f32,
    has_code: bool,
) -> (Vec<Figure>, Option<(Point, f32)>) {
    let players = (PLAYERS_SHARE * width).clamp(PLAYERS_WIDTHS[0], PLAYERS_WIDTHS[1]);
    let room = width - players - 3.0 * MARGIN;
    let mut canvas = Canvas { table, room, figures: Vec::new() };
    canvas.players(width - MARGIN - players, players);
    if table.phase == Phase::Preparing && has_code {
        canvas.headline(&t!("phones-join"), Ink::Gold);
        canvas.paragraph(&t!("phones-join-scan"), BODY_TOP, BOTTOM, Ink::Text);
        return (
            canvas.figures,
            Some(([MARGIN + room / 2.0, BOTTOM - CODE_SIDE / 2.0], CODE_SIDE)),
        );
    }
    let position = format!("{} · {}", words::position(table), hours_and_minutes(times.game));
    canvas.words(&position, [MARGIN, 56.0], 44.0, room, FAINT);
    match (&table.tray.fight, &table.vote) {
        (Some(fight), _) if table.phase == Phase::Action => canvas.battle(fight),
        (_, Some(vote)) if table.phase == Phase::Agenda => canvas.vote(vote),
        _ => {
            canvas.turn(times);
            canvas.objectives();
        }
    }
    (canvas.figures, None)
}

struct Canvas<'a> {
    table: &'a Table,
    /// The width beside the players.
    room: f32,
    figures: Vec<Figure>,
}

impl Canvas<'_> {
    fn words(&mut self, text: &str, at: Point, size: f32, room: f32, paint: impl Into<Paint>) {
        self.figures.push(display::words(text, at, size, room, paint));
    }

    fn headline(&mut self, text: &str, ink: Ink) {
        self.words(text, [MARGIN, HEADLINE_Y], 92.0, self.room, ink);
    }

    fn paragraph(&mut self, text: &str, top: f32, bottom: f32, paint: impl Into<Paint>) -> f32 {
        let (lines, end) =
            display::paragraph(text, [top, bottom], SMALLEST + 2.0, self.room, paint.into());
        self.figures.extend(lines);
        end
    }

    fn turn(&mut self, times: &Times) {
        let table = self.table;
        let Some(seat) = table.turn else {
            return self.headline(
                &words::verdict(table).unwrap_or_else(|| table.phase.words()),
                Ink::Gold,
            );
        };
        let (name, ink) = (words::name(table, seat), Ink::of_seat(table.colour_of(seat)));
        let body = if table.phase == Phase::Strategy {
            self.headline(&t!("ti-picks", name = name), ink);
            let free = |card: u8| match table.goods.get(&card) {
                Some(&goods) => {
                    format!("{} ({})", words::card(card), t!("ti-goods", count = goods))
                }
                None => words::card(card),
            };
            Vec::from_iter(table.free_cards().into_iter().map(free)).join(" · ")
        } else {
            self.headline(&format!("{name} · {}", minutes_and_seconds(times.turn)), ink);
            let next = table.after(seat).map(|next| t!("ti-then", name = words::name(table, next)));
            let card = times.resolving.map(|card| {
                format!("{}: {}", words::card(card), effects::strategy_card(table, card))
            });
            card.or(next).unwrap_or_default()
        };
        self.paragraph(&body, BODY_TOP, OBJECTIVES_TOP, Ink::Text);
    }

    fn objectives(&mut self) {
        let table = self.table;
        let count = table.revealed().count();
        let columns = if count > MOST_WITH_NEEDS { 2 } else { 1 };
        let rows = count.div_ceil(columns).max(MOST_WITH_NEEDS);
        let [across, down] =
            [(self.room + GAP) / columns as f32, (BOTTOM + GAP - OBJECTIVES_TOP) / rows as f32];
        for (nth, (index, card)) in table.revealed().enumerate() {
            let [left, top] = [
                MARGIN + across * (nth / rows) as f32,
                OBJECTIVES_TOP + down * (nth % rows) as f32,
            ];
            let (source, height) = (Source::Public(index), down - GAP);
            let scorers = Vec::from_iter(table.seats().filter(|&seat| table.has(seat, &source)));
            self.figures.push(display::plate([left, top], [across - GAP, height], PLATE));
            let ink = if card.deck == Deck::StageTwo { Ink::Blue } else { Ink::Orange };
            let [first, second] = [0.28, 0.72].map(|share| top + share * height);
            let badges = if columns == 1 { 44.0 * scorers.len() as f32 } else { 0.0 };
            self.words(
                &words::objective(table, index),
                [left + 16.0, first],
                38.0,
                across - 44.0 - badges,
                ink,
            );
            if columns == 1 {
                self.words(
                    &table
                        .need(&source)
                        .map(Words::words)
                        .unwrap_or_else(|| needs::standing(table, index)),
                    [left + 16.0, second],
                    SMALLEST,
                    across - 44.0,
                    FAINT,
                );
            }
            for (place, &seat) in scorers.iter().enumerate() {
                let at = [
                    left + across - 40.0 - 44.0 * (scorers.len() - 1 - place) as f32,
                    if columns == 1 { first } else { second },
                ];
                self.figures.extend(seat_badge(
                    seat,
                    table.colour_of(seat),
                    at,
                    (0.24 * height).min(20.0),
                ));
            }
        }
    }

    fn vote(&mut self, vote: &Vote) {
        let table = self.table;
        self.headline(&vote.motion.name, Ink::Violet);
        let mut y = BODY_TOP;
        for effect in effects::agenda(&vote.motion.name, vote.outcome.as_ref()) {
            y = self.paragraph(&effect, y, BOTTOM, Ink::Text) + GAP;
        }
        let state = match (&vote.outcome, table.turn) {
            (Some(outcome), _) => t!("ti-outcome", choice = words::choice(table, outcome)),
            (None, Some(seat)) => t!("ti-votes-now", name = words::name(table, seat)),
            (None, None) => vote.motion.election.words(),
        };
        self.words(&state, [MARGIN, y + 50.0], 64.0, self.room, Ink::Gold);
        let leading = table.leading_choices();
        for (nth, (choice, votes)) in table.tally().into_iter().enumerate() {
            let (at, ink) = (
                y + 140.0 + 68.0 * nth as f32,
                if leading.contains(&choice) { Ink::Gold } else { Ink::Text },
            );
            if at < BOTTOM {
                self.words(
                    &format!(
                        "{} · {}",
                        words::choice(table, &choice),
                        t!("phone-ballot", votes = votes)
                    ),
                    [MARGIN, at],
                    56.0,
                    self.room,
                    ink,
                );
            }
        }
    }

    fn battle(&mut self, fight: &Fight) {
        self.headline(&battle::heading(fight, &battle::fighters(self.table)), Ink::Gold);
        let height = (BOTTOM - BODY_TOP) / 2.0;
        for side in Side::BOTH {
            let top = BODY_TOP + height * side as u8 as f32;
            self.words(
                &battle::side_title(self.table, side),
                [MARGIN, top + 36.0],
                52.0,
                self.room,
                side_ink(side),
            );
            let y = self.paragraph(
                &battle::fleet(&fight.battle, side),
                top + 70.0,
                top + 200.0,
                Ink::Text,
            );
            let rolls =
                fight.rolled.iter().flat_map(|(_, rolls)| rolls).filter(|roll| roll.side == side);
            let dice = Vec::from_iter(
                rolls.flat_map(|roll| roll.faces.iter().map(|&face| (face, roll.is_hit(face)))),
            );
            // Many dice shrink, so that all stay in one row.
            let radius = (self.room / (2.1 * dice.len() as f32)).min(DIE_RADIUS);
            for (nth, (face, is_hit)) in dice.into_iter().enumerate() {
                self.figures.extend(die(
                    face,
                    is_hit,
                    side_ink(side),
                    [MARGIN + radius * (1.0 + 2.1 * nth as f32), y + GAP + DIE_RADIUS],
                    radius,
                ));
            }
        }
    }

    fn players(&mut self, left: f32, room: f32) {
        let seats = self.table.listing();
        let pitch = ((BOTTOM + GAP - MARGIN) / seats.len() as f32).min(TALLEST_PLAYER);
        for (nth, seat) in seats.into_iter().enumerate() {
            self.player(seat, [left, MARGIN + pitch * nth as f32], [room, pitch - GAP]);
        }
    }

    fn player(&mut self, seat: Seat, [left, top]: Point, [room, height]: [f32; 2]) {
        let table = self.table;
        let colour = table.colour_of(seat);
        let ground =
            if table.turn == Some(seat) { Ink::of_seat(colour).faded(0.28) } else { PLATE };
        self.figures.push(display::plate([left, top], [room, height], ground));
        let stock = Some(words::stock(table, seat))
            .filter(|stock| !stock.is_empty() && height + GAP >= LEAST_FOR_STOCK);
        let lines = if stock.is_some() { [0.23, 0.55] } else { [0.3, 0.73] };
        let [first, second] = lines.map(|share| top + share * height);
        self.figures.extend(seat_badge(seat, colour, [left + 38.0, first], 22.0));
        self.words(&words::name(table, seat), [left + 72.0, first], 44.0, room - 290.0, Ink::Text);
        if table.speaker == seat {
            self.figures.push(Figure::painted_icon(
                Icon::Star,
                [left + room - 196.0, first],
                36.0,
                Ink::Gold,
            ));
        }
        self.figures.push(Figure::centred(
            t!("vp", vp = number(Some(table.total(seat)))),
            [left + room - 90.0, first],
            48.0,
            Ink::Gold,
        ));
        let cards = table.cards_of(seat);
        let status = words::status(table, seat)
            .or_else(|| table.players[seat.index()].faction.clone().filter(|_| cards.is_empty()));
        if let Some(status) = status {
            self.words(&status, [left + 16.0, second], SMALLEST, room - 32.0, FAINT);
        } else {
            for (nth, &card) in cards.iter().enumerate() {
                let paint = if table.used.contains(&card) {
                    Ink::Text.faded(0.45)
                } else {
                    card_ink(card).into()
                };
                self.words(
                    &words::card(card),
                    [left + 16.0 + nth as f32 * room / 2.0, second],
                    32.0,
                    room / 2.0 - 16.0,
                    paint,
                );
            }
        }
        if let Some(stock) = stock {
            self.words(&stock, [left + 16.0, top + 0.82 * height], SMALLEST, room + 60.0, FAINT);
        }
    }
}
