//! What entries add up to: stocks, the Industry chart, population, strength and VP.

use super::{Adjusted, Asset, Commodity, Entry, Item, Track};
use crate::inscription::game_box::{Edition, Key, Spot, Technology, Value};
use crate::inscription::{GameBox, Question, Resource, Sheet, Side, Stage};
use crate::journal::Seat;

/// The VP that losing the first war costs, by the rulebook. Later penalties are on the sheet.
const FIRST_WAR_PENALTY: i16 = 1;

/// The printed values that hold for one seat.
#[derive(Clone, Copy)]
pub struct Print<'a> {
    pub game_box: &'a GameBox,
    pub seat: Seat,
    /// Which of the printed sheets the seat has, where that is known.
    pub editions: [Option<Edition>; 4],
    /// The Mecatol Rex slot whose reward the seat gets.
    pub mecatol_slot: Option<u8>,
}

impl Print<'_> {
    pub fn key(&self, spot: Spot) -> Result<Key, Question> {
        self.editions[spot.sheet() as usize]
            .map(|edition| Key::Printed(edition, spot))
            .ok_or(Question::Edition(self.seat, spot.sheet()))
    }

    pub fn number(&self, spot: Spot) -> Result<i16, Question> {
        self.look_up(self.key(spot)?)
    }

    fn look_up(&self, key: Key) -> Result<i16, Question> {
        self.game_box.number(&key).ok_or(Question::Value(key))
    }

    pub fn war_reward(&self, stage: Stage, side: Side) -> Result<Asset, Question> {
        let key = self.key(Spot::WarReward(stage, side))?;
        match self.game_box.get(&key).map(|known| &known.value) {
            Some(Value::Asset(asset)) => Ok(*asset),
            _ => Err(Question::Value(key)),
        }
    }

    /// How many VP losing that war costs.
    pub fn war_penalty(&self, stage: Stage, side: Side) -> Result<i16, Question> {
        if stage == Stage::II {
            Ok(FIRST_WAR_PENALTY)
        } else {
            self.number(Spot::WarPenalty(stage, side))
        }
    }

    pub fn length(&self, track: Track) -> Option<u8> {
        self.number(Spot::Length(track)).ok().map(|length| length as u8)
    }
}

/// Where VP come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The entry itself gives the VP.
    Entry,
    /// A space of a track, from 1.
    Space(Track, u8),
}

/// Something that follows from an entry, and that the player has to mark on paper too.
#[derive(Clone, Debug, PartialEq)]
pub enum Follow {
    /// `None` while the value is unknown.
    Vp {
        sheet: Sheet,
        vp: Option<i16>,
        origin: Origin,
    },
    Filled(Track),
    TrackFull(Track),
    /// A column of the chart is complete, and unlocks this many "+1 trade good" icons.
    GoodsIcons(u8),
    /// An asset that came with the entry, and is not the entry itself.
    Gained(Asset, u8),
    /// The chart pays an amount that is not known yet.
    UnknownIncome,
    /// The Industry sheet has no circle left for this many.
    OverCap(Asset, u8),
    /// A correction took away what this entry spent.
    Overspent(Asset),
    DieUnlocked(Resource),
    Strength(Side),
    FactionAbility,
    Unknown(Question),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    claimed: [u8; Asset::KINDS],
    spent: [u8; Asset::KINDS],
    tracks: [u8; 5],
    /// The chart's complete columns.
    columns: u8,
    goods_icons: u8,
    dice: [[bool; 3]; 4],
    technologies: [[bool; 2]; 4],
    strength: [i16; 2],
    wars_won: u8,
    vp: [i16; 4],
    /// What an unanswered question may still change: each sheet's VP, and then the income and the
    /// stock of trade goods and of votes.
    vp_pending: [bool; 4],
    income_pending: [bool; 2],
    stock_pending: [bool; 2],
}

