//! What actions take and give, and that mending them gives it back. Each figure is worked out by hand.

use super::*;
use crate::imperium::table::payment::Payment;
use crate::imperium::table::production::Batch;
use crate::imperium::table::purchases::Purchase;
use crate::imperium::table::receipts::Reason;
use crate::text::imperium::effects;

const SOL: &str = "Federation of Sol";

/// Five players who count their tokens, at the first pick. The first seat has that faction.
fn led_by(faction: &str) -> Evening {
    let mut setup = Setup { prophecy: true, ..Setup::for_players(5, 1) };
    setup.players[0].faction = Some(faction.into());
    let mut game = Evening::of(setup);
    for seat in 0..5 {
        game.send(track(seat, Change::Count(Counter::TradeGoods, 0)));
    }
    game
}

impl Evening {
    /// Gives the first seat these planets, ready.
    fn with_ready(&mut self, planets: &[&str]) -> &mut Self {
        for &name in planets {
            self.take(0, &[name]).send(track(0, Change::Exhaust(name.into(), false)));
        }
        self
    }

    fn with_goods(&mut self, count: u8) -> &mut Self {
        self.send(track(0, Change::Count(Counter::TradeGoods, count)))
    }

    fn learning(&mut self, name: &str) -> &mut Self {
        self.send(track(0, Change::Learn(name.into())))
    }

    /// The second seat has just played that card, and the first has a later one.
    fn after_a_rival_plays(&mut self, card: u8) -> &mut Self {
        let mut cards = Vec::from_iter((1..8).filter(|&other| other != card).take(3));
        cards.splice(0..0, [8, card]);
        self.pick(&cards).send(Command::GiveTurn(Seat(1))).send(act(1, Action::Strategic(card)))
    }

    fn exhausted(&self) -> Vec<&str> {
        self.planets_of(Seat(0))
            .into_iter()
            .filter(|(_, listed)| listed.exhausted)
            .map(|(card, _)| &*card.name)
            .collect()
    }

    /// The first seat's tactic, fleet and strategy tokens, trade goods and commodities.
    fn stock(&self) -> [u8; 5] {
        Counter::BASE_GAME.map(|counter| self.held(Seat(0), counter))
    }
}

fn buy(purchase: Purchase) -> Command {
    Command::Buy(Seat(0), purchase, None)
}

fn research(name: &str) -> Command {
    buy(Purchase::Research(Some(name.into())))
}

fn follow(card: u8, follows: bool) -> Command {
    Command::Follow(Seat(0), card, follows)
}

fn units(unit: Unit, count: u8) -> Purchase {
    let mut batch = Batch::default();
    batch.units[unit as usize] = count;
    Purchase::Units(batch)
}

#[test]
fn a_ballot_that_is_mended_or_dropped_gives_its_planets_back() {
    let mut game = led_by(SOL);
    game.with_ready(&["Lodor", "Quann"])
        .send(overriding(score(1, Source::Custodians)))
        .until(Phase::Agenda);
    game.send(Command::Agenda("Mutiny".into())).advance(4);
    let cast = |game: &Evening, votes| {
        Command::Vote(
            Seat(0),
            Ballot { choice: Some(Choice::For), votes },
            game.planets_for_votes(Seat(0), &game.voted_with(Seat(0)), votes),
        )
    };
    for votes in [2, 4, 1] {
        let command = cast(&game, votes);
        game.send(command);
        assert_eq!(planet_totals(&game, 0)[1], [4 - u32::from(votes), 4]);
    }
    assert!(
        game.send(Command::Vote(Seat(0), Ballot::default(), Vec::new())).exhausted().is_empty()
    );
    let command = cast(&game, 4);
    assert!(
        game.send(command).send(Command::Agenda("Seed of an Empire".into())).exhausted().is_empty()
    );
}

