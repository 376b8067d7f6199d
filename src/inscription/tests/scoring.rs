use super::*;
use crate::inscription::game_box::{Key, Value};
use crate::inscription::score::{Field, Rank, Standing};

/// Finishes a game in which each seat has these points and unspent votes.
fn finish(difficulty: Difficulty, scores: &[(i16, i16)]) -> Vec<Standing> {
    let setup = Setup { score_only: true, difficulty, ..Setup::for_players(scores.len(), 0) };
    let mut table = Table::with(setup, boxes::published());
    for (seat, &(points, votes)) in (0..).zip(scores) {
        table.enter(seat, SeatCommand::Score(Field::Sheet(Sheet::Warfare), Some(points)));
        table.enter(seat, SeatCommand::Score(Field::Votes, Some(votes)));
    }
    table.advance().view().result().to_vec()
}

fn places(scores: &[(i16, i16)]) -> Vec<(u8, bool)> {
    let standings = finish(Difficulty::Easy, scores);
    standings.iter().map(|standing| (standing.place, standing.winner)).collect()
}

#[test]
fn subtotals_add_the_objective_and_half_the_trade_goods() {
    let mut table =
        Table::with(Setup { score_only: true, ..Setup::for_players(3, 0) }, boxes::published());
    for (field, value) in [
        (Field::Sheet(Sheet::Navigation), 19),
        (Field::Objective(Sheet::Navigation), 9),
        (Field::TradeGoods, 5),
        (Field::Sheet(Sheet::Warfare), -3),
    ] {
        table.enter(0, SeatCommand::Score(field, Some(value)));
    }
    let score = table.view().score(Seat(0));
    assert_eq!(Sheet::ALL.map(|sheet| score.subtotal(sheet).unwrap()), [28, 0, 2, -3]);
    assert_eq!(score.total(), Some(27));
}

#[test]
fn ties_go_to_unspent_votes_and_are_then_shared() {
    assert_eq!(places(&[(50, 1), (50, 2), (49, 9)]), [(2, false), (1, true), (3, false)]);
    assert_eq!(places(&[(50, 2), (50, 2), (50, 1)]), [(1, true), (1, true), (3, false)]);
    assert_eq!(places(&[(-2, 0); 4]), [(1, true); 4]);
}

#[test]
fn the_rank_table() {
    use Difficulty::*;
    let rows = [
        (79, Hard, false, Rank::FledglingDomain),
        (80, Hard, true, Rank::GalacticPower),
        (105, Easy, true, Rank::GalacticPower),
        (125, Medium, true, Rank::AscendantAuthority),
        (120, Hard, true, Rank::SurpassedTheLazax),
        (40, Easy, true, Rank::FootnoteInGalacticHistory),
        (59, Medium, false, Rank::FootnoteInGalacticHistory),
        (-1, Easy, false, Rank::LostInTheDarkYears),
    ];
    for (points, difficulty, winner, rank) in rows {
        let standing = finish(difficulty, &[(points, 0)])[0];
        let found = (standing.winner, standing.rank);
        assert_eq!(found, (winner, Some(rank)), "{points} on {difficulty:?}");
    }
    assert_eq!(places(&[(70, 0), (90, 0)]), [(2, false), (1, true)]);
}

#[test]
fn a_pending_objective_is_answered_or_typed_and_then_never_changes() {
    let field = Field::Objective(Sheet::Warfare);
    let learn =
        |vp| Command::Learn(vec![(Key::ObjectiveFirst("Armada".into()), Value::Number(vp))]);
    let mut table = Table::physical(3);
    table.speaker(Command::Objective(Sheet::Warfare, "Armada".into())).flip(Event::EmpireAscendant);
    table.declare(1, Goal::Objective(Sheet::Warfare));
    table.speaker(Command::EndEarly).advance();
    assert_eq!(table.view().score(Seat(1)).total(), None);
    assert_eq!(table.refused(Command::Advance), Refusal::ScorePending(Seat(1), field));
    assert_eq!(table.speaker(learn(6)).speaker(learn(8)).view().score(Seat(1)).total(), Some(8));
    table.enter(1, SeatCommand::Score(field, Some(4))).advance();
    assert_eq!(table.view().score(Seat(1)).total(), Some(4));
    assert_eq!(table.refused(learn(9)), Refusal::GameOver);
}