/// Receives each thing that follows from an entry as it is booked.
type Sink<'a> = &'a mut dyn FnMut(Follow);

/// The two stocks that the Industry sheet limits and that the chart pays.
fn capped(asset: Asset) -> Option<(usize, Spot)> {
    match asset {
        Asset::TradeGood => Some((0, Spot::GoodsCircles)),
        Asset::Vote => Some((1, Spot::VoteCircles)),
        _ => None,
    }
}

/// Passes an open question on, and gives the value if there is one.
fn known<T>(value: Result<T, Question>, sink: Sink) -> Option<T> {
    match value {
        Ok(value) => Some(value),
        Err(question) => {
            sink(Follow::Unknown(question));
            None
        }
    }
}

impl Tally {
    pub fn claimed(&self, asset: Asset) -> u8 {
        self.claimed[asset.kind()]
    }

    pub fn spent(&self, asset: Asset) -> u8 {
        self.spent[asset.kind()]
    }

    pub fn held(&self, asset: Asset) -> u8 {
        self.claimed(asset) - self.spent(asset)
    }

    /// The stock, unless an open question may change it.
    pub fn surely_held(&self, asset: Asset) -> Option<u8> {
        capped(asset).is_none_or(|(index, _)| !self.stock_pending[index]).then(|| self.held(asset))
    }

