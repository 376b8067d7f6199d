use super::properties::{config, romp};
use super::*;
use crate::inscription::Colours;
use crate::inscription::game_box::{Component, Edition, Key, Spot, Value};
use crate::inscription::ledger::Commodity::{Diamond, Round, Triangle};
use crate::inscription::ledger::*;
use crate::inscription::score::Field;

use proptest::prelude::*;

const ANA: Seat = Seat(0);

/// Made-up sheets: rows of three with VP at the end, a trade good under each column, and few circles.
fn printed() -> Vec<(Key, Value)> {
    let mut spots = vec![
        (Spot::GoodsCircles, 4),
        (Spot::VoteCircles, 6),
        (Spot::WarPenalty(Stage::III, Side::Right), 2),
    ];
    for track in Track::ALL {
        spots.push((Spot::Length(track), 3));
        spots.extend([(1, 0), (2, 0), (3, 4)].map(|(space, vp)| (Spot::Vp(track, space), vp)));
    }
    spots.extend((1..=3).map(|column| (Spot::Goods(column), 1)));
    let reward = (Spot::WarReward(Stage::III, Side::Left), Value::Asset(Asset::Population));
    let numbers = spots.into_iter().map(|(spot, number)| (spot, Value::Number(number)));
    numbers.chain([reward]).map(|(spot, value)| (Key::Printed(Edition::B, spot), value)).collect()
}

/// Ana and the second seat have pads; the third plays on paper. Nothing is known of the sheets.
fn fresh(side: SheetSide) -> Table {
    let mut table = Table::physical_with(3, boxes::published(), |setup| {
        setup.players[0].depth = Depth::Pad;
        setup.players[1].depth = Depth::Pad;
        setup.side = side;
    });
    table.flip(Event::FirstVentures);
    table
}

fn known() -> Table {
    let mut table = fresh(SheetSide::B);
    table.speaker(Command::Learn(printed()));
    table
}

impl Table {
    pub fn ledger(&self) -> LedgerView<'_> {
        self.view_of(0).ledger().unwrap()
    }

    pub fn held(&self, asset: Asset) -> u8 {
        self.ledger().tally().held(asset)
    }

    fn claim(&mut self, assets: &[Asset]) -> &mut Self {
        for &asset in assets {
            self.book(Sheet::Navigation, Item::Claim(asset));
        }
        self
    }

    fn prompt(&self) -> String {
        let ledger = self.ledger();
        crate::text::inscription::ledger::prompts(
            ledger.entries().last().unwrap(),
            Colours::UNKNOWN,
        )
        .join(" ")
    }

    pub fn subtotals(&self) -> [Option<i32>; 4] {
        Sheet::ALL.map(|sheet| self.view().score(ANA).subtotal(sheet))
    }

    fn muster(&mut self, nodes: [u8; 2], technology: bool) -> &mut Self {
        for (side, nodes) in Side::ALL.into_iter().zip(nodes) {
            let technology = technology && side == Side::Left;
            let muster = Muster { aloud: false, nodes: Some(nodes), technology };
            self.act(0, SeatCommand::Muster(side, muster));
        }
        for side in Side::ALL {
            self.enter(1, SeatCommand::Strength(side, Some(5)))
                .enter(2, SeatCommand::Strength(side, Some(5)));
        }
        self
    }
}

#[test]
fn points_belong_to_the_sheet_that_prints_them() {
    let mut table = known();
    table.book(Sheet::Warfare, Item::Claim(Asset::Vp(-2))).book(Sheet::Warfare, Item::Relic(5));
    table.claim(&[Asset::Vp(1)]).claim(&[Asset::Population; 3]).claim(&[Asset::Councilor; 3]);
    table.claim(&[Asset::TradeGood; 3]);
    assert_eq!(table.subtotals(), [6, 4, 5, -2].map(Some));
}

