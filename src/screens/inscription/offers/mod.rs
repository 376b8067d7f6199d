//! The offers of Twilight Inscription.

mod ai;
mod cards;
pub mod components;
mod council;
mod entries;
mod goals;
mod holdings;
mod late;
mod losses;
mod pad;
mod questions;
mod scoring;
mod seats;
mod sheets;
mod step;
mod turning;
mod war;

pub use ai::{AiSheetFields, AiStep};
pub use components::printed_on;
pub use late::{ACTIVE_SHEET, round_tapped_in};
pub use pad::sheet_key;
pub use questions::SetUpStep;
pub use sheets::{CellPress, HeldCard};
pub use step::{DiceEntry, Step};
pub use turning::Announcing;

use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::EntryId;
use crate::inscription::{
    Command, Fact, Game, GameBox, Name, Question, Refusal, SeatCommand, Setup, View,
};
use crate::journal::{Action, Actor, Hold, Journal, Seat};
use crate::screens::{Arrival, Objection, Offered};
use crate::text::topics::Topic;
use crate::text::{inscription as words, t};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub type Offers<'a> = crate::screens::Offers<'a, Game>;
pub type Offer = crate::screens::Offer<Game>;
pub type Order = crate::screens::Order<Game>;
pub type Form<'a> = crate::screens::Form<'a, Game>;

/// A form without a seat is the table's, or else the viewer's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FormId {
    /// The table's own dice.
    Dice,
    /// The strength or the votes of an AI that is kept on paper.
    AiNumber,
    AiSheet,
    /// The strengths that a seat announces to the Speaker.
    Strengths(Seat),
    /// The strengths that a seat counts by itself, and that stay hidden.
    Muster,
    /// The ballot that a seat calls out to the Speaker.
    AnnouncedBallot(Seat),
    SecretBallot,

    Rename(Seat),
    /// What is on the sheets of a seat that takes up a pad.
    Holdings(Seat),
    /// The value of a VP asset, or of a physical relic.
    Points {
        relic: bool,
    },
    /// `None` adds an entry that was forgotten.
    Correction(Option<EntryId>),
    Adjustment,
    /// The owner's words on a card.
    Note(CardKind, Name),
    /// When a game that is only scored was played.
    Date,
    /// An answer that has no button. With `mending` it replaces an earlier one.
    Answer {
        question: Question,
        mending: bool,
    },
}

const STEPS_A_ROUND: u32 = 16;

impl Offered for Game {
    type FormId = FormId;

    fn seat_labels(&self) -> Vec<(String, u8)> {
        let view = self.view(Actor::Table);
        view.seats()
            .map(|seat| (words::player_name(&view, seat), view.player(seat).colour))
            .collect()
    }

    fn speaker(&self) -> Seat {
        self.view(Actor::Table).options().speaker
    }

    fn step(&self) -> u32 {
        let view = self.view(Actor::Table);
        u32::from(view.now().round) * STEPS_A_ROUND + view.next() as u32
    }

    fn explain(&self, viewer: Actor, refusal: &Refusal) -> Objection {
        Objection {
            why: words::refusal(refusal, Some(&self.view(viewer))),
            rule: Topic::of_refusal(refusal),
        }
    }

    fn describe(&self, viewer: Actor, action: &Action<Fact>) -> String {
        let view = self.view(viewer);
        if action.facts.first() == Some(&Fact::Counted) {
            return words::log::line(&view, &Fact::Counted);
        }
        let mut readable = action.facts.iter().filter(|fact| view.may_read(fact));
        // A round's first mark also chooses its sheet.
        let mark = readable.clone().find(|fact| matches!(fact, Fact::Marked(..)));
        let first = readable.next();
        match if matches!(first, Some(Fact::Activated(..))) { mark.or(first) } else { first } {
            Some(fact) => words::log::line(&view, fact),
            None => t!("log-private"),
        }
    }

