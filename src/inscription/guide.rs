//! The guided first game: four fixed rounds with one sheet each, then the rest of the setup.

use super::Round;
use super::table::deck;
use super::table::events::{Event, Kind};
use super::table::flow::Next;
use super::table::goals::Goal;
use super::{Dealer, Depth, Fact, Game, Phase, Sheet, Stage, View};

/// The first rounds. Each teaches the sheet at its place in [`Sheet::ALL`].
pub const OPENING: [Event; 4] =
    [Event::FledglingEmpire, Event::EchoesOfThePast, Event::FirstVentures, Event::TowardANewHome];

/// One idea, to be shown with one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Welcome,
    Resources,
    OnScreen,
    Round,
    ClaimSystem,
    Dice,
    Explore,
    UnlockPlanet,
    Develop,
    Technology,
    Scrap,
    ClaimSpace,
    Build,
    Deploy,
    Strength,
    Dashed,
    Dotted,
    Factions,
    Focus,
    Mecatol,
    Ai,
    Choose,
    War,
    Production,
    Council,
    CouncilAi,
    /// The choice to stop after stage III.
    Stop,
    Scoring,
}

impl Game {
    /// Whether factions and the AI are still to come.
    pub(super) fn is_in_opening(&self) -> bool {
        self.setup.guided && !self.settled
    }

    fn is_settling(&self) -> bool {
        self.settled && self.rounds.len() == OPENING.len() && self.phase == Phase::Playing
    }

    /// The round whose resources can be spent. Finishing the setup has closed the one before it.
    pub(super) fn spending_round(&self) -> Option<&Round> {
        self.round().ok().filter(|_| !self.is_settling())
    }

    pub(super) fn goals(&self) -> &'static [Goal] {
        if self.setup.guided { &[Goal::Mecatol] } else { &Goal::ALL }
    }

    /// The app's deck, top card first.
    pub(super) fn deck(&self) -> Vec<Event> {
        let mut deck = deck::order(self.setup.seed, self.setup.short_stage_five);
        if self.setup.guided {
            // The first card of stage II is a black one, so swapping keeps the backs alternating.
            let last = OPENING.len() - 1;
            let found = deck.iter().position(|&event| event == OPENING[last]).unwrap_or(last);
            deck.swap(last, found);
            deck[..=last].copy_from_slice(&OPENING);
        }
        deck
    }

    /// Makes the sheet of the round that is being flipped everyone's active one.
    pub(super) fn teach_sheet(&self) -> Vec<Fact> {
        let Some(&sheet) = Sheet::ALL.get(self.rounds.len()).filter(|_| self.setup.guided) else {
            return Vec::new();
        };
        let mirroring = self.seat_ids().filter(|&seat| self.mirrors(seat));
        mirroring.map(|seat| Fact::Activated(seat, sheet)).collect()
    }

    pub(super) fn settle(&self) -> Vec<Fact> {
        let dealt = self.faction_deck().into_iter().filter(|_| self.setup.cards == Dealer::App);
        let factions = self.seat_ids().zip(dealt).map(|(seat, name)| Fact::Faction(seat, name));
        [Fact::Settled].into_iter().chain(factions).collect()
    }
}

impl View<'_> {
    pub fn goals(&self) -> &'static [Goal] {
        self.game.goals()
    }

    pub fn is_in_opening(&self) -> bool {
        self.game.is_in_opening()
    }

    /// Between the guided game's fourth and fifth rounds.
    pub fn is_settling(&self) -> bool {
        self.game.is_settling()
    }

    /// The lessons that are read while a round is played, and so must not cover it.
    pub fn lessons_for_marking(&self) -> Vec<Lesson> {
        let mut lessons = self.lessons();
        let is_playing = self.phase() == Phase::Playing && !self.is_settling();
        lessons.retain(|&lesson| is_playing && lesson != Lesson::Stop);
        lessons
    }

    /// What the guide has to say in the open step.
    pub fn lessons(&self) -> Vec<Lesson> {
        use Lesson::*;
        let rounds = self.rounds();
        let against_ai = self.difficulty().is_some();
        let on_screen = self.seats().any(|seat| self.player(seat).depth == Depth::Sheets);
        let kind = self.round().map(|round| round.event.kind());
        let first_of_its_kind =
            rounds.iter().filter(|round| Some(round.event.kind()) == kind).count() == 1;
        let stage_is_over = self.stage() == Stage::III
            && self.still_to_come().is_empty()
            && self.next() == Next::Flip;
        let lessons: &[Lesson] = match (rounds.len(), self.next()) {
            _ if !self.game.setup.guided => &[],
            (_, Next::Finish) => &[Scoring],
            (_, Next::Score | Next::Nothing) => &[],
            (0, _) => &[Welcome, Resources, OnScreen],
            (1, Next::Roll) => &[Round, ClaimSystem],
            (1, _) => &[Dice, Explore],
            (2, Next::Roll) => &[UnlockPlanet, Develop],
            (2, _) => &[Technology],
            (3, Next::Roll) => &[Scrap],
            (3, _) => &[ClaimSpace],
            (4, Next::Roll) => &[Build, Deploy],
            (4, Next::Settle) => &[Strength],
            (4, _) => &[Factions, Dotted, Dashed, Mecatol, Ai],
            (6, Next::Roll) => &[Choose],
            (6, Next::Flip) => &[Focus],
            (_, Next::Fight) if first_of_its_kind => &[War],
            (_, Next::Count) if first_of_its_kind && against_ai => &[CouncilAi],
            (_, Next::Count) if first_of_its_kind => &[Council],
            _ if stage_is_over => &[Stop],
            _ if first_of_its_kind && kind == Some(Kind::Production) => &[Production],
            _ => &[],
        };
        let applies =
            |&lesson: &Lesson| (lesson != OnScreen || on_screen) && (lesson != Ai || against_ai);
        lessons.iter().copied().filter(applies).collect()
    }
}
