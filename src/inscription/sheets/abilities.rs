//! Resolving what cards do, for seats at Sheets depth.

use super::layout::{Kind, Reward, Role};
use super::turn::Turn;
use super::{Grant, Granted, Mark, Rule};
use crate::inscription::Resource;
use crate::inscription::effects::{Ability, Condition, Count, Effect, Trigger, Where};
use crate::inscription::ledger::{Adjusted, Asset, Item};
use crate::inscription::table::council::{Verdict, VoteResult, beats_ai};
use crate::inscription::table::events::Kind as EventKind;
use crate::inscription::{Fact, Game, Name, Sheet, Side};
use crate::journal::Rules;

/// The most abilities that are resolved inside one another. A box whose effects loop is refused,
/// and this stops one that reaches a game all the same.
const MAX_DEPTH: u8 = 4;

/// A "per active" ability of the active sheet.
pub struct Usable<'a> {
    pub card: &'a Name,
    pub ability: &'a Ability,
    pub state: Result<(), Rule>,
}

impl<'a> Turn<'a> {
    /// The abilities of the seat's faction, technologies and played relics.
    pub(super) fn in_force(&self) -> impl Iterator<Item = (&'a Name, &'a Ability)> {
        let game_box = &*self.game.game_box;
        let tally = self.state.ledger.tally();
        let is_chosen = |name: &Name| self.state.faction.as_ref() == Some(name);
        let faction = game_box.factions.iter().filter(move |card| is_chosen(&card.name));
        let played = self.state.relics.iter().filter(|held| held.played);
        let relics = played.filter_map(|held| game_box.relic(&held.name));
        let cards = faction
            .map(|card| (&card.name, &card.abilities))
            .chain(tally.unlocked(game_box).map(|card| (&card.name, &card.abilities)))
            .chain(relics.map(|card| (&card.name, &card.abilities)));
        cards.flat_map(|(name, abilities)| abilities.iter().map(move |ability| (name, ability)))
    }

    pub(super) fn always(&self, effect: &Effect) -> bool {
        self.in_force()
            .any(|(_, ability)| ability.when == Trigger::Always && ability.then.contains(effect))
    }