#[test]
fn mecatol_rex_and_the_custodians_point_come_together_for_six_influence() {
    for command in [track(0, Change::Gain("Mecatol Rex".into())), score(0, Source::Custodians)] {
        let mut game = led_by(SOL);
        game.with_ready(&["Lodor"])
            .with_goods(2)
            .until(Phase::Action)
            .refuses(command.clone(), Refusal::CannotPay);
        game.with_goods(4).send(command);
        assert_eq!(
            (game.total(Seat(0)), game.exhausted(), game.stock()[3]),
            (1, vec!["Jord", "Lodor", "Mecatol Rex"], 1)
        );
        game.send(track(0, Change::Lose("Mecatol Rex".into())));
        assert_eq!(
            (game.total(Seat(0)), game.exhausted(), game.stock()[3], game.mecatols_owner()),
            (0, vec![], 4, None)
        );
    }
    let mut game = led_by("Winnu");
    assert_eq!(
        game.until(Phase::Action).send(score(0, Source::Custodians)).exhausted(),
        ["Mecatol Rex"]
    );
    assert!(!game.tracks_planets());
}

#[test]
fn imperials_point_goes_back_with_a_mecatol_rex_that_was_taken_by_mistake() {
    let take = |seat| track(seat, Change::Gain("Mecatol Rex".into()));
    let remove = || track(0, Change::Lose("Mecatol Rex".into()));
    let with_the_point = || {
        let mut game = led_by("Winnu");
        game.pick(&[8, 1, 2, 3, 4]).send(take(0)).send(Command::GiveTurn(Seat(0)));
        game.send(act(0, Action::Strategic(8))).send(score(0, Source::Imperial));
        assert_eq!(game.total(Seat(0)), 2);
        game
    };
    for mend in [remove(), Command::Score(Seat(0), Source::Custodians, -1)] {
        assert_eq!(with_the_point().send(mend).total(Seat(0)), 0);
    }
    // It was rightly held for Imperial, then lost, and only its second taking is a mistake.
    assert_eq!(with_the_point().send(take(1)).send(take(0)).send(remove()).total(Seat(0)), 2);
}

#[test]
fn a_production_takes_sarween_tools_off_and_is_paid_as_its_player_chooses() {
    let mut game = led_by(SOL);
    game.with_ready(&["Lodor", "Quann"])
        .with_goods(3)
        .learning("Sarween Tools")
        .until(Phase::Action);
    assert_eq!(game.send(buy(units(Unit::Carrier, 1))).exhausted(), ["Quann"]);
    assert!(game.send(Command::TakeBack(Seat(0), Reason::Production)).exhausted().is_empty());
    game.send(Command::Buy(
        Seat(0),
        units(Unit::Carrier, 1),
        Some(Payment { goods: 2, ..Payment::default() }),
    ));
    assert_eq!((game.exhausted(), game.stock()[3]), (vec![], 1));
    game.refuses(buy(units(Unit::WarSun, 1)), Refusal::BadAmount);
    game.learning("War Sun").refuses(buy(units(Unit::WarSun, 1)), Refusal::CannotPay);
    assert_eq!(game.with_goods(2).send(buy(units(Unit::WarSun, 1))).stock()[3], 0);
    let mut game = led_by("Mentak Coalition");
    game.with_goods(4).learning("Mirror Computing").until(Phase::Action);
    assert_eq!(game.send(buy(units(Unit::Flagship, 1))).stock()[3], 2);
    assert_eq!(led_by("Embers of Muaat").price(Seat(0), Unit::WarSun), Some((12, 1)));
}

#[test]
fn following_technology_buys_one_research_and_unticking_gives_all_of_it_back() {
    let mut game = led_by(SOL);
    game.with_ready(&["Gral"])
        .after_a_rival_plays(7)
        .refuses(research("Sarween Tools"), Refusal::NotFollowing(7));
    game.send(follow(7, true))
        .send(research("Fleet Logistics"))
        .refuses(research("Sarween Tools"), Refusal::NoResearchLeft);
    assert_eq!((game.exhausted(), game.stock()[2]), (vec!["Gral", "Jord"], 1));
    game.send(follow(7, false));
    assert_eq!(
        (game.exhausted(), game.stock()[2], game.has_technology(Seat(0), "Fleet Logistics")),
        (vec![], 2, false)
    );

    let mut game = led_by("Universities of Jol-Nar");
    game.with_goods(5).after_a_rival_plays(7).send(follow(7, true));
    assert!(game.send(research("Gravity Drive")).exhausted().is_empty());
    game.send(research("Fleet Logistics"))
        .refuses(research("Dacxive Animators"), Refusal::NoResearchLeft);
    assert_eq!((game.exhausted(), game.stock()[3]), (vec!["Jol", "Nar"], 2));
    game.send(track(0, Change::Unlearn("Fleet Logistics".into())));
    assert_eq!((game.exhausted(), game.stock()[3]), (vec![], 5), "removing it gives back its cost");
}