#[test]
fn the_chart_says_what_to_mark() {
    let mut table = known();
    table.claim(&[Asset::DoubleCommodity(Triangle), Asset::Commodity(Diamond)]);
    assert_eq!(table.prompt(), "Cross out the next diamond commodity.");
    assert_eq!(
        table.claim(&[Asset::Commodity(Round)]).prompt(),
        "Cross out the next disc commodity. That unlocks +1 trade good: underline it."
    );
    assert_eq!(
        table.claim(&[Asset::DoubleCommodity(Triangle)]).prompt(),
        "Cross out the next triangle commodity. Circle the 4 VP after it. The triangle row is full."
    );
}

#[test]
fn two_icons_pay_two_trade_goods_and_one_councilor_makes_two_votes() {
    let mut table = known();
    table.claim(&Commodity::ALL.map(Asset::DoubleCommodity)).claim(&[Asset::Councilor]);
    assert_eq!(table.flip(Event::RedefineTradeRoutes).held(Asset::TradeGood), 2);
    assert_eq!(table.flip(Event::ConveneTheCouncil).held(Asset::Vote), 2);
}

#[test]
fn spent_trade_goods_still_use_up_their_circles() {
    let mut table = known();
    table.claim(&[Asset::TradeGood; 4]).book(Sheet::Industry, Item::Spend(Asset::TradeGood));
    assert_eq!(table.claim(&[Asset::TradeGood]).held(Asset::TradeGood), 3);
    assert!(table.prompt().contains("No trade good circle is left"));
}

#[test]
fn a_focus_die_counts_on_its_own_sheet_from_the_round_that_unlocks_it() {
    let mut table = known();
    let focus = Asset::Focus(Resource::Research);
    let unlock = || SeatCommand::Book(Sheet::Industry, Item::Spend(focus));
    assert_eq!(table.denied(unlock()), Refusal::NotHeld(focus));
    table.act(0, SeatCommand::Activate(Sheet::Industry)).claim(&[focus, focus, Asset::TradeGood]);
    table.advance();
    table.dice(Some([Resource::Material; 3]), [2, 2, 2]);
    table.act(0, unlock()).book(Sheet::Industry, Item::Spend(Asset::TradeGood));
    assert_eq!(
        table.ledger().resources(),
        [&[Some(Resource::Material); 3][..], &[Some(Resource::Research); 2], &[None]].concat()
    );
    assert_eq!(table.denied(unlock()), Refusal::AlreadyUnlocked);
    assert_eq!(table.act(0, SeatCommand::Activate(Sheet::Warfare)).ledger().resources().len(), 4);
}

#[test]
fn a_war_adds_bonuses_and_books_the_spoils() {
    let mut table = known();
    table.claim(&[Asset::Neighbor(Side::Left), Asset::Population, Asset::Population]);
    table.flip(Event::WhenDiplomacyFails);
    let armed = Muster { aloud: false, nodes: Some(2), technology: true };
    assert_eq!(table.denied(SeatCommand::Muster(Side::Left, armed)), Refusal::TechnologyLocked);
    table.book(Sheet::Warfare, Item::Technology(0)).muster([2, 4], true);
    assert_eq!(table.view().strength(ANA, Side::Left), None, "hidden until the war is fought");
    assert_eq!(table.denied(SeatCommand::Muster(Side::Left, Muster::default())), Refusal::Locked);
    let wars = &table.advance().report()["rounds"][1]["wars"];
    assert_eq!([&wars[0]["strength"], &wars[1]["strength"]], [6, 4]);
    assert_eq!(table.subtotals(), [0, 4, 0, -2].map(Some));
}

