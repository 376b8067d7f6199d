//! The log's lines, worded when they are shown.

use crate::inscription::table::council::Verdict;
use crate::inscription::table::dice::Dice;
use crate::inscription::table::war::WarResult;
use crate::inscription::{Fact, Resource, View};
use crate::journal::Seat;
use crate::text::inscription::{player_name, seat_or_ai};
use crate::text::{Words, list, number, t};

/// Words a fact that [`View::may_read`] allows. It never names a relic that was only drawn.
pub fn line(view: &View, fact: &Fact) -> String {
    // A seat may since have left a game that is only scored.
    let name = |seat: &Seat| {
        if seat.index() < view.seat_count() {
            player_name(view, *seat)
        } else {
            t!("seat-number", number = seat.0 + 1)
        }
    };

    let colours = view.colours();
    match fact {
        Fact::Stocked(_) => t!("log-stocked"),
        Fact::Par(par) => t!("par-is", par = par.total),
        Fact::Learned(key, _) if let Some(component) = key.component() => {
            t!("log-copied", what = component.words(colours))
        }
        Fact::Noted(note) => t!("log-noted", card = note.card.words()),
        Fact::Dated(date) => t!("log-dated", date = crate::text::sharing::day(*date)),
        Fact::Learned(key, value) => {
            t!("log-learned", what = key.words(colours), value = value.words(colours))
        }
        Fact::Seated(_) => t!("log-seated"),
        Fact::Unseated => t!("log-unseated"),
        Fact::Renamed(seat, new) => {
            t!("log-renamed", number = seat.0 + 1, name = new.replace(char::is_control, " "))
        }
        Fact::Difficulty(difficulty) => t!("log-difficulty", difficulty = difficulty.words()),
        Fact::Faction(seat, faction) => {
            t!("log-faction", name = name(seat), faction = faction.words())
        }
        Fact::Objective(sheet, card) => {
            t!("log-objective", sheet = sheet.words(), card = card.words())
        }
        Fact::NeighborDie(face) => t!("log-neighbor-die", face = face.words()),
        Fact::AiTracked(true) => t!("log-ai-on-screen"),
        Fact::AiTracked(false) => t!("log-ai-on-paper"),
        Fact::Flipped(event) => t!("log-flipped", event = event.words()),
        Fact::Rolled(dice) | Fact::DiceEntered(dice) => rolled(dice),
        Fact::MarkerDown(seat, true) => t!("log-marker-down", name = name(seat)),
        Fact::MarkerDown(seat, false) => t!("log-marker-up", name = name(seat)),
        Fact::Declared(claim) => t!(
            "log-declared",
            name = seat_or_ai(view, claim.seat),
            goal = claim.goal.words(),
            moment = claim.at.words()
        ),
        Fact::Withdrawn(seat, goal) => {
            t!("log-withdrawn", name = seat_or_ai(view, *seat), goal = goal.words())
        }
        Fact::RelicDrawn(seat, _) | Fact::RelicNamed(seat, _) => {
            t!("log-relic-secret", name = name(seat))
        }
        Fact::RelicPlayed(seat, card) => {
            t!("log-relic-played", name = name(seat), card = card.words())
        }
        Fact::AiNumber(value) => t!("log-ai-number", value = number(*value)),
        Fact::Strength(seat, side, value) => {
            t!("log-strength", name = name(seat), side = side.words(), value = number(*value))
        }
        Fact::Fought(war) => {
            let wins = war.clashes.iter().filter(|clash| clash.result() == WarResult::Win);
            let wins: Vec<String> = wins
                .map(|clash| t!("log-war-win", name = name(&clash.seat), side = clash.side.words()))
                .collect();
            t!("log-fought", count = wins.len(), wins = list(wins))
        }
        Fact::Docket(docket) => {
            t!(
                "log-docket",
                cards = list([&docket.first].into_iter().chain(&docket.counter).map(Words::words))
            )
        }
        Fact::Ballot(seat, ballot) => match ballot.side.filter(|_| ballot.votes > 0) {
            Some(side) => {
                t!("log-ballot-for", name = name(seat), votes = ballot.votes, side = side.words())
            }
            None => t!("log-ballot", name = name(seat), votes = ballot.votes),
        },
        Fact::Counted => t!("log-counted"),
        Fact::Decided(Verdict::Table { outcome, die: None }) => {
            t!("log-outcome", outcome = outcome.words())
        }
        Fact::Decided(Verdict::Table { outcome, die: Some(die) }) => {
            t!("log-outcome-by-die", outcome = outcome.words(), face = die.words())
        }
        Fact::Decided(Verdict::Ai { votes, .. }) => {
            t!("log-ballot", name = t!("the-ai"), votes = *votes)
        }
        Fact::RolledOff(roll_off) => t!("log-roll-off", name = name(&roll_off.winner)),
        Fact::Settled => t!("log-settled"),
        Fact::LastCall => t!("log-last-call"),
        Fact::Scoring => t!("log-scoring"),
        Fact::Score(seat, field, value) => {
            t!("log-score", name = name(seat), field = field.words(), value = number(*value))
        }
        Fact::Entered(seat, part, text) => {
            let value =
                if text.is_empty() { "–".into() } else { text.replace(char::is_control, " ") };
            t!("log-score", name = name(seat), field = part.words(), value = value)
        }
        Fact::Included(seat, part, vp) => t!(
            "log-included",
            name = name(seat),
            part = part.words(),
            answer = vp.map_or(2, |vp| u8::from(vp != 0))
        ),
        Fact::Completed(seat, true) => t!("log-completed", name = name(seat)),
        Fact::Completed(seat, false) => t!("log-reopened", name = name(seat)),
        Fact::Compared(seat, sheet) => t!("log-compared", name = name(seat), sheet = sheet.words()),
        Fact::Forgotten(key) => t!("log-forgotten", what = key.words(colours)),
        Fact::Depth(seat, depth) => t!("log-depth", name = name(seat), depth = depth.words()),
        Fact::Edition(seat, sheet, edition) => {
            t!("log-edition", name = name(seat), sheet = sheet.words(), edition = edition.words())
        }
        Fact::Activated(seat, sheet) => {
            t!("log-activated", name = name(seat), sheet = sheet.words())
        }
        Fact::Booked(seat, entry) => {
            t!("log-booked", name = name(seat), entry = super::ledger::entry(view, entry))
        }
        Fact::Corrected(seat, entry) => {
            t!(
                "log-corrected",
                name = name(seat),
                round = entry.at.round,
                entry = super::ledger::entry(view, entry)
            )
        }
        Fact::Struck(seat, _) | Fact::LedgerCleared(seat) | Fact::RelicReturned(seat, _) => {
            t!("log-struck", name = name(seat))
        }
        Fact::Ticked(seat, _) => t!("log-ticked", name = name(seat)),
        Fact::Mustered(seat, side, _) => t!("log-mustered", name = name(seat), side = side.words()),
        Fact::Marked(seat, sheet, stroke) => match view
            .sheets()
            .and_then(|sheets| super::sheets::stroke(&sheets.board(*sheet)?, stroke))
        {
            Some(what) => {
                t!("log-marked-cell", name = name(seat), sheet = sheet.words(), what = what)
            }
            None => t!("log-marked", name = name(seat), sheet = sheet.words()),
        },
        Fact::ByHand(seat, sheet) => t!("log-by-hand", name = name(seat), sheet = sheet.words()),
        Fact::Used(seat, card) => t!("log-used", name = name(seat), card = card.words()),
        Fact::Ringed(seat, ring) => {
            t!("log-ringed", name = name(seat), asset = ring.round.asset.words(colours))
        }
        Fact::Scanned(seat, sheet) | Fact::Photographed(seat, sheet, _) => {
            t!("log-scanned", name = name(seat), sheet = sheet.words())
        }
        Fact::Absent(seat, true) => t!("log-absent", name = name(seat)),
        Fact::Absent(seat, false) => t!("log-present", name = name(seat)),
        Fact::TakenOver(seat) => t!("log-taken-over", name = name(seat)),
        Fact::Shown(seat) => t!("log-shown", name = name(seat)),
        Fact::HandedOver(seat) => t!("log-handed-over", name = name(seat)),
        Fact::SpotRenamed(seat, _, spot) => {
            t!("log-spot-renamed", name = name(seat), asset = spot.asset.words(view.colours()))
        }
        Fact::Backdated(_) | Fact::Granted(..) | Fact::FreeVotes(..) | Fact::Slashed(..) => {
            t!("log-private")
        }
        Fact::Finished(_) => t!("log-finished"),
    }
}

fn rolled(dice: &Dice) -> String {
    let black = dice
        .black
        .map(|faces| t!("log-black-dice", faces = faces.map(|face| face.words()).join(", ")));
    let faces: Vec<String> = Resource::ALL
        .into_iter()
        .filter_map(|resource| dice.focus_face(resource))
        .map(|face| face.words())
        .collect();
    let focus = dice.focus.map(|_| t!("log-focus-dice", faces = faces.join(", ")));
    let parts: Vec<String> = black.into_iter().chain(focus).collect();
    if parts.is_empty() { t!("log-rolled") } else { parts.join(" ") }
}