#[test]
fn leadership_gives_three_tokens_and_sells_more_for_influence() {
    let mut game = led_by(SOL);
    game.with_ready(&["Lodor"]).pick(&[1, 2, 3, 4, 5]).send(act(0, Action::Strategic(1)));
    game.refuses(buy(Purchase::Tokens(2)), Refusal::CannotPay).send(buy(Purchase::Tokens(1)));
    assert_eq!((game.stock()[0], game.exhausted()), (7, vec!["Jord", "Lodor"]));

    let mut game = led_by(SOL);
    game.with_goods(1).after_a_rival_plays(1).send(follow(1, true)).send(buy(Purchase::Tokens(1)));
    game.send(Command::Shift {
        seat: Seat(0),
        from: Counter::Tactic,
        to: Counter::Fleet,
        card: Some(1),
    });
    assert_eq!(game.stock(), [3, 4, 2, 0, 0]);
    assert_eq!((game.send(follow(1, false)).stock(), game.exhausted()), ([3, 3, 2, 1, 0], vec![]));
}

#[test]
fn nekro_gain_their_tokens_and_their_threat_once() {
    let mut game = led_by("Nekro Virus");
    game.send(track(1, Change::Learn("Gravity Drive".into())))
        .send(track(1, Change::Learn("Sarween Tools".into())));
    game.after_a_rival_plays(7).send(follow(7, true)).send(buy(Purchase::Research(None)));
    game.refuses(buy(Purchase::Research(None)), Refusal::NoResearchLeft);
    assert_eq!((game.stock(), game.exhausted()), ([6, 3, 1, 0, 0], vec!["Mordai II"]));
    let (threat, copy) =
        (Command::Predict(Seat(0), "Galactic Threat".into(), Some(Choice::For)), |name: &str| {
            Command::Copy(Seat(0), name.into())
        });
    game.on_the_agenda("Mutiny").send(threat.clone()).send(vote(1, Choice::For, 1)).advance(4);
    game.refuses(copy("Neural Motivator"), Refusal::NotInThisGame("Neural Motivator".into()));
    game.send(copy("Gravity Drive")).refuses(copy("Sarween Tools"), Refusal::DoneAlready);
    game.advance(1)
        .send(Command::Agenda("Seed of an Empire".into()))
        .refuses(threat, Refusal::NotInThisGame("Galactic Threat".into()));
}

#[test]
fn an_objective_that_spends_is_paid_for() {
    for (objective, stock, exhausted) in [
        ("Erect a Monument", [3, 3, 2, 4, 0], 2),
        ("Negotiate Trade Routes", [3, 3, 2, 0, 0], 0),
        ("Lead from the Front", [0, 3, 2, 5, 0], 0),
    ] {
        let mut game = led_by(SOL);
        game.send(Command::NameObjective(0, objective.into()))
            .with_ready(&["Lodor"])
            .with_goods(5)
            .pick(&[8, 2, 3, 4, 7])
            .until(Phase::Scoring);
        assert_eq!(
            (game.send(score(0, Source::Public(0))).stock(), game.exhausted().len()),
            (stock, exhausted),
            "{objective}"
        );
        game.send(Command::Score(Seat(0), Source::Public(0), -1));
        assert_eq!((game.stock(), game.exhausted()), ([3, 3, 2, 5, 0], vec![]));
    }
}