    fn form<'a>(offers: Offers<'a>, id: &FormId) -> Option<Form<'a>> {
        if let FormId::Strengths(seat)
        | FormId::AnnouncedBallot(seat)
        | FormId::Rename(seat)
        | FormId::Holdings(seat) = *id
            && !(seat.index() < offers.view().seat_count() && offers.acts_for(seat))
        {
            return None;
        }
        match id {
            FormId::Dice => offers.dice(),
            FormId::AiNumber => offers.ai_number(),
            FormId::AiSheet => offers.ai_sheet(),
            FormId::Strengths(seat) => offers.strengths(*seat),
            FormId::Muster => offers.muster(),
            FormId::AnnouncedBallot(seat) => offers.announced_ballot(*seat),
            FormId::SecretBallot => offers.secret_ballot(),

            FormId::Rename(seat) => offers.rename(*seat),
            FormId::Holdings(seat) => offers.holdings(*seat),
            FormId::Points { relic } => offers.other_points(*relic),
            FormId::Correction(entry) => offers.correction(*entry),
            FormId::Adjustment => offers.adjustment(),
            FormId::Note(kind, card) => offers.note(*kind, card),
            FormId::Date => offers.date(),
            FormId::Answer { question, mending } => offers.other_answer(question, *mending),
        }
    }

    fn losses(offers: Offers, by: Actor, command: &Command) -> Vec<String> {
        if let Some(entered) =
            late::entered_already(offers, command, [offers.view().now().round; 2])
        {
            return vec![format!("{entered} {}", t!("late-only-another"))];
        }
        if let Command::Learn(values) = command {
            return losses::overwritten(&offers.view(), values);
        }
        match by {
            Actor::Table => offers.lost_by(command),
            Actor::Seat(_) => Vec::from_iter(offers.doubt_about(command)),
        }
    }

    fn arrive(
        offers: Offers,
        command: Command,
        arrival: &Arrival,
    ) -> Result<Option<Command>, Objection> {
        late::arrive(offers, command, arrival)
    }

    fn way_to_mend(offers: Offers, action: &Action<Fact>) -> Option<String> {
        let has = |wanted: fn(&Fact) -> bool| action.facts.iter().any(wanted);
        if has(|fact| matches!(fact, Fact::Marked(..))) {
            return None;
        }
        if has(|fact| matches!(fact, Fact::Booked(..) | Fact::Corrected(..) | Fact::Struck(..))) {
            let place = if offers.is_window { t!("sheet-entries") } else { t!("phone-tab-score") };
            return Some(t!("undo-mend-entry", place = place));
        }
        has(|fact| matches!(fact, Fact::Declared(_) | Fact::Withdrawn(..)))
            .then(|| t!("undo-mend-goal"))
    }

    fn is_trifle(action: &Action<Fact>) -> bool {
        action.facts.iter().all(|fact| {
            matches!(fact, Fact::MarkerDown(..) | Fact::Ticked(..) | Fact::Activated(..))
        })
    }

    fn has_secrets(&self, seat: Seat) -> bool {
        self.keeps_secrets_for(seat)
    }

    fn hand_over(seat: Seat) -> Command {
        Command::Seat(seat, SeatCommand::HandOver)
    }

    fn remark(&self, command: &Command, tapped_in: u32) -> Option<String> {
        match command {
            Command::Seat(seat, SeatCommand::Correct(correction))
                if seat.index() < self.seat_labels().len() =>
            {
                entries::touched(self.view(Actor::Seat(*seat)), correction)
            }
            _ => late::ranked_differently(self, command, tapped_in),
        }
    }
}

impl<'a> Offers<'a> {
    pub fn view(self) -> View<'a> {
        self.game().view(self.viewer)
    }

    /// The viewer's own seat. The shared screen has none.
    pub fn seat(self) -> Option<Seat> {
        match self.viewer {
            Actor::Seat(seat) => Some(seat),
            Actor::Table => None,
        }
    }

    /// That seat's own offers. On the shared screen they are those of its strip.
    pub fn pad_of(self, seat: Seat) -> Self {
        if self.seat() == Some(seat) || !self.runs_the_table {
            return self;
        }
        Offers { viewer: Actor::Seat(seat), on_the_table: true, ..self }
    }

    /// The facts that are worth a line of the log, newest first. A copied component has one.
    pub fn log(self) -> impl Iterator<Item = &'a Fact> {
        let view = self.view();
        let mut last = None;
        let mut entered = Vec::new();
        let facts = self.journal.standing().rev().flat_map(|action| action.facts.iter().rev());
        facts.filter(move |fact| {
            if matches!(fact, Fact::MarkerDown(..) | Fact::Completed(_, false))
                || !view.may_read(fact)
            {
                return false;
            }
            // Each keystroke on the score pad is a fact, and only a part's last text is worth a line.
            if let Fact::Entered(seat, part, _) = fact {
                let is_the_last = !entered.contains(&(seat, part));
                entered.push((seat, part));
                return is_the_last;
            }
            let component = if let Fact::Learned(key, _) = fact { key.component() } else { None };
            let is_new = component.is_none() || component != last;
            last = component;
            is_new
        })
    }

    /// The goals that the AI has taken in this round, and those that the app declared as the last
    /// step closed.
    pub fn news(self) -> Vec<String> {
        let view = self.view();
        let mut lines = Vec::new();
        let last_step = self.journal.standing().rev().find(|action| action.hold == Hold::Step);
        for &goal in view.goals() {
            for award in view.awards(goal) {
                let is_news = match award.claim.seat {
                    None if view.seats().all(|seat| view.award(Some(seat), goal).is_some()) => {
                        false
                    }
                    None => award.claim.at.round == view.now().round && view.round().is_some(),
                    Some(_) => last_step
                        .is_some_and(|action| action.facts.contains(&Fact::Declared(award.claim))),
                };
                if is_news {
                    lines.push(words::outlook::taken(&view, &award));
                }
            }
        }
        lines
    }

    fn offer(self, label: String, command: Command) -> Offer {
        self.offer_by(self.sender(), label, vec![command])
    }

    pub(super) fn for_seat(self, seat: Seat, label: String, command: SeatCommand) -> Offer {
        self.offer(label, Command::Seat(seat, command))
    }

    /// One of the Speaker's, unless this screen may not speak.
    fn speakers(self, label: String, command: Command) -> Option<Offer> {
        Some(self.for_table()?.offer(label, command))
    }
}

/// Why a game cannot start with that box.
pub fn obstacle_to_start(setup: Setup, game_box: Arc<GameBox>) -> Option<String> {
    let stocked = Journal::<Game>::new(setup)
        .and_then(|journal| journal.plan(Actor::Table, vec![Command::Stock(game_box)], 0));
    stocked.err().map(|refusal| words::refusal(&refusal, None))
}
