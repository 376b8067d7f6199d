//! What one viewer may see of a game. The shared screen is a viewer with no secrets.
//!
//! The seed and the order of every deck have no accessor at all.

use super::Colours;
use super::score::{Score, ScoreToBeat, Standing};
use super::table::ai::{AiMarks, AiSheet};
use super::table::council::Ballot;
use super::table::deck;
use super::table::events::Event;
use super::table::flow::Next;
use super::table::goals::{Award, Claim, Goal};
use super::{
    Command, Dealer, Difficulty, Game, GameBox, Moment, Name, Phase, Player, Refusal, Resource,
    Round, Sheet, SheetSide, Side, Stage,
};
use crate::journal::{Actor, Rules, Seat};
use std::sync::Arc;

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
    pub guided: bool,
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
            guided: setup.guided,
        }
    }

    /// The AI's difficulty. It is `None` with three or more players, who have no AI.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.game.has_ai().then_some(self.game.setup.difficulty)
    }

    pub fn game_box(&self) -> &'a GameBox {
        &self.game.game_box
    }

    pub fn colours(&self) -> Colours {
        self.game_box().colours()
    }

    /// The same box, to compare with a later one.
    pub fn shared_box(&self) -> Arc<GameBox> {
        self.game.game_box.clone()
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

    /// The seats clockwise from the Speaker's left, which is how votes are announced.
    pub fn voting_order(&self) -> Vec<Seat> {
        let first = self.game.setup.speaker.index() + 1;
        self.seats().cycle().skip(first).take(self.seat_count()).collect()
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

    /// The player on that side of a seat. `None` is the AI.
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

    pub(super) fn is_strategy_round(&self) -> bool {
        self.game.is_strategy_round()
    }

    pub fn stage(&self) -> Stage {
        self.game.rounds.last().map_or(Stage::I, |round| round.event.stage())
    }

    pub fn still_to_come(&self) -> Vec<Event> {
        deck::still_to_come(self.stage(), &self.game.played(), self.game.setup.short_stage_five)
    }

    pub fn possible_next(&self) -> Vec<Event> {
        let opening = super::OPENING.get(self.game.rounds.len());
        if let Some(&event) = opening.filter(|_| self.is_in_opening()) {
            return vec![event];
        }
        deck::possible_next(&self.game.played(), self.game.setup.short_stage_five)
    }

    /// A total that the Speaker typed for the war that is about to be fought.
    pub fn strength(&self, seat: Seat, side: Side) -> Option<u8> {
        self.round()?.strengths[seat.index()][side as usize]
    }

    /// Whether a seat has done what the table waits for: it has given both strengths or a secret
    /// ballot, or in any other step it has finished marking.
    pub fn is_ready(&self, seat: Seat) -> bool {
        match self.next() {
            _ if self.is_absent(seat) => true,
            Next::Fight => {
                Side::ALL.into_iter().all(|side| self.game.strength(seat, side).is_some())
                    && !self.has_more_to_mark(seat)
            }
            Next::Count => self.round().is_some_and(|round| round.ballots[seat.index()].secret),
            _ if self.game.marks_sheets(seat) => {
                self.round().is_some() && !self.game.has_more_to_mark(seat)
            }
            _ => self.marker_down(seat),
        }
    }

    /// Whether every physical die has to be entered.
    pub fn needs_all_dice(&self) -> bool {
        self.game.needs_all_dice()
    }

    /// Whether a seat at Sheets depth has an effect to resolve, or a resource that it must spend.
    pub fn has_more_to_mark(&self, seat: Seat) -> bool {
        self.game.marks_sheets(seat) && !self.is_absent(seat) && self.game.has_more_to_mark(seat)
    }

    pub fn mirrors(&self, seat: Seat) -> bool {
        self.game.mirrors(seat)
    }

    /// A ballot of one of this game's rounds, unless it is still secret.
    pub fn ballot(&self, round: &Round, seat: Seat) -> Option<Ballot> {
        Some(round.ballots[seat.index()])
            .filter(|ballot| !ballot.secret || self.is(seat) || round.taken_over.contains(&seat))
    }

    pub fn top_voters(&self) -> Vec<Seat> {
        let is_counted = self.round().is_some_and(|round| round.counted);
        if is_counted { self.game.top_voters() } else { Vec::new() }
    }

    /// The AI's sheet and marks, unless the table keeps them on paper.
    pub fn ai_tracks(&self) -> Option<(&'a AiSheet, AiMarks)> {
        self.game.ai_sheet().map(|sheet| (sheet, self.game.ai_marks(sheet, self.game.rounds.len())))
    }

    /// The stage of the war that is under way, or else of the next one.
    pub fn coming_war(&self) -> Option<Stage> {
        self.coming(&Stage::WARS, |round| round.war.is_some())
    }

    pub fn coming_council(&self) -> Option<Stage> {
        self.coming(&Stage::COUNCILS, |round| round.counted)
    }

    fn coming(&self, stages: &[Stage], settles: impl Fn(&Round) -> bool) -> Option<Stage> {
        let settled = self.rounds().iter().filter(|round| settles(round));
        let last = settled.map(|round| round.event.stage()).max();
        let is_open = matches!(self.phase(), Phase::Preparing | Phase::Playing);
        stages.iter().copied().find(|&stage| is_open && Some(stage) > last && stage >= self.stage())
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

    /// How many have reached a goal so early that the next player cannot tie with them.
    fn ahead_in(&self, goal: Goal) -> usize {
        let now = self.now();
        let is_ahead = |award: &&Award| match award.claim.seat {
            Some(_) => award.claim.at < now,
            None => award.claim.at.round < now.round,
        };
        self.awards(goal).iter().filter(is_ahead).count()
    }

    /// The slot, from 1, as which the next player to reach Mecatol Rex is paid.
    pub fn mecatol_on_offer(&self) -> u8 {
        self.ahead_in(Goal::Mecatol) as u8 + 1
    }

    /// What the next player to complete an objective gets, once its card and value are known.
    pub fn on_offer(&self, sheet: Sheet) -> Option<i16> {
        let beaten = self.ahead_in(Goal::Objective(sheet)) > 0;
        self.game_box().number(&self.game.objective_key(sheet, 1 + u8::from(beaten))?)
    }

    /// What a seat's claim to a goal earns, if the viewer may see it. A `seat` of `None` is the AI.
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
        let drawn = self.game.seats.iter().map(|seat| seat.relics.len()).sum();
        self.game_box().relics.len().saturating_sub(drawn)
    }

    /// A field is `None` until it is known. A total that was entered without its sheets is only in
    /// [`total`](Self::total).
    pub fn score(&self, seat: Seat) -> Score {
        self.game.score(seat)
    }

    /// Whether the table chose not to see totals, and the game is not yet being scored.
    pub fn hides_totals(&self) -> bool {
        self.game.setup.hide_totals && !matches!(self.phase(), Phase::Scoring | Phase::Finished)
    }

    /// Whether a seat mirrored its sheets for a while, and then went back to paper.
    pub fn left_its_pad(&self, seat: Seat) -> bool {
        let state = &self.game.seats[seat.index()];
        !self.mirrors(seat) && state.has_mirrored && !state.ledger.entries().is_empty()
    }

    /// When a game that is only scored was played, in seconds since 1970, if that was entered.
    pub fn date(&self) -> Option<i64> {
        self.game.date
    }

    /// A house game's par, once it has been worked out.
    pub fn par(&self) -> Option<ScoreToBeat> {
        self.game.par
    }

    /// Each seat's result; empty before the end.
    pub fn result(&self) -> &'a [Standing] {
        &self.game.result
    }
}