#[test]
fn trade_gives_goods_and_commodities_and_its_player_chooses_who_follows_for_free() {
    let mut game = led_by("Emirates of Hacan");
    assert_eq!(
        game.pick(&[5, 6, 7, 8, 4]).advance(1).send(act(0, Action::Strategic(5))).stock(),
        [3, 3, 2, 3, 6]
    );

    let mut game = led_by(SOL);
    assert_eq!(game.after_a_rival_plays(5).send(follow(5, true)).stock(), [3, 3, 1, 0, 4]);
    let mut waive =
        |by| game.journal.submit(Actor::Seat(Seat(by)), Command::Waive(Seat(0), true), 0).err();
    assert_eq!([waive(0), waive(1)], [Some(Refusal::TradersChoice), None]);
    assert_eq!(game.stock(), [3, 3, 2, 0, 4]);
    assert_eq!(game.send(follow(5, false)).stock(), [3, 3, 2, 0, 0]);
}

#[test]
fn a_planet_that_two_actions_turned_over_is_right_whichever_is_taken_back_first() {
    for readying_first in [true, false] {
        let mut game = led_by(SOL);
        game.after_a_rival_plays(2)
            .send(buy(units(Unit::Dreadnought, 1)))
            .send(follow(2, true))
            .send(Command::Ready(Seat(0), "Jord".into(), true));
        let mut mends = [follow(2, false), Command::TakeBack(Seat(0), Reason::Production)];
        if !readying_first {
            mends.reverse();
        }
        for (mend, exhausted) in mends.into_iter().zip([readying_first, false]) {
            assert_eq!(game.send(mend).is_exhausted("Jord"), exhausted);
        }
    }
}

#[test]
fn a_planet_that_was_taken_by_mistake_goes_back_as_it_was() {
    let mut game = led_by("Clan of Saar");
    game.take(1, &["Lodor"])
        .send(track(1, Change::Exhaust("Lodor".into(), false)))
        .until(Phase::Action);
    assert_eq!(game.take(0, &["Lodor"]).stock()[3], 1);
    game.send(track(0, Change::Lose("Lodor".into())));
    assert_eq!(
        (game.stock()[3], game.owner_of("Lodor"), game.is_exhausted("Lodor")),
        (0, Some(Seat(1)), false)
    );
}

#[test]
fn a_secret_that_is_unticked_is_back_in_the_hand_that_it_came_from() {
    let (mut game, names) = (Evening::new(3), secrets(catalog::Timing::Action));
    game.until(Phase::Action).send(track(0, Change::DrawSecret(names[0].clone())));
    for (name, points) in [(0, 1), (1, 1), (0, -1), (1, -1)] {
        game.send(Command::Score(Seat(0), Source::Secret(names[name].clone()), points));
    }
    assert_eq!(game.journal.state().view(Seat(0)).secrets, &names[..1]);
}

#[test]
fn a_point_needs_no_reason() {
    let mut game = Evening::new(3);
    let source = Source::Other(String::new());
    assert_eq!(game.send(score(0, source.clone())).total(Seat(0)), 1);
    assert_eq!(crate::text::imperium::source(&game, &source), "Other");
}

#[test]
fn abilities_and_outcomes_move_the_counters() {
    let mut game = led_by("Council Keleres");
    assert_eq!(game.pick(&[8, 2, 3, 4, 7]).until(Phase::Strategy).stock(), [5, 3, 2, 1, 2]);
    let mut game = led_by(SOL);
    assert_eq!(game.send(Command::Use(Seat(0), "Orbital Drop".into(), None)).stock()[2], 1);
    assert_eq!((game.status_cards(Seat(0)), game.status_cards(Seat(1))), ((2, 0), (1, 0)));
    game.on_the_agenda("Economic Equality")
        .send(overriding(Command::Decide(Choice::For)))
        .send(Command::Award);
    assert!(game.seats().all(|seat| game.held(seat, Counter::TradeGoods) == 5));
    game.advance(1)
        .send(Command::Agenda("New Constitution".into()))
        .send(overriding(Command::Decide(Choice::For)));
    assert_eq!(game.until(Phase::Strategy).exhausted(), ["Jord"]);
}

#[test]
fn every_agenda_ability_and_technology_says_what_it_does_in_each_language() {
    for language in crate::text::Language::ALL {
        language.speak();
        for card in catalog().agendas(false).chain(catalog().agendas(true)) {
            let lines = effects::agenda(&card.name, None);
            assert!(
                !effects::passed(&card.name).is_empty()
                    && lines.len() == 1 + usize::from(card.vote == catalog::Election::ForOrAgainst),
                "{}",
                card.name
            );
        }
        for name in factions::Faction::all(true).flat_map(|faction| &faction.abilities) {
            assert!(!effects::ability(name).is_empty(), "{name}");
        }
        for card in factions::Technology::all(true).filter(|card| card.upgrades.is_none()) {
            assert!(!effects::technology(&card.name).is_empty(), "{}", card.name);
        }
    }
}