    /// Whether a condition is met. `war` is the section and side being totalled, for a condition
    /// that asks about it.
    pub(super) fn holds(&self, condition: &Condition, war: Option<(u8, Side)>) -> bool {
        match condition {
            Condition::AtLeast(least, count) => self.count(*count, war) >= usize::from(*least),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part, war)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part, war)),
        }
    }

    /// How many of something the seat has. The home system counts as explored and claimed.
    pub(in crate::inscription) fn count(&self, count: Count, war: Option<(u8, Side)>) -> usize {
        let tally = self.state.ledger.tally();
        let cells = |sheet: Sheet, is_kind: fn(&Kind) -> bool, has_mark: fn(Mark) -> bool| {
            let Some(board) = self.board(sheet) else { return 0 };
            let of_kind = board.layout.iter().filter(|(_, cell)| is_kind(&cell.kind));
            of_kind.filter(|&(id, _)| has_mark(board.mark(id))).count()
        };
        let planet = |kind: &Kind| matches!(kind, Kind::Icon { role: Role::PlanetLock, .. });
        let system = |kind: &Kind| matches!(kind, Kind::System { .. });
        let space = |kind: &Kind| matches!(kind, Kind::Space { start: false } | Kind::Breach);
        let warfare = || self.board(Sheet::Warfare);
        let expansion = || self.board(Sheet::Expansion);
        match count {
            Count::Claimed(asset) => tally.claimed(asset).into(),
            Count::Held(asset) => tally.held(asset).into(),
            Count::Filled(track) => tally.filled(track).into(),
            Count::Technologies => {
                let slots = Sheet::ALL.into_iter().flat_map(|sheet| [(sheet, 0), (sheet, 1)]);
                slots.filter(|&(sheet, slot)| tally.has_technology(sheet, slot)).count()
            }
            Count::WarsWon => tally.wars_won().into(),
            Count::SystemsExplored => cells(Sheet::Navigation, system, |mark| mark != Mark::None),
            Count::SystemsClaimed => cells(Sheet::Navigation, system, |mark| mark == Mark::Circled),
            Count::PlanetsUnlocked => cells(Sheet::Expansion, planet, |mark| mark != Mark::None),
            Count::PlanetsDeveloped => expansion().map_or(0, |board| {
                let planets = board.layout.iter().filter(|(_, cell)| planet(&cell.kind));
                planets.filter(|&(lock, _)| board.is_developed(lock)).count()
            }),
            Count::SpaceDocks => expansion().map_or(0, |board| {
                let docks = board.layout.projects.iter().filter(|dock| dock.reward == Reward::Dock);
                docks.filter(|dock| board.mark(dock.prize) != Mark::None).count()
            }),
            Count::SpacesScrapped => cells(Sheet::Industry, space, |mark| mark == Mark::Crossed),
            Count::SpacesClaimed => cells(Sheet::Industry, space, |mark| mark == Mark::Circled),
            Count::Units => warfare().map_or(0, |board| board.ships(None)),
            Count::UnitsInSection => {
                warfare().filter(|_| war.is_some()).map_or(0, |board| board.ships(war))
            }
            Count::MarkedNodes => warfare().map_or(0, |board| board.marked_nodes(None)),
        }
    }

    /// Marked nodes, standing bonuses, and the war abilities whose condition the section meets.
    pub(in crate::inscription) fn strength(&self, section: u8, side: Side) -> u8 {
        let war = Some((section, side));
        let nodes = self.board(Sheet::Warfare).map_or(0, |board| board.marked_nodes(war)) as i32;
        let mut total = nodes + i32::from(self.state.ledger.tally().strength(side));
        for (_, ability) in self.in_force() {
            if ability.when == Trigger::War && self.applies(ability, war) {
                total += i32::from(ability.war_strength());
            }
        }
        total.clamp(0, u8::MAX.into()) as u8
    }

    fn applies(&self, ability: &Ability, war: Option<(u8, Side)>) -> bool {
        ability.only_if.as_ref().is_none_or(|condition| self.holds(condition, war))
    }

    /// The active sheet. There is one only in a strategy round.
    pub(in crate::inscription) fn active_now(&self) -> Option<Sheet> {
        self.state.active.filter(|_| self.game.is_strategy_round())
    }

    pub(super) fn can_use(&self, ability: &Ability) -> bool {
        self.applies(ability, None)
            && ability.cost.is_none_or(|cost| self.state.ledger.tally().held(cost) > 0)
    }

    pub(super) fn trigger(&mut self, fires: impl Fn(Trigger) -> bool) {
        let due: Vec<(&Name, &Ability)> =
            self.in_force().filter(|(_, ability)| fires(ability.when)).collect();
        for (source, ability) in due {
            self.offer(source, ability);
        }
    }

    pub(super) fn claimed(&mut self, asset: Asset) {
        let kind = asset.kind();
        self.trigger(|when| matches!(when, Trigger::Claim(wanted) if wanted.kind() == kind));
    }

    pub(super) fn come_into_force(&mut self, source: &Name, abilities: &[Ability]) {
        for ability in abilities.iter().filter(|ability| ability.when == Trigger::Now) {
            self.offer(source, ability);
        }
    }

    /// Resolves an ability, or asks first if it is optional. One whose effects are all marks needs
    /// no question: the player makes them or stops.
    fn offer(&mut self, source: &Name, ability: &Ability) {
        let only_marks = ability.cost.is_none()
            && ability.then.iter().all(|effect| {
                matches!(effect, Effect::Mark(..) | Effect::Resources(..) | Effect::TradeGoods(..))
            });
        if !self.can_use(ability) {
            return;
        }
        if ability.may && !only_marks {
            let what = Granted::Offer(ability.clone());
            self.grants().push(Grant::from_card(source, ability, what, 1));
        } else {
            self.resolve(source, ability);
        }
    }

    fn resolve(&mut self, source: &Name, ability: &Ability) {
        if self.depth == MAX_DEPTH {
            return;
        }
        self.depth += 1;
        let here = self.active_now();
        let adjust =
            |what: Adjusted, by: i16| Item::Adjust { what, by, reason: source.to_string() };
        if let Some(cost) = ability.cost {
            self.book(here.unwrap_or(Sheet::Industry), adjust(Adjusted::Asset(cost), -1));
        }
        let below = self.state.grants.len();
        let mut grants = Vec::new();
        for effect in &ability.then {
            let resources = |resource: Option<Resource>, on: &Where| match *on {
                Where::Active => Granted::Resources { resource, sheet: here },
                Where::Any => Granted::Resources { resource, sheet: None },
                Where::On(sheet) => Granted::Resources { resource, sheet: Some(sheet) },
            };
            let mut grant =
                |count, what| grants.push(Grant::from_card(source, ability, what, count));
            match effect {
                _ if effect.needs_active_sheet() && here.is_none() => {}
                Effect::Resources(count, kind, on) => grant(*count, resources(Some(*kind), on)),
                Effect::TradeGoods(count, on) => grant(*count, resources(None, on)),
                Effect::Mark(count, mark) => grant(*count, Granted::Mark(mark.clone())),
                Effect::Votes(count) => {
                    let votes = self.state.free_votes.saturating_add(*count);
                    self.emit(Fact::FreeVotes(self.seat, votes));
                }
                Effect::Claim(count, asset) => {
                    for _ in 0..*count {
                        self.claim(here.unwrap_or(Sheet::Industry), *asset);
                    }
                }
                Effect::Lose(count, asset) => {
                    let lost = self.state.ledger.tally().held(*asset).min(*count);
                    if lost > 0 {
                        let loss = adjust(Adjusted::Asset(*asset), -i16::from(lost));
                        self.book(Sheet::Industry, loss);
                    }
                }
                Effect::Vp(vp, sheet) => self.book(*sheet, adjust(Adjusted::Vp, (*vp).into())),
                Effect::Strength(bonus) => {
                    for side in Side::ALL {
                        let gain = adjust(Adjusted::Strength(side), (*bonus).into());
                        self.book(Sheet::Warfare, gain);
                    }
                }
                Effect::OpenWormholes | Effect::MarkAnomalies => {}
            }
        }
        // The first effect goes on top, under whatever the claims above have triggered.
        self.grants().splice(below..below, grants.into_iter().rev());
        self.depth -= 1;
    }

    /// Takes or leaves the offer on top, or stops an optional effect early.
    pub(in crate::inscription) fn answer(&mut self, take: bool) -> Result<(), Rule> {
        match self.grants().pop() {
            Some(Grant { source: Some(source), what: Granted::Offer(ability), .. }) if take => {
                self.resolve(&source, &ability)
            }
            Some(Grant { optional: true, .. }) if !take => {}
            Some(_) => return Err(Rule::MustResolve),
            None => return Err(Rule::NotWhatTheEffectSays),
        }
        Ok(())
    }

    /// The "per active" abilities of the active sheet, each with why it cannot be used now.
    pub(super) fn per_active(&self) -> Vec<Usable<'a>> {
        let state = |source: &Name, ability: &Ability| match self.state.grants.last() {
            _ if self.state.used.contains(source) => Err(Rule::OncePerActive),
            Some(_) => Err(Rule::ResolveFirst),
            None if self.can_use(ability) => Ok(()),
            None => Err(Rule::NotWhatTheEffectSays),
        };
        let trigger = self.active_now().map(Trigger::PerActive);
        let due = self.in_force().filter(|(_, ability)| Some(ability.when) == trigger);
        due.map(|(card, ability)| Usable { card, ability, state: state(card, ability) }).collect()
    }

    pub(in crate::inscription) fn use_per_active(&mut self, card: &Name) -> Result<(), Rule> {
        let found = self.per_active().into_iter().find(|usable| usable.card == card);
        let Usable { ability, state, .. } = found.ok_or(Rule::OncePerActive)?;
        state?;
        self.emit(Fact::Used(self.seat, card.clone()));
        self.resolve(card, ability);
        Ok(())
    }

    /// What one of the table's facts sets off for this seat.
    fn react(&mut self, fact: &Fact) {
        let game_box = &*self.game.game_box;
        let own = fact.seat() == Some(self.seat);
        match fact {
            Fact::Flipped(event) if event.kind() == EventKind::Production => {
                self.trigger(|when| when == Trigger::Production)
            }
            Fact::Flipped(event) if event.kind() == EventKind::Council => {
                self.trigger(|when| when == Trigger::Council)
            }
            Fact::Faction(_, name) if own => {
                if let Some(card) = game_box.faction(name) {
                    self.come_into_force(name, &card.abilities);
                }
                // The guided game resolves the faction assets of its opening now.
                if self.game.setup.guided {
                    for _ in 0..self.state.ledger.tally().claimed(Asset::Faction) {
                        self.claimed(Asset::Faction);
                    }
                }
            }
            Fact::RelicPlayed(_, name) if own && let Some(card) = game_box.relic(name) => {
                self.come_into_force(name, &card.abilities)
            }
            Fact::Booked(_, entry) if own => {
                if let Item::Spoils { stage, side, won: true } = entry.item {
                    if let Ok(asset) = self.game.print(self.seat).war_reward(stage, side) {
                        self.claimed(asset);
                    }
                    self.trigger(|when| when == Trigger::WarWon);
                }
            }
            Fact::Decided(verdict) if let Some((name, abilities)) = self.outcome(*verdict) => {
                self.come_into_force(name, abilities)
            }
            _ => {}
        }
    }

    /// The outcome that this seat resolves, if the agenda and its star are known.
    fn outcome(&self, verdict: Verdict) -> Option<(&'a Name, &'a [Ability])> {
        let game = self.game;
        let round = game.round().ok()?;
        let docket = round.docket.as_ref()?;
        let (card, outcome) = match verdict {
            Verdict::Table { outcome, .. } => (game.game_box.agenda(&docket.first)?, outcome),
            Verdict::Ai { votes, .. } => docket
                .against_ai(&game.game_box, beats_ai(round.ballots[self.seat.index()], votes))?,
        };
        Some((&card.name, if outcome == VoteResult::Pass { &card.pass } else { &card.fail }))
    }
}