#[test]
fn a_ballot_is_limited_to_the_stock_hidden_until_the_count_and_then_spent() {
    let ballot = |votes, free| pass(votes, free, false);
    let mut table = known();
    table.claim(&[Asset::Vote; 2]).flip(Event::ConveneTheCouncil);
    assert_eq!(table.denied(ballot(5, 1)), Refusal::TooFewVotes { held: 3 });
    table.act(0, ballot(4, 2));
    for view in [table.view(), table.view_of(1)] {
        assert!(view.is_ready(ANA) && view.ballot(view.round().unwrap(), ANA).is_none());
        let facts = &table.journal.standing().last().unwrap().facts;
        assert!(facts.iter().all(|fact| !view.may_read(fact)));
    }
    assert_eq!(table.refused(Command::Advance), Refusal::BallotMissing(Seat(1)));
    table.enter(1, SeatCommand::Ballot(Ballot::default())).enter(2, ballot(1, 0));
    assert_eq!(table.denied(ballot(1, 0)), Refusal::Locked);
    assert_eq!(table.advance().report()["rounds"][1]["ballots"][0]["votes"], 4);
    assert_eq!(table.held(Asset::Vote), 1);
}

#[test]
fn mecatol_pays_votes_and_follows_a_new_ranking() {
    let mut table = known();
    table.declare(2, Goal::Mecatol).advance().declare(1, Goal::Mecatol);
    table.flip(Event::EchoesOfThePast).claim(&[Asset::Mecatol]);
    assert_eq!((table.held(Asset::Vote), table.subtotals()[0]), (3, Some(3)));
    table.speaker(Command::Withdraw { seat: Some(Seat(2)), goal: Goal::Mecatol });
    assert_eq!((table.held(Asset::Vote), table.subtotals()[0]), (4, Some(5)));
    let strike = Correction::Strike(table.ledger().entries()[0].entry.id);
    assert_eq!(table.ledger().touches(strike.clone()), Ok(vec![Touch::Goal(Goal::Mecatol)]));
    assert_eq!(table.act(0, SeatCommand::Correct(strike)).view().awards(Goal::Mecatol).len(), 1);
}

#[test]
fn an_unknown_value_leaves_only_that_part_pending_and_a_mended_one_flows_through() {
    let key = Key::Printed(Edition::B, Spot::Vp(Track::Population, 1));
    let mut table = fresh(SheetSide::B);
    table.claim(&[Asset::Population, Asset::Vp(2)]);
    assert_eq!(table.view_of(0).questions(), vec![Question::Component(key.component().unwrap())]);
    assert_eq!(table.view_of(1).questions(), vec![]);
    assert_eq!(table.subtotals(), [Some(2), None, Some(0), Some(0)]);
    for vp in [9, 3] {
        table.speaker(Command::Learn(vec![(key.clone(), Value::Number(vp))]));
        assert_eq!(table.subtotals()[1], Some(vp.into()));
    }
}

#[test]
fn income_from_an_unknown_chart_is_paid_once_it_is_known() {
    let mut table = fresh(SheetSide::B);
    table.claim(&Commodity::ALL.map(Asset::Commodity)).flip(Event::RedefineTradeRoutes);
    assert_eq!(table.view().score(ANA).get(Field::TradeGoods), None);
    table.speaker(Command::Learn(printed()));
    assert_eq!(table.view().score(ANA).get(Field::TradeGoods), Some(1));
}

#[test]
fn side_a_sheets_keep_their_own_values() {
    let mut table = fresh(SheetSide::A);
    table.speaker(Command::Learn(printed())).claim(&[Asset::Population]);
    assert_eq!(table.view_of(0).questions(), [Question::Edition(ANA, Sheet::Expansion)]);
    table.act(0, SeatCommand::Edition(Sheet::Expansion, Edition::A(3)));
    let track = Component::Track(Edition::A(3), Track::Population);
    assert_eq!(table.view_of(0).questions(), [Question::Component(track)]);
}

