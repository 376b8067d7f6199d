//! A Sheets seat's bot. It plays only what is on offer, as a person at the screen does.

use super::worth::Appraiser;
use super::{Bots, Policy};
use crate::inscription::sheets::{Granted, Move, Pay};
use crate::inscription::table::flow::Next;
use crate::inscription::{Refusal, SeatCommand, Sheet};
use crate::journal::{Actor, Seat};
use std::cell::LazyCell;

/// What a mark must be worth for the greedy bot to pay a trade good, or another asset, for it.
const TRADE_GOOD_THRESHOLD: f32 = 1.0;
const ASSET_THRESHOLD: f32 = 0.5;
/// The most that chance adds to the greedy bot's rating of a sheet, and of a mark.
const SHEET_NOISE: f32 = 1.5;
const MARK_NOISE: f32 = 0.15;
/// The random bot rates a mark up to this. It is just over the threshold for a trade good.
const RANDOM_MARK_WORTH: f32 = 1.05;
/// How many different values the noise takes.
const NOISE_STEPS: usize = 1000;
/// The step of a strategy round in which the dice are spent.
const DICE_STEP: u8 = 3;

impl Bots {
    pub(super) fn play_on_sheets(&mut self, seat: Seat) -> Result<(), Refusal> {
        while let Some(command) = self.next_command(seat) {
            self.act(seat, command)?;
        }
        let view = self.view(Actor::Seat(seat));
        let Some(sheets) = view.sheets() else { return Ok(()) };
        let free_votes = sheets.free_votes();
        if view.next() == Next::Count { self.vote_from_stock(seat, free_votes) } else { Ok(()) }
    }

    fn next_command(&mut self, seat: Seat) -> Option<SeatCommand> {
        let view = self.played.journal.state().view(Actor::Seat(seat));
        let sheets = view.sheets()?;
        let ledger = view.ledger()?;
        let greedy = self.policy == Policy::Greedy;
        let appraiser = Appraiser::new(&view, &sheets);
        let chance = &mut self.chance;
        let mut noise = |scale: f32| chance.below(NOISE_STEPS) as f32 / NOISE_STEPS as f32 * scale;
        let offers: Vec<Move> = match (sheets.grant(), ledger.active()) {
            (Some(grant), _) if matches!(grant.what, Granted::Offer(_)) => {
                return Some(SeatCommand::Answer(greedy || noise(1.0) < 0.5));
            }
            (Some(grant), _) => Sheet::ALL
                .into_iter()
                .filter(|&sheet| grant.sheet().is_none_or(|only| only == sheet))
                .flat_map(|sheet| sheets.offers(sheet))
                .collect(),
            _ if !view.is_strategy_round() => return None,
            (None, None) => {
                let mut appeal = |sheet| {
                    if greedy { appraiser.sheet(sheet) + noise(SHEET_NOISE) } else { noise(1.0) }
                };
                let rated = Sheet::ALL.map(|sheet| (sheet, appeal(sheet)));
                return best(rated).map(SeatCommand::Activate);
            }
            (None, Some(active)) => {
                let mut in_hand = view.relics(seat).into_iter().filter(|relic| !relic.played);
                if let Some(relic) = in_hand.find_map(|relic| relic.name) {
                    return Some(SeatCommand::PlayRelic(relic.clone()));
                }
                let usable = sheets.per_active().into_iter().find(|usable| usable.state.is_ok());
                if let Some(ability) = usable.filter(|_| view.now().step == DICE_STEP) {
                    return Some(SeatCommand::Use(ability.card.clone()));
                }
                sheets.offers(active)
            }
        };
        let sheets = &sheets;
        let boards = Sheet::ALL.map(|sheet| LazyCell::new(move || sheets.board(sheet)));
        let rated = offers.into_iter().filter_map(|offer| {
            let worth = if greedy {
                appraiser.act(boards[offer.sheet as usize].as_ref()?, &offer.act)
                    + noise(MARK_NOISE)
            } else {
                noise(RANDOM_MARK_WORTH)
            };
            let threshold = match offer.pay {
                Pay::TradeGood => TRADE_GOOD_THRESHOLD,
                Pay::Asset => ASSET_THRESHOLD,
                _ => return Some((offer, worth)),
            };
            (worth > threshold).then_some((offer, worth - threshold))
        });
        best(rated).map(SeatCommand::Mark)
    }
}

fn best<T>(rated: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    rated.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
}
