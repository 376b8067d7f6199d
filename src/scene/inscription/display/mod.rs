//! The table display: what everybody may know of a game, large enough to read across a room.

mod result;
mod steps;

use crate::inscription::game_box::{CardId, CardKind, Key};
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::{Game, MAX_SEATS, Phase, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::scene::display::{self, FAINT, HEIGHT, MARGIN, PLATE, SMALLEST};
use crate::scene::{Figure, Icon, Ink, Paint, Point, seat_badge};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, number, t};

/// Where the seats begin.
const SEATS_TOP: f32 = 740.0;

/// The goals' column takes this share of the width, but at least `LEAST_GOALS_WIDTH`.
const GOALS_SHARE: f32 = 0.3;
const LEAST_GOALS_WIDTH: f32 = 440.0;
const MECATOL_HEIGHT: f32 = 216.0;
const OBJECTIVES_TOP: f32 = 260.0;
const OBJECTIVE_HEIGHT: f32 = 107.0;
const OBJECTIVE_PITCH: f32 = 117.0;
const SEAT_HEIGHT: f32 = 132.0;
const SEAT_GAP: f32 = 12.0;

/// What the display shows of a game beside its state.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    /// The album's name for the photo of a card, if it has one.
    pub photo_of: &'a dyn Fn(&CardId) -> Option<String>,
    /// The card whose photo the window has enlarged.
    pub enlarged: Option<&'a CardId>,
    /// Phones are on, so there is a code to scan.
    pub has_code: bool,
    /// The beat of the result's reveal, while that lasts.
    pub beat: Option<u8>,
}

/// Draws the display. It takes the shared screen's view itself, so it cannot show a secret. Returns
/// the middle and the side of the place that it leaves for the code, too.
pub fn display(game: &Game, width: f32, showing: Showing) -> (Vec<Figure>, Option<(Point, f32)>) {
    let mut canvas =
        Canvas { view: game.view(Actor::Table), figures: Vec::new(), photo_of: showing.photo_of };
    if canvas.view.phase() == Phase::Finished {
        canvas.result(width - 2.0 * MARGIN, showing.beat);
        return (canvas.figures, None);
    }
    let goals = (GOALS_SHARE * width).max(LEAST_GOALS_WIDTH);
    let room = width - goals - 3.0 * MARGIN;
    let is_inviting = showing.has_code && canvas.view.phase() == Phase::Preparing;
    let in_the_corner = if showing.has_code && !is_inviting { SEAT_HEIGHT + SEAT_GAP } else { 0.0 };
    let code = if is_inviting {
        canvas.invitation(room)
    } else {
        // A relic may be a secret.
        let enlarged = showing.enlarged.filter(|card| card.kind != CardKind::Relic);
        let size = [room, SEATS_TOP - 2.0 * MARGIN];
        let has_photo = enlarged.is_some_and(|card| canvas.photo(card, [MARGIN; 2], size));
        if !has_photo {
            canvas.step(room);
        }
        ([width - MARGIN - SEAT_HEIGHT / 2.0, SEATS_TOP + SEAT_HEIGHT / 2.0], SEAT_HEIGHT)
    };
    canvas.goals(width - goals - MARGIN, goals);
    canvas.seats(width - 2.0 * MARGIN - in_the_corner);
    (canvas.figures, showing.has_code.then_some(code))
}

struct Canvas<'a> {
    view: View<'a>,
    figures: Vec<Figure>,
    photo_of: &'a dyn Fn(&CardId) -> Option<String>,
}

impl Canvas<'_> {
    /// One line that starts `at`. It shrinks to fit its `room`, and is then cut.
    fn words(&mut self, text: &str, at: Point, size: f32, room: f32, paint: impl Into<Paint>) {
        self.figures.push(display::words(text, at, size, room, paint));
    }

    /// Lines of text from `top` down, broken between words. Returns where they end.
    fn paragraph(
        &mut self,
        text: &str,
        top: f32,
        size: f32,
        room: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        let (lines, end) =
            display::paragraph(text, [top, SEATS_TOP - SMALLEST], size, room, paint.into());
        self.figures.extend(lines);
        end
    }

    fn centred(&mut self, text: String, at: Point, size: f32, paint: impl Into<Paint>) {
        self.figures.push(Figure::centred(text, at, size, paint));
    }

    fn icon(&mut self, icon: impl Into<Icon>, centre: Point, size: f32) {
        self.figures.push(Figure::icon(icon, centre, size));
    }

    fn plate(&mut self, corner: Point, size: [f32; 2], paint: Paint) {
        self.figures.push(display::plate(corner, size, paint));
    }

    /// Draws a card's photo as large as it fits there. Returns whether it has one.
    fn photo(&mut self, card: &CardId, [left, top]: Point, size: [f32; 2]) -> bool {
        let Some(picture) = (self.photo_of)(card) else { return false };
        let centre = [left + size[0] / 2.0, top + size[1] / 2.0];
        self.figures.push(Figure::Cutout { picture, centre, size, otherwise: Vec::new() });
        true
    }

    fn badge(&mut self, seat: Option<Seat>, centre: Point, radius: f32) {
        let Some(seat) = seat else { return self.icon(Icon::Robot, centre, 1.7 * radius) };
        self.figures.extend(seat_badge(seat, self.view.player(seat).colour, centre, radius));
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
        let card = view.objective(sheet).map(|name| CardKind::Objective.card(name));
        let size = [76.0, OBJECTIVE_HEIGHT - 12.0];
        let has_photo = card.is_some_and(|card| self.photo(&card, [left + 8.0, top + 6.0], size));
        if !has_photo {
            self.icon(sheet, [left + 46.0, top + 53.0], 54.0);
        }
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

    /// Draws each seat, with a tick if it is ready and its score if the app knows it.
    fn seats(&mut self, room: f32) {
        let view = self.view;
        let each = (room + SEAT_GAP) / view.seat_count().max(3) as f32;
        for seat in view.seats() {
            let left = MARGIN + each * seat.index() as f32;
            let ready = view.score_pad(seat).map_or(view.is_ready(seat), |pad| pad.is_complete());
            let ground = if ready { Ink::Green.faded(0.25) } else { PLATE };
            self.plate([left, SEATS_TOP], [each - SEAT_GAP, SEAT_HEIGHT], ground);
            let name = player_name(&view, seat);
            self.words(&name, [left + 12.0, SEATS_TOP + 34.0], 44.0, each - 36.0, Ink::Text);
            if ready {
                self.icon(Icon::Check, [left + 38.0, SEATS_TOP + 94.0], 44.0);
            } else {
                self.badge(Some(seat), [left + 38.0, SEATS_TOP + 94.0], 26.0);
            }
            // The final totals are kept for the reveal.
            if view.mirrors(seat) && view.phase() != Phase::Scoring {
                let at = [left + 74.0, SEATS_TOP + 94.0];
                self.words(&table::total(&view, seat), at, 56.0, each - 86.0, Ink::Gold);
            }
        }
    }
}
