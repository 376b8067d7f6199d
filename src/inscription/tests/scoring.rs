use super::*;
use crate::inscription::game_box::{Key, Value};
use crate::inscription::score::{Field, Rank, Standing};
use crate::inscription::score_pad::{Gap, Part, Ringed};

impl Table {
    fn type_in(&mut self, seat: u8, part: Part, text: &str) -> &mut Self {
        self.enter(seat, SeatCommand::Enter(part, text.into()))
    }

    fn score_nothing(&mut self, seat: u8) -> &mut Self {
        for part in Sheet::ALL.map(Part::List).into_iter().chain([Part::TradeGoods, Part::Votes]) {
            self.type_in(seat, part, "0");
        }
        self
    }
}

/// Finishes a game in which each seat has these points and unspent votes.
fn finish(difficulty: Difficulty, scores: &[(i16, i16)]) -> Vec<Standing> {
    let setup = Setup { score_only: true, difficulty, ..Setup::for_players(scores.len(), 0) };
    let mut table = Table::with(setup, boxes::published());
    for (seat, &(points, votes)) in (0..).zip(scores) {
        table.type_in(seat, Part::Total, &points.to_string()).type_in(
            seat,
            Part::Votes,
            &votes.to_string(),
        );
        table.enter(seat, SeatCommand::Complete(true));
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
        (Field::Sheet(Sheet::Expansion), 0),
        (Field::Sheet(Sheet::Industry), 0),
        (Field::TradeGoods, 5),
        (Field::Sheet(Sheet::Warfare), -3),
    ] {
        table.type_in(0, field.into(), &value.to_string());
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
    let part = Part::Objective(Sheet::Warfare);
    let learn =
        |vp| Command::Learn(vec![(Key::ObjectiveFirst("Armada".into()), Value::Number(vp))]);
    let mut table = Table::physical(3);
    table.speaker(Command::Objective(Sheet::Warfare, "Armada".into())).flip(Event::EmpireAscendant);
    table.declare(1, Goal::Objective(Sheet::Warfare));
    table.speaker(Command::EndEarly).advance();
    table.score_nothing(1);
    assert_eq!(table.view().score(Seat(1)).total(), None);
    assert_eq!(
        table.try_as(1, SeatCommand::Complete(true)),
        Err(Refusal::ScoreLacks(Gap::Blank(part)))
    );
    assert_eq!(table.speaker(learn(6)).speaker(learn(8)).view().score(Seat(1)).total(), Some(8));
    table.type_in(1, part, "4").score_nothing(0).score_nothing(2);
    for seat in 0..3 {
        table.act(seat, SeatCommand::Complete(true));
    }
    table.advance();
    assert_eq!(table.view().score(Seat(1)).total(), Some(4));
    assert_eq!(table.refused(learn(9)), Refusal::GameOver);
}

#[test]
fn a_lost_war_counts_once_whether_or_not_the_list_has_it() {
    let mut table = Table::physical(3);
    table.flip(Event::BorderConflict).fight(&[[1, 5], [5, 5], [5, 5]]);
    table.speaker(Command::EndEarly).advance().score_nothing(0);
    let warfare = |table: &Table| table.view().score(Seat(0)).subtotal(Sheet::Warfare);
    let list = Part::List(Sheet::Warfare);
    assert_eq!(warfare(table.type_in(0, list, "3+2")), Some(4));
    // These may have the penalty in them, so they count only once their player has said.
    for text in ["3+2-1", "4"] {
        assert_eq!(warfare(table.type_in(0, list, text)), None, "{text}");
    }
    assert_eq!(warfare(table.act(0, SeatCommand::Includes(Sheet::Warfare, true))), Some(4));
    assert_eq!(warfare(table.act(0, SeatCommand::Includes(Sheet::Warfare, false))), Some(3));
}

#[test]
fn an_answer_about_a_list_holds_only_for_the_numbers_that_it_was_about() {
    let mut table = Table::physical(3);
    table.flip(Event::EmpireAscendant).declare(0, Goal::Mecatol);
    table.speaker(Command::EndEarly).advance().score_nothing(0);
    let ringed = Ringed { vp: vec![4, 3], relics: 1, mecatol: true, unspent: None };
    let (sheet, list) = (Sheet::Navigation, Part::List(Sheet::Navigation));
    table.act(0, SeatCommand::AcceptPhoto { sheet, read: ringed.clone(), accepted: ringed });
    table.type_in(0, Part::Mecatol, "5").type_in(0, Part::Relic(0), "2");
    let vp = |table: &Table| table.view().score(Seat(0)).subtotal(sheet);
    assert_eq!(vp(&table), Some(14));
    for text in ["4+3+5+2", "14", "4 3 5", "7+7"] {
        assert_eq!(vp(table.type_in(0, list, text)), None, "{text}");
        assert_eq!(vp(table.act(0, SeatCommand::Includes(sheet, true))), Some(14), "{text}");
        assert_eq!(vp(table.type_in(0, list, "4+3")), Some(14), "after {text}");
    }
    table.type_in(0, list, "4+3+2").act(0, SeatCommand::Includes(sheet, false));
    assert_eq!(vp(table.type_in(0, list, "4+3+2+1")), Some(17));
    assert_eq!(vp(table.type_in(0, list, "17")), None);
}

#[test]
fn a_bare_total_must_agree_with_sheets_that_are_all_there() {
    let mut table =
        Table::with(Setup { score_only: true, ..Setup::for_players(1, 0) }, boxes::published());
    table.score_nothing(0).type_in(0, Part::List(Sheet::Industry), "3x4").type_in(
        0,
        Part::Total,
        "50",
    );
    assert_eq!(table.denied(SeatCommand::Complete(true)), Refusal::ScoreLacks(Gap::OtherTotal(12)));
    table.type_in(0, Part::List(Sheet::Warfare), "").act(0, SeatCommand::Complete(true)).advance();
    assert_eq!(table.report()["scores"][0]["total"], 50);
    assert!(table.report()["scores"][0]["warfare"]["sheet"].is_null());
}
