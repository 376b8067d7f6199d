//! The paper: a game that bots have played on sheets, told as what each player did and has drawn.

use crate::formats::boxes;
use crate::inscription::bot::{self, Policy};
use crate::inscription::ledger::{Asset, Item, Track};
use crate::inscription::ledger::{Origin, Source};
use crate::inscription::score_pad::Part;
use crate::inscription::sheets::layout::Area;
use crate::inscription::sheets::layout::{Layout, Point, PrintedAsset};
use crate::inscription::sheets::{Mark, Stroke};
use crate::inscription::table::council::Ballot;
use crate::inscription::table::events::Kind;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Dealer, Depth, Fact, Game, Setup, Sheet, View};
use crate::journal::{Actor, Hold, Journal, Seat};
use crate::screens::tests::corners_of;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

/// One thing that happened at the table.
#[derive(Clone, Debug)]
pub enum Deed {
    /// The Speaker moved the table on, perhaps to an event of that kind.
    Step(Option<Kind>),
    Marked(Marked),
    Completed(Seat, Sheet),
    Fought(Seat, [u8; 2]),
    Voted(Seat, Ballot),
}

#[derive(Clone, Debug)]
pub struct Marked {
    pub seat: Seat,
    pub sheet: Sheet,
    pub item: Item,
    /// Where the asset is printed. What a card gives has no place.
    pub place: Option<Point>,
}

pub struct Paper {
    journal: Journal<Game>,
    pub deeds: Vec<Deed>,
    /// By sheet.
    spots: Vec<Vec<PrintedAsset>>,
}

/// A paper that one thread plays, while others may wait for it.
type Awaited = Arc<OnceLock<Arc<Paper>>>;

impl Paper {
    /// Bots take longer than all the rest, so evenings share their papers.
    pub fn shared(players: usize, seed: u64) -> Arc<Paper> {
        static PLAYED: Mutex<BTreeMap<(usize, u64), Awaited>> = Mutex::new(BTreeMap::new());
        let paper = PLAYED.lock().unwrap().entry((players, seed)).or_default().clone();
        paper.get_or_init(|| Arc::new(Paper::play(players, seed))).clone()
    }

    fn play(players: usize, seed: u64) -> Paper {
        let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(players, seed) };
        for player in &mut setup.players {
            player.depth = Depth::Sheets;
        }
        let journal = bot::play(setup, boxes::house(), Policy::Greedy, 0).unwrap().journal;
        let mut paper = Paper { journal, deeds: Vec::new(), spots: Vec::new() };
        paper.spots = Sheet::ALL.map(|sheet| paper.layout(sheet).printed_assets()).into();
        let mut deeds = Vec::new();
        for action in paper.journal.standing() {
            paper.add_announcements(&action.facts, &mut deeds);
            if action.hold == Hold::Step {
                let flipped = action.facts.iter().find_map(|fact| match fact {
                    Fact::Flipped(event) => Some(event.kind()),
                    _ => None,
                });
                deeds.push(Deed::Step(flipped));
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
                    deeds.push(Deed::Marked(Marked {
                        seat: *seat,
                        sheet: entry.sheet,
                        item: entry.item.clone(),
                        place,
                    }));
                }
                _ => {}
            }
        }
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        self.journal.state().view(Actor::Seat(seat))
    }

    fn layout(&self, sheet: Sheet) -> &Layout {
        self.view(Seat(0)).game_box().sheets.iter().find(|layout| layout.sheet() == sheet).unwrap()
    }

    pub fn spots(&self, sheet: Sheet) -> impl Iterator<Item = PrintedAsset> + Clone {
        self.spots[sheet as usize].iter().copied()
    }

    pub fn spot(&self, sheet: Sheet, place: Point) -> PrintedAsset {
        self.spots(sheet).find(|spot| spot.at == place).unwrap()
    }

    /// Whether the step after that deed flips a card that pays an income, and no card takes an asset first.
    pub fn comes_before_an_income(&self, deed: usize) -> bool {
        let next = self.deeds[deed..].iter().find(|deed| {
            matches!(deed, Deed::Step(_) | Deed::Marked(Marked { item: Item::Adjust { .. }, .. }))
        });
        matches!(next, Some(Deed::Step(Some(Kind::Production | Kind::Council))))
    }

    pub fn marks(&self, seat: Seat) -> impl Iterator<Item = &Marked> {
        self.deeds.iter().filter_map(move |deed| match deed {
            Deed::Marked(mark) if mark.seat == seat => Some(mark),
            _ => None,
        })
    }

    /// Whether each such asset that a seat has got is ringed where it is printed.
    pub fn has_rings_for_all(&self, seat: Seat, asset: Asset) -> bool {
        let ringed =
            self.marks(seat).filter(|mark| mark.item == Item::Claim(asset) && mark.place.is_some());
        ringed.count() == usize::from(self.view(seat).ledger().unwrap().tally().claimed(asset))
    }

    /// Each number that scores on a sheet, with its part of the score pad if it has one of its own.
    pub fn points(&self, seat: Seat, sheet: Sheet) -> Vec<(Option<Part>, i16)> {
        let view = self.view(seat);
        let mut points = Vec::new();
        let mut relics = 0..;
        for (source, vp) in &view.ledger().unwrap().sources()[sheet as usize] {
            let part = match source {
                Source::Goal(Goal::Mecatol) => Some(Part::Mecatol),
                Source::Goal(_) | Source::TradeGoods(_) => continue,
                Source::Entry(entry, Origin::Entry) => match entry.item {
                    Item::RelicCard(_) => relics.next().map(Part::Relic),
                    Item::Spoils { stage, side, won: false } => Some(Part::LostWar(stage, side)),
                    _ => None,
                },
                Source::Entry(..) => None,
            };
            points.push((part, vp.unwrap()));
        }
        points
    }

    /// Two opposite corners of an area.
    pub fn corners(&self, sheet: Sheet, area: Area) -> [Point; 2] {
        let inside = self.spots(sheet).filter(|spot| Area::of_traced(sheet, spot) == Some(area));
        corners_of(inside.map(|spot| spot.at)).unwrap()
    }

    /// Every ring on a seat's finished sheet, and whether it is slashed. The oldest are spent first.
    pub fn rings(&self, seat: Seat, wanted: Sheet) -> Vec<(PrintedAsset, bool)> {
        let tally = self.view(seat).ledger().unwrap().tally();
        let mut spent = Asset::STOCK.map(|asset| tally.spent(asset));
        let mut rings = Vec::new();
        for mark in self.marks(seat) {
            if let &Marked { sheet, place: Some(place), .. } = mark {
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
        for (spot, is_slashed) in self.rings_that_follow(seat, wanted) {
            // A war's reward is slashed in its box, once the assets on the sheets are spent.
            let left = spent
                .get_mut(spot.asset.kind())
                .filter(|left| **left > 0 && wanted == Sheet::Warfare);
            rings.push((spot, is_slashed || left.map(|left| *left -= 1).is_some()));
        }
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
        for spot in self.spots(sheet).filter(|spot| spot.follows) {
            if let Some(nth) = due.iter().position(|(asset, _)| *asset == spot.asset) {
                rings.push((spot, due.remove(nth).1));
            }
        }
        rings
    }
}
