//! What the table knows of factions, technologies, planets and agendas.

use super::*;
use crate::imperium::catalog::Deck;
use crate::imperium::factions::{Faction, Technology};
use crate::imperium::needs::Need;
use crate::imperium::table::agenda::Choice;
use crate::imperium::table::holdings::Change;
use crate::text::{Language, Words};

const SIX: [&str; 6] = [
    "Federation of Sol",
    "Nekro Virus",
    "Naalu Collective",
    "Argent Flight",
    "Universities of Jol-Nar",
    "Council Keleres",
];

fn six() -> Evening {
    let mut setup = Setup { prophecy: true, ..Setup::for_players(6, 1) };
    for (player, faction) in setup.players.iter_mut().zip(SIX) {
        player.faction = Some(faction.into());
    }
    Evening::of(setup)
}

impl Evening {
    pub(super) fn take(&mut self, seat: u8, planets: &[&str]) -> &mut Self {
        for &name in planets.iter() {
            self.send(track(seat, Change::Gain(name.into())));
        }
        self
    }

    pub(super) fn on_the_agenda(&mut self, name: &str) -> &mut Self {
        self.send(score(0, Source::Custodians)).until(Phase::Agenda);
        self.send(Command::Agenda(name.into()))
    }

    fn vote(&mut self, choice: Choice, votes: u8) -> &mut Self {
        self.send(vote(self.turn.unwrap().0, choice, votes))
    }

    fn towards(&self, seat: u8, objective: &str) -> Option<(usize, usize)> {
        self.progress(Seat(seat), &catalog().objective(objective).unwrap().need)
    }
}

#[test]
fn every_objective_and_commander_has_words_of_its_own_in_each_language() {
    let objectives =
        [Deck::StageOne, Deck::StageTwo, Deck::Secret].map(|deck| catalog().objectives(deck, true));
    let needs: Vec<&Need> = objectives.into_iter().flatten().map(|card| &card.need).collect();
    for language in Language::ALL {
        language.speak();
        let words = std::collections::BTreeSet::from_iter(needs.iter().map(|need| need.words()));
        let blank = Need::default().words();
        assert_eq!((words.len(), words.contains(&blank)), (80, false), "{language:?}");
        assert!(Faction::all(true).all(|faction| faction.commander.words() != blank));
    }
    for faction in Faction::all(true) {
        let mut names = faction.technologies.iter().chain(&faction.choices);
        assert!(names.all(|name| Technology::named(name).is_some()));
        assert!(faction.homes().iter().all(|tile| !tile.planets.is_empty()), "{}", faction.name);
    }
}

#[test]
fn homes_and_first_technologies_are_filled_in_and_follow_a_change_of_faction() {
    let mut game = six();
    let owned = |game: &Evening, seat| {
        let planets = game.planets_of(Seat(seat));
        Vec::from_iter(planets.iter().map(|(card, held)| (&*card.name, held.exhausted)))
    };
    assert_eq!((owned(&game, 0), game.technologies_of(Seat(0)).len()), (vec![("Jord", false)], 2));
    assert!(!game.tracks_planets() && !game.tracks_technologies());
    assert_eq!(Vec::from_iter(game.home_choices(Seat(5)).iter().map(|tile| tile.number)), [2, 14]);
    assert_eq!(owned(game.send(Command::Settle(Seat(5), 2)), 5), [("Moll Primus", false)]);
    assert_eq!([3, 5].map(|seat| game.starting_choices(Seat(seat)).len()), [3, 5]);

    let reseat = |faction: &str| {
        let faction = Player::typed_faction(faction);
        Command::Reseat(Seat(0), Player { name: "Ana".into(), colour: 1, faction })
    };
    game.refuses(reseat("nekro virus"), Refusal::Taken("Nekro Virus".into()));
    assert_eq!(owned(game.send(reseat("Embers of Muaat")), 0), [("Muaat", false)]);
    assert_eq!(game.holdings[0].technologies, ["Plasma Scoring"]);
    assert_eq!(game.players[1].colour, 0);
    assert_eq!(owned(game.send(reseat("Our Own")), 0), []);
}

