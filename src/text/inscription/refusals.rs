//! Why a command was refused, or a value is impossible.

use crate::inscription::Colours;
use crate::inscription::game_box::{Flaw, MAX_CHAIN, MAX_DECK, MAX_EFFECTS, MAX_NESTING, Shortage};
use crate::inscription::score_pad::{Gap, Part};
use crate::inscription::table::ai::MAX_TRACK;
use crate::inscription::{MAX_NAME, MAX_SEATS, Refusal, View};
use crate::journal::Seat;
use crate::text::inscription::player_name;
use crate::text::{Words, list, t};

/// Says why a command was refused. Without a `view`, seats go by their numbers, and commodities by
/// their shapes.
pub fn refusal(refusal: &Refusal, view: Option<&View>) -> String {
    let name = |seat: &Seat| {
        view.map_or_else(|| t!("seat-number", number = seat.0 + 1), |view| player_name(view, *seat))
    };
    let colours = view.map_or(Colours::UNKNOWN, View::colours);
    match refusal {
        Refusal::NotNow => t!("refusal-not-now"),
        Refusal::SaveFull => {
            t!("refusal-save-full", megabytes = crate::formats::save::MAX_MEGABYTES)
        }
        Refusal::GameOver => t!("refusal-game-over"),
        Refusal::SpeakerOnly => t!("refusal-speaker-only"),
        Refusal::NotYourSeat => t!("refusal-not-your-seat"),
        Refusal::NoSuchSeat => t!("refusal-no-such-seat"),
        Refusal::SeatCount => t!("refusal-seat-count", max = MAX_SEATS),
        Refusal::NameTooLong => t!("refusal-name-too-long", max = MAX_NAME),
        Refusal::OutOfRange { min, max } => t!("out-of-range", min = *min, max = *max),
        Refusal::NoSuchCard(card) => t!("refusal-no-such-card", card = card.words()),
        Refusal::FactionTaken(card) => t!("refusal-faction-taken", card = card.words()),
        Refusal::TapTheCard => t!("refusal-tap-the-card"),
        Refusal::TheAppDeals => t!("refusal-the-app-deals"),
        Refusal::TheTableDeals => t!("refusal-the-table-deals"),
        Refusal::DieMissing => t!("refusal-die-missing"),
        Refusal::FocusDiceMissing => t!("refusal-focus-dice-missing"),
        Refusal::StrengthMissing(seat, side) => {
            t!("refusal-strength-missing", name = name(seat), side = side.words())
        }
        Refusal::AiNumberMissing => t!("refusal-ai-number-missing"),
        Refusal::AiSheetUnknown => t!("refusal-ai-sheet-unknown"),
        Refusal::BallotWithoutSide(seat) => t!("refusal-ballot-without-side", name = name(seat)),
        Refusal::BallotMissing(seat) => t!("refusal-ballot-missing", name = name(seat)),
        Refusal::Absent => t!("refusal-absent"),
        Refusal::NobodyLeft => t!("refusal-nobody-left"),
        Refusal::SentAlready => t!("refusal-sent-already"),
        Refusal::Locked => t!("refusal-locked"),
        Refusal::NoTieForMostVotes => t!("refusal-no-tie"),
        Refusal::AlreadyClaimed => t!("refusal-already-claimed"),
        Refusal::NoSuchStep => t!("refusal-no-such-step"),
        Refusal::RelicDeckEmpty => t!("refusal-relic-deck-empty"),
        Refusal::RelicNotInHand => t!("refusal-relic-not-in-hand"),
        Refusal::ScoresOpen(seats) => {
            let lacks_votes = |seat: &&Seat| {
                view.and_then(|view| view.score_pad(**seat)?.gap()) == Some(Gap::Blank(Part::Votes))
            };
            match seats.iter().find(lacks_votes) {
                Some(tied) => t!("refusal-score-tied", name = name(tied)),
                None => t!(
                    "refusal-scores-open",
                    count = seats.len(),
                    names = list(seats.iter().map(name))
                ),
            }
        }
        Refusal::ScoreLacks(gap) => gap.words(),
        Refusal::BeganWithTotals => t!("refusal-began-with-totals"),
        Refusal::NoSheets => t!("refusal-no-sheets"),
        Refusal::NoLayout(sheet) => t!("refusal-no-layout", sheet = sheet.words()),
        Refusal::Forbidden(rule) => rule.words(colours),
        Refusal::BlackDiceMissing => t!("refusal-black-dice-missing"),
        Refusal::FactionInForce => t!("refusal-faction-in-force"),
        Refusal::RingedAlready => t!("refusal-ringed-already"),
        Refusal::SpentAlready => t!("refusal-spent-already"),
        Refusal::GoalNotMet => t!("refusal-goal-not-met"),
        Refusal::TooFewFreeVotes { given } => t!("refusal-too-few-free-votes", given = *given),
        Refusal::NoObjectives => t!("refusal-no-objectives"),
        Refusal::NoActiveSheet => t!("pad-pick-sheet"),
        Refusal::AnsweredDifferently => t!("refusal-answered"),
        Refusal::NoPad => t!("refusal-no-pad"),
        Refusal::NotHeld(asset) => t!("refusal-not-held", asset = asset.words(colours)),
        Refusal::AlreadyUnlocked => t!("refusal-already-unlocked"),
        Refusal::TechnologyLocked => t!("refusal-technology-locked"),
        Refusal::RelicNeedsVp => t!("refusal-relic-needs-vp"),
        Refusal::TextTooLong { max } => t!("refusal-text-too-long", max = *max),
        Refusal::StaysFilled => t!("refusal-stays-filled"),
        Refusal::NothingToAdjust => t!("refusal-nothing-to-adjust"),
        Refusal::NoSuchEntry => t!("refusal-no-such-entry"),
        Refusal::TooFewVotes { held } => t!("refusal-too-few-votes", held = *held),
        Refusal::BadValue(flaw) => flaw.words(),
    }
}

