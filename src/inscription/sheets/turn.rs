//! Making a mark, with everything that follows from it.

use super::layout::{CellId, Kind, Project, Reward, Role};
use super::{Act, Board, Grant, Granted, Mark, Move, Pay, Price, Rule, Stroke};
use crate::inscription::effects::{Effect, FreeMark, Trigger};
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::seat::SeatState;
use crate::inscription::table::events::Kind as EventKind;
use crate::inscription::table::goals::{Claim, Goal};
use crate::inscription::{Dealer, Depth, Fact, Game, Layout, Name, Refusal, Sheet};
use crate::journal::Seat;
use std::borrow::Cow;

/// One seat's state as facts are decided for it. Each fact is applied as soon as it is made, so the
/// next rule sees it.
#[derive(Clone)]
pub(in crate::inscription) struct Turn<'a> {
    pub(super) game: &'a Game,
    pub(super) seat: Seat,
    pub(super) state: Cow<'a, SeatState>,
    pub(super) facts: Vec<Fact>,
    /// How many abilities are being resolved inside one another.
    pub(super) depth: u8,
}

impl Game {
    pub(in crate::inscription) fn turn(&self, seat: Seat) -> Turn<'_> {
        let state = Cow::Borrowed(&self.seats[seat.index()]);
        Turn { game: self, seat, state, facts: Vec::new(), depth: 0 }
    }

    pub(in crate::inscription) fn marks_sheets(&self, seat: Seat) -> bool {
        self.seats[seat.index()].player.depth == Depth::Sheets
    }

    pub(in crate::inscription) fn is_strategy_round(&self) -> bool {
        self.round().is_ok_and(|round| !round.event.resources().is_empty())
    }

    /// How many wars' sections lie below the deployment line. It moves as soon as a war is flipped.
    pub(super) fn deployment_line(&self) -> u8 {
        let wars = self.rounds.iter().filter(|round| round.event.kind() == EventKind::War);
        wars.map(|round| round.event.stage().section() as u8 + 1).max().unwrap_or(0)
    }
}