#[test]
fn a_wrong_mark_three_rounds_back_is_corrected_alone_and_says_what_it_touches() {
    let mut table = known();
    table.claim(&[Asset::Planet, Asset::Neighbor(Side::Left), Asset::Councilor, Asset::Vp(1)]);
    table.flip(Event::BorderConflict).muster([4, 5], false).advance();
    table.flip(Event::ConveneTheCouncil).enter(0, SeatCommand::Ballot(Ballot::default()));
    table.enter(1, SeatCommand::Ballot(Ballot::default())).advance();
    table.speaker(Command::Die(Resource::Material));
    table.flip(Event::MaximumYield).book(Sheet::Expansion, Item::Spend(Asset::Planet));
    let entries: Vec<Entry> =
        table.ledger().entries().iter().map(|booked| booked.entry.clone()).collect();
    let to_points = |index: usize| {
        Correction::Replace(entries[index].id, Sheet::Industry, Item::Claim(Asset::Vp(3)))
    };
    let touches = |index| table.ledger().touches(to_points(index)).unwrap();
    assert_eq!(touches(0), [Touch::Spent(Asset::Planet)]);
    assert_eq!(touches(1), [Touch::War(Stage::II)]);
    assert_eq!([touches(2), touches(3)], [[], []]);
    let insert = Correction::Insert(2, Sheet::Warfare, Item::Claim(Asset::Vp(2)));
    table.act(0, SeatCommand::Correct(to_points(0))).act(0, SeatCommand::Correct(insert));
    assert_eq!((table.subtotals(), table.held(Asset::Planet)), ([1, 0, 3, 2].map(Some), 0));
    let kept = table.ledger().entries();
    assert!(entries[1..].iter().all(|entry| kept.iter().any(|booked| booked.entry == entry)));
    // Without its councilor, the council's income is one vote less.
    let changed = table.act(0, SeatCommand::Correct(to_points(2))).ledger().changed_incomes();
    assert_eq!(Vec::from_iter(changed.iter().map(|income| (income.told, income.pays))), [(2, 1)]);
}

#[test]
fn an_adjustment_may_have_a_reason_and_the_table_can_read_it() {
    let adjust = |by, reason: &str| {
        let what = Adjusted::Asset(Asset::Planet);
        SeatCommand::Book(Sheet::Industry, Item::Adjust { what, by, reason: reason.into() })
    };
    let mut table = known();
    let too_long = Err(Refusal::TextTooLong { max: 120 });
    assert_eq!(table.try_as(0, adjust(1, &"x".repeat(121))), too_long);
    assert_eq!(table.act(0, adjust(1, "")).act(0, adjust(-1, "")).held(Asset::Planet), 0);
    assert_eq!(table.denied(adjust(-1, "agenda")), Refusal::NotHeld(Asset::Planet));
    assert_eq!(table.act(0, adjust(2, "agenda")).held(Asset::Planet), 2);
    let fact = &table.journal.standing().last().unwrap().facts[0];
    assert!(table.view().may_read(fact));
    let line = crate::text::inscription::log::line(&table.view(), fact);
    assert_eq!(line, "Seat 1: +2 planet (agenda).");
}

#[test]
fn a_seat_goes_back_to_paper_and_takes_up_a_pad_again() {
    let mut table = known();
    table.claim(&[Asset::Vp(3), Asset::Vote, Asset::Population]);
    table.act(0, SeatCommand::Depth(Depth::Paper));
    assert_eq!(table.denied(SeatCommand::Activate(Sheet::Warfare)), Refusal::NoPad);
    let mut holdings = table.ledger().holdings();
    assert_eq!((holdings.vp[0], holdings.stock[2], holdings.tracks[4]), (3, 1, 1));
    holdings.tracks[4] = 3;
    holdings.vp[3] = -1;
    holdings.spent[0] = 2;
    holdings.dice[1][2] = true;
    holdings.strength[1] = 1;
    table.act(0, SeatCommand::TakeUpPad(Box::new(holdings.clone())));
    assert_eq!((table.subtotals(), table.ledger().holdings()), ([3, 4, 0, -1].map(Some), holdings));
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn no_stock_goes_negative_and_a_score_is_the_sum_of_its_sources(players in 1..=8usize, seed: u64) {
        romp(players, seed, |journal, monkey| {
            let seat = Seat(monkey.below(journal.state().view(Actor::Table).seat_count()));
            let view = journal.state().view(Actor::Seat(seat));
            let ledger = view.ledger().unwrap();
            assert!(Asset::STOCK.into_iter().all(|asset| ledger.tally().spent(asset) <= ledger.tally().claimed(asset)));
            if view.mirrors(seat) && view.phase() == Phase::Playing {
                let sums = ledger.sources().map(|sources| sources.iter().map(|(_, vp)| vp.map(i32::from)).sum::<Option<i32>>());
                assert_eq!(sums, Sheet::ALL.map(|sheet| view.score(seat).subtotal(sheet)));
            }
        });
    }

    #[test]
    fn one_seats_undo_never_touches_anothers_entries(players in 2..=8usize, seed: u64) {
        romp(players, seed, |journal, monkey| {
            let (seat, mut undone) = (Seat(monkey.below(journal.state().seats.len())), journal.clone());
            undone.undo(Actor::Seat(seat), 0);
            for other in journal.state().seat_ids().filter(|&other| other != seat) {
                assert_eq!(undone.state().ledger(other).entries(), journal.state().ledger(other).entries());
            }
        });
    }
}