impl Game {
    /// Adds what cards make of these facts for the seats at Sheets depth.
    pub(in crate::inscription) fn with_reactions(&self, mut facts: Vec<Fact>) -> Vec<Fact> {
        let triggers_cards = |fact: &Fact| match fact {
            Fact::Flipped(event) => {
                matches!(event.kind(), EventKind::Production | EventKind::Council)
            }
            Fact::Faction(..) | Fact::RelicPlayed(..) | Fact::Fought(_) | Fact::Decided(_) => true,
            _ => false,
        };
        if !facts.iter().any(triggers_cards) || !self.seat_ids().any(|seat| self.marks_sheets(seat))
        {
            return facts;
        }
        let mut after = self.with(&facts);
        let causes = facts.len();
        for seat in self.seat_ids().filter(|&seat| self.marks_sheets(seat)) {
            let mut turn = after.turn(seat);
            for fact in &facts[..causes] {
                turn.react(fact);
            }
            // One of those cards may have drawn a relic that is played at once.
            let mut next = 0;
            while let Some(fact) = turn.facts.get(next).cloned() {
                if matches!(fact, Fact::RelicPlayed(..)) {
                    turn.react(&fact);
                }
                next += 1;
            }
            let reactions = turn.finish();
            for fact in &reactions {
                after.apply(fact);
            }
            facts.extend(reactions);
        }
        facts
    }
}