impl Words for Flaw {
    fn words(&self) -> String {
        match self {
            Flaw::Repeated => t!("flaw-repeated"),
            Flaw::NoSuchCard => t!("flaw-no-such-card"),
            Flaw::NoSuchPlace => t!("flaw-no-such-place"),
            Flaw::WrongKind => t!("flaw-wrong-kind"),
            Flaw::OutOfRange { min, max } => t!("out-of-range", min = *min, max = *max),
            Flaw::DeckTooLarge => t!("flaw-deck-too-large", max = MAX_DECK),
            Flaw::TooManyEffects => t!("flaw-too-many-effects", max = MAX_EFFECTS),
            Flaw::WrongTrigger => t!("flaw-wrong-trigger"),
            Flaw::Misspelt(card) => t!("flaw-misspelt", card = card.as_str()),
            Flaw::LongChain => t!("flaw-long-chain", max = MAX_CHAIN),
            Flaw::DeepCondition => t!("flaw-deep-condition", max = MAX_NESTING),
            Flaw::Loop => t!("flaw-loop"),
            Flaw::AiFaces => t!("flaw-ai-faces"),
            Flaw::AiSections => t!("flaw-ai-sections", max = MAX_TRACK),
            Flaw::AiTrackLength => t!("flaw-ai-track-length", max = MAX_TRACK),
            Flaw::AiGoalPlace => t!("flaw-ai-goal-place"),
            Flaw::AiOverflow => t!("flaw-ai-overflow"),
        }
    }
}

impl Words for Shortage {
    fn words(&self) -> String {
        match self {
            Shortage::Factions(count) => t!("shortage-factions", count = *count, seats = MAX_SEATS),
            Shortage::Relics(count) => t!("shortage-relics", count = *count, seats = MAX_SEATS),
            Shortage::Objectives(sheet) => t!("shortage-objectives", sheet = sheet.words()),
            Shortage::Technologies(sheet) => t!("shortage-technologies", sheet = sheet.words()),
            Shortage::Agendas(stage) => t!("shortage-agendas", stage = stage.numeral()),
        }
    }
}
