//! The course of a game: what the Speaker's one button does next.

use super::dice::{Dice, roll_black};
use super::events::{Event, Kind};
use crate::inscription::chance::Stream;
use crate::inscription::decide::Decision;
use crate::inscription::{Dealer, Fact, Game, GameBox, Layout, OPENING, Phase, Refusal, Sheet};
use crate::journal::Seat;
use std::sync::Arc;

/// A physical deck may repeat cards by mistake, but not without end.
pub const MAX_ROUNDS: usize = 99;

/// The step that the table takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Flip,
    Roll,
    Fight,
    Count,
    /// The table rolls one black die and enters it.
    CouncilDie,
    LastCall,
    Score,
    Finish,
    Nothing,
    /// The guided game sets up what its first four rounds left out.
    Settle,
}

impl Game {
    pub(in crate::inscription) fn next(&self) -> Next {
        match (self.phase, self.rounds.last()) {
            (Phase::LastCall, _) => Next::Score,
            (Phase::Scoring, _) => Next::Finish,
            (Phase::Finished, _) => Next::Nothing,
            (_, None) => Next::Flip,
            (_, Some(round)) => match round.event.kind() {
                Kind::Strategy(_) if round.dice.is_none() => Next::Roll,
                Kind::War if round.war.is_none() => Next::Fight,
                Kind::Council if !round.counted => Next::Count,
                Kind::Council if round.verdict.is_none() => Next::CouncilDie,
                _ if round.event.ends_the_game() || self.rounds.len() >= MAX_ROUNDS => {
                    Next::LastCall
                }
                _ if self.is_in_opening() && self.rounds.len() == OPENING.len() => Next::Settle,
                _ => Next::Flip,
            },
        }
    }

    pub(in crate::inscription) fn played(&self) -> Vec<Event> {
        self.rounds.iter().map(|round| round.event).collect()
    }

    /// Brings the box into the game, with what the app deals and rolls at setup.
    pub(in crate::inscription) fn stock(&self, mut game_box: Arc<GameBox>) -> Decision {
        if self.stocked {
            return Err(Refusal::NotNow);
        }
        let sheets_seats = || self.seat_ids().filter(|&seat| self.marks_sheets(seat));
        for (seat, sheet) in sheets_seats().flat_map(|seat| Sheet::ALL.map(|sheet| (seat, sheet))) {
            let edition = self.seats[seat.index()].editions[sheet as usize];
            if edition.and_then(|edition| game_box.layout(sheet, edition)).is_none() {
                return Err(Refusal::NoLayout(sheet));
            }
        }
        // The save has no need of layouts that nobody marks.
        let in_use = |layout: &Arc<Layout>| {
            let (sheet, edition) = layout.slot();
            let printed = |seat: Seat| self.seats[seat.index()].editions[sheet as usize];
            sheets_seats().any(|seat| printed(seat) == Some(edition))
        };
        if !game_box.sheets.iter().all(in_use) {
            Arc::make_mut(&mut game_box).sheets.retain(in_use);
        }
        let mut facts = vec![Fact::Stocked(game_box.clone())];
        if self.setup.score_only {
            return Ok(facts);
        }
        if self.setup.cards == Dealer::App && !self.setup.guided {
            facts.extend(self.deal_objectives(&game_box));
        }
        if self.seats.len() == 2 && self.setup.dice == Dealer::App {
            facts.push(Fact::NeighborDie(roll_black(&mut self.chance(Stream::Neighbor))));
        }
        if self.has_ai() && game_box.ai_sheet().is_some() {
            facts.push(Fact::AiTracked(true));
        }
        Ok(facts)
    }

    pub(in crate::inscription) fn advance(&self) -> Decision {
        match self.next() {
            Next::Flip if self.setup.events == Dealer::Table => Err(Refusal::TapTheCard),
            Next::Flip => self.flip(*self.deck().get(self.rounds.len()).ok_or(Refusal::NotNow)?),
            Next::Roll if self.setup.dice == Dealer::Table => {
                Ok(vec![Fact::Rolled(Dice::default())])
            }
            Next::Roll => {
                let dice = Dice::roll(&mut self.chance(Stream::Dice { round: self.now().round }));
                Ok([Fact::Rolled(dice)].into_iter().chain(self.ai_claims(&dice)).collect())
            }
            Next::Fight => self.fight(),
            Next::Count => self.count_votes(),
            Next::CouncilDie => Err(Refusal::DieMissing),
            Next::LastCall => Ok(vec![Fact::LastCall]),
            Next::Score => Ok(vec![Fact::Scoring]),
            Next::Finish => self.finish(),
            Next::Settle => Ok(self.settle()),
            Next::Nothing => Err(Refusal::GameOver),
        }
    }

    pub(in crate::inscription) fn needs_all_dice(&self) -> bool {
        self.seat_ids().any(|seat| self.marks_sheets(seat))
    }

    /// Why the round cannot be left yet, if something that a rule needs is missing.
    pub(in crate::inscription) fn check_round_is_over(&self) -> Result<(), Refusal> {
        if self.next() != Next::Flip {
            return Err(Refusal::NotNow);
        }
        if self.seats.len() == 2 && self.neighbor_die.is_none() {
            return Err(Refusal::DieMissing);
        }
        let dice = self.rounds.last().and_then(|round| round.dice);
        match dice.filter(|_| !self.setup.guided || self.rounds.len() != OPENING.len()) {
            Some(Dice { black: None, .. }) if self.needs_all_dice() => {
                Err(Refusal::BlackDiceMissing)
            }
            Some(Dice { focus: None, .. })
                if (self.ai_sheet().is_some() || self.needs_all_dice())
                    && !self.is_in_opening() =>
            {
                Err(Refusal::FocusDiceMissing)
            }
            _ => Ok(()),
        }
    }

    pub(in crate::inscription) fn flip(&self, event: Event) -> Decision {
        self.check_round_is_over()?;
        let mut facts =
            [vec![Fact::Flipped(event)], self.pay_income(event), self.teach_sheet()].concat();
        if event.kind() == Kind::Council
            && self.setup.cards == Dealer::App
            && let Some(docket) = self.deal_docket(event.stage())
        {
            facts.push(Fact::Docket(docket));
        }
        Ok(facts)
    }

    pub(in crate::inscription) fn enter_dice(&self, dice: Dice) -> Decision {
        if self.setup.dice == Dealer::App {
            return Err(Refusal::TheAppDeals);
        }
        if self.round()?.dice.is_none() {
            return Err(Refusal::NotNow);
        }
        if !dice.is_possible() {
            return Err(Refusal::OutOfRange { min: 1, max: 2 });
        }
        Ok([Fact::DiceEntered(dice)].into_iter().chain(self.ai_claims(&dice)).collect())
    }
}
