//! What one viewer may see of a game. The shared screen is a viewer with no secrets.
//!
//! The seed and the order of every deck have no accessor at all.

use super::game_box::Key;
use super::score::{Field, Score, Standing};
use super::table::ai::{AiMarks, AiSheet};
use super::table::council::Ballot;
use super::table::goals::{Award, Claim, Goal};
use super::table::{deck, events::Event, flow::Next};
use super::{
    Command, Dealer, Difficulty, Game, GameBox, Moment, Name, Phase, Player, Refusal, Resource, Round, Sheet,
    SheetSide, Side, Stage,
};
use crate::journal::{Actor, Rules, Seat};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) viewer: Actor,
}

/// The table's choices at setup, without the seed.
#[derive(Clone, Copy)]
pub struct Options {
    pub speaker: Seat,
    pub side: SheetSide,
    pub events: Dealer,
    pub dice: Dealer,
    pub cards: Dealer,
    pub short_stage_five: bool,
    pub score_only: bool,
}

/// Something that a rule needs and only the cardboard can tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Value(Key),
    /// Which objective card is on the table.
    Objective(Sheet),
}

/// A drawn relic. Its name is `None` while it is a secret from the viewer.
pub struct SeenRelic<'a> {
    pub name: Option<&'a Name>,
    pub played: bool,
}

impl Game {
    pub fn view(&self, viewer: Actor) -> View<'_> {
        View { game: self, viewer }
    }
}

impl<'a> View<'a> {
    pub(super) fn is(&self, seat: Seat) -> bool {
        self.viewer == Actor::Seat(seat)
    }

    pub fn options(&self) -> Options {
        let setup = &self.game.setup;
        Options {
            speaker: setup.speaker,
            side: setup.side,
            events: setup.events,
            dice: setup.dice,
            cards: setup.cards,
            short_stage_five: setup.short_stage_five,
            score_only: setup.score_only,
        }
    }