    pub fn filled(&self, track: Track) -> u8 {
        self.tracks[track.position()]
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// What the chart pays at a production or a council, as far as it is known.
    pub fn income(&self, asset: Asset) -> u8 {
        if asset == Asset::Vote {
            self.filled(Track::Councilors).saturating_add(1)
        } else {
            self.goods_icons
        }
    }

    pub fn sure_income(&self, asset: Asset) -> Option<u8> {
        capped(asset).filter(|&(index, _)| !self.income_pending[index]).map(|_| self.income(asset))
    }

    pub fn has_die(&self, sheet: Sheet, resource: Resource) -> bool {
        self.dice[sheet as usize][resource as usize]
    }

    pub fn has_technology(&self, sheet: Sheet, slot: u8) -> bool {
        self.technologies[sheet as usize].get(usize::from(slot)) == Some(&true)
    }

    /// The technologies of a box that are unlocked.
    pub fn unlocked<'a>(&self, game_box: &'a GameBox) -> impl Iterator<Item = &'a Technology> {
        Sheet::ALL
            .into_iter()
            .flat_map(|sheet| (0..).zip(game_box.technologies_on(sheet)))
            .filter(|(slot, technology)| self.has_technology(technology.sheet, *slot))
            .map(|(_, technology)| technology)
    }

    /// The standing bonus in wars on that side.
    pub fn strength(&self, side: Side) -> i16 {
        self.strength[side as usize]
    }

    pub fn wars_won(&self) -> u8 {
        self.wars_won
    }

    /// A sheet's VP as far as they are known, without Mecatol Rex and its objective.
    pub fn vp(&self, sheet: Sheet) -> i16 {
        self.vp[sheet as usize]
    }

    pub fn is_pending(&self, sheet: Sheet) -> bool {
        self.vp_pending[sheet as usize]
    }

    pub fn book(&mut self, entry: &Entry, print: &Print, sink: Sink) {
        let sheet = entry.sheet;
        match &entry.item {
            // A physical relic that was claimed on a sheet, until a correction gives its VP.
            Item::Claim(Asset::Relic) => {
                self.take_relic(Err(Question::RelicVp(print.seat, entry.id)), print, sink)
            }
            Item::Claim(asset) => self.claim(*asset, 1, sheet, print, sink),
            Item::Spend(asset) => {
                self.spend(*asset, 1, sink);
                if let Asset::Focus(resource) = asset {
                    self.unlock_die(sheet, *resource, sink);
                }
            }
            Item::Technology(slot) => {
                self.technologies[sheet as usize][usize::from(*slot).min(1)] = true
            }
            Item::Die(resource) => self.unlock_die(sheet, *resource, sink),
            Item::Relic(vp) => self.take_relic(Ok((*vp).into()), print, sink),
            Item::RelicCard(name) => {
                self.take_relic(print.look_up(Key::RelicVp(name.clone())), print, sink)
            }
            Item::Income(asset, Some(paid)) => self.gain(*asset, *paid, sheet, print, sink),
            Item::Income(asset, None) | Item::Earned(asset, _) => self.earn(*asset, print, sink),
            Item::Row { asset, ringed, slashed } => {
                self.claimed[asset.kind()] = *ringed;
                self.spent[asset.kind()] = *slashed.min(ringed);
                if let Some((index, _)) = capped(*asset) {
                    self.stock_pending[index] = false;
                }
            }
            Item::Filled(track, spaces) => self.claim(track.asset(), *spaces, sheet, print, sink),
            Item::MecatolSlot(slot) => {
                let vp = known(print.look_up(Key::MecatolVp(*slot)), sink);
                self.score(Sheet::Navigation, vp, Origin::Entry, sink);
            }
            Item::Cast(votes) => self.spend(Asset::Vote, *votes, sink),
            Item::Spoils { stage, side, won: true } => {
                self.wars_won = self.wars_won.saturating_add(1);
                match known(print.war_reward(*stage, *side), sink) {
                    Some(asset) => self.gain(asset, 1, Sheet::Warfare, print, sink),
                    None => self.score(Sheet::Warfare, None, Origin::Entry, sink),
                }
            }
            Item::Spoils { stage, side, won: false } => {
                let penalty = known(print.war_penalty(*stage, *side), sink);
                self.score(Sheet::Warfare, penalty.map(|vp| -vp), Origin::Entry, sink);
            }
            Item::Adjust { what, by, .. } => {
                let count = by.unsigned_abs().min(u8::MAX.into()) as u8;
                match *what {
                    Adjusted::Vp => self.score(sheet, Some(*by), Origin::Entry, sink),
                    Adjusted::Asset(asset) if *by < 0 => self.spend(asset, count, sink),
                    Adjusted::Asset(asset) => self.claim(asset, count, sheet, print, sink),
                    Adjusted::Strength(side) => {
                        self.strength[side as usize] = self.strength(side).saturating_add(*by)
                    }
                }
            }
        }
    }

    /// Takes what the chart pays.
    fn earn(&mut self, asset: Asset, print: &Print, sink: Sink) {
        if let Some(count) = self.sure_income(asset) {
            return self.gain(asset, count, Sheet::Industry, print, sink);
        }
        if let Some((index, _)) = capped(asset) {
            self.stock_pending[index] = true;
        }
        sink(Follow::UnknownIncome);
        self.claim(asset, self.income(asset), Sheet::Industry, print, sink);
    }

    fn score(&mut self, sheet: Sheet, vp: Option<i16>, origin: Origin, sink: Sink) {
        self.vp[sheet as usize] = self.vp(sheet).saturating_add(vp.unwrap_or(0));
        self.vp_pending[sheet as usize] |= vp.is_none();
        if vp != Some(0) {
            sink(Follow::Vp { sheet, vp, origin });
        }
    }

    fn take_relic(&mut self, vp: Result<i16, Question>, print: &Print, sink: Sink) {
        self.claim(Asset::Relic, 1, Sheet::Navigation, print, sink);
        let vp = known(vp, sink);
        self.score(Sheet::Navigation, vp, Origin::Entry, sink);
    }

    fn unlock_die(&mut self, sheet: Sheet, resource: Resource, sink: Sink) {
        self.dice[sheet as usize][resource as usize] = true;
        sink(Follow::DieUnlocked(resource));
    }

    /// A stock stops at 0, even when a correction takes away what was already spent.
    fn spend(&mut self, asset: Asset, count: u8, sink: Sink) {
        if count > self.held(asset) {
            sink(Follow::Overspent(asset));
        }
        self.spent[asset.kind()] += count.min(self.held(asset));
    }

    fn gain(&mut self, asset: Asset, count: u8, sheet: Sheet, print: &Print, sink: Sink) {
        sink(Follow::Gained(asset, count));
        self.claim(asset, count, sheet, print, sink);
    }

    fn claim(&mut self, asset: Asset, mut count: u8, sheet: Sheet, print: &Print, sink: Sink) {
        if let Some((index, circles)) = capped(asset).filter(|_| count > 0) {
            let room = known(print.number(circles), sink)
                .map(|cap| (cap as u8).saturating_sub(self.claimed(asset)));
            self.stock_pending[index] |= room.is_none();
            if let Some(room) = room.filter(|&room| room < count) {
                sink(Follow::OverCap(asset, count - room));
                count = room;
            }
        }
        self.claimed[asset.kind()] = self.claimed(asset).saturating_add(count);
        for _ in 0..count {
            match asset {
                Asset::Vp(vp) => self.score(sheet, Some(vp.into()), Origin::Entry, sink),
                Asset::Commodity(commodity) => self.fill(Track::Commodity(commodity), print, sink),
                Asset::DoubleCommodity(commodity) => {
                    self.fill(Track::Commodity(commodity), print, sink);
                    self.fill(Track::Commodity(commodity), print, sink);
                }
                Asset::Councilor => self.fill(Track::Councilors, print, sink),
                Asset::Population => self.fill(Track::Population, print, sink),
                Asset::Faction => sink(Follow::FactionAbility),
                Asset::Neighbor(side) => {
                    self.strength[side as usize] = self.strength(side).saturating_add(1);
                    sink(Follow::Strength(side));
                }
                Asset::Mecatol => {
                    match print
                        .mecatol_slot
                        .and_then(|slot| known(print.look_up(Key::MecatolVotes(slot)), sink))
                    {
                        Some(votes) => self.gain(Asset::Vote, votes as u8, sheet, print, sink),
                        None => self.stock_pending[1] |= print.mecatol_slot.is_some(),
                    }
                }
                _ => {}
            }
        }
    }

    /// Fills a track's next space. A track of unknown length is taken to go on: the question about
    /// the space also asks whether it is there.
    fn fill(&mut self, track: Track, print: &Print, sink: Sink) {
        let length = print.length(track);
        if self.filled(track) >= length.unwrap_or(Spot::MAX_SPACES) {
            return sink(Follow::TrackFull(track));
        }
        self.tracks[track.position()] += 1;
        sink(Follow::Filled(track));
        let spot = Spot::Vp(track, self.filled(track));
        let vp = known(print.number(spot), sink);
        self.score(spot.sheet(), vp, Origin::Space(track, self.filled(track)), sink);
        let unsure = vp.is_none() && length.is_none();
        match track {
            Track::Commodity(_) => self.complete_columns(print, sink),
            Track::Councilors => self.income_pending[1] |= unsure,
            Track::Population => {}
        }
    }

    /// A column is complete when every row that reaches it is crossed out that far.
    fn complete_columns(&mut self, print: &Print, sink: Sink) {
        let rows = Commodity::ALL.map(Track::Commodity);
        loop {
            let column = self.columns + 1;
            let crossed = |row: &Track| self.filled(*row) >= column;
            if !rows.iter().any(crossed)
                || !rows
                    .iter()
                    .all(|row| crossed(row) || print.length(*row) == Some(self.filled(*row)))
            {
                return;
            }
            self.columns = column;
            match known(print.number(Spot::Goods(column)), sink) {
                None => self.income_pending[0] = true,
                Some(0) => {}
                Some(icons) => {
                    self.goods_icons = self.goods_icons.saturating_add(icons as u8);
                    sink(Follow::GoodsIcons(icons as u8));
                }
            }
        }
    }
}
