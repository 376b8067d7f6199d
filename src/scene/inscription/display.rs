//! The table display: what everybody may know of a game, large enough to read across a room.

use super::die;
use crate::inscription::game_box::Key;
use crate::inscription::table::council::Verdict;
use crate::inscription::table::dice::Face;
use crate::inscription::table::events::Kind;
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::{Game, MAX_SEATS, Phase, Resource, Round, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::scene::{Figure, Icon, Ink, Paint, Point, seat_badge};
use crate::text::inscription::{council, player_name, table};
use crate::text::{Words, number, shortened, t};

/// The picture is this high. Its width follows the screen's shape, within these limits.
pub const HEIGHT: f32 = 900.0;
const WIDTHS: [f32; 2] = [1200.0, 2200.0];
/// No text is smaller: a thirtieth of the screen's height.
const SMALLEST: f32 = 30.0;
const MARGIN: f32 = 32.0;
/// Where the seats begin.
const SEATS_TOP: f32 = 740.0;
/// A letter's usual width, as a share of its size.
const LETTER: f32 = 0.56;
/// The size of the title, and how far down its middle is.
const TITLE_SIZE: f32 = 100.0;
const TITLE_Y: f32 = 150.0;
/// The lines under the title share this band, and are no farther apart than the pitch.
const LINES_TOP: f32 = 250.0;
const LINES_HEIGHT: f32 = 460.0;
const MOST_LINE_PITCH: f32 = 100.0;
/// How far down the middle of the dice or resources is, and the most that one measures.
const DICE_Y: f32 = 500.0;
const DIE_SIDE: f32 = 200.0;
/// The goals' column takes this share of the width, but no less than the least.
const GOALS_SHARE: f32 = 0.3;
const LEAST_GOALS_WIDTH: f32 = 440.0;
const MECATOL_HEIGHT: f32 = 216.0;
const OBJECTIVES_TOP: f32 = 260.0;
const OBJECTIVE_HEIGHT: f32 = 107.0;
const OBJECTIVE_PITCH: f32 = 117.0;
const SEAT_HEIGHT: f32 = 132.0;
const SEAT_GAP: f32 = 12.0;
const PLATE_CORNER: f32 = 18.0;
const PLATE: Paint = Paint { ink: Ink::Text, strength: 0.08 };
const FAINT: Paint = Paint { ink: Ink::Text, strength: 0.7 };

pub fn width(aspect: f32) -> f32 {
    (HEIGHT * aspect).clamp(WIDTHS[0], WIDTHS[1])
}

/// Draws the display. It takes the shared screen's view itself, so it cannot show a secret.
pub fn display(game: &Game, width: f32) -> Vec<Figure> {
    let mut canvas = Canvas { view: game.view(Actor::Table), figures: Vec::new() };
    let goals = (GOALS_SHARE * width).max(LEAST_GOALS_WIDTH);
    canvas.step(width - goals - 3.0 * MARGIN);
    canvas.goals(width - goals - MARGIN, goals);
    canvas.seats(width - 2.0 * MARGIN);
    canvas.figures
}

struct Canvas<'a> {
    view: View<'a>,
    figures: Vec<Figure>,
}