#[test]
fn taking_back_a_bought_token_leaves_the_earlier_moves_and_needs_the_token() {
    let shift = |to| Command::Shift { seat: Seat(0), from: Counter::Tactic, to, card: Some(1) };
    let take_back = || Command::TakeBack(Seat(0), Reason::Tokens);
    let mut game = led_by(SOL);
    game.with_ready(&["Lodor"]).pick(&[1, 2, 3, 4, 5]).send(act(0, Action::Strategic(1)));
    game.send(shift(Counter::Fleet)).send(shift(Counter::Strategy));
    game.send(buy(Purchase::Tokens(1))).send(shift(Counter::Fleet)).send(take_back());
    assert_eq!((game.stock(), game.exhausted()), ([4, 4, 3, 0, 0], vec![]));
    game.send(buy(Purchase::Tokens(1))).send(track(0, Change::Count(Counter::Tactic, 0)));
    game.refuses(take_back(), Refusal::SpentSince(Counter::Tactic));
}

#[test]
fn a_planet_that_is_removed_leaves_nothing_behind() {
    let mut game = led_by(SOL);
    game.until(Phase::Action).take(0, &["Lodor", "Mallice"]);
    game.send(track(0, Change::Attachment("Lodor".into(), "Dyson Sphere".into(), true)));
    assert!(game.nexus_active);
    for name in ["Lodor", "Mallice"] {
        game.send(track(0, Change::Lose(name.into())));
    }
    assert!(game.planets["Lodor"].attachments.is_empty() && !game.nexus_active);
    game.take(1, &["Lodor"]).take(0, &["Lodor"]).send(track(0, Change::Lose("Lodor".into())));
    assert_eq!((game.owner_of("Lodor"), game.lists_planets(Seat(0))), (Some(Seat(1)), false));
}

#[test]
fn the_first_of_two_researches_is_removed_only_after_the_second() {
    let mut game = led_by("Universities of Jol-Nar");
    game.with_goods(5).after_a_rival_plays(7).send(follow(7, true));
    game.send(research("Gravity Drive")).send(research("Fleet Logistics"));
    game.refuses(track(0, Change::Unlearn("Gravity Drive".into())), Refusal::LaterResearch);
}

#[test]
fn a_point_that_is_moved_in_a_later_round_costs_nothing() {
    let mut game = led_by(SOL);
    game.until(Phase::Action).send(overriding(score(1, Source::Custodians)));
    game.until(Phase::Strategy).until(Phase::Action).with_goods(6);
    game.send(Command::MovePoint { from: Seat(1), to: Seat(0), source: Source::Custodians });
    assert_eq!((&game.totals()[..2], game.stock()[3], game.exhausted()), (&[1, 0][..], 6, vec![]));
}

#[test]
fn another_faction_does_not_keep_the_starting_technologies_that_were_picked() {
    let mut game = led_by("Argent Flight");
    game.learning("Sarween Tools").learning("Neural Motivator");
    let player =
        crate::imperium::Player { faction: Some("Winnu".into()), ..game.players[0].clone() };
    game.send(Command::Reseat(Seat(0), player));
    assert!(game.technologies_of(Seat(0)).is_empty() && !game.starting_choices(Seat(0)).is_empty());
}

#[test]
fn nobody_gains_a_seventeenth_command_token() {
    let mut game = led_by(SOL);
    game.pick(&[1, 2, 3, 4, 5]).with_goods(9).send(track(0, Change::Count(Counter::Tactic, 7)));
    game.send(act(0, Action::Strategic(1)))
        .refuses(buy(Purchase::Tokens(2)), Refusal::NoTokensLeft);
    assert_eq!(game.stock()[..3], [10, 3, 2]);
    assert_eq!(game.until(Phase::Upkeep).stock()[..3], [11, 3, 2]);
}
