//! The open step on the display: one picture for each kind of round.

use super::{Canvas, FAINT, MARGIN, PLATE, SEATS_TOP, SMALLEST};
use crate::inscription::Phase;
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::Asset;
use crate::inscription::table::council::{Verdict, VoteResult, votes_for};
use crate::inscription::table::dice::Face;
use crate::inscription::table::events::Kind;
use crate::inscription::table::war::WarResult;
use crate::inscription::{Resource, Round, Side};
use crate::journal::Seat;
use crate::scene::inscription::{die, seating};
use crate::scene::{Figure, Icon, Ink, Point};
use crate::text::inscription::{council, player_name, seat_or_ai, table};
use crate::text::{Words, t};

/// The size of the title, and how far down its middle is.
const TITLE_SIZE: f32 = 92.0;
const TITLE_Y: f32 = 132.0;
/// The instruction's middle, and the band under it that the round's picture fills.
const INSTRUCTION_Y: f32 = 232.0;
const BAND: [f32; 2] = [280.0, 680.0];
/// The share of the width that a council's words keep beside its photos, and where those begin.
const WORDS_BESIDE_PHOTOS: f32 = 0.52;
const PHOTOS_TOP: f32 = 190.0;
const LARGEST_DIE: f32 = 180.0;
const PLACE_HEIGHT: f32 = 164.0;