impl Canvas<'_> {
    /// One line that starts `at`. It shrinks to fit its `room`, and is then cut.
    fn words(&mut self, text: &str, at: Point, size: f32, room: f32, paint: impl Into<Paint>) {
        let size = (room / (LETTER * text.chars().count() as f32)).clamp(SMALLEST, size);
        let text = shortened(text, (room / (LETTER * size)).ceil() as usize);
        self.figures.push(Figure::label(text, at, size, paint));
    }

    fn centred(&mut self, text: String, at: Point, size: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::centred(text, at, size, paint));
    }

    fn icon(&mut self, icon: impl Into<Icon>, centre: Point, size: f32) {
        self.figures.push(Figure::icon(icon, centre, size));
    }

    fn plate(&mut self, [left, top]: Point, size: [f32; 2], paint: Paint) {
        let centre = [left + size[0] / 2.0, top + size[1] / 2.0];
        self.figures.push(Figure::Plate { centre, size, corner: PLATE_CORNER, paint });
    }

    fn badge(&mut self, seat: Option<Seat>, centre: Point, radius: f32) {
        let Some(seat) = seat else { return self.icon(Icon::Robot, centre, 1.7 * radius) };
        self.figures.extend(seat_badge(seat, self.view.player(seat).colour, centre, radius));
    }

    /// Draws lines of text under the title, as large as they fit.
    fn lines(&mut self, lines: &[String], room: f32) {
        let step = (LINES_HEIGHT / lines.len() as f32).min(MOST_LINE_PITCH);
        for (nth, line) in lines.iter().enumerate() {
            let at = [MARGIN, LINES_TOP + step * (nth as f32 + 0.5)];
            self.words(line, at, (0.7 * step).max(SMALLEST), room, Ink::Text);
        }
    }

    fn step(&mut self, room: f32) {
        let view = self.view;
        let Some(round) = view.round() else {
            let title = match view.phase() {
                Phase::Finished => table::verdict(&view),
                _ => table::position(&view),
            };
            self.words(&title, [MARGIN, TITLE_Y], TITLE_SIZE, room, Ink::Gold);
            return match view.phase() {
                Phase::Scoring | Phase::Finished => self.lines(&standings(&view), room),
                Phase::LastCall => self.lines(&[t!("last-call-title")], room),
                _ => self.icon(Icon::Mecatol, [MARGIN + room / 2.0, 460.0], 320.0),
            };
        };
        let kind = round.event.kind();
        self.words(&table::position(&view), [MARGIN, 56.0], 48.0, room, FAINT);
        let ink = Icon::from(kind).ink();
        self.words(&round.event.words(), [MARGIN, TITLE_Y], TITLE_SIZE, room, ink);
        match kind {
            Kind::Strategy(_) => self.resources(round, room),
            Kind::War => self.lines(&war(&view, round), room),
            Kind::Council => self.lines(&council(&view, round), room),
            Kind::Production => self.lines(&[t!("production-title")], room),
            Kind::Pause => self.lines(&[t!("pause-title")], room),
        }
    }

    fn resources(&mut self, round: &Round, room: f32) {
        self.words(&table::to_spend(round), [MARGIN, 268.0], 64.0, room, Ink::Text);
        let Some(dice) = round.dice else {
            for (nth, &resource) in round.event.resources().iter().enumerate() {
                self.icon(resource, [MARGIN + 120.0 + 240.0 * nth as f32, DICE_Y], DIE_SIDE);
            }
            return;
        };
        let side = (room / 7.0).min(DIE_SIDE);
        let place = |nth: usize| {
            [MARGIN + side * (0.5 + 1.1 * nth as f32 + if nth < 3 { 0.0 } else { 0.4 }), DICE_Y]
        };
        let mut black = dice.black.map(Vec::from).unwrap_or_default();
        black.sort();
        for (nth, face) in black.into_iter().enumerate() {
            self.figures.extend(die(Face::Single(face), true, place(nth), side));
        }
        for (nth, resource) in Resource::ALL.into_iter().enumerate() {
            if let Some(face) = dice.focus_face(resource) {
                self.figures.extend(die(face, false, place(nth + 3), side));
            }
        }
    }

    fn goals(&mut self, left: f32, room: f32) {
        let view = self.view;
        self.plate([left, MARGIN], [room, MECATOL_HEIGHT], PLATE);
        self.icon(Icon::Mecatol, [left + 48.0, 76.0], 52.0);
        self.words(&t!("mecatol"), [left + 90.0, 76.0], 44.0, room - 100.0, Ink::Text);
        let awards = view.awards(Goal::Mecatol);
        let slots = (view.seat_count() + usize::from(view.difficulty().is_some())).min(MAX_SEATS);
        let each = (room - 24.0) / slots.max(5) as f32;
        for slot in 0..slots {
            let x = left + 12.0 + each * (slot as f32 + 0.5);
            let award = awards.get(slot);
            let radius = (0.45 * each).min(30.0);
            match award {
                Some(award) => self.badge(award.claim.seat, [x, 148.0], radius),
                None => self.figures.push(Figure::disc([x, 148.0], radius, Ink::Text.faded(0.14))),
            }
            let printed = view.game_box().number(&Key::MecatolVp(slot as u8 + 1));
            let vp = award.map_or(printed, |award| award.vp);
            self.centred(number(vp), [x, 210.0], 38.0, Ink::Gold);
        }
        for (nth, sheet) in Sheet::ALL.into_iter().enumerate() {
            if view.goals().contains(&Goal::Objective(sheet)) {
                self.objective(sheet, [left, OBJECTIVES_TOP + OBJECTIVE_PITCH * nth as f32], room);
            }
        }
    }

    fn objective(&mut self, sheet: Sheet, [left, top]: Point, room: f32) {
        let view = self.view;
        let awards: Vec<Award> = view.awards(Goal::Objective(sheet));
        self.plate([left, top], [room, OBJECTIVE_HEIGHT], PLATE);
        self.icon(sheet, [left + 46.0, top + 53.0], 54.0);
        let name = view.objective(sheet).map_or_else(|| sheet.words(), Words::words);
        let y = top + if awards.is_empty() { 53.0 } else { 30.0 };
        self.words(&name, [left + 90.0, y], 40.0, room - 160.0, Ink::Text);
        if let Some(vp) = view.on_offer(sheet) {
            self.centred(vp.to_string(), [left + room - 38.0, top + 53.0], 48.0, Ink::Gold);
        }
        for (nth, award) in awards.iter().enumerate() {
            self.badge(award.claim.seat, [left + 110.0 + 42.0 * nth as f32, top + 78.0], 20.0);
        }
    }

    /// Draws each seat, with a tick if it is ready and its score if it mirrors its sheets.
    fn seats(&mut self, room: f32) {
        let view = self.view;
        let each = (room + SEAT_GAP) / view.seat_count().max(3) as f32;
        for seat in view.seats() {
            let left = MARGIN + each * seat.index() as f32;
            let ready = view.is_ready(seat);
            let ground = if ready { Ink::Green.faded(0.25) } else { PLATE };
            self.plate([left, SEATS_TOP], [each - SEAT_GAP, SEAT_HEIGHT], ground);
            let name = player_name(&view, seat);
            self.words(&name, [left + 12.0, SEATS_TOP + 34.0], 44.0, each - 36.0, Ink::Text);
            if ready {
                self.icon(Icon::Check, [left + 38.0, SEATS_TOP + 94.0], 44.0);
            } else {
                self.badge(Some(seat), [left + 38.0, SEATS_TOP + 94.0], 26.0);
            }
            if view.mirrors(seat) {
                let at = [left + 74.0, SEATS_TOP + 94.0];
                self.words(&table::total(&view, seat), at, 56.0, each - 86.0, Ink::Gold);
            }
        }
    }
}