#[test]
fn research_counts_technologies_specialties_and_jol_nars_skip() {
    let (mut game, research) = (six(), |seat, name: &str| {
        Command::Buy(Seat(seat), table::purchases::Purchase::Research(Some(name.into())), None)
    });
    game.refuses(research(0, "Fleet Logistics"), Refusal::Prerequisites([1, 0, 0, 0]))
        .take(0, &["Gral"]);
    game.refuses(research(0, "Fleet Logistics"), Refusal::Prerequisites([1, 0, 0, 0]));
    game.send(track(0, Change::Exhaust("Gral".into(), false))).send(research(0, "Fleet Logistics"));
    assert!(game.planets["Gral"].exhausted);
    game.refuses(research(0, "Carrier II"), Refusal::NotInThisGame("Carrier II".into()))
        .send(research(0, "Advanced Carrier II"));
    game.send(research(4, "Hyper Metabolism"))
        .refuses(research(4, "Destroyer II"), Refusal::Prerequisites([0, 0, 0, 1]));
    game.refuses(research(1, "Sarween Tools"), Refusal::CannotResearch);
    let weaponry = [0, 4].map(|seat| game.towards(seat, "Develop Weaponry"));
    assert_eq!(weaponry, [Some((1, 2)), Some((0, 2))]);
    assert_eq!([0, 1, 4].map(|seat| game.status_tokens(Seat(seat))), [3, 2, 3]);
}

#[test]
fn planets_and_their_attachments_count_towards_objectives() {
    let mut game = six();
    assert_eq!(game.towards(0, "Expand Borders"), None);
    game.take(0, &["Lodor", "Mirage", "Gral", "Maaluuk"]);
    let attach =
        |planet: &str, name: &str| track(0, Change::Attachment(planet.into(), name.into(), true));
    game.send(attach("Lodor", "Dyson Sphere")).send(attach("Gral", "Biotic Research Facility"));
    game.refuses(attach("Lodor", "Mining World"), Refusal::NotInThisGame("Mining World".into()));
    for (objective, had) in [
        ("Expand Borders", 3),
        ("Corner the Market", 2),
        ("Discover Lost Outposts", 2),
        ("Seize an Icon", 1),
        ("Conquer the Weak", 1),
        ("Stake your Claim", 1),
        ("Hoard Raw Materials", 4 + 5 + 1 + 2),
    ] {
        assert_eq!(game.towards(0, objective).unwrap().0, had, "{objective}");
    }
    game.until(Phase::Scoring).refuses(score(2, Source::Public(0)), Refusal::HomeLost);
    let said = crate::text::imperium::on_taking(&game, "Lodor").unwrap();
    assert!(said.contains("Seat 1"), "{said}");
}

#[test]
fn argent_votes_first_with_extra_votes_and_nekro_and_riders_do_not_vote() {
    let mut game = six();
    game.take(3, &["Lodor"]).on_the_agenda("Mutiny");
    assert_eq!(game.voting_order(), seats([3, 2, 4, 5, 0]));
    assert_eq!(game.available_votes(Seat(3)), Some(3 + 1 + 6));
    game.refuses(vote(1, Choice::For, 1), Refusal::CannotVote).vote(Choice::For, 1);
    game.send(Command::Predict(Seat(2), "Imperial Rider".into(), Some(Choice::For)));
    assert_eq!(game.turn, Some(Seat(4)));
    game.vote(Choice::Against, 5).vote(Choice::For, 1).send(Command::Advance);
    assert_eq!(game.tally(), [(Choice::For, 8), (Choice::Against, 5)]);
    game.send(Command::Advance).send(Command::Award).refuses(Command::Award, Refusal::NotNow);
    assert_eq!(game.totals(), [1, 0, 1, 1, 0, 1]);
}

#[test]
fn a_point_goes_with_its_law_its_planet_or_its_relic() {
    let decide = |game: &mut Evening, choice| {
        _ = game.send(overriding(Command::Decide(choice))).send(Command::Award)
    };
    let mut game = six();
    decide(game.on_the_agenda("Political Censure"), Choice::Player(Seat(4)));
    assert_eq!(game.total(Seat(4)), 1);
    assert_eq!(game.send(Command::Repeal("Political Censure".into())).total(Seat(4)), 0);
    for seat in [2, 3] {
        game.send(track(seat, Change::GainRelic("Shard of the Throne".into())));
    }
    assert_eq!([2, 3].map(|seat| game.total(Seat(seat))), [0, 1]);

    let mut game = Evening::new(4);
    game.take(1, &["Lodor"]).on_the_agenda("Holy Planet of Ixth");
    decide(&mut game, Choice::Named("Lodor".into()));
    assert_eq!(game.total(Seat(1)), 1);
    assert_eq!(game.take(2, &["Lodor"]).totals()[1..3], [0, 1]);

    let mut game = Evening::new(4);
    decide(game.on_the_agenda("Seed of an Empire"), Choice::Against);
    assert_eq!(game.totals(), [1; 4]);
}
