//! The paper: a game that bots have played on sheets, told as what each player did and has drawn.

use crate::formats::boxes;
use crate::inscription::bot::{self, Policy};
use crate::inscription::ledger::{Asset, Item, Track};
use crate::inscription::sheets::layout::{Layout, Point, PrintedAsset};
use crate::inscription::sheets::{Mark, Stroke};
use crate::inscription::table::council::Ballot;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Dealer, Depth, Fact, Game, Setup, Sheet, View};
use crate::journal::{Actor, Hold, Journal, Seat};

/// One thing that happened at the table.
#[derive(Clone, Debug)]
pub enum Deed {
    /// The Speaker moved the table on.
    Step,
    Chose(Seat, Sheet),
    /// `place` is where the asset is printed. What a card gives has none.
    Marked {
        seat: Seat,
        sheet: Sheet,
        item: Item,
        place: Option<Point>,
    },
    Completed(Seat, Sheet),
    Fought(Seat, [u8; 2]),
    Voted(Seat, Ballot),
}

pub struct Paper {
    journal: Journal<Game>,
    pub deeds: Vec<Deed>,
}

impl Paper {
    pub fn play(players: usize, seed: u64) -> Paper {
        let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(players, seed) };
        for player in &mut setup.players {
            player.depth = Depth::Sheets;
        }
        let journal = bot::play(setup, boxes::house(), Policy::Greedy, 0).unwrap().journal;
        let mut paper = Paper { journal, deeds: Vec::new() };
        let mut deeds = Vec::new();
        for action in paper.journal.standing() {
            paper.add_announcements(&action.facts, &mut deeds);
            if action.hold == Hold::Step {
                deeds.push(Deed::Step);
            }
            paper.add_marks(&action.facts, &mut deeds);
        }
        paper.deeds = deeds;
        paper
    }

    /// What the players say before the step that has these facts.
    fn add_announcements(&self, facts: &[Fact], deeds: &mut Vec<Deed>) {
        for fact in facts {
            match fact {
                Fact::Declared(claim)
                    if let (Some(seat), Goal::Objective(sheet)) = (claim.seat, claim.goal) =>
                {
                    deeds.push(Deed::Completed(seat, sheet))
                }
                Fact::Fought(war) => {
                    for pair in war.clashes.chunks(2) {
                        deeds
                            .push(Deed::Fought(pair[0].seat, [pair[0].strength, pair[1].strength]));
                    }
                }
                Fact::Ballot(seat, ballot) if !ballot.secret => {
                    deeds.push(Deed::Voted(*seat, *ballot))
                }
                _ => {}
            }
        }
    }

    fn add_marks(&self, facts: &[Fact], deeds: &mut Vec<Deed>) {
        // The printed assets that have just been circled, and whose entries are still to come.
        let mut circled = Vec::new();
        for fact in facts {
            match fact {
                Fact::Activated(seat, sheet) => deeds.push(Deed::Chose(*seat, *sheet)),
                Fact::Marked(_, sheet, stroke) => {
                    let cells = match stroke {
                        Stroke::Cell(cell, Mark::Circled) => vec![*cell],
                        Stroke::Unit(_, nodes) => nodes.clone(),
                        _ => Vec::new(),
                    };
                    circled
                        .extend(cells.iter().map(|cell| &self.layout(*sheet).cells[cell.index()]));
                }
                Fact::Booked(seat, entry) if !entry.item.is_settled_by_the_table() => {
                    let asset = match entry.item {
                        Item::Claim(asset) => Some(asset),
                        Item::RelicCard(_) => Some(Asset::Relic),
                        _ => None,
                    };
                    let nth =
                        circled.iter().position(|cell| asset.is_some() && cell.asset == asset);
                    let place = nth.map(|nth| circled.remove(nth).at);
                    deeds.push(Deed::Marked {
                        seat: *seat,
                        sheet: entry.sheet,
                        item: entry.item.clone(),
                        place,
                    });
                }
                _ => {}
            }
        }
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        self.journal.state().view(Actor::Seat(seat))
    }

    pub fn layout(&self, sheet: Sheet) -> &Layout {
        self.view(Seat(0)).game_box().sheets.iter().find(|layout| layout.sheet() == sheet).unwrap()
    }

    pub fn spot(&self, sheet: Sheet, place: Point) -> PrintedAsset {
        self.layout(sheet).printed_assets().into_iter().find(|spot| spot.at == place).unwrap()
    }

    /// The assets that a seat got on that sheet from cards. They have no ring.
    pub fn gifts(&self, seat: Seat) -> Vec<(Sheet, Asset)> {
        let mut gifts = Vec::new();
        for deed in &self.deeds {
            if let &Deed::Marked { seat: owner, sheet, item: Item::Claim(asset), place: None } =
                deed
                && owner == seat
            {
                gifts.push((sheet, asset));
            }
        }
        gifts
    }

    /// Every ring on a seat's finished sheet, and whether it is slashed. The oldest are spent first.
    pub fn rings(&self, seat: Seat, wanted: Sheet) -> Vec<(PrintedAsset, bool)> {
        let tally = self.view(seat).ledger().unwrap().tally();
        let mut spent = Asset::STOCK.map(|asset| tally.spent(asset));
        let mut rings = Vec::new();
        for deed in &self.deeds {
            if let &Deed::Marked { seat: owner, sheet, place: Some(place), .. } = deed
                && owner == seat
            {
                let spot = self.spot(sheet, place);
                // Trade goods and votes are crossed out in their rows.
                let left = spent.get_mut(spot.asset.kind()).filter(|left| {
                    **left > 0 && ![Asset::TradeGood, Asset::Vote].contains(&spot.asset)
                });
                let is_slashed = left.map(|left| *left -= 1).is_some();
                if sheet == wanted {
                    rings.push((spot, is_slashed));
                }
            }
        }
        rings.extend(self.rings_that_follow(seat, wanted));
        rings
    }

    /// The rings on the tracks, in the rows of goods and votes, and in the war boxes.
    fn rings_that_follow(&self, seat: Seat, sheet: Sheet) -> Vec<(PrintedAsset, bool)> {
        let view = self.view(seat);
        let ledger = view.ledger().unwrap();
        let mut due = Vec::new();
        for track in Track::ALL
            .into_iter()
            .filter(|&track| (track == Track::Population) == (sheet == Sheet::Expansion))
        {
            for space in 1..=ledger.tally().filled(track) {
                let vp =
                    ledger.print().number(crate::inscription::game_box::Spot::Vp(track, space));
                due.push((Asset::Vp(vp.unwrap() as i8), false));
            }
        }
        for asset in [Asset::TradeGood, Asset::Vote] {
            due.extend(
                (0..ledger.tally().claimed(asset))
                    .map(|nth| (asset, nth < ledger.tally().spent(asset))),
            );
        }
        if sheet == Sheet::Warfare {
            due.clear();
            for booked in ledger.entries() {
                let Item::Spoils { stage, side, won } = booked.entry.item else { continue };
                let penalty = Asset::Vp(-ledger.print().war_penalty(stage, side).unwrap() as i8);
                due.push((
                    if won { ledger.print().war_reward(stage, side).unwrap() } else { penalty },
                    false,
                ));
            }
        }
        let mut rings = Vec::new();
        for spot in self.layout(sheet).printed_assets().into_iter().filter(|spot| spot.follows) {
            if let Some(nth) = due.iter().position(|(asset, _)| *asset == spot.asset) {
                rings.push((spot, due.remove(nth).1));
            }
        }
        rings
    }
}