#[test]
fn an_adjustment_cannot_empty_a_space_of_a_track() {
    let mut table = known();
    table.claim(&[Asset::Population; 3]);
    let what = Adjusted::Asset(Asset::Population);
    let less = Item::Adjust { what, by: -1, reason: String::new() };
    assert_eq!(table.denied(SeatCommand::Book(Sheet::Expansion, less)), Refusal::StaysFilled);
}

#[test]
fn naming_one_of_two_relics_teaches_the_box_nothing_and_finds_the_one_with_its_vp() {
    let names = boxes::published()
        .names(crate::inscription::game_box::CardKind::Relic)
        .into_iter()
        .cloned()
        .collect::<Vec<_>>();
    let key = Key::RelicVp(names[0].clone());
    for (learnt, items) in [
        (None, [Item::Relic(2), Item::Relic(4)]),
        (Some(2), [Item::RelicCard(names[0].clone()), Item::Relic(4)]),
    ] {
        let mut table = known();
        if let Some(vp) = learnt {
            table.speaker(Command::Learn(vec![(key.clone(), Value::Number(vp))]));
        }
        table.book(Sheet::Navigation, Item::Relic(2)).book(Sheet::Navigation, Item::Relic(4));
        table.act(0, SeatCommand::NameRelic(names[0].clone()));
        let ledger = table.ledger();
        assert_eq!(
            Vec::from_iter(ledger.entries().iter().map(|booked| booked.entry.item.clone())),
            items
        );
        assert_eq!((table.view().game_box().number(&key), table.subtotals()[0]), (learnt, Some(6)));
    }
}

#[test]
fn nodes_that_were_called_out_lock_the_other_pads() {
    let mut table = known();
    table.flip(Event::BorderConflict);
    let muster =
        |side, nodes| SeatCommand::Muster(side, Muster { nodes: Some(nodes), ..Muster::default() });
    table.act(0, muster(Side::Left, 1)).act(0, muster(Side::Right, 1));
    table.enter(1, muster(Side::Left, 3));
    assert_eq!(table.denied(muster(Side::Right, 4)), Refusal::Locked);
}

#[test]
fn a_late_adjustment_of_trade_goods_replaces_their_typed_number_and_no_other() {
    use crate::inscription::score_pad::Part;
    let mut table = known();
    table.speaker(Command::EndEarly).advance();
    let parts = [Part::TradeGoods, Part::List(Sheet::Industry)];
    for part in parts {
        table.act(0, SeatCommand::Enter(part, "7".into()));
    }
    let more =
        Item::Adjust { what: Adjusted::Asset(Asset::TradeGood), by: 2, reason: String::new() };
    table.book(Sheet::Industry, more);
    let pad = table.view().score_pad(ANA).unwrap();
    assert_eq!(parts.map(|part| pad.text(part)), ["", "7"]);
}