/// Each player's total, in the order of their places once the game is finished.
fn standings(view: &View) -> Vec<String> {
    let mut seats: Vec<Seat> = view.seats().collect();
    seats.sort_by_key(|seat| view.result().get(seat.index()).map(|standing| standing.place));
    let line = |seat| format!("{}  {}", player_name(view, seat), table::total(view, seat));
    seats.into_iter().map(line).collect()
}

fn war(view: &View, round: &Round) -> Vec<String> {
    let Some(war) = &round.war else { return vec![t!("war-title")] };
    let line = |seat: Seat| {
        let own = war.clashes.iter().filter(|clash| clash.seat == seat);
        let results =
            own.map(|clash| format!("{} {}", clash.side.words(), table::clash_result(clash)));
        let name = shortened(&player_name(view, seat), 12);
        format!("{name}: {}", Vec::from_iter(results).join(" · "))
    };
    view.seats().map(line).collect()
}

fn council(view: &View, round: &Round) -> Vec<String> {
    let mut lines = vec![match round.verdict {
        Some(Verdict::Table { outcome, .. }) => t!("council-outcome", outcome = outcome.words()),
        Some(Verdict::Ai { votes, .. }) => t!("council-ai-casts", votes = votes),
        None if !round.counted => t!("council-title"),
        None if view.difficulty().is_some() => t!("council-ai-die"),
        None => t!("council-tied"),
    }];
    for (name, outcomes) in round.docket.iter().flat_map(|docket| council::outcomes(view, docket)) {
        lines.push(name.words());
        lines.extend(outcomes);
    }
    lines
}