impl Canvas<'_> {
    /// Returns the middle and the side of the place for the code.
    pub(super) fn invitation(&mut self, room: f32) -> (Point, f32) {
        const SIDE: f32 = 440.0;
        self.words(&t!("phones-join"), [MARGIN, 80.0], TITLE_SIZE, room, Ink::Gold);
        self.paragraph(&t!("phones-join-scan"), 150.0, 40.0, room, Ink::Text);
        ([MARGIN + room / 2.0, SEATS_TOP - MARGIN - SIDE / 2.0], SIDE)
    }

    pub(super) fn step(&mut self, room: f32) {
        let view = self.view;
        let Some(round) = view.round() else {
            self.words(&table::position(&view), [MARGIN, TITLE_Y], TITLE_SIZE, room, Ink::Gold);
            if view.phase() == Phase::LastCall {
                self.instruction(&t!("last-call-title"), room);
            }
            return self.emblem(Icon::Mecatol, BAND[0], room);
        };
        let kind = round.event.kind();
        self.words(&table::position(&view), [MARGIN, 52.0], 44.0, room, FAINT);
        self.words(
            &round.event.words(),
            [MARGIN, TITLE_Y],
            TITLE_SIZE,
            room,
            Icon::from(kind).ink(),
        );
        match kind {
            Kind::Strategy(_) => self.resources(round, room),
            Kind::War => return self.war(round, room),
            Kind::Council => self.council(round, room),
            Kind::Production => self.production(room),
            Kind::Pause => {
                self.instruction(&t!("pause-title"), room);
                self.emblem(kind.into(), BAND[0], room);
            }
        }
        if let Some(waiting) = table::still_marking(&view) {
            self.words(&waiting, [MARGIN, SEATS_TOP - 30.0], 38.0, room, Ink::Gold);
        }
    }

    fn instruction(&mut self, words: &str, room: f32) {
        self.words(words, [MARGIN, INSTRUCTION_Y], 60.0, room, Ink::Text);
    }

    /// An icon in the middle of what is left of the band, if that is enough.
    fn emblem(&mut self, icon: Icon, top: f32, room: f32) {
        let height = BAND[1] - top;
        if height >= 120.0 {
            self.icon(icon, [MARGIN + room / 2.0, top + height / 2.0], 0.8 * height);
        }
    }

    fn resources(&mut self, round: &Round, room: f32) {
        self.instruction(&table::to_spend(round), room);
        let (middle, pitch) = (MARGIN + room / 2.0, (BAND[1] - BAND[0]) / 2.0);
        let Some(dice) = round.dice else {
            let resources = round.event.resources();
            let side = (room / 3.8).min(280.0);
            for (nth, &resource) in resources.iter().enumerate() {
                let offset = nth as f32 - (resources.len() - 1) as f32 / 2.0;
                self.icon(resource, [middle + 1.25 * side * offset, BAND[0] + pitch], side);
            }
            return;
        };
        let mut black = dice.black.map(Vec::from).unwrap_or_default();
        black.sort();
        let black = Vec::from_iter(black.into_iter().map(Face::Single));
        let focus = Vec::from_iter(
            Resource::ALL.into_iter().filter_map(|resource| dice.focus_face(resource)),
        );
        for (row, faces) in [black, focus].into_iter().enumerate() {
            for (nth, face) in faces.into_iter().enumerate() {
                let at = [
                    middle + 1.15 * LARGEST_DIE * (nth as f32 - 1.0),
                    BAND[0] + pitch * (row as f32 + 0.5),
                ];
                self.figures.extend(die(face, row == 0, at, LARGEST_DIE));
            }
        }
    }

    /// A pad's income is on its player's sheet for all to see, once the card is up.
    fn production(&mut self, room: f32) {
        let view = self.view;
        self.instruction(&t!("production-title"), room);
        let mut y = self.paragraph(
            &table::for_paper(&view, t!("production-help")),
            BAND[0],
            40.0,
            room,
            FAINT,
        );
        let income =
            |seat: Seat| Some((seat, view.ledger_of(seat)?.tally().sure_income(Asset::TradeGood)?));
        let incomes =
            Vec::from_iter(view.seats().filter(|&seat| view.mirrors(seat)).filter_map(income));
        for row in incomes.chunks(3) {
            for (nth, &(seat, count)) in row.iter().enumerate() {
                let (left, width) = (MARGIN + room / 3.0 * nth as f32, room / 3.0 - 12.0);
                self.plate([left, y + 10.0], [width, 76.0], PLATE);
                self.words(
                    &player_name(&view, seat),
                    [left + 14.0, y + 48.0],
                    40.0,
                    width - 140.0,
                    Ink::Text,
                );
                self.centred(count.to_string(), [left + width - 96.0, y + 48.0], 52.0, Ink::Gold);
                self.icon(Icon::TradeGood, [left + width - 40.0, y + 48.0], 48.0);
            }
            y += 86.0;
        }
        self.emblem(Icon::TradeGood, y, room);
    }

    fn council(&mut self, round: &Round, mut room: f32) {
        let view = self.view;
        let agendas =
            Vec::from_iter(round.docket.iter().flat_map(|docket| council::outcomes(&view, docket)));
        let mut photographed =
            Vec::from_iter(agendas.iter().map(|(name, _)| CardKind::Agenda.card(name)));
        photographed.retain(|card| (self.photo_of)(card).is_some());
        let whole = room;
        if !photographed.is_empty() {
            room *= WORDS_BESIDE_PHOTOS;
        }
        for (nth, card) in photographed.iter().enumerate() {
            let size = [(whole - room) / photographed.len() as f32, BAND[1] + MARGIN - PHOTOS_TOP];
            self.photo(card, [MARGIN + room + size[0] * nth as f32, PHOTOS_TOP], size);
        }
        self.instruction(
            &match round.verdict {
                Some(Verdict::Table { outcome, die: Some(_) }) => {
                    t!("council-by-the-die", outcome = outcome.words())
                }
                Some(Verdict::Table { outcome, .. }) => {
                    t!("council-outcome", outcome = outcome.words())
                }
                Some(Verdict::Ai { votes, .. }) => t!("council-ai-casts", votes = votes),
                None if !round.counted => t!("council-title"),
                None if view.difficulty().is_some() => t!("council-ai-die"),
                None => t!("council-tied"),
            },
            room,
        );
        let mut y = BAND[0];
        if round.counted && view.difficulty().is_none() {
            y = self.tally(round, room);
        }
        for (name, outcomes) in agendas {
            y = self.paragraph(&name.words(), y, 46.0, room, Ink::Violet);
            for outcome in outcomes {
                y = self.paragraph(&outcome, y, 36.0, room, Ink::Text);
            }
        }
        self.emblem(Kind::Council.into(), y, room);
    }

    /// Both totals as one bar, with each side's voters under it. Returns where it ends.
    fn tally(&mut self, round: &Round, room: f32) -> f32 {
        const HEIGHT: f32 = 150.0;
        let view = self.view;
        let cast =
            Vec::from_iter(view.seats().filter_map(|seat| Some((seat, view.ballot(round, seat)?))));
        let ballots = Vec::from_iter(cast.iter().map(|(_, ballot)| *ballot));
        let [pass, fail] =
            [VoteResult::Pass, VoteResult::Fail].map(|side| f32::from(votes_for(&ballots, side)));
        let share = if pass == fail { 0.5 } else { (pass / (pass + fail)).clamp(0.32, 0.68) };
        let mut left = MARGIN;
        for (side, ink, votes, width) in [
            (VoteResult::Pass, Ink::Green, pass, share * room),
            (VoteResult::Fail, Ink::Red, fail, (1.0 - share) * room),
        ] {
            self.plate([left, BAND[0]], [width - 8.0, HEIGHT], ink.faded(0.22));
            self.words(
                &format!("{} {votes}", side.words()),
                [left + 20.0, BAND[0] + 46.0],
                68.0,
                width - 40.0,
                ink,
            );
            let voters =
                cast.iter().filter(|(_, ballot)| ballot.votes > 0 && ballot.side == Some(side));
            let pitch = ((width - 40.0) / voters.clone().count() as f32).min(56.0);
            for (nth, (seat, _)) in voters.enumerate() {
                self.badge(Some(*seat), [left + 44.0 + pitch * nth as f32, BAND[0] + 114.0], 24.0);
            }
            left += width;
        }
        BAND[0] + HEIGHT + 16.0
    }

    /// Everybody in their place round the table, with the results once they are known.
    fn war(&mut self, round: &Round, room: f32) {
        let view = self.view;
        let (top, height) = (INSTRUCTION_Y - 36.0, SEATS_TOP - INSTRUCTION_Y + 20.0);
        let size = [(room / 3.0 - 8.0).min(400.0), PLACE_HEIGHT];
        let (middle, cloth) =
            ([MARGIN + room / 2.0, top + height / 2.0], [room - size[0], height - size[1]]);
        self.figures.push(Figure::plate(middle, cloth, size[1], Ink::Red.faded(0.12)));
        self.icon(Icon::Swords, middle, 120.0);
        for (seat, [across, down]) in seating::places(&view) {
            let corner = [MARGIN + across * cloth[0], top + down * cloth[1]];
            self.place(round, seat, corner, size);
        }
    }

    fn place(&mut self, round: &Round, seat: Option<Seat>, [left, top]: Point, size: [f32; 2]) {
        let view = self.view;
        self.plate([left, top], size, Ink::Paper.into());
        self.plate(
            [left, top],
            size,
            seat.map_or(PLATE, |seat| Ink::of_seat(view.player(seat).colour).faded(0.16)),
        );
        self.badge(seat, [left + 34.0, top + 34.0], 22.0);
        self.words(
            &seat_or_ai(&view, seat),
            [left + 66.0, top + 34.0],
            40.0,
            size[0] - 76.0,
            Ink::Text,
        );
        let lower = [left + size[0] / 2.0, top + 110.0];
        match (&round.war, seat) {
            (None, Some(seat)) if view.is_ready(seat) => self.icon(Icon::Check, lower, 60.0),
            (None, _) => self.centred("…".into(), lower, 60.0, FAINT),
            (Some(war), None) => {
                self.centred(war.ai_strength.unwrap_or(0).to_string(), lower, 68.0, Ink::Text)
            }
            (Some(war), Some(seat)) => {
                for clash in war.clashes.iter().filter(|clash| clash.seat == seat) {
                    let half = size[0] / 2.0 - 9.0;
                    let start =
                        left + 6.0 + if clash.side == Side::Left { 0.0 } else { half + 6.0 };
                    let (word, ink) = match clash.result() {
                        WarResult::Win => (t!("war-win"), Ink::Green),
                        WarResult::Tie => (t!("war-tie"), Ink::Text),
                        WarResult::Loss => (t!("war-loss"), Ink::Red),
                    };
                    self.plate([start, top + 64.0], [half, size[1] - 70.0], ink.faded(0.2));
                    self.centred(word, [start + half / 2.0, top + 86.0], SMALLEST, ink);
                    self.badge(
                        view.neighbor(seat, clash.side),
                        [start + half / 2.0, top + size[1] - 2.0],
                        14.0,
                    );
                    self.centred(
                        format!("{}:{}", clash.strength, clash.against),
                        [start + half / 2.0, top + 122.0],
                        46.0,
                        ink,
                    );
                }
            }
        }
    }
}