    /// `None` with three or more players, who have no AI.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.game.has_ai().then_some(self.game.setup.difficulty)
    }

    pub fn game_box(&self) -> &'a GameBox {
        &self.game.game_box
    }

    pub fn is_stocked(&self) -> bool {
        self.game.stocked
    }

    pub fn phase(&self) -> Phase {
        self.game.phase
    }

    pub fn next(&self) -> Next {
        self.game.next()
    }

    /// Why the table cannot take its next step yet.
    pub fn obstacle(&self) -> Option<Refusal> {
        match self.next() {
            Next::Flip => self.game.check_round_is_over().err(),
            _ => self.game.decide(Actor::Table, Command::Advance).err(),
        }
    }

    pub fn now(&self) -> Moment {
        self.game.now()
    }

    pub fn moments(&self) -> Vec<Moment> {
        self.game.moments()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.game.seat_ids()
    }

    pub fn seat_count(&self) -> usize {
        self.game.seats.len()
    }

    /// Clockwise from the Speaker's left, which is how votes are announced.
    pub fn voting_order(&self) -> Vec<Seat> {
        self.seats().cycle().skip(self.game.setup.speaker.index() + 1).take(self.seat_count()).collect()
    }

    pub fn player(&self, seat: Seat) -> &'a Player {
        &self.game.seats[seat.index()].player
    }

    pub fn faction(&self, seat: Seat) -> Option<&'a Name> {
        self.game.seats[seat.index()].faction.as_ref()
    }

    pub fn faction_choices(&self, seat: Seat) -> Vec<Name> {
        self.game.faction_choices(seat)
    }

    pub fn marker_down(&self, seat: Seat) -> bool {
        self.game.seats[seat.index()].marker_down
    }

    /// `None` is the AI.
    pub fn neighbor(&self, seat: Seat, side: Side) -> Option<Seat> {
        self.game.neighbor(seat, side)
    }

    pub fn neighbor_die(&self) -> Option<Resource> {
        self.game.neighbor_die
    }

    pub fn rounds(&self) -> &'a [Round] {
        &self.game.rounds
    }

    pub fn round(&self) -> Option<&'a Round> {
        self.game.round().ok()
    }

    pub fn stage(&self) -> Stage {
        self.game.rounds.last().map_or(Stage::I, |round| round.event.stage())
    }

    pub fn still_to_come(&self) -> Vec<Event> {
        deck::still_to_come(self.stage(), &self.game.played(), self.game.setup.short_stage_five)
    }

    pub fn possible_next(&self) -> Vec<Event> {
        deck::possible_next(&self.game.played(), self.game.setup.short_stage_five)
    }

    /// A strength entered for the war that is about to be fought.
    pub fn strength(&self, seat: Seat, side: Side) -> Option<u8> {
        self.round()?.strengths[seat.index()][side as usize]
    }

    /// A ballot of one of this game's rounds, unless it is still secret.
    pub fn ballot(&self, round: &Round, seat: Seat) -> Option<Ballot> {
        Some(round.ballots[seat.index()])
    }

    pub fn top_voters(&self) -> Vec<Seat> {
        if self.round().is_some_and(|round| round.counted) { self.game.top_voters() } else { Vec::new() }
    }

    /// The AI's sheet and marks, unless the table keeps them on paper.
    pub fn ai_tracks(&self) -> Option<(&'a AiSheet, AiMarks)> {
        self.game.ai_sheet().map(|sheet| (sheet, self.game.ai_marks(sheet, self.game.rounds.len())))
    }

    pub fn ai_number(&self) -> Option<u8> {
        self.game.ai_number()
    }

    pub fn objective(&self, sheet: Sheet) -> Option<&'a Name> {
        self.game.objectives[sheet as usize].as_ref()
    }

    pub(super) fn sees(&self, claim: &Claim) -> bool {
        let open = self.game.phase == Phase::Playing && claim.at == self.now();
        !(claim.private && open) || claim.seat.is_some_and(|seat| self.is(seat))
    }

    /// A goal's claims in slot order. A reward never depends on another claim of the open step, so
    /// none gives a hidden one away.
    pub fn awards(&self, goal: Goal) -> Vec<Award> {
        let mut awards = self.game.awards(goal);
        awards.retain(|award| self.sees(&award.claim));
        awards
    }

    /// A `seat` of `None` is the AI.
    pub fn award(&self, seat: Option<Seat>, goal: Goal) -> Option<Award> {
        self.awards(goal).into_iter().find(|award| award.claim.seat == seat)
    }

    pub fn relics(&self, seat: Seat) -> Vec<SeenRelic<'a>> {
        let held = self.game.seats[seat.index()].relics.iter();
        held.map(|relic| SeenRelic {
            name: (relic.played || self.is(seat)).then_some(&relic.name),
            played: relic.played,
        })
        .collect()
    }

    pub fn relics_left(&self) -> usize {
        self.game_box().relics.len().saturating_sub(self.game.seats.iter().map(|seat| seat.relics.len()).sum())
    }

    pub fn score(&self, seat: Seat) -> Score {
        self.game.score(seat)
    }

    pub fn typed_score(&self, seat: Seat, field: Field) -> Option<i16> {
        self.game.seats[seat.index()].typed.get(&field).copied()
    }

    /// What the game filled in, before anything was typed over it.
    pub fn worked_out(&self, seat: Seat, field: Field) -> Option<i16> {
        self.game.worked_out(seat, field)
    }

    /// Each seat's result; empty before the end.
    pub fn result(&self) -> &'a [Standing] {
        &self.game.result
    }

    /// What this viewer is asked: the table about the goals it can see, a seat about its own.
    pub fn questions(&self) -> Vec<Question> {
        let concerns = |seat: Seat| self.viewer == Actor::Table || self.is(seat);
        let mut questions = Vec::new();
        for award in Goal::ALL
            .into_iter()
            .flat_map(|goal| self.awards(goal))
            .filter(|award| award.claim.seat.is_some_and(concerns))
        {
            match award.claim.goal {
                Goal::Mecatol => questions
                    .extend([Key::MecatolVp(award.paid_as), Key::MecatolVotes(award.paid_as)].map(Question::Value)),
                Goal::Objective(sheet) => questions.push(
                    self.game.objective_key(sheet, award.paid_as).map_or(Question::Objective(sheet), Question::Value),
                ),
            }
        }
        if let Actor::Seat(seat) = self.viewer {
            questions.extend(
                self.game.seats[seat.index()]
                    .relics
                    .iter()
                    .map(|relic| Question::Value(Key::RelicVp(relic.name.clone()))),
            );
        }
        let mut open = Vec::new();
        for question in questions {
            if !open.contains(&question)
                && !matches!(&question, Question::Value(key) if self.game_box().get(key).is_some())
            {
                open.push(question);
            }
        }
        open
    }
}
