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

impl Table {
    /// Answers the open question about the first seat's list, for all of its parts.
    fn say_included(&mut self, sheet: Sheet, is_included: bool) -> &mut Table {
        let parts = self.view().score_pad(Seat(0)).unwrap().doubted(sheet);
        assert!(!parts.is_empty() && self.view().score(Seat(0)).subtotal(sheet).is_none());
        self.act(0, SeatCommand::Includes(parts, Some(is_included)))
    }
}

#[test]
fn lost_wars_count_once_however_the_list_has_them() {
    let mut table = Table::physical(3);
    table.flip(Event::BorderConflict).fight(&[[1, 1], [5, 5], [5, 5]]);
    table.speaker(Command::EndEarly).advance().score_nothing(0);
    let (sheet, list) = (Sheet::Warfare, Part::List(Sheet::Warfare));
    for (text, has_them) in [
        ("3", false),
        ("2+1", false),
        ("3-1-1", true),
        ("3-2", true),
        ("3-1x2", true),
        ("1+0", true),
        ("1", true),
    ] {
        table.type_in(0, list, text).say_included(sheet, has_them);
        assert_eq!(table.view().score(Seat(0)).subtotal(sheet), Some(1), "{text}");
    }
}

#[test]
fn a_goal_that_is_mended_after_a_list_had_it_changes_the_total_and_reopens_the_score() {
    let mut table = Table::physical(3);
    table.flip(Event::EmpireAscendant).declare(0, Goal::Mecatol);
    table.speaker(Command::EndEarly).advance().score_nothing(0).type_in(0, Part::Mecatol, "");
    let worth = table.view().score_pad(Seat(0)).unwrap().vp(Part::Mecatol).unwrap();
    table.type_in(0, Part::List(Sheet::Navigation), &(5 + worth).to_string());
    table.say_included(Sheet::Navigation, true).act(0, SeatCommand::Complete(true));
    table.speaker(Command::Withdraw { seat: Some(Seat(0)), goal: Goal::Mecatol });
    assert_eq!(table.view().total(Seat(0)).known, 5);
    assert!(!table.view().score_pad(Seat(0)).unwrap().is_complete());
}

#[test]
fn a_sum_that_has_the_trade_goods_counts_them_once() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures).speaker(Command::EndEarly).advance().score_nothing(0);
    let (sheet, list) = (Sheet::Industry, Part::List(Sheet::Industry));
    table.type_in(0, Part::Objective(sheet), "4").type_in(0, Part::TradeGoods, "3");
    let vp = |table: &Table| table.view().score(Seat(0)).subtotal(sheet);
    assert_eq!(vp(table.type_in(0, list, "3+3")), Some(11));
    for text in ["7", "3+3+1"] {
        assert_eq!(vp(table.type_in(0, list, text).say_included(sheet, true)), Some(11), "{text}");
    }
}

#[test]
fn an_answer_about_a_list_holds_only_for_the_numbers_that_it_was_about() {
    let mut table = Table::physical(3);
    table.flip(Event::EmpireAscendant).declare(0, Goal::Mecatol);
    table.speaker(Command::EndEarly).advance().score_nothing(0);
    let ringed = Ringed { vp: vec![4, 3], relics: 1, mecatol: true, ..Ringed::default() };
    let (sheet, list) = (Sheet::Navigation, Part::List(Sheet::Navigation));
    let typed = crate::inscription::score_pad::Typed::Kept;
    table.act(0, SeatCommand::AcceptPhoto(sheet, ringed, typed));
    table.type_in(0, Part::Mecatol, "5").type_in(0, Part::Relic(0), "2");
    let vp = |table: &Table| table.view().score(Seat(0)).subtotal(sheet);
    assert_eq!(vp(&table), Some(14));
    for text in ["4+3+5+2", "14", "7+7", "12+2"] {
        assert_eq!(vp(table.type_in(0, list, text).say_included(sheet, true)), Some(14), "{text}");
        assert_eq!(vp(table.type_in(0, list, "4+3")), Some(14), "after {text}");
    }
    assert_eq!(vp(table.type_in(0, list, "4+3+5").say_included(sheet, false)), Some(19));
    table.type_in(0, list, "4 3 5").act(0, SeatCommand::Includes(vec![Part::Mecatol], Some(true)));
    assert_eq!(vp(table.say_included(sheet, false)), Some(14));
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
    table.type_in(0, Part::List(Sheet::Warfare), "");
    assert_eq!(table.denied(SeatCommand::Complete(true)), Refusal::ScoreLacks(Gap::SomeSheets));
    for sheet in Sheet::ALL {
        table.type_in(0, Part::List(sheet), "");
    }
    table.act(0, SeatCommand::Complete(true)).advance();
    assert_eq!(table.report()["scores"][0]["total"], 50);
    assert!(table.report()["scores"][0]["warfare"]["sheet"].is_null());
}

#[test]
fn the_keypad_takes_the_last_number_off_a_list_however_it_was_typed() {
    let mut table =
        Table::with(Setup { score_only: true, ..Setup::for_players(1, 0) }, boxes::published());
    let list = Part::List(Sheet::Industry);
    for typed in ["3+2", "3 + 2", "3, 2", "3−1", "3 2 "] {
        table.type_in(0, list, typed).act(0, SeatCommand::Key(Sheet::Industry, None));
        assert_eq!(table.view().score_pad(Seat(0)).unwrap().text(list), "3", "{typed}");
    }
}

#[test]
fn a_second_photo_keeps_typed_numbers_that_include_a_relic() {
    use crate::inscription::score_pad::Typed;
    let mut table = Table::physical(3);
    table.flip(Event::EmpireAscendant).speaker(Command::EndEarly).advance().score_nothing(0);
    let (sheet, list) = (Sheet::Navigation, Part::List(Sheet::Navigation));
    let photo = |vp| {
        SeatCommand::AcceptPhoto(sheet, Ringed { vp, relics: 1, ..Ringed::default() }, Typed::Kept)
    };
    let vp = |table: &Table| table.view().score(Seat(0)).subtotal(sheet);
    table.act(0, photo(vec![4, 3])).type_in(0, list, "4+3+5+6").type_in(0, Part::Relic(0), "5");
    assert_eq!(vp(table.say_included(sheet, true).act(0, photo(vec![4, 3]))), Some(18));
    assert_eq!(vp(table.act(0, photo(vec![4, 3, 1]))), None, "the new list is asked about again");
    assert_eq!(vp(table.say_included(sheet, true)), Some(19));
}
