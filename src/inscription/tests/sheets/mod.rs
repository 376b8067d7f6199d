//! The rules of marking, played on the house sheets. Cells are found by the names that they have on
//! screen.

mod cards;
mod known;
mod layouts;
mod rules;

use super::*;
use crate::formats::ron_file;
use crate::inscription::Colours;
use crate::inscription::effects::Ability;
use crate::inscription::game_box::Faction;
use crate::inscription::ledger::{Adjusted, Asset, Item};
use crate::inscription::sheets::{Act, CellId, Mark, Move, Pay, Rule, SheetsView};
use crate::text::inscription::sheets::cell_name;

pub(super) const M: Pay = Pay::Resource(Resource::Material);
pub(super) const I: Pay = Pay::Resource(Resource::Influence);
pub(super) const R: Pay = Pay::Resource(Resource::Research);
const TG: Pay = Pay::TradeGood;

/// Seat 0 at Sheets depth, and the sheet that it is looking at.
struct Desk {
    table: Table,
    sheet: Sheet,
}

impl Desk {
    /// In step 1 of Echoes of the Past, with one of each resource.
    fn on(sheet: Sheet) -> Desk {
        Desk::with(sheet, "[]")
    }

    /// With a faction that has these abilities, and a sheet with room for many trade goods.
    fn with(sheet: Sheet, abilities: &str) -> Desk {
        use crate::inscription::game_box::{Edition, Key, Spot, Value};
        let mut game_box = GameBox::clone(&boxes::house());
        let abilities: Vec<Ability> = ron_file::parse(abilities).unwrap();
        game_box.factions =
            vec![Faction { name: "Test".into(), beginner: false, abilities, note: String::new() }];
        game_box.learn(Key::Printed(Edition::B, Spot::GoodsCircles), Value::Number(99));
        assert_eq!(game_box.flaws(), []);
        let mut table = Table::physical_with(3, game_box.into(), |setup| {
            (setup.players[0].depth, setup.cards) = (Depth::Sheets, Dealer::App)
        });
        table.flip(Event::EchoesOfThePast).act(0, SeatCommand::Faction("Test".into()));
        Desk { table, sheet }
    }

    /// With trade goods enough to pay for anything.
    fn rich(mut self) -> Desk {
        self.give(Asset::TradeGood, 60);
        self
    }

    fn give(&mut self, asset: Asset, by: i16) -> &mut Self {
        let item = Item::Adjust { what: Adjusted::Asset(asset), by, reason: "test".into() };
        self.act(SeatCommand::Book(Sheet::Industry, item))
    }

    #[track_caller]
    fn act(&mut self, command: SeatCommand) -> &mut Self {
        self.table.act(0, command);
        self
    }

    fn roll(&mut self, black: [Resource; 3]) -> &mut Self {
        self.table.advance().dice(Some(black), [2; 3]);
        self
    }

    fn next_round(&mut self, event: Event) -> &mut Self {
        if self.table.view().next() == Next::Roll {
            self.roll([Resource::Material; 3]);
        }
        self.table.flip(event);
        self
    }

    fn sheets(&self) -> SheetsView<'_> {
        self.table.view_of(0).sheets().unwrap()
    }

    #[track_caller]
    fn cell(&self, name: &str) -> CellId {
        let sheets = self.sheets();
        let board = sheets.board(self.sheet).unwrap();
        let mut ids = board.layout.iter().map(|(id, _)| id);
        let found = ids.find(|&id| cell_name(&board, id, Colours::UNKNOWN).starts_with(name));
        found.unwrap_or_else(|| panic!("no cell {name}"))
    }

    fn mark_of(&self, name: &str) -> Mark {
        self.sheets().board(self.sheet).unwrap().mark(self.cell(name))
    }

    #[track_caller]
    fn attempt(&mut self, act: Act, pay: Pay) -> Result<(), Rule> {
        let mark = SeatCommand::Mark(Move { sheet: self.sheet, act, pay });
        self.table.try_as(0, mark).map_err(|refusal| match refusal {
            Refusal::Forbidden(rule) => rule,
            other => panic!("{other:?}"),
        })
    }

    #[track_caller]
    fn does(&mut self, act: fn(CellId) -> Act, names: &[&str], pay: Pay) -> &mut Self {
        for name in names {
            assert_eq!(self.attempt(act(self.cell(name)), pay), Ok(()), "{name}");
        }
        self
    }

    #[track_caller]
    fn cannot(&mut self, act: fn(CellId) -> Act, name: &str, pay: Pay, rule: Rule) -> &mut Self {
        assert_eq!(self.attempt(act(self.cell(name)), pay), Err(rule), "{name}");
        self
    }

    /// Nodes are columns and heights from the bottom left.
    #[track_caller]
    fn deploy(&mut self, unit: &str, nodes: &[[i8; 2]], pay: Pay) -> Result<(), Rule> {
        let sheets = self.sheets();
        let layout = sheets.board(Sheet::Warfare).unwrap().layout;
        let unit = layout.unit_named(&unit.into()).unwrap();
        let nodes = layout.nodes_under(nodes, [0, 0]).unwrap();
        self.attempt(Act::Deploy(unit, nodes), pay)
    }

    /// Pays a unit's whole cost of `icons` with trade goods.
    #[track_caller]
    fn build(&mut self, unit: &str, icons: usize) -> &mut Self {
        for icon in 1..=icons {
            self.does(Act::Cross, &[&format!("{unit}: icon {icon}")], TG);
        }
        self
    }

    fn fight(&mut self, war: Event) -> [u64; 2] {
        self.next_round(war);
        for (seat, side) in [1, 2].into_iter().flat_map(|seat| Side::ALL.map(|side| (seat, side))) {
            self.table.enter(seat, SeatCommand::Strength(side, Some(2)));
        }
        let report = self.table.advance().report();
        let wars = &report["rounds"].as_array().unwrap().last().unwrap()["wars"];
        [0, 1].map(|side| wars[side]["strength"].as_u64().unwrap())
    }

    fn claimed(&self, asset: Asset) -> u8 {
        self.table.ledger().tally().claimed(asset)
    }
}