impl<'a> Turn<'a> {
    pub(super) fn layout(&self, sheet: Sheet) -> Option<&'a Layout> {
        self.game.game_box.layout(sheet, self.state.editions[sheet as usize]?)
    }

    pub(super) fn board(&self, sheet: Sheet) -> Option<Board<'_>> {
        let layout = self.layout(sheet)?;
        let line = self.game.deployment_line();
        Some(Board {
            layout,
            marks: &self.state.marks[sheet as usize],
            tally: self.state.ledger.tally(),
            line,
            first_row: layout.rows_in(line),
            wormholes_open: sheet == Sheet::Navigation && self.always(&Effect::OpenWormholes),
            anomalies_open: sheet == Sheet::Warfare && self.always(&Effect::MarkAnomalies),
        })
    }

    pub(super) fn emit(&mut self, fact: Fact) {
        self.state.to_mut().apply(self.seat, &fact, &self.game.game_box);
        self.facts.push(fact);
    }

    pub(super) fn book(&mut self, sheet: Sheet, item: Item) {
        let entry = self.state.ledger.draft(0, self.game.now(), sheet, item);
        self.emit(Fact::Booked(self.seat, entry));
    }

    fn draw(&mut self, sheet: Sheet, stroke: Stroke) {
        self.emit(Fact::Marked(self.seat, sheet, stroke));
    }

    pub(super) fn grants(&mut self) -> &mut Vec<Grant> {
        &mut self.state.to_mut().grants
    }

    /// Drops the grants that are used up, or that have no legal use: an effect is resolved as far as
    /// it can be, and a unit with no room is still built.
    pub(super) fn settle(&mut self) {
        while let Some(grant) = self.state.grants.last() {
            let has_use = |sheet: Sheet| {
                let Some(board) = self.board(sheet) else { return false };
                board.candidates(grant.unit(&board)).any(|act| grant.pays_for(&board, &act).is_ok())
            };
            let open = match (&grant.what, grant.sheet()) {
                (Granted::Offer(ability), _) => self.can_use(ability),
                _ if grant.count == 0 => false,
                (_, Some(sheet)) => has_use(sheet),
                (_, None) => Sheet::ALL.into_iter().any(has_use),
            };
            if open {
                break;
            }
            self.grants().pop();
        }
    }

    pub(in crate::inscription) fn finish(mut self) -> Vec<Fact> {
        self.settle();
        if self.state.grants != self.game.seats[self.seat.index()].grants {
            self.facts.push(Fact::Granted(self.seat, self.state.grants.clone()));
        }
        self.facts
    }

    pub(in crate::inscription) fn activate(&mut self, sheet: Sheet) -> Result<(), Rule> {
        match self.state.active {
            _ if !self.game.is_strategy_round() => return Err(Rule::NotAStrategyRound),
            Some(active) if active == sheet => return Ok(()),
            Some(_) => return Err(Rule::OneActiveSheet),
            None if !self.state.grants.is_empty() => return Err(Rule::ResolveFirst),
            None => self.emit(Fact::Activated(self.seat, sheet)),
        }
        self.trigger(|when| when == Trigger::BecomesActive(sheet));
        self.settle();
        Ok(())
    }

    /// The first mark of a round also makes its sheet the active one.
    pub(super) fn activate_if_first(&mut self, sheet: Sheet) {
        if self.state.active.is_none() {
            // Where that is not possible now, the mark itself is refused for the same reason.
            let _ = self.activate(sheet);
        }
    }

    pub(in crate::inscription) fn mark(
        &mut self,
        Move { sheet, act, pay }: Move,
    ) -> Result<(), Refusal> {
        if pay != Pay::ByHand {
            self.activate_if_first(sheet);
        }
        let (layout, board) =
            self.layout(sheet).zip(self.board(sheet)).ok_or(Refusal::NoLayout(sheet))?;
        self.check(&board, &act, pay)?;
        let id = act.cells()[0];
        let price = board.price(&act);
        let cell = &layout.cells[id.index()];
        let route = board.route(cell).ok();
        let whole_cost = pay == Pay::Grant
            && matches!(self.state.grants.last().map(|grant| &grant.what), Some(Granted::Mark(_)));
        self.pay(sheet, pay, price);
        match (act, &cell.kind) {
            (Act::Erase(_), _) => self.draw(sheet, Stroke::Cell(id, Mark::None)),
            (Act::Explore(_), kind) => self.explore(layout, id, kind, route),
            (Act::Claim(_), _) => self.circle(layout, id),
            (Act::Deploy(unit, nodes), _) => {
                self.draw(sheet, Stroke::Unit(unit, nodes.clone()));
                for asset in nodes.iter().filter_map(|node| layout.cells[node.index()].asset) {
                    self.claim(sheet, asset);
                }
            }
            (_, Kind::Run(count, resource)) => {
                let what = Granted::Resources { resource: Some(*resource), sheet: Some(sheet) };
                self.grants().push(Grant { source: None, what, count: *count, optional: true });
            }
            (_, Kind::Icon { role, projects, .. }) => {
                let projects: Vec<&Project> =
                    projects.iter().map(|&project| &layout.projects[project]).collect();
                // An effect that builds or unlocks crosses out the whole of the cost that was picked.
                let picked =
                    projects.first().filter(|project| whole_cost && project.icons.contains(&id));
                for &icon in picked.map_or(&[id][..], |project| &project.icons) {
                    self.draw(sheet, Stroke::Cell(icon, Mark::Crossed));
                }
                if let Role::Die(resource) = role
                    && pay != Pay::Asset
                {
                    self.book(sheet, Item::Die(*resource));
                }
                for project in projects {
                    self.complete(layout, project);
                }
            }
            _ => self.draw(sheet, Stroke::Cell(id, Mark::Crossed)),
        }
        Ok(())
    }

    fn pay(&mut self, sheet: Sheet, pay: Pay, price: Result<Price, Rule>) {
        match (pay, price) {
            (Pay::Resource(resource), _) => {
                let mut ticked = self.state.ticked;
                ticked[resource as usize] = ticked[resource as usize].saturating_add(1);
                self.emit(Fact::Ticked(self.seat, ticked));
            }
            (Pay::TradeGood, _) => self.book(sheet, Item::Spend(Asset::TradeGood)),
            (Pay::Asset, Ok(Price::Asset(asset))) => self.book(sheet, Item::Spend(asset)),
            (Pay::Grant, _) => {
                let Some(grant) = self.grants().last_mut() else { return };
                grant.count = grant.count.saturating_sub(1);
                if let Granted::Resources { sheet: chosen, .. } = &mut grant.what {
                    *chosen = Some(sheet);
                }
            }
            _ => self.emit(Fact::ByHand(self.seat, sheet)),
        }
    }

    fn explore(&mut self, layout: &Layout, system: CellId, kind: &Kind, from: Option<CellId>) {
        let sheet = Sheet::Navigation;
        self.draw(sheet, Stroke::Cell(system, Mark::Explored));
        let Some(from) = from else { return };
        match (&layout.cells[from.index()].kind, kind) {
            (&Kind::Wormhole { system: origin }, &Kind::System { wormhole: Some(exit), .. }) => {
                self.draw(sheet, Stroke::Lane(origin, from));
                self.draw(sheet, Stroke::Lane(exit, system));
                self.draw(sheet, Stroke::Cell(from, Mark::Crossed));
                self.draw(sheet, Stroke::Cell(exit, Mark::Crossed));
            }
            _ => self.draw(sheet, Stroke::Lane(from, system)),
        }
    }

    fn circle(&mut self, layout: &Layout, cell: CellId) {
        self.draw(layout.sheet(), Stroke::Cell(cell, Mark::Circled));
        if let Some(asset) = layout.cells[cell.index()].asset {
            self.claim(layout.sheet(), asset);
        }
    }

    fn complete(&mut self, layout: &Layout, project: &Project) {
        let marks = &self.state.marks[layout.sheet() as usize];
        let paid = project.icons.iter().all(|&icon| marks.is_drawn(icon))
            || project.alternative.is_some_and(|icon| marks.is_drawn(icon));
        if !paid || marks.is_drawn(project.prize) {
            return;
        }
        self.circle(layout, project.prize);
        match project.reward {
            Reward::Line | Reward::Dock => {}
            Reward::Technology(slot) => {
                self.book(layout.sheet(), Item::Technology(slot));
                let mut technologies = self.game.game_box.technologies_on(layout.sheet());
                if let Some(technology) = technologies.nth(slot.into()) {
                    self.come_into_force(&technology.name, &technology.abilities);
                }
            }
            Reward::Unit(unit) => {
                self.trigger(|when| when == Trigger::Build);
                let what =
                    Granted::Mark(FreeMark::Deploy(layout.units[usize::from(unit)].name.clone()));
                self.grants().push(Grant { source: None, what, count: 1, optional: false });
            }
        }
    }

    pub(super) fn claim(&mut self, sheet: Sheet, asset: Asset) {
        let game = self.game;
        let seat = self.seat;
        match asset {
            Asset::Mecatol if game.has_claimed(Some(seat), Goal::Mecatol) => return,
            Asset::Mecatol => {
                // Before the first card there is no step to claim it in, so it counts from the first.
                let at = game.now().max(crate::inscription::Moment { round: 1, step: 1 });
                let claim = Claim { seat: Some(seat), goal: Goal::Mecatol, at, private: true };
                self.facts.push(Fact::Declared(claim));
                self.book(sheet, Item::Claim(asset));
            }
            Asset::Relic if game.setup.cards == Dealer::App => {
                let is_new = |name: &Name| self.state.relics.iter().all(|held| held.name != *name);
                if let Some(name) = game.relic_deck(seat).into_iter().find(is_new) {
                    self.emit(Fact::RelicDrawn(seat, name.clone()));
                    self.book(Sheet::Navigation, Item::RelicCard(name.clone()));
                    if self.game.game_box.relic(&name).is_some_and(|relic| relic.at_once) {
                        self.emit(Fact::RelicPlayed(seat, name));
                    }
                }
            }
            _ => self.book(sheet, Item::Claim(asset)),
        }
        self.claimed(asset);
    }
}
